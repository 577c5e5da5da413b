"""ONNX's own test cases, but for those that are another's expanded into its function body."""

import warnings
from collections import Counter

import numpy as np

from refkit.formats.reading import Inputs, read_model
from refkit.graph import accept_graph
from refkit.judging.judge import judge

# The published outputs that lie outside the intervals.
REJECTED = {
    # It has four decimals.
    "test_averagepool_2d_ceil_last_window_starts_on_pad",
    # It counts what hangs beyond the padding. ONNX's text leaves that open.
    "test_averagepool_3d_dilations_large_count_include_pad_is_1_ceil_mode_is_True",
}


def test_published_outputs_lie_in_the_intervals(onnx, save_onnx):
    from onnx.backend.test.loader import load_model_tests

    def array(x):
        return onnx.numpy_helper.to_array(x) if isinstance(x, onnx.TensorProto) else np.asarray(x)

    with warnings.catch_warnings(action="ignore"):
        cases = [case for case in load_model_tests(kind="node") if "_expanded" not in case.name]
    accepted, rejected, lacks = 0, {}, Counter()
    for case in cases:
        inputs, outputs = case.data_sets[0]
        named = zip(case.model.graph.input, inputs, strict=True)
        samples = [(each.name, array(x)) for each, x in named if each.type.HasField("tensor_type")]
        model = read_model(save_onnx(case.model), Inputs(samples=samples))
        if model.lacking:
            lacks[model.lacking[0].lack[:40]] += 1
            continue
        graph, expected = model.graph, list(map(array, outputs))
        inputs = [model.samples[name] for name in graph.inputs]
        kinds = [(graph.tensors[name].dtype, graph.tensors[name].shape) for name in graph.outputs]
        assert kinds == [(y.dtype, y.shape) for y in expected], case.name
        if mismatch := judge(accept_graph(graph, inputs), expected):
            rejected[case.name] = str(mismatch)
        accepted += not mismatch
    print(f"onnx {onnx.__version__}, {len(cases)} cases: {accepted} accepted, {len(rejected)} not")
    print(*(f"{count} left out: {lack}" for lack, count in lacks.most_common()), sep="\n")
    assert {name: rejected[name] for name in rejected.keys() - REJECTED} == {}
    assert accepted >= 800
