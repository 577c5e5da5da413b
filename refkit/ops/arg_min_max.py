"""Where the largest or the smallest element lies."""

from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np

from refkit.bounds.estimate import Estimate, Relation
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import BOOL, INT64, Array, Shape
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Axis, Mapped, Mixed
from refkit.ops.base.declaration import Op, OutputSpec, constraint
from refkit.ops.base.moving import per_tensor
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, is_index, no_quantized_int64, nonempty_axis
from refkit.ops.base.sampler import Operand, Sampler

_RULES = {
    "min": "the index of a smallest element of its row",
    "max": "the index of a largest element of its row",
}


class ArgMinMaxAttrs(Attrs, frozen=True):
    function: Annotated[Literal["min", "max"], Role.VARIANT]
    axis: Annotated[int, Role.AXIS] = -1
    keep_dims: bool = False


@constraint("the output is plain int32 or int64")
def index_output(layer: Layer) -> object:
    return not is_index(layer.outputs[0]) and layer.outputs[0]


@register
class ArgMinMax(Op[ArgMinMaxAttrs]):
    """The index of the smallest or the largest element along `axis`.

    It is int64 unless the output says otherwise. `keep_dims` keeps the axis, with length 1.
    """

    family = "Reductions"
    constraints = (axis_in_range, nonempty_axis, per_tensor, no_quantized_int64)
    output_constraints = (index_output,)
    accuracy = (
        "Exact. Of equal elements, and of zeros of either sign, any may be named. A row that holds "
        "a NaN is undefined."
    )
    fuses_with = ("Cast", "Reshape")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 2, 2, 3, 4, 4))
        sampler.axis(len(x))
        return [Operand(x)]

    def output_shapes(self, layer: Layer[ArgMinMaxAttrs]) -> list[Shape]:
        x, attrs = layer.inputs[0], layer.attrs
        axis = attrs.axis % x.rank
        return [x.shape[:axis] + (1,) * attrs.keep_dims + x.shape[axis + 1 :]]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        return [OutputSpec(INT64)]

    def axes(self, layer: Layer[ArgMinMaxAttrs]) -> Axes:
        output: list[Axis] = [Mapped((own,)) for own in range(layer.inputs[0].rank)]
        axis = layer.attrs.axis % len(output)
        output[axis : axis + 1] = [Mixed()] * layer.attrs.keep_dims
        return Axes(tuple(output), reduced=(axis,), channel=None)

    def reference(self, layer: Layer[ArgMinMaxAttrs], inputs: Sequence[Array]) -> list[Array]:
        attrs = layer.attrs
        find = np.argmax if attrs.function == "max" else np.argmin
        return [np.asarray(find(inputs[0], attrs.axis, keepdims=attrs.keep_dims), np.int64)]

    def estimate(
        self, layer: Layer[ArgMinMaxAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), axis, shape = inputs, layer.attrs.axis, layer.outputs[0].shape
        if layer.attrs.function == "max":
            rivals = x.hi >= x.lo.max(axis, keepdims=True)
        else:
            rivals = x.lo <= x.hi.min(axis, keepdims=True)
        length, rows = x.lo.shape[axis], np.moveaxis(rivals, axis, -1)

        def holds(indices: Array) -> Array:
            places = (indices % length).reshape(*rows.shape[:-1], 1)
            return np.take_along_axis(rows, places, -1).reshape(shape)

        first, last = rows.argmax(-1), length - 1 - rows[..., ::-1].argmax(-1)
        hull = Interval(np.reshape(first, shape), np.reshape(last, shape))
        odd = np.isnan(x.lo) | ((layer.inputs[0].dtype == BOOL) & (x.hi > 1))
        (y,), relation = self.reference(layer, [x.middle]), Relation(_RULES[layer.variant], holds)
        return [Estimate(y, hull, relation=relation).undefined_where(odd.any(axis).reshape(shape))]

    def inner_bounds(
        self, layer: Layer[ArgMinMaxAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        return [InnerBound(self.reference(layer, inputs)[0])]
