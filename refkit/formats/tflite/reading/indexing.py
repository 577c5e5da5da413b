"""TFLite's operators that cut, gather, scatter or rank, as layers."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from refkit.core.dtypes import INT32, Array
from refkit.core.errors import Unsupported
from refkit.formats.reading.assembler import LARGEST_MADE_CONSTANT
from refkit.formats.reading.operator_layers import OperatorLayers, known
from refkit.formats.reading.tensor import ModelTensor
from refkit.formats.tflite.indexing import scatter_dimensions
from refkit.ops import OutputSpec


def _moved(layers: OperatorLayers, op: str, *inputs: ModelTensor, **attrs: Any) -> ModelTensor:
    """Add a layer that keeps its input's scale. The file's may differ by a converter's rounding."""
    return replace(layers, target=None).main(op, *inputs, **attrs)


def _numbers(x: ModelTensor, what: str) -> list[int]:
    return known(x, what).ravel().tolist()


def _sliced(layers: OperatorLayers, x: ModelTensor, spans: list[slice]) -> ModelTensor:
    if len(spans) != x.info.rank or any(span.step == 0 for span in spans):
        raise Unsupported("its slices do not fit its input")
    begin, end, stride = [], [], []
    for span, length in zip(spans, x.info.shape, strict=True):
        read = range(length)[span] or range(0)
        begin.append(read.start)
        end.append(read.stop if read.stop >= 0 else -length - 1)
        stride.append(read.step)
    return _moved(layers, "StridedSlice", x, begin=begin, end=end, stride=stride)


def _slice(
    layers: OperatorLayers, _: Any, x: ModelTensor, begin: ModelTensor, size: ModelTensor
) -> ModelTensor:
    ranges = zip(_numbers(begin, "slices"), _numbers(size, "slices"), strict=True)
    return _sliced(layers, x, [slice(first, None if n < 0 else first + n) for first, n in ranges])


def _index_entries(options: Any, begin: Array, end: Array, strides: Array) -> Iterator[Any]:
    """A STRIDED_SLICE as NumPy's index."""
    numbers = zip(begin.tolist(), end.tolist(), strides.tolist(), strict=True)
    for bit, (first, last, stride) in enumerate(numbers):
        if options.ellipsisMask >> bit & 1:
            yield ...
        elif options.newAxisMask >> bit & 1:
            yield None
        elif options.shrinkAxisMask >> bit & 1:
            yield 0 if options.beginMask >> bit & 1 else first
        else:
            yield slice(
                None if options.beginMask >> bit & 1 else first,
                None if options.endMask >> bit & 1 else last,
                stride,
            )


def _strided_slice(
    layers: OperatorLayers, options: Any, x: ModelTensor, *numbers: ModelTensor
) -> ModelTensor:
    if options.offset:
        raise Unsupported("refkit reads no slice whose end is an offset")
    index = tuple(_index_entries(options, *(known(each, "slices") for each in numbers)))
    try:
        shape = np.broadcast_to(0, x.info.shape)[index].shape
    except (IndexError, ValueError):
        raise Unsupported("its slices do not fit its input") from None
    spans: list[Any] = [
        slice(entry, entry + 1 or None) if isinstance(entry, int) else entry
        for entry in index
        if entry is not None
    ]
    rest = spans.index(...) if ... in spans else len(spans)
    spans[rest : rest + 1] = [slice(None)] * (x.info.rank - len(spans) + (... in spans))
    return layers.reshaped(_sliced(layers, x, spans), shape)


def _reverse(layers: OperatorLayers, _: Any, x: ModelTensor, axes: ModelTensor) -> ModelTensor:
    spans = [slice(None)] * x.info.rank
    for axis in _numbers(axes, "axes"):
        spans[axis] = slice(None, None, -1)
    return _sliced(layers, x, spans)


