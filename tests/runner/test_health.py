"""An error that leaves a worker broken must not be blamed on later cases."""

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
