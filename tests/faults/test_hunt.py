"""The default tier catches every fault, and the hunt that says so can be trusted."""

from dataclasses import replace
from pathlib import Path

import pytest

from faults import EVERY_FAULT, FAULTS
from faults.__main__ import main
from faults.catches import recorded
from faults.hunt import Slip, first_catches, hunt
from faults.kinds import Kind
from faults.scope import Scope
from refkit import RefkitError, load_backend
from refkit.judging.trial import Trial
from refkit.ops import OPS
from refkit.suite import Selection
from tests.shipped import shipped_cases

ROOT = Path(__file__).parents[2]
TAIL = "add-skips-leftover-elements"


@pytest.fixture(scope="module")
def cases():
    return list(filter(Selection().takes, shipped_cases()))


@pytest.fixture(scope="module")
def catches(cases):
    """Slow only for faults whose recorded case has gone: `python -m faults --record` mends that."""
    return first_catches(list(EVERY_FAULT.values()), cases, recorded())


def test_no_fault_survives(catches):
    assert not [name for name, found in catches.items() if not found]


def test_a_full_trial_confirms_each_catch(catches):
    for name, found in catches.items():
        for case in found:
            trial = Trial(case, case.graph(0), load_backend(f"faults:Faulty?name={name}"), 0)
            due = "error" if EVERY_FAULT[name].symptom == "raises" else "fail"
            assert trial.outcome().verdict == due, name


def test_the_faults_cover_every_kind():
    assert {fault.kind for fault in FAULTS.values()} == set(Kind)


def test_the_manual_lists_every_kind_and_counts_the_faults():
    kinds = (ROOT / "docs/reference/coverage.md").read_text()
    assert not [kind for kind in Kind if f"| {kind} |" not in kinds]
    assert f"holds {len(FAULTS)} faulty backends" in (ROOT / "docs/suite.md").read_text()


def test_a_fault_that_makes_no_mistake_is_never_caught(cases):
    harmless = replace(
        FAULTS[TAIL],
        scope=Scope.parse(" ".join(OPS)),
        mistake=lambda call: call.exact(*call.values),
    )
    assert hunt([harmless], cases[::211]) == {harmless.name: []}


def test_an_unintended_exception_is_no_catch(cases):
    broken = replace(FAULTS[TAIL], mistake=lambda call: call.typo)
    with pytest.raises(Slip, match="typo"):
        hunt([broken], cases)


def test_an_unknown_fault_is_refused():
    with pytest.raises(RefkitError, match="add-skips-leftover-elements"):
        load_backend("faults:Faulty?name=add-skips-leftover-element")


def test_a_stale_record_is_searched_past(catches):
    (catching,), (other,) = catches[TAIL], catches["softmax-ignores-beta"]
    for stale in (other.id, "no-such-case"):
        assert first_catches([FAULTS[TAIL]], [other, catching], {TAIL: stale})[TAIL] == [catching]


@pytest.mark.parametrize(("length", "status", "caught"), [(16, 1, 0), (17, 0, 1)])
def test_the_command_fails_on_a_survivor(tmp_path, capsys, length, status, caught):
    operand = f"{{dtype: float32, shape: [{length}]}}"
    (tmp_path / "add.yaml").write_text(
        "cases:\n- {id: add, op: ElementwiseBinary, attrs: {operation: add}, "
        f"inputs: [{operand}, {operand}]}}"
    )
    assert main([str(tmp_path), "-k", TAIL]) == status
    assert f"{caught} of 1 faults caught" in capsys.readouterr().out
