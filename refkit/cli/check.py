"""`refkit check`."""

from argparse import Namespace

from refkit.cli.arguments import AddOption, add_paths, add_selection
from refkit.cli.choosing import chosen_cases
from refkit.core.errors import printable
from refkit.core.plurals import counted
from refkit.judging.lint import case_problem
from refkit.suite.loading import shown_path


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_selection(add)


def main(options: Namespace) -> int:
    cases, problems = chosen_cases(options), 0
    for case in cases:
        if problem := case_problem(case, options.seed):
            problems += 1
            place = f"{shown_path(case.origin.path)}:{case.origin.line}"
            print(printable(f"{place}: {case.id}: {problem}"))
    print(f"{counted(len(cases), 'case')}, {problems:,} with a problem")
    return int(problems > 0)
