"""The references of the ops that are formulas, against their definitions element by element."""

import math
from functools import cache
from itertools import product

import mpmath
import numpy as np
import pytest

from refkit.ops import exact
from tests.judging.formula_samples import FORMULA_OPS, decoded, layers_of, operands_for

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")


def along(x, at, axes):
    """The elements that differ from this one only on these axes."""
    free = {axis % x.ndim for axis in axes}
    return [
        x[i] for i in product(*(range(n) if a in free else [at[a]] for a, n in enumerate(x.shape)))
    ]


def mean(values):
    return math.fsum(values) / len(values)


def standardized(value, row, epsilon):
    return (value - mean(row)) / math.sqrt(mean([(x - mean(row)) ** 2 for x in row]) + epsilon)


def element(x, at, absent=0):
    """Of an operand that is broadcast."""
    if x is None:
        return absent
    return x[tuple(i % n for i, n in zip(at[len(at) - x.ndim :], x.shape, strict=True))]


def layer_normalization(attrs, at, x, gamma=None, beta=None):
    row = along(x, at, range(attrs.axis % x.ndim, x.ndim))
    return standardized(x[at], row, attrs.epsilon) * element(gamma, at, 1) + element(beta, at)


def rms_normalization(attrs, at, x, gamma=None):
    squares = along(x * x, at, range(attrs.axis % x.ndim, x.ndim))
    return x[at] / math.sqrt(mean(squares) + attrs.epsilon) * element(gamma, at, 1)


