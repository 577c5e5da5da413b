"""Gathers and scatters."""

from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import FLOAT32, INT32, Shape, bits_of
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.formula import PlainOperators
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import cast_to, dequantized, shaped
from refkit.formats.tflite.operators import takes
from refkit.formats.tflite.tensors import Tensor, constant, indices
from refkit.formats.tflite.weights import symmetric_form
from refkit.ops.gather import decodes

# The one operator of a scatter's region. That of `update` has none.
COMBINERS = {
    "add": "STABLEHLO_ADD",
    "mul": "STABLEHLO_MULTIPLY",
    "max": "STABLEHLO_MAXIMUM",
    "min": "STABLEHLO_MINIMUM",
}


def _from_start(model: Model, index: Tensor, lengths: int | Shape) -> Tensor:
    """TFLite's operators take no negative index."""
    if index.data is not None:
        return constant(
            np.where(index.data < 0, index.data + lengths, index.data), index.info.dtype
        )
    f, shape = PlainOperators(model), index.info.shape
    if len(shape) > 4:
        # A comparison broadcasts no more axes.
        index = shaped(model, index, (int(np.prod(shape[:-1])), shape[-1]))
    wrapped = f("ADD", index, constant(lengths, index.info.dtype))
    return shaped(model, f("SELECT_V2", f("LESS", index, 0), wrapped, index), shape)


def _with_own_places(model: Model, tuples: Tensor, before: range, after: range) -> Tensor:
    """Each tuple of indices, between its own coordinates along these axes."""
    places = np.stack(list(np.indices(tuples.info.shape[:-1])), -1)
    first, last = (constant(places[..., axes], tuples.info.dtype) for axes in (before, after))
    parts = [part for part in (first, tuples, last) if part.info.shape[-1]]
    shape = (*tuples.info.shape[:-1], sum(part.info.shape[-1] for part in parts))
    return model.apply("CONCATENATION", parts, tuples.info.replace(shape=shape), axis=-1)


def gather(model: Model, layer: Layer, x: Tensor, index: Tensor) -> Tensor:
    y, axis = layer.outputs[0], layer.attrs.axis
    index = _from_start(model, index, x.info.shape[axis])
    if not decodes(layer):
        return model.apply("GATHER", [x, index], y, axis=axis)
    table = symmetric_form(x)
    if axis % x.info.rank == 0 and _is_embedding(table.info):
        rows = shaped(model, cast_to(model, index, INT32), (index.info.size,))
        found = TensorInfo((index.info.size, *x.info.shape[1:]), FLOAT32)
        result = shaped(model, model.apply("EMBEDDING_LOOKUP", [rows, table], found), y.shape)
        return cast_to(model, result, y.dtype)
    if x.info.blocked:
        raise Unsupported("TFLite gathers only whole rows of a table in blocks")
    if x.info.axis is None and not x.info.is_compressed:
        codes = model.apply("GATHER", [x, index], x.info.replace(shape=y.shape), axis=axis)
        return dequantized(model, codes, y)
    return model.apply("GATHER", [dequantized(model, x, y), index], y, axis=axis)


def _is_embedding(info: TensorInfo) -> bool:
    """Whether EMBEDDING_LOOKUP decodes such a table. It has rules of its own for blocks."""
    by_rows = info.rank >= 2 and info.axis in (None, 0) and info.quantization.symmetric
    return info.blocked or (by_rows and takes("EMBEDDING_LOOKUP", info))


def gather_elements(model: Model, layer: Layer, x: Tensor, index: Tensor) -> Tensor:
    y, rank = layer.outputs[0], x.info.rank
    axis = layer.attrs.axis % rank
    index = _from_start(model, index, x.info.shape[axis])
    if axis == rank - 1 and x.info.shape[:-1] == y.shape[:-1]:
        return model.apply("GATHER", [x, index], y, axis=axis, batchDims=axis)
    tuples = shaped(model, index, (*y.shape, 1))
    tuples = _with_own_places(model, tuples, range(axis), range(axis + 1, rank))
    return model.apply("GATHER_ND", [x, tuples], y)


def gather_nd(model: Model, layer: Layer, x: Tensor, tuples: Tensor) -> Tensor:
    count = layer.attrs.batch_dims
    tuples = _from_start(model, tuples, x.info.shape[count:][: tuples.info.shape[-1]])
    if count:
        tuples = _with_own_places(model, tuples, range(count), range(0))
    return model.apply("GATHER_ND", [x, tuples], layer.outputs[0])


def scatter_dimensions(tuples: Shape, updates: Shape) -> dict[str, int | Sequence[int]]:
    """The options under which STABLEHLO_SCATTER is `ScatterNd`."""
    last, indexed = len(tuples) - 1, list(range(tuples[-1]))
    return {
        "updateWindowDims": list(range(last, len(updates))),
        "insertedWindowDims": indexed,
        "scatterDimsToOperandDims": indexed,
        "indexVectorDim": last,
    }


def scatter_nd(model: Model, layer: Layer, x: Tensor, tuples: Tensor, updates: Tensor) -> Tensor:
    y, function = layer.outputs[0], layer.attrs.function
    tuples = _from_start(model, tuples, y.shape[: tuples.info.shape[-1]])
    zeros = x.data is not None and not bits_of(x.data).any()
    if function == "add" and zeros and updates.info.rank and takes("SCATTER_ND", y):
        inputs = [cast_to(model, tuples, INT32), updates, indices(y.shape)]
        return model.apply("SCATTER_ND", inputs, y)

    def combine(old: Tensor, new: Tensor) -> Tensor:
        if function == "update":
            return new
        return model.apply(COMBINERS[function], [old, new], old.info)

    return model.apply(
        "STABLEHLO_SCATTER",
        [x, tuples, updates],
        y,
        updateComputationSubgraphIndex=model.subgraph(function, [y.replace(shape=())] * 2, combine),
        **scatter_dimensions(tuples.info.shape, updates.info.shape),
    )
