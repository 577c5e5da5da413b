"""A tensor repeated along its axes."""

from collections.abc import Sequence
from dataclasses import replace
from operator import mul
from typing import Annotated

import numpy as np

from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.core.tensor import MAX_RANK
from refkit.ops.base.axes import Axes, Cut, Span, mapped_except
from refkit.ops.base.declaration import constraint
from refkit.ops.base.moving import Movement, per_tensor, same_type
from refkit.ops.base.per_axis import PerAxisAttrs, one_per_axis
from refkit.ops.base.registry import register
from refkit.ops.base.rules import no_quantized_int64
from refkit.ops.base.sampler import Operand, Sampler


class TileAttrs(PerAxisAttrs, frozen=True):
    multiples: Annotated[tuple[int, ...], Role.GEOMETRY]


@constraint("no multiple is negative")
def nonnegative_multiples(layer: Layer[TileAttrs]) -> object:
    return min(layer.attrs.multiples, default=0) < 0 and list(layer.attrs.multiples)


@register
class Tile(Movement[TileAttrs]):
    """The whole of x, repeated `multiples[i]` times along axis i."""

    family = "Data movement"
    constraints = (one_per_axis, nonnegative_multiples, per_tensor, no_quantized_int64)
    output_constraints = (same_type,)
    any_layout = True
    fuses_with = ("Reshape", "ElementwiseBinary", "BatchMatMul")

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first()
        sampler.attrs["multiples"] = [dice.choice((1, 1, 1, 2, 2, 3, dice.length(20))) for _ in x]
        return [Operand(x)]

    def output_shapes(self, layer: Layer[TileAttrs]) -> list[Shape]:
        return [tuple(map(mul, layer.inputs[0].shape, layer.attrs.multiples))]

    def axes(self, layer: Layer[TileAttrs]) -> Axes:
        repeated = (axis for axis, count in enumerate(layer.attrs.multiples) if count != 1)
        return Axes(mapped_except(layer, *repeated))

    def reference(self, layer: Layer[TileAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [np.tile(inputs[0], layer.attrs.multiples)]


class BroadcastToAttrs(Attrs, frozen=True):
    shape: Annotated[tuple[int, ...], Role.LENGTH]


@constraint("shape has no negative length; from the right, each length of x is that of shape, or 1")
def stretches(layer: Layer[BroadcastToAttrs]) -> object:
    x, shape = layer.inputs[0].shape, layer.attrs.shape
    fits = all(own in (1, length) for own, length in zip(x[::-1], shape[::-1], strict=False))
    fits = fits and len(x) <= len(shape) and min(shape, default=0) >= 0
    return not fits and f"{list(shape)} for {list(x)}"


@register
class BroadcastTo(Movement[BroadcastToAttrs]):
    """x stretched to `shape`, as in NumPy: along its axes of length 1, and along new first axes."""

    family = "Data movement"
    constraints = (stretches, per_tensor, no_quantized_int64)
    output_constraints = (same_type,)
    fuses_with = ("ElementwiseBinary", "Reshape", "BatchMatMul")

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, shape = sampler.dice, sampler.shape(sampler.dice.randint(1, 5))
        fresh = tuple(1 if dice.chance(0.4) else length for length in shape)
        x = sampler.first(range(MAX_RANK + 1), fresh[dice.choice((0, 0, 0, 1, 2)) :])
        room = (1,) * len(x) + shape
        stretched = [room[axis] if x[axis] == 1 else x[axis] for axis in range(-len(x), 0)]
        sampler.attrs["shape"] = [*shape[: max(len(shape) - len(x), 0)], *stretched]
        return [Operand(x)]

    def output_shapes(self, layer: Layer[BroadcastToAttrs]) -> list[Shape]:
        return [layer.attrs.shape]

    def cut(self, layer: Layer, span: Span) -> Cut | None:
        x, y = layer.tensors
        own = span.axis + x.rank - y.rank
        read = replace(span, axis=own) if own >= 0 and x.shape[own] > 1 else None
        return Cut(BroadcastToAttrs(span.of_info(y).shape), [read])

    def reference(self, layer: Layer[BroadcastToAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [np.broadcast_to(inputs[0], layer.attrs.shape)]
