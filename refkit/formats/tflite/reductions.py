"""Ops that work along an axis: softmax, mean, normalization and scaling by rows."""

import numpy as np

from refkit.core.dtypes import BOOL, FLOAT32
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.elementwise import Composite
from refkit.formats.tflite.model import Model, Tensor, indices, scalar
from refkit.formats.tflite.movement import laid_out, reshaped
from refkit.ops.base.dynamic_range import LARGEST_CODE


def softmax(model: Model, layer: Layer, x: Tensor) -> Tensor:
    y = layer.outputs[0]
    # SOFTMAX works on the last axis. A swap is its own inverse.
    order = list(range(y.rank))
    order[layer.attrs.axis], order[-1] = order[-1], order[layer.attrs.axis]
    swapped = [laid_out(model, x, order)]
    result = model.apply("SOFTMAX", swapped, y.transposed(order), beta=layer.attrs.beta)
    return laid_out(model, result, order)


def mean(model: Model, layer: Layer, x: Tensor) -> Tensor:
    axes = indices(layer.attrs.axes)
    return model.apply("MEAN", [x, axes], layer.outputs[0], keepDims=layer.attrs.keep_dims)


def _along(model: Model, vector: Tensor, axis: int, rank: int) -> Tensor:
    """A vector, shaped to broadcast along one axis of a tensor."""
    shape = vector.info.shape + (1,) * (rank - 1 - axis % rank)
    if vector.data is not None:
        return Tensor(vector.info.replace(shape=shape), np.reshape(vector.data, shape))
    return vector if shape == vector.info.shape else reshaped(model, vector, shape)


def batch_normalization(model: Model, layer: Layer, x: Tensor, *parameters: Tensor) -> Tensor:
    f = Composite(model, layer, "batch normalization")
    centre, variance, gamma, beta = (
        _along(model, vector, layer.attrs.axis, x.info.rank) for vector in parameters
    )
    gain = f("MUL", gamma, f("RSQRT", f("ADD", variance, layer.attrs.epsilon)))
    return f("ADD", f("MUL", f("SUB", x, centre), gain), beta)


def multiply_scale_factor(model: Model, layer: Layer, x: Tensor, scale: Tensor) -> Tensor:
    f = Composite(model, layer, "scaling by rows")
    factor = f("MUL", _along(model, scale, 0, x.info.rank), layer.attrs.multiplier)
    return f("MUL", f("CAST", x), factor)


def quantize_symmetric(model: Model, layer: Layer, x: Tensor) -> list[Tensor]:
    f = Composite(model, layer, "quantizing by rows")
    codes, scales = layer.outputs
    column = TensorInfo((*x.info.shape[:-1], 1), FLOAT32)
    last_axis = indices([x.info.rank - 1])
    largest = model.apply("REDUCE_MAX", [f("ABS", x), last_axis], column, keepDims=True)
    zero_row = model.apply("EQUAL", [largest, scalar(0, column)], column.replace(dtype=BOOL))
    step = f("SELECT_V2", zero_row, 1, f("DIV", largest, LARGEST_CODE))
    rounded = model.apply("CAST", [f("ROUND", f("DIV", x, step))], codes)
    return [rounded, reshaped(model, step, scales.shape)]
