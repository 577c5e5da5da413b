"""The work that a case needs whatever the backend, kept from one backend for the next."""

from refkit.graph import Graph
from refkit.graph.sizes import element_count
from refkit.judging.samples import Sample
from refkit.suite import Case, GraphCase

# In elements of the cases' tensors. With its intervals, each takes up to some 100 bytes.
_ROOM = 2**20


class SharedWork:
    """For one seed. It keeps the first cases that fit, and is dropped once all have had them."""

    def __init__(self, room: int = _ROOM) -> None:
        self._kept: dict[str, tuple[Graph, list[Sample] | None]] = {}
        self._cases: dict[str, Case] = {}
        self._room = room

    def own(self, case: Case) -> Case:
        """A copy, so that what is built for a case does not stay with the suite."""
        if case.id not in self._cases:
            self._cases[case.id] = other = object.__new__(type(case))
            vars(other).update(vars(case))
        return self._cases[case.id]

    def of(self, case: GraphCase, seed: int) -> tuple[Graph, list[Sample] | None]:
        """The case's graph, and the list in which `samples` keeps its data, if there is room."""
        if case.id not in self._kept:
            graph = case.graph(seed)
            size = element_count(graph)
            if size >= self._room:
                return graph, None
            self._room -= size
            self._kept[case.id] = graph, []
        return self._kept[case.id]
