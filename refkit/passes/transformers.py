"""The layers in which exporters spell out a transformer's ops become those ops."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.errors import ConstraintError
from refkit.core.tensor import TensorInfo
from refkit.graph import GraphBuilder, Node
from refkit.ops import make_layer
from refkit.passes.declaration import on_layer
from refkit.passes.patterns import (
    Match,
    Pattern,
    binary,
    either,
    exactly,
    fusable,
    labelled,
    made_by,
    nearly,
    scalar,
)

_X = labelled("x")
_ARITHMETIC = ["ElementwiseBinary"]


def _fits(
    node: Node, op: str, inputs: Sequence[TensorInfo | None], attrs: Mapping[str, Any]
) -> bool:
    """Whether this layer is valid, and can take the node's place. Broadcasting may prevent that."""
    try:
        return bool(make_layer(op, inputs, node.layer.outputs, attrs))
    except ConstraintError:
        return False


def _put(builder: GraphBuilder, node: Node, op: str, *inputs: str | None, **attrs: Any) -> bool:
    if fits := _fits(node, op, [builder.info(name) if name else None for name in inputs], attrs):
        builder.put_layer(node.name, op, inputs, node.layer.outputs, attrs)
    return fits


def _unary(operation: str, x: Pattern) -> Pattern:
    return made_by("ElementwiseUnary", x, variant=operation)


def _square(x: Pattern) -> Pattern:
    square = made_by("Activation", x, variant="square")
    return either(square, binary("mul", x, x), binary("power", x, exactly(2)))


def _mean(label: str, x: Pattern) -> Pattern:
    return labelled(label, made_by("Mean", x, keep_dims=True))


def _over_its_rms(x: Pattern) -> Pattern:
    variance = binary("add", _mean("variance", _square(x)), labelled("epsilon", scalar()))
    root = made_by("Activation", variance, variant="sqrt")
    inverse = either(
        _unary("rsqrt", variance), _unary("reciprocal", root), binary("div", exactly(1), root)
    )
    return either(binary("div", x, root), binary("mul", x, inverse))


def _first_axis(match: Match, label: str) -> int | None:
    """Counted from the end, if a `_mean` or a normalization takes that axis and all later ones."""
    layer = match.node(label).layer
    rank = layer.inputs[0].rank
    if layer.op != "Mean":
        return layer.attrs.axis % rank - rank
    axes = sorted(axis % rank - rank for axis in layer.attrs.axes)
    return axes[0] if axes == list(range(axes[0], 0)) else None


def _take_parameter(builder: GraphBuilder, node: Node, op: str) -> None:
    """A constant gain, and after that a constant offset, join the normalization before them."""
    slot = {"mul": 1, "add": 2}.get(node.layer.variant, 0)
    for own, other in (node.inputs, node.inputs[::-1]) if slot and len(node.inputs) == 2 else ():
        norm, data = builder.producer(own), builder.data(other)
        free = norm.op == op and len(norm.layer.inputs) <= slot < 2 + (op == "LayerNormalization")
        if not free or data is None or node.layer.attrs.clamp or not builder.sole_reader(own):
            continue
        x = norm.layer.inputs[0]
        row = x.shape[norm.layer.attrs.axis :]
        alike = all(x.same_type(info) for info in (*norm.layer.tensors, *node.layer.tensors))
        by_row = data.size == math.prod(row) and data.shape[-len(row) :] == row
        if alike and x.is_float and by_row and node.layer.outputs[0].shape == x.shape:
            if data.shape != row:
                other = builder.new_name(other, "row")
                builder.put_constant(other, x.replace(shape=row), data.reshape(row))
            inputs = [*norm.layer.with_gaps(norm.inputs), None][:slot]
            builder.put_layer(node.name, op, [*inputs, other], None, norm.layer.attrs)
            return


_RMS_NORMALIZATION = _over_its_rms(_X)
_CENTRED = labelled("centred", binary("sub", _X, _mean("mean", _X)))
_LAYER_NORMALIZATION = either(
    _over_its_rms(_CENTRED), labelled("variance", made_by("RmsNormalization", _CENTRED))
)


@on_layer("FuseRmsNormalization", "interval", _ARITHMETIC)
def rms_normalization(builder: GraphBuilder, node: Node) -> None:
    for match in fusable(builder, node, _RMS_NORMALIZATION):
        axis, epsilon = _first_axis(match, "variance"), match.number("epsilon")
        if axis and _put(builder, node, "RmsNormalization", match["x"], axis=axis, epsilon=epsilon):
            return
    _take_parameter(builder, node, "RmsNormalization")


@on_layer("FuseLayerNormalization", "interval", [*_ARITHMETIC, "RmsNormalization"])
def layer_normalization(builder: GraphBuilder, node: Node) -> None:
    for match in fusable(builder, node, _LAYER_NORMALIZATION):
        axis = _first_axis(match, "mean")
        epsilon = match.number("epsilon", getattr(node.layer.attrs, "epsilon", 0))
        attrs = {"axis": axis, "epsilon": epsilon}
        agree = axis and axis == _first_axis(match, "variance")
        if agree and _put(builder, node, "LayerNormalization", match["x"], **attrs):
            return
    _take_parameter(builder, node, "LayerNormalization")


def _gelu(curve: Pattern) -> Pattern:
    """½·x·(1 + curve), with the factors grouped in any way."""
    factors = [_X, exactly(0.5), binary("add", exactly(1), curve)]
    orders = (factors[first:] + factors[:first] for first in range(3))
    return either(*(binary("mul", binary("mul", a, b), c) for a, b, c in orders))


