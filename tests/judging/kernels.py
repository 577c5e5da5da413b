"""Correct kernels for every op, as backends write them. They share no arithmetic with refkit."""

import math
import operator

import numpy as np

from tests.judging.summation import ORDERS, running, single
from tests.ops import naive

F = np.float32
ROUNDINGS = {
    "even": np.rint,
    "away": lambda v: np.trunc(v + np.copysign(F(0.5), v)),
    "up": lambda v: np.floor(v + F(0.5)),
}
_erf = np.vectorize(math.erf, otypes=[F])


def read(x, info):
    if not info.quantized:
        return single(x)
    return single(x.astype(np.int64) - info.zero_points) * single(info.scales)


def saturated(codes, info):
    limits = np.iinfo(info.dtype)
    return np.clip(np.nan_to_num(codes), limits.min, limits.max).astype(info.dtype)


def write(y, info, ties="away", reciprocal=False):
    y, scale = np.asarray(y), single(info.scales)
    if not info.quantized:
        return y.astype(info.dtype)
    steps = y * (1 / scale) if reciprocal else y / scale
    return np.asarray(saturated(ROUNDINGS[ties](steps).astype(float) + info.zero_points, info))


def fused(a, b, c):
    return single(np.asarray(a, np.float64) * b + c)


def clamped(y, layer):
    bounds = getattr(layer.attrs, "clamp", None)
    return np.minimum(np.maximum(y, F(bounds[0])), F(bounds[1])) if bounds else y


def _binary(layer, a, b):
    operation = layer.attrs.operation
    if operation == "div":
        yield a / b
        yield np.where(np.abs(b) > 2.0**-126, a * (1 / b), a / b)
    elif operation == "power":
        exact = single(np.vectorize(np.power, otypes=[float])(a.astype(float), b.astype(float)))
        yield np.where((a == -np.inf) & (b == 0.5), F(np.inf), exact)
        usual = (a > 0) & np.isfinite(a) & np.isfinite(b)
        if not np.any(a == -np.inf):
            yield np.where(usual, np.exp(b * np.log(a)), exact)
            yield np.where(usual, np.exp2(b * np.log2(a)), exact)
    elif operation == "floor_div":
        yield np.floor(a / b)
        yield single(np.floor(a.astype(float) / b))
    elif operation in ("mod", "floor_mod"):
        remainder, whole = (np.fmod, np.trunc) if operation == "mod" else (np.mod, np.floor)
        yield remainder(a, b)
        yield a - whole(a / b) * b
    elif operation == "squared_difference":
        yield (a - b) * (a - b)
    else:
        yield getattr(np, {"sub": "subtract", "mul": "multiply"}.get(operation, operation))(a, b)


def _activation(layer, x):
    attrs = layer.attrs
    alpha, beta, e = F(attrs.alpha or 0), F(attrs.beta or 0), np.exp(-np.abs(x))
    yield from {
        "relu": lambda: [np.maximum(x, 0), np.where(x < 0, F(-0.0), x)],
        "clamp": lambda: [np.clip(x, attrs.min, attrs.max)],
        "abs": lambda: [np.where(x < 0, -x, x)],
        "square": lambda: [x * x],
        "sqrt": lambda: [
            np.sqrt(x),
            np.where((x > 0) & (x < np.inf), x * (1 / np.sqrt(x)), np.sqrt(x)),
        ],
        "leaky_relu": lambda: [
            np.where(x > 0, x, alpha * x),
            np.maximum(x, 0) + alpha * np.minimum(x, 0),
        ],
        "linear": lambda: [alpha * x + beta, fused(alpha, x, beta)],
        "elu": lambda: [np.where(x >= 0, x, y) for y in (alpha * (e - 1), fused(alpha, e, -alpha))],
        "tanh": lambda: [alpha * np.tanh(beta * x), alpha * (2 / (1 + np.exp(-2 * beta * x)) - 1)],
        "sigmoid": lambda: [
            1 / (1 + np.exp(-x)),
            np.tanh(x / 2) / 2 + F(0.5),
            np.where(x > 0, 1 - e / (1 + e), e / (1 + e)),
        ],
        "softplus": lambda: [
            np.maximum(x, 0) + np.log1p(e),
            np.where(x > 20, x, np.log(1 + np.exp(x))),
        ],
        "hard_swish": lambda: [
            x * np.clip(x + 3, 0, 6) / 6,
            x * F(1 / 6) * np.clip(x + 3, 0, 6),
            x * np.clip(x * F(1 / 6) + F(0.5), 0, 1),
        ],
        "silu": lambda: [x / (1 + np.exp(-x)), x * (np.where(x > 0, 1, e) / (1 + e))],
        "hard_sigmoid": lambda: [
            np.clip(alpha * x + beta, 0, 1),
            np.clip(x + F(0.5) / (alpha or 1), 0, 1 / (alpha or 1)) * alpha,
        ],
        "gelu_tanh": lambda: [x / 2 * (1 + np.tanh(F(0.7978846) * x * (1 + F(0.044715) * x * x)))],
        "mish": lambda: [x * np.tanh(np.maximum(x, 0) + np.log(1 + e))],
        "gelu": lambda: [
            x / 2 * (1 + _erf(x * F(0.5**0.5))),
            x * (1 + _erf(x / F(2**0.5))) / 2,
        ],
    }[attrs.function]()


