"""`refkit report`."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from refkit.cli.arguments import AddOption, add_out
from refkit.core.errors import RefkitError, printable
from refkit.report import explain_problems, write_report
from refkit.report.comparison import compare, generations
from refkit.report.terminal import explain_changes
from refkit.runner.recorder import RESULTS_FILE
from refkit.runner.runs import Run, read_run
from refkit.runner.scores import exit_status, summary


def add_arguments(add: AddOption) -> None:
    add(
        "results",
        type=Path,
        nargs="+",
        metavar="RESULTS",
        help="results.jsonl files, or their folders; they are merged or, if they hold the same "
        "cases on the same backend, the later is compared with the earlier",
    )
    add(
        "--against",
        type=Path,
        action="append",
        default=[],
        metavar="OLD",
        help="results to compare with; may be repeated, for shards",
    )
    add_out(add)


def main(options: Namespace) -> int:
    *earlier, run = _read(options.against) + _read(options.results)
    if len(earlier) > 1:
        raise RefkitError(
            f"these files hold {len(earlier) + 1} runs of the same cases; two can be compared"
        )
    comparison = compare(earlier[0], run) if earlier else None
    report = write_report(run, options.out, comparison)
    parts = [explain_problems(run), printable("\n".join(summary(run)))]
    parts += [explain_changes(comparison)] if comparison else []
    print("\n\n".join(filter(None, parts)))
    print(printable(f"report: {report.resolve()}"))
    return exit_status(run)


def _read(paths: Iterable[Path]) -> list[Run]:
    files = {(p / RESULTS_FILE if p.is_dir() else p).resolve(): None for p in paths}
    return generations(list(map(read_run, files))) if files else []
