"""Between float32 or int32 and the bytes of the low-bit types. Floats round to nearest even."""

import numpy as np

from refkit.backends.vector.halves import rounded_off
from refkit.backends.vector.lanes import Lanes, where
from refkit.backends.vector.scalars import at_most
from refkit.core.dtypes import FLOAT32, INT32, UINT32

_FRACTION_BITS, _BIAS = 23, 127


def from_int4(byte: Lanes) -> Lanes:
    return (byte.to(INT32) << 28) >> 28


def from_uint4(byte: Lanes) -> Lanes:
    return byte.to(INT32) & 0xF


def to_nibble(x: Lanes) -> Lanes:
    return x.to(INT32) & 0xF


def from_e4m3(byte: Lanes) -> Lanes:
    size = (byte & 0x7F).to(UINT32)
    return _signed(byte, 0x80, where(size < 0x7F, _magnitude(size, 3, 7), np.nan))


def from_e5m2(byte: Lanes) -> Lanes:
    size = (byte & 0x7F).to(UINT32)
    y = where(size < 0x7C, _magnitude(size, 2, 15), np.inf)
    return _signed(byte, 0x80, where(size > 0x7C, np.nan, y))


def from_e2m1(byte: Lanes) -> Lanes:
    return _signed(byte, 0x8, _magnitude((byte & 0x7).to(UINT32), 1, 1))


def to_e4m3(x: Lanes) -> Lanes:
    return _code(x, 3, 7, 0x7F, 0x7F) | _sign(x, 0x80)


def to_e5m2(x: Lanes) -> Lanes:
    return _code(x, 2, 15, 0x7C, 0x7E) | _sign(x, 0x80)


def to_e2m1(x: Lanes) -> Lanes:
    return _code(x, 1, 1, 0x7, 0) | _sign(x, 0x8)


def _magnitude(size: Lanes, fraction_bits: int, bias: int) -> Lanes:
    normal = (size << (_FRACTION_BITS - fraction_bits)) + ((_BIAS - bias) << _FRACTION_BITS)
    subnormal = size.to(FLOAT32) * 2.0 ** (1 - bias - fraction_bits)
    return where(size < 1 << fraction_bits, subnormal, normal.bits_as(FLOAT32))


def _signed(byte: Lanes, sign_bit: int, y: Lanes) -> Lanes:
    return where((byte & sign_bit).equals(0), y, -y)


def _code(x: Lanes, fraction_bits: int, bias: int, overflow: int, nan: int) -> Lanes:
    """The small float's code for |x|. `overflow` is the code for all that is too large."""
    size, dropped = abs(x.to(FLOAT32)), _FRACTION_BITS - fraction_bits
    # The last bit of this number is worth one subnormal step, so the sum's low bits count them.
    subnormal = (size + 2.0 ** (1 - bias + dropped)).bits_as(UINT32) & 0xFF
    normal = rounded_off(size.bits_as(UINT32) - ((_BIAS - bias) << _FRACTION_BITS), dropped)
    code = where(size < 2.0 ** (1 - bias), subnormal, at_most(normal, overflow))
    return where(size.differs_from(size), nan, code)


def _sign(x: Lanes, sign_bit: int) -> Lanes:
    return (x.to(FLOAT32).bits_as(INT32) >> 31).bits_as(UINT32) & sign_bit
