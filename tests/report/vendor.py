"""An op that refkit does not have, and a backend that gets it wrong."""

from typing import Annotated, Literal

import numpy as np

import refkit
from refkit.ops import Attrs, Estimate, Input, Interval, Op, Role, compute, register


class ShiftAttrs(Attrs, frozen=True):
    direction: Annotated[Literal["up", "down"], Role.VARIANT]
    steps: Annotated[tuple[int, int, int], Role.SPATIAL] = (1, 1, 1)
    limit: float = 0.0


@register
class VendorShift(Op[ShiftAttrs]):
    """Rolls x along its three axes. The other inputs are not read."""

    inputs = (
        Input("x"),
        Input("gain", "parameter", optional=True),
        Input("offsets", "parameter", optional=True),
    )
    accuracy = "Exact."

    def reference(self, layer, inputs):
        sign = 1 if layer.attrs.direction == "up" else -1
        return [np.roll(inputs[0], [sign * step for step in layer.attrs.steps], (0, 1, 2))]

    def estimate(self, layer, inputs, numerics):
        (y,) = self.reference(layer, [inputs[0].middle])
        return [Estimate(y, Interval(y, y))]


class Odd(refkit.Backend):
    """Raises for a shift up by unequal steps and for blocks of 4, and negates what it casts."""

    version = "2.0"

    def supports(self, layer):
        return layer.op != "Softmax"

    def numerics(self, layer):
        return refkit.Numerics(flushes_subnormals=layer.op == "Reshape")

    def run_layer(self, layer, inputs):
        (y,) = compute(layer, inputs)
        if layer.variant == "up" and len(set(layer.attrs.steps)) > 1:
            raise ValueError(f"cannot shift by {list(layer.attrs.steps)}")
        if any(info.block_size == 4 for info in layer.operands):
            raise ValueError("the blocks are too short")
        return [-y if layer.op == "Cast" else y]
