"""TFLite's operators as layers. Each function takes `OperatorLayers`, options and inputs."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import MirrorPadMode, Padding

from refkit.core.coding import decode
from refkit.core.dtypes import FLOAT8_E4M3FN, FLOAT8_E5M2, FLOAT16, INT4, INT8, INT32, UINT8, Shape
from refkit.core.errors import Unsupported
from refkit.formats.reading.operator_layers import (
    OperatorLayers,
    clamp_attrs,
    distinct_axes,
    exact_attribute,
    integer_bias,
    inverted,
    known,
)
from refkit.formats.reading.tensor import ModelTensor
from refkit.formats.tflite.elementwise import CLAMPS, FUNCTIONS, UNARY
from refkit.formats.tflite.images import POOLS
from refkit.formats.tflite.operators import COMPARISONS
from refkit.formats.tflite.reductions import L2_EPSILON, REDUCERS
from refkit.ops.base.windows import same_padding


def _window(
    options: Any, x: ModelTensor, window: Shape, dilation: Shape = (1, 1)
) -> dict[str, Any]:
    stride = tuple(getattr(options, f"stride{side}") for side in "DHW"[-len(window) :])
    attrs = {"stride": stride, "dilation": dilation}
    if options.padding != Padding.SAME:
        return attrs
    sides = map(same_padding, x.info.shape[1:-1], window, stride, dilation)
    return attrs | {"padding": sum(sides, ())}


def _weights(x: ModelTensor, weights: ModelTensor) -> ModelTensor:
    """Old converters labelled a hybrid layer's symmetric int8 weights as uint8."""
    if not (x.info.is_float and weights.info.dtype == UINT8):
        return weights
    info = weights.info.replace(dtype=INT8, zero_point=0)
    return ModelTensor(weights.name, info, known(weights, "weights").view(INT8))


def _bias(
    layers: OperatorLayers, x: ModelTensor, weights: ModelTensor, bias: ModelTensor | None
) -> ModelTensor | None:
    if bias is None or not bias.info.size:
        return None
    if x.info.quantized and weights.info.quantized and bias.data is not None:
        return integer_bias(bias, x, weights)
    return layers.reshaped(bias, (bias.info.size,))


def _convolution(
    op: str,
    layers: OperatorLayers,
    options: Any,
    x: ModelTensor,
    weights: ModelTensor,
    bias: ModelTensor | None = None,
) -> ModelTensor:
    dilation = options.dilationHFactor, options.dilationWFactor
    attrs = _window(options, x, weights.info.shape[1:3], dilation)
    if op == "Convolution2d":
        attrs["groups"] = x.info.shape[-1] // max(weights.info.shape[-1], 1)
    return layers.main(op, x, _weights(x, weights), _bias(layers, x, weights, bias), **attrs)


def _convolution3d(
    layers: OperatorLayers,
    options: Any,
    x: ModelTensor,
    weights: ModelTensor,
    bias: ModelTensor | None = None,
) -> ModelTensor:
    dilation = options.dilationDFactor, options.dilationHFactor, options.dilationWFactor
    attrs = _window(options, x, weights.info.shape[:3], dilation)
    weights = layers.transposed(weights, (4, 0, 1, 2, 3))
    return layers.main("Convolution3d", x, weights, _bias(layers, x, weights, bias), **attrs)


def _transpose_convolution(
    layers: OperatorLayers,
    options: Any,
    shape: ModelTensor,
    weights: ModelTensor,
    x: ModelTensor,
    bias: ModelTensor | None = None,
) -> ModelTensor:
    stride, padding, extra = (options.strideH, options.strideW), [], []
    for axis, size in enumerate(known(shape, "shapes").tolist()[1:3], 1):
        window, step = weights.info.shape[axis], stride[axis - 1]
        before = same_padding(size, window, step, 1)[0] * (options.padding == Padding.SAME)
        excess = (x.info.shape[axis] - 1) * step + window - before - size
        padding += [before, max(excess, 0)]
        extra.append(max(-excess, 0))
    attrs = {"stride": stride, "padding": padding, "output_padding": extra}
    bias = _bias(layers, x, weights, bias)
    return layers.main("TransposeConvolution2d", x, weights, bias, **attrs)


