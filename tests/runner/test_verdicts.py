import shlex

import pytest

from refkit.cli import main
from tests.running import outcome

SUB = "binary[sub]"
FAULTS = [
    ("raises", "error", "the run raised ValueError"),
    ("wrong_shape", "fail", "has shape [6]; expected [2, 3]"),
    ("wrong_dtype", "fail", "has dtype float64; expected float32"),
    ("bare_array", "fail", "return a list of 1 array"),
    ("wrong_value", "fail", "1 of 6 elements are wrong. Element [1, 2] is"),
    ("modifies_input", "fail", "input a was modified"),
    ("modifies_constant", "fail", "constant b was modified"),
    ("KeepsFirstResult", "fail", "state leaks"),
    ("GoesBackOnItsWord", "error", "supports() accepted the case"),
    ("declines_late", "unsupported", "no subtraction"),
    ("Correct", "pass", ""),
    ("ReusesOutputBuffers", "pass", ""),
]


def assert_only_subtraction(run, verdict, message):
    assert run[SUB]["verdict"] == verdict
    assert message in run[SUB]["message"]
    assert [v for case, v in run.verdicts.items() if case != SUB] == ["pass"] * 5
    assert run.status == (verdict not in ("pass", "unsupported"))
    assert run.header["complete"]


@pytest.mark.parametrize("mode", [(), ("--in-process",)], ids=["isolated", "in-process"])
@pytest.mark.parametrize(("backend", "verdict", "message"), FAULTS)
def test_each_fault_gets_its_verdict(command, mode, backend, verdict, message):
    assert_only_subtraction(command(backend, *mode), verdict, message)


@pytest.mark.parametrize(
    ("backend", "message", "printed"),
    [
        ("aborts", "SIGABRT", "last words"),
        ("segfaults", "SIGSEGV", "misbehaving.py"),
        ("exits", "exited with status 0", ""),
    ],
)
def test_a_death_is_one_crash(front, backend, message, printed):
    run = front(backend)
    assert_only_subtraction(run, "crash", message)
    assert printed in run[SUB].get("log", "")


@pytest.mark.parametrize(
    ("backend", "verdict", "message"),
    [
        ("AbortsInPrepare", "crash", "during prepare"),
        ("GetsWorse?runs=right,right,abort", "crash", "during run"),
        ("GetsWorse?runs=wrong,abort", "fail", "6 of 6 elements are wrong"),
    ],
)
def test_of_calls_that_are_sent_together_the_first_to_go_wrong_decides(
    command, backend, verdict, message
):
    assert_only_subtraction(command(backend), verdict, message)


def test_a_hang_is_one_timeout(command):
    assert_only_subtraction(command("hangs", "--timeout=2"), "timeout", "in 2 s")


def test_a_hang_is_one_timeout_under_xdist(under_pytest):
    assert_only_subtraction(
        under_pytest("hangs", "--backend-timeout=2", "-n2"), "timeout", "in 2 s"
    )


def test_noise_does_not_disturb_the_protocol(front):
    assert_only_subtraction(front("prints_noise"), "pass", "")


def test_declining_everything_fails_the_run(front):
    run = front("DeclinesEverything")
    assert {r["verdict"] for r in run.results if r["backend"] == "it"} == {"unsupported"}
    assert run.status == 1
    assert "declined every case" in run.output


@pytest.mark.parametrize(
    ("backend", "cause"),
    [
        ("CannotStart", "no device found"),
        ("AbortsAtStart", "driver mismatch"),
        ("Absent", "Absent'"),
    ],
)
def test_a_backend_that_cannot_start_says_why_once(front, backend, cause):
    run = front(backend)
    assert run.status == 2
    assert cause in run.output
    assert run.output.count("cannot start") == 1
    assert not run.results


def test_a_failure_names_the_declaration_that_explains_it(command):
    assert command("Flushes")["relu"]["declare"] == "flushes_subnormals=True"
    declared = command("Flushes?declared=yes")
    assert declared.status == 0
    (backend,) = declared.header["backends"]
    assert backend["version"] == "1.2"
    assert backend["numerics"][0]["numerics"] == "Numerics(flushes_subnormals=True)"
    assert "declare" not in command("wrong_value")[SUB]


def test_a_note_reaches_the_result(command):
    run = command("ReusesOutputBuffers")
    assert run["chain"]["note"] == "fell back"
    assert "5 cases: fell back" in run.output


def test_the_printed_command_repeats_the_failure(front, folder):
    run = front("wrong_value", "--seed=7")
    stored = (folder / "reports/results.jsonl").read_bytes()
    assert run[SUB]["command"] in run.output
    again = outcome(main(shlex.split(run[SUB]["command"])[1:]), "", "reports/repeat")
    assert [result["message"] for result in again.results] == [run[SUB]["message"]]
    assert (folder / "reports/results.jsonl").read_bytes() == stored


def test_the_printed_command_has_the_number_of_threads(command, monkeypatch):
    monkeypatch.delenv("REFKIT_THREADS", raising=False)
    repeat = command("wrong_on_seven_threads", "--threads=7")[SUB]["command"]
    assert command("wrong_on_seven_threads").status == 0
    assert main(shlex.split(repeat)[1:]) == 1


def test_wrong_worked_out_data_blames_the_case(command, folder):
    (folder / "wrong.yaml").write_text(
        "cases: [{id: a, op: Activation, attrs: {function: abs},"
        " inputs: [{dtype: int8, data: [-1, 2]}], outputs: [{data: [1, 3]}]}]"
    )
    run = command("Correct", cases="wrong.yaml")
    assert (run.status, run["a"]["verdict"]) == (1, "invalid")
    assert "[1] is 3; acceptable: 2" in run["a"]["message"]


def test_a_layer_that_breaks_no_constraint_fails_its_check(command, folder):
    text = (folder / "cases.yaml").read_text().replace("shape: [2]}", "shape: [1]}")
    (folder / "cases.yaml").write_text(text)
    run = command("reference")
    assert (run.status, run["clash"]["backend"], run["clash"]["verdict"]) == (1, "refkit", "fail")


def test_exact_against_demands_the_bits(front):
    assert front("SlightlyOffSigmoid").status == 0
    run = front("SlightlyOffSigmoid", "--exact-against=reference")
    assert [case for case, verdict in run.verdicts.items() if verdict == "fail"] == ["chain"]
    assert "differ from reference" in run["chain"]["message"]


def test_exact_against_says_what_it_could_not_compare(command):
    run = command("Correct", "--exact-against=misbehaving.py:aborts")
    assert run.status == 0
    assert run[SUB]["note"] == "not compared with misbehaving.py:aborts (crash)"


def test_rules_hold_a_backend_to_its_claims(front):
    run = front("declines_late", "--rules=gpu_fsa")
    assert (run.status, run[SUB]["verdict"]) == (1, "fail")
    assert "gpu_fsa requires" in run[SUB]["message"]
    assert run["relu"]["verdict"] == "pass"
    assert run["relu"]["outside_rules"]
    assert "outside_rules" not in run["binary[add]"]
    assert "took 2 cases outside rule set gpu_fsa" in run.output


def test_rules_let_a_backend_decline_what_they_refuse(command):
    assert command("DeclinesEverything", "--rules=gpu_fsa")["relu"]["verdict"] == "unsupported"
