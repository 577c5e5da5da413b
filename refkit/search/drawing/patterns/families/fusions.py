"""A layer and its neighbours, which runtimes make into one kernel or fold into weights."""

import math
from collections.abc import Callable

import numpy as np

from refkit.core.dtypes import FLOAT32, Shape
from refkit.ops import OutputSpec
from refkit.ops.base.sampler import Misfit
from refkit.search.drawing.patterns import layers
from refkit.search.drawing.patterns.declaration import (
    FLAG,
    FLOATS,
    LAYOUTS,
    REALS,
    Results,
    pattern,
)
from refkit.search.drawing.patterns.layers import (
    ACTIVATIONS,
    CONVOLUTIONS,
    PRODUCTS,
    along,
    batch_norm,
    channel_axis,
    convolution,
    dense,
    layer_norm,
    linear,
    linear_input,
    operand_shape,
    per_channel,
    pool,
    project,
    relu,
    spatial_axes,
)
from refkit.search.drawing.patterns.near_misses import SHARING, NearMiss
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.suite.generators import Choice, Uniform

_LINEAR = f"{CONVOLUTIONS} {PRODUCTS}".split()
_COMMON = ("conv", "depthwise", "transposed", "dense", "matmul")
_OTHERS: dict[str, Callable[[Symbol], Symbol]] = {
    "add": lambda x: x + x.net.like(x),
    "sub": lambda x: x - x.net.like(x, per_channel(x)),
    "mul": lambda x: x * x.net.like(x, per_channel(x), constant=True),
    "div": lambda x: x / x.net.constant(per_channel(x), 0.3, 1),
    "maximum": lambda x: (x * 2).maximum(x.net.like(x)),
    "max-pool": lambda x: pool(x * 2 - 3),
    "average-pool": lambda x: pool(x * 3, "average"),
    "batch-norm": batch_norm,
    "group-norm": layers.group_norm,
    "concat": lambda x: x.concat(x * 2, axis=channel_axis(x)),
}


_FORMS = (
    "channels full-rank scalar one-element last-axis first-axis each-batch whole "
    "higher-rank stretching"
)


@pattern(
    28,
    ("conv", "dense"),
    kinds=SHARING,
    type=REALS,
    layout=LAYOUTS,
    activation=ACTIVATIONS,
    unbiased=FLAG,
)
def activated(kind: str, net: Network, activation: str, unbiased: bool) -> Results:
    """An activation that joins a kernel's last stage keeps its function and its parameters."""
    return ACTIVATIONS[activation](linear(linear_input(net, kind), kind, not unbiased))


@pattern(
    lambda kind: 6 if kind in _COMMON else 3,
    [*(kind for kind in _LINEAR if kind not in ("conv", "dense")), *_OTHERS],
    kinds=SHARING,
    type=REALS,
    layout=LAYOUTS,
    activation="relu clamp leaky",
)
def rectified(kind: str, net: Network, activation: str) -> Results:
    """A clamp that joins the layer before it applies once, to the finished result."""
    y = _OTHERS[kind](net.image()) if kind in _OTHERS else linear(linear_input(net, kind), kind)
    return ACTIVATIONS[activation](y)


@pattern(
    7,
    kinds=(),
    type=REALS,
    kind="conv depthwise transposed dense",
    first="relu6 clamp leaky sigmoid",
    second="then-relu then-clamp-above-0 then-leaky then-hard-swish",
)
def activated_twice(net: Network, kind: str, first: str, second: str) -> Results:
    """A kernel has room for one activation, which a second must not replace."""
    y = ACTIVATIONS[first](linear(linear_input(net, kind), kind))
    return ACTIVATIONS[second.removeprefix("then-")](y)


def _combined(y: Symbol, operation: str, form: str, constant_first: bool) -> Symbol:
    net, shape = y.net, operand_shape(y, form)
    divides = operation == "div" and not constant_first
    k = net.constant(shape, *((0.4, 2) if divides else (-2, 2) if operation == "mul" else (-4, 4)))
    return k.binary(operation, y) if constant_first else y.binary(operation, k)


