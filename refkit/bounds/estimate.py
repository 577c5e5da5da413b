"""What an op says about one output before it is rounded to the output's type."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from refkit.bounds.interval import Interval, Terms
from refkit.bounds.noise import Noise
from refkit.core.dtypes import Array

# A ceiling on each element's variance, or NaN to leave it out. It takes `random` and `careful`,
# which `Noise` explains, and is computed only when a test needs it.
Variance: TypeAlias = Callable[[bool, bool], Array]


@dataclass(frozen=True)
class Spread:
    """A test for errors that are independent between elements: mean(error²/variance) ≤ limit."""

    variance: Variance
    # Left out, it follows from the number of elements.
    limit: float | None = None
    min_outputs: int = 1


@dataclass(frozen=True)
class Relation:
    """A further rule for a result with several right answers, whose interval is only their hull."""

    # What an element must be, as a failure says it.
    rule: str
    # Which elements of the stored output keep the rule.
    holds: Callable[[Array], Array]


@dataclass(frozen=True)
class Estimate:
    """The exact value, and where correct arithmetic may put it."""

    value: Array
    interval: Interval
    # Further intervals that are as good, on the other side of a discontinuity.
    alternatives: tuple[Interval, ...] = ()
    # Data movement and conversions round to nearest, and keep the sign of zero. Arithmetic may
    # take either float at a tie, and any code that is less than a step away.
    arithmetic: bool = True
    # Where no correct kernel rounds before it encodes, so that a tie really is one.
    exact: Any = False
    spread: Spread | None = None
    # The value as it may be with errors that are drawn at random. Several give their variance.
    draw: Callable[[Noise], Array] | None = None
    terms: Terms | None = None
    relation: Relation | None = None

    @property
    def choices(self) -> tuple[Interval, ...]:
        return (self.interval, *self.alternatives)

    def map_choices(self, change: Callable[[Interval], Interval]) -> "Estimate":
        first, *others = map(change, self.choices)
        return replace(self, interval=first, alternatives=tuple(others))

    def with_variance(self, variance: Variance) -> "Estimate":
        def draw(noise: Noise) -> Array:
            return self.value + noise.deviation(self.value, variance(noise.random, noise.careful))

        return replace(self, spread=Spread(variance), draw=draw)

    def loosened(self, error: Array, likely: Callable[[Noise], Array] | None = None) -> "Estimate":
        """Allow for another algorithm. Without `likely`, only its worst case is known."""
        own, draw = self.draw, None
        if own and likely:

            def draw(noise: Noise) -> Array:
                return own(noise) + noise.allowance(self.value, likely(noise))

        widened = self.interval.widen(error)
        return replace(self, interval=widened, exact=False, spread=None, draw=draw)

    def undefined_where(self, mask: Any) -> "Estimate":
        return replace(self, interval=self.interval.undefined_where(mask))
