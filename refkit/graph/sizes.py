"""The same graph at other sizes. Which axes may vary, and which with them, is read from the ops."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeAlias

from refkit.core.attributes import Role
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.spelling import Spelling
from refkit.graph.graph import CONSTANT, INPUT, OUTPUT, Graph, Node
from refkit.graph.padding import padded_for
from refkit.ops import OutputSpec, axes_of, make_layer, positions_of
from refkit.ops.base.axes import Mapped, Windowed

# A tensor's name, and one of its axes.
_Place: TypeAlias = tuple[str, int]
# Each dimension multiplies the work, so a graph that is not tiny grows only so many times.
_MOST_DIMENSIONS, _MOST_GROWTH, _TINY = 4, 8, 512


def other_sizes(graph: Graph, spelling: Spelling) -> list[Graph]:
    """A larger graph and then, if there is one, a smaller. Empty if no axis can vary."""
    dimensions = _Dimensions(graph)
    found: dict[object, tuple[dict[_Place, int], Graph]] = {}

    def resize(direction: object, dimension: _Place, length: int) -> bool:
        lengths = {**(found[direction][0] if direction in found else {}), dimension: length}
        try:
            size = _resized(graph, spelling, dimensions, lengths)
        except RefkitError:
            return False
        if fits := element_count(size) <= _MOST_GROWTH * max(element_count(graph), _TINY):
            found[direction] = lengths, size
        return fits

    room = 1 if spelling.dynamic == "batch" else _MOST_DIMENSIONS
    for dimension, length in dimensions.free():
        if room and any(resize(max, dimension, longer) for longer in _longer(length)):
            any(resize(min, dimension, shorter) for shorter in _shorter(length))
            room -= 1
    return [size for _, size in found.values()]


def element_count(graph: Graph) -> int:
    return sum(info.size for info in graph.tensors.values())


def _longer(length: int) -> list[int]:
    """Two longer lengths.

    The first adds an odd number, so that a tail or a remainder changes too.
    """
    return [length + (max(length // 2, 2) | 1), 2 * length]


def _shorter(length: int) -> list[int]:
    return [n for n in dict.fromkeys([length // 3, length // 2, length - 1]) if n > 0]


class _Dimensions:
    """The axes of a graph's tensors, in sets that vary together. One of each stands for it."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._parents: dict[_Place, _Place] = {}
        self._fixed: set[_Place] = set()
        for node in graph.op_nodes:
            self._join(node)
        for name, info in graph.tensors.items():
            whole = info.blocked or info.constant or not info.size
            self._fixed |= {(name, i) for i in range(info.rank) if whole or i == info.axis}

    def of(self, place: _Place) -> _Place:
        while place in self._parents:
            place = self._parents[place]
        return place

    def free(self) -> Iterator[tuple[_Place, int]]:
        """The inputs' dimensions that nothing fixes, outermost first, each with its length."""
        seen, tensors = set(map(self.of, self._fixed)), self._graph.tensors
        places = [(name, i) for name in self._graph.inputs for i in range(tensors[name].rank)]
        for name, axis in sorted(places, key=lambda place: place[1]):
            if (dimension := self.of((name, axis))) not in seen:
                seen.add(dimension)
                yield dimension, tensors[name].shape[axis]

    def _tie(self, *places: _Place) -> None:
        first, *others = dict.fromkeys(map(self.of, places))
        self._parents.update(dict.fromkeys(others, first))

    def _join(self, node: Node) -> None:
        layer, tensors = node.layer, self._graph.tensors
        names, axes = layer.with_gaps(node.inputs), axes_of(layer)
        followed: set[_Place] = set()
        for axis, kind in enumerate(axes.output):
            along = (axis,) if isinstance(kind, Windowed) else getattr(kind, "along", ())
            places = [
                (x, own) for x, own in zip(names, along, strict=False) if x and own is not None
            ]
            if isinstance(kind, Mapped | Windowed) and places:
                places += [(y, axis) for y in node.outputs if axis < tensors[y].rank]
                self._tie(*places)
                followed.update(places)
        # The op does not say how the other axes are related, so those of one length stay so.
        # `make_layer` then has the last word.
        indexed, parameters = positions_of(layer, "index"), _parameters(layer)
        by_length = defaultdict(list)
        for name in (*node.inputs, *node.outputs):
            for place in ((name, axis) for axis in range(tensors[name].rank)):
                if name in (names[position] for position in parameters):
                    self._fixed.add(place)
                elif place not in followed and indexed:
                    # Its indices must stay in range.
                    self._fixed.add(place)
                elif place not in followed and not tensors[name].constant:
                    by_length[tensors[name].shape[place[1]]].append(place)
        for places in by_length.values():
            self._tie(*places)
        if layer.attrs.with_role(Role.LAYOUT) and axes.channel is not None:
            self._fixed.add((names[0], axes.channel % layer.inputs[0].rank))


def _parameters(layer: Layer) -> list[int]:
    """A model's own numbers keep their shapes, even where they come as inputs."""
    return positions_of(layer, "weights", "bias", "parameter")


def _resized(
    graph: Graph, spelling: Spelling, dimensions: _Dimensions, lengths: Mapping[_Place, int]
) -> Graph:
    """Raises `RefkitError` if a layer does not take these lengths."""
    tensors, nodes = dict(graph.tensors), []

    def shape_of(name: str) -> tuple[int, ...]:
        old = enumerate(graph.tensors[name].shape)
        return tuple(lengths.get(dimensions.of((name, axis)), length) for axis, length in old)

    for node in graph.nodes:
        if node.op == INPUT:
            node = Node.input(node.name, tensors[node.name].replace(shape=shape_of(node.name)))
        elif node.op == OUTPUT:
            node = Node.output(node.name, node.inputs[0], tensors[node.inputs[0]])
        elif node.op != CONSTANT:
            layer = node.layer
            inputs = layer.with_gaps(tensors[name] for name in node.inputs)
            attrs = padded_for(layer, inputs[0], spelling.padding)
            for name, value in attrs.with_role(Role.LENGTH).items():
                if value == layer.outputs[0].shape and len(layer.outputs) == 1:
                    attrs = attrs.changed(**{name: shape_of(node.name)})
            if tuple(inputs) != layer.inputs or attrs != layer.attrs:
                outputs = list(map(OutputSpec.like, layer.outputs))
                node = replace(node, layer=make_layer(layer.op, inputs, outputs, attrs))
        tensors.update(zip(node.outputs, node.layer.outputs, strict=True))
        nodes.append(node)
    if any(graph.tensors[name].size and not info.size for name, info in tensors.items()):
        raise RefkitError("a tensor is empty at this size")
    return Graph(nodes, spelling)
