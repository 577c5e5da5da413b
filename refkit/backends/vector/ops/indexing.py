"""Gathers and scatters. Each is a copy from or to a view that has a table of places."""

import math
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.indices import element_strides, placed, positions, taken, taken_along
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Value, View, apply, known
from refkit.core.dtypes import INT64, Shape

_COMBINE = {
    "add": scalars.add,
    "mul": scalars.multiply,
    "max": scalars.maximum,
    "min": scalars.minimum,
}


@plans("Gather")
def _gather(plan: Plan, attrs: Any) -> None:
    (x, indices), (y,) = plan.inputs, plan.outputs
    axis = attrs.axis % x.info.rank
    if x.has_whole_blocks and axis != x.info.axis:
        x = x.in_blocks()
    y = y.reshape(*x.shape[:axis], -1, *x.shape[axis + 1 :])
    places = positions(indices.view, x.shape[axis])
    if x.info.same_type(y.info):
        plan.store(taken(plan, x.view, axis - len(x.shape), places), y.view)
    else:
        plan.write(taken(plan, decode(x, working_type(x, y)), axis - len(x.shape), places), y)


@plans("GatherElements")
def _gather_elements(plan: Plan, attrs: Any) -> None:
    (x, indices), (y,) = plan.inputs, plan.outputs
    plan.store(taken_along(x.view, attrs.axis % x.info.rank, indices.view), y.view)


def _slice_numbers(indices: View, lengths: Shape) -> Value:
    """The flat number of each slice that a tuple of indices names, along axes of these lengths."""
    strides = known(element_strides(lengths), INT64)
    return sum_of(apply(scalars.multiply, positions(indices, lengths), strides), 1)


@plans("GatherNd")
def _gather_nd(plan: Plan, attrs: Any) -> None:
    (x, indices), (y,) = plan.inputs, plan.outputs
    first, count = attrs.batch_dims, indices.shape[-1]
    batches, lengths = math.prod(x.shape[:first]), x.shape[first : first + count]
    slices = x.view.reshape(batches * math.prod(lengths), -1)
    starts = known(np.arange(batches)[:, None] * math.prod(lengths), INT64)
    numbers = _slice_numbers(indices.view.reshape(batches, -1, count), lengths)
    named = placed(plan, slices, -2, apply(scalars.add, numbers, starts))
    plan.store(named, y.view.reshape(*named.shape))


@plans("ScatterNd")
def _scatter_nd(plan: Plan, attrs: Any) -> None:
    (x, indices, updates), (y,) = plan.inputs, plan.outputs
    lengths = x.shape[: indices.shape[-1]]
    size = math.prod(x.shape[len(lengths) :])
    x, updates, y = (tensor.reshape(-1, size).codes for tensor in (x, updates, y))
    replaces = attrs.function == "update"
    work = x.view.dtype if replaces else working_type(x)
    # Narrow types are combined in a wider copy, and so are rounded once.
    result = y.view if replaces or work == y.info.dtype else plan.scratch(y.shape, work)

    def read(tensor: KernelTensor) -> Value:
        return tensor.view if replaces else decode(tensor, work)

    plan.store(read(x), result)
    if indices.info.size:
        named, new = placed(plan, result, -2, _slice_numbers(indices.view, lengths)), read(updates)
        plan.store(new if replaces else apply(_COMBINE[attrs.function], named, new), named)
    if result is not y.view:
        plan.write(result, y)
