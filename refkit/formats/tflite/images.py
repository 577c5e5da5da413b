"""Pooling and resizing, and the layout and padding that they share with convolutions."""

import math
from typing import Any

from ai_edge_litert.schema_py_generated import Padding

from refkit.core.dtypes import Shape
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.clamping import apply_clamped
from refkit.formats.tflite.formula import float32_arithmetic
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import laid_out, padded, requantized, reshaped
from refkit.formats.tflite.tensors import Tensor, indices
from refkit.graph.padding import SAME, fits_padding
from refkit.ops import make_layer
from refkit.ops.base.clamping import Bounds
from refkit.ops.base.windows import Pair, image_size, layout_shape, nhwc_shape, window_span

POOLS = {"max": "MAX_POOL_2D", "average": "AVERAGE_POOL_2D", "l2": "L2_POOL_2D"}


def _axes(layer: Layer) -> Shape:
    return tuple(range(len(layer.attrs.layout)))


def to_nhwc(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return laid_out(model, x, nhwc_shape(_axes(layer), layer.attrs.layout))


def from_nhwc(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return laid_out(model, x, layout_shape(_axes(layer), layer.attrs.layout))


def nhwc_output(layer: Layer) -> TensorInfo:
    return layer.outputs[0].transposed(nhwc_shape(_axes(layer), layer.attrs.layout))


def asked_padding(model: Model, layer: Layer) -> str | None:
    mode = model.speller.asked.padding
    return mode if fits_padding(layer, mode) else None


class Margins:
    """How far a layer's windows reach outside its image, as [before, after] on each side."""

    def __init__(self, model: Model, layer: Layer, window: Shape) -> None:
        self.amounts: list[Pair] = []
        # Whether TFLite's SAME puts the same windows in the same places.
        self.are_same = True
        sizes, counts = image_size(layer), nhwc_output(layer).shape[1:-1]
        for side, span in enumerate(window_span(layer, window)):
            stride, before = layer.attrs.stride[side], layer.attrs.padding[2 * side]
            excess = (counts[side] - 1) * stride + span - sizes[side]
            self.amounts.append((before, max(excess - before, 0)))
            self.are_same &= counts[side] == -(-sizes[side] // stride)
            self.are_same &= before == max(excess, 0) // 2
        self.are_empty = not any(map(any, self.amounts))
        asked = asked_padding(model, layer)
        self.are_same &= asked != "separate"
        # Where there is nothing to pad, both modes will do. SAME's total may then be negative.
        says_same = self.are_same and (asked in SAME or not self.are_empty)
        self.mode = Padding.SAME if says_same else Padding.VALID
        counted = getattr(layer.attrs, "count_padding", False) and any(layer.attrs.padding)
        if asked and (asked not in SAME or (says_same and not counted)):
            model.speller.follow("padding")

    def filled(self, model: Model, x: Tensor, value: float = 0.0) -> Tensor:
        """An NHWC image on which VALID windows are the layer's."""
        return x if self.are_empty else padded(model, x, ((0, 0), *self.amounts, (0, 0)), value)


def pooling(model: Model, layer: Layer, x: Tensor) -> Tensor:
    attrs, y, margins = layer.attrs, nhwc_output(layer), Margins(model, layer, layer.attrs.window)
    if window_span(layer, attrs.window) != attrs.window:
        raise Unsupported("TFLite's pooling has no dilation")
    x, mode = to_nhwc(model, layer, x), margins.mode
    ends = attrs.padding[1::2]
    if attrs.function == "max":
        x = requantized(model, x, y)
        if not margins.are_same:
            x = margins.filled(model, x, -math.inf)
    elif attrs.count_padding and any(attrs.padding):
        if any(after > end for (_, after), end in zip(margins.amounts, ends, strict=True)):
            raise Unsupported("TFLite cannot average over padding and leave out an overhang")
        x, mode = margins.filled(model, x), Padding.VALID
    elif not (margins.are_same or margins.are_empty):
        raise Unsupported("TFLite leaves padding out of an average only if the padding is SAME")
    options = {"filterHeight": attrs.window[0], "filterWidth": attrs.window[1], **strides(layer)}
    pooled = apply_clamped(
        model, POOLS[attrs.function], [x], y, attrs.clamp, padding=mode, **options
    )
    return from_nhwc(model, layer, pooled)


def pooling3d(model: Model, layer: Layer, x: Tensor) -> Tensor:
    """Pool each plane and then pool across the planes, as TFLite's converter writes it."""
    attrs, y = layer.attrs, nhwc_output(layer)
    if attrs.function != "max":
        float32_arithmetic(model, layer, "a three-dimensional average")

    def pooled(x: Tensor, shape: Shape, sides: tuple[int, ...], clamp: Bounds) -> Tensor:
        plane = {name: getattr(attrs, name) for name in ("function", "rounding", "count_padding")}
        for name in ("window", "stride", "dilation"):
            plane[name] = (*(getattr(attrs, name)[side] for side in sides), 1)[:2]
        amounts = (n for side in sides for n in attrs.padding[2 * side : 2 * side + 2])
        plane |= {"padding": (*amounts, 0, 0)[:4], "clamp": clamp}
        image = reshaped(model, x, shape)
        return pooling(model, make_layer("Pooling2d", [image.info], None, plane), image)

    x = requantized(model, to_nhwc(model, layer, x), y)
    n, depth, height, width, channels = x.info.shape
    planes = pooled(x, (n * depth, height, width, channels), (1, 2), None)
    result = pooled(planes, (n, depth, y.shape[2] * y.shape[3], channels), (0,), attrs.clamp)
    if not result.info.same_type(y):
        raise Unsupported("TFLite pools within one type")
    return from_nhwc(model, layer, reshaped(model, result, y.shape))


def strides(layer: Layer) -> dict[str, Any]:
    sides = zip("WHD", layer.attrs.stride[::-1], strict=False)
    return {f"stride{side}": stride for side, stride in sides}


def resize(model: Model, layer: Layer, x: Tensor) -> Tensor:
    attrs, y = layer.attrs, nhwc_output(layer)
    x, operator = to_nhwc(model, layer, x), "RESIZE_BILINEAR"
    if attrs.method == "nearest":
        x, operator = requantized(model, x, y), "RESIZE_NEAREST_NEIGHBOR"
    options = {"alignCorners": attrs.align_corners, "halfPixelCenters": attrs.half_pixel_centers}
    return from_nhwc(model, layer, model.apply(operator, [x, indices(attrs.size)], y, **options))
