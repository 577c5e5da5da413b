"""A run's problems by cause, and its changes, for a terminal."""

from collections import defaultdict

from msgspec.structs import replace

from refkit.backends.declarations import DeclaredLine
from refkit.core.errors import printable
from refkit.core.plurals import counted
from refkit.diagnosis.causes import Cause
from refkit.diagnosis.causes.manner import shortened
from refkit.diagnosis.lacks import Lack, find_lacks
from refkit.diagnosis.results import Result
from refkit.report.changes import RunComparison
from refkit.report.turns import largest_of_each_backend
from refkit.runner.runs import Run

_CAUSES_PRINTED = 10
_CHANGES_PRINTED = 5
_SAID_LENGTH = 100


def explain_problems(run: Run) -> str:
    """What fails the run, a paragraph a cause. Empty if nothing does."""
    causes = [cause for cause in run.causes() if cause.unexpected]
    if not causes:
        return ""
    problems = sum(len(cause.unexpected) for cause in causes)
    first, lacking, last = [], set[tuple[str, str]](), []
    for label in (backend.label for backend in run.header.backends):
        own = [result for result in run.results if result.backend == label]
        lacks = [lack for lack in find_lacks(own) if any(r.surprise for r in lack.errors)]
        lacking.update((result.case, label) for lack in lacks for result in lack.errors)
        first.append(_lacks(label, lacks))
        last.append(_advice(label, own))
    others = [c for c in causes if any((r.case, r.backend) not in lacking for r in c.unexpected)]
    shown = largest_of_each_backend(others, _CAUSES_PRINTED)
    # A repeat command has one problem, and prints all that the backend said.
    paragraphs = [_paragraph(cause, brief=problems > 1) for cause in shown]
    total = f"{counted(problems, 'unexpected result')}, from {counted(len(causes), 'likely cause')}"
    if rest := len(others) - len(paragraphs):
        total += f"; the report has the other {rest:,}"
    return "\n\n".join(filter(None, [*first, *paragraphs, *last, f"{total}."]))


def _lacks(label: str, lacks: list[Lack]) -> str:
    """Each line can be pasted whole, as the evidence is in a comment."""
    if not lacks:
        return ""
    lines = [
        f"== {label}: every case of these errs. Decline what it lacks in the file of --declare:"
    ]
    for lack in lacks:
        example = lack.errors[0]
        said = shortened(example.first_line, _SAID_LENGTH)
        lines.append(f"- {lack.decline}  # {lack.count:,} cases, such as {example.case}: {said}")
    return "\n".join(map(printable, lines))


def _advice(label: str, results: list[Result]) -> str:
    """The advice of all failures of one layer, in few lines. A graph's would be too wide."""
    alike: dict[tuple[object, ...], list[DeclaredLine]] = defaultdict(list)
    for result in results:
        if result.declare and result.surprise and len(result.outline) == 1:
            line = result.advised
            alike[result.declare, line.types, line.variants and line.ops].append(line)
    if sum(map(len, alike.values())) < 2:
        return ""
    lines = [f"== {label}: if it is meant to work that way, add to the file of --declare:"]
    for group in sorted(alike.values(), key=len, reverse=True):
        ops = tuple(sorted({op for line in group for op in line.ops}))
        variants = tuple(sorted({variant for line in group for variant in line.variants}))
        merged = replace(group[0], ops=ops, variants=variants)
        lines.append(f"- {merged}  # explains {counted(len(group), 'failure')}")
    return "\n".join(map(printable, lines))


def causes_text(causes: list[Cause]) -> str:
    """All of them, the known ones too."""
    return "\n\n".join(_paragraph(cause, brief=True) for cause in causes) or "No case fails."


def _paragraph(cause: Cause, brief: bool) -> str:
    lines = [
        f"== {cause.backend}, {cause.subject}: {cause.title}",
        f"   {cause.when}: {cause.extent}" if cause.when else f"   {cause.extent}",
    ]
    lines += [f"   {cause.diagnosis.advice}"] if cause.diagnosis else []
    lines += [f"   {cause.severity}"] if cause.severity else []
    example = (cause.unexpected or cause.results)[0]
    # An example that was simplified says so itself.
    lines += [f"   {cause.trigger}"] if cause.trigger and not example.remnant else []
    return "\n".join([*map(printable, lines), example.explained(brief)])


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
