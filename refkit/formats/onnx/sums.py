"""Matrix products, means and normalizations."""

import math
from collections.abc import Sequence

from refkit.core.dtypes import INT32
from refkit.core.layer import Layer
from refkit.formats.onnx import blocks
from refkit.formats.onnx.lowering import lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value


def _product(model: ModelBuilder, layer: Layer, a: Stored, b: Stored) -> Value:
    dtype = working_type(layer)
    operands = [model.decode(x, dtype) for x in (a, b)]
    if dtype.itemsize == 1:
        return model.cast(model.node("MatMulInteger", *operands, dtype=INT32), dtype)
    return model.node("MatMul", *operands)


@lowers("BatchMatMul")
def _batch_matmul(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    def swapped(x: Stored) -> Stored:
        *batch, rows, columns = range(x.info.rank)
        return model.transposed(x, (*batch, columns, rows))

    flags = layer.attrs.transpose_a, layer.attrs.transpose_b
    a, b = (swapped(x) if flag else x for x, flag in zip(inputs, flags, strict=True))
    return [model.encode(_product(model, layer, a, b), layer.outputs[0])]


@lowers("FullyConnected")
def _fully_connected(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, weights, *bias = inputs
    target, dtype = layer.outputs[0], working_type(layer)
    if blocks.PRODUCT in model.microsoft_operators and blocks.fits_product(layer):
        y = blocks.product(model, layer, *inputs)
        return [Stored(model.clamp(y, layer.attrs.clamp), target)]
    # Gemm adds the bias before it rounds, and is the form that becomes one integer kernel.
    needs_matrix = x.info.rank != 2 and (x.info.axis, target.axis) == (None, None)
    if bias and target.is_real and needs_matrix:
        rows = math.prod(x.info.shape[:-1])
        x = model.reshaped(x, (rows, x.info.shape[-1]))
        target = target.replace(shape=(rows, target.shape[-1]))
    if bias and target.is_real and x.info.rank == 2:
        y = model.node("Gemm", *(model.decode(v, dtype) for v in (x, weights, *bias)), transB=1)
    else:
        y = _product(model, layer, x, model.transposed(weights, (1, 0)))
        y = model.node("Add", y, model.decode(bias[0], dtype)) if bias else y
    result = model.encode(model.clamp(y, layer.attrs.clamp), target)
    return [model.reshaped(result, layer.outputs[0].shape)]


@lowers("Mean")
def _mean(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, axes = model.decode(inputs[0], working_type(layer)), model.constant(layer.attrs.axes)
    y = model.node("ReduceMean", x, axes, keepdims=int(layer.attrs.keep_dims))
    return [model.encode(y, layer.outputs[0])]


@lowers("Softmax")
def _softmax(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x = model.decode(inputs[0], working_type(layer, one_step=layer.attrs.beta == 1))
    y = model.node("Softmax", model.times(x, layer.attrs.beta), axis=layer.attrs.axis)
    return [model.encode(y, layer.outputs[0])]


@lowers("BatchNormalization")
def _normalization(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    shape, dtype = layer.inputs[0].shape, working_type(layer)
    x, mean, variance, gamma, beta = (model.decode(value, dtype) for value in inputs)

    def normalize(y: Value) -> Value:
        parameters = gamma, beta, mean, variance
        return model.node("BatchNormalization", y, *parameters, epsilon=layer.attrs.epsilon)

    # ONNX has the channels on axis 1.
    axis = layer.attrs.axis % len(shape)
    if len(shape) == 1:
        y = model.reshape(normalize(model.reshape(x, (1, *shape))), shape)
    elif axis == 1:
        y = normalize(x)
    else:
        order = [other for other in range(len(shape)) if other != axis]
        order.insert(1, axis)
        y = normalize(model.node("Transpose", x, perm=order))
        y = model.node("Transpose", y, perm=[order.index(i) for i in range(len(shape))])
    return [model.encode(y, layer.outputs[0])]
