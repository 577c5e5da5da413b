"""How often the report names a planted fault rightly: `python -m benchmarks.diagnosis [SEED]`.

Each fault that gives wrong values is run on some of the cases that catch it, and judged by the
diagnosis of the largest cause that has one.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from faults import FAULTS, Fault
from faults.hunt import hunt
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.accounts import result_of, with_diagnosis
from refkit.diagnosis.causes import find_causes
from refkit.diagnosis.results import Result
from refkit.judging.trial import Trial
from refkit.suite import GraphCase, load_suite

# For each symptom that faults are planted with, the diagnoses that name it.
NAMES = {
    "after_first": "batch channel block",
    "axis": "axis",
    "bias": "bias offset",
    "border": "border padding geometry divisor",
    "channel_scale": "channel",
    "conversion_removed": "conversion skipped",
    "copy": "skipped",
    "dropped_term": "dropped_terms",
    "gain": "gain coefficient epsilon rescaling",
    "geometry": "geometry masking heads positions index",
    "input_modified": "overwritten",
    "limit": "clamped infinities overflow pairs",
    "low_precision": "precision gain misrounded slight",
    "nan": "not_finite",
    "nan_lost": "nan_lost infinities",
    "nan_spread": "not_finite",
    "overflow": "not_finite overflow pairs float_overflow",
    "reordered": "order axis heads",
    "rescale": "gain",
    "rounded_down": "rounded_down misrounded",
    "rounded_to_zero": "rounded_down",
    "shared": "shared overwritten",
    "sign": "sign signedness zero_sign",
    "state_leak": "state shared",
    "subnormals_flushed": "subnormals",
    "swapped": "operands",
    "tail": "tail",
    "ties": "ties",
    "unclamped": "unclamped clamped",
    "variant": "variant",
    "wrapped": "wrapped overflow rescale",
    "zero_point": "zero_point padding offset",
}
_CASES_EACH = 12
_MOST_ELEMENTS = 150_000


@cache
def also_true() -> dict[str, list[str]]:
    """These count as neither right nor wrong."""
    return msgspec.yaml.decode(Path(__file__).with_suffix(".yaml").read_bytes())


def mark(fault: Fault, diagnosis: Diagnosis | None) -> str:
    if diagnosis is None:
        return "none"
    if diagnosis.symptom in NAMES.get(fault.symptom, "").split():
        return "right"
    return "also true" if fault.name in also_true().get(diagnosis.symptom, ()) else "wrong"


def wrong_values(fault: Fault, cases: list[GraphCase], seed: int) -> Iterator[Result]:
    for case in cases:
        trial = Trial(case, case.graph(seed), fault.backend(), seed)
        # Without evidence it is a wrong shape, an exception or a modified input, and says so.
        if evidence := (outcome := trial.outcome()).evidence:
            result = result_of(case, fault.name, outcome, trial)
            yield with_diagnosis(result, evidence, trial.backend, trial.spelling)


@cache
def small_cases(every: int = 1) -> list[GraphCase]:
    return [
        case
        for case in load_suite().cases[::every]
        if isinstance(case, GraphCase)
        if sum(x.size for node in case.template.nodes for x in node.layer.tensors) < _MOST_ELEMENTS
    ]


def measure(seed: int) -> tuple[dict[str, str], Counter[str]]:
    """Each fault's mark, and the marks of the single cases."""
    cases = random.Random(seed).sample(small_cases(), len(small_cases()))
    by_fault, by_case = {}, Counter[str]()
    # A fault may trip over a generated layer that it was not written for, which is no catch.
    for name, catches in hunt(FAULTS.values(), cases, seed, _CASES_EACH, slips={}).items():
        if results := list(wrong_values(FAULTS[name], catches, seed)):
            said = (cause.diagnosis for cause in find_causes(results))
            by_fault[name] = mark(FAULTS[name], next(filter(None, said), None))
            by_case.update(mark(FAULTS[name], result.diagnosis) for result in results)
    return by_fault, by_case


if __name__ == "__main__":
    by_fault, by_case = measure(int(sys.argv[1]) if sys.argv[1:] else 0)
    for what, marks in (("faults", Counter(by_fault.values())), ("cases", by_case)):
        shares = (f"{n:,} {name} ({n / marks.total():.1%})" for name, n in marks.most_common())
        print(f"{marks.total():,} {what}: {', '.join(shares)}")
    print("wrong:", *(name for name in by_fault if by_fault[name] == "wrong"))
