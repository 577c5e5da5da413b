"""Ops that move elements."""

from collections.abc import Sequence

import numpy as np

from refkit.core.coding import encode
from refkit.core.dtypes import FLOAT32, storage_of
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import lowers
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
    parts = [model.movable("Concat", x) for x in to_move(model, layer, inputs)]
    return [as_moved(model, layer, model.node("Concat", *parts, axis=layer.attrs.axis))]


def _keeps_codes(layer: Layer) -> bool:
    """Low-bit codes move as they are, if they can: QuantizeLinear would saturate an infinity."""
    y = layer.outputs[0]
    alike = y.axis is None and all(x.same_type(y) for x in layer.inputs if x.dtype == y.dtype)
    if y.quantized and y.element.has_infinity and not alike:
        raise Unsupported("ONNX's QuantizeLinear saturates an infinity")
    return not y.quantized or (alike and y.is_compressed)


def to_move(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Value]:
    """The inputs as codes if the layer keeps them, and otherwise decoded to float32."""
    return [x.value if _keeps_codes(layer) else model.decode(x, FLOAT32) for x in inputs]


def as_moved(model: ModelBuilder, layer: Layer, y: Value) -> Stored:
    return (model.moved if _keeps_codes(layer) else model.encode)(y, layer.outputs[0])


@lowers("Select")
def _select(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    # Where takes the types that Concat does.
    a, b = (model.movable("Concat", x) for x in to_move(model, layer, inputs[1:]))
    return [as_moved(model, layer, model.node("Where", inputs[0].value, a, b, dtype=a.dtype))]


@lowers("Split")
def _split(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, x = layer.attrs, model.movable("Split", inputs[0].value)
    sizes, dtypes = model.constant(attrs.sizes), [x.dtype] * len(attrs.sizes)
    parts = model.several("Split", x, sizes, dtypes=dtypes, axis=attrs.axis)
    return list(map(model.moved, parts, layer.outputs))


@lowers("StridedSlice")
def _strided_slice(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, y = layer.attrs, model.movable("Slice", inputs[0].value)
    if rank := len(attrs.begin):
        settings = attrs.begin, attrs.end, range(rank), attrs.stride
        y = model.node("Slice", y, *map(model.constant, settings))
    return [model.moved(y, layer.outputs[0])]


@lowers("Tile", "BroadcastTo")
def _repeat(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    tiles = layer.op == "Tile"
    operator, counts = ("Tile", layer.attrs.multiples) if tiles else ("Expand", layer.attrs.shape)
    y = model.node(operator, model.movable(operator, inputs[0].value), model.constant(counts))
    return [model.moved(y, layer.outputs[0])]


@lowers("Pad")
def _pad(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs, (y,) = layer.attrs, to_move(model, layer, inputs)
    if attrs.mode == "symmetric":
        # ONNX's Pad has no such mode, so each position names the one that it mirrors.
        y = model.movable("Gather", y)
        for axis, (length, pair) in enumerate(
            zip(inputs[0].info.shape, attrs.padding, strict=True)
        ):
            if any(pair):
                sources = model.constant(np.pad(np.arange(length), pair, "symmetric"))
                y = model.node("Gather", y, sources, axis=axis)
    elif attrs.padding:
        value = np.array(attrs.value)
        value = encode(value, layer.outputs[0]) if _keeps_codes(layer) else value
        fill = [model.constant(value, y.dtype)] if attrs.mode == "constant" else []
        y = model.node("Pad", y, _pads(model, attrs.padding), *fill, mode=attrs.mode)
    return [as_moved(model, layer, y)]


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
    ends = map(model.constant, zip(*ranges, strict=True))
    y = model.node("Slice", model.movable("Slice", x), *ends)
    return model.cast(y, x.dtype, saturate=False)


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
            parts = (model.movable("Concat", part) for part in (*before, y, *after))
            y = model.node("Concat", *parts, axis=axis)
    return model.moved(y, frame.info).value