@pattern(
    lambda kind: 27 if kind == "conv" else 17 if kind in _COMMON else 7,
    [kind for kind in _LINEAR if kind not in ("pointwise", "multiplied", "conv3d")],
    "activated",
    {*SHARING, NearMiss.VARIABLE, NearMiss.CLAMPED},
    type=REALS,
    layout=LAYOUTS,
    operation="add mul sub div",
    form=_FORMS,
    constant_first=FLAG,
    unbiased=FLAG,
)
def constant_after(
    kind: str,
    net: Network,
    operation: str,
    form: str,
    constant_first: bool,
    unbiased: bool,
    miss: str,
) -> Results:
    """A constant folds into weights and bias only if it has one value for each output channel."""
    y = linear(linear_input(net, kind), kind, not unbiased)
    y = y.clamp(0, 6) if miss else y
    return _combined(y, operation, form, constant_first)


@pattern(
    lambda kind: 9 if kind == "conv" else 5,
    ("conv", "grouped", "depthwise", "transposed", "dense", "matmul"),
    kinds={*SHARING, NearMiss.CLAMPED},
    type=REALS,
    layout=LAYOUTS,
    operation="mul add div sub batch-norm rectified-mul",
    form="channels scalar last-axis whole",
)
def constant_before(kind: str, net: Network, operation: str, form: str) -> Results:
    """A gain folds along the next weights' input axis, and an offset does not reach padding."""
    x = linear_input(net, kind)
    if operation == "rectified-mul":
        return linear(relu(_combined(x, "mul", form, False)), kind)
    return linear(
        batch_norm(x) if operation == "batch-norm" else _combined(x, operation, form, False), kind
    )


@pattern(
    lambda kind: 7 if kind in _COMMON else 3,
    _LINEAR,
    "other-axis",
    {*SHARING, NearMiss.VARIABLE, NearMiss.CLAMPED},
    type=FLOATS,
    layout=LAYOUTS,
    unbiased=FLAG,
    large_epsilon=FLAG,
    ending="bare relu scale",
)
def normalized(
    kind: str, net: Network, unbiased: bool, large_epsilon: bool, ending: str, miss: str
) -> Results:
    """A batch normalization folds into the weights along their output axis, epsilon included."""
    y = linear(linear_input(net, kind), kind, not unbiased)
    axis = (channel_axis(y) - 1 or y.rank - 1) if y.rank > 2 else 0
    y = batch_norm(y, axis if miss else None, 0.3 if large_epsilon else 1e-5)
    if ending == "scale":
        return _combined(_combined(y, "mul", "channels", False), "add", "channels", False)
    return relu(y) if ending == "relu" else y


@pattern(
    9,
    kinds={NearMiss.OUTPUT, NearMiss.CLAMPED},
    type=FLOATS,
    layout=LAYOUTS,
    kind="conv depthwise dense batch-norm",
    steps="add-mul mul-add add-add mul-mul add-relu-mul relu-add norm-norm sub-div",
)
def affine_chain(net: Network, kind: str, steps: str) -> Results:
    """Constants that fold one after another keep their order, and stop at an activation."""
    y = batch_norm(net.image()) if kind == "batch-norm" else linear(linear_input(net, kind), kind)
    for step in steps.split("-"):
        others = {"relu": relu, "norm": batch_norm}
        y = others[step](y) if step in others else _combined(y, step, "channels", False)
    return y


@pattern(
    lambda kind: 16 if kind == "conv" else 7,
    ("conv", "depthwise", "dense", "matmul"),
    "addend-is-output addend-is-reread activated-first subtracted",
    SHARING,
    type=REALS,
    layout=LAYOUTS,
    addend="input own-input sibling computed channels each-batch larger itself part-of-input",
    addend_first=FLAG,
    activation="relu none relu6 sigmoid",
    unbiased=FLAG,
)
def residual(
    kind: str,
    net: Network,
    addend: str,
    addend_first: bool,
    activation: str,
    unbiased: bool,
    miss: str,
) -> Results:
    """A fused sum broadcasts its addend, and overwrites it only if nothing else reads it."""
    x = linear_input(net, kind)
    width, part = x.shape[channel_axis(x)], x
    if addend == "part-of-input":
        part = abs(x)
        x = part.concat(net.like(part), axis=channel_axis(x))

    def layer() -> Symbol:
        if kind in PRODUCTS:
            return dense(x, width, not unbiased) if kind == "dense" else project(x, width)
        y = convolution(x, kind, width, bias=not unbiased)
        return y if y.shape == part.shape else convolution(y, "pointwise", width)

    makers: dict[str, Callable[[], Symbol]] = {
        "part-of-input": lambda: part,
        "input": lambda: net.like(x),
        "own-input": lambda: x,
        "sibling": layer,
        "computed": lambda: abs(net.like(x)),
        "larger": lambda: net.like(x, (2, *x.shape)),
    }
    if addend == "input" and miss.startswith("addend"):
        addend = "computed"
    other = makers[addend]() if addend in makers else None
    y = relu(layer()) if miss == "activated-first" else layer()
    other = other or (y if addend == "itself" else net.like(y, operand_shape(y, addend)))
    a, b = (other, y) if addend_first else (y, other)
    total = a - b if miss == "subtracted" else a + b
    total = total if activation == "none" else ACTIVATIONS[activation](total)
    if miss == "addend-is-reread":
        return total * other
    return [total, other] if miss == "addend-is-output" else total


