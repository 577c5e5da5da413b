"""Sharing a graph's layers among backends, as Arm NN does: each goes to the first that takes it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from refkit.core.layer import Layer
from refkit.graph import Graph

# Why a candidate does not take a layer, or None if it does.
Refusal = Callable[[Layer], str | None]


@dataclass(frozen=True)
class Assignment:
    """`candidate` is None if nobody takes the layer. `refusals` holds each earlier one's reason."""

    candidate: str | None
    refusals: Mapping[str, str]


@dataclass(frozen=True)
class Partition:
    """Connected layers of one candidate, by name, in the graph's order."""

    candidate: str
    layers: tuple[str, ...]


@dataclass(frozen=True)
class Partitioning:
    # By layer name, in the graph's order. Input, Constant and Output nodes belong to nobody.
    assignments: Mapping[str, Assignment]
    # Each comes after all that it depends on.
    partitions: tuple[Partition, ...]

    @property
    def unassigned(self) -> tuple[str, ...]:
        return tuple(name for name, each in self.assignments.items() if each.candidate is None)


def partition(graph: Graph, candidates: Mapping[str, Refusal]) -> Partitioning:
    """Assign each layer to the first of `candidates` that takes it, and group the layers."""
    assignments = {node.name: _assign(node.layer, candidates) for node in graph.op_nodes}
    owners = {name: each.candidate for name, each in assignments.items()}
    producers: dict[str, list[str]] = {name: [] for name in owners}
    consumers: dict[str, list[str]] = {name: [] for name in owners}
    for node in graph.op_nodes:
        for tensor in node.inputs:
            if (producer := graph.producers[tensor].name) in owners:
                producers[node.name].append(producer)
                consumers[producer].append(node.name)

    groups = _joined([[name] for name in owners], producers, owners)
    # Going forwards parts a chain where another candidate feeds it. Going backwards mends that.
    groups = _joined(groups[::-1], consumers, owners)[::-1]
    position = {name: index for index, name in enumerate(owners)}
    partitions = (
        Partition(owner, tuple(sorted(group, key=position.__getitem__)))
        for group in groups
        if (owner := owners[group[0]]) is not None
    )
    return Partitioning(assignments, tuple(partitions))


def _assign(layer: Layer, candidates: Mapping[str, Refusal]) -> Assignment:
    refusals: dict[str, str] = {}
    for name, refusal in candidates.items():
        reason = refusal(layer)
        if reason is None:
            return Assignment(name, refusals)
        if not isinstance(reason, str):
            # A `supports` method, given by mistake, would otherwise refuse everything.
            raise TypeError(f"candidate {name!r} must give a reason or None; got {reason!r}")
        refusals[name] = reason
    return Assignment(None, refusals)


def _joined(
    groups: list[list[str]], needs: Mapping[str, list[str]], owners: Mapping[str, str | None]
) -> list[list[str]]:
    """Join neighbouring groups of one owner and one stage. Both lists are in dependency order.

    A group's stage is the most changes of owner on any path to it. Every edge that is left between
    groups leads to a later stage, so there can be no cycle.
    """
    home = {name: index for index, group in enumerate(groups) for name in group}
    owner = [owners[group[0]] for group in groups]
    stages: list[int] = []
    leaders = list(range(len(groups)))

    def leader(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    for index, group in enumerate(groups):
        before = {home[needed] for name in group for needed in needs[name]} - {index}
        stages.append(max((stages[i] + (owner[i] != owner[index]) for i in before), default=0))
        for other in before:
            if stages[other] == stages[index]:
                leaders[leader(index)] = leader(other)
    joined: dict[int, list[str]] = {}
    for index in sorted(range(len(groups)), key=stages.__getitem__):
        joined.setdefault(leader(index), []).extend(groups[index])
    return list(joined.values())
