"""The number type in which an op's formula is written.

A formula is worked through several times. With exact arithmetic it gives the value, with worst-case
arithmetic the bound, and with drawn errors their variance. Errors that two results share stay
shared in a draw, so a formula need say nothing of correlation.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Any, TypeAlias

import numpy as np

from refkit.bounds.arithmetic import Arithmetic
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval, either, hull
from refkit.bounds.summation import Contraction, Sum, finite
from refkit.core.dtypes import Array, anywhere, everywhere
from refkit.core.floats import SINGLE
from refkit.core.memo import cached_property
from refkit.core.numerics import Numerics

# A float or an array is a constant, which a kernel may round as it rounds a result.
Operand: TypeAlias = "Number | Array | float"

# In units of u. Allowances for the approximations that kernels use, and not theorems.
_POLYNOMIAL = 32
_EXPONENTIAL = 16
_RECIPROCAL = 4
_ROOT = 5
# Exponentials are commonly cut to zero a little before they leave float32's normal range.
VANISHING = 2.0**-124
_LEAST_BLENDED = 4096


def each_of(function: Callable[[float], float]) -> Callable[[Array], Array]:
    """Apply a scalar function that NumPy lacks to each element. `np.vectorize` is twice as slow."""
    return lambda x: np.fromiter(map(function, np.ravel(x).data), float).reshape(np.shape(x))


# Never changed, but not frozen, for the same reason as `Interval`.
@dataclass(eq=False)
class Number:
    """A tensor of real numbers, as a correct kernel may have computed it.

    A step's result is rounded when the next step reads it, so a formula's last step is left to the
    output's own rounding. A step may be rounded to a 16-bit output's type, unless it is `wide`.
    """

    interval: Interval
    arithmetic: Arithmetic
    is_rounded: bool = True
    is_wide: bool = False
    # In exact arithmetic: an error that the step which gave it is surely allowed.
    allowance: Callable[[], Any] | None = None
    # In exact arithmetic: what a formula that sums knows of its result's interval.
    inner: InnerBound | None = None

    # So that an array on the left of an operator leaves it to this class.
    __array_ufunc__ = None

    @property
    def value(self) -> Array:
        return self.interval.middle

    @property
    def error(self) -> Array:
        """The worst case, in worst-case arithmetic."""
        return self.interval.radius

    @property
    def shape(self) -> tuple[int, ...]:
        return np.shape(self.interval.lo)

    @property
    def numerics(self) -> Numerics:
        """What the backend declares. A declaration may admit a further formula."""
        return self.arithmetic.numerics

    @property
    def has_narrow_steps(self) -> bool:
        """Whether steps may be rounded to 16 bits. Some formulas matter only then."""
        return self.arithmetic.formats(wide=False) != (SINGLE,)

    @cached_property
    def read(self) -> Interval:
        """What the next step sees."""
        if self.is_rounded:
            return self.interval
        formats = self.arithmetic.formats(self.is_wide)
        return self.arithmetic.rounded(self.interval, formats, formats[0].largest)

    # Precision

    def wide(self) -> "Number":
        """This result, and all that follow from it, must be kept in the accumulator's format."""
        return replace(self, is_wide=True)

    def narrow(self) -> "Number":
        """Undo `wide`: later steps may again be rounded to the output's type."""
        return replace(
            self, is_wide=False, is_rounded=not self.has_narrow_steps and self.is_rounded
        )

    def stored(self) -> "Number":
        """Round a step that a model format defines as a tensor.

        Unlike others, it may overflow 16 bits.
        """
        if self.is_rounded and not self.is_wide:
            return self
        formats = self.arithmetic.formats(wide=False)
        largest = min(each.largest for each in formats)
        return Number(self.arithmetic.rounded(self.interval, formats, largest), self.arithmetic)

    def rounded(self, times: Any) -> "Number":
        """Allow this many more roundings in the accumulator, as when a running sum is rescaled."""
        formats = self.arithmetic.formats(wide=True)
        interval = self.arithmetic.rounded(self.interval, formats, formats[0].largest, times)
        return self._in(interval)

    def allowing(self, error: Array | float) -> "Number":
        """Allow an absolute error that no step of the formula accounts for."""
        ends = (self.arithmetic.allowed(end, lambda: error) for end in self.interval.ends)
        return self._in(_or_nan(hull(ends), self.interval), allowance=lambda: error / 2)

    def within(self, lowest: Array | float, highest: Array | float) -> "Number":
        """What the algorithm guarantees, however uncertain its operands. A certain NaN stays."""
        if self.interval.is_point:
            return self._in(self.interval)
        return self._in(self.interval.map(lambda end: np.clip(end, lowest, highest)))

    def undefined_where(self, mask: Any) -> "Number":
        return self._in(self.arithmetic.undefined(self.interval, mask), allowance=self.allowance)

    def with_inner(self, bound: Callable[[Array], InnerBound | None]) -> "Number":
        """Attach an inner bound to the result of a first formula. `bound` takes the exact value."""
        return replace(self, inner=bound(self.value)) if self.arithmetic.is_exact else self

    # Arithmetic

    def __add__(self, other: Operand) -> "Number":
        other = self._number(other)
        a, b = self.read, other.read
        ends = [a.lo + b.lo] if a.is_point and b.is_point else [a.lo + b.lo, a.hi + b.hi]
        return self._result(_spanning(ends, a, b), other)

    def __sub__(self, other: Operand) -> "Number":
        other = self._number(other)
        a, b = self.read, other.read
        ends = [a.lo - b.lo] if a.is_point and b.is_point else [a.lo - b.hi, a.hi - b.lo]
        return self._result(_spanning(ends, a, b), other)

    def __mul__(self, other: Operand) -> "Number":
        if isinstance(other, int | float) and other == 1:
            return self
        other = self._number(other)
        a, b = self.read, other.read
        return self._result(_spanning([p * q for p in a.ends for q in b.ends], a, b), other)

    def __truediv__(self, other: Operand) -> "Number":
        """Kernels may multiply by the reciprocal."""
        other = self._number(other)
        if self.arithmetic.is_exact:
            return self._result(Interval.point(self.value / other.value), other)
        return self * replace(other, is_wide=self.is_wide or other.is_wide).reciprocal()

    __radd__, __rmul__ = __add__, __mul__

    def __rsub__(self, other: Operand) -> "Number":
        return self._number(other) - self

    def __rtruediv__(self, other: Operand) -> "Number":
        if isinstance(other, int | float) and other == 1:
            return self.reciprocal()
        return self._number(other) / self

    def __neg__(self) -> "Number":
        x = self.interval
        negated = Interval.point(-x.lo) if x.is_point else Interval(-x.hi, -x.lo, x.or_nan)
        return self._in(negated)

    # Functions of one element

    def apply(
        self,
        function: Callable[[Array], Array],
        roundings: Callable[[Array, Array], Any] | None = None,
        turning_points: tuple[float, ...] = (),
        limits: tuple[float, float] | None = None,
    ) -> "Number":
        """A function that is monotonic between its turning points, where its domain may end too.

        `roundings` gives a kernel's absolute error from x and y, in units of u. Without it the
        function is correctly rounded. A kernel's result never leaves `limits`.
        """
        x, arithmetic = self.read, self.arithmetic
        inner = [] if x.is_point else [np.clip(point, x.lo, x.hi) for point in turning_points]

        def error(point: Array, y: Array) -> Any:
            assert roundings
            return arithmetic.numerics.roundoff * roundings(finite(point), finite(y))

        def at(point: Array) -> Interval:
            y = function(point)
            return (
                arithmetic.allowed(y, lambda: error(point, y)) if roundings else Interval.point(y)
            )

        interval = hull(map(at, [*x.ends, *inner]))
        if limits and not arithmetic.is_exact:
            interval = _or_nan(interval.map(lambda end: np.clip(end, *limits)), interval)
        result = self._result(_or_nan(interval, x))
        if roundings and arithmetic.is_exact and not limits:
            # Half, since the worst case takes it at the ends of an interval, and not at the value.
            result.allowance = lambda: error(x.lo, interval.lo) / 2
        return result

    def square(self) -> "Number":
        return self.apply(np.square, turning_points=(0,))

    def reciprocal(self) -> "Number":
        inverse = self.apply(np.reciprocal, lambda _, y: _RECIPROCAL * np.abs(y))
        return inverse if self.read.is_point else inverse.undefined_where(self.read.spans_zero)

    def sqrt(self) -> "Number":
        return self.apply(np.sqrt, lambda _, y: _ROOT * y, turning_points=(0,))

    def exp(self) -> "Number":
        """Kernels multiply x by log₂e, which errs in proportion to x."""
        floor = VANISHING / self.arithmetic.numerics.roundoff
        return self.apply(
            np.exp, lambda x, y: (_EXPONENTIAL + 2 * np.abs(x)) * y + floor, limits=(0, np.inf)
        )

    def log(self) -> "Number":
        return self.approximated(np.log, turning_points=(0,))

    def tanh(self) -> "Number":
        return self.approximated(np.tanh)

    def sigmoid(self) -> "Number":
        return self.approximated(lambda x: 1 / (1 + np.exp(-x)))

    def erf(self) -> "Number":
        return self.approximated(each_of(math.erf))

    def approximated(
        self, function: Callable[[Array], Array], turning_points: tuple[float, ...] = ()
    ) -> "Number":
        """A function that kernels have a polynomial for. Near zero its error is absolute."""
        result = self.apply(
            function, lambda _, y: _POLYNOMIAL * np.maximum(1, np.abs(y)), turning_points
        )
        result.allowance = lambda: _POLYNOMIAL * SINGLE.roundoff
        return result

    # Selection, which does not round

    def __abs__(self) -> "Number":
        return replace(self.apply(np.abs, turning_points=(0,)), is_rounded=True)

    def clip(self, lowest: float = -np.inf, highest: float = np.inf) -> "Number":
        clipped = self.read.map(lambda end: end.clip(lowest, highest))
        return self._in(_or_nan(clipped, self.read), rounded=True)

    def __gt__(self, threshold: float) -> Interval:
        """Where it surely holds, and where it may: a condition for `select`."""
        return self.read.map(lambda end: end > threshold)

    def __lt__(self, threshold: float) -> Interval:
        return -self > -threshold

    def moved(self, function: Callable[[Array], Array]) -> "Number":
        """Apply a function that moves or repeats elements, or takes a maximum or minimum."""
        return joined(function, self)

    def __getitem__(self, index: Any) -> "Number":
        return self.moved(lambda x: x[index])

    def reshaped(self, shape: tuple[int, ...]) -> "Number":
        return self.moved(lambda x: x.reshape(shape))

    def peak(self, axis: int) -> "Number":
        """The maximum, as a shift on which the exact result does not depend: it adds no error."""
        peak = self.read.hi.max(axis, keepdims=True)
        return Number(Interval.point(peak), self.arithmetic, is_wide=self.is_wide)

    # Sums, in any order and in the accumulator's format

    def sum(self, axis: int, count: Any = None) -> "Number":
        """The axis is kept. `count` is how many terms are not masked to zero, if that is fewer."""
        count = self.shape[axis] if count is None else count
        terms = Sum.of(lambda x: x.sum(axis, keepdims=True), self.read, count, axis)
        return self._result(self.arithmetic.summed(terms))

    def added_up(self, add_up: Callable[[Array], Array], count: Any) -> "Number":
        """Sum over windows, prefixes or several axes. Each output adds up `count` elements."""
        return self._result(self.arithmetic.summed(Sum.of(add_up, self.read, count)))

    def contract(self, other: "Number", contraction: Contraction, count: Any) -> "Number":
        """Each output is a sum of `count` products. `contraction` must take complex arrays too."""
        terms = Sum(contraction, self.read, other.read, count)
        return self._result(self.arithmetic.summed(terms), other)

    def __matmul__(self, other: "Number") -> "Number":
        return self.contract(other, np.matmul, self.shape[-1])

    def prod(self, axes: int | tuple[int, ...]) -> "Number":
        """The axes are kept. Undefined where the factors in some order may leave the range."""
        x, numerics = self.read, self.arithmetic.numerics

        def product(factors: Array) -> Array:
            return np.prod(factors, axes, keepdims=True)

        y, size = product(x.middle), x.magnitude
        count, largest = size.size // max(y.size, 1), product(np.maximum(finite(size), 1))
        smallest = product(np.where(size > 0, np.minimum(size, 1), 1))
        underflows = smallest < numerics.working_format.smallest_normal

        def error() -> Array:
            rounding = numerics.growth(count) * product(size)
            lost = underflows * count * largest * numerics.underflow
            return rounding + lost + (0 if x.is_point else product(size) - np.abs(y))

        wild = np.broadcast_to(x.or_nan | np.isinf(x.radius), size.shape).any(axes, keepdims=True)
        doubtful = underflows | x.spans_zero.any(axes, keepdims=True)
        undefined = (
            wild | (doubtful & ~np.isfinite(y)) | (largest > numerics.working_format.largest)
        )
        return self._result(self.arithmetic.allowed(y, error)).undefined_where(undefined)

    def _in(
        self, interval: Interval, rounded: bool = False, allowance: Callable[[], Any] | None = None
    ) -> "Number":
        rounded = rounded or self.is_rounded
        return Number(interval, self.arithmetic, rounded, self.is_wide, allowance)

    def _number(self, operand: Operand) -> "Number":
        if isinstance(operand, Number):
            return operand
        value, formats = np.asarray(operand, np.float64), self.arithmetic.formats(self.is_wide)
        return Number(self.arithmetic.constant(value, formats), self.arithmetic, True, self.is_wide)

    def _result(self, interval: Interval, other: "Number | None" = None) -> "Number":
        wide = self.is_wide or (other is not None and other.is_wide)
        return Number(interval, self.arithmetic, self.arithmetic.is_exact, wide)


