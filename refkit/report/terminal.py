"""A run's problems by cause, and its changes, for a terminal."""

from refkit.core.errors import printable
from refkit.core.plurals import counted
from refkit.diagnosis.causes import Cause
from refkit.report.changes import RunComparison
from refkit.report.turns import largest_of_each_backend
from refkit.runner.runs import Run

_CAUSES_PRINTED = 10
_CHANGES_PRINTED = 5


def explain_problems(run: Run) -> str:
    """What fails the run, a paragraph a cause. Empty if nothing does."""
    causes = [cause for cause in run.causes() if cause.unexpected]
    if not causes:
        return ""
    paragraphs = list(map(_paragraph, largest_of_each_backend(causes, _CAUSES_PRINTED)))
    problems = sum(len(cause.unexpected) for cause in causes)
    total = f"{counted(problems, 'unexpected result')}, from {counted(len(causes), 'likely cause')}"
    if rest := len(causes) - len(paragraphs):
        total += f"; the report has the other {rest:,}"
    return "\n\n".join([*paragraphs, f"{total}."])


def causes_text(causes: list[Cause]) -> str:
    """All of them, the known ones too."""
    return "\n\n".join(map(_paragraph, causes)) or "No case fails."


def _paragraph(cause: Cause) -> str:
    lines = [
        f"== {cause.backend}, {cause.subject}: {cause.title}",
        f"   {cause.when}: {cause.extent}" if cause.when else f"   {cause.extent}",
    ]
    lines += [f"   {cause.diagnosis.advice}"] if cause.diagnosis else []
    lines += [f"   {cause.severity}"] if cause.severity else []
    return "\n".join([*map(printable, lines), (cause.unexpected or cause.results)[0].explained()])


def explain_changes(comparison: RunComparison) -> str:
    lines = [f"against the run of {comparison.old.started}: {comparison}"]
    lines += [f"  {caveat}" for caveat in comparison.caveats]
    for name, changes in comparison.changes.items():
        for change in changes[:_CHANGES_PRINTED]:
            result = change.result
            lines.append(
                f"  {name}: {result.case} on {result.backend} ({change.was}, now {result.verdict})"
            )
        if len(changes) > _CHANGES_PRINTED:
            lines.append(f"  {name}: {len(changes) - _CHANGES_PRINTED:,} more are in the report")
    return printable("\n".join(lines))
