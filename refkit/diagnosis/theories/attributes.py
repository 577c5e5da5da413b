"""Theories in which a layer's attributes are not what it was given."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, product
from typing import Any

import msgspec
import numpy as np

from refkit.core.attributes import Attrs, Role, roles
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.records import words_by_field
from refkit.ops import Theory, axes_of

# Any other attribute is a coefficient.
_SYMPTOMS = {
    **dict.fromkeys((Role.SPATIAL, Role.SPATIAL_PADDING, Role.PADDING, Role.GEOMETRY), "geometry"),
    **dict.fromkeys((Role.AXIS, Role.AXES, Role.PERMUTATION, Role.LAYOUT, Role.TRANSPOSE), "axis"),
    Role.CLAMP: "unclamped",
    Role.VARIANT: "variant",
}
_QUOTIENTS = {
    ("div", "floor_div"): "Quotients are rounded down, not towards zero",
    ("floor_div", "div"): "Quotients are rounded towards zero, not down",
}
_OTHER_AXES = "It works along another axis than it is given"
_MOST_CHOICES = 24


def _theory(layer: Layer, values: list[Array], headline: str, **changes: Any) -> Theory:
    attrs = msgspec.structs.replace(layer.attrs, **changes)
    record: type[Attrs] = type(attrs)
    role = roles(record).get(next(iter(changes)))
    symptom = _SYMPTOMS.get(role, "coefficient") if role else "coefficient"
    used = " and ".join(f"{name} {value}" for name, value in changes.items())
    detail = f"The reference gives this output with {used}."
    return Theory(symptom, headline, replace(layer, attrs=attrs), values, detail=detail)


def _in_place_of(layer: Layer, values: list[Array], value: str, other: str) -> Theory:
    headline = f"It computes {other} in place of another operation"
    detail = f"The reference gives this output for {other}, not for {value}."
    return Theory("variant", headline, layer, values, detail=detail)


def changed(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    record: type[Attrs] = type(layer.attrs)
    for field in msgspec.structs.fields(record):
        name, default, value = field.name, field.default, getattr(layer.attrs, field.name)
        role = roles(record).get(name)
        if default not in (value, msgspec.NODEFAULT):
            yield _theory(layer, values, f"The attribute {name} is ignored", **{name: default})
        for headline, mixed_up in _mixed_up(layer, name, role, value):
            yield _theory(layer, values, headline, **{name: mixed_up})
        if isinstance(value, bool) and value == default:
            headline = f"It computes as if {name} were {'un' * value}set"
            yield _theory(layer, values, headline, **{name: not value})
        for other in words_by_field(record)[name].values() if isinstance(value, str) else ():
            if other in (value, default) or name == "function":
                continue
            headline = f"It computes {name} {other} in place of {value}"
            theory = _theory(layer, values, headline, **{name: other})
            if (value, other) in _QUOTIENTS:
                yield replace(theory, symptom="rounded_down", headline=_QUOTIENTS[value, other])
            elif role is Role.VARIANT:
                yield _in_place_of(theory.layer, values, value, other)
            else:
                yield theory


def _mixed_up(layer: Layer, name: str, role: Role | None, value: Any) -> Iterator[tuple[str, Any]]:
    rank = layer.inputs[0].rank
    match role:
        case Role.AXIS:
            yield from ((_OTHER_AXES, axis) for axis in range(rank) if axis != value % rank)
        case Role.AXES:
            others = islice(combinations(range(rank), len(value)), _MOST_CHOICES)
            yield from ((_OTHER_AXES, axes) for axes in others)
        case Role.PERMUTATION:
            yield "The permutation is inverted", tuple(np.argsort(value).tolist())
        case Role.CLAMP if isinstance(value, tuple):
            yield "The clamp's upper bound is ignored", (value[0], np.inf)
            yield "The clamp's lower bound is ignored", (-np.inf, value[1])
        case Role.PADDING if value:
            yield "The padding's two sides are swapped", tuple(pair[::-1] for pair in value)
        case Role.SPATIAL if len(set(value)) > 1:
            first, last = "height" if len(value) == 2 else "depth", "width"
            yield f"The {first} and {last} of {name} are swapped", value[::-1]
            yield f"The {first}'s {name} is used for the {last}", value[:1] * len(value)
            yield f"The {last}'s {name} is used for the {first}", value[-1:] * len(value)
        case Role.SPATIAL_PADDING if any(value):
            pairs = list(zip(value[::2], value[1::2], strict=True))
            # The output keeps its shape, and the windows start at the first pixel.
            yield f"The attribute {name} is ignored", sum(((0, sum(pair)) for pair in pairs), ())
            yield "The padding's two sides are swapped", sum((pair[::-1] for pair in pairs), ())
            yield "The padding's two axes are swapped", sum(pairs[::-1], ())


def functions(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    if not (layer.variant and "function" in layer.attrs.with_role(Role.VARIANT)):
        return
    record: type[Attrs] = type(layer.attrs)
    # A function's parameters go with it.
    kept = {
        f.name: getattr(layer.attrs, f.name)
        for f in msgspec.structs.fields(record)
        if f.default is not None
    }
    for other in words_by_field(record)["function"].values():
        if other != layer.variant:
            another = replace(layer, attrs=record(**kept | {"function": other}))
            yield _in_place_of(another, values, layer.variant, other)


def coefficients(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    record: type[Attrs] = type(layer.attrs)
    numbers = {
        name: value
        for name, value in msgspec.structs.asdict(layer.attrs).items()
        if isinstance(value, float) and name not in roles(record)
    }
    for name, value in numbers.items():
        for used in {0.0, 1.0, -value, 1 / (value or 1), value * value} - {value}:
            yield _theory(layer, values, f"Another {name} is used than is given", **{name: used})
    for a, b in combinations(numbers, 2):
        headline = f"The attributes {a} and {b} are swapped"
        yield _theory(layer, values, headline, **{a: numbers[b], b: numbers[a]})


def filled_padding(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    first, axes = layer.inputs[0], axes_of(layer)
    fills = {}
    if not axes.multiplies:
        fills["The padding takes part, as zeros"] = 0.0
    if first.axis is None and first.zero_point:
        headline = "Padding holds code 0, not the zero point"
        fills[headline] = float(first.quantization.decode(np.zeros(())))
        for name in layer.attrs.with_role(Role.FILL):
            value = float(layer.outputs[0].quantization.decode(np.zeros(())).flat[0])
            yield replace(_theory(layer, values, headline, **{name: value}), symptom="padding")
    for name, given in layer.attrs.with_role(Role.FILL).items():
        if (output := layer.outputs[0]).quantized and output.axis is None and given:
            value = float(output.quantization.decode(np.trunc(given)).flat[0])
            headline = "Padding holds its real value as a code"
            yield replace(_theory(layer, values, headline, **{name: value}), symptom="padding")
    # To count the padding is a mistake in an attribute, if the op has one for that.
    if any(window.before or window.after for window in axes.windows.values()):
        for headline, fill in fills.items():
            if fill or not axes.terms:
                yield Theory("padding", headline, *_padded(layer, values, fill))


def shifted_windows(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    windows = axes_of(layer).windows.values()
    steps = [range(-1, max(window.stride, 2)) for window in windows]
    nearest = sorted(product(*steps), key=lambda shift: sum(map(abs, shift)))
    for shift in nearest[1:_MOST_CHOICES]:
        detail = f"The reference gives this output if they start {list(shift)} pixels further on."
        moved = _padded(layer, values, 0, shift)
        yield Theory("geometry", "The windows start at the wrong pixel", *moved, detail=detail)


def _padded(
    layer: Layer, values: list[Array], fill: float, shift: Sequence[int] = ()
) -> tuple[Layer, list[Array]]:
    """The layer without padding, on an input that has it."""
    first, windows = layer.inputs[0], axes_of(layer).windows
    widths, kept = [(0, 0)] * first.rank, [slice(None)] * first.rank
    for (axis, window), step in zip(windows.items(), shift or [0] * len(windows), strict=True):
        before, after = window.before - step, window.after + step
        widths[axis] = max(before, 0), max(after, 0)
        kept[axis] = slice(max(-before, 0), min(after, 0) or None)
    x = np.pad(values[0], widths, constant_values=fill)[tuple(kept)]
    padding = layer.attrs.with_role(Role.SPATIAL_PADDING)
    attrs = layer.attrs.changed(**{name: (0,) * len(sides) for name, sides in padding.items()})
    inputs = (first.replace(shape=x.shape), *layer.inputs[1:])
    return replace(layer, inputs=inputs, attrs=attrs), [x, *values[1:]]
