"""The mean over some axes."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Annotated

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped, Mixed
from refkit.ops.base.declaration import Op, constraint
from refkit.ops.base.registry import register
from refkit.ops.base.rules import real_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.sums import average


class MeanAttrs(Attrs, frozen=True):
    axes: Annotated[tuple[int, ...], Role.AXES]
    keep_dims: bool = False


def _count(layer: Layer[MeanAttrs]) -> int:
    return math.prod(layer.inputs[0].shape[axis] for axis in layer.attrs.axes)


def _add_up(layer: Layer[MeanAttrs], x: Array) -> Array:
    return x.sum(layer.attrs.axes, keepdims=layer.attrs.keep_dims)


@constraint("axes lie in [-rank, rank), and none is named twice")
def distinct_axes(layer: Layer[MeanAttrs]) -> object:
    axes, rank = layer.attrs.axes, layer.inputs[0].rank
    distinct = {axis % rank for axis in axes if -rank <= axis < rank}
    return len(distinct) != len(axes) and f"{list(axes)} for rank {rank}"


@constraint("at least one axis is reduced, and none of them is empty")
def nonempty_reduction(layer: Layer[MeanAttrs]) -> object:
    axes = layer.attrs.axes
    return not (axes and _count(layer)) and f"axes {list(axes)} of {layer.inputs[0]}"


@register
class Mean(Op[MeanAttrs]):
    """The mean over `axes`, which `keep_dims` leaves in place with length 1."""

    constraints = (distinct_axes, nonempty_reduction)
    output_constraints = (real_types,)
    any_layout = True
    accuracy = "A sum of K terms: (K + 2)·u·Σ|x|/K, and the variance test."

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first((1, 2, 3, 4, 4, 4, 5))
        axes = dice.sample(range(len(x)), dice.randint(1, len(x)))
        if len(x) == 4 and dice.chance(0.4):
            axes = [1, 2]
        sampler.attrs["axes"] = [axis - len(x) * dice.chance(0.15) for axis in axes]
        return [Operand(x)]

    def output_shapes(self, layer: Layer[MeanAttrs]) -> list[Shape]:
        x = layer.inputs[0]
        reduced = {axis % x.rank for axis in layer.attrs.axes}
        kept = [i for i in range(x.rank) if layer.attrs.keep_dims or i not in reduced]
        return [tuple(1 if i in reduced else x.shape[i] for i in kept)]

    def axes(self, layer: Layer[MeanAttrs]) -> Axes:
        rank, attrs = layer.inputs[0].rank, layer.attrs
        reduced = tuple(sorted(axis % rank for axis in attrs.axes))
        kept = (axis for axis in range(rank) if attrs.keep_dims or axis not in reduced)
        output = tuple(Mixed() if axis in reduced else Mapped((axis,)) for axis in kept)
        return Axes(output, reduced, _count(layer))

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [_add_up(layer, inputs[0]) / _count(layer)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        count = _count(layer)
        return [average(layer, partial(_add_up, layer), inputs[0], count, count, numerics)]
