"""What a set of results adds up to."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from refkit.backends.declarations import BY_THE_USER
from refkit.core.numerics import Numerics
from refkit.core.plurals import counted
from refkit.diagnosis.results import REFKIT, choice_names
from refkit.judging.verdict import FINE
from refkit.runner.runs import BackendInfo, Run

_NOTES_SHOWN = 3
_BACKEND_AND_VERDICT = attrgetter("backend", "verdict")


@dataclass(frozen=True)
class Score:
    verdicts: Counter[str]

    @property
    def passed(self) -> int:
        return self.verdicts["pass"]

    @property
    def declined(self) -> int:
        return self.verdicts["unsupported"]

    @property
    def inconclusive(self) -> int:
        return self.verdicts["inconclusive"]

    @property
    def invalid(self) -> int:
        return self.verdicts["invalid"]

    @property
    def offered(self) -> int:
        """An invalid case is never offered, so it counts against no backend."""
        return self.verdicts.total() - self.invalid

    @property
    def accepted(self) -> int:
        """An inconclusive case shows nothing, so it is neither a pass nor coverage."""
        return self.offered - self.declined - self.inconclusive

    @property
    def failed(self) -> int:
        """Wrong answers, errors, crashes and timeouts."""
        return self.accepted - self.passed

    @property
    def pass_rate(self) -> str:
        return _percent(self.passed, self.accepted)

    @property
    def coverage(self) -> str:
        return _percent(self.accepted, self.offered)

    @property
    def idleness(self) -> str:
        """Why no output of the backend has been judged, if none has."""
        if self.passed or self.verdicts["fail"]:
            return ""
        if not self.offered:
            return "it ran no case"
        return (
            "it declined every case"
            if self.declined == self.offered
            else "no case passed or failed"
        )

    def __str__(self) -> str:
        problems = [
            f", {count:,} {verdict}"
            for verdict, count in sorted(self.verdicts.items())
            if verdict != "pass"
        ]
        rates = f"pass rate {self.pass_rate}, coverage {self.coverage}"
        note = f"; {self.idleness}" if self.idleness else ""
        return f"{self.passed:,} pass{''.join(problems)} ({rates}){note}"


def _percent(part: int, whole: int) -> str:
    """Rounded down, so that one failure never shows as 100%."""
    return f"{math.floor(1000 * part / whole) / 10:g}%" if whole else "n/a"


def scores(run: Run) -> dict[str, Score]:
    """Each backend that has results or should have, in the run's order, and refkit's own checks."""
    header = run.header
    verdicts: dict[str, Counter[str]] = {b.label: Counter() for b in run.header.backends}
    verdicts[REFKIT] = Counter()
    for (label, verdict), count in Counter(map(_BACKEND_AND_VERDICT, run.results)).items():
        verdicts.setdefault(label, Counter())[verdict] = count
    # A shard may get none of the selected cases.
    required = header.complete and not (header.default_backends or header.shard)
    return {k: Score(v) for k, v in verdicts.items() if v or (required and k != REFKIT)}


def exit_status(run: Run) -> int:
    surprised = any(result.surprise for result in run.results)
    idle = any(score.idleness for score in scores(run).values())
    return int(surprised or idle or not run.header.complete)


def remarks(run: Run, label: str) -> list[str]:
    """What the baseline and the rule set add to a backend's score."""
    header = run.header
    if not (header.baseline or header.rules):
        return []
    results, lines = [result for result in run.results if result.backend == label], []
    known = sum(result.expected not in (None, *FINE) for result in results)
    failures = counted(known, "known failure")
    if header.updates_baseline and label != REFKIT:
        wrote = f"wrote {header.baseline} ({failures})"
        lines.append(wrote if header.complete else f"{header.baseline} was left as it is")
    elif header.baseline and label != REFKIT:
        changes = Counter(
            r.regression or ("new failure" if r.is_problem else r.surprise)
            for r in results
            if r.surprise
        )
        listed = ", ".join(f"{change}: {count:,}" for change, count in changes.items())
        lines.append(f"against the baseline ({failures}): {listed or 'no change'}")
        if any(r.surprise and r.verdict == "pass" and not r.regression for r in results):
            lines.append("to record a fix, run again with --update-baseline")
        if new := sum(result.expected is None for result in results):
            unknown = "that the baseline does not know, or whose run lacked --baseline"
            lines.append(f"{counted(new, 'case')} {unknown}")
    if outside := sum(bool(result.outside_rules) for result in results):
        lines.append(f"took {counted(outside, 'case')} outside rule set {header.rules}")
    return lines


