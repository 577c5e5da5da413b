"""Narrows a failure down by running the backend on single layers, and in the plain spelling."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import NamedTuple

from refkit.backends import guard
from refkit.backends.base import Backend, BackendError, Ruling
from refkit.backends.remote.client import RemoteBackend
from refkit.core.dtypes import Array
from refkit.core.spelling import PLAIN, Spelling
from refkit.diagnosis.symptoms import Diagnosis
from refkit.graph import Graph, Node, accept_graph
from refkit.graph.builder import output_nodes
from refkit.judging.evidence import Evidence
from refkit.judging.judge import judge

# Each layer costs the backend a compilation, or two if only their combination is wrong.
_MOST_LAYERS = 32


class Isolation(NamedTuple):
    # Of one layer that is wrong alone, or of a few that are right alone and wrong together.
    part: Evidence | None = None
    # What the backend was seen to get right, if that tells where the fault lies.
    shown: Diagnosis | None = None


@contextmanager
def experiment(backend: Backend) -> Iterator[None]:
    """For running a backend after its case has a verdict. Nothing that it does counts any more."""
    # If the backend cannot be started again, the next case says so.
    with suppress(Ruling, BackendError, SystemExit):
        yield
    if isinstance(backend, RemoteBackend):
        # Otherwise it would end up in the log of the next case.
        backend.printed()


def isolate(evidence: Evidence, backend: Backend, spelling: Spelling) -> Isolation:
    """Stops with what it has found so far if the backend declines a part, or crashes on it."""
    # A later run's fault would not show in one run of a part.
    if evidence.leaks_state or not evidence.may_rerun:
        return Isolation()
    part = shown = None
    with experiment(backend):
        if spelling and _is_right_plainly(evidence, backend):
            shown = _only_spelled(spelling)
        if 1 < len(evidence.graph.op_nodes) <= _MOST_LAYERS and not spelling.dynamic:
            part = _Parts(evidence, backend, spelling).isolated()
    if part and len(nodes := part.graph.op_nodes) > 1:
        shown = shown or _only_together(nodes)
    return Isolation(part, shown)


def _is_right_plainly(evidence: Evidence, backend: Backend) -> bool:
    outputs = guard.prepare(backend, evidence.graph.variation(PLAIN, ()))(list(evidence.inputs))
    return judge(evidence.acceptances, outputs, evidence.is_random and bool(evidence.layer)) is None


def _only_spelled(spelling: Spelling) -> Diagnosis:
    detail = "The same data passes in the plain spelling."
    if spelling.choices.keys() == {"view"}:
        return Diagnosis("view", "Right on dense inputs, and wrong on views", detail)
    headline = (
        f"Right when written plainly, and wrong with {' and '.join(spelling.choices)} spelled"
    )
    return Diagnosis("spelling", headline, detail)


def _only_together(nodes: Sequence[Node]) -> Diagnosis:
    ops = [node.op for node in nodes]
    subject = " and ".join(ops) if len(ops) == 2 else "Several layers"
    names = ", ".join(f"{node.name} ({node.op})" for node in nodes)
    detail = f"The backend gets each of {names} right as a graph of its own."
    return Diagnosis("together", f"{subject} are right alone, and wrong together", detail)


class _Parts:
    def __init__(self, whole: Evidence, backend: Backend, spelling: Spelling) -> None:
        self._whole, self._backend, self._spelling = whole, backend, spelling
        # What the backend gives for each tensor, layer by layer.
        self._values = whole.graph.given(whole.inputs)

    def isolated(self) -> Evidence | None:
        """The first layer that is wrong alone or, if none is, the fewest that fail together."""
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
    """A graph of these nodes. Constants stay constant, and what others read is an output."""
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
