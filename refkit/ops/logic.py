"""Ops that read bools: logical operations, and the choice between two tensors."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Annotated, Literal

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, over_corners
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import BOOL, Array, Shape
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.declaration import Input, OutputSpec, Pointwise, constraint
from refkit.ops.base.decoding import odd_bools
from refkit.ops.base.moving import Movement, per_tensor
from refkit.ops.base.registry import register
from refkit.ops.base.rules import listed, shapes_clash
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.movement import same_dtype

_OPERATIONS = {"and": np.logical_and, "or": np.logical_or, "xor": np.logical_xor}
# The condition comes first, so it cannot lend its type to random operands.
_SELECTED_TYPES = {
    "float32": 8, "float16": 4, "bfloat16": 3, "qint8": 3, "quint8": 3, "qint16": 1,
    "int32": 2, "int64": 3, "uint8": 1, "int16": 1, "bool": 1,
}  # fmt: skip


@constraint("the shapes broadcast: from the right, lengths are equal or 1")
def shapes_broadcast(layer: Layer) -> object:
    pairs = combinations((info.shape for info in layer.inputs), 2)
    return next(filter(None, (shapes_clash(*pair) for pair in pairs)), None)


class LogicalBinaryAttrs(Attrs, frozen=True):
    operation: Annotated[Literal["and", "or", "xor"], Role.VARIANT]


@constraint("every tensor is bool")
def bool_types(layer: Layer) -> object:
    return listed(info for info in layer.tensors if info.dtype != BOOL)


@register
class LogicalBinary(Pointwise[LogicalBinaryAttrs]):
    """`operation` on each pair of bools, broadcast as in NumPy."""

    family = "Elementwise"
    inputs = (Input("a"), Input("b"))
    constraints = (shapes_broadcast,)
    output_constraints = (bool_types,)
    accuracy = "Exact."
    fuses_with = ("Select", "LogicalBinary", "Cast")

    def draw(self, sampler: Sampler) -> list[Operand]:
        return [Operand(shape, types=(BOOL.name,)) for shape in sampler.pair()]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [np.broadcast_shapes(*(info.shape for info in layer.inputs))]

    def reference(self, layer: Layer[LogicalBinaryAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [np.asarray(_OPERATIONS[layer.attrs.operation](*inputs), np.int64)]

    def estimate(
        self, layer: Layer[LogicalBinaryAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        interval = over_corners(lambda *at: Interval.point(self.reference(layer, at)[0]), *inputs)
        return [Estimate(interval.lo, interval.undefined_where(odd_bools(layer, inputs)))]


@constraint("the condition is bool")
def bool_condition(layer: Layer) -> object:
    return layer.inputs[0].dtype != BOOL and layer.inputs[0]


@constraint(f"but for the condition, {same_dtype.rule}")
def selected_types(layer: Layer) -> object:
    return same_dtype.check(replace(layer, inputs=layer.inputs[1:]))


@register
class Select(Pointwise):
    """a where the condition is true, and b elsewhere. All three broadcast as in NumPy.

    Each may have its own quantization. What is not chosen has no effect, even if it is NaN.
    """

    family = "Elementwise"
    inputs = (Input("condition", "mask"), Input("a"), Input("b"))
    constraints = (bool_condition, shapes_broadcast)
    output_constraints = (per_tensor, selected_types)
    moves = takes_compressed = True
    accuracy = f"{Movement.accuracy} Less than one step if the quantization changes."
    fuses_with = ("Softmax", "ElementwiseBinary")

    def draw(self, sampler: Sampler) -> list[Operand]:
        (condition, a), types = sampler.pair(), (sampler.dice.pick(_SELECTED_TYPES),)
        shapes = a, sampler.broadcasting(max(condition, a, key=math.prod))
        operands = (Operand(shape, types=types) for shape in sampler.dice.sample(shapes, 2))
        return [Operand(condition, types=(BOOL.name,)), *operands]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [np.broadcast_shapes(*(info.shape for info in layer.inputs))]

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        a = layer.inputs[1]
        return [OutputSpec.like(a) if a.axis is None else OutputSpec(a.dtype)]

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [np.where(*inputs)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        condition, a, b = inputs

        def chosen(at: Array) -> Interval:
            return Interval(np.where(at, a.lo, b.lo), np.where(at, a.hi, b.hi))

        (y,) = self.reference(layer, [x.middle for x in inputs])
        requantizes = not all(map(layer.outputs[0].same_type, layer.inputs[1:]))
        # The evaluator finds NaN only on the side that the reference chose.
        unknown = (condition.lo < condition.hi) & (a.or_nan | b.or_nan)
        interval = over_corners(chosen, condition).undefined_where(unknown | (condition.hi > 1))
        return [Estimate(y, interval, arithmetic=requantizes, exact=True)]
