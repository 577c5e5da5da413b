"""The variance on data that is not known to be random, and through graphs."""

import numpy as np
import pytest

from benchmarks import real_data
from refkit import TensorInfo, make_layer
from refkit.graph import accept_graph, run_graph
from refkit.judging.judge import judge
from refkit.ops import OutputSpec, compute
from tests.judging import kernels
from tests.judging.samples import data_for, layer_of, mismatch, seeded
from tests.judging.summation import ORDERS, cut, narrowed, running, single
from tests.judging.test_graphs import chain
from tests.judging.test_statistics import DRAWS

TF32 = cut(13, rounds=True)


def step_edges(rng, shape):
    high, low = rng.uniform(size=(2, shape[0], 1))
    return np.where(np.arange(shape[1]) < shape[1] // 2, high, -low)


# Each is what a model of independent terms with random signs would get wrong.
PATTERNS = DRAWS | {
    "sorted": lambda rng, shape: np.sort(rng.standard_normal(shape)),
    "alternating": lambda rng, shape: rng.uniform(0.5, 1, shape) * (-1) ** np.arange(shape[1]),
    "constant rows": lambda rng, shape: rng.uniform(size=(shape[0], 1)) + np.zeros(shape),
    "equal rows": lambda rng, shape: rng.standard_normal(shape[1]) + np.zeros(shape),
    "step edges": step_edges,
    "one spike": lambda rng, shape: np.where(np.arange(shape[1]), rng.uniform(0, 6e-8, shape), 1),
}


@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize("count", [3, 200, 3000])
def test_no_false_alarm_on_patterns(pattern, count):
    rng = seeded(pattern, count)
    layer = layer_of("FullyConnected", "float32", [(24, count), (3, count), (3,)])
    for weighting in ("constant", "signed", pattern):
        x = single(PATTERNS[pattern](rng, (24, count)))
        weights, bias = single(PATTERNS[weighting](rng, (3, count))), single([0, 1, count])
        for order in ORDERS.values():
            assert mismatch(layer, [x, weights, bias], [order(x[:, None], weights, bias)]) is None
    layer, powers = layer_of("Softmax", "float32", [x.shape]), np.exp(x - x.max(1, keepdims=True))
    assert mismatch(layer, [x], [powers / running(powers, 0)[:, None]]) is None


def test_tf32_in_4096_literal_terms():
    rng = seeded("literal")
    arrays = [single(rng.standard_normal((rows, 4096))) for rows in (8, 256)]
    layer = layer_of("FullyConnected", "float32", [x.shape for x in arrays])
    outputs = compute(layer, list(map(TF32, arrays)))
    assert mismatch(layer, arrays, outputs).wrong == 0
    assert mismatch(layer, arrays, outputs, operands="tf32") is None


@pytest.mark.parametrize("name", ["pretrainedResnet.tflite", "opt-mnist.onnx", "ad01_int8.tflite"])
def test_trained_models(name, shared_data):
    pytest.importorskip("onnx" if name.endswith("onnx") else "ai_edge_litert")
    products = list(real_data.products(shared_data / "models" / name))
    trials = [real_data.tried(*product) for product in products]
    assert trials
    assert all(trial.false_alarms == 0 and trial.catches_tf32 for trial in trials)


def test_one_far_code_in_most_of_an_image_raises_no_alarm():
    source = TensorInfo((4000,), "int16", 0.31)
    layer = make_layer("Quantize", [source], [OutputSpec("int16", None, 1.0)])
    x = np.where(np.arange(4000) < 2000, 7, np.arange(4000)).astype(np.int16)
    y = np.where(x == 7, 3, np.rint(x * 0.31)).astype(np.int16)
    assert mismatch(layer, [x], [y]) is None
    assert mismatch(layer, [x], [np.floor(x * 0.31).astype(np.int16)])


def inputs_of(graph, draw, rng):
    return [single(draw(rng, graph.tensors[name].shape)) for name in graph.inputs]


def normal(rng, shape):
    return rng.standard_normal(shape)


def with_narrow_products(graph, arrays):
    def step(node, operands):
        return compute(node.layer, operands if node.op == "Softmax" else list(map(TF32, operands)))

    return run_graph(graph, arrays, step)


def test_attention_as_three_layers():
    graph = chain(
        TensorInfo((4, 64), "float32"),
        ("BatchMatMul", [(64, 2048)], {}, None),
        ("Softmax", [], {"beta": 0.125}, None),
        ("BatchMatMul", [(2048, 64)], {}, None),
    )
    q, k, v = arrays = inputs_of(graph, normal, seeded("attention"))
    powers = np.exp(running(q[:, None] * k.T, 0) * single(0.125))
    y = running((powers / running(powers, 0)[:, None])[:, None] * v.T, 0)
    acceptances = accept_graph(graph, arrays)
    assert judge(acceptances, [y]) is None
    assert judge(acceptances, with_narrow_products(graph, arrays)).wrong == 0
    assert judge(acceptances, [narrowed(np.float16)(y)]).wrong == 0


@pytest.mark.parametrize("draw", ["signed", "positive", "constant", "low rank"])
def test_four_products(draw):
    def low_rank(rng, shape):
        return np.outer(*(rng.standard_normal(shape[1])[:length] for length in shape)) / 20

    sizes = (256, 256, 256, 16)
    layers = (("FullyConnected", [(size, 256)], {}, None) for size in sizes)
    graph = chain(TensorInfo((2, 256), "float32"), *layers)
    y, *weights = arrays = inputs_of(graph, DRAWS.get(draw, low_rank), seeded(draw))
    for each in weights:
        y = running(y[:, None] * each, 0)
    acceptances = accept_graph(graph, arrays)
    assert judge(acceptances, [y]) is None
    assert judge(acceptances, [0 * y])
    if draw == "signed":
        assert judge(acceptances, with_narrow_products(graph, arrays)).wrong == 0


@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_an_error_that_is_repeated_and_then_averaged(dtype):
    graph = chain(
        TensorInfo((40, 1, 1, 300), dtype),
        ("FullyConnected", [(2, 300)], {}, None),
        ("Resize", [], {"method": "nearest", "size": [32, 32]}, None),
        ("Mean", [], {"axes": [1, 2]}, None),
        ("ElementwiseBinary", [(40, 2)], {"operation": "sub"}, None),
    )
    x, weights, _ = arrays = data_for([graph.tensors[name] for name in graph.inputs])
    y = running(single(x)[:, 0] * single(weights), 0).astype(dtype)
    arrays[2] = (y * 0.99).astype(dtype)
    assert judge(accept_graph(graph, arrays), [y - arrays[2]]) is None


@pytest.mark.parametrize(("middle", "length"), [(("int8", None, 2.0**-8), 999), (("float16",), 99)])
def test_values_that_all_round_to_zero_and_are_then_added(middle, length):
    gain = {"function": "linear", "alpha": 1e-3 if middle[0] == "int8" else 2e-8}
    graph = chain(
        TensorInfo((8, length), "float32"),
        ("Activation", [], gain, OutputSpec(*middle)),
        ("Mean", [], {"axes": [1]}, OutputSpec("float32")),
    )
    arrays = inputs_of(graph, DRAWS["positive"], seeded(length))
    assert judge(accept_graph(graph, arrays), [np.zeros(8, np.float32)]) is None


def test_a_flipped_quotient_raises_no_alarm():
    graph = chain(
        TensorInfo((50, 64), "float32"),
        ("Mean", [], {"axes": [1]}, None),
        ("ElementwiseBinary", [(50,)], {"operation": "floor_div"}, None),
        ("Activation", [], {"function": "tanh"}, None),
    )
    (x,) = data_for([graph.tensors["x"]])
    mean = kernels.running(x, 0) / 64
    assert judge(accept_graph(graph, [x, mean]), [np.tanh(np.ones_like(mean))]) is None
