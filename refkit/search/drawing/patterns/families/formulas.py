"""Ops as exporters spell them out, which runtimes match and replace with a kernel."""

import math
from collections.abc import Callable

import numpy as np

from refkit.core.dtypes import FLOAT32
from refkit.search.drawing.patterns import layers
from refkit.search.drawing.patterns.declaration import FLAG, FLOATS, Results, pattern
from refkit.search.drawing.patterns.layers import (
    ACTIVATIONS,
    along,
    erf,
    exp,
    log,
    reciprocal,
    relu,
    rsqrt,
    sigmoid,
    softplus,
    sqrt,
    tanh,
)
from refkit.search.drawing.patterns.near_misses import EVERY_KIND, NearMiss
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol

_ROOT_2, _GELU_GAIN, _GELU_CUBE = math.sqrt(2), math.sqrt(2 / math.pi), 0.044715
_KINDS = EVERY_KIND - {NearMiss.SHARES, NearMiss.CLAMPED, NearMiss.STRETCHES}


def _slopes(x: Symbol) -> Symbol:
    return x.net.constant(x.shape[-1:], -1.5, 1.5)


_FUNCTIONS: dict[str, Callable[[Symbol], Symbol]] = {
    "gelu": lambda x: x * (erf(x / _ROOT_2) + 1) * 0.5,
    "gelu-halved-first": lambda x: (x * 0.5) * (1 + erf(x / _ROOT_2)),
    "gelu-as-gate": lambda x: x * (0.5 * (1 + erf(x * (1 / _ROOT_2)))),
    "gelu-tanh": lambda x: 0.5 * x * (1 + tanh(_GELU_GAIN * (x + _GELU_CUBE * x**3))),
    "gelu-tanh-factored": lambda x: 0.5 * x * (1 + tanh(x * _GELU_GAIN * (1 + x * _GELU_CUBE * x))),
    "quick-gelu": lambda x: x * sigmoid(x * 1.702),
    "silu": lambda x: x * sigmoid(x),
    "silu-divided": lambda x: x / (1 + exp(-x)),
    "swish-divided": lambda x: x / (exp(-(x * 1.5)) + 1),
    "sigmoid": lambda x: 1 / (1 + exp(-x)),
    "softplus": lambda x: log(exp(x) + 1),
    "softsign": lambda x: x / (abs(x) + 1),
    "mish": lambda x: x * tanh(softplus(x)),
    "mish-spelled": lambda x: x * tanh(log(exp(x) + 1)),
    "hard-sigmoid": lambda x: (x + 3).clamp(0, 6) / 6,
    "hard-sigmoid-by-relu": lambda x: relu(x + 3).minimum(6) * (1 / 6),
    "hard-swish": lambda x: x * (x + 3).clamp(0, 6) / 6,
    "hard-swish-as-gate": lambda x: x * ((x + 3).maximum(0).minimum(6) * (1 / 6)),
    "hard-swish-by-relu": lambda x: x * relu(x + 3).minimum(6) / 6,
    "hard-swish-other-limit": lambda x: x * (x + 3).clamp(0, 5) / 6,
    "hard-sigmoid-gate": lambda x: x * x.then("Activation", function="hard_sigmoid"),
    "other-hard-sigmoid-gate": lambda x: x * ACTIVATIONS["hard-sigmoid"](x),
    "leaky": lambda x: x.maximum(x * 0.2),
    "leaky-steep": lambda x: x.maximum(x * 1.5),
    "leaky-negative": lambda x: x.maximum(x * -1.5),
    "leaky-by-minimum": lambda x: x.minimum(x * 0.2),
    "leaky-selected": lambda x: (x > 0).where(x, x * 0.2),
    "prelu": lambda x: relu(x) - _slopes(x) * relu(-x),
    "prelu-by-limits": lambda x: x.maximum(0) + x.minimum(0) * _slopes(x),
    "prelu-by-abs": lambda x: relu(x) + (x - abs(x)) * _slopes(x) * 0.5,
    "elu": lambda x: (x > 0).where(x, (exp(x) - 1) * 0.7),
    "softcap": lambda x: tanh(x / 2) * 2,
}
_MOST_MATCHED = (
    "gelu",
    "gelu-tanh",
    "quick-gelu",
    "hard-swish",
    "hard-sigmoid",
    "gelu-halved-first",
)


