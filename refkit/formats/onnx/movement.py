"""Ops that move elements."""

from collections.abc import Sequence

import numpy as np

from refkit.core.dtypes import FLOAT32, storage_of
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.ops.permute import Padding, axis_order


@lowers("Reshape")
def _reshape(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    return [Stored(model.reshape(inputs[0].value, layer.attrs.shape), layer.outputs[0])]


@lowers("Transpose")
def _transpose(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y = model.node("Transpose", inputs[0].value, perm=layer.attrs.permutation or None)
    return [Stored(y, layer.outputs[0])]


@lowers("Concat")
def _concat(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    parts = [model.decode(x, working_type(layer)) for x in inputs]
    return [model.encode(model.node("Concat", *parts, axis=layer.attrs.axis), layer.outputs[0])]


@lowers("Pad")
def _pad(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, y = layer.attrs, model.decode(inputs[0], working_type(layer))
    if attrs.mode == "symmetric":
        # ONNX's Pad has no such mode, so each position names the one that it mirrors.
        for axis, (length, pair) in enumerate(
            zip(inputs[0].info.shape, attrs.padding, strict=True)
        ):
            if any(pair):
                sources = model.constant(np.pad(np.arange(length), pair, "symmetric"))
                y = model.node("Gather", y, sources, axis=axis)
    elif attrs.padding:
        fill = [model.constant(attrs.value, y.dtype)] if attrs.mode == "constant" else []
        y = model.node("Pad", y, _pads(model, attrs.padding), *fill, mode=attrs.mode)
    return [model.encode(y, layer.outputs[0])]


def _pads(model: ModelBuilder, padding: Padding) -> Value:
    return model.constant(np.ravel(padding, order="F"))


@lowers("Permute")
def _permute(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (source, *destination), target, attrs = inputs, layer.outputs[0], layer.attrs
    if not source.info.size:
        zeros = model.constant(np.zeros(target.shape), target.dtype)
        return [Stored(destination[0].value if destination else zeros, target)]
    y = source.value
    if attrs.source_padding:
        y = _slice(model, y, _interior(source.info.shape, attrs.source_padding))
    if list(order := axis_order(layer)) != sorted(order):
        y = model.node("Transpose", y, perm=order)
    if y.dtype != target.dtype:
        if storage_of(y.dtype) == storage_of(target.dtype):
            raise Unsupported("ONNX cannot copy raw bytes between bool and uint8")
        y = model.encode(model.decode(Stored(y, source.info), FLOAT32), target).value
    padding = attrs.destination_padding or ((0, 0),) * target.rank
    if destination:
        y = _framed(model, y, destination[0], padding)
    elif np.any(padding):
        y = model.node("Pad", y, _pads(model, padding))
    return [Stored(y, target)]


def _interior(shape: Sequence[int], padding: Padding) -> list[tuple[int, int]]:
    return [(a, length - b) for length, (a, b) in zip(shape, padding, strict=True)]


def _slice(model: ModelBuilder, x: Value, ranges: Sequence[tuple[int, int]]) -> Value:
    """`ranges` are those of the leading axes."""
    return model.node("Slice", x, *map(model.constant, zip(*ranges, strict=True)))


def _framed(model: ModelBuilder, y: Value, frame: Stored, padding: Padding) -> Value:
    """y inside the frame's own padding, which is joined on from the innermost axis outwards."""
    interior = _interior(frame.info.shape, padding)
    for axis in reversed(range(len(padding))):
        start, stop = interior[axis]
        before, after = (
            [_slice(model, frame.value, [*interior[:axis], (a, b)])] if a < b else []
            for a, b in ((0, start), (stop, frame.info.shape[axis]))
        )
        if before or after:
            y = model.node("Concat", *before, y, *after, axis=axis)
    return y
