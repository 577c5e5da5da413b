"""Trained models from other people's converters."""

import re
from pathlib import Path

import numpy as np
import pytest

from refkit import Numerics
from refkit.backends.reference import ReferenceBackend
from refkit.cli import main
from refkit.core.coding import decode
from refkit.formats.reading import read_model
from refkit.graph import accept_graph, run_graph
from refkit.judging.judge import judge
from refkit.suite.importing import cut_out
from refkit.suite.model_data import ModelData
from tests.running import ROOT

MOBILENET = "mobilenet_v2_quantized_1x3x224x224.tflite"
# The limit on |ours − the runtime's| / |the runtime's|, in the L2 norm of all the outputs' real
# values. One code that rounds the other way spreads through an int8 model: on MobileNetV2,
# LiteRT's own kernel sets are 0.15 apart. So each operator is also checked alone: given the
# runtime's own inputs to it, the runtime's result must lie in the imported layer's intervals.
FLOAT, HYBRID, INT8 = 1e-5, 0.06, 0.25
MODELS = {
    "ad01_int8.tflite": INT8,
    "kws_ref_model.tflite": INT8,
    "kws_ref_model_float32.tflite": HYBRID,
    MOBILENET: INT8,
    "model_ToyCar_quant.tflite": HYBRID,
    "pretrainedResnet.tflite": FLOAT,
    "opt-mnist.onnx": FLOAT,
    "yunet_n_320_320.onnx": FLOAT,
}


class WrongDepthwise(ReferenceBackend):
    """Leaves out the bias."""

    def run_layer(self, layer, inputs):
        if layer.op == "DepthwiseConvolution2d":
            inputs = [*inputs[:2], np.zeros_like(inputs[2])]
        return super().run_layer(layer, inputs)


@pytest.fixture(scope="module")
def imported(shared_data, tmp_path_factory, run_onnx, run_tflite):
    root = tmp_path_factory.mktemp("imported")

    def folder(name):
        if not (root / name).exists():
            assert (
                main(
                    ["import", str(shared_data / "models" / name), f"--out={root / name}", "--all"]
                )
                == 0
            )
        return root / name

    return folder


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * ("224" in n or "320" in n)) for n in MODELS]
)
def test_cases_pass_on_vector_and_on_the_models_own_runtime(name, imported, refkit):
    runtime = "onnxruntime" if name.endswith(".onnx") else "litert"
    done = refkit("run", imported(name), "--backend=vector", f"--backend={runtime}", "-j1")
    assert {(each["backend"], each["verdict"]) for each in done.results} == {
        ("vector", "pass"),
        (runtime, "pass"),
    }, done.output


@pytest.mark.parametrize("name", MODELS)
def test_the_graph_agrees_with_the_original_file(name, shared_data, onnx, run_onnx, run_tflite):
    path = shared_data / "models" / name
    model = read_model(path)
    assert (model.lacking, len(model.operators)) == ([], model.operator_count)
    graph = model.graph
    inputs = ModelData(model, 0).inputs()
    if name.endswith(".onnx"):
        original = onnx.load(path)
        ends = [each.name for each in original.graph.output]
        results = {node.name or node.output[0]: node.output[0] for node in original.graph.node}
        inner = (onnx.ValueInfoProto(name=each) for each in results.values() if each not in ends)
        original.graph.output.extend(inner)
        found = run_onnx(original, inputs)
        outputs, result_of = [found[end] for end in ends], lambda name: found[results[name]]
    else:
        outputs, result_of = run_tflite(path.read_bytes(), inputs)

    infos = [graph.tensors[end] for end in graph.outputs]
    ours, theirs = (
        np.concatenate(list(map(decode, arrays, infos)), axis=None)
        for arrays in (run_graph(graph, inputs), outputs)
    )
    distance = np.linalg.norm(ours - theirs) / np.linalg.norm(theirs)
    print(f"{name}: {distance:.2g}")
    assert distance <= MODELS[name]

    values = dict(zip(graph.inputs, inputs, strict=True))
    for operator in model.operators:
        part = cut_out(graph, [graph.producers[layer] for layer in operator.nodes])
        values[part.outputs[0]] = result_of(operator.name)
        operands = [values[tensor] for tensor in part.inputs]
        acceptances = accept_graph(part, operands, lambda _: Numerics(quantizes_activations=True))
        assert judge(acceptances, [values[part.outputs[0]]]) is None, operator


def test_a_planted_fault_is_found_in_exactly_its_layers(shared_data, imported, refkit):
    graph = read_model(shared_data / "models" / MOBILENET).graph
    faulty = {node.name for node in graph.op_nodes if node.op == "DepthwiseConvolution2d"}
    assert len(faulty) == 17
    backend = f"--backend={__file__}:WrongDepthwise"
    verdicts = refkit("run", imported(MOBILENET), backend, "--in-process").verdicts
    assert {node.name for node in graph.op_nodes} <= set(verdicts)
    for case, verdict in verdicts.items():
        assert verdict == ("pass" if faulty.isdisjoint(case.split("+")) else "fail"), case


def test_the_commands_in_the_docs_work(shared_data, refkit, run_tflite):
    page = (ROOT / "docs/models.md").read_text()
    Path("model.tflite").symlink_to(shared_data / "models/kws_ref_model.tflite")
    np.save("x.npy", np.random.RandomState(0).normal(0, 20, (49, 10, 1)))
    for command in re.search(r"```sh\n(.*?)```", page, re.DOTALL)[1].splitlines():
        done = refkit(*command.split()[1:])
        assert done.status == 0, done.output
    assert len(list(Path("bug").glob("*/model.tflite"))) == 1
