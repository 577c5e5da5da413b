"""Layers that only move elements, which simplifiers merge, cancel or take for another op."""

from collections.abc import Callable

import numpy as np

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
    dense,
    pool,
    project,
    relu,
    resize,
    spatial_axes,
)
from refkit.search.drawing.patterns.near_misses import NearMiss
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol

_KINDS = frozenset((NearMiss.OUTPUT, NearMiss.AXIS, NearMiss.ANOTHER))
_LARGEST = 2**31 - 1

# Each keeps the shape of x, or the number of its elements, and most change it all the same.
_SEEMINGLY_IDLE: dict[str, Callable[[Symbol], Symbol]] = {
    "whole-slice": lambda x: x[:, :_LARGEST],
    "reversing-slice": lambda x: x[:, ::-1],
    "strided-whole-slice": lambda x: x[:, 0:_LARGEST:2],
    "slice-to-last": lambda x: x[:, :-1],
    "slice-from-negative": lambda x: x[..., -x.shape[-1] + 1 : _LARGEST],
    "gather-in-order": lambda x: x.gather(np.arange(x.shape[1]), 1),
    "gather-shuffled": lambda x: x.gather(np.roll(np.arange(x.shape[1]), 1), 1),
    "gather-range": lambda x: x.gather(np.arange(1, x.shape[1]), 1),
    "gather-negative-range": lambda x: x.gather([-2, -1, 0], 1),
    "gather-scalar": lambda x: x.gather(-1, 1),
    "gather-of-one": lambda x: x[:, :1].gather([0, 0, -1], 1),
    "unmoved-transpose": lambda x: x.transpose(*range(x.rank)),
    "transpose-of-unit-axis": lambda x: x[:, :1].transpose(1, 0, 2),
    "transpose-across-unit-axis": lambda x: x[:, :1].transpose(2, 1, 0),
    "broadcast-to-itself": lambda x: x.broadcast(x.shape),
    "broadcast-to-higher-rank": lambda x: x.broadcast((1, *x.shape)),
    "tile-once": lambda x: x.then("Tile", multiples=[1] * x.rank),
    "tile-of-unit-axis": lambda x: x[:, :1].then("Tile", multiples=[1, 3, 2]),
    "pad-by-nothing": lambda x: x.pad({}, mode="reflect"),
    "pad-then-crop": lambda x: x.pad({1: (1, 2)})[:, 1:-2],
    "pad-then-shift": lambda x: x.pad({1: (2, 0)}, value=1)[:, :-2],
    "crop-then-pad": lambda x: x[:, 1:].pad({1: (1, 0)}),
    "concat-of-one": lambda x: x.concat(),
    "concat-with-empty": lambda x: x[:, :0].concat(x, x[:, :0], x[:, :1], axis=1),
    "concat-of-itself": lambda x: x.concat(x, x, axis=1),
    "concat-of-one-row": lambda x: (lambda row: row.concat(row, row, axis=1))(x[:, :1]),
    "split-into-one": lambda x: x.split(1, 1)[0],
    "sum-over-unit-axis": lambda x: x[:, :1].reduce("sum", 1, keep_dims=False),
    "length-over-unit-axis": lambda x: x[:, :1].reduce("l2", 1),
    "softmax-over-unit-axis": lambda x: x[:, :1].softmax(1) + x,
    "arg-max-over-unit-axis": lambda x: (
        x[:, :1].then("ArgMinMax", function="max", axis=1, keep_dims=True).cast(x.info.dtype) + x
    ),
    "exclusive-sum-over-unit-axis": lambda x: x[:, :1].then("CumSum", axis=1, exclusive=True) + x,
    "top-of-all": lambda x: x.then("TopK", k=x.shape[-1]),
    "scatter-everything": lambda x: x.then(
        "ScatterNd", x.net.indices(np.roll(np.arange(x.shape[0]), 1)[:, None]), x.net.like(x)
    ),
}


@pattern(1, _SEEMINGLY_IDLE, kinds=(), type=NUMBERS, lengths="cube distinct")
def seemingly_idle(name: str, net: Network) -> Results:
    """A layer may be removed only if it leaves every element, and the shape, as it was."""
    y = _SEEMINGLY_IDLE[name](net.tensor(3))
    return y + net.like(y, y.shape[-1:])


