"""Spreading a run's cases over worker processes."""

import time
from collections.abc import Generator, Iterator, Sequence
from functools import partial

from refkit.backends.base import BackendError
from refkit.backends.loading import BackendChoice
from refkit.diagnosis.results import Result
from refkit.runner.case_runner import CaseRunner
from refkit.runner.workers import CASES_PER_WORKER, in_workers
from refkit.suite import Case

_BATCH = 32
# A worker hands over its results this often, so that a killed run loses little.
_HOLD_SECONDS = 0.1


def execute(
    cases: Sequence[Case], choice: BackendChoice, runner: CaseRunner, jobs: int
) -> Generator[list[Result], None, None]:
    """Results as they arrive, from up to so many workers."""
    workers = min(jobs, len(cases) // CASES_PER_WORKER)
    if workers <= 1 or runner.settings.in_process:
        yield from ([runner.run(case, choice)] for case in cases)
    else:
        # An instance that is held here would count against the backend's limit.
        yield runner.close()
        batches = (cases[start : start + _BATCH] for start in range(0, len(cases), _BATCH))
        yield from in_workers(
            partial(_run, choice), batches, runner.settings, workers, list[Result]
        )


def _run(
    choice: BackendChoice, runner: CaseRunner, cases: Sequence[Case]
) -> Iterator[list[Result]]:
    results, due = [], time.monotonic() + _HOLD_SECONDS
    try:
        for case in cases:
            results.append(runner.run(case, choice))
            if time.monotonic() > due:
                yield results
                results, due = [], time.monotonic() + _HOLD_SECONDS
    except BackendError:
        # Among these is the crash after which it would not start.
        yield results
        raise
    yield results
