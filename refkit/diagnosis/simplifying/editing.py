"""A case in a form that can be changed, and made valid again after a change."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeAlias

import msgspec
import numpy as np

from refkit.core.dtypes import Array, Shape
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.quantization import PARAMETERS, block_shape, of_products
from refkit.core.records import to_record
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.simplifying.tied_lengths import MAX_GROWTH, retied
from refkit.graph import Node
from refkit.ops import OPS, OutputSpec, make_layer, positions_of
from refkit.suite.cases import GraphCase
from refkit.suite.generators import Generator
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import Source

# Alternatives for one part of a case, the boldest first. None is one that proved invalid.
Options: TypeAlias = Iterable[GraphTemplate | None]
# The options for each part in turn. They are built only when they are tried.
Simplification: TypeAlias = Callable[[GraphTemplate], Iterator[Options]]


def editable(case: GraphCase, seed: int, run: int | None) -> GraphTemplate:
    """The case with the data of one run written out or, for None, with its random generators."""
    graph = case.graph(seed)
    given = graph.given(case.template.inputs(seed, run or 0))
    sources = {name: Source(graph.tensors[name], data) for name, data in given.items()}
    if run is None:
        sources = {n: replace(s, data=case.template.sources[n].data) for n, s in sources.items()}
    read = [name for node in graph.op_nodes for name in node.inputs]
    for node in graph.op_nodes:
        for position in positions_of(node.layer, "bias"):
            name = node.layer.with_gaps(node.inputs)[position]
            if name in sources and read.count(name) == 1 and _is_scaled(node.layer, position):
                stand_in = graph.tensors[name].replace(scale=1.0, zero_point=0, axis=None)
                sources[name] = Source(stand_in, sources[name].data, auto_scale=True)
    steps = tuple(
        LayerTemplate(node.name, node.op, node.layer.attrs, (), _specs(node.layer), {}).reading(
            node.layer.with_gaps(node.inputs)
        )
        for node in graph.op_nodes
    )
    return GraphTemplate(
        case.id, sources, steps, graph.outputs, graph.op_nodes, case.template.spelling
    )


@np.errstate(over="ignore")
def _is_scaled(layer: Layer, position: int) -> bool:
    """Formats tie a bias's scale to those of x and the weights, so it has to follow them."""
    (x, weights), bias = layer.operands[:2], layer.inputs[position]
    if (
        not all(info.quantized for info in (x, weights, bias))
        or x.axis is not None
        or weights.blocked
    ):
        return False
    tied = np.float32(of_products(x.quantization, weights.quantization)["scale"]).ravel()
    wide = bias.element.bits > 16 and bias.quantization.symmetric
    return wide and np.array_equal(tied, bias.scales.ravel())


def _specs(layer: Layer) -> tuple[OutputSpec, ...]:
    """An output whose type is implied stays so, and follows the inputs when they change."""
    pairs = zip(map(OutputSpec.like, layer.outputs), OPS[layer.op].output_types(layer), strict=True)
    return tuple(OutputSpec() if given == implied else given for given, implied in pairs)


def tensor_infos(template: GraphTemplate) -> dict[str, TensorInfo]:
    infos = {name: source.info for name, source in template.sources.items()}
    for node in template.nodes:
        infos.update(zip(node.inputs + node.outputs, node.layer.tensors, strict=True))
    return infos


def with_step(old: GraphTemplate, step: LayerTemplate, **sources: Source) -> GraphTemplate | None:
    """`step` in place of its namesake."""
    return edited(old, sources, [step if s.name == step.name else s for s in old.steps])


def with_data(old: GraphTemplate, name: str, data: Array) -> GraphTemplate:
    sources = {**old.sources, name: replace(old.sources[name], data=data)}
    return replace(old, sources=_indices_in_range(sources, old.nodes))


def _indices_in_range(sources: dict[str, Source], nodes: Iterable[Node]) -> dict[str, Source]:
    for node in nodes:
        for position in positions_of(node.layer, "index"):
            name = node.layer.with_gaps(node.inputs)[position]
            source, domain = sources.get(name), OPS[node.op].domain(node.layer, position)
            if source and domain and not isinstance(source.data, Generator):
                data = np.clip(source.data, int(domain.low), int(domain.high))
                sources[name] = replace(source, data=np.asarray(data))
    return sources


