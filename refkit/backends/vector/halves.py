"""Between float32 and the bits of the two 16-bit float formats. Both round to nearest even."""

import platform

import numpy as np

from refkit.backends.vector.intrinsics import (
    Number,
    bits_of_float,
    float_of_bits,
    float_of_half_bits,
    half_bits_of_float,
    rint,
)
from refkit.backends.vector.native import inlined, processor

_BFLOAT16_NAN = 0x7FC0
# Without float16 instructions LLVM would call a library that the process need not have loaded.
_IN_HARDWARE = "+f16c" in processor()[1] or platform.machine().lower() in ("aarch64", "arm64")
_EXPONENT_GAP = (127 - 15) << 23
_SMALLEST_NORMAL, _SUBNORMAL_STEP, _OVERFLOW = np.array([2**-14, 2**-24, 65520], np.float32)


@inlined
def _rounded_off(bits: Number, dropped: int) -> Number:
    # Add just under half of the last kept bit, and the rest of that half if the bit is odd.
    return np.uint32(bits + ((1 << (dropped - 1)) - 1) + ((bits >> dropped) & 1)) >> dropped


@inlined
def from_bfloat16(bits: Number) -> Number:
    return float_of_bits(np.uint32(bits << 16))


@inlined
def to_bfloat16(x: Number) -> Number:
    return _BFLOAT16_NAN if x != x else _rounded_off(bits_of_float(np.float32(x)), 16)


@inlined
def from_float16(bits: Number) -> Number:
    if _IN_HARDWARE:
        return float_of_half_bits(bits)
    size = bits & 0x7FFF
    # The largest exponent, of infinity and NaN, is twice the gap short of float32's.
    normal = (size << 13) + (_EXPONENT_GAP if size < 0x7C00 else 2 * _EXPONENT_GAP)
    y = np.float32(size) * _SUBNORMAL_STEP if size < 0x400 else float_of_bits(np.uint32(normal))
    return -y if bits & 0x8000 else y


@inlined
def to_float16(x: Number) -> Number:
    single = np.float32(x)
    if _IN_HARDWARE:
        return half_bits_of_float(single)
    size = abs(single)
    if size < _SMALLEST_NORMAL:
        bits = np.int64(rint(size / _SUBNORMAL_STEP))
    elif size < _OVERFLOW:
        bits = np.int64(_rounded_off(bits_of_float(size) - _EXPONENT_GAP, 13))
    else:
        bits = np.int64(0x7C00 if size == size else 0x7E00)
    return np.uint16(bits | ((bits_of_float(single) >> 16) & 0x8000))
