"""Convolutions, pooling and resizing. ONNX has them in NCHW alone."""

from collections.abc import Sequence
from operator import lt
from typing import Any

import numpy as np

from refkit.core.dtypes import FLOAT32, INT32, Shape
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.lowering import lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.graph.padding import SAME, fits_padding
from refkit.ops import axes_of
from refkit.ops.base.windows import image_size, layout_shape, nhwc_shape, padded_size, window_span


def channels_first(layer: Layer) -> Shape:
    """The order that takes the layer's first input to ONNX's layout."""
    axes = tuple(range(layer.inputs[0].rank))
    return layout_shape(nhwc_shape(axes, layer.attrs.layout), "nchw")


# Codes are transposed, not their values, so that nothing stands between an operator and its
# DequantizeLinear and QuantizeLinear. Runtimes turn that pattern into an integer kernel.
def enter(model: ModelBuilder, layer: Layer, x: Stored) -> Stored:
    return model.transposed(x, channels_first(layer))


def leave(model: ModelBuilder, layer: Layer, y: Value, *, is_stored: bool = False) -> list[Stored]:
    order = channels_first(layer)
    result = (model.moved if is_stored else model.encode)(y, layer.outputs[0].transposed(order))
    return [model.transposed(result, [order.index(axis) for axis in range(len(order))])]


def _auto_pad(model: ModelBuilder, layer: Layer) -> str | None:
    """The attribute's value, if the spelling asks for one that says the layer's padding."""
    mode = model.speller.asked.padding
    if mode is None or mode == "separate" or not fits_padding(layer, mode):
        return None
    axes, shape = axes_of(layer), layer.inputs[0].shape
    if mode in SAME and any(getattr(layer.attrs, "output_padding", ())):
        # ONNX's shape inference adds it to the output's size, and its text does not.
        return None
    if mode in SAME and not axes.multiplies:
        # A pool's padding has a formula, and no text says where a negative total moves its windows.
        unread = ((shape[axis] - 1) % w.stride + 1 - w.span for axis, w in axes.windows.items())
        if max(unread) > 1:
            return None
    model.speller.follow("padding")
    return mode.upper()


def _geometry(model: ModelBuilder, layer: Layer) -> dict[str, Any]:
    attrs, automatic = layer.attrs, _auto_pad(model, layer)
    return {
        "strides": attrs.stride,
        "dilations": attrs.dilation if max(attrs.dilation) > 1 else None,
        "auto_pad": automatic,
        "pads": None if automatic else [*attrs.padding[::2], *attrs.padding[1::2]],
    }


CONVOLUTIONS = ("Convolution2d", "Convolution3d", "DepthwiseConvolution2d")


def convolved(
    model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]
) -> tuple[Stored, Stored, dict[str, Any]]:
    """The image, the weights and the attributes, as each of ONNX's convolutions takes them."""
    x, attributes = enter(model, layer, inputs[0]), _geometry(model, layer)
    if layer.op == "DepthwiseConvolution2d":
        weights, groups = model.transposed(inputs[1], (3, 0, 1, 2)), x.info.shape[1]
    else:
        weights, groups = enter(model, layer, inputs[1]), layer.attrs.groups
    if model.speller.asked.padding == "separate" and fits_padding(layer, "separate"):
        model.speller.follow("padding")
        pads = np.pad(np.reshape(attributes.pop("pads"), (2, -1)), ((0, 0), (2, 0)))
        y = model.node("Pad", x.value, model.constant(pads.ravel()))
        x = Stored(y, x.info.replace(shape=tuple(pads.sum(0) + x.info.shape)))
    return x, weights, attributes | {"group": groups, "kernel_shape": weights.info.shape[2:]}