# Top, bottom, left and right.
_PADS = {
    "uneven": (1, 2, 0, 3),
    "even": (1, 1, 1, 1),
    "by-axis": (1, 1, 2, 2),
    "top-equals-left": (1, 2, 1, 0),
    "bottom-equals-right": (0, 1, 2, 1),
    "same-style": (0, 1, 0, 1),
    "before-only": (2, 0, 1, 0),
    "beyond-window": (3, 0, 0, 4),
}


@pattern(
    lambda kind: 19 if kind == "conv" else 12 if kind in ("depthwise", "max", "average") else 9,
    ("conv", "depthwise", "max", "average", "counting-average", "transposed", "conv3d"),
    "value reflect edge symmetric channels batches",
    {NearMiss.OUTPUT, NearMiss.REREAD},
    type=REALS,
    layout=LAYOUTS,
    pads=_PADS,
    own="unpadded own-even own-uneven",
    window="plain strided dilated oblong ceil",
)
def padded(kind: str, net: Network, pads: str, own: str, window: str, miss: str) -> Results:
    """A pad joins a window's own padding only if the window then sees the same values."""
    # Mostly below zero, so that a zero in the padding is a window's maximum.
    x = net.image(0, -4, 1) if kind == "max" else linear_input(net, kind)
    top, bottom, left, right = _PADS[pads]
    amounts = dict(zip(spatial_axes(x)[::-1], ((left, right), (top, bottom), (1, 0)), strict=False))
    if miss in ("channels", "batches"):
        amounts[channel_axis(x) if miss == "channels" else 0] = 1, 0
    mode = miss if miss in ("reflect", "edge", "symmetric") else "constant"
    y = x.pad(amounts, mode=mode, value=-1.5 * (miss == "value"))
    padding = {"unpadded": (0, 0, 0, 0), "own-even": (1, 1, 1, 1), "own-uneven": (0, 1, 1, 0)}[own]
    depth = [1] * (kind == "conv3d")
    geometry = {
        "window": (*depth, 2, 3) if window == "oblong" else 3,
        "stride": 2 if window in ("strided", "ceil") else 1,
        "dilation": 2 if window == "dilated" else 1,
        "padding": (*[0, 0] * len(depth), *padding),
    }
    if kind in CONVOLUTIONS.split():
        return convolution(y, kind, **geometry)  # type: ignore[arg-type]
    rounding = "ceil" if window == "ceil" else "floor"
    function, counts = kind.removeprefix("counting-"), kind.startswith("counting")
    return pool(y, function, rounding=rounding, count_padding=counts, **geometry)  # type: ignore[arg-type]


@pattern(3, kinds=(), type=FLOATS, layout=LAYOUTS, function="max average", padded=FLAG)
def padded_far_below(net: Network, function: str, padded: bool) -> Results:
    """A pad far below the data is neutral for a maximum, and for no average."""
    x = net.image()
    y = x.pad(dict(zip(spatial_axes(x), ((1, 0), (1, 2)), strict=True)), value=-100)
    return pool(y, function, 3, 2, padding=int(padded))


