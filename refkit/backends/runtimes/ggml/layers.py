"""Each op that ggml has a kernel for, in the operators that llama.cpp would use."""

import math
from collections.abc import Callable, Sequence
from ctypes import c_int64

import numpy as np

from refkit.backends.runtimes.ggml.compute_graph import ComputeGraph
from refkit.backends.runtimes.ggml.library import Handle
from refkit.core.dtypes import BOOL, FLOAT16, FLOAT32, INT32, Array, Shape
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.ops.attention import AttentionAttrs, causal_mask, scale_of, scores_shape
from refkit.ops.matmul import FullyConnectedAttrs
from refkit.ops.rotary import RotaryAttrs
from refkit.ops.row_normalization import RowNormalizationAttrs
from refkit.ops.softmax import SoftmaxAttrs

_NEIGHBOURS, _HALVES = 0, 2


def _rows(layer: Layer, axis: int = -1) -> Shape:
    shape = layer.inputs[0].shape
    return math.prod(shape[:axis]), math.prod(shape[axis:])


def _fully_connected(graph: ComputeGraph, layer: Layer[FullyConnectedAttrs]) -> Handle:
    shape = layer.inputs[1].shape
    y = graph.op("mul_mat", graph.stored(1, shape), graph.values(0, _rows(layer)))
    if layer.inputs[2:]:
        y = graph.op("add", y, graph.values(2, shape[:1]))
    return graph.op("clamp", y, *map(float, layer.attrs.clamp)) if layer.attrs.clamp else y


def _dequantize(graph: ComputeGraph, layer: Layer) -> Handle:
    shape = rows, _ = _rows(layer)
    every_row = graph.tensor(INT32, (rows,), lambda _: np.arange(rows))
    return graph.op("get_rows", graph.stored(0, shape), every_row)


def _softmax(graph: ComputeGraph, layer: Layer[SoftmaxAttrs]) -> Handle:
    if layer.attrs.axis not in (-1, layer.inputs[0].rank - 1):
        raise Unsupported("ggml's softmax runs along the last axis")
    return graph.op("soft_max_ext", graph.values(0, _rows(layer)), None, layer.attrs.beta, 0.0)


def _normalization(graph: ComputeGraph, layer: Layer[RowNormalizationAttrs]) -> Handle:
    shape = _rows(layer, layer.attrs.axis)
    kernel = "rms_norm" if layer.op == "RmsNormalization" else "norm"
    y = graph.op(kernel, graph.values(0, shape), layer.attrs.epsilon)
    for position in layer.positions[1:]:
        y = graph.op("mul" if position == 1 else "add", y, graph.values(position, shape[1:]))
    return y


def _group_normalization(graph: ComputeGraph, layer: Layer) -> Handle:
    if layer.attrs.layout != "nchw":
        raise Unsupported("ggml's images are NCHW")
    shape, attrs = layer.inputs[0].shape, layer.attrs
    y = graph.op("group_norm", graph.values(0, shape), attrs.groups, attrs.epsilon)
    gamma, beta = (graph.values(position, (shape[1], 1, 1)) for position in (1, 2))
    return graph.op("add", graph.op("mul", y, gamma), beta)


def _attention(graph: ComputeGraph, layer: Layer[AttentionAttrs]) -> Handle:
    q, k, v, given, lengths = (*layer.inputs, None, None)[:5]
    if lengths or (given and given.dtype not in (BOOL, FLOAT16)):
        raise Unsupported("ggml's attention takes a float16 mask, and no lengths")
    assert q and k and v
    hidden, shape = np.where(causal_mask(layer), 0, -np.inf), scores_shape(layer)

    def mask(inputs: Sequence[Array]) -> Array:
        added = inputs[3] if given else np.zeros(())
        added = np.where(added, 0, -np.inf) if added.dtype == BOOL else added
        return np.broadcast_to(np.where(hidden, hidden, added), shape)

    masks = given or layer.attrs.causal
    operands = graph.values(0, q.shape), graph.stored(1, k.shape), graph.stored(2, v.shape)
    factors = float(scale_of(layer)), 0.0, layer.attrs.softcap or 0.0
    added = graph.tensor(FLOAT16, shape, mask) if masks else None
    y = graph.op("flash_attn_ext", *operands, added, *factors)
    graph.accumulate_in_float32(y)
    return _heads_and_tokens_swapped(graph, y)


def _heads_and_tokens_swapped(graph: ComputeGraph, x: Handle) -> Handle:
    return graph.op("cont", graph.op("permute", x, 0, 2, 1, 3))


def _rotary(graph: ComputeGraph, layer: Layer[RotaryAttrs]) -> Handle:
    (batch, heads, length, depth), pairs = layer.inputs[0].shape, layer.inputs[1].shape[1]
    base = _rotary_base(graph)
    if depth % 2:
        raise Unsupported("ggml's rotary embedding takes an even depth")

    def positions(inputs: Sequence[Array]) -> Array:
        return inputs[3] if inputs[3:] else np.tile(np.arange(length), batch)

    x = _heads_and_tokens_swapped(graph, graph.values(0, layer.inputs[0].shape))
    tokens = graph.op("reshape_3d", x, *map(c_int64, (depth, heads, batch * length)))
    mode = _NEIGHBOURS if layer.attrs.interleaved else _HALVES
    # The rest switch off the scaling of frequencies.
    settings = 2 * pairs, mode, 0, base, 1.0, 0.0, 1.0, 0.0, 0.0
    at = graph.tensor(INT32, (batch * length,), positions)
    y = graph.op("rope_ext", tokens, at, None, *settings)
    return _heads_and_tokens_swapped(graph, graph.op("reshape", y, x))


@np.errstate(all="ignore")
def _rotary_base(graph: ComputeGraph) -> float:
    """ggml computes its angles, so the tables must be those of some base."""
    cos, sin = (graph.constants.get(position) for position in (1, 2))
    if cos is not None and sin is not None and cos.dtype == FLOAT32 and min(cos.shape) > 1:
        rows, pairs = cos.shape
        slowest = np.arctan2(sin[1, -1], cos[1, -1], dtype=np.float64)
        base = float(f"{slowest ** (pairs / (1 - pairs)):.4g}")
        turns = np.exp(
            1j * np.outer(np.arange(rows), np.float64(base) ** (-np.arange(pairs) / pairs))
        )
        if (np.abs(turns - (cos + 1j * sin)) < 2.0**-23).all():
            return base
    raise Unsupported("ggml's rotary embedding takes a base, and these tables have none")


BUILDERS: dict[str, Callable[[ComputeGraph, Layer], Handle]] = {
    "Attention": _attention,
    "Dequantize": _dequantize,
    "FullyConnected": _fully_connected,
    "GroupNormalization": _group_normalization,
    "LayerNormalization": _normalization,
    "RmsNormalization": _normalization,
    "RotaryEmbedding": _rotary,
    "Softmax": _softmax,
}
