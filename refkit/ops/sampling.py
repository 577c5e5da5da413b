"""What a sample of the data says about rounding errors that do not average out."""

from functools import cache

import numpy as np

from refkit.core.dtypes import Array

_SAMPLE_SIZE = 1024
# A shared error is one draw, not an average, so its variance counts this many times.
SHARED_ERROR_MARGIN = 16


@cache
def _places() -> Array:
    # The legacy generator, because its stream is the same in every NumPy version.
    return np.random.RandomState(0).random_sample((2, _SAMPLE_SIZE))


def sample_terms(*factors: Array) -> Array:
    """Products of elements that are drawn independently from each factor, in rising order."""
    draws = [x.flat[(at * x.size).astype(int)] for x, at in zip(factors, _places(), strict=False)]
    return np.sort(np.prod(draws, axis=0))


def repetition(values: Array) -> float:
    """The chance that two of the values are equal and not zero, so that they round alike."""
    counts = np.unique(values[values != 0], return_counts=True)[1]
    return float((counts * (counts - 1)).sum() / values.size**2)


def mean_below(sample: Array, limit: Array) -> Array:
    """The mean of a sorted sample, with zeros in place of the values above each limit."""
    return np.append(0, sample.cumsum())[np.searchsorted(sample, limit, "right")] / sample.size
