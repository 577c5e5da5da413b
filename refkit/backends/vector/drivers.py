"""What Numba compiles: the way from a call in Python to the kernels, on every thread.

`records.py` describes the memory that these functions walk.

They reach Python's objects only through functions of CPython's stable ABI. Every reference is
borrowed, but for the result that a driver hands straight back to the interpreter.
"""

from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np

from refkit.backends.vector import records as r
from refkit.backends.vector.intrinsics import (
    OPTIONS,
    Words,
    call,
    call_python,
    claim,
    inlined,
    observe,
    pause,
    publish,
    room_for_views,
    swap_if,
    words_at,
)
from refkit.backends.vector.selection import rank_rows

# A tenth of a millisecond or two: longer than the gap between two layers.
_PAUSES_BEFORE_SLEEP = 1 << 13

# PyBUF_C_CONTIGUOUS
_C_CONTIGUOUS = 0x38
_FAILED = -1


@inlined
def _walk(address: int, buffers: int, counters: Words, first: int, end: int) -> None:
    """Call a program's kernel on some of its tiles."""
    program, starts = words_at(address), room_for_views()
    rank, places, shifts = program[r.RANK], words_at(starts), program[r.COUNTERS]
    views = r.PROGRAM_FIELDS + r.AXIS_FIELDS * rank
    view_words = r.VIEW_FIELDS + shifts + 2 * (rank - 2)
    for tile in range(first, end):
        for v in range(program[r.VIEWS]):
            view = words_at(address + 8 * (views + v * view_words))
            place = words_at(buffers)[view[r.BUFFER]] + view[r.OFFSET]
            for counter in range(shifts):
                place += counters[counter] * view[r.VIEW_FIELDS + counter]
            places[v] = place
        rest, top, bottom, left, right = tile, 0, 0, 0, 0
        for axis in range(rank - 1, -1, -1):
            at, index = r.PROGRAM_FIELDS + r.AXIS_FIELDS * axis, 0
            length, size, count = program[at], program[at + 1], program[at + 2]
            if rest and count > 1:
                rest, index = divmod(rest, count)
            begin = index * size
            stop = begin + size if begin + size < length else length
            if axis == rank - 1:
                left, right = begin, stop
            elif axis == rank - 2:
                top, bottom = begin, stop
            else:
                for v in range(program[r.VIEWS]):
                    at = views + v * view_words + r.VIEW_FIELDS + shifts + 2 * axis
                    step, table = program[at], program[at + 1]
                    places[v] += words_at(table)[index] if table else index * step
        call(program[r.KERNEL], (program[r.KERNEL_WORDS], starts, top, bottom, left, right))


@inlined
def _run_stage(
    address: int, buffers: int, counters: Words, band: int, share: int, shares: int
) -> None:
    """Run one thread's share of the tiles of each program in a stage."""
    stage = words_at(address)
    first, end = stage[r.FIRST_TURN], stage[r.END_TURN]
    if stage[r.SPANS]:
        span = words_at(stage[r.SPANS] + 16 * band)
        first, end = span[0] if span[0] > first else first, span[1] if span[1] < end else end
    for turn in range(first, end):
        counters[r.TURN] = turn
        for number in range(stage[r.PROGRAMS]):
            program = stage[r.STAGE_FIELDS + number]
            begin, stop = _share_of(words_at(program)[r.TILES], share, shares)
            _walk(program, buffers, counters, begin, stop)


