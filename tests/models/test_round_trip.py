"""A random layer, written to a format and read back, gives results that the layer accepts."""

from collections import Counter

import numpy as np
import pytest

from refkit.core.errors import Unsupported
from refkit.formats.reading import STAND_IN, read_model
from refkit.graph import accept_graph, run_graph
from refkit.judging.judge import judge
from refkit.ops import OPS, compute
from refkit.search.drawing import draw_case

# Where a format has no operator for one of our ops, the writer may spell it out with operators
# that refkit has no op for. The format's own evaluator then supplies just those results.
SPELLED_OUT_WITH = {
    "onnx": {},
    "tflite": {},
}
DRAWS = 40


@pytest.fixture(params=SPELLED_OUT_WITH)
def target(request):
    """The format's name, its writer, and a way to get a written model's inner values."""
    if request.param == "tflite":
        run = request.getfixturevalue("run_tflite")
        from refkit.formats.tflite import write_tflite

        return "tflite", write_tflite, lambda model, inputs: run(model, inputs)[1]
    onnx = request.getfixturevalue("onnx")
    from onnx.reference import ReferenceEvaluator

    from refkit.formats.onnx import write_onnx

    def evaluate(model, inputs):
        evaluator = ReferenceEvaluator(onnx.load_from_string(model))
        feeds = dict(zip(evaluator.input_names, inputs, strict=True))
        return evaluator.run(None, feeds, intermediate=True).get

    return "onnx", write_onnx, evaluate


def results(model, inputs, inner_value):
    def step(node, operands):
        return [inner_value(node.name)] if node.op == STAND_IN else compute(node.layer, operands)

    return run_graph(model.graph, inputs, step)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_layer_survives_writing_and_reading(target, tmp_path):
    (name, write, evaluate), path, checked = target, tmp_path / "model", Counter()
    for op in OPS:
        for index in range(DRAWS):
            case = draw_case(0, index, [op])
            graph, inputs = case.graph(0), case.template.inputs(0, 0)
            # Along an empty axis there are no scales, so a file cannot show that there are codes.
            if len(graph.op_nodes) > 1 or any(
                x.quantized and not np.size(x.scale) for x in graph.tensors.values()
            ):
                continue
            try:
                path.write_bytes(write(graph))
            except Unsupported:
                continue
            model, what = read_model(path), (index, graph.op_nodes[0].layer)
            excused = SPELLED_OUT_WITH[name].get(op, "").split()
            assert [each for each in model.lacking if each.type not in excused] == [], what
            outputs = results(model, inputs, model.lacking and evaluate(path.read_bytes(), inputs))
            kinds = [(graph.tensors[y].dtype, graph.tensors[y].shape) for y in graph.outputs]
            assert [(y.dtype, y.shape) for y in outputs] == kinds, what
            assert judge(accept_graph(graph, inputs), outputs) is None, what
            checked[op, bool(model.lacking)] += 1
    spelled_out = sum(count for (_, lacking), count in checked.items() if lacking)
    print(f"{name}: {checked.total()} layers, {spelled_out} of them spelled out")
    assert checked.total() > len(OPS)
