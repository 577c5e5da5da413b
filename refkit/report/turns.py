"""Sharing a report's room, so that one backend or cause does not crowd out the others."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice, zip_longest
from typing import TypeVar

from refkit.diagnosis.causes import Cause

_Item = TypeVar("_Item")


def taking_turns(groups: Iterable[Iterable[_Item]]) -> Iterator[_Item]:
    """The first of each group, then the second of each, and so on."""
    return (item for item in chain.from_iterable(zip_longest(*groups)) if item is not None)


def largest_of_each_backend(causes: list[Cause], most: int) -> list[Cause]:
    by_backend = [list(own) for _, own in groupby(causes, key=lambda cause: cause.backend)]
    chosen = set(islice(taking_turns(by_backend), most))
    return [cause for cause in causes if cause in chosen]
