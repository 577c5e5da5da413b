"""Identities that simplifiers apply, and the expressions beside them for which they are false."""

import inspect
import math
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from refkit.core.dtypes import FLOAT32, INT32
from refkit.search.drawing.patterns.declaration import FLAG, FLOATS, NUMBERS, Results, pattern
from refkit.search.drawing.patterns.layers import (
    ACTIVATIONS,
    ceil,
    exp,
    floor,
    is_nan,
    log,
    project,
    reciprocal,
    relu,
    rounded,
    rsqrt,
    sigmoid,
    sign,
    sqrt,
    square,
)
from refkit.search.drawing.patterns.near_misses import NearMiss
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.suite.generators import Choice, Uniform

# Its parameters say what it reads: x, y and z are inputs, p and q positive ones, k and j constant
# vectors, a and b bools, and n is an input of few whole values, so that many are equal.
Expression: TypeAlias = Callable[..., Results]


def evaluated(net: Network, expression: Expression, x: Symbol) -> Results:
    def operand(name: str) -> Symbol:
        if name in "pq":
            return net.input(x.shape, 0.5, 4)
        if name in "kj":
            return net.constant(x.shape[-1:], *((0.5, 3) if name == "k" else (-4, 4)))
        if name in "ab":
            return net.mask(x.shape)
        if name in "nm":
            zero = int(x.info.zero_points)
            return net.source("n", x.info, Choice(tuple(range(zero - 2, zero + 3))))
        return x if name == "x" else net.input(x.shape)

    return expression(*map(operand, inspect.signature(expression).parameters))


def _filled(x: Symbol, value: float, *shape: int) -> Symbol:
    return x.net.literal(np.full(shape or x.shape, value), x.info)


def _truths(a: Symbol, value: bool, *shape: int) -> Symbol:
    return a.net.literal(np.full(shape, value), a.info)


