"""From an expression to one kernel, and the records that walk it over the target."""

import math
import sys
from collections.abc import Callable, Sequence

import numpy as np

from refkit.backends.vector import loops
from refkit.backends.vector.axes import Axis, axes_of, merged
from refkit.backends.vector.native import driver_address, loop_address
from refkit.backends.vector.records import MOST_VIEWS, record
from refkit.backends.vector.tiling import cut_tiles, work_of
from refkit.backends.vector.values import (
    Applied,
    Folded,
    Guarded,
    Located,
    Operand,
    RowSum,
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
        self.itemsize, self.guarded, self.in_place = target.array.itemsize, False, False
        self.located: list[int] = []
        # The views that an inner fold reads.
        self.inner = range(0)
        # By the identity of each, since an expression may read one twice.
        self.row_sums: dict[int, tuple[loops.Fold, loops.Node]] = {}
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
        if isinstance(value, Located):
            self.located.append(len(self.views))
            return loops.Address(self._view(value.view))
        if isinstance(value, Folded):
            assert self.fold is None
            first, operands = len(self.views), tuple(map(self._node, value.operands))
            rule = value.step, value.start, value.dtype
            self.fold = loops.Fold(*rule, operands, running=value.running, inner=self.fold)
            self.inner, self.folded = self.folded, range(first, len(self.views))
            self.tap_shape = value.full_shape[-value.depth :] + self.tap_shape
            return loops.Total()
        if isinstance(value, RowSum):
            if id(value) not in self.row_sums:
                fold = loops.Fold(value.step, 0, value.dtype, (self._node(value.terms),))
                operands = loops.Total(), *map(self._node, value.numbers)
                self.row_sums[id(value)] = fold, loops.Call(value.finish, operands, value.dtype)
            return loops.Summed(list(self.row_sums).index(id(value)))
        if value is self.views[0]:
            self.in_place = True
            return loops.Load(0)
        return loops.Load(self._view(value))


class Program:
    """Stores a value, broadcast, in a view of the same dtype.

    `parts_for` says how many threads some work repays, and `repeats` how often a run calls it. Of
    the memory that it writes, the value may read only the target itself.
    """

    def __init__(
        self, value: Value, target: View, parts_for: Callable[[int], int], repeats: int = 1
    ) -> None:
        assert value.dtype == target.dtype
        assert value.shape == target.shape or (
            np.broadcast_shapes(value.shape, target.shape) == target.shape
        )
        tree = _Tree(value, target)
        assert len(tree.views) <= MOST_VIEWS
        walk = _walk(tree, target, repeats)
        self.work = work_of(walk)
        # A scatter's table may name a place twice, and then the order matters.
        self.parts = 1 if target.tables and not tree.fold else parts_for(self.work)
        cut_tiles(walk, self.parts)
        fold = tree.fold and tree.fold._replace(along=walk.along)
        accesses = walk.accesses()
        if isinstance(value, View):
            # Copies of all types of one size share their kernels.
            bits = np.dtype(f"u{target.dtype.itemsize}")
            accesses = tuple(access._replace(dtype=bits) for access in accesses)
        sizes = len(tree.scalars), walk.block, len(walk.taps)
        self.loop = loops.Loop(tree.root, fold, accesses, *sizes, tuple(tree.row_sums.values()))
        # The records hold bare addresses, so the arrays behind them must be kept alive.
        self._kept = [*tree.tables, *(view.array for view in tree.views if not view.buffer)]
        kernel = loop_address(self.loop), self._keep(self._kernel_words(walk, tree.scalars))
        self.address = self._record(kernel, tree.views, (*walk.outer, walk.rows, walk.columns))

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

    def _record(self, kernel: tuple[int, int], views: Sequence[View], axes: Sequence[Axis]) -> int:
        """`kernel` is the address of its code, and that of its words."""
        tiles = math.prod(axis.tile_count for axis in axes)
        self.parts = min(self.parts, tiles)
        counters = max(len(view.shifts) for view in views)
        words = [*kernel, tiles, len(axes), len(views), counters]
        for axis in axes:
            words += axis.length, axis.tile, axis.tile_count
        for number, view in enumerate(views):
            words += view.buffer, view.offset, *view.shifts, *[0] * (counters - len(view.shifts))
            for axis in axes[:-2]:
                words += axis.steps[number], self._table(axis, number)
        return self._keep(record(words))


class Routine(Program):
    """Calls a driver that has a kernel's signature, on all the rows of contiguous views."""

    def __init__(self, name: str, views: Sequence[View], words: Sequence[int]) -> None:
        assert all(view.array.flags.c_contiguous for view in views)
        self.work, self.parts = sum(view.array.nbytes for view in views), 1
        self._kept = [view.array for view in views if not view.buffer]
        rows = math.prod(views[0].shape[:-1])
        kernel = driver_address(name), self._keep(record(words))
        self.address = self._record(kernel, views, (Axis(rows, [], tile=rows), Axis(1, [])))


def _walk(tree: _Tree, target: View, repeats: int) -> Walk:
    fold, rank, shape = tree.fold, len(target.shape), target.shape + tree.tap_shape
    ends = [len(shape) if number in tree.folded else rank for number in range(len(tree.views))]
    outer_taps = int(bool(tree.inner))
    if tree.inner:
        for number in tree.folded[len(tree.inner) :]:
            ends[number] = rank + outer_taps
    if fold and fold.running:
        rank, shape, ends = rank - 1, target.shape, [rank] * len(ends)
    axes = axes_of(shape, tree.views, ends)
    if tree.guarded:
        # Two taps at one address are alike only if neither gets there by passing the image's edge.
        for side in range(len(tree.tap_shape)):
            axes[1 + side].side = axes[rank + side].side = side
    return Walk(
        tree.views,
        [*merged(axes[:-1], 0), axes[-1]] if tree.row_sums else merged(axes[:rank], 0),
        axes[rank : rank + outer_taps] + merged(axes[rank + outer_taps :], tree.folded.start),
        tree.folded,
        fold.dtype.itemsize if fold else tree.itemsize,
        may_fold_along=fold is not None and len(fold.operands) == 1,
        sums_rows=bool(tree.row_sums),
        running=fold is not None and fold.running,
        in_place=tree.in_place,
        located=tree.located,
        repeats=repeats,
    )
