"""What can be said of a case, to tell the ones that fail from the ones that pass."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np

from refkit.core.attributes import Role
from refkit.core.coding import widen
from refkit.core.dtypes import ELEMENT_TYPES, NAMES, Array
from refkit.core.floats import format_of
from refkit.diagnosis.outline import AttributeOutline, LayerOutline, Outline, TensorOutline, Wiring

_FLOAT_NAMES = {NAMES[dtype] for dtype, row in ELEMENT_TYPES.items() if row.is_float}


class Trait(NamedTuple):
    """Something that a case has or lacks, or, with `most_named`, that has one of several values."""

    words: str
    # A phrase that names more of its values than this is not telling.
    most_named: int = 0
    # Between traits that rule out about as many passes, the plainer one is named.
    plainness: float | None = None
    # Any few cases have some lengths in common.
    is_shape: bool = False
    # The simplest layer of an op lacks it, so a shrunk case has it only if the fault needs it.
    is_extra: bool = False


Traits: TypeAlias = Mapping[Trait, str | bool]

VARIANT = Trait("{}", 4, 1.6)
TYPE = Trait("{}", 2, 1.3)
FAMILY = Trait("{} types", 1, 1.25)
OUTPUT_TYPE = Trait("to {}", 2, 0.9)
SECOND_TYPE = Trait("with a second input of {}", 2, 0.8)
ENTRY = Trait("in the entry {}", 2, 0.5)
RANK = Trait("at rank {}", 1, is_shape=True)


def _extra(words: str, plainness: float | None = None) -> Trait:
    return Trait(words, plainness=plainness, is_extra=True)


@lru_cache(maxsize=2**15)
def layer_traits(layer: LayerOutline) -> Traits:
    options = dict.fromkeys(_options(layer), True)
    return {VARIANT: layer.variant, **_types(layer), **options, **_shapes(layer)}


def case_traits(outline: Outline, wiring: Wiring = ()) -> Traits:
    """A graph's traits are only its first layer's types, its ops and which feed which."""
    if len(outline) == 1:
        return layer_traits(outline[0])
    found = _types(outline[0]) if outline else {}
    for layer in outline:
        for name in (layer.op, f"{layer.op} {layer.variant}".strip()):
            found[Trait(f"with {name}")] = True
    ops = {name: layer.op for (name, *_), layer in zip(wiring, outline, strict=False)}
    for name, *sources in wiring[:-1]:
        for source in filter(ops.__contains__, sources):
            found[Trait(f"with {ops[name]} after {ops[source]}", plainness=0.9)] = True
    return found


@np.errstate(all="ignore")
def data_traits(float_data: Iterable[Array]) -> Traits:
    """Traits of the input data. Results store no data, so only a search has these."""
    found: dict[Trait, str | bool] = {}
    for array in float_data:
        values = widen(array)
        tiny = (values != 0) & (np.abs(values) < format_of(array.dtype).smallest_normal)
        tests = {"NaN": np.isnan(values), "an infinity": np.isinf(values), "a subnormal": tiny}
        found |= _true({_extra(f"with {name}"): where.any() for name, where in tests.items()})
    return found


def extras(traits: Traits) -> frozenset[Trait]:
    return frozenset(trait for trait in traits if trait.is_extra)


def _types(layer: LayerOutline) -> dict[Trait, str | bool]:
    first, *others = layer.operands
    family = "float" if first.dtype in _FLOAT_NAMES else "plain integer"
    found: dict[Trait, str | bool] = {
        TYPE: first.type,
        FAMILY: "quantized" if first.scales else family,
        OUTPUT_TYPE: layer.outputs[0].type,
        SECOND_TYPE: others[0].type if others else "",
    }
    # A bias's quantization follows from the other inputs', and that of weights is always their own.
    own = [x for x in layer.tensors if x.role != "bias"]
    scales = [x.scales for x in own if x.scales]
    differs = any(q.differs for q in scales) and all(x.role != "weights" for x in own)
    marks = {
        _extra("with a scale for each channel"): any(q.per == "axis" for q in scales),
        _extra("with a scale for each block"): any(q.per == "block" for q in scales),
        **{Trait(f"with blocks of {q.block_size}"): True for q in scales if q.block_size},
        _extra("with a short last block"): any(q.short_last_block for q in scales),
        _extra("with an offset for each block"): any(q.offset for q in scales),
        Trait("with a zero point"): any(map(_has_zero_point, own)),
        Trait("with an input zero point"): _has_zero_point(first),
        Trait("with a zero point on the second input"): any(map(_has_zero_point, others[:1])),
        Trait("with tensors of different quantization"): differs,
        _extra("with a constant operand"): any(x.constant for x in own),
        _extra("with a constant bias", 0.6): any(x.constant and x.role == "bias" for x in others),
    }
    return found | _true(marks)


def _has_zero_point(tensor: TensorOutline) -> bool:
    return bool(tensor.scales and tensor.scales.zero_point)


def _options(layer: LayerOutline) -> Iterator[Trait]:
    for attribute in layer.attrs:
        if not attribute.has_role(Role.VARIANT):
            yield from _attribute_traits(attribute)
    for name in layer.optional:
        yield _extra(f"with {'a ' * (name == 'bias')}{name}")
    if layer.broadcast:
        yield Trait("with broadcasting")
    if 0 in layer.broadcast:
        yield Trait("with the first input broadcast")
    x, y, channels = layer.operands[0].shape, layer.outputs[0].shape, layer.channel_axis
    if channels is not None and channels < min(len(x), len(y)) and y[channels] > x[channels]:
        yield Trait("with more output channels than input channels")


def _attribute_traits(attribute: AttributeOutline) -> Iterator[Trait]:
    name, value = attribute.name, attribute.value
    if isinstance(value, str):
        yield from (Trait(f"with {name} {value}"), _extra(f"with {name} set", 0.6))
    else:
        yield _extra(f"with {name}")
    if not isinstance(value, tuple):
        return
    if attribute.has_role(Role.SPATIAL) and len(set(value)) > 1:
        yield Trait(f"with {name} unequal between axes")
    if attribute.has_role(Role.SPATIAL_PADDING) and value[::2] != value[1::2]:
        yield Trait(f"with uneven {name}")


def _shapes(layer: LayerOutline) -> dict[Trait, str | bool]:
    x, y = layer.operands[0].shape, layer.outputs[0].shape
    size, last = math.prod(y), y[-1] if y else 1
    marks = {
        "there are several batches": len(y) > 1 and y[0] > 1,
        "the output has over 1,000 elements": size > 1000,
        "the output has over 10,000 elements": size > 10_000,
        "the input's last axis is longer than 100": bool(x) and x[-1] > 100,
        "the last axis is longer than 1": last > 1,
        "the last axis is longer than 8": last > 8,
        "the last axis is no multiple of 4": last % 4 > 0,
        "the last axis is no multiple of 8": last % 8 > 0,
        "the last axis is no multiple of 16": last % 16 > 0,
    }
    empty = Trait("where a tensor is empty", is_shape=True, is_extra=True)
    found = {empty: layer.is_empty}
    found |= {Trait(f"where {words}", is_shape=True): holds for words, holds in marks.items()}
    return {RANK: str(len(y)), **_true(found)}


def _true(marks: Mapping[Trait, object]) -> dict[Trait, str | bool]:
    return {trait: True for trait, holds in marks.items() if holds}
