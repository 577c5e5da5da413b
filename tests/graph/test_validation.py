"""A graph is checked when it is built."""

import numpy as np
import pytest

from refkit import ConstraintError, Graph, GraphBuilder, TensorInfo, make_layer
from refkit.core.errors import GraphError
from refkit.graph import Node, run_graph

ROW = TensorInfo((3,), "float32")
CODES = TensorInfo((3,), "int8", 0.5)
X = Node.input("x", ROW)


def absolute(name, source, info=ROW):
    return Node(name, make_layer("Activation", [info], attrs={"function": "abs"}), (source,))


def subtract(name, *sources):
    layer = make_layer("ElementwiseBinary", [ROW, ROW], attrs={"operation": "sub"})
    return Node(name, layer, sources)


def output(source, info=ROW, name="out"):
    return Node.output(name, source, info)


@pytest.mark.parametrize("seed", range(5))
def test_nodes_in_any_order_are_sorted(seed):
    nodes = [X, absolute("a", "x"), subtract("b", "x", "a"), subtract("c", "b", "a"), output("c")]
    graph = Graph(nodes[i] for i in np.random.default_rng(seed).permutation(len(nodes)))
    assert list(graph.nodes) == nodes
    (y,) = run_graph(graph, [np.float32([-1, 0, 2])])
    assert y.tolist() == [-3, 0, -2]


def test_inputs_and_outputs_keep_the_order_that_they_were_given_in():
    ends = [output("d", name="z"), output("x", name="a"), output("d", name="m")]
    graph = Graph([*ends, subtract("d", "x", "y"), Node.input("y", ROW), X])
    assert (graph.inputs, graph.outputs) == (("y", "x"), ("d", "x", "d"))
    results = run_graph(graph, [np.float32([1, 1, 1]), np.float32([5, 6, 7])])
    assert [y.tolist() for y in results] == [[4, 5, 6], [5, 6, 7], [4, 5, 6]]


BROKEN = {
    "a cycle": ([absolute("a", "b"), absolute("b", "a")], "cycle: 'a' reads 'b' reads 'a'"),
    "a loop": ([subtract("a", "x", "a")], "cycle: 'a' reads 'a'"),
    "a dead cycle": ([absolute("a", "x"), absolute("b", "b")], "cycle: 'b' reads 'b'"),
    "a dangling input": ([absolute("a", "y")], "'a' reads an unknown tensor 'y'"),
    "a dangling output": ([absolute("b", "x")], "'out' reads an unknown tensor 'a'"),
    "a missing second output": ([absolute("a", "x:1")], "unknown tensor 'x:1'"),
    "reading an Output": ([absolute("a", "x"), absolute("b", "out")], "unknown tensor 'out'"),
    "too few tensors": ([subtract("a", "x")], "'a' has 2 inputs; got 1"),
    "two layers of one name": ([absolute("a", "x")] * 2, "'a' is used twice"),
    "a layer named as an input": ([absolute("a", "x"), absolute("x", "a")], "'x' is used twice"),
    "a layer named as an Output": ([absolute("a", "x"), absolute("out", "a")], "'out' is used"),
}


@pytest.mark.parametrize(("nodes", "message"), BROKEN.values(), ids=BROKEN)
def test_a_broken_graph_is_refused_with_the_names_at_fault(nodes, message):
    with pytest.raises(GraphError, match=message):
        Graph([X, *nodes, output("a")])


@pytest.mark.parametrize(
    "change",
    [{"dtype": "uint8"}, {"shape": (1, 3)}, {"scale": 0.25}, {"zero_point": 1}, {"constant": True}],
    ids=str,
)
def test_a_tensor_is_read_as_what_it_is(change):
    expected = CODES.replace(**change)
    with pytest.raises(GraphError) as caught:
        Graph([Node.input("x", CODES), absolute("a", "x", expected), output("x", CODES)])
    kind = "constant " * expected.constant
    assert str(caught.value) == f"'a' reads 'x' as {kind}{expected}, but it is {CODES}"


def test_a_graph_needs_an_output():
    with pytest.raises(GraphError, match="at least one output"):
        Graph([X, absolute("a", "x")])


@pytest.mark.parametrize("data", [np.zeros(4, np.float32), np.zeros(3)], ids=["shape", "dtype"])
def test_a_constant_holds_what_it_says(data):
    with pytest.raises(GraphError, match=r"constant 'c' is float32\[3\]; got float"):
        Node.constant("c", ROW, data)


def test_a_long_cycle_gets_a_short_message():
    ring = [absolute(f"n{i}", f"n{(i + 1) % 3000}") for i in range(3000)]
    with pytest.raises(GraphError, match=r"'n0' reads 'n1' .* \.\.\. reads 'n0'$") as caught:
        Graph([*ring, output("n0")])
    assert len(str(caught.value)) < 200


def test_the_builder_infers_types_and_names_second_outputs():
    builder = GraphBuilder()
    builder.layer("q", "QuantizeSymmetric", [builder.input("x", TensorInfo((2, 5), "float32"))])
    graph = builder.build(["q:1", "q"])
    assert [str(graph.tensors[name]) for name in graph.outputs] == ["float32[2]", "int8[2, 5]"]


def test_the_builder_refuses_a_mistake_at_once_and_stays_usable():
    builder = GraphBuilder()
    x, codes = builder.input("x", ROW), builder.input("codes", TensorInfo((3,), "int32"))
    with pytest.raises(GraphError, match="'x' is used twice"):
        builder.layer("x", "Softmax", [x])
    with pytest.raises(GraphError, match="did you mean 'codes'"):
        builder.layer("y", "Softmax", ["code"])
    with pytest.raises(ConstraintError, match=r"float32\[3\], int32\[3\]"):
        builder.layer("y", "ElementwiseBinary", [x, codes], attrs={"operation": "add"})
    graph = builder.build([builder.layer("y", "Softmax", [x])])
    assert [node.name for node in graph.op_nodes] == ["y"]


def test_a_builder_edits_a_graph_and_leaves_the_original():
    builder = GraphBuilder()
    first = builder.layer("a", "Softmax", [builder.input("x", ROW)])
    graph = builder.build([builder.layer("b", "Softmax", [first])])
    editor = GraphBuilder(graph)
    editor.bypass("a", "x")
    editor.prune()
    with pytest.raises(GraphError, match="unknown tensor 'a'"):
        editor.info("a")
    editor.retype("x", ROW.replace(dtype="float16"))
    (node,) = editor.build().op_nodes
    assert (node.inputs, node.layer.inputs[0].dtype) == (("x",), "float16")
    assert [node.inputs for node in graph.op_nodes] == [("x",), ("a",)]
