"""What Numba compiles: the way from a call in Python to the kernels, on every thread.

`records.py` describes the memory that these functions walk.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import llvmlite.binding as llvm
import numba
import numpy as np
from numba.extending import register_jitable

from refkit.backends.vector import records as r
from refkit.backends.vector.intrinsics import (
    Words,
    call,
    observe,
    pause,
    pointer,
    publish,
    python_api,
    room_for_views,
    swap_if,
)
from refkit.backends.vector.target import CACHE_LINE

_OPTIONS = {"error_model": "numpy", "forceinline": True}
_Function = TypeVar("_Function")
_inlined: Callable[[_Function], _Function] = register_jitable(**_OPTIONS)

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


@_inlined
def _words(address: int) -> Words:
    return pointer(address, np.int64)


@_inlined
def _walk(address: int, buffers: int, band: int, part: int, first: int, end: int) -> None:
    """Call a program's kernel on some of its tiles."""
    program, starts = _words(address), room_for_views()
    rank, places = program[r.RANK], _words(starts)
    views, view_words = r.PROGRAM_FIELDS + r.AXIS_FIELDS * rank, r.VIEW_FIELDS + 2 * (rank - 2)
    for tile in range(first, end):
        for v in range(program[r.VIEWS]):
            view = _words(address + 8 * (views + v * view_words))
            shift = band * view[r.BAND_STEP] + part * view[r.PART_STEP]
            places[v] = _words(buffers)[view[r.BUFFER]] + view[r.OFFSET] + shift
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
                    at = views + v * view_words + r.VIEW_FIELDS + 2 * axis
                    step, table = program[at], program[at + 1]
                    places[v] += _words(table)[index] if table else index * step
        call(program[r.KERNEL], (program[r.KERNEL_WORDS], starts, top, bottom, left, right))


