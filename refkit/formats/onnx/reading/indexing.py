"""Operators that read or give indices."""

import numpy as np

from refkit.core.dtypes import BOOL, FLOAT32, INT64
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import OperatorCall, reads, reads_floats
from refkit.formats.reading.assembler import LARGEST_MADE_CONSTANT
from refkit.formats.reading.operator_layers import OperatorLayers
from refkit.formats.reading.tensor import ModelTensor
from refkit.ops import OutputSpec


@reads("Gather")
def _gather(call: OperatorCall) -> ModelTensor:
    layers, x = call.layers, call.tensor(0)
    if x.info.quantized and not layers.target:
        layers = layers.giving(OutputSpec(FLOAT32))
    return layers.main("Gather", x, _in_range(call, x), axis=call.attrs.get("axis", 0))


def _in_range(call: OperatorCall, x: ModelTensor) -> ModelTensor:
    """Our reference wraps an index round, which would hide a fault in a shape's arithmetic."""
    indices, length = call.tensor(1), x.info.shape[call.axis(x.info.rank, 0)]
    if indices.data is not None and np.any((indices.data < -length) | (indices.data >= length)):
        raise Unsupported(f"an index lies beyond an axis of {length}")
    return indices


@reads_floats("GatherElements")
def _gather_elements(call: OperatorCall) -> ModelTensor:
    x, axis = call.tensor(0), call.attrs.get("axis", 0)
    return call.layers.main("GatherElements", x, _in_range(call, x), axis=axis)


@reads_floats("GatherND")
def _gather_nd(call: OperatorCall) -> ModelTensor:
    return call.layers.main("GatherNd", *call.tensors(), batch_dims=call.attrs.get("batch_dims", 0))


def _function(call: OperatorCall) -> str:
    return call.attrs.get("reduction", "none").replace("none", "update")


@reads_floats("ScatterND")
def _scatter_nd(call: OperatorCall) -> ModelTensor:
    return call.layers.main("ScatterNd", *call.tensors(), function=_function(call))


def index_tuples(layers: OperatorLayers, indices: ModelTensor, axis: int) -> ModelTensor:
    """Turn indices along one axis into index tuples, whose other parts are their own places."""
    shape = indices.info.shape
    if indices.info.size * len(shape) > LARGEST_MADE_CONSTANT:
        raise Unsupported(f"refkit makes no index tuples for {list(shape)}")
    parts = [layers.constant(x[..., None], indices.info.dtype) for x in np.indices(shape)]
    parts[axis] = layers.reshaped(indices, (*shape, 1))
    return layers.further("Concat", *parts, axis=-1)


@reads_floats("ScatterElements", "Scatter")
def _scatter_elements(call: OperatorCall) -> ModelTensor:
    x, indices, updates = call.tensors()
    tuples = index_tuples(call.layers, indices, call.axis(indices.info.rank, 0))
    return call.layers.main("ScatterNd", x, tuples, updates, function=_function(call))


@reads_floats("TensorScatter")
def _cache_update(call: OperatorCall) -> ModelTensor:
    layers, cache, update = call.layers, call.tensor(0), call.tensor(1)
    axis = call.axis(cache.info.rank, -2)
    shape = update.info.shape[: axis + 1]
    places = layers.constant(np.broadcast_to(np.arange(shape[axis]), shape), INT64)
    if starts := call.optional(2):
        places = layers.binary("add", places, layers.reshaped(starts, (shape[0], *[1] * axis)))
    if call.attrs.get("mode") == "circular":
        places = layers.binary("floor_mod", places, cache.info.shape[axis])
    return layers.main("ScatterNd", cache, index_tuples(layers, places, axis), update)


@reads_floats("ArgMax")
def _arg_max(call: OperatorCall, function: str = "max") -> ModelTensor:
    """Our op may name any of equal elements, so select_last_index makes no difference."""
    axis, keep = call.attrs.get("axis", 0), bool(call.attrs.get("keepdims", 1))
    x = call.tensor(0)
    return call.layers.main("ArgMinMax", x, function=function, axis=axis, keep_dims=keep)


@reads_floats("ArgMin")
def _arg_min(call: OperatorCall) -> ModelTensor:
    return _arg_max(call, "min")


@reads_floats("TopK")
def _top_k(call: OperatorCall) -> list[ModelTensor]:
    k, axis = np.ravel(call.setting("k", 1)).item(), call.attrs.get("axis", -1)
    largest = bool(call.attrs.get("largest", 1))
    return call.layers.main_outputs("TopK", call.tensor(0), k=k, axis=axis, largest=largest)


@reads_floats("Trilu")
def _triangle(call: OperatorCall) -> ModelTensor:
    layers, x, (k,) = call.layers, call.tensor(0), call.setting("k", 1) or [0]
    rows, columns = x.info.shape[-2:]
    if rows * columns > LARGEST_MADE_CONSTANT:
        raise Unsupported(f"refkit makes no mask of {rows} by {columns}")
    diagonals = np.arange(columns) - np.arange(rows)[:, None]
    kept = diagonals >= k if call.attrs.get("upper", 1) else diagonals <= k
    return layers.main("Select", layers.constant(kept, BOOL), x, layers.constant(0, x.info.dtype))
