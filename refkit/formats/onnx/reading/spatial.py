"""Convolution and pooling. A signal with one spatial axis is read as an image of height 1."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import READERS, OperatorCall, reads
from refkit.formats.reading.model import InvalidOperator
from refkit.formats.reading.tensor import ModelTensor
from refkit.ops.base.windows import same_padding

_SAME = ("SAME_UPPER", "SAME_LOWER")


def _require_channels_first(call: OperatorCall) -> None:
    if call.attrs.get("channels_last"):
        raise Unsupported("refkit reads ONNX's images with their channels first")


def _as_image(call: OperatorCall, x: ModelTensor) -> ModelTensor:
    shape = x.info.shape
    if len(shape) not in (3, 4):
        raise Unsupported(f"refkit has 1 or 2 spatial axes, not {len(shape) - 2}")
    _require_channels_first(call)
    return call.layers.reshaped(x, (*shape[:2], *_pair(shape[2:])))


def _as_before(call: OperatorCall, y: ModelTensor) -> ModelTensor:
    shape = y.info.shape
    return call.layers.reshaped(y, (*shape[:2], shape[3])) if call.tensor(0).info.rank == 3 else y


def _pair(values: Sequence[int] | None, filler: int = 1) -> tuple[int, ...]:
    return (filler, filler, *(values or ()))[-2:]


def _geometry(call: OperatorCall, size: Sequence[int], window: Sequence[int]) -> dict[str, Any]:
    stride, dilation = (_pair(call.attrs.get(name)) for name in ("strides", "dilations"))
    automatic = call.attrs.get("auto_pad") or "NOTSET"
    if automatic not in ("NOTSET", "VALID", *_SAME):
        raise InvalidOperator(f"ONNX has no auto_pad {automatic!r}")
    axes = call.tensor(0).info.rank - 2
    for name, each in {"kernel_shape": 1, "strides": 1, "dilations": 1, "pads": 2}.items():
        if len(call.attrs.get(name, ())) not in (0, each * axes):
            raise Unsupported(f"its attribute {name} does not fit {axes} spatial axes")
    pads = [] if automatic == "VALID" else call.attrs.get("pads", [])
    half = len(pads) // 2
    sides = list(zip(_pair(pads[:half], 0), _pair(pads[half:], 0), strict=True))
    if automatic in _SAME:
        sides = list(map(same_padding, size, window, stride, dilation))
        sides = [side[::-1] if automatic == "SAME_LOWER" else side for side in sides]
    return {"layout": "nchw", "stride": stride, "dilation": dilation, "padding": sum(sides, ())}


def _left_over(call: OperatorCall) -> list[int]:
    """On each axis of a pool's padded input, the elements after the last whole window."""
    size = _pair(call.tensor(0).info.shape[2:])
    window = _pair(call.attrs.get("kernel_shape", size))
    geometry = _geometry(call, size, window)
    padded = np.add(size, np.reshape(geometry["padding"], (2, 2)).sum(axis=1))
    spans = np.subtract(window, 1) * geometry["dilation"] + 1
    return ((padded - spans) % np.maximum(geometry["stride"], 1)).tolist()


def overhangs(call: OperatorCall) -> bool:
    """Whether rounding a pool's size up adds a window."""
    return any(_left_over(call))


@reads("Conv")
def _convolution(call: OperatorCall) -> ModelTensor:
    layers, groups, bias = call.layers, call.attrs.get("group", 1), call.optional(2)
    x, weights = (_as_image(call, call.tensor(index)) for index in (0, 1))
    attrs = _geometry(call, x.info.shape[2:], weights.info.shape[2:])
    if groups == x.info.shape[1] > 1 and weights.data is not None:
        filters = layers.transposed(weights, (1, 2, 3, 0))
        return _as_before(call, layers.main("DepthwiseConvolution2d", x, filters, bias, **attrs))
    return _as_before(call, layers.main("Convolution2d", x, weights, bias, groups=groups, **attrs))


def _pooling(function: str, call: OperatorCall) -> ModelTensor:
    x = _as_image(call, call.tensor(0))
    window = _pair(call.attrs.get("kernel_shape", x.info.shape[2:]))
    automatic, ceil = call.attrs.get("auto_pad") or "NOTSET", call.attrs.get("ceil_mode")
    if automatic == "VALID" and ceil and overhangs(call):
        raise Unsupported("for VALID with ceil_mode, ONNX's text and its shape inference disagree")
    if automatic in _SAME and max(_left_over(call)) > 1:
        raise Unsupported("its SAME padding is negative, which ONNX gives no meaning")
    y = call.layers.main(
        "Pooling2d",
        x,
        function=function,
        window=window,
        rounding="ceil" if ceil and automatic == "NOTSET" else "floor",
        count_padding=bool(call.attrs.get("count_include_pad")),
        **_geometry(call, x.info.shape[2:], window),
    )
    return _as_before(call, y)


READERS["MaxPool"] = READERS["GlobalMaxPool"] = partial(_pooling, "max")
READERS["AveragePool"] = partial(_pooling, "average")


@reads("GlobalAveragePool")
def _global_average(call: OperatorCall) -> ModelTensor:
    x = call.tensor(0)
    if x.info.rank <= 4:
        return _pooling("average", call)
    _require_channels_first(call)
    return call.layers.main("Mean", x, axes=list(range(2, x.info.rank)), keep_dims=True)
