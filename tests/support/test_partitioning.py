import random

import pytest

from refkit import GraphBuilder, TensorInfo
from refkit.support import partition

X = TensorInfo((2,), "float32")
OPERATIONS = ("add", "sub", "mul")


def only(*operations):
    return lambda layer: None if layer.variant in operations else f"no {layer.variant}"


def build(layers):
    builder = GraphBuilder()
    builder.input("x", X)
    for name, operation, inputs in layers:
        builder.layer(name, "ElementwiseBinary", inputs, attrs={"operation": operation})
    return builder.build([layers[-1][0]])


def test_each_layer_goes_to_the_first_taker_with_the_earlier_reasons():
    graph = build([("a", "add", "xx"), ("b", "sub", "aa"), ("c", "mul", "bb")])
    result = partition(graph, {"npu": only("add"), "cpu": only("add", "sub")})
    assert {name: (a.candidate, a.refusals) for name, a in result.assignments.items()} == {
        "a": ("npu", {}),
        "b": ("cpu", {"npu": "no sub"}),
        "c": (None, {"npu": "no mul", "cpu": "no mul"}),
    }
    assert result.unassigned == ("c",)


def test_a_second_output_connects_layers():
    builder = GraphBuilder()
    builder.layer("split", "QuantizeSymmetric", [builder.input("x", X.replace(shape=(2, 2)))])
    builder.layer("soft", "Softmax", ["split:1"])
    (whole,) = partition(builder.build(["soft"]), {"cpu": lambda layer: None}).partitions
    assert whole.layers == ("split", "soft")


def test_a_candidate_that_answers_yes_or_no_is_a_mistake():
    with pytest.raises(TypeError, match="'npu' must give a reason or None; got True"):
        partition(build([("a", "add", "xx")]), {"npu": lambda layer: True})


@pytest.mark.parametrize("seed", range(200))
def test_partitions_are_connected_and_can_run_in_their_order(seed):
    draw, layers, names = random.Random(seed), [], ["x"]
    for index in range(draw.randint(1, 30)):
        inputs = draw.choices(names[-6:], k=2)
        layers.append((f"n{index}", draw.choices(OPERATIONS, (5, 3, 1))[0], inputs))
        names.append(f"n{index}")
    reads = {name: set(inputs) for name, _, inputs in layers}
    result = partition(build(layers), {"add": only("add"), "sub": only("sub")})

    done, waiting = {"x"}, list(result.unassigned)
    for each in result.partitions:
        for name in waiting:
            if reads[name] <= done:
                done.add(name)
        for name in each.layers:
            assert result.assignments[name].candidate == each.candidate
            assert reads[name] <= done and name not in done
            done.add(name)
        reached = {each.layers[0]}
        for _ in each.layers:
            reached |= {a for a in each.layers for b in reached if a in reads[b] or b in reads[a]}
        assert reached == set(each.layers)
    assert done | set(waiting) == set(names)


@pytest.mark.parametrize(("run", "count"), [(1, 10_000), (10_000, 1)])
def test_a_long_chain_needs_no_recursion(run, count):
    names = ["x", *map(str, range(10_000))]
    layers = [(n, OPERATIONS[i // run % 2], [names[i], "x"]) for i, n in enumerate(names[1:])]
    result = partition(build(layers), {"add": only("add"), "sub": only("sub")})
    assert len(result.partitions) == count
    assert [name for each in result.partitions for name in each.layers] == names[1:]
