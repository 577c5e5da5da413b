"""Elementwise intervals over float64 or int64 arrays."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import product
from typing import Any, Self

import numpy as np

from refkit.bounds.noise import Noise
from refkit.core.dtypes import Array, anywhere, everywhere


@dataclass(frozen=True, slots=True)
class Terms:
    """What a sum adds up: K products, and Σ|terms| with the bias. K is 0 for x·gain + offset."""

    count: float
    magnitude: Array
    # How many additions' worst case their errors are likely to reach: about √K.
    likely_count: Callable[[Noise], float] | None = None
    # Set for x plus one number, and for a clamp of that.
    is_shift: bool = False


# Never changed, but not frozen: a case makes hundreds, and that would take four times as long.
@dataclass(slots=True, eq=False)
class Interval:
    """The closed range lo..hi of each element. NaN ends mean that only NaN will do.

    Where `or_nan` is set the element may be NaN as well. An integer cannot be, so there it
    means that the element is undefined.
    """

    lo: Array
    hi: Array
    or_nan: Any = np.False_
    # Set when these values come straight from a sum that a backend may fold a scale into.
    terms: Terms | None = None

    @classmethod
    def point(cls, value: Array) -> Self:
        return cls(value, value)

    @property
    def is_point(self) -> bool:
        return self.lo is self.hi

    @property
    def middle(self) -> Array:
        if self.lo is self.hi or self.lo.dtype.kind != "f":
            return self.lo
        return np.where(self.lo == self.hi, self.lo, (self.lo + self.hi) / 2)

    @property
    def radius(self) -> Array:
        return np.where(self.lo < self.hi, (self.hi - self.lo.astype(np.float64)) / 2, 0.0)

    @property
    def magnitude(self) -> Array:
        """The largest absolute value, as float64."""
        reach = np.abs(self.lo, dtype=np.float64)
        return reach if self.is_point else np.maximum(reach, np.abs(self.hi, dtype=np.float64))

    @property
    def spans_zero(self) -> Array:
        """Where an element is uncertain, and may be zero."""
        return (self.lo <= 0) & (self.hi >= 0) & (self.lo < self.hi)

    @property
    def unbounded(self) -> Any:
        """Where an element is uncertain, and has an infinite end."""
        if self.lo is self.hi or self.lo.dtype.kind != "f":
            return np.False_
        return np.isinf(self.hi - self.lo) & (self.lo < self.hi)

    @property
    def ends(self) -> tuple[Array, ...]:
        return (self.lo,) if self.lo is self.hi else (self.lo, self.hi)

    def map(self, function: Callable[[Array], Array]) -> "Interval":
        """The image under a function that never decreases, or that only moves elements."""
        lo = function(self.lo)
        return Interval(lo, lo if self.is_point else function(self.hi))

    def widen(self, error: Array | float) -> "Interval":
        """Add an absolute error. Infinities and NaNs stay; a NaN error allows anything."""
        lo, hi = np.asarray(self.lo - error), np.asarray(self.hi + error)
        # Only what is not finite can make a NaN here.
        if not (anywhere(np.isnan(lo)) or anywhere(np.isnan(hi))):
            return Interval(lo, hi, self.or_nan)
        lo = np.where(np.isfinite(self.lo), self.lo - error, self.lo)
        hi = np.where(np.isfinite(self.hi), self.hi + error, self.hi)
        unbounded = np.isnan(error) & np.isfinite(self.lo)
        return Interval(lo, hi, self.or_nan).undefined_where(unbounded)

    def undefined_where(self, mask: Any) -> "Interval":
        if not anywhere(mask):
            return self
        if self.lo.dtype.kind != "f":
            return Interval(self.lo, self.hi, self.or_nan | mask)
        lo, hi = np.where(mask, -np.inf, self.lo), np.where(mask, np.inf, self.hi)
        return Interval(lo, hi, self.or_nan | mask)

    def contains(self, x: Array) -> Array:
        inside = (self.lo <= x) & (x <= self.hi)
        if x.dtype.kind == "f" and not everywhere(inside):
            return inside | (np.isnan(x) & (self.or_nan | np.isnan(self.lo)))
        return inside


def around(value: Array, error: Array | float) -> Interval:
    return Interval.point(value).widen(error)


def hull(intervals: Iterable[Interval]) -> Interval:
    return reduce(_joined, intervals)


def _joined(a: Interval, b: Interval) -> Interval:
    or_nan = either(either(a.or_nan, b.or_nan), np.isnan(a.lo) != np.isnan(b.lo))
    return Interval(np.fmin(a.lo, b.lo), np.fmax(a.hi, b.hi), or_nan)


def either(a: Any, b: Any) -> Any:
    """a | b for two masks. An empty one stays a scalar, which later steps then pass over."""
    return a | b if anywhere(b) else a


def over_corners(function: Callable[..., Interval], *inputs: Interval) -> Interval:
    """The range of an elementwise function that is monotonic in each argument alone."""
    return hull(function(*corner) for corner in product(*(x.ends for x in inputs)))
