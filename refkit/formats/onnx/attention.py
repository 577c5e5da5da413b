"""Attention and rotary embedding."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refkit.core.dtypes import BOOL, INT64, Shape
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.lowering import all_inputs, lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.ops.attention import causal_mask, scores_shape


def _has_operator(model: ModelBuilder, layer: Layer) -> bool:
    return _takes_lengths(model) if layer.inputs[4:] else model.takes("Attention")


def _takes_lengths(model: ModelBuilder) -> bool:
    return model.takes("Attention", *[None] * 7)


@lowers("Attention", when=_has_operator)
@lowers(
    "Attention",
    when=lambda model, x: _has_operator(model, x) and x.outputs[0].size,
    spelled="exported",
)
def _attention(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    """Write attention.

    The exported form merges the heads, and keeps a cache outside, with lengths.
    """
    exported = model.speller.asked.form == "exported" and layer.outputs[0].size
    attrs, dtype = layer.attrs, working_type(layer)
    *heads, given_mask, given_lengths = all_inputs(layer, inputs)
    q, k, v = (model.decode(x, dtype) for x in heads)
    mask, lengths = _mask(model, layer, given_mask), None
    if given_lengths:
        lengths = model.cast(given_lengths.value, INT64)
    attributes: dict[str, Any] = {"scale": attrs.scale, "softcap": attrs.softcap}
    if attrs.scale is not None and attrs.scale <= 0:
        # ONNX takes the scale's root.
        q, attributes["scale"] = model.times(q, np.sign(attrs.scale)), -attrs.scale or 1.0

    # ONNX has no offset. It is the length of the past, or else the lengths less the queries.
    (batch, _, queries, keys), past = scores_shape(layer), list[Value | None]([None, None])
    if attrs.causal:
        as_past = 0 <= attrs.offset < keys
        as_lengths = _takes_lengths(model) and 0 <= attrs.offset + queries <= keys
        lacks_window = attrs.window and not model.has_attribute("Attention", "left_window_size")
        if lengths or lacks_window or not (as_past or as_lengths):
            mask = _with_causality(model, layer, mask)
        else:
            attributes.update(is_causal=1, left_window_size=attrs.window and attrs.window - 1)
            if as_lengths and (exported or not as_past):
                lengths = model.constant([attrs.offset + queries] * batch)
            elif attrs.offset:
                (past[0], k), (past[1], v) = (
                    (keys_from(model, x, 0, attrs.offset), keys_from(model, x, attrs.offset))
                    for x in (k, v)
                )
    if exported:
        attributes.update(q_num_heads=scores_shape(layer)[1], kv_num_heads=layer.inputs[1].shape[1])
        q, k, v = (merged(model, x, each.info) for x, each in zip((q, k, v), heads, strict=True))
    # A node that takes a past must give the present too.
    dtypes = [dtype] * (3 if past[0] else 1)
    y, *_ = model.several("Attention", q, k, v, mask, *past, lengths, dtypes=dtypes, **attributes)
    return [model.encode(by_head(model, y, layer) if exported else y, layer.outputs[0])]


def keys_from(model: ModelBuilder, x: Value, start: int, stop: int = 2**63 - 1) -> Value:
    return model.node("Slice", x, *(model.constant([n]) for n in (start, stop, 2)))


def merged(model: ModelBuilder, x: Value, like: TensorInfo) -> Value:
    """Merge the heads, from [B, H, L, D] to [B, L, H·D], for any L."""
    shape = model.constant([0, 0, like.shape[1] * like.shape[3]])
    return model.node("Reshape", model.node("Transpose", x, perm=(0, 2, 1, 3)), shape)


def by_head(model: ModelBuilder, y: Value, layer: Layer) -> Value:
    """The other way, for the layer's result."""
    shape = model.constant([0, 0, *layer.outputs[0].shape[1::2]])
    return model.node("Transpose", model.node("Reshape", y, shape), perm=(0, 2, 1, 3))


def _mask(model: ModelBuilder, layer: Layer, mask: Stored | None) -> Value | None:
    """Expand the mask to a row for each query and a column for each key.

    ONNX would pad a short one.
    """
    if mask is None:
        return None
    value = mask.value if mask.info.dtype == BOOL else model.decode(mask, working_type(layer))
    whole: Shape = (*mask.info.shape[:-2], *scores_shape(layer)[2:])
    return model.expanded(value, mask.info.shape, whole)


def _with_causality(model: ModelBuilder, layer: Layer, mask: Value | None) -> Value:
    visible = model.constant(causal_mask(layer), BOOL)
    if mask is None:
        return visible
    if mask.dtype == BOOL:
        return model.node("And", mask, visible)
    hidden = model.constant(-math.inf, mask.dtype)
    return model.node("Where", visible, mask, hidden, dtype=mask.dtype)


def token_positions(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> Value:
    """The position of each token of a rotary embedding."""
    batch, _, length, _ = layer.inputs[0].shape
    if inputs[3:]:
        return model.cast(inputs[3].value, INT64)
    if not model.speller.asked.dynamic:
        return model.constant(np.broadcast_to(np.arange(length), (batch, length)))
    row = model.node("Range", *map(model.constant, (0, length, 1)))
    return model.node("Expand", row, model.constant([batch, length]))


# ONNX's heads have an even size.
@lowers(
    "RotaryEmbedding", when=lambda model, x: model.takes(x.op) and x.inputs[0].shape[3] % 2 == 0
)
def _rotary(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    depth, turned = layer.inputs[0].shape[3], 2 * layer.inputs[1].shape[1]
    y = model.node(
        "RotaryEmbedding",
        *(model.decode(x, working_type(layer)) for x in inputs[:3]),
        token_positions(model, layer, inputs),
        interleaved=int(layer.attrs.interleaved),
        rotary_embedding_dim=turned if turned < depth else None,
    )
    return [model.encode(y, layer.outputs[0])]
