"""Parts of tensors that a plan is repeated for: independent bands, and turns that run in order."""

import math
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from refkit.backends.vector.records import BAND_AXES, TURN
from refkit.backends.vector.values import Value, View, with_views
from refkit.core.dtypes import Array, Shape

# Enough to repay the calls to kernels, while the passes over a band stay in the nearest caches.
BAND_ELEMENTS = 1 << 13


@dataclass(frozen=True)
class Bands:
    """The first axes of `shape`, cut to `sizes`. An axis's last band steps back to be as long."""

    shape: Shape = ()
    sizes: Shape = ()

    @classmethod
    def holding(cls, shape: Shape, axes: int, rows: int) -> "Bands":
        """Near-equal bands, each with at most so many elements of the first axes."""
        sizes: Shape = ()
        for length in reversed(shape[:axes]):
            count = -(-length // max(1, rows))
            sizes, rows = (-(-length // count), *sizes), rows // length
        return cls(shape, sizes)

    @classmethod
    def for_cache(cls, shape: Shape, axes: int = 1) -> "Bands":
        return cls.holding(shape, axes, BAND_ELEMENTS // math.prod(shape[axes:]))

    @property
    def counts(self) -> Shape:
        return tuple(-(-n // size) for n, size in zip(self.shape, self.sizes, strict=False))

    @property
    def count(self) -> int:
        return math.prod(self.counts)

    def starts(self, axis: int) -> Array:
        length, size = self.shape[axis], self.sizes[axis]
        return np.minimum(np.arange(0, length, size), length - size)

    def of(self, value: Value) -> Any:
        """The current band of a value whose first axes are these, or broadcast against them."""
        for axis, size in enumerate(self.sizes):
            if size < self.shape[axis]:
                value = _moving(value, axis - len(value.shape), size, BAND_AXES + axis, 1)
        return value


def in_turn(value: Value, axis: int, size: int = 1, step: int = 1) -> Any:
    """The part of a value that turn t reads: `size` elements from t·`step` on.

    `axis` counts from the right.
    """
    return _moving(value, axis, size, TURN, step)


def _moving(value: Value, axis: int, size: int, counter: int, step: int) -> Value:
    def cut(view: View) -> View:
        if view.broadcasts_along(axis):
            return view
        shifts = [*view.shifts, *[0] * (counter + 1 - len(view.shifts))]
        shifts[counter] = step * view.array.strides[axis]
        first = view[(..., slice(size), *[slice(None)] * (-1 - axis))]
        return replace(first, constant=False, shifts=tuple(shifts))

    return with_views(value, cut)
