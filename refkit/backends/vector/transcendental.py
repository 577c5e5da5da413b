"""Float32 elementary functions. The fits are minimax, and their errors are in units of 2⁻²⁴."""

import math
from collections.abc import Sequence

import numpy as np

from refkit.backends.vector.lanes import Lanes, multiply_add, where
from refkit.backends.vector.scalars import at_least, at_most, nearest_whole
from refkit.core.dtypes import FLOAT32, FLOAT64, INT32, UINT32

# ln 2 in two parts. The first is short, so that its product with an exponent is exact.
_LN2_HIGH = 355 / 512
_LN2_LOW = math.log(2) - _LN2_HIGH
# Here the power of two in eˣ has an exponent field of 0, and so is 0.
EXP_VANISHES = -88.0
# Adding this rounds to a whole number, and leaves it in the low bits with the exponent's bias.
_ROUNDER = 1.5 * 2**23 + 127

# Coefficients, highest power first.
# (eʳ − 1)/r for |r| ≤ ½ ln 2. The error is 1.8 of eʳ.
_EXP_FIT = 0.00831248007, 0.0418905525, 0.166671163, 0.499992288, 1
_ATANH_SERIES = tuple(1 / n for n in range(15, 0, -2))
# The normal distribution's tail beyond t, to the power −1/16. The error is 4.5 in t times the tail.
_TAIL_FIT = (
    *(6.52964423e-06, 4.38851329e-05, 6.04826717e-05, 0.00339528906),
    *(0.02209345, 0.0520713706, 1.04427397),
)
# The 16th power of the fit has overflowed by here.
_TAIL_VANISHES = 32
# Beyond these, tanh is 1 in float32, and 1/(1 + eˣ) would be subnormal.
TANH_FLAT, _SIGMOID_FLAT = 10, 87

# Taylor series of odd functions, over x and in powers of x².
_SINE_SERIES = tuple((-1) ** n / math.factorial(2 * n + 1) for n in range(6, -1, -1))
_ATAN_SERIES = tuple((-1) ** n / (2 * n + 1) for n in range(8, -1, -1))
_ERF_SERIES = tuple(
    (-1) ** n * 2 / (math.sqrt(math.pi) * math.factorial(n) * (2 * n + 1)) for n in range(9, -1, -1)
)
_ERF_SERIES_REACH = 0.9
# 1/2π in pieces of 28 bits, whose products with a float32 are exact in float64.
_TURNS_IN_A_RADIAN = tuple(
    math.ldexp(bits, -2 - 28 * place)
    for place, bits in enumerate(
        (0xA2F9836, 0xE4E4415, 0x29FC275, 0x7D1F534, 0xDDC0DB6, 0x295993C, 0x439041F), 1
    )
)


def _polynomial(coefficients: Sequence[float], x: Lanes) -> Lanes:
    total = x.like(coefficients[0])
    for coefficient in coefficients[1:]:
        total = multiply_add(total, x, coefficient)
    return total


def _exp_parts(x: Lanes) -> tuple[Lanes, Lanes]:
    """The power of two p and the small r for which eˣ = p·eʳ."""
    x = at_least(x.to(FLOAT32), EXP_VANISHES)
    shifted = multiply_add(x, math.log2(math.e), _ROUNDER)
    exponent = shifted - _ROUNDER
    rest = multiply_add(exponent, -_LN2_LOW, multiply_add(exponent, -_LN2_HIGH, x))
    return (shifted.bits_as(UINT32) << 23).bits_as(FLOAT32), rest


def exp(x: Lanes, plus: float = 0) -> Lanes:
    """eˣ + `plus`, for x ≤ 88. Below about 2⁻¹²⁶, eˣ is 0."""
    power, rest = _exp_parts(x)
    factor = _polynomial((*_EXP_FIT, 1), rest)
    return (multiply_add(power, factor, plus) if plus else power * factor).to(x.dtype)


def exp_of_difference(x: Lanes, peak: Lanes) -> Lanes:
    return exp(x - peak)


def expm1(x: Lanes) -> Lanes:
    """eˣ − 1, for x ≤ 88."""
    power, rest = _exp_parts(x)
    return multiply_add(power * rest, _polynomial(_EXP_FIT, rest), power - 1).to(x.dtype)


