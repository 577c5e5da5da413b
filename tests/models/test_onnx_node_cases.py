"""ONNX's own test cases, for the operators that the reader knows."""

import re
import warnings

import numpy as np
import pytest

from refkit.formats.reading import Inputs, read_model
from refkit.graph import accept_graph, run_graph
from refkit.judging.judge import judge

# Why a case may not import, as patterns of the reader's reasons.
BEYOND_OUR_OPS = {
    "a type": r"no (float[468]\w*|u?int[24]|uint16|uint64|object) tensors|no tensor of|by blocks",
    "a resize": r"(cubic|antialiased) resize|tf_crop_and_resize|cannot place its samples",
    "training, or a second output": r"no training|only its first output",
    "three spatial axes": r"spatial axes, not 3",
    "negative or wrapping padding": r"padding_per_axis|wraps around",
    "Pow of mixed types": r"numeric_types",
    "an empty product": r"weights_shape|inner_lengths",
    "gelu by tanh": r"tanh approximation",
}
# Its outputs were published with four decimals.
ROUNDED = "test_averagepool_2d_ceil_last_window_starts_on_pad"


@pytest.fixture(scope="module")
def node_cases(onnx):
    from onnx.backend.test.loader import load_model_tests

    from refkit.formats.onnx.reading.call import READERS

    with warnings.catch_warnings(action="ignore"):
        cases = load_model_tests(kind="node")
    known = {*READERS, "Constant"}
    return [case for case in cases if all(n.op_type in known for n in case.model.graph.node)]


def test_published_outputs_lie_in_the_intervals(onnx, node_cases, save_onnx):
    def array(x):
        return onnx.numpy_helper.to_array(x) if isinstance(x, onnx.TensorProto) else np.asarray(x)

    counts = dict.fromkeys(["inside", "rounded", *BEYOND_OUR_OPS], 0)
    for case in node_cases:
        inputs, outputs = case.data_sets[0]
        named = zip(case.model.graph.input, inputs, strict=True)
        samples = [(each.name, array(x)) for each, x in named if each.type.HasField("tensor_type")]
        model = read_model(save_onnx(case.model), Inputs(samples=samples))
        if model.lacking:
            lack = model.lacking[0].lack
            reasons = [why for why, pattern in BEYOND_OUR_OPS.items() if re.search(pattern, lack)]
            assert reasons, (case.name, lack)
            counts[reasons[0]] += 1
            continue
        graph, expected = model.graph, list(map(array, outputs))
        inputs = [model.samples[name] for name in graph.inputs]
        kinds = [(graph.tensors[name].dtype, graph.tensors[name].shape) for name in graph.outputs]
        assert kinds == [(y.dtype, y.shape) for y in expected], case.name
        if case.name == ROUNDED:
            np.testing.assert_allclose(run_graph(graph, inputs), expected, rtol=0, atol=1e-4)
        else:
            assert judge(accept_graph(graph, inputs), expected) is None, case.name
        counts["rounded" if case.name == ROUNDED else "inside"] += 1
    print(f"onnx {onnx.__version__}, {len(node_cases)} cases: {counts}")
    assert counts["inside"] >= 250