@pattern(
    5,
    kinds=(),
    type=REALS,
    layout=LAYOUTS,
    layer=(
        "unit-pool strided-unit-pool padded-unit-pool l2-unit-pool clamped-unit-pool same-size "
        "half-pixel-same-size"
    ),
)
def seemingly_idle_window(net: Network, layer: str) -> Results:
    """A window of one pixel still strides, pads, clamps and takes a root."""
    x = net.image()
    if layer.endswith("same-size"):
        y = resize(x, 1, "bilinear", half_pixel_centers=layer.startswith("half"))
    elif layer == "padded-unit-pool":
        y = pool(x, "average", 2, 1, padding=(0, 1, 0, 1), count_padding=True)
    else:
        clamp = (-1, 1) if layer.startswith("clamped") else None
        y = pool(
            x, "l2" if layer[0] == "l" else "max", 1, 1 + layer.startswith("strided"), clamp=clamp
        )
    return y + net.like(y)


def _order(net: Network, rank: int) -> list[int]:
    """A permutation that is not its own inverse."""
    order = net.dice.sample(range(rank), rank)
    if np.array_equal(np.argsort(order), order):
        raise Misfit
    return order


@pattern(
    9,
    kinds=_KINDS,
    type=NUMBERS,
    lengths="cube distinct unit",
    second="inverse same other swap",
    between="nothing relu unsqueeze squeeze merge same-shape",
    rank="rank4 rank3 rank5",
)
def two_transposes(net: Network, second: str, between: str, rank: str) -> Results:
    """Two transposes compose in their order, and cancel only if each undoes the other."""
    x = net.tensor(int(rank[-1]))
    x = x.sliced(1, 0, 1) if between == "squeeze" else x
    order = [*range(1, x.rank), 0] if net.dice.chance(0.5) else _order(net, x.rank)
    y = x.transpose(*order)
    shapes = {
        "unsqueeze": (y.shape[0], 1, *y.shape[1:]),
        "squeeze": tuple(n for n in y.shape if n > 1),
        "merge": (-1, *y.shape[2:]),
        "same-shape": x.shape,
    }
    y = y.reshape(*shapes[between]) if between in shapes else relu(y) if between == "relu" else y
    if second == "swap":
        return y.transpose()
    if y.rank != x.rank or second == "other":
        return y.transpose(*_order(net, y.rank))
    return y.transpose(*(np.argsort(order).tolist() if second == "inverse" else order))


@pattern(
    6,
    kinds=_KINDS,
    type=NUMBERS,
    first="flatten unsqueeze regroup squeeze",
    second="back other-unsqueeze other-squeeze reversed-shape",
    between="nothing relu add-vector softmax",
)
def two_reshapes(net: Network, first: str, second: str, between: str) -> Results:
    """Reshapes merge, and pass a layer only if it does not care where its axes lie."""
    a, b, c = net.shape(3)
    x = net.input((a, 1, b, c))
    y = x.reshape(
        *{
            "flatten": (a, -1),
            "unsqueeze": (a, 1, b, 1, c),
            "regroup": (c, b, a),
            "squeeze": (a, b, c),
        }[first]
    )
    if between != "nothing":
        y = (
            relu(y)
            if between == "relu"
            else y.softmax()
            if between == "softmax"
            else y + net.constant(y.shape[-1:])
        )
    shapes = {
        "back": x.shape,
        "other-unsqueeze": (a, b, 1, c),
        "other-squeeze": (a, b, c),
        "reversed-shape": x.shape[::-1],
    }
    return y.reshape(*shapes[second])


_SPANS = {
    "inner": (1, -1, 1),
    "strided": (1, None, 2),
    "backwards": (None, None, -1),
    "from-the-end": (-4, _LARGEST, 1),
    "strided-backwards": (-2, 0, -2),
}


@pattern(
    7,
    kinds=(),
    type=NUMBERS,
    first=_SPANS,
    second=[f"then-{name}" for name in _SPANS],
    other_axis=FLAG,
)
def two_slices(net: Network, first: str, second: str, other_axis: bool) -> Results:
    """The second of two slices counts in the first's steps, and ends where the first does."""
    y = net.input((2, 11, 13)).sliced(2, *_SPANS[first])
    return y.sliced(1 if other_axis else 2, *_SPANS[second.removeprefix("then-")])


