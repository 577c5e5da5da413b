"""After a change to one length in a layer, changing those that its constraints tie to that one."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, islice
from typing import Any, TypeAlias

import numpy as np

from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS, Attrs, Role, make_layer
from refkit.suite.generators import Generator
from refkit.suite.template import LayerTemplate
from refkit.suite.tensors import Source

# A whole number in a layer: an input's position and axis, or an attribute's name and index.
_Slot: TypeAlias = tuple[int | str, int | None]

_MAX_GROUPS = 40
# A default stride makes an output larger, but a default transpose can square its size.
MAX_GROWTH = 16


def retied(
    before: Layer,
    step: LayerTemplate,
    sources: Mapping[str, Source],
    settled: Mapping[str, TensorInfo],
    from_end: bool,
    fewest: bool = False,
) -> Iterator[tuple[LayerTemplate, dict[str, Source]]]:
    """The step and the sources that it is the first to read: as they are, and then adjusted.

    Lengths that an op ties together are equal, in proportion, or parts of a sum. So where one has
    changed, others change likewise, a few at a time, and the op's constraints say which is right.
    All equal lengths change together first, unless `fewest` is set.
    """
    fresh = {name: sources[name] for name in step.inputs if name not in settled}
    yield step, fresh
    yield from _with_buffer_refitted(step, fresh, settled, from_end)
    old = _slots(before.operands, before.attrs)
    new = _slots([settled.get(name) or fresh[name].info for name in step.inputs], step.attrs)
    ratios = {(old[s], new[s]) for s in new if old.get(s) not in (None, 0, new[s]) and new[s] > 0}
    free = {
        slot: value
        for slot, value in new.items()
        if value == old.get(slot) and (isinstance(slot[0], str) or step.inputs[slot[0]] in fresh)
    }
    for was, now in sorted(ratios):
        scaled = {s: v * now // was for s, v in free.items() if v > 0 and not v * now % was}
        equal = [slot for slot in scaled if free[slot] == was]
        together = [] if fewest else [equal]
        groups = chain(together, _subsets(equal), islice(_subsets(list(scaled)), _MAX_GROUPS))
        for group in filter(None, islice(groups, 2 * _MAX_GROUPS)):
            # Every length that follows a longer one multiplies the data that is made to try it.
            tensors = [owner for owner, _ in group if isinstance(owner, int)]
            if (now / was) ** max(map(tensors.count, tensors), default=0) <= MAX_GROWTH:
                yield _with_slots(step, fresh, {slot: scaled[slot] for slot in group}, from_end)
    if change := sum(new.values()) - sum(old.values()):
        # An empty axis has nothing to repeat.
        growing = (s for s in free if free[s] + change > 0 and (free[s] or isinstance(s[0], str)))
        for slot in islice(growing, _MAX_GROUPS):
            yield _with_slots(step, fresh, {slot: free[slot] + change}, from_end)


def _with_buffer_refitted(
    step: LayerTemplate,
    fresh: Mapping[str, Source],
    settled: Mapping[str, TensorInfo],
    from_end: bool,
) -> Iterator[tuple[LayerTemplate, dict[str, Source]]]:
    """A destination takes the output's new shape."""
    last, role = len(step.inputs) - 1, OPS[step.op].input(len(step.slots) - 1).role
    buffer = fresh.get(step.inputs[last]) if role == "destination" else None
    if buffer and buffer.info.size:
        others = [settled.get(name) or fresh[name].info for name in step.inputs[:last]]
        with suppress(RefkitError):
            shape = make_layer(step.op, others, None, step.attrs).outputs[0].shape
            if len(shape) == buffer.info.rank:
                lengths: dict[_Slot, int] = {(last, axis): n for axis, n in enumerate(shape)}
                yield _with_slots(step, fresh, lengths, from_end)


def _subsets(slots: list[_Slot]) -> Iterator[Sequence[_Slot]]:
    for count in range(1, len(slots) + 1):
        yield from combinations(slots, count)


def _slots(inputs: Sequence[TensorInfo], attrs: Attrs) -> dict[_Slot, int]:
    slots: dict[_Slot, Any] = {
        (position, axis): length
        for position, info in enumerate(inputs)
        for axis, length in enumerate(info.shape)
    }
    for name, value in attrs.with_role(Role.LENGTH, Role.SPATIAL).items():
        places = enumerate(value) if isinstance(value, tuple) else [(None, value)]
        slots.update(((name, index), item) for index, item in places)
    return slots


def _with_slots(
    step: LayerTemplate, fresh: Mapping[str, Source], changes: Mapping[_Slot, int], from_end: bool
) -> tuple[LayerTemplate, dict[str, Source]]:
    fresh = dict(fresh)
    for (owner, index), value in changes.items():
        if isinstance(owner, str):
            items = getattr(step.attrs, owner)
            whole = value if index is None else (*items[:index], value, *items[index + 1 :])
            step = with_attrs(step, **{owner: whole})
        elif index is not None:
            name = step.inputs[owner]
            fresh[name] = resized(fresh[name], index, value, from_end)
    return step, fresh


def resized(source: Source, axis: int, length: int, from_end: bool = False) -> Source:
    """Cut to a length or repeated up to it, with its scales and its data."""
    info, data, was = source.info, source.data, source.info.shape[axis]
    if not was:
        return source
    indices = (np.arange(length) + (was - length if from_end else 0)) % was
    if not isinstance(data, Generator):
        data = np.take(data, indices, axis)
    return replace(source, info=info.taken(axis, indices), data=data)


def with_attrs(step: LayerTemplate, **changes: Any) -> LayerTemplate:
    return replace(step, attrs=step.attrs.changed(**changes))
