"""Damage to a worker must not be blamed on later cases."""

import pytest


def cases(folder, *operations):
    entries = (
        f"- {{id: c{place}, op: ElementwiseBinary, attrs: {{operation: {operation}}},"
        " inputs: [{dtype: float32, shape: [3]}, {dtype: float32, shape: [3]}]}"
        for place, operation in enumerate(operations)
    )
    (folder / "some.yaml").write_text("cases:\n" + "\n".join(entries))
    return "some.yaml"


@pytest.mark.parametrize("operations", ["add sub sub mul sub add", "sub sub add"])
def test_only_the_cases_that_break_the_device_err(command, folder, operations):
    run = command("BreaksItsDevice", "--jobs=1", cases=cases(folder, *operations.split()))
    verdicts = [run[f"c{place}"]["verdict"] for place in range(len(run.results))]
    assert verdicts == ["error" if each == "sub" else "pass" for each in operations.split()]


def test_a_worker_that_still_works_is_kept(command, folder):
    run = command("names_its_process", "--jobs=1", cases=cases(folder, "add", *["sub"] * 3))
    assert len({run[f"c{place}"]["message"] for place in (1, 2, 3)}) == 1


def test_crashes_after_another_cases_damage_are_one_cause(command, folder):
    run = command("CorruptsItsHeap", "--jobs=1", cases=cases(folder, "sub", "add", "sub", "add"))
    assert [run[f"c{place}"]["verdict"] for place in range(4)] == ["pass", "crash"] * 2
    assert (run.status, run.output.count("== it, ")) == (1, 1)
    assert "ElementwiseBinary: Crashes or errors that a new worker does not repeat" in run.output


def test_errors_after_such_damage_do_not_go_on(command, folder):
    operations = "sub", "add", "sub", "div", "div", "div"
    run = command("CorruptsItsHeap", "--jobs=1", cases=cases(folder, *operations))
    verdicts = [run[f"c{place}"]["verdict"] for place in range(6)]
    assert verdicts == ["pass", "crash", "pass", "error", "pass", "pass"]
    assert run.output.count("== it, ") == 1


def test_a_crash_that_repeats_is_its_own_cases(command, folder):
    run = command("aborts", "--jobs=1", cases=cases(folder, "add", "sub"))
    assert (run["c1"]["verdict"], run["c1"].get("diagnosis")) == ("crash", None)
    assert run["c1"]["log"].count("last words") == 1
