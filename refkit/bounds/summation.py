"""The rounding errors of a sum in any order. docs/judging.md and statistics.md derive them."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import chain
from typing import Any

import numpy as np

from refkit.bounds.correlation import equal_pairs, in_step, phases, sample_terms
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.dtypes import Array, DType, anywhere, everywhere, integer_range
from refkit.core.floats import SINGLE
from refkit.core.memo import cached_property
from refkit.core.numerics import Numerics

# Multiplies elements of its two arguments in pairs and adds them up, output by output.
Contraction = Callable[[Array, Array], Array]

NO_BIAS = Interval.point(np.zeros((), np.int64))
ONE = Interval.point(np.ones(()))
# On random terms, the partial sums' mean square over total² + bias² + Σterms², in the worst order.
_WANDER = 1.3
# The error that equal terms share is a single draw, so its variance counts this many times.
_SINGLE_DRAW = 16
_LARGEST_SAMPLE = 2**18
# Up to so many terms, roundings change a sum of one sign by under 7%, or twice that if it is cut.
MOST_INNER_TERMS = 2**20
# u/√2, less what float32 may add to R.
_INNER_ROUNDOFF = 0.68 * SINGLE.roundoff


def finite(x: Array) -> Array:
    """x with zeros for its infinities and NaNs, which decide a sum without any rounding."""
    mask = np.isfinite(x)
    return x if everywhere(mask) else np.where(mask, x, 0.0)


def sum_error(size: Array, count: Any, numerics: Numerics) -> Array:
    """The worst case over every order, for `count` terms whose magnitudes add up to `size`."""
    roundings = numerics.sum_roundings(count + 2)
    has_terms = size > 0
    underflow = 2 * numerics.underflow * (1 if everywhere(has_terms) else has_terms)
    return roundings * (numerics.roundoff * size + underflow)


def may_overflow(size: Array, error: Array, numerics: Numerics) -> Any:
    """An addition errs by no more than its smaller operand, which limits a narrow sum's growth."""
    largest = numerics.working_format.largest
    return anywhere(size > largest / 4) and size + np.minimum(error, 2 * size) > largest


def may_overflow_integers(size: Array, dtype: DType) -> Array:
    """`size` is a float64, which may have been rounded down beyond 2⁵³."""
    return size > (integer_range(dtype)[1] + 0.5) * (1 - 2.0**-40)


