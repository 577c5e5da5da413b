"""From an estimate in real numbers to the stored values that are accepted."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, either, hull
from refkit.bounds.noise import Noise
from refkit.core.coding import saturate, saturate_floats
from refkit.core.dtypes import Array, Shape, anywhere, everywhere, integer_range, storage_of
from refkit.core.floats import SINGLE, format_of, round_to_integer
from refkit.core.memo import cached_property
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo

# In steps. Far above the float64 reference's own error, and far below any kernel's.
_REFERENCE_NOISE = 2.0**-20


@dataclass(frozen=True)
class Acceptance:
    """The verdict on each element of one output."""

    info: TensorInfo
    estimate: Estimate
    numerics: Numerics
    # False when the layer's inputs were themselves only known to lie in intervals.
    inputs_known: bool = True

    @cached_property
    def choices(self) -> tuple[Interval, ...]:
        """Intervals of stored values: floats or codes. An element must lie in one of them."""
        encode = self._integers
        if self.info.element.is_float:
            encode = self._float_codes if self.info.quantized else self._floats
        with np.errstate(all="ignore"):
            return tuple(self._full_size(encode(choice)) for choice in self.estimate.choices)

    @property
    def stored(self) -> Interval:
        return hull(self.choices)

    @property
    def values(self) -> Interval:
        """`stored`, decoded."""
        stored = self.stored
        decoded = stored.map(self.info.quantization.decode)
        return Interval(decoded.lo, decoded.hi, stored.or_nan)

    @property
    def undefined(self) -> Array:
        """Where anything at all is accepted."""
        first, element = self.choices[0], self.info.element
        top = np.inf if element.has_infinity else element.highest
        unbounded = (first.lo == -top) & (first.hi == top) if element.is_float else True
        return np.broadcast_to(first.or_nan & unbounded, self.info.shape)

    @property
    def checks_zero_sign(self) -> bool:
        relaxed = self.estimate.arithmetic or self.numerics.flushes_subnormals
        return self.info.is_float and self.inputs_known and not relaxed

    def draw(self, noise: Noise) -> Array:
        """The estimate's. Most correct outputs need only the first two, so those are kept."""
        assert self.estimate.draw
        if noise.careful or noise.seed >= 2:
            return self.estimate.draw(noise)
        if noise not in self._draws:
            self._draws[noise] = self.estimate.draw(noise)
        return self._draws[noise]

    @cached_property
    def _draws(self) -> dict[Noise, Array]:
        return {}

    def at(self, places: Array) -> "Acceptance":
        """The acceptance of just the elements at these flat indices, without statistics.

        The output must have one scale or none.
        """
        whole, pick = self.estimate, partial(picked, shape=self.info.shape, places=places)
        first, *others = (Interval(pick(x.lo), pick(x.hi), pick(x.or_nan)) for x in whole.choices)
        few = Estimate(pick(whole.value), first, tuple(others), whole.arithmetic, pick(whole.exact))
        return replace(self, info=self.info.replace(shape=places.shape), estimate=few)

    def accepts(self, stored: Array) -> Array:
        """Which elements of a widened output are acceptable."""
        accepted = np.zeros(stored.shape, np.bool_)
        for choice in self.choices:
            inside = choice.contains(stored)
            if self.checks_zero_sign and not everywhere(stored):
                zero = (choice.lo == 0) & (choice.hi == 0)
                inside = inside & ~(zero & (np.signbit(stored) != np.signbit(choice.lo)))
            accepted |= inside
        if relation := self.estimate.relation:
            accepted &= relation.holds(stored) | self.undefined
        return accepted

    def _full_size(self, interval: Interval) -> Interval:
        if interval.lo.shape == interval.hi.shape == self.info.shape:
            return interval
        sized = interval.map(lambda end: np.broadcast_to(end, self.info.shape))
        return Interval(sized.lo, sized.hi, interval.or_nan)

    def _floats(self, real: Interval) -> Interval:
        target, numerics = format_of(self.info.dtype), self.numerics
        if self.estimate.arithmetic:
            lo, hi = real.lo, real.hi
            if numerics.working_format is not SINGLE:
                lo = np.minimum(lo, numerics.working_format.round(lo, "down"))
                hi = np.maximum(hi, numerics.working_format.round(hi, "up"))
            lo, hi = SINGLE.round(lo, "down"), SINGLE.round(hi, "up")
            if target is not SINGLE:
                lo, hi = target.round(lo, "down"), target.round(hi, "up")
        elif target is SINGLE:
            rounded = real.map(SINGLE.round)
            lo, hi = rounded.lo, rounded.hi
        else:
            direct, single = real.map(target.round), real.map(SINGLE.round)
            held = all(map(np.array_equal, real.ends, single.ends))
            through_single = direct if held else single.map(target.round)
            lo = np.minimum(direct.lo, through_single.lo)
            hi = np.maximum(direct.hi, through_single.hi)
        formats = (target, numerics.working_format) if self.estimate.arithmetic else (target,)
        if numerics.flushes_subnormals:
            normal = max(held.smallest_normal for held in formats)
            lo = np.where((real.lo > 0) & (real.lo < normal), 0.0, lo)
            hi = np.where((real.hi < 0) & (real.hi > -normal), 0.0, hi)
        if numerics.clamps_infinities:
            largest = min(held.largest for held in formats)
            lo, hi = np.minimum(lo, largest), np.maximum(hi, -largest)
        return self._held(Interval(lo, hi, real.or_nan))

    def _float_codes(self, real: Interval) -> Interval:
        """The accepted codes of a scaled float: the nearest, or either at a tie, saturated."""
        info, target = self.info, format_of(self.info.dtype)
        codes = replace(real.map(info.quantization.steps), or_nan=real.or_nan)
        # In a block whose scale is zero, every code has the same value.
        codes = codes.undefined_where(info.scales == 0)
        if self.estimate.arithmetic:
            codes = codes.widen(quantization_error(codes.magnitude, info, self.numerics))
        lo, hi = (saturate_floats(end, info) for end in (codes.lo, codes.hi))
        return self._held(Interval(target.round(lo, "down"), target.round(hi, "up"), codes.or_nan))

    def _held(self, rounded: Interval) -> Interval:
        """What is stored in place of an infinity or a NaN, by a type that has none."""
        element, lo, hi = self.info.element, rounded.lo, rounded.hi
        if element.has_infinity:
            return rounded
        if element.has_nan:
            or_nan, only_nan = (
                rounded.or_nan | np.isinf(lo) | np.isinf(hi),
                np.isinf(lo) & (lo == hi),
            )
            lo, hi = np.where(only_nan, np.nan, lo), np.where(only_nan, np.nan, hi)
            or_nan = or_nan & ~only_nan
        else:
            or_nan = rounded.or_nan | np.isnan(lo)
            lo, hi = np.where(or_nan, -np.inf, lo), np.where(or_nan, np.inf, hi)
        lo, hi = (np.clip(end, element.lowest, element.highest) for end in (lo, hi))
        return Interval(lo, hi, or_nan)

    def _integers(self, real: Interval) -> Interval:
        codes = self._codes(real) if real.lo.dtype.kind == "f" else real
        if not anywhere(codes.or_nan):
            return codes
        lowest, highest = integer_range(storage_of(self.info.dtype))
        lo, hi = np.where(codes.or_nan, lowest, codes.lo), np.where(codes.or_nan, highest, codes.hi)
        return Interval(lo, hi, codes.or_nan)

    def _codes(self, real: Interval) -> Interval:
        info, estimate, numerics = self.info, self.estimate, self.numerics
        zero = info.zero_points
        ends, steps = real.map(info.quantization.steps), info.quantization.steps(estimate.value)
        lo, hi = ends.lo, ends.hi
        reach: Any = 0.5 + _REFERENCE_NOISE
        if info.offset is not None:
            # Beside a large offset, even float64 holds few of a code's bits.
            reach = reach + 2.0**-50 * info.quantization.shift
        first, last = lo - reach, hi + reach
        if estimate.arithmetic:
            encoding = Interval(first, last).widen(quantization_error(steps, info, numerics))
            # At a discontinuity the exact value lies in only one of the choices.
            centre = np.minimum(np.maximum(steps, lo), hi)
            below, above = (centre, centre) if self.inputs_known else (lo, hi)
            first = np.fmin(encoding.lo, below - (1 - _REFERENCE_NOISE))
            last = np.fmax(encoding.hi, above + (1 - _REFERENCE_NOISE))
        if numerics.lookup_steps and info.quantized:
            # A table's entries are saturated already, so its error counts from the range's end.
            lowest, highest = (end - zero for end in integer_range(info.dtype))
            first = np.minimum(first, np.minimum(lo, highest) - numerics.lookup_steps)
            last = np.maximum(last, np.maximum(hi, lowest) + numerics.lookup_steps)
        first, last = np.ceil(first), np.floor(last)
        if numerics.ties and self.inputs_known and not numerics.lookup_steps:
            tie = estimate.exact & (steps - np.floor(steps) == 0.5)
            if anywhere(tie):
                promised = round_to_integer(steps, numerics.ties)
                first, last = np.where(tie, promised, first), np.where(tie, promised, last)
        return Interval(
            saturate(first + zero, info),
            saturate(last + zero, info),
            either(real.or_nan, np.isnan(lo)),
        )


def picked(x: Any, shape: Shape, places: Array) -> Array:
    """The elements at these flat indices, of something that broadcasts to the shape."""
    return (x if np.shape(x) == shape else np.broadcast_to(x, shape)).flat[places]


def quantization_error(steps: Array, info: TensorInfo, numerics: Numerics) -> Array:
    """The error, in steps, of scaling a value and adding the zero point in floating point."""
    return 4 * numerics.roundoff * (np.abs(steps) + info.quantization.shift)
