"""Graphs for a memory planner: views, layers that work in place, and tensors that live long."""

from collections.abc import Callable

import numpy as np

from refkit.core.dtypes import FLOAT32
from refkit.ops.base.sampler import Misfit
from refkit.search.drawing.patterns.declaration import (
    FLAG,
    LAYOUTS,
    NUMBERS,
    REALS,
    Results,
    pattern,
)
from refkit.search.drawing.patterns.layers import (
    channel_axis,
    convolution,
    linear,
    linear_input,
    relu,
)
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import OWN_OPS, OpUse

# The layers whose result may share the memory of their input.
VIEWS: dict[str, Callable[[Symbol], Symbol]] = {
    "reshape": lambda x: x.reshape(*x.shape[::-1]),
    "same-shape": lambda x: x.reshape(*x.shape),
    "two-reshapes": lambda x: x.reshape(-1).reshape(1, *x.shape),
    "transpose": lambda x: x.transpose(),
    "unmoved-transpose": lambda x: x.transpose(*range(x.rank)),
    "first-rows": lambda x: x[:-1],
    "last-rows": lambda x: x[1:],
    "columns": lambda x: x[..., 1:],
    "split": lambda x: x.split([1, x.shape[0] - 1], 0)[1],
    "broadcast": lambda x: x.broadcast((2, *x.shape)),
    "idle-cast": lambda x: x.cast(x.info.dtype),
    "idle-concat": lambda x: x.concat(),
    "idle-product": lambda x: x * 1,
}


def _computed(x: Symbol) -> Symbol:
    """A tensor computed from x, so that its memory belongs to the planner."""
    return x + x.net.like(x, x.shape[-1:], constant=True)


@pattern(
    lambda view: 7 if view == "reshape" else 4,
    VIEWS,
    kinds=(),
    type=NUMBERS,
    hazard=(
        "outlives-source view-overwritten source-overwritten output-outlives-source "
        "both-outputs of-an-input of-a-constant"
    ),
)
def alias(view: str, net: Network, hazard: str) -> Results:
    """A view keeps its source's memory in use, and neither is written while the other is needed."""
    x = net.tensor(2)
    source = (
        x
        if hazard == "of-an-input"
        else net.like(x, constant=True)
        if hazard == "of-a-constant"
        else _computed(x)
    )
    seen = VIEWS[view](source)
    if hazard == "both-outputs":
        return [seen, source, abs(seen)]
    if hazard.endswith("outlives-source"):
        # Tensors of the source's size, for which its memory looks free.
        later = abs(x - 2)
        return [seen, later * 3] if hazard.startswith("output") else net.joined(later, seen)
    if hazard == "source-overwritten":
        return net.joined(relu(source), seen)
    return net.joined(seen - net.like(seen) if hazard == "of-a-constant" else relu(seen), source)


# Those that some runtime computes in place: each result has its input's shape.
_IN_PLACE = [
    name
    for name, op in OWN_OPS.items()
    if op.any_layout and not op.moves and name not in ("Mean", "Reduce")
]
_IN_PLACE += [
    "Select",
    "LayerNormalization",
    "RmsNormalization",
    "GroupNormalization",
    "RotaryEmbedding",
    "ScatterNd",
    "Attention",
]


@pattern(3, _IN_PLACE, kinds=(), type=NUMBERS, needed="read-later as-output through-a-view")
def overwritten(subject: str, net: Network, needed: str) -> Results:
    """A layer may write over its input only if no later layer, view or output needs that."""
    use = OpUse(net, subject)
    if use.layer.outputs[0].shape != use.layer.inputs[use.main].shape:
        raise Misfit
    # Reversed, so that the values suit the op and the planner owns the memory.
    x = use.source(use.main, constant=False)[::-1]
    view = x.reshape(-1) if needed == "through-a-view" else x
    y = use.apply(use.sources(x))[0]
    if needed == "as-output":
        return [net.joined(y, y), x]
    return net.joined(y, view) if y.info.same_type(x.info) else [y, net.joined(view, view)]


@pattern(
    10,
    kinds=(),
    type=NUMBERS,
    lengths="cube",
    operation="sub mul maximum",
    dead=(
        "smaller-first smaller-second second own-transpose own-reverse own-first-row own-mean "
        "own-shift"
    ),
)
def in_place_operand(net: Network, operation: str, dead: str) -> Results:
    """A result takes an operand's memory only if that is as large, and is no other operand's."""
    x = _computed(net.tensor(2))
    if dead.startswith("smaller"):
        small, x = _computed(net.like(x, (1, x.shape[-1]))), net.like(x)
        pair = (small, x) if dead == "smaller-first" else (x, small)
    elif dead == "own-shift":
        pair = x[1:], x[:-1]
    elif dead == "second":
        pair = net.like(x), x
    elif dead in ("own-transpose", "own-mean"):
        pair = x, x.transpose() if dead == "own-transpose" else x.mean(0)
    else:
        pair = x, x[::-1] if dead == "own-reverse" else x[:1]
    y = pair[0].binary(operation, pair[1])
    return net.joined(y, y)


@pattern(
    4,
    kinds=(),
    type="float16 int8 int32 float32",
    target="to-float32 to-int32 to-int64 to-float16",
    kept=FLAG,
)
def in_place_cast(net: Network, target: str, kept: bool) -> Results:
    """A cast may keep its input's memory only if each element keeps its size."""
    x = _computed(net.tensor(2, -9, 9))
    y = x.cast(target.removeprefix("to-"))
    return [y * 2, abs(x)] if kept else y * 2


