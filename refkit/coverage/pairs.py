"""Classes of features, and which pairs of them an op's cases are to have."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from refkit.core.dtypes import Array


@dataclass
class Features:
    """Each feature's class, in words. Details are too many or too fine to pair for every type."""

    main: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)


class Profile(NamedTuple):
    """A case's type, and the features of its geometry, its types and its data."""

    type: str
    parts: Sequence[Features]


class FeaturePair(NamedTuple):
    """A class that is wanted on its own stands twice."""

    type: str
    first: str
    second: str

    def __str__(self) -> str:
        both = self.first if self.first == self.second else f"{self.first}; {self.second}"
        return f"in {self.type}, {both}" if self.type else both


class Classes:
    """The feature classes of some cases, numbered so that a case is a row of ones and zeros."""

    def __init__(self, profiles: Iterable[Profile]) -> None:
        known = dict.fromkeys(key for profile in profiles for key in _keys(profile))
        self._numbers = {key: number for number, key in enumerate(known)}
        self.names = [f"{feature}: {value}" for _, _, feature, value in known]
        self.parts = np.array([key[0] for key in known])
        self.main = np.array([key[1] for key in known], bool)

    def rows(self, profiles: Sequence[Profile]) -> Array:
        rows = np.zeros((len(profiles), len(self.names)), np.float32)
        for row, profile in zip(rows, profiles, strict=True):
            row[[self._numbers[key] for key in _keys(profile) if key in self._numbers]] = 1
        return rows

    def wanted(self, thorough: bool) -> Array:
        """Each class, and each pair of main ones. If thorough, also a detail with a main one."""
        paired = (np.logical_or if thorough else np.logical_and).outer(self.main, self.main)
        return np.triu(paired) | np.eye(len(paired), dtype=bool)

    def pairs(self, layer_type: str, chosen: Array) -> list[FeaturePair]:
        return [
            FeaturePair(layer_type, self.names[a], self.names[b]) for a, b in np.argwhere(chosen)
        ]


def _keys(profile: Profile) -> list[tuple[int, bool, str, str]]:
    return [
        (part, main, feature, value)
        for part, features in enumerate(profile.parts)
        for main, classes in ((True, features.main), (False, features.details))
        for feature, value in classes.items()
    ]


def pairs_in(rows: Array) -> Array:
    return np.asarray(rows.T @ rows > 0)


def worth(rows: Array, values: Array) -> Array:
    """For each case, the sum of the values of its pairs."""
    return np.asarray(np.einsum("ij,ij->i", rows @ values, rows))
