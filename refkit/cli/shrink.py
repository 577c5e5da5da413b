"""`refkit shrink`."""

from argparse import Namespace

from refkit.cli.arguments import AddOption, add_paths, add_selection
from refkit.cli.choosing import runnable_cases
from refkit.cli.searching import Progress, add_target, open_target
from refkit.core.errors import RefkitError


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_selection(add)
    add_target(add, shrink_seconds=300)


def main(options: Namespace) -> int:
    cases = runnable_cases(options)
    with open_target(options, options.seed) as target, Progress(target) as progress:
        for case in cases:
            result = target.run(case)
            if result.verdict == "invalid":
                raise RefkitError(f"{case.id} is invalid: {result.message}")
            progress.count({result.verdict: 1})
            if result.is_problem:
                progress.triage.take(case, result, options.shrink_time)
    if progress.triage.findings:
        return 0
    print("No case fails, so there is nothing to shrink.")
    return 1
