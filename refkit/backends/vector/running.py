"""From programs to the function that runs them, a built-in one, so that a call runs no Python."""

import ctypes
import importlib
from collections.abc import Sequence
from ctypes import c_void_p, py_object
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from refkit.backends.base import Runnable
from refkit.backends.vector.native import driver_address
from refkit.backends.vector.program import Program
from refkit.backends.vector.records import IDLE, record
from refkit.backends.vector.target import CACHE_LINE
from refkit.backends.vector.threads import Pool
from refkit.backends.vector.values import address_of
from refkit.core.dtypes import Array
from refkit.core.errors import TensorError
from refkit.core.tensor import TensorInfo

# Aligning an output takes a second allocation, which stores to this many bytes win back.
_WORTH_ALIGNING = 1 << 14
# CPython's METH_O.
_ONE_ARGUMENT = 8


@dataclass(frozen=True)
class Bands:
    """`length` rows, taken `rows` at a time. The last band steps back to be as long as the rest."""

    length: int = 1
    rows: int = 1

    @property
    def count(self) -> int:
        return -(-self.length // self.rows)


class _MethodDef(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


def _python_api(name: str, result: Any, *arguments: Any) -> Any:
    return ctypes.PYFUNCTYPE(result, *arguments)((name, ctypes.pythonapi))


_new_builtin = _python_api("PyCFunction_NewEx", py_object, c_void_p, py_object, c_void_p)
_open_capsule = _python_api("PyCapsule_GetPointer", ctypes.POINTER(c_void_p), py_object, c_void_p)
_numpy_core = importlib.import_module("numpy._core._multiarray_umath")
_numpy_api = _open_capsule(_numpy_core._ARRAY_API, None)
# PyArray_NewFromDescr and PyArray_SetBaseObject, whose places are part of NumPy's stable interface.
_NUMPY_WORDS = id(np.ndarray), _numpy_api[94], _numpy_api[282]


@cache
def _run_layer() -> Any:
    return ctypes.pointer(_MethodDef(b"run_layer", driver_address("run_layer"), _ONE_ARGUMENT))


def runner(
    inputs: Sequence[TensorInfo],
    outputs: Sequence[TensorInfo],
    programs: list[Program],
    bands: Bands,
    pool: Pool,
) -> Runnable:
    """`drivers.run_layer`, bound to the records of one layer."""
    groups = [(program.parts, [program]) for program in programs]
    if bands.count > 1:
        work = bands.count * sum(program.work for program in programs)
        groups = [(min(pool.parts(work), bands.count), programs)]
    parts = max((n for n, _ in groups), default=1)
    conform, wake = partial(_all_checked, inputs), partial(pool.wake, parts)
    # The records hold bare addresses, so what is behind them must be kept alive.
    kept: list[object] = [programs, outputs, conform, wake]

    def keep(words: Sequence[int]) -> int:
        kept.append(array := record(words))
        return address_of(array)

    buffers = keep([0] * (1 + len(inputs) + len(outputs)))
    words = [IDLE, driver_address("run_part"), address_of(pool.seats), buffers]
    words += len(inputs), len(outputs), len(groups), id(conform), id(wake) * (parts > 1)
    words += _NUMPY_WORDS
    for info in (*inputs, *outputs):
        large = info.size * info.dtype.itemsize >= _WORTH_ALIGNING
        words += id(info.dtype), info.rank, keep(info.shape), large * (info.size + CACHE_LINE)
    for count, group in groups:
        banding = bands.count, bands.rows, bands.length - bands.rows
        words.append(keep([count, *banding, len(group), *(each.address for each in group)]))
    return _new_builtin(_run_layer(), (keep(words), kept, _run_layer()), None)


def _all_checked(infos: Sequence[TensorInfo], *arrays: Array) -> tuple[Array, ...]:
    if len(arrays) != len(infos):
        raise TensorError(f"expected {', '.join(map(str, infos))}; got {len(arrays)} input(s)")
    return tuple(map(checked, arrays, infos))


def checked(array: Array, info: TensorInfo) -> Array:
    """Kernels see only an address, so the array must be all that the plan took it for."""
    if array.shape != info.shape or array.dtype != info.dtype:
        raise TensorError(f"expected {info}; got {array.dtype}{list(array.shape)}")
    return np.asarray(array, order="C").view(info.dtype)
