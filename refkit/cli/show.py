"""`refkit show`."""

from argparse import Namespace

from refkit.cli.arguments import AddOption, add_seed
from refkit.core.errors import printable
from refkit.report.case_text import case_text
from refkit.suite import Selection, load_suite


def add_arguments(add: AddOption) -> None:
    add("case", metavar="CASE", help="a case's id; an entry's id lists its cases")
    add("paths", nargs="*", metavar="PATH", help="case files (default: the shipped suite)")
    add_seed(add)


def main(options: Namespace) -> int:
    selection = Selection(ids=(options.case,))
    cases = list(filter(selection.takes, load_suite(options.paths, selection).cases))
    named = [case for case in cases if case.id == options.case] or cases
    if len(named) == 1:
        print(printable(case_text(named[0], options.seed)))
    else:
        heading = f"{options.case} has {len(named):,} cases; name one of them:"
        print(printable("\n".join([heading, *(case.id for case in named)])))
    return 0
