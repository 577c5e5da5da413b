"""Normalizations. LpNormalization has no epsilon, so the L2 one is written as its decomposition."""

from collections.abc import Sequence

import numpy as np

from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import decoded, lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.formats.onnx.spatial import enter, leave
from refkit.ops.row_normalization import row_shape


def _by_instance(layer: Layer) -> bool:
    return layer.attrs.groups == layer.inputs[0].shape[layer.attrs.layout.index("c")]


def _operator(layer: Layer) -> str:
    return layer.op.replace("Rms", "RMS")


@lowers("LayerNormalization", "RmsNormalization", when=lambda model, x: model.takes(_operator(x)))
def _over_last_axes(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, dtype = layer.attrs, working_type(layer)
    x, gamma, *beta = decoded(model, layer, inputs)
    gamma = gamma or model.constant(np.ones(row_shape(layer)), dtype)
    y = model.node(_operator(layer), x, gamma, *beta, axis=attrs.axis, epsilon=attrs.epsilon)
    return [model.encode(y, layer.outputs[0])]


# Before opset 21, its gain was one for each group.
@lowers("GroupNormalization", when=lambda model, layer: model.opset >= 21 or _by_instance(layer))
def _by_group(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, x = layer.attrs, enter(model, layer, inputs[0])
    operands = [model.decode(each, working_type(layer)) for each in (x, *inputs[1:])]
    groups = None if _by_instance(layer) else attrs.groups
    operator = "GroupNormalization" if groups else "InstanceNormalization"
    y = model.node(operator, *operands, epsilon=attrs.epsilon, num_groups=groups)
    return leave(model, layer, y)


@lowers("BatchNormalization")
def _by_batch(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    shape, dtype = layer.inputs[0].shape, working_type(layer)
    x, mean, variance, gamma, beta = (model.decode(value, dtype) for value in inputs)

    def normalize(y: Value) -> Value:
        parameters = gamma, beta, mean, variance
        return model.node("BatchNormalization", y, *parameters, epsilon=layer.attrs.epsilon)

    # ONNX has the channels on axis 1.
    axis = layer.attrs.axis % len(shape)
    if len(shape) == 1:
        y = model.reshape(normalize(model.reshape(x, (1, *shape))), shape)
    elif axis == 1:
        y = normalize(x)
    else:
        order = [other for other in range(len(shape)) if other != axis]
        order.insert(1, axis)
        y = normalize(model.node("Transpose", x, perm=order))
        y = model.node("Transpose", y, perm=[order.index(i) for i in range(len(shape))])
    return [model.encode(y, layer.outputs[0])]
