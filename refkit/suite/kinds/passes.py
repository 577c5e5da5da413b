"""Entries of a graph, the passes to apply to it, and what should come of that."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from refkit.core.errors import RefkitError
from refkit.graph import Graph
from refkit.passes import PASSES, Pass, PassError, find_pass, optimize
from refkit.passes.promises import broken_promise, weakest_promise
from refkit.suite.assembly import read_origin, with_spelling
from refkit.suite.cases import Case, Check, GraphCase, Subject
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import about
from refkit.suite.kinds.graph import GraphEntry, read_graph
from refkit.suite.kinds.kind import EntryKind
from refkit.suite.kinds.structure import ExpectedNode, describe, read_structure, structure_problem
from refkit.suite.template import GraphTemplate

_UNCHANGED = "unchanged"
_PASSES = Meta(
    description="Applied in this order.", extra_json_schema={"items": {"enum": list(PASSES)}}
)
_EXPECT = Meta(
    description="Each layer afterwards, by name: its op, or op, inputs, dtype, shape and attrs.",
    extra_json_schema={"anyOf": [{"const": _UNCHANGED}, {"type": "object"}]},
)


class PassEntry(GraphEntry, frozen=True, kw_only=True):
    """A graph to optimize. It runs on each backend as it is before, and as it is after."""

    passes: Annotated[tuple[str, ...], _PASSES]
    expect: Annotated[Any, _EXPECT] = None
    error: Annotated[str | None, about("Text in the error that this must end in.")] = None


@dataclass(frozen=True)
class OptimizedCase(GraphCase):
    passes: tuple[Pass, ...]

    def graph(self, seed: int) -> Graph:
        return optimize(super().graph(seed), self.passes)


@dataclass(frozen=True)
class PassCheck(Check):
    template: GraphTemplate
    passes: tuple[Pass, ...]
    # None if the graph should stay as it is.
    structure: Mapping[str, ExpectedNode] | None

    def problem(self, seed: int) -> str | None:
        before = self.template.graph(seed)
        contents = _contents(before)
        try:
            after = optimize(before, self.passes)
            again = optimize(after, self.passes)
        except RefkitError as error:
            return f"the passes raised an error: {error}"
        if _contents(before) != contents:
            return "the passes changed the graph that they were given"
        if problem := self._structure_problem(before, after):
            return problem
        if again is not after:
            return f"a second run changed the graph from:{describe(after)}\nto:{describe(again)}"
        if after is before:
            return None
        promise = weakest_promise(self.passes)
        samples = (self.template.inputs(seed, run) for run in (0, 1))
        return next(
            filter(None, (broken_promise(before, after, promise, x) for x in samples)), None
        )

    def _structure_problem(self, before: Graph, after: Graph) -> str | None:
        if self.structure is None:
            if after is before:
                return None
            return f"the graph changed\nexpected:{describe(before)}\nactual:{describe(after)}"
        if problem := structure_problem(self.structure, after):
            return problem
        return f"nothing changed; if so, write expect: {_UNCHANGED}" if after is before else None


def _contents(graph: Graph) -> list[object]:
    data = [(name, array.shape, array.tobytes()) for name, array in graph.constants.items()]
    return [*graph.nodes, *graph.tensors.items(), *data]


@dataclass(frozen=True)
class RefusedGraph(Check):
    """The graph is read only now, since it may be the graph that is at fault."""

    table: Any
    passes: tuple[Pass, ...]
    text: str

    def problem(self, seed: int) -> str | None:
        try:
            template, _ = read_graph(self.table, self.id, self.origin.path.parent)
            after = optimize(template.graph(seed), self.passes)
        except RefkitError as error:
            if self.text in str(error):
                return None
            return f"expected an error with {self.text!r}; got: {error}"
        return f"expected an error with {self.text!r}; got the graph:{describe(after)}"


def _read(table: Table, suffix: str, path: Path) -> list[Case]:
    entry = read_record(table, PassEntry, "entry")
    case_id, origin = entry.id + suffix, read_origin(entry, table, path)
    with located(table, "passes"):
        passes = tuple(map(find_pass, entry.passes))
    names = "+".join(one.name for one in passes)
    if (entry.expect is None) == (not entry.error):
        raise PassError("an entry with passes has either expect or error")
    if entry.error:
        subject = Subject("pass", "Graph", names)
        return [RefusedGraph(case_id, origin, subject, entry.graph, passes, entry.error)]
    with located(table, "expect"):
        if entry.expect != _UNCHANGED and not isinstance(entry.expect, Table):
            raise PassError(f"expect is {_UNCHANGED}, or maps each layer's name to its op")
        structure = None if entry.expect == _UNCHANGED else read_structure(entry.expect)
    with located(table, "graph"):
        template, expected = read_graph(entry.graph, case_id, path.parent)
    template = with_spelling(template, table)
    subject = Subject.of("pass", "Graph", names, template.first_source)
    uniform = entry.constant_output
    cases = [
        PassCheck(case_id, origin, subject, template, passes, structure),
        GraphCase(f"{case_id}:before", origin, subject, template, expected, uniform),
    ]
    if structure is not None:
        after = f"{case_id}:after"
        cases.append(OptimizedCase(after, origin, subject, template, {}, uniform, passes))
    return cases


KIND = EntryKind(("graph", "passes"), PassEntry, _read)
