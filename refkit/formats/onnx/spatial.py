"""Convolutions, pooling and resizing. ONNX has them in NCHW alone."""

from collections.abc import Sequence
from operator import lt
from typing import Any

from refkit.core.dtypes import INT32
from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.ops.base.windows import image_size, nhwc_shape, window_span

_TO_NCHW = {"nhwc": (0, 3, 1, 2), "nchw": (0, 1, 2, 3)}


# Codes are transposed, not their values, so that nothing stands between an operator and its
# DequantizeLinear and QuantizeLinear. Runtimes turn that pattern into an integer kernel.
def _enter(model: ModelBuilder, layer: Layer, x: Stored) -> Stored:
    return model.transposed(x, _TO_NCHW[layer.attrs.layout])


def _leave(model: ModelBuilder, layer: Layer, y: Value) -> list[Stored]:
    order = _TO_NCHW[layer.attrs.layout]
    result = model.encode(y, layer.outputs[0].transposed(order))
    return [model.transposed(result, [order.index(axis) for axis in range(4)])]


def _geometry(layer: Layer) -> dict[str, Any]:
    top, bottom, left, right = layer.attrs.padding
    dilations = None if layer.attrs.dilation == (1, 1) else layer.attrs.dilation
    return {
        "strides": layer.attrs.stride,
        "dilations": dilations,
        "pads": [top, left, bottom, right],
    }


@lowers("Convolution2d", "DepthwiseConvolution2d")
def _convolution(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, dtype = _enter(model, layer, inputs[0]), working_type(layer)
    if layer.op == "Convolution2d":
        weights, groups = _enter(model, layer, inputs[1]), layer.attrs.groups
    else:
        weights, groups = model.transposed(inputs[1], (3, 0, 1, 2)), x.info.shape[1]
    operands = [model.decode(value, dtype) for value in (x, weights, *inputs[2:])]
    attributes = _geometry(layer)
    attributes.update(group=groups, kernel_shape=weights.info.shape[2:])
    if dtype.itemsize == 1:
        y = model.cast(model.node("ConvInteger", *operands[:2], dtype=INT32, **attributes), dtype)
        for bias in operands[2:]:
            y = model.node("Add", y, model.reshape(bias, (-1, 1, 1)))
    else:
        y = model.node("Conv", *operands, **attributes)
    return _leave(model, layer, model.clamp(y, layer.attrs.clamp))


@lowers("Pooling2d")
def _pooling(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs = layer.attrs
    dtype = working_type(layer, one_step=attrs.function != "l2")
    x = model.decode(_enter(model, layer, inputs[0]), dtype)
    if attrs.function == "max":
        y = model.node("MaxPool", x, **_windows(layer))
    elif attrs.function == "average":
        y = _average(model, layer, x)
    else:
        # LpPool has no divisor.
        y = model.node("Sqrt", _average(model, layer, model.node("Mul", x, x)))
    return _leave(model, layer, model.clamp(y, attrs.clamp))


def _average(model: ModelBuilder, layer: Layer, x: Value) -> Value:
    attrs = layer.attrs
    if attrs.window == image_size(layer) and not any(attrs.padding):
        return model.node("GlobalAveragePool", x)
    windows, counted, reach = _windows(layer), attrs.count_padding, _reach(layer)
    top, left, bottom, right = windows["pads"]
    overhang = [max(reach[0] - bottom, 0), max(reach[1] - right, 0)]
    if counted and any(overhang):
        # ONNX does not say whether count_include_pad counts what hangs beyond the padding, and its
        # implementations differ. So the padding becomes data, and only data is counted.
        pads = (0, 0, top, left, 0, 0, min(bottom, reach[0]), min(right, reach[1]))
        x = model.node("Pad", x, model.constant(pads)) if any(pads) else x
        windows["pads"], counted = [0] * 4, False
        # Runtimes take padding only if it is narrower than the window.
        if all(map(lt, overhang, attrs.window)):
            windows.update(pads=[0, 0, *overhang], ceil_mode=0)
    return model.node("AveragePool", x, count_include_pad=int(counted), **windows)


def _reach(layer: Layer) -> list[int]:
    """How far the last window reaches past the data, downwards and to the right."""
    attrs = layer.attrs
    counts = nhwc_shape(layer.outputs[0].shape, attrs.layout)[1:3]
    sides = counts, attrs.stride, window_span(layer, attrs.window), image_size(layer)
    return [
        max((count - 1) * stride + span - length - before, 0)
        for count, stride, span, length, before in zip(*sides, attrs.padding[::2], strict=True)
    ]


def _windows(layer: Layer) -> dict[str, Any]:
    attrs, geometry = layer.attrs, _geometry(layer)
    if attrs.rounding == "floor":
        # ONNX drops a last window that starts past the data in ceil mode only. Here it goes with
        # the padding that it alone would read.
        counts = nhwc_shape(layer.outputs[0].shape, attrs.layout)[1:3]
        pads, spans = geometry["pads"], window_span(layer, attrs.window)
        for axis, length in enumerate(image_size(layer)):
            dropped_end = counts[axis] * attrs.stride[axis] + spans[axis]
            pads[axis + 2] = min(pads[axis + 2], dropped_end - 1 - length - pads[axis])
    return geometry | {"kernel_shape": attrs.window, "ceil_mode": int(attrs.rounding == "ceil")}


@lowers("Resize")
def _resize(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, x = layer.attrs, _enter(model, layer, inputs[0])
    coordinates, rounding = "asymmetric", "floor"
    if attrs.align_corners or attrs.half_pixel_centers:
        coordinates = "align_corners" if attrs.align_corners else "half_pixel"
        rounding = "round_prefer_ceil"
    nearest = attrs.method == "nearest"
    y = model.node(
        "Resize",
        model.decode(x, working_type(layer)),
        None,
        None,
        model.constant((*x.info.shape[:2], *attrs.size)),
        mode="nearest" if nearest else "linear",
        coordinate_transformation_mode=coordinates,
        nearest_mode=rounding if nearest else None,
    )
    return _leave(model, layer, y)