_TURNS: dict[str, Callable[[int], Shape]] = {
    "last-two": lambda rank: (*range(rank - 2), rank - 1, rank - 2),
    "first-two": lambda rank: (1, 0, *range(2, rank)),
    "batch-last": lambda rank: (*range(1, rank), 0),
    "batch-inside": lambda rank: (*range(1, rank - 1), 0, rank - 1),
    "last-first": lambda rank: (rank - 1, *range(rank - 1)),
    "reversed": lambda rank: tuple(range(rank))[::-1],
    "both-pairs": lambda rank: (
        (1, 0, *range(2, rank - 2), rank - 1, rank - 2)[-rank:] if rank > 3 else (1, 0, 2)[:rank]
    ),
    "unmoved": lambda rank: tuple(range(rank)),
}


@pattern(
    lambda side: 15 if side in ("a", "b") else 9,
    ("a", "b", "both", "result"),
    kinds=SHARING,
    type=REALS,
    turn=_TURNS,
    rank="rank3 rank2 rank4",
    flags="unflagged flag-a flag-b",
    other="variable constant matrix",
    ending="bare scaled biased",
)
def turned_product(
    side: str, net: Network, turn: str, rank: str, flags: str, other: str, ending: str
) -> Results:
    """Only a swap of the last two axes becomes a product's flag, and it toggles one that is set."""
    *batches, rows, depth = net.shape(int(rank[-1]))
    columns = depth if net.lengths == "cube" else net.channels()
    a_shape = (*batches, depth, rows) if flags == "flag-a" else (*batches, rows, depth)
    b_shape: Shape = (columns, depth) if flags == "flag-b" else (depth, columns)
    b_shape = b_shape if other == "matrix" else (*batches, *b_shape)

    def operand(name: str, shape: Shape, constant: bool) -> Symbol:
        if side not in (name, "both"):
            return net.input(shape, -2, 2, constant=constant)
        order = _TURNS[turn](len(shape))
        return net.input(
            tuple(shape[i] for i in np.argsort(order)), -2, 2, constant=constant
        ).transpose(*order)

    a, b = operand("a", a_shape, False), operand("b", b_shape, other != "variable")
    y = a.then("BatchMatMul", b, transpose_a=flags == "flag-a", transpose_b=flags == "flag-b")
    y = (
        y + net.constant(y.shape[-1:])
        if ending == "biased"
        else y * 0.3
        if ending == "scaled"
        else y
    )
    return y.transpose(*_TURNS[turn](y.rank)) if side == "result" else y


@pattern(5, kinds=SHARING, type=REALS, side="x weights result", bias="vector unbiased")
def turned_dense(net: Network, side: str, bias: str) -> Results:
    """When a transpose joins a fully connected layer, the bias stays with the units."""
    x = net.tensor(2)
    x = x.transpose() if side == "x" else x
    if side != "weights":
        y = dense(x, bias=bias == "vector")
        return y.transpose() if side == "result" else y
    units = x.shape[-1] if net.lengths == "cube" else net.channels()
    weights = net.weights(x, (x.shape[-1], units), x.shape[-1]).transpose()
    return x.then("FullyConnected", weights, net.bias(x, units) if bias == "vector" else None)


@pattern(
    14,
    type=REALS,
    where="result on-a on-b everywhere",
    gain="times over negative",
    biased=FLAG,
)
def scaled_product(net: Network, where: str, gain: str, biased: bool) -> Results:
    """A scalar gain beside a product becomes its alpha, which a bias does not share."""

    def scaled(x: Symbol, place: str) -> Symbol:
        if where not in (place, "everywhere"):
            return x
        return x / 2.5 if gain == "over" else x * (0.3 if gain == "times" else -1.5)

    a = net.tensor(2 if biased else 3)
    b = net.input((*a.shape[:-2], a.shape[-1], net.channels()))
    y = scaled(scaled(a, "on-a") @ scaled(b, "on-b"), "result")
    return y + net.constant(y.shape[-1:]) if biased else y


@pattern(
    6,
    misses="mixes-rows",
    kinds={NearMiss.OUTPUT},
    type=REALS,
    kind="matmul dense",
    back="restored regrouped flat",
    ending="bare bias batch-norm",
)
def flattened_product(net: Network, kind: str, back: str, ending: str, miss: str) -> Results:
    """The reshapes around a product may go only if they leave its rows as they are."""
    x = net.tensor(3)
    batch, rows, depth = x.shape
    y = linear(x.reshape(-1, rows if miss else depth), kind)
    shapes = {"restored": (batch, -1, y.shape[-1]), "regrouped": (-1, batch, y.shape[-1])}
    y = y.reshape(*shapes[back]) if back in shapes else y
    if ending == "bare":
        return y
    return y + net.constant(y.shape[-1:]) if ending == "bias" else batch_norm(y, 1)


