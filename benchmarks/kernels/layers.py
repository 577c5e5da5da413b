"""Short ways to write the benchmark's layers, and data for them. Images are NHWC."""

import math
from typing import Any

import numpy as np

from refkit import Layer, TensorInfo, make_layer
from refkit.core.coding import encode
from refkit.core.dtypes import Array, Shape

# With this scale, codes span four standard deviations of the data.
_STEP = 1 / 32
_ZERO_POINTS = {"int8": -3, "uint8": 125}
_CACHE_LINE, _ROTARY_BASE = 64, 1e4


def tensor(shape: Shape, dtype: str, gain: float = 1) -> TensorInfo:
    if dtype in _ZERO_POINTS:
        return TensorInfo(shape, dtype, _STEP * gain, _ZERO_POINTS[dtype])
    return TensorInfo(shape, dtype)


def _layer(op: str, inputs: list[TensorInfo], like: TensorInfo, **attrs: Any) -> Layer:
    """The output has the type of `like`."""
    (shape,) = (y.shape for y in make_layer(op, inputs, None, attrs).outputs)
    return make_layer(op, inputs, [like.replace(shape=shape)], attrs)


def _as_fraction(x: TensorInfo, low: int = 0) -> TensorInfo:
    """TFLite's fixed quantization of results in [low, 1]."""
    return x.replace(scale=(1 - low) / 256, zero_point=-128 * (1 + low)) if x.quantized else x


def binary(operation: str, dtype: str, a: Shape, b: Shape | None = None) -> Layer:
    inputs = [tensor(a, dtype), tensor(a if b is None else b, dtype, 0.9)]
    return _layer("ElementwiseBinary", inputs, tensor((), dtype, 1.4), operation=operation)


def convert(op: str, source: str, target: str, shape: Shape) -> Layer:
    return make_layer(op, [tensor(shape, source)], [tensor(shape, target, 1.3)])


def permute(kind: str, source: str, target: str, shape: Shape) -> Layer:
    order = (0, 3, 1, 2) if kind == "nhwc_to_nchw" else (0, 2, 3, 1)
    moved = tensor(tuple(shape[axis] for axis in order), target)
    return make_layer("Permute", [tensor(shape, source)], [moved], {"type": kind})


def scale_factor(dtype: str, rows: int, columns: int) -> Layer:
    inputs = [tensor((rows, columns), "int32"), tensor((rows,), dtype)]
    return make_layer("MultiplyScaleFactor", inputs, None, {"multiplier": 0.01})


def quantize_rows(rows: int, columns: int) -> Layer:
    return make_layer("QuantizeSymmetric", [tensor((rows, columns), "float32")])


def activation(function: str, dtype: str, shape: Shape) -> Layer:
    x = tensor(shape, dtype)
    y = {"sigmoid": _as_fraction(x), "tanh": _as_fraction(x, -1)}.get(function, x)
    return _layer("Activation", [x], y, function=function)


def softmax(dtype: str, shape: Shape) -> Layer:
    x = tensor(shape, dtype)
    return _layer("Softmax", [x], _as_fraction(x))


