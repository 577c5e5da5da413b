"""One tensor cut into several."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated

import numpy as np

from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, mapped_except
from refkit.ops.base.declaration import constraint
from refkit.ops.base.moving import Movement, per_tensor, same_type
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, no_quantized_int64
from refkit.ops.base.sampler import Operand, Sampler


class SplitAttrs(Attrs, frozen=True):
    sizes: Annotated[tuple[int, ...], Role.LENGTH]
    axis: Annotated[int, Role.AXIS] = 0


@constraint("there is at least one size, none is negative, and they add up to the axis's length")
def sizes_add_up(layer: Layer[SplitAttrs]) -> object:
    sizes, length = layer.attrs.sizes, layer.inputs[0].shape[layer.attrs.axis]
    return (min(sizes, default=-1) < 0 or sum(sizes) != length) and f"{list(sizes)} for {length}"


@register
class Split(Movement[SplitAttrs]):
    """x cut along `axis` into one output for each of `sizes`."""

    family = "Data movement"
    constraints = (axis_in_range, sizes_add_up, per_tensor, no_quantized_int64)
    output_constraints = (same_type,)
    fuses_with = ("Concat", "ElementwiseBinary", "Activation")

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, x = sampler.dice, sampler.first((1, 2, 3, 3, 4, 4, 5))
        length = x[sampler.axis(len(x))]
        count = min(sampler.divisor(length), 8) if dice.chance(0.5) else dice.randint(1, 4)
        sizes = [length // count] * count
        while sum(sizes) < length:
            sizes[dice.randrange(count)] += dice.randint(1, length - sum(sizes))
        sampler.attrs["sizes"] = sizes
        return [Operand(x)]

    def output_names(self, layer: Layer[SplitAttrs]) -> list[str]:
        return [f"y{index}" for index in range(len(layer.attrs.sizes))]

    def output_shapes(self, layer: Layer[SplitAttrs]) -> list[Shape]:
        x = layer.inputs[0]
        axis = layer.attrs.axis % x.rank
        return [(*x.shape[:axis], size, *x.shape[axis + 1 :]) for size in layer.attrs.sizes]

    def axes(self, layer: Layer[SplitAttrs]) -> Axes:
        return Axes(mapped_except(layer, layer.attrs.axis), channel=None, batch_rank=0)

    def reference(self, layer: Layer[SplitAttrs], inputs: Sequence[Array]) -> list[Array]:
        return np.split(inputs[0], list(accumulate(layer.attrs.sizes[:-1])), layer.attrs.axis)
