"""Drawing cases and running them, here or in worker processes."""

import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field

from refkit.backends.loading import BackendChoice
from refkit.core.errors import RefkitError
from refkit.diagnosis.candidates import template_traits
from refkit.diagnosis.causes import Sign
from refkit.diagnosis.results import Result
from refkit.judging.exactness import NOT_COMPARED
from refkit.runner.case_runner import CaseRunner
from refkit.runner.workers import in_workers
from refkit.search.drawing import draw_case
from refkit.search.failures import Target
from refkit.suite import GraphCase

SKIPPED = "skipped"
_CASES_PER_TASK = 50


@dataclass(frozen=True)
class Campaign:
    seed: int
    ops: tuple[str, ...]
    count: int
    # By `time.time`, which workers share.
    deadline: float


@dataclass
class Tried:
    """The verdicts on some cases, of which only the last may be a problem."""

    verdicts: Counter[str] = field(default_factory=Counter)
    problem: tuple[GraphCase, Result] | None = None
    # How many of the passes were not held to the bits of --exact-against, which could not run them.
    uncompared: int = 0
    # What went wrong while a worker's backend was closing.
    closing: list[Result] = field(default_factory=list)


@dataclass(frozen=True)
class _Task:
    choice: BackendChoice
    campaign: Campaign
    indices: range
    rationed: Mapping[Sign, int]

    def skips(self, index: int, case: GraphCase) -> bool:
        due = [sign for sign, period in self.rationed.items() if index % period]
        layers = template_traits(case.template) if due else ()
        return any(sign.is_in(layers) for sign in due)


def try_cases(
    target: Target, campaign: Campaign, workers: int, rationed: Callable[[], Mapping[Sign, int]]
) -> Generator[Tried, None, None]:
    """`rationed` gives the signs of cases of which only one in so many is to be run."""
    size = _CASES_PER_TASK if workers > 1 else 1

    def tasks() -> Iterator[_Task]:
        for start in range(0, campaign.count, size):
            if time.time() > campaign.deadline:
                return
            yield _Task(
                target.choice, campaign, range(start, min(start + size, campaign.count)), rationed()
            )

    if workers > 1:
        yield from in_workers(
            _perform, tasks(), target.runner.settings, workers, lambda bad: Tried(closing=bad)
        )
    else:
        yield from (tried for task in tasks() for tried in _perform(target.runner, task))


def _perform(runner: CaseRunner, task: _Task) -> Iterator[Tried]:
    tried, target, campaign = Tried(), Target(runner, task.choice), task.campaign
    for index in task.indices:
        if time.time() > campaign.deadline:
            break
        try:
            case = draw_case(campaign.seed, index, campaign.ops)
            if task.skips(index, case):
                tried.verdicts[SKIPPED] += 1
                continue
            result = target.run(case)
        except RefkitError:
            raise
        except Exception:
            # A fault of refkit's own must be seen, but should not end hours of search.
            print(f"refkit failed on case {index} of seed {campaign.seed}:", file=sys.stderr)
            traceback.print_exc()
            tried.verdicts["invalid"] += 1
            continue
        tried.verdicts[result.verdict] += 1
        tried.uncompared += result.verdict == "pass" and NOT_COMPARED in result.note
        if result.is_problem:
            tried.problem = case, result
            yield tried
            tried = Tried()
    yield tried