_NEUTRAL: dict[str, Expression] = {
    "add-0": lambda x: x + 0,
    "sub-0": lambda x: x - 0,
    "mul-1": lambda x: x * 1,
    "div-1": lambda x: x / 1,
    "power-1": lambda p: p**1,
    "floor-div-1": lambda x: x // 1,
    "mul-0": lambda x, y: x * 0 + y,
    "mul-minus-1": lambda x: x * -1,
    "div-minus-1": lambda x: x / -1,
    "add-zeros": lambda x: x + _filled(x, 0),
    "mul-ones": lambda x: x * _filled(x, 1, x.shape[-1]),
    "add-1": lambda x: x + 1,
    "max-0": lambda x: x.maximum(0),
    "min-0": lambda x: x.minimum(0),
}
_IDENTITIES: dict[str, Expression] = {
    # One tensor twice.
    "self-sub": lambda x, y: (x - x) + y,
    "self-div": lambda x, y: (x / x) * y,
    "self-add": lambda x: x + x,
    "self-mul": lambda x: x * x,
    "self-max": lambda x: x.maximum(x),
    "sum-of-four": lambda x, y, z, j: x + y + j + z,
    "sum-with-repeats": lambda x, y: (lambda s: s + x + s)(x + y),
    "growing-sum": lambda x, k, j: (k + x[:1]) + x + j,
    "add-then-sub": lambda x, y: (x + y) - y,
    "div-then-mul": lambda x, p: (x / p) * p,
    "common-factor": lambda x, y, z: x * y + x * z,
    "common-divisor": lambda x, y, p: x / p + y / p,
    # Signs.
    "neg-neg": lambda x: -(x.then("ElementwiseUnary", operation="neg")),
    "add-neg": lambda x, y: x + -y,
    "neg-add": lambda x, y: -x + y,
    "sub-neg": lambda x, y: x - -y,
    "neg-sub": lambda x, y: -x - y,
    "neg-mul-neg": lambda x, y: -x * -y,
    "neg-div": lambda x, p: -x / p,
    "neg-of-sub": lambda x, y: -(x - y),
    "add-minus-1-times": lambda x, y: x + y * -1,
    "neg-max-neg": lambda x, y: -((-x).maximum(-y)),
    "abs-neg": lambda x: abs(-x),
    "abs-of-product": lambda x, p: abs(x * p),
    "relu-neg": lambda x: relu(-x),
    "neg-relu": lambda x: -relu(x),
    "sign-times-abs": lambda x: sign(x) * abs(x),
    # Constants in a row.
    "add-add": lambda x, k, j: (x + k) + j,
    "sub-sub": lambda x, k, j: (x - k) - j,
    "sub-from-sub-from": lambda x: 2 - (5 - x),
    "add-sub-from": lambda x, j: j - (x + 3),
    "mul-mul": lambda x, k: (x * k) * -3,
    "div-div": lambda x, k: (x / k) / 2,
    "mul-div": lambda x: (x * 3) / 2,
    "div-mul": lambda x: (x / 2) * 6,
    "add-mul": lambda x, k, j: (x + j) * k,
    "mul-add": lambda x, y, z: x * y + z,
    "mul-sub": lambda x, y, z: x * y - z,
    "sub-div": lambda x, k, j: (x - j) / k,
    "weighted-sum": lambda x, y: x * 2 + y * -3,
    "half-weighted-sum": lambda x, y: x + y * 3,
    "div-by-3": lambda x: x / 3,
    "div-by-4": lambda x: x / 4,
    "floor-div-by-4": lambda x: x // 4,
    "mod-4": lambda x: x % 4,
    "truncated-mod-4": lambda x: x.binary("mod", 4),
    "spelled-mod": lambda x, k: x - (x // k) * k,
    "floor-of-quotient": lambda x, k: floor(x / k),
    "ceiling-division": lambda x: (x + 3) / 4,
    # Reciprocals, powers and roots.
    "one-over-times": lambda p, y: (1 / p) * y,
    "reciprocal-times": lambda p, y: reciprocal(p) * y,
    "reciprocal-twice": lambda p: reciprocal(reciprocal(p)),
    "over-quotient": lambda x, p, q: x / (p / q),
    "times-power-minus-1": lambda x, p: x * p**-1,
    "one-over-sqrt": lambda p: 1 / sqrt(p),
    "over-sqrt": lambda x, p: x / sqrt(p),
    "rsqrt-times-self": lambda p: rsqrt(p) * p,
    "power-0": lambda x, y: x**0 + y,
    "power-2": lambda x: x**2,
    "power-3": lambda x: x**3,
    "power-half": lambda p: p**0.5,
    "power-minus-half": lambda p: p**-0.5,
    "power-minus-2": lambda p: p**-2,
    "power-of-2": lambda x: 2**x,
    "root-of-square": lambda x: (x**2) ** 0.5,
    "sqrt-of-product": lambda x: sqrt(x * x),
    "square-of-root": lambda p: square(sqrt(p)),
    "power-of-affine": lambda x: (x * 2 + 1) ** 2,
    "squared-difference": lambda x, y: (x - y) ** 2,
    "log-exp": lambda x: log(exp(x)),
    "exp-log": lambda p: exp(log(p)),
    "exp-times-exp": lambda x, y: exp(x) * exp(y),
    "log-1-plus": lambda p: log(1 + p),
    "exp-minus-1": lambda x: exp(x) - 1,
    # Rounding.
    "floor-plus-half": lambda n: floor(n * 0.5 + 0.5),
    "round-of-halves": lambda n, y: rounded(n * 0.5 + 1) + y,
    "floor-of-ceil": lambda x: floor(ceil(x) * 0.5),
    "clamp-then-byte": lambda x: (x * 50).clamp(0, 255).cast("uint8"),
    "narrow-clamp-then-byte": lambda x: (x * 20).clamp(-50, 60).cast("int8"),
    "floor-then-cast": lambda x: floor(x).cast(INT32),
    # Gains that may pass an activation only if they are positive.
    "relu-times-negative": lambda x: relu(x) * -2,
    "negative-into-relu": lambda x: relu(x * -2),
    "gain-into-clamp": lambda x: (x * 3).clamp(0, 6),
    "offset-after-clamp": lambda x: x.clamp(-1, 2) + 2,
    "relu-of-abs": lambda x: relu(abs(x) - 2),
    "relu-of-leaky": lambda x: relu(ACTIVATIONS["leaky-negative"](x)),
    "leaky-twice": lambda x: ACTIVATIONS["leaky"](ACTIVATIONS["leaky-steep"](x)),
    "relu-of-sigmoid": lambda x: sigmoid(x).clamp(0.25, 0.75),
    "max-of-max": lambda x, y: x.maximum(y).maximum(x),
    # Comparisons and selections.
    "not-less": lambda n, m: ~(n < m),
    "not-greater-equal": lambda n, m: ~(n >= m),
    "not-equal": lambda n, m: ~n.equal(m),
    "less-or-equal": lambda n, m: (n < m) | n.equal(m),
    "constant-first": lambda n: n.net.layer("Comparison", 1, n, operation="greater"),
    "difference-above-0": lambda n, m: (n - m) > 0,
    "negatives-compared": lambda n, m: (n * -2) < (m * -2),
    "within": lambda x: (x > -2) & (x <= 3),
    "select-not": lambda a, x, y: (~a).where(x, y),
    "select-not-twice": lambda a, x, y, z: (lambda c: c.where(x, y) - c.where(z, x))(~a),
    "select-minimum": lambda x, y: (x < y).where(x, y),
    "select-relu": lambda x: (x > 0).where(x, 0),
    "select-threshold": lambda x: (x > 1).where(x, 0),
    "select-same": lambda a, x: a.where(x, x),
    "select-same-stretched": lambda a, k, y: a.where(k, k) + y[..., :1],
    "select-nested": lambda a, x, y, z: a.where(x, a.where(y, z)),
    "select-true": lambda a, x, y: _truths(a, True).where(x, y),
    "select-false-stretching": lambda a, x, j: _truths(a, False, 1).where(x, j),
    "select-true-raising-rank": lambda a, x, y: _truths(a, True, 2, *[1] * x.rank).where(x, y),
    "select-1-or-0": lambda a, x: a.where(_filled(x, 1, 1), 0) * x,
    "mask-product": lambda x, y: (x > y).cast(x.info.dtype) * x,
    "count-of-trues": lambda a: a.cast(INT32).reduce("sum"),
    "sum-of-bools": lambda a, b: (a.cast(FLOAT32) + b.cast(FLOAT32)).cast(a.info.dtype),
    "not-not": lambda a: ~(a.then("ElementwiseUnary", operation="logical_not")),
    "de-morgan": lambda a, b: ~a & ~b,
    "and-true": lambda a: a & True,
    "or-false": lambda a: a | False,
    "xor-true": lambda a: a ^ True,
    "equal-false": lambda a: a.equal(False),
    # Sums and products.
    "sum-of-squares": lambda x: (x * x).reduce("sum"),
    "mean-of-squares": lambda x: square(x).mean(),
    "sum-of-products": lambda x, y: (x * y).reduce("sum"),
    "sum-of-abs": lambda x: abs(x).reduce("sum"),
    "sum-of-offset": lambda x: (x + 2).reduce("sum"),
    "max-of-negatives": lambda x: (x * -2).reduce("max"),
    "arg-max-of-neg": lambda x: (-x).then("ArgMinMax", function="max"),
    "arg-max-of-softmax": lambda x: x.softmax(0).then("ArgMinMax", function="max"),
    "softmax-of-offset": lambda x, j: (x + j).softmax(),
    "softmax-of-gain": lambda x: (x * -0.5).softmax(),
    "softmax-twice": lambda x: x.softmax().softmax(),
    "product-of-product": lambda x: project(project(x)),
    "product-of-sum": lambda x, y: project(x + y),
    "gram-matrix": lambda x: x @ x.transpose(),
}
# Those that hold for real numbers, and not for these.
_NONFINITE: dict[str, Expression] = {
    **{
        name: (_NEUTRAL | _IDENTITIES)[name]
        for name in (
            "mul-0",
            "self-sub",
            "self-div",
            "add-then-sub",
            "power-0",
            "select-minimum",
            "select-relu",
            "mask-product",
        )
    },
    "not-less": lambda x, y: ~(x < y),
    "not-greater-equal": lambda x, y: ~(x >= y),
    "self-equal": lambda x, y: x.equal(x).where(y, 7),
    "nan-replaced": lambda x, y: is_nan(x).where(y, x),
    "open-clamp": lambda x: (x * 2).clamp(),
    "max-with-minus-infinity": lambda x: (x * 2).maximum(-math.inf),
    "zero-weights": lambda x, y: x @ _filled(x, 0, x.shape[-1], x.shape[-1]) + y,
}
_VALUE_KINDS = frozenset(NearMiss) - {NearMiss.SHARES, NearMiss.VARIABLE}


@pattern(6, _NEUTRAL, kinds=_VALUE_KINDS | {NearMiss.VARIABLE}, type=NUMBERS)
def neutral(name: str, net: Network) -> Results:
    """A neutral constant does nothing only on the right side, and if it keeps the shape."""
    return evaluated(net, _NEUTRAL[name], net.tensor(2))


@pattern(
    lambda name: 3 if "div" in name or "over" in name else 2,
    _IDENTITIES,
    kinds=_VALUE_KINDS,
    type=NUMBERS,
)
def identity(name: str, net: Network) -> Results:
    """An expression that simplifiers rewrite has the value of its layers, in integers too."""
    return evaluated(
        net, _IDENTITIES[name], net.tensor(3 if name.startswith(("arg", "count")) else 2)
    )


@pattern(1, _NONFINITE, kinds=(), type=FLOATS)
def nonfinite(name: str, net: Network) -> Results:
    """An identity of real numbers is no identity for NaN, an infinity or a division by zero."""
    net.nonfinite = True
    info = net.input((8, 4)).info
    put = {"0": math.nan, "1": math.inf, "2": 0, "-1": -math.inf, "-2": math.nan, "-3": math.inf}
    return evaluated(net, _NONFINITE[name], net.source("x", info, Uniform(-4, 4, put=put)))


_LIMITS: dict[str, Callable[[Symbol], Symbol]] = {
    "relu": relu,
    "relu6": lambda x: x.clamp(0, 6),
    "wide": lambda x: x.clamp(-3, 7),
    "positive": lambda x: x.clamp(2, 5),
    "negative": lambda x: x.clamp(-5, -2),
    "top": lambda x: x.clamp(high=3),
    "bottom": lambda x: x.clamp(low=-4),
    "max": lambda x: x.maximum(-1),
    "min": lambda x: x.minimum(1),
    "max-vector": lambda x: x.maximum(x.net.constant(x.shape[-1:])),
    "min-below": lambda x: x.net.layer("ElementwiseBinary", -3, x, operation="minimum"),
    "fused": lambda x: x.binary("add", 1, clamp=(-1, 1)),
}


@pattern(
    lambda first: 9 if first in ("relu", "wide") else 7,
    ("relu", "wide", "positive", "max", "min"),
    kinds={NearMiss.OUTPUT, NearMiss.VARIABLE, NearMiss.RANK},
    type=NUMBERS,
    second=_LIMITS,
    thrice=FLAG,
)
def limits_after(first: str, net: Network, second: str, thrice: bool) -> Results:
    """Two clamps are one with the narrower limits, but where those cross, the later one wins."""
    x = net.tensor(2, -9, 9)
    y = _LIMITS[second](_LIMITS[first](x))
    y = y.clamp(-2, 4) if thrice else y
    # Limits that cross leave one value, which alone would prove nothing.
    return net.joined(y, x) if np.ptp(net.values(y)) < 2 else y
