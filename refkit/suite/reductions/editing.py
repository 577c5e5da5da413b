"""Changing one thing in a case, and then whatever its ops' constraints tie to that thing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, islice
from typing import Any, TypeAlias

import msgspec
import numpy as np

from refkit.core.dtypes import Array
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.records import to_record
from refkit.core.tensor import TensorInfo
from refkit.graph import Node
from refkit.ops import OPS, OutputSpec, make_layer
from refkit.suite.blueprint import Blueprint, Step
from refkit.suite.cases import GraphCase
from refkit.suite.generators import Generator
from refkit.suite.tensors import Source

# Alternatives for one part of a case, the boldest first. None is one that proved invalid.
Options: TypeAlias = Iterable[Blueprint | None]
# The options for each part in turn. They are built only when they are tried.
Reduction: TypeAlias = Callable[[Blueprint], Iterator[Options]]
# A whole number in a layer: an input's position and axis, or an attribute's name and index.
_Slot: TypeAlias = tuple[int | str, int | None]

_MAX_MENDINGS = 40


def editable(case: GraphCase, seed: int, run: int | None) -> Blueprint:
    """The case with the data of one run written out or, for None, with its random generators."""
    graph = case.graph(seed)
    inputs = dict(zip(graph.inputs, case.blueprint.inputs(seed, run or 0), strict=True))
    sources = {n: Source(graph.tensors[n], x) for n, x in {**inputs, **graph.constants}.items()}
    if run is None:
        sources = {n: replace(s, data=case.blueprint.sources[n].data) for n, s in sources.items()}
    read = [name for node in graph.op_nodes for name in node.inputs]
    for node in graph.op_nodes:
        for name in node.inputs[2:]:
            if name in sources and read.count(name) == 1 and _has_scaled_bias(node.layer):
                stand_in = graph.tensors[name].replace(scale=1.0, zero_point=0, axis=None)
                sources[name] = Source(stand_in, sources[name].data, auto_scale=True)
    steps = tuple(
        Step(node.name, node.op, node.layer.attrs, node.inputs, _specs(node.layer), {})
        for node in graph.op_nodes
    )
    return Blueprint(case.id, sources, steps, graph.outputs, graph.op_nodes)


def _has_scaled_bias(layer: Layer) -> bool:
    """Formats tie a bias's scale to those of x and the weights, so it has to follow them."""
    x, weights, bias = layer.inputs[:3]
    if not all(info.quantized for info in (x, weights, bias)) or x.axis is not None:
        return False
    tied = np.float32(x.scales * weights.scales).ravel()
    wide = bias.dtype.itemsize > 2 and not bias.zero_points.any()
    return wide and np.array_equal(tied, bias.scales.ravel())


def _specs(layer: Layer) -> tuple[OutputSpec, ...]:
    """An output whose type is implied stays so, and follows the inputs when they change."""
    pairs = zip(map(OutputSpec.like, layer.outputs), OPS[layer.op].output_types(layer), strict=True)
    return tuple(OutputSpec() if given == implied else given for given, implied in pairs)


def tensor_infos(blueprint: Blueprint) -> dict[str, TensorInfo]:
    infos = {name: source.info for name, source in blueprint.sources.items()}
    for node in blueprint.draft:
        infos.update(zip(node.inputs + node.outputs, node.layer.tensors, strict=True))
    return infos


def taken(source: Source, axis: int, indices: Sequence[int]) -> Source:
    """These places along one axis, with their scales and their data."""
    info, data = source.info, source.data
    changes: dict[str, Any] = {"shape": (*info.shape[:axis], len(indices), *info.shape[axis + 1 :])}
    if info.axis == axis:
        changes["scale"] = tuple(info.scales.ravel()[indices])
        changes["zero_point"] = tuple(info.zero_points.ravel()[indices])
    if not isinstance(data, Generator):
        data = np.take(data, np.array(indices, np.intp), axis)
    return replace(source, info=info.replace(**changes), data=data)


def with_attrs(step: Step, **changes: Any) -> Step:
    return replace(step, attrs=type(step.attrs)(**msgspec.structs.asdict(step.attrs) | changes))


def with_step(old: Blueprint, step: Step, **sources: Source) -> Blueprint | None:
    """`step` in place of its namesake."""
    return edited(old, sources, [step if s.name == step.name else s for s in old.steps])


def with_data(old: Blueprint, name: str, data: Array) -> Blueprint:
    return replace(old, sources={**old.sources, name: replace(old.sources[name], data=data)})


