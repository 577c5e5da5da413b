"""A verdict from the exact value and a cheap part of its interval, before any interval is made.

It can only pass an output: any other goes to the judge. docs/reference/bounds.md derives the
bounds, and a property test holds them to the judge.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from refkit.bounds.acceptance import Acceptance, picked
from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.bounds.screening import code_errors, rounded_through_single, sure_reach
from refkit.bounds.statistics import FAR_STEPS
from refkit.bounds.variance import surely_passing_score
from refkit.core.coding import widen
from refkit.core.dtypes import FLOAT32, FLOAT64, Array, anywhere, bits_of, everywhere, same_bits
from refkit.core.memo import cached_property
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo

# The variance of steps passes any errors that are at most this many times the least possible.
_NEARLY_LEAST = 1.5
# In steps. More than float32 adds to the error of an 8-bit code.
_SINGLE_SLACK = 2.0**-12


@dataclass(slots=True)
class InnerBound:
    """Less than an `Estimate` says: its value, and a radius that its interval surely holds."""

    value: Array
    # Computed only if an element needs it, and used only if all of it is finite.
    radius: Callable[[], Any] | None = None
    arithmetic: bool = True
    # Set if the output has a variance test, whose variance is at least radius² times this. It takes
    # `random`. The test must score each element that has a radius.
    variance: Callable[[bool], Any] | None = None


@dataclass
class InnerAcceptance:
    info: TensorInfo
    bound: InnerBound
    numerics: Numerics

    def passes(self, output: Array, random: bool) -> bool:
        """If so, each element lies in its interval, and the statistical tests pass too."""
        value, element = self.bound.value, self.info.element
        if value.dtype == output.dtype:
            return same_bits(value, output)
        if value.dtype != FLOAT64:
            return np.array_equal(value, widen(output))
        if element.is_float:
            return self._floats_pass(output, random)
        return element.is_integer and element.bits <= 32 and self._codes_pass(output)

    def _codes_pass(self, output: Array) -> bool:
        reach = sure_reach(self.numerics, self.bound.arithmetic)
        if reach > FAR_STEPS and self.info.element.bits <= 8:
            # Right codes lie well within this limit, so float32 can tell.
            errors = code_errors(self.info, self.bound.value, output, FLOAT32)
            return errors.max(initial=0) <= FAR_STEPS - _SINGLE_SLACK
        errors = code_errors(self.info, self.bound.value, output)
        if not (largest := errors.max(initial=0)) <= FAR_STEPS:
            return False
        return largest <= reach or self._accepts(errors > reach, output)

    def _floats_pass(self, output: Array, random: bool) -> bool:
        bound, is_single = self.bound, output.dtype == FLOAT32
        is_scored = bound.variance and is_single and self._radius is not None
        if is_scored and self._shares_pass(output, random):
            return True
        rounded = rounded_through_single(bound.value, output.dtype)
        # Correct rounding leaves no error for a variance test to count.
        if not anywhere(differs := bits_of(output) != bits_of(rounded)):
            return True
        if is_scored:
            return False
        if (radius := self._radius) is None:
            return self._accepts(differs, output)
        if is_single:
            errors = self._errors(output)
            differs &= ~(np.abs(errors, out=errors) <= radius)
        elif bound.variance and not self._nearly_rounded(differs, output, rounded):
            return False
        return self._accepts(differs, output)

    def _errors(self, output: Array) -> Array:
        errors = output.astype(FLOAT64)
        errors -= self.bound.value
        return errors

    def _shares_pass(self, output: Array, random: bool) -> bool:
        """Judge each error as a share of its radius, and then their variance."""
        radius, shares = self._radius, self._errors(output)
        assert self.bound.variance and radius is not None
        shares /= radius
        if math.isnan(largest := largest_size(shares)):
            # Without a radius or an error, an element has the share 0/0.
            shares[np.isnan(shares) & (output == self.bound.value)] = 0
            largest = largest_size(shares)
        least = self.bound.variance(random)
        score = (
            np.vdot(shares / least, shares) if np.ndim(least) else sum_of_squares(shares) / least
        )
        # A zero may have been flushed, and is then not scored.
        scored = np.count_nonzero((radius > 0) & (output != 0))
        if not score <= surely_passing_score(random) * scored:
            return False
        return largest <= 1 or self._accepts(np.abs(shares) > 1, output)

    def _nearly_rounded(self, differs: Array, output: Array, rounded: Array) -> bool:
        """In 16 bits, a kernel that rounds once strays from `rounded` only beside a tie."""
        value = self.bound.value[differs]
        errors, least = (np.abs(widen(x[differs]) - value) for x in (output, rounded))
        return everywhere(errors <= _NEARLY_LEAST * least)

    def _accepts(self, doubtful: Array, output: Array) -> bool:
        """The judge's own test, on these elements and their part of the interval."""
        if not anywhere(doubtful):
            return True
        if self.info.axis is not None:
            return False
        places = np.flatnonzero(doubtful)
        few = Interval.point(value := picked(self.bound.value, output.shape, places))
        if self._radius is not None:
            few = few.widen(picked(self._radius, output.shape, places))
        # As `exact`, it is held to any promise about ties.
        estimate = Estimate(value, few, arithmetic=self.bound.arithmetic, exact=True)
        acceptance = Acceptance(self.info.replace(shape=places.shape), estimate, self.numerics)
        return everywhere(acceptance.accepts(widen(output.flat[places])))

    @cached_property
    def _radius(self) -> Array | None:
        if self.bound.radius is None:
            return None
        radius = np.asarray(self.bound.radius())
        return radius if radius.max(initial=0) < math.inf else None


def sum_of_squares(x: Array) -> float:
    flat = x.ravel("K")
    return float(flat @ flat)


def largest_size(x: Array) -> float:
    """max|x|, or NaN if there is one."""
    return max(x.max(initial=0), -x.min(initial=0))
