"""Weights and biases, in the types that TFLite's kernels take."""

import math
from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import (
    FLOAT32,
    INT4,
    INT8,
    INT16,
    INT32,
    INT64,
    UINT4,
    UINT8,
    Array,
    integer_range,
)
from refkit.core.errors import Inexpressible, Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import in_float32
from refkit.formats.tflite.tensors import Tensor, type_code
from refkit.graph import Graph
from refkit.ops import compute

# The axes along which those kernels' weights may be quantized. None is per tensor.
_DYNAMIC_RANGE_AXES: dict[str, tuple[int | None, ...]] = {
    "Convolution2d": (0, None),
    "DepthwiseConvolution2d": (3,),
    "TransposeConvolution2d": (0,),
    "FullyConnected": (0, None),
    "BatchMatMul": (None,),
}
_INTEGER_KERNELS = (
    "Convolution2d",
    "DepthwiseConvolution2d",
    "TransposeConvolution2d",
    "FullyConnected",
)
# With this zero point, uint4 codes stand for what int4 ones do without.
_UINT4_CENTRE = 8
# Two roundings to float32, as when a product of scales is taken before they are rounded.
_BIAS_SCALE_TOLERANCE = 2.0**-22


def _channel_axis(layer: Layer) -> int:
    return 3 if layer.op == "DepthwiseConvolution2d" else 0


def _symmetric_info(info: TensorInfo) -> TensorInfo:
    centred = info.dtype == UINT4 and (np.asarray(info.zero_point) == _UINT4_CENTRE).all()
    return info.replace(dtype=INT4, zero_point=0) if centred and info.constant else info


def symmetric_form(weights: Tensor) -> Tensor:
    """The same real values, in int4 if they are constant uint4 codes that allow it."""
    if (info := _symmetric_info(weights.info)) is weights.info or weights.data is None:
        return weights
    return Tensor(info, (weights.data.astype(INT8) - _UINT4_CENTRE).astype(INT4), weights.name)


def is_dynamic_range(layer: Layer) -> bool:
    """Whether a float layer is written in TFLite's dynamic-range form, whose kernel quantizes x."""
    if layer.op not in _DYNAMIC_RANGE_AXES:
        return False
    x, weights = layer.inputs[0], _symmetric_info(layer.inputs[1])
    # With int8 weights, that form of it is `FullyConnectedHybrid`.
    dtype = INT4 if layer.op == "FullyConnected" else INT8
    symmetric = weights.quantized and weights.dtype == dtype and weights.quantization.symmetric
    floats = x.dtype == layer.outputs[0].dtype == FLOAT32
    laid_out = weights.blocked or weights.axis in _DYNAMIC_RANGE_AXES[layer.op]
    return floats and symmetric and weights.constant and laid_out


def check_weights(layer: Layer, weights: Tensor, full_range: bool = False) -> None:
    x, info = layer.inputs[0], weights.info
    dtype = UINT8 if x.dtype == UINT8 else INT8
    if info.dtype == INT4 and dtype == INT8:
        dtype = INT4
    if info.blocked and x.quantized:
        raise Unsupported("TFLite's weights in blocks take a float32 input")
    if info.dtype != dtype or not info.quantized:
        raise Unsupported(f"TFLite's kernels for {x.dtype} take quantized {dtype} weights")
    per_axis = info.axis is not None and not info.blocked
    if per_axis and (dtype == UINT8 or info.axis != _channel_axis(layer)):
        raise Unsupported("TFLite quantizes weights per axis only in int8, by output channel")
    if dtype != UINT8 and not info.quantization.symmetric:
        raise Unsupported(f"TFLite's {dtype} weights have zero point 0")
    if weights.data is not None and _limits_weights(layer, full_range):
        _check_range(weights.data)


def _limits_weights(layer: Layer, full_range: bool) -> bool:
    """The rule lets a kernel add two products of bytes in 16 bits. No int16 kernel gains by it."""
    x = layer.inputs[0]
    return not (x.quantized and (full_range or x.dtype == INT16))


def _check_range(weights: Array) -> None:
    if weights.dtype == INT8 and (weights == -128).any():
        raise Inexpressible("TFLite's int8 weights lie in [-127, 127]")


