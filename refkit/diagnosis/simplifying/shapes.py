"""Shorter axes, and fewer of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from refkit.core.tensor import TensorInfo
from refkit.diagnosis.simplifying.editing import Options, edited
from refkit.diagnosis.simplifying.tied_lengths import resized
from refkit.suite.generators import Generator
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import Source


def all_lengths(case: GraphTemplate) -> Iterator[Options]:
    """Many axes at once, which saves runs where each is dear, as after a crash."""
    lengths = {length for source in case.sources.values() for length in source.info.shape}
    yield (_cut(case, lengths, most) for most in (1, 2, 3, 5, 9))
    for length in sorted(lengths - {0, 1}, reverse=True):
        yield map(partial(_cut, case, {length}), (1, 2))


def _cut(case: GraphTemplate, lengths: set[int], most: int) -> GraphTemplate | None:
    sources = dict(case.sources)
    for name, source in case.sources.items():
        for axis, length in enumerate(source.info.shape):
            if length in lengths and length > most:
                sources[name] = resized(sources[name], axis, most)
    return edited(case, sources)


def each_length(case: GraphTemplate) -> Iterator[Options]:
    for name, source in case.sources.items():
        for axis in range(source.info.rank):
            yield _shorter(case, name, axis)


def _shorter(case: GraphTemplate, name: str, axis: int) -> Options:
    """Taking off a power of two keeps what is left over after whole tiles."""
    source = case.sources[name]
    was = source.info.shape[axis]
    if not was:
        return
    lengths = {1, 2, 3, was // 2, (was + 1) // 2} | {was - 2**n for n in range(was.bit_length())}
    # Lengths may be equal by chance, as a convolution's input and output channels often are.
    may_be_untied = sum(each.info.shape.count(was) for each in case.sources.values()) > 2
    for length in sorted(length for length in lengths if 0 < length < was):
        for from_end in (False, True):
            shorter = resized(source, axis, length, from_end)
            yield edited(case, {name: shorter}, from_end=from_end)
            if may_be_untied:
                yield edited(case, {name: shorter}, from_end=from_end, fewest=True)


def fewer_axes(case: GraphTemplate) -> Iterator[Options]:
    rank = max(source.info.rank for source in case.sources.values())
    for axis in range(rank):
        yield _without_axis(case, axis, rank)
    for name, source in case.sources.items():
        if source.info.shape[:1] == (1,) and source.info.axis != 0:
            yield [edited(case, {name: _merged(source, 0)})]


def _without_axis(case: GraphTemplate, axis: int, rank: int) -> Options:
    tallest = {name: source for name, source in case.sources.items() if source.info.rank == rank}
    if all(_can_lose(source.info, axis) for source in tallest.values()):
        sources = {name: _merged(source, axis) for name, source in tallest.items()}
        yield edited(
            case, sources, [_with_axes_renumbered(step, axis, rank) for step in case.steps]
        )
        yield edited(case, sources)


def _can_lose(info: TensorInfo, axis: int) -> bool:
    if info.shape[axis] == 1:
        return info.axis != axis
    return axis + 1 < info.rank and info.axis not in (axis, axis + 1)


def _merged(source: Source, axis: int) -> Source:
    """An axis is merged into the next one."""
    info, data = source.info, source.data
    following = tuple(info.shape[axis] * length for length in info.shape[axis + 1 : axis + 2])
    shape = info.shape[:axis] + following + info.shape[axis + 2 :]
    along = info.axis and info.axis - (info.axis > axis)
    data = data if isinstance(data, Generator) else data.reshape(shape)
    return replace(source, info=info.reshaped(shape, along), data=data)


def _with_axes_renumbered(step: LayerTemplate, axis: int, rank: int) -> LayerTemplate:
    kept = [other for other in range(rank) if other != axis]
    return replace(step, attrs=step.attrs.renumbered(kept, rank))
