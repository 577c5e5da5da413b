"""`form: exported`: what frameworks' exporters write in place of an op's own operator.

Arithmetic of several steps is in float32. Activations, attention and resizing have theirs beside
their plain forms.
"""

import math
import string
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from refkit.core.dtypes import FLOAT32, Shape
from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import all_inputs, lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.formats.onnx.spatial import enter, is_global, leave
from refkit.ops.slicing import sliced_ranges

_exports = partial(lowers, spelled="exported")


def _is_filled(model: ModelBuilder, layer: Layer) -> bool:
    return all(info.size for info in layer.tensors)


def _in_float32(model: ModelBuilder, layer: Layer) -> bool:
    return _is_filled(model, layer) and all(info.dtype == FLOAT32 for info in layer.tensors)


def _number(model: ModelBuilder, value: float) -> Value:
    return model.constant(value, FLOAT32)


@_exports("LayerNormalization", "RmsNormalization", when=_is_filled)
def _over_last_axes(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, parameters = model.decode(inputs[0], FLOAT32), all_inputs(layer, inputs)[1:]
    rank, node = layer.inputs[0].rank, model.node
    axes = range(layer.attrs.axis % rank - rank, 0)
    if centres := layer.op == "LayerNormalization":
        x = node("Sub", x, model.reduce("ReduceMean", x, axes))
    squares = model.reduce("ReduceMean", node("Pow", x, _number(model, 2)), axes)
    root = node("Sqrt", node("Add", squares, _number(model, layer.attrs.epsilon)))
    y = node("Div", x, root) if centres else node("Mul", x, node("Div", _number(model, 1), root))
    for operator, parameter in zip(("Mul", "Add"), parameters, strict=False):
        y = node(operator, y, model.decode(parameter, FLOAT32)) if parameter else y
    return [model.encode(y, layer.outputs[0])]


@_exports("GroupNormalization", when=_is_filled)
def _by_group(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, groups = enter(model, layer, inputs[0]), layer.attrs.groups
    rows = model.node("Reshape", model.decode(x, FLOAT32), model.constant([0, groups, -1]))
    neutral = (model.constant([value] * groups, FLOAT32) for value in (1, 0))
    y = model.node("InstanceNormalization", rows, *neutral, epsilon=layer.attrs.epsilon)
    y = model.reshape(y, x.info.shape)
    for operator, parameter in zip(("Mul", "Add"), inputs[1:], strict=True):
        column = model.node("Unsqueeze", model.decode(parameter, FLOAT32), model.constant([1, 2]))
        y = model.node(operator, y, column)
    return leave(model, layer, y)


@_exports("L2Normalization", when=_is_filled)
def _unit_length(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, least = model.decode(inputs[0], FLOAT32), math.sqrt(layer.attrs.epsilon)
    length = model.clamp(model.reduce("ReduceL2", x, [layer.attrs.axis]), (least, math.inf))
    whole = model.node("Expand", length, model.constant(layer.inputs[0].shape))
    return [model.encode(model.node("Div", x, whole), layer.outputs[0])]


@_exports("Softmax", when=lambda model, layer: _is_filled(model, layer) and layer.attrs.beta == 1)
def _softmax(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, axes = model.decode(inputs[0], FLOAT32), [layer.attrs.axis]
    powers = model.node("Exp", model.node("Sub", x, model.reduce("ReduceMax", x, axes)))
    y = model.node("Div", powers, model.reduce("ReduceSum", powers, axes))
    return [model.encode(y, layer.outputs[0])]


@_exports("FullyConnected", when=lambda model, x: _in_float32(model, x) and x.inputs[2:])
def _product_then_bias(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, weights, bias = inputs
    y = model.node("MatMul", x.value, model.transposed(weights, (1, 0)).value)
    y = model.clamp(model.node("Add", bias.value, y), layer.attrs.clamp)
    return [Stored(y, layer.outputs[0])]


def _has_one_batch(model: ModelBuilder, layer: Layer) -> bool:
    a, b = layer.inputs
    return _in_float32(model, layer) and a.shape[:-2] == b.shape[:-2]


@_exports("BatchMatMul", when=_has_one_batch)
def _einsum(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, operands, y = layer.attrs, [x.value for x in inputs], layer.outputs[0]
    if not (batch := string.ascii_lowercase[: y.rank - 2]):
        flags: dict[str, Any] = {"transA": int(attrs.transpose_a), "transB": int(attrs.transpose_b)}
        return [Stored(model.node("Gemm", *operands, **flags), y)]
    a, b = "ki" if attrs.transpose_a else "ik", "jk" if attrs.transpose_b else "kj"
    return [
        Stored(model.node("Einsum", *operands, equation=f"{batch}{a},{batch}{b}->{batch}ij"), y)
    ]


def _is_global_maximum(model: ModelBuilder, layer: Layer) -> bool:
    return layer.variant == "max" and layer.inputs[0].is_real and is_global(layer)


@_exports("Pooling2d", "Pooling3d", when=_is_global_maximum)
def _global_maximum(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x = model.decode(enter(model, layer, inputs[0]), working_type(layer))
    return leave(model, layer, model.clamp(model.node("GlobalMaxPool", x), layer.attrs.clamp))


def _is_over_an_image(model: ModelBuilder, layer: Layer) -> bool:
    x = layer.inputs[0]
    axes = sorted(axis % x.rank for axis in layer.attrs.axes)
    return x.is_real and x.size > 0 and x.rank > 2 and axes == list(range(2, x.rank))


@_exports("Mean", when=_is_over_an_image)
def _global_average(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y = model.node("GlobalAveragePool", model.decode(inputs[0], working_type(layer)))
    y = y if layer.attrs.keep_dims else model.node("Flatten", y)
    return [model.encode(y, layer.outputs[0])]


@_exports("Reshape", when=lambda model, layer: _is_filled(model, layer) and layer.outputs[0].rank)
def _reshape(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, old, new = inputs[0].value, layer.inputs[0].shape, layer.outputs[0].shape
    rows = [math.prod(old[:axis]) for axis in range(len(old) + 1)]
    if added := _unit_axes(new, old):
        y = model.node("Unsqueeze", x, model.constant(added))
    elif removed := _unit_axes(old, new):
        y = model.node("Squeeze", x, model.constant(removed))
    elif len(new) == 2 and new[0] in rows:
        y = model.node("Flatten", x, axis=rows.index(new[0]))
    else:
        # 0 copies a length, and −1 takes what is left.
        shape = [0 if old[axis : axis + 1] == (n,) else n for axis, n in enumerate(new)]
        shape[np.argmax(shape)] = -1
        y = model.node("Reshape", x, model.constant(shape))
    return [Stored(y, layer.outputs[0])]


def _unit_axes(longer: Shape, shorter: Shape) -> list[int]:
    """The axes of length 1 without which the one shape is the other, if there are such."""
    rest, extra = list(shorter), []
    for axis, length in enumerate(longer):
        if rest[:1] == [length]:
            del rest[0]
        else:
            extra.append(axis)
    return extra if not rest and all(longer[axis] == 1 for axis in extra) else []


@_exports("Split", when=lambda model, x: _is_filled(model, x) and len(set(x.attrs.sizes)) == 1)
def _equal_parts(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, count = model.movable("Split", inputs[0].value), len(layer.outputs)
    said = count if model.has_attribute("Split", "num_outputs") else None
    parts = model.several(
        "Split", x, dtypes=[x.dtype] * count, axis=layer.attrs.axis, num_outputs=said
    )
    return list(map(model.moved, parts, layer.outputs))


def _cuts(layer: Layer) -> list[tuple[int, range]]:
    pairs = zip(sliced_ranges(layer), layer.inputs[0].shape, strict=True)
    return [(axis, read) for axis, (read, length) in enumerate(pairs) if read != range(length)]


@_exports("StridedSlice", when=lambda model, layer: _is_filled(model, layer) and _cuts(layer))
def _slices(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    """Write one Slice for each axis. An open end is the furthest integer, as exporters write it."""
    y, shape = model.movable("Slice", inputs[0].value), layer.inputs[0].shape
    for axis, read in _cuts(layer):
        is_open = not 0 <= read[-1] + read.step < shape[axis]
        stop = (2**63 - 1) * (1 if read.step > 0 else -1) if is_open else read.stop
        settings = read.start, stop, axis, read.step
        y = model.node("Slice", y, *(model.constant([n]) for n in settings))
    return [model.moved(y, layer.outputs[0])]


@_exports("ElementwiseBinary", when=lambda model, x: _in_float32(model, x) and x.variant == "add")
def _sum(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y = model.node("Sum", *(x.value for x in inputs))
    return [Stored(model.clamp(y, layer.attrs.clamp), layer.outputs[0])]