def _softmax(layer, x):
    beta, x = F(layer.attrs.beta), np.moveaxis(x, layer.attrs.axis, -1)
    peak = x.max(-1, keepdims=True) if beta > 0 else x.min(-1, keepdims=True)
    shifted = (x - peak) * beta
    for e in (np.exp(shifted), np.exp(x * beta - peak * beta), np.exp2(shifted * F(1 / np.log(2)))):
        total = running(e, 0)[..., None]
        for y in (e / total, e * (1 / total), e / e.sum(-1, keepdims=True)):
            yield np.moveaxis(y, -1, layer.attrs.axis)


def operands(layer, x, weights, bias=None):
    """Each output's factors along a last axis, and its bias."""
    x_taps, weight_taps, channel = naive.product_taps(layer)
    offset = x.dtype.type(0) if bias is None else bias[channel]
    return naive.gather(x, x_taps), naive.gather(weights, weight_taps), offset


def _products(layer, *inputs):
    factors = operands(layer, *inputs)
    return (order(*factors) for order in ORDERS.values())


def _window(layer, x):
    function = getattr(layer.attrs, "function", "average")
    taps, divisor = naive.window_taps(layer)
    if function == "max":
        yield naive.gather(x, taps, -np.inf).max(-1)
        return
    values, divisor = naive.gather(x, taps), single(divisor)
    for order in ORDERS.values():
        if function == "l2":
            yield np.sqrt(order(values, values, F(0)) / divisor)
            yield np.sqrt(order(values, values, F(0))) * (1 / np.sqrt(divisor))
        else:
            yield order(values, F(1), F(0)) / divisor
            yield order(values, F(1), F(0)) * (1 / divisor)
            yield order(values, 1 / divisor[..., None], F(0))


def resized(layer, x, ratio, blend):
    for side, axis in enumerate(naive.to_nhwc(layer, (0, 1, 2, 3))[1:3]):
        sources = naive.resize_sources(layer.attrs, x.shape[axis], layer.attrs.size[side], ratio)
        first, second, weight = zip(*sources, strict=True)
        a, b = x.take(first, axis), x.take(second, axis)
        weight = np.array(weight, x.dtype).reshape(-1, *[1] * (3 - axis))
        x = a if layer.attrs.method == "nearest" else blend(a, b, weight)
    return x


def _resize(layer, x):
    for ratio in (lambda a, b: F(a) / F(b), lambda a, b: 1 / (F(b) / F(a))):
        yield resized(layer, x, ratio, lambda a, b, w: w * b + (1 - w) * a)
        yield resized(layer, x, ratio, lambda a, b, w: a + w * (b - a))


def _batch_normalization(layer, x, *parameters):
    trailing = [1] * (x.ndim - 1 - layer.attrs.axis % x.ndim)
    mean, variance, gamma, beta = (p.reshape(-1, *trailing) for p in parameters)
    root = np.sqrt(variance + F(layer.attrs.epsilon))
    yield (x - mean) / root * gamma + beta
    yield gamma * (x - mean) * (1 / root) + beta
    for gain in (gamma / root, gamma * (1 / root)):
        yield x * gain + (beta - mean * gain)
        yield fused(x, gain, fused(-mean, gain, beta))


def _move(layer, *inputs):
    joined = np.concatenate([x.ravel() for x in inputs])
    yield naive.gather(joined, naive.moved_taps(layer), getattr(layer.attrs, "value", 0))


def _scale_factor(layer, x, scale):
    factor = scale.reshape(*x.shape[:-1], 1) * F(layer.attrs.multiplier)
    yield x * factor
    yield x * single(factor.astype(layer.outputs[0].dtype))


