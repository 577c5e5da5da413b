"""The features of a layer's lengths, by the part that each axis plays."""

import math
from collections.abc import Sequence
from itertools import groupby

from refkit.core.attributes import Role
from refkit.core.dtypes import Shape
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.coverage.pairs import Features, Profile
from refkit.coverage.types import VARIADIC_SHOWN
from refkit.ops import OPS, Axes, Pointwise, Windowed, multiply_adds, positions_of
from refkit.ops.base.windows import nhwc_shape, same_padding

_REDUCED = "reduced length"
_VERY_LONG = "beyond most tiles"
_VECTOR = 8
_TILES = (4096, 1024, 256, 64)
_FACTORS = (256, 64, 16, 8, 4)
# Runtimes turn to threads, and to blocked algorithms, at about these sizes.
_MANY_ELEMENTS, _MANY_MULTIPLY_ADDS = 2**14, 2**20


def shape_features(found: Features, layer: Layer, subject: int) -> None:
    op, x, y = OPS[layer.op], layer.inputs[subject], layer.outputs[0]
    axes, named = op.axes(layer), layer.attrs.with_role(Role.AXIS).values()
    along = axes.reduced or tuple(axis % x.rank for axis in named)
    if layout := next(iter(layer.attrs.with_role(Role.LAYOUT).values()), None):
        _image(found, layer, axes, layout)
    elif axes.multiplies:
        _length(found, _REDUCED, axes.terms)
        _length(found, "columns", y.shape[-1])
        # One matrix of weights sees all of the leading axes as rows.
        _length(found, "rows", math.prod(y.shape[0 if layer.inputs[1].rank == 2 else -2 : -1]))
        found.main["batches"] = _several(math.prod(y.shape[:-2]))
        if min(info.rank for info in layer.operands[:2]) >= 2:
            _broadcast(found, layer, [info.shape[:-2] for info in layer.operands[:2]], y.shape[:-2])
    elif along:
        name = _REDUCED if axes.reduced else "axis length"
        _length(found, name, math.prod(x.shape[axis] for axis in along))
        _length(found, "inner length", inner := math.prod(x.shape[max(along) + 1 :]))
        if inner > 1 and found.main[name] == _VERY_LONG:
            # The kernels for a long row are others than those for a long column.
            found.main[name] += ", and strided"
        _length(found, "outer length", math.prod(x.shape[: min(along)]), minor=True)
    else:
        shape = y.shape if isinstance(op, Pointwise) else x.shape
        _length(found, "last axis", math.prod(shape[-1:]))
        _length(found, "outer length", math.prod(shape[:-1]), minor=True)
    if multiply_adds(layer) >= _MANY_MULTIPLY_ADDS:
        found.details["multiply-adds"] = "many"
    if max(x.size, y.size) >= _MANY_ELEMENTS:
        found.details["elements"] = "many"
    if not layout:
        found.details["rank"] = _rank(y if isinstance(op, Pointwise) else x)
    if isinstance(op, Pointwise) and len(layer.operands) > 1:
        _broadcast(found, layer, [info.shape for info in layer.operands], y.shape)
    elif op.moves and not layout:
        found.details["last axis of the output"] = _coarse(math.prod(y.shape[-1:]))
    for position in positions_of(layer, "index"):
        indices, name = layer.inputs[position], op.input_name(position)
        found.details[f"rank of {name}"] = _rank(indices)
        found.details[f"count of {name}"] = _coarse(indices.size)
    if op.variadic and len(layer.inputs) >= VARIADIC_SHOWN:
        alike = len({info.shape for info in layer.operands}) == 1
        found.main["shapes"] = "equal" if alike else "unequal"
    for name, value in op.features(layer).items():
        if isinstance(value, str):
            found.main[name] = value
        else:
            _length(found, name, value, minor=axes.multiplies)
            if axes.intermediate and value > _TILES[1] // 2:
                found.main[name] = _VERY_LONG


def is_very_long(profile: Profile) -> bool:
    return _VERY_LONG in profile.parts[0].main.values()


def _several(count: int) -> str:
    return "one" if count == 1 else "several"


def _rank(info: TensorInfo) -> str:
    return "0 or 1" if info.rank < 2 else str(info.rank) if info.rank < 5 else "5 or more"


def _coarse(length: int) -> str:
    if length > _TILES[-1]:
        return "beyond a tile"
    return "1" if length == 1 else "with a tail" if length % _VECTOR else "whole vectors"


