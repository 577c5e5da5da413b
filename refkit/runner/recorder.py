"""Keeping a run's results as they arrive."""

import os
import platform
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

import msgspec
import numpy as np

from refkit import __version__
from refkit.runner.baseline import update_baseline
from refkit.runner.files import replacing
from refkit.runner.results import Result
from refkit.runner.runs import BackendInfo, Declaration, Header, Run
from refkit.runner.settings import Settings

RESULTS_FILE = "results.jsonl"


class Recorder:
    """Writes `results.jsonl` line by line, so that a run that is killed loses nothing."""

    def __init__(self, settings: Settings, suite: str, backends: Sequence[BackendInfo]) -> None:
        self._baseline = settings.baseline if settings.update_baseline else None
        self._path = settings.out / RESULTS_FILE
        self._results: list[Result] = []
        self._header = Header(
            refkit=__version__,
            suite=suite,
            seed=settings.seed,
            started=datetime.now(UTC).isoformat(timespec="seconds"),
            machine={
                "system": f"{platform.system()} {platform.machine()}",
                "cores": str(os.cpu_count()),
                "python": platform.python_version(),
                "numpy": np.__version__,
            },
            backends=tuple(backends),
            rules=settings.rules,
            exact_against=settings.exact_against,
            baseline=str(settings.baseline) if settings.baseline else None,
        )
        with replacing(self._path) as draft:
            draft.write_bytes(_lines([self._header]))
        self._file = self._path.open("ab", buffering=0)

    def add(self, results: Sequence[Result]) -> None:
        self._results += results
        self._file.write(_lines(results))

    def finish(self, complete: bool) -> Run:
        """Rewrite the file in a fixed order, under a header that has what backends declared."""
        self._file.close()
        results = sorted(self._results, key=lambda result: (result.case, result.backend))
        backends = tuple(
            msgspec.structs.replace(backend, numerics=_declarations(backend.label, results))
            for backend in self._header.backends
        )
        header = msgspec.structs.replace(self._header, backends=backends, complete=complete)
        with replacing(self._path) as draft:
            draft.write_bytes(_lines([header, *results]))
        if self._baseline and complete:
            update_baseline(self._baseline, results)
        return Run(header, results)


def _lines(records: Iterable[msgspec.Struct]) -> bytes:
    return msgspec.json.Encoder().encode_lines(records)


def _declarations(label: str, results: Sequence[Result]) -> tuple[Declaration, ...]:
    ops = defaultdict(set)
    for result in results:
        for numerics in result.numerics if result.backend == label else ():
            ops[numerics].add(result.op)
    return tuple(Declaration(numerics, tuple(sorted(ops[numerics]))) for numerics in sorted(ops))
