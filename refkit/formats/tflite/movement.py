"""Ops that move elements or change their type."""

import math
from collections.abc import Sequence

from ai_edge_litert.schema_py_generated import MirrorPadMode

from refkit.core.dtypes import FLOAT16, FLOAT32, UINT8, DType, Shape
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.tensors import Tensor, indices, scalar
from refkit.ops.conversion import may_saturate
from refkit.ops.movement import padded_shape
from refkit.ops.permute import Padding, axis_order


def reshaped(model: Model, x: Tensor, shape: Shape) -> Tensor:
    if x.info.axis is not None and shape != x.info.shape:
        raise Unsupported("TFLite's RESHAPE takes no activations quantized per axis")
    return model.apply("RESHAPE", [x, indices(shape)], x.info.replace(shape=shape))


def shaped(model: Model, x: Tensor, shape: Shape) -> Tensor:
    """x in the shape that an operator wants. A constant is stored that way."""
    if shape == x.info.shape:
        return x
    if x.data is not None and x.info.axis is None:
        return Tensor(x.info.replace(shape=shape), x.data.reshape(shape))
    return reshaped(model, x, shape)


def along(model: Model, vector: Tensor, axis: int, rank: int) -> Tensor:
    """A vector, shaped to broadcast along one axis of a tensor."""
    return shaped(model, vector, vector.info.shape + (1,) * (rank - 1 - axis % rank))


def cast_to(model: Model, x: Tensor, dtype: DType) -> Tensor:
    """Cast plain values to a type that holds them all."""
    if dtype == x.info.dtype:
        return x
    return model.apply("CAST", [x], x.info.replace(dtype=dtype))


def transposed(model: Model, x: Tensor, order: Sequence[int]) -> Tensor:
    return model.apply("TRANSPOSE", [x, indices(order)], x.info.transposed(order))


def laid_out(model: Model, x: Tensor, order: Sequence[int]) -> Tensor:
    """x with its axes in the order that an operator wants. A constant is stored that way."""
    if list(order) == sorted(order):
        return x
    if x.data is not None:
        return Tensor(x.info.transposed(order), x.data.transpose(order))
    return transposed(model, x, order)


def padded(model: Model, x: Tensor, padding: Padding, value: float = 0.0) -> Tensor:
    if x.info.axis is not None:
        raise Unsupported("TFLite's PAD takes no activations quantized per axis")
    y = x.info.replace(shape=padded_shape(x.info.shape, padding))
    amounts = indices(padding)
    # PAD fills with +0.
    if value == 0 and math.copysign(1, value) > 0:
        return model.apply("PAD", [x, amounts], y)
    return model.apply("PADV2", [x, amounts, scalar(value, y)], y)


def retyped(like: TensorInfo, x: Tensor) -> TensorInfo:
    """x's shape with another tensor's type."""
    if like.axis is not None and like.shape != x.info.shape:
        raise Unsupported("TFLite has no activations quantized per axis")
    return like.replace(shape=x.info.shape)


def requantized(model: Model, x: Tensor, like: TensorInfo) -> Tensor:
    """Give x the quantization of `like`, for an operator that needs the same one throughout.

    TFLite's converter does the same.

    That rounds only once if the operator selects among its inputs, and computes nothing.
    """
    if x.info.same_type(like) or not (x.info.quantized and like.quantized):
        return x
    return _quantized(model, x, retyped(like, x))


def _quantized(model: Model, x: Tensor, y: TensorInfo) -> Tensor:
    if x.info.quantized and (x.info.axis, y.axis) != (None, None):
        raise Unsupported("TFLite's QUANTIZE requantizes only per tensor")
    if x.info.is_float and x.info.dtype != FLOAT32:
        x = model.apply("CAST", [x], TensorInfo(x.info.shape, FLOAT32))
    return model.apply("QUANTIZE", [x], y)


def converted(model: Model, x: Tensor, y: TensorInfo) -> Tensor:
    half_weights = x.data is not None and (x.info.dtype, y.dtype) == (FLOAT16, FLOAT32)
    return model.apply("DEQUANTIZE" if half_weights else "CAST", [x], y)


def dequantized(model: Model, x: Tensor, like: TensorInfo) -> Tensor:
    y = model.apply("DEQUANTIZE", [x], TensorInfo(x.info.shape, FLOAT32))
    return y if like.dtype == FLOAT32 else model.apply("CAST", [y], retyped(like, y))


def in_float32(model: Model, x: Tensor) -> Tensor:
    """A float or quantized tensor's real values."""
    wide = TensorInfo(x.info.shape, FLOAT32)
    if x.info.quantized:
        return dequantized(model, x, wide)
    return x if x.info.dtype == FLOAT32 else converted(model, x, wide)


def from_float32(model: Model, x: Tensor, y: TensorInfo) -> Tensor:
    return _quantized(model, x, y) if y.quantized else cast_to(model, x, y.dtype)


def reshape(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return reshaped(model, x, layer.attrs.shape)


def transpose(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return transposed(model, x, layer.attrs.permutation)


def pad(model: Model, layer: Layer, x: Tensor) -> Tensor:
    attrs, y = layer.attrs, layer.outputs[0]
    x = requantized(model, x, y)
    if not y.rank:
        return reshaped(model, x, ())
    if attrs.mode == "constant":
        return padded(model, x, attrs.padding, attrs.value)
    # By one element, repeating the edge is mirroring with it.
    if attrs.mode == "edge" and max(map(max, attrs.padding)) > 1:
        raise Unsupported("TFLite has no padding that repeats the edge")
    if attrs.mode == "reflect" and not x.info.size:
        raise Unsupported("TFLite's MIRROR_PAD reflects no empty tensor")
    mode = MirrorPadMode.REFLECT if attrs.mode == "reflect" else MirrorPadMode.SYMMETRIC
    return model.apply("MIRROR_PAD", [x, indices(attrs.padding)], y, mode=mode)


def concat(model: Model, layer: Layer, *parts: Tensor) -> Tensor:
    y = layer.outputs[0]
    # Only the uint8 kernel requantizes by itself.
    inputs = parts if y.dtype == UINT8 else [requantized(model, x, y) for x in parts]
    return model.apply("CONCATENATION", inputs, y, axis=layer.attrs.axis)


def cast(model: Model, layer: Layer, x: Tensor) -> Tensor:
    y = layer.outputs[0]
    if layer.op == "Cast" and layer.attrs.saturate and may_saturate(y):
        raise Unsupported("TFLite's CAST does not saturate")
    return converted(model, x, y)


def quantize(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return _quantized(model, x, layer.outputs[0])


def dequantize(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return dequantized(model, x, layer.outputs[0])


def permute(model: Model, layer: Layer, x: Tensor, destination: Tensor | None = None) -> Tensor:
    attrs, y = layer.attrs, layer.outputs[0]
    if any(map(any, (*(attrs.source_padding or ()), *(attrs.destination_padding or ())))):
        raise Unsupported("TFLite has no padded buffers")
    order = axis_order(layer)
    changes_layout = list(order) != sorted(order)
    if x.info.same_type(y):
        return transposed(model, x, order) if changes_layout else reshaped(model, x, y.shape)
    x = laid_out(model, x, order)
    if x.info.is_float and y.quantized:
        return _quantized(model, x, y)
    if x.info.quantized and y.is_float:
        return dequantized(model, x, y)
    raise Unsupported("TFLite has no raw copy from one type to another")
