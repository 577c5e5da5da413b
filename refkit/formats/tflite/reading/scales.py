"""TFLite's rules on scales and zero points, from its quantization specification.

Kernels take these for granted. refkit's ops rescale freely, so an operator that breaks one would
import as a legal layer, and pass on a runtime that gets the file wrong.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from refkit.core.coding import decode
from refkit.core.dtypes import INT8, INT16, UINT8, integer_range
from refkit.core.tensor import TensorInfo
from refkit.formats.reading.model import InvalidOperator
from refkit.formats.reading.tensor import ModelTensor
from refkit.formats.tflite.operators import OPERATORS
from refkit.ops import OutputSpec

# They copy codes from each quantized input.
MOVES = {
    *("RESHAPE", "SQUEEZE", "EXPAND_DIMS", "TRANSPOSE", "PAD", "PADV2", "MIRROR_PAD"),
    *("CONCATENATION", "GATHER", "SLICE", "STRIDED_SLICE"),
    *("GATHER_ND", "SPLIT", "SPLIT_V", "PACK", "UNPACK", "TILE", "BROADCAST_TO", "REVERSE_V2"),
    *(
        "SELECT",
        "TOPK_V2",
        "DEPTH_TO_SPACE",
        "SPACE_TO_DEPTH",
        "SPACE_TO_BATCH_ND",
        "BATCH_TO_SPACE_ND",
    ),
}
# The weights' axis of output channels.
_CHANNEL_AXES = {"CONV_2D": 0, "DEPTHWISE_CONV_2D": 3, "FULLY_CONNECTED": 0, "TRANSPOSE_CONV": 0}
# Converters round scales on the way. This much moves no code, even of 16 bits.
_TOLERANCE = 2.0**-18


def check_scales(kind: str, inputs: Sequence[ModelTensor | None], y: OutputSpec) -> None:
    """Raises `InvalidOperator`."""
    rules, operands = OPERATORS.get(kind), [x.info for x in inputs if x and x.info.quantized]
    if kind == "TRANSPOSE_CONV":
        inputs = [*inputs[2:0:-1], *inputs[3:]]
    if kind in _CHANNEL_AXES:
        _check_weighted(_CHANNEL_AXES[kind], y, *inputs)
        operands = [x.info for x in inputs[:1] if x and x.info.quantized]
    if not operands or y.scale is None or kind == "QUANTIZE":
        return
    if kind in MOVES or (rules and rules.keeps_quantization):
        # Only this kernel requantizes.
        if not (kind == "CONCATENATION" and y.dtype == UINT8):
            _check_kept(operands, y)
    elif rules:
        if rules.output_range:
            _check_fixed(operands[0], y, rules.output_range)
        _check_activations(operands if rules.output_range else [*operands, y])


def as_computed(kind: str, y: OutputSpec) -> OutputSpec:
    """Some files give an int16 softmax the scale 1/65535. Kernels take that, and use 1/65536."""
    near = isinstance(y.scale, float) and abs(y.scale * 2**16 - 1) < 2**-15
    return replace(y, scale=2.0**-16) if kind == "SOFTMAX" and y.dtype == INT16 and near else y


def _same(a: TensorInfo | OutputSpec, b: OutputSpec) -> bool:
    scales, others = (np.ravel(each.scale or 0) for each in (a, b))
    close = scales.shape == others.shape and np.allclose(scales, others, _TOLERANCE, 0)
    return close and bool(np.all(np.equal(a.zero_point, b.zero_point)))


def _spelled(x: TensorInfo | OutputSpec) -> str:
    if not isinstance(x.scale, float):
        return f"scales along axis {x.axis}"
    return f"scale {np.float32(x.scale)!s} and zero point {x.zero_point}"


def _check_kept(operands: Sequence[TensorInfo], y: OutputSpec) -> None:
    for x in operands:
        # Operands of another type are amounts or indices.
        if x.dtype == y.dtype and x.axis is None and not _same(x, y):
            raise InvalidOperator(
                "its inputs and output must share one scale and zero point; "
                f"an input has {_spelled(x)}, and the output {_spelled(y)}"
            )


def _check_fixed(x: TensorInfo, y: OutputSpec, span: tuple[int, int]) -> None:
    # From 8 bits to 16, softmax spans 0 to 1 as it does in 8.
    low, high = (-1, 1) if x.dtype == INT16 else span
    lowest, highest = integer_range(np.dtype(y.dtype))
    steps = (highest - lowest + 1) // (high - low)
    zero_point = min(lowest - low * steps, highest)
    if not _same(OutputSpec(y.dtype, None, 1 / steps, zero_point), y):
        raise InvalidOperator(
            f"its {y.dtype} output must have scale 1/{steps} and zero point {zero_point}; "
            f"it has {_spelled(y)}"
        )


def _check_activations(activations: Sequence[TensorInfo | OutputSpec]) -> None:
    for x in activations:
        if x.axis is not None and not (isinstance(x, TensorInfo) and x.constant):
            raise InvalidOperator(f"an activation must have one scale; one has {_spelled(x)}")
        if x.dtype == INT16 and x.zero_point:
            raise InvalidOperator(f"an int16 tensor must have zero point 0; one has {x.zero_point}")


def _check_weighted(
    axis: int,
    y: OutputSpec,
    x: ModelTensor | None,
    weights: ModelTensor | None,
    bias: ModelTensor | None = None,
) -> None:
    if not (x and weights and weights.info.quantized) or weights.info.blocked:
        return
    w = weights.info
    if w.dtype == INT8 and not w.quantization.symmetric:
        raise InvalidOperator("its int8 weights must have zero point 0")
    if w.axis not in (None, axis):
        raise InvalidOperator(f"its weights' scales must lie along axis {axis}, not {w.axis}")
    if not (bias and bias.data is not None and bias.info.size and bias.info.quantized):
        return
    if not (x.info.quantized and isinstance(y.scale, float) and y.scale > 0):
        return
    # Converters share a bias of zeros among layers, so only a scale that matters is a fault.
    used = bias.data.ravel() * x.info.scales.flat[0] * w.scales.ravel()
    error = np.abs(decode(bias.data, bias.info).ravel() - used)
    if np.any(error > y.scale / 2 + _TOLERANCE * np.abs(used)):
        raise InvalidOperator("its bias must have input scale times weight scale, and zero point 0")
