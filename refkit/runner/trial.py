"""One case on one backend: ask, prepare, run three times, and judge every run."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from refkit.backends import guard
from refkit.backends.base import Backend, Noted, Ruling
from refkit.core.acceptance import Acceptance
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph, accept_graph
from refkit.runner.evidence import Evidence
from refkit.runner.exactness import ExactTwin
from refkit.runner.hints import hint
from refkit.runner.judge import Mismatch, judge
from refkit.runner.margin import bound_used
from refkit.suite import GraphCase
from refkit.support import RuleSet


@dataclass
class WrongValues(Ruling):
    mismatch: Mismatch | None = None
    evidence: Evidence | None = None


@dataclass(frozen=True)
class Sample:
    """One set of inputs, and what is acceptable for it."""

    inputs: list[Array]
    acceptances: list[Acceptance]


def samples(
    case: GraphCase, graph: Graph, seed: int, numerics: Callable[[Layer], Numerics]
) -> tuple[Sample, Sample]:
    """The case's own data, and other data of the same kind."""
    first, second = (
        Sample(inputs, accept_graph(graph, inputs, numerics))
        for inputs in (case.blueprint.inputs(seed, run) for run in (0, 1))
    )
    # Reordered integers may meet as a division by zero that the case's author kept apart.
    strays = any(
        b.info.is_plain_integer and b.undefined.any() and not a.undefined.any()
        for a, b in zip(first.acceptances, second.acceptances, strict=True)
    )
    return first, first if strays else second


def check_worked_out(case: GraphCase, graph: Graph, seed: int) -> None:
    """An output's data must lie in the reference's interval, or the case is invalid."""
    if not case.expected:
        return
    acceptances = accept_graph(graph, case.blueprint.inputs(seed, 0))
    for name, acceptance in zip(graph.outputs, acceptances, strict=True):
        if name in case.expected and (mismatch := judge([acceptance], [case.expected[name]])):
            element = mismatch.elements[0]
            message = f"the case's data for {name} disagrees with the reference. Element {element}"
            raise WrongValues("invalid", message, mismatch=mismatch)


@dataclass
class Trial:
    case: GraphCase
    graph: Graph
    backend: Backend
    seed: int
    # What the backend's support claims are held to, and whose bits it must give, if anything.
    rules: RuleSet | None = None
    twin: ExactTwin | None = None
    explain: bool = True
    # What is learnt on the way, whatever the verdict.
    declared: dict[Layer, Numerics] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    times: list[float] = field(default_factory=list)
    bound_used: int | None = None

    def run(self) -> None:
        """Returns if the backend passes, and raises `Ruling` if not."""
        check_worked_out(self.case, self.graph, self.seed)
        layers = [node.layer for node in self.graph.op_nodes]
        asking = layers
        try:
            for layer in layers:
                asking = [layer]
                self.declared[layer] = guard.ask(self.backend, layer)
            asking = layers
            self._judge_runs(guard.prepare(self.backend, self.graph))
        except Ruling as ruling:
            if ruling.verdict == "unsupported" and self.rules and not self.refusal(asking):
                message = f"declined what rule set {self.rules.name} requires: {ruling}"
                raise Ruling("fail", message) from None
            raise

    def refusal(self, layers: Sequence[Layer]) -> str:
        """Why the rule set does not take all of these layers, if it does not."""
        return next(filter(None, map(self.rules.refusal, layers)), "") if self.rules else ""

    def _judge_runs(self, prepared: Noted) -> None:
        self.notes.append(prepared.note)
        first, second = samples(self.case, self.graph, self.seed, self.declared.__getitem__)
        runs = []
        for count, sample in enumerate((first, second, first), 1):
            start = time.perf_counter()
            outputs = prepared(sample.inputs)
            self.times.append(time.perf_counter() - start)
            if mismatch := self._judge(sample.acceptances, outputs):
                raise self._wrong_values(count, sample, outputs, mismatch)
            runs.append((sample.inputs, sample.acceptances, outputs))
        if self.twin:
            self.notes.append(self.twin.compare(self.graph, runs))
        if len(self.graph.op_nodes) == 1:
            self.bound_used = bound_used(first.acceptances[0], runs[0][2][0])

    def _judge(
        self, acceptances: Sequence[Acceptance], outputs: Sequence[Array]
    ) -> Mismatch | None:
        statistics = len(self.graph.op_nodes) == 1 and self.case.blueprint.is_random
        return judge(acceptances, outputs, statistics)

    def _wrong_values(
        self, count: int, sample: Sample, outputs: Sequence[Array], mismatch: Mismatch
    ) -> WrongValues:
        evidence = Evidence(
            self.graph,
            self.declared,
            sample.inputs,
            sample.acceptances,
            outputs,
            mismatch.output,
            self.case.blueprint.is_random,
            leaks_state=count == 3 or (count == 2 and self._passes_afresh(sample)),
        )
        if evidence.leaks_state:
            message = (
                f"run {count} is wrong on data that passes as a first run, so state leaks "
                f"between runs or results vary; {mismatch}"
            )
        else:
            where = "on the second set of data, " * (count == 2)
            advice = hint(self.graph, evidence.passes_under) if self.explain else ""
            message = f"{where}{mismatch}\n{advice}".strip()
        return WrongValues("fail", message, "", mismatch, evidence if self.explain else None)

    def _passes_afresh(self, sample: Sample) -> bool:
        outputs = guard.prepare(self.backend, self.graph)(sample.inputs)
        return self._judge(sample.acceptances, outputs) is None
