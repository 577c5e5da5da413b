"""Correct kernels for `indexing_samples`, which share no arithmetic with refkit."""

import numpy as np

from tests.judging.kernels import RESCALES, ROUNDINGS, F, clamped, read, saturated, write
from tests.judging.summation import ORDERS, single
from tests.ops import naive
from tests.ops import naive_indexing as defined


def _moving(layer, *arrays):
    y = layer.outputs[0]
    if layer.op == "Select" and not y.same_type(layer.inputs[1]):
        (chosen,) = defined.moved(layer, arrays[0], *map(read, arrays[1:], layer.inputs[1:]))
        return [[write(chosen, y, ties)] for ties in ROUNDINGS]
    return [defined.moved(layer, *arrays)]


def _scatter(layer, x, indices, updates):
    for order in (list, reversed, lambda places: places[1::2] + places[::2]):
        yield [defined.scattered(layer, x, indices, updates, order)]
        if layer.inputs[0].is_float:
            wide = defined.scattered(layer, single(x), indices, single(updates), order)
            yield [wide.astype(x.dtype)]


def _ranked(layer, x):
    attrs, y = layer.attrs, layer.outputs[0]
    largest = attrs.largest if layer.op == "TopK" else attrs.function == "max"
    for late in (False, True):
        order = defined.ranking(
            single(x) if layer.inputs[0].is_float else x, attrs.axis, largest, late
        )
        best = order.take(range(getattr(attrs, "k", 1)), attrs.axis)
        values = np.take_along_axis(x, best, attrs.axis)
        yield [values, best] if layer.op == "TopK" else [best.reshape(y.shape)]


def factors(layer, x, weights, bias=None):
    x_taps, weight_taps, channel = defined.convolution_taps(layer)
    offset = x.dtype.type(0) if bias is None else bias[channel]
    return naive.gather(x, x_taps), naive.gather(weights, weight_taps), offset


def _convolution(layer, *arrays):
    source, target = layer.inputs[0], layer.outputs[0]
    if source.is_real:
        terms = factors(layer, *map(read, arrays, layer.inputs))
        yield from ([write(clamped(order(*terms), layer), target)] for order in ORDERS.values())
    if source.is_float or source.axis is not None:
        return
    codes = (x.astype(np.int64) - t.zero_points for x, t in zip(arrays, layer.inputs, strict=True))
    a, b, bias = factors(layer, *codes)
    total, bounds = (a * b).sum(-1) + bias, layer.attrs.clamp or (-np.inf, np.inf)
    if not source.quantized:
        yield [
            (np.clip(total, *map(int, bounds)) if layer.attrs.clamp else total).astype(target.dtype)
        ]
        return
    for rescale in RESCALES:
        steps = rescale(total, source.scales * layer.inputs[1].scales / target.scales).astype(float)
        steps = np.clip(steps, *(np.rint(end / target.scales) for end in bounds))
        yield [saturated(steps + target.zero_points, target)]


def _pooling(layer, x):
    (taps, divisor), (source, target) = defined.pooling_taps(layer), layer.tensors
    if not source.is_real:
        yield [naive.gather(x, taps, np.iinfo(x.dtype).min).max(-1)]
    elif layer.variant == "max":
        yield [write(naive.gather(read(x, source), taps, -np.inf).max(-1), target)]
    else:
        values, divisor = naive.gather(read(x, source), taps), single(divisor)
        for order in ORDERS.values():
            total = order(values, values if layer.variant == "l2" else F(1), F(0))
            for mean in (total / divisor, total * (1 / divisor)):
                yield [write(np.sqrt(mean) if layer.variant == "l2" else mean, target)]


def _dynamic(_, x):
    x = single(x)
    low, high = x.min(initial=0), x.max(initial=0)
    for scale, of_zeros in (((high - low) / F(255), 1), ((high - low) * F(1 / 255), 1 / 255)):
        scale = F(of_zeros) if high == low else scale
        for rounding in ROUNDINGS.values():
            zero = np.clip(rounding(-low / scale), 0, 255)
            for steps in (rounding(x / scale), rounding(x * (1 / scale) + zero) - zero):
                codes = np.clip(steps + zero, 0, 255)
                yield [np.nan_to_num(codes).astype(np.uint8), scale, zero.astype(np.uint8)]


_KERNELS = {
    **dict.fromkeys(defined.MOVING, _moving),
    **dict.fromkeys(("TopK", "ArgMinMax"), _ranked),
    **dict.fromkeys(("Convolution3d", "TransposeConvolution2d"), _convolution),
    "ScatterNd": _scatter,
    "LogicalBinary": lambda *operands: [[defined.logical(*operands)]],
    "Pooling3d": _pooling,
    "DynamicQuantize": _dynamic,
    "IntegerMatMul": lambda *operands: [[defined.integer_product(*operands).astype(np.int32)]],
}


@np.errstate(all="ignore")
def indexing_outputs(layer, arrays):
    """The outputs of each correct kernel for this layer."""
    results = _KERNELS[layer.op](layer, *layer.with_gaps(arrays))
    return [list(map(np.asarray, outputs)) for outputs in results]
