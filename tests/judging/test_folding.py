"""Each fold that a graph compiler may make passes, only where it may, and not if it is wrong."""

import numpy as np
import pytest

from refkit import GraphBuilder, TensorInfo
from refkit.graph import accept_graph
from refkit.judging.judge import judge
from refkit.ops import OutputSpec
from tests.judging.samples import seeded
from tests.judging.summation import ORDERS, single

ROWS, DEPTH, UNITS = 16, 40, 8
DTYPES = ["float32", "float16", "bfloat16"]


class Chain:
    """Layers on random operands, which `operand` also gives as float32."""

    def __init__(self, dtype, constant=True):
        self.dtype, self.constant, self.rng = dtype, constant, seeded(dtype)
        self.builder, self.fed, self.names = GraphBuilder(), [], map(str, range(99))

    def operand(self, *shape, size=1, varies=False):
        info = TensorInfo(shape, self.dtype)
        values = size * self.rng.uniform(0.5, 2, shape) * self.rng.choice([-1, 1], shape)
        data = values.astype(info.dtype)
        if self.constant and not varies:
            return self.builder.constant(next(self.names), info, data), single(data)
        self.fed.append(data)
        return self.builder.input(next(self.names), info), single(data)

    def layer(self, op, *inputs, **attrs):
        return self.builder.layer(next(self.names), op, inputs, attrs=attrs)

    def combine(self, operation, a, b):
        return self.layer("ElementwiseBinary", a, b, operation=operation)

    def stored(self, values):
        return single(values.astype(self.dtype))

    def verdicts(self, last, results):
        acceptances = accept_graph(self.builder.build([last]), self.fed)
        return {judge(acceptances, [y.astype(self.dtype)]) is None for y in results}

    def sums(self, x, weights, bias):
        """In every order, with new constants that are stored in the tensors' type."""
        weights, bias = self.stored(weights), self.stored(bias)
        return [order(x[:, None], weights, bias) for order in ORDERS.values()]


def dense(chain):
    shapes = {(ROWS, DEPTH): True, (UNITS, DEPTH): False, (UNITS,): False}
    names, values = zip(*(chain.operand(*s, varies=v) for s, v in shapes.items()), strict=True)
    return chain.layer("FullyConnected", *names), *values


REARRANGEMENTS = {
    "nothing": [],
    "Reshape": [("Reshape", {"shape": shape}) for shape in ([ROWS * UNITS], [ROWS, UNITS])],
    "Transpose": [("Transpose", {"permutation": [1, 0]})] * 2,
    "Permute": [("Permute", {"type": "copy"})],
}


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("between", REARRANGEMENTS)
@pytest.mark.parametrize(("shift", "scale"), [("add", "mul"), ("sub", "div")])
def test_an_offset_and_a_gain_after_a_sum(dtype, between, shift, scale):
    def verdicts(constant, scales_bias=True):
        chain = Chain(dtype, constant)
        y, x, weights, bias = dense(chain)
        for op, attrs in REARRANGEMENTS[between]:
            y = chain.layer(op, y, **attrs)
        (first, offset), (second, gain) = chain.operand(UNITS, size=8), chain.operand(UNITS)
        y = chain.combine(scale, chain.combine(shift, y, first), second)
        bias, gain = (bias + offset, gain) if shift == "add" else (bias - offset, 1 / gain)
        bias = bias * gain if scales_bias else bias
        return chain.verdicts(y, chain.sums(x, weights * gain[:, None], bias))

    assert verdicts(constant=True) == {True}
    assert verdicts(constant=True, scales_bias=False) == {False}
    # In float32 a fold errs by no more than the sum may.
    assert verdicts(constant=False) == {dtype == "float32"}


