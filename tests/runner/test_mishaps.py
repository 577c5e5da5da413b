"""Mistakes around a run, none of which may end in a wrong verdict or a lost file."""

import os

import numpy as np
import pytest

from refkit.cli import main
from tests.needs import missing


def test_a_reason_from_supports_is_no_yes(command):
    assert "return a bool" in command("GivesAReason")["relu"]["message"]


def test_a_version_may_be_a_method(command):
    assert command("VersionAsMethod").header["backends"][0]["version"] == "3.4"


def test_an_exit_in_process_is_a_crash(command):
    run = command("exits_politely", "--in-process")
    assert (run.status, run["binary[sub]"]["verdict"]) == (1, "crash")


def test_other_backends_go_on_if_one_cannot_start_again(front):
    run = front("WedgesTheDevice", "--backend=reference")
    assert (run.status, run.header["complete"], "--resume" in run.output) == (1, False, True)
    verdicts = [
        [r["verdict"] for r in run.results if r["backend"] == b] for b in ("it", "reference")
    ]
    assert verdicts == [["pass", "crash"], ["pass"] * 5]


def test_what_a_format_cannot_express_is_declined_though_supports_said_yes(command, folder):
    try:
        import onnx  # noqa: F401
    except ImportError:
        missing("install the extra onnx")
    (folder / "raw.yaml").write_text(
        "cases: [{id: raw, op: Permute, attrs: {type: copy},"
        " inputs: [{dtype: bool, shape: [3]}], outputs: [{dtype: uint8}]}]"
    )
    assert command("Picky", cases="raw.yaml").verdicts == {"raw": "unsupported"}
    assert command("Picky", "--case=relu")["relu"]["message"] == "too late"


def test_a_twin_that_runs_nothing_fails_the_run(command):
    run = command("reference", "--exact-against=misbehaving.py:GivesAReason")
    assert (run.status, "no bits were compared" in run.output) == (1, True)


def test_results_of_another_program_are_left_alone(command, folder):
    (folder / "results.jsonl").write_text('{"my": "experiment"}')
    assert command("reference", "--out=.").status == 2
    assert (folder / "results.jsonl").read_text() == '{"my": "experiment"}'


def test_a_rerun_of_the_last_failures_says_that_it_is_one(under_pytest):
    under_pytest("wrong_value")
    assert under_pytest("wrong_value", "--lf").header["selection"] == "--lf"


def test_changed_data_is_not_resumed(command, folder):
    (folder / "n.yaml").write_text(
        "cases: [{id: n, op: Softmax, inputs: [{dtype: float32, data: x.npy}]}]"
    )
    statuses = []
    for last in (2, 2, 3):
        np.save(folder / "x.npy", np.float32([1, last]))
        statuses.append(command("reference", "--resume", cases="n.yaml").status)
    assert statuses == [0, 0, 2]


def test_a_baseline_may_lie_beside_its_cases(command, folder):
    (folder / "own").mkdir()
    (folder / "cases.yaml").rename(folder / "own/cases.yaml")
    for more in (["--update-baseline"], []):
        assert command("wrong_value", "--baseline=own/known.json", *more, cases="own").status == 0


def test_a_folder_whose_name_is_not_utf_8(command, folder):
    name = os.fsdecode(b"caf\xe9")
    try:
        (folder / name).mkdir()
    except OSError:
        pytest.skip("this file system takes only UTF-8 names")
    (folder / "cases.yaml").rename(folder / name / "cases.yaml")
    assert command("wrong_value", cases=name)["binary[sub]"]["verdict"] == "fail"


def test_each_backend_must_be_compared_with_the_twin(command):
    twin = "--exact-against=broken.py:TakesOnly?op=ElementwiseBinary"
    run = command("reference", "--backend=broken.py:TakesOnly?op=Activation", twin, "--in-process")
    assert (run.status, "no bits were compared" in run.output) == (1, True)


@pytest.mark.parametrize(("op", "status"), [("Softmax", 0), ("Pad", 1)])
def test_a_search_needs_a_twin_that_runs(folder, op, status):
    options = ["--backend=reference", "--op=Softmax", "--count=10", "--in-process"]
    assert main(["fuzz", *options, f"--exact-against=broken.py:TakesOnly?op={op}"]) == status
