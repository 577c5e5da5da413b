"""Convolution and pooling. A signal with one spatial axis is read as an image of height 1."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import READERS, OperatorCall, reads
from refkit.formats.reading.model import InvalidOperator
from refkit.formats.reading.operator_layers import OperatorLayers
from refkit.formats.reading.tensor import ModelTensor
from refkit.ops.base.windows import same_padding

_SAME = ("SAME_UPPER", "SAME_LOWER")
# How many values each of these attributes has for a spatial axis.
_PER_AXIS = {"kernel_shape": 1, "strides": 1, "dilations": 1, "output_padding": 1, "pads": 2}


def _require_channels_first(call: OperatorCall) -> None:
    if call.attrs.get("channels_last"):
        raise Unsupported("refkit reads ONNX's images with their channels first")


def _sides(call: OperatorCall) -> int:
    """The spatial axes of our op."""
    return max(call.tensor(0).info.rank - 2, 2)


def _lifted(call: OperatorCall, values: Sequence[int] | None, filler: int = 1) -> tuple[int, ...]:
    sides = _sides(call)
    return (*[filler] * sides, *(values or ()))[-sides:]


def _as_image(call: OperatorCall, x: ModelTensor) -> ModelTensor:
    shape = x.info.shape
    if len(shape) not in (3, 4, 5):
        raise Unsupported(f"refkit has 1 to 3 spatial axes, not {len(shape) - 2}")
    _require_channels_first(call)
    return call.layers.reshaped(x, (*shape[:2], *_lifted(call, shape[2:])))


def _as_before(call: OperatorCall, y: ModelTensor) -> ModelTensor:
    shape = y.info.shape
    return call.layers.reshaped(y, (*shape[:2], shape[3])) if call.tensor(0).info.rank == 3 else y


def _geometry(call: OperatorCall, size: Sequence[int], window: Sequence[int]) -> dict[str, Any]:
    stride, dilation = (_lifted(call, call.attrs.get(name)) for name in ("strides", "dilations"))
    automatic = call.attrs.get("auto_pad") or "NOTSET"
    if automatic not in ("NOTSET", "VALID", *_SAME):
        raise InvalidOperator(f"ONNX has no auto_pad {automatic!r}")
    axes = call.tensor(0).info.rank - 2
    for name, each in _PER_AXIS.items():
        if len(call.attrs.get(name, ())) not in (0, each * axes):
            raise Unsupported(f"its attribute {name} does not fit {axes} spatial axes")
    pads = [] if automatic == "VALID" else call.attrs.get("pads", [])
    half = len(pads) // 2
    sides = list(zip(_lifted(call, pads[:half], 0), _lifted(call, pads[half:], 0), strict=True))
    if automatic in _SAME:
        sides = list(map(same_padding, size, window, stride, dilation))
        sides = [side[::-1] if automatic == "SAME_LOWER" else side for side in sides]
    layout = "nchw" if len(sides) == 2 else "ncdhw"
    return {"layout": layout, "stride": stride, "dilation": dilation, "padding": sum(sides, ())}


def _left_over(call: OperatorCall) -> list[int]:
    """For each axis of a pool's padded input, how many elements follow the last whole window."""
    size = _lifted(call, call.tensor(0).info.shape[2:])
    window = _lifted(call, call.attrs.get("kernel_shape", size))
    geometry = _geometry(call, size, window)
    padded = np.add(size, np.reshape(geometry["padding"], (-1, 2)).sum(axis=1))
    spans = np.subtract(window, 1) * geometry["dilation"] + 1
    return ((padded - spans) % np.maximum(geometry["stride"], 1)).tolist()


def overhangs(call: OperatorCall) -> bool:
    """Whether rounding a pool's size up adds a window."""
    return any(_left_over(call))


