"""Intervals carried through graphs hold every legal way to evaluate them."""

import contextlib

import numpy as np
import pytest

from refkit import ConstraintError, GraphBuilder, Numerics, TensorInfo
from refkit.graph import accept_graph, run_graph
from refkit.judging.judge import judge
from refkit.ops import OPS, OutputSpec
from tests.judging import kernels
from tests.judging.samples import ACTIVATIONS, CHARACTERS, OPERATIONS, data_for, seeded, tensor
from tests.judging.summation import ORDERS

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def random_layer(rng, x, new, earlier):
    """An op, its further inputs and its attributes, for an NHWC tensor x."""
    depth, same = x.shape[-1], {"padding": [1, 1, 1, 1]}

    def one_of(options):
        return options[rng.integers(len(options))]

    binary = {"operation": one_of(OPERATIONS)}
    pool = {"function": one_of(["max", "average", "l2"]), "window": [2, 2]}
    resize = {"method": one_of(["nearest", "bilinear"]), "size": [6, 3]}
    op, shapes, attrs = one_of([
        *[("Activation", [], one_of(ACTIVATIONS))] * 4,
        *[("ElementwiseBinary", [x.shape], binary), ("ElementwiseBinary", None, binary)] * 2,
        ("Convolution2d", [(3, 3, 3, depth)], same | {"clamp": one_of([None, [0, 6]])}),
        ("DepthwiseConvolution2d", [(1, 3, 3, depth)], same),
        ("FullyConnected", [(4, depth)], {}),
        ("BatchMatMul", None, {"transpose_b": True}),
        ("BatchNormalization", [(depth,)] * 4, {}),
        ("Softmax", [], {"beta": one_of([1, -0.5])}),
        ("Pooling2d", [], pool),
        ("Resize", [], resize),
        ("Mean", [], {"axes": [1], "keep_dims": True}),
        ("Transpose", [], {"permutation": [0, 2, 3, 1]}),
        ("Pad", [], {"padding": [[0, 0], [1, 0], [0, 1], [0, 0]]}),
        ("Concat", None, {"axis": 1}),
    ])  # fmt: skip
    return op, [one_of(earlier)] if shapes is None else list(map(new, shapes)), attrs


def random_graph(kind, seed):
    rng, builder, names = seeded(kind, seed), GraphBuilder(), map(str, range(999))

    def new(shape):
        return builder.input(next(names), tensor(kind, shape, rng))

    chain, length = [new((1, 4, 4, 3))], rng.integers(3, 6)
    while len(chain) < length:
        op, others, attrs = random_layer(rng, builder.info(chain[-1]), new, chain)
        output = [OutputSpec.like(tensor(kind, (), rng, 2))]
        with contextlib.suppress(ConstraintError):
            chain.append(builder.layer(next(names), op, [chain[-1], *others], output, attrs))
    return builder.build(chain[2:])


def layer_by_layer(rng):
    def step(node, arrays):
        options = kernels.correct_outputs(node.layer, arrays)
        return options[rng.integers(len(options))]

    return step


def unrounded(graph, arrays, rng, dtype):
    """Intermediates stay in `dtype`, but for those that a coin says are stored."""
    values = {
        name: kernels.read(x, graph.tensors[name]).astype(dtype)
        for name, x in zip(graph.inputs, arrays, strict=True)
    }
    stored = {}
    for node in graph.op_nodes:
        layer, info, inputs = node.layer, node.layer.outputs[0], [values[n] for n in node.inputs]
        if dtype == np.float64:
            (y,) = OPS[layer.op].reference(layer, inputs)
        else:
            y = kernels.clamped(next(iter(kernels.FORMULAS[layer.op](layer, *inputs))), layer)
        stored[node.name] = kernels.write(y, info)
        if rng.random() < 0.3:
            y = kernels.read(stored[node.name], info)
        elif info.quantized:
            y = np.clip(y, *kernels.read(kernels.saturated([-1e9, 1e9], info), info))
        values[node.name] = y.astype(dtype)
    return [stored[name] for name in graph.outputs]


