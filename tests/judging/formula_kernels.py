"""Correct kernels for the layers of `formula_samples`, in float32. None uses the reference."""

import math

import numpy as np

from faults.kernels.attention import RIGHT_ATTENDERS, Attender
from faults.kernels.normalization import RIGHT_NORMALIZERS, Normalizer
from faults.kernels.steps import kept, pairwise, serial, single, through
from refkit.core.coding import encode
from tests.judging.formula_samples import decoded


def _normalization(layer, stored, *inputs):
    stepping = Normalizer(stored=stored), Normalizer(stored=stored, statistics=stored)
    for kernel in (*RIGHT_NORMALIZERS.values(), *stepping):
        yield kernel(layer, *inputs)


def _l2_normalization(layer, stored, x):
    axis, rows = layer.attrs.axis, np.moveaxis(x, layer.attrs.axis, -1)
    for total in (serial, pairwise):
        root = np.sqrt(np.maximum(total(rows * rows), layer.attrs.epsilon))
        yield np.moveaxis(rows / root, -1, axis)
        yield np.moveaxis(rows * (1 / root), -1, axis)


def _log_softmax(layer, stored, x):
    axis, beta = layer.attrs.axis, layer.attrs.beta
    rows = np.moveaxis(x, axis, -1)
    signed = rows * math.copysign(1, beta)
    peak = (rows * beta).max(-1, keepdims=True)
    for shifted in (rows * beta - peak, (signed - signed.max(-1, keepdims=True)) * abs(beta)):
        yield np.moveaxis(shifted - np.log(serial(np.exp(shifted))), -1, axis)
    logarithm = stored(np.log(pairwise(stored(np.exp(rows * beta - peak)))))
    yield np.moveaxis(rows * beta - (peak + logarithm), -1, axis)


def _attention(layer, stored, *inputs):
    for kernel in (*RIGHT_ATTENDERS.values(), Attender(8, probabilities=stored)):
        yield kernel(layer, *inputs)


def _rotary(layer, stored, x, cos, sin, positions=None):
    """As exporters write it: x·cos + (x with its pairs swapped and one sign changed)·sin."""
    rows = np.arange(x.shape[2]) if positions is None else positions[:, None]
    turned, places = x[..., : 2 * cos.shape[1]], np.arange(2 * cos.shape[1])
    if layer.attrs.interleaved:
        column, partner, second = places // 2, places ^ 1, places % 2
    else:
        (second, column), partner = divmod(places, cos.shape[1]), np.roll(places, cos.shape[1])
    cos, sin = cos[rows][..., column], sin[rows][..., column] * single(2 * second - 1)
    plain = turned * cos + turned[..., partner] * sin
    fused = single(turned.astype(float) * cos + turned[..., partner] * sin)
    return (np.concatenate((y, x[..., len(places) :]), -1) for y in (plain, fused))


def _reduce(layer, stored, x):
    operation, axes, shape = layer.variant, layer.attrs.axes, layer.outputs[0].shape
    rows = np.moveaxis(x, axes, range(len(axes))).reshape(-1, *shape)
    step = {"sum": np.add, "l2": np.add, "prod": np.multiply, "any": np.logical_or}
    step |= {"all": np.logical_and, "max": np.maximum, "min": np.minimum}
    for terms in (rows, rows[::-1]):
        total = step[operation].accumulate(terms * terms if operation == "l2" else terms)[-1]
        yield np.sqrt(total) if operation == "l2" else total


def _cum_sum(layer, stored, x):
    """In turn, and by doubling strides as a parallel scan does."""
    attrs = layer.attrs
    rows = np.moveaxis(np.flip(x, attrs.axis) if attrs.reverse else x, attrs.axis, 0)
    rows = np.concatenate([np.zeros_like(rows[:1]), rows[:-1]]) if attrs.exclusive else rows
    scanned = rows.copy()
    for stride in 2 ** np.arange(len(rows).bit_length()):
        scanned[stride:] = scanned[stride:] + scanned[:-stride]
    for y in (np.add.accumulate(rows), scanned):
        yield np.moveaxis(y[::-1] if attrs.reverse else y, 0, attrs.axis)


_UNARY = {
    "neg": [np.negative, lambda x: 0 - x],
    "exp": [np.exp, lambda x: np.exp2(x * math.log2(math.e))],
    "log": [np.log, lambda x: np.log2(x) * math.log(2)],
    "rsqrt": [lambda x: 1 / np.sqrt(x)],
    "reciprocal": [lambda x: 1 / x],
    "sin": [np.sin, lambda x: np.sin(np.modf(x * (0.5 / math.pi))[0] * (2 * math.pi))],
    "cos": [np.cos, lambda x: np.sin(x + math.pi / 2)],
    "atan": [np.arctan],
    "erf": [np.vectorize(math.erf, otypes=[np.float32])],
    "floor": [np.floor],
    "ceil": [lambda x: -np.floor(-x)],
    "round": [np.round],
    "sign": [np.sign, lambda x: (x > 0).astype(x.dtype) - (x < 0)],
    "is_nan": [lambda x: x != x],
    "is_inf": [lambda x: np.abs(x) == np.inf],
    "logical_not": [lambda x: x == 0],
}