def joined(function: Callable[..., Array], *numbers: Number) -> Number:
    """`Number.moved`, for a function of several arrays such as a concatenation or a maximum."""
    parts = [number.interval for number in numbers]
    lo = function(*[x.lo for x in parts])
    hi = lo if all(x.is_point for x in parts) else function(*[x.hi for x in parts])
    or_nan: Any = np.False_
    if any(anywhere(x.or_nan) for x in parts):
        marked = (np.where(x.or_nan, np.nan, np.zeros(np.shape(x.lo))) for x in parts)
        or_nan = np.isnan(function(*marked))
    rounded, wide = all(n.is_rounded for n in numbers), any(n.is_wide for n in numbers)
    return Number(Interval(lo, hi, or_nan), numbers[0].arithmetic, rounded, wide)


def select(condition: Interval | Array, a: Operand, b: Operand) -> Number:
    """a where the condition holds, and b elsewhere. At least one of them is a `Number`."""
    like = a if isinstance(a, Number) else b
    assert isinstance(like, Number)
    options = like._number(a), like._number(b)
    masks = condition.ends if isinstance(condition, Interval) else (condition,)
    picks = [joined(partial(_where, mask), *options) for mask in masks]
    return replace(picks[0], interval=hull(pick.interval for pick in picks))


