"""The one place where a case meets a backend, under both the command and pytest."""

import shlex
import time
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import starmap
from pathlib import Path

from msgspec.structs import replace

from refkit.backends import fingerprints, guard
from refkit.backends.base import Backend, BackendError, settings_of, version_of
from refkit.backends.declarations import lines_for
from refkit.backends.loading import BackendChoice, code_behind, load_backend
from refkit.backends.remote.client import DEFAULT_TIMEOUT, RemoteBackend
from refkit.core.collector import collect_seldom
from refkit.core.errors import abridged, encodable
from refkit.core.machine import keep_freed_memory, thread_share
from refkit.core.stages import Staged, finished, in_stages
from refkit.diagnosis.ablation import Ablator
from refkit.diagnosis.accounts import result_of, with_account
from refkit.diagnosis.crashes import CrashCheck
from refkit.diagnosis.results import CLOSING, Result
from refkit.judging.exactness import ExactTwin
from refkit.judging.trial import Trial
from refkit.judging.verdict import Outcome, outcome_of, staged_outcome
from refkit.ops import load_ops
from refkit.runner.runs import BackendInfo
from refkit.runner.settings import NO_BACKEND, Settings
from refkit.runner.sharing import SharedWork
from refkit.suite import Case, Check, GraphCase
from refkit.suite.cases import Subject
from refkit.suite.loading import shown_path
from refkit.support import load_rules

# In elements. A larger case gains nothing by taking turns, and would hold its memory meanwhile.
_LARGEST_IN_TURNS = 2**15
_LONGEST_LOG = 5000


