"""Vendors' ops in model files: as custom operators, and as their decompositions."""

import importlib
from typing import Literal

import numpy as np
import pytest

import refkit
from refkit import TensorInfo, ops
from refkit.core.coding import encode
from refkit.formats.reading import read_model
from refkit.graph import accept_graph, expand
from refkit.graph.expansion import graph_of
from refkit.judging.judge import judge
from tests.runtimes.smoke import require


class GateAttrs(ops.Attrs, frozen=True):
    slope: float = 1.702
    flag: bool = False
    mode: Literal["a", "b"] = "a"
    sizes: tuple[int, ...] = ()
    pairs: tuple[tuple[int, int], ...] = ((1, 2), (3, 4))
    limit: float | None = None


class Gate(ops.Formula[GateAttrs]):
    inputs = (ops.Input("x"), ops.Input("unused", optional=True), ops.Input("gate"))
    outputs = ("y", "opening")
    accuracy = "That of its formula."
    onnx_operator = ops.OnnxOperator("com.example", "Gate", 3)
    tflite_operator = "Example Gate"

    def output_shapes(self, layer):
        return [layer.inputs[0].shape] * 2

    def formulas(self, layer, x, unused, gate):
        opening = gate * layer.attrs.slope + x
        yield x * opening, opening

    def decompose(self, layer, steps, x, unused, gate):
        opening = steps.binary("add", steps.binary("mul", gate, layer.attrs.slope), x)
        return steps.binary("mul", x, opening), opening


class Circular(Gate):
    def decompose(self, layer, steps, *inputs):
        return steps.layers("Circular", *inputs)


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for op in Gate, Circular:
        monkeypatch.setitem(ops.OPS, op.__name__, op())


TYPES = {"float32": {}, "float16": {}, "bfloat16": {}, "int8": {"scale": 0.06, "zero_point": 3}}


def gate(dtype, op="Gate", **attrs):
    info = TensorInfo((5, 40), dtype, **TYPES[dtype])
    x, weights = (encode(v, info) for v in np.random.default_rng(0).normal(size=(2, 5, 40)))
    return graph_of(ops.make_layer(op, [info, None, info], None, attrs), {2: weights}), [x]


@pytest.mark.parametrize("dtype", ["float32", "int8"])
@pytest.mark.parametrize("name", ["onnx", "tflite"])
@pytest.mark.parametrize(
    "attrs", [{}, {"slope": 0.1, "flag": True, "mode": "b", "sizes": (3, -1), "limit": 2.5}]
)
def test_a_custom_operator_is_written_and_read(name, dtype, attrs, tmp_path):
    require({"onnx": "onnxruntime", "tflite": "litert"}[name])
    write = getattr(importlib.import_module(f"refkit.formats.{name}"), f"write_{name}")
    graph, inputs = gate(dtype, **attrs)
    (tmp_path / "model").write_bytes(write(graph))
    model = read_model(tmp_path / "model")
    [layer] = [node.layer for node in model.graph.op_nodes if node.op == "Gate"]
    assert (model.lacking, layer.attrs, layer.inputs[1]) == ([], graph.only_node.layer.attrs, None)
    assert judge(accept_graph(graph, inputs), refkit.graph.run_graph(model.graph, inputs)) is None


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("backend", ["vector", "onnxruntime", "litert"])
def test_a_backend_without_the_op_runs_its_decomposition_and_rounds_once(backend, dtype):
    if backend != "vector":
        require(backend)
    graph, inputs = gate(dtype)
    outputs = refkit.load_backend(backend).prepare(graph)(inputs)
    accepted = accept_graph(graph, inputs, lambda _: refkit.Numerics(rounds_once=True))
    assert judge(accepted, outputs) is None


def test_an_expansion_keeps_the_names_of_the_outputs():
    graph, _ = gate("float16")
    assert expand(graph, lambda layer: layer.op != "Gate", "it").outputs == graph.outputs


def test_a_decomposition_that_never_ends_is_declined():
    with pytest.raises(refkit.Unsupported, match="the vector backend has no Circular"):
        refkit.load_backend("vector").prepare(gate("float32", "Circular")[0])