@dataclass(frozen=True)
class Sum:
    """contract(x, w) + bias, where each output has `count` terms and the bias broadcasts."""

    contract: Contraction
    x: Interval
    w: Interval
    count: Any
    bias: Interval = NO_BIAS
    # Set if this adds up x along one axis, which it keeps. Each output's terms can then be seen.
    axis: int | None = None

    @classmethod
    def of(
        cls, add_up: Callable[[Array], Array], x: Interval, count: Any, axis: int | None = None
    ) -> "Sum":
        def contract(terms: Array, factor: Array) -> Array:
            return add_up(terms) if factor is ONE.lo else add_up(terms) * factor

        return cls(contract, x, ONE, count, axis=axis)

    @cached_property
    def total(self) -> Array:
        """The sum of the products, without the bias."""
        return self.contract(self.x.middle, self.w.middle)

    @cached_property
    def sizes(self) -> tuple[Array, Array, Array]:
        """The finite magnitudes of x, w and the bias."""
        return finite(self.x.magnitude), finite(self.w.magnitude), finite(self.bias.magnitude)

    @cached_property
    def size(self) -> Array:
        """S: the summed magnitudes of the terms and the bias."""
        x, w, bias = self.sizes
        return self.contract(x, w) + bias

    @cached_property
    def squares(self) -> Array:
        x, w, _ = self.sizes
        return self.contract(x**2, w**2)

    @cached_property
    def inherited(self) -> Any:
        """How far uncertain operands can move the sum."""
        x, w, _ = self.sizes
        error = 0.0 if self.bias.is_point else self.bias.radius
        if not self.x.is_point:
            error = error + self.contract(finite(self.x.radius), w)
        return error if self.w.is_point else error + self.contract(x, finite(self.w.radius))

    @property
    def has_unknown_infinities(self) -> Any:
        """An infinity times an operand that may be zero, or of either sign, may be anything."""
        doubtful = any(not x.is_point and anywhere(x.spans_zero) for x in (self.x, self.w))
        return doubtful and ~np.isfinite(self.total + self.bias.middle)

    @property
    def series(self) -> list[tuple[Array, Array]]:
        """The factors of each sum that a kernel may keep apart until the end."""
        return [(self.x.middle, self.w.middle)]

    def variance(self, numerics: Numerics, random: bool, careful: bool) -> Array:
        """A ceiling on the variance of the rounding error. `Noise` explains the two options."""
        roundings = self.independent_roundings(numerics, random, careful)
        underflow = 2 * (self.count + 2) * numerics.underflow
        return roundings * (numerics.roundoff * self._reach(random)) ** 2 / 3 + underflow**2

    def inner_bound(
        self, value: Array, total: Array, divisor: Any = 1, further: int = 0
    ) -> InnerBound:
        """A cheap lower bound on the radius of a float32 sum whose operands are known exactly.

        With R² = total² + bias² + Σterms², the summed magnitudes S are at least R/√2. The operands
        may hold only some of the terms that make up `total` and `count`. `further` counts roundings
        that each term has had before, which widen the radius but not the variance.
        """
        count = self.count + 2

        def radius() -> Any:
            if (most := np.asarray(count).max(initial=0)) > MOST_INNER_TERMS:
                return math.nan
            gain = (count + further) * (_INNER_ROUNDOFF / divisor)
            return self._least_reach(total, float(most)) * np.asarray(gain, np.float32)

        def variance(random: bool) -> Any:
            return (2 * _WANDER if random else 1 / 4) / 3 * count / (count + further) ** 2

        return InnerBound(value, radius, variance=variance)

    def _least_reach(self, total: Array, count: float) -> Array:
        """R, computed in float32, where it overflows long before the sum itself may."""
        x, w, total, bias = (
            np.square(each, dtype=np.float32)
            for each in (self.x.lo, self.w.lo, total, self.bias.lo)
        )
        squares = np.asarray(self.contract(x, w), np.float32)
        squares += total
        # A square that underflows may be rounded up, and then meet a large one.
        factors = 1 + float(x.max(initial=0)) + float(w.max(initial=0))
        squares += bias - 2 * SINGLE.smallest_subnormal * count * factors
        return np.sqrt(squares.clip(0, math.inf, out=squares), out=squares)

    def operand_variance(self, random: bool, careful: bool) -> Array:
        """The variance of the sum if each factor has a relative error of up to 1."""
        # Cutting both factors also shrinks the whole sum.
        shrinking = 4 * (self.total**2 + self.sizes[2] ** 2)
        if not (careful and self.size.size and everywhere(self.count)):
            return self.squares + shrinking
        x, w = finite(self.x.middle), finite(self.w.middle)
        if random:
            sample = self._sample(x, w)
            repeats = _SINGLE_DRAW * self.count * equal_pairs(sample) / sample.size**2
            return self.squares * (1 + repeats) + shrinking
        pairs = [(np.abs(x) * phase, w) for phase in phases(x)]
        pairs += [(x, np.abs(w) * phase) for phase in phases(w)]
        return np.maximum(self.squares, self._largest(pairs) ** 2) + shrinking

    def independent_roundings(self, numerics: Numerics, random: bool, careful: bool) -> Any:
        """How many the sum's roundings are worth, as n that err alike are worth n²."""
        count = self.count + 2
        if numerics.truncates_sums:
            return (2 * count) ** 2
        if not (careful and self.x.lo.size and self.w.lo.size):
            return count
        x, w = finite(self.x.middle), finite(self.w.middle)
        spacing = numerics.working_format.ulp(self._reach(random))
        if self.axis is not None:
            terms, grids = (np.moveaxis(each, self.axis, -1) for each in (x, spacing))
            alike = np.expand_dims(_alike(terms, grids), self.axis)
        elif random:
            sample, (grids, places) = self._sample(x, w), np.unique(spacing, return_inverse=True)
            shares = _alike(sample, grids[:, None]) / sample.size**2
            alike = self.count**2 * shares[places].reshape(spacing.shape)
        else:
            pairs = (zip(*map(phases, map(finite, pair)), strict=True) for pair in self.series)
            alike = np.maximum(self._largest(chain(*pairs)) ** 2 - count, 0)
        return np.minimum(count + alike, 3 * count**2)

    def _reach(self, random: bool) -> Array:
        """What no partial sum exceeds in any order or, on random terms, their root mean square."""
        if not random:
            return (self.size + finite(np.abs(self.total + self.bias.middle))) / 2
        series, totals = self.series, self.total
        if len(series) > 1:
            totals = sum((np.abs(self.contract(*pair)) for pair in series), np.zeros(()))
        return np.sqrt(_WANDER * (totals**2 + self.sizes[2] ** 2 + self.squares))

    def _sample(self, x: Array, w: Array) -> Array:
        return sample_terms(int(np.clip(16 * np.max(self.count), 1024, _LARGEST_SAMPLE)), x, w)

    def _largest(self, pairs: Iterable[tuple[Array, ...]]) -> Array:
        sums = (np.abs(self.contract(*pair)).astype(np.float64) for pair in pairs)
        return reduce(np.maximum, sums)


def _alike(terms: Array, spacing: Array) -> Array:
    """What alike errors add to the roundings of a sum along the last axis."""
    return _SINGLE_DRAW * equal_pairs(terms) + 3 * in_step(terms, spacing) ** 2
