"""`form: fused`: ONNX Runtime's own operators, which its optimizer and its model builders write."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from refkit.core.dtypes import BOOL, FLOAT16, FLOAT32, INT32, INT64
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.attention import by_head, keys_from, merged, token_positions
from refkit.formats.onnx.lowering import Lowering, lowers
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.formats.onnx.opsets import MICROSOFT
from refkit.formats.onnx.spatial import CONVOLUTIONS, channels_first, convolved, leave
from refkit.ops import OnnxOperator
from refkit.ops.attention import causal_mask, scale_of, scores_shape

_RELU = (0, math.inf)
_GATED = {"gelu": "Gelu", "gelu_tanh": "FastGelu", "silu": "QuickGelu"}


def _fuses(
    operator: str, *ops: str, when: Callable[[Layer], object], halves: bool = False
) -> Callable[[Lowering], Lowering]:
    """Register a lowering to a fused operator, for float32 and, with `halves`, float16."""

    def fits(model: ModelBuilder, layer: Layer) -> object:
        types = {info.dtype for info in layer.tensors if info.is_real}
        floats = types == {FLOAT32} or (halves and types == {FLOAT16})
        filled = all(info.size for info in layer.tensors)
        return operator in model.microsoft_operators and floats and filled and when(layer)

    return lowers(*ops, when=fits, spelled="fused")


@_fuses("Gelu", "Activation", when=lambda layer: layer.variant == "gelu")
@_fuses("FastGelu", "Activation", when=lambda layer: layer.variant == "gelu_tanh")
@_fuses("QuickGelu", "Activation", when=lambda layer: layer.variant == "silu")
def _activation(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y, alpha = layer.outputs[0], 1.0 if layer.variant == "silu" else None
    return [
        Stored(model.microsoft(_GATED[layer.variant], inputs[0].value, output=y, alpha=alpha), y)
    ]


@_fuses("FusedConv", *CONVOLUTIONS, when=lambda layer: layer.attrs.clamp)
def _convolution(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (x, weights, attributes), bounds = convolved(model, layer, inputs), layer.attrs.clamp
    if bounds == _RELU:
        attributes.update(activation="Relu")
    else:
        attributes.update(activation="Clip", activation_params=list(map(float, bounds)))
    operands = (each.value for each in (x, weights, *inputs[2:]))
    y = layer.outputs[0].transposed(channels_first(layer))
    return leave(model, layer, model.microsoft("FusedConv", *operands, output=y, **attributes))


@_fuses(
    "FusedGemm", "FullyConnected", when=lambda x: x.attrs.clamp == _RELU and x.inputs[0].rank == 2
)
def _fully_connected(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    operands, y = (x.value for x in inputs), layer.outputs[0]
    return [
        Stored(model.microsoft("FusedGemm", *operands, output=y, transB=1, activation="Relu"), y)
    ]


@_fuses("FusedMatMul", "BatchMatMul", when=lambda layer: True)
def _product(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, y = layer.attrs, layer.outputs[0]
    flags: dict[str, Any] = {"transA": int(attrs.transpose_a), "transB": int(attrs.transpose_b)}
    return [
        Stored(model.microsoft("FusedMatMul", *(x.value for x in inputs), output=y, **flags), y)
    ]


def _has_even_heads(layer: Layer) -> bool:
    """Whether the head size is even, and there are no more tokens than the tables have rows."""
    x, cos = layer.inputs[:2]
    return x.shape[3] % 2 == 0 and x.shape[2] <= cos.shape[0]


@_fuses("RotaryEmbedding", "RotaryEmbedding", when=_has_even_heads, halves=True)
def _rotary(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (x, cos, sin), y = inputs[:3], layer.outputs[0]
    turned = model.microsoft(
        "RotaryEmbedding",
        x.value,
        token_positions(model, layer, inputs),
        cos.value,
        sin.value,
        output=y,
        interleaved=int(layer.attrs.interleaved),
        num_heads=y.shape[1],
        rotary_embedding_dim=2 * cos.info.shape[1],
    )
    return [Stored(turned, y)]


def _past_length(layer: Layer) -> int | None:
    """How many keys come before the queries' own, if the layer is causal in that way."""
    attrs, (queries, keys) = layer.attrs, scores_shape(layer)[2:]
    if attrs.causal and 0 <= attrs.offset <= keys - queries and not layer.inputs[4:]:
        return attrs.offset
    return keys - 1 if queries == 1 and causal_mask(layer).all() and not attrs.window else None


