import pickle
from collections import Counter

import numpy as np
import pytest

from benchmarks.long_chain import BLOCK, PIPELINE, blocks, chain, nested_transposes, stacked_pads
from refkit import Graph, GraphBuilder, TensorInfo
from refkit.graph import accept_graph, run_graph
from refkit.passes import PassError, find_pass, optimize
from refkit.passes.declaration import on_layer

X = np.linspace(-1, 2, 24, dtype=np.float32).reshape(2, 3, 4, 1)


@pytest.mark.parametrize(
    ("build", "left"),
    [
        (blocks, {"Convolution2d": 2500, "Activation": 2500, "Permute": 2}),
        (nested_transposes, {}),
        (stacked_pads, {"Convolution2d": 1, "Permute": 2}),
    ],
)
def test_ten_thousand_layers_need_no_recursion(build, left):
    backwards = Graph(build(10_000).nodes[::-1])
    assert len(backwards.op_nodes) == 10_000
    assert Counter(node.op for node in optimize(backwards, PIPELINE).op_nodes) == left


def test_a_chain_deeper_than_the_stack_is_evaluated():
    graph = nested_transposes(2_000)
    np.testing.assert_array_equal(*run_graph(graph, [X]), X)
    (acceptance,) = accept_graph(graph, [X])
    np.testing.assert_array_equal([acceptance.stored.lo, acceptance.stored.hi], [X, X])


def test_a_long_dead_chain_goes_but_its_input_stays():
    graph = blocks(2_000)
    out = graph.nodes[-1]
    after = optimize(Graph([*graph.nodes[:-1], out.output("out", "x", *out.layer.inputs)]), [])
    assert [node.op for node in after.nodes] == ["Input", "Output"]


def test_a_new_tensor_takes_no_name_that_is_in_use():
    builder = GraphBuilder()
    inputs = [builder.input(name, TensorInfo((2, 2), "float32")) for name in ("x", "x.bf16")]
    graph = builder.build([builder.layer("y", "FullyConnected", inputs)])
    after = optimize(graph, "ConvertFp32NetworkToBf16")
    assert [after.producers[name].inputs for name in after.producers["y"].inputs] == [
        ("x",),
        ("x.bf16",),
    ]


def test_a_pass_is_found_in_any_letter_case_or_suggested():
    graph = chain(BLOCK)
    assert len(optimize(graph, "fusebatchnorm").op_nodes) == 3
    with pytest.raises(PassError, match="did you mean 'FuseBatchNorm'"):
        optimize(graph, ["FuseBatchNormalization"])


def test_a_pass_that_grows_the_graph_for_ever_is_stopped():
    @on_layer("Doubling", "exact", ["Activation"])
    def doubling(builder, node):
        first = builder.new_name(node.name, "first")
        builder.put_layer(first, node.op, node.inputs, attrs=node.layer.attrs)
        builder.put_layer(node.name, node.op, [first], attrs=node.layer.attrs)

    with pytest.raises(PassError, match="Doubling never settles"):
        optimize(chain(BLOCK), doubling)


def test_each_float_output_of_a_layer_is_narrowed():
    builder = GraphBuilder()
    x = builder.input("x", TensorInfo((4,), "float32"))
    builder.layer("top", "TopK", [x], attrs={"k": 2})
    builder.layer("half", "Split", [x], attrs={"sizes": [2, 2], "axis": 0})
    graph = builder.build(["top", "top:1", "half", "half:1"])
    after = optimize(graph, "ConvertFp32NetworkToFp16")
    narrowed = [n.layer.inputs[0].dtype for n in after.op_nodes if n.op in ("TopK", "Split")]
    assert narrowed == ["float16"] * 2
    outputs = run_graph(after, [np.float32([1, 4, 2, 3])])
    assert [y.tolist() for y in outputs] == [[4, 3], [1, 3], [1, 4], [2, 3]]


def test_a_pass_is_pickled_by_name():
    one = find_pass("FuseBatchNorm")
    assert pickle.loads(pickle.dumps(one)) is one
