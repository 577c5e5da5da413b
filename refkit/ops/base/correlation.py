"""What a sample of the data says about rounding errors that do not average out."""

from functools import cache

import numpy as np

from refkit.core.dtypes import Array

_SAMPLE_SIZE = 1024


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


def concentration(sample: Array, width: Array) -> Array:
    """The largest share of a sorted sample, zeros aside, that fits in a window of each width.

    It is rounded up to a power of two, and is 0 for a handful, which chance puts together.
    """
    values = sample[sample != 0]
    counts = 2 ** np.arange(2, sample.size.bit_length() - 1)
    narrowest = [(values[count:] - values[:-count]).min(initial=np.inf) for count in counts]
    return np.append(0, 2 * counts / sample.size)[np.searchsorted(narrowest, width)]
