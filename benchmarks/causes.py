"""Causes and diagnoses of real defects: `python -m benchmarks.causes [RESULTS]...`.

In stored runs of runtimes, a failure's bug is the finding that it is traced to. Without arguments,
the bugs are the faults from the field, ten to a backend.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from benchmarks.diagnosis import small_cases
from docs.scoreboard.catalog import catalog, runtime_of
from docs.scoreboard.record import traced_to
from faults import FIELD_FAULTS, Fault
from faults.call import Site
from faults.catches import recorded
from refkit import load_backend
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.ablation import Ablator
from refkit.diagnosis.accounts import result_of, with_account
from refkit.diagnosis.causes import find_causes
from refkit.diagnosis.results import Result
from refkit.judging.trial import Trial
from refkit.judging.verdict import Outcome
from refkit.runner.runs import read_run
from refkit.suite import GraphCase

# Nothing is tuned on this batch of faults, nor on the later ones.
HELD_OUT_BATCH = 8
_FAULTS_AT_ONCE = 10
# One in so many cases is run, and so many more of the entry that is known to catch each fault.
_STRIDE, _OF_THE_ENTRY = 12, 6

# A result, and its bug if it has a known one.
Labelled = tuple[Result, str | None]


@cache
def true_symptoms() -> dict[str, str]:
    return msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes())


@cache
def grades() -> dict[str, dict[str, str]]:
    """By bug and headline, from the reading in readings.py."""
    return msgspec.yaml.decode(Path(__file__).with_name("readings.yaml").read_bytes())


@dataclass
class Tally:
    bugs: int = 0
    causes: int = 0
    heading: int = 0
    wrong_values: int = 0
    diagnosed: int = 0
    # Of those, the ones that only say where the errors lie, or what they are like.
    described: int = 0
    # Those whose symptom causes.yaml does not list for the bug.
    unforeseen: int = 0
    # Those that a reader graded as wrong or, if none has read them, that are unforeseen.
    misdiagnosed: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, backend: Sequence[Labelled]) -> None:
        """A bug heads a cause if the first case is its own, and so are at least half of them."""
        bug_of = {result.case: bug for result, bug in backend if bug}
        heading = set()
        for cause in find_causes(result for result, _ in backend):
            if bugs := [bug_of[result.case] for result in cause.results if result.case in bug_of]:
                self.causes += 1
                heading |= {bugs[0]} if 2 * bugs.count(bugs[0]) >= len(bugs) else set()
        self.bugs += len(set(bug_of.values()))
        self.heading += len(heading)
        for result, bug in backend:
            if bug and result.mismatch:
                self.wrong_values += 1
                self.diagnosed += bool(said := result.diagnosis)
                self.described += bool(said and said.is_vague)
                if said:
                    self._grade(bug, said)

    def _grade(self, bug: str, said: Diagnosis) -> None:
        is_unforeseen = said.symptom not in true_symptoms().get(bug, "").split()
        self.unforeseen += is_unforeseen
        grade = grades().get(bug, {}).get(said.headline)
        if grade == "wrong" or (is_unforeseen and not grade):
            self.misdiagnosed[bug, said.headline] += 1

    def __str__(self) -> str:
        return (
            f"{self.wrong_values} wrong results, {self.diagnosed / max(self.wrong_values, 1):.0%} "
            f"diagnosed ({self.described / max(self.wrong_values, 1):.0%} only described), "
            f"{self.misdiagnosed.total()} wrongly "
            f"({self.misdiagnosed.total() / max(self.diagnosed, 1):.1%}), "
            f"{self.unforeseen / max(self.diagnosed, 1):.1%} unforeseen; "
            f"{self.bugs} bugs, {self.causes / self.bugs:.2f} causes each, "
            f"{self.heading / self.bugs:.0%} head one"
        )


def runtime_backends(results: Iterable[Result]) -> Iterator[tuple[bool, list[Labelled]]]:
    """Each runtime's results. None is held out."""
    by_backend = defaultdict(list)
    for result in results:
        if runtime_of(result.backend) in catalog().runtimes:
            bug = traced_to(result) if result.is_problem else None
            by_backend[result.backend].append((result, bug))
    for labelled in by_backend.values():
        yield False, labelled


def field_backends() -> Iterator[tuple[bool, list[Labelled]]]:
    """A case is run with each fault that strikes in it, until it fails. Any other case passes."""
    reference, by_entry = load_backend("reference"), defaultdict(list)
    for case in small_cases():
        by_entry[case.id.partition("[")[0]].append(case)

    passes: dict[str, Result] = {}

    def passed(case: GraphCase) -> Result:
        if case.id not in passes:
            trial = Trial(case, case.graph(0), reference, 0)
            passes[case.id] = result_of(case, "field", Outcome("pass"), trial)
        return passes[case.id]

    known, batches = recorded(), defaultdict(list)
    for fault in FIELD_FAULTS.values():
        batches[fault.report.batch if fault.report else 0].append(fault)
    for batch, faults in batches.items():
        for start in range(0, len(faults), _FAULTS_AT_ONCE):
            own, cases = faults[start : start + _FAULTS_AT_ONCE], small_cases()[::_STRIDE]
            for catch in (known.get(fault.name, "") for fault in own):
                entry = by_entry[catch.partition("[")[0]]
                cases += entry[:: len(entry) // _OF_THE_ENTRY + 1]
                cases += [case for case in entry if case.id == catch]
            unique = {case.id: case for case in cases}.values()
            ablator = Ablator()
            labelled = [_failure(case, own, ablator) or (passed(case), None) for case in unique]
            yield batch >= HELD_OUT_BATCH, labelled


def _failure(case: GraphCase, faults: Sequence[Fault], ablator: Ablator) -> Labelled | None:
    for fault in faults:
        if not any(fault.scope.holds(node.layer) for node in case.template.nodes):
            continue
        graph = case.graph(0)
        if fault.takes or any(fault.strikes(Site(n.layer, graph, n)) for n in graph.op_nodes):
            trial = Trial(case, graph, fault.backend(), 0)
            if (outcome := trial.outcome()).verdict == "fail":
                result = result_of(case, fault.name, outcome, trial)
                result = with_account(result, case, outcome, trial, listed=False)
                result = ablator.with_remnant(replace(result, backend="field"), trial)
                return result, fault.name
    return None


def tallies(backends: Iterable[tuple[bool, list[Labelled]]]) -> dict[str, Tally]:
    found: dict[str, Tally] = defaultdict(Tally)
    for held_out, labelled in backends:
        if any(bug for _, bug in labelled):
            found["held out" if held_out else "used for tuning"].add(labelled)
    return found


def backends_in(files: Sequence[str]) -> Iterable[tuple[bool, list[Labelled]]]:
    runs = (read_run(Path(name)).results for name in files)
    return [each for run in runs for each in runtime_backends(run)] or field_backends()


if __name__ == "__main__":
    for part, tally in tallies(backends_in(sys.argv[1:])).items():
        print(f"{part}: {tally}")
        for (bug, line), count in tally.misdiagnosed.most_common():
            print(f"  {count} of {bug}: {line}")
