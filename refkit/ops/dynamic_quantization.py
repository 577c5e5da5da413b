"""ONNX's quantization on the fly, and the integer product that follows it."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from refkit.bounds.estimate import Estimate, Relation
from refkit.bounds.interval import Interval, over_corners
from refkit.core.dtypes import FLOAT32, INT8, INT32, UINT8, Array, Shape, integer_range
from refkit.core.floats import SINGLE
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped, Mixed, broadcast
from refkit.ops.base.declaration import Domain, Input, Op, OutputSpec, constraint
from refkit.ops.base.registry import register
from refkit.ops.base.rules import listed
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.matmul import batches_broadcast, matrix_ranks, rows_and_columns

_HIGHEST = 255
_RULE = "the nearest code, under the same zero point as the other codes"


@constraint("x is float")
def float_input(layer: Layer) -> object:
    return not layer.inputs[0].is_float and layer.inputs[0]


@constraint("the codes and the zero point are plain uint8, and the scale is float32")
def dynamic_outputs(layer: Layer) -> object:
    plain = [info.dtype for info in layer.outputs if not info.quantized]
    return plain != [UINT8, FLOAT32, UINT8] and listed(layer.outputs)


def _in_steps(x: Array, span: Array) -> Array:
    # Multiplying first keeps an exact tie exact.
    return x * _HIGHEST / np.where(span == 0, 1, span)


def _code(whole: Array) -> Array:
    return np.asarray(np.clip(np.nan_to_num(whole), 0, _HIGHEST), np.int64)


def _nearest(steps: Interval, error: Array, to_even: bool) -> Interval:
    """The whole numbers that these steps may round to."""
    if to_even:
        return steps.map(np.rint)
    return Interval(np.ceil(steps.lo - error - 0.5), np.floor(steps.hi + error + 0.5))


@register
class DynamicQuantize(Op):
    """uint8 codes for the whole of x, with the scale and the zero point as scalars.

    With low and high the ends of x's range, widened to hold 0: scale = (high − low)/255, the zero
    point is the code nearest to −low/scale, and a code is the whole number nearest to x/scale, plus
    the zero point, saturated. Ties go to even. An x of zeros has a scale of 1, and codes of 0.
    """

    family = "Conversions"
    outputs = ("codes", "scale", "zero_point")
    constraints = (float_input,)
    output_constraints = (dynamic_outputs,)
    converts = True
    accuracy = (
        "Scale: 3u·scale, or anything from 0 to 1 for an x of zeros. Zero point and codes: "
        "½ + 6u(|x/scale| + zero_point) steps, so either code at a tie, but all codes under one "
        'zero point. Under `ties="even"`, the even code where the scale is a power of two. '
        "Undefined if the range is not finite in float32, and but for the scale if "
        "that is subnormal."
    )
    fuses_with = ("IntegerMatMul",)

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [layer.inputs[0].shape, (), ()]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec(UINT8), OutputSpec(FLOAT32), OutputSpec(UINT8)]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        # A range that is even about 0 would put every zero point at a tie.
        return Domain(-2.5, 4)

    def axes(self, layer: Layer) -> Axes:
        rank = layer.inputs[0].rank
        return Axes((Mixed(),) * rank, reduced=tuple(range(rank)))

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        (x,) = inputs
        below = -x.min(initial=0)
        span = x.max(initial=0) + below
        zero_point = _code(np.rint(_in_steps(below, span)))
        codes = _code(np.rint(_in_steps(x, span)) + zero_point)
        return [codes, np.where(span == 0, 1, span / _HIGHEST), zero_point]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), working, growth = inputs, numerics.working_format, numerics.growth(6)
        above = x.map(lambda end: np.asarray(end.max(initial=0)))
        below = Interval(np.asarray(-x.hi.min(initial=0)), np.asarray(-x.lo.min(initial=0)))
        span = Interval(np.asarray(above.lo + below.lo), np.asarray(above.hi + below.hi))
        offset = over_corners(lambda b, a: Interval.point(_in_steps(b, a + b)), below, above)
        # With a scale that is a power of two, no kernel rounds before it meets a tie.
        binary = x.is_point and math.frexp(span.hi / _HIGHEST)[0] == 0.5 and working is SINGLE
        to_even = binary and numerics.ties == "even"
        zero_point = _nearest(offset, growth * offset.hi, to_even).map(_code)
        steps = over_corners(lambda *ends: Interval.point(_in_steps(*ends)), x, span)
        steps = _nearest(steps, growth * (steps.magnitude + zero_point.hi), to_even)

        def holds(codes: Array) -> Array:
            fits = (
                (_code(steps.lo + zero) <= codes) & (codes <= _code(steps.hi + zero))
                for zero in range(int(zero_point.lo), int(zero_point.hi) + 1)
            )
            return max(fits, key=np.count_nonzero)

        codes = Interval(_code(steps.lo + zero_point.lo), _code(steps.hi + zero_point.hi))
        scale = span.map(lambda end: end / _HIGHEST)
        unscaled = (span.hi > 0) & (scale.lo < working.smallest_normal)
        scale = scale.widen(numerics.growth(3) * scale.hi + 2 * numerics.underflow)
        if span.lo == 0:
            scale = Interval(np.zeros(()), np.maximum(scale.hi, 1))
        undefined = ~(span.hi <= working.largest)
        relation = Relation(_RULE, holds) if zero_point.lo < zero_point.hi else None
        values = self.reference(layer, [x.middle])
        return [
            Estimate(values[0], codes, relation=relation).undefined_where(undefined | unscaled),
            Estimate(values[1], scale).undefined_where(undefined),
            Estimate(values[2], zero_point).undefined_where(undefined | unscaled),
        ]


def _factors(layer: Layer) -> Layer:
    return replace(layer, inputs=layer.inputs[:2])


@constraint("a has as many columns as b has rows, and at least one")
def inner_lengths(layer: Layer) -> object:
    columns, rows = layer.inputs[0].shape[-1], layer.inputs[1].shape[-2]
    return not columns == rows > 0 and f"{columns} columns and {rows} rows"


@constraint("a zero point broadcasts to its operand, and does not vary along the summed axis")
def zero_point_shapes(layer: Layer) -> object:
    for x, zero, summed in zip(layer.inputs, layer.inputs[2:], (-1, -2), strict=False):
        room = list(x.shape)
        room[summed] = 1
        lengths = zip(zero.shape[::-1], room[::-1], strict=False) if zero else ()
        if zero and (zero.rank > x.rank or any(own not in (1, n) for own, n in lengths)):
            return f"{list(zero.shape)} for {list(x.shape)}"
    return None


@constraint(
    "a and b are plain int8 or uint8, a zero point has its operand's type, and the output is "
    "plain int32"
)
def integer_types(layer: Layer) -> object:
    y, pairs = layer.outputs[0], zip(layer.inputs, layer.inputs[2:], strict=False)
    fits = all(x.dtype in (INT8, UINT8) and not x.quantized for x in layer.inputs[:2])
    fits = fits and all(zero is None or zero.same_type(x) for x, zero in pairs)
    return not (fits and y.dtype == INT32 and not y.quantized) and listed(layer.tensors)


def _product(a: Array, b: Array) -> Array:
    # Sums of 8-bit products are exact in float64, whose product is far faster.
    return np.asarray(np.asarray(a, np.float64) @ np.asarray(b, np.float64), np.int64)


@register
class IntegerMatMul(Op):
    """The matrix product of a − a_zero_point and b − b_zero_point, in int32.

    The axes before the last two broadcast. A zero point is a scalar, or has one element for each
    row of a, as [..., M, 1], or for each column of b, as [N] or [..., 1, N]. An absent one is 0.
    """

    family = "Matrix products"
    inputs = (
        Input("a"),
        Input("b", "weights"),
        Input("a_zero_point", "parameter", optional=True),
        Input("b_zero_point", "parameter", optional=True),
    )
    constraints = (
        replace(matrix_ranks, check=lambda layer: matrix_ranks.check(_factors(layer))),
        inner_lengths,
        replace(batches_broadcast, check=lambda layer: batches_broadcast.check(_factors(layer))),
        zero_point_shapes,
    )
    output_constraints = (integer_types,)
    accuracy = "Exact. Undefined where Σ|terms| overflows int32."
    fuses_with = ("Cast",)

    def draw(self, sampler: Sampler) -> list[Operand | None]:
        dice, a = sampler.dice, sampler.first((2, 2, 2, 3, 3, 4))
        batches = dice.choice(((), sampler.broadcasting(a[:-2])))
        b = (*batches, a[-1], sampler.beside(a[-1] * math.prod(a[:-2])))
        types = [(dice.choice(("uint8", "uint8", "int8")),), (dice.choice(("uint8", "int8")),)]
        shapes = dice.choice((None, (), (), (), (*a[:-1], 1))), dice.choice((None, (), b[-1:]))
        zero_points = (
            None if shape is None else Operand(shape, types=own)
            for shape, own in zip(shapes, types, strict=True)
        )
        return [Operand(a, types=types[0]), Operand(b, 0.7, types=types[1]), *zero_points]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        a, b = (info.shape for info in layer.inputs[:2])
        return [(*np.broadcast_shapes(a[:-2], b[:-2]), a[-2], b[-1])]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec(INT32)]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        return Domain(*integer_range(layer.inputs[index].dtype))

    def axes(self, layer: Layer) -> Axes:
        def along(axis: int, side: int) -> Mapped:
            """Map an output axis to one operand and its zero point, where they vary along it."""
            inputs = (
                x if position % 2 == side else None for position, x in enumerate(layer.inputs)
            )
            varies = (x if x and x.rank >= -axis and x.shape[axis] > 1 else None for x in inputs)
            return Mapped(tuple(x.rank + axis if x else None for x in varies))

        a, batch_rank = layer.inputs[0], layer.outputs[0].rank - 2
        output = (*broadcast(layer, batch_rank), along(-2, 0), along(-1, 1))
        return Axes(output, (a.rank - 1,), a.shape[-1], True, batch_rank=max(batch_rank, 1))

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        a, b, a_zero, b_zero = (0 if x is None else x for x in self.all_inputs(inputs))
        return [_product(np.subtract(a, a_zero), np.subtract(b, b_zero))]

    def factors(
        self, layer: Layer, a: Array, b: Array, places: Sequence[Array]
    ) -> tuple[Array, Array] | None:
        return rows_and_columns(a, b, places)

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        zeros = self.all_inputs(inputs)[2:]
        a, b = (
            Interval(x.lo - zero.hi, x.hi - zero.lo) if zero else x
            for x, zero in zip(inputs, zeros, strict=False)
        )
        y, reach = _product(a.lo, b.lo), np.zeros((), np.int64)
        # In a graph, a code that was quantized at a tie is one of two.
        if np.any(a.lo < a.hi) or np.any(b.lo < b.hi):
            reach = _product(a.hi - a.lo, b.magnitude) + _product(a.magnitude, b.hi - b.lo)
        overflows = _product(a.magnitude, b.magnitude) > integer_range(INT32)[1]
        return [Estimate(y, Interval(y - reach, y + reach, overflows))]
