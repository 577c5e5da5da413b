"""Ops that cut, repeat or rearrange a tensor."""

from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import INT32, Shape, integer_range
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import laid_out, reshaped, transposed
from refkit.formats.tflite.tensors import Tensor, indices
from refkit.ops.base.windows import layout_shape, nhwc_shape
from refkit.ops.slicing import sliced_ranges


def sliced(model: Model, x: Tensor, begin: Sequence[int], shape: Shape) -> Tensor:
    return model.apply("SLICE", [x, indices(begin), indices(shape)], x.info.replace(shape=shape))


def split(model: Model, layer: Layer, x: Tensor) -> list[Tensor]:
    sizes, axis = layer.attrs.sizes, indices(layer.attrs.axis)
    if len(set(sizes)) == 1:
        return model.apply_many("SPLIT", [axis, x], layer.outputs, numSplits=len(sizes))
    inputs = [x, indices(sizes), axis]
    return model.apply_many("SPLIT_V", inputs, layer.outputs, numSplits=len(sizes))


def strided_slice(model: Model, layer: Layer, x: Tensor) -> Tensor:
    attrs, y, ranges = layer.attrs, layer.outputs[0], sliced_ranges(layer)
    if not y.rank:
        return reshaped(model, x, ())
    if set(attrs.stride) == {1} and min(attrs.begin + attrs.end) >= 0:
        return sliced(model, x, [each.start for each in ranges], y.shape)
    backwards = [axis for axis, stride in enumerate(attrs.stride) if stride < 0]
    if y.shape == x.info.shape and len(backwards) == 1:
        return model.apply("REVERSE_V2", [x, indices(backwards)], y)
    # That far out, every number means the same.
    limit = integer_range(INT32)[1]
    numbers = np.clip(np.array([attrs.begin, attrs.end, attrs.stride], object), -limit, limit)
    return model.apply("STRIDED_SLICE", [x, *map(indices, numbers)], y)


def tile(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return model.apply("TILE", [x, indices(layer.attrs.multiples)], layer.outputs[0])


def broadcast(model: Model, x: Tensor, shape: Shape) -> Tensor:
    if x.info.axis is not None:
        raise Unsupported("TFLite's BROADCAST_TO takes no activations quantized per axis")
    return model.apply("BROADCAST_TO", [x, indices(shape)], x.info.replace(shape=shape))


def broadcast_to(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return broadcast(model, x, layer.attrs.shape)


def shuffle(model: Model, layer: Layer, x: Tensor) -> Tensor:
    """`DepthToSpace` and its inverse. The builtins are mode dcr; the converter spells out crd."""
    attrs, axes, spreads = layer.attrs, (0, 1, 2, 3), layer.op == "DepthToSpace"
    x, b = laid_out(model, x, nhwc_shape(axes, attrs.layout)), attrs.block_size
    y = layer.outputs[0].transposed(nhwc_shape(axes, attrs.layout))
    if attrs.mode == "dcr":
        operator = "DEPTH_TO_SPACE" if spreads else "SPACE_TO_DEPTH"
        result = model.apply(operator, [x], y, blockSize=b)
    else:
        n, h, w, depth = (x.info if spreads else y).shape
        c = depth // b**2
        blocks = reshaped(model, x, (n, h, w, c, b, b) if spreads else (n, h, b, w, b, c))
        order = (0, 1, 4, 2, 5, 3) if spreads else (0, 1, 3, 5, 2, 4)
        result = reshaped(model, transposed(model, blocks, order), y.shape)
    return laid_out(model, result, layout_shape(axes, attrs.layout))
