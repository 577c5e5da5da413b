"""Whole blocks of transformers and convolutional networks, as exporters write them."""

import math

import numpy as np

from refkit.core.dtypes import BOOL, INT64
from refkit.core.tensor import TensorInfo
from refkit.search.drawing.patterns import layers
from refkit.search.drawing.patterns.declaration import FLAG, FLOATS, LAYOUTS, Results, pattern
from refkit.search.drawing.patterns.layers import (
    ACTIVATIONS,
    batch_norm,
    channel_axis,
    convolution,
    dense,
    layer_norm,
    pool,
    project,
    relu,
    resize,
    rms_norm,
    sigmoid,
    tanh,
)
from refkit.search.drawing.patterns.near_misses import NearMiss
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.suite.generators import Choice, Rotary, Uniform

_SHARED = frozenset((NearMiss.OUTPUT, NearMiss.REREAD))


def _masked(scores: Symbol, mask: str) -> Symbol:
    net, (batch, heads, queries, keys) = scores.net, scores.shape
    if mask == "padding":
        kept = net.source(
            "m",
            scores.info.replace(shape=(batch, 1, 1, keys)),
            Choice((0, 1, 1), put={"0": 1, "-1": 1}),
        )
        return scores + (1 - kept) * -10_000
    if mask in ("additive", "bias-for-heads", "bias-for-queries"):
        shape = {"additive": (batch, 1, queries, keys), "bias-for-heads": (heads, 1, keys)}.get(
            mask, (queries, keys)
        )
        return scores + net.input(shape, -2, 2)
    seen = np.tri(queries, keys, keys - queries, dtype=bool)
    if mask == "causal-shifted":
        seen = np.tri(queries, keys, keys - queries + 1, dtype=bool)
    elif mask == "causal-banded":
        seen &= ~np.tri(queries, keys, keys - queries - 2, dtype=bool)
    if mask == "causal-added":
        return scores + net.literal(np.where(seen, 0, -10_000), scores.info)
    if mask == "filled":
        return net.literal(~seen, TensorInfo((), BOOL)).where(-10_000, scores)
    # A value that hides nothing makes no mask.
    return net.literal(seen, TensorInfo((), BOOL)).where(
        scores, -1 if mask == "weakly-filled" else -10_000
    )


@pattern(
    35,
    misses="mask-before-scale softmax-over-queries keys-as-values scaled-result head-gains",
    kinds={NearMiss.OUTPUT, NearMiss.OFF, NearMiss.SWAPPED, NearMiss.VECTOR},
    type=FLOATS,
    lengths="cube distinct unit",
    scale="scores-divided scores-multiplied on-queries on-both unscaled unusual",
    mask=(
        "unmasked additive padding causal causal-added filled causal-shifted causal-banded "
        "weakly-filled bias-for-heads bias-for-queries"
    ),
    keys="transposed flagged already-turned heads-last one-head",
    capped=FLAG,
)
def spelled_attention(
    net: Network, scale: str, mask: str, keys: str, capped: bool, miss: str
) -> Results:
    """Attention's kernel takes its scale, its mask and the layout of its keys from the formula."""
    lengths = {"cube": (1, 4, 4, 4, 4), "unit": (2, 2, 1, 5, 8)}
    batch, heads, queries, count, depth = lengths.get(net.lengths, (2, 2, 3, 5, 8))
    shape = (batch, 1 if keys == "one-head" else heads, count, depth)
    q, v = net.input((batch, heads, queries, depth), -2, 2), net.input(shape, -2, 2)
    order = {"already-turned": (0, 1, 3, 2), "heads-last": (0, 2, 1, 3)}.get(keys, (0, 1, 2, 3))
    k = (
        v
        if miss == "keys-as-values" and keys == "transposed"
        else net.input(tuple(shape[axis] for axis in order), -2, 2)
    )
    if keys not in ("flagged", "already-turned"):
        k = k.transpose(0, 2, 3, 1) if keys == "heads-last" else k.transpose()
    if scale in ("on-queries", "on-both"):
        q, k = (
            (q * depth**-0.5, k) if scale == "on-queries" else (q * depth**-0.25, k * depth**-0.25)
        )
    scores = q.then("BatchMatMul", k, transpose_b=keys == "flagged")
    if miss == "mask-before-scale":
        scores, mask = _masked(scores, "additive") * 0.4, "unmasked"
    elif miss == "head-gains":
        scores = scores * net.constant((heads, 1, 1), 0.1, 0.8)
    elif scale == "scores-divided":
        scores = scores / math.sqrt(depth)
    elif scale in ("scores-multiplied", "unusual"):
        scores = scores * (depth**-0.5 if scale == "scores-multiplied" else -0.2)
    scores = tanh(scores / 2) * 2 if capped else scores
    scores = scores if mask == "unmasked" else _masked(scores, mask)
    shares = scores.softmax(-2 if miss == "softmax-over-queries" else -1)
    return (shares * 0.5 if miss == "scaled-result" else shares) @ v


