"""The entries of the suite's generated graphs."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from refkit.search.drawing.patterns import PATTERNS, GraphPattern
from refkit.search.drawing.patterns.building import Built
from refkit.search.drawing.patterns.planning import CasePlan
from refkit.suite.generated import append_entries, entry_ids, template_entry


def entries(
    known: Iterable[str], patterns: Iterable[GraphPattern] = ()
) -> Iterator[tuple[str, dict[str, Any]]]:
    """What the patterns lack beside the cases with these ids. Each comes with its family."""
    kept: dict[str, list[list[str]]] = defaultdict(list)
    for name, *labels in (key.split(".") for key in known):
        kept[name].append(labels)
    for pattern in patterns or PATTERNS.values():
        for built in _additions(pattern, kept[pattern.name]):
            tags = ["generated", *["nonfinite"] * built.nonfinite]
            yield pattern.family, template_entry(built.template, pattern.description, tags)


def _additions(pattern: GraphPattern, kept: list[list[str]]) -> Iterator[Built]:
    """Cases for labels that are new, and then any others while there is room."""
    lacking = pattern.required_labels() - {label for labels in kept for label in labels}
    room = pattern.cases - len(kept)
    if not lacking and room <= 0:
        return
    others = []
    for built in CasePlan(pattern).cases():
        labels = built.template.key.split(".")[1:]
        if not kept or lacking.intersection(labels):
            lacking, room = lacking.difference(labels), room - 1
            yield built
        elif labels not in kept:
            others.append(built)
    yield from others[: max(room, 0)]


def extend(folder: Path, patterns: Iterable[GraphPattern] = ()) -> dict[str, int]:
    """Add what is lacking to a file for each family. Gives how many cases each has gained."""
    known = [key for path in folder.glob("*.yaml") for key in entry_ids(path)]
    new = defaultdict(list)
    for family, entry in entries(known, patterns):
        new[family].append(entry)
    return {family: append_entries(folder / f"{family}.yaml", new[family]) for family in new}
