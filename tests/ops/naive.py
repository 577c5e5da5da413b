"""Which element each output reads, found by plain loops over Arm NN's and onert's definitions.

A table holds flat indices, with the output's shape and then an axis of terms. -1 is padding.
"""

import math
from fractions import Fraction
from functools import cache
from itertools import product

import numpy as np


def flat(index, shape):
    inside = all(0 <= i < n for i, n in zip(index, shape, strict=True))
    return sum(i * math.prod(shape[axis + 1 :]) for axis, i in enumerate(index)) if inside else -1


def from_nhwc(layer, n, h, w, c):
    return (n, h, w, c) if layer.attrs.layout == "nhwc" else (n, c, h, w)


def to_nhwc(layer, index):
    return index if layer.attrs.layout == "nhwc" else (index[0], index[2], index[3], index[1])


def _table(layer, entry, *trailing):
    shape = layer.outputs[0].shape
    return np.array([list(entry(i)) for i in np.ndindex(shape)], int).reshape((*shape, *trailing))


def _position(layer, side, output, tap):
    attrs = layer.attrs
    return output * attrs.stride[side] + tap * attrs.dilation[side] - attrs.padding[2 * side]


def _convolution_terms(layer, index):
    x, weights = (info.shape for info in layer.inputs[:2])
    n, row, column, o = to_nhwc(layer, index)
    depthwise = layer.op.startswith("Depthwise")
    _, height, width, depth = (*weights[:3], 1) if depthwise else to_nhwc(layer, weights)
    groups = to_nhwc(layer, x)[3] // depth
    group = o // (to_nhwc(layer, layer.outputs[0].shape)[3] // groups)
    for c, i, j in product(range(depth), range(height), range(width)):
        h, w = _position(layer, 0, row, i), _position(layer, 1, column, j)
        tap = (0, i, j, o) if depthwise else from_nhwc(layer, o, i, j, c)
        yield flat(from_nhwc(layer, n, h, w, group * depth + c), x), flat(tap, weights), o


def _matmul_terms(layer, index):
    (a, b), attrs = (info.shape for info in layer.inputs), layer.attrs

    def element(shape, row, column, transposed):
        batch = index[len(index) - len(shape) : -2]
        batch = [i if n > 1 else 0 for i, n in zip(batch, shape, strict=False)]
        return flat((*batch, *((column, row) if transposed else (row, column))), shape)

    for k in range(a[-2] if attrs.transpose_a else a[-1]):
        left = element(a, index[-2], k, attrs.transpose_a)
        yield left, element(b, k, index[-1], attrs.transpose_b), 0


def _dense_terms(layer, index):
    x, weights = (info.shape for info in layer.inputs[:2])
    for k in range(x[-1]):
        yield flat((*index[:-1], k), x), flat((index[-1], k), weights), index[-1]


@cache
def product_taps(layer):
    """For a sum of products: tables into x and the weights, and each output's bias."""
    terms = {"BatchMatMul": _matmul_terms, "FullyConnected": _dense_terms}
    entry = terms.get(layer.op, _convolution_terms)
    table = _table(layer, lambda index: entry(layer, index), -1, 3)
    return table[..., 0], table[..., 1], table[..., 0, 2]


def gather(x, taps, fill=0):
    return np.append(x.ravel(), x.dtype.type(fill))[taps]


@cache
def window_taps(layer):
    """For pooling and Mean: a table into x, and each output's divisor."""
    attrs, shape = layer.attrs, layer.inputs[0].shape

    def pool(index):
        n, row, column, c = to_nhwc(layer, index)
        _, height, width, _ = to_nhwc(layer, shape)
        for i, j in np.ndindex(attrs.window):
            h, w = _position(layer, 0, row, i), _position(layer, 1, column, j)
            tap = flat(from_nhwc(layer, n, h, w, c), shape)
            in_padded_image = h < height + attrs.padding[1] and w < width + attrs.padding[3]
            yield tap, in_padded_image if attrs.count_padding else tap >= 0

    def mean(index):
        reduced = sorted(axis % len(shape) for axis in attrs.axes)
        ranges = [[i] for axis, i in enumerate(index) if not (attrs.keep_dims and axis in reduced)]
        for axis in reduced:
            ranges.insert(axis, range(shape[axis]))
        return ((flat(source, shape), 1) for source in product(*ranges))

    table = _table(layer, mean if layer.op == "Mean" else pool, -1, 2)
    return table[..., 0], table[..., 1].sum(-1)


def pooled_length(length, window, stride, before, after, rounding):
    rounded = math.ceil if rounding == "ceil" else math.floor
    count = rounded(Fraction(length + before + after - window, stride)) + 1
    return count - 1 if (count - 1) * stride >= length + before else count


def resize_sources(attrs, length, target, ratio=Fraction):
    """For each output along one axis: two pixels, and the weight of the second."""
    aligned = attrs.align_corners and target > 1
    step, half = ratio(length - 1, target - 1) if aligned else ratio(length, target), ratio(1, 2)
    for i in range(target):
        position = (i + half) * step if attrs.half_pixel_centers else i * step
        if attrs.method == "nearest":
            pixel = min(math.floor(position + half * attrs.align_corners), length - 1)
            yield pixel, pixel, 0 * half
            continue
        position -= half * attrs.half_pixel_centers
        first = max(math.floor(position), 0)
        second = math.ceil(position) if attrs.half_pixel_centers else first + 1
        yield min(first, length - 1), min(second, length - 1), position - math.floor(position)


def _padded_source(mode, i, length):
    if 0 <= i < length or mode == "constant":
        return i
    if mode == "edge":
        return min(max(i, 0), length - 1)
    repeat = mode == "symmetric"
    return -i - repeat if i < 0 else 2 * (length - 1) - i + repeat


def _permuted_source(layer, index):
    attrs, shape = layer.attrs, layer.inputs[0].shape
    none = [(0, 0)] * len(shape)
    margins = attrs.destination_padding or none
    inner = [i - before for i, (before, _) in zip(index, margins, strict=True)]
    lengths = [n - sum(pair) for n, pair in zip(layer.outputs[0].shape, margins, strict=True)]
    if flat(inner, lengths) < 0:
        return -1
    if len(shape) == 4 and attrs.type == "nhwc_to_nchw":
        n, c, h, w = inner
        inner = n, h, w, c
    elif len(shape) == 4 and attrs.type == "nchw_to_nhwc":
        n, h, w, c = inner
        inner = n, c, h, w
    margins = attrs.source_padding or none
    return flat([i + before for i, (before, _) in zip(inner, margins, strict=True)], shape)


@cache
def moved_taps(layer):
    """For data movement: each output's source, in the inputs laid end to end."""
    attrs, shape = layer.attrs, layer.inputs[0].shape

    def source(index):
        if layer.op == "Reshape":
            return flat(index, attrs.shape)
        if layer.op == "Transpose":
            return flat([index[attrs.permutation.index(a)] for a in range(len(shape))], shape)
        if layer.op == "Permute":
            return _permuted_source(layer, index)
        if layer.op == "Pad":
            places = zip(index, attrs.padding, shape, strict=True)
            return flat([_padded_source(attrs.mode, i - p[0], n) for i, p, n in places], shape)
        index, start = list(index), 0
        for info in layer.inputs:
            if index[attrs.axis] < info.shape[attrs.axis]:
                break
            index[attrs.axis] -= info.shape[attrs.axis]
            start += info.size
        return start + flat(index, info.shape)

    return _table(layer, lambda index: [source(index)])
