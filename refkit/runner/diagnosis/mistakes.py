"""Common mistakes, each tried on the reference to see whether it gives what came back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args, get_origin

import msgspec
import numpy as np

from refkit.core.coding import decode
from refkit.core.dtypes import INT8, UINT8, Array
from refkit.core.errors import RefkitError
from refkit.core.interval import Interval
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS, OutputSpec, accept, make_layer
from refkit.runner.diagnosis.finding import Diagnosis
from refkit.runner.evidence import Evidence

# Fewer distinct values than this, such as all zeros, come from too many mistakes.
_ENOUGH = 4


@dataclass(frozen=True)
class Theory:
    """That the backend computed this layer, on these decoded operands."""

    symptom: str
    headline: str
    layer: Layer
    operands: Sequence[Array]


def one_mistake(evidence: Evidence) -> Diagnosis | None:
    """The mistake that explains the whole output, if only one does."""
    layer, each = evidence.layer, evidence.elements
    if layer is None or not evidence.may_rerun or each.wrong.sum() < _ENOUGH:
        return None
    if np.unique(each.got).size < (_ENOUGH if evidence.info.is_real else 2):
        return None
    stored = evidence.operands
    values = list(map(decode, stored, layer.inputs))
    theories = (
        *_attributes(layer, values),
        *_operands(layer, values),
        *_quantization(layer, values, stored),
    )
    fitting = [theory for theory in theories if explains(theory, evidence)]
    # Within a symptom, theories go from the particular to the general.
    if len({theory.symptom for theory in fitting}) != 1:
        return None
    detail = "With that mistake the reference gives this output."
    return Diagnosis(fitting[0].symptom, fitting[0].headline, detail)


def explains(theory: Theory, evidence: Evidence) -> bool:
    """Where the mistake changes the output's shape, the part that both shapes have is compared."""
    assert evidence.layer is not None
    layer, got = theory.layer, evidence.stored
    try:
        outputs = [OutputSpec.like(info) for info in layer.outputs]
        layer = make_layer(layer.op, layer.inputs, outputs, layer.attrs)
    except RefkitError:
        return False
    shape = layer.outputs[evidence.position].shape
    if len(shape) != got.ndim or layer.outputs[evidence.position].size > 8 * got.size:
        return False
    common: Any = (*(slice(min(pair)) for pair in zip(shape, got.shape, strict=True)), ...)
    if 2 * evidence.wrong[common].sum() < evidence.wrong.sum():
        return False
    operands = list(map(Interval.point, theory.operands))
    acceptance = accept(layer, operands, evidence.declared[evidence.layer])[evidence.position]
    resized = np.zeros(shape, got.dtype)
    resized[common] = got[common]
    excused = acceptance.undefined[common] & evidence.wrong[common]
    return bool(acceptance.accepts(resized)[common].all() and not excused.any())


def _attributes(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    def theory(headline: str, name: str, value: Any) -> Theory:
        attrs = msgspec.structs.replace(layer.attrs, **{name: value})
        return Theory("option", headline, replace(layer, attrs=attrs), values)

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
        if isinstance(value, bool) and value == default:
            yield theory(f"It computes as if {name} were set", name, True)
        for other in get_args(field.type) if get_origin(field.type) is Literal else ():
            if other not in (value, default):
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


def _quantization(layer: Layer, values: list[Array], stored: list[Array]) -> Iterator[Theory]:
    def reading(index: int, info: TensorInfo) -> list[Array]:
        return [*values[:index], decode(stored[index].view(info.dtype), info), *values[index + 1 :]]

    first, output = layer.inputs[0], layer.outputs[0]
    for index, info in enumerate(layer.inputs):
        name = OPS[layer.op].input_name(index)
        if info.zero_points.any():
            headline = f"The zero point of {name} is ignored"
            yield Theory("zero_point", headline, layer, reading(index, info.replace(zero_point=0)))
        if info.dtype in (INT8, UINT8):
            codes = stored[index].view(UINT8 if info.dtype == INT8 else INT8).astype(np.int64)
            misread = (codes - info.zero_points) * info.scales if info.quantized else codes
            operands = [*values[:index], misread, *values[index + 1 :]]
            yield Theory("signedness", f"{name} is read with the wrong signedness", layer, operands)
        if index and name != "bias" and _differ_in_scale(info, first):
            headline = f"{name} is read with the first input's quantization"
            yield Theory("quantization", headline, layer, reading(index, _like(info, first)))
    if _differ_in_scale(first, output):
        headline = "The output is written with the input's quantization"
        yield Theory("quantization", headline, replace(layer, outputs=(first,)), values)
    if any(info.axis is not None for info in layer.tensors):
        headline = "The first channel's scale is used for all"
        inputs = [_first_scale(info) for info in layer.inputs]
        flat = replace(layer, outputs=tuple(map(_first_scale, layer.outputs)))
        yield Theory("channel", headline, flat, list(map(decode, stored, inputs)))
        if len(values) == 3:
            operands = [*map(decode, stored[:2], inputs[:2]), values[2]]
            yield Theory("channel", headline, flat, operands)
    if first.axis is None and first.zero_point:
        yield from _padding_with_code_zero(layer, values)


def _padding_with_code_zero(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    first, attrs = layer.inputs[0], layer.attrs
    headline = "Padding holds code 0, not the zero point"
    if layer.op == "Pad":
        value = float(-layer.outputs[0].zero_points.flat[0] * layer.outputs[0].scales.flat[0])
        attrs = msgspec.structs.replace(attrs, value=value)
        yield Theory("zero_point", headline, replace(layer, attrs=attrs), values)
    elif hasattr(attrs, "stride") and any(attrs.padding):
        spatial = [attrs.padding[:2], attrs.padding[2:]]
        widths = [(0, 0), *spatial, (0, 0)] if attrs.layout == "nhwc" else [(0, 0)] * 2 + spatial
        x = np.pad(values[0], widths, constant_values=float(-first.zero_points * first.scales))
        inputs = (first.replace(shape=x.shape), *layer.inputs[1:])
        attrs = msgspec.structs.replace(attrs, padding=(0, 0, 0, 0))
        padded = replace(layer, inputs=inputs, attrs=attrs)
        yield Theory("zero_point", headline, padded, [x, *values[1:]])


def _differ_in_scale(a: TensorInfo, b: TensorInfo) -> bool:
    per_tensor = all(info.quantized and info.axis is None for info in (a, b))
    return per_tensor and a.dtype == b.dtype and a.scale != b.scale


def _like(info: TensorInfo, other: TensorInfo) -> TensorInfo:
    return info.replace(scale=other.scale, zero_point=other.zero_point)


def _first_scale(info: TensorInfo) -> TensorInfo:
    if info.axis is None or not info.scales.size:
        return info
    return info.replace(scale=(float(info.scales.flat[0]),) * info.scales.size)
