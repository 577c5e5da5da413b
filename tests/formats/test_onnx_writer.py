"""Written models are valid, and mean what the graph means to ONNX's own evaluator."""

import importlib

import numpy as np
import pytest

import refkit
from refkit.graph import GraphBuilder, accept_graph
from refkit.graph.expansion import graph_of
from refkit.judging.judge import judge
from refkit.ops import make_layer
from refkit.suite import GraphCase
from tests.runtimes.smoke import require
from tests.shipped import shipped_cases


@pytest.fixture(scope="module")
def onnx():
    require("onnxruntime")
    importlib.import_module("onnx.reference")
    return importlib.import_module("onnx")


@pytest.fixture(scope="module")
def write(onnx):
    return importlib.import_module("refkit.formats.onnx").write_onnx


@pytest.fixture(scope="module")
def cases():
    return [case for case in shipped_cases() if isinstance(case, GraphCase)]


def layer_model(onnx, write, op, inputs, microsoft=(), **attrs):
    constants = {i: np.ones(x.shape, x.dtype) for i, x in enumerate(inputs) if x and x.constant}
    graph = graph_of(make_layer(op, inputs, None, attrs), constants)
    return onnx.load_from_string(write(graph, microsoft_operators=microsoft))


def single(op, x, **attrs):
    builder = GraphBuilder()
    return builder.build([builder.layer("y", op, [builder.input("x", x)], attrs=attrs)])


def test_models_pass_the_checker(onnx, write, cases):
    sample, written = [case for case in cases if "slow" not in case.origin.tags][::7], []
    for case in sample:
        try:
            model = write(case.graph(0))
        except refkit.Unsupported:
            continue
        onnx.checker.check_model(model, full_check=True)
        written.append(case.subject.op)
    assert len(written) > 0.97 * len(sample)


def test_a_subclass_with_one_method_runs_the_smoke_tier(onnx, cases):
    class Evaluator(refkit.OnnxBackend):
        def load(self, model):
            session = onnx.reference.ReferenceEvaluator(model)
            return lambda inputs: session.run(
                None, dict(zip(session.input_names, inputs, strict=True))
            )

    backend, judged = Evaluator(), {}
    for case in (case for case in cases if "smoke" in case.origin.tags):
        graph, inputs = case.graph(0), case.template.inputs(0, 0)
        # The evaluator rounds each step of a 16-bit float layer.
        if any(info.is_float and info.dtype.itemsize == 2 for info in graph.tensors.values()):
            continue
        # With strides of 1, its MaxPool pairs the pads of three axes wrongly.
        if case.id == "pooling3d-worked[max]":
            continue
        try:
            outputs = backend.prepare(graph)(inputs)
        except refkit.Unsupported:
            continue
        judged[case.id] = judge(accept_graph(graph, inputs, backend.numerics), outputs)
    assert len(judged) > 200
    assert {name: str(mismatch) for name, mismatch in judged.items() if mismatch} == {}


@pytest.mark.parametrize("padding", [(0, 0, 0, 0), (1, 0, 0, 1), (1, 1, 1, 1)])
@pytest.mark.parametrize("dilation", [(1, 1), (2, 1)])
def test_the_evaluator_agrees_on_a_counted_average_with_an_overhang(onnx, write, padding, dilation):
    x = np.arange(64, dtype=np.float32).reshape(1, 8, 8, 1)
    attrs = {"window": (3, 3), "stride": (3, 3), "padding": padding, "dilation": dilation}
    attrs |= {"function": "average", "rounding": "ceil", "count_padding": True}
    graph = single("Pooling2d", refkit.TensorInfo(x.shape, x.dtype), **attrs)
    outputs = onnx.reference.ReferenceEvaluator(write(graph)).run(None, {"x": x})
    assert judge(accept_graph(graph, [x]), outputs) is None


def test_nothing_parts_a_quantized_operator_from_its_conversions(onnx, write):
    x = refkit.TensorInfo((1, 4, 4, 2), "int8", 0.5)
    model = onnx.load_from_string(write(single("Pooling2d", x, function="max", window=(2, 2))))
    assert [node.op_type for node in model.graph.node] == [
        "Transpose", "DequantizeLinear", "MaxPool", "QuantizeLinear", "Transpose"
    ]  # fmt: skip


def test_a_type_that_the_operator_lacks_is_declined(write):
    x = refkit.TensorInfo((1, 4, 4, 2), "int32")
    with pytest.raises(refkit.Unsupported, match="MaxPool takes no int32"):
        write(single("Pooling2d", x, function="max", window=(2, 2)))


def test_names_of_the_graph_never_clash_with_the_writers_own(onnx, write):
    builder = GraphBuilder()
    x = builder.input("y/Abs", refkit.TensorInfo((2,), "float32"))
    y = builder.layer("y", "Activation", [x], attrs={"function": "abs"})
    model = write(builder.build([y, x, y]))
    onnx.checker.check_model(model, full_check=True)
    outputs = onnx.reference.ReferenceEvaluator(model).run(None, {x: np.float32([-1, 2])})
    assert np.array(outputs).tolist() == [[1, 2], [-1, 2], [1, 2]]


HEADS = [refkit.TensorInfo((1, 2, length, 4), "float32") for length in (3, 5, 5)]


@pytest.mark.parametrize(
    ("op", "inputs", "attrs", "opset"),
    [
        ("LayerNormalization", HEADS[:1], {}, 22),
        ("RmsNormalization", HEADS[:1], {}, 23),
        ("Reshape", [refkit.TensorInfo((2,), "float4_e2m1fn")], {"shape": (1, 2)}, 23),
        ("Attention", HEADS, {"causal": True, "offset": 2}, 23),
        ("Attention", [*HEADS, None, refkit.TensorInfo((1,), "int32")], {}, 24),
        ("Attention", HEADS, {"causal": True, "window": 2}, 25),
    ],
)
def test_a_model_has_the_lowest_opset_that_it_needs(onnx, write, op, inputs, attrs, opset):
    model = layer_model(onnx, write, op, inputs, **attrs)
    onnx.checker.check_model(model, full_check=True)
    assert [each.version for each in model.opset_import] == [opset]


@pytest.mark.parametrize(
    ("microsoft", "changes", "first"),
    [
        (["MatMulNBits"], {}, "MatMulNBits"),
        ([], {}, "DequantizeLinear"),
        (["MatMulNBits"], {"block_size": 8}, "DequantizeLinear"),
        (["MatMulNBits"], {"offset": 1.0}, "DequantizeLinear"),
        # float16 does not hold it.
        (["MatMulNBits"], {"scale": 0.1}, "DequantizeLinear"),
    ],
)
def test_matmul_nbits_is_written_only_where_it_says_the_same(
    onnx, write, microsoft, changes, first
):
    blocks = {"scale": 0.5, "axis": 1, "block_size": 32} | changes
    weights = refkit.TensorInfo((3, 40), "int4", constant=True, **blocks)
    inputs = [refkit.TensorInfo((2, 40), "float16"), weights]
    nodes = layer_model(onnx, write, "FullyConnected", inputs, microsoft).graph.node
    assert next(node.op_type for node in nodes if node.op_type != "Cast") == first
