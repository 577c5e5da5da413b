"""Float32 elementary functions. The fits are minimax, and their errors are in units of 2⁻²⁴."""

import math
from collections.abc import Sequence

from refkit.backends.vector.lanes import Lanes, multiply_add
from refkit.backends.vector.scalars import at_least, at_most
from refkit.core.dtypes import FLOAT32, UINT32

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
    """For x ≤ 88."""
    power, rest = _exp_parts(x)
    return multiply_add(power * rest, _polynomial(_EXP_FIT, rest), power - 1).to(x.dtype)


def log1p(x: Lanes) -> Lanes:
    """For x in [0, 1]."""
    ratio = x / (2 + x)
    return 2 * ratio * _polynomial(_ATANH_SERIES, ratio * ratio)


def times_normal_tail(t: Lanes) -> Lanes:
    """t·½erfc(t/√2), for t ≥ 0."""
    t = at_most(t.to(FLOAT32), _TAIL_VANISHES)
    power = _polynomial(_TAIL_FIT, t)
    for _ in range(4):
        power = power * power
    return t / power
