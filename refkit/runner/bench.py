"""The one place where a case meets a backend, under both the command and pytest."""

import os
import shlex
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import msgspec
from threadpoolctl import threadpool_limits

from refkit.backends.base import Backend
from refkit.backends.loading import BackendChoice, BackendError, load_backend
from refkit.core.errors import RefkitError
from refkit.core.numerics import IEEE
from refkit.runner.results import REFKIT, BackendInfo, Result
from refkit.runner.trial import Ruling, Trial
from refkit.suite import Case, Check, GraphCase
from refkit.suite.loading import shown_path

DEFAULT_BACKENDS = ("reference", "vector")
# Stands in for a backend where a case needs none.
NO_BACKEND = BackendChoice(REFKIT, REFKIT)


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    out: Path = Path("reports")


def choose_backends(arguments: Sequence[str]) -> list[BackendChoice]:
    choices = [BackendChoice.parse(a) for a in dict.fromkeys(arguments or DEFAULT_BACKENDS)]
    labels = [REFKIT, *(choice.label for choice in choices)]
    for label in labels:
        if labels.count(label) > 1:
            raise BackendError(f"the label {label!r} is taken; choose another with LABEL=SPEC")
    return choices


def backends_for(case: Case, choices: Sequence[BackendChoice]) -> Sequence[BackendChoice]:
    return [NO_BACKEND] if isinstance(case, Check) else choices


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def share_cores(workers: int) -> None:
    """Keep this process's threads to its share, so that workers do not slow each other."""
    share = max(1, usable_cores() // workers)
    os.environ.setdefault("REFKIT_THREADS", str(share))
    threadpool_limits(share)


class Bench:
    """Runs cases, and keeps each backend that they need loaded until it is closed."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._backends: dict[BackendChoice, Backend] = {}

    def describe(self, choice: BackendChoice) -> BackendInfo:
        """Start a backend. Raises `BackendError` if it cannot."""
        backend = self._backend(choice)
        limit = backend.max_workers
        if limit is not None and not (isinstance(limit, int) and limit >= 1):
            raise BackendError(f"backend {choice.spec!r}: max_workers is None or 1 or more")
        return BackendInfo(choice.label, choice.spec, str(backend.version), limit)

    def close(self) -> None:
        while self._backends:
            self._backends.popitem()[1].close()

    def run(self, case: Case, choice: BackendChoice) -> Result:
        seed, trial, ruling = self._settings.seed, None, None
        backend = None if isinstance(case, Check) else self._backend(choice)
        start = time.perf_counter()
        try:
            if isinstance(case, GraphCase) and backend is not None:
                trial = Trial(case, case.graph(seed), backend, seed)
                trial.run()
            elif isinstance(case, Check) and (problem := case.problem(seed)):
                ruling = Ruling("fail", problem)
        except Ruling as raised:
            ruling = raised
        except RefkitError as error:
            ruling = Ruling("invalid", str(error))
        declared = {repr(n) for n in trial.declared.values() if n != IEEE} if trial else set()
        result = Result(
            case=case.id,
            backend=choice.label,
            verdict=ruling.verdict if ruling else "pass",
            message=_encodable(ruling.message) if ruling else "",
            seconds=round(time.perf_counter() - start, 6),
            numerics=() if ruling and ruling.verdict == "unsupported" else tuple(sorted(declared)),
            **vars(case.subject),
        )
        if not (ruling and result.is_problem):
            return result
        return msgspec.structs.replace(
            result,
            source=f"{shown_path(case.origin.path)}:{case.origin.line}",
            description=case.origin.description,
            layers=tuple(str(node.layer) for node in trial.graph.op_nodes) if trial else (),
            mismatch=ruling.mismatch,
            log=_encodable(ruling.log),
            command=self._command(case, choice),
        )

    def _backend(self, choice: BackendChoice) -> Backend:
        if choice not in self._backends:
            self._backends[choice] = load_backend(choice.spec)
        return self._backends[choice]

    def _command(self, case: Case, choice: BackendChoice) -> str:
        """Repeats one case, into a folder of its own so that the full run's results stay."""
        settings = self._settings
        words = ["refkit", "run", shown_path(case.origin.path), "--case", case.id]
        if choice != NO_BACKEND:
            words += ["--backend", str(choice)]
        if settings.seed:
            words += ["--seed", str(settings.seed)]
        out = settings.out if settings.out.name == "repeat" else settings.out / "repeat"
        return shlex.join([*words, "--out", shown_path(out)])


def _encodable(text: str) -> str:
    return text.encode(errors="backslashreplace").decode()
