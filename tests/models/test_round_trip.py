"""A random layer, written to a format and read back, gives results that the layer accepts."""

from importlib import import_module

import numpy as np
import pytest

from refkit.core.errors import Unsupported
from refkit.formats.reading import read_model
from refkit.graph import accept_graph, run_graph
from refkit.judging.judge import judge
from refkit.ops import OPS, compute
from refkit.search.drawing import draw_case

DRAWS = 12


@pytest.fixture(params=["onnx", "tflite"])
def write(request):
    request.getfixturevalue("onnx" if request.param == "onnx" else "schema")
    return getattr(import_module(f"refkit.formats.{request.param}"), f"write_{request.param}")


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_a_layer_survives_writing_and_reading(write, tmp_path):
    path, checked = tmp_path / "model", 0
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
            assert not model.lacking, what
            outputs = run_graph(model.graph, inputs, lambda node, x: compute(node.layer, x))
            kinds = [(graph.tensors[y].dtype, graph.tensors[y].shape) for y in graph.outputs]
            assert [(y.dtype, y.shape) for y in outputs] == kinds, what
            assert judge(accept_graph(graph, inputs), outputs) is None, what
            checked += 1
    print(f"{write.__name__}: {checked} layers")
    assert checked > len(OPS)
