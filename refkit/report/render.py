"""One self-contained page from a run's results."""

from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from refkit.runner.files import replacing
from refkit.runner.results import REFKIT, Result
from refkit.runner.runs import Run
from refkit.runner.scores import Score, remarks, scores

REPORT_FILE = "index.html"
# The rest are in results.jsonl. More would only make the page slow to open.
_PROBLEMS_PER_GROUP = 25
_REASONS_PER_BACKEND = 20


def write_report(run: Run, folder: Path) -> Path:
    environment = Environment(
        loader=PackageLoader("refkit.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["count"] = "{:,}".format
    on_backends = [result for result in run.results if result.backend != REFKIT]
    totals, cells = scores(run), _cells(on_backends)
    groups = _problem_groups(run.results)
    page = environment.get_template("report.html.j2").render(
        header=run.header,
        scores=totals,
        remarks={label: remarks(run, label) for label in totals},
        outside_rules=_tally(on_backends, lambda result: result.outside_rules),
        checks_label=REFKIT,
        ops=sorted({op for op, _, _ in cells}),
        types=sorted({kind for _, kind, _ in cells}, key=_type_order),
        cells=cells,
        groups=groups,
        anchors={key: f"group-{index}" for index, key in enumerate(groups)},
        declines=_tally(on_backends, lambda r: r.message * (r.verdict == "unsupported")),
        problems_per_group=_PROBLEMS_PER_GROUP,
        reasons_per_backend=_REASONS_PER_BACKEND,
    )
    with replacing(folder / REPORT_FILE) as draft:
        draft.write_text(page, encoding="utf-8")
    return folder / REPORT_FILE


_Cell = tuple[str, str, str]


def _cell(result: Result) -> _Cell:
    return result.op, "quantized " * result.quantized + result.dtype, result.backend


def _type_order(name: str) -> tuple[bool, bool, int, str]:
    bits = int("".join(filter(str.isdigit, name)) or 99)
    is_float = "float" in name
    return not is_float, not name.startswith("quantized"), -bits if is_float else bits, name


def _cells(results: list[Result]) -> dict[_Cell, Score]:
    verdicts: dict[_Cell, Counter[str]] = defaultdict(Counter)
    for result in results:
        verdicts[_cell(result)][result.verdict] += 1
    return {cell: Score(counts) for cell, counts in verdicts.items()}


def _problem_groups(results: list[Result]) -> dict[_Cell, list[Result]]:
    """By op, type and backend, with the smallest failing output first."""
    groups = defaultdict(list)
    problems = (result for result in results if result.is_problem or result.surprise)
    for result in sorted(problems, key=lambda r: r.mismatch.size if r.mismatch else 0):
        groups[_cell(result)].append(result)
    return dict(sorted(groups.items(), key=lambda item: (item[0][2], item[0])))


def _tally(results: list[Result], reason: Callable[[Result], str]) -> dict[str, Counter[str]]:
    """How often each backend's results give each reason."""
    reasons: dict[str, Counter[str]] = defaultdict(Counter)
    for result in filter(reason, results):
        reasons[result.backend][reason(result)] += 1
    return reasons
