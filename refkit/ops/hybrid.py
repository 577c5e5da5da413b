"""onert's hybrid fully connected layer, and the two kernels that it is made of."""

import math
from collections.abc import Sequence

import numpy as np

from refkit.bounds.correlation import equal_pairs, sample_terms
from refkit.bounds.estimate import Estimate, Spread
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval, around, over_corners
from refkit.bounds.summation import Sum, finite, sum_error
from refkit.core.attributes import Attrs
from refkit.core.dtypes import FLOAT16, FLOAT32, INT8, INT32, Array, Shape
from refkit.core.floats import SINGLE, FloatFormat, format_of, is_power_of_two, round_to_integer
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped, mapped_except
from refkit.ops.base.declaration import Domain, Input, Op, OutputSpec, constraint
from refkit.ops.base.dynamic_range import (
    LARGEST_CODE,
    quantizing_error,
    unscaled_overflows,
    unusable_step,
)
from refkit.ops.base.registry import register
from refkit.ops.base.rules import listed
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.weighted import QUANTIZED_WEIGHTS, Weighted, bias_shape, drawn_operands
from refkit.ops.matmul import product_axes, weights_shape

_FLOATS = (FLOAT32, FLOAT16)
_SCORE_LIMIT = 2
# Longer sums have no variance test.
_SCORED_TERMS = 256
# So many of a sample of so many, within one step, are too alike for the variance test.
_CROWD, _SAMPLE = 64, 1024


@constraint("x is [rows, columns], or one row [columns], and is not empty")
def rows_input(layer: Layer) -> object:
    x = layer.inputs[0]
    return not (x.rank in (1, 2) and x.size) and x


@constraint("x is float32 or float16")
def float_input(layer: Layer) -> object:
    return layer.inputs[0].dtype not in _FLOATS and layer.inputs[0]


def _row_count(layer: Layer) -> int:
    return math.prod(layer.inputs[0].shape[:-1])


def _row_scales(magnitude: Array) -> Array:
    """Each row's step, as a column: max|x|/127, or 1 for a row of zeros."""
    largest = magnitude.max(-1, keepdims=True)
    return np.where(largest == 0, 1, largest / LARGEST_CODE)


def _in_steps(x: Array, magnitude: Array) -> Array:
    # Multiplying first keeps an exact tie exact.
    largest = magnitude.max(-1, keepdims=True)
    return x * LARGEST_CODE / np.where(largest == 0, 1, largest)


@constraint("the codes are plain int8, and the scales float32 or float16")
def symmetric_outputs(layer: Layer) -> object:
    codes, scales = layer.outputs
    fits = codes.dtype == INT8 and not codes.quantized and scales.dtype in _FLOATS
    return not fits and listed(layer.outputs)


@register
class QuantizeSymmetric(Op):
    """Each row's scale is max|x|/127, or 1 for a row of zeros; its codes are nearest to x/scale.

    The scales are float32 unless the output says otherwise.
    """

    family = "Conversions"
    outputs = ("codes", "scales")
    constraints = (rows_input, float_input)
    output_constraints = (symmetric_outputs,)
    converts = True
    accuracy = (
        "Codes: ½ + 4u·|x/scale| steps, so either code at a tie; a float16 scale may be rounded "
        "before it divides. Scales: 3u·scale. Undefined for a "
        "row that holds an infinity or a NaN, and for codes whose scale is subnormal."
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        return [Operand(sampler.first((1, 2, 2, 2)))]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [layer.inputs[0].shape, (_row_count(layer),)]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec(INT8), OutputSpec(FLOAT32)]

    def axes(self, layer: Layer) -> Axes:
        return Axes(mapped_except(layer, -1), reduced=(layer.inputs[0].rank - 1,))

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        (x,) = inputs
        largest = np.abs(x).max(-1, keepdims=True)
        return [_in_steps(x, largest), _row_scales(largest).reshape(-1)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), u = inputs, numerics.roundoff
        steps, scale = self.reference(layer, [x.middle])
        size = Interval.point(x.magnitude)
        if not x.is_point:
            size = Interval(np.abs(np.clip(0, x.lo, x.hi)), x.magnitude)
        scales = over_corners(lambda end: Interval.point(_row_scales(end)), size)
        codes = over_corners(lambda *ends: Interval.point(_in_steps(*ends)), x, size)
        # A kernel may divide by the scale as it is stored, which is what will decode the codes.
        stored = format_of(layer.outputs[1].dtype)
        storing = 0.0 if stored is SINGLE else _storage_error(scales.lo, stored, numerics)
        held = np.maximum(scales.lo - storing, SINGLE.smallest_normal)
        codes = codes.widen((4 * u + storing / held) * codes.magnitude)
        codes = codes.map(lambda end: np.clip(end, -LARGEST_CODE, LARGEST_CODE))
        zero_row = size.hi.max(-1, keepdims=True) == 0
        # A row that may or may not be all zeros has no bound on its scale.
        undefined = ~np.isfinite(scales.hi) | ((size.lo.max(-1, keepdims=True) == 0) & ~zero_row)
        underflows = scales.lo < numerics.working_format.smallest_normal
        error = np.where(zero_row, 0, 3 * u * scales.hi + numerics.underflow)
        rounded = scales.widen(error).map(np.ravel).undefined_where(undefined.ravel())
        return [
            Estimate(
                steps,
                codes.undefined_where(undefined | underflows),
                arithmetic=False,
                exact=is_power_of_two(scales.lo),
            ),
            Estimate(scale, rounded),
        ]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        (steps, scale), u = self.reference(layer, inputs), numerics.roundoff
        # A row of zeros has the scale 1 exactly.
        return [
            InnerBound(steps, lambda: 4 * u * np.abs(steps), arithmetic=False),
            InnerBound(scale, lambda: 3 * u * scale * (scale != 1)),
        ]