@pattern(lambda name: 8 if name in _MOST_MATCHED else 3, _FUNCTIONS, kinds=_KINDS, type=FLOATS)
def spelled(name: str, net: Network) -> Results:
    """An activation that is spelled out has a kernel, which a nearly equal formula must not get."""
    return _FUNCTIONS[name](net.tensor(2))


@pattern(
    7,
    misses="gate-on-second unequal-halves",
    kinds={NearMiss.OUTPUT, NearMiss.COMMUTED},
    type=FLOATS,
    gate="silu gelu gelu-tanh sigmoid",
    halves="split sliced interleaved first-axis",
)
def gated_halves(net: Network, gate: str, halves: str, miss: str) -> Results:
    """A gated unit's kernel must know which half is the gate, and how the halves lie."""
    rows, width = net.shape(2)
    x = net.input((2 * rows, 2 * width))
    if miss == "unequal-halves":
        a, b = x.split([2 * width - 1, 1])
    elif halves in ("split", "first-axis"):
        a, b = x.split(2, -1 if halves == "split" else 0)
    else:
        a, b = (x[:, :width], x[:, width:]) if halves == "sliced" else (x[:, ::2], x[:, 1::2])
    return a * ACTIVATIONS[gate](b) if miss == "gate-on-second" else ACTIVATIONS[gate](a) * b


_AXES = {"last": (-1,), "middle": (1,), "last-two": (1, 2), "first-and-last": (0, 2)}
_EPSILON = 0.001


def _softmax(x: Symbol, *axes: int) -> Symbol:
    powers = exp(x - x.reduce("max", *axes))
    return powers / powers.reduce("sum", *axes)


def _log_softmax(x: Symbol, *axes: int) -> Symbol:
    shifted = x - x.reduce("max", *axes)
    return shifted - log(exp(shifted).reduce("sum", *axes))


def _count(x: Symbol, axes: tuple[int, ...]) -> int:
    return math.prod(x.shape[axis] for axis in axes)


_ROWS: dict[str, Callable[..., Symbol]] = {
    "softmax": _softmax,
    "softmax-unshifted": lambda x, *axes: (lambda e: e / e.reduce("sum", *axes))(exp(x)),
    "log-softmax": _log_softmax,
    "log-of-softmax": lambda x, *axes: log(x.softmax(axes[0])),
    "log-sum-exp": lambda x, *axes: log(exp(x).reduce("sum", *axes)),
    "mean-divided": lambda x, *axes: x.reduce("sum", *axes) / _count(x, axes),
    "mean-multiplied": lambda x, *axes: x.reduce("sum", *axes) * (1 / _count(x, axes)),
    "mean-square": lambda x, *axes: (x * x).reduce("sum", *axes) / _count(x, axes),
    "length": lambda x, *axes: sqrt((x**2).reduce("sum", *axes)),
    "l2-by-maximum": lambda x, *axes: x * rsqrt((x * x).reduce("sum", *axes).maximum(20)),
    "l2-by-sum": lambda x, *axes: x / sqrt((x**2).reduce("sum", *axes) + 2),
    "l2-by-clamp": lambda x, *axes: x / x.reduce("l2", *axes).clamp(low=4.5).broadcast(x.shape),
}


@pattern(
    lambda name: 7 if name == "softmax" else 4,
    _ROWS,
    kinds=_KINDS,
    type=FLOATS,
    axes=_AXES,
    lengths="cube distinct unit",
)
def over_rows(name: str, net: Network, axes: str) -> Results:
    """A formula over a row has a kernel only if all its reductions run along the same axes."""
    return _ROWS[name](net.tensor(3), *_AXES[axes])


