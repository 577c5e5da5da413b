"""Any layer beside any other: what a kernel makes of strides, padding lanes and fused stages."""

from collections.abc import Callable
from itertools import product

from refkit.ops.base.sampler import Misfit
from refkit.ops.base.windows import layout_shape
from refkit.search.drawing.patterns.declaration import (
    FLAG,
    FLOATS,
    LAYOUTS,
    NUMBERS,
    REALS,
    Results,
    pattern,
)
from refkit.search.drawing.patterns.layers import (
    ACTIVATIONS,
    batch_norm,
    channel_axis,
    convolution,
    dense,
    exp,
    group_norm,
    layer_norm,
    linear,
    linear_input,
    log,
    operand_shape,
    per_channel,
    pool,
    project,
    relu,
    resize,
    rms_norm,
    sigmoid,
    silu,
    spatial_axes,
)
from refkit.search.drawing.patterns.near_misses import NearMiss
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import OpUse, followed


def _window(x: Symbol, function: str) -> Symbol:
    return pool(x, function, 3, 1)


# Each keeps the shape of a cube, and reads other elements than the one that it writes.
_MIXING: dict[str, Callable[[Symbol], Symbol]] = {
    "max-pool": lambda x: _window(x, "max"),
    "average-pool": lambda x: _window(x, "average"),
    "conv": convolution,
    "pointwise": lambda x: convolution(x, "pointwise"),
    "depthwise": lambda x: convolution(x, "depthwise"),
    "transposed-conv": lambda x: convolution(x, "transposed"),
    "dense": dense,
    "product": project,
    "self-product": lambda x: x @ x,
    "transpose": lambda x: x.transpose(),
    "reverse": lambda x: x[..., ::-1],
    "gather": lambda x: x.gather([2, 0, 3, 1], 2),
    "running-sum": lambda x: x.then("CumSum", axis=2, exclusive=True),
    "softmax": lambda x: x.softmax(1),
    "layer-norm": layer_norm,
    "rms-norm": rms_norm,
    "resize-pair": lambda x: resize(pool(x), 2, "bilinear", half_pixel_centers=True),
    "sorted": lambda x: x.then("TopK", k=4),
}


@pattern(2, _MIXING, kinds=(), type=REALS, layout=LAYOUTS, lengths="cube")
def last_reader(name: str, net: Network) -> Results:
    """A layer that mixes elements may not work in place, even as its input's last reader."""
    x = net.image()
    return _MIXING[name](x + net.like(x)) * 2


# Each makes something of the zeros that fill a row up to a whole vector.
_FILLING: dict[str, Callable[[Symbol], Symbol]] = {
    "quotient": lambda x: x / x.net.input(x.shape, 0.5, 3),
    "exp": exp,
    "log": lambda x: log(x.net.input(x.shape, 0.2, 4)),
    "offset": lambda x: x - 5,
    "batch-norm": batch_norm,
}
_SUMMING: dict[str, Callable[[Symbol], Symbol]] = {
    "row-mean": lambda x: x.mean(),
    "channel-sum": lambda x: x.reduce("sum", channel_axis(x)),
    "row-max": lambda x: x.reduce("max"),
    "softmax": lambda x: x.softmax(channel_axis(x)),
    "product": project,
    "conv": convolution,
    "layer-norm": layer_norm,
}


@pattern(
    4, _FILLING, kinds=(), type=FLOATS, layout="nhwc nchw", lengths="distinct", reader=_SUMMING
)
def filled_lanes(name: str, net: Network, reader: str) -> Results:
    """What a layer leaves beyond the end of a row takes no part in the next layer's sums."""
    return _SUMMING[reader](_FILLING[name](net.input((2, 3, 5, 7), -2, 2)))


@pattern(
    lambda operation: 6 if operation in ("sum", "max") else 3,
    ("sum", "max", "min", "mean", "prod"),
    "other-operation",
    {NearMiss.OUTPUT, NearMiss.COMMUTED},
    type=NUMBERS,
    other="larger alike scalar reduced-too",
    dropping=FLAG,
)
def reduced_into(operation: str, net: Network, other: str, dropping: bool, miss: str) -> Results:
    """A reduction may start from another tensor only if that has its shape and its operation."""
    x = net.tensor(3, *((0.5, 1.5) if operation == "prod" else (-4, 4)))
    y = x.reduce(operation, 1, keep_dims=not dropping)
    shapes = {"larger": (2, *y.shape) if dropping else x.shape, "scalar": ()}
    z = net.like(x, shapes.get(other, y.shape))
    z = net.like(x).reduce(operation, 1, keep_dims=not dropping) if other == "reduced-too" else z
    own = {"max": "maximum", "min": "minimum", "prod": "mul"}.get(operation, "add")
    return y.binary("sub" if miss else own, z)


