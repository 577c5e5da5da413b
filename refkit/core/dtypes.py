"""The table of element types: all that refkit knows of each dtype that a tensor may have."""

from dataclasses import dataclass
from functools import cached_property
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
FLOAT8_E4M3FN: DType = np.dtype(ml_dtypes.float8_e4m3fn)
FLOAT8_E5M2: DType = np.dtype(ml_dtypes.float8_e5m2)
FLOAT4_E2M1FN: DType = np.dtype(ml_dtypes.float4_e2m1fn)
INT4: DType = np.dtype(ml_dtypes.int4)
UINT4: DType = np.dtype(ml_dtypes.uint4)
INT8: DType = np.dtype(np.int8)
UINT8: DType = np.dtype(np.uint8)
INT16: DType = np.dtype(np.int16)
UINT16: DType = np.dtype(np.uint16)
INT32: DType = np.dtype(np.int32)
UINT32: DType = np.dtype(np.uint32)
INT64: DType = np.dtype(np.int64)
UINT64: DType = np.dtype(np.uint64)
BOOL: DType = np.dtype(np.bool_)
# What the reference computes real numbers in. No tensor has it.
FLOAT64: DType = np.dtype(np.float64)


@dataclass(frozen=True)
class ElementType:
    """Ask this, and not `dtype.kind` or `itemsize`, which mislead for the types of ml_dtypes."""

    dtype: DType
    # An element of fewer than 8 bits lies in the low ones of a byte of its own.
    bits: int
    # The finite range.
    lowest: float
    highest: float
    # The dtype in which the reference holds stored values. It holds all of them exactly.
    wide: DType
    takes_scale: bool
    # Floats only: the significand's bits with the hidden one, and the lowest normal exponent.
    precision: int = 0
    min_exponent: int = 0
    has_infinity: bool = False
    has_nan: bool = False

    @cached_property
    def is_float(self) -> bool:
        return self.precision > 0

    @cached_property
    def is_integer(self) -> bool:
        return not self.is_float and self.dtype != BOOL

    @cached_property
    def in_numpy(self) -> bool:
        """Whether NumPy has it without ml_dtypes, and so whether a .npy file can hold it."""
        return self.dtype.type.__module__ == "numpy"

    @cached_property
    def is_low_bit(self) -> bool:
        """A float of 8 bits or fewer, or an integer of 4: for storage, and seldom computed in."""
        return self.bits <= (8 if self.is_float else 4)


def _float(
    dtype: DType, bits: int, precision: int, min_exponent: int, largest: float, specials: str
) -> ElementType:
    infinity, nan = "inf" in specials, "nan" in specials
    return ElementType(
        dtype, bits, -largest, largest, FLOAT64, bits <= 8, precision, min_exponent, infinity, nan
    )


def _integer(dtype: DType, bits: int, signed: bool, takes_scale: bool = True) -> ElementType:
    lowest = -(2 ** (bits - 1)) if signed else 0
    highest = lowest + 2**bits - 1
    return ElementType(
        dtype, bits, lowest, highest, INT64 if highest < 2**63 else UINT64, takes_scale
    )


ELEMENT_TYPES = {
    row.dtype: row
    for row in (
        _float(FLOAT32, 32, 24, -126, (2 - 2.0**-23) * 2.0**127, "inf nan"),
        _float(FLOAT16, 16, 11, -14, 65504.0, "inf nan"),
        _float(BFLOAT16, 16, 8, -126, (2 - 2.0**-7) * 2.0**127, "inf nan"),
        _float(FLOAT8_E4M3FN, 8, 4, -6, 448.0, "nan"),
        _float(FLOAT8_E5M2, 8, 3, -14, 57344.0, "inf nan"),
        _float(FLOAT4_E2M1FN, 4, 2, 0, 6.0, ""),
        _integer(INT4, 4, signed=True),
        _integer(UINT4, 4, signed=False),
        _integer(INT8, 8, signed=True),
        _integer(UINT8, 8, signed=False),
        _integer(INT16, 16, signed=True),
        _integer(UINT16, 16, signed=False),
        _integer(INT32, 32, signed=True),
        _integer(UINT32, 32, signed=False, takes_scale=False),
        _integer(INT64, 64, signed=True),
        _integer(UINT64, 64, signed=False, takes_scale=False),
        ElementType(BOOL, 8, 0, 1, INT64, takes_scale=False),
    )
}
DTYPES = {dtype.name: dtype for dtype in ELEMENT_TYPES}
# `dtype.name` is computed in Python on every access, and small cases ask for it often.
NAMES = {dtype: name for name, dtype in DTYPES.items()}
_UNSIGNED = {dtype.itemsize: dtype for dtype in (UINT8, UINT16, UINT32, UINT64)}


def as_dtype(dtype: npt.DTypeLike) -> DType:
    """One of refkit's dtypes, from its name or from anything NumPy takes for it."""
    found = DTYPES.get(dtype.lower()) if isinstance(dtype, str) else np.dtype(dtype)
    if found is not None and found in NAMES:
        return found
    name = dtype if isinstance(dtype, str) else str(found)
    if name.lower() in ("float64", "double"):
        raise TensorError(
            "no tensor can be float64: the reference computes in it, and has no precision to "
            "spare for judging it; use float32"
        )
    raise TensorError(unknown("dtype", name, DTYPES))


def type_name(dtype: str, quantized: bool) -> str:
    return f"quantized {dtype}" if quantized else dtype


def integer_range(dtype: DType) -> tuple[int, int]:
    """The smallest and largest stored value of an integer or bool dtype."""
    row = ELEMENT_TYPES[dtype]
    if row.is_float:
        raise TypeError(f"{dtype} is not an integer dtype")
    return int(row.lowest), int(row.highest)


def storage_of(dtype: DType) -> DType:
    """A bool is stored as a byte, which a raw copy may fill with any value."""
    return UINT8 if dtype == BOOL else dtype


def anywhere(mask: Any) -> bool:
    """Like `np.any`, but ten times faster on a small array or a scalar."""
    return bool(np.count_nonzero(mask) if isinstance(mask, np.ndarray) else mask)


def everywhere(mask: Any) -> bool:
    """Like `np.all`, but faster on a small array or a scalar."""
    return bool(np.count_nonzero(mask) == mask.size if isinstance(mask, np.ndarray) else mask)


def bits_of(array: Array) -> Array:
    """The same memory, seen as unsigned integers."""
    return array.view(_UNSIGNED[array.itemsize])


def clear_spare_bits(array: Array) -> Array:
    """Zero the unused high bits of 4-bit elements in place.

    A backend may have sign-extended them.
    """
    if (bits := ELEMENT_TYPES[array.dtype].bits) < 8:
        bits_of(array)[...] &= 2**bits - 1
    return array


def same_bits(a: Array, b: Array) -> bool:
    """Whether two arrays of one dtype and shape have the same bits.

    Comparing copies of their bytes is faster only while they are small.
    """
    return a.tobytes() == b.tobytes() if a.size < 2**14 else np.array_equal(bits_of(a), bits_of(b))
