"""Spreading a run's cases over worker processes."""

import time
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from refkit.backends.loading import BackendChoice
from refkit.diagnosis.results import Result
from refkit.runner.case_runner import CaseRunner
from refkit.runner.settings import Work
from refkit.runner.sharing import SharedWork
from refkit.runner.workers import CASES_PER_WORKER, in_workers
from refkit.suite import Case

_BATCH = 32
# A worker hands over its results this often, so that a killed run loses little.
_HOLD_SECONDS = 0.1

# A case, and the backends to run it on.
_Job = tuple[Case, list[BackendChoice]]


@dataclass
class Arrival:
    results: list[Result] = field(default_factory=list)
    # As `CaseRunner.lost`.
    lost: dict[BackendChoice, str] = field(default_factory=dict)


def execute(
    work: Work, runner: CaseRunner, jobs: int, limits: Mapping[str, int | None]
) -> Generator[Arrival, None, None]:
    """Results as they arrive, from up to so many workers. `limits` has each `max_workers`.

    Backends without a limit take each case in turn, and so share its data and its intervals.
    """
    for choice in (choice for choice in work if limits.get(choice.label)):
        yield from _together({choice: work[choice]}, runner, min(jobs, limits[choice.label] or 1))
    yield from _together({c: work[c] for c in work if not limits.get(c.label)}, runner, jobs)


def _together(work: Work, runner: CaseRunner, jobs: int) -> Iterator[Arrival]:
    cases = {case.id: case for each in work.values() for case in each}
    choices = defaultdict(list)
    for choice, own in work.items():
        for case in own:
            choices[case.id].append(choice)
    todo = [(case, choices[name]) for name, case in cases.items()]
    workers = min(jobs, sum(map(len, work.values())) // CASES_PER_WORKER)
    if workers <= 1 or runner.settings.in_process:
        yield from _run(runner, todo, hold=0)
        return
    # An instance that is held here would count against the backend's limit.
    yield Arrival(runner.close())
    lost: set[BackendChoice] = set()
    batches = (_without(todo[at : at + _BATCH], lost) for at in range(0, len(todo), _BATCH))
    with closing(in_workers(_run, batches, runner.settings, workers, Arrival)) as arriving:
        for arrival in arriving:
            lost.update(arrival.lost)
            yield arrival


def _without(jobs: Sequence[_Job], lost: set[BackendChoice]) -> list[_Job]:
    left = ((case, [choice for choice in choices if choice not in lost]) for case, choices in jobs)
    return [(case, choices) for case, choices in left if choices]


def _run(
    runner: CaseRunner, jobs: Iterable[_Job], hold: float = _HOLD_SECONDS
) -> Iterator[Arrival]:
    def each() -> Iterator[tuple[Case, BackendChoice, SharedWork | None]]:
        for case, choices in jobs:
            shared = SharedWork() if len(choices) > 1 else None
            yield from ((case, choice, shared) for choice in choices)

    results, due = [], time.monotonic() + hold
    for result in runner.run_all(each()):
        results.append(result)
        if time.monotonic() >= due:
            yield Arrival(results, dict(runner.lost))
            results, due = [], time.monotonic() + hold
    yield Arrival(results, dict(runner.lost))
