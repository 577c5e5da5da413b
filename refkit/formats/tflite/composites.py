"""The composite operators that LiteRT's PyTorch exporter writes, and delegates know by name.

Each holds its op's decomposition, which the builtin kernels run. They are written in float32.
"""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from refkit.core.dtypes import BOOL, FLOAT32
from refkit.core.layer import Layer
from refkit.formats.tflite.formula import PlainOperators
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import from_float32, in_float32, laid_out, shaped
from refkit.formats.tflite.slicing import broadcast
from refkit.formats.tflite.tensors import Tensor, constant
from refkit.ops import make_layer
from refkit.ops.attention import causal_mask, scale_of

ATTENTION = "odml.scaled_dot_product_attention"
RMS_NORM = "odml.rms_norm"
# Between [B, H, L, D] and the composite's [B, L, H, D], either way.
TOKENS_FIRST = (0, 2, 1, 3)

# Writes a layer of one output as its decomposition.
Decomposer: TypeAlias = Callable[[Model, Layer, Sequence[Tensor]], Tensor]


def rms_normalization(
    decomposed: Decomposer, model: Model, layer: Layer, x: Tensor, gamma: Tensor | None = None
) -> Tensor:
    """The composite normalizes the last axis, so several become one."""
    y, epsilon = layer.outputs[0], layer.attrs.epsilon
    length = math.prod(y.shape[layer.attrs.axis :])
    rows = shaped(model, in_float32(model, x), (*y.shape[: layer.attrs.axis], length))
    gain = in_float32(model, gamma) if gamma else constant(np.ones(length), FLOAT32)

    def body(*inputs: Tensor) -> Tensor:
        plain = make_layer(layer.op, [x.info for x in inputs], None, {"epsilon": epsilon})
        return decomposed(model, plain, inputs)

    inputs = [rows, shaped(model, gain, (length,))]
    result = model.apply_composite(RMS_NORM, inputs, {"epsilon": epsilon}, body)
    return from_float32(model, shaped(model, result, y.shape), y)


def attention(
    decomposed: Decomposer,
    model: Model,
    layer: Layer,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    mask: Tensor | None = None,
    lengths: Tensor | None = None,
) -> Tensor:
    """The composite has only a mask to add, and gives NaN for a row that sees no key."""
    f, (q, k, v) = PlainOperators(model), (in_float32(model, x) for x in (q, k, v))
    batch, _, keys, _ = k.info.shape
    addend = _addend(model, layer, mask)
    if lengths:
        places = constant(np.arange(keys), lengths.info.dtype)
        used = f("LESS", places, shaped(model, lengths, (batch, 1, 1, 1)))
        addend = f("SELECT_V2", used, addend or 0, -math.inf)
        # The rest of a cache may hold NaN, which no addend hides.
        rows = shaped(model, used, (batch, 1, keys, 1))
        k, v = (f("SELECT_V2", rows, x, 0) for x in (k, v))
    scale, softcap = scale_of(layer), layer.attrs.softcap

    def body(*inputs: Tensor) -> Tensor:
        operands = [*(laid_out(model, x, TOKENS_FIRST) for x in inputs[:3]), *inputs[3:]]
        attrs = {"scale": scale, "softcap": softcap}
        plain = make_layer(layer.op, [x.info for x in operands], None, attrs)
        return laid_out(model, decomposed(model, plain, operands), TOKENS_FIRST)

    inputs = [*(laid_out(model, x, TOKENS_FIRST) for x in (q, k, v)), *filter(None, [addend])]
    attributes = {"scale": scale} | ({"logit_cap": softcap} if softcap else {})
    y = laid_out(model, model.apply_composite(ATTENTION, inputs, attributes, body), TOKENS_FIRST)
    if addend and (addend.data is None or np.isneginf(addend.data).all(-1).any()):
        blind = f.reduced("REDUCE_ALL", f("EQUAL", addend, -math.inf), [3])
        y = f("SELECT_V2", blind, 0, y)
    return from_float32(model, y, layer.outputs[0])


def _addend(model: Model, layer: Layer, mask: Tensor | None) -> Tensor | None:
    """What the mask and the attributes add to the scores: 4 axes, the last as long as the keys."""
    f, visible = PlainOperators(model), causal_mask(layer)[None, None]
    causal = None if visible.all() else constant(np.where(visible, 0, -np.inf), FLOAT32)
    if mask is None:
        return causal
    mask = shaped(model, mask, (1,) * (4 - mask.info.rank) + mask.info.shape)
    if mask.info.dtype == BOOL:
        addend = f("SELECT_V2", mask, causal or 0, -math.inf)
    else:
        addend = in_float32(model, mask)
        addend = f("SELECT_V2", constant(visible, BOOL), addend, -math.inf) if causal else addend
    shape = (*addend.info.shape[:3], visible.shape[3])
    return addend if shape == addend.info.shape else broadcast(model, addend, shape)
