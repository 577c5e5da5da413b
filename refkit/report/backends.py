"""How each backend stands: the first thing that a report says."""

import re
from collections import Counter
from dataclasses import dataclass

from refkit.core.numerics import Numerics
from refkit.core.plurals import counted
from refkit.diagnosis.causes import Cause
from refkit.diagnosis.results import REFKIT
from refkit.runner.runs import BackendInfo, Header, Run
from refkit.runner.scores import Score, by_the_user, declarations, notes, remarks
from refkit.suite.loading import SHIPPED

_FAILURES = {"fail": "wrong result", "error": "error", "crash": "crash", "timeout": "timeout"}


@dataclass(frozen=True)
class Standing:
    label: str
    version: str
    score: Score
    # Each declared setting, and the ops that it was declared for.
    declared: dict[str, list[str]]
    # Where its adapter departs from the runtime's defaults.
    settings: dict[str, str]
    remarks: list[str]
    notes: list[str]
    causes: list[Cause]
    header: Header
    # How many of its results fail the run.
    surprises: int

    @property
    def is_backend(self) -> bool:
        return self.label != REFKIT

    @property
    def _changes(self) -> int:
        """Where it has no failure, what fails the run is a change or an invalid case."""
        return self.surprises - self.score.invalid

    @property
    def state(self) -> str:
        if self.score.failed or self._changes or not self.score.accepted:
            return "bad"
        whole = self.header.complete and not self.header.shard
        return "good" if whole and not self.score.invalid else "open"

    @property
    def failures(self) -> dict[str, str]:
        """The count, in words, of each kind of failure that the backend has."""
        counts = self.score.verdicts
        return {v: counted(counts[v], noun) for v, noun in _FAILURES.items() if counts[v]}

    @property
    def meanings(self) -> dict[str, str]:
        """What each declared setting means."""
        known = Numerics.meanings()
        return {setting: known[re.split("[=≤]", setting)[0]] for setting in self.declared}

    @property
    def verdict(self) -> str:
        if self.score.failed:
            return f"✗ Fails {counted(self.score.failed, 'case' if self.is_backend else 'check')}"
        if not self.score.accepted:
            return "✗ No case was conclusive" if self.score.inconclusive else "✗ Ran no case"
        if self._changes:
            return f"✗ {counted(self._changes, 'change')} from the baseline"
        if self.state == "open":
            text = "? No failure" if self.header.complete else "? No failure so far"
            text += " in this shard" if self.header.shard else ""
            invalid = self.score.invalid
            return f"{text}, {counted(invalid, 'invalid case')}" if invalid else text
        if self.score.inconclusive:
            return f"✓ Passes {self.score.passed:,}; {self.score.inconclusive:,} inconclusive"
        if self.header.selection:
            return f"✓ Passes the {self.score.passed:,} selected"
        if not (self.is_backend and self.header.suite.startswith(SHIPPED)):
            return f"✓ Passes all {self.score.passed:,}"
        return "✓ Conforms"


def standings(run: Run, scores: dict[str, Score], causes: list[Cause]) -> list[Standing]:
    """The backends that have results, and then refkit's own checks."""
    described = {backend.label: backend for backend in run.header.backends}
    surprises = Counter(result.backend for result in run.results if result.surprise)
    found = []
    for label, score in scores.items():
        backend = described.get(label) or BackendInfo(label, label, "")
        standing = Standing(
            label=label,
            version=backend.version,
            score=score,
            declared=declarations(backend),
            settings=backend.settings,
            remarks=remarks(run, label),
            notes=[*notes(run, label), *by_the_user(run, backend), *backend.declared],
            causes=[cause for cause in causes if cause.backend == label],
            header=run.header,
            surprises=surprises[label],
        )
        found.append(standing)
    return found
