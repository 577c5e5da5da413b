"""Convolutions and matrix products."""

import math
from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import FLOAT32, INT8, INT16, INT32, INT64, UINT8, Array, integer_range
from refkit.core.errors import Inexpressible, Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.clamping import apply_clamped
from refkit.formats.tflite.images import Margins, from_nhwc, nhwc_output, strides, to_nhwc
from refkit.formats.tflite.model import Model, Tensor, type_code
from refkit.formats.tflite.movement import converted, dequantized
from refkit.graph import Graph
from refkit.ops import compute

# The axes along which those kernels' weights may be quantized. None is per tensor.
_DYNAMIC_RANGE_AXES: dict[str, tuple[int | None, ...]] = {
    "Convolution2d": (0, None),
    "DepthwiseConvolution2d": (3,),
    "BatchMatMul": (None,),
}
_INTEGER_KERNELS = ("Convolution2d", "DepthwiseConvolution2d", "FullyConnected")
# Two roundings to float32, as when a product of scales is taken before they are rounded.
_BIAS_SCALE_TOLERANCE = 2.0**-22


def _channel_axis(layer: Layer) -> int:
    return 3 if layer.op == "DepthwiseConvolution2d" else 0


def is_dynamic_range(layer: Layer) -> bool:
    """Whether a float layer is written in TFLite's dynamic-range form, whose kernel quantizes x."""
    if layer.op not in _DYNAMIC_RANGE_AXES:
        return False
    x, weights = layer.inputs[:2]
    symmetric = weights.quantized and weights.dtype == INT8 and weights.quantization.symmetric
    floats = x.dtype == layer.outputs[0].dtype == FLOAT32
    return (
        floats and symmetric and weights.constant and weights.axis in _DYNAMIC_RANGE_AXES[layer.op]
    )


def _check_weights(layer: Layer, weights: Tensor) -> None:
    x, info = layer.inputs[0], weights.info
    dtype = UINT8 if x.dtype == UINT8 else INT8
    if info.dtype != dtype or not info.quantized:
        raise Unsupported(f"TFLite's kernels for {x.dtype} take quantized {dtype} weights")
    if info.axis is not None and (dtype == UINT8 or info.axis != _channel_axis(layer)):
        raise Unsupported("TFLite quantizes weights per axis only in int8, by output channel")
    if dtype == INT8 and not info.quantization.symmetric:
        raise Unsupported("TFLite's int8 weights have zero point 0")
    if weights.data is not None:
        _check_range(weights.data)


def _check_range(weights: Array) -> None:
    if weights.dtype == INT8 and (weights == -128).any():
        raise Inexpressible("TFLite's int8 weights lie in [-127, 127]")


def check_live_weights(graph: Graph, inputs: Sequence[Array]) -> None:
    """The rule on the values of int8 weights, for those that the model does not hold."""
    live = {
        node.inputs[1]
        for node in graph.op_nodes
        if node.op == "FullyConnectedHybrid"
        or (node.op in _INTEGER_KERNELS and node.layer.inputs[0].quantized)
    } - graph.constants.keys()
    values, nodes = graph.given(inputs), iter(graph.op_nodes)
    for name in live:
        while name not in values:
            node = next(nodes)
            results = compute(node.layer, [values[operand] for operand in node.inputs])
            values.update(zip(node.outputs, results, strict=True))
        _check_range(values[name])


def _neutral_bias(layer: Layer) -> TensorInfo:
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
    x, expected = layer.inputs[0], _neutral_bias(layer)
    narrow = (x.dtype, bias.dtype) == (INT16, INT32) and layer.op != "DepthwiseConvolution2d"
    if bias.dtype != expected.dtype and not narrow:
        raise Unsupported(f"TFLite's kernels for {x.dtype} take a bias of {expected.dtype}")
    close = np.allclose(bias.scales, expected.scales, _BIAS_SCALE_TOLERANCE, 0)
    if not close or not bias.quantization.symmetric:
        raise Unsupported("TFLite's bias has input scale times weight scale, and zero point 0")


