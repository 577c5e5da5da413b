"""The report of a run that could not begin, so that no earlier report passes for this one.

The results file is left as it is, since it may be all that is left of a long run.
"""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from refkit.report.files import write_report
from refkit.runner.recorder import unstarted_run
from refkit.runner.runs import CUT_SHORT


def report_unstarted(options: Namespace, reason: str) -> None:
    # A full disk must not take the place of the reason.
    with suppress(OSError):
        write_report(unstarted_run(options.seed, reason or CUT_SHORT), options.out)


@contextmanager
def reporting_failure(options: Namespace) -> Iterator[None]:
    """Around what comes before the first case. The caller has claimed the folder."""
    try:
        yield
    except BaseException as error:
        report_unstarted(options, str(error))
        raise
