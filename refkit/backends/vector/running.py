"""From programs to the function that runs them, a built-in one, so that a call runs no Python."""

import ctypes
import importlib
from collections.abc import Sequence
from ctypes import c_void_p, py_object
from functools import cache, partial
from itertools import chain
from typing import Any

import numpy as np

from refkit.backends.base import Runnable
from refkit.backends.vector.native import driver_address
from refkit.backends.vector.records import IDLE, TENSOR_FIELDS, record
from refkit.backends.vector.steps import Stage, Step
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
    inputs: Sequence[TensorInfo | None],
    outputs: Sequence[TensorInfo],
    steps: list[Step],
    pool: Pool,
) -> Runnable:
    """`drivers.run_layer`, bound to the records of one layer."""
    shares = [step.parts(pool) for step in steps]
    parts = max(shares, default=1)
    conform, wake = partial(_all_checked, inputs), partial(pool.wake, parts)
    # The records hold bare addresses, so what is behind them must be kept alive.
    kept: list[object] = [steps, outputs, conform, wake]

    def keep(words: Sequence[int]) -> int:
        kept.append(array := record(words))
        return address_of(array)

    buffers = keep([0] * (1 + len(inputs) + len(outputs)))
    words = [IDLE, driver_address("run_part"), address_of(pool.seats), buffers]
    words += len(inputs), len(outputs), len(steps), id(conform), id(wake) * (parts > 1)
    words += _NUMPY_WORDS
    for info in (*inputs, *outputs):
        if info is None:
            words += [0] * TENSOR_FIELDS
            continue
        large = info.size * info.dtype.itemsize >= _WORTH_ALIGNING
        words += id(info.dtype), info.rank, keep(info.shape), large * (info.size + CACHE_LINE)
    for share, step in zip(shares, steps, strict=True):
        stages, bands = [keep(_stage_words(stage)) for stage in step.stages], step.bands
        axes = chain(*zip(bands.shape, bands.sizes, bands.counts, strict=False))
        words.append(keep([share, bands.count, len(bands.sizes), len(stages), *axes, *stages]))
    return _new_builtin(_run_layer(), (keep(words), kept, _run_layer()), None)


def _stage_words(stage: Stage) -> list[int]:
    spans = 0 if stage.spans is None else address_of(stage.spans)
    programs = [program.address for program in stage.programs]
    return [stage.turns.start, stage.turns.stop, spans, len(programs), *programs]


def _all_checked(infos: Sequence[TensorInfo | None], *arrays: Array) -> tuple[Array | None, ...]:
    if len(arrays) != len(infos):
        raise TensorError(f"expected {', '.join(map(str, infos))}; got {len(arrays)} input(s)")
    return tuple(checked(x, info) if info else None for x, info in zip(arrays, infos, strict=True))


def checked(array: Array, info: TensorInfo) -> Array:
    """Kernels see only an address, so the array must be all that the plan took it for."""
    if array.shape != info.shape or array.dtype != info.dtype:
        raise TensorError(f"expected {info}; got {array.dtype}{list(array.shape)}")
    return np.asarray(array, order="C").view(info.dtype)
