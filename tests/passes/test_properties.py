"""What holds for every pass on any graph."""

import os

import numpy as np
import pytest

from refkit.core.coding import decode, encode
from refkit.ops import OPS
from refkit.passes import PASSES, optimize
from refkit.passes.promises import broken_promise
from tests.passes.random_graphs import random_graph

GRAPHS = int(os.environ.get("REFKIT_RANDOM_GRAPHS", 800))


@pytest.fixture(scope="module")
def graphs():
    """Without dead layers, so that any change is the work of a pass."""
    return [(optimize(graph, []), x) for graph, x in map(random_graph, range(GRAPHS))]


def contents(graph):
    constants = {name: data.tobytes() for name, data in graph.constants.items()}
    return [(node.name, node.layer, node.inputs) for node in graph.nodes], constants


@np.errstate(all="ignore")
def without_float_rounding(graph, inputs):
    stored = {**graph.constants, **dict(zip(graph.inputs, inputs, strict=True))}
    values = {name: decode(data, graph.tensors[name]) for name, data in stored.items()}
    for node in graph.op_nodes:
        (y,) = OPS[node.op].reference(node.layer, [values[name] for name in node.inputs])
        (info,) = node.layer.outputs
        values[node.name] = y if info.is_float else decode(encode(y, info), info)
    return [values[name] for name in graph.outputs]


@pytest.mark.parametrize("name", PASSES)
def test_a_pass_keeps_its_promise_and_its_input_and_settles(graphs, name):
    promise, fired = PASSES[name].promise, 0
    for seed, (before, inputs) in enumerate(graphs):
        given = contents(before)
        after = optimize(before, name)
        assert contents(before) == given, seed
        if after is before:
            continue
        fired += 1
        assert broken_promise(before, after, promise, inputs) is None, seed
        assert optimize(after, name) is after, seed
        if promise == "lossy":
            # Precision is all that may be lost.
            old, new = (without_float_rounding(graph, inputs) for graph in (before, after))
            np.testing.assert_equal(new, old, err_msg=str(seed))
    assert GRAPHS / 100 <= fired <= GRAPHS * 0.9


@pytest.mark.parametrize("layout", ["Nchw", "Nhwc"])
@pytest.mark.parametrize("promise", ["exact", "interval"])
def test_passes_keep_the_weakest_promise_together_in_any_order(graphs, promise, layout):
    names = [n for n, p in PASSES.items() if p.promise in ("exact", promise) and "Layout" not in n]
    rng = np.random.default_rng(0)
    for seed, (before, inputs) in enumerate(graphs[: GRAPHS // 8]):
        order = rng.permutation([*names, f"ConvertLayoutTo{layout}"]).tolist()
        after = optimize(before, order)
        assert broken_promise(before, after, promise, inputs) is None, (seed, order)
        assert optimize(after, order) is after, (seed, order)


def test_all_passes_settle_together(graphs):
    names = [name for name in PASSES if name != "ConvertLayoutToNchw"]
    rng = np.random.default_rng(0)
    for seed, (before, inputs) in enumerate(graphs[: GRAPHS // 8]):
        order = rng.permutation(names).tolist()
        after = optimize(before, order)
        assert broken_promise(before, after, "lossy", inputs) is None, (seed, order)
        assert optimize(after, order) is after, (seed, order)


@pytest.mark.parametrize("layout", ["nchw", "nhwc"])
def test_a_layout_pass_leaves_no_layer_in_the_other_layout(graphs, layout):
    for graph, _ in graphs[: GRAPHS // 8]:
        nodes = optimize(graph, f"ConvertLayoutTo{layout}").op_nodes
        assert {getattr(node.layer.attrs, "layout", layout) for node in nodes} <= {layout}


def test_only_conversions_touch_float32_in_a_float16_network(graphs):
    for graph, _ in graphs[: GRAPHS // 8]:
        for node in optimize(graph, "ConvertFp32NetworkToFp16").op_nodes:
            assert OPS[node.op].converts or all(t.dtype != "float32" for t in node.layer.tensors)