@pattern(
    5,
    kinds=_KINDS,
    type=NUMBERS,
    first="zeros ones reflect edge",
    second="then-zeros then-ones then-reflect then-edge",
)
def two_pads(net: Network, first: str, second: str) -> Results:
    """Two pads are one only if they fill with one value, and no mirror sees the first's border."""
    y = net.input((4, 5))
    for name, amounts in (
        (first, {0: (1, 0), 1: (1, 2)}),
        (second.removeprefix("then-"), {1: (2, 2)}),
    ):
        y = y.pad(
            amounts,
            value=int(name == "ones"),
            mode=name if name in ("reflect", "edge") else "constant",
        )
    return y


@pattern(
    16,
    misses="swapped-parts dropped-part repeated-part other-axis foreign-part one-part-changed",
    kinds={NearMiss.OUTPUT},
    type=NUMBERS,
    lengths="cube distinct",
    cut="split slices gathers squeezed",
    axis="middle last first",
    uneven=FLAG,
)
def cut_and_rejoined(net: Network, cut: str, axis: str, uneven: bool, miss: str) -> Results:
    """A tensor that is cut and joined is itself only with every part, in order, along that axis."""
    place = {"first": 0, "middle": 1, "last": -1}[axis]
    x = net.input(tuple(3 if i == place % 3 else n for i, n in enumerate(net.shape(3))))
    sizes = [2, 1] if uneven else [1, 1, 1]
    starts = np.cumsum([0, *sizes]).tolist()
    if cut == "slices":
        parts = [x.sliced(place, start, start + n) for start, n in zip(starts, sizes, strict=False)]
    elif cut == "gathers":
        parts = [
            x.gather(np.arange(start, start + n), place)
            for start, n in zip(starts, sizes, strict=False)
        ]
    else:
        parts = x.split(sizes, place)
    if cut == "squeezed":
        parts = [part.reshape(-1).reshape(*part.shape) for part in parts]
    if miss == "swapped-parts":
        parts[-2:] = parts[:-3:-1]
    elif miss in ("dropped-part", "repeated-part", "foreign-part"):
        parts[-1:] = {
            "dropped-part": [],
            "repeated-part": parts[:1],
            "foreign-part": [net.like(parts[-1])],
        }[miss]
    elif miss == "one-part-changed":
        parts[1] = relu(parts[1])
    return parts[0].concat(*parts[1:], axis=(place + 1) % 3 if miss == "other-axis" else place)


@pattern(
    10,
    misses="other-sizes other-axis strided overlapping cuts-two-axes",
    kinds={NearMiss.OUTPUT},
    type=NUMBERS,
    cut="slices split gather one-slice",
    axis="last first",
    backwards=FLAG,
)
def joined_and_cut(net: Network, cut: str, axis: str, backwards: bool, miss: str) -> Results:
    """A part of a concatenation is one of its inputs only if the cut falls where the seam is."""
    place = -1 if axis == "last" else 0
    x, y = (net.input((6, n) if place else (n, 6)) for n in (2, 4))
    whole, seam = x.concat(net.like(x, y.shape), axis=place), 4 if miss == "other-sizes" else 2
    place = place + 1 if miss == "other-axis" else place
    step, overlap = 1 + (miss == "strided"), int(miss == "overlapping")
    if miss == "cuts-two-axes":
        spans = (slice(0, 2), slice(1, 4)), (slice(2, 6), slice(None))
        parts = [whole[span[::-1] if place else span] for span in spans]
    elif cut == "split" and step + overlap == 1:
        parts = whole.split([seam, 6 - seam], place)
    elif cut == "gather":
        parts = [
            whole.gather(np.arange(*span, step), place)
            for span in ((0, seam + overlap), (seam - 6, 0))
        ]
    else:
        parts = [
            whole.sliced(place, *span, step)
            for span in ((0, seam + overlap), (seam, _LARGEST))[cut == "one-slice" :]
        ]
    parts = parts[::-1] if backwards else parts
    return net.joined(*(relu(part) if index else -part for index, part in enumerate(parts)))


