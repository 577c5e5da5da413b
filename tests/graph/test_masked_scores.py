"""Exporters hide a key by adding the lowest float to its score, and the sum may be −∞."""

import numpy as np
import pytest

from refkit import GraphBuilder, TensorInfo
from refkit.core.coding import widen
from refkit.graph import accept_graph, run_graph


@pytest.mark.parametrize("dtype", ["float32", "float16"])
def test_a_row_is_judged_unless_all_of_it_is_hidden(dtype):
    builder, info = GraphBuilder(), TensorInfo((2, 3), dtype)
    scores, mask = (builder.input(name, info) for name in ("scores", "mask"))
    third = builder.constant("third", TensorInfo((3, 3), dtype), np.eye(3, dtype=dtype) / 3)
    operands = [builder.layer("products", "BatchMatMul", [scores, third]), mask]
    builder.layer("masked", "ElementwiseBinary", operands, attrs={"operation": "add"})
    graph = builder.build([builder.layer("y", "Softmax", ["masked"])])
    scores = np.array([[-99, -102, -100]] * 2, dtype)
    inputs = [scores, np.array([[0, 0, 1], [1, 1, 1]], dtype) * np.finfo(dtype).min]
    (acceptance,) = accept_graph(graph, inputs)
    right, unmasked = (widen(run_graph(graph, x)[0]) for x in (inputs, [scores, scores * 0]))
    assert acceptance.accepts(right).all() and not acceptance.accepts(unmasked)[0].all()
    assert acceptance.undefined.tolist() == [[False] * 3, [True] * 3]