@pattern(
    7,
    misses="one-unbiased one-activated one-strided other-gains",
    kinds={NearMiss.ANOTHER},
    type=REALS,
    layout=LAYOUTS,
    kind="dense matmul pointwise conv",
    widths="equal unequal",
)
def parallel_layers(net: Network, kind: str, widths: str, miss: str) -> Results:
    """Layers that read one input may run as one wide layer, if each gets back its own part."""
    x, width, results = linear_input(net, kind), net.channels(), []
    for index in range(3):
        units, odd = width + index * (widths == "unequal"), index == 1
        bias = not (odd and miss == "one-unbiased")
        if kind in PRODUCTS:
            y = dense(x, units, bias) if kind == "dense" else project(x, units)
        else:
            y = convolution(x, kind, units, stride=1 + (odd and miss == "one-strided"), bias=bias)
        y = y * (index + 0.5) if miss == "other-gains" else y
        results.append(relu(y) if odd and miss == "one-activated" else y)
    return net.joined(*results)


@pattern(
    11,
    kinds={NearMiss.OUTPUT, NearMiss.REREAD},
    type=REALS,
    layout=LAYOUTS,
    first="conv pointwise depthwise",
    between="nothing relu add-rows shortcut",
    second=(
        "strided-pointwise strided-pool strided-slice then-pointwise then-depthwise "
        "then-strided-depthwise"
    ),
)
def stacked_convolutions(net: Network, first: str, between: str, second: str) -> Results:
    """Two windows may merge, or a stride move up, only if every pixel and border stays the same."""
    x = net.image()
    y = convolution(x, first, x.shape[channel_axis(x)])
    if between != "nothing":
        rows = along(y, spatial_axes(y)[0])
        y = (
            relu(y)
            if between == "relu"
            else y + (x if between == "shortcut" else net.constant(rows))
        )
    if second == "strided-pool":
        return pool(y, "max", 1, 2)
    if second == "strided-slice":
        return y.sliced(spatial_axes(y)[0], 1, None, 2)
    return convolution(y, second.rpartition("-")[2], stride=1 + ("strided" in second))


@pattern(
    9,
    misses="not-global",
    kinds={NearMiss.OUTPUT},
    type=REALS,
    layout=LAYOUTS,
    pooling="average max mean mean-dropping sum",
    head="flat-dense pointwise gate flat-add unflattened",
)
def pooled_head(net: Network, pooling: str, head: str, miss: str) -> Results:
    """After a global pool, a reshape does nothing and a convolution is a product. Otherwise not."""
    x = net.input((3, *net.image_shape()[1:]))
    axes = spatial_axes(x)[bool(miss) :]
    if pooling in ("average", "max"):
        y = pool(
            x, pooling, [x.shape[a] if a in axes else 1 for a in spatial_axes(x)], 1, padding=0
        )
    else:
        y = x.reduce(pooling.partition("-")[0], *axes, keep_dims=pooling != "mean-dropping")
    kept = [1 if axis in axes else length for axis, length in enumerate(x.shape)]
    if head.startswith("flat"):
        y = y.reshape(3, -1)
        return dense(y) if head == "flat-dense" else y + net.constant(y.shape[-1:], -1, 1)
    y = y.reshape(*kept) if y.rank < 4 or head == "unflattened" else y
    return x * y if head == "gate" else convolution(y, "pointwise")


