"""Image layouts and sliding windows. In NHWC, H and W stand for any number of spatial axes."""

from operator import mul
from typing import Annotated, Any, Literal, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import as_strided

from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.core.memo import remembered
from refkit.ops.base.axes import Axis, Windowed
from refkit.ops.base.clamping import Bounds
from refkit.ops.base.declaration import constraint

Layout: TypeAlias = Literal["nhwc", "nchw"]
Pair: TypeAlias = tuple[int, int]


class SlidingAttrs(Attrs, frozen=True, kw_only=True):
    """What windows of every rank have. A subclass fixes the rank."""

    layout: str
    stride: tuple[int, ...]
    dilation: tuple[int, ...]
    padding: tuple[int, ...]
    clamp: Annotated[Bounds, Role.CLAMP] = None


class WindowAttrs(SlidingAttrs, frozen=True, kw_only=True):
    layout: Annotated[Layout, Role.LAYOUT] = "nhwc"
    stride: Annotated[Pair, Role.SPATIAL] = (1, 1)
    dilation: Annotated[Pair, Role.SPATIAL] = (1, 1)
    padding: Annotated[tuple[int, int, int, int], Role.SPATIAL_PADDING] = (0, 0, 0, 0)


def nhwc_shape(shape: tuple[Any, ...], layout: str) -> tuple[Any, ...]:
    return shape if layout[-1] == "c" else (shape[0], *shape[2:], shape[1])


def layout_shape(nhwc: tuple[Any, ...], layout: str) -> tuple[Any, ...]:
    return nhwc if layout[-1] == "c" else (nhwc[0], nhwc[-1], *nhwc[1:-1])


def to_nhwc(x: Array, layout: str) -> Array:
    return x.transpose(nhwc_shape(tuple(range(x.ndim)), layout))


def from_nhwc(x: Array, layout: str) -> Array:
    return x.transpose(layout_shape(tuple(range(x.ndim)), layout))


@remembered
def image_size(layer: Layer) -> Shape:
    """The first input's spatial lengths."""
    return nhwc_shape(layer.inputs[0].shape, layer.attrs.layout)[1:-1]


@remembered
def padded_size(layer: Layer[SlidingAttrs]) -> Shape:
    padding = layer.attrs.padding
    return tuple(map(sum, zip(image_size(layer), padding[::2], padding[1::2], strict=True)))


def window_span(layer: Layer[SlidingAttrs], window: Shape) -> Shape:
    """How far a dilated window reaches."""
    return tuple((k - 1) * d + 1 for k, d in zip(window, layer.attrs.dilation, strict=True))


def window_axes(
    layer: Layer[SlidingAttrs], window: Shape, batch: Axis, channel: Axis, overhangs: bool = False
) -> tuple[Axis, ...]:
    """The output's axes, in its layout."""
    attrs = layer.attrs
    sides = zip(
        window, attrs.stride, attrs.dilation, attrs.padding[::2], attrs.padding[1::2], strict=True
    )
    spatial = (Windowed(*side, overhangs) for side in sides)
    return layout_shape((batch, *spatial, channel), attrs.layout)


def same_padding(length: int, window: int, stride: int, dilation: int) -> Pair:
    """What gives ceil(length / stride) outputs, with the odd element at the end."""
    # A stride below 1 is for `positive_stride` to refuse.
    last_start = (length - 1) // stride * stride if stride > 0 else 0
    total = max(last_start + (window - 1) * dilation + 1 - length, 0)
    return total // 2, total - total // 2


def window_misfit(layer: Layer[SlidingAttrs], window: Shape) -> object:
    span, room = window_span(layer, window), padded_size(layer)
    fits = min(window) >= 1 and all(a <= b for a, b in zip(span, room, strict=True))
    return not fits and f"window {list(window)} spanning {list(span)} in {list(room)}"


WINDOW_RULE = "the window is not empty and, dilated, fits in the padded image"


@constraint("x has an axis for each letter of the layout, and no spatial axis is empty")
def image_input(layer: Layer) -> object:
    x = layer.inputs[0]
    return (x.rank != len(layer.attrs.layout) or 0 in image_size(layer)) and x


@constraint("strides are at least 1")
def positive_stride(layer: Layer[SlidingAttrs]) -> object:
    return min(layer.attrs.stride) < 1 and list(layer.attrs.stride)


@constraint("dilations are at least 1")
def positive_dilation(layer: Layer[SlidingAttrs]) -> object:
    return min(layer.attrs.dilation) < 1 and list(layer.attrs.dilation)


@constraint("padding is not negative")
def nonnegative_padding(layer: Layer[SlidingAttrs]) -> object:
    return min(layer.attrs.padding) < 0 and list(layer.attrs.padding)


def windows(
    layer: Layer[SlidingAttrs], x: Array, window: Shape, fill: float = 0, overhang: float = 0
) -> Array:
    """A view [N, OH, OW, C, KH, KW] of an NHWC image.

    Padding holds `fill`. Where ceil rounding makes a window pass the padding, it holds `overhang`.
    """
    attrs, span, room = layer.attrs, window_span(layer, window), padded_size(layer)
    size, sides = nhwc_shape(layer.outputs[0].shape, attrs.layout)[1:-1], range(len(window))
    reach = tuple([max((size[i] - 1) * attrs.stride[i] + span[i], room[i]) for i in sides])
    if reach != x.shape[1:-1]:
        image, whole = np.full((len(x), *reach, x.shape[-1]), fill, x.dtype), slice(None)
        for i in sides if overhang != fill else ():
            image[*[whole] * (1 + i), room[i] :] = overhang
        starts = attrs.padding[::2]
        image[whole, *[slice(starts[i], starts[i] + x.shape[1 + i]) for i in sides]] = x
        x = image
    batch, *pixel, channel = x.strides
    # A step past the image is never taken, and may be too large for a stride.
    stride, dilation = (map(min, steps, reach) for steps in (attrs.stride, attrs.dilation))
    strides = (batch, *map(mul, pixel, stride), channel, *map(mul, pixel, dilation))
    # Each window lies within `reach`, which is now the size of the image.
    return as_strided(x, (len(x), *size, x.shape[-1], *window), strides, writeable=False)