def _heads(x: Symbol, count: int) -> Symbol:
    return x.reshape(*x.shape[:2], count, -1).transpose(0, 2, 1, 3)


def _merged(x: Symbol) -> Symbol:
    return x.transpose(0, 2, 1, 3).reshape(x.shape[0], x.shape[2], -1)


@pattern(
    12,
    misses="heads-innermost heads-left-unmerged",
    kinds=(),
    type=FLOATS,
    lengths="distinct",
    projections="separate packed packed-by-head cross unbiased",
    core="spelled fused causal masked",
    wide_values=FLAG,
)
def multi_head(net: Network, projections: str, core: str, wide_values: bool, miss: str) -> Results:
    """An attention block's kernel finds each head's weights where the reshapes put them."""
    x = net.input((2, 3, 8), -1, 1)
    source = net.input((2, 5, 8), -1, 1) if projections == "cross" else x
    if projections == "packed-by-head":
        q, k, v = _heads(dense(x, 24), 2).split(3)
    else:
        widths = 8, 8, 12 if wide_values else 8
        if projections == "packed":
            parts = dense(x, sum(widths)).split(widths)
        else:
            parts = [project(each, n) for each, n in zip((x, source, source), widths, strict=True)]
            parts = [
                y if projections == "unbiased" else y + net.constant(y.shape[-1:], -1, 1)
                for y in parts
            ]
        if miss == "heads-innermost":
            q, k, v = (y.reshape(*y.shape[:2], -1, 2).transpose(0, 3, 1, 2) for y in parts)
        else:
            q, k, v = (_heads(y, 2) for y in parts)
    if core in ("fused", "causal"):
        y = q.then("Attention", k, v, causal=core == "causal")
    else:
        scores = q @ k.transpose() / 2
        y = (_masked(scores, "padding") if core == "masked" else scores).softmax() @ v
    return y.reshape(2, 3, -1) if miss == "heads-left-unmerged" else _merged(y)


@pattern(
    11,
    misses="heads-tiled cache-last",
    kinds={NearMiss.OUTPUT},
    type=FLOATS,
    lengths="distinct",
    step="decode prefill",
    grouping="repeated in-the-op",
    before="nothing rotated normalized scaled-queries scaled-keys scaled-values",
    presents=FLAG,
)
def cached_attention(
    net: Network, step: str, grouping: str, before: str, presents: bool, miss: str
) -> Results:
    """A decoder's kernel appends to its cache, and neighbouring heads share a key head."""
    count = 1 if step == "decode" else 3
    q, k, v = (net.input((1, heads, count, 8), -2, 2) for heads in (4, 2, 2))
    if before == "rotated":
        table = q.info.replace(shape=(9, 4), constant=True)
        tables = [net.source("k", table, Rotary(name, 100)) for name in ("cos", "sin")]
        positions = net.source("p", TensorInfo((1, count), INT64), Uniform(0, 8))
        q, k = (x.then("RotaryEmbedding", *tables, positions) for x in (q, k))
    elif before == "normalized":
        q, k = rms_norm(q), rms_norm(k)
    elif before != "nothing":
        q, k, v = (
            x * 0.6 if before.endswith(name) else x
            for x, name in ((q, "queries"), (k, "keys"), (v, "values"))
        )
    pasts = (net.input((1, 2, 4, 8), -2, 2) for _ in "kv")
    caches = [
        new.concat(past, axis=2) if miss == "cache-last" else past.concat(new, axis=2)
        for past, new in zip(pasts, (k, v), strict=True)
    ]
    k, v = caches
    if grouping == "repeated" or miss == "heads-tiled":
        shape = (1, 1, 2, 4 + count, 8) if miss == "heads-tiled" else (1, 2, 1, 4 + count, 8)
        k, v = (
            x.reshape(*shape).broadcast((1, 2, 2, 4 + count, 8)).reshape(1, 4, -1, 8)
            for x in caches
        )
    y = q.then("Attention", k, v, causal=True, offset=3 if miss == "cache-last" else 4)
    return [y, *caches] if presents else _merged(y)


