"""Scaled dot-product attention, with shared key heads, masks and a cache."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any

import numpy as np

from refkit.bounds.inner import InnerBound, largest_size
from refkit.bounds.number import Number, select
from refkit.bounds.summation import Sum
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import BOOL, Array, Shape, anywhere
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, Cut, Mapped, Mixed, Span
from refkit.ops.base.declaration import Domain, Input, Theory, constraint
from refkit.ops.base.decomposition import Steps, Term
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.registry import register
from refkit.ops.base.rules import INDEX_TYPES, is_index, is_operand, listed
from refkit.ops.base.sampler import Operand, Sampler

# Kernels may put a root of the scale on both q and k, and fold log₂e into the scale and the mask.
_SCALING_ROUNDINGS = 4
# An online softmax rescales its running sums, as often as once for each key.
_RESCALING_ROUNDINGS = 2
# Fewer than an exponential is allowed.
_EXPONENTIAL_ROUNDINGS = 12
# So many come to a quarter.
_MOST_ROUNDINGS = 2**22
# The keys that online softmaxes commonly take at once.
_TILES = (8, 16, 32, 64, 128)

# Those of real models, for which runtimes have kernels of their own.
_HEAD_SIZES = (32, 40, 64, 64, 64, 64, 80, 96, 128, 128, 128, 256)
_TYPES = {"float32": 12, "float16": 10, "bfloat16": 6, "qint8": 1, "quint8": 1, "qint16": 1}


class AttentionAttrs(Attrs, frozen=True):
    scale: float | None = None
    softcap: float | None = None
    causal: Annotated[bool, Role.GEOMETRY] = False
    offset: Annotated[int, Role.GEOMETRY] = 0
    window: Annotated[int | None, Role.GEOMETRY] = None


def scale_of(layer: Layer[AttentionAttrs]) -> float:
    scale = layer.attrs.scale
    return layer.inputs[0].shape[-1] ** -0.5 if scale is None else scale


def scores_shape(layer: Layer) -> Shape:
    """[B, H, L, S]."""
    return (*layer.inputs[0].shape[:3], layer.inputs[1].shape[2])


def causal_mask(layer: Layer[AttentionAttrs]) -> Array:
    """[L, S]: the keys that the attributes let each query see."""
    attrs, (queries, keys) = layer.attrs, scores_shape(layer)[2:]
    if not attrs.causal:
        return np.ones((queries, keys), np.bool_)
    ahead = np.arange(keys) - np.arange(queries)[:, None]
    return (ahead <= attrs.offset) & (ahead > attrs.offset - (attrs.window or math.inf))


def _optional(layer: Layer) -> tuple[Any, Any]:
    """The mask and the lengths."""
    mask, lengths = (*layer.inputs[3:], None, None)[:2]
    return mask, lengths


@constraint("q is [B, H, L, D], k is [B, G, S, D] and v is [B, G, S, E]; G, S and D are not 0")
def head_shapes(layer: Layer) -> object:
    q, k, v = (info.shape for info in layer.inputs[:3])
    fits = len(q) == len(k) == len(v) == 4 and k[:3] == v[:3] and q[::3] == k[::3] and all(k[1:])
    return not fits and f"{list(q)}, {list(k)} and {list(v)}"


@constraint("H is a multiple of G, and not 0")
def heads_divide(layer: Layer) -> object:
    heads, groups = (info.shape[1] for info in layer.inputs[:2])
    return (not heads or heads % groups) and f"{heads} query heads for {groups} key heads"


@constraint("the mask is bool or float, and broadcasts to [B, H, L, S]")
def mask_fits(layer: Layer) -> object:
    (mask, _), scores = _optional(layer), scores_shape(layer)
    if mask is None:
        return None
    pairs = zip(mask.shape[::-1], scores[::-1], strict=False)
    fits = mask.rank <= 4 and all(own in (1, length) for own, length in pairs)
    return not (fits and (mask.is_float or mask.dtype == BOOL)) and f"{mask} for {list(scores)}"


@constraint("lengths is [B], and plain int32 or int64")
def lengths_fit(layer: Layer) -> object:
    _, lengths = _optional(layer)
    fits = not lengths or (is_index(lengths) and lengths.shape == layer.inputs[0].shape[:1])
    return not fits and lengths


@constraint("scale is finite, and softcap is positive and finite")
def score_factors(layer: Layer[AttentionAttrs]) -> object:
    scale, softcap = scale_of(layer), layer.attrs.softcap
    fits = math.isfinite(scale) and (softcap is None or 0 < softcap < math.inf)
    return not fits and f"scale {scale} and softcap {softcap}"


@constraint("a window is at least 1, and needs causal")
def causal_window(layer: Layer[AttentionAttrs]) -> object:
    window, causal = layer.attrs.window, layer.attrs.causal
    return window is not None and (window < 1 or not causal) and f"window {window}"


@constraint("q, k, v and the output are float or quantized (8 or 16 bits)")
def real_heads(layer: Layer) -> object:
    return listed(info for info in (*layer.inputs[:3], *layer.outputs) if not is_operand(info))


def _by_group(a: Array, b: Array) -> Array:
    """[B, H, L, K] times [B, G, K, N], where each run of H/G heads shares a matrix."""
    batch, heads, rows, depth = a.shape
    stacked = a.reshape(batch, b.shape[1], heads // b.shape[1] * rows, depth)
    return (stacked @ b).reshape(batch, heads, rows, b.shape[-1])


def _products(layer: Layer[AttentionAttrs], q: Number, k: Number) -> Number:
    """scale·q·kᵀ."""
    scale, depth = scale_of(layer), q.shape[-1]
    k = k.moved(lambda keys: keys.swapaxes(2, 3))
    if q.numerics.narrow_scores and q.has_narrow_steps:
        root = math.sqrt(abs(scale))
        return (q * math.copysign(root, scale)).contract(k * root, _by_group, depth).stored()
    products = (q.wide().contract(k, _by_group, depth) * scale).rounded(_SCALING_ROUNDINGS)
    if q.arithmetic.is_exact:
        return products
    largest = max(
        each.read.magnitude.max(initial=0, where=np.isfinite(each.value)) for each in (q, k)
    )
    return products.undefined_where(largest * abs(scale) * 2 > q.numerics.working_format.largest)


def _spoilt(products: Number, scores: Number, v: Number, seen: Array) -> Array:
    """The rows in which it matters how a kernel hides a key, or meets an infinite score."""
    values = ~np.isfinite(v.value).all(-1).repeat(scores.shape[1] // v.shape[1], 1)[:, :, None]
    leaks = ~seen & (values | np.isnan(scores.value) | scores.interval.or_nan)
    infinite = np.isinf(products.read.magnitude) | (scores.read.hi == np.inf)
    return (leaks | infinite).any(-1, keepdims=True)


def _has_small_errors(
    layer: Layer[AttentionAttrs], q: Number, k: Number, mask: Number | Array | None
) -> bool:
    """Whether no score can err by a good part of 1. If one does, its row may be undefined."""
    depth, gain = q.shape[-1], max(abs(scale_of(layer)), 1)
    roundings = (depth + 16) * depth * gain * largest_size(q.value) * largest_size(k.value)
    roundings += 64 * (layer.attrs.softcap or 0)
    if isinstance(mask, Number):
        roundings += 8 * largest_size(np.where(mask.value == -np.inf, 0, mask.value))
    return roundings + 8 * k.shape[2] <= _MOST_ROUNDINGS


@register
class Attention(Formula[AttentionAttrs]):
    """softmax(scores)·v, where the scores are `scale`·q·kᵀ, then capped, then masked.

    q is [B, H, L, D], k is [B, G, S, D], v is [B, G, S, E] and the output is [B, H, L, E]. Query
    head h reads key head h div (H/G). `scale` is 1/√D unless it is given. With a `softcap` c, a
    score s becomes c·tanh(s/c).

    | what hides keys | how |
    |---|---|
    | a bool mask | A query sees a key where it is true. |
    | a float mask | It is added to the scores, and −∞ hides a key. |
    | lengths | Keys from there on are the unused part of a cache, which may hold anything. |
    | `causal` | Query i sees the keys j ≤ i + `offset`. |
    | `window` | Of those, it sees only the last so many: j > i + `offset` − `window`. |

    A row that sees no key is zero.
    """

    family = "Sequences"
    common = True
    inputs = (
        Input("q"),
        Input("k"),
        Input("v"),
        Input("mask", "mask", optional=True),
        Input("lengths", "index", optional=True),
    )
    constraints = (head_shapes, heads_divide, mask_fits, lengths_fit, score_factors, causal_window)
    output_constraints = (real_heads,)
    heeds = ("narrow_scores",)
    tabulated = derives_inner_bounds = True
    accuracy = (
        "The formula, with a plain or an online softmax that divides first or last. The "
        "probabilities may be rounded to a 16-bit output's type, but the scores only under "
        "`narrow_scores`. Undefined: a row with an infinite score, or from which a mask, `causal` "
        "or `window` hides a NaN or an infinite value; and a length outside 0 to S."
    )
    fuses_with = ("Transpose", "Reshape")

    def draw(self, sampler: Sampler) -> list[Operand | None]:
        dice, attrs = sampler.dice, sampler.attrs
        batch, groups = dice.choice((1, 1, 1, 2, 2, 3)), dice.choice((1, 2, 2, 3))
        heads = groups * dice.choice((1, 1, 1, 1, 2, 2, 3, 4, 5, 7, 8))
        depth = dice.length(24)
        if dice.chance(0.65):
            depth, sampler.size = dice.choice(_HEAD_SIZES), max(sampler.size, 18_000)
        most = min(sampler.size // (batch * heads * depth) + 8, 130)
        queries = dice.choice((1, dice.randint(2, 8), dice.length(most), dice.length(most, 8)))
        q = batch, heads, queries, depth = sampler.first((4,), (batch, heads, queries, depth))
        groups = groups if heads % groups == 0 else sampler.divisor(heads)
        most = 3 * sampler.size // (batch * max(groups * depth, heads * queries, 1))
        keys = dice.length(min(most, 1100), dice.choice((1, 2, 8, 128)))
        keys = queries if dice.chance(0.25 * (queries > 1)) else keys
        width = depth if dice.chance(0.85) else dice.length(2 * depth)
        attrs["scale"] = dice.choice((None, None, None, 0.125, 0.3, 1, -0.5))
        attrs["softcap"] = dice.choice((None, None, None, None, 2, 30))
        offsets = (0, 0, *[keys - queries] * 3, dice.randint(-queries, keys))
        attrs["offset"] = dice.choice(offsets) * attrs["causal"]
        if attrs["causal"] and keys > 64 and dice.chance(0.3):
            # The queries' last keys then lie on both sides of a block's edge.
            attrs["offset"] = max(2 ** int(math.log2(keys - 1)) - queries // 2, 0)
        attrs["window"] = dice.length(keys) if attrs["causal"] and dice.chance(0.25) else None
        lengths = [n if dice.chance(0.7) else 1 for n in (batch, heads, queries, keys)]
        types = (BOOL.name,) if dice.chance(0.5) else ()
        mask = Operand(tuple(lengths[dice.choice((0, 0, 1, 2, 2)) :]), types=types)
        return [
            Operand(q, types=(dice.pick(_TYPES),)),
            Operand((batch, groups, keys, depth), constant=0.05),
            Operand((batch, groups, keys, width), constant=0.05),
            mask if dice.chance(0.5) else None,
            Operand((batch,), types=INDEX_TYPES) if dice.chance(0.2) else None,
        ]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [(*layer.inputs[0].shape[:3], layer.inputs[2].shape[3])]

    def features(self, layer: Layer[AttentionAttrs]) -> dict[str, int | str]:
        (batch, heads, queries, depth), (_, groups, keys, width) = (
            x.shape for x in layer.inputs[:3:2]
        )
        sharing, extra = heads // groups, keys - queries
        found: dict[str, int | str] = {
            "keys": keys,
            "queries": "1" if queries == 1 else "up to 8" if queries <= 8 else "more",
            "batches": "one" if batch == 1 else "several",
            "head size": "usual" if depth in _HEAD_SIZES else "unusual",
            "key heads": "one" if groups == 1 else "several",
            "heads to a key head": "1" if sharing == 1 else "odd" if sharing % 2 else "even",
            "keys to queries": "more" if extra > 0 else "fewer" if extra else "as many",
            "value width": "as the keys" if width == depth else "another",
        }
        if layer.attrs.causal:
            first, last = layer.attrs.offset, min(layer.attrs.offset + queries, keys) - 1
            crosses = first > 0 and first // 64 < last // 64
            found["the diagonal crosses a block's edge"] = "yes" if crosses else "no"
            found["the last query sees the last key"] = (
                "yes" if layer.attrs.offset == extra else "no"
            )
        if len(layer.inputs) > 3 and layer.inputs[3]:
            for axis, name in enumerate(("batches", "heads", "queries")):
                found[f"the {name} share a mask"] = (
                    "yes" if _mask_axis(layer, axis) is None else "no"
                )
        return found

    def domain(self, layer: Layer, index: int) -> Domain | None:
        if self.inputs[index].name == "lengths":
            return Domain(0, scores_shape(layer)[3])
        # The scores then have a deviation near 1, as a trained model's have.
        return Domain(-2, 2) if layer.inputs[index].is_float else None

    def axes(self, layer: Layer) -> Axes:
        (q, _, v), scores = layer.inputs[:3], math.prod(scores_shape(layer))
        batch = Mapped((0, 0, 0, _mask_axis(layer, 0), 0)[: len(layer.inputs)])
        return Axes(
            (batch, Mixed(), Mixed(), Mixed()),
            intermediate=2 * scores,
            multiply_adds=scores * (q.shape[3] + v.shape[3]),
        )

    def cut(self, layer: Layer[AttentionAttrs], span: Span) -> Cut | None:
        """Between queries, between groups of heads, or within one group."""
        attrs, shared = layer.attrs, None
        if span.axis == 2:
            attrs = attrs.changed(offset=attrs.offset + span.start * attrs.causal)
        elif span.axis == 1:
            size = layer.inputs[0].shape[1] // layer.inputs[1].shape[1]
            shared = Span(1, span.start // size, -(-span.stop // size))
            if shared.stop - shared.start > 1 and (span.start % size or span.stop % size):
                return None
        else:
            return None
        own = _mask_axis(layer, span.axis)
        reads = (span, shared, shared, None if own is None else replace(span, axis=own), None)
        return Cut(attrs, [reads[position] for position in layer.positions])

    def formulas(
        self,
        layer: Layer[AttentionAttrs],
        q: Number,
        k: Number,
        v: Number,
        mask: Number | Array | None,
        lengths: Array | None,
    ) -> Ways:
        seen, keys, softcap = causal_mask(layer), k.shape[2], layer.attrs.softcap
        strays: Any = False
        if lengths is not None:
            lengths = lengths.reshape(-1, 1, 1, 1)
            used, strays = np.arange(keys) < lengths, (lengths < 0) | (lengths > keys)
            seen = seen & used
            if not q.numerics.nan_unspecified:
                k, v = (select(used.swapaxes(2, 3), each, 0.0) for each in (k, v))

        scores = products = _products(layer, q, k)
        if softcap:
            scores = (scores / softcap).tanh() * softcap
        if isinstance(mask, Number):
            scores = (scores + mask).rounded(_SCALING_ROUNDINGS)
            seen = seen & (mask.read.hi != -np.inf)
        elif mask is not None:
            seen, strays = seen & (mask != 0), strays | np.any(mask > 1)
        count = seen.sum(-1, keepdims=True)
        undefined = strays if q.arithmetic.is_exact else strays | _spoilt(products, scores, v, seen)

        # A row that sees no key gets scores of 0, so that no step meets ∞ − ∞.
        scores = select(seen, scores, np.where(count, -np.inf, 0))
        weights = (scores - scores.peak(-1)).exp().rounded(_RESCALING_ROUNDINGS * count)
        weights = select(seen | (count == 0), weights, 0.0)
        total = weights.sum(-1, count)

        def result(y: Number) -> Number:
            return select(count > 0, y, 0.0).undefined_where(undefined)

        def inner(y: Array) -> InnerBound | None:
            if anywhere(strays) or not _has_small_errors(layer, q, k, mask):
                return None
            # A row that sees no key has no radius.
            last, divisor = Sum(_by_group, shares.interval, v.interval, count), 1 / (count > 0)
            return last.inner_bound(y, y, divisor, _EXPONENTIAL_ROUNDINGS)

        shares = (weights / total).narrow()
        yield result(shares.contract(v, _by_group, count)).with_inner(inner)
        yield result(weights.narrow().contract(v, _by_group, count) / total)

    def mistakes(self, layer: Layer[AttentionAttrs], inputs: Sequence[Array]) -> Iterator[Theory]:
        yield from _diagonal_mistakes(layer, inputs) if layer.attrs.causal else ()
        yield from _masking_mistakes(layer, inputs)
        yield from _head_mistakes(layer, inputs)
        for scale in (1.0, 1 / layer.inputs[0].shape[-1], scale_of(layer) ** 2):
            scaled = replace(layer, attrs=layer.attrs.changed(scale=scale))
            yield Theory("gain", "The scores have the wrong scale", scaled, inputs)
        yield from _softmax_mistakes(layer, inputs)

    def decompose(
        self,
        layer: Layer[AttentionAttrs],
        steps: Steps,
        q: Term,
        k: Term,
        v: Term,
        mask: Term | None,
        lengths: Term | None,
    ) -> Term:
        (batch, heads, queries, keys), softcap = scores_shape(layer), layer.attrs.softcap
        groups, visible = k.info.shape[1], causal_mask(layer)

        def by_group(a: Term, b: Term, **attrs: Any) -> Term:
            stacked = (batch, groups, heads // groups * queries, a.info.shape[3])
            product = steps.layer("BatchMatMul", steps.reshaped(a, stacked), b, **attrs)
            return steps.reshaped(product, (batch, heads, queries, product.info.shape[3]))

        scores = steps.binary("mul", by_group(q, k, transpose_b=True), scale_of(layer))
        if softcap:
            capped = steps.layer(
                "Activation", steps.binary("div", scores, softcap), function="tanh"
            )
            scores = steps.binary("mul", capped, softcap)
        conditions = [] if visible.all() else [steps.constant(visible, BOOL)]
        if mask and mask.info.dtype == BOOL:
            conditions.append(mask)
        elif mask:
            scores = steps.binary("add", scores, mask)
        if lengths:
            places = steps.constant(np.arange(keys), lengths.info.dtype)
            limits = steps.reshaped(lengths, (batch, 1, 1, 1))
            conditions.append(used := steps.layer("Comparison", places, limits, operation="less"))
            v = steps.layer("Select", steps.reshaped(used, (batch, 1, keys, 1)), v, 0.0)
        for condition in conditions:
            scores = steps.layer("Select", condition, scores, -math.inf)
        y = by_group(steps.layer("Softmax", scores), v)
        if not (mask or lengths) and visible.any(-1).all():
            return y
        # Not by the row's maximum, which some kernels start from the lowest finite value.
        hidden = steps.layer("Comparison", scores, -math.inf, operation="equal")
        blind = steps.layer("Reduce", hidden, operation="all", axes=[3], keep_dims=True)
        return steps.layer("Select", blind, 0.0, y)


def _diagonal_mistakes(layer: Layer[AttentionAttrs], inputs: Sequence[Array]) -> Iterator[Theory]:
    """These share a headline, since each equals another for some numbers of queries and keys."""
    attrs, (queries, keys) = layer.attrs, scores_shape(layer)[2:]
    mistaken = [
        ("the last query lines up with the last key", attrs.changed(offset=keys - queries)),
        ("the first query lines up with the first key", attrs.changed(offset=0)),
        ("it is off by one key", attrs.changed(offset=attrs.offset - 1)),
        ("it is off by one key", attrs.changed(offset=attrs.offset + 1)),
    ]
    if queries == 1 or 16 * queries <= keys:
        mistaken.append(("each query sees every key", attrs.changed(causal=False)))
    for how, used in mistaken:
        headline, detail = "The causal mask ends at the wrong key", f"The output is right if {how}."
        yield Theory("masking", headline, replace(layer, attrs=used), inputs, detail=detail)


def _masking_mistakes(layer: Layer[AttentionAttrs], inputs: Sequence[Array]) -> Iterator[Theory]:
    def theory(headline: str, at: int = 0, value: Array | None = None, **changes: Any) -> Theory:
        operands = [value if i == at and value is not None else x for i, x in enumerate(inputs)]
        changed = replace(layer, attrs=layer.attrs.changed(**changes))
        return Theory("masking", headline, changed, operands)

    attrs, keys = layer.attrs, scores_shape(layer)[3]
    mask, lengths = (*inputs[3:], None, None)[:2]
    for step in (-1, 1):
        if attrs.window:
            yield theory("The window is off by one key", window=attrs.window + step)
        if lengths is not None:
            yield theory("The lengths are off by one key", 4, np.clip(lengths + step, 0, keys))
    if lengths is not None:
        yield theory("The lengths are ignored", 4, np.full_like(lengths, keys))
    if mask is not None:
        is_bool = layer.inputs[3].dtype == BOOL
        yield theory("The mask is ignored", 3, np.full_like(mask, is_bool))
        if is_bool:
            yield theory("The mask is inverted", 3, 1 - mask)
        for axis, name in enumerate(("batch", "head", "query")):
            if (own := _mask_axis(layer, axis)) is not None:
                first = np.broadcast_to(mask.take([0], own), mask.shape)
                yield theory(f"The first {name}'s mask is used for all", 3, first)


def _head_mistakes(layer: Layer, inputs: Sequence[Array]) -> Iterator[Theory]:
    def result(chosen: Array) -> Array:
        k, v = (x[:, chosen] for x in inputs[1:3])
        return Attention().reference(layer, [inputs[0], k, v, *inputs[3:]])[0]

    heads, groups = np.arange(layer.inputs[0].shape[1]), layer.inputs[1].shape[1]
    for chosen, detail in (
        (heads % groups, "Query head h reads key head h mod G."),
        (heads * 0, "Every query head reads the first."),
    ):
        if groups > 1:
            headline = "Query heads read the wrong key heads"
            yield Theory("heads", headline, layer, inputs, partial(result, chosen), detail)


def _softmax_mistakes(layer: Layer[AttentionAttrs], inputs: Sequence[Array]) -> Iterator[Theory]:
    (q, k, v), (mask, lengths) = inputs[:3], (*inputs[3:], None, None)[:2]
    scores, seen, keys = scale_of(layer) * _by_group(q, k.mT), causal_mask(layer), k.shape[2]
    if cap := layer.attrs.softcap:
        scores = cap * np.tanh(scores / cap)
    if mask is not None and layer.inputs[3].dtype == BOOL:
        seen = seen & (mask != 0)
    elif mask is not None:
        scores = scores + mask
    if lengths is not None:
        seen = seen & (np.arange(keys) < lengths.reshape(-1, 1, 1, 1))
    scores = np.where(seen, scores, -np.inf)
    peak = scores.max(-1, keepdims=True)
    weights = np.where(peak == -np.inf, 1, np.exp(scores - peak))

    def result(above: Array, below: Array) -> Array:
        return _by_group(above, v) / below.sum(-1, keepdims=True)

    if (peak == -np.inf).any():
        headline = "A row that sees no key is the mean of the values"
        yield Theory("masking", headline, layer, inputs, partial(result, weights, weights))
    running = np.maximum.accumulate(scores, -1)
    for tile in (tile for tile in _TILES if tile < keys):
        ends = np.minimum(np.arange(keys) // tile * tile + tile, keys) - 1
        stale = np.nan_to_num(np.exp(scores - running[..., ends]))
        headline = "Running sums are not rescaled when the maximum grows"
        detail = f"That gives this output, in tiles of {tile} keys."
        for sums in ((stale, stale), (stale, weights), (weights, stale)):
            yield Theory("rescaling", headline, layer, inputs, partial(result, *sums), detail)


def _mask_axis(layer: Layer, axis: int) -> int | None:
    """The mask's own axis that runs along one of the scores', unless it is broadcast there."""
    mask, _ = _optional(layer)
    own = axis + mask.rank - 4 if mask else -1
    return own if own >= 0 and mask.shape[own] > 1 else None
