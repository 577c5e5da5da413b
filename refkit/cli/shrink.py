"""`refkit shrink`."""

from argparse import Namespace

from refkit.cli.arguments import AddOption, add_paths, add_selection
from refkit.cli.choosing import chosen_cases
from refkit.cli.searching import Findings, add_target, open_target
from refkit.core.errors import RefkitError
from refkit.suite import GraphCase


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_selection(add)
    add_target(add, shrink_seconds=300)


def main(options: Namespace) -> int:
    cases = [case for case in chosen_cases(options) if isinstance(case, GraphCase)]
    if not cases:
        raise RefkitError("the selection matches no case that runs on a backend")
    with open_target(options, options.seed) as target, Findings(target) as findings:
        for case in cases:
            result = target.run(case)
            if result.verdict == "invalid":
                raise RefkitError(f"{case.id} is invalid: {result.message}")
            findings.count({result.verdict: 1})
            if result.is_problem:
                findings.triage.take(case, result, options.shrink_time)
    if findings.triage.causes.found:
        return 0
    print("No case fails, so there is nothing to shrink.")
    return 1
