"""`refkit fuzz`."""

import math
import sys
import time
from argparse import Namespace
from contextlib import closing

from refkit.cli.arguments import AddOption, add_jobs, add_seed, positive, seconds
from refkit.cli.searching import Progress, add_target, open_target
from refkit.core.errors import printable
from refkit.core.machine import usable_cores
from refkit.core.plurals import counted
from refkit.judging.exactness import NOT_COMPARED
from refkit.ops import find_op
from refkit.runner.scores import Score
from refkit.runner.workers import CASES_PER_WORKER
from refkit.search.trying import Campaign, try_cases

_DEFAULT_SECONDS = 60


def add_arguments(add: AddOption) -> None:
    add_target(add, shrink_seconds=30)
    add(
        "--time",
        type=seconds,
        metavar="SECONDS",
        help="stop drawing after this long; the last shrinking may add --shrink-time (default: 60)",
    )
    add("--count", type=positive, metavar="N", help="stop after this many cases")
    add_seed(add, "which cases to draw")
    add(
        "--op",
        action="append",
        default=[],
        metavar="NAME",
        help="only cases that start with this op; may be repeated",
    )
    add_jobs(add)


def main(options: Namespace) -> int:
    ops = tuple(find_op(name).name for name in options.op)
    count = options.count or sys.maxsize
    allowed = options.time or (math.inf if options.count else _DEFAULT_SECONDS)
    # Findings are to fail under `refkit run` with no --seed, so the search's seed is in each id.
    with open_target(options, seed=0) as target, Progress(target) as progress:
        workers = min(options.jobs or usable_cores(), count // CASES_PER_WORKER)
        if limit := target.runner.describe(target.choice).max_workers:
            # This process keeps one instance of the backend, for shrinking.
            workers = min(workers, limit - 1)
        campaign, triage = (
            Campaign(options.seed, ops, count, time.time() + allowed),
            progress.triage,
        )
        attempts = try_cases(
            target, campaign, 1 if options.in_process else workers, triage.rationed
        )
        mishaps, uncompared = [], 0
        with closing(attempts):
            for tried in attempts:
                progress.count(tried.verdicts)
                mishaps += tried.closing
                uncompared += tried.uncompared
                if tried.problem:
                    # The problems that come in after the deadline share one allowance.
                    overtime = max(time.time() - campaign.deadline, 0)
                    triage.take(*tried.problem, options.shrink_time - overtime)
        mishaps += target.runner.close()
    for result in mishaps[:1]:
        print(result.explained())
    if idleness := Score(progress.verdicts).idleness:
        print(f"The backend's results were not tested: {idleness}.")
    if uncompared:
        print(printable(f"{counted(uncompared, 'case')}: {NOT_COMPARED} {options.exact_against}"))
    untested = idleness or 0 < uncompared == progress.verdicts["pass"]
    found = triage.findings or progress.verdicts["invalid"]
    return int(bool(found or mishaps or untested))
