"""`refkit check`."""

from argparse import Namespace

from refkit.cli.arguments import AddOption, add_paths, add_selection
from refkit.core.errors import RefkitError, printable
from refkit.runner.lint import case_problem
from refkit.suite import load_suite
from refkit.suite.loading import shown_path
from refkit.suite.selection import keyword_matcher, select


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_selection(add)


def main(options: Namespace) -> int:
    matches = keyword_matcher(options.k)
    chosen = select(load_suite(options.paths).cases, options.tags, options.case)
    cases = [case for case in chosen if matches(case.keywords)]
    if not cases:
        raise RefkitError("the selection matches no case")
    problems = 0
    for case in cases:
        if problem := case_problem(case, options.seed):
            problems += 1
            print(
                printable(
                    f"{shown_path(case.origin.path)}:{case.origin.line}: {case.id}: {problem}"
                )
            )
    print(f"{len(cases):,} cases, {problems:,} with a problem")
    return int(problems > 0)
