"""Matrix products, reductions and softmax."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from refkit.core.dtypes import BOOL, integer_range
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import READERS, OperatorCall, counted_axes, reads
from refkit.formats.onnx.sums import REDUCE_OPERATORS
from refkit.formats.reading.operator_layers import OperatorLayers
from refkit.formats.reading.tensor import ModelTensor


def of_matrices(
    layers: OperatorLayers, a: ModelTensor, b: ModelTensor, product: Callable[..., ModelTensor]
) -> ModelTensor:
    """A vector is a row on the left and a column on the right, and that axis goes again after."""
    rows, columns = a.info.shape[-2:-1], b.info.shape[-1:] if b.info.rank > 1 else ()
    left = a if rows else layers.reshaped(a, (1, *a.info.shape))
    right = b if columns else layers.reshaped(b, (*b.info.shape, 1))
    y = product(left, right)
    return layers.reshaped(y, (*y.info.shape[:-2], *rows, *columns))


@reads("MatMul")
def _matmul(call: OperatorCall) -> ModelTensor:
    return matmul(call.layers, call.tensor(0), call.tensor(1))


def matmul(layers: OperatorLayers, a: ModelTensor, b: ModelTensor) -> ModelTensor:
    if b.data is not None and b.info.rank == 2:
        return layers.main("FullyConnected", a, layers.transposed(b, (1, 0)))
    if b.data is not None and b.info.is_compressed and b.info.quantized:
        b = layers.further("Dequantize", b)
    return of_matrices(layers, a, b, partial(layers.main, "BatchMatMul"))


@reads("Gemm")
def gemm(call: OperatorCall) -> ModelTensor:
    layers, a, b = call.layers, call.tensor(0), call.tensor(1)
    alpha, beta = call.attrs.get("alpha", 1), call.attrs.get("beta", 1)
    turn_a, turn_b = bool(call.attrs.get("transA")), bool(call.attrs.get("transB"))
    c, width = call.optional(2) if beta else None, b.info.shape[0 if turn_b else 1]
    is_bias = c is None or (beta == 1 and c.info.shape in ((width,), (1, width)))
    if is_bias and alpha == 1 and not turn_a and (turn_b or b.data is not None):
        weights = b if turn_b else layers.transposed(b, (1, 0))
        return layers.main("FullyConnected", a, weights, c and layers.reshaped(c, (width,)))
    if c or alpha != 1:
        call.require_float_form()
    y = times(
        layers, layers.main("BatchMatMul", a, b, transpose_a=turn_a, transpose_b=turn_b), alpha
    )
    return (
        layers.further("ElementwiseBinary", y, times(layers, c, beta), operation="add") if c else y
    )


def times(layers: OperatorLayers, x: ModelTensor, factor: float) -> ModelTensor:
    if factor == 1:
        return x
    if not x.info.is_float:
        raise Unsupported("refkit scales no integers by a float")
    return layers.further("Activation", x, function="linear", alpha=factor)


def _reduce(operation: str, call: OperatorCall) -> ModelTensor:
    layers, x, axes = call.layers, call.tensor(0), call.setting("axes", 1)
    if not x.info.rank or (not axes and call.attrs.get("noop_with_empty_axes")):
        return layers.main("Activation", x, function="abs") if operation == "l2" else x
    reduced = sorted({*counted_axes(axes or range(x.info.rank), x.info.rank)})
    over: dict[str, Any] = {"axes": reduced, "keep_dims": bool(call.attrs.get("keepdims", 1))}
    if operation == "mean":
        return layers.main("Mean", x, **over)
    if x.info.dtype == BOOL:
        operation = {"max": "any", "min": "all"}.get(operation, operation)
    if call.shape is not None and not all(x.info.shape[axis] for axis in reduced):
        call.require_float_form()
        return layers.broadcast(
            layers.constant(_of_nothing(operation, x), x.info.dtype), call.shape
        )
    return layers.main("Reduce", x, operation=operation, **over)


def _of_nothing(operation: str, x: ModelTensor) -> float:
    element = x.info.element
    lowest, highest = (-math.inf, math.inf) if element.is_float else integer_range(x.info.dtype)
    return {"max": lowest, "min": highest, "prod": 1, "all": 1}.get(operation, 0)


for _ours in ("mean", "sum", "prod", "max", "min", "l2"):
    READERS[REDUCE_OPERATORS[_ours]] = partial(_reduce, _ours)


@reads("CumSum")
def _running_sum(call: OperatorCall) -> ModelTensor:
    flags = {name: bool(call.attrs.get(name)) for name in ("exclusive", "reverse")}
    (axis,) = call.setting("axis", 1)
    return call.layers.main("CumSum", call.tensor(0), axis=axis, **flags)


def _softmax(op: str, call: OperatorCall) -> ModelTensor:
    layers, x, flattens = call.layers, call.tensor(0), call.opset < 13
    shape, axis = x.info.shape, call.attrs.get("axis", 1 if flattens else -1)
    # Before opset 13 it covers `axis` and every later one at once.
    covered = shape[axis:]
    if not flattens or (covered and math.prod(covered) == covered[0]):
        return layers.main(op, x, axis=axis)
    rows = layers.reshaped(x, (math.prod(shape[:axis]), math.prod(covered)))
    return layers.reshaped(layers.main(op, rows), shape)


READERS.update({op: partial(_softmax, op) for op in ("Softmax", "LogSoftmax")})
