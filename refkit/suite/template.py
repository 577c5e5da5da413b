"""A case's graph before it has data: enough to validate it, and to build it for any seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from refkit.core.attributes import Attrs
from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.core.errors import TensorError
from refkit.core.layer import Layer
from refkit.core.memo import cached_property
from refkit.core.quantization import of_products
from refkit.core.spelling import Spelling
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph, Node
from refkit.graph.builder import output_nodes
from refkit.ops import OPS, OutputSpec, compute, exact, make_layer
from refkit.ops.base.declaration import Domain
from refkit.ops.base.parts import parts
from refkit.suite.blocks import generated
from refkit.suite.generators import Generator
from refkit.suite.stream import Stream
from refkit.suite.tensors import Source


@dataclass(frozen=True)
class LayerTemplate:
    """One layer. `fitted` holds the outputs whose scale is automatic."""

    name: str
    op: str
    attrs: Attrs
    inputs: tuple[str, ...]
    outputs: tuple[OutputSpec, ...] | None
    # By position: whether the zero point is automatic too.
    fitted: Mapping[int, bool]
    # The positions of absent inputs before the last, which `inputs` skips.
    gaps: tuple[int, ...] = ()

    @property
    def slots(self) -> list[str | None]:
        """`inputs`, with None in the gaps."""
        names = iter(self.inputs)
        return [
            None if i in self.gaps else next(names)
            for i in range(len(self.inputs) + len(self.gaps))
        ]

    def reading(self, slots: Sequence[str | None]) -> "LayerTemplate":
        given = [position for position, name in enumerate(slots) if name is not None]
        gaps = tuple(i for i in range(max(given, default=0)) if i not in given)
        return replace(self, inputs=tuple(name for name in slots if name is not None), gaps=gaps)

    def node(self, infos: dict[str, TensorInfo], sources: Mapping[str, Source]) -> Node:
        """Make the layer from `infos`, which gains its outputs and its bias's scale."""
        slots = self.slots
        for position, name in enumerate(slots):
            if name is not None and name in sources and sources[name].auto_scale:
                if OPS[self.op].input(position).role != "bias":
                    raise TensorError("among inputs, only a bias can have scale: auto")
                x, weights = (infos[operand] for operand in self.inputs[:2])
                infos[name] = _scaled_bias(infos[name], x, weights)
        inputs = [None if name is None else infos[name] for name in slots]
        layer = make_layer(self.op, inputs, self.outputs, self.attrs)
        node = Node(self.name, layer, self.inputs)
        infos.update(zip(node.outputs, layer.outputs, strict=True))
        return node


def _scaled_bias(bias: TensorInfo, x: TensorInfo, weights: TensorInfo) -> TensorInfo:
    if not (x.quantized and x.axis is None and weights.quantized) or weights.blocked:
        raise TensorError(
            "a bias with scale: auto needs a per-tensor x, and per-tensor or per-axis weights"
        )
    return bias.replace(**of_products(x.quantization, weights.quantization))