_ERF = _unary("erf", either(binary("div", _X, nearly(2**0.5)), binary("mul", _X, nearly(0.5**0.5))))
_CUBE = either(binary("power", _X, exactly(3)), binary("mul", _square(_X), _X))
_CUBIC = binary("add", _X, binary("mul", nearly(0.044715), _CUBE))
_SLOPED = binary("mul", nearly(math.sqrt(2 / math.pi)), _CUBIC)
_GELUS = {
    "gelu": _gelu(_ERF),
    "gelu_tanh": _gelu(made_by("Activation", _SLOPED, variant="tanh", alpha=1, beta=1)),
}


@on_layer("FuseGelu", "interval", _ARITHMETIC)
def gelu(builder: GraphBuilder, node: Node) -> None:
    for function, pattern in _GELUS.items():
        for match in fusable(builder, node, pattern):
            if _put(builder, node, "Activation", match["x"], function=function):
                return


_FIRST, _SECOND = (labelled(half, made_by("StridedSlice", _X)) for half in ("first", "second"))
_SWAPPED = labelled("swapped", made_by("Concat", _unary("neg", _SECOND), _FIRST))
_ROTARY = binary(
    "add", binary("mul", _X, labelled("cos")), binary("mul", _SWAPPED, labelled("sin"))
)


def _swaps_halves(match: Match, shape: tuple[int, ...]) -> bool:
    def taken(label: str) -> list[range]:
        return [
            range(n)[part]
            for n, part in zip(shape, match.node(label).layer.attrs.slices, strict=True)
        ]

    *others, last = map(range, shape)
    first, second = last[: len(last) // 2], last[len(last) // 2 :]
    along_last = match.node("swapped").layer.attrs.axis in (-1, 3)
    return along_last and (taken("first"), taken("second")) == ([*others, first], [*others, second])


def _half_table(data: Array | None, x: TensorInfo) -> Array | None:
    """[L, D/2], from a constant [..., L, D] that is the same for both halves and for all heads."""
    if data is None or data.shape[-2:] != x.shape[2:] or math.prod(data.shape[:-2]) != 1:
        return None
    first, second = np.split(data.reshape(x.shape[2:]), 2, 1)
    return first.copy() if first.tobytes() == second.tobytes() else None


@on_layer("FuseRotaryEmbedding", "interval", _ARITHMETIC)
def rotary_embedding(builder: GraphBuilder, node: Node) -> None:
    for match in fusable(builder, node, _ROTARY):
        x = builder.info(match["x"])
        if x.rank != 4 or x.shape[3] % 2 or not _swaps_halves(match, x.shape):
            continue
        cos, sin = (_half_table(builder.data(match[label]), x) for label in ("cos", "sin"))
        table = x.replace(shape=(x.shape[2], x.shape[3] // 2))
        if cos is None or sin is None or not _fits(node, "RotaryEmbedding", [x, table, table], {}):
            continue
        names = (
            builder.put_constant(builder.new_name(node.name, label), table, data)
            for label, data in (("cos", cos), ("sin", sin))
        )
        _put(builder, node, "RotaryEmbedding", match["x"], *names)
        return


def _scaled(label: str, x: Pattern) -> Pattern:
    factor, divisor = (labelled(f"{label} {use}", scalar()) for use in ("factor", "divisor"))
    return either(binary("mul", x, factor), binary("div", x, divisor), x)


_FACTORS = (_scaled(name, labelled(name)) for name in "qk")
_SCORES = _scaled(
    "scores", labelled("products", made_by("BatchMatMul", *_FACTORS, transpose_a=False))
)
_MASKED = either(
    binary("add", _SCORES, labelled("mask")),
    made_by("Select", labelled("mask"), _SCORES, exactly(-math.inf)),
    _SCORES,
)
_WEIGHTS = either(*(made_by("Softmax", _MASKED, axis=axis, beta=1) for axis in (-1, 3)))
_ATTENTION = made_by("BatchMatMul", _WEIGHTS, labelled("v"), transpose_a=False, transpose_b=False)
_SWAP: tuple[int, ...] = (0, 1, 3, 2)


def _turned_back(builder: GraphBuilder, keys: str) -> str:
    """[B, G, S, D] from [B, G, D, S]. A `Transpose` that made it is changed, or skipped."""
    producer, source, order = builder.producer(keys), keys, _SWAP
    if producer.op == "Transpose":
        source, order = (
            producer.inputs[0],
            tuple(producer.layer.attrs.permutation[i] for i in _SWAP),
        )
    if list(order) == sorted(order):
        return source
    name = builder.new_name(keys, "keys")
    return builder.put_layer(name, "Transpose", [source], attrs={"permutation": order})


@on_layer("FuseAttention", "interval", ["BatchMatMul"])
def attention(builder: GraphBuilder, node: Node) -> None:
    for match in fusable(builder, node, _ATTENTION):
        factor, divisor = (
            math.prod(match.number(f"{label} {use}", 1) for label in ("q", "k", "scores"))
            for use in ("factor", "divisor")
        )
        names = [match.tensors.get(label) for label in ("q", "k", "v", "mask")]
        infos = [builder.info(name) if name else None for name in names]
        keys, as_rows = builder.info(match["k"]), match.node("products").layer.attrs.transpose_b
        if keys.rank != 4 or not 2**-126 <= abs(factor / (divisor or math.nan)) < math.inf:
            continue
        infos[1], scale = keys if as_rows else keys.transposed(_SWAP), factor / divisor
        if _fits(node, "Attention", infos, {"scale": scale}):
            names[1] = match["k"] if as_rows else _turned_back(builder, match["k"])
            _put(builder, node, "Attention", *names, scale=scale)
            return
