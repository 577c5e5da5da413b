"""The three ways to work through a formula: exactly, for the worst case, and with drawn errors."""

from collections.abc import Callable, Iterator
from functools import lru_cache, reduce
from typing import Any

import numpy as np

from refkit.bounds.interval import Interval, around, either, hull
from refkit.bounds.noise import Noise
from refkit.bounds.summation import ONE, Sum, may_overflow, sum_error
from refkit.core.dtypes import Array, anywhere, everywhere
from refkit.core.floats import SINGLE, FloatFormat
from refkit.core.numerics import IEEE, Numerics

Formats = tuple[FloatFormat, ...]
# A constant that has no more bits than this is taken to be meant exactly.
_SHORT = FloatFormat(18, SINGLE.min_exponent, SINGLE.largest)


class Arithmetic:
    """What becomes of a result at each source of error. Here nothing does: this one is exact."""

    is_exact = True

    def __init__(self, numerics: Numerics = IEEE, step_format: FloatFormat | None = None) -> None:
        self.numerics, self.step_format = numerics, step_format
        self.has_summed = False

    def formats(self, wide: bool) -> Formats:
        """What a result may be rounded to, in turn."""
        working, step = self.numerics.working_format, self.step_format
        return (working,) if wide or step in (None, working) else (working, step)

    def operand(self, x: Interval) -> Interval:
        return x

    def constant(self, value: Array, formats: Formats) -> Interval:
        return Interval.point(value)

    def rounded(self, x: Interval, formats: Formats, largest: float, times: Any = 1) -> Interval:
        """A result that is beyond `largest` may have become infinite."""
        return x

    def allowed(self, y: Array, error: Callable[[], Any]) -> Interval:
        """An approximation of y."""
        return Interval.point(y)

    def summed(self, terms: Sum) -> Interval:
        self.has_summed = True
        return Interval.point(terms.total)

    def undefined(self, x: Interval, mask: Any) -> Interval:
        return x

    def _underflow(self, formats: Formats) -> tuple[float, float]:
        """Below what size a rounding errs by an absolute amount, and by how much."""
        normal = max(each.smallest_normal for each in formats)
        if self.numerics.flushes_subnormals:
            return normal, normal
        return normal, sum(each.smallest_subnormal for each in formats) / 2


class WorstCase(Arithmetic):
    """Each result is an interval that holds whatever a correct kernel may have there."""

    is_exact = False

    def constant(self, value: Array, formats: Formats) -> Interval:
        if value.ndim:
            return _as_constant(value, formats, self.numerics)
        return _as_scalar(float(value), formats, self.numerics)

    def rounded(self, x: Interval, formats: Formats, largest: float, times: Any = 1) -> Interval:
        roundoff = times * sum([each.roundoff for each in formats])
        normal, underflow = self._underflow(formats)

        def outwards(end: Array, *directions: int) -> Iterator[Array]:
            size = np.abs(end)
            error, tiny = roundoff * size, size < normal
            moderate, tiny_ones = everywhere(size <= largest / 2), np.count_nonzero(tiny)
            for direction in directions:
                moved = end + error if direction > 0 else end - error
                if moderate and not tiny_ones:
                    yield moved
                elif (
                    moderate
                    and tiny_ones == np.count_nonzero(size == 0)
                    and everywhere(roundoff < 1)
                ):
                    yield np.copysign(moved, end)
                else:
                    moved = moved + direction * times * underflow * tiny
                    # Rounding changes no sign, and leaves a zero and an infinity alone.
                    moved = np.where(moved * np.sign(end) > 0, moved, 0 * end)
                    moved = np.where(direction * moved > largest, direction * np.inf, moved)
                    yield np.where(np.isfinite(end), moved, end)

        lo, hi = outwards(x.lo, -1, 1) if x.is_point else (*outwards(x.lo, -1), *outwards(x.hi, 1))
        return Interval(lo, hi, x.or_nan)

    def allowed(self, y: Array, error: Callable[[], Any]) -> Interval:
        return around(y, error())

    def summed(self, terms: Sum) -> Interval:
        self.has_summed = True
        error = sum_error(terms.size, terms.count, self.numerics)
        interval = around(terms.total, error + terms.inherited)
        if terms.w is ONE and not anywhere(terms.x.lo < 0):
            # Each addition keeps all but a share of a positive sum, so it never reaches zero.
            share = self.numerics.sum_roundings(self.numerics.roundoff)
            least = terms.contract(terms.x.lo, ONE.lo) * (1 - share) ** (terms.count + 2)
            interval = Interval(np.maximum(interval.lo, least), interval.hi, interval.or_nan)
        undefined = may_overflow(terms.size, error, self.numerics) | terms.has_unknown_infinities
        return interval.undefined_where(undefined | _reached_by_wild(terms))

    def undefined(self, x: Interval, mask: Any) -> Interval:
        return x.undefined_where(mask)


