"""The one place where a case meets a backend, under both the command and pytest."""

import shlex
import time

import msgspec

from refkit.backends import fingerprints, guard
from refkit.backends.base import Backend, BackendError, Ruling, settings_of, version_of
from refkit.backends.loading import BackendChoice, code_behind, load_backend
from refkit.backends.remote.client import DEFAULT_TIMEOUT, RemoteBackend
from refkit.core.errors import RefkitError, abridged, encodable
from refkit.core.numerics import IEEE
from refkit.diagnosis import diagnose
from refkit.diagnosis.outline import outline, wiring
from refkit.diagnosis.pictures import picture
from refkit.judging.evidence import Evidence
from refkit.judging.exactness import ExactTwin
from refkit.judging.trial import Trial, WrongValues
from refkit.runner.listing import entry_yaml, expansion_yaml
from refkit.runner.results import CLOSING, Result
from refkit.runner.runs import BackendInfo
from refkit.runner.settings import NO_BACKEND, Settings
from refkit.suite import Case, Check, GraphCase
from refkit.suite.cases import Subject
from refkit.suite.loading import shown_path
from refkit.support import load_rules


class CaseRunner:
    """Runs cases, and keeps each backend that they need loaded until it is closed."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._backends: dict[str, Backend] = {}
        self._rules = load_rules(settings.rules) if settings.rules else None

    def describe(self, choice: BackendChoice) -> BackendInfo:
        """Start a backend. Raises `BackendError` if it cannot."""
        specs = list(filter(None, (choice.spec, self.settings.exact_against)))
        limit = min(filter(None, (self._backend(spec).max_workers for spec in specs)), default=None)
        backend, code = self._backend(choice.spec), dict[str, str]()
        for spec in specs:
            code |= code_behind(spec, self._backend(spec))
        code |= fingerprints.of_files([(self.settings.rules or "").rpartition(":")[0]])
        return BackendInfo(
            choice.label,
            encodable(choice.spec),
            version_of(backend),
            limit,
            settings=settings_of(backend),
            fingerprints=code,
        )

    def close(self) -> list[Result]:
        """A result for each backend that went wrong outside a case."""
        results = []
        while self._backends:
            spec, backend = self._backends.popitem()
            mishaps = backend.mishaps if isinstance(backend, RemoteBackend) else []
            try:
                guard.close(backend)
            except Ruling as ruling:
                mishaps.append(ruling)
            except SystemExit as error:
                mishaps.append(_exited(error))
            choices = [choice for choice in self.settings.backends if choice.spec == spec]
            results += [self._closing(choice, mishaps[0]) for choice in choices if mishaps]
        return results

    def _closing(self, choice: BackendChoice, ruling: Ruling) -> Result:
        result = Result(
            case=CLOSING,
            backend=choice.label,
            verdict=ruling.verdict,
            message=abridged(ruling.message),
            log=abridged(ruling.log),
            **vars(Subject("closing", "Closing")),
        )
        return self.settings.held_to_baseline(result)

    def run(self, case: Case, choice: BackendChoice, explain: bool = True) -> Result:
        """Raises `BackendError` only if a backend can no longer be started.

        Without `explain`, a problem gets no hint, diagnosis, picture or YAML.
        """
        backend = None if isinstance(case, Check) else self._backend(choice.spec)
        if isinstance(backend, RemoteBackend):
            backend.begin_case()
        trial, ruling, start = None, Ruling("pass", ""), time.perf_counter()
        try:
            if isinstance(case, GraphCase) and backend is not None:
                trial = self._trial(case, backend, explain)
                trial.run()
            elif isinstance(case, Check) and (problem := case.problem(self.settings.seed)):
                ruling = Ruling("fail", problem)
        except Ruling as raised:
            ruling = raised
        except BackendError:
            raise
        except RefkitError as error:
            ruling = Ruling("invalid", str(error))
        except SystemExit as error:
            ruling = _exited(error)
        except MemoryError as error:
            ruling = Ruling("invalid", f"too large to judge on this machine: {error}")
        result = self._result(case, choice, ruling, trial, time.perf_counter() - start)
        result = self.settings.held_to_baseline(result) if self.settings.baseline else result
        if not (result.is_problem or result.surprise):
            return result
        printed = backend.printed() if isinstance(backend, RemoteBackend) else ""
        evidence = ruling.evidence if isinstance(ruling, WrongValues) else None
        return msgspec.structs.replace(
            result,
            source=encodable(f"{shown_path(case.origin.path)}:{case.origin.line}"),
            description=case.origin.description,
            layers=tuple(str(node.layer) for node in trial.graph.op_nodes) if trial else (),
            diagnosis=evidence and diagnose(evidence),
            picture=evidence and picture(evidence),
            yaml=encodable(_yaml(case, trial, evidence)) if explain else "",
            log=encodable(printed) + abridged(ruling.log),
            command=encodable(self._command(case, choice)),
        )

    def _backend(self, spec: str) -> Backend:
        if spec not in self._backends:
            isolated, timeout = not self.settings.in_process, self.settings.timeout
            self._backends[spec] = load_backend(spec, isolated=isolated, timeout=timeout)
        return self._backends[spec]

    def _trial(self, case: GraphCase, backend: Backend, explain: bool) -> Trial:
        seed, other = self.settings.seed, self.settings.exact_against
        twin = ExactTwin(other, self._backend(other)) if other else None
        return Trial(case, case.graph(seed), backend, seed, self._rules, twin, explain)

    def _result(
        self, case: Case, choice: BackendChoice, ruling: Ruling, trial: Trial | None, seconds: float
    ) -> Result:
        result = Result(
            case=case.id,
            backend=choice.label,
            verdict=ruling.verdict,
            message=abridged(ruling.message),
            seconds=round(seconds, 6),
            outline=outline(trial.graph) if trial else "",
            wiring=wiring(trial.graph) if trial and case.subject.kind != "op" else (),
            mismatch=ruling.mismatch if isinstance(ruling, WrongValues) else None,
            **vars(case.subject),
        )
        if trial is None or ruling.verdict in ("unsupported", "invalid"):
            return result
        return msgspec.structs.replace(
            result,
            numerics=tuple(sorted({repr(n) for n in trial.declared.values() if n != IEEE})),
            micros=round(1e6 * min(trial.times)) if trial.times else None,
            bound_used=trial.bound_used,
            note=abridged("; ".join(filter(None, trial.notes)), 400),
            outside_rules=trial.refusal(list(trial.declared)),
        )

    def _command(self, case: Case, choice: BackendChoice) -> str:
        """Repeats one case, into a folder of its own so that the full run's results stay."""
        settings = self.settings
        options = {
            "--case": case.id,
            "--backend": choice != NO_BACKEND and choice,
            "--seed": settings.seed,
            "--timeout": settings.timeout != DEFAULT_TIMEOUT and f"{settings.timeout:g}",
            "--rules": settings.rules,
            "--exact-against": settings.exact_against,
            "--out": shown_path(settings.out / ("" if settings.out.name == "repeat" else "repeat")),
        }
        words = [w for name, value in options.items() if value for w in _option(name, str(value))]
        path = shown_path(case.origin.path)
        return shlex.join(["refkit", "run", f"./{path}" if path.startswith("-") else path, *words])


def _exited(error: SystemExit) -> Ruling:
    return Ruling("crash", f"the backend exited with status {error.code or 0}")


def _option(name: str, value: str) -> tuple[str, ...]:
    """A value that starts with a dash would be taken for another option."""
    return (f"{name}={value}",) if value.startswith("-") else (name, value)


def _yaml(case: Case, trial: Trial | None, evidence: Evidence | None) -> str:
    if isinstance(case, Check):
        return entry_yaml(case)
    if trial is None:
        return ""
    try:
        whole = evidence and evidence.graph is trial.graph
        inputs = (
            evidence.inputs if evidence and whole else trial.case.template.inputs(trial.seed, 0)
        )
    except RefkitError:
        # The verdict is then `invalid`, and its message says why.
        return ""
    return expansion_yaml(trial.case, trial.graph, inputs)
