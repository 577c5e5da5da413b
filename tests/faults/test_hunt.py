"""The default suite catches every planted fault, and the hunt that says so can be trusted."""

import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from faults import FAULTS
from faults.fault import Scope
from faults.hunt import hunt
from faults.kinds import Kind
from refkit import RefkitError, load_backend
from refkit.judging.trial import Trial
from refkit.ops import OPS
from refkit.suite import Selection
from tests.shipped import shipped_cases

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def cases():
    return list(filter(Selection().takes, shipped_cases()))


@pytest.fixture(scope="module")
def catches(cases):
    # The cases that catch a fault lie together, so a shuffle meets one of them sooner.
    return hunt(FAULTS.values(), random.Random(0).sample(cases, len(cases)))


def test_no_fault_survives(catches):
    assert not [name for name, found in catches.items() if not found]


def test_a_full_trial_confirms_each_catch(catches):
    for name, found in catches.items():
        for case in found:
            trial = Trial(case, case.graph(0), load_backend(f"faults:Faulty?name={name}"), 0)
            due = "error" if FAULTS[name].symptom == "raises" else "fail"
            assert trial.outcome().verdict == due, name


def test_the_faults_cover_every_kind():
    assert {fault.kind for fault in FAULTS.values()} == set(Kind)


def test_the_manual_lists_every_kind_and_counts_the_faults():
    page = (ROOT / "docs/suite.md").read_text()
    assert not [kind for kind in Kind if f"| {kind} |" not in page]
    assert f"holds {len(FAULTS)} faulty backends" in page


def test_a_fault_that_makes_no_mistake_is_never_caught(cases):
    harmless = replace(
        FAULTS["add-skips-leftover-elements"],
        scope=Scope.parse(" ".join(OPS)),
        mistake=lambda call: call.exact(*call.values),
    )
    assert hunt([harmless], cases[::23]) == {harmless.name: []}


def test_an_unintended_exception_is_no_catch(cases):
    broken = replace(FAULTS["add-skips-leftover-elements"], mistake=lambda call: call.typo)
    with pytest.raises(RuntimeError, match="typo"):
        hunt([broken], cases)


def test_an_unknown_fault_is_refused():
    with pytest.raises(RefkitError, match="add-skips-leftover-elements"):
        load_backend("faults:Faulty?name=add-skips-leftover-element")


@pytest.mark.parametrize(("length", "status", "caught"), [(16, 1, 0), (17, 0, 1)])
def test_the_command_fails_on_a_survivor(tmp_path, length, status, caught):
    operand = f"{{dtype: float32, shape: [{length}]}}"
    (tmp_path / "add.yaml").write_text(
        "cases:\n- {id: add, op: ElementwiseBinary, attrs: {operation: add}, "
        f"inputs: [{operand}, {operand}]}}"
    )
    command = [sys.executable, "-m", "faults", tmp_path, "-k", "add-skips-leftover-elements"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == status
    assert f"{caught} of 1 faults caught" in done.stdout
