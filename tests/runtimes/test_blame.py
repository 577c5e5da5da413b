"""A runtime, a delegate or a provider gets credit and blame for what it did, and no more."""

import subprocess
import sys

import numpy as np
import pytest

import refkit
from refkit.backends import guard
from refkit.backends.base import Ruling
from refkit.cli import main
from refkit.suite import load_suite
from tests.running import ROOT
from tests.runtimes.smoke import compiled_delegate, require, run, run_under_pytest

FINDINGS = ROOT / "examples/findings"
ABS = "{id: abs, op: Activation, attrs: {function: abs}, inputs: [{dtype: float32, shape: [5]}]}"
# The CPU wheel's other provider, which takes no standard operator.
IDLE_PROVIDER = "onnxruntime?provider=AzureExecutionProvider"


@pytest.fixture(params=[run, run_under_pytest])
def front(request, tmp_path):
    def run_cases(spec, *cases):
        (tmp_path / "cases.yaml").write_text(f"cases: [{', '.join(cases)}]")
        return request.param(tmp_path, spec, "cases.yaml")

    return run_cases


def test_a_delegate_that_checks_versions_is_not_given_what_it_lacks(tmp_path, front):
    case = """{id: depthwise, op: DepthwiseConvolution2d, matrix: {step: [1, 2]},
        attrs: {dilation: [$step, $step]},
        inputs: [{dtype: float32, shape: [2, 6, 7, 2]},
                 {dtype: float32, shape: [1, 2, 3, 4], constant: true}]}"""
    outcome = front(compiled_delegate(tmp_path, "depthwise"), case)
    assert (outcome.status, list(outcome.verdicts.values())) == (0, ["pass", "unsupported"])


def test_a_delegate_is_not_blamed_for_the_kernels_that_litert_prepares(tmp_path, front):
    aborts = """{id: aborts, op: ElementwiseBinary, attrs: {operation: add},
        inputs: [{dtype: int16, scale: 1, data: [5, 5]}, {dtype: int16, scale: 1, data: [-5, -4]}],
        outputs: [{scale: 0.00005}]}"""
    assert front("litert-builtin", aborts)["aborts"]["verdict"] == "crash"
    outcome = front(compiled_delegate(tmp_path, "abs"), aborts, ABS)
    assert (outcome.status, outcome.verdicts) == (0, {"aborts": "unsupported", "abs": "pass"})
    assert "before the delegate is asked" in outcome["aborts"]["message"]


def test_an_int16_product_without_a_bias_sums_in_64_bits(front):
    case = """{id: long, op: FullyConnected, outputs: [{scale: 100000}], inputs: [
        {dtype: int16, shape: [1, 517], scale: 1, data: {generator: choice, of: [32767]}},
        {dtype: int8, shape: [2, 517], scale: [1, 1], axis: 0, constant: true,
         data: {generator: choice, of: [127], put: {0: 0}}}]}"""
    outcome = front("litert-builtin", case)
    assert (outcome.status, outcome.verdicts) == (0, {"long": "pass"})


@pytest.mark.parametrize("backend", ["onnxruntime", "openvino"])
def test_no_runtime_is_asked_for_a_divisor_that_onnx_leaves_open(front, backend):
    case = """{id: overhang, op: Pooling2d,
        matrix: {left: [0, 1], x: {float: {dtype: float32}, codes: {dtype: uint8, scale: 0.5}}},
        attrs: {function: average, layout: nchw, window: [1, 3], stride: [1, 3], rounding: ceil,
                padding: [0, 0, $left, 0], count_padding: true},
        inputs: [{with: $x, shape: [1, 2, 3, 4], data: {generator: choice, of: [12, 60, 240]}}]}"""
    outcome = front(backend, case)
    assert (outcome.status, list(outcome.verdicts.values())) == (0, ["pass"] * 4), outcome.output


def test_a_provider_gets_nothing_for_what_the_optimizer_did(front):
    folded = """{id: folded, op: Activation, attrs: {function: abs},
        inputs: [{dtype: float32, shape: [5], constant: true}]}"""
    broken = """{id: broken, graph: {inputs: {x: {dtype: int32, data: [-5, 5]}}, outputs: [y],
        layers: [{name: relu, op: Activation, attrs: {function: relu}, inputs: [x]},
                 {name: y, op: Activation, attrs: {function: clamp, min: -1, max: 2},
                  inputs: [relu]}]}}"""
    broken_later = """{id: broken-later, op: Pooling2d,
        attrs: {function: average, layout: nchw, window: [1, 2], dilation: [1, 2]},
        inputs: [{dtype: uint8, scale: 1, shape: [1, 1, 1, 4]}]}"""
    outcome = front(IDLE_PROVIDER, ABS, folded, broken, broken_later)
    assert (outcome.status, set(outcome.verdicts.values())) == (1, {"unsupported"})
    assert outcome["abs"]["message"] == "AzureExecutionProvider leaves a node to the CPU"
    assert "leaves nothing to compute" in outcome["folded"]["message"]
    assert "breaks the model" in outcome["broken"]["message"]


