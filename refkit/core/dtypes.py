"""The storage types that tensors may have."""

from functools import cache
from typing import Any, TypeAlias

import ml_dtypes
import numpy as np
import numpy.typing as npt

from refkit.core.errors import TensorError, unknown

Array: TypeAlias = npt.NDArray[Any]
DType: TypeAlias = np.dtype[Any]
Shape: TypeAlias = tuple[int, ...]

FLOAT32: DType = np.dtype(np.float32)
FLOAT16: DType = np.dtype(np.float16)
BFLOAT16: DType = np.dtype(ml_dtypes.bfloat16)
INT8: DType = np.dtype(np.int8)
UINT8: DType = np.dtype(np.uint8)
INT16: DType = np.dtype(np.int16)
INT32: DType = np.dtype(np.int32)
UINT32: DType = np.dtype(np.uint32)
INT64: DType = np.dtype(np.int64)
BOOL: DType = np.dtype(np.bool_)

FLOATS = (FLOAT32, FLOAT16, BFLOAT16)
INTEGERS = (INT8, UINT8, INT16, INT32, UINT32, INT64)
QUANTIZABLE = (INT8, UINT8, INT16, INT32, INT64)
DTYPES = {dtype.name: dtype for dtype in (*FLOATS, *INTEGERS, BOOL)}
# `dtype.name` is computed in Python on every access, and small cases ask for it often.
NAMES = {dtype: name for name, dtype in DTYPES.items()}


def as_dtype(dtype: npt.DTypeLike) -> DType:
    """One of refkit's dtypes, from its name or from anything NumPy takes for it."""
    found = DTYPES.get(dtype.lower()) if isinstance(dtype, str) else np.dtype(dtype)
    if found is None or found not in NAMES:
        raise TensorError(unknown("dtype", str(dtype), DTYPES))
    return found


@cache
def integer_range(dtype: DType) -> tuple[int, int]:
    """The smallest and largest stored value of an integer or bool dtype."""
    if dtype == BOOL:
        return 0, 1
    limits = np.iinfo(dtype)
    return limits.min, limits.max


def storage_of(dtype: DType) -> DType:
    """A bool is stored as a byte, which a raw copy may fill with any value."""
    return UINT8 if dtype == BOOL else dtype


def bits_of(array: Array) -> Array:
    """The same memory, seen as unsigned integers."""
    return array.view(f"u{array.dtype.itemsize}")


def same_bits(a: Array, b: Array) -> bool:
    """For arrays of one dtype and shape. Copying is the faster way only while they are small."""
    return a.tobytes() == b.tobytes() if a.size < 2**14 else np.array_equal(bits_of(a), bits_of(b))
