"""Entries that share a graph among shipped rule sets."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from refkit.core.errors import RefkitError, unknown
from refkit.suite.assembly import read_origin
from refkit.suite.cases import Case, Check, Subject
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import Entry, about, nested
from refkit.suite.kinds.graph import read_graph
from refkit.suite.kinds.kind import EntryKind
from refkit.suite.template import GraphTemplate
from refkit.support import partition
from refkit.support.loading import shipped_rules

_Group = tuple[str, Sequence[str]]


class PartitionEntry(Entry, frozen=True, kw_only=True):
    """A graph, the rule sets to share it among, and who should get which layers."""

    graph: Annotated[Any, nested("GraphBody", "Named tensors and layers.")]
    partition: Annotated[
        tuple[str, ...], Meta(min_length=1, description="Shipped rule sets, the preferred first.")
    ]
    partitions: Annotated[
        tuple[dict[str, tuple[str, ...]], ...],
        about("Each is a rule set and its layers. A layer in none is one that nobody takes."),
    ]
    refusals: Annotated[
        dict[str, dict[str, str]] | None,
        about("For a layer, each set that refuses it, and text that its reason contains."),
    ] = None


@dataclass(frozen=True)
class PartitionCheck(Check):
    template: GraphTemplate
    candidates: tuple[str, ...]
    groups: tuple[_Group, ...]
    refusals: Mapping[str, Mapping[str, str]]

    def problem(self, seed: int) -> str | None:
        candidates = {name: shipped_rules(name).refusal for name in self.candidates}
        result = partition(self.template.graph(seed), candidates)
        groups = _in_words((each.candidate, each.layers) for each in result.partitions)
        if groups != _in_words(self.groups):
            return f"expected the partitions {_in_words(self.groups)}; got {groups}"
        for layer, expected in self.refusals.items():
            given = result.assignments[layer].refusals
            if given.keys() != expected.keys() or any(expected[n] not in given[n] for n in given):
                return f"expected the refusals of {layer} to be {expected}; got {given}"
        return None


def _in_words(groups: Iterable[_Group]) -> str:
    """The same text in whatever order they come, since several orders may be executable."""
    return ", ".join(sorted(f"{name} {sorted(layers)}" for name, layers in groups)) or "(none)"


def _read(table: Table, suffix: str, path: Path) -> list[Case]:
    entry = read_record(table, PartitionEntry, "entry")
    case_id, refusals = entry.id + suffix, entry.refusals or {}
    with located(table, "graph"):
        template, _ = read_graph(entry.graph, case_id, path.parent)
    with located(table, "partition"):
        candidates = tuple(shipped_rules(name).name for name in entry.partition)
    layers = dict.fromkeys(node.name for node in template.nodes)
    groups = tuple(group for item in entry.partitions for group in item.items())
    with located(table, "partitions"):
        _check_known("candidate", (name for name, _ in groups), candidates)
        _check_known("layer", (layer for _, names in groups for layer in names), layers)
    with located(table, "refusals"):
        _check_known("layer", refusals, layers)
        _check_known("candidate", (name for by in refusals.values() for name in by), candidates)
    subject = Subject.of("support", "Graph", "+".join(candidates), template.first_source)
    origin = read_origin(entry, table, path)
    return [PartitionCheck(case_id, origin, subject, template, candidates, groups, refusals)]


def _check_known(what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise RefkitError(unknown(what, name, known))


KIND = EntryKind(("graph", "partition"), PartitionEntry, _read)
