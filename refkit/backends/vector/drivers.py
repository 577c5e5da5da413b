"""What Numba compiles: the way from a call in Python to the kernels, on every thread.

`records.py` describes the memory that these functions walk.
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
    inlined,
    observe,
    pause,
    pointer,
    publish,
    python_api,
    room_for_views,
    swap_if,
    words_at,
)
from refkit.backends.vector.selection import rank_rows
from refkit.backends.vector.target import CACHE_LINE

# About a tenth of a millisecond: longer than the gap between two layers.
_PAUSES_BEFORE_SLEEP = 1 << 13

# Byte offsets in an ndarray, which NumPy keeps stable for compiled extensions.
_TYPE, _DATA, _RANK, _SHAPE, _DTYPE, _FLAGS = (
    object.__basicsize__ + offset for offset in (-8, 0, 8, 16, 40, 48)
)
_C_CONTIGUOUS, _WRITEABLE = 0x1, 0x400

_hold, _drop = python_api("Py_IncRef", 1), python_api("Py_DecRef", 1)
_as_address, _as_tuple = python_api("PyLong_AsVoidPtr", 1), python_api("PySequence_Tuple", 1)
_tuple_size, _tuple_item = python_api("PyTuple_Size", 1), python_api("PyTuple_GetItem", 2)
_new_list, _list_item = python_api("PyList_New", 1), python_api("PyList_GetItem", 2)
_set_item, _call_with = python_api("PyList_SetItem", 3), python_api("PyObject_CallObject", 2)
_release_gil, _take_gil = python_api("PyEval_SaveThread", 0), python_api("PyEval_RestoreThread", 1)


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
            places[v] = words_at(buffers)[view[r.BUFFER]] + view[r.OFFSET]
            for counter in range(shifts):
                places[v] += counters[counter] * view[r.VIEW_FIELDS + counter]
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
def _run_stage(address: int, buffers: int, counters: Words, band: int, sharers: int) -> None:
    """`sharers` is the number of threads that the tiles are split over."""
    stage, part = words_at(address), counters[r.PART]
    first, end = stage[r.FIRST_TURN], stage[r.END_TURN]
    if stage[r.SPANS]:
        span = words_at(stage[r.SPANS] + 16 * band)
        first, end = span[0] if span[0] > first else first, span[1] if span[1] < end else end
    for turn in range(first, end):
        counters[r.TURN] = turn
        for number in range(stage[r.PROGRAMS]):
            program = stage[r.STAGE_FIELDS + number]
            begin, stop = 0, words_at(program)[r.TILES]
            if sharers > 1:
                begin, stop = stop * part // sharers, stop * (part + 1) // sharers
            _walk(program, buffers, counters, begin, stop)


def run_part(address: int, buffers: int, part: int) -> int:
    """One thread's share of a step."""
    step, counters = words_at(address), words_at(room_for_views())
    parts, bands, rank = step[r.PARTS], step[r.BANDS], step[r.BAND_RANK]
    counters[r.PART] = part
    # Either the bands are shared out, or the tiles of the one band.
    first, end = (bands * part // parts, bands * (part + 1) // parts) if bands > 1 else (0, 1)
    for band in range(first, end):
        rest = band
        for axis in range(rank - 1, -1, -1):
            at = r.STEP_FIELDS + r.AXIS_FIELDS * axis
            length, size, count = step[at], step[at + 1], step[at + 2]
            rest, index = divmod(rest, count)
            counters[r.BAND_AXES + axis] = index * size if index + 1 < count else length - size
        for number in range(step[r.STAGES]):
            stage = step[r.STEP_FIELDS + r.AXIS_FIELDS * rank + number]
            _run_stage(stage, buffers, counters, band, parts if bands == 1 else 1)
    return 0


def serve(seat: int, part: int) -> int:
    """Run what is posted at a seat, until nothing has come for a while."""
    job, pauses = words_at(seat), 0
    while pauses < _PAUSES_BEFORE_SLEEP:
        if observe(seat) == r.POSTED and swap_if(seat, r.POSTED, r.WORKING):
            call(job[r.SEAT_RUN_PART], (job[r.SEAT_STEP], job[r.SEAT_BUFFERS], part))
            publish(seat, r.IDLE)
            pauses = 0
        pause()
        pauses += 1
    return 0


@inlined
def _run_step(layer: Words, step: int) -> None:
    """The caller takes back any part that no thread has begun, so it never waits for a sleeper."""
    run, seats, buffers = layer[r.RUN_PART], layer[r.SEATS], layer[r.BUFFERS]
    parts = words_at(step)[r.PARTS]
    # Another caller may have the threads.
    shared = parts > 1 and swap_if(seats, r.IDLE, r.WORKING)
    for part in range(1, parts if shared else 0):
        seat = seats + 8 * r.SEAT_WORDS * part
        job = words_at(seat)
        job[r.SEAT_RUN_PART], job[r.SEAT_STEP], job[r.SEAT_BUFFERS] = run, step, buffers
        publish(seat, r.POSTED)
    for part in range(parts):
        if not (shared and part) or swap_if(seats + 8 * r.SEAT_WORDS * part, r.POSTED, r.IDLE):
            call(run, (step, buffers, part))
    if shared:
        for part in range(1, parts):
            while observe(seats + 8 * r.SEAT_WORDS * part) != r.IDLE:
                pause()
        publish(seats, r.IDLE)


@inlined
def _tensor(layer: int, number: int) -> int:
    return layer + 8 * (r.LAYER_FIELDS + r.TENSOR_FIELDS * number)


@inlined
def _are_as_planned(address: int, arrays: int) -> bool:
    layer = words_at(address)
    if _tuple_size(arrays) != layer[r.INPUTS]:
        return False
    for number in range(layer[r.INPUTS]):
        array, tensor = _tuple_item(arrays, number), words_at(_tensor(address, number))
        if tensor[r.DTYPE] and not (
            words_at(array + _TYPE)[0] == layer[r.ARRAY_TYPE]
            and words_at(array + _DTYPE)[0] == tensor[r.DTYPE]
            and pointer(array + _RANK, np.int32)[0] == tensor[r.SHAPE_RANK]
            and pointer(array + _FLAGS, np.int32)[0] & _C_CONTIGUOUS
        ):
            return False
        for axis in range(tensor[r.SHAPE_RANK]):
            if words_at(words_at(array + _SHAPE)[0])[axis] != words_at(tensor[r.SHAPE])[axis]:
                return False
    return True


@inlined
def _new_array(layer: Words, dtype: int, rank: int, shape: int, data: int) -> int:
    # NumPy takes over a reference to the dtype.
    _hold(dtype)
    flags = _WRITEABLE if data else 0
    return call(layer[r.NEW_ARRAY], (layer[r.ARRAY_TYPE], dtype, rank, shape, 0, data, flags, 0))


@inlined
def _new_output(layer: Words, address: int) -> int:
    tensor, memory, data = words_at(address), 0, 0
    if tensor[r.ALIGNED_SIZE]:
        memory = _new_array(layer, tensor[r.DTYPE], 1, address + 8 * r.ALIGNED_SIZE, 0)
        if not memory:
            return 0
        data = (words_at(memory + _DATA)[0] + CACHE_LINE - 1) & -CACHE_LINE
    array = _new_array(layer, tensor[r.DTYPE], tensor[r.SHAPE_RANK], tensor[r.SHAPE], data)
    if array and memory:
        call(layer[r.SET_BASE], (array, memory))
    else:
        _drop(memory)
    return array


@inlined
def _new_outputs(address: int) -> int:
    layer = words_at(address)
    outputs = _new_list(layer[r.OUTPUTS])
    for number in range(layer[r.OUTPUTS] if outputs else 0):
        array = _new_output(layer, _tensor(address, layer[r.INPUTS] + number))
        if not array:
            _drop(outputs)
            return 0
        _set_item(outputs, number, array)
    return outputs


@inlined
def _run_steps(address: int, inputs: int, outputs: int) -> None:
    layer = words_at(address)
    # Runs share the plan's scratch memory, so they take turns.
    while not swap_if(address + 8 * r.BUSY, r.IDLE, r.WORKING):
        _take_gil(_release_gil())
    count = layer[r.INPUTS]
    for n in range(count + layer[r.OUTPUTS]):
        array = _tuple_item(inputs, n) if n < count else _list_item(outputs, n - count)
        if words_at(_tensor(address, n))[r.DTYPE]:
            words_at(layer[r.BUFFERS])[1 + n] = words_at(array + _DATA)[0]
    thread, steps = _release_gil(), words_at(_tensor(address, count + layer[r.OUTPUTS]))
    for number in range(layer[r.STEPS]):
        _run_step(layer, steps[number])
    publish(address + 8 * r.BUSY, r.IDLE)
    _take_gil(thread)


def run_layer(owner: int, arrays: int) -> int:
    """A built-in function of Python, from a sequence of arrays to a list of new ones.

    `owner` is a tuple that starts with the layer's address. As in C, 0 stands for an exception.
    """
    address, inputs = _as_address(_tuple_item(owner, 0)), _as_tuple(arrays)
    layer = words_at(address)
    if inputs and not _are_as_planned(address, inputs):
        given, inputs = inputs, _call_with(layer[r.CONFORM], inputs)
        _drop(given)
    outputs = _new_outputs(address) if inputs else 0
    if outputs and layer[r.WAKE]:
        woken = _call_with(layer[r.WAKE], 0)
        _drop(woken or outputs)
        outputs = outputs if woken else 0
    if outputs:
        _run_steps(address, inputs, outputs)
    _drop(inputs)
    return outputs


_DRIVERS = run_part, serve, run_layer, rank_rows


def driver_module(name: str) -> Any:
    """Optimized LLVM code that exports one driver, and needs nothing of Numba's to run."""
    function = {driver.__name__: driver for driver in _DRIVERS}[name]
    signature = numba.int64(*[numba.int64] * function.__code__.co_argcount)
    compiled = numba.cfunc(signature, **OPTIONS)(function)
    module = llvm.parse_assembly(compiled.inspect_llvm())
    for item in (*module.functions, *module.global_variables):
        if item.name == compiled.native_name:
            item.name = name
        elif not item.is_declaration:
            item.linkage = "internal"
        elif not item.name.startswith(("llvm.", "Py")):
            raise TypeError(f"{name} needs {item.name}; a driver may not allocate or raise")
    return module