def _operands(
    model: Model, layer: Layer, weights: Tensor, bias: Tensor | None, hybrid: bool
) -> tuple[Tensor, Tensor | None]:
    """The weights and bias in types that TFLite's kernels take."""
    x = layer.inputs[0]
    if x.quantized or hybrid:
        _check_weights(layer, weights)
    elif weights.info.dtype != x.dtype:
        weights = _widened(model, weights, x)
    if bias and x.is_float and bias.info.dtype != x.dtype:
        bias = _widened(model, bias, x)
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


def _sum_type(x: Tensor, bias: Tensor | None) -> dict[str, int]:
    """The option that gives an int16 layer the type of its bias, and of its sums."""
    if x.info.dtype != INT16:
        return {}
    return {"quantizedBiasType": type_code(bias.info.dtype if bias else INT64)}


def _widened(model: Model, operand: Tensor, x: TensorInfo) -> Tensor:
    """An operand in x's type. In any but float32, that would be one more rounding."""
    if x.dtype != FLOAT32:
        raise Unsupported(f"TFLite's kernels for {x.dtype} take no {operand.info.dtype}")
    if operand.info.quantized:
        return dequantized(model, operand, x)
    return converted(model, operand, TensorInfo(operand.info.shape, FLOAT32))


def convolution(
    model: Model, layer: Layer, x: Tensor, weights: Tensor, bias: Tensor | None = None
) -> Tensor:
    attrs, y = layer.attrs, nhwc_output(layer)
    weights, bias = _operands(model, layer, weights, bias, is_dynamic_range(layer))
    if bias is None:
        # The converter always writes one, and some kernels rely on that.
        info = _neutral_bias(layer)
        bias = Tensor(info, np.zeros(info.shape, info.dtype))
    x = to_nhwc(model, layer, x)
    options = strides(layer)
    options["dilationHFactor"], options["dilationWFactor"] = attrs.dilation
    if layer.op == "Convolution2d":
        operator, weights = "CONV_2D", to_nhwc(model, layer, weights)
        options |= _sum_type(x, bias)
    else:
        operator, options["depthMultiplier"] = "DEPTHWISE_CONV_2D", y.shape[3] // x.info.shape[3]
    margins = Margins(layer, weights.info.shape[1:3])
    if not margins.are_same:
        x = margins.filled(model, x)
    result = apply_clamped(
        model, operator, [x, weights, bias], y, attrs.clamp, padding=margins.mode, **options
    )
    return from_nhwc(model, layer, result)


def fully_connected(
    model: Model, layer: Layer, x: Tensor, weights: Tensor, bias: Tensor | None = None
) -> Tensor:
    hybrid, y = layer.op == "FullyConnectedHybrid", layer.outputs[0]
    if hybrid and y.dtype != FLOAT32:
        raise Unsupported("TFLite's dynamic-range kernels take float32")
    weights, bias = _operands(model, layer, weights, bias, hybrid)
    bounds = None if hybrid else layer.attrs.clamp
    # There is a kernel for each way to quantize x, and this choice reaches both. The converter
    # asks for the asymmetric one today; older ones had only the other, and only per tensor.
    asymmetric = hybrid and weights.info.axis is not None
    options = {"keepNumDims": y.rank != 2, "asymmetricQuantizeInputs": asymmetric}
    return apply_clamped(
        model, "FULLY_CONNECTED", [x, weights, bias], y, bounds, **options, **_sum_type(x, bias)
    )


def batch_matmul(model: Model, layer: Layer, a: Tensor, b: Tensor) -> Tensor:
    attrs, y = layer.attrs, layer.outputs[0]
    if is_dynamic_range(layer):
        _check_weights(layer, b)
    elif y.is_float:
        a, b = (x if x.info.dtype == y.dtype else _widened(model, x, y) for x in (a, b))
    options = {"adjX": attrs.transpose_a, "adjY": attrs.transpose_b}
    return model.apply(
        "BATCH_MATMUL", [a, b], y, asymmetricQuantizeInputs=is_dynamic_range(layer), **options
    )