def check_live_weights(graph: Graph, full_range: bool, inputs: Sequence[Array]) -> None:
    """The rule on the values of int8 weights, for those that the model does not hold."""
    live = {
        node.inputs[1]
        for node in graph.op_nodes
        if node.op == "FullyConnectedHybrid"
        or (node.op in _INTEGER_KERNELS and node.layer.inputs[0].quantized)
        if _limits_weights(node.layer, full_range)
    } - graph.constants.keys()
    values, nodes = graph.given(inputs), iter(graph.op_nodes)
    for name in live:
        while name not in values:
            node = next(nodes)
            results = compute(node.layer, [values[operand] for operand in node.inputs])
            values.update(zip(node.outputs, results, strict=True))
        _check_range(values[name])


def neutral_bias(layer: Layer) -> TensorInfo:
    """The type that the converter gives this layer's bias."""
    x, weights = layer.inputs[:2]
    shape = (weights.shape[_channel_axis(layer)],)
    if not x.quantized:
        return TensorInfo(shape, x.dtype)
    with np.errstate(over="ignore"):
        scales = (x.scales.flat[0] * weights.scales.ravel()).astype(np.float32)
    if not (np.isfinite(scales).all() and scales.all()):
        raise Unsupported("TFLite's bias scale, input scale times weight scale, must fit float32")
    dtype = INT64 if x.dtype == INT16 else INT32
    if weights.axis is None:
        return TensorInfo(shape, dtype, float(scales[0]))
    return TensorInfo(shape, dtype, tuple(scales.tolist()), axis=0)


def _check_bias(layer: Layer, bias: TensorInfo) -> None:
    x, expected = layer.inputs[0], neutral_bias(layer)
    narrow = (x.dtype, bias.dtype) == (INT16, INT32) and layer.op != "DepthwiseConvolution2d"
    if bias.dtype != expected.dtype and not narrow:
        raise Unsupported(f"TFLite's kernels for {x.dtype} take a bias of {expected.dtype}")
    close = np.allclose(bias.scales, expected.scales, _BIAS_SCALE_TOLERANCE, 0)
    if not close or not bias.quantization.symmetric:
        raise Unsupported("TFLite's bias has input scale times weight scale, and zero point 0")


def kernel_operands(
    model: Model, layer: Layer, weights: Tensor, bias: Tensor | None, hybrid: bool
) -> tuple[Tensor, Tensor | None]:
    """The weights and bias in types that TFLite's kernels take."""
    x = layer.inputs[0]
    if x.is_compressed:
        raise Unsupported("TFLite's kernels take no low-bit or blocked activations")
    if x.quantized or hybrid:
        weights = symmetric_form(weights)
        check_weights(layer, weights, model.full_range_weights)
    elif weights.info.blocked:
        raise Unsupported(
            "TFLite's weights in blocks are constant int4 codes with no zero point or offset, "
            "for a float32 input"
        )
    elif weights.info.dtype != x.dtype:
        weights = widened(model, weights, x)
    if bias and x.is_float and bias.info.dtype != x.dtype:
        bias = widened(model, bias, x)
    if bias:
        _check_bias(layer, bias.info)
    if bias and (x.dtype, bias.info.dtype) == (INT16, INT32) and _may_overflow(weights, bias):
        if bias.data is None:
            raise Unsupported("TFLite sums in the bias's int32, which these sums may overflow")
        bias = Tensor(bias.info.replace(dtype=INT64), bias.data.astype(INT64), bias.name)
    return weights, bias


def _may_overflow(weights: Tensor, bias: Tensor) -> bool:
    """Whether some int16 input takes a channel's sum out of int32."""
    channels, *window = weights.info.shape
    if weights.data is None:
        gains = np.full(channels, 127 * math.prod(window))
    else:
        gains = np.abs(weights.data, dtype=INT64).reshape(channels, math.prod(window)).sum(1)
    offsets = 0 if bias.data is None else np.abs(bias.data, dtype=INT64)
    return bool((gains * -integer_range(INT16)[0] + offsets > integer_range(INT32)[1]).any())


def sum_type(x: Tensor, bias: Tensor | None) -> dict[str, int]:
    """The option that gives an int16 layer the type of its bias, and of its sums."""
    if x.info.dtype != INT16:
        return {}
    return {"quantizedBiasType": type_code(bias.info.dtype if bias else INT64)}


def widened(model: Model, operand: Tensor, x: TensorInfo) -> Tensor:
    """An operand in x's type. In any but float32, that would be one more rounding."""
    if x.dtype != FLOAT32:
        raise Unsupported(f"TFLite's kernels for {x.dtype} take no {operand.info.dtype}")
    return in_float32(model, operand)
