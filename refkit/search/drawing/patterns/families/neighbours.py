"""Any layer beside any other: what a kernel makes of strides, padding lanes and fused stages."""

from collections.abc import Callable
from itertools import product

from refkit.ops.base.sampler import Misfit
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
    batch_norm,
    channel_axis,
    convolution,
    dense,
    exp,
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
from refkit.search.drawing.patterns.uses import OWN_OPS, OpUse, followed

_READERS = [name for name in OWN_OPS if not name.startswith("Convert")]


def _view(use: OpUse, position: int, view: str) -> Symbol:
    """An operand that is part of a larger tensor, or whose axes are in another order."""
    shape = use.layer.inputs[position].shape
    if len(shape) < 1 + (view == "transposed"):
        raise Misfit
    if view == "transposed":
        order = (
            [1, 0] if len(shape) == 2 else use.net.dice.choice(([0, 2, 1], [1, 0, 2], [1, 2, 0]))
        )
        order = (
            [0, *(axis + 1 for axis in order), *range(4, len(shape))] if len(shape) > 3 else order
        )
        lengths = tuple(shape[order.index(axis)] for axis in range(len(shape)))
        return use.source(position, lengths, constant=False).transpose(*order)
    # Both past the start and with gaps between its rows, unless it has one axis.
    axis = use.net.dice.choice((len(shape) - 1, len(shape) - 1, min(1, len(shape) - 1)))
    length = shape[axis]
    whole = use.source(
        position, (*shape[:axis], 2 * length + 1, *shape[axis + 1 :]), constant=False
    )
    if use.net.dice.chance(0.2):
        return whole.sliced(axis, 1, None, 2)
    if use.net.dice.chance(0.5):
        return whole.split([length + 1, length], axis)[1]
    return whole.sliced(axis, length, 2 * length)


@pattern(2, _READERS, kinds=(), type=NUMBERS, view="part transposed")
def viewed(subject: str, net: Network, view: str) -> Results:
    """A layer that reads a view follows its offset and its strides, and only for that operand."""
    use = OpUse(net, subject, whole=True)
    inputs = use.sources(_view(use, use.main, view))
    for position, x in enumerate(inputs):
        data = use.op.input(position).role == "data" and position != use.main
        if x and data and x.rank > 1 and net.dice.chance(0.5):
            inputs[position] = _view(use, position, view)
    return use.apply(inputs)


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
}


@pattern(
    6,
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
    y = _STAGED[name](net.input((2, *net.image_shape()[1:])))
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
    """One loop for many pointwise layers still broadcasts each input, and sizes each output."""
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
