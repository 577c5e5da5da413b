"""`refkit report`."""

from argparse import Namespace
from pathlib import Path

from refkit.cli.arguments import AddOption, add_out
from refkit.core.errors import printable
from refkit.report import write_report
from refkit.runner.runs import read_run
from refkit.runner.scores import exit_status, summary


def add_arguments(add: AddOption) -> None:
    add("results", type=Path, metavar="RESULTS", help="a results.jsonl file")
    add_out(add)


def main(options: Namespace) -> int:
    run = read_run(options.results)
    print(printable("\n".join(summary(run))))
    print(f"report: {write_report(run, options.out).resolve()}")
    return exit_status(run)