FORMULAS = {
    "ElementwiseBinary": _binary,
    "Comparison": lambda layer, a, b: [getattr(np, layer.attrs.operation)(a, b)],
    "Activation": _activation,
    "Softmax": _softmax,
    "Resize": _resize,
    "BatchNormalization": _batch_normalization,
    "MultiplyScaleFactor": _scale_factor,
    **dict.fromkeys(("Pooling2d", "Mean"), _window),
    **dict.fromkeys(("Reshape", "Transpose", "Pad", "Concat"), _move),
    **dict.fromkeys(("BatchMatMul", "FullyConnected"), _products),
    **dict.fromkeys(("Convolution2d", "DepthwiseConvolution2d"), _products),
}


def in_float32(layer, arrays):
    """Each formula's result, before it is encoded."""
    inputs = list(map(read, arrays, layer.inputs))
    return (clamped(y, layer) for y in FORMULAS[layer.op](layer, *inputs))


def _conversions(x, source, target):
    if not (source.is_real and target.is_real):
        yield x.astype(target.dtype)
        if target.is_float:
            yield single(x).astype(target.dtype)
        return
    readings = [read(x, source)]
    if source.quantized:
        scale, zero = single(source.scales), single(source.zero_points)
        readings += [single(x) * scale - zero * scale, fused(single(x), scale, -zero * scale)]
    for y in readings:
        yield from (write(y, target, ties, ties == "even") for ties in ROUNDINGS)
        if target.quantized:
            steps = fused(y, 1 / single(target.scales), single(target.zero_points))
            yield saturated(np.rint(steps), target)


def _permute(layer, x, destination=None):
    source, target, taps = layer.inputs[0], layer.outputs[0], naive.moved_taps(layer)
    before = np.zeros(target.shape, target.dtype) if destination is None else destination
    raw, bits = source.is_float == target.is_float, f"u{target.dtype.itemsize}"
    for y in [x] if raw else _conversions(x, source, target):
        moved = naive.gather(np.asarray(y).view(bits), taps)
        yield np.where(taps < 0, before.view(bits), moved).view(target.dtype)


def symmetric(x, rounding=ROUNDINGS["away"], reciprocal=True):
    largest = np.abs(x).max(-1, keepdims=True)
    largest = np.where(largest == 0, F(127), largest)
    steps = x * (127 / largest) if reciprocal else x / (largest / 127)
    return np.clip(np.nan_to_num(rounding(steps)), -127, 127), largest / 127


def asymmetric(x, axis=-1):
    """Codes less their zero point, and the scale."""
    low = np.minimum(x.min(axis, keepdims=True), 0).astype(float)
    high = np.maximum(x.max(axis, keepdims=True), 0)
    scale = single(np.where(low == high, 1, (high - low) / 255))
    zero = single(np.rint(-128 - low / scale))
    return np.nan_to_num(np.clip(np.rint(zero + x * (1 / scale)), -128, 127) - zero), scale


def hybrid(layer, arrays, quantize, stored=single):
    x, weights, *bias = arrays
    (codes, scale), info = quantize(single(x)), layer.inputs[1]
    total = single(codes.astype(float) @ (weights - info.zero_points).T)
    y = stored(total * stored(stored(scale) * single(info.scales).ravel()))
    return write(y + sum(map(single, bias)), layer.outputs[0])


def _hybrids(layer, arrays):
    for quantize in (symmetric, asymmetric, lambda x: symmetric(x, np.rint, False)):
        yield hybrid(layer, arrays, quantize)
    yield hybrid(layer, arrays, symmetric, lambda v: single(v.astype(layer.outputs[0].dtype)))
    x, weights, *bias = map(read, arrays, layer.inputs)
    yield write(running(x[..., None, :] * weights, sum(bias)), layer.outputs[0])


def _fixed_point(multiplier):
    fraction, exponent = np.frexp(multiplier)
    return np.rint(fraction * 2**31).astype(np.int64).astype(object), exponent.astype(object)


def rescale_once(total, multiplier):
    fraction, exponent = _fixed_point(np.broadcast_to(multiplier, total.shape))
    return (total.astype(object) * fraction + (1 << (30 - exponent))) >> (31 - exponent)


def rescale_twice(total, multiplier):
    """gemmlowp: a rounding high multiply, then a right shift that rounds away from zero."""
    fraction, exponent = _fixed_point(np.broadcast_to(multiplier, total.shape))
    left, right = np.maximum(exponent, 0), np.maximum(-exponent, 0)
    high = ((total.astype(object) << left) * fraction + (1 << 30)) >> 31
    return np.sign(high) * ((np.abs(high) + ((1 << right) >> 1)) >> right)


RESCALES = (rescale_once, rescale_twice, lambda total, m: np.rint(single(total) * single(m)))