def _fully_connected(
    layers: OperatorLayers,
    options: Any,
    x: ModelTensor,
    weights: ModelTensor,
    bias: ModelTensor | None = None,
) -> ModelTensor:
    if options.weightsFormat:
        raise Unsupported("refkit has no shuffled weights")
    hybrid = x.info.is_float and weights.info.quantized and weights.info.dtype != INT4
    depth = weights.info.shape[-1]
    rows = x
    if not options.keepNumDims or (hybrid and x.info.rank > 2):
        rows = layers.reshaped(x, (x.info.size // max(depth, 1), depth))
    op = "FullyConnectedHybrid" if hybrid else "FullyConnected"
    y = layers.main(op, rows, _weights(x, weights), _bias(layers, x, weights, bias))
    return layers.reshaped(y, (*x.info.shape[:-1], y.info.shape[-1])) if options.keepNumDims else y


def _pooling(function: str, layers: OperatorLayers, options: Any, x: ModelTensor) -> ModelTensor:
    window = options.filterHeight, options.filterWidth
    return layers.main(
        "Pooling2d", x, function=function, window=window, **_window(options, x, window)
    )


def _resize(
    method: str, layers: OperatorLayers, options: Any, x: ModelTensor, size: ModelTensor
) -> ModelTensor:
    return layers.main(
        "Resize",
        x,
        size=known(size, "sizes").ravel().tolist(),
        method=method,
        align_corners=options.alignCorners,
        half_pixel_centers=options.halfPixelCenters,
    )


def _reduction(
    op: str, layers: OperatorLayers, options: Any, x: ModelTensor, axes: ModelTensor, **attrs: Any
) -> ModelTensor:
    reduced = distinct_axes(known(axes, "axes").ravel(), x.info.shape)
    if not (reduced or x.info.quantized):
        return layers.main("Reshape", x, shape=x.info.shape)
    return layers.main(op, x, axes=reduced, keep_dims=options.keepDims, **attrs)


def _cumulative_sum(
    layers: OperatorLayers, options: Any, x: ModelTensor, axis: ModelTensor
) -> ModelTensor:
    attrs = {"exclusive": options.exclusive, "reverse": options.reverse}
    return layers.main("CumSum", x, axis=known(axis, "axes").item(), **attrs)


def _atan2(layers: OperatorLayers, _: Any, y: ModelTensor, x: ModelTensor) -> ModelTensor:
    if x.data is None or (x.data != 1).any():
        raise Unsupported("refkit has only the arctangent of one number")
    return layers.main("ElementwiseUnary", y, operation="atan")


def _batch_matmul(
    layers: OperatorLayers, options: Any, a: ModelTensor, b: ModelTensor
) -> ModelTensor:
    if not (layers.target and layers.target.dtype == INT32 and a.info.dtype == INT8):
        return layers.main("BatchMatMul", a, b, transpose_a=options.adjX, transpose_b=options.adjY)
    if options.adjX or options.adjY:
        raise Unsupported("refkit's IntegerMatMul transposes no operand")
    return layers.main("IntegerMatMul", a, b)


def _reshape(
    layers: OperatorLayers, options: Any, x: ModelTensor, shape: ModelTensor | None = None
) -> ModelTensor:
    if shape and shape.info.rank == 1:
        lengths = known(shape, "shapes").tolist()
    else:
        # Old converters wrote a scalar's shape as [0].
        lengths = [int(n) for n in np.ravel(options.newShape) if n]
    rest = x.info.size // max(-math.prod(lengths), 1)
    return layers.main("Reshape", x, shape=[rest if n == -1 else n for n in lengths])


def _squeeze(layers: OperatorLayers, options: Any, x: ModelTensor) -> ModelTensor:
    listed = () if options.squeezeDims is None else options.squeezeDims
    axes = distinct_axes(listed, x.info.shape) or range(x.info.rank)
    shape = [n for axis, n in enumerate(x.info.shape) if n != 1 or axis not in axes]
    return layers.main("Reshape", x, shape=shape)


def _expand_dims(layers: OperatorLayers, _: Any, x: ModelTensor, axis: ModelTensor) -> ModelTensor:
    position, shape = known(axis, "axes").item() % (x.info.rank + 1), x.info.shape
    return layers.main("Reshape", x, shape=(*shape[:position], 1, *shape[position:]))


def _transpose(layers: OperatorLayers, _: Any, x: ModelTensor, order: ModelTensor) -> ModelTensor:
    axes = known(order, "axes").ravel().tolist()
    return layers.main("Transpose", x, permutation=[a + x.info.rank * (a < 0) for a in axes])


def _pad(
    layers: OperatorLayers,
    _: Any,
    x: ModelTensor,
    padding: ModelTensor,
    fill: ModelTensor | None = None,
) -> ModelTensor:
    value = exact_attribute(decode(known(fill, "padding"), fill.info).item()) if fill else 0.0
    return layers.main("Pad", x, padding=known(padding, "padding").tolist(), value=value)


def _mirror_pad(
    layers: OperatorLayers, options: Any, x: ModelTensor, padding: ModelTensor
) -> ModelTensor:
    mode = "reflect" if options.mode == MirrorPadMode.REFLECT else "symmetric"
    return layers.main("Pad", x, padding=known(padding, "padding").tolist(), mode=mode)


def _cast(layers: OperatorLayers, _: Any, x: ModelTensor) -> ModelTensor:
    to_float8 = layers.target and layers.target.dtype in (FLOAT8_E4M3FN, FLOAT8_E5M2)
    return layers.main("Cast", x, saturate=not to_float8)


def _dequantize(layers: OperatorLayers, _: Any, x: ModelTensor) -> ModelTensor:
    if x.info.dtype == FLOAT16:
        return layers.main("ConvertFp16ToFp32", x)
    return layers.main("Cast" if x.info.is_float else "Dequantize", x)


def _gelu(layers: OperatorLayers, options: Any, x: ModelTensor) -> ModelTensor:
    return layers.main("Activation", x, function="gelu_tanh" if options.approximate else "gelu")


def _plain(op: str, **attrs: Any) -> Callable[..., ModelTensor]:
    return lambda layers, _, *inputs: layers.main(op, *inputs, **attrs)


_BINARY = ("ADD", "SUB", "MUL", "DIV", "MAXIMUM", "MINIMUM", "SQUARED_DIFFERENCE")
_FLOORED = ("FLOOR_DIV", "FLOOR_MOD")

READERS: dict[str, Callable[..., ModelTensor]] = {
    **{name: _plain("ElementwiseBinary", operation=name.lower()) for name in _BINARY + _FLOORED},
    **{name: _plain("Comparison", operation=name.lower()) for name in COMPARISONS},
    **{name: _plain("Activation", **clamp_attrs(ends)) for name, ends in inverted(CLAMPS).items()},
    **{name: _plain("Activation", function=ours) for name, ours in inverted(FUNCTIONS).items()},
    **{name: _plain("Activation", function=name.lower()) for name in ("ELU", "SQUARE", "TANH")},
    **{name: partial(_pooling, function) for name, function in inverted(POOLS).items()},
    **{name.upper(): _plain("ElementwiseUnary", operation=name) for name in UNARY},
    **{name: partial(_reduction, "Reduce", operation=ours) for ours, name in REDUCERS.items()},
    "ATAN2": _atan2,
    "BATCH_MATMUL": _batch_matmul,
    "CAST": _cast,
    "CONCATENATION": lambda layers, options, *parts: layers.main(
        "Concat", *parts, axis=options.axis
    ),
    "CONV_2D": partial(_convolution, "Convolution2d"),
    "CONV_3D": _convolution3d,
    "CUMSUM": _cumulative_sum,
    # A sparse constant is expanded as it is read.
    "DENSIFY": lambda layers, _, x: x,
    "DEPTHWISE_CONV_2D": partial(_convolution, "DepthwiseConvolution2d"),
    "DEQUANTIZE": _dequantize,
    "EXPAND_DIMS": _expand_dims,
    "FULLY_CONNECTED": _fully_connected,
    "GELU": _gelu,
    "L2_NORMALIZATION": _plain("L2Normalization", epsilon=L2_EPSILON),
    "LEAKY_RELU": lambda layers, options, x: layers.main(
        "Activation", x, function="leaky_relu", alpha=options.alpha
    ),
    "LOG_SOFTMAX": _plain("LogSoftmax"),
    "LOGICAL_AND": _plain("LogicalBinary", operation="and"),
    "LOGICAL_OR": _plain("LogicalBinary", operation="or"),
    "MEAN": partial(_reduction, "Mean"),
    "MIRROR_PAD": _mirror_pad,
    "PAD": _pad,
    "PADV2": _pad,
    "POW": _plain("ElementwiseBinary", operation="power"),
    "PRELU": _plain("Prelu"),
    "QUANTIZE": _plain("Quantize"),
    "RESHAPE": _reshape,
    "RESIZE_BILINEAR": partial(_resize, "bilinear"),
    "RESIZE_NEAREST_NEIGHBOR": partial(_resize, "nearest"),
    "SOFTMAX": lambda layers, options, x: layers.main("Softmax", x, beta=options.beta),
    "SQUEEZE": _squeeze,
    "TRANSPOSE": _transpose,
    "TRANSPOSE_CONV": _transpose_convolution,
}
