"""Floating-point formats and rounding, worked in float64."""

import ctypes
import math
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

import numpy as np

from refkit.core.dtypes import (
    BFLOAT16,
    ELEMENT_TYPES,
    FLOAT16,
    FLOAT32,
    Array,
    DType,
    anywhere,
)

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
    return np.where(tie, x + (0.5 if ties == "up" else -0.5), nearest) if anywhere(tie) else nearest


@dataclass(frozen=True)
class FloatFormat:
    """A binary format with subnormals."""

    precision: int  # significand bits, the hidden one included
    min_exponent: int
    largest: float

    @cached_property
    def roundoff(self) -> float:
        """The largest relative error of one rounding to nearest."""
        return 2.0**-self.precision

    @cached_property
    def max_exponent(self) -> int:
        return math.frexp(self.largest)[1] - 1

    @cached_property
    def smallest_normal(self) -> float:
        return 2.0**self.min_exponent

    @cached_property
    def smallest_subnormal(self) -> float:
        return self.smallest_normal * 2 * self.roundoff

    def holds(self, other: "FloatFormat") -> bool:
        """Whether every value of the other format is one of this."""
        in_range = self.max_exponent >= other.max_exponent and self.largest >= other.largest
        fine = self.smallest_subnormal <= other.smallest_subnormal
        return self.precision >= other.precision and in_range and fine

    def ulp(self, x: Array) -> Array:
        """The spacing of this format's values at x."""
        binade = (np.asarray(x, np.float64).view(np.uint64) & _EXPONENT_BITS).view(np.float64)
        binade = np.minimum(np.maximum(binade, self.smallest_normal), 2.0**self.max_exponent)
        return binade * (2 * self.roundoff)

    def round(self, x: Array, ties: Ties = "even") -> Array:
        """The nearest values of this format, rounded once; too large a value becomes infinite.

        That is so even if the dtype has no infinity: `encode` says what it stores then.
        """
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
        return (
            np.where(overflows, np.copysign(np.inf, x), rounded) if anywhere(overflows) else rounded
        )

    def truncate(self, x: Array) -> Array:
        """Cut towards zero to this format's precision."""
        step = self.ulp(x)
        return np.trunc(x / step) * step


_OF_DTYPE = {
    dtype: FloatFormat(row.precision, row.min_exponent, row.highest)
    for dtype, row in ELEMENT_TYPES.items()
    if row.is_float
}
SINGLE = _OF_DTYPE[FLOAT32]
# The formats that a backend may declare that it computes in.
FORMATS = {
    "float32": SINGLE,
    "tf32": FloatFormat(11, -126, (2 - 2.0**-10) * 2.0**127),
    "float16": _OF_DTYPE[FLOAT16],
    "bfloat16": _OF_DTYPE[BFLOAT16],
}


def format_of(dtype: DType) -> FloatFormat:
    if dtype not in _OF_DTYPE:
        raise TypeError(f"{dtype} is not a float dtype")
    return _OF_DTYPE[dtype]


def to_float32(value: float) -> float:
    return ctypes.c_float(value).value


def is_power_of_two(x: Array | float) -> Array:
    return np.frexp(x)[0] == 0.5


def widen_integers(x: Array) -> Array:
    """64-bit integers as float64, such that a second rounding to 24 bits or fewer is still correct.

    Bits that float64 would round away are folded into one sticky bit instead.
    """
    sticky = np.where(x & 0x7FF, (x >> 11 << 11) | 0x800, x)
    return np.where((x > 2**53) | (x < -(2**53)), sticky, x).astype(np.float64)