def run_part(address: int, buffers: int, part: int) -> int:
    """One thread's share of a step."""
    step = _words(address)
    parts, bands = step[r.PARTS], step[r.BANDS]
    # Either the bands are shared out, or the tiles of the one band.
    first, end = (bands * part // parts, bands * (part + 1) // parts) if bands > 1 else (0, 1)
    for band in range(first, end):
        row = band * step[r.BAND_ROWS] if band + 1 < bands else step[r.LAST_BAND]
        for number in range(step[r.PROGRAMS]):
            program = step[r.STEP_FIELDS + number]
            begin, stop = 0, _words(program)[r.TILES]
            if bands == 1 and parts > 1:
                begin, stop = stop * part // parts, stop * (part + 1) // parts
            _walk(program, buffers, row, part, begin, stop)
    return 0


def serve(seat: int, part: int) -> int:
    """Run what is posted at a seat, until nothing has come for a while."""
    job, pauses = _words(seat), 0
    while pauses < _PAUSES_BEFORE_SLEEP:
        if observe(seat) == r.POSTED and swap_if(seat, r.POSTED, r.WORKING):
            call(job[r.SEAT_RUN_PART], (job[r.SEAT_STEP], job[r.SEAT_BUFFERS], part))
            publish(seat, r.IDLE)
            pauses = 0
        pause()
        pauses += 1
    return 0


@_inlined
def _run_step(layer: Words, step: int) -> None:
    """The caller takes back any part that no thread has begun, so it never waits for a sleeper."""
    run, seats, buffers = layer[r.RUN_PART], layer[r.SEATS], layer[r.BUFFERS]
    parts = _words(step)[r.PARTS]
    # Another caller may have the threads.
    shared = parts > 1 and swap_if(seats, r.IDLE, r.WORKING)
    for part in range(1, parts if shared else 0):
        seat = seats + 8 * r.SEAT_WORDS * part
        job = _words(seat)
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


@_inlined
def _tensor(layer: int, number: int) -> int:
    return layer + 8 * (r.LAYER_FIELDS + r.TENSOR_FIELDS * number)


@_inlined
def _are_as_planned(address: int, arrays: int) -> bool:
    layer = _words(address)
    if _tuple_size(arrays) != layer[r.INPUTS]:
        return False
    for number in range(layer[r.INPUTS]):
        array, tensor = _tuple_item(arrays, number), _words(_tensor(address, number))
        if not (
            _words(array + _TYPE)[0] == layer[r.ARRAY_TYPE]
            and _words(array + _DTYPE)[0] == tensor[r.DTYPE]
            and pointer(array + _RANK, np.int32)[0] == tensor[r.SHAPE_RANK]
            and pointer(array + _FLAGS, np.int32)[0] & _C_CONTIGUOUS
        ):
            return False
        for axis in range(tensor[r.SHAPE_RANK]):
            if _words(_words(array + _SHAPE)[0])[axis] != _words(tensor[r.SHAPE])[axis]:
                return False
    return True


@_inlined
def _new_array(layer: Words, dtype: int, rank: int, shape: int, data: int) -> int:
    # NumPy takes over a reference to the dtype.
    _hold(dtype)
    flags = _WRITEABLE if data else 0
    return call(layer[r.NEW_ARRAY], (layer[r.ARRAY_TYPE], dtype, rank, shape, 0, data, flags, 0))


@_inlined
def _new_output(layer: Words, address: int) -> int:
    tensor, memory, data = _words(address), 0, 0
    if tensor[r.ALIGNED_SIZE]:
        memory = _new_array(layer, tensor[r.DTYPE], 1, address + 8 * r.ALIGNED_SIZE, 0)
        if not memory:
            return 0
        data = (_words(memory + _DATA)[0] + CACHE_LINE - 1) & -CACHE_LINE
    array = _new_array(layer, tensor[r.DTYPE], tensor[r.SHAPE_RANK], tensor[r.SHAPE], data)
    if array and memory:
        call(layer[r.SET_BASE], (array, memory))
    else:
        _drop(memory)
    return array


@_inlined
def _new_outputs(address: int) -> int:
    layer = _words(address)
    outputs = _new_list(layer[r.OUTPUTS])
    for number in range(layer[r.OUTPUTS] if outputs else 0):
        array = _new_output(layer, _tensor(address, layer[r.INPUTS] + number))
        if not array:
            _drop(outputs)
            return 0
        _set_item(outputs, number, array)
    return outputs


@_inlined
def _run_steps(address: int, inputs: int, outputs: int) -> None:
    layer = _words(address)
    # Runs share the plan's scratch memory, so they take turns.
    while not swap_if(address + 8 * r.BUSY, r.IDLE, r.WORKING):
        _take_gil(_release_gil())
    count = layer[r.INPUTS]
    for n in range(count + layer[r.OUTPUTS]):
        array = _tuple_item(inputs, n) if n < count else _list_item(outputs, n - count)
        _words(layer[r.BUFFERS])[1 + n] = _words(array + _DATA)[0]
    thread, steps = _release_gil(), _words(_tensor(address, count + layer[r.OUTPUTS]))
    for number in range(layer[r.STEPS]):
        _run_step(layer, steps[number])
    publish(address + 8 * r.BUSY, r.IDLE)
    _take_gil(thread)


def run_layer(owner: int, arrays: int) -> int:
    """A built-in function of Python, from a sequence of arrays to a list of new ones.

    `owner` is a tuple that starts with the layer's address. As in C, 0 stands for an exception.
    """
    address, inputs = _as_address(_tuple_item(owner, 0)), _as_tuple(arrays)
    layer = _words(address)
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


def driver_module(name: str) -> Any:
    """Optimized LLVM code that exports one driver, and needs nothing of Numba's to run."""
    function = {driver.__name__: driver for driver in (run_part, serve, run_layer)}[name]
    signature = numba.int64(*[numba.int64] * function.__code__.co_argcount)
    compiled = numba.cfunc(signature, **_OPTIONS)(function)
    module = llvm.parse_assembly(compiled.inspect_llvm())
    for item in (*module.functions, *module.global_variables):
        if item.name == compiled.native_name:
            item.name = name
        elif not item.is_declaration:
            item.linkage = "internal"
        elif not item.name.startswith(("llvm.", "Py")):
            raise TypeError(f"{name} needs {item.name}; a driver may not allocate or raise")
    return module
