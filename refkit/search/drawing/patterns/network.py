"""A graph under construction, with the data that a case of it has for seed 0."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np
from msgspec.structs import asdict

from refkit.core.coding import decode, encode
from refkit.core.dtypes import BOOL, INT16, INT32, INT64, Array, Shape
from refkit.core.records import to_record
from refkit.core.tensor import TensorInfo
from refkit.graph import Node
from refkit.ops import OPS, Domain, OutputSpec, compute, exact
from refkit.ops.base.sampler import Dice, Misfit
from refkit.ops.base.windows import layout_shape
from refkit.search.drawing.patterns import near_misses, scales
from refkit.search.drawing.patterns.near_misses import NearMisses
from refkit.search.drawing.patterns.symbol import Operand, Symbol
from refkit.suite.blocks import generated
from refkit.suite.generators import Exact, Generator, Random, Uniform
from refkit.suite.stream import Stream
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import Source

# What a float without other data is drawn from, on either side of zero.
_REACH = 4
_CHANNELS = {"cube": (4,), "packed": (8, 16), "long": (19, 22)}
_MOST_ELEMENTS = 6_000
_DIVISIONS = ("div", "floor_div", "mod", "floor_mod")


class Network:
    """`type`, `layout` and `lengths` are those of the tensors that a pattern does not spell out.

    Lengths are distinct, so that a wrong axis shows; a cube's, so that no check of shapes stops a
    wrong rewrite; packed, with whole vectors of channels; long, with vectors and a tail; unit, with
    an axis of length 1; or any.
    """

    def __init__(self, key: str, dice: Dice, misses: NearMisses) -> None:
        self.key, self.dice, self.misses = key, dice, misses
        self.type, self.layout, self.lengths = "float32", "nchw", "distinct"
        self.sources: dict[str, Source] = {}
        self.infos: dict[str, TensorInfo] = {}
        self.steps: list[LayerTemplate] = []
        self.read: set[str] = set()
        # An earlier result, which stands in for the next pattern's main input.
        self.pending: Symbol | None = None
        # Set by a pattern whose data has NaN or infinities on purpose.
        self.nonfinite = False
        self._nodes: list[Node] = []
        self._domains: dict[str, Domain | None] = {}
        self._values: dict[str, Array] = {}

    def shape(self, rank: int) -> Shape:
        dice = self.dice
        if self.lengths == "cube":
            return ((0, 17, 6, 4, 4, 3, 2, 2, 2)[rank],) * rank
        pool = (
            range(3, 10)
            if rank < 3
            else range(2, 7)
            if rank < 4
            else (2, 3, 4, 5, 2, 2, 1, 1)[:rank]
        )
        lengths = dice.sample(pool, rank) if rank != 1 else [dice.randint(13, 23)]
        if rank and self.lengths in ("packed", "long"):
            lengths[-1] = self.channels()
        if rank > 1 and self.lengths == "unit":
            lengths[dice.randrange(rank)] = 1
        if rank and self.lengths == "any":
            lengths[dice.choice((-1, dice.randrange(rank)))] = dice.length(260 // rank**2)
        return tuple(lengths)

    def channels(self) -> int:
        if self.lengths == "any":
            return self.dice.length(33)
        return self.dice.choice(_CHANNELS.get(self.lengths, (3, 5, 6)))

    def image_shape(self, channels: int = 0, depth: bool = False) -> Shape:
        dice, cube = self.dice, self.lengths == "cube"
        sides = (
            [4, 4] if cube else dice.sample((4, 5) if self.lengths in _CHANNELS else (4, 6, 7), 2)
        )
        shape = [
            dice.choice((1, 1, 2)),
            *[4 if cube else 2] * depth,
            *sides,
            channels or self.channels(),
        ]
        if self.lengths == "unit":
            for axis in dice.choice(((-2,), (-3,), (-2, -3), *[(-1,)] * (not channels))):
                shape[0], shape[axis] = 2, 1
        return layout_shape(tuple(shape), self.volume_layout if depth else self.layout)

    @property
    def volume_layout(self) -> Any:
        return self.layout.replace("h", "dh")

    def source(self, name: str, info: TensorInfo, data: Array | Generator | None = None) -> Symbol:
        """An input or a constant. Without data, it is random over what its first reader wants."""
        name = self._fresh(name)
        self.sources[name] = Source(info, Random() if data is None else data)
        self.infos[name] = info
        return Symbol(self, name)

    def input(
        self,
        shape: Shape,
        low: float = -_REACH,
        high: float = _REACH,
        type: str = "",
        constant: bool = False,
    ) -> Symbol:
        """Values from about low to high. Plain integers are small, and never zero."""
        info = scales.typed(self.dice, type or self.type, shape, max(-low, high))
        return self._ranged(info.replace(constant=constant), low, high)

    def constant(self, shape: Shape, low: float = -_REACH, high: float = _REACH) -> Symbol:
        return self.input(shape, low, high, constant=True)

    def _ranged(self, info: TensorInfo, low: float, high: float) -> Symbol:
        data: Generator | None = None
        if info.is_plain_integer:
            signed = low < 0 and info.element.lowest < 0
            data = Exact(limit=9) if signed else Uniform(1, 9)
        elif info.quantized and low != -high:
            ends = encode(np.array([low, high], float), info.replace(shape=(2,)))
            data = Uniform(*map(int, ends))
        elif info.is_float and (low, high) != (-_REACH, _REACH):
            data = Uniform(scales.short(low), scales.short(high))
        return self.source("k" if info.constant else "x", info, data)

    def tensor(self, rank: int, low: float = -_REACH, high: float = _REACH) -> Symbol:
        """A pattern's main input, which takes any lengths."""
        return self._handed(rank) or self.input(self.shape(rank), low, high)

    def image(self, channels: int = 0, low: float = -_REACH, high: float = _REACH) -> Symbol:
        handed = None if channels else self._handed(4)
        return handed or self.input(self.image_shape(channels), low, high)

    def _handed(self, rank: int) -> Symbol | None:
        x = self.pending
        if not x or x.info.short_type != self.type or x.info.axis is not None:
            return None
        self.pending = None
        shape = (1,) * rank + x.shape
        return x if x.rank == rank else x.reshape(-1, *shape[len(shape) - rank + 1 :])

    def like(self, x: Symbol, shape: Shape | None = None, constant: bool = False) -> Symbol:
        """A new tensor with x's type and quantization."""
        info = x.info.replace(shape=x.shape if shape is None else shape, constant=constant)
        return self._ranged(info, -_REACH, _REACH)

    def another(self, x: Symbol, constant: bool | None = None) -> Symbol:
        """A new source with values like those of x."""
        info = x.info if constant is None else x.info.replace(constant=constant)
        name = "k" if info.constant else "x"
        if x.name in self.sources:
            return self.source(name, info, self.sources[x.name].data)
        if not info.is_float or not np.isfinite(values := self.values(x)).all():
            return self.like(x)
        return self._ranged(info, float(values.min()), float(values.max()))

    def literal(self, values: Any, like: TensorInfo, constant: bool = True) -> Symbol:
        """A tensor of these real values, in the dtype of `like`."""
        array = np.asarray(values, float if like.is_real else None)
        if not like.is_real and np.any(array != array // 1):
            raise Misfit
        info = TensorInfo(array.shape, like.dtype)
        if like.quantized:
            if not np.isfinite(array).all():
                raise Misfit
            info = scales.holding(array, like)
        return self.source("k", info.replace(constant=constant), encode(array, info))

    def indices(self, values: Any) -> Symbol:
        return self.literal(values, TensorInfo((), self.dice.choice((INT32, INT64))))

    def weights(self, x: Symbol, shape: Shape, terms: int, axis: int | None = None) -> Symbol:
        """Such that sums of `terms` products are a little larger than x. `axis` has scales."""
        reach = 2.8 / math.sqrt(terms)
        if x.info.quantized:
            info = scales.weights_type(self.dice, x.info.short_type, shape, reach, axis)
            return self.source("w", info.replace(constant=True))
        info = TensorInfo(shape, x.info.dtype, constant=True)
        reach = float(f"{reach:.1g}")
        return self.source("w", info, Uniform(-reach, reach) if info.is_float else Exact())

    def bias(self, x: Symbol, count: int) -> Symbol:
        if not x.info.quantized:
            return self.like(x, (count,), constant=True)
        info = TensorInfo((count,), INT64 if x.info.dtype == INT16 else INT32, 1.0, constant=True)
        bias = self.source("b", info)
        self.sources[bias.name] = replace(self.sources[bias.name], auto_scale=True)
        return bias

    def values(self, x: Symbol) -> Array:
        return decode(self.stored(x), x.info)

    def stored(self, x: Symbol) -> Array:
        return self._stored(x.name)

    def replace_data(self, x: Symbol, data: Array | Generator) -> None:
        self.sources[x.name] = replace(self.sources[x.name], data=data)

    def _stored(self, name: str) -> Array:
        if name in self._values:
            return self._values[name]
        if name not in self.sources:
            node = next(node for node in self._nodes if name in node.outputs)
            results = compute(node.layer, list(map(self._stored, node.inputs)))
            self._values.update(zip(node.outputs, results, strict=True))
            return self._values[name]
        data, info = self.sources[name].data, self.infos[name]
        if name not in self._domains and info.is_float and data.__class__ is Random:
            # Or its first reader, which is yet to come, would change the values.
            data = Uniform(-_REACH, _REACH)
            self.sources[name] = replace(self.sources[name], data=data)
        if isinstance(data, Generator):
            data = generated(data, Stream(0, self.key, name, 0), info, self._domains.get(name))
        self._values[name] = data
        return data

    def layer(self, op: str, *inputs: Operand | None, **attrs: Any) -> Symbol:
        return self.layers(op, inputs, **attrs)[0]

    def layers(
        self,
        op: str,
        inputs: Sequence[Operand | None],
        outputs: Sequence[OutputSpec] | None = None,
        **attrs: Any,
    ) -> list[Symbol]:
        """Add a layer, and give all of its outputs. Quantized ones are fitted to their values."""
        declared, variant = OPS[op], attrs.get("operation") or attrs.get("function") or ""
        name = self._fresh(variant or re.sub(r"(?<=[a-z])(?=[A-Z])", "_", op).lower())
        if self.misses.kinds:
            self.misses.layers.add(name)
        operands = near_misses.varied_operands(self, name, declared, variant, inputs)
        if operands[0] is None:
            raise Misfit
        near_misses.varied_attrs(self, name, declared, operands[0], attrs)
        slots = [x.name if x else None for x in operands]
        if variant in _DIVISIONS and not operands[0].info.is_real and slots[1] not in self.sources:
            # Under another seed, a computed divisor may be zero.
            raise Misfit
        specs = None if outputs is None else tuple(outputs)
        step = LayerTemplate(name, op, to_record(attrs, declared.attrs, op), (), specs, {})
        step = step.reading(slots)
        node = step.node(self.infos, self.sources)
        layer = node.layer
        if max(info.size for info in layer.tensors) > _MOST_ELEMENTS:
            raise Misfit
        for position, tensor in zip(layer.positions, step.inputs, strict=True):
            if tensor in self.sources and tensor not in self._domains:
                self._domains[tensor] = declared.domain(layer, position)
        if not outputs and layer.outputs[0].quantized and not scales.keeps_quantization(layer):
            values = exact(layer, [self.values(x) for x in operands if x])
            step = replace(step, outputs=(scales.fitted(layer, layer.outputs[0], values[0]),))
            node = step.node(self.infos, self.sources)
        self.read.update(step.inputs)
        self.steps.append(step)
        self._nodes.append(node)
        return [Symbol(self, output) for output in node.outputs]

    def operands(self, y: Symbol) -> list[Symbol | None]:
        """The operands of the layer that made y."""
        return [None if name is None else Symbol(self, name) for name in self._step(y).slots]

    def again(
        self,
        y: Symbol,
        inputs: Sequence[Symbol | None] = (),
        output: TensorInfo | None = None,
        **changes: Any,
    ) -> list[Symbol]:
        """The layer that has made y once more, but for what is given."""
        step = self._step(y)
        outputs = [OutputSpec.like(output)] if output else step.outputs
        return self.layers(
            step.op, inputs or self.operands(y), outputs, **asdict(step.attrs) | changes
        )

    def _step(self, y: Symbol) -> LayerTemplate:
        return next(step for step in self.steps if step.name == y.name)

    def _fresh(self, stem: str) -> str:
        names = (f"{stem}{count}" if count > 1 else stem for count in range(1, 1_000))
        return next(name for name in names if name not in self.infos)

    @contextmanager
    def scaffolding(self) -> Iterator[None]:
        """Layers that are not the pattern's point have no near misses."""
        kinds, self.misses.kinds = self.misses.kinds, ()
        try:
            yield
        finally:
            self.misses.kinds = kinds

    @contextmanager
    def of_type(self, type: str) -> Iterator[None]:
        usual, self.type = self.type, type
        try:
            yield
        finally:
            self.type = usual

    @contextmanager
    def tentatively(self) -> Iterator[None]:
        """Undo the layers that are added in this block, if it raises."""
        count, read, domains = len(self.steps), set(self.read), dict(self._domains)
        try:
            yield
        except Exception:
            del self.steps[count:], self._nodes[count:]
            self.read, self._domains, self.pending = read, domains, None
            raise

    def joined(self, *tensors: Symbol) -> Symbol:
        """Concatenate tensors into one output, since many rewrites skip a graph's own outputs."""
        with self.scaffolding():
            if len({x.shape for x in tensors}) > 1 or not tensors[0].rank:
                tensors = tuple(x if x.rank == 1 else x.reshape(-1) for x in tensors)
            return tensors[0].concat(*tensors[1:])

    def template(self, results: list[Symbol]) -> GraphTemplate:
        """The finished graph. Sources that nothing reads are left out."""
        if len(self.steps) == 1:
            results = [self.joined(y, y) for y in results]
        outputs = tuple(y.name for y in results)
        sources = {
            name: replace(source, info=self.infos[name], auto_scale=False)
            for name, source in self.sources.items()
            if name in self.read or name in outputs
        }
        if all(source.info.constant for source in sources.values()) or not self.steps:
            raise Misfit
        return GraphTemplate(self.key, sources, tuple(self.steps), outputs, tuple(self._nodes))

    def mask(self, shape: Shape, constant: bool = False) -> Symbol:
        return self.source("m", TensorInfo(shape, BOOL, constant=constant))
