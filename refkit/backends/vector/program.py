"""From an expression to the words that the kernels of `stages.py` run."""

import ctypes
import math
import struct
import sys
import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np

from refkit.backends.vector import stages
from refkit.backends.vector.native import Template, kernel_address
from refkit.backends.vector.threads import Pool
from refkit.backends.vector.tiling import Axis, is_dense, joint_axes, tiled_axes
from refkit.backends.vector.values import Applied, Folded, Value, View, address_of
from refkit.core.dtypes import Array

# Adjacent taps fill vectors well enough from this many.
_LONG_RUN = 32
# Long folds get small tiles, of about this many taps, so that threads have tiles to share.
_TAPS_IN_A_TILE = 1 << 16
_CACHE_LINE = 64


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.memory = np.empty(8 * stages.WORKSPACE_WORDS + _CACHE_LINE, np.uint8)
        self.address = -(-address_of(self.memory) // _CACHE_LINE) * _CACHE_LINE


_workspace = _Workspace()


@cache
def _tile_runner() -> Any:
    # ctypes lets go of the GIL for the length of a call.
    arguments = [ctypes.c_char_p] * 2 + [ctypes.c_int64] * 3
    return ctypes.CFUNCTYPE(None, *arguments)(kernel_address(stages.tile_runner))


def pack(words: Sequence[int]) -> bytes:
    return struct.pack(f"{len(words)}q", *words)


class Program:
    """Stores a value, broadcast, in a view of the same dtype."""

    def __init__(self, value: Value, target: View, pool: Pool) -> None:
        assert value.dtype == target.dtype
        assert value.shape == target.shape or (
            np.broadcast_shapes(value.shape, target.shape) == target.shape
        )
        assembler = _Assembler(value, target)
        self._words, self._kept = assembler.words(), assembler.kept
        tiles = math.prod(axis.tile_count for axis in assembler.axes)
        self._windows = pool.split(tiles, target.array.size * assembler.passes)
        self._pool, self._run = pool, _tile_runner()

    def __call__(self, buffers: Sequence[Array], addresses: bytes) -> None:
        # The task holds the buffers, which must outlive it even if the caller is interrupted.
        def task(begin: int, end: int, _: object = buffers) -> None:
            self._run(self._words, addresses, _workspace.address, begin, end)

        self._pool.run(task, self._windows)


def _leaves(value: Value | np.generic) -> Iterator[View | Folded]:
    if isinstance(value, Applied):
        for operand in value.operands:
            yield from _leaves(operand)
    elif not isinstance(value, np.generic):
        yield value


def _word(scalar: np.generic) -> int:
    return int.from_bytes(scalar.tobytes().ljust(8, b"\0"), sys.byteorder, signed=True)


def _taps(fold: Folded) -> list[Axis]:
    corner = (0,) * (fold.a.array.ndim - fold.depth), (0,) * (fold.b.array.ndim - fold.depth)
    views = [View(fold.a.array[corner[0]]), View(fold.b.array[corner[1]])]
    return joint_axes(fold.a.shape[-fold.depth :], views)


def _runs_along(taps: list[Axis]) -> bool:
    return taps[-1].steps == [1, 1] and taps[-1].length >= _LONG_RUN


class _Assembler:
    """The views have the first registers, the target's being 0. The others hold blocks."""

    def __init__(self, value: Value, target: View) -> None:
        self._views, block = [target], stages.BLOCK
        self._numbers: dict[int, int] = {}
        self.passes = 0
        for leaf in _leaves(value):
            self._numbers[id(leaf)] = len(self._views)
            if isinstance(leaf, View):
                self._views.append(leaf)
                continue
            first_tap: Any = (..., *(0,) * leaf.depth)
            self._views += [View(v.array[first_tap], v.buffer, v.origin) for v in (leaf.a, leaf.b)]
            count = math.prod(leaf.a.shape[-leaf.depth :])
            self.passes += count
            if _runs_along(_taps(leaf)):
                block = max(1, min(block, _TAPS_IN_A_TILE // count))
        self.axes = tiled_axes(target.shape, self._views, block)
        self._rows, self._columns = self.axes[-2:]
        # The words hold bare addresses, so the arrays behind them must be kept alive.
        self.kept = [view.array for view in self._views if not view.buffer]
        self._registers = len(self._views)
        self._stages: list[list[int]] = []

        if isinstance(value, View):
            self._move(0, self._numbers[id(value)], value)
        elif is_dense(0, self._rows, self._columns):
            self._compute(value, 0)
        else:
            self._move(0, self._block_of(value), value)
        self.passes += len(self._stages)

    def words(self) -> bytes:
        words = [len(self.axes), len(self._views), len(self._stages)]
        for axis in self.axes:
            words += axis.length, axis.tile, axis.tile_count
        for number, view in enumerate(self._views):
            words += view.buffer, view.offset
            for axis in self.axes:
                words += axis.steps[number] * view.array.itemsize, self._table(axis, number)
        for stage in self._stages:
            words += stage + [0] * (stages.STAGE_WORDS - len(stage))
        return pack(words)

    def _table(self, axis: Axis, register: int) -> int:
        return self._keep(axis.tables[register]) if register in axis.tables else 0

    def _keep(self, array: Array) -> int:
        self.kept.append(array)
        return address_of(array)

    def _new_register(self) -> int:
        assert self._registers < stages.REGISTERS
        self._registers += 1
        return self._registers - 1

    def _placed(self, register: int) -> tuple[int, int, int]:
        """A register, with its steps for a row and for a column."""
        if register < len(self._views):
            return register, self._rows.steps[register], self._columns.steps[register]
        return register, stages.PACKED, 1

    def _emit(self, template: Template, variant: tuple[object, ...], *words: int) -> None:
        assert len(words) < stages.STAGE_WORDS
        self._stages.append([kernel_address(template, *variant), *words])

    def _block_of(self, value: Value) -> int:
        """A register in which the value's tile is one unbroken run."""
        if not isinstance(value, View):
            return self._compute(value, self._new_register())
        number = self._numbers[id(value)]
        if is_dense(number, self._rows, self._columns):
            return number
        return self._move(self._new_register(), number, value)

    def _move(self, out: int, source: int, value: Value) -> int:
        tables = self._table(self._rows, source), self._table(self._columns, source)
        places = *self._placed(out), *self._placed(source)
        self._emit(stages.mover, (value.dtype.itemsize,), *places, *tables)
        return out

    def _compute(self, value: Applied | Folded, out: int) -> int:
        if isinstance(value, Folded):
            return self._fold(value, out)
        kinds = [(x.dtype, not isinstance(x, np.generic)) for x in value.operands]
        words = [
            _word(x) if isinstance(x, np.generic) else self._block_of(x) for x in value.operands
        ]
        self._emit(stages.mapper, (value.function, value.dtype, *kinds), out, *words)
        return out

    def _fold(self, fold: Folded, out: int) -> int:
        *outer, run = taps = _taps(fold)
        offsets = np.zeros((1, 2), np.int64)
        for axis in outer:
            offsets = (offsets[:, None] + np.outer(range(axis.length), axis.steps)).reshape(-1, 2)
        a = self._numbers[id(fold)]
        self._emit(
            stages.folder_along if _runs_along(taps) else stages.folder_across,
            (fold.term, fold.merge, fold.dtype),
            *(out, self._new_register(), _word(fold.dtype.type(fold.start))),
            *(*self._placed(a), run.steps[0], *self._placed(a + 1), run.steps[1]),
            *(run.length, len(offsets), self._keep(offsets)),
        )
        return out
