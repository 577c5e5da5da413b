"""Ops that move elements and compute nothing."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, Terms
from refkit.core.dtypes import Array, Shape, integer_range
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.ops.base.declaration import Attrs, Cut, Op, OutputSpec, constraint, register, sliced
from refkit.ops.base.decoding import as_quantized
from refkit.ops.base.rules import axis_in_range, is_operand, listed, no_quantized_int64
from refkit.ops.base.sampler import Operand, Sampler


class Movement(Op):
    accuracy = "Exact, the sign of zero included. Any NaN equals any NaN."

    def requantizes(self, layer: Layer) -> bool:
        return False

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (lo,) = self.reference(layer, [x.lo for x in inputs])
        known = all(x.is_point for x in inputs)
        moved = Interval(lo, lo if known else self.reference(layer, [x.hi for x in inputs])[0])
        arithmetic, terms = self.requantizes(layer), moved_terms(self, layer, inputs)
        return [Estimate(moved.middle, moved, arithmetic=arithmetic, exact=True, terms=terms)]


def moved_terms(op: Op, layer: Layer, inputs: Sequence[Interval]) -> Terms | None:
    """A compiler may see through a rearrangement, and fold what follows into the sum before it."""
    x, y = layer.inputs[0], layer.outputs[0]
    if not (terms := inputs[0].terms) or len(inputs) > 1 or not x.same_type(y) or x.size != y.size:
        return None
    return Terms(terms.count, op.reference(layer, [np.broadcast_to(terms.magnitude, x.shape)])[0])


class ReshapeAttrs(Attrs, frozen=True):
    shape: tuple[int, ...]


@constraint("shape has no negative length, and holds as many elements as x")
def same_size(layer: Layer) -> object:
    shape, x = layer.attrs.shape, layer.inputs[0]
    return (min(shape, default=0) < 0 or math.prod(shape) != x.size) and f"{list(shape)} for {x}"


@constraint("quantization is per tensor")
def per_tensor(layer: Layer) -> object:
    return listed(info for info in layer.tensors if info.axis is not None)


@constraint("the output has the dtype and the quantization of x")
def same_type(layer: Layer) -> object:
    x, y = layer.tensors
    axis = x.axis
    if axis is not None:
        axis = layer.attrs.permutation.index(axis)
    same = x.dtype == y.dtype and (x.scale, x.zero_point, axis) == y.quantization
    return not same and listed(layer.tensors)


@register
class Reshape(Movement):
    """The same elements in the same order, under `shape`. A 0 there is a length of 0."""

    attrs = ReshapeAttrs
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

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [layer.attrs.shape]

    def cut(self, layer: Layer, inputs: Sequence[Array], axis: int, span: slice) -> Cut | None:
        x, y = layer.tensors
        operand = sliced(x.replace(shape=y.shape), inputs[0].reshape(y.shape), axis, span)
        return ReshapeAttrs(operand[0].shape), [operand]

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [inputs[0].reshape(layer.attrs.shape)]


class TransposeAttrs(Attrs, frozen=True):
    permutation: tuple[int, ...]


@constraint("permutation names each axis of x once, counting from 0")
def is_permutation(layer: Layer) -> object:
    order, rank = layer.attrs.permutation, layer.inputs[0].rank
    return sorted(order) != list(range(rank)) and f"{list(order)} for rank {rank}"


@register
class Transpose(Movement):
    """Output axis i is axis `permutation[i]` of x, as in NumPy. A quantized axis moves along."""

    attrs = TransposeAttrs
    constraints = (is_permutation, no_quantized_int64)
    output_constraints = (same_type,)
    fuses_with = ("Transpose", "Reshape", "BatchMatMul", "Softmax", "Mean", "Pad", "Concat")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first()
        sampler.attrs["permutation"] = sampler.dice.sample(range(len(x)), len(x))
        return [Operand(x)]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [tuple(layer.inputs[0].shape[axis] for axis in layer.attrs.permutation)]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        x = layer.inputs[0]
        axis = None if x.axis is None else layer.attrs.permutation.index(x.axis)
        return [replace(OutputSpec.like(x), axis=axis)]

    def input_axes(self, layer: Layer, axis: int) -> Sequence[int | None] | None:
        return [layer.attrs.permutation[axis]]

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [inputs[0].transpose(layer.attrs.permutation)]


@constraint("all tensors share a dtype, and are all plain or all quantized (8 or 16 bits)")
def same_dtype(layer: Layer) -> object:
    first = layer.inputs[0]
    same = all(t.dtype == first.dtype and t.quantized == first.quantized for t in layer.tensors)
    return not (same and (is_operand(first) or not first.quantized)) and listed(layer.tensors)


class _Requantizing(Movement):
    output_constraints = (same_dtype,)
    accuracy = f"{Movement.accuracy} Less than one step if the quantization changes."

    def requantizes(self, layer: Layer) -> bool:
        y = layer.outputs[0]
        return y.axis is not None or not all(x.same_type(y) for x in layer.inputs)


class PadAttrs(Attrs, frozen=True):
    padding: tuple[tuple[int, int], ...]
    mode: Literal["constant", "reflect", "symmetric", "edge"] = "constant"
    value: float = 0.0


def bad_padding(padding: tuple[tuple[int, int], ...], rank: int) -> object:
    valid = len(padding) == rank and all(min(pair) >= 0 for pair in padding)
    return not valid and f"{list(map(list, padding))} for rank {rank}"


def padded_shape(shape: Shape, padding: tuple[tuple[int, int], ...]) -> Shape:
    return tuple(length + sum(pair) for length, pair in zip(shape, padding, strict=True))


@constraint("padding has a [before, after] for each axis of x, and none is negative")
def padding_per_axis(layer: Layer) -> object:
    return bad_padding(layer.attrs.padding, layer.inputs[0].rank)


@constraint("reflect pads by less than the length, symmetric by at most that, edge no empty axis")
def padding_has_source(layer: Layer) -> object:
    mode = layer.attrs.mode
    for length, pair in zip(layer.inputs[0].shape, layer.attrs.padding, strict=True):
        most = {"reflect": length - 1, "symmetric": length}.get(mode, math.inf if length else 0)
        if mode != "constant" and max(pair) > max(most, 0):
            return f"{mode} by {list(pair)} on length {length}"
    return None


@constraint("value is 0 unless the mode is constant; a plain integer or bool dtype holds it")
def value_fits(layer: Layer) -> object:
    x, value = layer.inputs[0], layer.attrs.value
    fits = layer.attrs.mode == "constant" or value == 0
    if not x.is_real:
        lowest, highest = integer_range(x.dtype)
        fits = fits and value.is_integer() and lowest <= value <= highest
    return not fits and f"{value} in mode {layer.attrs.mode} for {x}"


@register
class Pad(_Requantizing):
    """x with `padding` [before, after] added to each axis.

    `constant` fills with `value`, a real number even for a quantized tensor. `reflect` mirrors
    without the edge, `symmetric` mirrors with it, and `edge` repeats it.
    """

    attrs = PadAttrs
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

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [padded_shape(layer.inputs[0].shape, layer.attrs.padding)]

    def input_axes(self, layer: Layer, axis: int) -> Sequence[int | None] | None:
        return None if any(layer.attrs.padding[axis]) else [axis]

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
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
    axis: int


@constraint("the inputs have equal lengths on every other axis")
def shapes_agree(layer: Layer) -> object:
    rank = layer.inputs[0].rank
    axis = layer.attrs.axis % rank
    others = {(x.rank, x.shape[:axis], x.shape[axis + 1 :]) for x in layer.inputs}
    return len(others) > 1 and listed(layer.inputs)


@register
class Concat(_Requantizing):
    """The inputs joined along `axis`. Each may have its own quantization."""

    attrs = ConcatAttrs
    variadic = True
    constraints = (axis_in_range, shapes_agree)
    fuses_with = ("Concat", "Activation")

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first((1, 2, 3, 4, 4, 4, 5))
        axis = sampler.axis(len(x)) % len(x)
        others = range(dice.choice((0, 1, 1, 1, 2, 2, 3, 5, 11)))
        lengths = [dice.choice((x[axis], dice.length(20) * dice.chance(0.97))) for _ in others]
        return [Operand((*x[:axis], n, *x[axis + 1 :])) for n in (x[axis], *lengths)]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        shape = list(layer.inputs[0].shape)
        shape[layer.attrs.axis] = sum(x.shape[layer.attrs.axis] for x in layer.inputs)
        return [tuple(shape)]

    def input_axes(self, layer: Layer, axis: int) -> Sequence[int | None] | None:
        return (
            None if axis == layer.attrs.axis % layer.inputs[0].rank else [axis] * len(layer.inputs)
        )

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [np.concatenate(inputs, layer.attrs.axis)]