def in_integers(layer, arrays, rescale):
    """Integer accumulation and one rescale, or None where kernels do not work that way."""
    target, variant = layer.outputs[0], layer.variant
    if not all(t.quantized and t.rank for t in layer.tensors) or layer.inputs[0].axis is not None:
        return None
    codes = [x.astype(np.int64) - t.zero_points for x, t in zip(arrays, layer.inputs, strict=True)]
    scales = [info.scales for info in layer.inputs]
    if FORMULAS.get(layer.op) is _products:
        a, b, bias = operands(layer, *codes)
        total, unit = (a * b).sum(-1) + bias, scales[0] * scales[1]
    elif layer.op == "Mean" or variant == "average":
        taps, divisor = naive.window_taps(layer)
        total, unit = naive.gather(codes[0], taps).sum(-1), scales[0] / np.maximum(divisor, 1)
    elif variant == "mul":
        total, unit = codes[0] * codes[1], scales[0] * scales[1]
    elif variant in ("add", "sub"):
        shift, common = (20 if target.dtype.itemsize == 1 else 15), 2 * max(scales)
        a, b = (rescale(c << shift, s / common) for c, s in zip(codes, scales, strict=True))
        total, unit = getattr(operator, variant)(a, b), common / 2**shift
    elif layer.op == "Quantize":
        total, unit = codes[0], scales[0]
    else:
        return None
    steps = rescale(total, unit / target.scales).astype(float)
    if bounds := getattr(layer.attrs, "clamp", None):
        steps = np.clip(steps, *(np.rint(end / target.scales) for end in bounds))
    return saturated(steps + target.zero_points, target)


_WHOLE = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": lambda a, b: abs(a) // (abs(b) or 1) * (1 if (a < 0) == (b < 0) else -1),
    "floor_div": lambda a, b: a // (b or 1),
    "mod": lambda a, b: abs(a) % (abs(b) or 1) * (-1 if a < 0 else 1),
    "floor_mod": lambda a, b: a % (b or 1),
    "maximum": max,
    "minimum": min,
    "power": lambda a, b: pow(a, max(b, 0), 2**64),
    "squared_difference": lambda a, b: (a - b) ** 2,
    "relu": lambda x: max(x, 0),
    "abs": abs,
    "square": lambda x: x * x,
}


def _plain_integers(layer, arrays):
    """Python's own integers, wrapped at the end."""
    formula, variant, attrs = FORMULAS[layer.op], layer.variant, layer.attrs
    if formula is _products:
        a, b, bias = operands(layer, *(x.astype(np.int64) for x in arrays))
        y = (a * b).sum(-1) + bias
    elif variant == "max":
        y = naive.gather(arrays[0].astype(np.int64), naive.window_taps(layer)[0], -(2**63)).max(-1)
    elif variant in _WHOLE:
        y = np.frompyfunc(_WHOLE[variant], len(arrays), 1)(*(x.astype(object) for x in arrays))
        y = np.asarray(np.asarray(y, object) % 2**64, np.uint64).astype(np.int64)
    elif variant == "clamp":
        y = np.clip(arrays[0].astype(np.int64), int(attrs.min), int(attrs.max))
    else:
        return next(iter(formula(layer, *arrays)))
    bounds = getattr(attrs, "clamp", None)
    return (np.clip(y, *map(int, bounds)) if bounds else y).astype(layer.outputs[0].dtype)


def _single_outputs(layer, arrays):
    source, target = layer.inputs[0], layer.outputs[0]
    if layer.op == "Permute":
        yield from _permute(layer, *arrays)
    elif layer.op == "FullyConnectedHybrid":
        yield from _hybrids(layer, arrays)
    elif layer.op not in FORMULAS:
        yield from _conversions(arrays[0], source, target)
    elif source.is_real or layer.op == "MultiplyScaleFactor":
        for index, y in enumerate(in_float32(layer, arrays)):
            yield write(y, target, list(ROUNDINGS)[index % 3], index % 2)
    else:
        yield _plain_integers(layer, arrays)
    for rescale in RESCALES:
        if (y := in_integers(layer, arrays, rescale)) is not None:
            yield y


@np.errstate(all="ignore")
def correct_outputs(layer, arrays):
    """The outputs of each correct kernel for this layer."""
    if not layer.outputs[0].size:
        return [[np.zeros(info.shape, info.dtype) for info in layer.outputs]]
    if layer.op == "QuantizeSymmetric":
        results = (symmetric(single(arrays[0]), r, r is np.rint) for r in ROUNDINGS.values())
        dtype = layer.outputs[1].dtype
        return [[codes.astype(np.int8), scale.ravel().astype(dtype)] for codes, scale in results]
    return [[np.asarray(y)] for y in _single_outputs(layer, arrays)]
