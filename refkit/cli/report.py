"""`refkit report`."""

from argparse import Namespace

from refkit.report import write_report
from refkit.runner.results import printable, read_run
from refkit.runner.scores import exit_status, summary


def main(options: Namespace) -> int:
    run = read_run(options.results)
    print(printable("\n".join(summary(run))))
    print(f"report: {write_report(run, options.out).resolve()}")
    return exit_status(run)
