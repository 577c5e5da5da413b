"""The layers in which exporters spell out a rotary embedding become that op."""

from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import INT64
from refkit.core.tensor import TensorInfo
from refkit.graph import GraphBuilder, Node
from refkit.ops import OPS, Pointwise, Role
from refkit.passes.declaration import on_layer
from refkit.passes.patterns import (
    Match,
    binary,
    can_replace,
    fusable,
    labelled,
    made_by,
    put_instead,
    unary,
)

_X = labelled("x")
_FIRST, _SECOND = (labelled(half, made_by("StridedSlice", _X)) for half in ("first", "second"))
_SWAPPED = labelled("swapped", made_by("Concat", unary("neg", _SECOND), _FIRST))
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


def _repeats_its_half(builder: GraphBuilder, table: str) -> bool:
    """Whether both halves of the last axis hold the same, whatever the graph's inputs are."""
    length, pending, seen = builder.info(table).shape[-1], [table], set()
    while pending:
        name = pending.pop()
        info, node = builder.info(name), builder.producer(name)
        if name in seen or info.shape[-1:] in ((), (1,)):
            continue
        seen.add(name)
        if info.shape[-1] != length or info.quantized:
            return False
        if node.data is not None:
            first, second = np.split(node.data, 2, -1)
            if first.tobytes() != second.tobytes():
                return False
        elif not _doubles(node):
            if not (sources := _rows_from(node)):
                return False
            pending += sources
    return True


def _doubles(node: Node) -> bool:
    if node.op != "Concat" or len(node.inputs) != 2 or node.inputs[0] != node.inputs[1]:
        return False
    return node.layer.attrs.axis in (-1, node.layer.outputs[0].rank - 1)


def _rows_from(node: Node) -> Sequence[str]:
    """The inputs whose last axis a layer keeps in order, treating each place on it alike."""
    if node.op not in OPS:
        return ()
    attrs, x, y = node.layer.attrs, node.layer.inputs[0], node.layer.outputs[0]
    if isinstance(OPS[node.op], Pointwise) and not attrs.with_role(Role.AXIS):
        return node.inputs
    if x.shape[-1:] != y.shape[-1:]:
        return ()
    match node.op:
        case "Gather":
            keeps = attrs.axis % x.rank != x.rank - 1
        case "Transpose":
            keeps = attrs.permutation[-1] == x.rank - 1
        case "StridedSlice":
            keeps = attrs.stride[-1] == 1
        case other:
            keeps = other in ("Reshape", "BroadcastTo")
    return node.inputs[:1] * keeps


def _batches(builder: GraphBuilder, table: str, x: TensorInfo) -> int | None:
    """How many rows of positions a table has, if it is the same for both halves and all heads."""
    shape = (1, 1, 1, 1, *builder.info(table).shape)[-4:]
    fits = shape[1:] == (1, *x.shape[2:]) and _repeats_its_half(builder, table)
    return shape[0] if fits else None


def _first_half(builder: GraphBuilder, table: str, rows: TensorInfo) -> str:
    """The first half of each row of a rotary table, as a matrix that all layers share."""
    info, data = builder.info(table), builder.data(table)

    def make(name: str) -> None:
        if data is not None:
            builder.put_constant(name, rows, data[..., : rows.shape[1]].reshape(rows.shape).copy())
            return
        end = (*info.shape[:-1], rows.shape[1])
        attrs = {"begin": [0] * info.rank, "end": end, "stride": [1] * info.rank}
        half = builder.put_layer(
            builder.new_name(table, "cut"), "StridedSlice", [table], attrs=attrs
        )
        builder.put_layer(name, "Reshape", [half], attrs={"shape": rows.shape})

    return builder.derived(table, "half", make)


@on_layer("FuseRotaryEmbedding", "interval", ["ElementwiseBinary"])
def rotary_embedding(builder: GraphBuilder, node: Node) -> None:
    for match in fusable(builder, node, _ROTARY):
        x, tables = builder.info(match["x"]), [match["cos"], match["sin"]]
        if x.rank != 4 or x.shape[3] % 2 or not _swaps_halves(match, x.shape):
            continue
        batches, others = (_batches(builder, table, x) for table in tables)
        if not batches or batches != others:
            continue
        rows = x.replace(shape=(batches * x.shape[2], x.shape[3] // 2), constant=False)
        places = TensorInfo((batches, x.shape[2]), INT64) if batches > 1 else None
        if not can_replace(node, "RotaryEmbedding", [x, rows, rows, places], {}):
            continue
        names = [_first_half(builder, table, rows) for table in tables]
        if places:
            counted = np.arange(places.size, dtype=INT64).reshape(places.shape)
            names += [builder.put_constant(builder.new_name(node.name, "rows"), places, counted)]
        put_instead(builder, node, "RotaryEmbedding", match["x"], *names)
        return
