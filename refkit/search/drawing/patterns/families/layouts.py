"""Changes of layout, which runtimes push through every layer that lies between two of them."""

from collections.abc import Callable

import numpy as np

from refkit.core.attributes import Role, roles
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
    ACTIVATIONS,
    along,
    channel_axis,
    convolution,
    pool,
    resize,
    spatial_axes,
)
from refkit.search.drawing.patterns.near_misses import NearMiss
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import OWN_OPS, OpUse, followed, op_of, variants

_BY_VARIANT = ("Reduce", "Resize", "Pooling2d")
_SUBJECTS = [name for name in OWN_OPS if name not in _BY_VARIANT and not name.startswith("Convert")]
_SUBJECTS += [name for name in variants(_BY_VARIANT) if name not in ("Reduce-all", "Reduce-any")]


def _names_axes(subject: str) -> bool:
    op = op_of(subject)
    named = {Role.AXIS, Role.AXES, Role.PADDING, Role.PERMUTATION} & {*roles(op.attrs).values()}
    return bool(named) or op.moves or op.name in ("ElementwiseBinary", "Prelu", "Resize")


def _turn(net: Network, rank: int) -> list[int]:
    """Mostly between channels first and last, neither of which is its own inverse."""
    if rank < 2:
        raise Misfit
    if rank < 4:
        return net.dice.choice(([*range(1, rank), 0], [rank - 1, *range(rank - 1)]))
    usual = [0, *range(2, rank), 1], [0, rank - 1, *range(1, rank - 1)]
    return net.dice.choice((*usual, *usual, net.dice.sample(range(rank), rank)))


@pattern(
    lambda subject: 3 if _names_axes(subject) else 1,
    _SUBJECTS,
    kinds=(),
    type=NUMBERS,
    lengths="cube distinct unit",
)
def turned(subject: str, net: Network) -> Results:
    """A transpose that moves past a layer turns its axes, its attributes and its other operands."""
    dice, use = net.dice, OpUse(net, subject, ranks=(4, 4, 3))
    shape = use.layer.inputs[use.main].shape
    order = _turn(net, len(shape))
    back = np.argsort(order).tolist()

    def behind_transpose(position: int, permutation: list[int]) -> Symbol:
        lengths = use.layer.inputs[position].shape
        source = use.source(
            position, tuple(lengths[axis] for axis in np.argsort(permutation)), constant=False
        )
        return source.transpose(*permutation)

    inputs = use.sources(behind_transpose(use.main, order))
    for position, x in enumerate(inputs):
        data = use.op.input(position).role in ("data", "mask") and position != use.main
        if x and data and x.rank == len(shape) and dice.chance(0.6):
            inputs[position] = behind_transpose(position, order if dice.chance(0.7) else back)
    results = use.apply(inputs)
    if dice.chance(0.2):
        return results
    return [
        y.transpose(*(back if y.rank == len(back) else _turn(net, y.rank))) if y.rank > 1 else y
        for y in results
    ]


@pattern(
    16,
    kinds={NearMiss.OUTPUT, NearMiss.REREAD, NearMiss.SHARES},
    type=NUMBERS,
    lengths="cube distinct unit",
    operation="sub mul prelu select",
    other=(
        "vector column matrix scalar whole higher-rank turned-alike turned-otherwise turned-smaller"
    ),
    varying=FLAG,
    other_first=FLAG,
)
def turned_operand(
    net: Network, operation: str, other: str, varying: bool, other_first: bool
) -> Results:
    """An operand of lower rank gains its leading axes before it is turned with the other."""
    order = _turn(net, 4)
    x = net.tensor(4)
    y = x.transpose(*order)
    if other.startswith("turned"):
        own = order if other != "turned-otherwise" else np.argsort(order).tolist()
        lengths = (*y.shape[:2], 1, y.shape[3]) if other == "turned-smaller" else y.shape
        k = net.like(x, tuple(lengths[axis] for axis in np.argsort(own))).transpose(*own)
    else:
        shapes = {
            "vector": y.shape[-1:],
            "column": (y.shape[1], 1, 1),
            "matrix": y.shape[-2:],
            "scalar": (),
            "whole": y.shape,
            "higher-rank": (2, 1, 1, 1, y.shape[-1]),
        }
        k = net.like(x, shapes[other], constant=not varying)
    a, b = (k, y) if other_first and operation != "prelu" else (y, k)
    if operation == "select":
        y = net.mask(y.shape[-2:]).where(a, b)
    else:
        y = a.then("Prelu", b) if operation == "prelu" else a.binary(operation, b)
    return y.transpose(*np.argsort(order).tolist()) if y.rank == 4 else y.transpose()


_ON_IMAGES = [
    s
    for s in _SUBJECTS
    if s.partition("-")[0]
    not in [
        "Convolution3d",
        "Pooling3d",
        "Lstm",
        "Gru",
        "Dequantize",
        "LogicalBinary",
        "MultiplyScaleFactor",
        "QuantizeSymmetric",
        "FullyConnectedHybrid",
        "IntegerMatMul",
        "Permute",
    ]
]


@pattern(
    lambda subject: 2 if _names_axes(subject) else 1,
    _ON_IMAGES,
    kinds=(),
    type=REALS,
    lengths="packed distinct cube",
)
def between_convolutions(subject: str, net: Network) -> Results:
    """A runtime that keeps images in a layout of its own gives each layer the graph's axes."""
    net.layout = net.dice.choice(("nchw", "nchw", "nhwc"))
    x = net.image()
    results = followed(convolution(x, "pointwise", x.shape[channel_axis(x)]), subject)
    y = results[0]
    return (
        [convolution(y, "pointwise", 3), *results[1:]]
        if y.rank == 4 and y.info.is_real
        else results
    )


