"""Attributes at their defaults, or nearer to them."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np

from refkit.ops.windows import nhwc_shape
from refkit.suite.blueprint import Blueprint, Step
from refkit.suite.generators import Generator
from refkit.suite.reductions.editing import Options, with_attrs, with_step
from refkit.suite.tensors import Source


def defaults(case: Blueprint) -> Iterator[Options]:
    for step in case.steps:
        given = step.attrs.given()
        for field in msgspec.structs.fields(step.attrs):
            if field.name in given and not field.required:
                yield _at_default(case, step, field.name, field.default)


def _at_default(case: Blueprint, step: Step, name: str, default: Any) -> Options:
    plain = with_attrs(step, **{name: default})
    if name == "layout":
        # The same layer in the other layout, whether or not its weights follow the layout.
        images = [n for n in step.inputs if n in case.sources and case.sources[n].info.rank == 4]
        order = nhwc_shape((0, 1, 2, 3), step.attrs.layout)  # type: ignore[attr-defined]
        for names in (images, images[:1]):
            yield with_step(case, plain, **{n: _transposed(case.sources[n], order) for n in names})
    yield with_step(case, plain)


def _transposed(source: Source, order: tuple[int, ...]) -> Source:
    info, data = source.info, source.data
    axis = None if info.axis is None else order.index(info.axis)
    info = info.replace(shape=tuple(info.shape[a] for a in order), axis=axis)
    data = data if isinstance(data, Generator) else np.array(data.transpose(order), order="C")
    return replace(source, info=info, data=data)


def smaller_numbers(case: Blueprint) -> Iterator[Options]:
    for step in case.steps:
        for name, value in step.attrs.given().items():
            yield _smaller(case, step, name, value)


def _smaller(case: Blueprint, step: Step, name: str, value: Any) -> Options:
    return (with_step(case, with_attrs(step, **{name: new})) for new in _simpler(value))


def _simpler(value: Any) -> Iterator[Any]:
    if type(value) is int:
        smaller = {0, 1, value // 2, value - 1} if value > 0 else {-1, value + 1}
        yield from sorted(n for n in smaller if abs(n) < abs(value))
    elif isinstance(value, float) and math.isfinite(value):
        yield from (float(n) for n in (0, 1, 2) if value not in range(n + 1))
    elif isinstance(value, tuple):
        if value and type(value[0]) is int and sorted(value) == list(range(len(value))):
            yield tuple(sorted(value))
        for index, item in enumerate(value):
            before, after = value[:index], value[index + 1 :]
            yield before + after
            yield from ((*before, simpler, *after) for simpler in _simpler(item))
