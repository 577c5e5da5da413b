"""Attributes at their defaults, or nearer to them."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from refkit.core.attributes import Role, roles
from refkit.core.coding import encode
from refkit.core.layer import Layer
from refkit.diagnosis.simplifying.editing import Options, with_step
from refkit.diagnosis.simplifying.tied_lengths import resized, with_attrs
from refkit.ops import OPS, axes_of
from refkit.suite.generators import Generator
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import Source


def defaults(case: GraphTemplate) -> Iterator[Options]:
    return (options for step in case.steps for _, options in each_at_default(case, step))


def each_at_default(case: GraphTemplate, step: LayerTemplate) -> Iterator[tuple[str, Options]]:
    given = step.attrs.given()
    for field in msgspec.structs.fields(step.attrs):
        if field.name in given and not field.required:
            yield field.name, _at_default(case, step, field.name, field.default)


def _at_default(case: GraphTemplate, step: LayerTemplate, name: str, default: Any) -> Options:
    """First with inputs changed so that the layer computes the same, where that can be done."""
    plain = with_attrs(step, **{name: default})
    sources = {tensor: case.sources[tensor] for tensor in step.inputs if tensor in case.sources}
    layer = next(node.layer for node in case.nodes if node.name == step.name)
    role = roles(type(step.attrs)).get(name)
    if role is Role.LAYOUT:
        order = tuple(map(getattr(step.attrs, name).index, default))
        images = {
            tensor: _transposed(sources[tensor], order)
            for own, tensor in zip(OPS[step.op].inputs, step.slots, strict=False)
            if tensor in sources and (own.role == "data" or own.follows_layout)
        }
        yield with_step(case, plain, **images)
    elif role is Role.TRANSPOSE:
        for tensor, source in sources.items():
            *batches, rows, columns = range(source.info.rank)
            yield with_step(case, plain, **{tensor: _transposed(source, (*batches, columns, rows))})
    yield with_step(case, plain)
    if role is Role.SPATIAL_PADDING and step.inputs[0] in sources:
        # A window may fit only with the padding, so the image takes up its room.
        yield with_step(case, plain, **{step.inputs[0]: _padded(sources[step.inputs[0]], layer)})


def _padded(image: Source, layer: Layer) -> Source:
    larger, inside = image, [slice(None)] * image.info.rank
    for axis, window in axes_of(layer).windows.items():
        length = image.info.shape[axis]
        larger = resized(larger, axis, window.before + length + window.after)
        inside[axis] = slice(window.before, window.before + length)
    if isinstance(image.data, Generator):
        return larger
    data = encode(np.zeros(larger.info.shape), larger.info)
    data[tuple(inside)] = image.data
    return replace(larger, data=data)


def _transposed(source: Source, order: tuple[int, ...]) -> Source:
    info, data = source.info.transposed(order), source.data
    data = data if isinstance(data, Generator) else np.array(data.transpose(order), order="C")
    return replace(source, info=info, data=data)


def smaller_numbers(case: GraphTemplate) -> Iterator[Options]:
    for step in case.steps:
        for name, value in step.attrs.given().items():
            yield _smaller(case, step, name, value)


def _smaller(case: GraphTemplate, step: LayerTemplate, name: str, value: Any) -> Options:
    unmoved = [tuple(sorted(value))] if name in step.attrs.with_role(Role.PERMUTATION) else []
    simpler = (new for new in (*unmoved, *_simpler(value)) if new != value)
    return (with_step(case, with_attrs(step, **{name: new})) for new in simpler)


def _simpler(value: Any) -> Iterator[Any]:
    if type(value) is int:
        smaller = {0, 1, value // 2, value - 1} if value > 0 else {-1, value // 2, value + 1}
        yield from sorted(n for n in smaller if abs(n) < abs(value))
    elif isinstance(value, float) and math.isfinite(value):
        yield from (float(n) for n in (0, 1, 2) if value not in range(n + 1))
    elif isinstance(value, tuple):
        for index, item in enumerate(value):
            before, after = value[:index], value[index + 1 :]
            yield before + after
            yield from ((*before, simpler, *after) for simpler in _simpler(item))