@pytest.mark.parametrize("dtype", DTYPES)
def test_a_gain_and_an_offset_into_one_another(dtype):
    def verdicts(constant, scales_offset=True):
        chain = Chain(dtype, constant)
        name, x = chain.operand(ROWS, DEPTH, varies=True)
        (first, offset), (second, gain) = chain.operand(DEPTH), chain.operand(DEPTH)
        y = chain.combine("mul", chain.combine("add", name, first), second)
        offset = chain.stored(offset * gain) if scales_offset else offset
        return chain.verdicts(y, [x * gain + offset])

    assert verdicts(constant=True) == {True}
    assert verdicts(constant=True, scales_offset=False) == {False}
    assert verdicts(constant=False) == {False}


@pytest.mark.parametrize("dtype", DTYPES)
def test_an_offset_and_a_gain_before_a_sum(dtype):
    def verdicts(constant, keeps_offset=True):
        chain = Chain(dtype, constant)
        # One term, so that where x cancels the offset, the fold's error is all there is.
        name, x = chain.operand(400, 1, varies=True)
        (first, offset), (second, gain) = chain.operand(1), chain.operand(1)
        third, weights = chain.operand(UNITS, 1)
        y = chain.combine("mul", chain.combine("add", name, first), second)
        y = chain.layer("FullyConnected", y, third)
        bias = weights @ (offset * gain) * keeps_offset
        return chain.verdicts(y, chain.sums(x, weights * gain, bias))

    assert verdicts(constant=True) == {True}
    assert verdicts(constant=True, keeps_offset=False) == {False}
    assert verdicts(constant=False) == {False}


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("between", REARRANGEMENTS)
def test_a_normalization_after_a_rearranged_sum(dtype, between):
    chain = Chain(dtype)
    y, x, weights, bias = dense(chain)
    for op, attrs in REARRANGEMENTS[between]:
        y = chain.layer(op, y, **attrs)
    names, (mean, variance, gamma, beta) = zip(*(chain.operand(UNITS) for _ in "mvgb"), strict=True)
    y = chain.layer("BatchNormalization", y, *names, epsilon=3)
    gain = gamma / np.sqrt(variance + 3)
    weights = weights * gain[:, None]
    assert chain.verdicts(y, chain.sums(x, weights, (bias - mean) * gain + beta)) == {True}
    assert chain.verdicts(y, chain.sums(x, weights, bias - mean * gain + beta)) == {False}


@pytest.mark.parametrize("dtype", DTYPES)
def test_a_normalization_before_a_sum(dtype):
    chain = Chain(dtype)
    name, x = chain.operand(400, 1, varies=True)
    names, (mean, variance, gamma, beta) = zip(*(chain.operand(1) for _ in "mvgb"), strict=True)
    last, weights = chain.operand(UNITS, 1)
    y = chain.layer("BatchNormalization", name, *names, epsilon=3)
    y, gain = chain.layer("FullyConnected", y, last), gamma / np.sqrt(variance + 3)
    right, wrong = weights @ (beta - mean * gain), weights @ (beta - mean)
    assert chain.verdicts(y, chain.sums(x, weights * gain, right)) == {True}
    assert chain.verdicts(y, chain.sums(x, weights * gain, wrong)) == {False}


@pytest.mark.parametrize("dtype", DTYPES)
def test_a_linear_activation_after_a_sum(dtype):
    chain, alpha = Chain(dtype), np.float32(0.3)
    y, x, weights, bias = dense(chain)
    y = chain.layer("Activation", y, function="linear", alpha=0.3, beta=1)
    assert chain.verdicts(y, chain.sums(x, weights * alpha, bias * alpha + 1)) == {True}
    assert chain.verdicts(y, chain.sums(x, weights * alpha, bias + 1)) == {False}


@pytest.mark.parametrize("residual_first", [False, True])
def test_a_residual_may_start_the_accumulator(residual_first):
    chain = Chain("float32")
    y, x, weights, bias = dense(chain)
    name, residual = chain.operand(ROWS, UNITS, size=1e4, varies=True)
    y = chain.combine("add", *((name, y) if residual_first else (y, name)))
    results = chain.sums(x, weights, residual + bias)
    assert chain.verdicts(y, results) == {True}
    assert chain.verdicts(y, chain.sums(x, weights, residual)) == {False}
    # Starting there costs more than the one rounding of an add.
    assert np.ptp(results, 0).max() > 2 * np.spacing(np.abs(residual).max())


