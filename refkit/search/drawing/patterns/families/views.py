"""Layers after those that only move elements, which runtimes leave as offsets and strides."""

from collections.abc import Callable

from refkit.ops.base.sampler import Misfit
from refkit.search.drawing.patterns.declaration import FLOATS, NUMBERS, Results, pattern
from refkit.search.drawing.patterns.layers import rms_norm
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import OWN_OPS, OpUse

_READERS = [name for name in OWN_OPS if not name.startswith("Convert")]


def _view(use: OpUse, position: int, view: str) -> Symbol:
    """An operand that is part of a larger tensor, or whose axes are in another order."""
    dice, shape = use.net.dice, use.layer.inputs[position].shape
    rank = len(shape)
    if rank < 1 + (view != "part"):
        raise Misfit

    def whole(*lengths: int) -> Symbol:
        return use.source(position, lengths, constant=False)

    if view == "transposed":
        order = [1, 0] if rank == 2 else dice.choice(([0, 2, 1], [1, 0, 2], [1, 2, 0]))
        order = [0, *(axis + 1 for axis in order), *range(4, rank)] if rank > 3 else order
        return whole(*(shape[order.index(axis)] for axis in range(rank))).transpose(*order)
    if view == "unbound":
        # As the queries, keys and values of one projection are.
        return whole(shape[0], 3, *shape[1:]).split(3, 1)[position % 2 + 1].reshape(*shape)
    if view == "reversed":
        x = whole(*shape)
        return x[::-1] if dice.chance(0.6) else x[::-1, ::-1]
    # Both past the start and with gaps between its rows, unless it has one axis.
    axis = dice.choice((rank - 1, rank - 1, min(1, rank - 1)))
    length = shape[axis]
    x = whole(*shape[:axis], 2 * length + 1, *shape[axis + 1 :])
    if dice.chance(0.2):
        return x.sliced(axis, 1, None, 2)
    return (
        x.split([length + 1, length], axis)[1] if dice.chance(0.5) else x.sliced(axis, length, -1)
    )


@pattern(4, _READERS, kinds=(), type=NUMBERS, view="part transposed unbound reversed")
def viewed(subject: str, net: Network, view: str) -> Results:
    """A layer that reads a view follows its offset and its strides, and only for that operand."""
    use = OpUse(net, subject, ranks=(3, 4), whole=True)
    if use.layer.inputs[use.main].shape[:1] == (1,):
        raise Misfit
    inputs = use.sources(_view(use, use.main, view))
    for position, x in enumerate(inputs):
        data = use.op.input(position).role == "data" and position != use.main
        if x and data and x.rank > 1 and net.dice.chance(0.8):
            inputs[position] = _view(use, position, view)
    return use.apply(inputs)


# Each changes the middle axis of three.
_MOVES: dict[str, Callable[[Symbol], Symbol]] = {
    "equal-concat": lambda x: x.concat(x.net.like(x), axis=1),
    "concat-with-row": lambda x: x.concat(x.net.like(x, (x.shape[0], 1, x.shape[2])), axis=1),
    "pad": lambda x: x.pad({1: (1, 2)}),
    "tile": lambda x: x.then("Tile", multiples=(1, 2, 1)),
    "broadcast": lambda x: x[:, 1:2].broadcast(x.shape),
    "reversal": lambda x: x[::-1, ::-1],
    "slice": lambda x: x[:, 1::2],
    "one-row": lambda x: x[:, 1:2],
    "split": lambda x: x.split([1, x.shape[1] - 1], 1)[1],
    "transpose": lambda x: x.transpose(2, 0, 1),
}
_REDUCTIONS: dict[str, Callable[[Symbol, int], Symbol]] = {
    "max": lambda x, axis: x.reduce("max", axis, keep_dims=False),
    "min": lambda x, axis: x.reduce("min", axis),
    "sum": lambda x, axis: x.reduce("sum", axis),
    "mean": lambda x, axis: x.mean(axis, keep_dims=False),
    "running-sum": lambda x, axis: x.then("CumSum", axis=axis),
}


@pattern(
    7,
    _MOVES,
    kinds=(),
    type=NUMBERS,
    lengths="distinct",
    reduction=[*_REDUCTIONS, "long-rows", "long-softmax"],
)
def reduced_after(move: str, net: Network, reduction: str) -> Results:
    """A reduction of moved elements takes each as often as it is there, from where it lies."""
    if reduction.startswith("long"):
        y = _MOVES[move](net.input((6, 4, 70)))
        return y.reduce("sum") if reduction == "long-rows" else y.softmax()
    return _REDUCTIONS[reduction](_MOVES[move](net.input((3, 5, 6))), 1)


# Each takes queries, keys and values as [batches, heads, tokens, depth].
_HEAD_READERS: dict[str, Callable[[Symbol, Symbol, Symbol], Symbol]] = {
    "attention": lambda q, k, v: q.then("Attention", k, v),
    "scores": lambda q, k, v: q.then("BatchMatMul", k, transpose_b=True),
    "weighted-values": lambda q, k, v: v.net.like(v, (*v.shape[:2], 3, v.shape[2])) @ v,
    "norm": lambda q, k, v: rms_norm(k),
    "difference": lambda q, k, v: v - q,
}


@pattern(
    5,
    [
        f"{source}-{unit}"
        for source in ("apart", "split", "flat-split", "sliced")
        for unit in ("none", "batch", "head", "token")
    ],
    kinds=(),
    type=FLOATS,
    lengths="distinct",
    reader=_HEAD_READERS,
)
def heads(key: str, net: Network, reader: str) -> Results:
    """Features that unfold into heads keep their gaps, and an axis of length 1 has any stride."""
    source, _, unit = key.rpartition("-")
    lengths = {"batch": 3, "token": 5, "head": 2} | {unit: 1}
    batches, tokens, count = lengths["batch"], lengths["token"], lengths["head"]
    rows, width = (batches * tokens,) if source == "flat-split" else (batches, tokens), 4 * count
    if source == "apart":
        parts = [net.input((batches, tokens, count, 4), -2, 2) for _ in "qkv"]
    else:
        x = net.input((*rows, 3 * width), -2, 2)
        starts = range(0, 3 * width, width)
        parts = [x.sliced(-1, n, n + width) for n in starts] if source == "sliced" else x.split(3)
        parts = [part.reshape(batches, tokens, count, 4) for part in parts]
    q, k, v = (part.transpose(0, 2, 1, 3) for part in parts)
    y = _HEAD_READERS[reader](q, k, v)
    return [y, *(x for x in (q, k, v) if x.name not in net.read)]