@pattern(
    9,
    misses="gate-on-up",
    kinds=_SHARED,
    type=FLOATS,
    form="gated plain one-product low-rank",
    activation="silu gelu gelu-tanh relu",
    norm="rms-first layer-first layer-last",
)
def feed_forward(net: Network, form: str, activation: str, norm: str, miss: str) -> Results:
    """A transformer's feed-forward block, with its normalization and its residual connection."""
    x, function = net.tensor(3, -2, 2), ACTIVATIONS[activation]
    h = rms_norm(x) if norm == "rms-first" else layer_norm(x) if norm == "layer-first" else x
    if form == "low-rank":
        h = function(project(h, 8) + project(project(h, 2), 8) * 0.5)
    elif form == "plain":
        h = function(project(h, 8) + net.constant((8,), -1, 1))
    else:
        gate, up = (
            project(h, 16).split(2) if form == "one-product" else (project(h, 8), project(h, 8))
        )
        h = gate * function(up) if miss else function(gate) * up
    y = dense(h, x.shape[-1], bias=form == "plain") + x
    return layer_norm(y) if norm == "layer-last" else y


@pattern(
    6,
    kinds={NearMiss.OUTPUT, NearMiss.COMMUTED},
    type=FLOATS,
    positions="in-order given constant-offset shared-by-batches added-rows",
    segments=FLAG,
    scaled=FLAG,
)
def embedding(net: Network, positions: str, segments: bool, scaled: bool) -> Results:
    """Embeddings that are summed and normalized become one kernel, which must look up each one."""

    def looked_up(shape: tuple[int, ...], rows: int) -> Symbol:
        ids = net.source("ids", TensorInfo(shape, INT64), Uniform(0, rows - 1))
        return net.constant((rows, 8)).then("Gather", ids)

    y = looked_up((2, 4), 11)
    y = y * 2.5 if scaled else y
    if positions in ("given", "shared-by-batches"):
        y = y + looked_up((2 if positions == "given" else 1, 4), 6)
    elif positions == "added-rows":
        y = y + net.constant((1, 6, 8))[:, :4]
    else:
        y = y + net.constant((6, 8)).gather([np.arange(4) + 2 * (positions == "constant-offset")])
    return layer_norm(y + looked_up((2, 4), 2) if segments else y, epsilon=1e-12)


@pattern(4, kinds=(), type="float32", order="softmax-first top-first", renormalized=FLAG)
def routed_experts(net: Network, order: str, renormalized: bool) -> Results:
    """A router's softmax comes before or after its choice, which changes the shares."""
    logits = net.input((5, 4))
    shares, chosen = net.layers(
        "TopK", [logits.softmax() if order == "softmax-first" else logits], k=2
    )
    shares = shares if order == "softmax-first" else shares.softmax()
    shares = shares / shares.reduce("sum") if renormalized else shares
    experts = net.constant((4, 6)).then("Gather", chosen)
    return (experts * shares.reshape(5, 2, 1)).reduce("sum", 1, keep_dims=False)


@pattern(
    4, kinds=(), type=FLOATS, cell="lstm gru", gates="usual-order other-order", forget_bias=FLAG
)
def spelled_cell(net: Network, cell: str, gates: str, forget_bias: bool) -> Results:
    """A recurrent cell's kernel must take the gates in the order in which the formula cuts them."""
    x, h, c = (net.input((3, 4), -1, 1) for _ in range(3))
    parts = dense(x.concat(h), 16 if cell == "lstm" else 8).split(4 if cell == "lstm" else 2)
    parts = parts if gates == "usual-order" else [*parts[1:], parts[0]]
    forget = sigmoid(parts[1] + 1 if forget_bias else parts[1])
    if cell == "gru":
        return forget * h + (1 - forget) * tanh(dense(x.concat(sigmoid(parts[0]) * h), 4))
    c = forget * c + sigmoid(parts[0]) * tanh(parts[2])
    return [sigmoid(parts[3]) * tanh(c), c]


def _unit(
    x: Symbol, kind: str = "conv", filters: int = 0, stride: int = 1, activation: str = "relu"
) -> Symbol:
    """Converters have folded the normalization of a quantized network already."""
    y = convolution(x, kind, filters, stride=stride, bias=x.info.quantized)
    y = y if x.info.quantized else batch_norm(y)
    return ACTIVATIONS[activation](y) if activation else y


