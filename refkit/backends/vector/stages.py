"""The loops. Every kernel is one of these templates, made for some types and scalar functions.

`tile_runner` walks a window of tiles. For each it points the registers at the tile's place in
every view, and calls the stages in turn. A stage gets the tile's state and its own words, which
`program.py` writes in the order in which the stage unpacks them. Steps count elements.
"""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba import types

from refkit.backends.vector.intrinsics import (
    WORDS,
    Pointer,
    advance,
    call,
    elements,
    pointer,
    unpacker,
)
from refkit.backends.vector.native import inlined
from refkit.core.dtypes import DType

Kernel = tuple[Callable[..., None], Any]

# The most elements in a tile: a few registers of them fit the L1 cache together.
BLOCK = 1024
REGISTERS = 32
STAGE_WORDS = 16
# As a row's step: the length of this tile's rows, which the last tile across may cut short.
PACKED = -(1 << 62)
# A thread's workspace, in words: the registers' addresses, the tile's place, then their blocks.
_ROWS, _COLUMNS, _FIRST_ROW, _FIRST_COLUMN = range(REGISTERS, REGISTERS + 4)
_FIRST_BLOCK = REGISTERS + 8
# A cache line more than a block, so that blocks do not all compete for the same cache sets.
_BLOCK_WORDS = BLOCK + 8
WORKSPACE_WORDS = _FIRST_BLOCK + REGISTERS * _BLOCK_WORDS

_STAGE = types.void(WORDS, WORDS)
_INT = types.int64
# The partial results that a fold along a run keeps side by side.
_LANES = 256


def _stream(dtype: DType) -> Any:
    return types.CPointer(numba.from_dtype(dtype))


def tile_runner() -> Kernel:
    """The program is: rank, view count, stage count; (length, tile length, tile count) for each
    axis; (buffer, offset, then (stride, table) for each axis) for each view; then the stages.
    """

    def run(program: Pointer, buffers: Pointer, workspace: int, begin: int, end: int) -> None:
        rank, view_count, stage_count = program[0], program[1], program[2]
        axes, view_words = advance(program, 3), 2 + 2 * rank
        views = advance(axes, 3 * rank)
        stages = advance(views, view_count * view_words)
        tile = pointer(workspace, np.int64)
        for register in range(REGISTERS):
            tile[register] = workspace + 8 * (_FIRST_BLOCK + register * _BLOCK_WORDS)
        for index in range(begin, end):
            for v in range(view_count):
                tile[v] = buffers[views[v * view_words]] + views[v * view_words + 1]
            rest = index
            for depth in range(rank):
                axis = rank - 1 - depth
                length, step, count = axes[3 * axis], axes[3 * axis + 1], axes[3 * axis + 2]
                rest, place = divmod(rest, count)
                first = place * step
                if depth < 2:
                    tile[_COLUMNS - depth] = step if first + step < length else length - first
                    tile[_FIRST_COLUMN - depth] = first
                for v in range(view_count):
                    entry = advance(views, v * view_words + 2 + 2 * axis)
                    tile[v] += entry[0] * _index(entry[1], first)
            for s in range(stage_count):
                call(stages[s * STAGE_WORDS], tile, advance(stages, s * STAGE_WORDS + 1))

    return run, types.void(WORDS, WORDS, _INT, _INT, _INT)


@inlined
def _index(table: int, position: int) -> int:
    return pointer(table, np.int64)[position] if table else position


def mover(itemsize: int) -> Kernel:
    """Copies a tile between any two arrangements. The source's axes may have index tables."""
    data = _stream(np.dtype(f"u{itemsize}"))
    unpack = unpacker([data, _INT, _INT, data, _INT, _INT, _INT, _INT])

    def move(tile: Pointer, words: Pointer) -> None:
        out, out_row, out_step, x, x_row, x_step, row_table, column_table = unpack(tile, words)
        rows, columns = tile[_ROWS], tile[_COLUMNS]
        first_row, first_column = tile[_FIRST_ROW], tile[_FIRST_COLUMN]
        out_row = columns if out_row == PACKED else out_row
        x_row = columns if x_row == PACKED else x_row
        if columns < 8 and rows > columns:
            # A short inner loop costs more than a strided one.
            rows, columns, first_row, first_column = columns, rows, first_column, first_row
            out_row, out_step, x_row, x_step = out_step, out_row, x_step, x_row
            row_table, column_table = column_table, row_table
        for row in range(rows):
            down = _index(row_table, first_row + row) - _index(row_table, first_row)
            target, source = advance(out, row * out_row), advance(x, down * x_row)
            if column_table:
                indices = advance(pointer(column_table, np.int64), first_column)
                source = advance(source, -indices[0] * x_step)
                for i in range(columns):
                    target[i * out_step] = source[indices[i] * x_step]
            elif out_step == 1 and x_step == 1:
                for i in range(columns):
                    target[i] = source[i]
            elif out_step == 1 and x_step == 0:
                value = source[0]
                for i in range(columns):
                    target[i] = value
            else:
                for i in range(columns):
                    target[i * out_step] = source[i * x_step]

    return move, _STAGE