@pattern(
    12,
    misses="row-scales float-zero-point",
    kinds={NearMiss.OUTPUT, NearMiss.COMMUTED, NearMiss.VARIABLE, NearMiss.ANOTHER},
    weights="int8 uint8",
    scales="one-scale column-scales",
    zero="no-zero one-zero column-zeros",
    bias="unbiased vector matrix-bias column-bias",
    rank="rank2 rank3",
    scaling="product-of-scales in-turn",
)
def dynamic_product(
    net: Network,
    weights: str,
    scales: str,
    zero: str,
    bias: str,
    rank: str,
    scaling: str,
    miss: str,
) -> Results:
    """The layers that a dynamically quantized product is saved as, which become one kernel."""
    x = net.input(net.shape(int(rank[-1])), -1.5, 4)
    rows, depth = x.shape[-2:]
    columns = rows if net.lengths == "cube" or miss == "row-scales" else net.channels()
    codes, scale, zero_point = net.layers("DynamicQuantize", [x])
    kind = codes.info.replace(dtype=weights, constant=True)
    w = net.source("w", kind.replace(shape=(depth, columns)))
    shapes = {"one-zero": (), "column-zeros": (columns,)}
    w_zero = net.source("z", kind.replace(shape=shapes[zero])) if zero in shapes else None
    y = codes.then("IntegerMatMul", w, None if miss == "float-zero-point" else zero_point, w_zero)
    shape = (rows, 1) if miss == "row-scales" else (columns,) * (scales == "column-scales")
    y, w_scale = y.cast(FLOAT32), net.constant(shape, 0.002, 0.01)
    y = y * (scale * w_scale) if scaling == "product-of-scales" else y * scale * w_scale
    offsets = {"vector": (columns,), "matrix-bias": (rows, columns), "column-bias": (rows, 1)}
    return y + net.constant(offsets[bias]) if bias in offsets else y


@pattern(
    5,
    kinds={NearMiss.OUTPUT, NearMiss.COMMUTED},
    codes="int4 uint4 int8",
    ending="bias activation gain residual column-bias",
    biased=FLAG,
)
def low_bit_product(net: Network, codes: str, ending: str, biased: bool) -> Results:
    """A kernel for low-bit weights takes in a bias only if it is one, beside any that it has."""
    x, units = net.input((5, 64), -1, 1), 5
    blocks = np.array([net.dice.choice((0.03125, 0.0625, 0.125)) for _ in range(2 * units)])
    info = x.info.replace(
        shape=(units, 64),
        dtype=codes,
        scale=blocks.reshape(units, 2) / (16 if codes == "int8" else 1),
        zero_point=7 * (codes == "uint4"),
        axis=1,
        block_size=32,
        constant=True,
    )
    y = x.then("FullyConnected", net.source("w", info), net.bias(x, units) if biased else None)
    if ending in ("activation", "residual"):
        return layers.silu(y) if ending == "activation" else y + net.like(y)
    k = net.constant((units, 1) if ending == "column-bias" else (units,))
    return y * k if ending == "gain" else y + k


@pattern(
    lambda consumer: 9 if consumer in ("softmax", "layer-norm") else 6,
    ("gelu", "softmax", "layer-norm", "rms-norm"),
    kinds={*SHARING, NearMiss.COMMUTED, NearMiss.AXIS, NearMiss.VARIABLE},
    type=FLOATS,
    addend="vector whole rows batches middle scalar larger",
    bias="one-sum bias-first bias-last",
    rank="rank3 rank2 rank4",
)
def sum_into(consumer: str, net: Network, addend: str, bias: str, rank: str) -> Results:
    """A kernel that adds a bias, a mask or a skip connection on its way in must broadcast it."""
    x = net.tensor(int(rank[-1]), -2, 2)
    shape = {
        "vector": x.shape[-1:],
        "whole": x.shape,
        "rows": along(x, -2),
        "batches": (1, *x.shape[1:]),
        "middle": (x.shape[0], *[1] * (x.rank - 2), x.shape[-1]),
        "scalar": (1,),
        "larger": (2, *x.shape),
    }[addend]
    other, offset = (
        net.input(shape, -2, 2, constant=addend == "vector"),
        net.constant(x.shape[-1:], -1, 1),
    )
    y = (
        x + other
        if bias == "one-sum"
        else (x + offset) + other
        if bias == "bias-first"
        else (x + other) + offset
    )
    if consumer.endswith("norm"):
        return (
            layer_norm(y, epsilon=0.05)
            if consumer == "layer-norm"
            else layers.rms_norm(y, epsilon=0.05)
        )
    return y.softmax() if consumer == "softmax" else layers.gelu(y)


@pattern(
    5, kinds={NearMiss.OUTPUT}, type=FLOATS, norm="layer rms", axis="last two-axes", carried=FLAG
)
def skip_norm(net: Network, norm: str, axis: str, carried: bool) -> Results:
    """A sum before a normalization is often needed again, and its axes are the normalization's."""
    x = net.tensor(3)
    total = x + net.like(x) + net.constant(x.shape[-1:])
    y = (layer_norm if norm == "layer" else layers.rms_norm)(total, -1 if axis == "last" else -2)
    return project(y, x.shape[-1]) + total if carried else y


