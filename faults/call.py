"""One run of one layer, in the terms that a fault needs to get it wrong."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import msgspec
import numpy as np

from faults.scope import Scope
from refkit.core.coding import decode, encode, widen
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.core.spelling import Spelling
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph, Node
from refkit.graph.spelling import layer_spelling
from refkit.ops import OPS
from refkit.ops.base.clamping import clamp
from refkit.ops.base.windows import nhwc_shape


class Site:
    """What is known of a layer before it has data."""

    def __init__(self, layer: Layer, graph: Graph | None = None, node: Node | None = None) -> None:
        self.layer, self.graph, self.node = layer, graph, node
        self.attrs, self.inputs, self.target = layer.attrs, layer.inputs, layer.outputs[0]
        self.source = layer.inputs[0]
        self.shape, self.rank, self.size = self.source.shape, self.source.rank, self.target.size
        self.layout: Any = getattr(layer.attrs, "layout", "")
        self.biased = len(layer.inputs) > 2

    @property
    def other(self) -> TensorInfo:
        """The second operand, or the weights."""
        return self.inputs[1]

    @property
    def axes(self) -> Shape:
        """Where batch, height, width and channel lie."""
        return nhwc_shape((0, 1, 2, 3), self.layout)

    @property
    def image(self) -> Shape:
        """The input's batches, height, width and channels."""
        return nhwc_shape(self.shape, self.layout)

    @property
    def result(self) -> Shape:
        """The output's batches, height, width and channels."""
        return nhwc_shape(self.target.shape, self.layout)

    @property
    def channel_axis(self) -> int:
        return 1 if self.layout == "nchw" else -1

    @property
    def channels(self) -> int:
        """The output's channels or columns."""
        return self.target.shape[self.channel_axis] if self.target.rank else 1

    @property
    def window(self) -> Shape:
        if self.layer.op == "Pooling2d":
            return self.attrs.window
        return self.other.shape[2:] if self._weights_are_oihw else self.other.shape[1:3]

    @property
    def _weights_are_oihw(self) -> bool:
        return self.layer.op == "Convolution2d" and self.layout == "nchw"

    @property
    def terms(self) -> int:
        """How many terms each output sums."""
        match self.layer.op:
            case "Pooling2d" | "DepthwiseConvolution2d":
                return math.prod(self.window)
            case "Convolution2d":
                return math.prod(self.other.shape[1:])
            case "Mean":
                return math.prod(self.shape[axis] for axis in self.attrs.axes)
            case "Softmax":
                return self.shape[self.attrs.axis]
            case "BatchMatMul":
                return self.shape[-2 if self.attrs.transpose_a else -1]
        return self.shape[-1]

    @property
    def rescale(self) -> float:
        """The largest factor from the units of the input, or of a product, to the output's."""
        multiplies = len(self.inputs) > 1 and self.layer.variant in ("", "mul")
        unit = self.source.scales.max() * (self.other.scales.max() if multiplies else 1)
        return float(unit / self.target.scales.min())

    @property
    def spelling(self) -> Spelling:
        """What of the graph's spelling bears on this layer."""
        assert self.graph
        return layer_spelling(self.graph.spelling, self.layer)

    def producer(self, position: int = 0) -> "Site | None":
        """The layer that computes an input, if any does."""
        assert self.graph and self.node
        node = self.graph.producers[self.node.inputs[position]]
        return Site(node.layer, self.graph, node) if node.inputs else None

    @property
    def readers(self) -> list[Layer]:
        """The layers that read the output, among them the graph's own Output."""
        assert self.graph and self.node
        return [n.layer for n in self.graph.nodes for name in n.inputs if name == self.node.name]

    def fed_by(self, scope: str, position: int = 0) -> "Site | None":
        """The layer that computes an input, if it is in this scope."""
        site = self.producer(position) if position < len(self.layer.operands) else None
        return site if site and Scope.parse(scope).holds(site.layer) else None

    def fused_with(self, scope: str, position: int = 0) -> "Site | None":
        """The same, if nothing else reads that layer."""
        site = self.fed_by(scope, position)
        return site if site and len(site.readers) == 1 else None

    def feeds(self, scope: str) -> list["Site"]:
        """The layers in this scope that read the output."""
        assert self.node
        return [s for s in self.layers(scope) if s.node and self.node.name in s.node.inputs]

    def layers(self, scope: str) -> list["Site"]:
        """All of the graph's layers in this scope, in the order in which they run."""
        assert self.graph
        nodes = (n for n in self.graph.op_nodes if Scope.parse(scope).holds(n.layer))
        return [Site(node.layer, self.graph, node) for node in nodes]

    @property
    def twin(self) -> "Site | None":
        """The first layer that has this op, variant and inputs, unless that is this one."""
        assert self.node
        alike = self.layers(f"{self.layer.op} {self.layer.variant}")
        first = next(s for s in alike if s.node and s.node.inputs == self.node.inputs)
        return None if first.node is self.node else first

    @property
    def folds(self) -> bool:
        """Whether constant folding reaches this layer."""
        return all(
            producer.folds if (producer := self.producer(position)) else info.constant
            for position, info in enumerate(self.layer.operands)
        )

    def pixels(self, image: Array) -> Array:
        """An image, or a convolution's weights, with the channels last."""
        return image.transpose(self.axes)

    def laid_out(self, pixels: Array) -> Array:
        """The inverse of `pixels`."""
        return pixels.transpose(np.argsort(self.axes))


