"""Per-element definitions of the ops that slice, index and choose, after ONNX's operator pages.

They work on arrays of any dtype. Tables of taps are as in `naive`.
"""

import math
from functools import cache
from itertools import product

import numpy as np

from tests.ops.naive import flat


def built(shape, element, dtype):
    return np.array([element(index) for index in np.ndindex(shape)], dtype).reshape(shape)


def stretched(x, index):
    """The element that broadcasts to this index."""
    own = index[len(index) - x.ndim :]
    return x[tuple(i if n > 1 else 0 for i, n in zip(own, x.shape, strict=True))]


def from_start(index, length):
    return int(index) + length * (index < 0)


def slice_indices(length, begin, end, stride):
    begin, end = from_start(begin, length), from_start(end, length)
    if stride > 0:
        begin, end = (min(max(n, 0), length) for n in (begin, end))
    else:
        begin, end = min(max(begin, 0), length - 1), min(max(end, -1), length - 1)
    indices = []
    while (end - begin) * stride > 0:
        indices.append(begin)
        begin += stride
    return indices


def letters(layer, index):
    """An image's index or shape as batch, spatial axes and channel."""
    if layer.attrs.layout[-1] == "c":
        return index[0], tuple(index[1:-1]), index[-1]
    return index[0], tuple(index[2:]), index[1]


def placed(layer, n, spatial, c):
    return (n, *spatial, c) if layer.attrs.layout[-1] == "c" else (n, c, *spatial)


