"""TFLite's operators as layers. Each function takes the step, the options and the inputs."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from ai_edge_litert.schema_py_generated import MirrorPadMode, Padding

from refkit.core.coding import decode
from refkit.core.dtypes import FLOAT16, INT8, UINT8, Shape
from refkit.core.errors import Unsupported
from refkit.formats.reading.draft import Tensor
from refkit.formats.reading.step import (
    Step,
    clamp_attrs,
    distinct_axes,
    exact_attribute,
    integer_bias,
    inverted,
    known,
)
from refkit.formats.tflite.elementwise import CLAMPS, FUNCTIONS
from refkit.formats.tflite.images import POOLS
from refkit.formats.tflite.operators import COMPARISONS
from refkit.ops.base.windows import same_padding


def _window(options: Any, x: Tensor, window: Shape, dilation: Shape = (1, 1)) -> dict[str, Any]:
    stride = options.strideH, options.strideW
    attrs = {"stride": stride, "dilation": dilation}
    if options.padding != Padding.SAME:
        return attrs
    sides = map(same_padding, x.info.shape[1:3], window, stride, dilation)
    return attrs | {"padding": sum(sides, ())}


def _weights(x: Tensor, weights: Tensor) -> Tensor:
    """Old converters labelled a hybrid layer's symmetric int8 weights as uint8."""
    if not (x.info.is_float and weights.info.dtype == UINT8):
        return weights
    info = weights.info.replace(dtype=INT8, zero_point=0)
    return Tensor(weights.name, info, known(weights, "weights").view(INT8))


def _bias(step: Step, x: Tensor, weights: Tensor, bias: Tensor | None) -> Tensor | None:
    if bias is None or not bias.info.size:
        return None
    if x.info.quantized and weights.info.quantized and bias.data is not None:
        return integer_bias(bias, x, weights)
    return step.reshaped(bias, (bias.info.size,))


def _convolution(
    op: str, step: Step, options: Any, x: Tensor, weights: Tensor, bias: Tensor | None = None
) -> Tensor:
    dilation = options.dilationHFactor, options.dilationWFactor
    attrs = _window(options, x, weights.info.shape[1:3], dilation)
    if op == "Convolution2d":
        attrs["groups"] = x.info.shape[-1] // max(weights.info.shape[-1], 1)
    return step.main(op, x, _weights(x, weights), _bias(step, x, weights, bias), **attrs)


