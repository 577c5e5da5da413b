"""Quantizing on the fly, and the integer products that follow it.

DynamicQuantizeLinear has one scale for a whole tensor. The hybrid ops have one for each row.
"""

import math
from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import BOOL, FLOAT32, INT8, INT32
from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import all_inputs, lowers
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.ops.base.dynamic_range import LARGEST_CODE


def _quantize_rows(model: ModelBuilder, rows: Stored) -> tuple[Value, Value]:
    """The codes, and the scales as a column."""
    x = model.decode(rows, FLOAT32)
    largest = model.reduce("ReduceMax", model.node("Abs", x), [-1])
    zero, one, top = (model.constant(value, FLOAT32) for value in (0, 1, LARGEST_CODE))
    blank = model.node("Equal", largest, zero, dtype=BOOL)
    scales = model.node("Where", blank, one, model.node("Div", largest, top), dtype=FLOAT32)
    return model.cast(model.node("Round", model.node("Div", x, scales)), INT8), scales


@lowers("DynamicQuantize")
def _dynamic(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, dtypes = model.decode(inputs[0], FLOAT32), [info.dtype for info in layer.outputs]
    results = model.several("DynamicQuantizeLinear", x, dtypes=dtypes)
    return list(map(Stored, results, layer.outputs))


@lowers("IntegerMatMul")
def _integer_product(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    a, b, a_zero, b_zero = all_inputs(layer, inputs)
    zero_points = _zero_point(model, a_zero, a, -1), _zero_point(model, b_zero, b, -2)
    y = model.node("MatMulInteger", a.value, b.value, *zero_points, dtype=INT32)
    return [Stored(y, layer.outputs[0])]


def _zero_point(model: ModelBuilder, zero: Stored | None, x: Stored, summed: int) -> Value | None:
    """ONNX's is a scalar, a vector for a matrix, or else of the operand's rank."""
    if zero is None:
        return None
    shape, y = list(x.info.shape), zero.value
    shape[summed] = 1
    if zero.info.size == 1:
        shape = []
    elif x.info.rank == 2:
        del shape[summed]
    elif zero.info.size != math.prod(shape):
        return model.node("Expand", y, model.constant(shape))
    return y if tuple(shape) == zero.info.shape else model.reshape(y, tuple(shape))


@lowers("QuantizeSymmetric")
def _quantize(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    codes, scales = _quantize_rows(model, inputs[0])
    scales = model.reshape(scales, layer.outputs[1].shape)
    return [Stored(codes, layer.outputs[0]), model.encode(scales, layer.outputs[1])]


@lowers("MultiplyScaleFactor")
def _rescale(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, scales = (model.decode(value, FLOAT32) for value in inputs)
    column = model.reshape(scales, (*layer.inputs[0].shape[:-1], 1))
    y = model.node("Mul", x, model.times(column, layer.attrs.multiplier))
    return [model.encode(y, layer.outputs[0])]


@lowers("FullyConnectedHybrid")
def _hybrid(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (codes, scales), weights = _quantize_rows(model, inputs[0]), model.transposed(inputs[1], (1, 0))
    zero_point = weights.info.zero_point
    offsets = [None, model.constant(zero_point, INT8)] if np.any(zero_point) else []
    sums = model.node("MatMulInteger", codes, weights.value, *offsets, dtype=INT32)
    factors = model.node("Mul", scales, model.constant(weights.info.scale, FLOAT32))
    y = model.node("Mul", model.cast(sums, FLOAT32), factors)
    for bias in inputs[2:]:
        y = model.node("Add", y, model.decode(bias, FLOAT32))
    return [model.encode(y, layer.outputs[0])]