@reads("Conv")
def convolution(call: OperatorCall) -> ModelTensor:
    layers, groups, bias = call.layers, call.attrs.get("group", 1), call.optional(2)
    x, weights = (_as_image(call, call.tensor(index)) for index in (0, 1))
    weights = _uncompressed(call, weights)
    attrs = _geometry(call, x.info.shape[2:], weights.info.shape[2:])
    if groups == x.info.shape[1] > 1 and weights.data is not None and _sides(call) == 2:
        filters = layers.transposed(weights, (1, 2, 3, 0))
        return _as_before(call, layers.main("DepthwiseConvolution2d", x, filters, bias, **attrs))
    y = layers.main(f"Convolution{_sides(call)}d", x, weights, bias, groups=groups, **attrs)
    return _as_before(call, y)


def _uncompressed(call: OperatorCall, weights: ModelTensor) -> ModelTensor:
    compressed = weights.info.quantized and weights.info.is_compressed
    return call.layers.further("Dequantize", weights) if compressed else weights


@reads("ConvTranspose")
def _transposed(call: OperatorCall) -> ModelTensor:
    layers, groups = call.layers, call.attrs.get("group", 1)
    if _sides(call) > 2:
        raise Unsupported("refkit's transposed convolution has 1 or 2 spatial axes")
    x, weights = (_as_image(call, call.tensor(index)) for index in (0, 1))
    weights = _outputs_first(layers, _uncompressed(call, weights), groups)
    size, window = x.info.shape[2:], weights.info.shape[2:]
    attrs = _geometry(call, size, window)
    extra, automatic = (
        _lifted(call, call.attrs.get("output_padding"), 0),
        call.attrs.get("auto_pad"),
    )
    if "output_shape" in call.attrs or automatic in _SAME:
        spans = np.subtract(window, 1) * attrs["dilation"] + 1
        whole = np.subtract(size, 1) * attrs["stride"] + spans + extra
        asked = call.attrs.get("output_shape")
        wanted = _lifted(call, asked) if asked else np.multiply(size, attrs["stride"])
        # A longer output than the taps reach is filled at its end.
        cut, extra = np.maximum(whole - wanted, 0), np.maximum(wanted - whole, 0) + extra
        before = cut // 2 if automatic == "SAME_UPPER" else cut - cut // 2
        attrs["padding"] = np.ravel([before, cut - before], "F")
    attrs |= {"groups": groups, "output_padding": extra}
    y = layers.main("TransposeConvolution2d", x, weights, call.optional(2), **attrs)
    return _as_before(call, y)


def _outputs_first(layers: OperatorLayers, weights: ModelTensor, groups: int) -> ModelTensor:
    """Reorder weights from [I, O / groups, H, W] to [O, I / groups, H, W]."""
    if groups == 1:
        return layers.transposed(weights, (1, 0, 2, 3))
    inputs, outputs, *window = weights.info.shape
    if groups < 1 or inputs % groups:
        raise Unsupported(f"{inputs} channels do not make {groups} groups")
    if weights.info.axis is not None:
        weights = layers.further("Dequantize", weights)
    grouped = layers.reshaped(weights, (groups, inputs // groups, outputs, *window))
    turned = layers.transposed(grouped, (0, 2, 1, 3, 4))
    return layers.reshaped(turned, (groups * outputs, inputs // groups, *window))


def _pooling(function: str, call: OperatorCall) -> ModelTensor:
    x = _as_image(call, call.tensor(0))
    window = _lifted(call, call.attrs.get("kernel_shape", x.info.shape[2:]))
    automatic, ceil = call.attrs.get("auto_pad") or "NOTSET", call.attrs.get("ceil_mode")
    if automatic == "VALID" and ceil and overhangs(call):
        raise Unsupported("for VALID with ceil_mode, ONNX's text and its shape inference disagree")
    if automatic in _SAME and max(_left_over(call)) > 1:
        raise Unsupported("its SAME padding is negative, which ONNX gives no meaning")
    y = call.layers.main(
        f"Pooling{_sides(call)}d",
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