def exp_anywhere(x: Lanes) -> Lanes:
    """eˣ for any x.

    It is computed as a square, so that it overflows and underflows where eˣ does.
    """
    root = exp(at_most(0.5 * x, -EXP_VANISHES))
    return root * root


def sigmoid(x: Lanes) -> Lanes:
    return where(x < -_SIGMOID_FLAT, 0, 1 / exp(-x, plus=1))


def tanh(x: Lanes) -> Lanes:
    x = at_most(x, TANH_FLAT)
    grown = expm1(x + x)
    return grown / (grown + 2)


def log1p(x: Lanes) -> Lanes:
    """ln(1 + x), for x in [−½, 1]."""
    ratio = x / (2 + x)
    return 2 * ratio * _polynomial(_ATANH_SERIES, ratio * ratio)


def log(x: Lanes) -> Lanes:
    fraction_bits, whole = np.finfo(x.dtype).nmant, f"i{x.dtype.itemsize}"
    is_subnormal = x < float(np.finfo(x.dtype).smallest_normal)
    bits = where(is_subnormal, x * 2.0**fraction_bits, x).bits_as(whole)
    # x is 2 to this power, times a number between √½ and √2.
    power = (bits - x.like(math.sqrt(0.5)).bits_as(whole)) >> fraction_bits
    rest = (bits - (power << fraction_bits)).bits_as(x.dtype)
    power = where(is_subnormal, power - fraction_bits, power).to(INT32).to(x.dtype)
    y = multiply_add(power, _LN2_HIGH, multiply_add(power, _LN2_LOW, log1p(rest - 1)))
    y = where(x > 0, y, where(x.equals(0), x.like(-math.inf), math.nan))
    return where(x.equals(math.inf), x, y)


def _turns(x: Lanes) -> Lanes:
    """An angle of any size as a fraction of a turn, from −½ to ½, in float64."""
    x = x.to(FLOAT32).to(FLOAT64)
    total = x.like(0)
    for piece in _TURNS_IN_A_RADIAN:
        total = multiply_add(x, piece, total)
        total = total - nearest_whole(total)
    return total


def _sine_of_turns(turns: Lanes) -> Lanes:
    """The sine of an angle between −¼ and ¼ of a turn."""
    angle = (math.tau * turns).to(FLOAT32)
    return angle * _polynomial(_SINE_SERIES, angle * angle)


def sin(x: Lanes) -> Lanes:
    turns = _turns(x)
    size = at_most(abs(turns), 0.5 - abs(turns))
    return _sine_of_turns(size.through("copysign", turns)).to(x.dtype)


def cos(x: Lanes) -> Lanes:
    return _sine_of_turns(0.25 - abs(_turns(x))).to(x.dtype)


def atan(x: Lanes) -> Lanes:
    """The arctangent, as an offset from the nearest of 0, π/4 and π/2."""
    size = abs(x)
    is_small, is_large = size < math.tan(math.pi / 8), size > math.tan(3 * math.pi / 8)
    start = where(is_small, 0, where(is_large, x.like(math.pi / 2), math.pi / 4))
    rise = where(is_small, size, where(is_large, -1, size - 1))
    rest = rise / where(is_small, 1, where(is_large, size, size + 1))
    return multiply_add(rest, _polynomial(_ATAN_SERIES, rest * rest), start).through("copysign", x)


def _over_normal_tail(t: Lanes) -> Lanes:
    power = _polynomial(_TAIL_FIT, t)
    for _ in range(4):
        power = power * power
    return power


def times_normal_tail(t: Lanes) -> Lanes:
    """t·½erfc(t/√2), for t ≥ 0."""
    t = at_most(t.to(FLOAT32), _TAIL_VANISHES)
    return t / _over_normal_tail(t)


def erf(x: Lanes) -> Lanes:
    far = (1 - 2 / _over_normal_tail(math.sqrt(2) * abs(x))).through("copysign", x)
    return where(abs(x) < _ERF_SERIES_REACH, x * _polynomial(_ERF_SERIES, x * x), far)
