"""Removing a conversion that is followed by its inverse."""

import numpy as np

from refkit.core.dtypes import BOOL, integer_range
from refkit.core.floats import format_of
from refkit.core.tensor import TensorInfo
from refkit.graph import GraphBuilder, Node
from refkit.passes.declaration import on_connection

CASTS = (
    "Cast",
    "ConvertFp32ToBf16",
    "ConvertBf16ToFp32",
    "ConvertFp32ToFp16",
    "ConvertFp16ToFp32",
)


def survives(source: TensorInfo, middle: TensorInfo) -> bool:
    """Whether every value of one type comes back from another. The middle one is plain."""
    if BOOL in (source.dtype, middle.dtype):
        # A bool may be any byte, which a cast turns into 1.
        return False
    if source.is_compressed or middle.is_compressed:
        # Such a conversion may saturate an infinity, or have a scale of zero.
        return False
    if source.is_float:
        return middle.is_float and format_of(middle.dtype).holds(format_of(source.dtype))
    lowest, highest = integer_range(source.dtype)
    if not middle.is_float:
        low, high = integer_range(middle.dtype)
        return low <= lowest and highest <= high
    wide = format_of(middle.dtype)
    if not source.quantized:
        return max(-lowest, highest) <= 2**wide.precision
    # Rounding must move no value by half a step, with room for the kernels' own errors.
    steps = np.maximum(source.zero_points - lowest, highest - source.zero_points)
    in_range = (source.scales >= wide.smallest_normal) & (steps * source.scales <= wide.largest)
    return bool(np.all(in_range & (steps * wide.roundoff <= 1 / 8)))


@on_connection("OptimizeInverseConversions", "exact", (*CASTS, "Dequantize"), (*CASTS, "Quantize"))
def remove_lossless_pair(builder: GraphBuilder, there: Node, back: Node) -> None:
    source, middle = there.layer.tensors
    if source.same_type(back.layer.outputs[0]) and survives(source, middle):
        builder.bypass(back.name, there.inputs[0])


@on_connection("DropNarrowingConversions", "lossy", CASTS, CASTS)
def remove_narrowing_pair(builder: GraphBuilder, there: Node, back: Node) -> None:
    """Remove a cast to a narrower float and back.

    A trip through an integer truncates, so it stays.
    """
    source, middle = there.layer.tensors
    narrows = source.is_float and middle.is_float and not survives(source, middle)
    if narrows and source.same_type(back.layer.outputs[0]):
        builder.bypass(back.name, there.inputs[0])