def _other_rows(x: Symbol) -> Symbol:
    return x.pad({spatial_axes(x)[0] if x.rank > 2 else 0: (1, 2)})


_STAGES: dict[str, Callable[[Symbol], Symbol]] = {
    "nothing": lambda x: x,
    "gain": lambda x: x * -0.6,
    "divisor": lambda x: x / 1.6,
    "gains": lambda x: x * x.net.constant(per_channel(x), -2, 2),
    "bias": lambda x: x + x.net.constant(per_channel(x)),
    "residual": lambda x: x + x.net.like(x),
    "batch-norm": batch_norm,
    "relu": relu,
    "transpose": lambda x: x.transpose(),
    "unmoved": lambda x: x.transpose(*range(x.rank)),
    "pad": _other_rows,
}
_BEFORE = "transpose unmoved gain gains pad relu"
_AFTER = "gain divisor bias residual batch-norm transpose relu"


@pattern(
    lambda kind: 19 if kind in ("conv", "matmul", "dense") else 10,
    ("conv", "depthwise", "dense", "matmul", "batched"),
    kinds=(),
    type=FLOATS,
    layout=LAYOUTS,
    lengths="cube distinct",
    before=_BEFORE,
    after=[f"then-{name}" for name in _AFTER.split()],
    last=[f"last-{name}" for name in ("nothing", "gains", "bias", "residual", "relu")],
)
def surrounded(kind: str, net: Network, before: str, after: str, last: str) -> Results:
    """A layer that has taken in one neighbour keeps it when it takes in the next."""
    y = linear(_STAGES[before](linear_input(net, kind)), kind)
    return _STAGES[last.removeprefix("last-")](_STAGES[after.removeprefix("then-")](y))


_GEOMETRIES: dict[str, dict[str, object]] = {
    "beyond-the-window": {"window": 2, "padding": (3, 0, 2, 2)},
    "padded-pointwise": {"window": 1, "padding": 1},
    "stride-over-window": {"window": 1, "stride": 3, "padding": 0},
    "strided": {"stride": (2, 1)},
    "dilated": {"dilation": 2},
    "one-pixel": {"window": 4, "padding": 0},
    "deep": {"window": 1},
}


@pattern(
    12,
    ("conv", "depthwise"),
    kinds=(),
    type=REALS,
    layout=LAYOUTS,
    lengths="distinct packed",
    geometry=_GEOMETRIES,
    stage="residual batch-norm bias gains relu",
    unbiased=FLAG,
)
def staged(kind: str, net: Network, geometry: str, stage: str, unbiased: bool) -> Results:
    """A fused last stage reaches every output once: in the padding, and after the last block."""
    shape = (1, 4, 4, 72 if geometry == "deep" else net.channels())
    x = net.input(shape if net.layout == "nhwc" else (1, shape[3], 4, 4))
    y = convolution(x, kind, bias=not unbiased, **_GEOMETRIES[geometry])  # type: ignore[arg-type]
    return _STAGES[stage](y)


_BETWEEN: dict[str, Callable[[Symbol], Symbol]] = {
    "rotated": lambda x: x.transpose(0, 2, 3, 1),
    "rotated-and-merged": lambda x: (lambda y: y.reshape(-1, *y.shape[2:]))(
        x.transpose(1, 2, 0, 3)
    ),
    "merged-and-swapped": lambda x: x.reshape(-1, *x.shape[2:]).transpose(),
    "regrouped": lambda x: x.reshape(x.shape[0], x.shape[1], x.shape[3], x.shape[2]),
    "rotated-and-cut": lambda x: x.transpose(0, 3, 1, 2)[:1, 1:],
    "cut-and-swapped": lambda x: x[:, 1:].transpose(),
}
_ENDS: dict[str, Callable[[Symbol], Symbol]] = {
    "softmax": lambda x: x.softmax(),
    "product": lambda x: x @ x.net.input((*x.shape[:-2], x.shape[-1], x.shape[-1]), -1, 1),
    "dense": dense,
    "add": lambda x: x + x.net.constant(x.shape[-1:]),
    "norm": layer_norm,
    "relu": relu,
    "mean": lambda x: x.mean(1),
}


