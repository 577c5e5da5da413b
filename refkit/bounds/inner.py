"""A verdict from the exact value and a cheap part of its interval, before any interval is made.

It can only pass an output: any other goes to the judge. docs/reference/bounds.md derives the
bounds, and a property test holds them to the judge.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from refkit.bounds.acceptance import Acceptance, picked
from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.bounds.screening import code_errors, sure_reach, surely_accepted
from refkit.bounds.statistics import FAR_STEPS
from refkit.bounds.variance import chi_squared_limit
from refkit.core.coding import widen
from refkit.core.dtypes import FLOAT64, Array, anywhere, everywhere, same_bits
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo

# Far below any radius but zero.
_TINY = 2.0**-1000


@dataclass(frozen=True)
class InnerBound:
    """Less than an `Estimate` says: its value, and a radius that its interval surely holds."""

    value: Array
    # Computed only if an element needs it, and used only if all of it is finite.
    radius: Callable[[], Array] | None = None
    arithmetic: bool = True
    # Set if the estimate has a `Spread`, whose variance is at least radius² times this. It takes
    # `random`. Each element with a radius is scored.
    variance: Callable[[bool], float] | None = None


@dataclass(frozen=True)
class InnerAcceptance:
    info: TensorInfo
    bound: InnerBound
    numerics: Numerics

    def passes(self, output: Array, random: bool) -> bool:
        """If so, each element lies in its interval, and the statistical tests pass too."""
        value = self.bound.value
        if value.dtype == output.dtype:
            return same_bits(value, output)
        if value.dtype != FLOAT64:
            return np.array_equal(value, widen(output))
        if self.info.element.is_float:
            return self._floats_pass(output, random)
        element = self.info.element
        return element.is_integer and element.bits <= 32 and self._codes_pass(output)

    def _codes_pass(self, output: Array) -> bool:
        errors, reach = code_errors(self._point, output), sure_reach(self._point)
        if not (largest := errors.max(initial=0)) <= FAR_STEPS:
            return False
        return largest <= reach or self._accepts(errors > reach, output)

    def _floats_pass(self, output: Array, random: bool) -> bool:
        # Correct rounding leaves no error for the variance test to count.
        if everywhere(sure := surely_accepted(self._point, output)):
            return True
        if (radius := self._radius) is not None:
            errors = np.abs(output - self.bound.value)
            sure = sure | (errors <= radius)
            if variance := self.bound.variance:
                # A zero may have been flushed, and is then not scored.
                scored = np.count_nonzero((radius > 0) & (output != 0))
                limit = chi_squared_limit(math.inf, random) * variance(random) * scored
                if not np.square(errors / (radius + _TINY)).sum() <= limit:
                    return False
        return self._accepts(~sure, output)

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
        acceptance = self._acceptance(self.info.replace(shape=places.shape), value, few)
        return everywhere(acceptance.accepts(widen(output.flat[places])))

    @cached_property
    def _radius(self) -> Array | None:
        if self.bound.radius is None:
            return None
        radius = np.asarray(self.bound.radius())
        return radius if radius.max(initial=0) < math.inf else None

    @cached_property
    def _point(self) -> Acceptance:
        return self._acceptance(self.info, self.bound.value, Interval.point(self.bound.value))

    def _acceptance(self, info: TensorInfo, value: Array, interval: Interval) -> Acceptance:
        # As `exact`, it is held to any promise about ties.
        estimate = Estimate(value, interval, arithmetic=self.bound.arithmetic, exact=True)
        return Acceptance(info, estimate, self.numerics)
