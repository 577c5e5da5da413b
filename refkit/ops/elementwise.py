"""Binary arithmetic and comparisons with broadcasting, after Arm NN's reference workloads."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval, around, hull, over_corners
from refkit.bounds.number import Number
from refkit.bounds.summation import finite, sum_error
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import BOOL, FLOAT32, Array, DType, Shape, everywhere, integer_range
from refkit.core.floats import SINGLE
from refkit.core.layer import AttrsT, Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.clamping import Bounds, clamp, clamp_bounds, clamp_estimate
from refkit.ops.base.declaration import Domain, Input, OutputSpec, Pointwise, constraint
from refkit.ops.base.decoding import (
    as_decoded,
    as_dequantized,
    folded_decoding_error,
    for_float_kernel,
    odd_bools,
)
from refkit.ops.base.folding import clamped_shift, foldable
from refkit.ops.base.formula import Ways, formula_estimates
from refkit.ops.base.registry import register
from refkit.ops.base.rules import listed, mixed_types, numeric_types, shapes_clash
from refkit.ops.base.sampler import Operand, Sampler

Binary = Callable[[Array, Array], Array]


def _truncating_divide(a: Array, b: Array) -> Array:
    return (a - np.fmod(a, b)) // b


def _power(a: Array, b: Array) -> Array:
    # NumPy takes a scalar exponent of ½ for a square root, which differs at −∞ and −0.
    return np.where(np.isinf(a) & (b == 0.5), np.inf, np.power(a, b))


_REAL: dict[str, Binary] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "power": _power,
    "squared_difference": lambda a, b: np.square(a - b),
    "floor_div": lambda a, b: np.floor(a / b),
    "mod": np.fmod,
    "floor_mod": np.mod,
}
_INTEGER: dict[str, Binary] = _REAL | {
    "div": _truncating_divide,
    "floor_div": np.floor_divide,
    "power": lambda a, b: np.power(a, np.maximum(b, 0)),
}
_CORRECTLY_ROUNDED = ("add", "sub", "mul", "maximum", "minimum")
# How each remainder's quotient is made whole.
_REMAINDERS = {"mod": np.trunc, "floor_mod": np.floor}
_DIVISIONS = ("div", "floor_div", *_REMAINDERS)
# For `floor_div` this is the quotient, which formats spell as a tensor.
_FORMULAS: dict[str, Callable[[Number, Number], Ways]] = {
    "div": lambda a, b: [a / b],
    "floor_div": lambda a, b: [(a / b).stored()],
    "squared_difference": lambda a, b: [(a - b).square()],
}


@constraint("the shapes broadcast: from the right, each pair of lengths is equal or has a 1")
def shapes_broadcast(layer: Layer) -> object:
    return shapes_clash(*(info.shape for info in layer.inputs))


class _Broadcasting(Pointwise[AttrsT]):
    inputs = (Input("a"), Input("b"))
    constraints = (shapes_broadcast,)
    fuses_with = ("Activation", "ElementwiseBinary")

    def draw(self, sampler: Sampler) -> list[Operand]:
        return [Operand(shape, constant=0.45) for shape in sampler.pair()]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [np.broadcast_shapes(*(info.shape for info in layer.inputs))]


class BinaryAttrs(Attrs, frozen=True):
    operation: Annotated[
        Literal[
            "add",
            "sub",
            "mul",
            "div",
            "maximum",
            "minimum",
            "power",
            "squared_difference",
            "floor_div",
            "mod",
            "floor_mod",
        ],
        Role.VARIANT,
    ]
    clamp: Annotated[Bounds, Role.CLAMP] = None


@register
class ElementwiseBinary(_Broadcasting[BinaryAttrs]):
    """`operation` on each pair of elements, broadcast as in NumPy, then `clamp`.

    Integer `div` truncates. `floor_div` is the floor of the quotient. `power` is C's `pow`.
    `maximum` and `minimum` propagate NaN from either side. `mod` is the remainder with a's sign,
    as C's `fmod`, and `floor_mod` is that with b's sign, as Python's `%`.
    """

    family = "Elementwise"
    common = True
    output_constraints = (numeric_types, clamp_bounds)
    accuracy = (
        "`add`, `sub`, `mul`, `maximum`, `minimum`: correctly rounded. `div` and "
        "`squared_difference`: formulas. `power`: u(32 + 6|ln y|)·|y|, and in 16 bits a constant "
        "exponent of 3 or 4 may be taken as rounded products. `floor_div`: the floor of an "
        "acceptable quotient. `mod`, `floor_mod`: a − n·b, where n is such a quotient made whole; "
        "undefined for an infinite b. Plain integers: exact; overflow, division by zero and a "
        "negative exponent are undefined, as is division by zero when all tensors are quantized."
    )

    def domain(self, layer: Layer[BinaryAttrs], index: int) -> Domain | None:
        operation, info = layer.attrs.operation, layer.inputs[index]
        if operation == "power":
            if info.is_plain_integer:
                return (Domain(-5, 5), Domain(0, 3))[index]
            return (Domain(0.25, 4), Domain(-2, 2))[index]
        if operation in _DIVISIONS and index == 1:
            return Domain(-9, 9, gap=1) if info.is_plain_integer else Domain(-4, 4, gap=0.25)
        if info.is_plain_integer and info.element.lowest == 0 and operation.startswith("s"):
            # An unsigned difference must not be negative.
            return (Domain(8, 15), Domain(0, 8))[index]
        if info.is_plain_integer and operation == "squared_difference":
            reach = min(integer_range(info.dtype)[1] ** 0.5 / 2, 1000)
            return Domain(-reach, reach)
        return None

    def reference(self, layer: Layer[BinaryAttrs], inputs: Sequence[Array]) -> list[Array]:
        functions = _REAL if layer.outputs[0].is_real else _INTEGER
        return [clamp(functions[layer.attrs.operation](*inputs), layer.attrs.clamp)]

    def estimate(
        self, layer: Layer[BinaryAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        y = layer.outputs[0]
        if y.is_float and layer.variant in ("maximum", "minimum") and layer.inputs[1].constant:
            x, limit = inputs
            estimate = clamped_shift(
                lambda x: _real_estimate(layer, [x, limit], numerics), x, y, numerics
            )
        elif y.is_real:
            estimate = _foldable(layer, inputs, _real_estimate(layer, inputs, numerics), numerics)
        else:
            estimate = _integer_estimate(layer.attrs.operation, y.dtype, *inputs)
        return [clamp_estimate(estimate, layer.attrs.clamp)]

    def inner_bounds(
        self, layer: Layer[BinaryAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        return [InnerBound(self.reference(layer, inputs)[0])]

    def runs_as_stored(self, layer: Layer[BinaryAttrs]) -> bool:
        return layer.outputs[0].dtype == FLOAT32 and layer.attrs.operation in _CORRECTLY_ROUNDED


def _real_estimate(
    layer: Layer[BinaryAttrs], inputs: Sequence[Interval], numerics: Numerics
) -> Estimate:
    operation, underflow = layer.attrs.operation, numerics.underflow
    function = _REAL[operation]
    y = function(*(x.middle for x in inputs))
    if operation in _REMAINDERS:
        return _remainder(layer, inputs, numerics, y)
    if operation in _FORMULAS:
        interval = formula_estimates(_FORMULAS[operation], layer, inputs, numerics)[0].interval
        if operation in _DIVISIONS and all(info.quantized for info in layer.tensors):
            # Integer kernels have no infinity to saturate.
            interval = interval.undefined_where(inputs[1].magnitude == 0)
        return _floored(y, interval) if operation == "floor_div" else Estimate(y, interval)
    if operation not in ("add", "sub"):
        inputs = for_float_kernel(layer, inputs, numerics)
    pairs = list(zip(inputs, layer.inputs, strict=True))
    if operation in ("add", "sub"):
        a, b = (
            x.widen(folded_decoding_error(x, info, numerics)) if info.quantized else x
            for x, info in pairs
        )
    elif operation in ("maximum", "minimum"):
        a, b = inputs
    else:
        a, b = (as_decoded(x, info, numerics) for x, info in pairs)

    def at(p: Array, q: Array) -> Interval:
        z = y if a.is_point and b.is_point else function(p, q)
        if operation == "power":
            logarithm = np.where(z == 0, 0, np.abs(np.log(np.abs(z))))
            error = numerics.growth(32 + 6 * logarithm) * np.abs(z) + 32 * underflow
            return around(z, error + _repeated_product_error(layer, z, q, numerics))
        return Interval.point(z)

    interval = _by_two_corners(operation, a, b) or over_corners(at, a, b)
    if not (a.is_point and b.is_point):
        interval = _between_corners(operation, interval, a, b)
    exact = bool(numerics.ties) and operation != "power" and SINGLE.round(y) == y
    return Estimate(y, interval, exact=exact)


def _repeated_product_error(
    layer: Layer, y: Array, exponent: Array, numerics: Numerics
) -> Array | float:
    """Compilers turn x³ and x⁴ into products, and a 16-bit kernel may round each of them."""
    step_format = numerics.step_format(layer.outputs[0])
    if not (step_format and layer.inputs[1].constant):
        return 0
    roundings = np.where((exponent == 3) | (exponent == 4), exponent - 2, 0)
    # Below the normal range a rounding errs by as much as it does at that range's end.
    size = np.maximum(np.abs(np.where(np.isfinite(y), y, 0)), step_format.smallest_normal)
    return np.expm1(roundings * step_format.roundoff) * size


def _by_two_corners(operation: str, a: Interval, b: Interval) -> Interval | None:
    """The range of a sum or a difference of uncertain operands, if no NaN can arise."""
    if operation not in ("add", "sub") or (a.is_point and b.is_point):
        return None
    lo, hi = (a.lo + b.lo, a.hi + b.hi) if operation == "add" else (a.lo - b.hi, a.hi - b.lo)
    return Interval(lo, hi) if everywhere(np.isfinite(hi - lo)) else None


def _foldable(
    layer: Layer[BinaryAttrs], inputs: Sequence[Interval], estimate: Estimate, numerics: Numerics
) -> Estimate:
    """A float gain or offset that is constant may be folded into the step before it, or after."""
    operation, (first, second) = layer.attrs.operation, (x.constant for x in layer.inputs)
    linear = operation in ("add", "sub", "mul") or (operation == "div" and second)
    if not linear or not all(info.is_float for info in layer.tensors):
        return estimate
    if first == second:
        return estimate if operation in ("mul", "div") else _accumulated(inputs, estimate, numerics)
    x, constant = inputs if second else inputs[::-1]
    combine, y = np.add if operation == "sub" else _REAL[operation], layer.outputs[0]
    shifts = combine is np.add and layer.inputs[second].size == 1
    return foldable(
        estimate, x, lambda size: combine(size, constant.magnitude), y, numerics, shifts
    )


def _accumulated(inputs: Sequence[Interval], estimate: Estimate, numerics: Numerics) -> Estimate:
    """What is added to a sum may be where its accumulator starts, as in a residual connection."""
    interval = estimate.interval
    for x, other in (inputs, inputs[::-1]):
        if x.terms and x.terms.count:
            interval = interval.widen(sum_error(finite(other.magnitude), x.terms.count, numerics))
    return replace(estimate, interval=interval)


def _between_corners(operation: str, corners: Interval, a: Interval, b: Interval) -> Interval:
    """Allow for the poles and turning points that lie inside uncertain operands."""
    if operation == "power":
        # Zero is the turning point or pole; below it only whole exponents give a number.
        nearest_zero = np.clip(0.0, a.lo, a.hi)
        at_zero = over_corners(
            lambda q: Interval.point(np.where(a.spans_zero, _power(nearest_zero, q), corners.lo)),
            b,
        )
        unbounded = (a.spans_zero & (b.lo < 0)) | ((a.lo < 0) & (b.lo < b.hi))
        # At −0, a negative exponent gives an infinity whose sign says whether it is odd.
        unbounded |= np.signbit(a.lo) & (b.lo < 0) & (b.lo < b.hi)
        # NaN⁰ and 1 to the power of NaN are 1.
        unbounded |= np.isnan(corners.lo) & (b.spans_zero | ((a.lo <= 1) & (a.hi >= 1)))
        return hull([corners, at_zero]).undefined_where(unbounded)
    if operation == "mul":
        return corners.undefined_where(np.isinf(corners.magnitude) & (a.spans_zero | b.spans_zero))
    return corners


def _floored(y: Array, quotient: Interval) -> Estimate:
    """Either whole number beside a boundary, and nothing between them."""
    lo, hi = np.floor(quotient.lo), np.floor(quotient.hi)
    below = Interval(lo, np.maximum(lo, hi - 1), quotient.or_nan)
    return Estimate(y, below, alternatives=(Interval.point(hi),))


def _remainder(
    layer: Layer[BinaryAttrs], inputs: Sequence[Interval], numerics: Numerics, y: Array
) -> Estimate:
    """Beside a multiple of b it jumps by b, so either side is accepted."""
    whole, divisor = _REMAINDERS[layer.attrs.operation], inputs[1].magnitude

    def formulas(upper: bool, a: Number, b: Number) -> Ways:
        quotient = (a / b).read
        lo, hi = whole(quotient.lo), whole(quotient.hi)
        count = Interval.point(hi) if upper else Interval(lo, np.maximum(lo, hi - 1))
        overflows = np.isfinite(y) & (quotient.or_nan | np.isinf(quotient.magnitude))
        yield (a - Number(count, a.arithmetic) * b).undefined_where(overflows)

    lower, upper = (
        formula_estimates(partial(formulas, side), layer, inputs, numerics)[0].interval
        for side in (False, True)
    )
    codes = all(info.quantized for info in layer.tensors)
    return Estimate(y, lower, (upper,)).undefined_where(np.isinf(divisor) | codes & (divisor == 0))


def _integer_estimate(operation: str, dtype: DType, a: Interval, b: Interval) -> Estimate:
    function = _INTEGER[operation]

    def at(p: Array, q: Array) -> Interval:
        z = function(p, q)
        undefined = overflowed(z, _REAL[operation](p.astype(np.float64), q), dtype)
        if operation == "squared_difference":
            # Large operands cancel in float64, so the difference is tested on its own.
            difference = p - q
            undefined = overflowed(difference, p.astype(np.float64) - q, dtype)
            undefined |= overflowed(z, np.square(difference.astype(np.float64)), dtype)
        if operation == "power":
            undefined |= q < 0
        if operation in _REMAINDERS:
            # The quotient overflows, which traps in C.
            undefined = (p == integer_range(dtype)[0]) & (q == -1)
        return Interval(z, z, undefined)

    interval = over_corners(at, a, b)
    uncertain = (a.lo < a.hi) | (b.lo < b.hi)
    if operation in ("power", "squared_difference", *_REMAINDERS):
        interval = interval.undefined_where(uncertain)
    if operation in _DIVISIONS:
        interval = interval.undefined_where((b.lo <= 0) & (b.hi >= 0))
    return Estimate(function(a.lo, b.lo), interval)


def overflowed(wrapped: Array, approximate: Array, dtype: DType) -> Array:
    """Where a 64-bit result left the dtype. A float64 copy shows if it wrapped itself."""
    lowest, highest = integer_range(dtype)
    return (wrapped < lowest) | (wrapped > highest) | ~(np.abs(approximate - wrapped) < 2.0**62)


_COMPARISONS: dict[str, Binary] = {
    "equal": np.equal,
    "not_equal": np.not_equal,
    "greater": np.greater,
    "greater_equal": np.greater_equal,
    "less": np.less,
    "less_equal": np.less_equal,
}


@constraint("a and b are float or quantized (8 or 16 bits), or share a plain integer or bool dtype")
def comparable_types(layer: Layer) -> object:
    return not all(info.dtype == BOOL for info in layer.inputs) and mixed_types(layer.inputs)


@constraint("the output is bool")
def bool_output(layer: Layer) -> object:
    return layer.outputs[0].dtype != BOOL and listed(layer.outputs)


class ComparisonAttrs(Attrs, frozen=True):
    operation: Annotated[
        Literal["equal", "not_equal", "greater", "greater_equal", "less", "less_equal"],
        Role.VARIANT,
    ]


def _as_compared(x: Interval, info: TensorInfo, numerics: Numerics) -> Interval:
    """A decoding that is not exact may also be code · scale − zero_point · scale."""
    decoded = as_decoded(x, info, numerics)
    return x if decoded is x else as_dequantized(decoded, info, numerics)


@register
class Comparison(_Broadcasting[ComparisonAttrs]):
    """Compares real values, broadcast as in NumPy. With a NaN only `not_equal` holds."""

    family = "Elementwise"
    output_constraints = (comparable_types, bool_output)
    accuracy = (
        "Exact. Operands of different quantization that agree to within the error of decoding "
        "them may compare either way."
    )

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec(BOOL)]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        # Few values, so that equal pairs are common.
        return Domain(-3, 3) if layer.inputs[index].is_plain_integer else None

    def reference(self, layer: Layer[ComparisonAttrs], inputs: Sequence[Array]) -> list[Array]:
        if layer.inputs[0].dtype == BOOL:
            inputs = [x != 0 for x in inputs]
        return [np.asarray(_COMPARISONS[layer.attrs.operation](*inputs), np.int64)]

    def estimate(
        self, layer: Layer[ComparisonAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (a, b), (first, second) = inputs, layer.inputs
        (y,) = self.reference(layer, [a.middle, b.middle])
        # Under one quantization, equal codes decode to equal floats.
        if first.quantization != second.quantization or first.axis is not None:
            a, b = _as_compared(a, first, numerics), _as_compared(b, second, numerics)
        interval = over_corners(lambda *ends: Interval.point(self.reference(layer, ends)[0]), a, b)
        if not interval.is_point and layer.attrs.operation in ("equal", "not_equal"):
            open_question = (a.lo <= b.hi) & (b.lo <= a.hi) & ((a.lo < a.hi) | (b.lo < b.hi))
            interval = Interval(interval.lo * ~open_question, interval.hi | open_question)
        return [Estimate(y, interval.undefined_where(odd_bools(layer, inputs)))]

    def inner_bounds(
        self, layer: Layer[ComparisonAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        return [InnerBound(self.reference(layer, inputs)[0])]
