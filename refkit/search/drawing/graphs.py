"""The search's mix of cases, and chains of layers that are drawn from the ops' declarations."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import msgspec
import numpy as np

from refkit.core.coding import decode, encode
from refkit.core.dtypes import Array
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.records import to_record
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.candidates import is_defined, template_case
from refkit.graph import Node
from refkit.ops import OPS, Op, OutputSpec, exact
from refkit.ops.base.sampler import Dice, Misfit, Operand, Sampler
from refkit.search.drawing.attributes import draw_attrs
from refkit.search.drawing.data import FLAVOURS, Flavour, draw_operands, ties
from refkit.search.drawing.layers import draw_layer, op_weight
from refkit.search.drawing.patterns.chains import draw_patterns
from refkit.search.drawing.tensors import TYPES, TypeSampler
from refkit.suite.cases import GraphCase
from refkit.suite.generators import Random
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import Source

# About the most elements in a tensor, and how often. Large ones are split between threads.
_SIZES = {60: 40, 400: 90, 3_000: 60, 12_000: 7, 75_000: 3}
# What a common op gains beside twice its own weight, and the least that any op has.
_COMMON_WEIGHT, _LEAST_WEIGHT = 20, 8
_SINGLE_SHARE = 0.7
# Of the graphs. The others are short chains of any ops, on any kind of data.
_PATTERN_SHARE = 0.75
_LAYER_COUNTS = {2: 18, 3: 11, 4: 5}
_MAX_ATTEMPTS = 2_000


def draw_case(seed: int, index: int, ops: Sequence[str] = ()) -> GraphCase:
    """A case that depends on its arguments alone. Its first layer is one of `ops`, if any."""
    name = f"random-{seed}-{index}"
    dice = Dice(name)
    choices = [OPS[op] for op in ops or sorted(OPS)]
    op = dice.choices(choices, list(map(_search_weight, choices)))[0]
    if dice.chance(_SINGLE_SHARE):
        return template_case(draw_layer(dice, op, name))
    if not ops and dice.chance(_PATTERN_SHARE):
        return template_case(draw_patterns(dice, name))
    return template_case(_draw_chain(dice, op, name))


def _search_weight(op: Op) -> int:
    weight = op_weight(op)
    return 2 * weight + _COMMON_WEIGHT if op.common else max(weight, _LEAST_WEIGHT)


def _draw_chain(dice: Dice, op: Op, key: str) -> GraphTemplate:
    layers = dice.pick(_LAYER_COUNTS)
    for _ in range(_MAX_ATTEMPTS):
        theme = _Theme(dice.pick(TYPES), dice.pick(_SIZES), dice.pick(FLAVOURS))
        # A theme gets a few attempts, or what is often undefined or too large would be too rare.
        with suppress(RefkitError), np.errstate(all="ignore"):
            for _ in range(4):
                with suppress(Misfit):
                    if is_defined(template := _Drawing(dice, key, theme).finish(op, layers)):
                        return template
    raise AssertionError(f"no valid {op.name} was drawn; its `draw` does not meet its constraints")


class _Theme(NamedTuple):
    first_type: str
    size: int
    flavour: Flavour


class _Drawing:
    def __init__(self, dice: Dice, key: str, theme: _Theme) -> None:
        self._dice, self._key = dice, key
        self._first_type, self._size, self._flavour = theme
        self._type_sampler = TypeSampler(
            dice, dice.chance(0.15), self._flavour is ties or dice.chance(0.1)
        )
        self._sources: dict[str, Source] = {}
        self._infos: dict[str, TensorInfo] = {}
        self._values: dict[str, Array] = {}
        self._steps: list[LayerTemplate] = []
        self._nodes: list[Node] = []

    def finish(self, op: Op, layers: int) -> GraphTemplate:
        dice = self._dice
        self._add(op, None, last=False)
        for _ in range(8 * (layers - 1)):
            if len(self._nodes) < layers:
                # Mostly a chain, but sometimes a second reader of an earlier tensor.
                node = self._nodes[-1] if dice.chance(0.8) else dice.choice(self._nodes)
                x = dice.choice(node.outputs) if dice.chance(0.9) else node.inputs[0]
                follower = self._follower(OPS[node.op])
                if dice.chance(0.12):
                    # A twin, which a compiler may wrongly take for the same layer.
                    follower, x = OPS[node.op], dice.choice(node.inputs[:2])
                with suppress(Misfit, RefkitError):
                    self._add(follower, x, len(self._nodes) + 1 == layers)
        read = {name for node in self._nodes for name in node.inputs}
        made = [name for node in self._nodes for name in node.outputs]
        outputs = tuple(name for name in made if name not in read or dice.chance(0.25))
        steps, nodes = tuple(self._steps), tuple(self._nodes)
        return GraphTemplate(self._key, self._sources, steps, outputs, nodes)

    def _follower(self, op: Op) -> Op:
        names = [*op.fuses_with, *(n for n in sorted(OPS) if op.converts and OPS[n].converts)]
        return OPS[self._dice.choice(names if names and self._dice.chance(0.7) else sorted(OPS))]

    def _add(self, op: Op, x: str | None, last: bool) -> None:
        """Add a layer that reads `x`, or a new input. If it raises, nothing has changed."""
        dice, name = self._dice, f"t{len(self._nodes)}"
        attrs = draw_attrs(dice, op.attrs, usual=dice.chance(0.6))
        if self._steps and self._steps[-1].op == op.name and dice.chance(0.4):
            attrs = msgspec.structs.asdict(self._steps[-1].attrs)
        sampler = Sampler(dice, attrs, self._size, self._infos[x].shape if x else None)
        operands = op.draw(sampler)
        self._check_sizes([operand.shape for operand in operands if operand])
        slots, fresh = self._inputs(op, operands, x)
        infos = self._infos | {tensor: source.info for tensor, source in fresh.items()}
        step = LayerTemplate(name, op.name, to_record(attrs, op.attrs, op.name), (), None, {})
        step = self._typed(step.reading(slots), infos)
        inputs = step.inputs
        layer = step.node(infos, fresh).layer
        self._check_sizes([info.shape for info in layer.outputs])

        values = self._values | self._data(layer, inputs)
        fresh = {tensor: replace(source, data=values[tensor]) for tensor, source in fresh.items()}
        quantizes = any(y.quantized for y in layer.outputs)
        if quantizes or not last:
            results = exact(layer, [decode(values[t], infos[t]) for t in inputs])
        if quantizes:
            specs = tuple(
                self._type_sampler.fitted(op, y, layer.inputs[0], np.asarray(value))
                if y.quantized
                else OutputSpec.like(y)
                for y, value in zip(layer.outputs, results, strict=True)
            )
            # An op that only moves codes refuses another quantization.
            with suppress(RefkitError):
                replace(step, outputs=specs).node(infos, fresh)
                step = replace(step, outputs=specs)
        node = step.node(infos, fresh)
        if not last:
            values.update(zip(node.outputs, map(encode, results, node.layer.outputs), strict=True))
        self._infos, self._values = infos, values
        self._sources |= fresh
        self._steps.append(step)
        self._nodes.append(node)

    def _check_sizes(self, shapes: list[tuple[int, ...]]) -> None:
        if max(map(math.prod, shapes)) > 2_000 + 3 * self._size:
            raise Misfit

    def _inputs(
        self, op: Op, operands: Sequence[Operand | None], x: str | None
    ) -> tuple[list[str | None], dict[str, Source]]:
        """The names of the operands, and the sources of those that the graph does not have yet."""
        dice, fresh, names = self._dice, dict[str, Source](), list[str | None]()
        assert operands[0] is not None
        first = self._infos[x] if x else self._type_sampler.first(op, operands[0], self._first_type)
        for position, operand in enumerate(operands):
            if operand is None:
                names.append(None)
                continue
            role = op.input(position).role
            info = (
                self._type_sampler.further(op, operand, first, role == "bias")
                if position
                else first
            )
            scaled_bias = role == "bias" and info.quantized
            known = self._infos | {name: source.info for name, source in fresh.items()}
            alike = [n for n, t in known.items() if (t.shape, t.dtype) == (info.shape, info.dtype)]
            if position == 0 and x:
                names.append(x)
            elif alike and not scaled_bias and role != "index" and dice.chance(0.5 if x else 0.04):
                names.append(dice.choice(alike))
            else:
                constant = dice.chance(max(operand.constant, 0.5 * bool(x)) if position else 0.04)
                names.append(name := f"{'c' if constant else 'x'}{len(self._sources) + len(fresh)}")
                fresh[name] = Source(info.replace(constant=constant), Random(), scaled_bias)
        if all(source.info.constant for source in (self._sources | fresh).values()):
            raise Misfit
        chances = {operand and operand.constant for operand in operands}
        if x and len(names) == 2 and len(chances) == 1 and op.input(1).role == "data":
            dice.shuffle(names)
        return names, fresh

    def _typed(self, step: LayerTemplate, infos: dict[str, TensorInfo]) -> LayerTemplate:
        op = OPS[step.op]
        inputs = tuple(None if name is None else infos[name] for name in step.slots)
        layer = Layer(op.name, step.attrs, inputs, ())
        for rule in op.constraints:
            rule.enforce(layer)
        specs = (self._type_sampler.output(op, implied) for implied in op.output_types(layer))
        return replace(step, outputs=tuple(specs))

    def _data(self, layer: Layer, inputs: tuple[str, ...]) -> dict[str, Array]:
        known = [self._values.get(tensor) for tensor in inputs]
        return dict(
            zip(inputs, draw_operands(self._dice, self._flavour, layer, known), strict=True)
        )
