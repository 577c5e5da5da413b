"""Quantizing on the fly, and sums of products of plain codes."""

from dataclasses import replace

from refkit.core.dtypes import FLOAT32, INT32
from refkit.formats.onnx.reading.call import OperatorCall, reads_floats
from refkit.formats.onnx.reading.spatial import convolution
from refkit.formats.onnx.reading.sums import of_matrices
from refkit.formats.reading.operator_layers import OperatorLayers
from refkit.formats.reading.tensor import ModelTensor


@reads_floats("DynamicQuantizeLinear")
def _quantize(call: OperatorCall) -> list[ModelTensor]:
    return call.layers.main_outputs("DynamicQuantize", call.tensor(0))


def _product(
    layers: OperatorLayers,
    a: ModelTensor,
    b: ModelTensor,
    a_zero: ModelTensor | None,
    b_zero: ModelTensor | None,
) -> ModelTensor:
    if a_zero and a_zero.info.rank == 1 and a_zero.info.size > 1:
        a_zero = layers.reshaped(a_zero, (a_zero.info.size, 1))
    return of_matrices(layers, a, b, lambda *ab: layers.main("IntegerMatMul", *ab, a_zero, b_zero))


@reads_floats("MatMulInteger")
def _matmul(call: OperatorCall) -> ModelTensor:
    return _product(call.layers, call.tensor(0), call.tensor(1), call.optional(2), call.optional(3))


def _rescaled(
    layers: OperatorLayers, sums: ModelTensor, scale: ModelTensor, bias: ModelTensor | None
) -> ModelTensor:
    y = layers.binary("mul", layers.cast(sums, FLOAT32), layers.cast(scale, FLOAT32))
    y = layers.binary("add", y, layers.cast(bias, FLOAT32)) if bias else y
    return layers.cast(y, scale.info.dtype)


@reads_floats("com.microsoft.MatMulIntegerToFloat")
def _to_float(call: OperatorCall) -> ModelTensor:
    layers, (a, b, a_scale, b_scale) = call.layers, map(call.tensor, range(4))
    sums = _product(layers, a, b, call.optional(4), call.optional(5))
    return _rescaled(layers, sums, layers.binary("mul", a_scale, b_scale), call.optional(6))


@reads_floats("com.microsoft.DynamicQuantizeMatMul")
def _dynamic_product(call: OperatorCall) -> ModelTensor:
    layers, name = call.layers, f"{call.layers.name}/quantize"
    a, scale, zero = layers.assembler.layers(name, "DynamicQuantize", [call.tensor(0)], None, {})
    sums = _product(layers, a, call.tensor(1), zero, call.optional(3))
    return _rescaled(layers, sums, layers.binary("mul", scale, call.tensor(2)), call.optional(4))


@reads_floats("ConvInteger")
def _convolution(call: OperatorCall) -> ModelTensor:
    layers, operands = call.layers, []
    for index in (0, 1):
        x = layers.cast(call.tensor(index), INT32)
        if zero := call.optional(index + 2):
            column = layers.reshaped(zero, (zero.info.size, *[1] * (x.info.rank - 1)))
            x = layers.binary("sub", x, layers.cast(column, INT32))
        operands.append(x)
    return convolution(replace(call, operands=operands))