def _where(mask: Array, a: Array, b: Array) -> Array:
    """As `np.where`, whose branches take several times as long on a large mask of random data."""
    if np.size(a) < _LEAST_BLENDED or np.broadcast(mask, a, b).shape != a.shape:
        return np.where(mask, a, b)
    if everywhere(mask):
        return a.view()
    if not np.shape(mask) == a.shape == np.shape(b):
        return np.where(mask, a, b)
    changes = a.view(np.int64) ^ b.view(np.int64)
    changes *= mask.astype(np.bool_, copy=False)
    changes ^= b.view(np.int64)
    return changes.view(np.float64)


def _or_nan(y: Interval, x: Interval) -> Interval:
    """y, which is NaN wherever x is."""
    return Interval(y.lo, y.hi, either(y.or_nan, x.or_nan))


def _spanning(corners: list[Array], a: Interval, b: Interval) -> Interval:
    """The range of an operation on a and b that has its extremes among these."""
    lo, hi = reduce(np.minimum, corners), reduce(np.maximum, corners)
    interval = Interval(lo, hi, either(a.or_nan, b.or_nan))
    if interval.is_point or everywhere(np.isfinite(hi - lo)):
        return interval
    # Uncertain operands may meet as ∞ − ∞ or 0·∞.
    arises = np.isnan(lo) & ~np.isnan(a.lo) & ~np.isnan(b.lo) & ((a.lo < a.hi) | (b.lo < b.hi))
    return interval.undefined_where(arises | ((lo == -np.inf) & (hi == np.inf)))
