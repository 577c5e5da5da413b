"""Finding what some failures have in common that the passing cases lack.

A set of cases is an integer with a bit for each, so that trying a condition is one `&`.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_

import numpy as np
import numpy.typing as npt

from refkit.diagnosis.results import Result
from refkit.report.traits import ENTRY, Traits, is_about_shape, kind, phrase, traits

_MOST_CONDITIONS = 4
# A condition is named only if so many failures would all meet it by luck less often than this.
_CHANCE = 0.05
# Between conditions that rule out about as many passes, the plainer one is named.
_PREFERENCE = {
    "variant": 1.6,
    "family": 1.25,
    "type": 1.3,
    "output": 0.9,
    "second": 0.8,
    ENTRY: 0.5,
}


@dataclass(frozen=True)
class Condition:
    key: str
    values: frozenset[str | bool | None]
    cases: int

    def holds(self, of: Traits) -> bool:
        return of.get(self.key) in self.values

    def __str__(self) -> str:
        return phrase(self.key, self.values)


def _bits(members: npt.ArrayLike) -> int:
    """The set of the positions that are true."""
    return int.from_bytes(np.packbits(np.asarray(members, bool), bitorder="little"), "little")


class Population:
    """Cases by their traits: first the failing, then the passing."""

    def __init__(self, failing: Sequence[Result], passing: Sequence[Result]) -> None:
        results = (*failing, *passing)
        self.everyone = (1 << len(results)) - 1
        self.passing = self.everyone >> len(failing) << len(failing)
        # Many cases differ only in their data, and are described once.
        kinds: dict[tuple[str, ...], int] = {}
        kind_of = np.array([kinds.setdefault(kind(result), len(kinds)) for result in results])
        having: dict[tuple[str, str | bool], list[int]] = defaultdict(list)
        for index, one in enumerate(kinds):
            for item in traits(*one).items():
                having[item].append(index)
        self._cases: dict[str, dict[str | bool | None, int]] = defaultdict(dict)
        for (key, value), indices in having.items():
            self._cases[key][value] = _bits(np.bincount(indices, minlength=len(kinds))[kind_of])
        for by_value in self._cases.values():
            by_value[None] = self.everyone & ~reduce(or_, by_value.values())

    def meeting(self, conditions: Iterable[Condition]) -> int:
        return reduce(lambda cases, condition: cases & condition.cases, conditions, self.everyone)

    def passes(self, conditions: Iterable[Condition]) -> int:
        return (self.meeting(conditions) & self.passing).bit_count()

    def conditions(self, group: int, shapes_matter: bool = True) -> list[Condition]:
        """Each is true of the whole group, and rules out passes that those before it leave."""
        shared = [condition for key in self._cases if str(condition := self._shared(key, group))]
        # An entry's cases are alike in shape whatever they catch, unless other shapes pass in it.
        entries = self._shared(ENTRY, group)
        near = self.passing if len(entries.values) > 2 else self.passing & entries.cases
        shared = [
            c for c in shared if not is_about_shape(c.key) or (shapes_matter and near & ~c.cases)
        ]
        chosen: list[Condition] = []
        left, size = self.passing, group.bit_count()
        while left and shared and len(chosen) < _MOST_CONDITIONS:
            best = max(shared, key=lambda c: (left & ~c.cases).bit_count() * _weight(c))
            before, after = left.bit_count(), (left & best.cases).bit_count()
            if after > 0.85 * before:
                break
            shared.remove(best)
            # There are many shapes to have and options to lack, so these must do better.
            if best.key == ENTRY and before < size:
                continue
            common = None in best.values or is_about_shape(best.key)
            luck = _luck(size, after, before)
            if luck > _CHANCE or (common and (after > 0.6 * before or luck > _CHANCE / 2.5)):
                continue
            chosen.append(best)
            left &= best.cases
        # A later condition may do an earlier one's work.
        for condition in list(chosen):
            others = [other for other in chosen if other is not condition]
            if condition.key != "variant" and self.passes(others) == self.passes(chosen):
                chosen = others
        return sorted(chosen, key=lambda condition: -_PREFERENCE.get(condition.key, 1))

    def split(self, group: int) -> list[int]:
        """The group as two, if each part has conditions that far fewer passing cases meet."""
        fewest, parts = self.passes(self.conditions(group)) / 5, [group]
        if fewest < 2 or group.bit_count() < 10:
            return parts
        tried = {
            part
            for key, by_value in self._cases.items()
            for value, cases in by_value.items()
            if value and key != ENTRY and not is_about_shape(key)
            if 5 <= (part := group & cases).bit_count() <= group.bit_count() - 5
        }
        for part in sorted(tried):
            passes = sum(self._loose_passes(half) for half in (part, group ^ part))
            if passes < min(fewest, group.bit_count() / 2):
                fewest, parts = passes, [part, group ^ part]
        return parts

    def _loose_passes(self, group: int) -> int:
        """Without the entry and shapes, by which any few cases can be told from the rest."""
        return self.passes(c for c in self.conditions(group, False) if c.key != ENTRY)

    def _shared(self, key: str, group: int) -> Condition:
        held = {value: cases for value, cases in self._cases[key].items() if cases & group}
        return Condition(key, frozenset(held), reduce(or_, held.values(), 0))


def _luck(failures: int, meeting: int, passes: int) -> float:
    """The chance that all failures meet a condition that so many of the passes meet."""

    def log_ways(others: int) -> float:
        return math.lgamma(others + failures + 1) - math.lgamma(others + 1)

    return math.exp(log_ways(meeting) - log_ways(passes))


def _weight(condition: Condition) -> float:
    plain = 0.7 if is_about_shape(condition.key) or None in condition.values else 1
    return _PREFERENCE.get(condition.key, plain) * 0.85 ** (len(condition.values) - 1)