@dataclass(frozen=True)
class GraphTemplate:
    """`key` tells this case's random data from every other's. `steps` are in dependency order."""

    key: str
    sources: Mapping[str, Source]
    steps: tuple[LayerTemplate, ...]
    outputs: tuple[str, ...]
    # The layers as they were validated, with each automatic output scale at 1.
    nodes: tuple[Node, ...]
    # The one way in which it runs. Without one it runs plainly, and as it is dealt.
    spelling: Spelling | None = None

    def graph(self, seed: int) -> Graph:
        """The graph, with constants drawn from the seed. Its layers do not depend on the seed."""
        infos = self._infos
        ends = [
            Node.constant(name, infos[name], self._data(name, seed, 0))
            if source.info.constant
            else Node.input(name, infos[name])
            for name, source in self.sources.items()
        ]
        return Graph([*ends, *self._fitted_nodes, *output_nodes(self.outputs, infos)])

    def inputs(self, seed: int, run: int) -> list[Array]:
        """Data for a graph's inputs. On odd runs, literal data is reversed along every axis."""
        return [self._data(n, seed, run) for n, s in self.sources.items() if not s.info.constant]

    @property
    def first_source(self) -> TensorInfo | None:
        return next((source.info for source in self.sources.values()), None)

    @property
    def element_count(self) -> int:
        """Of all its tensors."""
        made = (info for node in self.nodes for info in node.layer.outputs)
        return sum(x.info.size for x in self.sources.values()) + sum(info.size for info in made)

    @property
    def is_random(self) -> bool:
        return all(source.is_random for source in self.sources.values())

    def _data(self, name: str, seed: int, run: int) -> Array:
        return self._draw(name, self._infos[name], self._domains.get(name), seed, run)

    def _draw(
        self, name: str, info: TensorInfo, domain: Domain | None, seed: int, run: int
    ) -> Array:
        data = self.sources[name].data
        if not isinstance(data, Generator):
            return np.array(np.flip(data) if run % 2 else data, order="C")
        return generated(data, Stream(seed, self.key, name, run), info, domain)

    @cached_property
    def _domains(self) -> dict[str, Domain | None]:
        """What each source's first reader wants of it."""
        return {
            name: OPS[node.op].domain(node.layer, position)
            for node in reversed(self._fitted_nodes)
            for position, name in zip(node.layer.positions, node.inputs, strict=True)
            if name in self.sources
        }

    @cached_property
    def _infos(self) -> dict[str, TensorInfo]:
        infos = {name: source.info for name, source in self.sources.items()}
        for node in self._fitted_nodes:
            infos.update(zip(node.inputs + node.outputs, node.layer.tensors, strict=True))
        return infos

    @cached_property
    def _fitted_nodes(self) -> tuple[Node, ...]:
        """The layers, with automatic scales fitted to the reference's results for seed 0."""
        if not any(step.fitted for step in self.steps):
            return self.nodes
        infos = {name: source.info for name, source in self.sources.items()}
        values: dict[str, Array] = {}
        nodes = []
        for step in self.steps:
            layer = step.node(infos, self.sources).layer
            for position, name in zip(layer.positions, step.inputs, strict=True):
                if name not in values:
                    domain = OPS[layer.op].domain(layer, position)
                    values[name] = self._draw(name, infos[name], domain, 0, 0)
            operands = [values[name] for name in step.inputs]
            if step.fitted:
                step = replace(step, outputs=_fitted_outputs(layer, operands, step.fitted))
            nodes.append(step.node(infos, self.sources))
            if len(nodes) < len(self.steps):
                values.update(
                    zip(nodes[-1].outputs, compute(nodes[-1].layer, operands), strict=True)
                )
        return tuple(nodes)


@np.errstate(all="ignore")
def _fitted_outputs(
    layer: Layer, operands: list[Array], fitted: Mapping[int, bool]
) -> tuple[OutputSpec, ...]:
    extremes: list[list[float]] = [[] for _ in layer.outputs]
    for part in parts(layer, operands):
        values = list(map(decode, part.inputs, part.layer.operands))
        for found, y in zip(extremes, exact(part.layer, values), strict=True):
            finite = np.extract(np.isfinite(y), y)
            found += finite.min(initial=0), finite.max(initial=0)
    return tuple(
        fitted_spec(info, np.array(extremes[i]), fitted[i])
        if i in fitted
        else OutputSpec.like(info)
        for i, info in enumerate(layer.outputs)
    )


def fitted_spec(info: TensorInfo, values: Array, free_zero_point: bool) -> OutputSpec:
    """The scale, to three digits, at which the codes just cover the values and zero."""
    values = values[np.isfinite(values)]
    low, high = float(values.min(initial=0)), float(values.max(initial=0))
    lowest, highest = info.element.lowest, info.element.highest
    zero = int(info.zero_points)
    # Formats keep wider types symmetric.
    if free_zero_point and info.element.is_integer and info.element.bits <= 8 and low < high:
        zero = int(lowest) + round(float(f"{-low / (high - low):.3f}") * (highest - lowest))
    scale = max(high / max(highest - zero, 1), -low / max(zero - lowest, 1))
    return OutputSpec(info.dtype, None, float(f"{scale:.3g}") or 1.0, zero)