def group_normalization(attrs, at, x, gamma, beta):
    axis, size = attrs.layout.index("c"), len(gamma) // attrs.groups
    group = [
        x[i] for i in np.ndindex(x.shape) if (i[0], i[axis] // size) == (at[0], at[axis] // size)
    ]
    return standardized(x[at], group, attrs.epsilon) * gamma[at[axis]] + beta[at[axis]]


def l2_normalization(attrs, at, x):
    return x[at] / math.sqrt(max(math.fsum(along(x * x, at, [attrs.axis])), attrs.epsilon))


def log_softmax(attrs, at, x):
    powers = (math.exp(attrs.beta * other) for other in along(x, at, [attrs.axis]))
    return attrs.beta * x[at] - math.log(math.fsum(powers))


def attention(attrs, at, q, k, v, mask=None, lengths=None):
    b, h, i, e = at
    g, weights = h // (q.shape[1] // k.shape[1]), {}
    for j in range(k.shape[2] if lengths is None else lengths[b]):
        score = math.fsum(q[b, h, i] * k[b, g, j]) * (attrs.scale or 1 / math.sqrt(q.shape[3]))
        score = attrs.softcap * math.tanh(score / attrs.softcap) if attrs.softcap else score
        if mask is not None:
            entry = element(mask, (b, h, i, j))
            score += entry if mask.dtype.kind == "f" else 0 if entry else -math.inf
        behind = i + attrs.offset - j
        if not attrs.causal or 0 <= behind < (attrs.window or math.inf):
            weights[j] = math.exp(score)
    total = math.fsum(weights.values())
    return total and math.fsum(weight * v[b, g, j, e] for j, weight in weights.items()) / total


def rotary_embedding(attrs, at, x, cos, sin, positions=None):
    """A pair is a complex number."""
    (b, h, i, d), pairs = at, cos.shape[1]
    if d >= 2 * pairs:
        return x[at]
    pair, part = divmod(d, 2) if attrs.interleaved else divmod(d, pairs)[::-1]
    places = [2 * pair, 2 * pair + 1] if attrs.interleaved else [pair, pair + pairs]
    row = i if positions is None else positions[b, i]
    turned = complex(*x[b, h, i, places]) * complex(cos[row, pair], sin[row, pair])
    return (turned.real, turned.imag)[part]


def reduce(attrs, at, x):
    axes, kept = {axis % x.ndim for axis in attrs.axes}, iter(at)
    at = at if attrs.keep_dims else [0 if axis in axes else next(kept) for axis in range(x.ndim)]
    functions = {"sum": sum, "prod": math.prod, "max": max, "min": min, "any": any, "all": all}
    function = functions.get(attrs.operation, lambda row: math.hypot(*row))
    return function(along(x, at, axes))


def cum_sum(attrs, at, x):
    row, own = along(x, at, [attrs.axis]), at[attrs.axis]
    return sum(row[own + 1 :] if attrs.reverse else row[:own]) + (
        0 if attrs.exclusive else row[own]
    )


UNARY = {
    "neg": lambda x: -x,
    "log": lambda x: mpmath.log(x) if x >= 0 else math.nan,
    "rsqrt": lambda x: 1 / mpmath.sqrt(x) if x > 0 else math.nan if x else math.inf,
    "reciprocal": lambda x: 1 / x if x else math.inf,
    "round": round,
    "is_nan": math.isnan,
    "is_inf": math.isinf,
    "logical_not": lambda x: not x,
}


def elementwise_unary(attrs, at, x):
    return float((UNARY.get(attrs.operation) or getattr(mpmath, attrs.operation))(float(x[at])))


def prelu(attrs, at, x, slope):
    return element(x, at) * (element(slope, at) if element(x, at) < 0 else 1)


def logistic(x):
    return 1 / (1 + math.exp(-x))


def recurrent(layer, x, weights, recurrent_weights, *optional):
    """For each output, a function of an element's index."""
    bias, recurrent_bias, *initial, peepholes = (*optional, *[None] * 5)[:5]
    attrs, length, size = layer.attrs, len(x), recurrent_weights.shape[2]

    def time_of(side, step):
        return length - step if side or attrs.direction == "reverse" else step - 1

    @cache
    def state(side, step, b, unit):
        """h and c after so many steps."""
        if not step:
            return [element(each, (side, b, unit)) for each in initial]
        before = [state(side, step - 1, b, other)[0] for other in range(size)]

        def own(gate, unit=unit):
            row = (side, gate * size + unit)
            return math.fsum(x[time_of(side, step), b] * weights[row]) + element(bias, row)

        def carried(gate, h=before, unit=unit):
            row = (side, gate * size + unit)
            return math.fsum(h * recurrent_weights[row]) + element(recurrent_bias, row)

        if layer.op == "Lstm":
            i, f, g, o = (own(gate) + carried(gate) for gate in range(4))
            peep_i, peep_f, peep_o = (element(peepholes, (side, n * size + unit)) for n in range(3))
            c = state(side, step - 1, b, unit)[1]
            i, f = logistic(i + peep_i * c), logistic(f + peep_f * c)
            c = (1 - i if attrs.coupled_gates else f) * c + i * math.tanh(g)
            return logistic(o + peep_o * c) * math.tanh(c), c
        r = np.array([logistic(own(0, other) + carried(0, unit=other)) for other in range(size)])
        reset = r[unit] * carried(2) if attrs.linear_before_reset else carried(2, r * before)
        z = logistic(own(1) + carried(1))
        return [(1 - z) * math.tanh(own(2) + reset) + z * before[unit]]

    def y(time, b, column):
        side, unit = divmod(column, size)
        step = next(step for step in range(1, length + 1) if time_of(side, step) == time)
        return state(side, step, b, unit)[0]

    finals = [lambda side, b, unit, n=n: state(side, length, b, unit)[n] for n in range(2)]
    return [y, *finals]


DEFINITIONS = {
    "LayerNormalization": layer_normalization,
    "RmsNormalization": rms_normalization,
    "GroupNormalization": group_normalization,
    "L2Normalization": l2_normalization,
    "LogSoftmax": log_softmax,
    "Attention": attention,
    "RotaryEmbedding": rotary_embedding,
    "Reduce": reduce,
    "CumSum": cum_sum,
    "ElementwiseUnary": elementwise_unary,
    "Prelu": prelu,
}


def defined(layer, inputs):
    if layer.op in DEFINITIONS:
        return [lambda *at: DEFINITIONS[layer.op](layer.attrs, at, *inputs)]
    return recurrent(layer, *inputs)


@pytest.mark.parametrize("op", FORMULA_OPS)
def test_the_reference_is_the_definition(op):
    layers = [
        layer for layer in layers_of(op) if layer.inputs[0].dtype in ("float32", "int64", "bool")
    ]
    assert layers
    for layer in layers:
        values = decoded(layer, operands_for(layer))
        for y, definition in zip(
            exact(layer, values), defined(layer, layer.with_gaps(values)), strict=False
        ):
            expected = [definition(*at) for at in np.ndindex(y.shape)]
            np.testing.assert_allclose(y.ravel(), expected, 1e-11, 1e-13, err_msg=str(layer))