class MultiplyScaleFactorAttrs(Attrs, frozen=True):
    multiplier: float = 1.0


@constraint("x is plain int32")
def int32_input(layer: Layer) -> object:
    x = layer.inputs[0]
    return (x.dtype != INT32 or x.quantized) and x


@constraint("scale is float32 or float16")
def float_scale(layer: Layer) -> object:
    return layer.inputs[1].dtype not in _FLOATS and layer.inputs[1]


@constraint("scale has rank 1, and one element for each row of x")
def scale_per_row(layer: Layer) -> object:
    scale, rows = layer.inputs[1], _row_count(layer)
    return scale.shape != (rows,) and f"{list(scale.shape)} for {rows} rows"


@constraint("the output has the dtype of scale")
def output_like_scale(layer: Layer) -> object:
    return layer.outputs[0].dtype != layer.inputs[1].dtype and listed(layer.tensors[1:])


def _storage_error(factor: Array, stored: FloatFormat, numerics: Numerics) -> Array:
    """The error of keeping a factor in a tensor's type, beyond float32's relative error."""
    if stored is SINGLE:
        return np.full_like(factor, numerics.underflow)
    # The float32 product may lie on the far side of a tie, or of a power of two.
    error = stored.ulp(factor * (1 + 2 * SINGLE.roundoff)) / 2
    flushed = numerics.flushes_subnormals & (np.abs(factor) < stored.smallest_normal)
    return np.where(flushed, np.maximum(error, np.abs(factor)), error)


@register
class MultiplyScaleFactor(Op[MultiplyScaleFactorAttrs]):
    """x[row, column] · scale[row] · `multiplier`, in the dtype of scale."""

    family = "Conversions"
    inputs = (Input("x"), Input("scale", "parameter"))
    constraints = (rows_input, int32_input, float_scale, scale_per_row)
    output_constraints = (output_like_scale,)
    accuracy = (
        "4u·|y|. float16 adds |x|·½ulp(scale·multiplier), since kernels store that product. "
        "Undefined if that product overflows."
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 2, 2))
        rows = math.prod(x[:-1])
        return [Operand(x, types=("int32",)), Operand((rows,), types=("float32", "float16"))]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec(layer.inputs[1].dtype)]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        return (Domain(-500_000, 500_000), Domain(0.001, 0.02))[index]

    def axes(self, layer: Layer) -> Axes:
        *rows, last = range(layer.inputs[0].rank)
        return Axes((*(Mapped((axis, 0)) for axis in rows), Mapped((last, None))))

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        x, scale = inputs
        return [x * self._factor(layer, scale)]

    def _factor(self, layer: Layer[MultiplyScaleFactorAttrs], scale: Array) -> Array:
        return scale.reshape(*layer.inputs[0].shape[:-1], 1) * layer.attrs.multiplier

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        stored = format_of(layer.outputs[0].dtype)

        def at(x: Array, scale: Array) -> Interval:
            factor = self._factor(layer, scale)
            overflows = np.isfinite(factor) & (np.abs(factor) > stored.largest)
            return around(x * factor, _scaling_error(layer, x, factor, numerics)).undefined_where(
                overflows
            )

        (y,) = self.reference(layer, [x.middle for x in inputs])
        return [Estimate(y, over_corners(at, *inputs))]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        x, factor = inputs[0].astype(np.float64), self._factor(layer, inputs[1])
        return [InnerBound(x * factor, lambda: _scaling_error(layer, x, factor, numerics))]


def _scaling_error(layer: Layer, x: Array, factor: Array, numerics: Numerics) -> Array:
    storing = _storage_error(factor, format_of(layer.outputs[0].dtype), numerics)
    return np.abs(x) * (numerics.growth(4) * np.abs(factor) + storing)


@constraint("the weights are quantized int8, per tensor or along axis 0")
def int8_weights(layer: Layer) -> object:
    weights = layer.inputs[1]
    return not (weights.dtype == INT8 and weights.quantized and not weights.axis) and weights


@constraint("the bias and the output have the dtype of x")
def one_float_type(layer: Layer) -> object:
    x = layer.inputs[0]
    wrong = listed(info for info in layer.tensors[2:] if info.dtype != x.dtype)
    return wrong and f"{wrong} for {x}"