def _standardized(x: Symbol, axes: tuple[int, ...], form: str, epsilon: float) -> Symbol:
    mean = x.mean(*axes)
    if form == "squared-difference":
        inverse = rsqrt(x.binary("squared_difference", mean).mean(*axes) + epsilon)
        return x * inverse - mean * inverse
    centred = x - mean
    if form == "second-sub":
        return (x - mean) / sqrt((centred**2).mean(*axes) + epsilon)
    return _scaled(centred, axes, form, epsilon)


def _scaled(x: Symbol, axes: tuple[int, ...], form: str, epsilon: float) -> Symbol:
    """x over the root of its mean square."""
    squares = (x * x if form == "self-product" else x**2).mean(*axes)
    if form == "epsilon-outside":
        return x / (sqrt(squares) + 10 * epsilon)
    squares = squares.maximum(20 * epsilon) if form == "epsilon-as-floor" else squares + epsilon
    if form == "negative-power":
        return x * squares**-0.5
    if form == "reciprocal":
        return x * reciprocal(sqrt(squares))
    return x * (1 / sqrt(squares)) if form == "one-over" else x / sqrt(squares)


_ROOTS = "divided self-product reciprocal one-over negative-power epsilon-outside epsilon-as-floor"


def _affine(y: Symbol, axes: tuple[int, ...], form: str) -> Symbol:
    net = y.net
    row = y.shape[axes[0] :] if axes[0] and axes[-1] in (-1, y.rank - 1) else y.shape[-1:]
    shape = {"gain-for-rows": along(y, -2), "gain-for-last": y.shape[-1:], "scalar-gain": (1,)}.get(
        form, row
    )
    if form == "bare":
        return y
    gain = net.constant(shape, -2, 2)
    y = y * (1 + gain if form == "one-plus-gain" else gain)
    return y if form in ("gain", "one-plus-gain") else y + net.constant(shape, -1, 1)


_AFFINES = "gain bare gain-for-rows gain-for-last scalar-gain one-plus-gain"


@pattern(
    42,
    kinds=_KINDS,
    type=FLOATS,
    lengths="cube distinct packed unit",
    axes=_AXES,
    form=f"{_ROOTS} squared-difference second-sub",
    affine=f"gain-and-offset {_AFFINES}",
)
def spelled_layer_norm(net: Network, axes: str, form: str, affine: str) -> Results:
    """A layer normalization's kernel takes its axes, epsilon and parameters from the formula."""
    # So little variance that epsilon shows.
    x = net.tensor(3, -0.2, 0.3)
    return _affine(_standardized(x, _AXES[axes], form, _EPSILON), _AXES[axes], affine)


@pattern(
    32,
    kinds=_KINDS,
    type=FLOATS,
    lengths="cube distinct packed unit",
    axes=_AXES,
    form=_ROOTS,
    affine=f"{_AFFINES} gain-and-offset",
)
def spelled_rms_norm(net: Network, axes: str, form: str, affine: str) -> Results:
    """An RMS normalization's kernel takes its axes, epsilon and gain from the formula."""
    x = net.tensor(3, -0.2, 0.3)
    return _affine(_scaled(x, _AXES[axes], form, _EPSILON), _AXES[axes], affine)


@pattern(
    4,
    kinds={NearMiss.OUTPUT},
    type="float16 bfloat16",
    norm="rms layer",
    gain_in_float32=FLAG,
    large=FLAG,
)
def widened_norm(net: Network, norm: str, gain_in_float32: bool, large: bool) -> Results:
    """A normalization between casts computes in float32, where its squares do not overflow."""
    reach = 2_000 if large else 4
    x = net.tensor(3, -reach, reach)
    y = (_scaled if norm == "rms" else _standardized)(x.cast(FLOAT32), (-1,), "divided", 1e-6)
    if gain_in_float32:
        return (y * net.like(y, y.shape[-1:], constant=True)).cast(x.info.dtype)
    return y.cast(x.info.dtype) * net.constant(y.shape[-1:])