@pattern(
    9,
    misses="gap repeated other-axes strided",
    kinds=(),
    type=NUMBERS,
    lengths="cube",
    cut="scalar-gathers vector-gathers slices mixed",
    order="in-order shuffled negative",
    axis="middle last",
)
def sibling_cuts(net: Network, cut: str, order: str, axis: str, miss: str) -> Results:
    """Slices and gathers of one tensor are a split only if they cover it once."""
    x, place = net.input((3, 3, 3)), 1 if axis == "middle" else -1
    indices = {"in-order": [0, 1, 2], "shuffled": [2, 0, 1], "negative": [0, -2, -1]}[order]
    indices = (
        indices[::2]
        if miss == "gap"
        else [*indices[:2], indices[0]]
        if miss == "repeated"
        else indices
    )
    parts = []
    for count, index in enumerate(indices):
        own = 0 if miss == "other-axes" and count == 1 else place
        if miss == "strided" and not count:
            parts.append(x.sliced(own, 0, 3, 2))
        elif cut == "slices" or (cut == "mixed" and count):
            parts.append(x.sliced(own, index, index + 1 or _LARGEST))
        else:
            parts.append(x.gather([index] if cut == "vector-gathers" else index, own))
    return [part * (count + 2) for count, part in enumerate(parts)]


@pattern(
    4,
    kinds=_KINDS,
    type=NUMBERS,
    lengths="cube distinct",
    place="first last middle",
    other_axis=FLAG,
)
def nested_concat(net: Network, place: str, other_axis: bool) -> Results:
    """Concatenations flatten into one only along one axis, and in their order."""
    x = net.tensor(3)
    inner = x.concat(net.like(x), axis=1)
    parts = [net.like(x, inner.shape) for _ in range(2)]
    parts.insert({"first": 0, "middle": 1, "last": 2}[place], inner)
    return parts[0].concat(*parts[1:], axis=-1 if other_axis else -2)


@pattern(
    16,
    kinds={NearMiss.OUTPUT},
    type=NUMBERS,
    lengths="cube distinct unit",
    operations="sum-sum mean-mean max-max min-min prod-prod l2-l2 sum-max mean-sum",
    axes="falling rising same-number negative",
    kept="both-kept none-kept first-kept second-kept",
)
def two_reductions(net: Network, operations: str, axes: str, kept: str) -> Results:
    """The second of two reductions numbers the axes that the first has left."""
    y = net.tensor(4, *((0.5, 1.5) if "prod" in operations else (-4, 4)))
    places = {"falling": (2, 1), "rising": (1, 2), "same-number": (1, 1), "negative": (-1, -2)}[
        axes
    ]
    for operation, axis, name in zip(
        operations.split("-"), places, ("first", "second"), strict=True
    ):
        y = y.reduce(operation, axis, keep_dims=kept.startswith(("both", name)))
    return y


@pattern(
    11,
    kinds={NearMiss.OUTPUT},
    type=NUMBERS,
    lengths="cube distinct",
    operation="mean sum max l2",
    neighbour=(
        "unsqueezed-before unsqueezed-after unsqueezed-elsewhere merged-before stacked-before "
        "broadcast-before padded-before sliced-after"
    ),
    dropping=FLAG,
)
def reduction_beside(net: Network, operation: str, neighbour: str, dropping: bool) -> Results:
    """A reduction that passes a change of shape renumbers its axes, and counts what was added."""
    x = net.tensor(3)
    a, b, c = x.shape
    before = {
        "unsqueezed-before": lambda: x.reshape(1, a, b, c),
        "merged-before": lambda: x.reshape(a, c, b),
        "stacked-before": lambda: x[:, :1].concat(net.like(x, (a, 1, c)), axis=1),
        "broadcast-before": lambda: x[:, :1].broadcast(x.shape),
        "padded-before": lambda: x.pad({1: (1, 1)}, value=1),
    }
    if neighbour in before:
        return before[neighbour]().reduce(operation, 1, keep_dims=not dropping)
    y = x.reduce(operation, 1, keep_dims=not dropping)
    if neighbour == "sliced-after":
        return y[..., 1:]
    return y.reshape(a, 1, c) if neighbour == "unsqueezed-after" else y.reshape(a, c, 1)


