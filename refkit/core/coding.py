"""Between stored arrays and the values they stand for.

Values are float64 for float and quantized tensors. For plain integers and bools they are int64,
but for uint64, which stays as it is.
"""

import numpy as np

from refkit.core.dtypes import (
    BFLOAT16,
    ELEMENT_TYPES,
    Array,
    DType,
    anywhere,
    bits_of,
    integer_range,
    storage_of,
)
from refkit.core.floats import format_of, round_to_integer
from refkit.core.tensor import TensorInfo

_BFLOAT16_NAN = 0x7FC0


def widen(stored: Array) -> Array:
    """Stored values, unchanged, in their type's wide dtype. A bool is its byte."""
    element = ELEMENT_TYPES[stored.dtype]
    if not element.is_float:
        return stored.view(storage_of(stored.dtype)).astype(element.wide)
    return _widened_floats(stored)


@np.errstate(invalid="ignore")  # signalling NaNs
def _widened_floats(stored: Array) -> Array:
    return stored.astype(np.float64)


def decode(stored: Array, info: TensorInfo) -> Array:
    return info.quantization.decode(stored if info.has_integer_codes else widen(stored))


def real_range(info: TensorInfo) -> tuple[Array, Array]:
    """The lowest and highest finite value that each element of a quantized tensor can have."""
    element = info.element
    a, b = (info.quantization.decode(np.array(end)) for end in (element.lowest, element.highest))
    return np.minimum(a, b), np.maximum(a, b)


def saturate(whole: Array, info: TensorInfo) -> Array:
    """Whole float64 numbers as wide integers within the tensor's range. NaN becomes 0."""
    (lowest, highest), wide = integer_range(storage_of(info.dtype)), info.element.wide
    if info.element.bits < 64 and not anywhere(np.isnan(whole)):
        return np.asarray(np.asarray(whole).clip(lowest, highest), wide)
    # 2^63 − 1 is no float64, so the top is reached by comparing, not by clipping.
    top = whole >= highest
    inside = np.where(top | np.isnan(whole), 0, np.maximum(whole, lowest))
    return np.where(top, highest, inside.astype(wide))


def saturate_floats(codes: Array, info: TensorInfo) -> Array:
    """Clip to the dtype's finite range. An infinity stays if the dtype can hold it."""
    element = info.element
    clipped = np.clip(codes, element.lowest, element.highest)
    return np.where(np.isinf(codes), codes, clipped) if element.has_infinity else clipped


@np.errstate(all="ignore")
def encode(values: Array, info: TensorInfo) -> Array:
    """Round once: floats to nearest even, integer codes to nearest away from zero.

    Codes saturate, and integer values wrap.
    """
    values, quantization = np.asarray(values), info.quantization
    if info.element.is_float:
        codes = saturate_floats(quantization.steps(values), info) if info.quantized else values
        return _as_floats(np.asarray(codes, np.float64), info.dtype)
    if values.dtype.kind == "f":
        steps = round_to_integer(quantization.steps(values), "away")
        values = saturate(steps + quantization.zero_points, info)
    return values.astype(storage_of(info.dtype), order="C").view(info.dtype)


def _as_floats(values: Array, dtype: DType) -> Array:
    """Round to a float dtype.

    If the dtype has no infinity, a value that is too large becomes NaN. If it has no NaN either,
    the value becomes the largest one.
    """
    if ELEMENT_TYPES[dtype].in_numpy:
        # NumPy rounds a float64 once, even on its way to float16. ml_dtypes rounds twice.
        return values.astype(dtype, order="C")
    single = np.asarray(format_of(dtype).round(values), np.float32)
    if dtype != BFLOAT16:
        return single.astype(dtype, order="C")
    # A NaN is always 0x7FC0, as in Arm NN.
    top_half = np.where(np.isnan(single), _BFLOAT16_NAN, bits_of(single) >> 16)
    return top_half.astype(np.uint16, order="C").view(BFLOAT16)
