"""Resize. ONNX has more ways to place samples than refkit, but on given sizes many coincide."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from refkit.core.dtypes import FLOAT32, Array, Shape
from refkit.core.errors import Unsupported
from refkit.core.floats import to_float32
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.reading.call import OperatorCall, reads
from refkit.formats.reading.assembler import LARGEST_MADE_CONSTANT
from refkit.formats.reading.tensor import ModelTensor
from refkit.ops import OPS, make_layer

_METHODS = {"nearest": "nearest", "linear": "bilinear", "bilinear": "bilinear"}
_OUR_PLACEMENTS = {
    "asymmetric": {},
    "half_pixel": {"half_pixel_centers": True},
    "align_corners": {"align_corners": True},
}
# Of the output's indices, the two lengths and the scale.
_POSITIONS: dict[str, Callable[[Array, int, int, float], Array]] = {
    "asymmetric": lambda i, old, new, scale: i / scale,
    "half_pixel": lambda i, old, new, scale: (i + 0.5) / scale - 0.5,
    "pytorch_half_pixel": lambda i, old, new, scale: ((i + 0.5) / scale - 0.5) * (new > 1),
    "half_pixel_symmetric": lambda i, old, new, scale: (i + 0.5 - new / 2) / scale + (old - 1) / 2,
    "tf_half_pixel_for_nn": lambda i, old, new, scale: (i + 0.5) / scale,
    "align_corners": lambda i, old, new, scale: i * (old - 1) / (old * scale - 1 if new > 1 else 1),
}
_ROUNDINGS: dict[str, Callable[[Array], Array]] = {
    "floor": np.floor,
    "ceil": np.ceil,
    "round_prefer_floor": lambda position: np.ceil(position - 0.5),
    "round_prefer_ceil": lambda position: np.floor(position + 0.5),
}
_ASPECT_POLICIES = {"not_larger": min, "not_smaller": max}
# Positions are ratios of small integers, so this many digits show an exact tie.
_DIGITS = 9
# A runtime that works in float32 may see a tie in what is one to this many.
_FLOAT32_DIGITS = 6


@reads("Resize", "Upsample")
def _resize(call: OperatorCall) -> ModelTensor:
    x, mode = call.tensor(0), call.attrs.get("mode", "nearest")
    if mode not in _METHODS or call.attrs.get("antialias"):
        raise Unsupported(f"refkit has no {'antialiased' if mode in _METHODS else mode} resize")
    lengths, scales = _lengths_and_scales(call, x.info.shape)
    lift = (1,) * (4 - x.info.rank)
    old, new, scales = lift + x.info.shape, lift + lengths, [*lift, *scales]
    changed = {axis for axis, scale in enumerate(scales) if scale != 1}
    layout, sides = ("nchw", (2, 3)) if changed <= {2, 3} else ("nhwc", (1, 2))
    if len(old) > 4 or not changed <= set(sides):
        raise Unsupported("refkit resizes two neighbouring axes of an image")
    if not 0 < min(*old, *new) <= max(*old, *new) <= LARGEST_MADE_CONSTANT:
        raise Unsupported(f"refkit cannot resize {list(old)} to {list(new)}")
    wanted = [(old[a], _their_positions(call, old[a], new[a], scales[a])) for a in sides]
    attrs = _placement(call, _METHODS[mode], wanted) | {"size": [new[axis] for axis in sides]}
    y = call.layers.main("Resize", call.layers.reshaped(x, old), layout=layout, **attrs)
    return call.layers.reshaped(y, lengths)


def _lengths_and_scales(call: OperatorCall, shape: Shape) -> tuple[Shape, list[float]]:
    given, sizes = call.setting("scales", 1 if call.opset < 11 else 2), call.setting("sizes", 3)
    if not (given or sizes):
        raise Unsupported("it has neither scales nor sizes")
    lengths, scales = list(shape), [1.0] * len(shape)
    axes = call.attrs.get("axes", range(len(shape)))
    if sizes and (choose := _ASPECT_POLICIES.get(call.attrs.get("keep_aspect_ratio_policy", ""))):
        common = choose(size / shape[axis] for size, axis in zip(sizes, axes, strict=True))
        for axis in axes:
            lengths[axis], scales[axis] = math.floor(common * shape[axis] + 0.5), common
        return tuple(lengths), scales
    for index, axis in enumerate(axes):
        # In float32, as runtimes do: 0.7 is a little less than that, but 10 times it is 7.
        lengths[axis] = (
            sizes[index] if sizes else math.floor(to_float32(shape[axis] * given[index]))
        )
        ratio = lengths[axis] / max(shape[axis], 1)
        scales[axis] = ratio if sizes or to_float32(ratio) == given[index] else given[index]
    return tuple(lengths), scales


def _coordinates(call: OperatorCall) -> str:
    default = "asymmetric" if call.opset < 11 else "half_pixel"
    return call.attrs.get("coordinate_transformation_mode", default)


def _their_positions(call: OperatorCall, old: int, new: int, scale: float) -> Array:
    if (coordinates := _coordinates(call)) not in _POSITIONS:
        raise Unsupported(f"refkit's resize has no {coordinates}")
    positions = _POSITIONS[coordinates](np.arange(new), old, new, scale).round(_DIGITS)
    if call.attrs.get("mode", "nearest") == "nearest":
        # Before opset 11 the rule was unwritten. This is ONNX Runtime's.
        default = "round_prefer_floor" if call.opset >= 11 else "ceil" if scale < 1 else "floor"
        rounding = _ROUNDINGS[call.attrs.get("nearest_mode", default)]
        if np.any(rounding(positions) != rounding(positions.round(_FLOAT32_DIGITS))):
            raise Unsupported("its scale leaves the nearest sample to a runtime's rounding")
        positions = rounding(positions)
    return positions.clip(0, old - 1)


def _our_positions(attrs: dict[str, Any], old: int, new: int) -> Array:
    """Resizing a ramp gives the positions that are read."""
    row = TensorInfo((1, 1, old, 1), FLOAT32)
    layer = make_layer("Resize", [row], None, attrs | {"size": (1, new)})
    return OPS["Resize"].reference(layer, [np.arange(float(old)).reshape(row.shape)])[0].ravel()


def _placement(
    call: OperatorCall, method: str, wanted: Sequence[tuple[int, Array]]
) -> dict[str, Any]:
    for name in sorted(_OUR_PLACEMENTS, key=lambda name: name not in _coordinates(call)):
        attrs = {"method": method, **_OUR_PLACEMENTS[name]}
        if all(
            np.allclose(_our_positions(attrs, old, len(theirs)), theirs, 0, 10.0**-_DIGITS)
            for old, theirs in wanted
        ):
            return attrs
    raise Unsupported("refkit's resize cannot place its samples in the same way")