@inlined
def _share_of(count: int, share: int, shares: int) -> tuple[int, int]:
    return (count * share // shares, count * (share + 1) // shares) if shares > 1 else (0, count)


@inlined
def _run_share(step: Words, buffers: int, counters: Words, share: int, shares: int) -> None:
    """Either the bands are shared out, or the tiles of the one band."""
    bands, rank = step[r.BANDS], step[r.BAND_RANK]
    first, end = _share_of(bands, share, shares if bands > 1 else 1)
    for band in range(first, end):
        rest = band
        for axis in range(rank - 1, -1, -1):
            at = r.STEP_FIELDS + r.AXIS_FIELDS * axis
            length, size, count = step[at], step[at + 1], step[at + 2]
            rest, index = divmod(rest, count) if axis else (0, rest)
            counters[r.BAND_AXES + axis] = index * size if index + 1 < count else length - size
        for number in range(step[r.STAGES]):
            stage = step[r.STEP_FIELDS + r.AXIS_FIELDS * rank + number]
            _run_stage(stage, buffers, counters, band, share, shares if bands == 1 else 1)


@inlined
def _seat(seats: int, part: int) -> int:
    return seats + 8 * r.SEAT_WORDS * part


def run_part(address: int, buffers: int, seats: int, part: int) -> int:
    """A thread's own shares of a step, then any that are left. Without seats, the whole step."""
    step, counters = words_at(address), words_at(room_for_views())
    counters[r.PART] = owner = part
    parts = step[r.PARTS]
    shares = parts * r.SHARES if seats else 1
    while True:
        share = claim(_seat(seats, owner) + 8 * r.SEAT_CLAIMED) if seats else 0
        if share < r.SHARES:
            _run_share(step, buffers, counters, owner * r.SHARES + share, shares)
        if share >= r.SHARES - 1 or not seats:
            owner = owner + 1 if owner + 1 < parts else 0
            if owner == part or not seats:
                return 0


def serve(seats: int, part: int) -> int:
    """Run what is posted at a seat, until nothing has come for a while."""
    seat, pauses = _seat(seats, part), 0
    job = words_at(seat)
    while pauses < _PAUSES_BEFORE_SLEEP:
        if observe(seat) == r.POSTED and swap_if(seat, r.POSTED, r.WORKING):
            call(job[r.SEAT_RUN_PART], (job[r.SEAT_STEP], job[r.SEAT_BUFFERS], seats, part))
            publish(seat, r.IDLE)
            pauses = 0
        pause()
        pauses += 1
    return 0


@inlined
def _run_step(layer: Words, step: int) -> None:
    """The caller does all that no other thread has begun, so it never waits for a sleeper."""
    run, seats, buffers = layer[r.RUN_PART], layer[r.SEATS], layer[r.BUFFERS]
    parts = words_at(step)[r.PARTS]
    # Another caller may have the threads.
    if parts == 1 or not swap_if(seats, r.IDLE, r.WORKING):
        call(run, (step, buffers, 0, 0))
        return
    for part in range(parts):
        job = words_at(_seat(seats, part))
        job[r.SEAT_RUN_PART], job[r.SEAT_STEP], job[r.SEAT_BUFFERS] = run, step, buffers
        job[r.SEAT_CLAIMED] = 0
    for part in range(1, parts):
        publish(_seat(seats, part), r.POSTED)
    call(run, (step, buffers, seats, 0))
    for part in range(1, parts):
        if not swap_if(_seat(seats, part), r.POSTED, r.IDLE):
            while observe(_seat(seats, part)) != r.IDLE:
                pause()
    publish(seats, r.IDLE)


@inlined
def _data_of(array: int) -> int:
    """An array's address, from the buffer protocol. If that fails, Python has an exception set."""
    buffer, origin = room_for_views(), room_for_views()
    for axis in range(r.MOST_VIEWS):
        words_at(origin)[axis] = 0
    if np.int32(call_python("PyObject_GetBuffer", (array, buffer, _C_CONTIGUOUS))):
        return _FAILED
    address = call_python("PyBuffer_GetPointer", (buffer, origin))
    # The caller still refers to the array, and NumPy moves no data while anything does.
    call_python("PyBuffer_Release", (buffer,))
    return address


def locate(_: int, array: int) -> int:
    """A built-in function, from a contiguous array to its address."""
    address = _data_of(array)
    return 0 if address == _FAILED else call_python("PyLong_FromVoidPtr", (address,))


def run_layer(bound: int, arrays: int) -> int:
    """A built-in function, from a list of inputs and outputs to one of the outputs.

    It is bound to a layer's address, and whatever keeps that layer alive.
    """
    address = call_python("PyLong_AsVoidPtr", (call_python("PyTuple_GetItem", (bound, 0)),))
    layer, busy = words_at(address), address + 8 * r.BUSY
    # Runs share the plan's scratch memory, so they take turns.
    while not swap_if(busy, r.IDLE, r.WORKING):
        call_python("PyEval_RestoreThread", (call_python("PyEval_SaveThread", ()),))
    for number in range(layer[r.ARRAYS]):
        data = _data_of(call_python("PyList_GetItem", (arrays, number)))
        words_at(layer[r.BUFFERS])[1 + number] = data
        if data == _FAILED:
            publish(busy, r.IDLE)
            return 0
    thread = call_python("PyEval_SaveThread", ())
    for number in range(layer[r.STEPS]):
        _run_step(layer, layer[r.LAYER_FIELDS + number])
    publish(busy, r.IDLE)
    call_python("PyEval_RestoreThread", (thread,))
    return call_python("PyList_GetSlice", (arrays, layer[r.INPUTS], layer[r.ARRAYS]))


_DRIVERS = run_part, serve, locate, run_layer, rank_rows


def driver_module(name: str) -> tuple[str, Any]:
    """A driver's symbol and its LLVM code, as Numba made them. It runs without Numba."""
    function = {driver.__name__: driver for driver in _DRIVERS}[name]
    signature = numba.int64(*[numba.int64] * function.__code__.co_argcount)
    compiled = numba.cfunc(signature, **OPTIONS)(function)
    module = llvm.parse_assembly(compiled.inspect_llvm())
    for item in (*module.functions, *module.global_variables):
        if item.is_declaration and not item.name.startswith(("llvm.", "Py")):
            raise TypeError(f"{name} needs {item.name}; a driver may not allocate or raise")
    return compiled.native_name, module