@dataclass
class Memory:
    """What a prepared graph keeps."""

    # The latest call of each layer, by name.
    calls: dict[str, "Call"] = field(default_factory=dict)
    kept: dict[Any, Any] = field(default_factory=dict)


class Call(Site):
    """`stored` is the caller's own arrays, so writing to them is a fault too."""

    def __init__(self, site: Site, stored: Sequence[Array], memory: Memory) -> None:
        self.__dict__.update(site.__dict__)
        self.stored, self.memory = stored, memory

    @cached_property
    def values(self) -> list[Array]:
        """The decoded inputs, with None for an absent one."""
        return self.layer.with_gaps(map(decode, self.stored, self.layer.operands))

    @property
    def codes(self) -> list[Array]:
        return list(map(widen, self.stored))

    @property
    def x(self) -> Array:
        return self.values[0]

    @property
    def w(self) -> Array:
        """The second operand, or the weights."""
        return self.values[1]

    @property
    def bias(self) -> Array:
        return self.values[2] if self.biased else np.zeros(self.channels, self.x.dtype)

    @cached_property
    def y(self) -> Array:
        """The right answer, before it is rounded."""
        return self.exact()

    @property
    def steps(self) -> Array:
        """The right answer in steps from the output's zero point."""
        return self.y / self.target.scales

    @property
    def before(self) -> "Call":
        """The call that computed the first input."""
        return self.call_of(self.producer())

    def call_of(self, earlier: Site | None) -> "Call":
        assert earlier and earlier.node
        return self.memory.calls[earlier.node.name]

    def ahead(self, reader: Site) -> "Call":
        """The call that a reader will make, if its other inputs are constants."""
        assert self.graph and self.node and reader.node
        known = {**self.graph.constants, self.node.name: encode(self.y, self.target)}
        return Call(reader, [known[name] for name in reader.node.inputs], self.memory)

    def exact(self, *values: Array | None, **attrs: Any) -> Array:
        """The answer with other operands, where they are not None, or other attributes."""
        given = (*values, *[None] * len(self.inputs))
        operands = [
            old if new is None else new for old, new in zip(self.values, given, strict=False)
        ]
        inputs = tuple(
            info if info is None or info.shape == x.shape else TensorInfo(x.shape, info.dtype)
            for info, x in zip(self.inputs, operands, strict=True)
        )
        changed = msgspec.structs.replace(self.attrs, **attrs)
        layer = replace(self.layer, attrs=changed, inputs=inputs)
        return np.asarray(OPS[layer.op].reference(layer, operands)[0])

    def misread(self, position: int, scale: Any = None, zero_point: Any = None) -> Array:
        """The answer if one input had other scales or zero points."""
        info = self.inputs[position]

        def along_axis(wrong: Any, right: Array) -> Array:
            return right if wrong is None else np.resize(wrong, right.shape)

        steps = self.codes[position] - along_axis(zero_point, info.zero_points)
        return self.exact(*[None] * position, steps * along_axis(scale, info.scales))

    def coded(self, whole_steps: Array) -> Array:
        """Steps from the output's zero point, as real values."""
        return whole_steps * self.target.scales

    def clamped(self, y: Array) -> Array:
        return clamp(y, getattr(self.attrs, "clamp", None))

    def per_channel(self, values: Array) -> Array:
        return values.reshape(-1, 1, 1) if self.layout == "nchw" else values.reshape(-1)

    def products(self, x: Array | None = None, w: Array | None = None) -> Array:
        """A weighted layer's sums, before the bias and the clamp."""
        unclamped = {"clamp": None} if hasattr(self.attrs, "clamp") else {}
        return self.exact(x, w, np.zeros_like(self.bias), **unclamped)

    def finished(self, products: Array) -> Array:
        return self.clamped(products + self.per_channel(self.bias) if self.biased else products)

    @property
    def unit(self) -> Array:
        """The real value of one count in a quantized layer's accumulator."""
        return self.source.scales * self.per_channel(self.other.scales)

    def first_run(self, value: Any, key: Any = None) -> Any:
        """The value that was first offered for this layer, or under this key."""
        return self.memory.kept.setdefault(key or self.node, value)

    def last_run(self, value: Any, initial: Any) -> Any:
        """The value that the run before this one offered."""
        previous = self.memory.kept.get(self.node, initial)
        self.memory.kept[self.node] = value
        return previous
