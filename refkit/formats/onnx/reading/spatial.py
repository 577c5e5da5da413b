"""Convolution and pooling. A signal with one spatial axis is read as an image of height 1."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import READERS, Call, reads
from refkit.formats.reading.draft import Tensor
from refkit.ops.base.windows import same_padding


def _as_image(call: Call, x: Tensor) -> Tensor:
    shape = x.info.shape
    if len(shape) not in (3, 4):
        raise Unsupported(f"refkit has 1 or 2 spatial axes, not {len(shape) - 2}")
    if call.attrs.get("channels_last"):
        raise Unsupported("refkit reads ONNX's images with their channels first")
    return call.step.reshaped(x, (*shape[:2], *_pair(shape[2:])))


def _as_before(call: Call, y: Tensor) -> Tensor:
    shape = y.info.shape
    return call.step.reshaped(y, (*shape[:2], shape[3])) if call.tensor(0).info.rank == 3 else y


def _pair(values: Sequence[int] | None, filler: int = 1) -> tuple[int, ...]:
    return (filler, filler, *(values or ()))[-2:]


def _geometry(call: Call, image: Tensor, window: Sequence[int]) -> dict[str, Any]:
    stride, dilation = (_pair(call.attrs.get(name)) for name in ("strides", "dilations"))
    automatic = call.attrs.get("auto_pad", "")
    pads = [] if automatic == "VALID" else call.attrs.get("pads", [])
    half = len(pads) // 2
    sides = list(zip(_pair(pads[:half], 0), _pair(pads[half:], 0), strict=True))
    if automatic in ("SAME_UPPER", "SAME_LOWER"):
        sides = list(map(same_padding, image.info.shape[2:], window, stride, dilation))
        sides = [side[::-1] if automatic == "SAME_LOWER" else side for side in sides]
    return {"layout": "nchw", "stride": stride, "dilation": dilation, "padding": sum(sides, ())}


@reads("Conv")
def _convolution(call: Call) -> Tensor:
    step, groups, bias = call.step, call.attrs.get("group", 1), call.optional(2)
    x, weights = (_as_image(call, call.tensor(index)) for index in (0, 1))
    attrs = _geometry(call, x, weights.info.shape[2:])
    if groups == x.info.shape[1] > 1 and weights.data is not None:
        filters = step.transposed(weights, (1, 2, 3, 0))
        return _as_before(call, step.main("DepthwiseConvolution2d", x, filters, bias, **attrs))
    return _as_before(call, step.main("Convolution2d", x, weights, bias, groups=groups, **attrs))


def _pooling(function: str, call: Call) -> Tensor:
    x = _as_image(call, call.tensor(0))
    window = _pair(call.attrs.get("kernel_shape", x.info.shape[2:]))
    # Automatic padding sets the output's size by itself.
    explicit = call.attrs.get("auto_pad", "NOTSET") in ("NOTSET", "")
    y = call.step.main(
        "Pooling2d",
        x,
        function=function,
        window=window,
        rounding="ceil" if call.attrs.get("ceil_mode") and explicit else "floor",
        count_padding=bool(call.attrs.get("count_include_pad")),
        **_geometry(call, x, window),
    )
    return _as_before(call, y)


READERS["MaxPool"] = READERS["GlobalMaxPool"] = partial(_pooling, "max")
READERS["AveragePool"] = partial(_pooling, "average")


@reads("GlobalAveragePool")
def _global_average(call: Call) -> Tensor:
    x = call.tensor(0)
    if x.info.rank <= 4:
        return _pooling("average", call)
    return call.step.main("Mean", x, axes=list(range(2, x.info.rank)), keep_dims=True)