def _split(
    layers: OperatorLayers, options: Any, axis: ModelTensor, x: ModelTensor
) -> list[ModelTensor]:
    (place,), count = _numbers(axis, "axes"), options.numSplits
    if not 0 < count <= max(x.info.shape[place], 2**16):
        raise Unsupported(f"refkit makes no {count} parts of {x.info}")
    return layers.main_outputs("Split", x, sizes=[x.info.shape[place] // count] * count, axis=place)


def _split_v(
    layers: OperatorLayers, _: Any, x: ModelTensor, sizes: ModelTensor, axis: ModelTensor
) -> list[ModelTensor]:
    (place,), given = _numbers(axis, "axes"), _numbers(sizes, "sizes")
    rest = x.info.shape[place] - sum(given) - 1
    return layers.main_outputs(
        "Split", x, sizes=[rest if n == -1 else n for n in given], axis=place
    )


def _unpack(layers: OperatorLayers, options: Any, x: ModelTensor) -> list[ModelTensor]:
    shape = list(x.info.shape)
    if shape.pop(options.axis) != options.num or options.num > 2**16:
        raise Unsupported(f"refkit makes no {options.num} parts of {x.info}")
    parts = layers.main_outputs("Split", x, sizes=[1] * options.num, axis=options.axis)
    return [layers.reshaped(part, shape) for part in parts]


def _pack(layers: OperatorLayers, options: Any, *parts: ModelTensor) -> ModelTensor:
    shape = list(parts[0].info.shape)
    shape.insert(options.axis % (len(shape) + 1), 1)
    return layers.main("Concat", *(layers.reshaped(x, shape) for x in parts), axis=options.axis)


def _fill(layers: OperatorLayers, _: Any, shape: ModelTensor, value: ModelTensor) -> ModelTensor:
    return _moved(layers, "BroadcastTo", value, shape=_numbers(shape, "shapes"))


def _gather(
    layers: OperatorLayers, options: Any, x: ModelTensor, index: ModelTensor
) -> ModelTensor:
    count = options.batchDims + index.info.rank * (options.batchDims < 0)
    if not count:
        return _moved(layers, "Gather", x, index, axis=options.axis)
    if options.axis not in (count, count - x.info.rank):
        raise Unsupported("refkit gathers by batch only along the axis that follows the batches")
    if x.info.rank == index.info.rank == count + 1:
        return _moved(layers, "GatherElements", x, index, axis=count)
    tuples = layers.reshaped(index, (*index.info.shape, 1))
    return _moved(layers, "GatherNd", x, tuples, batch_dims=count)


def _scatter_nd(
    layers: OperatorLayers, _: Any, tuples: ModelTensor, updates: ModelTensor, shape: ModelTensor
) -> ModelTensor:
    lengths = _numbers(shape, "shapes")
    if math.prod(lengths) > LARGEST_MADE_CONSTANT:
        raise Unsupported(f"refkit scatters into at most {LARGEST_MADE_CONSTANT:,} zeros")
    zeros = ModelTensor.constant(f"{layers.name}/zeros", np.zeros(lengths, updates.info.dtype))
    return _moved(layers, "ScatterNd", zeros, tuples, updates, function="add")


def stablehlo_scatter(
    function: str,
    layers: OperatorLayers,
    options: Any,
    x: ModelTensor,
    tuples: ModelTensor,
    updates: ModelTensor,
) -> ModelTensor:
    """`function` is that of its region."""
    wanted = scatter_dimensions(tuples.info.shape or (0,), updates.info.shape)
    for name, value in wanted.items():
        given = getattr(options, name)
        if np.ravel(() if given is None else given).tolist() != np.ravel(value).tolist():
            raise Unsupported("refkit scatters only whole slices along the first axes")
    return _moved(layers, "ScatterNd", x, tuples, updates, function=function)


def _select(
    layers: OperatorLayers, _: Any, condition: ModelTensor, *choices: ModelTensor
) -> ModelTensor:
    """The first version's condition may be a vector that chooses whole rows."""
    if condition.info.rank == 1:
        condition = layers.reshaped(
            condition, condition.info.shape + (1,) * (choices[0].info.rank - 1)
        )
    return layers.main("Select", condition, *choices)


def _arg_min_max(
    function: str, layers: OperatorLayers, _: Any, x: ModelTensor, axis: ModelTensor
) -> ModelTensor:
    return layers.main("ArgMinMax", x, function=function, axis=_numbers(axis, "axes")[0])


def _top_k(layers: OperatorLayers, _: Any, x: ModelTensor, k: ModelTensor) -> list[ModelTensor]:
    types = [OutputSpec.like(x.info), OutputSpec(INT32)]
    return layers.main_outputs("TopK", x, to=types, k=_numbers(k, "counts")[0])


def _shuffle(op: str, layers: OperatorLayers, options: Any, x: ModelTensor) -> ModelTensor:
    return _moved(layers, op, x, block_size=options.blockSize)


READERS: dict[str, Callable[..., ModelTensor | list[ModelTensor]]] = {
    "ARG_MAX": partial(_arg_min_max, "max"),
    "ARG_MIN": partial(_arg_min_max, "min"),
    "BROADCAST_TO": lambda layers, options, x, shape: _fill(layers, options, shape, x),
    "DEPTH_TO_SPACE": partial(_shuffle, "DepthToSpace"),
    "EMBEDDING_LOOKUP": lambda layers, _, index, table: layers.main("Gather", table, index),
    "FILL": _fill,
    "GATHER": _gather,
    "GATHER_ND": lambda layers, _, x, tuples: _moved(layers, "GatherNd", x, tuples),
    "PACK": _pack,
    "REVERSE_V2": _reverse,
    "SCATTER_ND": _scatter_nd,
    "SELECT": _select,
    "SELECT_V2": lambda layers, _, *inputs: layers.main("Select", *inputs),
    "SLICE": _slice,
    "SPACE_TO_DEPTH": partial(_shuffle, "SpaceToDepth"),
    "SPLIT": _split,
    "SPLIT_V": _split_v,
    "STRIDED_SLICE": _strided_slice,
    "TILE": lambda layers, _, x, counts: _moved(
        layers, "Tile", x, multiples=_numbers(counts, "multiples")
    ),
    "TOPK_V2": _top_k,
    "UNPACK": _unpack,
}
