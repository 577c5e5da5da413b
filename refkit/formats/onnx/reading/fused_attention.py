"""ONNX Runtime's own operators for attention."""

from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np

from refkit.core.dtypes import INT64
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.attention import (
    after_past,
    attend,
    merge_heads,
    rotated,
    single_offset,
    split_heads,
)
from refkit.formats.onnx.reading.call import OperatorCall, reads_floats
from refkit.formats.onnx.reading.indexing import index_tuples
from refkit.formats.reading.operator_layers import OperatorLayers, known
from refkit.formats.reading.tensor import ModelTensor


def _require_none(call: OperatorCall, inputs: range, *attributes: str) -> None:
    """Decline the operator if it uses any of these inputs or attributes."""
    used = [f"input {index}" for index in inputs if call.optional(index)]
    used += [name for name in attributes if call.attrs.get(name, 0) not in (0, -1, "NONE")]
    if used:
        raise Unsupported(f"refkit's attention has nothing for its {used[0]}")


def _parts(layers: OperatorLayers, x: ModelTensor, sizes: list[int]) -> list[ModelTensor]:
    if sum(sizes) != x.info.shape[-1]:
        raise Unsupported(f"{list(x.info.shape)} does not end in parts of {sizes}")
    return [layers.sliced(x, -1, *span) for span in pairwise(accumulate(sizes, initial=0))]


def _added_mask(
    call: OperatorCall, given: ModelTensor | None, k: ModelTensor
) -> ModelTensor | None:
    """The attention bias, plus a finite penalty for each key that is padding."""
    layers, bias, (batch, _, keys, _) = call.layers, call.optional(5), k.info.shape
    if given is None:
        return bias
    if given.info.shape == (batch,):
        places = layers.constant(np.arange(keys), given.info.dtype)
        seen = layers.compared("less", places, layers.reshaped(given, (batch, 1, 1, 1)))
    elif given.info.rank in (2, 3):
        rows = given.info.shape[1] if given.info.rank == 3 else 1
        seen = layers.compared("greater", layers.reshaped(given, (batch, 1, rows, keys)), 0)
    else:
        raise Unsupported(f"refkit reads no mask of {list(given.info.shape)}")
    ends = 0, call.attrs.get("mask_filter_value", -10000)
    mask = layers.further("Select", seen, *(layers.constant(end, k.info.dtype) for end in ends))
    return layers.binary("add", mask, bias) if bias else mask


def _multi_head(
    call: OperatorCall,
    projected: list[ModelTensor],
    past: list[ModelTensor | None],
    padding: ModelTensor | None,
) -> list[ModelTensor]:
    layers, attrs = call.layers, call.attrs
    q, *new = (split_heads(layers, x, attrs.get("num_heads")) for x in projected)
    k, v = (after_past(layers, *pair) for pair in zip(past, new, strict=True))
    y = attend(
        layers,
        (q, k, v),
        _added_mask(call, padding, k),
        offset=k.info.shape[2] - new[0].info.shape[2],
        ahead=0 if attrs.get("unidirectional") and q.info.shape[2] > 1 else -1,
        scale=attrs.get("scale") or None,
    )
    return [merge_heads(layers, y), k, v]