def test_a_provider_is_not_blamed_for_a_rewrite_that_changes_the_result():
    require("onnxruntime")
    from refkit.backends.runtimes.onnxruntime import OnnxRuntimeBackend

    cpu = OnnxRuntimeBackend()

    class TakesEverything(OnnxRuntimeBackend):
        def _session(self, *arguments):
            return cpu._session(*arguments)

    provider = TakesEverything()
    provider._provider = "NpuExecutionProvider"
    cases = load_suite([FINDINGS / "onnxruntime/cases.yaml"]).cases
    (case,) = (case for case in cases if case.id == "ort-integer-reciprocal")
    loaded = provider.prepare(case.graph(0))
    assert loaded([np.int32([1, 1]), np.int32([6, 7])])[0].tolist() == [6, 7]
    with pytest.raises(refkit.Unsupported, match="optimizer changes the result"):
        loaded([np.int32([1, 2]), np.int32([6, 6])])


@pytest.mark.parametrize("backend", ["litert", "tflite-micro"])
def test_division_by_zero_is_an_error(front, backend):
    case = """{id: zero, op: ElementwiseBinary, attrs: {operation: floor_div},
        inputs: [{dtype: float32, data: [1, 7]}, {dtype: float32, data: [0, 2]}]}"""
    outcome = front(backend, ABS, case)
    assert (outcome.status, outcome["zero"]["verdict"]) == (1, "error")


@pytest.mark.parametrize("base", ["TfliteBackend", "OnnxBackend"])
def test_a_refusal_that_depends_on_data_is_an_error(base):
    require("litert" if base == "TfliteBackend" else "onnxruntime")

    class Picky(getattr(refkit, base)):
        def load(self, model):
            def run(inputs):
                if inputs[0].dtype != np.float32 or (inputs[0] < 0).any():
                    raise refkit.Unsupported("not supported")
                return inputs

            return run

    def run_abs(x):
        builder = refkit.GraphBuilder()
        source = builder.input("x", refkit.TensorInfo(x.shape, x.dtype))
        y = builder.layer("y", "Activation", [source], attrs={"function": "abs"})
        with pytest.raises(Ruling) as raised:
            guard.prepare(Picky(), builder.build([y]))([x])
        return raised.value.verdict

    assert [run_abs(np.int32([-1])), run_abs(np.float32([-1]))] == ["unsupported", "error"]


def test_onert_may_refuse_a_shape_only_if_the_model_has_it(front):
    misread = """{id: misread, graph: {inputs: {x: {dtype: float32, shape: [1, 4, 4, 3]}},
        constants: {w: {dtype: float32, shape: [2, 3]}}, outputs: [y],
        layers: [{name: dense, op: FullyConnected, inputs: [x, w]},
                 {name: y, op: Pooling2d, attrs: {function: max, window: [2, 2]},
                  inputs: [dense]}]}}"""
    deep = """{id: deep, op: Mean, attrs: {axes: [1]},
        inputs: [{dtype: float32, shape: [2, 2, 2, 2, 2]}]}"""
    outcome = front("onert", ABS, misread, deep)
    assert outcome.verdicts == {"abs": "pass", "misread": "error", "deep": "unsupported"}
    assert (outcome.status, "only 4D" in outcome["misread"]["message"]) == (1, True)


def test_hybrid_weights_that_change_are_run_unless_the_format_rules_them_out(front):
    live = """{id: live, op: FullyConnectedHybrid, inputs: [{dtype: float32, data: [[1, 2, 3, 4]]},
        {dtype: int8, shape: [2, 4], scale: [1, 2], axis: 0}]}"""
    lowest = """{id: lowest, op: FullyConnectedHybrid, inputs: [{dtype: float32, shape: [1, 2]},
        {dtype: int8, scale: 1, data: [[-128, 1]]}]}"""
    outcome = front("litert", ABS, live, lowest)
    assert outcome.verdicts == {"abs": "pass", "live": "fail", "lowest": "unsupported"}
    assert (outcome.status, "state leaks" in outcome["live"]["message"]) == (1, True)


@pytest.mark.parametrize("case", ["ort-products-saturate", "ort-int16-input-requantized"])
def test_onnxruntime_is_as_wrong_as_its_default_session(tmp_path, case):
    """The first is wrong only on some CPUs."""
    require("onnxruntime")
    folder = FINDINGS / "onnxruntime"
    assert (
        main(["export", str(folder), f"--case={case}", "--format=onnx", f"--out={tmp_path}"]) == 0
    )
    command = [sys.executable, folder / "reproduce.py", tmp_path / case]
    alone = subprocess.run(command, capture_output=True, text=True)
    assert alone.stdout.startswith("got "), alone.stderr
    assert run(tmp_path, "onnxruntime", folder, "--case", case).status == alone.returncode
