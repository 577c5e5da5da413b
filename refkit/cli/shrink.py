"""`refkit shrink`."""

from argparse import Namespace

from refkit.cli.arguments import AddOption, add_paths, add_selection
from refkit.cli.choosing import chosen_cases
from refkit.cli.searching import add_target, open_target
from refkit.core.errors import RefkitError, printable
from refkit.runner.search.failures import Failure, Target
from refkit.runner.search.findings import element_count, write_finding
from refkit.runner.search.shrinker import Shrinker
from refkit.suite import GraphCase
from refkit.suite.reductions.editing import editable


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_selection(add)
    add_target(add, shrink_seconds=300)


def main(options: Namespace) -> int:
    cases = [case for case in chosen_cases(options) if isinstance(case, GraphCase)]
    if not cases:
        raise RefkitError("the selection matches no case that runs on a backend")
    with open_target(options, options.seed) as target:
        for case in cases:
            result = target.run(case)
            if result.verdict == "invalid":
                raise RefkitError(f"{case.id} is invalid: {result.message}")
            if result.is_problem:
                _shrink(target, case, Failure(case.blueprint, result), options.shrink_time)
                return 0
    outcome = (
        f"{case.id} does not fail" if len(cases) == 1 else f"none of {len(cases):,} cases fails"
    )
    declined = f" (it is declined: {result.message})" * (
        result.verdict != "pass" and len(cases) == 1
    )
    print(printable(f"{outcome} on {target.choice.label}{declined}, so there is nothing to shrink"))
    return 1


def _shrink(target: Target, case: GraphCase, failure: Failure, seconds: float) -> None:
    print(printable(f"shrinking {case.id}"), flush=True)
    shrinker, finished = Shrinker(target, case, failure, seconds), False
    unshrunk = Failure(editable(case, target.bench.settings.seed, 0), failure.result)
    try:
        shrinker.run()
        finished = True
    finally:
        stopped = " It was stopped early." * (shrinker.out_of_time or not finished)
        steps = shrinker.steps or [unshrunk]
        finding = write_finding(target, steps, f"Shrunk from {case.id}", confirm=finished)
        before, after = (element_count(each.blueprint) for each in (unshrunk, finding.failure))
        print(finding)
        print(f"From {before:,} elements to {after:,}, in {shrinker.runs:,} runs.{stopped}")