def _deep_index(layer, index, shallow_channels):
    """From a pixel of the large image to its place in the deep one."""
    (n, (h, w), c), b = letters(layer, index), layer.attrs.block_size
    within = h % b * b + w % b
    deep = within * shallow_channels + c if layer.attrs.mode == "dcr" else c * b * b + within
    return placed(layer, n, (h // b, w // b), deep)


def _space_to_depth(layer, x):
    y = np.zeros(layer.outputs[0].shape, x.dtype)
    for index in np.ndindex(x.shape):
        y[_deep_index(layer, index, letters(layer, x.shape)[2])] = x[index]
    return y


def named_slice(indices, lengths):
    return tuple(map(from_start, indices, lengths))


def _source(layer, index, x, indices=None):
    attrs, axis = layer.attrs, getattr(layer.attrs, "axis", 0) % max(x.ndim, 1)
    match layer.op:
        case "StridedSlice":
            read = map(slice_indices, x.shape, attrs.begin, attrs.end, attrs.stride)
            return x[tuple(own[i] for own, i in zip(read, index, strict=True))]
        case "Tile":
            return x[tuple(i % n for i, n in zip(index, x.shape, strict=True))]
        case "BroadcastTo":
            return stretched(x, index)
        case "DepthToSpace":
            return x[_deep_index(layer, index, letters(layer, layer.outputs[0].shape)[2])]
        case "Gather" | "GatherElements":
            count = indices.ndim if layer.op == "Gather" else 1
            named = indices[index[axis : axis + count] if layer.op == "Gather" else index]
            return x[(*index[:axis], from_start(named, x.shape[axis]), *index[axis + count :])]
    outer, inner, batches = index[: indices.ndim - 1], index[indices.ndim - 1 :], attrs.batch_dims
    return x[(*outer[:batches], *named_slice(indices[outer], x.shape[batches:]), *inner)]


MOVING = (
    "StridedSlice", "Tile", "BroadcastTo", "DepthToSpace", "SpaceToDepth", "Split", "Gather",
    "GatherElements", "GatherNd", "Select",
)  # fmt: skip


def moved(layer, *inputs):
    """The outputs of an op in `MOVING`."""
    x, shape = inputs[0], layer.outputs[0].shape
    if layer.op == "SpaceToDepth":
        return [_space_to_depth(layer, x)]
    if layer.op == "Select":
        _, a, b = inputs
        return [built(shape, lambda i: stretched(a if stretched(x, i) else b, i), a.dtype)]
    if layer.op != "Split":
        return [built(shape, lambda index: _source(layer, index, *inputs), x.dtype)]
    parts, start = [], np.zeros(x.ndim, int)
    for info in layer.outputs:
        parts.append(built(info.shape, lambda index: x[tuple(start + index)], x.dtype))
        start[layer.attrs.axis] += info.shape[layer.attrs.axis]
    return parts


def logical(layer, a, b):
    trues = {"and": (2,), "or": (1, 2), "xor": (1,)}[layer.variant]
    shape = layer.outputs[0].shape
    return built(shape, lambda i: int(stretched(a, i)) + int(stretched(b, i)) in trues, bool)


_SCATTERS = {
    "update": lambda _, new: new,
    "add": np.add,
    "mul": np.multiply,
    "max": np.maximum,
    "min": np.minimum,
}


def scattered(layer, x, indices, updates, order=list):
    """Each update in turn, in the dtype of x."""
    y = x.copy()
    for outer in order(list(np.ndindex(indices.shape[:-1]))):
        place = named_slice(indices[outer], x.shape)
        y[place] = _SCATTERS[layer.variant](y[place], updates[outer])
    return y


def ranking(x, axis, largest, late=False):
    """Each row's indices, the best first. Of equal elements the earlier, or the later, leads."""

    def order(row):
        values, places = row.tolist(), range(len(row))
        return sorted(places[::-1] if late else places, key=values.__getitem__, reverse=largest)

    return np.apply_along_axis(order, axis, x) if x.size else np.zeros(x.shape, int)


def _padded(rows, filler):
    longest = max(1, *map(len, rows))
    return np.array([row + [filler] * (longest - len(row)) for row in rows])


@cache
def convolution_taps(layer):
    """Tables into x and the weights, and each output's channel, for any rank or the transpose."""
    (x, weights), y = (info.shape for info in layer.inputs[:2]), layer.outputs[0].shape
    attrs, (filters, window, depth) = layer.attrs, letters(layer, weights)
    transposed, terms = layer.op.startswith("Transpose"), {index: [] for index in np.ndindex(y)}
    for n, at, o, c, tap in product(
        range(x[0]),
        np.ndindex(letters(layer, x if transposed else y)[1]),
        range(filters),
        range(depth),
        np.ndindex(window),
    ):
        sides = zip(at, attrs.stride, tap, attrs.dilation, attrs.padding[::2], strict=True)
        far = [i * stride + t * gap - before for i, stride, t, gap, before in sides]
        source, target = (at, far) if transposed else (far, at)
        channel = o // (filters // attrs.groups) * depth + c
        term = flat(placed(layer, n, source, channel), x), flat(placed(layer, o, tap, c), weights)
        terms.get(placed(layer, n, target, o), []).append(term)
    table = _padded(list(terms.values()), (-1, -1)).reshape(*y, -1, 2)
    return table[..., 0], table[..., 1], built(y, lambda index: letters(layer, index)[2], int)


@cache
def pooling_taps(layer):
    """A table into x, and each output's divisor."""
    attrs, x, y = layer.attrs, layer.inputs[0].shape, layer.outputs[0].shape
    limits = np.add(letters(layer, x)[1], attrs.padding[1::2])
    rows = []
    for index, tap in product(np.ndindex(y), np.ndindex(attrs.window)):
        n, at, c = letters(layer, index)
        sides = zip(at, attrs.stride, tap, attrs.dilation, attrs.padding[::2], strict=True)
        place = [i * stride + t * gap - before for i, stride, t, gap, before in sides]
        source = flat(placed(layer, n, place, c), x)
        rows.append((source, all(place < limits) if attrs.count_padding else source >= 0))
    table = np.array(rows).reshape(*y, math.prod(attrs.window), 2)
    return table[..., 0], table[..., 1].sum(-1)


def integer_product(layer, a, b, a_zero=None, b_zero=None):
    def factor(x, zero, index):
        return int(stretched(x, index)) - (0 if zero is None else int(stretched(zero, index)))

    def element(index):
        *batch, row, column = index
        return sum(
            factor(a, a_zero, (*batch, row, k)) * factor(b, b_zero, (*batch, k, column))
            for k in range(a.shape[-1])
        )

    return built(layer.outputs[0].shape, element, np.int64)