def edited(
    old: Blueprint,
    sources: Mapping[str, Source] | None = None,
    steps: Sequence[Step] | None = None,
    outputs: Sequence[str] | None = None,
    from_end: bool = False,
) -> Blueprint | None:
    """The case with these changes, less what nothing reads; None if it cannot be made valid.

    `from_end` says which part of a tensor to keep if it has to be cut to fit the others.
    """
    sources, outputs = {**old.sources, **(sources or {})}, tuple(outputs or old.outputs)
    before = {node.name: node for node in old.draft}
    needed, live = set(outputs), []
    for step in reversed(old.steps if steps is None else steps):
        if needed.intersection(before[step.name].outputs):
            needed.update(step.inputs)
            live.append(step)
    infos: dict[str, TensorInfo] = {}
    settled: list[tuple[Step, Node]] = []
    for step in reversed(live):
        for mended, fresh in _mendings(before[step.name].layer, step, sources, infos, from_end):
            trial = {name: source.info for name, source in fresh.items()} | infos
            with suppress(RefkitError):
                settled.append((mended, _node(mended, trial, fresh)))
                infos, sources = trial, sources | fresh
                break
        else:
            return None
    if not settled:
        return None
    # In the order of first use, which is the order that an entry of one layer has.
    names = [name for _, node in settled for name in node.inputs] + list(outputs)
    used = {name: sources[name] for name in names if name in sources}
    new_steps, nodes = zip(*settled, strict=True)
    return Blueprint(old.key, used, new_steps, outputs, nodes)


def _node(step: Step, infos: dict[str, TensorInfo], fresh: Mapping[str, Source]) -> Node:
    """The layer, validated, with a list of scales on an output cut to the output's new length."""
    to_record(msgspec.structs.asdict(step.attrs), type(step.attrs), step.op)
    for source in fresh.values():
        if isinstance(source.data, Generator):
            source.data.check(source.info)
    specs = step.outputs or ()
    if len(specs) == 1 and (axis := specs[0].axis) is not None:
        stand_in = [OutputSpec(specs[0].dtype, None, 1.0)]
        inputs = replace(step, outputs=tuple(stand_in)).node(dict(infos), fresh).layer.inputs
        shape = make_layer(step.op, inputs, stand_in, step.attrs).outputs[0].shape
        scale, zero_point = (
            tuple(np.resize(values, shape[axis : axis + 1]).ravel().tolist())
            for values in (specs[0].scale or (), specs[0].zero_point)
        )
        step = replace(step, outputs=(replace(specs[0], scale=scale, zero_point=zero_point),))
    return step.node(infos, fresh)


def _mendings(
    before: Layer,
    step: Step,
    sources: Mapping[str, Source],
    settled: Mapping[str, TensorInfo],
    from_end: bool,
) -> Iterator[tuple[Step, dict[str, Source]]]:
    """The step and the sources that it is the first to read: as they are, and then adjusted.

    Lengths that an op ties together are equal or in proportion. So where one has changed, others
    are scaled likewise, a few at a time, and the op's constraints say which choice is right.
    """
    fresh = {name: sources[name] for name in step.inputs if name not in settled}
    yield step, fresh
    old = _slots(before.inputs, before.attrs)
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
        groups = chain([equal], _subsets(equal), islice(_subsets(list(scaled)), _MAX_MENDINGS))
        for group in filter(None, islice(groups, 2 * _MAX_MENDINGS)):
            yield _with_slots(step, fresh, {slot: scaled[slot] for slot in group}, from_end)


def _subsets(slots: list[_Slot]) -> Iterator[Sequence[_Slot]]:
    for count in range(1, len(slots) + 1):
        yield from combinations(slots, count)


def _slots(inputs: Sequence[TensorInfo], attrs: msgspec.Struct) -> dict[_Slot, int]:
    slots: dict[_Slot, Any] = {
        (position, axis): length
        for position, info in enumerate(inputs)
        for axis, length in enumerate(info.shape)
    }
    for name, value in msgspec.structs.asdict(attrs).items():
        places = enumerate(value) if isinstance(value, tuple) else [(None, value)]
        slots.update(((name, index), item) for index, item in places)
    return {slot: value for slot, value in slots.items() if type(value) is int}


def _with_slots(
    step: Step, fresh: Mapping[str, Source], changes: Mapping[_Slot, int], from_end: bool
) -> tuple[Step, dict[str, Source]]:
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
    """Cut to a length, or repeated up to it."""
    was = source.info.shape[axis]
    start = was - length if from_end else 0
    return taken(source, axis, [(start + index) % was for index in range(length)])
