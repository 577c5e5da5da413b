"""One case on one backend: ask, prepare, run three times, and judge every run."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from refkit.backends import guard
from refkit.backends.base import Backend, Noted, Ruling
from refkit.bounds.margin import bound_used
from refkit.core.dtypes import Array, same_bits
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph
from refkit.graph.parts import graph_parts
from refkit.judging.evidence import Evidence
from refkit.judging.exactness import ExactTwin
from refkit.judging.judge import Mismatch, judge
from refkit.judging.samples import Sample, samples
from refkit.judging.vacuity import vacuity
from refkit.judging.verdict import Outcome, outcome_of
from refkit.suite import GraphCase
from refkit.support import RuleSet

# Stored results are grouped by these words of their message.
STATE_LEAKS = "state leaks"


def disagreement(case: GraphCase, graph: Graph, seed: int) -> Outcome | None:
    """An output's data must lie in the reference's interval, or the case is invalid."""
    if not case.expected:
        return None
    sample = Sample(graph, case.template.inputs(seed, 0))
    for position, name in enumerate(graph.outputs):
        for piece, own in sample.giving(position) if name in case.expected else ():
            if mismatch := judge([piece.acceptances[own]], [piece.share(case.expected[name])]):
                mismatch = piece.in_whole(replace(mismatch, output=own))
                message = f"the case's data for {name} disagrees with the reference"
                return Outcome(
                    "invalid", f"{message}. Element {mismatch.elements[0]}", mismatch=mismatch
                )
    return None


def has_random_terms(case: GraphCase, graph: Graph) -> bool:
    return len(graph.op_nodes) == 1 and case.template.is_random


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

    def outcome(self) -> Outcome:
        return outcome_of(lambda: disagreement(self.case, self.graph, self.seed) or self._offer())

    def _offer(self) -> Outcome:
        layers = [node.layer for node in self.graph.op_nodes]
        asking = layers
        try:
            for layer in layers:
                asking = [layer]
                self.declared[layer] = guard.ask(self.backend, layer)
            asking = layers
            # What is too large to judge is refused before anything is compiled or drawn.
            graph_parts(self.graph, self.declared.__getitem__)
            return self._judge_runs(guard.prepare(self.backend, self.graph))
        except Ruling as ruling:
            if ruling.verdict == "unsupported" and self.rules and not self.refusal(asking):
                message = f"declined what rule set {self.rules.name} requires: {ruling}"
                return Outcome("fail", message)
            raise

    def refusal(self, layers: Sequence[Layer]) -> str:
        """Why the rule set does not take all of these layers, if it does not."""
        return next(filter(None, map(self.rules.refusal, layers)), "") if self.rules else ""

    def _judge_runs(self, prepared: Noted) -> Outcome:
        self.notes.append(prepared.note)
        first, second = samples(self.case, self.graph, self.seed, self.declared.__getitem__)
        runs: list[tuple[Sample, Sequence[Array]]] = []
        for count, sample in enumerate((first, second, first), 1):
            start = time.perf_counter()
            outputs = prepared(sample.inputs)
            self.times.append(time.perf_counter() - start)
            repeats = count == 3 and all(map(same_bits, outputs, runs[0][1]))
            if not repeats and (wrong := self._wrong_piece(sample, outputs, measure=count == 1)):
                leaks = count == 3 or (count == 2 and self._passes_afresh(sample))
                return self._wrong_values(count, *wrong, outputs, leaks)
            if count == 1 or self.twin:
                runs.append((sample, outputs))
            del outputs
        if self.twin:
            self.notes.append(self.twin.compare(self.graph, runs))
        random = has_random_terms(self.case, self.graph)
        if reason := vacuity((first, second), random, self.case.constant_output):
            return Outcome("inconclusive", reason)
        return Outcome("pass")

    def _wrong_piece(
        self, sample: Sample, outputs: Sequence[Array], measure: bool = False
    ) -> tuple[Sample, Mismatch] | None:
        alone = len(self.graph.op_nodes) == 1
        for piece in sample.pieces():
            own = piece.own(outputs)
            if mismatch := judge(piece.acceptances, own, has_random_terms(self.case, self.graph)):
                self.bound_used = None
                return piece, mismatch
            if measure and alone:
                self.bound_used, measure = bound_used(piece.acceptances[0], own[0]), False
        return None

    def _wrong_values(
        self, count: int, piece: Sample, mismatch: Mismatch, outputs: Sequence[Array], leaks: bool
    ) -> Outcome:
        evidence = Evidence(
            piece.graph,
            {node.layer: piece.numerics(node.layer) for node in piece.graph.op_nodes},
            piece.inputs,
            piece.acceptances,
            piece.own(outputs),
            mismatch.output,
            self.case.template.is_random,
            leaks,
        )
        mismatch = piece.in_whole(mismatch)
        if leaks:
            message = (
                f"run {count} is wrong on data that passes as a first run, so {STATE_LEAKS} "
                f"between runs or results vary; {mismatch}"
            )
        else:
            where = "on the second set of data, " * (count == 2)
            message = f"{where}{mismatch}"
        return Outcome("fail", message, "", mismatch, evidence if self.explain else None)

    def _passes_afresh(self, sample: Sample) -> bool:
        try:
            outputs = guard.prepare(self.backend, self.graph)(sample.inputs)
        except Ruling as ruling:
            # A refusal now must not take the place of the wrong values.
            if ruling.verdict == "unsupported":
                return False
            raise
        return self._wrong_piece(sample, outputs) is None
