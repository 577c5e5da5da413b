"""The features of a layer's attributes, by each one's role and value."""

import math
from collections.abc import Callable
from functools import cache
from itertools import groupby, pairwise
from typing import Any

from refkit.core.attributes import Attrs, Role, roles
from refkit.core.floats import to_float32
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.coverage.pairs import Features
from refkit.search.drawing.attributes import record_fields

Classifier = Callable[[Features, str, Any, Layer], None]


def attribute_features(found: Features, layer: Layer[Attrs]) -> None:
    record: type[Attrs] = type(layer.attrs)
    for name, default in _defaults(record).items():
        value, role = getattr(layer.attrs, name), roles(record).get(name)
        if value is None:
            found.main[name] = "none"
        elif isinstance(value, str | bool):
            found.main[name] = str(value).lower()
        elif isinstance(value, float):
            found.main[name] = "the default" if value == default else "set"
            if value != default:
                found.details[f"value of {name}"] = _number(value)
        else:
            plain = _integer if isinstance(value, int) else _numbers
            _BY_ROLE.get(role, plain)(found, name, value, layer)


@cache
def _defaults(record: type[Attrs]) -> dict[str, Any]:
    given = {field.name: field.default for field in record_fields(record)}
    return {n: to_float32(x) if isinstance(x, float) else x for n, x in given.items()}


def _number(value: float) -> str:
    if value in (0, 1) or math.isinf(value):
        return "infinite" if math.isinf(value) else f"{value:g}"
    return "negative" if value < 0 else "under 1" if value < 1 else "over 1"


def _first(layer: Layer[Attrs]) -> TensorInfo:
    return layer.inputs[0]


def _axis(found: Features, name: str, axis: int, layer: Layer[Attrs]) -> None:
    rank = _first(layer).rank
    place = axis % rank
    found.main[name] = "last" if place == rank - 1 else "middle" if place else "first"
    found.details[f"{name} counts from"] = "the end" if axis < 0 else "the start"


def _axes(found: Features, name: str, axes: tuple[int, ...], layer: Layer[Attrs]) -> None:
    shape = _first(layer).shape
    places = [axis % len(shape) for axis in axes]
    runs = tuple(taken for taken, _ in groupby(axis in places for axis in range(len(shape))))
    forms = {(True,): "all", (True, False): "leading", (False, True): "trailing"}
    found.main[name] = forms.get(runs, "middle" if sum(runs) == 1 else "apart")
    order = "one" if len(axes) == 1 else "sorted" if places == sorted(places) else "unsorted"
    found.details[f"order of {name}"] = order
    found.details[f"{name} count from"] = "the end" if min(axes, default=0) < 0 else "the start"
    found.details[f"{name} of length 1"] = "some" if 1 in (shape[i] for i in places) else "none"


def _permutation(found: Features, name: str, order: tuple[int, ...], layer: Layer[Attrs]) -> None:
    shape = _first(layer).shape
    # Kernels drop the axes of length 1, and merge those that stay together.
    long = [axis for axis in range(len(order)) if shape[axis] > 1]
    moved = [long.index(axis) for axis in order if shape[axis] > 1]
    runs = 1 + sum(b != a + 1 for a, b in pairwise(moved))
    found.main[f"runs of {name}"] = str(runs) if runs < 4 else "4 or more"
    found.main[f"{name} keeps the last axis"] = _yes(order[-1:] == (len(order) - 1,))
    found.details[f"{name} keeps the first axis"] = _yes(order[:1] == (0,))
    found.details[f"{name} undoes itself"] = _yes(all(order[a] == i for i, a in enumerate(order)))
    found.details["axes of length 1"] = "some" if len(long) < len(order) else "none"


def _yes(holds: object) -> str:
    return "yes" if holds else "no"


def _sides(pairs: list[tuple[int, int]]) -> str:
    before, after = (any(pair[side] for pair in pairs) for side in (0, 1))
    if before != after:
        return "before only" if before else "after only"
    return "equal" if all(a == b for a, b in pairs) else "unequal"


def _padding(
    found: Features, name: str, pairs: tuple[tuple[int, int], ...], layer: Layer[Attrs]
) -> None:
    padded = [any(pair) for pair in pairs]
    if not any(padded):
        found.main[name] = "none"
        return
    found.main[name] = (
        "outer axes" if not padded[-1] else "both" if any(padded[:-1]) else "last axis"
    )
    found.main[f"sides of {name}"] = _sides(list(pairs))
    found.details[f"{name} on the first axis"] = _yes(padded[0])
    lengths = zip(pairs, _first(layer).shape, strict=False)
    found.details[f"{name} reaches across"] = _yes(any(max(p) >= max(n - 1, 1) for p, n in lengths))