@pattern(
    15,
    kinds={NearMiss.OUTPUT},
    type=REALS,
    layout=LAYOUTS,
    lengths="packed distinct cube",
    join="add mul concat concat-rows sub",
    other=(
        "convolved input pooled one-channel odd-channels constant-rows constant-channels lower-rank"
    ),
)
def blocked_branches(net: Network, join: str, other: str) -> Results:
    """Branches in a blocked layout meet only after each has it, with its padding of channels."""
    x = net.image()
    axis, width = channel_axis(x), x.shape[channel_axis(x)]
    a = convolution(x, "conv", width)
    b = {
        "convolved": lambda: convolution(x, "depthwise"),
        "input": lambda: x,
        "pooled": lambda: a.mean(*spatial_axes(a)) if join[:6] != "concat" else pool(a, stride=1),
        "one-channel": lambda: convolution(x, "pointwise", 1),
        "odd-channels": lambda: convolution(x, "pointwise", 3 if join == "concat" else width),
        "constant-rows": lambda: net.constant(
            tuple(n if i == 2 or join[:6] == "concat" else 1 for i, n in enumerate(a.shape))
        ),
        "constant-channels": lambda: net.constant(
            tuple(n if i == axis else 1 for i, n in enumerate(a.shape))
        ),
        "lower-rank": lambda: net.input(a.shape[2:]),
    }[other]()
    y = (
        b.concat(a, axis=axis if join == "concat" else 2)
        if join.startswith("concat")
        else b.binary(join, a)
    )
    return convolution(y, "pointwise", 3)


@pattern(
    7,
    kinds={NearMiss.OUTPUT},
    type=REALS,
    lengths="cube distinct unit packed",
    layer="conv depthwise max-pool",
    layout=LAYOUTS,
    ends="undone left-turned turned-again sides-swapped flattened tokens",
)
def converted_layout(net: Network, layer: str, ends: str) -> Results:
    """Transposes around a window are its layout only if they are exactly that change and back."""
    order = [0, 3, 1, 2] if net.layout == "nchw" else [0, 2, 3, 1]
    order = [0, 3, 2, 1] if ends == "sides-swapped" else order
    back, shape = np.argsort(order).tolist(), net.image_shape()
    x = net.input(tuple(shape[axis] for axis in back)).transpose(*order)
    y = (
        pool(x, window=(2, 3), stride=1)
        if layer == "max-pool"
        else convolution(x, layer, window=(2, 3))
    )
    if ends == "tokens":
        return y.reshape(y.shape[0], y.shape[1], -1).transpose()
    if ends == "flattened":
        return y.transpose(*back).reshape(y.shape[0], -1)
    return y if ends == "left-turned" else y.transpose(*(order if ends == "turned-again" else back))


def _uneven(x: Symbol, mode: str = "constant") -> Symbol:
    return x.pad(dict(zip(spatial_axes(x), ((1, 0), (2, 1)), strict=True)), mode=mode)


# As networks use them, where a drawn use of the op may be unlike any that a runtime matches.
_USUAL_USES: dict[str, Callable[[Symbol], Symbol]] = {
    "pad": _uneven,
    "mirror-pad": lambda x: _uneven(x, "reflect"),
    "channel-pad": lambda x: x.pad({channel_axis(x): (1, 3)}),
    "crop": lambda x: x.sliced(spatial_axes(x)[0], 1, None),
    "channel-slice": lambda x: x.sliced(channel_axis(x), 1, -1),
    "channel-split": lambda x: x.split(2, channel_axis(x))[1],
    "channel-gather": lambda x: x.gather([2, 0, -1, 1], channel_axis(x)),
    "channel-concat": lambda x: x.concat(abs(x), axis=channel_axis(x) - 4),
    "row-concat": lambda x: x.concat(abs(x), axis=spatial_axes(x)[0]),
    "column-tile": lambda x: x.then(
        "Tile", multiples=[1 + (a == spatial_axes(x)[1]) for a in range(4)]
    ),
    "spatial-mean": lambda x: x.mean(*spatial_axes(x)),
    "channel-mean": lambda x: x.mean(channel_axis(x)),
    "channel-max": lambda x: x.reduce("max", channel_axis(x)),
    "channel-softmax": lambda x: x.softmax(channel_axis(x)),
    "last-softmax": lambda x: x.softmax(),
    "channel-length": lambda x: x.then("L2Normalization", axis=channel_axis(x)),
    "prelu": ACTIVATIONS["prelu"],
    "column-gain": lambda x: x * x.net.constant(along(x, spatial_axes(x)[1])),
    "nearest": resize,
    "bilinear": lambda x: resize(x, 1.5, "bilinear", align_corners=True),
    "pixel-shuffle": lambda x: x.then(
        "DepthToSpace", block_size=2, layout=x.net.layout, mode="crd"
    ),
    "sides-swapped": lambda x: x.transpose(
        *((0, 1, 3, 2) if channel_axis(x) == 1 else (0, 2, 1, 3))
    ),
    "sides-regrouped": lambda x: x.reshape(*x.shape[:1], *x.shape[1:][::-1]),
}


@pattern(2, _USUAL_USES, kinds=(), type=REALS, layout=LAYOUTS, lengths="packed")
def in_blocked_layout(name: str, net: Network) -> Results:
    """A layer that stays in the convolutions' layout has its axes and amounts turned to it."""
    x = net.image()
    y = _USUAL_USES[name](convolution(x, "pointwise"))
    return convolution(y, "pointwise", 8)