def _fully_connected(
    step: Step, options: Any, x: Tensor, weights: Tensor, bias: Tensor | None = None
) -> Tensor:
    if options.weightsFormat:
        raise Unsupported("refkit has no shuffled weights")
    hybrid, depth = x.info.is_float and weights.info.quantized, weights.info.shape[-1]
    rows = x
    if not options.keepNumDims or (hybrid and x.info.rank > 2):
        rows = step.reshaped(x, (x.info.size // max(depth, 1), depth))
    op = "FullyConnectedHybrid" if hybrid else "FullyConnected"
    y = step.main(op, rows, _weights(x, weights), _bias(step, x, weights, bias))
    return step.reshaped(y, (*x.info.shape[:-1], y.info.shape[-1])) if options.keepNumDims else y


def _pooling(function: str, step: Step, options: Any, x: Tensor) -> Tensor:
    window = options.filterHeight, options.filterWidth
    return step.main(
        "Pooling2d", x, function=function, window=window, **_window(options, x, window)
    )


def _resize(method: str, step: Step, options: Any, x: Tensor, size: Tensor) -> Tensor:
    return step.main(
        "Resize",
        x,
        size=known(size, "sizes").ravel().tolist(),
        method=method,
        align_corners=options.alignCorners,
        half_pixel_centers=options.halfPixelCenters,
    )


def _mean(step: Step, options: Any, x: Tensor, axes: Tensor) -> Tensor:
    reduced = distinct_axes(known(axes, "axes").ravel(), x.info.shape)
    return step.main("Mean", x, axes=reduced, keep_dims=options.keepDims)


def _reshape(step: Step, options: Any, x: Tensor, shape: Tensor | None = None) -> Tensor:
    if shape and shape.info.rank == 1:
        lengths = known(shape, "shapes").tolist()
    else:
        # Old converters wrote a scalar's shape as [0].
        lengths = [int(n) for n in np.ravel(options.newShape) if n]
    rest = x.info.size // max(-math.prod(lengths), 1)
    return step.main("Reshape", x, shape=[rest if n == -1 else n for n in lengths])


def _squeeze(step: Step, options: Any, x: Tensor) -> Tensor:
    listed = () if options.squeezeDims is None else options.squeezeDims
    axes = distinct_axes(listed, x.info.shape) or range(x.info.rank)
    shape = [n for axis, n in enumerate(x.info.shape) if n != 1 or axis not in axes]
    return step.main("Reshape", x, shape=shape)


def _expand_dims(step: Step, _: Any, x: Tensor, axis: Tensor) -> Tensor:
    position, shape = known(axis, "axes").item() % (x.info.rank + 1), x.info.shape
    return step.main("Reshape", x, shape=(*shape[:position], 1, *shape[position:]))


def _transpose(step: Step, _: Any, x: Tensor, order: Tensor) -> Tensor:
    axes = known(order, "axes").ravel().tolist()
    return step.main("Transpose", x, permutation=[a + x.info.rank * (a < 0) for a in axes])


def _pad(step: Step, _: Any, x: Tensor, padding: Tensor, fill: Tensor | None = None) -> Tensor:
    value = exact_attribute(decode(known(fill, "padding"), fill.info).item()) if fill else 0.0
    return step.main("Pad", x, padding=known(padding, "padding").tolist(), value=value)


def _mirror_pad(step: Step, options: Any, x: Tensor, padding: Tensor) -> Tensor:
    mode = "reflect" if options.mode == MirrorPadMode.REFLECT else "symmetric"
    return step.main("Pad", x, padding=known(padding, "padding").tolist(), mode=mode)


def _dequantize(step: Step, _: Any, x: Tensor) -> Tensor:
    return step.main("ConvertFp16ToFp32" if x.info.dtype == FLOAT16 else "Dequantize", x)


def _gelu(step: Step, options: Any, x: Tensor) -> Tensor:
    if options.approximate:
        raise Unsupported("refkit's gelu is not the tanh approximation")
    return step.main("Activation", x, function="gelu")


def _plain(op: str, **attrs: Any) -> Callable[..., Tensor]:
    return lambda step, _, *inputs: step.main(op, *inputs, **attrs)


_BINARY = ("ADD", "SUB", "MUL", "DIV", "MAXIMUM", "MINIMUM", "SQUARED_DIFFERENCE", "FLOOR_DIV")

READERS: dict[str, Callable[..., Tensor]] = {
    **{name: _plain("ElementwiseBinary", operation=name.lower()) for name in _BINARY},
    **{name: _plain("Comparison", operation=name.lower()) for name in COMPARISONS},
    **{name: _plain("Activation", **clamp_attrs(ends)) for name, ends in inverted(CLAMPS).items()},
    **{name: _plain("Activation", function=ours) for name, ours in inverted(FUNCTIONS).items()},
    **{name: _plain("Activation", function=name.lower()) for name in ("ELU", "SQUARE", "TANH")},
    **{name: partial(_pooling, function) for name, function in inverted(POOLS).items()},
    "BATCH_MATMUL": lambda step, options, a, b: step.main(
        "BatchMatMul", a, b, transpose_a=options.adjX, transpose_b=options.adjY
    ),
    "CAST": _plain("Cast"),
    "CONCATENATION": lambda step, options, *parts: step.main("Concat", *parts, axis=options.axis),
    "CONV_2D": partial(_convolution, "Convolution2d"),
    # A sparse constant is expanded as it is read.
    "DENSIFY": lambda step, _, x: x,
    "DEPTHWISE_CONV_2D": partial(_convolution, "DepthwiseConvolution2d"),
    "DEQUANTIZE": _dequantize,
    "EXPAND_DIMS": _expand_dims,
    "FULLY_CONNECTED": _fully_connected,
    "GELU": _gelu,
    "LEAKY_RELU": lambda step, options, x: step.main(
        "Activation", x, function="leaky_relu", alpha=options.alpha
    ),
    "MEAN": _mean,
    "MIRROR_PAD": _mirror_pad,
    "PAD": _pad,
    "PADV2": _pad,
    "POW": _plain("ElementwiseBinary", operation="power"),
    "QUANTIZE": _plain("Quantize"),
    "RESHAPE": _reshape,
    "RESIZE_BILINEAR": partial(_resize, "bilinear"),
    "RESIZE_NEAREST_NEIGHBOR": partial(_resize, "nearest"),
    "SOFTMAX": lambda step, options, x: step.main("Softmax", x, beta=options.beta),
    "SQUEEZE": _squeeze,
    "TRANSPOSE": _transpose,
}
