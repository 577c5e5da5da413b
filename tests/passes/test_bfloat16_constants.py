"""FuseConvertFp32ToBf16IntoConstLayers."""

from dataclasses import replace

import numpy as np
import pytest

from refkit import Graph, GraphBuilder, RefkitError, TensorInfo, make_layer, optimize
from refkit.core.dtypes import bits_of
from refkit.graph import Node

PASS = "FuseConvertFp32ToBf16IntoConstLayers"
# Ties, overflow, signed zero, subnormals and NaNs, as Arm NN rounds them.
BITS = {
    0x3F808000: 0x3F80,
    0x3F818000: 0x3F82,
    0x3F808001: 0x3F81,
    0x7F7F7FFF: 0x7F7F,
    0x7F7F8000: 0x7F80,
    0x80000000: 0x8000,
    0x00008001: 0x0001,
    0x007FFFFF: 0x0080,
    0x7F800001: 0x7FC0,
    0xFFC00000: 0x7FC0,
}
SINGLE, HALF = (TensorInfo((len(BITS),), dtype) for dtype in ("float32", "bfloat16"))


@pytest.fixture
def builder():
    builder, data = GraphBuilder(), np.uint32(list(BITS)).view(np.float32)
    data.flags.writeable = False
    builder.input("x", HALF)
    builder.layer("narrow", "ConvertFp32ToBf16", [builder.constant("c", SINGLE, data)])
    return builder


def add(builder, name, *inputs):
    return builder.layer(name, "ElementwiseBinary", inputs, attrs={"operation": "add"})


def stored(graph):
    return {name: bits_of(data).tolist() for name, data in graph.constants.items()}


def wiring(graph):
    return {node.name: node.inputs for node in graph.op_nodes}


def test_the_converter_goes_and_its_consumers_read_a_bfloat16_constant(builder):
    outputs = [add(builder, "a", "x", "narrow"), add(builder, "b", "narrow", "narrow")]
    after = optimize(builder.build(outputs), PASS)
    assert stored(after) == {"narrow": list(BITS.values())}
    assert wiring(after) == {"a": ("x", "narrow"), "b": ("narrow", "narrow")}
    # A backend learns from the layer which of its inputs it may pack.
    constant = HALF.replace(constant=True)
    assert [node.layer.inputs for node in after.op_nodes] == [(HALF, constant), (constant,) * 2]


@pytest.mark.parametrize("reader", ["layer", "output"])
def test_another_consumer_keeps_the_float32_constant(builder, reader):
    other = add(builder, "other", "c", "c") if reader == "layer" else "c"
    after = optimize(builder.build([other, add(builder, "a", "x", "narrow")]), PASS)
    assert stored(after) == {"c": list(BITS), "narrow": list(BITS.values())}
    assert after.tensors[after.outputs[0]].dtype == np.float32


def test_two_converters_are_both_fused(builder):
    second = builder.layer("second", "ConvertFp32ToBf16", ["c"])
    after = optimize(builder.build([add(builder, "a", "narrow", second)]), PASS)
    assert stored(after) == {name: list(BITS.values()) for name in ("narrow", second)}
    assert wiring(after) == {"a": ("narrow", "second")}


def test_a_converter_that_is_an_output_becomes_a_constant_output(builder):
    after = optimize(builder.build(["narrow"]), PASS)
    assert (after.op_nodes, after.inputs, after.outputs) == ((), ("x",), ("narrow",))


def test_a_converter_of_anything_else_stays(builder):
    computed = builder.layer("sum", "ConvertFp32ToBf16", [add(builder, "twice", "c", "c")])
    given = builder.layer("given", "ConvertFp32ToBf16", [builder.input("y", SINGLE)])
    before = optimize(builder.build([computed, given]), [])
    assert optimize(before, PASS) is before


@pytest.mark.parametrize("dtype", ["float16", "int32"])
def test_a_constant_of_another_type_is_an_error_that_names_both(builder, dtype):
    info = SINGLE.replace(dtype=dtype)
    constant = Node.constant("w", info, np.zeros(info.shape, dtype))
    with pytest.raises(RefkitError, match=f"bfloat16; got {dtype}"):
        builder.layer("y", "ConvertFp32ToBf16", [builder.constant("w", info, constant.data)])
    unchecked = replace(make_layer("ConvertFp32ToBf16", [SINGLE]), inputs=constant.layer.outputs)
    graph = Graph([constant, Node("y", unchecked, ("w",)), Node.output("out", "y", HALF)])
    with pytest.raises(RefkitError, match=f"the {dtype} constant 'w' .* to bfloat16"):
        optimize(graph, PASS)