@pattern(
    14,
    ("add", "conv"),
    kinds=(),
    type=REALS,
    layout=LAYOUTS,
    axis="channels batches rows last",
    hazard=(
        "none part-twice part-in-two part-reread part-is-output part-is-input part-is-constant "
        "whole-overwritten part-is-a-view"
    ),
)
def concat_in_place(producer: str, net: Network, axis: str, hazard: str) -> Results:
    """A layer may write straight into a concatenation only if its result is needed nowhere else."""
    x = net.image()
    place = {"channels": channel_axis(x), "batches": 0, "rows": 2, "last": -1}[axis]
    width = x.shape[channel_axis(x)]

    def made(source: Symbol) -> Symbol:
        if producer == "conv":
            return convolution(source, "pointwise", width)
        return _computed(source)

    a = made(x)
    b = {
        "part-twice": lambda: a,
        "part-is-input": lambda: x,
        "part-is-constant": lambda: net.like(x, constant=True),
        "part-is-a-view": lambda: a.reshape(*a.shape),
    }.get(hazard, lambda: made(net.like(x)))()
    whole = a.concat(b, axis=place)
    if hazard == "part-in-two":
        return whole - b.concat(a, axis=place)
    y = whole * -2
    if hazard in ("part-reread", "whole-overwritten"):
        return [y, b - 1] if hazard == "part-reread" else net.joined(y, a)
    return [y, b] if hazard == "part-is-output" else y


@pattern(
    6,
    kinds=(),
    type=NUMBERS,
    axis="first last",
    hazard="parts-overwritten whole-reread part-unused part-is-output whole-overwritten",
)
def split_in_place(net: Network, axis: str, hazard: str) -> Results:
    """The parts of a split may stay in their source, each at its own offset and stride."""
    whole = _computed(net.input((6, 6)))
    a, b, c = whole.split([1, 2, 3], 0 if axis == "first" else 1)
    if hazard == "part-unused":
        return net.joined(relu(c), abs(b))
    if hazard == "part-is-output":
        return [b, net.joined(relu(a), relu(b), c)]
    if hazard == "whole-overwritten":
        return net.joined(relu(whole), c, a)
    return net.joined(relu(c), abs(b), whole if hazard == "whole-reread" else a * 2)


@pattern(
    5, kinds=(), type=REALS, layout=LAYOUTS, kind="conv depthwise transposed dense", growing=FLAG
)
def scratch_memory(net: Network, kind: str, growing: bool) -> Results:
    """A kernel's scratch memory is its own, whatever is alive around it and however it grows."""
    x = linear_input(net, kind)
    early = abs(x)
    larger = x.concat(x, axis=0) if growing else x
    return [linear(x, kind), linear(larger, kind), early - x]


@pattern(3, kinds=(), unused="top-values top-indices sequence final-state dead-branch")
def unused_result(net: Network, unused: str) -> Results:
    """What nothing reads may be left out, but is not written over what is read."""
    if unused == "dead-branch":
        y = _computed(net.tensor(2))
        relu(y)
        return y * 2
    use = OpUse(net, "TopK" if unused.startswith("top") else net.dice.choice(("Lstm", "Gru")))
    results = use.apply(use.sources())
    y = results[-1 if unused in ("top-values", "sequence") else 0]
    return y.cast(FLOAT32) * 2 if unused.startswith("top") else y * 2


@pattern(
    12, kinds=(), type="float32 int32 float16", wiring=[f"wiring{count}" for count in range(16)]
)
def lifetimes(net: Network, wiring: str) -> Results:
    """Among many tensors of a few sizes, each keeps its memory until its last reader has run."""
    dice, count = net.dice, 6 + int(wiring.removeprefix("wiring")) % 6
    live = [net.input((4, 6)), net.input((4, 6))]
    steps: list[Callable[[Symbol], Symbol]] = [
        *dice.sample(list(VIEWS.values())[:8], 3),
        lambda x: x * dice.choice((2, -1)),
        lambda x: abs(x) if x.info.size % 2 else x.clamp(-3, 5),
        lambda x: x.concat(x, axis=0),
        *[
            lambda x: (
                x
                - dice.choice(
                    [y for y in live if y.shape == x.shape and y is not x] or [net.like(x)]
                )
            )
        ]
        * 4,
    ]
    start = len(net.steps)
    while len(net.steps) < start + count:
        live.append(dice.choice(steps)(live[-1] if dice.chance(0.5) else dice.choice(live)))
    return [y for y in live[2:] if y.name not in net.read or dice.chance(0.1)]


@pattern(
    4, kinds=(), type=NUMBERS, update="scatter concat-and-slice", old="unused read-after output"
)
def cache_update(net: Network, update: str, old: str) -> Results:
    """A cache that is updated in place is still the old one for whatever read it before."""
    cache, rows = _computed(net.input((6, 4))), net.input((2, 4))
    rows = net.like(cache, rows.shape)
    if update == "scatter":
        new = cache.then("ScatterNd", net.indices(np.array([[4], [1]])), rows)
    else:
        new = cache[2:].concat(rows, axis=0)
    return new if old == "unused" else [new, cache] if old == "output" else new - cache
