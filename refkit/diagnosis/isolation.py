"""Which layers of a failing graph are at fault, found by running parts of it on the backend."""

from collections.abc import Sequence
from dataclasses import replace

from refkit.backends import guard
from refkit.backends.base import Backend, Ruling
from refkit.core.dtypes import Array
from refkit.core.spelling import Spelling
from refkit.graph import Graph, Node, accept_graph
from refkit.graph.builder import output_nodes
from refkit.judging.evidence import Evidence
from refkit.judging.judge import judge

# Each layer costs the backend a compilation, or two if only their combination is wrong.
_MOST_LAYERS = 32


def isolate(evidence: Evidence, backend: Backend, spelling: Spelling) -> Evidence | None:
    """Of one layer that is wrong alone, or of a few that are right alone and wrong together.

    None if the backend gives no answer for some part.
    """
    if not (1 < len(evidence.graph.op_nodes) <= _MOST_LAYERS and evidence.may_rerun):
        return None
    # What shows only on a later run, or at another size, would not show in one run of a part.
    if evidence.leaks_state or spelling.dynamic:
        return None
    try:
        return _Parts(evidence, backend, spelling).isolated()
    except Ruling:
        return None


class _Parts:
    def __init__(self, whole: Evidence, backend: Backend, spelling: Spelling) -> None:
        self._whole, self._backend, self._spelling = whole, backend, spelling
        # What the backend gives for each tensor, layer by layer.
        self._values = whole.graph.given(whole.inputs)

    def isolated(self) -> Evidence | None:
        whole, nodes = self._whole, self._whole.graph.op_nodes
        alone = [_part(whole.graph, [node]) for node in nodes]
        for part in alone:
            self._values.update(zip(part.outputs, self._run(part), strict=True))
        wrong = filter(None, (self._wrong(part, self._of(part.outputs)) for part in alone))
        name, acceptance = whole.graph.outputs[whole.position], whole.acceptance
        if judge([acceptance], self._of([name])):
            needed = _needed_for(whole.graph, name)
            return next((each for each in wrong if each.graph.op_nodes[0] in needed), None)
        # A slight error in one layer does not spoil this output, but would spoil a part's.
        return None if next(wrong, None) else self._shrunk()

    def _shrunk(self) -> Evidence:
        least = self._whole
        for node in reversed(least.graph.op_nodes):
            if len(rest := [other for other in least.graph.op_nodes if other is not node]) < 2:
                break
            part = _part(self._whole.graph, rest)
            least = self._wrong(part, self._run(part)) or least
        return least

    def _of(self, names: Sequence[str]) -> list[Array]:
        return [self._values[name] for name in names]

    def _run(self, part: Graph) -> Sequence[Array]:
        run = guard.prepare(self._backend, part.variation(self._spelling, ()))
        return run(self._of(part.inputs))

    def _wrong(self, part: Graph, outputs: Sequence[Array]) -> Evidence | None:
        declared = {n.layer: self._whole.declared[n.layer] for n in part.op_nodes}
        inputs = self._of(part.inputs)
        acceptances = accept_graph(part, inputs, declared.__getitem__)
        if not (mismatch := judge(acceptances, outputs)):
            return None
        return replace(
            self._whole,
            graph=part,
            declared=declared,
            inputs=inputs,
            acceptances=acceptances,
            outputs=outputs,
            position=mismatch.output,
        )


def _part(graph: Graph, nodes: Sequence[Node]) -> Graph:
    """Constants stay constants, and what anything else reads stays an output."""
    made = [name for node in nodes for name in node.outputs]
    read = dict.fromkeys(name for node in nodes for name in node.inputs)
    elsewhere = {name for node in graph.nodes if node not in nodes for name in node.inputs}
    sources = (
        graph.producers[name] if name in graph.constants else Node.input(name, graph.tensors[name])
        for name in read
        if name not in made
    )
    outputs = [name for name in made if name in elsewhere or name not in read]
    return Graph([*sources, *nodes, *output_nodes(outputs, graph.tensors)])


def _needed_for(graph: Graph, name: str) -> set[Node]:
    needed = {graph.producers[name]}
    for node in reversed(graph.op_nodes):
        if node in needed:
            needed.update(graph.producers[source] for source in node.inputs)
    return needed
