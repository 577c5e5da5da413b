"""Fewer layers, outputs and operands."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from refkit.diagnosis.candidates import exposed_graph
from refkit.diagnosis.simplifying.editing import Options, edited, with_step
from refkit.graph import run_graph
from refkit.ops import OPS
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import Source


def fewer_layers(case: GraphTemplate) -> Iterator[Options]:
    if len(case.steps) > 1:
        computed = _computed(case)
        yield (_from(case, computed, [step]) for step in case.steps)
        yield (edited(case, outputs=node.outputs) for node in case.nodes[:-1])
        for step in case.steps:
            others = [other for other in case.steps if other is not step]
            yield (_from(case, computed, others), _bypassed(case, step))
    if len(case.outputs) > len(case.nodes[-1].outputs):
        for position in range(len(case.outputs)):
            yield [edited(case, outputs=case.outputs[:position] + case.outputs[position + 1 :])]


def only_layers(case: GraphTemplate, positions: Iterable[int]) -> GraphTemplate | None:
    return _from(case, _computed(case), [case.steps[position] for position in positions])


def _computed(case: GraphTemplate) -> dict[str, Source]:
    """Each layer's results by the reference, as inputs that can stand in for the layer."""
    graph = exposed_graph(case)
    results = zip(graph.outputs, run_graph(graph, case.inputs(0, 0)), strict=True)
    return {name: Source(graph.tensors[name], value) for name, value in results}


def _from(
    case: GraphTemplate, computed: dict[str, Source], steps: list[LayerTemplate]
) -> GraphTemplate | None:
    """The case with only these steps, fed with what the others would have computed."""
    names = {step.name for step in steps}
    made = [name for node in case.nodes if node.name in names for name in node.outputs]
    read = {name for step in steps for name in step.inputs}
    outputs = [name for name in made if name in case.outputs or name not in read]
    return edited(case, {n: s for n, s in computed.items() if n not in made}, steps, outputs)


def _bypassed(case: GraphTemplate, step: LayerTemplate) -> GraphTemplate | None:
    """Whatever read the layer reads its first input."""

    def rerouted(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(step.inputs[0] if name == step.name else name for name in names)

    steps = [replace(other, inputs=rerouted(other.inputs)) for other in case.steps]
    return edited(case, None, steps, tuple(dict.fromkeys(rerouted(case.outputs))))


def fewer_operands(case: GraphTemplate) -> Iterator[Options]:
    read = [name for step in case.steps for name in step.inputs]
    for step in case.steps:
        op, inputs = OPS[step.op], step.slots
        for position, name in reversed(list(enumerate(inputs))):
            before, after = inputs[:position], inputs[position + 1 :]
            if op.variadic and len(inputs) > len(op.inputs):
                yield [with_step(case, step.reading(before + after))]
            elif name is not None and op.input(position).optional:
                yield without_input(case, step, position)
            if name is not None and name in case.sources and read.count(name) > 1:
                own = f"{name}_{step.name}_{position}"
                unshared = step.reading([*before, own, *after])
                yield [with_step(case, unshared, **{own: case.sources[name]})]
    for name, source in case.sources.items():
        if source.info.constant:
            yield as_inputs(case, [name])


def without_input(case: GraphTemplate, step: LayerTemplate, position: int) -> Options:
    slots = step.slots
    yield with_step(case, step.reading([*slots[:position], None, *slots[position + 1 :]]))


def as_inputs(case: GraphTemplate, constants: Iterable[str]) -> Options:
    sources = {name: case.sources[name] for name in constants}
    yield edited(
        case, {n: replace(s, info=s.info.replace(constant=False)) for n, s in sources.items()}
    )
