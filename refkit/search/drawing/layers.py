"""Random single layers, for the search and for the suite's generated cases alike.

A sketch is a valid layer that has cost no arithmetic, so many can be drawn and few kept.
"""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs
from refkit.core.coding import decode
from refkit.core.dtypes import BOOL, FLOAT32, INT32, INT64, Array
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.records import to_record
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.candidates import is_undefined
from refkit.graph import Node
from refkit.judging.samples import Sample
from refkit.judging.vacuity import vacuity
from refkit.ops import Op, OutputSpec, Pointwise, axes_of, exact, multiply_adds
from refkit.ops.base.rules import is_index
from refkit.ops.base.sampler import Dice, Misfit, Operand, Sampler
from refkit.search.drawing.attributes import draw_attrs, record_fields
from refkit.search.drawing.data import FLAVOURS, Flavour, draw_operands, medley, plain
from refkit.search.drawing.generators import draw_generators
from refkit.search.drawing.tensors import TYPES, TypeSampler
from refkit.suite.generators import Random
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import Source

# About the most elements in a tensor, and how often. Large ones are split between threads.
_SIZES = {120: 30, 700: 60, 3_500: 70, 14_000: 38, 75_000: 2}
# The suite must be cheap. A search can afford the lengths at which kernels split their work.
_SEARCH_SIZES = {120: 12, 700: 36, 3_500: 66, 14_000: 80, 75_000: 6}
_WORK_PER_ELEMENT = 150
_MAX_ATTEMPTS = 2_000
# The share of a search's layers that get literal data, which can be odder than a generator's.
_LITERAL = 0.25
# The share of pointwise layers that get every kind of value at once, as none spoils another.
_MEDLEY = 0.45
# The share with mixed types and other forms that no model format holds.
_ODD = 0.08
# No one value may pass for more of an output than this.
_MOST_ALIKE = 0.8
# If fewer results than this refuse the commonest value, the case may be inconclusive.
_DECISIVE = 10


def op_weight(op: Op) -> int:
    """An op with more operands, attributes and variants has more ways to be wrong."""
    variants = [len(getattr(field.type, "values", (0,))) for field in record_fields(op.attrs)]
    kernels = 12 * op.bounds_operands + 4 * op.tabulated
    kernels += op.takes_compressed * (3 * op.converts + 12 * op.bounds_operands)
    return 1 + 2 * min(len(op.inputs), 3) + sum(variants) + kernels


class Geometry(NamedTuple):
    attrs: Attrs
    operands: Sequence[Operand | None]


class Recipe(NamedTuple):
    """Three parts that are drawn apart, so that any may be exchanged for another recipe's."""

    geometry: Geometry
    # Seeds: of the types, quantization and constancy, and of the kinds of data.
    types: int
    data: int


@dataclass(frozen=True)
class Sketch:
    """A layer and the generators of its data. Its outputs' scales are yet to be fitted."""

    op: Op
    recipe: Recipe
    node: Node
    step: LayerTemplate
    sources: dict[str, Source]
    binary: bool

    def template(self, key: str, dice: Dice, flavour: Flavour | None = None) -> GraphTemplate:
        """With scales that suit the data under this key, or literal data of this flavour."""
        layer, sources, step = self.node.layer, self.sources, self.step
        if flavour:
            data = draw_operands(dice, flavour, layer, [None] * len(sources))
            sources = {n: replace(sources[n], data=x) for n, x in zip(sources, data, strict=True)}
        template = GraphTemplate(key, sources, (step,), self.node.outputs, (self.node,))
        if not any(y.quantized for y in layer.outputs):
            return template
        given = template.graph(0).given(template.inputs(0, 0))
        results = exact(layer, list(map(decode, [given[n] for n in step.inputs], layer.operands)))
        types = TypeSampler(dice, False, self.binary)
        specs = tuple(
            types.scaled(self.op, y, layer.inputs[0], np.asarray(values))
            if y.quantized
            else OutputSpec.like(y)
            for y, values in zip(layer.outputs, results, strict=True)
        )
        step, node = _with_outputs(step, specs, sources) or (step, self.node)
        return GraphTemplate(key, sources, (step,), node.outputs, (node,))


