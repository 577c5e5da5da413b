"""Evenly spaced elements along each axis."""

from collections.abc import Sequence
from typing import Annotated

import numpy as np

from refkit.core.attributes import Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, mapped_except
from refkit.ops.base.declaration import constraint
from refkit.ops.base.moving import Movement, per_tensor, same_type
from refkit.ops.base.per_axis import PerAxisAttrs, one_per_axis
from refkit.ops.base.registry import register
from refkit.ops.base.rules import no_quantized_int64
from refkit.ops.base.sampler import Dice, Operand, Sampler


class StridedSliceAttrs(PerAxisAttrs, frozen=True):
    begin: Annotated[tuple[int, ...], Role.GEOMETRY]
    end: Annotated[tuple[int, ...], Role.GEOMETRY]
    stride: Annotated[tuple[int, ...], Role.GEOMETRY]

    @property
    def slices(self) -> tuple[slice, ...]:
        return tuple(map(slice, self.begin, self.end, self.stride))


def sliced_ranges(layer: Layer[StridedSliceAttrs]) -> list[range]:
    """The indices that are read along each axis, counted from 0."""
    pairs = zip(layer.inputs[0].shape, layer.attrs.slices, strict=True)
    return [range(length)[span] for length, span in pairs]


@constraint("no stride is 0")
def nonzero_stride(layer: Layer[StridedSliceAttrs]) -> object:
    return 0 in layer.attrs.stride and list(layer.attrs.stride)


@constraint("with a negative stride, begin does not lie before the axis's start")
def begin_in_reach(layer: Layer[StridedSliceAttrs]) -> object:
    # ONNX would read the first element, and NumPy and TFLite none.
    for length, span in zip(layer.inputs[0].shape, layer.attrs.slices, strict=True):
        if span.step < 0 < length < -span.start:
            return f"begin {span.start} on length {length}"
    return None


def _drawn_slice(dice: Dice, length: int) -> tuple[int, int, int]:
    if dice.chance(0.4) or not length:
        return 0, length, 1
    first, last = sorted(dice.choice((end, dice.randrange(length))) for end in (0, length - 1))
    stride = dice.choice((1, 1, 1, 2, 2, 3, dice.length(length), -1, -1, -2, -3))
    begin, end = (first, last + 1) if stride > 0 else (last, first - 1)
    if not 0 <= end < length:
        end = (length if stride > 0 else -length - 1) + dice.choice((0, 0, 1, 3)) * stride
    elif dice.chance(0.3):
        end -= length
    if begin == (0 if stride > 0 else length - 1) and dice.chance(0.2):
        return (-length - 2 if stride > 0 else length + 2), end, stride
    return begin - length * dice.chance(0.3), end, stride


@register
class StridedSlice(Movement[StridedSliceAttrs]):
    """x[`begin`:`end`:`stride`] along each axis, as in NumPy. The rank stays.

    A negative `begin` or `end` counts from the axis's end, and one beyond the axis stops there. So
    an axis of length n is reversed by −1, −n − 1 and −1.
    """

    family = "Data movement"
    constraints = (one_per_axis, nonzero_stride, begin_in_reach, per_tensor, no_quantized_int64)
    output_constraints = (same_type,)
    any_layout = True
    fuses_with = ("StridedSlice", "Concat", "Reshape", "ElementwiseBinary", "Pad")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first()
        slices = [_drawn_slice(sampler.dice, length) for length in x]
        for position, name in enumerate(("begin", "end", "stride")):
            sampler.attrs[name] = [numbers[position] for numbers in slices]
        return [Operand(x)]

    def output_shapes(self, layer: Layer[StridedSliceAttrs]) -> list[Shape]:
        return [tuple(map(len, sliced_ranges(layer)))]

    def axes(self, layer: Layer[StridedSliceAttrs]) -> Axes:
        pairs = enumerate(zip(sliced_ranges(layer), layer.inputs[0].shape, strict=True))
        changed = (axis for axis, (read, length) in pairs if read != range(length))
        return Axes(mapped_except(layer, *changed))

    def reference(self, layer: Layer[StridedSliceAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [np.asarray(inputs[0][layer.attrs.slices])]
