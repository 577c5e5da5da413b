"""What a set of results adds up to."""

import math
from collections import Counter
from dataclasses import dataclass
from operator import attrgetter

from refkit.runner.plurals import counted
from refkit.runner.results import REFKIT
from refkit.runner.runs import Run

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
    def invalid(self) -> int:
        return self.verdicts["invalid"]

    @property
    def offered(self) -> int:
        """An invalid case is never offered, so it counts against no backend."""
        return self.verdicts.total() - self.invalid

    @property
    def accepted(self) -> int:
        return self.offered - self.declined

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
    def declined_everything(self) -> bool:
        return self.offered > 0 and self.accepted == 0

    def __str__(self) -> str:
        problems = [
            f", {count:,} {verdict}"
            for verdict, count in sorted(self.verdicts.items())
            if verdict != "pass"
        ]
        rates = f"pass rate {self.pass_rate}, coverage {self.coverage}"
        note = "; it declined every case" if self.declined_everything else ""
        return f"{self.passed:,} pass{''.join(problems)} ({rates}){note}"


def _percent(part: int, whole: int) -> str:
    """Rounded down, so that one failure never shows as 100%."""
    return f"{math.floor(1000 * part / whole) / 10:g}%" if whole else "n/a"


def scores(run: Run) -> dict[str, Score]:
    """Each backend that has results, in the run's order, and then refkit's own checks."""
    verdicts: dict[str, Counter[str]] = {b.label: Counter() for b in run.header.backends}
    verdicts[REFKIT] = Counter()
    for (label, verdict), count in Counter(map(_BACKEND_AND_VERDICT, run.results)).items():
        verdicts.setdefault(label, Counter())[verdict] = count
    return {label: Score(counts) for label, counts in verdicts.items() if counts}


def exit_status(run: Run) -> int:
    surprised = any(result.surprise for result in run.results)
    idle = any(score.declined_everything for score in scores(run).values())
    return int(surprised or idle or not run.header.complete)


def remarks(run: Run, label: str) -> list[str]:
    """What the baseline and the rule set add to a backend's score."""
    header = run.header
    if not (header.baseline or header.rules):
        return []
    results, lines = [result for result in run.results if result.backend == label], []
    known = sum(result.is_problem and not result.surprise for result in results)
    failures = counted(known, "known failure")
    if header.updates_baseline and label != REFKIT:
        wrote = f"wrote {header.baseline} ({failures})"
        lines.append(wrote if header.complete else f"{header.baseline} was left as it is")
    elif header.baseline and label != REFKIT:
        changes = Counter(
            "new failure" if r.is_problem else r.surprise for r in results if r.surprise
        )
        listed = ", ".join(f"{change}: {count:,}" for change, count in changes.items())
        lines.append(f"against the baseline ({failures}): {listed or 'no change'}")
    if outside := sum(bool(result.outside_rules) for result in results):
        lines.append(f"took {counted(outside, 'case')} outside rule set {header.rules}")
    return lines


def notes(run: Run, label: str) -> list[str]:
    """What a backend most often remarked on its cases."""
    counts = Counter(r.note for r in run.results if r.note and r.backend == label)
    return [f"{counted(count, 'case')}: {note}" for note, count in counts.most_common(_NOTES_SHOWN)]


def summary(run: Run) -> list[str]:
    lines = []
    for label, score in scores(run).items():
        lines.append(f"{'checks of refkit itself' if label == REFKIT else label}: {score}")
        lines += [f"  {remark}" for remark in (*remarks(run, label), *notes(run, label))]
    if not run.header.complete:
        lines.append(f"these results are incomplete: {run.header.incomplete}")
    return lines