@pattern(
    6,
    misses="groups-across-pixels inner-gain",
    kinds={NearMiss.OUTPUT, NearMiss.SWAPPED},
    type=FLOATS,
    layout="nchw",
    inner="instance-op spelled layer-op",
    groups="two-groups one-group each-channel",
    ending="affine silu",
)
def spelled_group_norm(net: Network, inner: str, groups: str, ending: str, miss: str) -> Results:
    """Reshapes around a normalization are a group normalization if groups hold whole channels."""
    x = net.input((2, 6, 2, 4), -0.2, 0.3)
    count = (
        4
        if miss == "groups-across-pixels"
        else {"two-groups": 2, "one-group": 1, "each-channel": 6}[groups]
    )
    if inner == "instance-op":
        gains = 1 + np.arange(count) * (miss == "inner-gain")
        ones, zeros = net.literal(gains, x.info), net.literal(np.zeros(count), x.info)
        y = x.reshape(2, count, -1, 1)
        y = y.then("GroupNormalization", ones, zeros, groups=count, layout="nchw", epsilon=_EPSILON)
    elif inner == "layer-op":
        y = layers.layer_norm(
            x.reshape(2, count, -1), parameters=int(miss == "inner-gain"), epsilon=_EPSILON
        )
    else:
        y = _standardized(x.reshape(2, count, -1), (-1,), "divided", _EPSILON)
    y = y.reshape(*x.shape) * net.constant((6, 1, 1)) + net.constant((6, 1, 1))
    return layers.silu(y) if ending == "silu" else y


@pattern(
    10,
    misses="negates-first unrotated-order full-tables",
    kinds={NearMiss.SWAPPED, NearMiss.ANOTHER, NearMiss.OUTPUT, NearMiss.OFF},
    type=FLOATS,
    pairs="halves split-halves interleaved separate-products",
    negation="neg times-minus-1",
    partial=FLAG,
    heads_last=FLAG,
)
def spelled_rotation(
    net: Network, pairs: str, negation: str, partial: bool, heads_last: bool, miss: str
) -> Results:
    """A rotary embedding's kernel must pair, negate and look up as the formula does."""
    whole = net.input((1, 3, 3, 12 if partial else 8))
    x = whole[..., :8] if partial else whole
    width = 4 if pairs == "separate-products" else 8
    angles = np.outer(np.arange(1, 4), 0.7 ** np.arange(width if miss == "full-tables" else 4))
    if angles.shape[1] < width:
        angles = angles.repeat(2, 1) if pairs == "interleaved" else np.tile(angles, 2)
    angles = angles[:, None] if heads_last else angles
    cos, sin = (net.literal(np.round(f(angles), 2), x.info) for f in (np.cos, np.sin))
    if pairs == "interleaved":
        a, b = x[..., ::2], x[..., 1::2]
    else:
        a, b = x.split(2) if pairs == "split-halves" else (x[..., :4], x[..., 4:])
    a, b = (b, a) if miss == "unrotated-order" else (a, b)
    if pairs == "separate-products":
        y = (a * cos - b * sin).concat(b * cos + a * sin)
    else:
        negated = a if miss == "negates-first" else b
        negated = -negated if negation == "neg" else negated * -1
        first, second = (b, negated) if miss == "negates-first" else (negated, a)
        if pairs == "interleaved":
            first, second = (half.reshape(*half.shape, 1) for half in (first, second))
        turned = first.concat(second)
        y = x * cos + (turned.reshape(*x.shape) if pairs == "interleaved" else turned) * sin
    return y.concat(whole[..., 8:]) if partial else y
