"""Where the largest or the smallest elements lie. Of equal ones, the earlier comes first."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import Bands
from refkit.backends.vector.codecs import convert, decode, working_type
from refkit.backends.vector.folds import along, ends, fold
from refkit.backends.vector.indices import placed, taken_along
from refkit.backends.vector.lanes import Lanes, where
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.program import Routine
from refkit.backends.vector.registry import plans
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Value, View, apply, known
from refkit.core.dtypes import INT32, INT64, UINT64, integer_range

# Rows that have so many chunks of so many elements are searched in two stages.
FEWEST_CHUNKS, CHUNK = 8, 512


def _index_of(x: Lanes, sought: Lanes, index: Lanes, last: Lanes) -> Lanes:
    return where(x.equals(sought), index, last)


def _best(attrs: Any, values: Value) -> Value:
    step, end = (scalars.at_least, 0) if attrs.function == "max" else (scalars.at_most, 1)
    return fold(step, ends(values.dtype)[end], along(values, 1))


def _first_best(plan: Plan, attrs: Any, values: View) -> Value:
    """The index [outer, 1, inner] of the first best among values [outer, length, inner]."""
    length, best = values.shape[1], plan.compute(_best(attrs, values))
    counting = INT32 if length <= integer_range(INT32)[1] else INT64
    indices = known(np.arange(length)[:, None], counting), counting.type(length - 1)
    found = along(apply(_index_of, values, best, *indices, dtype=counting), 1)
    return fold(scalars.at_most, ends(counting)[1], found)


def _start_of(chunk: Lanes, size: Lanes, last: Lanes) -> Lanes:
    return scalars.at_most(chunk.to(INT64) * size, last)


def _first_best_in_long_rows(plan: Plan, attrs: Any, x: KernelTensor) -> Value:
    """One pass finds each chunk's best, and only the winning chunk is read again."""
    (outer, length, _), work, last = x.shape, working_type(x), x.shape[1] - CHUNK
    chunks = x.view.map(lambda array: sliding_window_view(array.reshape(-1), CHUNK)[..., None])
    rows = np.arange(outer).reshape(-1, 1, 1) * length
    # A row's last chunk steps back to be as long as the others.
    starts = rows + np.minimum(np.arange(0, length, CHUNK), last)
    every = plan.compute(_best(attrs, decode(x, work, chunks.take(0, starts.ravel()))))
    winner = _first_best(plan, attrs, every.reshape(outer, -1, 1))
    start = plan.compute(apply(_start_of, winner, np.int64(CHUNK), np.int64(last), dtype=INT64))
    chosen = placed(plan, chunks, -3, apply(scalars.add, start, known(rows, INT64)))
    within = _first_best(plan, attrs, plan.compute(decode(x, work, chosen)))
    return apply(scalars.add, start, convert(within, INT64))


@plans("ArgMinMax")
def _arg_min_max(plan: Plan, attrs: Any) -> None:
    x = plan.inputs[0].codes.around(attrs.axis)
    outer, length, inner = x.shape
    y = plan.outputs[0].reshape(outer, 1, inner)
    if inner == 1 and length >= FEWEST_CHUNKS * CHUNK:
        plan.write(_first_best_in_long_rows(plan, attrs, x), y)
        return
    with plan.in_bands(Bands.for_cache(x.shape)) as band:
        values = plan.compute(band.of(decode(x, working_type(x))))
        plan.write_band(plan.compute(_first_best(plan, attrs, values)), y)


def _key(x: Lanes, flips: Lanes) -> Lanes:
    """An int64 that has the order of x, or the opposite one if all its bits are flipped."""
    if x.dtype.kind == "f":
        # Adding 0 makes the two zeros one.
        bits = (x + 0).bits_as(INT32)
        x = bits ^ ((bits >> 31) & 0x7FFFFFFF)
    elif x.dtype == UINT64:
        x = (x ^ (1 << 63)).bits_as(INT64)
    return x.to(INT64) ^ flips


@plans("TopK")
def _top_k(plan: Plan, attrs: Any) -> None:
    x, values, indices = (t.codes.around(attrs.axis) for t in (*plan.inputs, *plan.outputs))
    rows, flips = x.transpose((0, 2, 1)), np.int64(0 if attrs.largest else -1)
    with plan.in_bands(Bands.for_cache(rows.shape, 2)) as band:
        numbers = plan.compute(band.of(decode(rows, working_type(x))))
        keys = plan.compute(apply(_key, numbers, flips, dtype=INT64))
        order = plan.scratch((*keys.shape[:2], attrs.k), INT64)
        plan.add(Routine("rank_rows", (order, keys), (keys.shape[2], attrs.k)))
        plan.write_band(order, indices.transpose((0, 2, 1)))
    plan.store(taken_along(x.view, 1, indices.view), values.view)