def _length(found: Features, name: str, length: int, minor: bool = False) -> None:
    """A minor length is one that kernels only loop over, though some pack it."""
    found.main[name] = _several(length) if minor else _coarse(length)
    if name in (_REDUCED, "axis length") and length > _TILES[1]:
        found.main[name] = _VERY_LONG
    if length == 1:
        return
    tile = next((tile for tile in _TILES[2 * minor :] if length > tile), None)
    short = "2 or 3" if length < 4 and not minor else "under 8" if length < 8 else "up to 64"
    size = f"over {tile:,}" if tile else short
    found.details[f"size of {name}"] = size
    factor = next((factor for factor in _FACTORS[2 * minor :] if not length % factor), None)
    found.details[f"{name} divides by"] = str(factor or "2 at most")


def _broadcast(found: Features, layer: Layer, shapes: Sequence[Shape], whole: Shape) -> None:
    op = OPS[layer.op]
    for position, shape in zip(layer.positions, shapes, strict=False):
        padded = (1,) * (len(whole) - len(shape)) + shape
        kept = (own > 1 for own, length in zip(padded, whole, strict=True) if length > 1)
        runs = tuple(has for has, _ in groupby(kept))
        form = _FORMS.get(
            runs, "a middle axis" if runs[:1] == (False,) and len(runs) == 3 else "gaps"
        )
        found.main[f"{op.input_name(position)} spans"] = form
    first, second = map(len, shapes[:2])
    found.details["ranks"] = (
        "equal" if first == second else "falling" if first > second else "rising"
    )


# By whether an operand has each run of the output's axes, or is stretched along it.
_FORMS = {
    (): "all",
    (True,): "all",
    (False,): "one element",
    (False, True): "a row",
    (True, False): "a column",
}


def _image(found: Features, layer: Layer, axes: Axes, layout: str) -> None:
    batches, *before, channels = nhwc_shape(layer.inputs[0].shape, layout)
    _, *after, filters = nhwc_shape(layer.outputs[0].shape, layout)
    found.main["batches"] = _several(batches)
    _length(found, "channels", channels)
    if axes.multiplies:
        _length(found, "output channels", filters)
        more = "more" if filters > channels else "fewer"
        found.details["output channels are"] = "as many" if filters == channels else more
    _length(found, "output width", after[-1], minor=True)
    found.details["output height"] = "1" if after[-2] == 1 else "odd" if after[-2] % 2 else "even"
    line = "a row" if before[-2] == 1 else "a column" if before[-1] == 1 else None
    found.main["image"] = line or "a plane"
    if not line:
        found.details["sides of the image"] = "equal" if len(set(before)) == 1 else "unequal"
    windows = list(axes.windows.values())
    if windows:
        _window(found, [axis.length for axis in windows])
        _sliding(found, windows, before)
        return
    for position in positions_of(layer, "weights"):
        _window(found, nhwc_shape(layer.inputs[position].shape, layout)[1:-1])
    if not axes.multiplies:
        found.details["height becomes"] = _ratio(before[-2], after[-2])
        found.main["width becomes"] = _ratio(before[-1], after[-1])


def _ratio(before: int, after: int) -> str:
    if before == after:
        return "the same"
    if after > before:
        return "longer" if after % before else "twice" if after == 2 * before else "a multiple"
    return "shorter" if before % after else "a fraction"


def _window(found: Features, sides: Sequence[int]) -> None:
    side, square = max(sides), len(set(sides)) == 1
    found.main["window"] = "oblong" if not square else str(side) if side in (1, 3) else "square"
    found.details["longest side of the window"] = str(side) if side < 6 else "over 5"


def _sliding(found: Features, windows: Sequence[Windowed], image: Sequence[int]) -> None:
    pairs = list(zip(windows, image, strict=True))
    spans = [axis.span - size for axis, size in pairs]
    found.details["window spans"] = (
        "the image" if not any(spans) else "beyond the image" if max(spans) > 0 else "a part"
    )
    gap = max(axis.stride - axis.span for axis in windows)
    found.details["windows"] = "skip" if gap > 0 else "overlap" if gap else "abut"
    left = any((n + a.before + a.after - a.span) % a.stride for a, n in pairs)
    found.main["strides"] = "leave a remainder" if left else "fit"
    same = all(
        (a.before, a.after) == same_padding(n, a.length, a.stride, a.dilation) for a, n in pairs
    )
    over = any(max(axis.before, axis.after) > axis.span // 2 for axis in windows)
    found.details["padding is"] = "SAME" if same else "over half a window" if over else "other"
