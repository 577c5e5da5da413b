"""Attention and rotary embedding, and the steps that ONNX Runtime's forms of them share."""

import math

import numpy as np

from refkit.core.dtypes import BOOL, INT64
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import OperatorCall, reads_floats
from refkit.formats.reading.assembler import LARGEST_MADE_CONSTANT
from refkit.formats.reading.operator_layers import OperatorLayers
from refkit.formats.reading.tensor import ModelTensor


def split_heads(layers: OperatorLayers, x: ModelTensor, heads: int | None) -> ModelTensor:
    """Split the heads, from [B, L, H·D] to [B, H, L, D]. A tensor of rank 4 is left alone."""
    if x.info.rank == 4:
        return x
    if x.info.rank != 3 or not heads or x.info.shape[2] % heads:
        raise Unsupported(f"{list(x.info.shape)} does not hold {heads or 'a number of'} heads")
    batch, length, width = x.info.shape
    by_token = layers.reshaped(x, (batch, length, heads, width // heads))
    return layers.transposed(by_token, (0, 2, 1, 3))


def merge_heads(layers: OperatorLayers, y: ModelTensor) -> ModelTensor:
    batch, heads, length, depth = y.info.shape
    return layers.reshaped(layers.transposed(y, (0, 2, 1, 3)), (batch, length, heads * depth))


def after_past(layers: OperatorLayers, past: ModelTensor | None, x: ModelTensor) -> ModelTensor:
    return layers.further("Concat", past, x, axis=2) if past else x


def attend(
    layers: OperatorLayers,
    heads: tuple[ModelTensor, ModelTensor, ModelTensor],
    mask: ModelTensor | None = None,
    lengths: ModelTensor | None = None,
    *,
    offset: ModelTensor | int = 0,
    behind: int = -1,
    ahead: int = -1,
    scale: float | None = None,
    softcap: float | None = None,
) -> ModelTensor:
    """Query i sees so many keys `behind` and `ahead` of i + offset. −1 is no limit.

    Our op says that itself if it is causal, with one offset. Otherwise it joins the mask.
    """
    attrs: dict[str, object] = {"scale": scale, "softcap": softcap or None}
    if ahead >= 0 and isinstance(offset, int):
        window = behind + ahead + 1 if behind >= 0 else None
        attrs |= {"causal": True, "offset": offset + ahead, "window": window}
    elif max(behind, ahead) >= 0:
        queries, keys = heads[0].info.shape[2], heads[1].info.shape[2]
        if queries * keys > LARGEST_MADE_CONSTANT:
            raise Unsupported(f"refkit makes no mask of {queries} by {keys}")
        distances = layers.constant(np.arange(keys) - np.arange(queries)[:, None], INT64)
        if isinstance(offset, ModelTensor):
            offset = layers.reshaped(layers.cast(offset, INT64), (offset.info.size, 1, 1, 1))
        distances = layers.binary("sub", distances, offset)
        if behind >= 0:
            mask = _hiding(layers, mask, layers.compared("greater_equal", distances, -behind))
        if ahead >= 0:
            mask = _hiding(layers, mask, layers.compared("less_equal", distances, ahead))
    return layers.main("Attention", *heads, mask, lengths, **attrs)


def _hiding(layers: OperatorLayers, mask: ModelTensor | None, seen: ModelTensor) -> ModelTensor:
    if mask is None:
        return seen
    if mask.info.dtype == BOOL:
        return layers.further("LogicalBinary", mask, seen, operation="and")
    return layers.further("Select", seen, mask, layers.constant(-math.inf, mask.info.dtype))


@reads_floats("Attention")
def _attention(call: OperatorCall) -> list[ModelTensor]:
    layers, attrs, lengths = call.layers, call.attrs, call.optional(6)
    q = split_heads(layers, call.tensor(0), attrs.get("q_num_heads"))
    new = [split_heads(layers, call.tensor(i), attrs.get("kv_num_heads")) for i in (1, 2)]
    k, v = (after_past(layers, call.optional(4 + i), x) for i, x in enumerate(new))
    keys, mask = k.info.shape[2], call.optional(3)
    if mask and not (mask.info.is_float or mask.info.dtype == BOOL):
        mask = layers.cast(mask, q.info.dtype)
    if mask and mask.info.rank and (short := keys - mask.info.shape[-1]):
        padding = [(0, 0)] * (mask.info.rank - 1) + [(0, short)]
        hidden = -math.inf if mask.info.is_float else 0
        mask = layers.further("Pad", mask, padding=padding, value=hidden)
    behind = attrs.get("left_window_size", -1)
    ahead = 0 if attrs.get("is_causal") else attrs.get("right_window_size", -1)
    offset: ModelTensor | int = keys - new[0].info.shape[2]
    if lengths and max(behind, ahead) >= 0:
        offset = single_offset(layers.binary("sub", lengths, q.info.shape[2]))
    y = attend(
        layers,
        (q, k, v),
        mask,
        lengths,
        offset=offset,
        behind=behind,
        ahead=ahead,
        scale=attrs.get("scale"),
        softcap=attrs.get("softcap"),
    )
    return [y if call.tensor(0).info.rank == 4 else merge_heads(layers, y), k, v]


def single_offset(offsets: ModelTensor) -> ModelTensor | int:
    """A number, if it is known to be the same for the whole batch."""
    known = [] if offsets.data is None else np.unique(offsets.data).tolist()
    return known[0] if len(known) == 1 else offsets


def rotated(
    call: OperatorCall, x: ModelTensor, cos: ModelTensor, sin: ModelTensor, positions: ModelTensor
) -> ModelTensor:
    layers, attrs = call.layers, call.attrs
    heads = split_heads(layers, x, attrs.get("num_heads"))
    if pairs := attrs.get("rotary_embedding_dim", 0) // 2:
        cos, sin = (layers.sliced(table, 1, 0, pairs) for table in (cos, sin))
    positions = layers.broadcast(positions, heads.info.shape[::2])
    interleaved = bool(attrs.get("interleaved") or attrs.get("rotary_interleaved"))
    y = layers.main("RotaryEmbedding", heads, cos, sin, positions, interleaved=interleaved)
    return y if x.info.rank == 4 else merge_heads(layers, y)


@reads_floats("RotaryEmbedding")
def _rotary(call: OperatorCall) -> ModelTensor:
    layers, (x, cos, sin), positions = call.layers, map(call.tensor, range(3)), call.optional(3)
    if positions is None:
        # The tables have a row for each token of each batch.
        *tokens, pairs = cos.info.shape
        positions = layers.constant(np.arange(math.prod(tokens)).reshape(tokens), INT64)
        cos, sin = (layers.reshaped(table, (math.prod(tokens), pairs)) for table in (cos, sin))
    return rotated(call, x, cos, sin, positions)