def _excited(x: Symbol) -> Symbol:
    squeezed = relu(convolution(layers.global_pool(x), "pointwise", 3))
    return x * ACTIVATIONS["hard-sigmoid"](
        convolution(squeezed, "pointwise", x.shape[channel_axis(x)])
    )


_BLOCKS = (
    "resnet resnet-down preactivated inverted-residual excited dense-net fire shuffle-unit "
    "u-net pyramid-pooling convnext patches upsampler detection-head"
)


@pattern(
    4,
    _BLOCKS.split(),
    kinds=_SHARED,
    type="float32 qint8 float16",
    layout=LAYOUTS,
    lengths="packed distinct",
)
def block(name: str, net: Network) -> Results:
    """A block of a convolutional network, in which many rewrites meet."""
    x = net.image(8 if net.lengths == "packed" else 4, -2, 2)
    axis, width = channel_axis(x), x.shape[channel_axis(x)]
    match name:
        case "resnet":
            return relu(_unit(_unit(x, filters=width), filters=width, activation="") + x)
        case "resnet-down":
            y = _unit(_unit(x, filters=8, stride=2), "pointwise", 8, activation="")
            return relu(y + _unit(x, "pointwise", 8, 2, ""))
        case "preactivated":
            return convolution(relu(batch_norm(x)), filters=width) + x
        case "inverted-residual":
            y = _unit(
                _unit(x, "pointwise", 2 * width, activation="relu6"),
                "depthwise",
                activation="relu6",
            )
            return _unit(y, "pointwise", width, activation="") + x
        case "excited":
            return _excited(_unit(x, "depthwise", activation="hard-swish"))
        case "dense-net":
            y = x.concat(convolution(relu(batch_norm(x)), filters=3), axis=axis)
            return y.concat(convolution(relu(batch_norm(y)), "pointwise", 3), axis=axis)
        case "fire":
            y = relu(convolution(x, "pointwise", 3))
            return pool(
                relu(convolution(y, "pointwise", 4)).concat(
                    relu(convolution(y, filters=4)), axis=axis
                )
            )
        case "shuffle-unit":
            kept, y = x.split(2, axis)
            y = kept.concat(_unit(y, "depthwise"), axis=axis)
            order = (0, 2, 1, 3, 4) if axis == 1 else (0, 1, 2, 4, 3)
            return (
                y.reshape(*x.shape[:axis], 2, -1, *x.shape[axis + 1 :])
                .transpose(*order)
                .reshape(*x.shape)
            )
        case "u-net":
            skip = pool(x)
            up = convolution(
                relu(convolution(pool(skip, window=1, stride=1))),
                "transposed",
                4,
                2,
                1,
                padding=(0, 1, 0, 1),
            )
            return convolution(
                resize(skip.concat(up, axis=axis), 2, "bilinear", half_pixel_centers=True),
                "pointwise",
            )
        case "pyramid-pooling":
            pools = [_unit(x, "pointwise", 4, activation="silu")]
            for _ in range(2):
                pools.append(pool(pools[-1], window=3, stride=1))
            return convolution(pools[0].concat(*pools[1:], axis=axis), "pointwise")
        case "convnext":
            y = convolution(x, "depthwise")
            y = y.transpose(0, 2, 3, 1) if axis == 1 else y
            y = dense(layers.gelu(dense(layer_norm(y), 8)), width) * net.constant((width,), -1, 1)
            return x + (y.transpose(0, 3, 1, 2) if axis == 1 else y)
        case "patches":
            y = convolution(x, filters=8, window=2, stride=2, padding=0)
            y = (
                y.reshape(x.shape[0], 8, -1).transpose()
                if axis == 1
                else y.reshape(x.shape[0], -1, 8)
            )
            y = (
                net.like(y, (1, 1, 8), constant=True)
                .broadcast((x.shape[0], 1, 8))
                .concat(y, axis=1)
            )
            return layer_norm(y + net.constant(y.shape[1:]))
        case "upsampler":
            y = convolution(x, filters=8).then(
                "DepthToSpace", block_size=2, layout=net.layout, mode="crd"
            )
            return ACTIVATIONS["prelu"](y) + resize(convolution(x, "pointwise", 2))
    y = convolution(x, "pointwise", 6)
    y = sigmoid((y.transpose(0, 2, 3, 1) if axis == 1 else y).reshape(x.shape[0], -1, 6))
    centres, sizes, scores = y.split([2, 2, 2])
    return (centres * 2 + net.constant((y.shape[1], 2), 0, 2)).concat((sizes * 2) ** 2, scores)
