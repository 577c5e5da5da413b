"""A seeded fuzz of the case loader: any file either loads and runs, or is refused with its line.

For a longer search, set REFKIT_FUZZ_ROUNDS.
"""

import os
import random
import re

import pytest

from refkit.judging.lint import case_problem
from refkit.suite import load_suite
from refkit.suite.cases import shipped_suite
from refkit.suite.document import read_document
from refkit.suite.loading import SuiteError
from refkit.suite.matrix import expand
from refkit.suite.writing import case_file_text

ROUNDS = int(os.environ.get("REFKIT_FUZZ_ROUNDS", 1500))
ODD_VALUES = [
    *(None, True, 0, 1, -1, 2, 9, -0.5, 1e30, 2**31, 2**63, -(2**70), 10**330),
    *(float("nan"), float("inf"), "", "auto", "x", "int8", "bool", "a\0.npy", "normal", "é" * 300),
    *([], [[]], [0], [-1, 1], [1, [2]], [None], ["x"], [{}], [2**40, 0], {}, {"bits": 1}),
]
ODD_TEXT = [*"[]{}:,-#&*!|>'\"%$\t\n\0", "<<: ", "? ", "---\n", "with: ", "matrix: ", "\ud800"]


def plain(value):
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, list) else value


@pytest.fixture(scope="module")
def entries():
    """The first case of each shipped entry, as an entry of its own."""
    return [
        plain(next(expand(entry))[1])
        for path in sorted(shipped_suite().rglob("*.yaml"))
        for entry in read_document(path.read_bytes(), [])["cases"]
        if "slow" not in entry.get("tags", ())
    ]


def places(value):
    for key in list(value) if isinstance(value, dict) else range(min(len(value), 4)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def damaged(entry, chance):
    entry = plain(entry)
    spots = list(places(entry))
    holder, key = chance.choice(spots)
    other, other_key = chance.choice(spots)
    match chance.randrange(8):
        case 0:
            del holder[key]
        case 1:
            holder[key] = plain(other[other_key])
        case 2:
            text = case_file_text([entry])
            at = chance.randrange(len(text))
            return text[:at] + chance.choice(ODD_TEXT) + text[at + chance.randrange(3) :]
        case 3:
            entry[chance.choice(["matrix", "exclude", "with"])] = {"v": chance.choice(ODD_VALUES)}
        case _:
            holder[key] = chance.choice(ODD_VALUES)
    return case_file_text([entry])


def test_no_file_ends_in_a_traceback(entries, tmp_path):
    path, refused = tmp_path / "cases.yaml", 0
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        text = damaged(chance.choice(entries), chance)
        path.write_text(text, "utf-8", "surrogatepass")
        try:
            for case in load_suite([path]).cases:
                case_problem(case, 0)
        except SuiteError as error:
            assert re.search(r"cases\.yaml:\d+: ", str(error))
            refused += 1
        except Exception as error:
            error.add_note(f"seed {seed}:\n{text}")
            raise
    assert ROUNDS / 2 < refused < ROUNDS
