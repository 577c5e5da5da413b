"""Folding batch normalization into the weights and bias before it."""

import numpy as np

from refkit.core.coding import decode, encode
from refkit.core.dtypes import FLOAT32, Array
from refkit.core.floats import format_of
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.graph import Node
from refkit.passes.declaration import on_connection
from refkit.passes.draft import Draft

_BATCH_NORM = "BatchNormalization"
# The weights' axis of output channels.
_WEIGHTED = {"Convolution2d": 0, "DepthwiseConvolution2d": 3, "FullyConnected": 0}


@on_connection("FuseBatchNorm", "interval", _WEIGHTED, [_BATCH_NORM], exclusive=True)
@np.errstate(all="ignore")
def fuse_batch_norm(draft: Draft, weighted: Node, first: Node) -> None:
    layer = weighted.layer
    (x, weights_info, *_), (y,) = layer.inputs, layer.outputs
    plain = x.is_float and y.is_float and weights_info.same_type(y) and layer.attrs.clamp is None
    if not plain or (parameters := _constants(draft, weighted)) is None:
        return
    norms = _run_from(draft, first, layer)
    # In 16 bits, the interval allows for rounding a folded bias only straight after the sum.
    if not norms or (len(norms) > 1 and y.dtype != FLOAT32):
        return

    weights, axis = parameters[0], _WEIGHTED[layer.op]
    bias = parameters[1] if len(parameters) > 1 else np.zeros(weights.shape[axis])
    gain, bias_terms = np.ones_like(bias), np.abs(bias)
    for norm, (mean, variance, gamma, beta) in norms:
        factor = gamma / np.sqrt(variance + norm.layer.attrs.epsilon)
        gain, bias = gain * factor, (bias - mean) * factor + beta
        bias_terms = (bias_terms + np.abs(mean)) * np.abs(factor) + np.abs(beta)
    weights = weights * gain.reshape((-1,) + (1,) * (weights.ndim - 1 - axis))
    if not (_fits(weights, np.abs(weights), y) and _fits(bias, bias_terms, y)):
        return

    name, inputs = norms[-1][0].name, [weighted.inputs[0]]
    for suffix, values in (("weights", weights), ("bias", bias)):
        info = TensorInfo(values.shape, y.dtype)
        inputs.append(draft.put_constant(draft.new_name(name, suffix), info, encode(values, info)))
    draft.put_layer(name, layer.op, inputs, layer.outputs, layer.attrs)


def _constants(draft: Draft, node: Node) -> list[Array] | None:
    """The values of all inputs but the first, if all of them are constant."""
    found = [(draft.data(tensor), draft.info(tensor)) for tensor in node.inputs[1:]]
    values = [decode(data, info) for data, info in found if data is not None]
    return values if len(values) == len(found) else None


def _run_from(draft: Draft, first: Node, weighted: Layer) -> list[tuple[Node, list[Array]]]:
    """Consecutive normalizations of the channels. Folded together, weights are rounded once."""
    (y,) = weighted.outputs
    channels = 1 if getattr(weighted.attrs, "layout", "") == "nchw" else y.rank - 1
    run = []
    node: Node | None = first
    while node is not None and node.op == _BATCH_NORM:
        suits = node.layer.attrs.axis % y.rank == channels and node.layer.outputs == (y,)
        if not suits or (parameters := _constants(draft, node)) is None:
            break
        run.append((node, parameters))
        node = draft.sole_reader(node.name)
    return run


def _fits(values: Array, size: Array, info: TensorInfo) -> bool:
    """Whether rounding errs by no more than it usually does: no overflow, and no underflow."""
    target = format_of(info.dtype)
    return bool(np.all(np.abs(target.round(values) - values) <= target.roundoff * size))
