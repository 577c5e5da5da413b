"""Attention and rotary embedding."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refkit.core.dtypes import BOOL, INT64, Shape
from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import all_inputs, lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.ops.attention import causal_mask, scores_shape


@lowers("Attention")
def _attention(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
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
        if lengths or not (0 <= attrs.offset < keys or 0 <= attrs.offset + queries <= keys):
            mask = _with_causality(model, layer, mask)
        else:
            attributes.update(is_causal=1, left_window_size=attrs.window and attrs.window - 1)
            if attrs.offset < 0 or 0 < attrs.offset < keys - queries:
                lengths = model.constant([attrs.offset + queries] * batch)
            elif attrs.offset:
                sizes = model.constant([attrs.offset, keys - attrs.offset])
                (past[0], k), (past[1], v) = (
                    model.several("Split", x, sizes, dtypes=[dtype] * 2, axis=2) for x in (k, v)
                )
    # A node that takes a past must give the present too.
    dtypes = [dtype] * (3 if past[0] else 1)
    y, *_ = model.several("Attention", q, k, v, mask, *past, lengths, dtypes=dtypes, **attributes)
    return [model.encode(y, layer.outputs[0])]


def _mask(model: ModelBuilder, layer: Layer, mask: Stored | None) -> Value | None:
    """With a row for each query and a column for each key: ONNX pads a shorter one."""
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


# ONNX's heads have an even size.
@lowers("RotaryEmbedding", when=lambda layer: layer.inputs[0].shape[3] % 2 == 0)
def _rotary(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (batch, _, length, depth), turned = layer.inputs[0].shape, 2 * layer.inputs[1].shape[1]
    if inputs[3:]:
        positions = model.cast(inputs[3].value, INT64)
    else:
        positions = model.constant(np.broadcast_to(np.arange(length), (batch, length)))
    y = model.node(
        "RotaryEmbedding",
        *(model.decode(x, working_type(layer)) for x in inputs[:3]),
        positions,
        interleaved=int(layer.attrs.interleaved),
        rotary_embedding_dim=turned if turned < depth else None,
    )
    return [model.encode(y, layer.outputs[0])]
