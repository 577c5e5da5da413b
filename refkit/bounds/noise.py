"""Rounding errors drawn at random, which show how far correct arithmetic is likely to stray."""

import math
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.floats import SINGLE, FloatFormat

# Errors are drawn this many times too large, so that they also reach kinks that a real one might.
AMPLITUDE = 3
# The amplitude of the part of an allowance that all elements share.
_SHARED = 0.5
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Noise:
    """The source of one draw's errors. A seed always gives the same ones."""

    seed: int
    # The operands are independent random numbers, so no order of summation is special.
    random: bool = False
    # Whether to search the data for terms that round alike. That is slow, and only adds noise.
    careful: bool = True
    # For roundings to 16 bits, whose size is known and not just bounded.
    step_amplitude: float = AMPLITUDE

    @cached_property
    def _dice(self) -> Random:
        return Random(self.seed)

    def rounding(self, value: Array, bound: Any, into: FloatFormat = SINGLE) -> Array:
        """Errors spread evenly within ±bound. Values that are all but equal get the same one.

        Subnormal values may all be lost, so their errors are partly shared.
        """
        subnormal = np.abs(value) < into.smallest_normal
        if into.precision < SINGLE.precision and self.step_amplitude != AMPLITUDE:
            bound = bound * np.where(subnormal, 1, self.step_amplitude / AMPLITUDE)
        return self._errors(value, bound, into, subnormal)

    def allowance(self, value: Array, bound: Any) -> Array:
        """Draw the errors of an approximation, which may err the same way everywhere."""
        return self._errors(value, bound, SINGLE, True)

    def deviation(self, value: Array, variance: Array) -> Array:
        return self.allowance(value, math.sqrt(3) * np.sqrt(variance))

    def _errors(self, value: Array, bound: Any, into: FloatFormat, sharing: Any) -> Array:
        shares = self._shares(value, into) + sharing * (_SHARED * self._dice.uniform(-1, 1))
        return AMPLITUDE * np.copysign(bound, value) * shares

    def _shares(self, value: Array, into: FloatFormat) -> Array:
        """Even noise from −1 to 1, hashed from the eighth of an ULP that |value| is in."""
        cells = np.asarray(np.abs(value), np.float64).view(np.uint64) >> (50 - into.precision)
        mixed = (cells + np.uint64(self._dice.getrandbits(64))) * _MIXER
        mixed = (mixed ^ (mixed >> 32)) * np.uint64(self._dice.getrandbits(64) | 1)
        return mixed.view(np.int64) * 2.0**-63