def mapper(function: Callable[..., Any], result: DType, *operands: tuple[DType, bool]) -> Kernel:
    """Applies a scalar function over a block. Each operand is a stream (true) or one value."""
    unpack_result = unpacker([_stream(result)])
    unpack = unpacker([_stream(t) if stream else numba.from_dtype(t) for t, stream in operands])

    def apply(tile: Pointer, words: Pointer) -> None:
        (out,) = unpack_result(tile, words)
        arguments = unpack(tile, advance(words, 1))
        for i in range(tile[_ROWS] * tile[_COLUMNS]):
            out[i] = function(*elements(arguments, i))

    return apply, _STAGE


def _fold_unpacker(dtype: DType) -> Callable[..., Any]:
    """The result, spare lanes and the starting value; a and b, each with its steps for a row, a
    column and a tap; the taps in a run; the number of runs, and a table of their two offsets.
    """
    data = _stream(dtype)
    operand = [data, _INT, _INT, _INT]
    return unpacker([data, data, numba.from_dtype(dtype), *operand, *operand, _INT, _INT, _INT])


def folder_across(term: Callable[..., Any], merge: Callable[..., Any], dtype: DType) -> Kernel:
    """Merges term(a, b) over all taps, with a row of results in each vector."""
    unpack = _fold_unpacker(dtype)

    def fold(tile: Pointer, words: Pointer) -> None:
        out, _, start, a, a_row, a_step, a_tap, b, b_row, b_step, b_tap, taps, runs, table = unpack(
            tile, words
        )
        offsets, columns = pointer(table, np.int64), tile[_COLUMNS]
        for i in range(tile[_ROWS] * columns):
            out[i] = start
        for run in range(runs):
            for tap in range(taps):
                for row in range(tile[_ROWS]):
                    total = advance(out, row * columns)
                    p = advance(a, row * a_row + offsets[2 * run] + tap * a_tap)
                    q = advance(b, row * b_row + offsets[2 * run + 1] + tap * b_tap)
                    if a_step == 1 and b_step == 1:
                        for i in range(columns):
                            total[i] = merge(total[i], term(p[i], q[i]))
                    elif a_step == 1 and b_step == 0:
                        value = q[0]
                        for i in range(columns):
                            total[i] = merge(total[i], term(p[i], value))
                    else:
                        for i in range(columns):
                            total[i] = merge(total[i], term(p[i * a_step], q[i * b_step]))

    return fold, _STAGE


def folder_along(term: Callable[..., Any], merge: Callable[..., Any], dtype: DType) -> Kernel:
    """The same for long runs of adjacent taps, with one result's taps in each vector."""
    unpack = _fold_unpacker(dtype)

    def fold(tile: Pointer, words: Pointer) -> None:
        out, lanes, start, a, a_row, a_step, _, b, b_row, b_step, _, taps, runs, table = unpack(
            tile, words
        )
        offsets, columns = pointer(table, np.int64), tile[_COLUMNS]
        for index in range(tile[_ROWS] * columns):
            row, column = divmod(index, columns)
            width = taps if taps < _LANES else _LANES
            for i in range(width):
                lanes[i] = start
            for run in range(runs):
                for first in range(0, taps, _LANES):
                    p = advance(a, row * a_row + column * a_step + offsets[2 * run] + first)
                    q = advance(b, row * b_row + column * b_step + offsets[2 * run + 1] + first)
                    for i in range(width if first + width < taps else taps - first):
                        lanes[i] = merge(lanes[i], term(p[i], q[i]))
            while width > 1:
                half = width >> 1
                width -= half
                for i in range(half):
                    lanes[i] = merge(lanes[i], lanes[width + i])
            out[index] = lanes[0]

    return fold, _STAGE
