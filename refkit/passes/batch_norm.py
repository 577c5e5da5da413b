"""Folding batch normalization into the weights and bias before it."""

import numpy as np

from refkit.core.coding import decode, encode
from refkit.core.dtypes import Array
from refkit.core.floats import format_of
from refkit.core.tensor import TensorInfo
from refkit.graph import GraphBuilder, Node
from refkit.passes.declaration import on_connection

# The weights' axis of output channels.
_WEIGHTED = {"Convolution2d": 0, "DepthwiseConvolution2d": 3, "FullyConnected": 0}


@on_connection("FuseBatchNorm", "interval", _WEIGHTED, ["BatchNormalization"], exclusive=True)
@np.errstate(all="ignore")
def fuse_batch_norm(builder: GraphBuilder, weighted: Node, norm: Node) -> None:
    layer = weighted.layer
    (x, weights_info, *_), (y,) = layer.inputs, layer.outputs
    plain = x.is_float and y.is_float and weights_info.same_type(y) and layer.attrs.clamp is None
    channels = 1 if getattr(layer.attrs, "layout", "") == "nchw" else y.rank - 1
    if not plain or norm.layer.attrs.axis % y.rank != channels or norm.layer.outputs != (y,):
        return
    operands, parameters = _constants(builder, weighted), _constants(builder, norm)
    if operands is None or parameters is None:
        return

    (weights, *given), (mean, variance, gamma, beta) = operands, parameters
    gain, old_bias = gamma / np.sqrt(variance + norm.layer.attrs.epsilon), sum(given)
    weights = weights * gain.reshape((-1,) + (1,) * (weights.ndim - 1 - _WEIGHTED[layer.op]))
    bias = (old_bias - mean) * gain + beta
    bias_terms = (np.abs(old_bias) + np.abs(mean)) * np.abs(gain) + np.abs(beta)
    if not (_fits(weights, np.abs(weights), y) and _fits(bias, bias_terms, y)):
        return

    inputs = [weighted.inputs[0]]
    for suffix, values in (("weights", weights), ("bias", bias)):
        name, info = builder.new_name(norm.name, suffix), TensorInfo(values.shape, y.dtype)
        inputs.append(builder.put_constant(name, info, encode(values, info)))
    builder.put_layer(norm.name, layer.op, inputs, layer.outputs, layer.attrs)


def _constants(builder: GraphBuilder, node: Node) -> list[Array] | None:
    """The values of all inputs but the first, if all of them are constant."""
    found = [(builder.data(tensor), builder.info(tensor)) for tensor in node.inputs[1:]]
    values = [decode(data, info) for data, info in found if data is not None]
    return values if len(values) == len(found) else None


def _fits(values: Array, size: Array, info: TensorInfo) -> bool:
    """Whether rounding errs by no more than it usually does: no overflow, and no underflow."""
    target = format_of(info.dtype)
    return bool(np.all(np.abs(target.round(values) - values) <= target.roundoff * size))
