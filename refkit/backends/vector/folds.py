"""Folds of one operand, over any of its axes."""

import math

from refkit.backends.vector import scalars
from refkit.backends.vector.loops import Function
from refkit.backends.vector.values import Folded, Value, known, with_views
from refkit.core.dtypes import Array, DType, integer_range


def along(x: Value, axis: int) -> Value:
    """Move an axis to the end for a fold, and leave one of length 1 in its place."""
    axis = axis % len(x.shape) - len(x.shape)

    def moved(array: Array) -> Array:
        return array[(*[None] * (-axis - array.ndim), ..., None)].swapaxes(axis - 1, -1)

    return with_views(x, lambda view: view.map(moved))


def fold(step: Function, start: float, x: Value, depth: int = 1) -> Value:
    """Over the last axes, which may be empty."""
    if 0 in x.shape[-depth:]:
        return known(start, x.dtype)
    return Folded(step, start, x.dtype, (x,), depth)


def ends(dtype: DType) -> tuple[float, float]:
    """The lowest and the highest value of a type, which start a maximum and a minimum."""
    return (-math.inf, math.inf) if dtype.kind == "f" else integer_range(dtype)


def peak(x: Value, axis: int = -1) -> Value:
    """The maximum along an axis, which stays. It passes over a NaN."""
    return fold(scalars.at_least, ends(x.dtype)[0], along(x, axis))


def total(x: Value, axis: int = -1) -> Value:
    """The sum along an axis, which stays."""
    return fold(scalars.add, 0, along(x, axis))
