"""Where an output's errors lie and how large they are, small enough to store with a result."""

import msgspec
import numpy as np

from refkit.core.dtypes import Array
from refkit.judging.evidence import Evidence

# The upper ends of the histogram's bins, in bounds. Two more bins hold the rest, and NaN or ±inf.
ACCEPTED_BINS = (0.25, 0.5, 0.75, 1)
REJECTED_BINS = (2, 10, 100, 1000)
_ROWS, _COLUMNS = 16, 48


class Picture(msgspec.Struct, frozen=True):
    """A digit is the share of a cell's elements that are wrong: 0 for none, 9 for all."""

    shape: tuple[int, ...]
    # Along each axis.
    profiles: tuple[str, ...]
    # Over the two axes along which that share varies most, if two are longer than 1.
    axes: tuple[int, ...]
    rows: tuple[str, ...]
    histogram: tuple[int, ...]


@np.errstate(all="ignore")
def picture(evidence: Evidence) -> Picture:
    wrong = evidence.wrong
    profiles = [_shares(wrong, (axis,), (_COLUMNS,)) for axis in range(wrong.ndim)]
    long = [axis for axis, length in enumerate(wrong.shape) if length > 1]
    long.sort(key=lambda axis: (round(float(np.ptp(profiles[axis])), 1), wrong.shape[axis]))
    axes = tuple(sorted(long[-2:])) if len(long) > 1 else ()
    rows = tuple(map(_digits, _shares(wrong, axes, (_ROWS, _COLUMNS)))) if axes else ()
    return Picture(wrong.shape, tuple(map(_digits, profiles)), axes, rows, _histogram(evidence))


def _shares(wrong: Array, axes: tuple[int, ...], cells: tuple[int, ...]) -> Array:
    shares = wrong.mean(axis=tuple(axis for axis in range(wrong.ndim) if axis not in axes))
    for axis, (length, most) in enumerate(zip(shares.shape, cells, strict=True)):
        if length > most:
            edges = np.arange(most + 1) * length // most
            widths = np.diff(edges).reshape(-1, *[1] * (shares.ndim - 1 - axis))
            shares = np.add.reduceat(shares, edges[:-1], axis) / widths
    return shares


def _digits(shares: Array) -> str:
    return "".join(map(str, np.where(shares < 1, np.ceil(8 * shares), 9).astype(int).tolist()))


def _histogram(evidence: Evidence) -> tuple[int, ...]:
    """Counts errors in bounds. A bound ends half a step past the last accepted value."""
    each, info = evidence.elements, evidence.info
    # What saturates or overflows has not erred.
    exact = np.clip(each.exact, each.lo - 1, each.hi + 1) if not info.is_float else each.exact
    error = each.got - exact
    step = evidence.step_at(exact)
    ratios = np.abs(error) / (np.abs(np.where(error > 0, each.hi, each.lo) - exact) + step / 2)
    accepted = np.searchsorted(ACCEPTED_BINS[:-1], np.nan_to_num(ratios, posinf=0))
    rejected = np.where(
        np.isfinite(error), np.searchsorted(REJECTED_BINS, ratios), len(REJECTED_BINS) + 1
    )
    bins = np.where(each.wrong, len(ACCEPTED_BINS) + rejected, accepted)
    counts = np.bincount(bins, each.weights, len(ACCEPTED_BINS) + len(REJECTED_BINS) + 2)
    # A large output is sampled. Rounding the running total keeps the counts' sum right.
    return tuple(np.diff(np.rint(counts.cumsum()), prepend=0).astype(int).tolist())
