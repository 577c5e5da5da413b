"""Judging a whole model, and finding each of its faults in turn."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from refkit.backends.base import Backend, Ruling
from refkit.backends.declarations import DeclaredLines
from refkit.core.errors import TensorError
from refkit.core.plurals import counted
from refkit.search.bisection.accounts import MOST_LAYERS, ModelFault, explained
from refkit.search.bisection.oracle import Oracle
from refkit.search.bisection.probing import Probe, Prober, usual_mismatch
from refkit.search.bisection.reduction import PieceReducer
from refkit.search.bisection.scoring import Effort, full_scores
from refkit.search.bisection.steps import ModelPiece, ModelStep, SteppedModel
from refkit.search.bisection.subject import LARGEST_FILE, Tested

# Each sweep cuts the model into runs of so many steps, and does so from so many starts.
_LONG_SWEEP = (32, 2)
# In narrow arithmetic a fault soon drowns, so each step is also the end of a short run.
_SHORT_SWEEPS = ((1, 1), (6, 6))

RANDOM = "they are random"
INVALID = "they break the rules of the file's format"
LACKING = "refkit lacks them, and the backend takes no files"


class Watcher(Protocol):
    def doing(self, activity: str) -> None:
        """Called often, and a new activity comes seldom."""

    def changed(self) -> None:
        """A fault was found, cut down or explained."""


class Bisection:
    """Whenever it is interrupted, `faults` holds the smallest pieces so far."""

    def __init__(
        self,
        model: SteppedModel,
        backend: Backend,
        against: Callable[[], Backend],
        seed: int,
        watcher: Watcher,
        lines: DeclaredLines = (),
        seconds_a_byte: float = 0,
    ) -> None:
        self.model, self._watcher, self._activity = model, watcher, ""
        self.tested = Tested(backend, model, lines, seconds_a_byte)
        self._invalid = {place for each in model.imported.invalid for place in each.positions}
        # The steps that are not the backend's to answer for, with the reasons.
        self.unjudged = {step: why for step in model.steps if (why := self._excuse(step))}
        self.faults: list[ModelFault] = []
        # The verdict on all that the backend takes, in one piece.
        self.whole: Probe | None = None
        self.finished = False
        # Whether it stopped at a further failure, since it had found as many faults as were asked.
        self.has_more = False
        # A graph has no nodes that compute constants.
        self._empty = ModelPiece(frozenset(), None if self.tested.loads_files else frozenset())

        def progress(step: ModelStep) -> None:
            watcher.doing(f"computing the true values: {step.index + 1} of {len(model.steps)}")

        self.oracle = Oracle(model, self.tested.numerics, against, self.unjudged, seed, progress)
        self.prober = Prober(self.tested, self.oracle, self._show)

    def _excuse(self, step: ModelStep) -> str:
        if any(self.model.file.nodes[place].is_random for place in step.nodes):
            return RANDOM
        if self._invalid.intersection(step.nodes):
            return INVALID
        return LACKING if step.is_lacking and not self.tested.loads_files else ""

    def _show(self, activity: str = "") -> None:
        self._activity = activity or self._activity
        self._watcher.doing(f"{self._activity}: compilation {self.tested.compilations + 1}")

    def run(self, most_faults: int) -> None:
        try:
            self._search(most_faults)
        except KeyboardInterrupt:
            whole = self.whole
            if not self.faults and whole and whole.is_gross:
                self.faults.append(ModelFault(whole, scores=whole.scores))
            raise

    def _search(self, most_faults: int) -> None:
        steps = {*self.model.steps} - {*self.unjudged} - {*self.tested.declined}
        open_axes = self.tested.loads_files and self.model.file.has_open_axes
        rest = replace(self._empty.of(steps), open_axes=open_axes)
        self._show("running the whole model")
        self.whole = self._all_of(rest)
        if self.whole and self.whole.verdict == "unsupported":
            self._show("finding what it declines")
            for probe in self.prober.sweep(list(self._runs(rest, 1, 0))):
                if probe.verdict == "unsupported":
                    self.tested.declined[probe.piece.last] = probe.message
            rest = rest.of(rest.steps - {*self.tested.declined})
            self.whole = self._all_of(rest)
        while rest and (start := self._next_failure(rest)):
            if len(self.faults) == most_faults:
                self.has_more = True
                break
            if fault := self._cut_down(start):
                # The fault no longer shows at a place once that place's last step is left out.
                ends = {piece.last for piece in (fault.piece, *self._sites(fault, rest))}
                if core := self._settle(fault):
                    ends.update(piece.last for piece in self.model.alike(core, rest.steps))
                rest = rest.of(rest.steps - ends)
        if self.whole and self.whole.fails:
            self.whole = self.prober.probes[self.whole.piece]
        self.finished = True

    def _all_of(self, rest: ModelPiece, effort: Effort = Effort.GLANCE) -> Probe | None:
        too_large = self.tested.loads_files and self.model.weight(rest) > LARGEST_FILE
        return self.prober.probe(rest, effort) if rest and not too_large else None

    def _runs(self, rest: ModelPiece, length: int, start: int) -> Iterator[ModelPiece]:
        fixed, steps = self._empty, self.model.steps
        for first in range(start - length, len(steps), length):
            run = rest.steps.intersection(steps[max(first, 0) : first + length])
            yield from self.model.connected((fixed.bare if length == 1 else fixed).of(run))

    def _sweeps(self, rest: ModelPiece) -> Iterator[list[Probe]]:
        """Short runs come first in narrow arithmetic, and otherwise only within noisy runs."""

        def swept(piece: ModelPiece, sweeps: Sequence[tuple[int, int]]) -> Iterator[list[Probe]]:
            for length, starts in sweeps:
                for start in range(0, length, length // starts):
                    yield self.prober.sweep(list(self._runs(piece, length, start)))

        if self.oracle.is_narrow:
            yield from swept(rest, (*_SHORT_SWEEPS, _LONG_SWEEP))
            return
        noisy = set[ModelStep]()
        for probes in swept(rest, [_LONG_SWEEP]):
            noisy.update(step for probe in probes if probe.coarse for step in probe.piece.steps)
            yield probes
        yield from swept(rest.of(noisy), _SHORT_SWEEPS)

    def _next_failure(self, rest: ModelPiece) -> Probe | None:
        """A piece that fails by itself, and a small one if there is any."""
        self._show("looking for further faults" if self.faults else "judging it in pieces")
        whole = self._all_of(rest)
        if whole and whole.fails and whole.verdict != "fail":
            return whole

        def is_fault(probe: Probe) -> bool:
            """A piece that cannot run is excused only if the whole model has run."""
            return probe.verdict == "fail" if whole else probe.fails

        for probes in self._sweeps(rest):
            for piece in sorted((probe.piece for probe in probes if is_fault(probe)), key=len):
                if is_fault(alone := self.prober.probe(piece, Effort.SEARCH)):
                    return alone
        whole = self._all_of(rest, Effort.SEARCH)
        return whole if whole and whole.fails else None

    def _cut_down(self, start: Probe) -> ModelFault | None:
        """A quick search, and a careful one if what that ends with does not stand the full test."""
        place = len(self.faults)

        def improved(probe: Probe) -> None:
            self.faults[place:] = [ModelFault(probe, scores=probe.scores)]
            count = counted(len(self.model.nodes(probe.piece)), "node")
            self._activity = f"cutting fault {place + 1} down, now {count}"
            self._watcher.changed()

        # A short wait may take a slow piece for a hung one. The second try then waits longer.
        for effort in (*[Effort.SEARCH] * (1 + (start.verdict == "timeout")), Effort.PROOF):
            self.prober.forget_hasty()
            if not (start := self.prober.probe(start.piece, effort)).fails:
                break
            improved(start)
            smallest = PieceReducer(self.prober, start, effort, improved).smallest()
            # An error's message changes a little with each cut, and may end far from the first.
            if (proof := self.prober.probe(smallest.piece, Effort.PROOF)).fails_like(smallest):
                self.faults[place] = self._explained(proof)
                return self.faults[place]
        del self.faults[place:]
        self._watcher.changed()
        return None

    def _explained(self, probe: Probe) -> ModelFault:
        self._show("trying each of its nodes alone")
        piece, alone = probe.piece, {}
        if len(piece) > 1:
            singles = [replace(piece.bare, open_axes=False).of([step]) for step in piece.ordered]
            probes = self.prober.sweep(singles, hasty=probe.verdict == "timeout")
            alone = dict(zip(piece.ordered, probes, strict=True))
        # The search takes it that parts of a passing piece pass, but a piece may hide their errors.
        for single in (each for each in alone.values() if each.fails_like(probe)):
            if (proof := self.prober.probe(single.piece, Effort.PROOF)).fails_like(probe):
                return explained(self.oracle, proof)
            alone[single.piece.last] = proof
        fault = explained(self.oracle, probe)
        fault.alone = alone
        return fault

    def _sites(self, fault: ModelFault, rest: ModelPiece) -> list[ModelPiece]:
        """Where else it shows. Each try of a crash or a hang would cost a worker, or a timeout."""
        self._show("trying the same operators in other places")
        piece = fault.piece
        like = replace(piece, folded=None) if piece.folded else piece
        sites = self.model.alike(like, rest.steps)
        if fault.probe.verdict == "fail":
            failing = [probe for probe in self.prober.sweep(sites) if probe.verdict == "fail"]
            sites, same = [], dict[object, bool]()
            for probe in failing:
                # With other attributes, the same operator may have a fault of its own.
                attrs = tuple(node.layer.attrs for node in probe.piece.layers)
                if fault.diagnosis and not fault.diagnosis.is_vague and attrs not in same:
                    same[attrs] = fault.has_symptom_of(explained(self.oracle, probe).diagnosis)
                if same.get(attrs, True):
                    sites.append(probe.piece)
        fault.sites = sites
        return sites

    def _core(self, one: ModelFault, other: ModelFault) -> ModelPiece | None:
        """The piece whose operators the other holds, if the larger one fails only slightly.

        A slight fault may pass in a place, and show there only through the nodes around it.
        """
        small, large = sorted((one, other), key=lambda fault: len(fault.piece))
        slight = not large.probe.is_gross and small.probe.fails_like(large.probe)
        steps = large.piece.steps
        holds = small.piece.steps <= steps or self.model.alike(small.piece, steps)
        return small.piece if slight and holds and len(small.piece) > 1 else None

    def _settle(self, fault: ModelFault) -> ModelPiece | None:
        """A further form of an earlier fault joins it, and the smaller piece stands for both.

        Gives their core, if they have one: it is then suspect wherever it stands.
        """
        forms = (x for x in self.faults[:-1] if fault.is_form_of(x) or self._core(fault, x))
        first = next(forms, None)
        core = self._core(fault, first) if first else None
        if first:
            self.faults.pop()
            if len(self.model.nodes(first.piece)) <= len(self.model.nodes(fault.piece)):
                first.sites += [fault.piece, *fault.sites]
                self._watcher.changed()
                return core
            fault.sites += [first.piece, *first.sites]
            self.faults[self.faults.index(first)] = fault
        if fault.probe.effort < Effort.PROOF or not fault.scores or fault.outside_intervals:
            true = list(map(self.oracle.stored, self.model.outputs(fault.piece)))
            fault.scores = full_scores(self.oracle, fault.piece, fault.probe.outputs or true)
        fault.fails_as_case = self._fails_as_case(fault)
        fault.finished = True
        self._watcher.changed()
        return core

    def _fails_as_case(self, fault: ModelFault) -> bool | None:
        """`refkit run` has its own spelling, and the worst-case intervals."""
        piece = fault.piece
        if piece.is_lacking or len(piece.layers) > MOST_LAYERS:
            return None
        if not self.tested.loads_files:
            return fault.outside_intervals or fault.probe.wrong is None
        try:
            values, hasty = self.oracle.values.__getitem__, fault.probe.verdict == "timeout"
            (runs,) = self.tested.run([piece], values, hasty, as_graph=True)
            return any(usual_mismatch(self.oracle, piece, list(each.values())) for each in runs)
        except Ruling as ruling:
            return ruling.verdict != "unsupported"
        except TensorError:
            return None
