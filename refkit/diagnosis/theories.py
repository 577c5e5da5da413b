"""Common mistakes, each as the layer and the operands that a backend with it would compute."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args, get_origin

import msgspec
import numpy as np

from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS

# An attribute that is not listed is a coefficient.
_SYMPTOMS = {
    "geometry": "stride dilation window padding rounding count_padding mode align_corners "
    "half_pixel_centers source_padding destination_padding",
    "unclamped": "clamp min max",
    "axis": "axis layout transpose_a transpose_b",
    "variant": "operation method type",
}
_QUOTIENTS = {
    ("div", "floor_div"): "Quotients are rounded down, not towards zero",
    ("floor_div", "div"): "Quotients are rounded towards zero, not down",
}
_BLOCKS = (2, 4, 8, 16, 32, 64, 128, 256)


@dataclass(frozen=True)
class Theory:
    """That the backend computed this layer, on these decoded operands."""

    symptom: str
    headline: str
    layer: Layer
    operands: Sequence[Array]


def theories(layer: Layer, stored: Sequence[Array]) -> Iterator[Theory]:
    values = list(map(decode, stored, layer.inputs))
    yield from _attributes(layer, values)
    yield from _operands(layer, values)
    yield from _dropped_terms(layer, values)
    yield from _integers(layer, values, stored)
    yield from _quantization(layer, values, stored)


def _attributes(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    def theory(headline: str, name: str, value: Any) -> Theory:
        attrs = msgspec.structs.replace(layer.attrs, **{name: value})
        kinds = (symptom for symptom, names in _SYMPTOMS.items() if name in names.split())
        return Theory(next(kinds, "coefficient"), headline, replace(layer, attrs=attrs), values)

    for field in msgspec.structs.fields(layer.attrs):
        name, default, value = field.name, field.default, getattr(layer.attrs, field.name)
        if default not in (value, msgspec.NODEFAULT):
            yield theory(f"The attribute {name} is ignored", name, default)
        if name in ("stride", "dilation", "window") and value[0] != value[1]:
            yield theory(f"The height and width of {name} are swapped", name, value[::-1])
            yield theory(f"The height's {name} is used for the width", name, value[:1] * 2)
            yield theory(f"The width's {name} is used for the height", name, value[1:] * 2)
        if name == "padding" and hasattr(layer.attrs, "stride") and len(set(value)) > 1:
            top, bottom, left, right = value
            yield theory("The padding's two sides are swapped", name, (bottom, top, right, left))
            yield theory("The padding's two axes are swapped", name, (left, right, top, bottom))
        if name == "axis":
            for axis in set(range(layer.inputs[0].rank)) - {value % layer.inputs[0].rank}:
                yield theory("It works along another axis than it is given", name, axis)
        if isinstance(value, bool) and value == default:
            yield theory(f"It computes as if {name} were set", name, True)
        for other in get_args(field.type) if get_origin(field.type) is Literal else ():
            if (value, other) in _QUOTIENTS:
                yield replace(theory(_QUOTIENTS[value, other], name, other), symptom="rounded_down")
            # Functions have too many ranges in which one equals another.
            elif other not in (value, default) and name != "function":
                yield theory(f"It computes {name} {other} in place of {value}", name, other)


def _operands(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    if hasattr(layer.attrs, "operation"):
        swapped = replace(layer, inputs=layer.inputs[::-1])
        yield Theory("operands", "The operands are swapped", swapped, values[::-1])
    if OPS[layer.op].optional_inputs == ("bias",) and len(values) == 3:
        bias = values[2]
        yield Theory("bias", "The bias is left out", layer, [*values[:2], bias * 0])
        yield Theory("bias", "The bias is added twice", layer, [*values[:2], bias * 2])
        headline = "The first channel's bias is used for all"
        yield Theory("channel", headline, layer, [*values[:2], bias * 0 + bias[:1]])


def _dropped_terms(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    x, attrs = values[0], layer.attrs
    if layer.op == "Mean" and attrs.axes:
        axis = max(axis % x.ndim for axis in attrs.axes)
    elif layer.op == "Convolution2d":
        axis = 3 if attrs.layout == "nhwc" else 1
    elif layer.op.startswith(("FullyConnected", "BatchMatMul")):
        axis = x.ndim - 1 - getattr(attrs, "transpose_a", False)
    else:
        return
    length = x.shape[axis]
    for count in sorted({1, *(length % block for block in _BLOCKS)} - {0, length}):
        short = x.copy()
        np.moveaxis(short, axis, 0)[-count:] = 0
        headline = "The last terms of each sum are left out"
        yield Theory("dropped_terms", headline, layer, [short, *values[1:]])


def _integers(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
    def read_as(codes: Array, info: TensorInfo, dtype: str) -> Array:
        codes = codes.astype(dtype).astype(np.int64)
        return (codes - info.zero_points) * info.scales if info.quantized else codes

    first = layer.inputs[0]
    if first.dtype.kind not in "iu":
        return
    symptom, headline, dtype = "overflow", "Only the low 32 bits of an integer are used", "i4"
    if first.dtype.itemsize < 8:
        symptom, headline = "signedness", "Integers are read with the wrong signedness"
        dtype = f"{'u' if first.dtype.kind == 'i' else 'i'}{first.dtype.itemsize}"
    operands = [
        read_as(codes, info, dtype) if info.dtype == first.dtype else value
        for codes, info, value in zip(stored, layer.inputs, values, strict=True)
    ]
    yield Theory(symptom, headline, layer, operands)


def _quantization(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
    def misread(symptom: str, headline: str, changed: dict[int, TensorInfo]) -> Theory:
        operands = [
            decode(stored[i], changed[i]) if i in changed else x for i, x in enumerate(values)
        ]
        return Theory(symptom, headline, layer, operands)

    def used_for_all(symptom: str, name: str) -> Iterator[Theory]:
        headline = f"The first channel's {name.replace('_', ' ')} is used for all"
        inputs, outputs = (
            [_first(x, name) for x in side] for side in (layer.inputs, layer.outputs)
        )
        # A bias may have been scaled rightly even so.
        for count in {min(2, len(inputs)), len(inputs)}:
            theory = misread(symptom, headline, dict(enumerate(inputs[:count])))
            yield replace(theory, layer=replace(layer, outputs=tuple(outputs)))

    first, output = layer.inputs[0], layer.outputs[0]
    data = dict(enumerate(layer.inputs[:8] if layer.op == "Concat" else layer.inputs[:2]))
    for index, info in data.items():
        if info.zero_points.any():
            headline = f"The zero point of {OPS[layer.op].input_name(index)} is ignored"
            yield misread("zero_point", headline, {index: info.replace(zero_point=0)})
    for model in (output, first):
        alike = {index: _like(x, model) for index, x in data.items() if _differ(x, model)}
        if alike:
            yield misread("zero_point", "Codes are used as if all had one quantization", alike)
    if len(data) == 2 and _differ(*data.values()):
        a, b = data.values()
        swapped = {0: a.replace(zero_point=b.zero_point), 1: b.replace(zero_point=a.zero_point)}
        yield misread("zero_point", "The operands' zero points are swapped", swapped)
    if any(info.axis is not None for info in layer.tensors):
        yield from used_for_all("channel", "scale")
        yield from used_for_all("zero_point", "zero_point")
    if first.axis is None and first.zero_point:
        yield from _padding_with_code_zero(layer, values)


def _padding_with_code_zero(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    first, attrs = layer.inputs[0], layer.attrs
    headline = "Padding holds code 0, not the zero point"
    if layer.op == "Pad":
        value = float(-layer.outputs[0].zero_points.flat[0] * layer.outputs[0].scales.flat[0])
        attrs = msgspec.structs.replace(attrs, value=value)
        yield Theory("padding", headline, replace(layer, attrs=attrs), values)
    elif hasattr(attrs, "stride") and any(attrs.padding):
        spatial = [attrs.padding[:2], attrs.padding[2:]]
        widths = [(0, 0), *spatial, (0, 0)] if attrs.layout == "nhwc" else [(0, 0)] * 2 + spatial
        x = np.pad(values[0], widths, constant_values=float(-first.zero_points * first.scales))
        inputs = (first.replace(shape=x.shape), *layer.inputs[1:])
        attrs = msgspec.structs.replace(attrs, padding=(0, 0, 0, 0))
        padded = replace(layer, inputs=inputs, attrs=attrs)
        yield Theory("padding", headline, padded, [x, *values[1:]])


def _differ(a: TensorInfo, b: TensorInfo) -> bool:
    per_tensor = all(info.quantized and info.axis is None for info in (a, b))
    return per_tensor and a.dtype == b.dtype and a.quantization != b.quantization


def _like(info: TensorInfo, other: TensorInfo) -> TensorInfo:
    return info.replace(scale=other.scale, zero_point=other.zero_point)


def _first(info: TensorInfo, name: str) -> TensorInfo:
    values = getattr(info, name)
    return info if info.axis is None else info.replace(**{name: values[:1] * len(values)})
