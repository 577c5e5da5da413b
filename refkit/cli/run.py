"""`refkit run`."""

import signal
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager

from refkit.backends.loading import BackendChoice
from refkit.cli.arguments import AddOption, add_jobs, add_paths, add_run_options, positive
from refkit.core.errors import printable
from refkit.core.machine import usable_cores
from refkit.report import explain_problems, write_report
from refkit.report.unstarted import reporting_failure
from refkit.runner.case_runner import CaseRunner
from refkit.runner.recorder import Recorder, claim_folder
from refkit.runner.runs import CUT_SHORT
from refkit.runner.schedule import execute
from refkit.runner.scores import exit_status, summary
from refkit.runner.settings import Settings, Work
from refkit.runner.workers import threads_for_backends
from refkit.suite import load_suite


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_run_options(add)
    add_jobs(add)
    add(
        "--threads",
        type=positive,
        metavar="N",
        help="threads for each instance of a backend (default: its share of the cores)",
    )


def main(options: Namespace) -> int:
    # CI ends a job that is over its time this way, and should still get a report.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(claim_folder(options.out)), ExitStack() as stack:
        if options.threads:
            stack.enter_context(threads_for_backends(options.threads))
        with reporting_failure(options):
            settings = Settings.from_options(options)
            runner = stack.enter_context(closing(CaseRunner(settings)))
            suite = load_suite(options.paths, settings.selection, settings.labels)
            recorder = stack.enter_context(closing(Recorder(settings)))
            backends = list(map(runner.describe, settings.backends))
        work = settings.work(suite.cases)
        settings.require_work(settings.tally(work))
        jobs, limits = options.jobs or usable_cores(), {b.label: b.max_workers for b in backends}
        with reporting_failure(options):
            write_report(recorder.start(suite.digest, backends), settings.out)
        work, incomplete = settings.share(work, recorder.finished), CUT_SHORT
        try:
            incomplete = _run_all(work, jobs, limits, runner, recorder)
        finally:
            run = recorder.finish(incomplete)
            report = f"report: {write_report(run, settings.out).resolve()}"
            print(
                printable("\n".join(filter(None, (explain_problems(run), *summary(run), report))))
            )
    return exit_status(run)


def _run_all(
    work: Work, jobs: int, limits: Mapping[str, int | None], runner: CaseRunner, recorder: Recorder
) -> str:
    """Says why results are missing, if any are."""
    gaps: dict[BackendChoice, str] = {}
    with (
        _progress(runner.settings, work) as advance,
        closing(execute(work, runner, jobs, limits)) as arriving,
    ):
        for arrival in arriving:
            recorder.add(arrival.results)
            for label, count in Counter(result.backend for result in arrival.results).items():
                advance(label, count)
            for choice in arrival.lost.keys() - gaps.keys():
                print(printable(f"refkit: {arrival.lost[choice]}"), file=sys.stderr)
                gaps[choice] = f"{choice.label} could not be started again; go on with --resume"
    recorder.add(runner.close())
    return "; ".join(gaps.values())


@contextmanager
def _progress(settings: Settings, work: Work) -> Iterator[Callable[[str, int], None]]:
    """A bar for each backend, and a function that moves one on."""
    # A bar would draw over a debugger's prompt.
    if settings.in_process or not sys.stderr.isatty():
        yield lambda label, count: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TextColumn

    _, bar, _, remaining = Progress.get_default_columns()
    columns = (TextColumn("{task.description}", markup=False), bar, MofNCompleteColumn(), remaining)
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        bars = {c.label: progress.add_task(c.label, total=len(work[c])) for c in work if work[c]}
        yield lambda label, count: progress.advance(bars[label], count) if label in bars else None
