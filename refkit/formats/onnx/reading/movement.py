"""Operators that move elements."""

import numpy as np

from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import OperatorCall, reads
from refkit.formats.reading.operator_layers import exact_attribute
from refkit.formats.reading.tensor import ModelTensor


@reads("Identity")
def _identity(call: OperatorCall) -> ModelTensor:
    return call.tensor(0)


@reads("Dropout")
def _dropout(call: OperatorCall) -> ModelTensor:
    call.require_inference(np.any(call.constant(2, "training modes")))
    return call.tensor(0)


@reads("Reshape", "Flatten", "Squeeze", "Unsqueeze")
def _reshape(call: OperatorCall) -> ModelTensor:
    x = call.tensor(0)
    if call.shape is None:
        raise Unsupported("refkit needs a constant shape that fits the input")
    if x.data is not None:
        return call.layers.reshaped(x, call.shape)
    return call.layers.main("Reshape", x, shape=call.shape)


@reads("Transpose")
def _transpose(call: OperatorCall) -> ModelTensor:
    x = call.tensor(0)
    order = call.attrs.get("perm", list(reversed(range(x.info.rank))))
    if x.data is not None:
        return call.layers.transposed(x, order)
    return call.layers.main("Transpose", x, permutation=order)


@reads("Concat")
def _concat(call: OperatorCall) -> ModelTensor:
    return call.layers.main("Concat", *call.tensors(), axis=call.attrs.get("axis", 1))


@reads("Pad")
def _pad(call: OperatorCall) -> ModelTensor:
    x, mode = call.tensor(0), call.attrs.get("mode", "constant")
    if mode == "wrap":
        raise Unsupported("refkit has no padding that wraps around")
    amounts, axes = call.setting("pads", 1), call.setting("axes", 3) or range(x.info.rank)
    if amounts is None:
        raise Unsupported("refkit reads Pad from opset 2 on")
    padding = [[0, 0]] * x.info.rank
    for axis, pair in zip(axes, np.reshape(amounts, (2, -1)).T.tolist(), strict=True):
        padding[axis] = pair
    fill = call.setting("value", 2) if mode == "constant" else None
    value = exact_attribute(np.ravel(fill).item()) if fill else 0.0
    return call.layers.main("Pad", x, padding=padding, mode=mode, value=value)
