"""What the ops that add up many terms share: the choice of accumulator, and the last steps."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import clamped, convert, decode, working_type
from refkit.backends.vector.lanes import multiply_add
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Folded, Value, apply, parameter
from refkit.core.dtypes import FLOAT32, FLOAT64, INT32, Array, DType, Shape, integer_range


def sum_of(x: Value, depth: int) -> Folded:
    """Over the last axes. Bytes add up in int32."""
    x = convert(x, INT32) if x.dtype.itemsize == 1 else x
    return Folded(scalars.add, 0, x.dtype, (x,), depth)


def sum_of_products(a: Value, b: Value, depth: int, dtype: DType) -> Folded:
    return Folded(scalars.add_product, 0, dtype, (a, b), depth)


def fits_int32(terms: int, factors: int) -> bool:
    """Whether so many terms do, each a product of differences between bytes."""
    return terms * 255**factors <= integer_range(INT32)[1]


@dataclass(frozen=True)
class Summation:
    """Real numbers add up in `work`. With a gain, codes add up in int32, less their zero points."""

    work: DType
    # From such a sum to a real number: one factor, or one for each output channel.
    gain: Array | None = None

    @property
    def on_codes(self) -> bool:
        return self.gain is not None

    def terms(self, x: KernelTensor) -> Value:
        return x.view if self.on_codes else decode(x, self.work)

    def zero(self, x: KernelTensor) -> int:
        """The term that stands for a real zero."""
        return int(x.zero_point) if self.on_codes else 0

    def mean(self, x: KernelTensor, terms: Value, depth: int, shares: Any) -> Value:
        """The sum of x's terms over their last axes, times `shares`."""
        total: Value = sum_of(terms, depth)
        if self.gain is not None:
            offset = -self.zero(x) * np.prod(terms.shape[-depth:])
            total = apply(scalars.add, total, np.int32(offset), dtype=self.work)
            shares = shares * self.gain
        return apply(scalars.multiply, total, parameter(shares, self.work))

    def finished(self, plan: Plan, total: Value, channels: Shape) -> Value:
        """A weighted layer's result, from sums whose last axes are the output channels."""
        work = self.work
        bias = [plan.compute(decode(b, work)).reshape(*channels) for b in plan.inputs[2:]]
        if self.gain is not None:
            gain = parameter(self.gain.reshape(channels) if self.gain.ndim else self.gain, work)
            total = apply(multiply_add, convert(total, work), gain, *bias or [work.type(0)])
        elif bias:
            total = apply(scalars.add, total, *bias)
        return clamped(total, getattr(plan.layer.attrs, "clamp", None))


def summation(
    operands: tuple[KernelTensor, ...], y: KernelTensor, terms: int, channel_axis: int | None = None
) -> Summation:
    """`channel_axis` is the second operand's axis of output channels.

    In 8 bits a sum must be good to a step however its terms cancel. Sums of codes are exact in
    int32; if they might not fit, or the scales differ from term to term, float64 does it.
    """
    work = working_type(*operands, y)
    if not all(t.info.has_integer_codes and t.info.element.bits <= 8 for t in (*operands, y)):
        return Summation(work)
    gain = np.ones(())
    for operand, free_axis in zip(operands, (None, channel_axis), strict=False):
        if operand.info.is_compressed or operand.info.axis not in (None, free_axis):
            return Summation(FLOAT64)
        gain = gain * np.array(operand.info.scale)
    if work != FLOAT32 or not fits_int32(terms, len(operands)):
        return Summation(FLOAT64)
    return Summation(FLOAT32, np.asarray(gain))
