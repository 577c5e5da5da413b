"""Signs: what the layers of a case must be like for it to be suspected of a cause."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from refkit.diagnosis.causes.traits import Trait, Traits

# Each layer of a case, as its op and its traits.
Layers: TypeAlias = Sequence[tuple[str, Traits]]


class Condition(NamedTuple):
    """Requires a trait to have one of these values. None stands for lacking the trait."""

    trait: Trait
    values: frozenset[str | bool | None]

    def holds(self, of: Traits) -> bool:
        return of.get(self.trait) in self.values

    def __str__(self) -> str:
        """The condition in words, or "" if it has no short and useful phrase."""
        words, values = self.trait.words, self.values
        if self.trait.most_named:
            names = sorted(value for value in values if value and isinstance(value, str))
            usable = len(names) == len(values) <= self.trait.most_named
            return f"only {words.format(' or '.join(names))}" if usable else ""
        if len(values) > 1:
            return ""
        if True in values:
            return f"only {words}"
        return "" if self.trait.is_shape else f"only without {words.removeprefix('with ')}"


class Pattern(NamedTuple):
    """A layer of one of these ops that meets all of these conditions."""

    ops: frozenset[str]
    conditions: tuple[Condition, ...]

    def fits(self, op: str, traits: Traits) -> bool:
        return op in self.ops and all(condition.holds(traits) for condition in self.conditions)


class Sign(NamedTuple):
    """A case has the sign if it has a layer for each pattern."""

    patterns: tuple[Pattern, ...]

    @property
    def conditions(self) -> list[Condition]:
        return [condition for pattern in self.patterns for condition in pattern.conditions]

    def is_in(self, layers: Layers) -> bool:
        return all(any(pattern.fits(*layer) for layer in layers) for pattern in self.patterns)
