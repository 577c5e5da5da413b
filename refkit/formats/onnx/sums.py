"""Matrix products, reductions and softmax."""

import math
from collections.abc import Sequence

from refkit.core.dtypes import BOOL, INT32
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.formats.onnx import blocks
from refkit.formats.onnx.lowering import lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value

REDUCE_OPERATORS = {
    **{name: f"Reduce{name.title()}" for name in ("mean", "sum", "prod", "max", "min", "l2")},
    "any": "ReduceMax",
    "all": "ReduceMin",
}


def _product(model: ModelBuilder, layer: Layer, a: Stored, b: Stored) -> Value:
    dtype = working_type(layer)
    operands = [model.decode(x, dtype) for x in (a, b)]
    if dtype.itemsize == 1:
        return model.cast(model.node("MatMulInteger", *operands, dtype=INT32), dtype)
    return model.node("MatMul", *operands)


def matrices(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    """The operands of a `BatchMatMul`, transposed as it says."""

    def swapped(x: Stored) -> Stored:
        *batch, rows, columns = range(x.info.rank)
        return model.transposed(x, (*batch, columns, rows))

    flags = layer.attrs.transpose_a, layer.attrs.transpose_b
    return [swapped(x) if flag else x for x, flag in zip(inputs, flags, strict=True)]


@lowers("BatchMatMul")
def _batch_matmul(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    a, b = matrices(model, layer, inputs)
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


@lowers("Mean", "Reduce")
def _reduce(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    if not layer.inputs[0].size and layer.outputs[0].size and model.opset < 20:
        raise Unsupported("ONNX says what it is to reduce nothing only from opset 20")
    x = model.decode(inputs[0], working_type(layer))
    operator = REDUCE_OPERATORS[layer.variant or "mean"]
    if x.dtype == BOOL and not model.takes(operator, BOOL):
        x = model.cast(x, INT32)
    y = model.reduce(operator, x, layer.attrs.axes, layer.attrs.keep_dims)
    return [model.encode(y, layer.outputs[0])]


@lowers("CumSum")
def _running_sum(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, x = layer.attrs, model.decode(inputs[0], working_type(layer))
    axis = model.constant(attrs.axis)
    y = model.node("CumSum", x, axis, exclusive=int(attrs.exclusive), reverse=int(attrs.reverse))
    return [model.encode(y, layer.outputs[0])]


@lowers("Softmax", "LogSoftmax")
def _softmax(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x = model.decode(inputs[0], working_type(layer, one_step=layer.attrs.beta == 1))
    y = model.node(layer.op, model.times(x, layer.attrs.beta), axis=layer.attrs.axis)
    return [model.encode(y, layer.outputs[0])]
