"""What an op says about one output before it is rounded to the output's type."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from refkit.bounds.interval import Interval, Terms
from refkit.bounds.noise import Noise
from refkit.core.dtypes import Array


@dataclass(frozen=True)
class Spread:
    """How large errors may be on average, on random data: mean(error² / variance) ≤ limit."""

    # Per element, and NaN for those that are left out. Computed only when the test is used.
    variance: Callable[[], Array]
    limit: float
    min_outputs: int


@dataclass(frozen=True)
class Relation:
    """For a result with several right answers, of which an interval can give only the hull."""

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

    def undefined_where(self, mask: Any) -> "Estimate":
        return replace(self, interval=self.interval.undefined_where(mask))