@pattern(
    12,
    misses="only-source-of-shape",
    kinds={NearMiss.OUTPUT, NearMiss.COMMUTED},
    type=NUMBERS,
    lengths="cube distinct",
    how="broadcast tile reshape squeeze",
    consumer="add sub-from product select concat softmax gather",
)
def stretched_operand(net: Network, how: str, consumer: str, miss: str) -> Results:
    """An explicit broadcast may go only if its reader would broadcast the same way without it."""
    a, b, c = net.shape(3)
    if how == "broadcast":
        y = net.input((1, b, c)).broadcast((a, b, c))
    elif how == "tile":
        y = net.input((2, b, c)).then("Tile", multiples=[a, 1, 1])
    else:
        y = (
            net.input((b,)).reshape(b, 1)
            if how == "reshape"
            else net.input((1, 1, b, c)).reshape(b, c)
        )
    shape = np.broadcast_shapes(y.shape, (c,))
    other = net.like(y, shape[-1:] if miss else shape)
    return {
        "add": lambda: y + other,
        "sub-from": lambda: other - y,
        "product": lambda: y @ net.like(y, (*(() if miss else y.shape[:-2]), y.shape[-1], 3)),
        "select": lambda: net.mask(other.shape).where(y, other),
        "concat": lambda: y.concat(net.like(y), axis=0),
        "softmax": lambda: (y + other).softmax(0),
        "gather": lambda: y.gather([1, -1, 0]),
    }[consumer]()


@pattern(
    lambda kind: 7,
    ("depth-to-space", "space-to-depth"),
    "blocks-turned oblong-blocks other-result",
    {NearMiss.OUTPUT},
    type=NUMBERS,
    layout=LAYOUTS,
    mode="crd dcr",
)
def spelled_shuffle(kind: str, net: Network, mode: str, miss: str) -> Results:
    """A reshape, a transpose and a reshape are a pixel shuffle in one mode, or in none."""
    sizes = {"n": 1, "c": 2, "h": 2, "w": 3, "i": 2, "j": 3 if miss == "oblong-blocks" else 2}
    channels = "cij" if mode == "crd" else "ijc"
    deep, wide = (
        ["n", channels, "h", "w"],
        [
            "n",
            "c",
            "hj" if miss == "blocks-turned" else "hi",
            "wi" if miss == "blocks-turned" else "wj",
        ],
    )
    if net.layout == "nhwc":
        deep, wide = ([axes[0], *axes[2:], axes[1]] for axes in (deep, wide))
    old, new = (deep, wide) if kind == "depth-to-space" else (wide, deep)
    before, after = (
        [int(np.prod([sizes[axis] for axis in group])) for group in axes] for axes in (old, new)
    )
    y = net.input(tuple(before)).reshape(*(sizes[axis] for axis in "".join(old)))
    y = y.transpose(*map("".join(old).index, "".join(new)))
    return y.reshape(*((*after[:2], after[3], after[2]) if miss == "other-result" else after))


