"""`refkit run`."""

from argparse import Namespace
from collections import defaultdict
from contextlib import closing

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TextColumn

from refkit.backends.loading import BackendChoice
from refkit.cli.arguments import AddOption, add_paths, add_run_options, positive
from refkit.core.errors import RefkitError, printable
from refkit.report import write_report
from refkit.runner.bench import Bench
from refkit.runner.recorder import Recorder
from refkit.runner.runs import Run
from refkit.runner.schedule import Work, execute, usable_cores
from refkit.runner.scores import exit_status, summary
from refkit.runner.settings import NO_BACKEND, Settings
from refkit.suite import Case, Suite, load_suite
from refkit.suite.selection import keyword_matcher, select

_PROBLEMS_PRINTED = 10


def add_arguments(add: AddOption) -> None:
    add_paths(add)
    add_run_options(add)
    add("--jobs", "-j", type=positive, metavar="N", help="worker processes (default: all cores)")


def main(options: Namespace) -> int:
    settings, suite = Settings.from_options(options), load_suite(options.paths)
    work = _work(suite, settings, options)
    with closing(Bench(settings)) as bench:
        backends = [bench.describe(choice) for choice in work if choice != NO_BACKEND]
        recorder = Recorder(settings, suite.digest, backends)
        limits = {backend.label: backend.max_workers for backend in backends}
        complete = False
        try:
            with _progress(settings) as progress:
                bars = {c.label: progress.add_task(c.label, total=len(work[c])) for c in work}
                for results in execute(work, limits, bench, options.jobs or usable_cores()):
                    recorder.add(results)
                    progress.advance(bars[results[0].backend], len(results))
            complete = True
        finally:
            run = recorder.finish(complete)
            _print_outcome(run)
            print(f"report: {write_report(run, settings.out).resolve()}")
    return exit_status(run)


def _work(suite: Suite, settings: Settings, options: Namespace) -> Work:
    matches = keyword_matcher(options.k)
    work: dict[BackendChoice, list[Case]] = defaultdict(list)
    for case in select(suite.cases, options.tags, options.case):
        for choice in settings.backends_for(case):
            if matches((*case.keywords, choice.label)):
                work[choice].append(case)
    if not work:
        raise RefkitError(f"the selection matches none of the {len(suite.cases):,} cases")
    return {choice: work[choice] for choice in (*settings.backends, NO_BACKEND) if choice in work}


def _progress(settings: Settings) -> Progress:
    console = Console(stderr=True)
    _, bar, _, remaining = Progress.get_default_columns()
    label = TextColumn("{task.description}", markup=False)
    columns = (label, bar, MofNCompleteColumn(), remaining)
    # A bar would draw over a debugger's prompt.
    hidden = settings.in_process or not console.is_terminal
    return Progress(*columns, console=console, transient=True, disable=hidden)


def _print_outcome(run: Run) -> None:
    problems = [result for result in run.results if result.surprise]
    # One of each op first, so that a single bug does not fill the screen.
    firsts = {(result.backend, result.op): result for result in reversed(problems)}
    problems.sort(key=lambda result: firsts[result.backend, result.op] is not result)
    for result in problems[:_PROBLEMS_PRINTED]:
        print(result.explained(), end="\n\n")
    if len(problems) > _PROBLEMS_PRINTED:
        print(f"{len(problems) - _PROBLEMS_PRINTED:,} more problems are in the report.\n")
    print(printable("\n".join(summary(run))))