def edited(
    old: GraphTemplate,
    sources: Mapping[str, Source] | None = None,
    steps: Sequence[LayerTemplate] | None = None,
    outputs: Sequence[str] | None = None,
    from_end: bool = False,
    fewest: bool = False,
) -> GraphTemplate | None:
    """The case with these changes, less what nothing reads; None if it cannot be made valid.

    `from_end` says which part of a tensor to keep if it has to be cut to fit the others.
    `fewest` changes as few of their lengths as will do.
    """
    sources, outputs = {**old.sources, **(sources or {})}, tuple(outputs or old.outputs)
    before = {node.name: node for node in old.nodes}
    needed, live = set(outputs), []
    for step in reversed(old.steps if steps is None else steps):
        if needed.intersection(before[step.name].outputs):
            needed.update(step.inputs)
            live.append(step)
    infos: dict[str, TensorInfo] = {}
    settled: list[tuple[LayerTemplate, Node]] = []
    for step in reversed(live):
        try:
            to_record(msgspec.structs.asdict(step.attrs), type(step.attrs), step.op)
        except RefkitError:
            return None
        if not all(name in infos or name in sources for name in step.inputs):
            return None
        if step.outputs:
            count = len(
                OPS[step.op].output_names(replace(before[step.name].layer, attrs=step.attrs))
            )
            step = replace(step, outputs=step.outputs[:count])
        layer = before[step.name].layer
        for changed, fresh in retied(layer, step, sources, infos, from_end, fewest):
            trial = {name: source.info for name, source in fresh.items()} | infos
            with suppress(RefkitError):
                settled.append((changed, _node(changed, trial, fresh)))
                infos, sources = trial, sources | fresh
                break
        else:
            return None
    if not settled or _largest(node for _, node in settled) > MAX_GROWTH * _largest(old.nodes):
        return None
    # A layer may now have fewer outputs.
    outputs = tuple(name for name in outputs if name in infos or name in sources)
    # In the order of first use, which is the order that an entry of one layer has.
    names = [name for _, node in settled for name in node.inputs] + list(outputs)
    used = {name: sources[name] for name in names if name in sources}
    new_steps, nodes = zip(*settled, strict=True)
    if not outputs:
        return None
    return GraphTemplate(old.key, _indices_in_range(used, nodes), new_steps, outputs, nodes)


def _largest(nodes: Iterable[Node]) -> int:
    """The size of the largest tensor, but at least 1,024, below which growth costs nothing."""
    return max(1024, *(info.size for node in nodes for info in node.layer.tensors))


def _node(step: LayerTemplate, infos: dict[str, TensorInfo], fresh: Mapping[str, Source]) -> Node:
    """The layer, with a list of scales on an output cut to the output's new length."""
    for source in fresh.values():
        if isinstance(source.data, Generator):
            source.data.check(source.info)
    specs = step.outputs or ()
    if len(specs) == 1 and specs[0].axis is not None:
        stand_in = [OutputSpec(specs[0].dtype, None, 1.0)]
        inputs = replace(step, outputs=tuple(stand_in)).node(dict(infos), fresh).layer.inputs
        shape = make_layer(step.op, inputs, stand_in, step.attrs).outputs[0].shape
        step = replace(step, outputs=(_refitted(specs[0], shape),))
    return step.node(infos, fresh)


def _refitted(spec: OutputSpec, shape: Shape) -> OutputSpec:
    assert spec.axis is not None
    wanted = shape[spec.axis : spec.axis + 1]
    if spec.block_size:
        wanted = block_shape(shape, spec.axis, spec.block_size)

    def refitted(values: Array) -> Array:
        if values.ndim != len(wanted) or not values.size:
            return np.resize(values, wanted)
        return values[
            np.ix_(*(np.arange(n) % was for n, was in zip(wanted, values.shape, strict=True)))
        ]

    given = {name: getattr(spec, name) for name in PARAMETERS}
    changes: dict[str, Any] = {
        k: refitted(np.asarray(x)) for k, x in given.items() if x is not None
    }
    return replace(spec, **changes)
