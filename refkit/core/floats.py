"""Floating-point formats and rounding, worked in float64."""

import ctypes
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from refkit.core.dtypes import NAMES, Array, DType

Ties: TypeAlias = Literal["even", "away", "up", "down"]

_EXPONENT_BITS = np.uint64(0x7FF << 52)
# Added to a half, it rounds up to the next whole number. Added to anything less, it does not.
_JUST_UNDER_HALF = 0.5 - 2.0**-54


def round_to_integer(x: Array, ties: Ties) -> Array:
    """The nearest whole numbers, still as floats."""
    if ties == "away":
        return np.trunc(x + np.copysign(_JUST_UNDER_HALF, x))
    nearest = np.rint(x)
    if ties == "even":
        return nearest
    tie = np.abs(x - nearest) == 0.5
    return np.where(tie, x + (0.5 if ties == "up" else -0.5), nearest) if tie.any() else nearest


@dataclass(frozen=True)
class FloatFormat:
    """A binary format with subnormals and infinities."""

    precision: int  # significand bits, the hidden one included
    max_exponent: int

    @cached_property
    def roundoff(self) -> float:
        """The largest relative error of one rounding to nearest."""
        return 2.0**-self.precision

    @cached_property
    def largest(self) -> float:
        return (2 - 2 * self.roundoff) * 2.0**self.max_exponent

    @cached_property
    def smallest_normal(self) -> float:
        return 2.0 ** (1 - self.max_exponent)

    @cached_property
    def smallest_subnormal(self) -> float:
        return self.smallest_normal * 2 * self.roundoff

    def holds(self, other: "FloatFormat") -> bool:
        """Whether every value of the other format is one of this."""
        return self.precision >= other.precision and self.max_exponent >= other.max_exponent

    def ulp(self, x: Array) -> Array:
        """The spacing of this format's values at x."""
        binade = (np.asarray(x, np.float64).view(np.uint64) & _EXPONENT_BITS).view(np.float64)
        binade = np.minimum(np.maximum(binade, self.smallest_normal), 2.0**self.max_exponent)
        return binade * (2 * self.roundoff)

    def round(self, x: Array, ties: Ties = "even") -> Array:
        """The nearest values of this format, rounded once; too large a value becomes infinite."""
        if self is SINGLE:
            # A float64 step breaks a tie, and moves nothing else across one.
            nudged = x
            if ties != "even":
                nudge = np.copysign(2.0**-52, x)
                nudged = x * (1 + nudge if ties == "up" else 1 - nudge)
            return np.asarray(nudged).astype(np.float32).astype(np.float64)
        step = self.ulp(x)
        rounded = round_to_integer(x / step, ties) * step
        overflows = np.abs(rounded) > self.largest
        return np.where(overflows, np.copysign(np.inf, x), rounded) if overflows.any() else rounded


SINGLE = FloatFormat(24, 127)
FORMATS = {
    "float32": SINGLE,
    "tf32": FloatFormat(11, 127),
    "float16": FloatFormat(11, 15),
    "bfloat16": FloatFormat(8, 127),
}


def format_of(dtype: DType) -> FloatFormat:
    """A float dtype's format. Quantized tensors are decoded to float32, so theirs is that."""
    return FORMATS.get(NAMES[dtype], SINGLE)


def to_float32(value: float) -> float:
    return ctypes.c_float(value).value


def is_power_of_two(x: Array | float) -> Array:
    return np.frexp(x)[0] == 0.5


def widen_integers(x: Array) -> Array:
    """int64 as float64, such that a second rounding to 24 bits or fewer is still correct.

    Bits that float64 would round away are folded into one sticky bit instead.
    """
    sticky = np.where(x & 0x7FF, (x & ~0x7FF) | 0x800, x)
    return np.where((x > 2**53) | (x < -(2**53)), sticky, x).astype(np.float64)
