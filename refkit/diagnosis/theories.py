"""Common mistakes, each as the layer and the operands that a backend with it would compute."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
import numpy as np

from refkit.core.attributes import Attrs, Role, roles
from refkit.core.coding import decode, widen
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.records import words_by_field
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS, Pointwise, Theory, axes_of, exact, positions_of
from refkit.ops.base.dynamic_range import LARGEST_CODE

# Any other attribute is a coefficient.
_SYMPTOMS = {
    **dict.fromkeys((Role.SPATIAL, Role.SPATIAL_PADDING, Role.PADDING, Role.GEOMETRY), "geometry"),
    **dict.fromkeys((Role.AXIS, Role.LAYOUT, Role.TRANSPOSE), "axis"),
    Role.CLAMP: "unclamped",
    Role.VARIANT: "variant",
}
_QUOTIENTS = {
    ("div", "floor_div"): "Quotients are rounded down, not towards zero",
    ("floor_div", "div"): "Quotients are rounded towards zero, not down",
}
_BLOCKS = (2, 4, 8, 16, 32, 64, 128, 256)
_THREADS = (2, 3, 4, 8)
CUT_TO_32_BITS = "64-bit integers are cut to 32 bits"


def theories(layer: Layer, stored: Sequence[Array]) -> Iterator[Theory]:
    values = list(map(decode, stored, layer.operands))
    yield from _attributes(layer, values)
    yield from _operands(layer, values)
    yield from _dropped_terms(layer, values)
    yield from _integers(layer, values, stored)
    yield from _compressed(layer, values, stored)
    yield from _quantization(layer, values, stored)


def further_theories(layer: Layer, stored: Sequence[Array]) -> Iterator[Theory]:
    """Those that often give what one of `theories` gives, and are then the less likely."""
    values = list(map(decode, stored, layer.operands))
    yield from OPS[layer.op].mistakes(layer, layer.with_gaps(values))
    yield from _biases(layer, values, stored)
    yield from _lost_shares(layer, values)
    yield from _layouts(layer, values)
    if layer.variant and "function" in layer.attrs.with_role(Role.VARIANT):
        yield from _functions(layer, values)


def _in_place_of(layer: Layer, values: list[Array], value: str, other: str) -> Theory:
    headline = f"It computes {other} in place of another operation"
    detail = f"The reference gives this output for {other}, not for {value}."
    return Theory("variant", headline, layer, values, detail=detail)


def _functions(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    record: type[Attrs] = type(layer.attrs)
    # A function's parameters go with it.
    kept = {
        f.name: getattr(layer.attrs, f.name)
        for f in msgspec.structs.fields(record)
        if f.default is not None
    }
    for other in words_by_field(record)["function"].values():
        if other != layer.variant:
            changed = replace(layer, attrs=record(**kept | {"function": other}))
            yield _in_place_of(changed, values, layer.variant, other)


def _biases(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
    for at in map(layer.positions.index, positions_of(layer, "bias")):
        info, codes = layer.operands[at], widen(stored[at])
        if info.has_integer_codes and info.element.bits == 64:
            fits = np.abs(codes) < 2**31
            for cut in (
                codes.astype(np.int32),
                codes.clip(-(2**31), 2**31 - 1),
                np.where(fits, codes, -(2**31)),
            ):
                operands = [*values[:at], info.quantization.decode(cut), *values[at + 1 :]]
                yield Theory("overflow", "The bias is cut to 32 bits", layer, operands)
        if OPS[layer.op].quantizes_activations:
            yield Theory(
                "bias",
                "The bias is added before the row's scale is applied",
                layer,
                values,
                partial(_scaled_bias, layer, values, at),
            )


def _scaled_bias(layer: Layer, values: list[Array], at: int) -> Array:
    step = np.abs(values[0]).max(-1, keepdims=True) / LARGEST_CODE
    return exact(layer, values)[0] + values[at] * (np.where(step == 0, 1, step) - 1)


def _layouts(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    """A tensor is stored, or read, with its last axis in another place."""
    for at in map(layer.positions.index, positions_of(layer, "weights")):
        w = values[at]
        for axis in range(w.ndim - 1):
            for ends in ((-1, axis), (axis, -1)):
                moved = np.moveaxis(w, *ends)
                for misread in (
                    moved.reshape(w.shape),
                    np.moveaxis(w.reshape(moved.shape), *ends[::-1]),
                ):
                    operands = [*values[:at], misread, *values[at + 1 :]]
                    yield Theory("axis", "The weights are read in another layout", layer, operands)


def _lost_shares(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    x, axes = values[0], axes_of(layer)
    if not (axes.terms and axes.reduced):
        return
    axis = axes.reduced[-1]
    length = x.shape[axis]
    for count in (count for count in _THREADS if length >= 8 * count):
        share = -(-length // count)
        starts = {share * (count - 1), length * (count - 1) // count, length // count * (count - 1)}
        for lost in (slice(share), slice(share, None), *(slice(start, None) for start in starts)):
            short = x.copy()
            np.moveaxis(short, axis, 0)[lost] = 0
            headline = "A thread's share of each sum is lost"
            detail = f"The reference gives this output if the terms are split among {count}."
            yield Theory("share", headline, layer, [short, *values[1:]], detail=detail)


def _attributes(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    record: type[Attrs] = type(layer.attrs)

    def theory(headline: str, name: str, value: Any) -> Theory:
        attrs, role = msgspec.structs.replace(layer.attrs, **{name: value}), roles(record).get(name)
        symptom = _SYMPTOMS.get(role, "coefficient") if role else "coefficient"
        return Theory(symptom, headline, replace(layer, attrs=attrs), values)

    for field in msgspec.structs.fields(record):
        name, default, value = field.name, field.default, getattr(layer.attrs, field.name)
        role = roles(record).get(name)
        if default not in (value, msgspec.NODEFAULT):
            yield theory(f"The attribute {name} is ignored", name, default)
        for headline, mixed_up in _spatial_mistakes(name, role, value):
            yield theory(headline, name, mixed_up)
        if role is Role.AXIS:
            for axis in set(range(layer.inputs[0].rank)) - {value % layer.inputs[0].rank}:
                yield theory("It works along another axis than it is given", name, axis)
        if isinstance(value, bool) and value == default:
            yield theory(f"It computes as if {name} were {'un' * value}set", name, not value)
        for other in words_by_field(record)[name].values() if isinstance(value, str) else ():
            if (value, other) in _QUOTIENTS:
                yield replace(theory(_QUOTIENTS[value, other], name, other), symptom="rounded_down")
            elif other in (value, default) or name == "function":
                continue
            elif role is Role.VARIANT:
                yield _in_place_of(theory("", name, other).layer, values, value, other)
            else:
                yield theory(f"It computes {name} {other} in place of {value}", name, other)


def _spatial_mistakes(name: str, role: Role | None, value: Any) -> Iterator[tuple[str, Any]]:
    if role is Role.SPATIAL and len(set(value)) > 1:
        first, last = "height" if len(value) == 2 else "depth", "width"
        yield f"The {first} and {last} of {name} are swapped", value[::-1]
        yield f"The {first}'s {name} is used for the {last}", value[:1] * len(value)
        yield f"The {last}'s {name} is used for the {first}", value[-1:] * len(value)
    if role is Role.SPATIAL_PADDING and len(set(value)) > 1:
        pairs = list(zip(value[::2], value[1::2], strict=True))
        yield "The padding's two sides are swapped", sum((pair[::-1] for pair in pairs), ())
        yield "The padding's two axes are swapped", sum(pairs[::-1], ())


def _operands(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    if isinstance(OPS[layer.op], Pointwise) and positions_of(layer, "data") == [0, 1]:
        swapped = replace(layer, inputs=(layer.inputs[1], layer.inputs[0], *layer.inputs[2:]))
        yield Theory("operands", "The operands are swapped", swapped, [*values[1::-1], *values[2:]])
    for position in positions_of(layer, "bias"):
        at = layer.positions.index(position)
        bias = values[at]
        for symptom, headline, used in (
            ("bias", "The bias is left out", bias * 0),
            ("bias", "The bias is added twice", bias * 2),
            ("channel", "The first channel's bias is used for all", bias * 0 + bias.flat[:1]),
        ):
            yield Theory(symptom, headline, layer, [*values[:at], used, *values[at + 1 :]])


def _dropped_terms(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    x, axes = values[0], axes_of(layer)
    if not (axes.terms and axes.reduced):
        return
    axis = axes.reduced[-1]
    length = x.shape[axis]
    for count in sorted({1, *(length % block for block in _BLOCKS)} - {0, length}):
        short = x.copy()
        np.moveaxis(short, axis, 0)[-count:] = 0
        headline = "The last terms of each sum are left out"
        yield Theory("dropped_terms", headline, layer, [short, *values[1:]])


def _integers(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
    first = layer.inputs[0]
    if not first.element.is_integer:
        return
    symptom, headline = "overflow", CUT_TO_32_BITS
    bits, signed = 32, first.element.lowest < 0
    if first.element.bits < 64:
        symptom, headline = "signedness", "Integers are read with the wrong signedness"
        bits, signed = first.element.bits, not signed
    operands = [
        _read_as(codes, info, bits, signed) if info.dtype == first.dtype else value
        for codes, info, value in zip(stored, layer.operands, values, strict=True)
    ]
    yield Theory(symptom, headline, layer, operands)
    if first.element.bits == 64 and first.is_plain_integer:
        wide = [info.dtype == first.dtype for info in layer.operands]
        saturated = partial(np.clip, a_min=-(2**31) * signed, a_max=2**31 - 1)
        cuts: tuple[Callable[[Array], Array], ...] = (lambda x: x.astype(np.int32), saturated)
        for cut in cuts:
            operands = [
                cut(x).astype(x.dtype) if own else x for x, own in zip(values, wide, strict=True)
            ]
            yield Theory(symptom, headline, layer, operands)


def _read_as(codes: Array, info: TensorInfo, bits: int, signed: bool) -> Array:
    low = widen(codes) % 2**bits
    return info.quantization.decode(low - (low >> (bits - 1) << bits) if signed else low)


def _compressed(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
    for at, (codes, info) in enumerate(zip(stored, layer.operands, strict=True)):
        for symptom, headline, misread in _misreadings(codes, info):
            yield Theory(symptom, headline, layer, [*values[:at], misread, *values[at + 1 :]])


def _misreadings(codes: Array, info: TensorInfo) -> Iterator[tuple[str, str, Array]]:
    if info.element.bits == 4 and not info.size % 2:
        swapped = codes.reshape(-1, 2)[:, ::-1].reshape(info.shape)
        yield "order", "The two 4-bit values of each byte are swapped", decode(swapped, info)
    if info.element.bits == 4 and info.element.is_integer:
        misread = _read_as(codes, info, 4, info.element.lowest == 0)
        yield "signedness", "Integers are read with the wrong signedness", misread
    if info.blocked and info.size:
        for name, symptom in (("scale", "channel"), ("zero_point", "zero_point")):
            given = getattr(info, name)
            first = info.replace(**{name: np.broadcast_to(given.take([0], info.axis), given.shape)})
            headline = f"The first block's {name.replace('_', ' ')} is used for all"
            yield symptom, headline, decode(codes, first)
        scales = np.asarray(info.scale)
        for step in (-1, 1):
            beside = scales.take(
                np.arange(scales.shape[info.axis or 0]) + step, info.axis, mode="clip"
            )
            yield (
                "channel",
                "Blocks take their neighbour's scale",
                decode(codes, info.replace(scale=beside)),
            )
    if info.offset is not None:
        yield (
            "zero_point",
            "The blocks' offsets are ignored",
            decode(codes, info.replace(offset=None)),
        )


def _quantization(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
    def misread(symptom: str, headline: str, changed: dict[int, TensorInfo]) -> Theory:
        operands = [
            decode(stored[i], changed[i]) if i in changed else x for i, x in enumerate(values)
        ]
        return Theory(symptom, headline, layer, operands)

    def used_for_all(symptom: str, name: str) -> Iterator[Theory]:
        headline = f"The first channel's {name.replace('_', ' ')} is used for all"
        inputs, outputs = (
            [_first(x, name) for x in side] for side in (layer.operands, layer.outputs)
        )
        # A bias may have been scaled rightly even so.
        for count in {min(2, len(inputs)), len(inputs)}:
            theory = misread(symptom, headline, dict(enumerate(inputs[:count])))
            yield replace(theory, layer=replace(layer, outputs=tuple(outputs)))

    first, output = layer.inputs[0], layer.outputs[0]
    data = {
        layer.positions.index(i): layer.inputs[i]
        for i in positions_of(layer, "data", "weights")[:8]
    }
    for index, info in data.items():
        if info.zero_points.any():
            name = OPS[layer.op].input_name(layer.positions[index])
            headline = f"The zero point of {name} is ignored"
            yield misread("zero_point", headline, {index: info.replace(zero_point=0)})
    for model in (output, first):
        alike = {index: _like(x, model) for index, x in data.items() if _differ(x, model)}
        if alike:
            yield misread("zero_point", "Codes are used as if all had one quantization", alike)
    if len(data) == 2 and _differ(*data.values()):
        a, b = data.values()
        swapped = {0: a.replace(zero_point=b.zero_point), 1: b.replace(zero_point=a.zero_point)}
        yield misread("zero_point", "The operands' zero points are swapped", swapped)
    if any(info.axis is not None and not info.blocked for info in layer.tensors):
        yield from used_for_all("channel", "scale")
        yield from used_for_all("zero_point", "zero_point")
    if first.axis is None and first.zero_point:
        yield from _padding_with_code_zero(layer, values)


def _padding_with_code_zero(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    first, attrs = layer.inputs[0], layer.attrs
    headline = "Padding holds code 0, not the zero point"
    for name in attrs.with_role(Role.FILL):
        value = float(layer.outputs[0].quantization.decode(np.zeros(())).flat[0])
        filled = replace(layer, attrs=attrs.changed(**{name: value}))
        yield Theory("padding", headline, filled, values)
    for name, padding in attrs.with_role(Role.SPATIAL_PADDING).items():
        if any(padding):
            widths = [(0, 0)] * first.rank
            for axis, window in axes_of(layer).windows.items():
                widths[axis] = window.before, window.after
            x = np.pad(values[0], widths, constant_values=first.quantization.decode(np.zeros(())))
            inputs = (first.replace(shape=x.shape), *layer.inputs[1:])
            padded = replace(
                layer, inputs=inputs, attrs=attrs.changed(**{name: (0,) * len(padding)})
            )
            yield Theory("padding", headline, padded, [x, *values[1:]])


def _differ(a: TensorInfo, b: TensorInfo) -> bool:
    per_tensor = all(info.quantized and info.axis is None for info in (a, b))
    return per_tensor and a.dtype == b.dtype and a.quantization != b.quantization


def _like(info: TensorInfo, other: TensorInfo) -> TensorInfo:
    return info.replace(**other.quantization.fields)


def _first(info: TensorInfo, name: str) -> TensorInfo:
    values = getattr(info, name)
    return (
        info if not isinstance(values, tuple) else info.replace(**{name: values[:1] * len(values)})
    )
