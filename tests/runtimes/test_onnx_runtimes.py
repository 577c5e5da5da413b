"""The adapters for ONNX Runtime and OpenVINO."""

import subprocess
import sys

import numpy as np
import pytest

import refkit
from refkit.core.errors import Unsupported
from refkit.suite import load_suite
from tests.runtimes.smoke import require, run, smoke_problems

CASES = """
cases:
  - {id: abs, op: Activation, attrs: {function: abs}, inputs: [{dtype: float32, shape: [5]}]}
  - {id: bits, op: Reshape, attrs: {shape: [6]}, inputs: [{dtype: bfloat16, shape: [2, 3]}]}
  - id: integer-resize
    op: Resize
    attrs: {method: nearest, size: [4, 4]}
    inputs: [{dtype: int16, shape: [1, 2, 2, 1]}]
  - id: wide-padding
    op: Pooling2d
    attrs: {function: max, window: [2, 2], dilation: [3, 3], padding: [2, 2, 2, 2]}
    inputs: [{dtype: float32, shape: [1, 5, 5, 1]}]
"""
# Stands before every import, to see the switches as the runtime would.
SPY = """
import os, sys
class Spy:
    def find_spec(self, name, *_):
        if name == sys.argv[1]:
            names = "ORT_DISABLE_TELEMETRY", "OPENVINO_TELEMETRY_OPTOUT"
            print(*map(os.environ.get, names), sys.modules.get("openvino_telemetry", "open"))
sys.meta_path.insert(0, Spy())
import importlib
importlib.import_module("refkit.backends.runtimes." + sys.argv[1])
"""


@pytest.fixture
def cases(tmp_path):
    (tmp_path / "cases.yaml").write_text(CASES)
    return tmp_path / "cases.yaml"


def test_onnxruntime_fails_the_smoke_tier_only_on_known_defects(tmp_path):
    problems = smoke_problems(tmp_path, "onnxruntime", coverage=0.9)
    others = [result for result in problems if "output_dtype INT8" not in result["message"]]
    # Its optimizer mixes types when it fuses a 16-bit layer norm that is spelled out.
    others = [result for result in others if "LayerNormFusion" not in result["message"]]
    # Without VNNI, its products saturate.
    others = [result for result in others if result["case"] != "pass-layout-to-nchw[i8]:after"]
    assert [result["case"] for result in others if result["op"] != "FullyConnectedHybrid"] == []


def test_openvino_fails_the_smoke_tier_only_on_known_defects(tmp_path):
    # Without AVX-512 it also rounds bfloat16 wrongly, and saturates products of 8-bit codes.
    portable = "not (bf16 or bfloat16 or int8 or i8 or u8)"
    problems = smoke_problems(tmp_path, "openvino", "-k", portable, coverage=0.9)
    others = [r["case"] for r in problems if r["dtype"] not in ("int32", "int64")]
    assert others == ["attention-worked[window]"]


def test_onnxruntime_declines_with_its_reasons(tmp_path, cases):
    outcome = run(tmp_path, "onnxruntime", cases)
    assert outcome.status == 0, outcome.output
    assert outcome["abs"]["verdict"] == outcome["bits"]["verdict"] == "pass"
    assert "implementation for Resize" in outcome["integer-resize"]["message"]
    assert "less than its window" in outcome["wide-padding"]["message"]


@pytest.mark.parametrize(
    ("kind", "words", "as_written", "outcome"),
    [
        (
            "RuntimeException",
            "x.h:7 Pad should be smaller than kernel.",
            1,
            Unsupported,
        ),
        ("Fail", "tensor(float4e2m1) is not currently registered or supported", 1, Unsupported),
        ("RuntimeException", "x.h:7 zero point must be a scalar", 0, RuntimeError),
    ],
)
def test_an_old_onnxruntime_refuses_to_load(monkeypatch, cases, kind, words, as_written, outcome):
    require("onnxruntime")
    backend = refkit.load_backend("onnxruntime")
    error = getattr(sys.modules["onnxruntime.capi.onnxruntime_pybind11_state"], kind)
    session = backend._session

    def refusing(model, level=None):
        if as_written or level is None:
            raise error(f"[ONNXRuntimeError] : 1 : FAIL : Exception during initialization: {words}")
        return session(model, level)

    monkeypatch.setattr(backend, "_session", refusing)
    with pytest.raises(outcome, match=r"less than its window|^tensor|but not optimized"):
        backend.prepare(load_suite([cases]).cases[0].graph(0))([np.ones(5, np.float32)])


def test_openvino_declines_with_its_reasons(tmp_path, cases):
    outcome = run(tmp_path, "openvino", cases)
    assert outcome.status == 0, outcome.output
    assert outcome["abs"]["verdict"] == outcome["bits"]["verdict"] == "pass"
    assert "element type must be" in outcome["integer-resize"]["message"]


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("onnxruntime?provider=CpuProvider", "did you mean 'CPUExecutionProvider'"),
        ("openvino?device=CPUs", "did you mean 'CPU'"),
    ],
)
def test_an_unknown_provider_or_device_cannot_start(tmp_path, cases, spec, message):
    outcome = run(tmp_path, spec, cases)
    assert outcome.status == 2
    assert message in outcome.output
    assert "Traceback" not in outcome.output


@pytest.mark.parametrize("runtime", ["onnxruntime", "openvino"])
def test_telemetry_is_off_before_the_import(runtime, monkeypatch):
    require(runtime)
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY", raising=False)
    monkeypatch.delenv("OPENVINO_TELEMETRY_OPTOUT", raising=False)
    printed = subprocess.check_output([sys.executable, "-c", SPY, runtime], text=True)
    assert printed == "1 1 None\n"
