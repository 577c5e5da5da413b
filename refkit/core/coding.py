"""Between stored arrays and the values they stand for.

Values are float64 for float and quantized tensors, and int64 for plain integers and bools.
"""

import numpy as np

from refkit.core.dtypes import BFLOAT16, Array, bits_of, integer_range, storage_of
from refkit.core.floats import format_of, round_to_integer
from refkit.core.tensor import TensorInfo

_BFLOAT16_NAN = 0x7FC0


def widen(stored: Array) -> Array:
    """Stored values, unchanged, as float64 or int64. A bool is its byte."""
    if stored.dtype.kind in "iub":
        return stored.view(storage_of(stored.dtype)).astype(np.int64)
    with np.errstate(invalid="ignore"):  # signalling NaNs
        return stored.astype(np.float64)


def dequantize(codes: Array, info: TensorInfo) -> Array:
    """The values of widened stored data, which only quantization changes."""
    if not info.quantized:
        return codes
    values = np.asarray(np.subtract(codes, info.zero_points, dtype=np.float64))
    values *= info.scales
    return values


def decode(stored: Array, info: TensorInfo) -> Array:
    return dequantize(widen(stored), info)


def saturate(whole: Array, info: TensorInfo) -> Array:
    """Whole float64 numbers as int64 within the tensor's range. NaN becomes 0."""
    lowest, highest = integer_range(storage_of(info.dtype))
    if info.dtype.itemsize < 8 and not np.isnan(whole).any():
        return np.asarray(np.minimum(np.maximum(whole, lowest), highest), np.int64)
    # 2^63 − 1 is no float64, so the top of int64 is reached by comparing, not by clipping.
    top = whole >= highest
    inside = np.where(top | np.isnan(whole), 0, np.maximum(whole, lowest))
    return np.where(top, highest, inside.astype(np.int64))


@np.errstate(all="ignore")
def encode(values: Array, info: TensorInfo) -> Array:
    """Round once: floats to nearest even, codes to nearest away from zero, then saturated.

    Integer values wrap. A bfloat16 NaN is always 0x7FC0, as in Arm NN.
    """
    values = np.asarray(values)
    if info.is_float:
        if info.dtype != BFLOAT16:
            # NumPy rounds a float64 once, even on its way to float16.
            return np.asarray(values, np.float64).astype(info.dtype, order="C")
        single = np.asarray(format_of(info.dtype).round(values), np.float32)
        top_half = np.where(np.isnan(single), _BFLOAT16_NAN, bits_of(single) >> 16)
        return top_half.astype(np.uint16, order="C").view(BFLOAT16)
    if values.dtype.kind == "f":
        values = saturate(round_to_integer(values / info.scales, "away") + info.zero_points, info)
    return values.astype(storage_of(info.dtype), order="C").view(info.dtype)
