"""Theories in which a layer's integers, scales or zero points are misread."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce

import numpy as np

from refkit.core.coding import decode, encode, widen
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.theories.operands import operands_of, with_operand
from refkit.ops import OPS, Pointwise, Theory, axes_of, exact, positions_of
from refkit.ops.base.dynamic_range import LARGEST_CODE

CUT_TO_32_BITS = "64-bit integers are cut to 32 bits"
STEPS_WRAP = "A code less its zero point wraps around"
THROUGH_FLOATS = "Integers are only as accurate as {}"


def misread(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
    yield from _integers(layer, values, stored)
    yield from _compressed(layer, values, stored)
    yield from _quantization(layer, values, stored)


def rarely_misread(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
    first, output = layer.inputs[0], layer.outputs[0]
    data = dict(operands_of(layer, "data", "weights"))
    coded = {at: info for at in data if (info := layer.operands[at]).quantized}
    for at, info in coded.items():
        if info.zero_points.any() and info.has_integer_codes:
            used = values[at] + 2 * info.zero_points * info.scales
            headline = f"The zero point of {data[at]} is added, not subtracted"
            yield Theory("zero_point", headline, layer, with_operand(values, at, used))
        if info.axis is not None and not info.blocked:
            for axis in set(range(info.rank)) - {info.axis}:
                if info.shape[axis] == info.shape[info.axis]:
                    used = with_operand(values, at, decode(stored[at], info.replace(axis=axis)))
                    yield Theory("axis", "The scales are laid along another axis", layer, used)
    narrow = {at: x for at, x in coded.items() if x.has_integer_codes and x.element.bits <= 16}
    yield from _narrow_differences(layer, values, stored, narrow)
    if _differ(first, output):
        own = replace(layer, outputs=(_like(output, first), *layer.outputs[1:]))
        yield Theory("zero_point", "The output has the input's scale and zero point", own, values)
    if len(coded) > 1 and _differ(a := layer.operands[0], b := layer.operands[1]):
        scaled = a.replace(scale=b.scale), b.replace(scale=a.scale)
        used = [*map(decode, stored, scaled), *values[2:]]
        yield Theory("zero_point", "The operands' scales are swapped", layer, used)
    for at, _ in operands_of(layer, "bias"):
        if (info := layer.operands[at]).quantized and axes_of(layer).multiplies:
            unit = first.scales.flat[0] * layer.operands[1].scales.ravel()
            if unit.size in (1, info.size):
                used = with_operand(values, at, widen(stored[at]) * unit)
                yield Theory("bias", "The bias's own scale is ignored", layer, used)
    whole = all(x.is_plain_integer and x.dtype == np.int32 for x in layer.tensors)
    if whole and isinstance(OPS[layer.op], Pointwise):
        yield Theory(
            "type", "Integers are read as floats", layer, values, partial(_as_floats, layer, stored)
        )


def _narrow_differences(
    layer: Layer, values: list[Array], stored: Sequence[Array], narrow: dict[int, TensorInfo]
) -> Iterator[Theory]:
    """A code less its zero point needs one more bit than the code, and a sign."""
    for chosen in dict.fromkeys((tuple(narrow), *((at,) for at in narrow))):
        signed, unsigned = list(values), list(values)
        for at in chosen:
            info = narrow[at]
            steps, span = widen(stored[at]) - info.zero_points, 2**info.element.bits
            signed[at] = ((steps + span // 2) % span - span // 2) * info.scales
            if info.element.lowest == 0:
                unsigned[at] = steps % span * info.scales
        for used in (signed, unsigned):
            if not all(map(np.array_equal, used, values)):
                yield Theory("overflow", STEPS_WRAP, layer, used)


def _as_floats(layer: Layer, stored: Sequence[Array]) -> Array:
    def floats(info: TensorInfo) -> TensorInfo:
        return info.replace(dtype=np.dtype("float32")) if info and info.dtype == np.int32 else info

    same = replace(
        layer, inputs=tuple(map(floats, layer.inputs)), outputs=tuple(map(floats, layer.outputs))
    )
    viewed = (x.view(info.dtype) for x, info in zip(stored, same.operands, strict=True))
    y = exact(same, list(map(decode, viewed, same.operands)))[0]
    return widen(encode(y, same.outputs[0]).view(np.int32))


def biases(layer: Layer, values: list[Array], stored: Sequence[Array]) -> Iterator[Theory]:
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


def scaled_biases(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    headline = "The bias is added before the row's scale is applied"
    for at, _ in operands_of(layer, "bias") if OPS[layer.op].quantizes_activations else ():
        yield Theory("bias", headline, layer, values, partial(_scaled_bias, layer, values, at))


def _scaled_bias(layer: Layer, values: list[Array], at: int) -> Array:
    step = np.abs(values[0]).max(-1, keepdims=True) / LARGEST_CODE
    return exact(layer, values)[0] + values[at] * (np.where(step == 0, 1, step) - 1)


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
    if first.element.bits >= 32 and first.is_plain_integer:
        floats = [widen(x.astype(np.float32)).astype(x.dtype) for x in values]
        yield Theory("precision", THROUGH_FLOATS.format("float32"), layer, floats)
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
        for symptom, headline, used in _misreadings(codes, info):
            yield Theory(symptom, headline, layer, with_operand(values, at, used))


def _misreadings(codes: Array, info: TensorInfo) -> Iterator[tuple[str, str, Array]]:
    if info.element.bits == 4 and not info.size % 2:
        swapped = codes.reshape(-1, 2)[:, ::-1].reshape(info.shape)
        yield "order", "The two 4-bit values of each byte are swapped", decode(swapped, info)
    if info.element.bits == 4 and info.element.is_integer:
        used = _read_as(codes, info, 4, info.element.lowest == 0)
        yield "signedness", "Integers are read with the wrong signedness", used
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
    def theory_of(symptom: str, headline: str, changed: dict[int, TensorInfo]) -> Theory:
        operands = [
            decode(stored[i], changed[i]) if i in changed else x for i, x in enumerate(values)
        ]
        return Theory(symptom, headline, layer, operands)

    def used_for_all(symptom: str, *names: str) -> Iterator[Theory]:
        headline = f"The first channel's {names[0].replace('_', ' ')} is used for all"
        inputs, outputs = (
            [reduce(_first, names, x) for x in side] for side in (layer.operands, layer.outputs)
        )
        # A bias may have been scaled rightly even so.
        for count in {min(2, len(inputs)), len(inputs)}:
            theory = theory_of(symptom, headline, dict(enumerate(inputs[:count])))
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
            yield theory_of("zero_point", headline, {index: info.replace(zero_point=0)})
    for model in (output, first):
        alike = {index: _like(x, model) for index, x in data.items() if _differ(x, model)}
        if alike:
            yield theory_of("zero_point", "Codes are used as if all had one quantization", alike)
    if len(data) == 2 and _differ(*data.values()):
        a, b = data.values()
        swapped = {0: a.replace(zero_point=b.zero_point), 1: b.replace(zero_point=a.zero_point)}
        yield theory_of("zero_point", "The operands' zero points are swapped", swapped)
    if any(info.axis is not None and not info.blocked for info in layer.tensors):
        yield from used_for_all("channel", "scale")
        yield from used_for_all("zero_point", "zero_point")
        if any(x.size and np.ptp(x.scales) and np.ptp(x.zero_points) for x in layer.tensors):
            yield from used_for_all("channel", "scale", "zero_point")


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