class CaseRunner:
    """Runs cases, and keeps each backend that they need loaded until it is closed."""

    def __init__(self, settings: Settings) -> None:
        keep_freed_memory()
        collect_seldom()
        load_ops(settings.ops)
        self.settings = settings
        # The backends that could not be started again after a crash, and why.
        self.lost: dict[BackendChoice, str] = {}
        self._backends: dict[str, Backend] = {}
        self._crashes, self._ablator = CrashCheck(), Ablator()
        self._rules = load_rules(settings.rules) if settings.rules else None

    def describe(self, choice: BackendChoice) -> BackendInfo:
        """Start a backend. Raises `BackendError` if it cannot."""
        specs = list(filter(None, (choice.spec, self.settings.exact_against)))
        limit = min(filter(None, (self._backend(spec).max_workers for spec in specs)), default=None)
        backend, code = self._backend(choice.spec), dict[str, str]()
        for spec in specs:
            code |= code_behind(spec, self._backend(spec))
        code |= fingerprints.of_files(
            [(self.settings.rules or "").rpartition(":")[0], *map(str, self.settings.ops)]
        )
        return BackendInfo(
            choice.label,
            encodable(choice.spec),
            version_of(backend),
            limit,
            settings=settings_of(backend),
            fingerprints=code,
            declared=tuple(map(str, lines_for(choice.label, self.settings.lines))),
        )

    def close(self) -> list[Result]:
        """A result for each backend that went wrong outside a case."""
        results = []
        while self._backends:
            spec, backend = self._backends.popitem()
            closed = outcome_of(partial(guard.close, backend))
            earlier = backend.mishaps if isinstance(backend, RemoteBackend) else []
            outcome = Outcome.of(earlier[0]) if earlier else closed
            if outcome.verdict != "pass":
                choices = [choice for choice in self.settings.backends if choice.spec == spec]
                results += [self._closing(choice, outcome) for choice in choices]
        return results

    def _closing(self, choice: BackendChoice, outcome: Outcome) -> Result:
        result = Result(
            case=CLOSING,
            backend=choice.label,
            verdict=outcome.verdict,
            message=abridged(outcome.message),
            log=abridged(outcome.log),
            **vars(Subject("closing", "Closing")),
        )
        return self.settings.held_to_baseline(result)

    def run(self, case: Case, choice: BackendChoice, explain: bool = True) -> Result:
        """Raises `BackendError` only if a backend can no longer be started.

        Without `explain`, a problem gets no hint, diagnosis, picture or YAML.
        """
        return finished(self._stages(case, choice, SharedWork(room=0), explain, takes_turns=False))

    def run_all(
        self, jobs: Iterable[tuple[Case, BackendChoice, SharedWork | None]]
    ) -> Iterator[Result]:
        """Results as they come, in no set order. A backend that is in `lost` gives no more."""

        def stages(
            case: Case, choice: BackendChoice, shared: SharedWork | None
        ) -> Staged[Result | None]:
            if choice in self.lost:
                return None
            try:
                return (yield from self._stages(case, choice, shared or SharedWork(room=0)))
            except BackendError as error:
                self.lost.setdefault(choice, str(error))
                return None

        return filter(None, in_stages(starmap(stages, jobs)))

    def _stages(
        self,
        case: Case,
        choice: BackendChoice,
        shared: SharedWork,
        explain: bool = True,
        takes_turns: bool = True,
    ) -> Staged[Result]:
        case = shared.own(case)
        backend = None if isinstance(case, Check) else self._backend(choice.spec)
        if isinstance(backend, RemoteBackend):
            backend.begin_case()
        trial: Trial | None = None

        def attempt() -> Staged[Outcome | None]:
            nonlocal trial
            if isinstance(case, Check):
                problem = case.problem(self.settings.seed)
                return Outcome("fail", problem) if problem else None
            assert isinstance(case, GraphCase)
            size = case.template.element_count
            if turns := takes_turns and size <= _LARGEST_IN_TURNS:
                yield
            trial = self._trial(case, choice, explain, shared)
            if turns:
                trial.takes_turns = True
                yield
            return (yield from trial.stages())

        outcome, seconds, printed = yield from _accounted(staged_outcome(attempt()), backend)
        result = result_of(case, choice.label, outcome, trial, seconds)
        result = self.settings.held_to_baseline(result) if self.settings.baseline else result
        if not (result.is_problem or result.surprise):
            return result
        if explain and trial:
            result = replace(result, diagnosis=self._crashes.diagnosis(trial, outcome))
        result = with_account(result, case, outcome, trial, explain)
        return replace(
            self._ablator.with_remnant(result, trial) if explain and trial else result,
            log=abridged(printed, _LONGEST_LOG) + abridged(outcome.log),
            command=encodable(self._command(case, choice, result.seed)),
        )

    def _backend(self, spec: str) -> Backend:
        if spec not in self._backends:
            isolated, timeout = not self.settings.in_process, self.settings.timeout
            self._backends[spec] = load_backend(spec, isolated=isolated, timeout=timeout)
        return self._backends[spec]

    def _trial(
        self, case: GraphCase, choice: BackendChoice, explain: bool, shared: SharedWork
    ) -> Trial:
        seed, other = self.settings.seed, self.settings.exact_against
        twin = ExactTwin(other, self._backend(other)) if other else None
        graph, drawn = shared.of(case, seed)
        backend, lines = self._backend(choice.spec), lines_for(choice.label, self.settings.lines)
        return Trial(case, graph, backend, seed, self._rules, twin, explain, drawn, lines)

    def _declared(self, choice: BackendChoice) -> Iterable[str]:
        """The arguments of --declare for this backend alone, which may name no other."""
        lines = self.settings.lines
        if all(label == choice.label for line in lines for label in line.backends):
            return self.settings.declare
        return (str(replace(line, backends=())) for line in lines_for(choice.label, lines))

    def _command(self, case: Case, choice: BackendChoice, seed: int | None) -> str:
        """Repeats one case, into a folder of its own so that the full run's results stay."""
        settings = self.settings
        # The command may be run on another machine, so it names no folder that it need not.
        out = settings.out if settings.out.is_relative_to(Path.cwd()) else Path("reports")
        options = {
            "--case": case.id,
            "--backend": choice != NO_BACKEND and choice,
            "--seed": settings.seed if seed is None else seed,
            "--timeout": settings.timeout != DEFAULT_TIMEOUT and f"{settings.timeout:g}",
            # A runtime may choose other kernels for another number of threads.
            "--threads": choice != NO_BACKEND and thread_share(),
            "--rules": settings.rules,
            "--exact-against": settings.exact_against,
            "--out": shown_path(out / ("" if out.name == "repeat" else "repeat")),
        }
        words = [w for name, value in options.items() if value for w in _option(name, str(value))]
        words += [word for file in settings.ops for word in _option("--ops", str(file))]
        words += [word for text in self._declared(choice) for word in _option("--declare", text)]
        path = shown_path(case.origin.path)
        paths = [] if case.origin.is_shipped else [f"./{path}" if path.startswith("-") else path]
        return shlex.join(["refkit", "run", *paths, *words])


def _accounted(
    stages: Staged[Outcome], backend: Backend | None
) -> Staged[tuple[Outcome, float, str]]:
    """With the seconds that it took and what the backend printed, in its own turns only."""
    outcome, seconds, printed = None, 0.0, ""
    while True:
        start = time.perf_counter()
        try:
            next(stages)
        except StopIteration as end:
            outcome = end.value
        seconds += time.perf_counter() - start
        if isinstance(backend, RemoteBackend):
            printed += backend.printed()
        if outcome:
            return outcome, seconds, printed
        yield


def _option(name: str, value: str) -> tuple[str, ...]:
    """A value that starts with a dash would be taken for another option."""
    return (f"{name}={value}",) if value.startswith("-") else (name, value)
