"""What changed between two runs."""

from dataclasses import dataclass

from refkit.core.errors import RefkitError
from refkit.diagnosis.results import Result
from refkit.judging.verdict import FINE
from refkit.runner.runs import Header, Run

BROKE, FIXED, DECLINED, TAKEN = "broke", "fixed", "newly declined", "newly taken"
BLUNTED = "newly inconclusive"
CHANGES = (BROKE, FIXED, DECLINED, BLUNTED, TAKEN)


@dataclass(frozen=True)
class Change:
    result: Result
    was: str


@dataclass(frozen=True)
class RunComparison:
    old: Header
    changes: dict[str, list[Change]]
    # What makes the two runs less alike than a reader might assume.
    caveats: list[str]

    def __str__(self) -> str:
        counts = (f"{len(changes):,} {name}" for name, changes in self.changes.items() if changes)
        return ", ".join(counts) or "no verdict changed"


def compare(old: Run, new: Run) -> RunComparison:
    """Backends are paired by label. If each run has one, the two are paired whatever they are."""
    before, now = ({b.label: b for b in run.header.backends} for run in (old, new))
    renamed = dict(zip(before, now, strict=True)) if len(before) == len(now) == 1 else {}
    verdicts = {(r.case, renamed.get(r.backend, r.backend)): r.verdict for r in old.results}
    changes: dict[str, list[Change]] = {name: [] for name in CHANGES}
    shared = 0
    for result in new.results:
        if was := verdicts.get((result.case, result.backend)):
            shared += 1
            if was != result.verdict and (name := _change(was, result)):
                changes[name].append(Change(result, was))
    if not shared:
        raise RefkitError("cannot compare: the two runs have no case on the same backend")
    caveats = [
        f"{backend.label} {backend.version} is now {other.label} {other.version}"
        for backend in before.values()
        if (other := now.get(renamed.get(backend.label, backend.label)))
        if (other.label, other.version) != (backend.label, backend.version)
    ]
    if old.header.seed != new.header.seed:
        caveats.append(f"the seed was {old.header.seed}, and is now {new.header.seed}")
    if old.header.suite != new.header.suite:
        caveats.append("the case files differ")
    for which, run in (("earlier", old), ("later", new)):
        if extra := len(run.results) - shared:
            caveats.append(f"results that only the {which} run has: {extra:,}")
    return RunComparison(old.header, changes, caveats)


def _change(was: str, result: Result) -> str:
    if result.verdict == "unsupported":
        return DECLINED
    if result.verdict == "inconclusive":
        return BLUNTED
    if result.is_problem:
        return BROKE if was in FINE else ""
    return TAKEN if was in FINE else FIXED
