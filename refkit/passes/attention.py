"""The layers in which exporters spell out attention become that op."""

import math

from refkit.core.dtypes import Shape
from refkit.graph import GraphBuilder, Node
from refkit.passes.declaration import on_layer
from refkit.passes.patterns import (
    Pattern,
    binary,
    can_replace,
    either,
    exactly,
    fusable,
    labelled,
    made_by,
    put_instead,
    scalar,
    unary,
)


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
_SOFTMAX = either(*(made_by("Softmax", _MASKED, axis=axis, beta=1) for axis in (-1, 3)))
# This is how torch gives zeros to a row that sees no key, as the op does.
_GUARDED = made_by(
    "Select", unary("is_nan", labelled("softmax")), exactly(0), labelled("softmax", _SOFTMAX)
)
_WEIGHTS = either(_SOFTMAX, _GUARDED)
_ATTENTION = made_by("BatchMatMul", _WEIGHTS, labelled("v"), transpose_a=False, transpose_b=False)
_SWAP: tuple[int, ...] = (0, 1, 3, 2)


def _source(builder: GraphBuilder, tensor: str) -> str:
    """What a tensor was before any reshapes."""
    while (node := builder.producer(tensor)).op == "Reshape":
        tensor = node.inputs[0]
    return tensor


def _reshaped(builder: GraphBuilder, tensor: str, shape: Shape) -> str:
    if builder.info(tensor).shape == shape:
        return tensor
    if builder.info(source := _source(builder, tensor)).shape == shape:
        return source
    return builder.put_layer(
        builder.new_name(source, "heads"), "Reshape", [source], attrs={"shape": shape}
    )


def _turned_flat(builder: GraphBuilder, keys: str) -> str | None:
    """Torch transposes keys as [B·G, S, D]. This is that tensor, if they were made so."""
    turn, matrix = builder.producer(_source(builder, keys)), builder.info(keys).shape[2:]
    flat = turn.op == "Transpose" and turn.layer.attrs.permutation == (0, 2, 1)
    return turn.inputs[0] if flat and turn.layer.outputs[0].shape[1:] == matrix else None


def _unrepeated(builder: GraphBuilder, tensor: str) -> tuple[str, Shape] | None:
    """[B, G, 1, S, D] and its shape in four axes, if each head is its neighbours' copy."""
    copy, (batch, _, *matrix) = (
        builder.producer(_source(builder, tensor)),
        builder.info(tensor).shape,
    )
    if copy.op != "BroadcastTo" or copy.layer.inputs[0].rank != 5:
        return None
    x, y = (info.shape for info in copy.layer.tensors)
    repeats = x == (batch, x[1], 1, *matrix) and y == (*x[:2], y[2], *matrix)
    return (copy.inputs[0], (batch, x[1], *matrix)) if repeats else None


def _share_heads(builder: GraphBuilder, node: Node) -> None:
    """The op gives a group of query heads one key head by itself."""
    q, k, v, *rest = node.layer.with_gaps(node.inputs)
    keys, values = _unrepeated(builder, k), _unrepeated(builder, v)
    if keys and values and keys[1][1] == values[1][1]:
        inputs = [q, _reshaped(builder, *keys), _reshaped(builder, *values), *rest]
        builder.put_layer(node.name, node.op, inputs, node.layer.outputs, node.layer.attrs)


def _turned_back(builder: GraphBuilder, keys: str) -> str:
    """[B, G, S, D] from [B, G, D, S]. A `Transpose` that made it is changed, or skipped."""
    producer, source, order = builder.producer(keys), keys, _SWAP
    if flat := _turned_flat(builder, keys):
        return _reshaped(builder, flat, builder.info(keys).transposed(_SWAP).shape)
    if producer.op == "Transpose":
        source, order = (
            producer.inputs[0],
            tuple(producer.layer.attrs.permutation[i] for i in _SWAP),
        )
    if list(order) == sorted(order):
        return source
    name = builder.new_name(keys, "keys")
    return builder.put_layer(name, "Transpose", [source], attrs={"permutation": order})


@on_layer("FuseAttention", "interval", ["BatchMatMul", "Attention"])
def attention(builder: GraphBuilder, node: Node) -> None:
    if node.op == "Attention":
        _share_heads(builder, node)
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
        if can_replace(node, "Attention", infos, {"scale": scale}):
            names[1] = match["k"] if as_rows else _turned_back(builder, match["k"])
            put_instead(builder, node, "Attention", *names, scale=scale)
            return
