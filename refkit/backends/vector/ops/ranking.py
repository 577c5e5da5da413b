"""Where the largest or the smallest elements lie. Of equal ones, the earlier comes first."""

from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import Bands
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.folds import along, ends, fold
from refkit.backends.vector.indices import taken_along
from refkit.backends.vector.lanes import Lanes, where
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.program import Routine
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import apply, known
from refkit.core.dtypes import INT32, INT64, UINT64, integer_range


def _index_of(x: Lanes, sought: Lanes, index: Lanes, last: Lanes) -> Lanes:
    return where(x.equals(sought), index, last)


@plans("ArgMinMax")
def _arg_min_max(plan: Plan, attrs: Any) -> None:
    x = plan.inputs[0].codes.around(attrs.axis)
    (outer, length, inner), work = x.shape, working_type(x)
    step, end = (scalars.at_least, 0) if attrs.function == "max" else (scalars.at_most, 1)
    counting = INT32 if length <= integer_range(INT32)[1] else INT64
    indices = known(np.arange(length)[:, None], counting), counting.type(length - 1)
    with plan.in_bands(Bands.for_cache(x.shape)) as band:
        values = plan.compute(band.of(decode(x, work)))
        best = plan.compute(fold(step, ends(work)[end], along(values, 1)))
        found = along(apply(_index_of, values, best, *indices, dtype=counting), 1)
        first = plan.compute(fold(scalars.at_most, ends(counting)[1], found))
        plan.write_band(first, plan.outputs[0].reshape(outer, 1, inner))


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
