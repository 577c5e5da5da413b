"""Numbers that a person wrote, or saved with NumPy, as a tensor's stored values."""

import math
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.format import MAGIC_PREFIX, open_memmap

from refkit.core.coding import encode
from refkit.core.dtypes import ELEMENT_TYPES, Array, DType, Shape, integer_range
from refkit.core.errors import TensorError
from refkit.core.floats import format_of
from refkit.core.tensor import TensorInfo
from refkit.suite.document import Hexadecimal, as_number

_BLOCK = 2**16
_PLAIN = {dtype: TensorInfo((), dtype) for dtype in ELEMENT_TYPES}


def stored_as(values: Array, dtype: DType) -> Array:
    """Widened values in a dtype, whatever its quantization. Floats are rounded."""
    return encode(values, _PLAIN[dtype])


def from_numbers(numbers: Any, dtype: DType) -> Array:
    """A number, nested lists of them or an array. Refuses a value that the dtype cannot hold."""
    is_float = ELEMENT_TYPES[dtype].is_float
    if isinstance(numbers, np.ndarray):
        if numbers.dtype == dtype:
            return np.array(numbers, order="C")
        if numbers.size > _BLOCK:
            return _block_by_block(numbers, dtype)
        if is_float and numbers.dtype.kind == "f":
            return _floats(np.array(numbers, np.float64), dtype)
        if not is_float and numbers.dtype.kind in "iu" and numbers.size:
            _check_whole([int(numbers.min()), int(numbers.max())], dtype)
            return np.array(numbers, order="C").astype(dtype)
    cells = np.array(numbers, dtype=object)
    flat = [as_number(x) if isinstance(x, str) else x for x in cells.ravel().tolist()]
    for value in flat:
        if isinstance(value, list):
            raise TensorError("data has rows of different lengths")
        if not isinstance(value, int | float):
            raise TensorError(f"data holds {value!r}, which is not a number")
    if not is_float:
        _check_whole(flat, dtype)
        return np.array([int(value) for value in flat], dtype).reshape(cells.shape)
    for value in flat:
        if isinstance(value, Hexadecimal) and value:
            raise TensorError(f"for bit patterns of {dtype}, write {{bits: [{value:#x}, ...]}}")
    return _floats(np.array(list(map(_as_float, flat)), np.float64).reshape(cells.shape), dtype)


def _block_by_block(numbers: Array, dtype: DType) -> Array:
    """Checking and converting takes several times the room of the values."""
    flat, start = np.empty(numbers.size, dtype), 0
    for block in np.lib.Arrayterator(numbers, _BLOCK):
        flat[start : start + block.size] = from_numbers(block, dtype).ravel()
        start += block.size
    return flat.reshape(numbers.shape)


def _check_whole(values: list[Any], dtype: DType) -> None:
    lowest, highest = integer_range(dtype)
    for value in values:
        if not lowest <= value <= highest or value != int(value):
            raise TensorError(
                f"{dtype} holds whole numbers from {lowest} to {highest}; got {value}"
            )
        if isinstance(value, float) and abs(value) >= 2**53:
            raise TensorError(f"{value!r} may have lost digits; write it in full, with no point")


@np.errstate(all="ignore")
def _floats(wide: Array, dtype: DType) -> Array:
    element = ELEMENT_TYPES[dtype]
    beyond = wide[~(np.abs(wide) <= element.highest)]
    if not beyond.size:
        return stored_as(wide, dtype)
    lost = np.isinf(format_of(dtype).round(beyond))
    if element.has_infinity and (lost := lost & np.isfinite(beyond)).any():
        raise TensorError(f"{beyond[lost][0]:g} is too large for {dtype}; for infinity write inf")
    if (lost := lost | (np.isnan(beyond) & (not element.has_nan))).any():
        raise TensorError(f"{dtype} holds no {beyond[lost][0]:g}; it ends at {element.highest:g}")
    return stored_as(wide, dtype)


def _as_float(value: float) -> float:
    return value if isinstance(value, float) else float(max(min(value, 2**1023), -(2**1023)))


def from_bits(patterns: Any, dtype: DType) -> Array:
    cells, width = np.array(patterns, dtype=object), ELEMENT_TYPES[dtype].bits
    for value in cells.flat:
        if not (isinstance(value, int) and 0 <= value < 2**width):
            raise TensorError(f"{value!r} is not a pattern of {width} bits")
    return cells.astype(f"u{dtype.itemsize}").view(dtype)


def open_npy(path: Path) -> Array:
    """Mapped, so that its size is known before anything is allocated. Raises `ValueError`."""
    with path.open("rb") as stream:
        if stream.read(len(MAGIC_PREFIX)) != MAGIC_PREFIX:
            raise ValueError("it is empty or of another kind; write it with numpy.save")
        try:
            with warnings.catch_warnings(action="ignore"):
                array = open_memmap(path, mode="r")
        except OSError:
            raise
        except Exception as error:  # NumPy parses the header as Python, and lets any error through.
            raise ValueError(f"it is damaged, truncated or pickled ({error})") from None
        stream.seek(array.offset + array.nbytes)
        if stream.read(len(MAGIC_PREFIX)) not in (b"", MAGIC_PREFIX):
            raise ValueError("it is damaged: it holds more data than its header describes")
    if array.dtype.kind not in "fiub":
        raise ValueError(f"it holds {array.dtype}, not real numbers")
    return array


def from_npy(name: str, folder: Path, dtype: DType, max_bytes: int) -> Array:
    try:
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()):
            raise ValueError("it lies outside the case file's folder; move it inside")
        array = open_npy(path)
    except (OSError, ValueError, RuntimeError) as error:
        raise TensorError(f"cannot read {name} as a .npy file: {error}") from None
    if array.nbytes > max_bytes:
        raise TensorError(f"{name} holds {array.nbytes:,} bytes; the limit is {max_bytes:,}")
    return from_numbers(array, dtype)


def fitted(array: Array, shape: Shape) -> Array:
    """Flat data takes the tensor's shape. Nested data must have it already."""
    if array.ndim > 1 and array.shape != shape and array.size:
        raise TensorError(f"data is nested as {list(array.shape)}, but the shape is {list(shape)}")
    if array.size != math.prod(shape):
        raise TensorError(
            f"data has {array.size} values, but shape {list(shape)} needs {math.prod(shape)}"
        )
    return array.reshape(shape)