@pattern(
    18,
    kinds={NearMiss.COMMUTED, NearMiss.OUTPUT, NearMiss.VARIABLE},
    type=FLOATS,
    norm="bare-rms bare-layer layer rms group",
    form="vector scalar rows whole each-batch larger",
    steps="gain-offset gain offset projection",
)
def affine_after_norm(net: Network, norm: str, form: str, steps: str) -> Results:
    """A gain and an offset join those that a normalization has, and do not replace them."""
    if norm == "group":
        y = layers.group_norm(net.image())
    elif norm == "bare-rms":
        y = net.tensor(3).then("RmsNormalization")
    else:
        x = net.tensor(3)
        y = layers.rms_norm(x) if norm == "rms" else layer_norm(x, parameters=2 * (norm == "layer"))
    shapes = {"vector": per_channel(y), "rows": along(y, -2), "larger": (2, *y.shape)}
    shape = shapes[form] if form in shapes else operand_shape(y, form)
    if steps == "projection":
        return project(y * net.constant(shape))
    y = y * net.constant(shape) if "gain" in steps else y
    return y + net.constant(shape) if "offset" in steps else y


@pattern(
    6,
    kinds={NearMiss.OUTPUT},
    type="qint8 quint8",
    first="neg mul-add leaky square",
    second="tanh abs exp minus-input",
)
def table_chain(net: Network, first: str, second: str) -> Results:
    """Quantized functions of one tensor may become one table, which saturates where they do."""
    x = net.tensor(2, -2, 2)
    steps: dict[str, Callable[[], Symbol]] = {
        "neg": lambda: -x,
        "mul-add": lambda: x * 0.7 + 0.5,
        "square": lambda: x * x,
    }
    y = steps[first]() if first in steps else ACTIVATIONS[first](x)
    if second == "minus-input":
        return y - x
    return layers.exp(y) if second == "exp" else ACTIVATIONS[second](y)


@pattern(
    5,
    kinds=(),
    type="qint8 quint8 qint16",
    layout=LAYOUTS,
    kind="conv depthwise dense add",
    activation="relu relu6 clamp",
)
def requantizing_clamp(net: Network, kind: str, activation: str) -> Results:
    """A clamp with a quantization of its own joins a layer only along with that quantization."""
    y = _OTHERS["add"](net.image()) if kind == "add" else linear(linear_input(net, kind), kind)
    low, high = {"relu": (0, math.inf), "relu6": (0, 6), "clamp": (-1.5, 3)}[activation]
    if not y.info.quantized:
        raise Misfit
    target = layers.rescaled(y.info, net.dice.choice((1, 0.7)), 20 * (y.info.element.bits == 8))
    attrs = (
        {"function": "relu"}
        if activation == "relu"
        else {"function": "clamp", "min": low, "max": high}
    )
    return net.layers("Activation", [y], [OutputSpec.like(target)], **attrs)


_SPECIAL_WEIGHTS = {"sparse": (0, 0, 0, 0, 0, 1.5, -0.75), "signs": (-1, 1), "ones": (1,)}


@pattern(
    10,
    kinds=(),
    type=FLOATS,
    layout=LAYOUTS,
    kind="pointwise depthwise dense",
    weights=_SPECIAL_WEIGHTS,
    after="zero-gain zero-gamma unit-gain mean",
)
def special_weights(net: Network, kind: str, weights: str, after: str) -> Results:
    """Zeros and ones, for which rewrites have short cuts, are values like any other."""
    y = linear(relu(linear_input(net, kind)), kind)
    _, w, _ = filter(None, net.operands(y))
    net.replace_data(w, Choice(_SPECIAL_WEIGHTS[weights]))
    if after == "mean":
        return relu(y).mean(*spatial_axes(y))
    # Only the first element is the special one.
    put = {"0": float(after == "unit-gain")}
    y = batch_norm(y) if after == "zero-gamma" else y * net.constant(per_channel(y))
    gain = list(filter(None, net.operands(y)))[3 if after == "zero-gamma" else 1]
    net.replace_data(gain, Uniform(-2, 2, put=put))
    return y
