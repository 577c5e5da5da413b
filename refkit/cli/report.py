"""`refkit report`."""

from argparse import Namespace
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

import msgspec

from refkit.cli.arguments import AddOption, add_out
from refkit.core.errors import RefkitError, printable
from refkit.report import explain_problems, write_report
from refkit.report.cause_list import causes_json
from refkit.report.changes import compare
from refkit.report.terminal import causes_text, explain_changes
from refkit.runner.files import Folder
from refkit.runner.merging import merge_runs
from refkit.runner.recorder import RESULTS_FILE
from refkit.runner.runs import Run, read_run, write_run
from refkit.runner.scores import exit_status, summary

# Among the header's facts about where a run was made. Only such a file is ever replaced here.
_MERGED = {"made by": "merging"}
_CAUSE_LISTS = {"text": causes_text, "json": causes_json}


def add_arguments(add: AddOption) -> None:
    add(
        "results",
        type=Path,
        nargs="+",
        metavar="RESULTS",
        help="results.jsonl files, or their folders; they are merged, and where they hold the same "
        "case on the same backend, the later result replaces the earlier and is compared with it",
    )
    add(
        "--against",
        type=Path,
        action="append",
        default=[],
        metavar="OLD",
        help="results to compare with; may be repeated, for shards",
    )
    add(
        "--causes",
        choices=_CAUSE_LISTS,
        help="print every cause in this form, in place of the summary, and write no files",
    )
    add_out(add)


def main(options: Namespace) -> int:
    old_files, files = _files(options.against), _files(options.results)
    stored = list(map(read_run, files))
    run, earlier = merge_runs(stored)
    if old_files:
        earlier, _ = merge_runs(list(map(read_run, old_files)))
    if not run.results and run.header.complete:
        raise RefkitError(f"{', '.join(map(str, options.results))}: there are no results")
    if options.causes:
        print(_CAUSE_LISTS[options.causes](run.causes()))
        return exit_status(run)
    comparison = compare(earlier, run) if earlier else None
    with closing(Folder(options.out)):
        report = write_report(run, options.out, comparison)
        parts = [explain_problems(run), printable("\n".join(summary(run)))]
        parts += [explain_changes(comparison)] if comparison else []
        print("\n\n".join(filter(None, parts)))
        if len(stored) > 1 and not any(run is one for one in stored):
            print(printable(_store_merged(run, options.out / RESULTS_FILE, old_files + files)))
    print(printable(f"report: {report.resolve()}"))
    return exit_status(run)


def _files(paths: Iterable[Path]) -> list[Path]:
    return list(dict.fromkeys((p / RESULTS_FILE if p.is_dir() else p).resolve() for p in paths))


def _store_merged(run: Run, path: Path, inputs: list[Path]) -> str:
    """Gives the line that says what came of it."""
    if path.resolve() in inputs or (path.exists() and not _is_merged(path)):
        return f"{path} was left as it is; for the merged results, choose another --out"
    header = msgspec.structs.replace(run.header, machine=run.header.machine | _MERGED)
    write_run(path, Run(header, run.results))
    return f"merged results: {path.resolve()}"


def _is_merged(path: Path) -> bool:
    with suppress(RefkitError):
        return _MERGED.items() <= read_run(path).header.machine.items()
    return False
