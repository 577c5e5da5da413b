"""Small layers of the normalizations, attention, reductions, unary and recurrent ops."""

import contextlib
from functools import cache
from typing import get_args, get_type_hints

import numpy as np

from refkit import ConstraintError, Numerics, TensorInfo, make_layer
from refkit.bounds.interval import Interval
from refkit.core.coding import decode
from refkit.ops import OPS, OutputSpec, accept
from tests.judging.samples import data_for, seeded, tensor

KINDS = ("float32", "float16", "bfloat16", "qint8", "qint16", "int8", "int64", "bool")


def variants(op):
    return get_args(get_type_hints(OPS[op].attrs)["operation"])


def _geometries():
    """A shape is a tensor of the layer's kind. A `TensorInfo` stays as it is."""
    for op, count in (("LayerNormalization", 2), ("RmsNormalization", 1)):
        yield op, [(5, 37), *[(37,)] * count], {}
        yield op, [(3, 2, 3), *[(2, 3)] * count], {"axis": 1, "epsilon": 0.3}
        yield op, [(9, 2)], {"epsilon": 0}
    yield "LayerNormalization", [(9, 1), None, (1,)], {}
    yield "GroupNormalization", [(2, 3, 2, 6), (6,), (6,)], {"groups": 2}
    yield "GroupNormalization", [(2, 4, 3, 3), (4,), (4,)], {"groups": 4, "layout": "nchw"}
    yield "L2Normalization", [(7, 19)], {}
    yield "L2Normalization", [(3, 9)], {"axis": 0, "epsilon": 9}
    yield "LogSoftmax", [(7, 19)], {}
    yield "LogSoftmax", [(5, 9)], {"axis": 0, "beta": -0.7}

    heads = [(2, 4, 3, 5), (2, 2, 37, 5), (2, 2, 37, 3)]
    yield "Attention", heads, {}
    yield "Attention", [*heads, (4, 1, 37)], {"scale": -0.3, "softcap": 5}
    yield "Attention", [*heads, TensorInfo((3, 37), "bool"), TensorInfo((2,), "int32")], {}
    yield "Attention", [(1, 2, 9, 1), (1, 1, 5, 1), (1, 1, 5, 2)], {"causal": True, "offset": -2}
    yield "Attention", heads, {"causal": True, "offset": 33, "window": 4}
    yield "RotaryEmbedding", [(2, 2, 3, 9), (4, 3), (4, 3)], {}
    positions = TensorInfo((2, 3), "int64")
    yield "RotaryEmbedding", [(2, 2, 3, 6), (9, 3), (9, 3), positions], {"interleaved": True}

    for operation in variants("Reduce"):
        yield "Reduce", [(19, 3)], {"operation": operation, "axes": [1]}
        yield "Reduce", [(3, 4, 5)], {"operation": operation, "axes": [2, 0], "keep_dims": True}
    for exclusive in (False, True):
        yield "CumSum", [(3, 21)], {"axis": -1, "exclusive": exclusive}
        yield "CumSum", [(5, 7)], {"axis": 0, "exclusive": exclusive, "reverse": True}
    for operation in variants("ElementwiseUnary"):
        yield "ElementwiseUnary", [(150,)], {"operation": operation}
    yield "Prelu", [(9, 1, 7), (3, 7)], {}

    for op, rows, attrs in (
        ("Lstm", 12, {}),
        ("Gru", 9, {}),
        ("Gru", 9, {"linear_before_reset": False}),
    ):
        states = [(2, 2, 3)] * (len(OPS[op].outputs) - 1)
        shapes = [(2, 2, 5), (2, rows, 5), (2, rows, 3), (2, rows), (2, rows), *states]
        yield op, shapes, attrs | {"direction": "bidirectional"}
    peeping = [(2, 2, 5), (1, 12, 5), (1, 12, 3), (1, 12), (1, 12), (1, 2, 3), (1, 2, 3), (1, 9)]
    yield from (("Lstm", peeping, {"coupled_gates": coupled}) for coupled in (False, True))
    yield "Lstm", [(3, 1, 2), (1, 8, 2), (1, 8, 2)], {"direction": "reverse"}


def _layer(op, kind, shapes, attrs):
    rng = seeded(op, kind, attrs)
    inputs = [tensor(kind, each, rng) if type(each) is tuple else each for each in shapes]
    outputs = [OutputSpec.like(tensor(kind, (), rng, 2))] if inputs[0].quantized else None
    return make_layer(op, inputs, outputs, attrs)


@cache
def formula_layers():
    """Every combination here that the ops' constraints allow."""
    layers = []
    for op, shapes, attrs in _geometries():
        for kind in KINDS:
            with contextlib.suppress(ConstraintError):
                layers.append(_layer(op, kind, shapes, attrs))
    return tuple(layers)


FORMULA_OPS = sorted({op for op, _, _ in _geometries()})


def layers_of(op):
    return [layer for layer in formula_layers() if layer.op == op]


def operands_for(layer, character="ordinary", seed=0):
    """Indices lie in their domains."""
    op, arrays = OPS[layer.op], data_for(layer.operands, character, seed)
    for at, (position, info) in enumerate(zip(layer.positions, layer.operands, strict=True)):
        if op.input(position).role == "index":
            high = op.domain(layer, position).high
            arrays[at] = seeded(seed).integers(0, high + 1, info.shape).astype(info.dtype)
    return arrays


@np.errstate(all="ignore")
def decoded(layer, arrays):
    return list(map(decode, arrays, layer.operands))


def acceptances_for(layer, arrays, **declared):
    return accept(layer, list(map(Interval.point, decoded(layer, arrays))), Numerics(**declared))