def _spatial_padding(
    found: Features, name: str, amounts: tuple[int, ...], layer: Layer[Attrs]
) -> None:
    pairs = list(zip(amounts[::2], amounts[1::2], strict=True))
    sides = _sides(pairs)
    found.main[name] = "none" if not any(amounts) else "even" if sides == "equal" else "uneven"
    if any(amounts):
        found.details[f"sides of {name}"] = sides
        found.details[f"{name} by axis"] = "equal" if len(set(pairs)) == 1 else "unequal"


def _spatial(found: Features, name: str, values: tuple[int, ...], layer: Layer[Attrs]) -> None:
    """Add the features of an attribute that has a value for each spatial axis.

    One that has no default is a size, which the features of the windows or the output cover.
    """
    default = _defaults(type(layer.attrs))[name]
    if not isinstance(default, tuple):
        return
    equal = len(set(values)) == 1
    found.main[name] = "the default" if values == default else "equal" if equal else "unequal"
    if values != default:
        found.details[f"largest {name}"] = str(max(values)) if max(values) < 3 else "3 or more"
    if not equal:
        found.details[f"{name} is largest"] = "last" if values[-1] == max(values) else "earlier"


def _clamp(found: Features, name: str, bounds: tuple[float, float], layer: Layer[Attrs]) -> None:
    found.main[name] = "set"
    named: dict[tuple[float, float], str] = {(0, math.inf): "0 and above", (0, 6): "0 to 6"}
    found.details[f"bounds of {name}"] = named.get(bounds, "below 0" if bounds[0] < 0 else "others")


def _integer(found: Features, name: str, value: int, layer: Layer[Attrs]) -> None:
    tied = roles(type(layer.attrs)).get(name) is Role.LENGTH
    if tied and value > 1 and value == _tied_length(layer):
        found.main[name] = "the whole length"
    else:
        found.main[name] = "negative" if value < 0 else str(value) if value < 2 else "more"
    if value > 1:
        found.details[f"size of {name}"] = (
            "2" if value == 2 else "up to 16" if value <= 16 else "over 16"
        )


def _tied_length(layer: Layer[Attrs]) -> int | None:
    """The length of the layer's axis, or else its number of channels."""
    axes = [*layer.attrs.with_role(Role.AXIS).values()]
    axes += (layout.index("c") for layout in layer.attrs.with_role(Role.LAYOUT).values())
    return _first(layer).shape[axes[0]] if axes else None


def _numbers(found: Features, name: str, values: tuple[Any, ...], layer: Layer[Attrs]) -> None:
    """Add the features of an attribute that has a number for each axis, or for each output."""
    if not values or not all(isinstance(value, int | float) for value in values):
        return
    if roles(type(layer.attrs)).get(name) is Role.LENGTH:
        found.main[f"count of {name}"] = str(len(values)) if len(values) < 4 else "4 or more"
        found.main[f"{name} are"] = "equal" if len(set(values)) == 1 else "unequal"
        found.details[f"last of {name}"] = "1" if values[-1] == 1 else "another"
        return
    lengths = _first(layer).shape if len(values) == _first(layer).rank else [math.inf] * len(values)
    classes = [_step(value, length) for value, length in zip(values, lengths, strict=True)]
    found.main[f"last {name}"] = classes[-1]
    if classes[:-1]:
        found.details[f"earlier {name}"] = min(classes[:-1], key=_ODDEST_FIRST.index)


_ODDEST_FIRST = ("under -1", "-1", "within", "beyond", "1", "0", "the length")


def _step(value: float, length: float) -> str:
    if value in (-1, 0, 1):
        return f"{value:g}"
    if value < 0:
        return "under -1"
    return "within" if value < length else "the length" if value == length else "beyond"


_BY_ROLE: dict[Role | None, Classifier] = {
    Role.AXIS: _axis,
    Role.AXES: _axes,
    Role.PERMUTATION: _permutation,
    Role.PADDING: _padding,
    Role.SPATIAL_PADDING: _spatial_padding,
    Role.SPATIAL: _spatial,
    Role.CLAMP: _clamp,
}
