"""Slices of a tensor, chosen by index."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import FLOAT32, Array, Shape
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped
from refkit.ops.base.declaration import Domain, Input, Op, OutputSpec, constraint
from refkit.ops.base.decoding import dequantizing_error
from refkit.ops.base.moving import Movement
from refkit.ops.base.registry import register
from refkit.ops.base.rules import (
    INDEX_TYPES,
    axis_in_range,
    is_index,
    listed,
    no_quantized_int64,
    nonempty_axis,
)
from refkit.ops.base.sampler import Operand, Sampler


class GatherAttrs(Attrs, frozen=True):
    axis: Annotated[int, Role.AXIS] = 0


@constraint("the indices are plain int32 or int64")
def index_type(layer: Layer) -> object:
    return not is_index(layer.inputs[1]) and layer.inputs[1]


@constraint("the output has the type of a plain or per-tensor x, or is float for a quantized x")
def gathered_type(layer: Layer) -> object:
    x, y = layer.inputs[0], layer.outputs[0]
    return not (decodes(layer) or (x.axis is None and x.same_type(y))) and listed((x, y))


def decodes(layer: Layer) -> bool:
    x, y = layer.inputs[0], layer.outputs[0]
    return x.quantized and y.is_float and not y.is_compressed


def index_domain(lengths: Shape) -> Domain:
    """What is an index into each of these axes."""
    return Domain(-min(lengths), min(lengths) - 1)


def unknown_indices(indices: Interval, lengths: Shape) -> Array:
    """Where indices are uncertain or out of range. `lengths` broadcasts along the last axis."""
    limits = np.array(lengths)
    return (indices.lo < -limits) | (indices.hi >= limits) | (indices.lo < indices.hi)


def _place(layer: Layer[GatherAttrs]) -> tuple[int, int]:
    """The axis, and its length."""
    x = layer.inputs[0]
    return layer.attrs.axis % x.rank, x.shape[layer.attrs.axis]


@register
class Gather(Op[GatherAttrs]):
    """The slices of x along `axis` that `indices` name. The indices' axes take that axis's place.

    A negative index counts from the end. If x is quantized, a float output holds its real values.
    For a per-axis or blocked x the output is float32, unless it says otherwise.
    """

    family = "Indexing"
    inputs = (Input("x"), Input("indices", "index"))
    constraints = (axis_in_range, nonempty_axis, index_type, no_quantized_int64)
    output_constraints = (gathered_type,)
    moves = takes_compressed = True
    accuracy = (
        f"{Movement.accuracy} A decoded x is judged as by `Dequantize`. An index beyond the axis "
        "is undefined."
    )
    fuses_with = ("ElementwiseBinary", "Reshape")

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first((1, 2, 2, 2, 3, 4))
        sampler.axis(len(x))
        indices = tuple(dice.length(20) for _ in range(dice.choice((0, 1, 1, 1, 2, 2))))
        return [Operand(x), Operand(indices, types=INDEX_TYPES)]

    def output_shapes(self, layer: Layer[GatherAttrs]) -> list[Shape]:
        (x, indices), (axis, _) = layer.inputs, _place(layer)
        return [(*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :])]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        x = layer.inputs[0]
        return [OutputSpec.like(x) if x.axis is None else OutputSpec(FLOAT32)]

    def domain(self, layer: Layer[GatherAttrs], index: int) -> Domain | None:
        _, length = _place(layer)
        return index_domain((length,)) if index else None

    def axes(self, layer: Layer[GatherAttrs]) -> Axes:
        (x, indices), (axis, _) = layer.inputs, _place(layer)
        output = [Mapped((own, None)) for own in range(x.rank)]
        output[axis : axis + 1] = [Mapped((None, own)) for own in range(indices.rank)]
        return Axes(tuple(output))

    def reference(self, layer: Layer[GatherAttrs], inputs: Sequence[Array]) -> list[Array]:
        (x, indices), (axis, length) = inputs, _place(layer)
        return [np.asarray(x.take(indices % length, axis))]

    def runs_as_stored(self, layer: Layer[GatherAttrs]) -> bool:
        return True

    def estimate(
        self, layer: Layer[GatherAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x, indices), (axis, length) = inputs, _place(layer)
        value, arithmetic = self.reference(layer, [x.middle, indices.lo])[0], decodes(layer)
        if arithmetic:
            x = x.widen(dequantizing_error(x, layer, numerics))
        moved = x.map(lambda end: self.reference(layer, [end, indices.lo])[0])
        unknown = unknown_indices(indices, (length,))
        unknown = unknown.reshape(indices.lo.shape + (1,) * (x.lo.ndim - 1 - axis))
        return [Estimate(value, moved, arithmetic=arithmetic, exact=True).undefined_where(unknown)]

    def inner_bounds(
        self, layer: Layer[GatherAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        return [InnerBound(self.reference(layer, inputs)[0], arithmetic=decodes(layer))]