def notes(run: Run, label: str) -> list[str]:
    """What a backend most often remarked on its cases."""
    counts = Counter(r.note for r in run.results if r.note and r.backend == label)
    return [f"{counted(count, 'case')}: {note}" for note, count in counts.most_common(_NOTES_SHOWN)]


def _also_passed(run: Run, label: str) -> str:
    """How many dealt spellings of each kind passed."""
    dealt = Counter(x for r in run.results if r.backend == label for x in r.also_passed)
    kinds = {"dynamic": "at several sizes", "view": "on views"}
    counts: Counter[str] = Counter()
    for spelling, count in dealt.items():
        counts[kinds.get(choice_names(spelling)[-1], "in another spelling")] += count
    return ", ".join(f"{count:,} {kind}" for kind, count in counts.most_common())


def declarations(backend: BackendInfo) -> dict[str, list[str]]:
    """Each field that a backend declared, with its values, and the ops that it was declared for."""
    values: dict[str, set[Any]] = defaultdict(set)
    ops: dict[str, set[str]] = defaultdict(set)
    for declaration in backend.numerics:
        for name, value in Numerics.parse(declaration.numerics).declared().items():
            values[name].add(value)
            ops[name].update(declaration.ops)
    return {_declared(name, values[name]): sorted(ops[name]) for name in sorted(ops)}


def _declared(name: str, values: set[Any]) -> str:
    if values == {True} and name != "lookup_steps":
        return name
    if all(isinstance(value, str) for value in values):
        return f"{name}={'/'.join(sorted(values))}"
    return f"{name}{'≤' if len(values) > 1 else '='}{max(values):g}"


def departures(backend: BackendInfo) -> dict[str, str]:
    """What a reader of a backend's verdicts must know: what it declares, and what has been set."""
    settings = [f"{name}={value}" for name, value in backend.settings.items()]
    found = {"declares": ", ".join(declarations(backend)), "runs with": ", ".join(settings)}
    return {what: listed for what, listed in found.items() if listed}


def by_the_user(run: Run, backend: BackendInfo) -> list[str]:
    """A note of what `--declare` changed, so that it is not taken for the backend's own word."""
    if not backend.declared:
        return []
    own = (result for result in run.results if result.backend == backend.label)
    declined = sum(result.message.endswith(BY_THE_USER) for result in own)
    text = f"--declare gave {counted(len(backend.declared), 'line')}"
    return [f"{text}, and declined {counted(declined, 'case')}" if declined else text]


def summary(run: Run) -> list[str]:
    lines, backends = [], {backend.label: backend for backend in run.header.backends}
    for label, score in scores(run).items():
        lines.append(f"{'checks of refkit itself' if label == REFKIT else label}: {score}")
        if label in backends:
            lines += [f"  {what}: {text}" for what, text in departures(backends[label]).items()]
            lines += [f"  {text}" for text in by_the_user(run, backends[label])]
        lines += [f"  {remark}" for remark in (*remarks(run, label), *notes(run, label))]
        lines += [f"  also passed: {text}"] if (text := _also_passed(run, label)) else []
    if run.header.reused is not None:
        lines.append(f"resumed: {counted(run.header.reused, 'earlier result')} reused")
    if shard := run.header.shard:
        empty = "" if run.results else ", which has none of the selected cases"
        lines.append(f"this is only shard {shard[0]} of {shard[1]}{empty}")
    if not run.header.complete:
        lines.append(f"these results are incomplete: {run.header.incomplete}")
    return lines
