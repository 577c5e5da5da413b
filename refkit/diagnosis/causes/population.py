"""Finding what some failures have in common that the passing cases lack.

A set of cases is an integer with a bit for each, so that trying a condition is one `&`.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_, or_
from typing import TypeAlias

import numpy as np
import numpy.typing as npt

from refkit.diagnosis.causes.signs import Condition
from refkit.diagnosis.causes.traits import ENTRY, TYPE, VARIANT, Trait, case_traits
from refkit.diagnosis.outline import Outline, Wiring
from refkit.diagnosis.results import Result

_MOST_CONDITIONS = 4
# A split must raise the log-likelihood by so much. Only the most promising are weighed.
_WORTH_A_SPLIT, _SPLITS_TRIED = 3, 12
# A condition is named only if so many failures would all meet it by luck less often than this.
_CHANCE = 0.05
# All that a case's traits depend on: its entry, outline, wiring, variant and type.
_Kind: TypeAlias = tuple[str, Outline, Wiring, str, str]


def _bits(members: npt.ArrayLike) -> int:
    """The set of the positions that are true."""
    return int.from_bytes(np.packbits(np.asarray(members, bool), bitorder="little"), "little")


class Population:
    """An index of cases by trait. The failing cases have the low bits of each set."""

    def __init__(self, failing: Sequence[Result], passing: Sequence[Result]) -> None:
        results = (*failing, *passing)
        self.everyone = (1 << len(results)) - 1
        self.passing = self.everyone >> len(failing) << len(failing)
        # Many cases differ only in their data, and are described once.
        kinds: dict[_Kind, int] = {}
        kind_of = np.array([kinds.setdefault(_kind(result), len(kinds)) for result in results])
        having: dict[tuple[Trait, str | bool], list[int]] = defaultdict(list)
        for index, (entry, outline, wiring, variant, first_type) in enumerate(kinds):
            traits = case_traits(outline, wiring) or {VARIANT: variant, TYPE: first_type}
            for item in (*traits.items(), (ENTRY, entry)):
                having[item].append(index)
        self._cases: dict[Trait, dict[str | bool | None, int]] = defaultdict(dict)
        for (trait, value), indices in having.items():
            self._cases[trait][value] = _bits(np.bincount(indices, minlength=len(kinds))[kind_of])
        for by_value in self._cases.values():
            by_value[None] = self.everyone & ~reduce(or_, by_value.values())

    @property
    def variants(self) -> int:
        return len(self._cases.get(VARIANT, ()))

    def meeting(self, conditions: Iterable[Condition]) -> int:
        return reduce(and_, map(self._where, conditions), self.everyone)

    def _where(self, condition: Condition) -> int:
        return reduce(or_, map(self._cases[condition.trait].__getitem__, condition.values), 0)

    def passes(self, conditions: Iterable[Condition]) -> int:
        return (self.meeting(conditions) & self.passing).bit_count()

    def conditions(self, group: int, shapes_matter: bool = True) -> list[Condition]:
        """Conditions that hold for the whole group. Each rules out further passing cases."""
        # An entry's cases are alike in shape whatever they catch, unless other shapes pass in it.
        entries = self._shared(ENTRY, group)
        near = self.passing if len(entries.values) > 2 else self.passing & self._where(entries)
        telling = filter(str, (self._shared(trait, group) for trait in self._cases))
        shared = {
            condition: cases
            for condition, cases in ((c, self._where(c)) for c in telling)
            if not condition.trait.is_shape or (shapes_matter and near & ~cases)
        }
        chosen: list[Condition] = []
        left, size = self.passing, group.bit_count()
        while left and shared and len(chosen) < _MOST_CONDITIONS:
            best = max(shared, key=lambda c: (left & ~shared[c]).bit_count() * _weight(c))
            meeting = shared.pop(best)
            before, after = left.bit_count(), (left & meeting).bit_count()
            if after > 0.85 * before:
                break
            # There are many shapes to have and options to lack, so these must do better.
            if best.trait == ENTRY and before < size:
                continue
            common = None in best.values or best.trait.is_shape
            luck = _luck(size, after, before)
            if luck > _CHANCE or (common and (after > 0.6 * before or luck > _CHANCE / 2.5)):
                continue
            chosen.append(best)
            left &= meeting
        # A later condition may do an earlier one's work.
        for condition in list(chosen):
            others = [other for other in chosen if other is not condition]
            if condition.trait != VARIANT and self.passes(others) == self.passes(chosen):
                chosen = others
        return sorted(chosen, key=lambda condition: -(condition.trait.plainness or 1))

    def split(self, group: int) -> list[int]:
        """The group in parts, if their conditions tell failures from passes far better."""
        size, passes = group.bit_count(), self._loose_passes(group)
        if not passes:
            return [group]
        promise: dict[int, float] = {}
        for trait, by_value in self._cases.items():
            for value, cases in by_value.items() if trait != ENTRY and not trait.is_shape else ():
                if value and 0 < (count := (group & cases).bit_count()) < size:
                    near = (cases & self.passing).bit_count()
                    left = _surprise(count, near) + _surprise(
                        size - count, self.passing.bit_count() - near
                    )
                    promise[group & cases] = min(left, promise.get(group & cases, math.inf))
        least, parts = _surprise(size, passes) - _WORTH_A_SPLIT, [group]
        for part in sorted(promise, key=promise.__getitem__)[:_SPLITS_TRIED]:
            halves = [part, group ^ part]
            left = sum(_surprise(half.bit_count(), self._loose_passes(half)) for half in halves)
            if left < least:
                least, parts = left, halves
        return [each for part in parts for each in self.split(part)] if parts[1:] else parts

    def _loose_passes(self, group: int) -> int:
        """Passes that meet the group's conditions, leaving out entry and shape.

        Those two would tell any few cases from the rest.
        """
        return self.passes(c for c in self.conditions(group, False) if c.trait != ENTRY)

    def _shared(self, trait: Trait, group: int) -> Condition:
        held = (value for value, cases in self._cases[trait].items() if cases & group)
        return Condition(trait, frozenset(held))


def _kind(result: Result) -> _Kind:
    """A case that is its entry's only one, as a generated case is, counts as in no entry."""
    entry, bracket, _ = result.case.partition("[")
    return entry if bracket else "", result.outline, result.wiring, result.variant, result.type


def _surprise(failures: int, passes: int) -> float:
    """The negative log-likelihood of these verdicts, at the rate of failure that fits them best."""
    return sum(n * math.log((failures + passes) / n) for n in (failures, passes) if n)


def _luck(failures: int, meeting: int, passes: int) -> float:
    """The chance that all failures meet a condition that so many of the passes meet."""

    def log_ways(others: int) -> float:
        return math.lgamma(others + failures + 1) - math.lgamma(others + 1)

    return math.exp(log_ways(meeting) - log_ways(passes))


def _weight(condition: Condition) -> float:
    plain = 0.7 if condition.trait.is_shape or None in condition.values else 1
    return (condition.trait.plainness or plain) * 0.85 ** (len(condition.values) - 1)
