"""Image layouts and sliding windows, for convolution, pooling and resizing."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import msgspec
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops.base.clamping import Bounds
from refkit.ops.base.declaration import Attrs, Cut, constraint, sliced

Layout: TypeAlias = Literal["nhwc", "nchw"]
Pair: TypeAlias = tuple[int, int]


class WindowAttrs(Attrs, frozen=True, kw_only=True):
    layout: Layout = "nhwc"
    stride: Pair = (1, 1)
    dilation: Pair = (1, 1)
    padding: tuple[int, int, int, int] = (0, 0, 0, 0)
    clamp: Bounds = None


def nhwc_shape(shape: Shape, layout: Layout) -> Shape:
    return shape if layout == "nhwc" else (shape[0], shape[2], shape[3], shape[1])


def layout_shape(nhwc: Shape, layout: Layout) -> Shape:
    return nhwc if layout == "nhwc" else (nhwc[0], nhwc[3], nhwc[1], nhwc[2])


def to_nhwc(x: Array, layout: Layout) -> Array:
    return x.transpose(nhwc_shape((0, 1, 2, 3), layout))


def from_nhwc(x: Array, layout: Layout) -> Array:
    return x.transpose(layout_shape((0, 1, 2, 3), layout))


def image_size(layer: Layer) -> Shape:
    """The first input's height and width."""
    return nhwc_shape(layer.inputs[0].shape, layer.attrs.layout)[1:3]


def padded_size(layer: Layer) -> Shape:
    (height, width), (top, bottom, left, right) = image_size(layer), layer.attrs.padding
    return height + top + bottom, width + left + right


def padded_input(layer: Layer) -> TensorInfo:
    batches, _, _, channels = nhwc_shape(layer.inputs[0].shape, layer.attrs.layout)
    shape = layout_shape((batches, *padded_size(layer), channels), layer.attrs.layout)
    return TensorInfo(shape, layer.inputs[0].dtype)


def window_span(layer: Layer, window: Shape) -> Shape:
    """How far a dilated window reaches."""
    return tuple((k - 1) * d + 1 for k, d in zip(window, layer.attrs.dilation, strict=True))


def same_padding(length: int, window: int, stride: int, dilation: int) -> Pair:
    """What gives ceil(length / stride) outputs, with the odd element at the end."""
    # A stride below 1 is for `positive_stride` to refuse.
    last_start = (length - 1) // stride * stride if stride > 0 else 0
    total = max(last_start + (window - 1) * dilation + 1 - length, 0)
    return total // 2, total - total // 2


def window_misfit(layer: Layer, window: Shape) -> object:
    span, room = window_span(layer, window), padded_size(layer)
    fits = min(window) >= 1 and span[0] <= room[0] and span[1] <= room[1]
    return not fits and f"window {list(window)} spanning {list(span)} in {list(room)}"


WINDOW_RULE = "the window is not empty and, dilated, fits in the padded image"


@constraint("x has rank 4, and a height and width of at least 1")
def image_input(layer: Layer) -> object:
    return (layer.inputs[0].rank != 4 or 0 in image_size(layer)) and layer.inputs[0]


@constraint("strides are at least 1")
def positive_stride(layer: Layer) -> object:
    return min(layer.attrs.stride) < 1 and list(layer.attrs.stride)


@constraint("dilations are at least 1")
def positive_dilation(layer: Layer) -> object:
    return min(layer.attrs.dilation) < 1 and list(layer.attrs.dilation)


@constraint("padding is not negative")
def nonnegative_padding(layer: Layer) -> object:
    return min(layer.attrs.padding) < 0 and list(layer.attrs.padding)


def cut_rows(layer: Layer, inputs: Sequence[Array], window: Shape, rows: slice) -> Cut:
    """The rows of the image, and of its padding, that these output rows read."""
    attrs, axis = layer.attrs, layer.attrs.layout.index("h")
    height, top = image_size(layer)[0], attrs.padding[0]
    start = rows.start * attrs.stride[0]
    stop = (rows.stop - 1) * attrs.stride[0] + window_span(layer, window)[0]
    stop = min(stop, padded_size(layer)[0])
    first, last = (min(max(end - top, 0), height) for end in (start, stop))
    above = min(max(top - start, 0), stop - start)
    padding = (above, stop - start - above - (last - first), *attrs.padding[2:])
    (info, x), *others = zip(layer.inputs, inputs, strict=True)
    image = sliced(info, x, axis, slice(first, last))
    return msgspec.structs.replace(attrs, padding=padding), [image, *others]


def windows(layer: Layer, x: Array, window: Shape, fill: float = 0, overhang: float = 0) -> Array:
    """A view [N, OH, OW, C, KH, KW] of an NHWC image.

    Padding holds `fill`. Where ceil rounding makes a window pass the padding, it holds `overhang`.
    """
    attrs, span, room = layer.attrs, window_span(layer, window), padded_size(layer)
    size = nhwc_shape(layer.outputs[0].shape, attrs.layout)[1:3]
    reach = [max((size[i] - 1) * attrs.stride[i] + span[i], room[i]) for i in (0, 1)]
    if tuple(reach) != x.shape[1:3]:
        (top, _, left, _), (batches, height, width, channels) = attrs.padding, x.shape
        image = np.full((batches, *reach, channels), overhang, x.dtype)
        image[:, : room[0], : room[1]] = fill
        image[:, top : top + height, left : left + width] = x
        x = image
    (down, across), (row_gap, column_gap) = attrs.stride, attrs.dilation
    view = sliding_window_view(x, span, axis=(1, 2))  # type: ignore[call-overload, unused-ignore]
    return view[:, ::down, ::across, :, ::row_gap, ::column_gap][:, : size[0], : size[1]]
