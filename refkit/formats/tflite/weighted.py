"""Convolutions and matrix products."""

import numpy as np
from ai_edge_litert.schema_py_generated import Padding

from refkit.core.dtypes import FLOAT32
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.formats.tflite.clamping import apply_clamped
from refkit.formats.tflite.images import (
    Margins,
    asked_padding,
    from_nhwc,
    nhwc_output,
    strides,
    to_nhwc,
)
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import laid_out
from refkit.formats.tflite.slicing import sliced
from refkit.formats.tflite.tensors import Tensor, indices
from refkit.formats.tflite.weights import (
    check_weights,
    is_dynamic_range,
    kernel_operands,
    neutral_bias,
    sum_type,
    widened,
)
from refkit.graph.padding import SAME
from refkit.ops.base.windows import nhwc_shape, same_padding


def convolution(
    model: Model, layer: Layer, x: Tensor, weights: Tensor, bias: Tensor | None = None
) -> Tensor:
    attrs, y = layer.attrs, nhwc_output(layer)
    weights, bias = kernel_operands(model, layer, weights, bias, is_dynamic_range(layer))
    if bias is None:
        # The converter always writes one, and some kernels rely on that.
        info = neutral_bias(layer)
        bias = Tensor(info, np.zeros(info.shape, info.dtype))
    x = to_nhwc(model, layer, x)
    options = strides(layer) | _dilations(layer)
    if layer.op == "Convolution2d":
        operator, weights = "CONV_2D", to_nhwc(model, layer, weights)
        options |= sum_type(x, bias)
    else:
        operator, options["depthMultiplier"] = "DEPTHWISE_CONV_2D", y.shape[3] // x.info.shape[3]
    margins = Margins(model, layer, weights.info.shape[1:3])
    if not margins.are_same:
        x = margins.filled(model, x)
    result = apply_clamped(
        model, operator, [x, weights, bias], y, attrs.clamp, padding=margins.mode, **options
    )
    return from_nhwc(model, layer, result)


def convolution3d(
    model: Model, layer: Layer, x: Tensor, weights: Tensor, bias: Tensor | None = None
) -> Tensor:
    attrs, y = layer.attrs, nhwc_output(layer)
    if attrs.groups > 1:
        raise Unsupported("TFLite's CONV_3D has no groups")
    weights, bias = kernel_operands(model, layer, weights, bias, hybrid=False)
    outputs, *others = nhwc_shape(tuple(range(y.rank)), attrs.layout)
    x, weights = to_nhwc(model, layer, x), laid_out(model, weights, (*others, outputs))
    margins = Margins(model, layer, weights.info.shape[:3])
    if not margins.are_same:
        x = margins.filled(model, x)
    options = {"padding": margins.mode, **strides(layer), **_dilations(layer)}
    result = apply_clamped(model, "CONV_3D", [x, weights, bias], y, attrs.clamp, **options)
    return from_nhwc(model, layer, result)


def _dilations(layer: Layer) -> dict[str, int]:
    sides = zip("WHD", layer.attrs.dilation[::-1], strict=False)
    return {f"dilation{side}Factor": factor for side, factor in sides}


def transpose_convolution(
    model: Model, layer: Layer, x: Tensor, weights: Tensor, bias: Tensor | None = None
) -> Tensor:
    attrs, y = layer.attrs, nhwc_output(layer)
    if attrs.groups > 1 or attrs.dilation != (1, 1):
        raise Unsupported("TFLite's TRANSPOSE_CONV has no groups or dilation")
    weights, bias = kernel_operands(model, layer, weights, bias, is_dynamic_range(layer))
    x, weights = to_nhwc(model, layer, x), to_nhwc(model, layer, weights)
    # Its padding is that of the convolution which goes from its output to its input.
    is_same, uncut = True, list(y.shape)
    for axis, stride, before in zip((1, 2), attrs.stride, attrs.padding[::2], strict=True):
        length, window, size = x.info.shape[axis], weights.info.shape[axis], y.shape[axis]
        is_same &= -(-size // stride) == length
        is_same &= same_padding(size, window, stride, 1)[0] == before
        uncut[axis] = max((length - 1) * stride + window, before + size)
    if is_same and asked_padding(model, layer) in SAME:
        model.speller.follow("padding")
    else:
        is_same &= tuple(uncut) != y.shape
    whole = y if is_same else y.replace(shape=uncut)
    inputs = [indices(whole.shape), weights, x, *filter(None, [bias])]
    options = {"padding": Padding.SAME if is_same else Padding.VALID, **strides(layer)}
    result = apply_clamped(
        model, "TRANSPOSE_CONV", inputs, whole, attrs.clamp, **options, **sum_type(x, bias)
    )
    if whole.shape != y.shape:
        result = sliced(model, result, (0, *attrs.padding[::2], 0), y.shape)
    return from_nhwc(model, layer, result)


def fully_connected(
    model: Model, layer: Layer, x: Tensor, weights: Tensor, bias: Tensor | None = None
) -> Tensor:
    hybrid, y = layer.op == "FullyConnectedHybrid", layer.outputs[0]
    if hybrid and y.dtype != FLOAT32:
        raise Unsupported("TFLite's dynamic-range kernels take float32")
    weights, bias = kernel_operands(model, layer, weights, bias, hybrid or is_dynamic_range(layer))
    bounds = None if hybrid else layer.attrs.clamp
    # There is a kernel for each way to quantize x, and this choice reaches both. The converter
    # asks for the asymmetric one today; older ones had only the other, and only per tensor.
    asymmetric = is_dynamic_range(layer) or (hybrid and weights.info.axis is not None)
    options = {"keepNumDims": y.rank != 2, "asymmetricQuantizeInputs": asymmetric}
    return apply_clamped(
        model, "FULLY_CONNECTED", [x, weights, bias], y, bounds, **options, **sum_type(x, bias)
    )


def batch_matmul(model: Model, layer: Layer, a: Tensor, b: Tensor) -> Tensor:
    attrs, y = layer.attrs, layer.outputs[0]
    if is_dynamic_range(layer):
        check_weights(layer, b)
    elif y.is_float:
        a, b = (x if x.info.dtype == y.dtype else widened(model, x, y) for x in (a, b))
    options = {"adjX": attrs.transpose_a, "adjY": attrs.transpose_b}
    return model.apply(
        "BATCH_MATMUL", [a, b], y, asymmetricQuantizeInputs=is_dynamic_range(layer), **options
    )