_FUSED_PAIRS = (
    "softmax-product product-softmax product-product product-add dense-relu add-norm add-mean"
)


@pattern(6, _FUSED_PAIRS.split(), kinds=(), type=FLOATS, lengths="cube distinct", moves=_BETWEEN)
def moved_between(pair: str, net: Network, moves: str) -> Results:
    """Layers that fuse across transposes, reshapes and slices read the elements that those give."""
    first, second = (_ENDS[name] for name in pair.split("-"))
    return second(_BETWEEN[moves](first(net.tensor(4))))


@pattern(
    3,
    [
        f"{kind}-{dtype}"
        for kind in ("conv", "depthwise", "dense", "matmul")
        for dtype in ("float32", "float16", "qint8")
    ],
    kinds=(),
    reader="added transposed output",
)
def weights_read_elsewhere(key: str, net: Network, reader: str) -> Results:
    """A constant that one layer packs, converts or folds stays the same for other readers."""
    kind, dtype = key.split("-")
    with net.of_type(dtype):
        y = linear(linear_input(net, kind), kind)
    constants = [Symbol(net, name) for name in net.steps[-1].inputs[1:]]
    k = constants[-1 if reader == "added" and not y.info.quantized else 0]
    if k.info.axis is not None and reader != "output":
        raise Misfit
    k = k.transpose() if reader == "transposed" else k
    return [y * 2, k if reader == "output" else k + net.like(k)]


_STAGED: dict[str, Callable[[Symbol], Symbol]] = {
    "conv": convolution,
    "depthwise": lambda x: convolution(x, "depthwise"),
    "product": lambda x: x @ x.net.like(x, (*x.shape[:2], x.shape[-1], x.shape[-1])),
    "max-pool": pool,
    "average-pool": lambda x: pool(x, "average", 3),
    "resize": lambda x: resize(x, 1.5, "bilinear"),
    "softmax": lambda x: x.softmax(channel_axis(x)) * 8,
    "mean": lambda x: x.mean(2),
    "sum": lambda x: x + x.net.like(x),
    "transposed": lambda x: linear(x, "transposed"),
    "layer-norm": layer_norm,
    "group-norm": group_norm,
    "conv3d": convolution,
    "average-pool3d": lambda x: pool(x, "average", 2, 1),
}


@pattern(
    lambda name: 10 if name.endswith("3d") else 6,
    _STAGED,
    kinds=(),
    type=REALS,
    layout=LAYOUTS,
    lengths="long distinct packed",
    form="channels last-axis first-axis each-batch whole",
    operand_first=FLAG,
)
def post_operand(name: str, net: Network, form: str, operand_first: bool) -> Results:
    """A kernel that applies a further input to its results finds each one's place in that input."""
    y = _STAGED[name](net.input((2, *net.image_shape(depth=name.endswith("3d"))[1:])))
    other = net.like(y, operand_shape(y, form))
    operation = net.dice.choice(("sub", "sub", "add", "mul", "maximum"))
    return other.binary(operation, y) if operand_first else y.binary(operation, other)


@pattern(
    8,
    kinds={NearMiss.OUTPUT},
    type=FLOATS,
    rows="one-row rows",
    biases="both neither gate-only up-only",
    gate_last=FLAG,
)
def gated_products(net: Network, rows: str, biases: str, gate_last: bool) -> Results:
    """Two products and their gate may be one kernel, which keeps each bias with its product."""
    x = net.input((1 if rows == "one-row" else 3, 32), -1, 1)
    gate, up = (
        project(x, 24) + net.constant((24,), -1, 1) if biases in ("both", name) else project(x, 24)
        for name in ("gate-only", "up-only")
    )
    return up * silu(gate) if gate_last else silu(gate) * up


_MOVERS = "Transpose Reshape StridedSlice Concat Split Pad Tile BroadcastTo Gather"