def _fits_group_query(layer: Layer) -> bool:
    q, _, v, *others = layer.inputs
    (batch, _, queries, depth), past = q.shape, _past_length(layer)
    # Several queries after a past are a later prompt, of which it takes one at a time.
    is_step = past is not None and (batch == 1 or queries == 1 or not past)
    fits = depth == v.shape[3] and depth % 8 == 0 and scale_of(layer) != 0
    return is_step and fits and not any(others[:1])


@_fuses("GroupQueryAttention", "Attention", when=_fits_group_query, halves=True)
def _group_query(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    """The queries' own keys and values are new, and those before them are its cache."""
    attrs, (batch, heads, queries, keys) = layer.attrs, scores_shape(layer)
    (q, k, v, *lengths), past, node = inputs, _past_length(layer) or 0, model.node
    if lengths:
        # It has no empty row, so one of those gets a key here and is cleared at the end.
        counts = node("Max", model.cast(lengths[0].value, INT64), model.constant(1))
        last, total = (
            node("Sub", counts, model.constant(1)),
            model.reduce("ReduceMax", counts, [0], False),
        )
        place = model.reshape(last, (batch, 1, 1, 1))
        places = node("Expand", place, model.constant([batch, k.info.shape[1], 1, k.info.shape[3]]))
        new = [node("GatherElements", x.value, places, axis=2) for x in (k, v)]
        last, total = model.cast(last, INT32), model.cast(total, INT32)
    else:
        new = [keys_from(model, x.value, past, past + queries) for x in (k, v)]
        last = model.constant([past + queries - 1] * batch, INT32)
        total = model.constant(past + queries, INT32)
    cache: list[Value | None] = [k.value, v.value]
    if not lengths and past + queries == keys:
        # A cache that grows, where the other has room to spare.
        cache = [keys_from(model, x.value, 0, past) if past else None for x in (k, v)]
    tokens = [
        merged(model, x, like.info) for x, like in zip((q.value, *new), (q, k, v), strict=True)
    ]
    attributes = {
        "num_heads": heads,
        "kv_num_heads": k.info.shape[1],
        "scale": attrs.scale,
        "softcap": attrs.softcap,
        "local_window_size": attrs.window,
    }
    operator, results = (
        OnnxOperator(MICROSOFT, "GroupQueryAttention"),
        [_merged(layer), k.info, v.info],
    )
    y = by_head(
        model,
        model.foreign(operator, [*tokens, *cache, last, total], results, attributes)[0],
        layer,
    )
    for each in lengths:
        sees = node("Greater", each.value, model.constant(0, each.info.dtype), dtype=BOOL)
        y = node(
            "Where",
            model.reshape(sees, (batch, 1, 1, 1)),
            y,
            model.constant(0, y.dtype),
            dtype=y.dtype,
        )
    return [Stored(y, layer.outputs[0])]


def _fits_multi_head(layer: Layer) -> bool:
    attrs, (q, k, _, *others) = layer.attrs, layer.inputs
    square = q.shape[2] == k.shape[2] and not (attrs.offset or attrs.window)
    plain = not (others or attrs.softcap) and scale_of(layer) != 0
    return q.shape[1] == k.shape[1] and plain and (square or not attrs.causal)


@_fuses("MultiHeadAttention", "Attention", when=_fits_multi_head)
def _multi_head(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y = model.microsoft(
        "MultiHeadAttention",
        *(merged(model, x.value, x.info) for x in inputs),
        output=_merged(layer),
        num_heads=layer.inputs[0].shape[1],
        scale=layer.attrs.scale,
        unidirectional=int(layer.attrs.causal),
    )
    return [Stored(by_head(model, y, layer), layer.outputs[0])]


def _merged(layer: Layer) -> TensorInfo:
    batch, heads, queries, depth = layer.outputs[0].shape
    return layer.outputs[0].replace(shape=(batch, queries, heads * depth))
