"""Attention, rotary embedding and the recurrent layers, as PyTorch's own operators."""

import torch
from torch.nn import functional

from refkit.backends.runtimes.torch_indexing import Tensor
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.ops.attention import causal_mask

_PARAMETERS = ("weight_ih", "weight_hh", "bias_ih", "bias_hh")


def attention(
    layer: Layer, q: Tensor, k: Tensor, v: Tensor, mask: Tensor = None, lengths: Tensor = None
) -> Tensor:
    attrs, keys = layer.attrs, k.shape[2]
    if attrs.softcap:
        raise Unsupported("scaled_dot_product_attention has no softcap")
    plain = not (attrs.offset or attrs.window) and mask is None and lengths is None
    conditions = [q.new_tensor(causal_mask(layer), dtype=torch.bool)] * (attrs.causal and not plain)
    if lengths is not None:
        used = torch.arange(keys, device=q.device) < lengths.reshape(-1, 1, 1, 1)
        # The rest of a cache may hold NaN, which no mask hides.
        k, v, conditions = k.where(used.mT, 0), v.where(used.mT, 0), [*conditions, used]
    for seen in conditions:
        hidden = -torch.inf if mask is not None and mask.is_floating_point() else False
        mask = seen if mask is None else torch.where(seen, mask, hidden)
    return functional.scaled_dot_product_attention(
        q,
        k,
        v,
        None if mask is None else torch.atleast_2d(mask),
        is_causal=attrs.causal and plain,
        scale=attrs.scale,
        enable_gqa=q.shape[1] != k.shape[1],
    )


def rotary_embedding(
    layer: Layer, x: Tensor, cos: Tensor, sin: Tensor, positions: Tensor = None
) -> Tensor:
    if positions is None:
        positions = torch.arange(x.shape[2], device=x.device).expand(len(x), -1)
    return torch.onnx.ops.rotary_embedding(
        x,
        cos,
        sin,
        positions,
        interleaved=layer.attrs.interleaved,
        rotary_embedding_dim=2 * cos.shape[1],
    )


def recurrent(layer: Layer, x: Tensor, *others: Tensor) -> list[Tensor]:
    if layer.op == "Gru" and not layer.attrs.linear_before_reset:
        raise Unsupported("PyTorch's GRU resets after its linear step")
    if layer.op == "Lstm" and (layer.attrs.coupled_gates or others[6:]):
        raise Unsupported("PyTorch's LSTM has no peepholes or coupled gates")
    (weights, recurrent_weights), rest = others[:2], [*others[2:], *[None] * 4]
    (count, rows, size), reverse = recurrent_weights.shape, layer.attrs.direction == "reverse"
    has_bias = any(bias is not None for bias in rest[:2])
    biases = [x.new_zeros(count, rows) if bias is None else bias for bias in rest[:2]]
    given = zip(_PARAMETERS, (weights, recurrent_weights, *biases * has_bias), strict=False)
    parameters = {
        f"{name}_l0{'_reverse' * side}": each[side] for name, each in given for side in range(count)
    }
    zeros = x.new_zeros(count, x.shape[1], size)
    states = tuple(zeros if each is None else each for each in rest[2 : len(layer.outputs) + 1])
    kind = torch.nn.LSTM if layer.op == "Lstm" else torch.nn.GRU
    module = kind(x.shape[2], size, bias=has_bias, bidirectional=count == 2).to(x)
    module.load_state_dict(parameters)
    with torch.no_grad():
        y, final = module(x.flip(0) if reverse else x, states if states[1:] else states[0])
    return [y.flip(0) if reverse else y, *(final if states[1:] else [final])]