@lowers(*CONVOLUTIONS)
def _convolution(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (x, weights, attributes), dtype = convolved(model, layer, inputs), working_type(layer)
    operands = [model.decode(value, dtype) for value in (x, weights, *inputs[2:])]
    if dtype.itemsize == 1:
        y = model.cast(model.node("ConvInteger", *operands[:2], dtype=INT32, **attributes), dtype)
        for bias in operands[2:]:
            y = model.node("Add", y, model.reshape(bias, (-1, *[1] * (x.info.rank - 2))))
    else:
        y = model.node("Conv", *operands, **attributes)
    return leave(model, layer, model.clamp(y, layer.attrs.clamp))


@lowers("TransposeConvolution2d")
def _transposed(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, dtype = layer.attrs, working_type(layer)
    x, weights = (enter(model, layer, each) for each in inputs[:2])
    y = model.node(
        "ConvTranspose",
        model.decode(x, dtype),
        model.decode(_inputs_first(model, weights, attrs.groups), dtype),
        *(model.decode(bias, dtype) for bias in inputs[2:]),
        group=attrs.groups,
        kernel_shape=weights.info.shape[2:],
        output_padding=attrs.output_padding if any(attrs.output_padding) else None,
        **_geometry(model, layer),
    )
    return leave(model, layer, model.clamp(y, attrs.clamp))


def _inputs_first(model: ModelBuilder, weights: Stored, groups: int) -> Stored:
    """Reorder weights from [O, I / groups, H, W] to [I, O / groups, H, W]."""
    if groups == 1:
        return model.transposed(weights, (1, 0, 2, 3))
    outputs, depth, *window = weights.info.shape
    if weights.info.axis is not None:
        # Its scales would lie along no one axis.
        weights = Stored(model.decode(weights, FLOAT32), TensorInfo(weights.info.shape, FLOAT32))
    grouped = model.reshaped(weights, (groups, outputs // groups, depth, *window))
    turned = model.transposed(grouped, (0, 2, 1, 3, 4))
    return model.reshaped(turned, (groups * depth, outputs // groups, *window))


@lowers("Pooling2d", "Pooling3d")
def _pooling(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs = layer.attrs
    dtype = working_type(layer, one_step=attrs.function != "l2")
    x = model.decode(enter(model, layer, inputs[0]), dtype)
    if attrs.function == "max":
        y = model.node("MaxPool", x, **windows_of(model, layer))
    elif attrs.function == "average":
        y = _average(model, layer, x)
    else:
        # LpPool has no divisor.
        y = model.node("Sqrt", _average(model, layer, model.node("Mul", x, x)))
    return leave(model, layer, model.clamp(y, attrs.clamp))


def is_global(layer: Layer) -> bool:
    return layer.attrs.window == image_size(layer) and not any(layer.attrs.padding)


def _average(model: ModelBuilder, layer: Layer, x: Value) -> Value:
    attrs = layer.attrs
    if is_global(layer) and not (model.speller.asked.dynamic or _auto_pad(model, layer)):
        return model.node("GlobalAveragePool", x)
    windows, counted, reach = windows_of(model, layer), attrs.count_padding, _reach(layer)
    if windows["auto_pad"]:
        return model.node("AveragePool", x, count_include_pad=int(counted), **windows)
    before, after = windows["pads"][: len(reach)], windows["pads"][len(reach) :]
    overhang = [max(far - padding, 0) for far, padding in zip(reach, after, strict=True)]
    if counted and any(overhang):
        # ONNX does not say whether count_include_pad counts what hangs beyond the padding, and its
        # implementations differ. So the padding becomes data, and only data is counted.
        pads, none = (0, 0, *before, 0, 0, *map(min, after, reach)), [0] * len(reach)
        x = model.node("Pad", x, model.constant(pads)) if any(pads) else x
        windows["pads"], counted = none * 2, False
        # Runtimes take padding only if it is narrower than the window.
        if all(map(lt, overhang, attrs.window)):
            windows.update(pads=[*none, *overhang], ceil_mode=0)
    return model.node("AveragePool", x, count_include_pad=int(counted), **windows)


def _reach(layer: Layer) -> list[int]:
    """How far the last window reaches past the data, along each axis."""
    attrs = layer.attrs
    counts = nhwc_shape(layer.outputs[0].shape, attrs.layout)[1:-1]
    sides = counts, attrs.stride, window_span(layer, attrs.window), image_size(layer)
    return [
        max((count - 1) * stride + span - length - before, 0)
        for count, stride, span, length, before in zip(*sides, attrs.padding[::2], strict=True)
    ]


def windows_of(model: ModelBuilder, layer: Layer) -> dict[str, Any]:
    """The attributes of a pool."""
    attrs = layer.attrs
    geometry = _geometry(model, layer) | {"kernel_shape": attrs.window}
    if geometry["auto_pad"]:
        return geometry
    counts = nhwc_shape(layer.outputs[0].shape, attrs.layout)[1:-1]
    pads, spans = geometry["pads"], window_span(layer, attrs.window)
    if attrs.rounding == "ceil" and model.opset < 22:
        sides = zip(counts, attrs.stride, spans, padded_size(layer), strict=True)
        if any((count - 1) * stride + span < room for count, stride, span, room in sides):
            raise Unsupported("ONNX drops a window that starts past the data only from opset 22")
    if attrs.rounding == "floor":
        # ONNX drops a last window that starts past the data in ceil mode only. Here it goes with
        # the padding that it alone would read.
        for axis, length in enumerate(image_size(layer)):
            dropped_end, after = counts[axis] * attrs.stride[axis] + spans[axis], axis + len(spans)
            pads[after] = min(pads[after], dropped_end - 1 - length - pads[axis])
    return geometry | {"ceil_mode": int(attrs.rounding == "ceil")}


@lowers("DepthToSpace", "SpaceToDepth")
def _shuffle(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, size, mode = enter(model, layer, inputs[0]), layer.attrs.block_size, layer.attrs.mode.upper()
    if layer.op == "DepthToSpace" or mode == "DCR" or model.has_attribute(layer.op, "mode"):
        y = model.movable(layer.op, x.value)
        y = model.node(layer.op, y, blocksize=size, mode=None if mode == "DCR" else mode)
    else:
        # As PyTorch exports it: SpaceToDepth has no mode before opset 28.
        batches, channels, height, width = x.info.shape
        rows, columns = height // size, width // size
        y = model.reshape(x.value, (batches, channels, rows, size, columns, size))
        y = model.node("Transpose", y, perm=(0, 1, 3, 5, 2, 4))
        y = model.reshape(y, (batches, channels * size**2, rows, columns))
    return leave(model, layer, y, is_stored=True)


def _by_scales(model: ModelBuilder, layer: Layer) -> bool:
    """Whether to write a resize with scale factors, as exporters do.

    Only a factor that float32 holds exactly samples the same places.
    """
    if model.speller.asked.form != "exported" or not layer.inputs[0].size:
        return False
    scales = np.divide(layer.attrs.size, image_size(layer))
    return np.array_equal(scales, scales.astype(FLOAT32))


@lowers("Resize")
@lowers("Resize", when=_by_scales, spelled="exported")
def _resize(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, x = layer.attrs, enter(model, layer, inputs[0])
    coordinates, rounding = "asymmetric", "floor"
    if attrs.align_corners or attrs.half_pixel_centers:
        coordinates = "align_corners" if attrs.align_corners else "half_pixel"
        rounding = "round_prefer_ceil"
    nearest = attrs.method == "nearest"
    scales = (
        np.divide((*x.info.shape[:2], *attrs.size), x.info.shape)
        if _by_scales(model, layer)
        else None
    )
    y = model.node(
        "Resize",
        model.decode(x, working_type(layer)),
        None,
        None if scales is None else model.constant(scales, FLOAT32),
        model.constant((*x.info.shape[:2], *attrs.size)) if scales is None else None,
        mode="nearest" if nearest else "linear",
        coordinate_transformation_mode=coordinates,
        nearest_mode=rounding if nearest else None,
    )
    return leave(model, layer, y)