@pytest.mark.parametrize(
    ("op", "attrs", "formula"),
    [
        ("Activation", {"function": "abs"}, lambda x, _: np.abs(x)),
        ("ElementwiseBinary", {"operation": "mul"}, np.multiply),
        ("FullyConnected", {}, lambda x, other: x @ other.T),
    ],
)
def test_a_float_layer_may_subtract_the_zero_point_after_scaling(op, attrs, formula):
    builder, scale = GraphBuilder(), np.float32(0.037)
    codes, other = np.arange(190, 210, dtype=np.uint8).reshape(-1, 1), np.float32([[1.7]])
    inputs = [builder.input("x", TensorInfo(codes.shape, "uint8", scale, 200))]
    if op != "Activation":
        inputs.append(builder.constant("other", TensorInfo((1, 1), "float32"), other))
    graph = builder.build([builder.layer("y", op, inputs, [OutputSpec("float32")], attrs)])
    acceptances = accept_graph(graph, [codes])
    assert judge(acceptances, [formula(single(codes) * scale - 200 * scale, other)]) is None
    assert judge(acceptances, [formula(single(codes) * scale - 200.001 * scale, other)])


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("limits", ["clamp", "relu, minimum", "maximum, minimum"])
def test_a_gain_passes_through_the_clamp_of_a_shift(dtype, limits):
    chain = Chain(dtype)

    def with_number(operation, y, value):
        info = TensorInfo((), dtype)
        number = chain.builder.constant(next(chain.names), info, np.array(value, info.dtype))
        return chain.combine(operation, y, number)

    y, x = chain.operand(ROWS, DEPTH, size=2, varies=True)
    y = with_number("add", y, 3)
    if limits == "clamp":
        y = chain.layer("Activation", y, function="clamp", min=0, max=6)
    else:
        relu = limits.startswith("relu")
        y = chain.layer("Activation", y, function="relu") if relu else with_number("maximum", y, 0)
        y = with_number("minimum", y, 6)
    y, sixth = with_number("mul", y, 1 / 6), chain.stored(np.array(1 / 6))
    assert chain.verdicts(y, [np.clip(x * sixth + single(0.5), 0, 1)]) == {True}
    assert chain.verdicts(y, [np.clip(x * single(0.2) + single(0.5), 0, 1)]) == {False}


@pytest.mark.parametrize(
    ("op", "attrs", "formula"),
    [
        ("Activation", {"function": "abs"}, np.abs),
        ("CumSum", {"axis": 1}, lambda x: x.cumsum(1)),
        ("Mean", {"axes": [1]}, lambda x: x.mean(1)),
        ("FullyConnected", {}, lambda x: x.sum(1, keepdims=True)),
    ],
)
def test_16_bit_codes_may_be_scaled_before_their_zero_point_is_subtracted(op, attrs, formula):
    builder, scale, step = GraphBuilder(), np.float32(0.037), np.float32(1e-5)
    codes = np.uint16(60_000 + np.arange(40).reshape(-1, 2) % 3 + 1)
    inputs = [builder.input("x", TensorInfo(codes.shape, "uint16", scale, 60_000))]
    if op == "FullyConnected":
        inputs.append(builder.constant("w", TensorInfo((1, 2), "int8", 1), np.int8([[1, 1]])))
    result = OutputSpec("uint16", scale=step)
    graph = builder.build([builder.layer("y", op, inputs, [result], attrs)])
    acceptances = accept_graph(graph, [codes])
    for zero_point, passes in ((60_000, True), (60_000.1, False)):
        y = formula(single(codes) * scale - np.float32(zero_point) * scale)
        assert (judge(acceptances, [np.uint16(np.rint(y / step))]) is None) == passes
