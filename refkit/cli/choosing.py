"""The cases that a command's paths and selection options stand for."""

from argparse import Namespace

from refkit.core.errors import RefkitError
from refkit.suite import Case, GraphCase, Selection, load_suite


def chosen_cases(options: Namespace) -> list[Case]:
    selection = Selection.from_options(options)
    cases = list(filter(selection.takes, load_suite(options.paths, selection).cases))
    if not cases:
        raise RefkitError("the selection matches none of the cases")
    return cases


def runnable_cases(options: Namespace) -> list[GraphCase]:
    cases = [case for case in chosen_cases(options) if isinstance(case, GraphCase)]
    if not cases:
        raise RefkitError("the selection matches no case that runs on a backend")
    return cases