@pattern(1, map("-".join, product(_MOVERS.split(), repeat=2)), kinds=(), type=NUMBERS)
def copies(pair: str, net: Network) -> Results:
    """Layers that move elements may become one strided copy, with every offset and stride."""
    (first, second), third = pair.split("-"), net.dice.choice(("Transpose", "StridedSlice"))
    use = OpUse(net, first, ranks=(3, 4))
    y = followed(use.apply(use.sources())[-1], second)[-1]
    return followed(y, third) if net.dice.chance(0.5) else y


@pattern(14, kinds=(), type=FLOATS, wiring=[f"wiring{count}" for count in range(12)])
def pointwise_cluster(net: Network, wiring: str) -> Results:
    """A fused loop of pointwise layers must still broadcast each input and size each output."""
    dice, (a, b, c) = net.dice, net.shape(3)
    shapes = [(a, b, c), (c,), (b, 1), (a, 1, c), (), (1, b, c)]
    live = [net.input(shape, -2, 2) for shape in dice.sample(shapes, 3)]
    live.append(net.input((a, c, b), -2, 2).transpose())
    for _ in range(4 + int(wiring.removeprefix("wiring")) % 4):
        x = live[-1] if dice.chance(0.5) else dice.choice(live)
        other = dice.choice([*(y for y in live if y is not x), dice.choice((0.5, 2, -1))])
        kind = dice.choice(("sub", "mul", "add", "maximum", "sigmoid", "select"))
        if kind == "select":
            live.append((x > 0.3).where(other, x))
        else:
            live.append(sigmoid(x) if kind == "sigmoid" else x.binary(kind, other))
    return [y for y in live[4:] if y.name not in net.read or dice.chance(0.2)]


# Rows or pixels, terms or input channels, and outputs. Kernels have a path for each of these.
_SIZES = {
    "one-odd-row": (1, 19, 23),
    "one-packed-row": (1, 32, 16),
    "tails": (11, 19, 23),
    "packed": (8, 16, 32),
}
_LAST_STAGES = {
    name: ACTIVATIONS[name] for name in ("relu", "relu6", "leaky", "sigmoid", "hard-swish", "mish")
}
_LAST_STAGES |= {name: _STAGES[name] for name in ("residual", "gains")}


@pattern(
    1,
    [f"{kind}-{size}" for kind in ("dense", "pointwise", "depthwise") for size in _SIZES]
    + ["matmul-one-odd-row", "matmul-tails", "conv-tails", "conv-packed"],
    kinds=(),
    type=REALS,
    lengths="distinct",
    stage=_LAST_STAGES,
)
def sized(key: str, net: Network, stage: str) -> Results:
    """A fused last stage is in each of a kernel's paths: for one row, whole vectors and tails."""
    kind, _, size = key.partition("-")
    rows, terms, units = _SIZES[size]
    if kind in ("dense", "matmul"):
        y = (dense if kind == "dense" else project)(net.input((rows, terms)), units)
    else:
        x = net.input(layout_shape((1, min(rows, 3), rows, terms), net.layout))
        y = convolution(x, kind, units)
    return _LAST_STAGES[stage](y)


@pattern(
    2,
    [
        f"{kind}-{stage}"
        for kind in ("conv3d", "transposed", "grouped")
        for stage in ("bias", "gains", "residual")
    ],
    kinds=(),
    layout=LAYOUTS,
    lengths="distinct long",
)
def staged_rarer(key: str, net: Network) -> Results:
    """The rarer convolutions count their channels with every axis that lies inside them."""
    kind, stage = key.split("-")
    return _STAGES[stage](linear(linear_input(net, kind), kind))


_BATCHED_STAGES = {name: ACTIVATIONS[name] for name in ("prelu", "prelu-scalar", "leaky")}
_BATCHED_STAGES |= {name: _STAGES[name] for name in ("gains", "bias", "batch-norm", "residual")}


@pattern(
    9,
    ("conv", "pointwise", "depthwise", "transposed"),
    kinds=(),
    type=REALS,
    layout=LAYOUTS,
    lengths="distinct packed",
    stage=_BATCHED_STAGES,
)
def batched(kind: str, net: Network, stage: str) -> Results:
    """A fused stage finds its operand's place in each image of a batch, not only in the first."""
    return _BATCHED_STAGES[stage](linear(net.input((3, *net.image_shape()[1:])), kind))