@register
class FullyConnectedHybrid(Op):
    """`QuantizeSymmetric` of x, its integer product with weights [N, K], `MultiplyScaleFactor` by
    the weights' scale, and then the bias.
    """

    family = "Matrix products"
    inputs = Weighted.inputs
    quantizes_activations = True
    constraints = (rows_input, float_input, int8_weights, weights_shape, bias_shape(0))
    output_constraints = (one_float_type,)
    accuracy = (
        "Around the product with unquantized x: ½s·Σ|w|, with s = max|row|/127, plus the bound of "
        "a sum; and the hybrid variance test. This admits symmetric, asymmetric and weight-only "
        "kernels. float16 adds the rounding of the scales and of the product to float16."
    )
    fuses_with = ("Activation", "ElementwiseBinary")

    def draw(self, sampler: Sampler) -> list[Operand]:
        depth = sampler.first((1, 2, 2, 2))[-1]
        return drawn_operands(sampler, (sampler.beside(depth), depth), 0, ("qint8",))

    def output_shapes(self, layer: Layer) -> list[Shape]:
        x, weights = layer.inputs[:2]
        return [(*x.shape[:-1], weights.shape[0])]

    def axes(self, layer: Layer) -> Axes:
        return product_axes(layer)

    def domain(self, layer: Layer, index: int) -> Domain | None:
        return QUANTIZED_WEIGHTS if index == 1 else None

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        x, weights, *bias = inputs
        codes = round_to_integer(_in_steps(x, np.abs(x)), "away")
        return [codes @ weights.T * _row_scales(np.abs(x)) + sum(bias)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        x, weights, bias = (*inputs, Interval.point(np.zeros(())))[:3]
        w_size, size, offset = weights.magnitude, finite(x.magnitude), finite(bias.magnitude)
        count, stored = w_size.shape[1] + 4, format_of(layer.outputs[0].dtype)
        total = x.middle @ weights.middle.T
        step = x.magnitude.max(-1, keepdims=True) / LARGEST_CODE
        quantizing = quantizing_error(step, numerics) * w_size.sum(1)
        terms = size @ w_size.T + quantizing + offset
        inherited = finite(x.radius) @ w_size.T + size @ weights.radius.T + bias.radius

        # A kernel stores the row's scale, its product with the weights' scale, and the result.
        factor = step * layer.inputs[1].scales.reshape(-1)
        drift = sum(_storage_error(f, stored, numerics) / f for f in (step, factor))
        drift = np.where(step == 0, 0, drift + (stored is not SINGLE) * stored.roundoff)
        product = np.abs(total) + quantizing + inherited
        storing = drift * (1 + drift) * product + (stored is not SINGLE) * stored.smallest_subnormal

        def variance(random: bool, careful: bool) -> Array:
            if not (random and w_size.shape[1] <= _SCORED_TERMS and _rounds_at_random(size)):
                return np.full_like(total, np.nan)
            summed = Sum(lambda a, b: a @ b.T, x, weights, count, bias)
            rounding = summed.variance(numerics, random, careful)
            luck = max(1, _highest_score(_row_count(layer), weights.middle) / _SCORE_LIMIT)
            return luck * (step**2 * (w_size**2).sum(1) / 12 + rounding + storing**2)

        y = total + bias.middle
        interval = around(y, quantizing + sum_error(terms, count, numerics) + storing + inherited)
        undefined = unusable_step(step, numerics) | (terms > numerics.working_format.largest)
        undefined = undefined | unscaled_overflows(terms - offset, layer.inputs[1], numerics)
        if len(inputs) > 2:
            undefined = undefined | (product > stored.largest)
        spread = Spread(variance, _SCORE_LIMIT, 512)
        return [Estimate(y, interval.undefined_where(undefined), spread=spread)]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        x, weights, *bias = inputs
        if weights.shape[1] <= _SCORED_TERMS:
            return []
        step = np.abs(x).max(-1, keepdims=True) / LARGEST_CODE
        error = quantizing_error(step, numerics)
        return [InnerBound(sum(bias, x @ weights.T), lambda: error * np.abs(weights).sum(1))]


def _highest_score(rows: int, weights: Array) -> float:
    """The mean of error²/variance that rounding x exceeds with a chance below e⁻²⁰.

    A row's outputs all come from the same K rounding errors, so alike weights make them move as
    one. The mean is then a weighted chi-squared variable, whose tail Laurent and Massart bound.
    """
    directions = finite(weights / np.linalg.norm(weights, axis=1, keepdims=True))
    gram = directions.T @ directions
    gram = finite(gram / np.trace(gram))
    shares, tail = np.linalg.eigvalsh(gram), 20 / rows
    return 1 + 2 * math.sqrt(tail * (shares**2).sum()) + 2 * tail * shares.max()


def _rounds_at_random(size: Array) -> bool:
    """Whether few elements are equal, or within one step: those would all err the same way."""
    # A row's largest element has no error, as a zero has none.
    steps = np.sort(sample_terms(_SAMPLE, _in_steps(size, size) % LARGEST_CODE))
    steps, first = steps[steps != 0], size.flat[:4096]
    crowded = np.any(steps[_CROWD:] - steps[:-_CROWD] < 1)
    return not crowded and bool(equal_pairs(first) / first.size**2 < 2**-11)
