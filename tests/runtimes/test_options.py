"""Providers, delegates and devices by their options alone, and what an adapter is given."""

import re

import numpy as np
import pytest

import refkit
from refkit.backends import registry
from refkit.backends.base import BackendError
from tests.runtimes.smoke import compiled_delegate, require


def load(spec):
    require(spec)
    return refkit.load_backend(spec)


def absolute():
    builder = refkit.GraphBuilder()
    x = builder.input("x", refkit.TensorInfo((2,), "float32"))
    return builder.build([builder.layer("y", "Activation", [x], attrs={"function": "abs"})])


def gives(backend):
    return backend.prepare(absolute())([np.float32([-1, 2])])[0].tolist()


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("vector?thread=2", "unknown option 'thread'; did you mean 'threads'"),
        ("reference?x=1", "unknown option 'x'"),
        ("vector?threads=1&threads=2", "given twice"),
        ("onnxruntime?provider=QNNExecutionProvider", "A plugin needs library="),
        ("onnxruntime?provider=X&libary=a.so", "did you mean 'library'"),
        ("onnxruntime?library=./none.so", "no such file"),
        ("onnxruntime?library=json", "has no get_library_path"),
        ("onnxruntime?backend_type=htp", "unknown option 'backend_type'"),
        ("onnxruntime?sesion.a=1", "did you mean 'session.NAME'"),
        ("onnxruntime?graph_optimization_level=ORT_ENABLE_BASIK", "mean 'ORT_ENABLE_BASIC'"),
        ("onnxruntime?intra_op_num_threads=two", "a whole number"),
        ("openvino?device=HETERO:CPU,XPU.1", "unknown device 'XPU.1'"),
        ("openvino?inference_precision_hint=f32", "did you mean 'INFERENCE_PRECISION_HINT'"),
        ("openvino?PERFORMANCE_HINT=FAST", "FAST"),
        ("litert?delegat=./a.so", "did you mean 'delegate'"),
        ("litert?delegate=libm.so.6", "not an external delegate"),
    ],
)
def test_a_bad_option_gets_a_message(spec, message):
    with pytest.raises(BackendError, match=re.escape(message)):
        load(spec)


def test_attributes_of_the_session_reach_it(tmp_path):
    path = tmp_path / "optimized.onnx"
    backend = load(f"onnxruntime?optimized_model_filepath={path}&enable_mem_pattern=off")
    assert gives(backend) == [1, 2] and path.exists()
    assert backend.settings["enable_mem_pattern"] == "off"


def test_a_package_names_its_plugin(tmp_path, monkeypatch):
    """The CPU's provider stands in for the one that the library would register."""
    require("onnxruntime")
    from refkit.backends.runtimes.onnxruntime_providers import CPU, Provider, ort

    (library := tmp_path / "libnpu.so").touch()
    (tmp_path / "npu_plugin.py").write_text(
        f"get_library_path = lambda: {str(library)!r}\nget_ep_names = lambda: [{CPU!r}]"
    )
    monkeypatch.syspath_prepend(tmp_path)
    registered = []
    monkeypatch.setattr(ort, "register_execution_provider_library", lambda *x: registered.append(x))
    provider = Provider(None, "npu_plugin", "cpu", {})
    assert "with libnpu.so" in provider.version
    with pytest.raises(BackendError, match="unknown device 'TPU'"):
        load("onnxruntime?library=npu_plugin&device=TPU")
    assert registered == [(CPU, str(library))]


@pytest.mark.parametrize("device", ["AUTO:CPU", "HETERO:CPU"])
def test_a_virtual_device_says_where_a_case_ran(device):
    backend = load(f"openvino?device={device}&PERFORMANCE_HINT=LATENCY")
    assert gives(backend) == [1, 2]
    assert backend.prepare(absolute()).note == "ran on CPU"


def test_a_precision_that_is_asked_for_is_declared():
    backend = load("openvino?INFERENCE_PRECISION_HINT=bf16")
    assert backend.numerics(absolute().op_nodes[0].layer).operands == "bfloat16"


def test_a_delegates_options_are_passed_on_and_listed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    spec = compiled_delegate(tmp_path, "abs").replace("./", "")
    backend = load(f"{spec}&gain=2&gian=3&gai=4")
    backend.close()
    assert backend.settings["gain"] == "2"
    assert all("misspelt? libabs.so" in backend.settings[name] for name in ("gian", "gai"))
    with pytest.raises(BackendError, match="with the options gain: gain is a number"):
        load(f"{spec}&gain=loud")


@pytest.mark.parametrize(
    ("base", "needs"), [(refkit.OnnxBackend, "onnxruntime"), (refkit.TfliteBackend, "litert")]
)
def test_load_gets_bytes_and_names(base, needs):
    class Named(base):
        def load(self, model):
            raise refkit.Unsupported(isinstance(model, bytes), model.inputs, model.outputs)

    require(needs)
    with pytest.raises(refkit.Unsupported) as refusal:
        Named().prepare(absolute())
    is_bytes, inputs, (output,) = refusal.value.args
    assert (is_bytes, inputs, output.partition("/")[0]) == (True, ["x"], "y")


def test_a_missing_package_stops_a_users_adapter_at_its_start(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "find_spec", lambda name: None if name == "onnx" else name)
    (tmp_path / "own.py").write_text("import refkit\nclass Own(refkit.OnnxBackend): load = None")
    for spec in (f"{tmp_path}/own.py:Own", "onnxruntime"):
        with pytest.raises(BackendError, match=r"it needs onnx; run: pip install onnx$"):
            refkit.load_backend(spec)
