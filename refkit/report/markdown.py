"""A summary short enough for a pull request's comment, or a CI job's page."""

import re

from refkit.core.errors import printable
from refkit.diagnosis.causes import Cause
from refkit.report.backends import Standing
from refkit.report.changes import RunComparison
from refkit.report.turns import largest_of_each_backend
from refkit.runner.runs import Header

_CAUSES_LISTED = 20
_CHANGES_LISTED = 10
_LONGEST_TEXT = 300


def markdown_summary(
    header: Header,
    standings: list[Standing],
    causes: list[Cause],
    comparison: RunComparison | None,
    mark: str,
) -> str:
    lines = [mark, "## refkit", ""]
    if not header.complete:
        lines += [f"**Incomplete:** {_code(header.incomplete)}", ""]
    rows = [
        [
            _code(f"{one.label} {one.version}"),
            one.verdict,
            one.score.pass_rate,
            one.score.coverage,
            ", ".join(map(_code, [*one.declared, *map("=".join, one.settings.items())])),
            "; ".join(map(_code, one.remarks)),
        ]
        for one in standings
    ]
    heads = ["backend", "verdict", "pass rate", "coverage", "declares", "expectations"]
    width = len(heads) if any(one.remarks for one in standings) else len(heads) - 1
    lines += _table(heads[:width], [row[:width] for row in rows])
    if comparison:
        lines += _changes(comparison)
    if causes:
        lines += _causes(causes)
    return "\n".join(lines)


def _causes(causes: list[Cause]) -> list[str]:
    rows = [
        [
            _code(cause.backend),
            f"{len(cause.results):,}{'' if cause.unexpected else ' (known)'}",
            _code(cause.subject),
            _code(cause.title),
            _code(cause.when),
            _code(cause.results[0].case),
        ]
        for cause in largest_of_each_backend(causes, _CAUSES_LISTED)
    ]
    heads = ["backend", "cases", "op", "what is wrong", "when", "smallest case"]
    return ["### Failures by cause", "", *_table(heads, rows), *_rest(len(causes) - len(rows))]


def _changes(comparison: RunComparison) -> list[str]:
    lines = [f"### Against the earlier run: {comparison}", ""]
    lines += [f"- {_code(caveat)}" for caveat in comparison.caveats] + [""]
    for name, changes in comparison.changes.items():
        rows = [
            [_code(one.result.case), _code(one.result.backend), one.was, one.result.verdict]
            for one in changes[:_CHANGES_LISTED]
        ]
        if rows:
            lines += _table([name, "backend", "was", "is"], rows) + _rest(len(changes) - len(rows))
    return lines


def _rest(count: int) -> list[str]:
    return [f"The report has {count:,} more.", ""] if count else []


def _table(heads: list[str], rows: list[list[str]]) -> list[str]:
    return [f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows)] + [""]


def _code(text: str) -> str:
    """Put text in a code span, where no site turns it into a link, a mention or an emoji."""
    text = printable(" ".join(text.split())[:_LONGEST_TEXT])
    # Parsers differ on a backslash before a bar, so none is left standing there.
    text = re.sub(r"(?<=\\)(?=\|)", " ", text).replace("|", "\\|")
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    gap = " " if "`" in text else ""
    return f"{fence}{gap}{text}{gap}{fence}" if text else ""
