"""Operators that move elements."""

from functools import partial

import numpy as np

from refkit.core.dtypes import INT64
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import (
    READERS,
    OperatorCall,
    counted_axes,
    reads,
    reads_floats,
)
from refkit.formats.reading.assembler import LARGEST_MADE_CONSTANT
from refkit.formats.reading.operator_layers import OperatorLayers, exact_attribute
from refkit.formats.reading.tensor import ModelTensor
from refkit.ops.base.rules import shapes_clash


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


@reads_floats("Split")
def _split(call: OperatorCall) -> list[ModelTensor]:
    x, sizes, count = call.tensor(0), call.setting("split", 1), call.output_count
    axis = call.axis(x.info.rank, 0)
    if not sizes:
        length = x.info.shape[axis]
        sizes = np.diff(np.minimum(np.arange(count + 1) * -(-length // count), length))
    return call.layers.main_outputs("Split", x, sizes=sizes, axis=axis)


@reads("Slice")
def _slice(call: OperatorCall) -> ModelTensor:
    x, starts, ends = call.tensor(0), call.setting("starts", 1), call.setting("ends", 2)
    axes = counted_axes(call.setting("axes", 3) or range(len(starts)), x.info.rank)
    steps = call.setting("steps", 4) or [1] * len(starts)
    begin, end, stride = [0] * x.info.rank, list(x.info.shape), [1] * x.info.rank
    for axis, start, stop, step in zip(axes, starts, ends, steps, strict=True):
        # Exporters write the largest integers for an open end.
        length = x.info.shape[axis]
        begin[axis] = min(max(start, -length), length)
        end[axis] = min(max(stop, -length - 1), length)
        stride[axis] = min(max(step, -length - 1), length + 1)
    return call.layers.main("StridedSlice", x, begin=begin, end=end, stride=stride)


@reads("Tile")
def _tile(call: OperatorCall) -> ModelTensor:
    return call.layers.main("Tile", call.tensor(0), multiples=call.setting("repeats", 1))


@reads("Expand")
def _expand(call: OperatorCall) -> ModelTensor:
    x, lengths = call.tensor(0), call.setting("shape", 1)
    if min(lengths, default=0) < 0 or shapes_clash(x.info.shape, lengths):
        raise Unsupported(f"{list(x.info.shape)} does not broadcast with {lengths}")
    return call.layers.main("BroadcastTo", x, shape=np.broadcast_shapes(x.info.shape, lengths))


def _shuffle(op: str, call: OperatorCall) -> ModelTensor:
    size, mode = call.attrs["blocksize"], call.attrs.get("mode", "DCR")
    return call.layers.main(op, call.tensor(0), block_size=size, mode=mode, layout="nchw")


READERS.update({op: partial(_shuffle, op) for op in ("DepthToSpace", "SpaceToDepth")})


@reads("Pad")
def _pad(call: OperatorCall) -> ModelTensor:
    x, mode = call.tensor(0), call.attrs.get("mode", "constant")
    amounts, axes = call.setting("pads", 1), call.setting("axes", 3) or range(x.info.rank)
    if amounts is None:
        raise Unsupported("refkit reads Pad from opset 2 on")
    padding = [[0, 0]] * x.info.rank
    for axis, pair in zip(axes, np.reshape(amounts, (2, -1)).T.tolist(), strict=True):
        padding[axis] = pair
    if min(map(min, padding), default=0) < 0 or mode == "wrap":
        call.require_float_form()
        for axis, (before, after) in enumerate(padding):
            length = x.info.shape[axis]
            x = call.layers.sliced(x, axis, max(-before, 0), max(length + min(after, 0), 0))
        padding = np.maximum(padding, 0).tolist()
    if mode == "wrap":
        return _wrapped(call.layers, x, padding)
    fill = call.setting("value", 2) if mode == "constant" else None
    value = exact_attribute(np.ravel(fill).item()) if fill else 0.0
    return call.layers.main("Pad", x, padding=padding, mode=mode, value=value)


def _wrapped(layers: OperatorLayers, x: ModelTensor, padding: list[list[int]]) -> ModelTensor:
    for axis, (before, after) in enumerate(padding):
        length = x.info.shape[axis]
        if max(before, after) > LARGEST_MADE_CONSTANT:
            raise Unsupported(f"refkit wraps no padding of {max(before, after):,}")
        if before or after:
            sources = layers.constant(np.arange(-before, length + after) % max(length, 1), INT64)
            x = layers.further("Gather", x, sources, axis=axis)
    return x