@pattern(
    5,
    misses="mixes-pixels",
    kinds={NearMiss.OUTPUT},
    type=NUMBERS,
    layout=LAYOUTS,
    groups="two three",
    ending="bare halved convolved",
)
def channel_shuffle(net: Network, groups: str, ending: str, miss: str) -> Results:
    """A channel shuffle takes its groups from the first reshape, and leaves the pixels alone."""
    x, count = net.image(12), 2 if groups == "two" else 3
    axis = channel_axis(x)
    y = x.reshape(*x.shape[:axis], count, 12 // count, *x.shape[axis + 1 :])
    order = list(range(5))
    other = (axis + 2 if axis == 1 else axis - 1) if miss else axis + 1
    order[axis], order[other] = other, axis
    y = y.transpose(*order).reshape(*x.shape)
    if ending == "halved":
        return [relu(half) for half in y.split(2, axis)]
    return convolution(y, "depthwise") if ending == "convolved" else y


@pattern(
    4,
    kinds=(),
    type=NUMBERS,
    layout=LAYOUTS,
    order="rows-first columns-first one-repeated off-grid",
)
def spelled_focus(net: Network, order: str) -> Results:
    """Four strided slices that are joined are a space-to-depth, in the order of their offsets."""
    x = net.input((1, 2, 4, 6) if net.layout == "nchw" else (1, 4, 6, 2))
    offsets = {
        "rows-first": ((0, 0), (0, 1), (1, 0), (1, 1)),
        "columns-first": ((0, 0), (1, 0), (0, 1), (1, 1)),
        "one-repeated": ((0, 0), (0, 1), (1, 0), (0, 1)),
        "off-grid": ((1, 1), (0, 1), (1, 0), (0, 0)),
    }[order]
    spans = ((slice(top, None, 2), slice(left, None, 2)) for top, left in offsets)
    parts = [x[:, :, *span] if net.layout == "nchw" else x[:, *span] for span in spans]
    return parts[0].concat(*parts[1:], axis=channel_axis(x))


@pattern(
    5,
    misses="whole-image-repeated other-gain",
    kinds=(),
    type=REALS,
    how="broadcast ones tile split-concat",
)
def spelled_upsampling(net: Network, how: str, miss: str) -> Results:
    """Repeating each pixel is a nearest resize. Repeating the image, or scaling it, is not."""
    x = net.input((1, 3, 4, 2))
    if how == "split-concat":
        rows = x.split(3, 1)
        rows = rows * 2 if miss else [row for row in rows for _ in range(2)]
        return rows[0].concat(*rows[1:], axis=1)
    whole = miss == "whole-image-repeated"
    y = x.reshape(*((1, 1, 3, 1, 4, 2) if whole else (1, 3, 1, 4, 1, 2)))
    counts = (1, 2, 1, 2, 1, 1) if whole else (1, 1, 2, 1, 2, 1)
    if how == "ones" or miss == "other-gain":
        y = y * net.literal(np.full(counts, 1 + (miss == "other-gain")), x.info)
    else:
        y = (
            y.then("Tile", multiples=counts)
            if how == "tile"
            else y.broadcast(np.broadcast_shapes(y.shape, counts))
        )
    return y.reshape(1, 6, 8, 2)


@pattern(
    11,
    kinds={NearMiss.OUTPUT},
    type=REALS,
    lengths="cube distinct",
    producer="add-vector add-rows product dense softmax gather running-sum",
    cut="row column rows columns reordered",
)
def cut_after(net: Network, producer: str, cut: str) -> Results:
    """A slice or a gather may move up through a layer only along an axis that it does not mix."""
    x = net.tensor(3)
    producers: dict[str, Callable[[], Symbol]] = {
        "add-vector": lambda: x + net.constant(x.shape[-1:]),
        "add-rows": lambda: x * net.input((x.shape[1], 1)),
        "product": lambda: project(x, x.shape[-1]),
        "dense": lambda: dense(x, x.shape[-1]),
        "softmax": x.softmax,
        "gather": lambda: x.gather(np.arange(x.shape[1])[::-1], 1),
        "running-sum": lambda: x.then("CumSum", axis=1),
    }
    y = producers[producer]()
    if cut in ("row", "column"):
        return y.gather(-1, 1 if cut == "row" else 2)
    return (
        y.gather([1, 0, 1], -1)
        if cut == "reordered"
        else y.sliced(1 if cut == "rows" else 2, 1, None)
    )


@pattern(
    6,
    kinds={NearMiss.OUTPUT},
    type=REALS,
    layout=LAYOUTS,
    pair=(
        "max-max average-average max-average up-up up-down down-up up-average up-pointwise "
        "crop-conv"
    ),
)
def two_samplings(net: Network, pair: str) -> Results:
    """Two changes of resolution are seldom one: windows, borders and positions all compose."""
    y = net.image()
    steps: dict[str, Callable[[Symbol], Symbol]] = {
        "max": lambda x: pool(x, "max", 3, 1),
        "average": lambda x: pool(x, "average", 3, 2),
        "up": lambda x: resize(x, 1.5, net.dice.choice(("nearest", "bilinear"))),
        "down": lambda x: resize(x, 0.7, "bilinear", half_pixel_centers=True),
        "pointwise": lambda x: convolution(x, "pointwise"),
        "crop": lambda x: x.sliced(spatial_axes(x)[0], 1, -1),
        "conv": convolution,
    }
    for step in pair.split("-"):
        y = steps[step](y)
    return y