def _prelu(layer, stored, x, slope):
    yield np.where(x > 0, x, x * slope)
    yield np.maximum(x, 0) + slope * np.minimum(x, 0)


def _logistic(x):
    return 1 / (1 + np.exp(-x))


def _lstm_step(layer, stored, x, h, c, weights, recurrent, bias, recurrent_bias, peepholes):
    """One sum over x and h together, which starts from the merged biases."""
    terms = np.concatenate((x, h), 1)[:, None] * np.concatenate((weights, recurrent), 1)
    start = np.broadcast_to((bias + recurrent_bias)[:, None], (*terms.shape[:2], 1))
    i, f, g, o = np.split(serial(np.concatenate((start, terms), 2))[..., 0], 4, 1)
    into_i, into_f, into_o = np.split(peepholes, 3) if peepholes.size else (None,) * 3
    i, f = (i + into_i * c, f + into_f * c) if peepholes.size else (i, f)
    f = 1 - _logistic(i) if layer.attrs.coupled_gates else _logistic(f)
    c = stored(f * c + _logistic(i) * np.tanh(g))
    return stored(_logistic(o + into_o * c if peepholes.size else o) * np.tanh(c)), c


def _gru_step(layer, stored, x, h, weights, recurrent, bias, recurrent_bias):
    own = np.split(x @ weights.T + bias, 3, 1)
    parts = zip(np.split(recurrent, 3), np.split(recurrent_bias, 3), strict=True)
    reset, update, candidate = (lambda h, w=w, b=b: h @ w.T + b for w, b in parts)
    r, z = _logistic(own[0] + reset(h)), _logistic(own[1] + update(h))
    n = np.tanh(
        own[2] + (r * candidate(h) if layer.attrs.linear_before_reset else candidate(r * h))
    )
    return (stored(n + z * (h - n)),)


def _recurrent(layer, stored, x, *others):
    step = _lstm_step if layer.op == "Lstm" else _gru_step
    (count, rows, _), finals, ys = others[0].shape, [], []
    shapes = [None, None, (count, rows), (count, rows), *(y.shape for y in layer.outputs[1:])]
    shapes += [(count, 0)] * (layer.op == "Lstm")
    given = zip((*others, *[None] * 5), shapes, strict=False)
    others = [np.zeros(shape, np.float32) if each is None else each for each, shape in given]
    for side in range(count):
        own, backwards = [each[side] for each in others], side or layer.attrs.direction == "reverse"
        states, hs = own[4:6], []
        for row in x[::-1] if backwards else x:
            states = step(layer, stored, row, *states, *own[:4], *own[6:])
            hs.append(states[0])
        ys.append(hs[::-1] if backwards else hs)
        finals.append(states)
    yield [np.concatenate(ys, 2), *np.swapaxes(finals, 0, 1)]


_KERNELS = {
    **dict.fromkeys(("LayerNormalization", "RmsNormalization"), _normalization),
    "GroupNormalization": _normalization,
    "L2Normalization": _l2_normalization,
    "LogSoftmax": _log_softmax,
    "Attention": _attention,
    "RotaryEmbedding": _rotary,
    "Reduce": _reduce,
    "CumSum": _cum_sum,
    "ElementwiseUnary": lambda layer, _, x: (kernel(x) for kernel in _UNARY[layer.variant]),
    "Prelu": _prelu,
    "Lstm": _recurrent,
    "Gru": _recurrent,
}


def _bounded(dtype):
    """A step in 16 bits, where it fits."""
    return lambda x: np.where(np.isinf(through(dtype)(x)), x, through(dtype)(x))


@np.errstate(all="ignore")
def formula_outputs(layer, arrays):
    """The stored outputs of each kernel."""
    values = [single(x) if x.dtype.kind == "f" else x for x in decoded(layer, arrays)]
    y = layer.outputs[0]
    stored = _bounded(y.dtype) if y.is_float else kept
    results = list(_KERNELS[layer.op](layer, stored, *layer.with_gaps(values)))
    return [list(map(_stored, r if type(r) is list else [r], layer.outputs)) for r in results]


def _stored(y, info):
    return encode(np.asarray(y, np.float64), info) if info.is_real else y.astype(info.dtype)
