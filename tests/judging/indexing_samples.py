"""Small layers of the ops that slice, index and choose, of 3-D and transposed windows, and data."""

import contextlib
from functools import cache

import numpy as np

from refkit import ConstraintError, TensorInfo, make_layer
from refkit.bounds.interval import Interval
from refkit.core.coding import decode
from refkit.ops import OPS, OutputSpec
from tests.judging.samples import KINDS, data_for, layer_of, seeded, tensor

INDICES, CONDITION = "indices", "condition"


def _geometries():
    for begin, end, stride in (
        ([1, -5], [9, -1], [2, 1]),
        ([-1, 8], [-9, 0], [-1, -3]),
        ([-9, 4], [5, 2], [1, 1]),
    ):
        yield "StridedSlice", [(5, 7)], {"begin": begin, "end": end, "stride": stride}
    yield "StridedSlice", [()], {"begin": [], "end": [], "stride": []}
    for shape, multiples in (((2, 3), [3, 2]), ((2, 3), [0, 1]), ((), [])):
        yield "Tile", [shape], {"multiples": multiples}
    for shape, target in (((3, 1), [2, 3, 4]), ((), [5]), ((1, 2), [0, 2])):
        yield "BroadcastTo", [shape], {"shape": target}
    for mode in ("dcr", "crd"):
        for layout, shape in (("nhwc", (2, 2, 4, 8)), ("nchw", (1, 18, 3, 6))):
            attrs = {"mode": mode, "layout": layout, "block_size": 2 + (layout == "nchw")}
            yield from ((op, [shape], attrs) for op in ("DepthToSpace", "SpaceToDepth"))
    yield "Split", [(3, 7)], {"axis": -1, "sizes": [4, 0, 3]}
    yield "Split", [(4, 2, 3)], {"sizes": [2, 2]}
    for axis, indices in ((0, (2, 3)), (1, ()), (-1, (7,)), (1, (0,))):
        yield "Gather", [(3, 4, 5), (INDICES, *indices)], {"axis": axis}
    for axis, indices in ((0, (6, 4, 5)), (-2, (2, 3, 3)), (2, (3, 4, 0))):
        yield "GatherElements", [(3, 4, 5), (INDICES, *indices)], {"axis": axis}
    for batches, indices in ((0, (4, 2, 2)), (0, (3,)), (1, (3, 2, 1)), (2, (3, 4, 1))):
        yield "GatherNd", [(3, 4, 5), (INDICES, *indices)], {"batch_dims": batches}
    for function in ("update", "add", "mul", "max", "min"):
        for indices, updates in (
            ((9, 1), (9, 7)),
            ((2, 3, 2), (2, 3)),
            ((1,), (7,)),
            ((0, 2), (0,)),
        ):
            yield "ScatterNd", [(5, 7), (INDICES, *indices), updates], {"function": function}
    for condition, a, b in (((4, 9), (4, 9), (9,)), ((3, 1, 1), (4, 1), (5,)), ((), (), ())):
        yield "Select", [(CONDITION, *condition), a, b], {}
    for operation in ("and", "or", "xor"):
        yield "LogicalBinary", [(9, 1), (7,)], {"operation": operation}
    for shape, axis in (((9, 12), -1), ((5, 3, 4), 0), ((6,), 0), ((0, 3), 1)):
        for largest in (True, False):
            function = "max" if largest else "min"
            yield "ArgMinMax", [shape], {"function": function, "axis": axis, "keep_dims": largest}
            yield "TopK", [shape], {"k": 3, "axis": axis, "largest": largest}
    for shape in ((200,), (3, 5), (), (0,)):
        yield "DynamicQuantize", [shape], {}


def _windows():
    flat = {"stride": [2, 3], "padding": [1, 0, 2, 1], "output_padding": [1, 2]}
    dilated = {"stride": [2, 1], "dilation": [2, 3], "layout": "nchw", "groups": 2, "clamp": [0, 6]}
    yield "TransposeConvolution2d", [(1, 3, 3, 3), (3, 3, 4, 3), (3,)], flat
    yield "TransposeConvolution2d", [(2, 4, 2, 3), (2, 2, 3, 2)], dilated
    yield "TransposeConvolution2d", [(1, 2, 2, 2), (2, 1, 1, 2), (2,)], flat
    volume = {"stride": [2, 1, 2], "dilation": [1, 2, 1], "padding": [1, 0, 0, 2, 1, 1]}
    yield "Convolution3d", [(1, 4, 4, 5, 2), (3, 2, 2, 3, 2), (3,)], volume
    yield "Convolution3d", [(2, 4, 2, 3, 3), (2, 2, 2, 1, 2)], {"layout": "ncdhw", "groups": 2}
    for function in ("max", "average", "l2"):
        pool = volume | {"function": function, "window": [2, 2, 3]}
        yield "Pooling3d", [(1, 4, 4, 6, 2)], pool | {"rounding": "ceil"}
        yield "Pooling3d", [(2, 2, 3, 3, 4)], pool | {"layout": "ncdhw", "count_padding": True}


def _layer(op, kind, shapes, attrs):
    rng = seeded(op, kind, shapes)
    element, special = tensor(kind, (), rng), {INDICES: "int32", CONDITION: "bool"}
    inputs = [
        TensorInfo(shape[1:], special[shape[0]])
        if shape and shape[0] in special
        else element.replace(shape=shape)
        for shape in shapes
    ]
    requantizes = op == "Select" and kind == "quint8"
    output = [OutputSpec.like(tensor(kind, (), rng))] if requantizes else None
    return make_layer(op, inputs, output, attrs)


def _integer_products():
    for a, b in (("uint8", "int8"), ("int8", "uint8")):
        for zeros in ((), ((), (4,)), (None, ()), ((2, 3, 1), (1, 4))):
            shapes = zip(((2, 3, 9), (9, 4), *zeros), (a, b, a, b), strict=False)
            inputs = [None if shape is None else TensorInfo(shape, own) for shape, own in shapes]
            yield make_layer("IntegerMatMul", inputs)


@cache
def indexing_layers():
    """Every combination here that the ops' constraints allow."""
    layers = list(_integer_products())
    for kind in KINDS:
        for op, shapes, attrs in _geometries() if kind != "qint8-axis" else ():
            with contextlib.suppress(ConstraintError):
                layers.append(_layer(op, kind, shapes, attrs))
        for op, shapes, attrs in _windows():
            with contextlib.suppress(ConstraintError):
                layers.append(layer_of(op, kind, shapes, attrs, 2 if op == "Pooling3d" else 8))
    return tuple(layers)


def operands_for(layer, character="ordinary", seed=0):
    """An array for each input that is there, with indices in their domain."""
    op, arrays = OPS[layer.op], data_for(layer.operands, character, seed)
    for at, position in enumerate(layer.positions):
        if op.input(position).role == "index":
            domain, info = op.domain(layer, position), layer.inputs[position]
            drawn = seeded(seed).integers(domain.low, domain.high, info.shape, endpoint=True)
            arrays[at] = np.asarray(drawn, info.dtype)
    return arrays


def points(layer, arrays):
    return [Interval.point(decode(*pair)) for pair in zip(arrays, layer.operands, strict=True)]
