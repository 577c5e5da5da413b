"""What an adapter sets in its runtime is in the results, and `defaults=true` leaves it unset."""

import pytest

from tests.runtimes.smoke import run

CASE = """
cases:
  - {id: abs, op: Activation, attrs: {function: abs}, inputs: [{dtype: float32, shape: [5]}]}
"""


@pytest.fixture
def run_abs(tmp_path, monkeypatch):
    monkeypatch.setenv("REFKIT_THREADS", "1")
    (tmp_path / "cases.yaml").write_text(CASE)
    return lambda spec: run(tmp_path, spec, "cases.yaml")


def settings(outcome):
    assert outcome.status == 0, outcome.output
    return outcome.header["backends"][0].get("settings", {})


@pytest.mark.parametrize(
    ("backend", "names"),
    [
        ("onnxruntime", {"intra_op_num_threads", "session.intra_op.allow_spinning"}),
        ("openvino", {"EXECUTION_MODE_HINT", "ENABLE_CPU_PINNING", "INFERENCE_NUM_THREADS"}),
        ("litert", {"num_threads"}),
        ("tflite-micro", {"arena_size"}),
        ("onert", {"NUM_THREADS", "BACKENDS"}),
        ("torch", {"num_threads"}),
    ],
)
def test_settings_are_listed_and_an_option_leaves_them_unset(tmp_path, run_abs, backend, names):
    assert settings(run_abs(backend)).keys() == names
    page = (tmp_path / "reports/index.html").read_text()
    assert all(name in page for name in names)
    assert settings(run_abs(f"{backend}?defaults=true")) == {}


def test_an_entry_of_onnxruntimes_session_is_an_option(run_abs):
    chosen = settings(run_abs("onnxruntime?defaults=true&session.qdqisint8allowed=1"))
    assert chosen == {"session.qdqisint8allowed": "1"}


@pytest.mark.parametrize(
    ("spec", "advice"), [("onnxruntime?default=true", "defaults"), ("litert?defaults=ture", "true")]
)
def test_a_misspelt_option_is_refused(run_abs, spec, advice):
    outcome = run_abs(spec)
    assert (outcome.status, f"did you mean '{advice}'" in outcome.output) == (2, True)
