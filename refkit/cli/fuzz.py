"""`refkit fuzz`."""

import math
import sys
import time
from argparse import Namespace

from rich.console import Console

from refkit.cli.arguments import AddOption, positive, seconds
from refkit.cli.searching import add_target, open_target
from refkit.core.errors import printable
from refkit.ops import find_op
from refkit.runner.schedule import usable_cores
from refkit.runner.search.search import Search
from refkit.runner.search.trying import Plan
from refkit.suite.loading import shown_path

_DEFAULT_SECONDS = 60
# A worker takes about as long to start as this many cases take to draw and run.
_CASES_PER_WORKER = 200


def add_arguments(add: AddOption) -> None:
    add_target(add, shrink_seconds=30)
    add("--time", type=seconds, metavar="SECONDS", help="stop after this long (default: 60)")
    add("--count", type=positive, metavar="N", help="stop after this many cases")
    add("--seed", type=int, default=0, metavar="N", help="which cases to draw (default: 0)")
    add(
        "--op",
        action="append",
        default=[],
        metavar="NAME",
        help="only cases that start with this op; may be repeated",
    )
    add("--jobs", "-j", type=positive, metavar="N", help="worker processes (default: all cores)")


def main(options: Namespace) -> int:
    ops = tuple(find_op(name).name for name in options.op)
    count = options.count or sys.maxsize
    allowed = options.time or (math.inf if options.count else _DEFAULT_SECONDS)
    # Findings are to fail under `refkit run` with no --seed, so the search's is in their ids.
    with open_target(options, seed=0) as target:
        limit = target.bench.describe(target.choice).max_workers
        # This process keeps one instance of the backend, for shrinking.
        workers = min(options.jobs or usable_cores(), count // _CASES_PER_WORKER)
        workers = 1 if options.in_process else min(workers, limit - 1 if limit else workers)
        search = Search(target, options.shrink_time, lambda new: print(new, end="\n\n", flush=True))
        start = time.time()
        try:
            with Console(stderr=True, quiet=options.in_process).status("searching") as status:
                plan = Plan(options.seed, ops, count, start + allowed)
                search.run(plan, workers, lambda: status.update(_tally(search)))
        finally:
            _print_outcome(search, options.seed, time.time() - start)
    if search.verdicts.keys() == {"unsupported"}:
        print("The backend declined every case, so nothing was tested.")
        return 1
    return int(bool(search.causes.found))


def _tally(search: Search) -> str:
    verdicts = ", ".join(f"{count:,} {name}" for name, count in search.verdicts.most_common())
    found = len(search.causes.found)
    return f"{search.verdicts.total():,} cases ({verdicts}): {found} finding{'s' * (found != 1)}"


def _print_outcome(search: Search, seed: int, elapsed: float) -> None:
    for cause in search.causes.found:
        failures = f"{cause.failures or 1:,} × {cause.manner.verdict}"
        print(printable(f"{shown_path(cause.finding.path)}: {failures}: {', '.join(cause.kinds)}"))
    print(f"seed {seed}, {elapsed:.0f} s, {_tally(search)}")