def _sliding(shape: Shape, window: int, stride: int, same: bool = True) -> dict[str, Any]:
    """The stride and padding of a window. With `same`, it is padded as TensorFlow does."""
    padding = []
    for length in shape[1:3]:
        total = same * max((math.ceil(length / stride) - 1) * stride + window - length, 0)
        padding += [total // 2, total - total // 2]
    return {"stride": [stride] * 2, "padding": padding}


def pool(
    function: str, dtype: str, shape: Shape, window: int, stride: int, same: bool = True
) -> Layer:
    x, attrs = tensor(shape, dtype), _sliding(shape, window, stride, same)
    return _layer("Pooling2d", [x], x, function=function, window=[window] * 2, **attrs)


def resize(method: str, dtype: str, shape: Shape, side: int) -> Layer:
    x = tensor(shape, dtype)
    return _layer("Resize", [x], x, method=method, size=[side] * 2, half_pixel_centers=True)


def _weighted(op: str, x: TensorInfo, shape: Shape, axis: int, **attrs: Any) -> Layer:
    """Constant weights, with output channels along `axis`, and a bias."""
    channels = shape[axis]
    weights, bias = TensorInfo(shape, x.dtype), TensorInfo((channels,), x.dtype)
    if x.quantized or op == "FullyConnectedHybrid":
        scales = _STEP * np.linspace(0.7, 1, channels) / math.sqrt(weights.size / channels)
        weights = TensorInfo(shape, "int8", tuple(scales), (0,) * channels, axis)
    if x.quantized:
        scales = weights.scales.ravel() * x.scales
        bias = TensorInfo((channels,), "int32", tuple(scales), (0,) * channels, 0)
    inputs = [x, weights.replace(constant=True), bias.replace(constant=True)]
    return _layer(op, inputs, x, **attrs)


def depthwise(dtype: str, shape: Shape, window: int, stride: int = 1) -> Layer:
    filters, attrs = (1, window, window, shape[3]), _sliding(shape, window, stride)
    return _weighted("DepthwiseConvolution2d", tensor(shape, dtype), filters, 3, **attrs)


def convolution(dtype: str, shape: Shape, channels: int, window: int, stride: int = 1) -> Layer:
    filters, attrs = (channels, window, window, shape[3]), _sliding(shape, window, stride)
    return _weighted("Convolution2d", tensor(shape, dtype), filters, 0, **attrs)


def dense(dtype: str, rows: int, terms: int, channels: int) -> Layer:
    return _weighted("FullyConnected", tensor((rows, terms), dtype), (channels, terms), 0)


def hybrid(rows: int, terms: int, channels: int) -> Layer:
    x = tensor((rows, terms), "float32")
    layer = _weighted("FullyConnectedHybrid", x, (channels, terms), 0)
    # Without the bias, which ONNX Runtime scales wrongly, so that it can take part.
    return make_layer(layer.op, layer.inputs[:2])


def matmul(dtype: str, a: Shape, b: Shape, transpose_b: bool = False) -> Layer:
    inputs, y = [tensor(a, dtype), tensor(b, dtype)], tensor((), dtype, math.sqrt(a[-1]))
    return _layer("BatchMatMul", inputs, y, transpose_b=transpose_b)


def aligned(array: Array) -> Array:
    """A copy that starts on a cache line, as the peers' own buffers do."""
    memory = np.empty(array.nbytes + _CACHE_LINE, np.uint8)
    copy = np.ndarray(array.shape, array.dtype, memory, -memory.ctypes.data % _CACHE_LINE)
    copy[...] = array
    return copy


def random_inputs(layer: Layer) -> list[Array]:
    rng, inputs = np.random.default_rng(0), []
    for info in layer.inputs:
        step = 4 / info.element.highest if info.element.bits == 4 else _STEP
        spread = info.scales / step if info.quantized else 1 if info.is_float else 1000
        values = rng.standard_normal(info.shape).clip(-3.9, 3.9) * spread
        inputs.append(encode(values, info))
    if layer.op.startswith("Gather"):
        inputs[1] = rng.integers(inputs[0].shape[layer.attrs.axis], size=inputs[1].shape)
    elif layer.op == "RotaryEmbedding":
        # ggml computes its angles, so the tables must be true ones.
        (rows, pairs), tokens = inputs[1].shape, inputs[3].size
        angles = np.outer(np.arange(rows), _ROTARY_BASE ** (-np.arange(pairs) / pairs))
        inputs[1:3] = (table(angles).astype(np.float32) for table in (np.cos, np.sin))
        inputs[3] = np.arange(rows - tokens, rows)[None]
    return list(map(aligned, inputs))


def multiply_adds(layer: Layer) -> int:
    """Count those of a matrix product, a dense convolution or attention. Other ops give 0."""
    x, y = layer.inputs[0], layer.outputs[0]
    if layer.op == "Attention":
        keys = layer.inputs[1].shape[2]
        return (x.size + y.size) * ((keys + 1) // 2 if layer.attrs.causal else keys)
    if layer.op == "Convolution2d":
        return y.size * math.prod(layer.inputs[1].shape[1:])
    return y.size * x.shape[-1] * layer.op.startswith(("FullyConnected", "BatchMatMul"))
