"""From an expression to one kernel, and the records that walk it over the target."""

import math
import sys
from collections.abc import Callable

import numpy as np

from refkit.backends.vector import loops
from refkit.backends.vector.axes import Axis, axes_of, merged
from refkit.backends.vector.native import loop_address
from refkit.backends.vector.records import MOST_VIEWS, record
from refkit.backends.vector.tiling import cut_tiles, work_of
from refkit.backends.vector.values import (
    Applied,
    Folded,
    Guarded,
    Operand,
    Value,
    View,
    address_of,
)
from refkit.backends.vector.walks import Walk
from refkit.core.dtypes import Array


class _Tree:
    """An expression with its views and scalars numbered. View 0 is the target."""

    def __init__(self, value: Value, target: View) -> None:
        self.views, self.tables = [target], list[Array]()
        self.scalars: list[int] = []
        self.fold: loops.Fold | None = None
        self.folded, self.tap_shape = range(0), tuple[int, ...]()
        self.itemsize, self.guarded = target.array.itemsize, False
        self.root = self._node(value)

    def _view(self, view: View) -> int:
        self.views.append(view)
        return len(self.views) - 1

    def _node(self, value: Operand) -> loops.Node:
        if isinstance(value, np.generic):
            word = value.tobytes().ljust(8, b"\0")
            self.scalars.append(int.from_bytes(word, sys.byteorder, signed=True))
            return loops.Scalar(len(self.scalars) - 1, value.dtype)
        if isinstance(value, np.ndarray):
            self.tables.append(value)
            self.scalars.append(address_of(value))
            return loops.Scalar(len(self.scalars) - 1, None)
        self.itemsize = max(self.itemsize, value.dtype.itemsize)
        if isinstance(value, Applied):
            return loops.Call(value.function, tuple(map(self._node, value.operands)), value.dtype)
        if isinstance(value, Guarded):
            self.guarded = True
            return loops.Guard(*map(self._view, (value.view, value.fill, value.edges, value.taps)))
        if isinstance(value, Folded):
            assert self.fold is None
            first, operands = len(self.views), tuple(map(self._node, value.operands))
            self.fold = loops.Fold(value.step, value.start, value.dtype, operands, value.depth)
            self.folded = range(first, len(self.views))
            self.tap_shape = value.full_shape[-value.depth :]
            return loops.Total()
        return loops.Load(self._view(value))


class Program:
    """Stores a value, broadcast, in a view of the same dtype.

    `parts_for` says how many threads some work repays.
    """

    def __init__(self, value: Value, target: View, parts_for: Callable[[int], int]) -> None:
        assert value.dtype == target.dtype
        assert value.shape == target.shape or (
            np.broadcast_shapes(value.shape, target.shape) == target.shape
        )
        tree = _Tree(value, target)
        assert len(tree.views) <= MOST_VIEWS
        walk = _walk(tree, target)
        self.work = work_of(walk)
        self.parts = parts_for(self.work)
        cut_tiles(walk, self.parts)
        fold = tree.fold and tree.fold._replace(depth=len(walk.taps), along=walk.along)
        self.loop = loops.Loop(tree.root, fold, walk.accesses(), len(tree.scalars), walk.block)
        # The records hold bare addresses, so the arrays behind them must be kept alive.
        self._kept = [*tree.tables, *(view.array for view in tree.views if not view.buffer)]
        self.address = self._keep(self._record(walk, self._kernel_words(walk, tree.scalars)))

    def _keep(self, array: Array) -> int:
        self._kept.append(array)
        return address_of(array)

    def _table(self, axis: Axis, number: int) -> int:
        return self._keep(axis.tables[number]) if number in axis.tables else 0

    def _kernel_words(self, walk: Walk, scalars: list[int]) -> Array:
        axes = walk.rows, walk.columns, *walk.taps
        words = [*(axis.length for axis in axes), *scalars]
        for number in range(len(walk.views)):
            words += (self._table(axis, number) or axis.steps[number] for axis in axes)
        return record(words)

    def _record(self, walk: Walk, kernel_words: Array) -> Array:
        axes = *walk.outer, walk.rows, walk.columns
        tiles = math.prod(axis.tile_count for axis in axes)
        self.parts = min(self.parts, tiles)
        kernel = loop_address(self.loop), self._keep(kernel_words)
        words = [*kernel, tiles, len(axes), len(walk.views)]
        for axis in axes:
            words += axis.length, axis.tile, axis.tile_count
        for number, view in enumerate(walk.views):
            words += view.buffer, view.offset, *view.shifts
            for axis in walk.outer:
                words += axis.steps[number], self._table(axis, number)
        return record(words)


def _walk(tree: _Tree, target: View) -> Walk:
    rank, shape = len(target.shape), target.shape + tree.tap_shape
    ends = [len(shape) if number in tree.folded else rank for number in range(len(tree.views))]
    axes, fold = axes_of(shape, tree.views, ends), tree.fold
    if tree.guarded:
        # Two taps at one address are alike only if neither gets there by passing the image's edge.
        for side in (0, 1):
            axes[1 + side].side = axes[rank + side].side = side
    return Walk(
        tree.views,
        merged(axes[:rank], 0),
        merged(axes[rank:], tree.folded.start),
        tree.folded,
        fold.dtype.itemsize if fold else tree.itemsize,
        may_fold_along=fold is not None and len(fold.operands) == 1,
    )