@pytest.mark.parametrize("kind", ["float32", "float16", "bfloat16", "qint8", "qint16"])
def test_random_graphs(kind, seeds=range(80)):
    sharp = 0
    for seed in seeds:
        graph, rng = random_graph(kind, seed), seeded(seed)
        character = CHARACTERS[seed // 2 % len(CHARACTERS)] if seed % 2 else "ordinary"
        arrays = data_for([graph.tensors[name] for name in graph.inputs], character, seed)
        acceptances = accept_graph(graph, arrays)
        for way, outputs in enumerate([
            run_graph(graph, arrays),
            run_graph(graph, arrays, layer_by_layer(rng)),
            run_graph(graph, arrays, layer_by_layer(rng)),
            unrounded(graph, arrays, rng, np.float32),
            unrounded(graph, arrays, rng, np.float64),
        ]):  # fmt: skip
            complaint = judge(acceptances, outputs)
            layers = "\n".join(str(node.layer) for node in graph.op_nodes)
            assert complaint is None, f"seed {seed}, {character}, way {way}: {complaint}\n{layers}"
        sharp += bool(judge(acceptances, [(y + 3).astype(y.dtype) for y in outputs]))
    assert sharp > 0.75 * len(seeds)


def chain(info, *steps):
    """A graph of (op, shapes of further inputs, attributes, output) steps."""
    builder = GraphBuilder()
    last = builder.input("x", info)
    for i, (op, shapes, attrs, output) in enumerate(steps):
        others = [builder.input(f"{i}.{j}", info.replace(shape=s)) for j, s in enumerate(shapes)]
        last = builder.layer(str(i), op, [last, *others], output and [output], attrs)
    return builder.build([last])


@pytest.mark.parametrize("dtype", ["float32", "float16"])
@pytest.mark.parametrize(("character", "shift"), [("ordinary", 1), ("whole", 1), ("positive", 1e6)])
def test_batch_normalization_may_be_folded(dtype, character, shift):
    graph = chain(
        TensorInfo((16, 2000), dtype),
        ("FullyConnected", [(8, 2000), (8,)], {}, None),
        ("BatchNormalization", [(8,)] * 4, {}, None),
    )
    arrays = data_for([graph.tensors[name] for name in graph.inputs], character)
    arrays[4], arrays[6] = np.abs(arrays[4]) + 1, arrays[6] * (shift if dtype == "float32" else 1)
    arrays[0] = arrays[0] / (64 if shift > 1 else 1)
    x, weights, bias, mean, variance, gamma, beta = map(kernels.single, arrays)
    gain = gamma / np.sqrt(variance + np.float32(1e-5))
    folded = (weights * gain[:, None], (bias - mean) * gain + beta)
    weights, bias = (kernels.single(part.astype(dtype)) for part in folded)
    acceptances = accept_graph(graph, arrays)
    for order in ORDERS.values():
        assert judge(acceptances, [order(x[:, None], weights, bias).astype(dtype)]) is None


@pytest.mark.parametrize(
    ("there", "back", "narrow"),
    [
        ("ConvertFp32ToFp16", "ConvertFp16ToFp32", None),
        ("ConvertFp32ToBf16", "ConvertBf16ToFp32", None),
        ("Quantize", "Dequantize", OutputSpec("int8", None, 0.04)),
    ],
)
def test_a_conversion_must_happen_unless_eliding_is_declared(there, back, narrow):
    info = TensorInfo((99,), "float32")
    graph, arrays = chain(info, (there, [], {}, narrow), (back, [], {}, None)), data_for([info])
    eliding = accept_graph(graph, arrays, lambda _: Numerics(elides_conversions=True))
    assert judge(accept_graph(graph, arrays), arrays)
    assert judge(eliding, arrays) is None
    assert judge(eliding, run_graph(graph, arrays)) is None


RELU = ("Activation", [], {"function": "relu"}, None)


@pytest.mark.parametrize("from_codes", [True, False])
def test_only_codes_that_follow_from_codes_may_be_rounded_twice(from_codes):
    codes, y = TensorInfo((2,), "int8", 0.3), TensorInfo((2,), "int8", 1.0)
    steps = [("Dequantize", [], {}, None)] * from_codes
    x = np.int8([8, 16]) if from_codes else np.float32([2.4, 4.8])
    graph = chain(
        codes if from_codes else TensorInfo((2,), "float32"), *steps, RELU, ("Quantize", [], {}, y)
    )
    accepted = accept_graph(graph, [x])
    assert judge(accepted, [np.int8([2, 5])]) is None
    assert (judge(accepted, [np.int8([3, 5])]) is None) == from_codes
    assert judge(accepted, [np.int8([1, 5])])


RESHAPE = ("Reshape", [], {"shape": [1, 2]}, None)


def test_only_a_computed_zero_may_change_sign():
    info, x, y = TensorInfo((2,), "float32"), np.float32([0, 1]), np.float32([[-0.0, 1]])
    assert judge(accept_graph(chain(info, RELU, RESHAPE, RESHAPE), [x]), [y]) is None
    assert judge(accept_graph(chain(info, RESHAPE, RESHAPE), [x]), [y])


def test_exact_data_stays_exact_after_relu():
    graph = chain(TensorInfo((4, 3000), "float32"), RELU, ("FullyConnected", [(4, 3000)], {}, None))
    arrays = data_for([graph.tensors[name] for name in graph.inputs], "whole")
    (acceptance,) = accept_graph(graph, arrays)
    assert np.array_equal(acceptance.stored.lo, acceptance.stored.hi)


def test_the_root_of_a_sum_that_cancels_may_be_zero():
    graph = chain(
        TensorInfo((2,), "float32"),
        ("Mean", [], {"axes": [0]}, None),
        ("Activation", [], {"function": "sqrt"}, None),
    )
    arrays = [np.float32([0.1, -0.1])]
    assert judge(accept_graph(graph, arrays), run_graph(graph, arrays)) is None


def reference_passes(builder, output, *arrays):
    graph = builder.build([output])
    return judge(accept_graph(graph, arrays), run_graph(graph, arrays)) is None


def test_a_negative_zero_to_an_uncertain_odd_power():
    builder, power = GraphBuilder(), {"operation": "power"}
    x, one, zero = (builder.input(name, TensorInfo((1,), "float32")) for name in "abc")
    exponent = builder.layer("exponent", "ElementwiseBinary", [x, one], attrs=power)
    y = builder.layer("y", "ElementwiseBinary", [zero, exponent], attrs=power)
    assert reference_passes(builder, y, *np.float32([[-1], [1], [-0.0]]))


def test_either_pixel_at_a_boundary_may_be_a_zero_of_its_own_sign():
    builder, attrs = GraphBuilder(), {"size": [21, 1], "method": "nearest", "align_corners": True}
    x = builder.input("x", TensorInfo((1, 2, 1, 1), "float32"))
    resized = builder.layer("resized", "Resize", [x], attrs=attrs)
    y = builder.layer("y", "Concat", [resized], attrs={"axis": 0})
    assert reference_passes(builder, y, np.float32([0, -0.0]).reshape(1, 2, 1, 1))
