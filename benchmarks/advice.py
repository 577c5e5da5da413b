"""How often advice to declare something is right: `python -m benchmarks.advice [HALF] [SEED]`.

Each planted fault, and each kernel in `tests/advice`, is run on some of the cases that it fails.
The rules were tuned on the half `tuning`. The other is `held-out`; by default both are counted.
"""

import hashlib
import random
import sys
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from benchmarks.diagnosis import small_cases
from faults import FAULTS, Fault
from faults.hunt import hunt
from refkit.diagnosis.accounts import result_of
from refkit.diagnosis.agreement import with_hints
from refkit.diagnosis.results import Result
from refkit.judging.hints import fits
from refkit.judging.trial import Trial
from refkit.suite import GraphCase
from tests.advice.kernels import KERNELS, NEEDS, is_right

HALVES = ("tuning", "held-out")
CASES_EACH = 30


def half_of(name: str) -> list[Fault]:
    parity = HALVES.index(name)
    planted = (
        f for f in FAULTS.values() if hashlib.sha256(f.name.encode()).digest()[0] % 2 == parity
    )
    return [*planted, *list(KERNELS.values())[parity::2]]


def failures(fault: Fault, cases: list[GraphCase], seed: int) -> Iterator[Result]:
    for case in cases:
        trial = Trial(case, case.graph(seed), fault.backend(), seed)
        if evidence := (outcome := trial.outcome()).evidence:
            yield replace(result_of(case, fault.name, outcome, trial), fits=fits(evidence))


def mark(name: str, declarations: list[str]) -> str:
    """Mark a fault as rightly advised only if all the advice that it gets is right."""
    given = [is_right(name, each) for each in declarations if each]
    return "none" if not given else "right" if all(given) else "wrong"


def report(runs: dict[str, list[Result]]) -> None:
    for what, departs in (("plain bugs", False), ("departures", True)):
        own = {name: results for name, results in runs.items() if (name in NEEDS) == departs}
        said = {name: [r.declare for r in with_hints(results)] for name, results in own.items()}
        marks = {name: mark(name, declarations) for name, declarations in said.items()}
        alone = (mark(n, [with_hints([r])[0].declare]) for n in own for r in own[n])
        for unit, counts in (
            (what, Counter(marks.values())),
            ("  their failures", Counter(mark(n, [each]) for n in said for each in said[n])),
            ("  each in a run of its own", Counter(alone)),
        ):
            shares = (f"{k} {n:,} ({n / counts.total():.1%})" for k, n in sorted(counts.items()))
            print(f"{unit}, {counts.total():,}: {', '.join(shares)}")
        for name in (name for name in marks if marks[name] != ("right" if departs else "none")):
            print(f"    {name}: {dict(Counter(said[name]))}")


def main(half: str = "", seed: str = "0") -> None:
    cases = random.Random(int(seed)).sample(small_cases(), len(small_cases()))
    for name in [half] if half else HALVES:
        faults = {fault.name: fault for fault in half_of(name)}
        caught = hunt(faults.values(), cases, int(seed), CASES_EACH)
        runs = {n: list(failures(faults[n], caught[n], int(seed))) for n in faults}
        print(f"{name}; with no wrong values to advise on: {sum(not r for r in runs.values())}")
        report({name: results for name, results in runs.items() if results})


if __name__ == "__main__":
    main(*sys.argv[1:])
