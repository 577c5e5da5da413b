"""The adapters for LiteRT, TFLite Micro and onert, and the base class that they share."""

import re
from pathlib import Path

import pytest

from refkit.backends.runtimes.refusals import failure, refusal_pattern
from refkit.core.errors import Unsupported
from tests.running import run_module
from tests.runtimes.smoke import compiled_delegate, require, run, smoke_problems

HERE = Path(__file__).parent
CASES = HERE / "tflite_cases.yaml"


# The entries of the smoke tier that meet a finding in docs/reference/findings/.
PER_AXIS = "per-axis|per-channel|f32-i8|pass-dequantize-constant"
ONERT = r"dense\]|bilinear|(resize|split|lstm|gru)-worked|(quantize-\w+|norm-smoke)\[.*qi8"


@pytest.mark.parametrize(
    ("backend", "defects", "coverage"),
    [
        ("litert", "convert-f16-widening.*constant", 0.75),
        ("litert-builtin", None, 0.7),
        ("litert-ref", None, 0.7),
        ("tflite-micro", f"{PER_AXIS}|i8,relu6", 0.45),
        ("onert", f"{PER_AXIS}|{ONERT}", 0.35),
    ],
)
def test_the_smoke_tier_fails_only_on_known_defects(tmp_path, backend, defects, coverage):
    # These would corrupt onert's heap.
    safe = ["-k", "not (Permute or group or conv and f32-i8)"] * (backend == "onert")
    problems = [r["case"] for r in smoke_problems(tmp_path, backend, *safe, coverage=coverage)]
    assert [case for case in problems if not (defects and re.search(defects, case))] == []


def test_results_say_when_xnnpack_fell_back(tmp_path):
    outcome = run(tmp_path, "litert", CASES)
    assert outcome.status == 0, outcome.output
    assert "note" not in outcome["abs-then-square"]
    assert outcome["integer-sum"]["note"] == "XNNPACK left ADD to the builtin kernels"


def test_special_values_in_layers_of_several_operators_raise_no_false_alarm(tmp_path):
    outcome = run(tmp_path, "litert-builtin", HERE / "tflite_special_cases.yaml")
    for case, verdict in outcome.verdicts.items():
        assert verdict == ("unsupported" if "infinite" in case else "pass"), outcome.output
    assert "do not keep an infinity" in outcome["batch-norm-of-infinite-input"]["message"]


def test_onert_permutes_at_the_models_edge(tmp_path):
    # Its TRANSPOSE takes no int64, so no operator can have done this.
    outcome = run(tmp_path, "onert", CASES, "-k", "edge")
    assert list(outcome.verdicts.values()) == ["pass"] * 3


GATHER_IN_BATCHES = """
cases:
  - id: gather
    op: GatherElements
    attrs: {axis: 3}
    inputs:
      - {dtype: float32, shape: [1, 1, 2, 2], data: [1, 2, 3, 4]}
      - {dtype: int32, shape: [1, 1, 2, 1], data: [1, 0], constant: true}
"""


def test_onert_may_infer_more_axes_than_its_api_holds(tmp_path):
    (tmp_path / "gather.yaml").write_text(GATHER_IN_BATCHES)
    message = run(tmp_path, "onert", "gather.yaml")["gather"]["message"]
    assert "has shape [1, 1, 2, 1, 1, 2, 1]; expected [1, 1, 2, 1]" in message


def test_exact_against_the_reference_kernels(tmp_path):
    outcome = run(tmp_path, "litert", CASES, "--exact-against=litert-ref")
    assert outcome.status == 1
    assert [case for case, verdict in outcome.verdicts.items() if verdict == "fail"] == ["ties"]
    assert "2 of 4 elements differ from litert-ref" in outcome["ties"]["message"]
    schemes = "it rounds ties to even; litert-ref rounds ties away from zero\n"
    assert outcome["ties"]["message"].startswith(schemes)


ONE_METHOD = """
from ai_edge_litert.interpreter import Interpreter

import refkit


class Mine(refkit.TfliteBackend):
    def load(self, model):
        interpreter = Interpreter(model_content=model)
        interpreter.allocate_tensors()

        def run(inputs):
            for tensor, array in zip(interpreter.get_input_details(), inputs):
                interpreter.set_tensor(tensor["index"], array)
            interpreter.invoke()
            return [interpreter.get_tensor(t["index"]) for t in interpreter.get_output_details()]

        return run
"""


def test_a_new_runtime_takes_one_method(tmp_path):
    (tmp_path / "mine.py").write_text(ONE_METHOD)
    require("litert")
    outcome = run_module("refkit", "run", CASES, "--backend=mine.py:Mine", cwd=tmp_path)
    assert outcome.status == 0, outcome.output
    assert [case for case, v in outcome.verdicts.items() if v != "pass"] == ["dilated-pool"]
    assert outcome["dilated-pool"]["message"] == "TFLite's pooling has no dilation"


@pytest.fixture
def delegate(tmp_path):
    return compiled_delegate(tmp_path, "abs")


def test_what_a_delegate_leaves_to_the_cpu_is_unsupported(tmp_path, delegate):
    outcome = run(tmp_path, delegate, CASES)
    assert outcome.status == 0, outcome.output
    assert [case for case, v in outcome.verdicts.items() if v != "unsupported"] == ["abs"]
    assert outcome["abs-then-square"]["message"] == "the delegate left SQUARE to the CPU"
    assert outcome.header["backends"][0]["version"].endswith(" with libabs.so")


def test_it_is_the_delegate_that_is_judged(tmp_path, delegate):
    assert run(tmp_path, f"{delegate}&gain=1.001", CASES)["abs"]["verdict"] == "fail"


@pytest.mark.parametrize(
    ("spec", "named"), [("litert?delegate=./none.so", "none.so"), ("litert?gain=2", "'gain'")]
)
def test_bad_options_are_explained_once(tmp_path, spec, named):
    outcome = run(tmp_path, spec, CASES)
    assert outcome.status == 2
    assert named in outcome.output.partition("start")[2]
    assert "Traceback" not in outcome.output


def test_only_an_explicit_refusal_declines():
    refusal = refusal_pattern(r"\bNYI\b")
    declined = failure("loading\nType INT8 is not supported.\nnode 0 failed", refusal, "Mine")
    assert isinstance(declined, Unsupported)
    assert str(declined) == "Mine: Type INT8 is not supported."
    assert isinstance(failure("NYI", refusal, "Mine"), Unsupported)
    assert type(failure("failed to create the runtime", refusal, "Mine")) is RuntimeError