@reads_floats("com.microsoft.Attention")
def _self_attention(call: OperatorCall) -> list[ModelTensor]:
    _require_none(call, range(6, 7), "do_rotary", "past_present_share_buffer")
    layers, weights = call.layers, call.layers.transposed(call.tensor(1), (1, 0))
    whole = layers.further("FullyConnected", call.tensor(0), weights, call.optional(2))
    sizes = call.attrs.get("qkv_hidden_sizes") or [weights.info.shape[0] // 3] * 3
    both = call.optional(4)
    past = [
        both and layers.reshaped(layers.sliced(both, 0, i, i + 1), both.info.shape[1:])
        for i in (0, 1)
    ]
    y, *present = _multi_head(call, _parts(layers, whole, sizes), past, call.optional(3))
    if not call.wants(1):
        return [y]
    halves = (layers.reshaped(x, (1, *x.info.shape)) for x in present)
    return [y, layers.further("Concat", *halves, axis=0)]


@reads_floats("com.microsoft.MultiHeadAttention")
def _multi_head_attention(call: OperatorCall) -> list[ModelTensor]:
    _require_none(call, range(8, 10))
    layers, projected = call.layers, list(map(call.tensor, range(3)))
    if bias := call.optional(3):
        if any(x.info.rank != 3 for x in projected):
            raise Unsupported("refkit adds no bias to keys that are split into heads")
        biases = _parts(layers, bias, [x.info.shape[2] for x in projected])
        projected = [layers.binary("add", *pair) for pair in zip(projected, biases, strict=True)]
    return _multi_head(call, projected, [call.optional(6), call.optional(7)], call.optional(4))


@reads_floats("com.microsoft.GroupQueryAttention")
def _group_query(call: OperatorCall) -> list[ModelTensor]:
    unread = "smooth_softmax", "sliding_window_cache", "k_quant_type", "v_quant_type"
    _require_none(call, range(11, len(call.operands)), *unread)
    layers, attrs = call.layers, call.attrs
    counts = [attrs["num_heads"], attrs["kv_num_heads"], attrs["kv_num_heads"]]
    if call.optional(1):
        projected = list(map(call.tensor, range(3)))
    else:
        depth = call.tensor(0).info.shape[-1] // sum(counts)
        projected = _parts(layers, call.tensor(0), [count * depth for count in counts])
    q, k, v = (split_heads(layers, *pair) for pair in zip(projected, counts, strict=True))
    (batch, _, queries, _), total = q.info.shape, known(call.tensor(6), "total lengths").item()
    lengths = layers.binary("add", layers.reshaped(call.tensor(5), (batch,)), 1)
    # A first prompt starts the cache, and its padding is on the right.
    first = total == queries
    starts = (
        layers.constant([0] * batch, INT64) if first else layers.binary("sub", lengths, queries)
    )
    starts = layers.reshaped(layers.cast(starts, INT64), (batch, 1))
    places = layers.binary("add", starts, layers.constant(np.arange(queries), INT64))
    if attrs.get("do_rotary"):
        if first and call.optional(9):
            raise Unsupported("on a first prompt, its kernels read only the first position")
        tables, positions = (call.tensor(7), call.tensor(8)), call.optional(9) or places
        q, k = (rotated(call, x, *tables, positions) for x in (q, k))
    k, v = (_cached(layers, call.optional(3 + i), x, places, total) for i, x in enumerate((k, v)))
    bias, window = call.optional(10), attrs.get("local_window_size", -1)
    if bias and (short := k.info.shape[2] - bias.info.shape[-1]):
        bias = layers.further("Pad", bias, padding=[(0, 0)] * 3 + [(0, short)])
    # The lengths already hide what follows a single query.
    causal = attrs.get("causal", 1) and (queries > 1 or starts.data is not None)
    y = attend(
        layers,
        (q, k, v),
        bias,
        lengths,
        offset=single_offset(starts),
        behind=window - 1 if window > 0 else -1,
        ahead=0 if causal else -1,
        scale=attrs.get("scale") or None,
        softcap=attrs.get("softcap"),
    )
    return [merge_heads(layers, y), k, v]


def _cached(
    layers: OperatorLayers, past: ModelTensor | None, x: ModelTensor, at: ModelTensor, total: int
) -> ModelTensor:
    """The past, grown to the total length if it is shorter, with x at these places."""
    if past is None or not past.info.shape[2]:
        if total != x.info.shape[2]:
            raise Unsupported(f"it has no past, but {total} keys in all")
        return x
    if (room := total - past.info.shape[2]) > 0:
        past = layers.further("Pad", past, padding=[(0, 0), (0, 0), (0, room), (0, 0)])
    batch, heads, length, _ = x.info.shape
    at = layers.broadcast(layers.reshaped(at, (batch, 1, length)), (batch, heads, length))
    return layers.further("ScatterNd", past, index_tuples(layers, at, 2), x)


@reads_floats("com.microsoft.RotaryEmbedding")
def _rotary(call: OperatorCall) -> ModelTensor:
    layers, (x, positions, cos, sin) = call.layers, call.tensors()
    if call.attrs.get("scale", 1) != 1 or call.attrs.get("is_packed_batching"):
        raise Unsupported("refkit's rotary embedding has no scale or packed batches")
    if positions.info.rank < 2:
        # It is the first token's.
        steps = layers.constant(np.arange(x.info.shape[-2]), positions.info.dtype)
        positions = layers.binary("add", positions, steps)
    heads = call.attrs.get("num_heads") or x.info.shape[-1] // (2 * cos.info.shape[-1])
    return rotated(replace(call, attrs=call.attrs | {"num_heads": heads}), x, cos, sin, positions)
