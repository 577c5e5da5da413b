"""Normalizations."""

import math
from functools import partial
from typing import Any

import numpy as np

from refkit.core.dtypes import FLOAT32, INT64
from refkit.core.errors import Unsupported
from refkit.core.floats import SINGLE
from refkit.formats.onnx.reading.call import READERS, OperatorCall, Results, reads, reads_floats
from refkit.formats.reading.tensor import ModelTensor
from refkit.ops import OutputSpec

_EPSILON = 1e-5


@reads("BatchNormalization")
def _by_batch(call: OperatorCall) -> ModelTensor:
    # Before opset 14, it trains if it has outputs for the statistics, read or not.
    call.require_inference(call.attrs.get("training_mode") or call.output_count > 1)
    x, gamma, beta, mean, variance = map(call.tensor, range(5))
    attrs = {"axis": 1, "epsilon": call.attrs.get("epsilon", _EPSILON)}
    return call.layers.main("BatchNormalization", x, mean, variance, gamma, beta, **attrs)


def _over_last_axes(op: str, call: OperatorCall) -> Results:
    layers, x, given = call.layers, call.tensor(0), [call.tensor(1), call.optional(2)]
    axis = call.axis(x.info.rank, -1)
    row, attrs = x.info.shape[axis:], {"epsilon": call.attrs.get("epsilon", _EPSILON)}
    attrs["axis"] = call.attrs.get("axis", -1)
    if op == "RmsNormalization" and not layers.target and call.tensor(1).info.is_float:
        layers = layers.giving(OutputSpec(call.tensor(1).info.dtype))
    if any(math.prod(p.info.shape[: -len(row)]) != 1 for p in given if p):
        raise Unsupported("refkit's gamma and beta are the same for every row")
    gamma, beta = (
        p and layers.broadcast(layers.reshaped(p, p.info.shape[-len(row) :]), row) for p in given
    )
    y = layers.main(op, x, gamma, beta, **attrs)
    if op == "RmsNormalization" or not (call.wants(1) or call.wants(2)):
        return y
    over: dict[str, Any] = {"axes": list(range(axis, x.info.rank)), "keep_dims": True}
    wide = layers.cast(x, FLOAT32)
    mean = layers.further("Mean", wide, **over)
    variance = layers.further("Mean", layers.binary("squared_difference", wide, mean), **over)
    return [y, mean, layers.unary("rsqrt", layers.binary("add", variance, attrs["epsilon"]))]


READERS["LayerNormalization"] = partial(_over_last_axes, "LayerNormalization")
READERS["RMSNormalization"] = partial(_over_last_axes, "RmsNormalization")
# ONNX Runtime's name for it, from before ONNX had one.
READERS["SimplifiedLayerNormalization"] = READERS["RMSNormalization"]


@reads("GroupNormalization", "InstanceNormalization")
def _by_group(call: OperatorCall) -> ModelTensor:
    layers, (x, gamma, beta) = call.layers, call.tensors()
    if x.info.rank < 2:
        raise Unsupported("it has no channels")
    batch, channels, *sides = shape = x.info.shape
    groups = call.attrs.get("num_groups", channels)
    if call.opset < 21 and 0 < groups < channels:
        # They were for each group.
        owners = layers.constant(np.arange(channels) * groups // channels, INT64)
        gamma, beta = (layers.further("Gather", p, owners) for p in (gamma, beta))
    image = layers.reshaped(x, (batch, channels, math.prod(sides[:-1]), math.prod(sides[-1:])))
    attrs = {"groups": groups, "layout": "nchw", "epsilon": call.attrs.get("epsilon", _EPSILON)}
    return layers.reshaped(layers.main("GroupNormalization", image, gamma, beta, **attrs), shape)


@reads_floats("LpNormalization")
def _by_norm(call: OperatorCall) -> ModelTensor:
    """ONNX leaves a row of zeros as it is, and so does a floor that no normal norm is below."""
    layers, x, axis = call.layers, call.tensor(0), call.attrs.get("axis", -1)
    if call.attrs.get("p", 2) == 2:
        return layers.main("L2Normalization", x, axis=axis, epsilon=SINGLE.smallest_normal)
    sizes = layers.further("Activation", x, function="abs")
    norm = layers.further("Reduce", sizes, operation="sum", axes=[axis], keep_dims=True)
    one = layers.constant(1, x.info.dtype)
    return layers.binary(
        "div", x, layers.further("Select", layers.compared("equal", norm, 0), one, norm)
    )
