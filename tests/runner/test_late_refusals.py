"""A backend without `supports` may decline a graph while it runs, but not only some of its data."""

import pytest


def test_a_refusal_of_some_data_is_an_error(front):
    run = front("broken.py:DeclinesNegatives", "--case=relu")
    assert (run["relu"]["verdict"], "on other data" in run.output) == ("error", True)


@pytest.mark.parametrize(
    ("backend", "verdict"), [("DeclinesASecondRun", "error"), ("HoldsOneModel", "fail")]
)
def test_a_case_that_has_run_is_not_declined(command, backend, verdict):
    run = command(f"broken.py:{backend}", "--case=chain", "--in-process")
    assert run.verdicts == {"chain": verdict}


def test_ones_that_are_bad_data_turn_no_refusal_into_an_error(command, folder):
    (folder / "g.yaml").write_text("""cases: [{id: g, graph: {outputs: [y],
      inputs: {x: {dtype: float32, shape: [1, 3]}, i: {dtype: int32, data: [0]}},
      layers: [{name: row, op: Gather, inputs: [x, i]},
        {name: y, op: ElementwiseBinary, attrs: {operation: sub}, inputs: [row, x]}]}}]""")
    assert command("declines_late", "--in-process", cases="g.yaml").verdicts == {"g": "unsupported"}
