"""Views whose places a run works out from a tensor of indices."""

import math
from dataclasses import replace

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import convert
from refkit.backends.vector.lanes import Lanes, where
from refkit.backends.vector.memory import Place
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.values import Located, Value, View, apply, parameter, with_views
from refkit.core.dtypes import INT64, Shape


def _position(index: Lanes, length: Lanes) -> Lanes:
    return scalars.clamp(where(index < 0, index + length, index), 0, length - 1)


def positions(indices: Value, lengths: int | Shape) -> Value:
    """Counted from the start. One beyond its axis becomes an end, so no kernel leaves a tensor."""
    return apply(_position, convert(indices, INT64), parameter(lengths, INT64))


def element_strides(shape: Shape) -> Shape:
    return tuple(math.prod(shape[axis + 1 :]) for axis in range(len(shape)))


def placed(plan: Plan, view: View, axis: int, places: Value) -> View:
    """Like `np.take`, with the places flattened. `axis` counts from the right."""
    offsets = plan.compute(apply(scalars.multiply, places, np.int64(view.array.strides[axis])))
    tables = {view.array.ndim + axis: offsets.array.reshape(-1)}
    return replace(view, tables=tables, constant=view.constant and offsets.constant)


def taken(plan: Plan, value: Value, axis: int, places: Value) -> Value:
    """Apply `placed` to every view of an expression that varies along the axis."""
    return with_views(
        value,
        lambda view: view if view.broadcasts_along(axis) else placed(plan, view, axis, places),
    )


def _element_at(start: Place, distance: Lanes) -> Lanes:
    return start[distance]


def taken_along(x: View, axis: int, indices: View) -> Value:
    """Like `np.take_along_axis`, but x may be longer on the other axes too."""
    starts = x[tuple(slice(1 if other == axis else n) for other, n in enumerate(indices.shape))]
    distances = positions(indices, x.shape[axis])
    if (stride := x.array.strides[axis] // x.array.itemsize) != 1:
        distances = apply(scalars.multiply, distances, np.int64(stride))
    return apply(_element_at, Located(starts), distances)
