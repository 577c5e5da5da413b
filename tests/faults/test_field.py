"""Each fault from the field is a real one, and a batch can be counted wherever it lies."""

import re
from collections import Counter

import pytest

from faults import FIELD_FAULTS
from faults.__main__ import main
from faults.field.batch import unproven

ADDRESS = r"https://github\.com/[\w.-]+/[\w.-]+/(commit/[0-9a-f]{10,40}|(issues|pull)/\d+)"
BATCH = '''
from faults.field.batch import Batch
from faults.kinds import Kind

rebuilt = Batch(99, __file__)


@rebuilt("https://example.org/1", Kind.OPTION, "Softmax", {})
def outsider(c):
    """It doubled its result."""
    return 2 * c.y
'''


@pytest.fixture
def outside(tmp_path):
    """Writes a batch of one fault and its witness, and gives the options that choose it."""

    def write(condition, witness="outsider"):
        (tmp_path / "batch.py").write_text(BATCH.format(condition))
        (tmp_path / "batch.yaml").write_text(
            "cases:\n"
            + "".join(
                f"- {{id: {name}, op: Softmax, inputs: [{{dtype: float32, shape: [3, 5]}}]}}\n"
                for name in (witness, *(f"softmax-{i}" for i in range(120)))
            )
        )
        return ["--batch", str(tmp_path / "batch.py")]

    yield write
    FIELD_FAULTS.pop("outsider", None)


def test_each_fault_fails_a_witness_that_the_reference_passes():
    assert not unproven(list(FIELD_FAULTS.values()))


def test_each_fault_has_its_own_address_and_says_what_was_wrong():
    addresses = [fault.report.address for fault in FIELD_FAULTS.values()]
    assert len(set(addresses)) == len(addresses)
    assert not [address for address in addresses if not re.fullmatch(ADDRESS, address)]
    assert all(fault.mistake.__doc__ for fault in FIELD_FAULTS.values())


def test_each_batch_has_thirty_faults():
    assert set(Counter(fault.report.batch for fault in FIELD_FAULTS.values()).values()) == {30}


@pytest.mark.parametrize(
    ("condition", "caught"),
    [
        ("lambda s: s.rank == 2", 1),
        ("lambda s: s.rank == 3", 0),
        ("lambda s: s.spelling.opset, takes='spellings'", 1),
        ("lambda s: s.spelling.opset", 0),
        ("lambda s: s.shape != (3, 5), takes='sizes'", 1),
        ("lambda s: s.spelling.view, takes='views'", 1),
    ],
)
def test_a_batch_is_counted_from_a_file(outside, tmp_path, capsys, condition, caught):
    assert main([str(tmp_path / "batch.yaml"), *outside(condition)]) == 1 - caught
    assert f"batch 99: {caught} of 1" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("condition", "witness", "reason"),
    [("lambda s: False", "outsider", "verdict is pass"), ("lambda s: True", "other", "no witness")],
)
def test_a_witness_must_show_its_fault(outside, capsys, condition, witness, reason):
    assert main(["--witnesses", *outside(condition, witness)]) == 1
    assert reason in capsys.readouterr().out


@pytest.mark.parametrize(("condition", "found"), [("lambda s: True", 1), ("lambda s: False", 0)])
def test_fuzz_is_counted(outside, capsys, condition, found):
    assert main(["--fuzz", "200", *outside(condition)]) == 1 - found
    assert f"{found} of 1 faults caught" in capsys.readouterr().out
