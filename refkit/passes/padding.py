"""Folding a Pad into the padding of the convolution or pooling that reads it."""

import math
from typing import Any

import numpy as np
from msgspec.structs import replace

from refkit.core.coding import decode, encode
from refkit.core.errors import ConstraintError
from refkit.core.layer import Layer
from refkit.graph import GraphBuilder, Node
from refkit.ops import make_layer
from refkit.ops.base.windows import nhwc_shape
from refkit.ops.pooling import window_counts
from refkit.passes.declaration import on_connection


def _folded(pad: Node, consumer: Node, **changes: Any) -> Layer | None:
    """The consumer with the Pad's amounts, if the Pad only puts a border around the image."""
    (x, padded), layer = pad.layer.tensors, consumer.layer
    if pad.layer.attrs.mode != "constant" or x.axis is not None or not x.same_type(padded):
        return None
    axes = nhwc_shape((0, 1, 2, 3), layer.attrs.layout)
    batch, rows, columns, channels = (pad.layer.attrs.padding[axis] for axis in axes)
    if any(batch + channels):
        return None
    padding = tuple(map(sum, zip(rows + columns, layer.attrs.padding, strict=True)))
    attrs = replace(layer.attrs, padding=padding, **changes)
    try:
        return make_layer(layer.op, [x, *layer.inputs[1:]], layer.outputs, attrs)
    except ConstraintError:
        # The image is empty without the Pad, or pooling would drop its last window.
        return None


def _fills_with(pad: Node, wanted: float) -> bool:
    """Whether the Pad stores what `wanted` would be stored as, the sign of zero included."""
    (y,), value = pad.layer.outputs, pad.layer.attrs.value
    stored, neutral = (encode(np.array(number, np.float64), y) for number in (value, wanted))
    return not math.isnan(value) and stored.tobytes() == neutral.tobytes()


def _into_convolution(builder: GraphBuilder, pad: Node, convolution: Node) -> None:
    folded = _folded(pad, convolution)
    if folded and _fills_with(pad, 0) and _known_finite(builder, convolution.inputs[1]):
        builder.put(Node(convolution.name, folded, (*pad.inputs, *convolution.inputs[1:])))


def _known_finite(builder: GraphBuilder, weights: str) -> bool:
    """Zero times infinity is NaN, but a kernel may skip its own padding."""
    info, data = builder.info(weights), builder.data(weights)
    return not info.is_float or (data is not None and bool(np.isfinite(decode(data, info)).all()))


into_convolution = on_connection(
    "FoldPadIntoConvolution2d", "exact", ["Pad"], ["Convolution2d"], exclusive=True
)(_into_convolution)
into_depthwise = on_connection(
    "FoldPadIntoDepthwiseConvolution2d",
    "exact",
    ["Pad"],
    ["DepthwiseConvolution2d"],
    exclusive=True,
)(_into_convolution)


@on_connection("FoldPadIntoPooling2d", "exact", ["Pad"], ["Pooling2d"], exclusive=True)
def into_pooling(builder: GraphBuilder, pad: Node, pooling: Node) -> None:
    attrs = pooling.layer.attrs
    if attrs.function == "max":
        neutral, folded = -math.inf, _folded(pad, pooling)
    elif attrs.count_padding or not any(attrs.padding):
        neutral, folded = 0, _folded(pad, pooling, count_padding=True)
    else:
        # The divisor would have to count one part of the padding and not the other.
        return
    if folded and _fills_with(pad, neutral) and window_counts(folded).all():
        builder.put(Node(pooling.name, folded, pad.inputs))
