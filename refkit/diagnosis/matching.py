"""Scores how closely a mistake's predicted output (the model) matches the backend's."""

import math
from typing import NamedTuple

import numpy as np

from refkit.core.dtypes import Array
from refkit.judging.evidence import Evidence

# Many mistakes give one and the same value, so no single one counts for more.
_BITS_EACH = 10


class Likeness(NamedTuple):
    # It gives the right elements too, and not just the wrong ones.
    is_whole: bool
    # Chance would do as well once in two to this power.
    bits: float


def log2_ways(total: int, chosen: int) -> float:
    ways = math.lgamma(total + 1) - math.lgamma(chosen + 1) - math.lgamma(total - chosen + 1)
    return ways / math.log(2)


class Matcher:
    """Compares models with the backend's output, within the error bounds of the right result."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._each = evidence, evidence.elements
        each, count = self._each, int(self._each.wrong.sum())
        self._wrong, self._width = slice(count), np.nan_to_num(each.hi - each.lo, posinf=0)
        self._stored = evidence.stored.ravel()[evidence.places]
        got = each.got[:count]
        self._due = np.clip(each.exact, each.lo, each.hi)
        error = np.abs(got - self._due[:count])
        # Integers past 2⁵³ may differ only in bits that these have lost.
        self._error = np.where(error > 0, error, np.where(np.isnan(error), np.inf, 1))
        # Each value counts once, and those that many mistakes give do not count.
        distinct = np.unique(self._stored[:count], return_index=True)[1]
        telling = np.isfinite(got) & (got != each.zero_points[:count]) & (got != 0)
        element = evidence.info.element
        inside = (got > element.lowest) & (got < element.highest) | (not evidence.info.quantized)
        telling &= inside
        self._mostly_saturated = 2 * inside.sum() < count
        self._counted = distinct[telling[distinct]]
        varied = np.unique(each.got).size > 1
        self._pattern = min(log2_ways(each.got.size, count), 2 * count) * varied
        if evidence.info.is_real:
            # NaN has no bits to compare, so to give it in just the right places counts for more.
            special = (~np.isfinite(got)).sum() > 2
            self._pattern = min(self._pattern, _BITS_EACH * (2 if special else 1))

    @property
    def most_bits(self) -> float:
        return _BITS_EACH * self._counted.size + self._pattern

    def __call__(self, model: Array) -> Likeness | None:
        """`model` is a widened output. Returns None unless it matches every wrong element."""
        places = self._evidence.places
        first = slice(min(self._wrong.stop, 8))
        if not self._near(model.flat[places[first]], first).all():
            return None
        modelled = model.ravel()[places]
        near = self._near(modelled, slice(None))
        # Any large error saturates, so a model of such elements alone must get the others right.
        if not near[slice(None) if self._mostly_saturated else self._wrong].all():
            return None
        got = self._each.got[self._wrong]
        apart = np.nan_to_num(np.abs(got - modelled[self._wrong]))
        if (2 * apart < self._error).mean() < 0.9:
            return None
        each = np.log2(self._error / (apart + self._evidence.step_at(got) / 2))
        bits = float(each[self._counted].clip(0, _BITS_EACH).sum())
        return Likeness(whole := bool(near.all()), bits + self._pattern * whole)

    def _near(self, modelled: Array, part: slice) -> Array:
        same = modelled == self._stored[part]
        if not self._evidence.info.is_real:
            return np.asarray(same)
        got = self._each.got[part]
        steps = self._evidence.step_at(got) * (2 if self._evidence.info.is_float else 1)
        # The mistaken result has rounding errors of its own size.
        sizes = np.abs([modelled - self._due[part], modelled - self._each.zero_points[part]])
        own = np.nan_to_num(sizes.min(0), posinf=0) / 100
        own *= bool(self._evidence.acceptance.estimate.arithmetic)
        close = np.abs(got - modelled) <= self._width[part] + steps + own
        return np.asarray(same | (close & np.isfinite(got)) | (np.isnan(got) & np.isnan(modelled)))
