"""What the ops that add up many terms share: the choice of accumulator, and the last stages."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import FLOAT64, clamped, decode, working_type
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.tensors import Tensor
from refkit.backends.vector.values import Folded, Value, View, apply, parameter
from refkit.core.dtypes import FLOAT32, Array, DType, Shape, integer_range


def sum_of(x: View, depth: int) -> Folded:
    return Folded(scalars.first, scalars.add, 0, x, x, depth)


def sum_of_products(a: View, b: View, depth: int) -> Folded:
    return Folded(scalars.multiply, scalars.add, 0, a, b, depth)


@dataclass(frozen=True)
class Summation:
    """Decode `operands` to `work` and add up their products. Times `gain`, that is the real sum."""

    work: DType
    operands: tuple[Tensor, ...]
    # One number, or one for each output channel.
    gain: Array | None = None

    def decoded(self) -> list[Value]:
        return [decode(operand, self.work) for operand in self.operands]

    def scaled(self, total: Value, factor: Any) -> Value:
        factor = factor if self.gain is None else factor * self.gain
        return apply(scalars.multiply, total, parameter(factor, self.work))


def summation(
    operands: tuple[Tensor, ...], y: Tensor, terms: int, channel_axis: int | None = None
) -> Summation:
    """`channel_axis` is the second operand's axis of output channels.

    In 8 bits a sum must be good to a step however its terms cancel. Sums of codes are exact in
    float32 up to 2²⁴; past that, or if the scales differ from term to term, float64 does it.
    """
    work = working_type(*operands, y)
    if not all(t.info.quantized and t.info.dtype.itemsize == 1 for t in (*operands, y)):
        return Summation(work, operands)
    gain, largest = np.ones(()), terms
    for operand, free_axis in zip(operands, (None, channel_axis), strict=False):
        info = operand.info
        if info.axis not in (None, free_axis):
            return Summation(FLOAT64, operands)
        gain = gain * np.array(info.scale)
        largest *= max(int(abs(end - info.zero_points).max()) for end in integer_range(info.dtype))
    if work != FLOAT32 or largest > 2**24:
        return Summation(FLOAT64, operands)
    return Summation(FLOAT32, tuple(operand.unscaled() for operand in operands), gain)


def finished(plan: Plan, adding: Summation, total: Value, channels: Shape) -> Value:
    """A weighted layer's result, from sums whose last axes, `channels`, are the output channels."""
    if adding.gain is not None:
        gain = adding.gain.reshape(channels) if adding.gain.ndim else adding.gain
        total = apply(scalars.multiply, total, parameter(gain, adding.work))
    for bias in plan.inputs[2:]:
        total = apply(
            scalars.add, total, plan.compute(decode(bias, adding.work)).reshape(*channels)
        )
    return clamped(total, getattr(plan.layer.attrs, "clamp", None))
