"""What the ops share that reduce some axes of a tensor to one element."""

import math

from refkit.core.dtypes import Shape
from refkit.core.layer import AttrsT, Layer
from refkit.ops.base.axes import Axes, Mapped, Mixed
from refkit.ops.base.declaration import Op, constraint
from refkit.ops.base.sampler import Operand, Sampler


def term_count(layer: Layer) -> int:
    """How many elements each result takes in."""
    return math.prod(layer.inputs[0].shape[axis] for axis in layer.attrs.axes)


@constraint("axes lie in [-rank, rank), and none is named twice")
def distinct_axes(layer: Layer) -> object:
    axes, rank = layer.attrs.axes, layer.inputs[0].rank
    distinct = {axis % rank for axis in axes if -rank <= axis < rank}
    return len(distinct) != len(axes) and f"{list(axes)} for rank {rank}"


@constraint("at least one axis is reduced, and none of them is empty")
def nonempty_reduction(layer: Layer) -> object:
    axes = layer.attrs.axes
    return not (axes and term_count(layer)) and f"axes {list(axes)} of {layer.inputs[0]}"


class Reduction(Op[AttrsT]):
    """The base of ops that reduce some axes. Their attributes must have `axes` and `keep_dims`."""

    constraints = (distinct_axes, nonempty_reduction)
    any_layout = True

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first((1, 2, 3, 4, 4, 4, 5))
        axes = dice.sample(range(len(x)), dice.randint(1, len(x)))
        if len(x) == 4 and dice.chance(0.3):
            axes = dice.choice(([1, 2], [2, 3]))
        elif dice.chance(0.3):
            axes = axes[:1]
        axes = sorted(axes) if dice.chance(0.7) else axes
        sampler.attrs["axes"] = [axis - len(x) * dice.chance(0.15) for axis in axes]
        return [Operand(x)]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        x = layer.inputs[0]
        reduced = {axis % x.rank for axis in layer.attrs.axes}
        kept = [i for i in range(x.rank) if layer.attrs.keep_dims or i not in reduced]
        return [tuple(1 if i in reduced else x.shape[i] for i in kept)]

    def reduced_axes(self, layer: Layer, terms: int) -> Axes:
        rank, attrs = layer.inputs[0].rank, layer.attrs
        reduced = tuple(sorted(axis % rank for axis in attrs.axes))
        kept = (axis for axis in range(rank) if attrs.keep_dims or axis not in reduced)
        output = tuple(Mixed() if axis in reduced else Mapped((axis,)) for axis in kept)
        return Axes(output, reduced, terms)
