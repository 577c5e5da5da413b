"""Ops that move elements and compute nothing."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape, integer_range
from refkit.core.layer import AttrsT, Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.ops.base.axes import Axes, Cut, Mapped, Mixed, Span, mapped_except
from refkit.ops.base.declaration import Input, OutputSpec, constraint
from refkit.ops.base.decoding import as_quantized
from refkit.ops.base.moving import Movement, per_tensor, same_type
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, is_operand, listed, no_quantized_int64
from refkit.ops.base.sampler import Operand, Sampler


class ReshapeAttrs(Attrs, frozen=True):
    shape: Annotated[tuple[int, ...], Role.LENGTH]


@constraint("shape has no negative length, and holds as many elements as x")
def same_size(layer: Layer[ReshapeAttrs]) -> object:
    shape, x = layer.attrs.shape, layer.inputs[0]
    return (min(shape, default=0) < 0 or math.prod(shape) != x.size) and f"{list(shape)} for {x}"


@register
class Reshape(Movement[ReshapeAttrs]):
    """The same elements in the same order, under `shape`. A 0 there is a length of 0."""

    family = "Data movement"
    constraints = (same_size, per_tensor, no_quantized_int64)
    output_constraints = (same_type,)
    fuses_with = ("Reshape", "Transpose", "FullyConnected", "ElementwiseBinary", "Softmax")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first()
        shape = [math.prod(x)]
        for _ in range(sampler.dice.choice((0, 1, 1, 2, 3, 3, 4))):
            factor = sampler.divisor(shape[-1])
            shape[-1:] = factor, shape[-1] // factor
        sampler.attrs["shape"] = [] if shape == [1] else shape
        return [Operand(x)]

    def output_shapes(self, layer: Layer[ReshapeAttrs]) -> list[Shape]:
        return [layer.attrs.shape]

    def cut(self, layer: Layer, span: Span) -> Cut | None:
        y = layer.outputs[0]
        return Cut(ReshapeAttrs(span.of_info(y).shape), [replace(span, shape=y.shape)])

    def reference(self, layer: Layer[ReshapeAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [inputs[0].reshape(layer.attrs.shape)]


class TransposeAttrs(Attrs, frozen=True):
    permutation: Annotated[tuple[int, ...], Role.PERMUTATION]


@constraint("permutation names each axis of x once, counting from 0")
def is_permutation(layer: Layer[TransposeAttrs]) -> object:
    order, rank = layer.attrs.permutation, layer.inputs[0].rank
    return sorted(order) != list(range(rank)) and f"{list(order)} for rank {rank}"


@constraint("the output has the dtype and the quantization of x")
def same_type_transposed(layer: Layer[TransposeAttrs]) -> object:
    x, y = layer.tensors
    return not x.transposed(layer.attrs.permutation).same_type(y) and listed(layer.tensors)


@register
class Transpose(Movement[TransposeAttrs]):
    """Output axis i is axis `permutation[i]` of x, as in NumPy. Scales and blocks move along."""

    family = "Data movement"
    constraints = (is_permutation, no_quantized_int64)
    output_constraints = (replace(same_type_transposed, name=same_type.name),)
    fuses_with = ("Transpose", "Reshape", "BatchMatMul", "Softmax", "Mean", "Pad", "Concat")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first()
        sampler.attrs["permutation"] = sampler.dice.sample(range(len(x)), len(x))
        return [Operand(x)]

    def output_shapes(self, layer: Layer[TransposeAttrs]) -> list[Shape]:
        return [tuple(layer.inputs[0].shape[axis] for axis in layer.attrs.permutation)]

    def output_types(self, layer: Layer[TransposeAttrs]) -> list[OutputSpec]:
        return [OutputSpec.like(layer.inputs[0].transposed(layer.attrs.permutation))]

    def axes(self, layer: Layer[TransposeAttrs]) -> Axes:
        return Axes(tuple(Mapped((axis,)) for axis in layer.attrs.permutation))

    def reference(self, layer: Layer[TransposeAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [inputs[0].transpose(layer.attrs.permutation)]


@constraint(
    "all tensors share a dtype, and are all plain or all quantized (up to 16 bits, without blocks)"
)
def same_dtype(layer: Layer) -> object:
    first = layer.inputs[0]
    same = all(t.dtype == first.dtype and t.quantized == first.quantized for t in layer.tensors)
    same = same and not any(info.blocked for info in layer.tensors)
    return not (same and (is_operand(first) or not first.quantized)) and listed(layer.tensors)


class _Requantizing(Movement[AttrsT]):
    any_layout = True
    output_constraints = (same_dtype,)
    accuracy = f"{Movement.accuracy} Less than one step if the quantization changes."

    def requantizes(self, layer: Layer) -> bool:
        y = layer.outputs[0]
        return y.axis is not None or not all(x.same_type(y) for x in layer.inputs)


class PadAttrs(Attrs, frozen=True):
    padding: Annotated[tuple[tuple[int, int], ...], Role.PADDING]
    mode: Annotated[Literal["constant", "reflect", "symmetric", "edge"], Role.GEOMETRY] = "constant"
    value: Annotated[float, Role.FILL] = 0.0


def bad_padding(padding: tuple[tuple[int, int], ...], rank: int) -> object:
    valid = len(padding) == rank and all(min(pair) >= 0 for pair in padding)
    return not valid and f"{list(map(list, padding))} for rank {rank}"


def padded_shape(shape: Shape, padding: tuple[tuple[int, int], ...]) -> Shape:
    return tuple(length + sum(pair) for length, pair in zip(shape, padding, strict=True))


@constraint("padding has a [before, after] for each axis of x, and none is negative")
def padding_per_axis(layer: Layer[PadAttrs]) -> object:
    return bad_padding(layer.attrs.padding, layer.inputs[0].rank)


@constraint("reflect pads by less than the length, symmetric by at most that, edge no empty axis")
def padding_has_source(layer: Layer[PadAttrs]) -> object:
    mode = layer.attrs.mode
    for length, pair in zip(layer.inputs[0].shape, layer.attrs.padding, strict=True):
        most = {"reflect": length - 1, "symmetric": length}.get(mode, math.inf if length else 0)
        if mode != "constant" and max(pair) > max(most, 0):
            return f"{mode} by {list(pair)} on length {length}"
    return None


@constraint(
    "value is 0 unless the mode is constant; a plain integer or bool dtype holds it, and it is "
    "within the range of a low-bit float"
)
def value_fits(layer: Layer[PadAttrs]) -> object:
    x, value = layer.inputs[0], layer.attrs.value
    fits = layer.attrs.mode == "constant" or value == 0
    if not x.is_real:
        lowest, highest = integer_range(x.dtype)
        fits = fits and value.is_integer() and lowest <= value <= highest
    elif x.element.is_float and x.element.is_low_bit:
        fits = fits and math.isfinite(value) and (x.quantized or abs(value) <= x.element.highest)
    return not fits and f"{value} in mode {layer.attrs.mode} for {x}"


@register
class Pad(_Requantizing[PadAttrs]):
    """x with `padding` [before, after] added to each axis.

    `constant` fills with `value`, a real number even for a quantized tensor. `reflect` mirrors
    without the edge, `symmetric` mirrors with it, and `edge` repeats it.
    """

    family = "Data movement"
    constraints = (padding_per_axis, padding_has_source, value_fits)
    fuses_with = ("Convolution2d", "DepthwiseConvolution2d", "Pooling2d", "Pad")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x, attrs = sampler.first(), sampler.attrs
        attrs["padding"] = sampler.margins(len(x))
        if len(x) == 4 and sampler.dice.chance(0.5):
            attrs["padding"] = ((0, 0), *sampler.margins(2), (0, 0))
        if attrs["mode"] != "constant":
            attrs["value"] = 0
        return [Operand(x)]

    def output_shapes(self, layer: Layer[PadAttrs]) -> list[Shape]:
        return [padded_shape(layer.inputs[0].shape, layer.attrs.padding)]

    def axes(self, layer: Layer[PadAttrs]) -> Axes:
        pairs = enumerate(layer.attrs.padding)
        return Axes(tuple(Mixed(pair) if any(pair) else Mapped((axis,)) for axis, pair in pairs))

    def cut(self, layer: Layer[PadAttrs], span: Span) -> Cut | None:
        padding, length = list(layer.attrs.padding), layer.inputs[0].shape[span.axis]
        start, stop = (end - padding[span.axis][0] for end in (span.start, span.stop))
        read = Span(span.axis, max(start, 0), min(stop, length))
        padding[span.axis] = read.start - start, stop - read.stop
        # A mirror must find all that it reflects within the part.
        if read.stop - read.start <= max(padding[span.axis]):
            return None
        return Cut(layer.attrs.changed(padding=tuple(padding)), [read])

    def reference(self, layer: Layer[PadAttrs], inputs: Sequence[Array]) -> list[Array]:
        (x,), attrs = inputs, layer.attrs
        if not x.ndim:
            return [x]
        if attrs.mode == "constant":
            return [np.pad(x, attrs.padding, constant_values=x.dtype.type(attrs.value))]
        return [np.pad(x, attrs.padding, attrs.mode)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (estimate,), y = super().estimate(layer, inputs, numerics), layer.outputs[0]
        if y.quantized and not estimate.arithmetic:
            return [estimate.map_choices(lambda x: as_quantized(x, y, IEEE))]
        return [estimate]


class ConcatAttrs(Attrs, frozen=True):
    axis: Annotated[int, Role.AXIS]


@constraint("the inputs have equal lengths on every other axis")
def shapes_agree(layer: Layer[ConcatAttrs]) -> object:
    rank = layer.inputs[0].rank
    axis = layer.attrs.axis % rank
    others = {(x.rank, x.shape[:axis], x.shape[axis + 1 :]) for x in layer.inputs}
    return len(others) > 1 and listed(layer.inputs)


@register
class Concat(_Requantizing[ConcatAttrs]):
    """The inputs joined along `axis`. Each may have its own quantization."""

    family = "Data movement"
    inputs = (Input("x", variadic=True),)
    constraints = (axis_in_range, shapes_agree)
    fuses_with = ("Concat", "Activation")

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first((1, 2, 3, 4, 4, 4, 5))
        axis = sampler.axis(len(x)) % len(x)
        others = range(dice.choice((0, 1, 1, 1, 2, 2, 3, 3, 5, 11, 34)))
        lengths = [dice.choice((x[axis], dice.length(20) * dice.chance(0.97))) for _ in others]
        return [Operand((*x[:axis], n, *x[axis + 1 :])) for n in (x[axis], *lengths)]

    def output_shapes(self, layer: Layer[ConcatAttrs]) -> list[Shape]:
        shape = list(layer.inputs[0].shape)
        shape[layer.attrs.axis] = sum(x.shape[layer.attrs.axis] for x in layer.inputs)
        return [tuple(shape)]

    def axes(self, layer: Layer[ConcatAttrs]) -> Axes:
        return Axes(mapped_except(layer, layer.attrs.axis), channel=None, batch_rank=0)

    def reference(self, layer: Layer[ConcatAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [np.concatenate(inputs, layer.attrs.axis)]
