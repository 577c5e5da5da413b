"""Between float32 and the bits of the two 16-bit float formats. Both round to nearest even."""

import numpy as np

from refkit.backends.vector import target
from refkit.backends.vector.lanes import Lanes, where
from refkit.core.dtypes import FLOAT16, FLOAT32, UINT32

_BFLOAT16_NAN = 0x7FC0
_EXPONENT_GAP = (127 - 15) << 23
_SMALLEST_NORMAL, _SUBNORMAL_STEP, _OVERFLOW = 2**-14, 2**-24, 65520


def _in_hardware() -> bool:
    # Without float16 instructions LLVM would call a library that the process need not have loaded.
    return target.CPU.has("f16c") or target.CPU.is_arm


def rounded_off(bits: Lanes, dropped: int) -> Lanes:
    # Add just under half of the last kept bit, and the rest of that half if the bit is odd.
    return (bits + ((1 << (dropped - 1)) - 1) + ((bits >> dropped) & 1)) >> dropped


def from_bfloat16(bits: Lanes) -> Lanes:
    return (bits.to(UINT32) << 16).bits_as(FLOAT32)


def to_bfloat16(x: Lanes) -> Lanes:
    x = x.to(FLOAT32)
    return where(x.differs_from(x), _BFLOAT16_NAN, rounded_off(x.bits_as(UINT32), 16))


def from_float16(bits: Lanes) -> Lanes:
    if _in_hardware():
        return bits.bits_as(FLOAT16).to(FLOAT32)
    size = (bits & 0x7FFF).to(UINT32)
    normal = (size << 13) + _EXPONENT_GAP
    # The largest exponent, of infinity and NaN, is twice the gap short of float32's.
    normal = where(size < 0x7C00, normal, normal + _EXPONENT_GAP).bits_as(FLOAT32)
    y = where(size < 0x400, size.to(FLOAT32) * _SUBNORMAL_STEP, normal)
    return where(bits < 0x8000, y, -y)


def to_float16(x: Lanes) -> Lanes:
    x = x.to(FLOAT32)
    if _in_hardware():
        return x.to(FLOAT16).bits_as(np.uint16)
    size = abs(x)
    # The last bit of ½ is worth one subnormal step, so the sum's low bits count them.
    subnormal = (size + 0.5).bits_as(UINT32) & 0x7FF
    normal = rounded_off(size.bits_as(UINT32) - _EXPONENT_GAP, 13)
    bits = where(size < _OVERFLOW, where(size < _SMALLEST_NORMAL, subnormal, normal), 0x7C00)
    return where(x.differs_from(x), 0x7E00, bits) | ((x.bits_as(UINT32) >> 16) & 0x8000)
