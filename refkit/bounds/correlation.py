"""What the data says about rounding errors that do not average out.

Adding a term to a larger sum errs by the term's distance from the sum's grid. So terms err alike
if they are equal, if they differ by less than the grid's spacing, or if they are smaller than it.
"""

from collections.abc import Iterator

import numpy as np

from refkit.core.dtypes import Array

# A rate of 0 sees signs alone, the next sees values within a few per cent, and the last equal ones.
_PHASE_RATES = (0, 37, 1009)


def sample_terms(count: int, *factors: Array) -> Array:
    """Products of elements that are drawn independently from each factor."""
    # The legacy generator, because its stream is the same in every NumPy version.
    places = np.random.RandomState(0).random_sample((len(factors), count))
    draws = [x.flat[(at * x.size).astype(int)] for x, at in zip(factors, places, strict=True)]
    return np.prod(draws, axis=0)


def equal_pairs(terms: Array) -> Array:
    """Count the ordered pairs along the last axis that are equal, less those that are opposite."""
    order = np.argsort(np.abs(terms), -1)
    rising = np.take_along_axis(terms, order, -1).reshape(-1, terms.shape[-1])
    starts = np.flatnonzero(np.diff(np.abs(rising), prepend=-1))
    signs = np.sign(rising).ravel()
    pairs = np.add.reduceat(signs, starts) ** 2 - np.add.reduceat(signs**2, starts)
    by_row = np.bincount(starts // terms.shape[-1], pairs, len(rising))
    return np.maximum(by_row, 0).reshape(terms.shape[:-1])


def in_step(terms: Array, spacing: Array) -> Array:
    """Count the terms along the last axis that lie alike on a grid, beyond what chance explains.

    A kernel that scales its terms has another grid, so twice the spacing is tried too.
    """
    counts = []
    for grid in (spacing, 2 * spacing):
        places = terms / grid
        turns = np.clip(2 * places, -1, 1) * _turned(2 * np.pi * np.modf(np.abs(places))[0])
        counts.append(np.abs(turns.sum(-1)))
    return np.maximum(np.fmax(*counts) - 2 * np.sqrt(terms.shape[-1]), 0)


def phases(x: Array) -> Iterator[Array]:
    """Points on the unit circle, or zero, that agree where elements do.

    The phase of a product is the product of the phases. So their sum over a sum's terms is as
    large as the group of terms that agree, and about √K if there is none.
    """
    signs, logarithms = np.sign(x), np.log(np.where(x == 0, 1, np.abs(x)))
    for rate in _PHASE_RATES:
        yield signs.astype(np.float32) * (_turned(rate * logarithms) if rate else 1)


def _turned(angles: Array) -> Array:
    # Single precision is enough, and many times faster.
    angles = angles.astype(np.float32)
    return np.cos(angles) + 1j * np.sin(angles)
