"""One case on one backend: ask, prepare, run several times, and judge every run."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from msgspec.structs import replace

from refkit.backends import guard
from refkit.backends.base import Backend, Noted, Ruling
from refkit.backends.declarations import DeclaredLines
from refkit.backends.remote.client import RemoteBackend
from refkit.bounds.margin import bound_used
from refkit.core.dtypes import Array, same_bits
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.spelling import PLAIN, Spelling
from refkit.core.stages import Staged, finished
from refkit.graph import Graph
from refkit.graph.parts import graph_parts
from refkit.graph.sizes import element_count
from refkit.graph.spelling import spelled
from refkit.judging.dealing import dealt_graphs, own_spelling, runs_of
from refkit.judging.evidence import Evidence
from refkit.judging.exactness import ExactTwin
from refkit.judging.judge import Mismatch, judge
from refkit.judging.reseeding import further_draw
from refkit.judging.samples import Sample, samples
from refkit.judging.vacuity import vacuity
from refkit.judging.verdict import Outcome, staged_outcome
from refkit.suite import GraphCase
from refkit.support import RuleSet

# Stored results are grouped by these words of their message.
STATE_LEAKS = "state leaks"
# In elements. For a larger graph, the work that a refusal wastes outweighs the exchanges saved.
_LARGEST_AHEAD = 2**17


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


def _then_raising(done: list[Sequence[Array]], error: BaseException) -> Iterator[Sequence[Array]]:
    yield from done
    raise error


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
    # The case's data and intervals, if another backend's trial has made them or may want them.
    drawn: list[Sample] | None = None
    # What the user has declared of the backend.
    lines: DeclaredLines = ()
    # Whether other cases use the backend between this one's stages.
    takes_turns: bool = False
    # What is learnt on the way, whatever the verdict.
    declared: dict[Layer, Numerics] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    times: list[float] = field(default_factory=list)
    bound_used: int | None = None
    # The spelling that the verdict is about, and those that were dealt and passed.
    spelling: Spelling = PLAIN
    also_passed: list[Spelling] = field(default_factory=list)
    # The spellings that went wrong after that one.
    also_failed: dict[Spelling, Outcome] = field(default_factory=dict)
    # Set if the verdict is about another seed's data, which `graph` then has too.
    further_seed: int | None = None
    # The case's two sets of data, and the runs of its own spelling whose outputs were accepted.
    _samples: Sequence[Sample] = ()
    _accepted: list[tuple[Sample, Sequence[Array]]] = field(default_factory=list)

    def outcome(self) -> Outcome:
        return finished(self.stages())

    def stages(self) -> Staged[Outcome]:
        outcome = yield from staged_outcome(self._with_own_data())
        if outcome.verdict != "inconclusive":
            return outcome
        again = yield from staged_outcome(self._with_further_data(outcome))
        return outcome if again.verdict == "unsupported" else again

    def _with_own_data(self) -> Staged[Outcome]:
        return disagreement(self.case, self.graph, self.seed) or (yield from self._offer())

    def _with_further_data(self, so_far: Outcome) -> Staged[Outcome]:
        random = has_random_terms(self.case, self.graph)
        if not (further := further_draw(self.case, self.seed, self._samples, random)):
            return so_far
        self.further_seed, self.graph, self.drawn = further
        self.seed, self._samples = self.further_seed, ()
        self.notes, self.also_passed, self._accepted = [], [], []
        return (yield from self._offer())

    def first_inputs(self) -> list[Array]:
        drawn = self._samples
        return drawn[0].inputs if drawn else self.case.template.inputs(self.seed, 0)

    def _offer(self) -> Staged[Outcome]:
        layers = [node.layer for node in self.graph.op_nodes]
        asking, self.spelling = layers, own_spelling(self.case, self.backend)
        try:
            for layer in layers:
                asking = [layer]
                self.declared[layer] = guard.ask(self.backend, layer, self.lines)
            asking = layers
            # What is too large to judge is refused before anything is compiled or drawn.
            graph_parts(self.graph, self.declared.__getitem__)
            return (yield from self._judge())
        except Ruling as ruling:
            # A rule set is about layers, and requires no spelling.
            required = self.rules and not self.spelling and not self.refusal(asking)
            if ruling.verdict == "unsupported" and self.rules and required:
                message = f"declined what rule set {self.rules.name} requires: {ruling}"
                return Outcome("fail", message)
            raise

    def refusal(self, layers: Sequence[Layer]) -> str:
        """Why the rule set does not take all of these layers, if it does not."""
        return next(filter(None, map(self.rules.refusal, layers)), "") if self.rules else ""

    def _judge(self) -> Staged[Outcome]:
        own = spelled(self.graph, self.spelling)
        if self.takes_turns:
            yield
            self._draw()
        runs, results = yield from self._run(own, is_own=True)
        dealt = list(dealt_graphs(self.case, self.graph, self.backend))
        if self.takes_turns:
            yield
        if wrong := self._judge_runs(own, runs, results, True, bool(dealt or self.twin)):
            return wrong
        del runs, results
        if self.twin:
            self.notes.append(self.twin.compare(self.graph, self._accepted))
        if problem := (yield from self._judge_all_dealt(dealt)):
            return problem
        random = has_random_terms(self.case, self.graph)
        if reason := vacuity(self._samples, random, self.case.constant_output):
            return Outcome("inconclusive", reason)
        return Outcome("pass")

    def _run(
        self, graph: Graph, is_own: bool = False
    ) -> Staged[tuple[list[Sample], Iterator[Sequence[Array]]]]:
        """What the backend runs on, and the outputs of each run."""
        self.spelling = graph.spelling
        if self.takes_turns:
            yield
        runs = self._sent_ahead(graph)
        prepared = guard.prepare(self.backend, graph)
        self.spelling = graph.spelling if prepared.spelling is None else prepared.spelling
        runs = runs or self._runs(graph)
        self.notes += [prepared.note] * is_own
        results = map(partial(self._outputs, prepared, is_own), runs)
        if not self.takes_turns:
            return runs, results
        done: list[Sequence[Array]] = []
        try:
            done.extend(results)
        except (Ruling, SystemExit) as error:
            # It counts only if the runs before it pass. Its verdict should not wait for others.
            self.takes_turns = False
            return runs, _then_raising(done, error)
        # A device may have room for only one model.
        del prepared, results
        yield
        return runs, iter(done)

    def _outputs(self, prepared: Noted, is_own: bool, sample: Sample) -> Sequence[Array]:
        start, outputs = time.perf_counter(), prepared(sample.inputs)
        if is_own and sample.graph is self.graph:
            told = self.backend.run_seconds if isinstance(self.backend, RemoteBackend) else None
            self.times.append(told or time.perf_counter() - start)
        return outputs

    def _sent_ahead(self, graph: Graph) -> list[Sample]:
        """A worker gets a small graph with its runs, and goes on while the first is judged."""
        backend = self.backend
        if not (isinstance(backend, RemoteBackend) and backend.runs_ahead):
            return []
        if graph.sizes or element_count(graph) > _LARGEST_AHEAD:
            return []
        runs = self._runs(graph)
        backend.send_ahead(graph, [sample.inputs for sample in runs])
        return runs

    def _draw(self) -> None:
        self._samples = self._samples or samples(
            self.case, self.graph, self.seed, self.declared.__getitem__, self.drawn
        )

    def _runs(self, graph: Graph) -> list[Sample]:
        self._draw()
        layers = (node.layer for size in graph.sizes for node in size.op_nodes)
        declared = {layer: guard.ask(self.backend, layer, self.lines) for layer in layers}
        return runs_of(graph, self._samples[0], self._samples[1], declared.__getitem__)

    def _judge_all_dealt(self, dealt: Sequence[Graph]) -> Staged[Outcome | None]:
        """The first problem. The rest still run, or a known failure would hide new ones."""
        problems: dict[Spelling, Outcome] = {}
        for graph in dealt:
            if problem := (yield from self._judge_dealt(graph)):
                problems.setdefault(self.spelling, problem)
                if problem.verdict == "timeout":
                    break
        if not problems:
            return None
        self.spelling = next(iter(problems))
        first, self.also_failed = problems.pop(self.spelling), problems
        return first

    def _judge_dealt(self, graph: Graph) -> Staged[Outcome | None]:
        """A problem that only this spelling has. To decline it leaves the plain verdict."""
        wish = graph.spelling
        outcome = yield from staged_outcome(self._attempt(wish, graph))
        if outcome.verdict == "unsupported" and wish.opset and len(wish.choices) > 1:
            outcome = yield from staged_outcome(self._attempt(wish.changed(opset=None)))
        if outcome.verdict == "pass":
            self.also_passed.append(self.spelling)
        elif outcome.verdict != "unsupported":
            return (yield from self._with_fewest_choices(outcome))
        self.spelling = PLAIN
        return None

    def _with_fewest_choices(self, outcome: Outcome) -> Staged[Outcome]:
        """So that the result names only what the problem needs."""
        needed = self.spelling
        for name in needed.choices if outcome.verdict != "timeout" else ():
            if fewer := needed.changed(**{name: None}):
                again = yield from staged_outcome(self._attempt(fewer))
                if again.verdict == outcome.verdict:
                    needed, outcome = self.spelling, again
        self.spelling = needed
        return outcome

    def _attempt(self, spelling: Spelling, made: Graph | None = None) -> Staged[Outcome | None]:
        graph = made or spelled(self.graph, spelling)
        return self._judge_runs(graph, *(yield from self._run(graph)))

    def _judge_runs(
        self,
        graph: Graph,
        runs: Sequence[Sample],
        results: Iterator[Sequence[Array]],
        is_own: bool = False,
        keep: bool = False,
    ) -> Outcome | None:
        """`keep` is for the outputs of the second sample, which are otherwise freed."""
        for count, sample in enumerate(runs, 1):
            outputs = next(results)
            known = next((accepted for s, accepted in self._accepted if s is sample), None)
            repeats = known is not None and all(map(same_bits, outputs, known))
            measure = is_own and count == 1
            if not repeats and (wrong := self._wrong_piece(sample, outputs, measure)):
                seen = any(sample is earlier for earlier in runs[: count - 1])
                leaks = count > 1 and (seen or self._passes_afresh(graph, sample))
                return self._wrong_values(count, sample, *wrong, outputs, leaks)
            if is_own and (count == 1 or keep) and not repeats and sample.graph is self.graph:
                self._accepted.append((sample, outputs))
            del outputs
        return None

    def _is_drawn(self, sample: Sample) -> bool:
        """Any other sample repeats values, so its errors are not independent."""
        return any(sample is drawn for drawn in self._samples)

    def _wrong_piece(
        self, sample: Sample, outputs: Sequence[Array], measure: bool = False
    ) -> tuple[Sample, Mismatch] | None:
        alone = len(self.graph.op_nodes) == 1
        random = has_random_terms(self.case, self.graph) and self._is_drawn(sample)
        for piece in sample.pieces():
            own = piece.own(outputs)
            if measure and alone:
                # First, since `mismatch` takes no shortcut where the intervals are there anyway.
                corner, measure = piece.corner, False
                seen = corner.share(own[0]) if corner else own[0]
                self.bound_used = bound_used((corner or piece).acceptances[0], seen)
            if mismatch := piece.mismatch(own, random):
                self.bound_used = None
                return piece, mismatch
        return None

    def _wrong_values(
        self,
        count: int,
        sample: Sample,
        piece: Sample,
        mismatch: Mismatch,
        outputs: Sequence[Array],
        leaks: bool,
    ) -> Outcome:
        evidence = Evidence(
            piece.graph,
            {node.layer: piece.numerics(node.layer) for node in piece.graph.op_nodes},
            piece.inputs,
            piece.acceptances,
            piece.own(outputs),
            mismatch.output,
            self.case.template.is_random and self._is_drawn(sample),
            leaks,
        )
        mismatch = piece.in_whole(mismatch)
        if leaks:
            message = (
                f"run {count} is wrong on data that passes as a first run, so {STATE_LEAKS} "
                f"between runs or results vary; {mismatch}"
            )
        else:
            where = "on the second set of data, " * (count > 1 and sample.graph is self.graph)
            message = f"{where}{mismatch}"
        if sample.graph is not self.graph:
            shapes = ", ".join(str(list(shape)) for shape in sample.graph.input_shapes)
            message = f"with inputs of {shapes}, {message}"
        return Outcome("fail", message, "", mismatch, evidence if self.explain else None)

    def _passes_afresh(self, graph: Graph, sample: Sample) -> bool:
        try:
            outputs = guard.prepare(self.backend, graph)(sample.inputs)
        except Ruling as ruling:
            # A refusal now must not take the place of the wrong values.
            if ruling.verdict == "unsupported":
                return False
            raise
        return self._wrong_piece(sample, outputs) is None