def _with_outputs(
    step: LayerTemplate, specs: tuple[OutputSpec, ...] | None, sources: dict[str, Source]
) -> tuple[LayerTemplate, Node] | None:
    """None if the op refuses them, as one that only moves codes does."""
    with suppress(RefkitError):
        step = replace(step, outputs=specs)
        return step, step.node({name: source.info for name, source in sources.items()}, sources)
    return None


def draw_sketch(dice: Dice, op: Op, odd: bool = False, sizes: Mapping[int, int] = _SIZES) -> Sketch:
    for attempt in range(_MAX_ATTEMPTS):
        # A size gets a few attempts, or what is often too large would be too rare.
        if not attempt % 4:
            size, dice.regularity = dice.pick(sizes), dice.choice((0.25, 0.55, 0.9))
        with suppress(Misfit, RefkitError):
            geometry, most = _geometry(dice, op, size)
            sketch = sketched(op, Recipe(geometry, dice.getrandbits(32), dice.getrandbits(32)), odd)
            layer = sketch.node.layer
            held = max(axes_of(layer).intermediate // 2, *(y.size for y in layer.outputs))
            if held <= most and multiply_adds(layer) <= _WORK_PER_ELEMENT * most:
                return sketch
    raise RefkitError(f"no valid {op.name} was drawn; its `draw` does not meet its constraints")


def _geometry(dice: Dice, op: Op, size: int) -> tuple[Geometry, int]:
    """With the most elements that a tensor may have. An op may ask for more room."""
    attrs = draw_attrs(dice, op.attrs, usual=False)
    operands = op.draw(sampler := Sampler(dice, attrs, size, None))
    most = 2_000 + 3 * max(size, sampler.size)
    if max(math.prod(operand.shape) for operand in operands if operand) > most:
        raise Misfit
    return Geometry(to_record(attrs, op.attrs, op.name), operands), most


def sketched(op: Op, recipe: Recipe, odd: bool = False) -> Sketch:
    """Raises `Misfit` or the op's own error if the parts make no valid layer."""
    dice, (attrs, operands) = Dice(recipe.types), recipe.geometry
    types = TypeSampler(dice, odd, dice.chance(0.12))
    sources = _sources(op, operands, types)
    names = [op.input_name(i) if operand else None for i, operand in enumerate(operands)]
    step = LayerTemplate(op.outputs[0], op.name, attrs, (), None, {}).reading(names)
    infos = {name: source.info for name, source in sources.items()}
    bare = Layer(op.name, attrs, tuple(infos[name] if name else None for name in step.slots), ())
    for rule in op.constraints:
        rule.enforce(bare)
    step = replace(step, outputs=tuple(_output(op, y, bare, types) for y in op.output_types(bare)))
    node = step.node(infos, sources)
    layer = node.layer
    for name, source in sources.items():
        if source.auto_scale and dice.chance(0.3):
            sources[name] = Source(types.own_bias(infos[name]), source.data)
    specs = tuple(OutputSpec.like(_planned(op, y, layer, types)) for y in layer.outputs)
    if any(info.quantized or is_index(info) for info in (*layer.outputs, layer.operands[-1])):
        planned = _with_outputs(step, specs, sources) or _with_outputs(step, step.outputs, sources)
        assert planned
        step, node = planned
    data = draw_generators(Dice(recipe.data), node.layer)
    sources = {n: replace(sources[n], data=x) for n, x in zip(sources, data, strict=True)}
    return Sketch(op, recipe, node, step, sources, types.binary)


def _output(op: Op, implied: OutputSpec, layer: Layer, types: TypeSampler) -> OutputSpec:
    # Many kernels give out a sum of codes, or of 16-bit floats, as float32.
    if (
        op.bounds_operands
        and (layer.inputs[0].quantized or _is_half(layer.inputs[0]))
        and types.dice.chance(0.15)
    ):
        return OutputSpec(FLOAT32)
    return types.output(op, implied)


def _is_half(info: TensorInfo) -> bool:
    return info.is_float and info.element.bits == 16


def _planned(op: Op, y: TensorInfo, layer: Layer, types: TypeSampler) -> TensorInfo:
    if is_index(y) and y.dtype != layer.inputs[0].dtype and not op.converts:
        return y.replace(dtype=types.dice.choice((INT32, INT64)))
    return types.planned(op, y, layer.inputs[0]) if y.quantized else y


def _sources(op: Op, operands: Sequence[Operand | None], types: TypeSampler) -> dict[str, Source]:
    dice, sources = types.dice, {}
    assert operands[0] is not None
    first = types.first(op, operands[0], dice.pick(TYPES))
    # In a model, all parameters are constant at once.
    usual, folded = dice.chance(0.4), dice.chance(0.04)
    has_parameters = any(own.role in ("bias", "parameter") for own in op.inputs)
    wide_parameters = has_parameters and _is_half(first) and dice.chance(0.3)
    for position, operand in enumerate(operands):
        if operand is None:
            continue
        role = op.input(position).role
        info = types.further(op, operand, first, role == "bias") if position else first
        if role in ("bias", "parameter") and wide_parameters and _is_half(info):
            info = info.replace(dtype=FLOAT32)
        chance = operand.constant if position else 0.25 * operand.constant * (len(operands) > 1)
        constant = folded or (usual and chance > 0.6) or dice.chance(min(chance, 0.6))
        info = info.replace(constant=True) if constant else info
        sources[op.input_name(position)] = Source(info, Random(), role == "bias" and info.quantized)
    return sources


def require_conclusive(template: GraphTemplate, seed: int = 0) -> None:
    """Raises `Misfit` if a result is undefined, or if one value would pass for most of them."""
    sample = Sample(template.graph(seed), template.inputs(seed, 0))
    counts = []
    for part in (part for piece in sample.pieces() for part in piece.acceptances if part.info.size):
        size = part.info.size
        passing = (part.accepts(np.full(part.info.shape, x)).sum() for x in _likeliest(part.stored))
        counts.append(size - int(max(passing)))
        # A test of each element may well be true of a few only.
        share = 0 if part.info.dtype == BOOL else 1 - _MOST_ALIKE
        if is_undefined(part) or (size > 1 and counts[-1] <= share * size):
            raise Misfit
    if min(counts, default=0) < _DECISIVE and vacuity([sample], template.is_random, False):
        raise Misfit


def _likeliest(stored: Interval) -> Array:
    """The values that may pass for the most elements. The median stands for NaN, and for ties."""
    lows, highs = np.sort(stored.lo, None), np.sort(stored.hi, None)
    overlaps = np.searchsorted(lows, lows, "right") - np.searchsorted(highs, lows)
    return np.unique([lows[overlaps.argmax()], highs[highs.size // 2]])


def draw_layer(dice: Dice, op: Op, key: str) -> GraphTemplate:
    """One that is defined and conclusive for seed 0. Its generated data depends on `key`."""
    for _ in range(_MAX_ATTEMPTS):
        sketch = draw_sketch(dice, op, dice.chance(_ODD), _SEARCH_SIZES)
        flavour = dice.pick(FLAVOURS | {plain: 0}) if dice.chance(_LITERAL) else None
        if isinstance(op, Pointwise) and dice.chance(_MEDLEY):
            flavour = medley
        with suppress(Misfit, RefkitError), np.errstate(all="ignore"):
            template = sketch.template(key, dice, flavour)
            require_conclusive(template)
            return template
    raise RefkitError(f"no {op.name} was drawn whose result is defined and is not one value")
