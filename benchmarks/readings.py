"""A blind reading of diagnoses: `python -m benchmarks.readings FOLDER [RESULTS]...`.

It writes `sheet.txt`, for a reader who has not seen causes.yaml, and `key.json`. The sheet shows
each bug with each headline that it was given, and with some decoys that other bugs were given.
The grades of all but the decoys go in readings.yaml.
"""

import inspect
import random
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from benchmarks.causes import Labelled, backends_in, true_symptoms
from docs.scoreboard.catalog import catalog
from faults import FIELD_FAULTS
from refkit.diagnosis import Diagnosis
from refkit.diagnosis.results import Result

QUESTION = """\
Each bug below is followed by cases that it fails, each with a diagnosis that a tool gave, and the
tool's advice. Some diagnoses were swapped for those of other bugs. Grade each one:

names      It states the bug's mistake, or a direct consequence that points at the faulty code.
describes  It is true of what this bug does to the output, and does not lead away from the fault.
wrong      It is false of this bug, or it would send an engineer to other code than the faulty code.
"""
_DECOYS = 0.2


class Item(NamedTuple):
    bug: str
    result: Result
    said: Diagnosis
    is_decoy: bool = False


def items(results: Iterable[Labelled], rng: random.Random) -> list[Item]:
    alike, cases = defaultdict(list), defaultdict(list)
    for result, bug in results:
        if bug and result.mismatch:
            cases[bug].append(result)
            if said := result.diagnosis:
                alike[bug, said.headline].append(Item(bug, result, said))
    real = [rng.choice(each) for each in alike.values()]
    given = {(item.bug, item.said.symptom) for item in real}
    decoys = {}
    for bug, *_ in rng.sample(real, round(_DECOYS * len(real))):
        result = rng.choice(cases[bug])
        others = [
            other.said
            for other in real
            if other.result.blamed_op == result.blamed_op and (bug, other.said.symptom) not in given
            if other.said.symptom not in true_symptoms().get(bug, "").split()
        ]
        if others:
            said = rng.choice(others)
            decoys[bug, said.headline] = Item(bug, result, said, is_decoy=True)
    mixed = rng.sample([*real, *decoys.values()], len(real) + len(decoys))
    return sorted(mixed, key=lambda item: item.bug)


def _description(bug: str) -> str:
    if fault := FIELD_FAULTS.get(bug):
        return inspect.getsource(fault.mistake)
    findings = (each for runtime in catalog().runtimes.values() for each in runtime.findings)
    return next(f"{each.title} {each.text}" for each in findings if each.name == bug)


def sheet(listed: list[Item]) -> Iterator[str]:
    yield QUESTION
    for number, (bug, result, said, _) in enumerate(listed):
        if not number or listed[number - 1].bug != bug:
            yield f"\n# {bug}\n{_description(bug).strip()}"
        layers = [result.layers[i] for i in result.culprits] or result.layers
        yield f"[{number}] {'; '.join(layers)[:300]} {result.spelling}"
        yield f"    {result.first_line[:200]}\n    DIAGNOSIS: {said.headline}. {said.advice}"


def write(folder: Path, results: Iterable[Labelled]) -> None:
    listed = items(results, random.Random(0))
    (folder / "sheet.txt").write_text("\n".join(sheet(listed)), encoding="utf-8")
    key = [(item.bug, item.said.headline, item.is_decoy) for item in listed]
    (folder / "key.json").write_bytes(msgspec.json.encode(key))


if __name__ == "__main__":
    write(Path(sys.argv[1]), (each for _, results in backends_in(sys.argv[2:]) for each in results))