class Drawn(Arithmetic):
    """Each result is one value, with errors that are drawn at random."""

    is_exact = False

    def __init__(self, numerics: Numerics, step_format: FloatFormat | None, noise: Noise) -> None:
        super().__init__(numerics, step_format)
        self._noise = noise

    def operand(self, x: Interval) -> Interval:
        return x if x.is_point else self.allowed(x.middle, lambda: x.radius)

    def constant(self, value: Array, formats: Formats) -> Interval:
        held = hull(Interval.point(_held(value, each, self.numerics)) for each in formats)
        return self.allowed(value, lambda: np.maximum(held.hi - value, value - held.lo))

    def rounded(self, x: Interval, formats: Formats, largest: float, times: Any = 1) -> Interval:
        size, (normal, underflow) = np.abs(x.lo), self._underflow(formats)
        bound = sum(each.roundoff for each in formats) * size
        bound = bound + np.where(size < normal, np.minimum(underflow, size), 0)
        coarsest = max(formats, key=lambda each: (each.smallest_normal, each.roundoff))
        moved = _moved(x.lo, self._noise.rounding(x.lo, np.sqrt(times) * bound, coarsest)).lo
        moved = np.where(moved * np.sign(x.lo) < 0, 0.0, moved)
        return Interval.point(np.where(np.abs(moved) > largest, moved * np.inf, moved))

    def allowed(self, y: Array, error: Callable[[], Any]) -> Interval:
        return _moved(y, self._noise.allowance(y, error()))

    def summed(self, terms: Sum) -> Interval:
        variance = terms.variance(self.numerics, self._noise.random, self._noise.careful)
        error = self._noise.deviation(terms.total, variance)
        if terms.w is ONE and not anywhere(terms.x.lo < 0):
            # A sum of one sign may stall, but never below its largest term.
            error = np.maximum(error, terms.total / np.maximum(terms.count, 1) - terms.total)
        return _moved(terms.total, error)


def _as_constant(value: Array, formats: Formats, numerics: Numerics) -> Interval:
    held = [_held(value, each, numerics) for each in formats]
    # An attribute such as 0.01 has been rounded to float32, and a kernel may have it unrounded.
    lost = np.where(_SHORT.round(value) == value, 0, SINGLE.roundoff * np.abs(value))
    lo, hi = reduce(np.minimum, held, value - lost), reduce(np.maximum, held, value + lost)
    return Interval.point(value) if np.array_equal(lo, hi) else Interval(lo, hi)


@lru_cache(maxsize=1024)
def _as_scalar(value: float, formats: Formats, numerics: Numerics) -> Interval:
    return _as_constant(np.asarray(value), formats, numerics)


def _held(value: Array, held_in: FloatFormat, numerics: Numerics) -> Array:
    """A constant in a format. One that is too large for it cannot be kept there."""
    rounded = held_in.round(value)
    if numerics.flushes_subnormals:
        rounded = np.where(np.abs(rounded) < held_in.smallest_normal, 0.0, rounded)
    return np.where(np.isinf(rounded), value, rounded)


def _moved(value: Array, error: Array) -> Interval:
    moved, is_finite = np.asarray(value + error), np.isfinite(value)
    return Interval.point(moved if everywhere(is_finite) else np.where(is_finite, moved, value))


def _reached_by_wild(terms: Sum) -> Any:
    """The sums that take in an element which may be NaN, or is unbounded."""
    wild = [either(x.or_nan, x.unbounded) for x in (terms.x, terms.w)]
    if not any(map(anywhere, wild)):
        return False
    x, w = (
        np.where(mask, np.nan, np.ones(size.shape))
        for mask, size in zip(wild, terms.sizes, strict=False)
    )
    return np.isnan(terms.contract(x, w))
