"""Float32 elementary functions that vectorize, as calls to the C library would not."""

import math

import numpy as np

from refkit.backends.vector.intrinsics import Number, bits_of_float, float_of_bits
from refkit.backends.vector.native import inlined
from refkit.backends.vector.scalars import clamp

# Constants are float32, since a Python float would widen all that it touches.
ZERO, HALF, ONE, TWO = np.array([0, 0.5, 1, 2], np.float32)
_LOG2_E = np.float32(math.log2(math.e))
# ln 2 in two parts. The first is short, so that its product with an exponent is exact.
_LN2_HIGH = np.float32(355 / 512)
_LN2_LOW = np.float32(math.log(2) - 355 / 512)
# Where eˣ is normal, and its power of two is finite.
_EXP_LOWEST, _EXP_HIGHEST = np.array([-87.3, 88.3], np.float32)
# Adding this rounds to a whole number, and leaves it in the low bits with the exponent's bias.
_ROUNDER = np.float32(1.5 * 2**23 + 127)

# Coefficients, highest power first.
_EXP_SERIES = tuple(np.float32(1 / math.factorial(n)) for n in range(7, 0, -1))
_ATANH_SERIES = tuple(np.float32(1 / n) for n in range(15, 0, -2))
# Abramowitz and Stegun, formula 7.1.26.
_ERFC_FIT = tuple(
    np.array([1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592], np.float32)
)
_ERFC_RATE = np.float32(0.3275911)


@inlined
def _polynomial(coefficients: Number, x: Number) -> Number:
    total = coefficients[0]
    for coefficient in coefficients[1:]:
        total = total * x + coefficient
    return total


@inlined
def _exp_parts(x: Number) -> tuple[Number, Number]:
    """The power of two p and the small q for which eˣ = p·(1 + q)."""
    x = clamp(np.float32(x), _EXP_LOWEST, _EXP_HIGHEST)
    shifted = x * _LOG2_E + _ROUNDER
    exponent = shifted - _ROUNDER
    rest = x - exponent * _LN2_HIGH - exponent * _LN2_LOW
    power = float_of_bits(np.uint32(bits_of_float(shifted) << 23))
    return power, rest * _polynomial(_EXP_SERIES, rest)


@inlined
def exp(x: Number) -> Number:
    """For x ≤ 88. A result below the normal range is 0."""
    power, excess = _exp_parts(x)
    return ZERO if x < _EXP_LOWEST else power * (excess + ONE)


@inlined
def expm1(x: Number) -> Number:
    """Stops growing at x = 88.3."""
    power, excess = _exp_parts(x)
    return power * excess + (power - ONE)


@inlined
def log1p(x: Number) -> Number:
    """For x in [0, 1]."""
    ratio = x / (TWO + x)
    return TWO * ratio * _polynomial(_ATANH_SERIES, ratio * ratio)


@inlined
def erfc(x: Number) -> Number:
    """For x ≥ 0, to an absolute 1.5e-7 before rounding."""
    t = ONE / (ONE + _ERFC_RATE * x)
    return t * _polynomial(_ERFC_FIT, t) * exp(-x * x)
