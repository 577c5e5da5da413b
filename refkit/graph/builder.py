"""Building and editing a graph. An edit costs time only for the layers that it touches."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Array
from refkit.core.errors import GraphError, unknown
from refkit.core.tensor import TensorInfo
from refkit.graph.graph import INPUT, OUTPUT, Graph, Node
from refkit.ops import OutputSpec, make_layer


class GraphBuilder:
    """A graph under construction, from nothing or from another graph, which is left as it is.

    Methods that add a node return its name, which is also that of its first output. Those that
    start with `put` also replace a node, and must then keep its outputs' shapes and types. A tensor
    may become constant that way: ask `info` or `data` about that, not the layer that reads it.
    """

    def __init__(self, graph: Graph | None = None) -> None:
        self.nodes: dict[str, Node] = {}
        # How many times the given graph has been changed.
        self.edits = 0
        self._tensors: dict[str, TensorInfo] = {}
        # By tensor: its node's name, and each reader's name and position among `Node.inputs`.
        self._producers: dict[str, str] = {}
        self._readers: defaultdict[str, dict[tuple[str, int], None]] = defaultdict(dict)
        self._name_uses: Counter[str] = Counter()
        self._derived: dict[tuple[str, str], str] = {}
        self._written: list[str] = []
        self._maybe_unread: list[str] = []
        for node in graph.nodes if graph else ():
            self.put(node)
        self.edits = 0

    def input(self, name: str, info: TensorInfo) -> str:
        return self.add(Node.input(name, info))

    def constant(self, name: str, info: TensorInfo, data: Array) -> str:
        return self.add(Node.constant(name, info, data))

    def layer(
        self,
        name: str,
        op: str,
        inputs: Sequence[str | None],
        outputs: Sequence[TensorInfo | OutputSpec] | None = None,
        attrs: Mapping[str, Any] | Attrs | None = None,
    ) -> str:
        """None stands for an optional input that is absent."""
        return self.add(self._node(name, op, inputs, outputs, attrs))

    def add(self, node: Node) -> str:
        for name in (node.name, *node.outputs):
            if name in self.nodes or name in self._tensors:
                raise GraphError(f"the name {name!r} is used twice")
        return self.put(node)

    def build(self, outputs: Sequence[str] = ()) -> Graph:
        """Make the graph. Its outputs are those of its Output nodes, and then these tensors."""
        nodes = map(self._knowing_constants, self.nodes.values())
        return Graph([*nodes, *output_nodes(outputs, self._tensors)])

    def info(self, tensor: str) -> TensorInfo:
        return find_tensor(tensor, self._tensors)

    def data(self, tensor: str) -> Array | None:
        """The stored values of a constant, which may belong to another graph: leave them alone."""
        return self.producer(tensor).data

    def producer(self, tensor: str) -> Node:
        return self.nodes[self._producers[tensor]]

    def readers(self, tensor: str) -> list[tuple[Node, int]]:
        """Each layer that reads a tensor, Output nodes included, and at which of its inputs."""
        return [(self.nodes[name], position) for name, position in self._readers[tensor]]

    def sole_reader(self, tensor: str) -> Node | None:
        return self.readers(tensor)[0][0] if len(self._readers[tensor]) == 1 else None

    def new_name(self, tensor: str, suffix: str) -> str:
        """`tensor.suffix`, with a number after it if that has been used."""
        name = wanted = f"{tensor}.{suffix}"
        while name in self._name_uses:
            self._name_uses[wanted] += 1
            name = f"{wanted}.{self._name_uses[wanted]}"
        return name

    def derived(self, tensor: str, suffix: str, make: Callable[[str], object]) -> str:
        """Another form of a tensor, shared by all who ask. `make` puts it under a new name."""
        name = self._derived.get((tensor, suffix))
        if name is None or name not in self.nodes:
            name = self._derived[tensor, suffix] = self.new_name(tensor, suffix)
            make(name)
        return name

    def put_layer(
        self,
        name: str,
        op: str,
        inputs: Sequence[str | None],
        outputs: Sequence[TensorInfo | OutputSpec] | None = None,
        attrs: Mapping[str, Any] | Attrs | None = None,
    ) -> str:
        return self.put(self._node(name, op, inputs, outputs, attrs))

    def put_constant(self, name: str, info: TensorInfo, data: Array) -> str:
        return self.put(Node.constant(name, info, data))

    def put(self, node: Node) -> str:
        if node.name in self.nodes:
            self._unlink(self.nodes[node.name])
        self.nodes[node.name] = node
        self._name_uses.setdefault(node.name, 1)
        for tensor, info in zip(node.outputs, node.layer.outputs, strict=True):
            self._tensors[tensor], self._producers[tensor] = info, node.name
        for position, tensor in enumerate(node.inputs):
            self._readers[tensor][node.name, position] = None
        self._written.append(node.name)
        self._maybe_unread.append(node.name)
        self.edits += 1
        return node.name

    def bypass(self, tensor: str, substitute: str) -> None:
        """Let every reader of a tensor read another, of the same shape and type."""
        for name, position in self._readers.pop(tensor, {}):
            node = self.nodes[name]
            inputs = (*node.inputs[:position], substitute, *node.inputs[position + 1 :])
            self.nodes[name] = replace(node, inputs=inputs)
            self._readers[substitute][name, position] = None
        self._maybe_unread.append(self._producers[tensor])
        self.edits += 1

    def retype(self, tensor: str, info: TensorInfo) -> None:
        """Change a tensor for its producer and its readers, whose constraints are not checked."""
        node = self.producer(tensor)
        outputs = tuple(info if name == tensor else self.info(name) for name in node.outputs)
        self.put(replace(node, layer=replace(node.layer, outputs=outputs)))
        for reader, _ in self.readers(tensor):
            self.put(_reading(reader, list(map(self.info, reader.inputs))))

    def remove(self, name: str) -> None:
        """Nothing may read the node."""
        self._unlink(self.nodes.pop(name))
        self.edits += 1

    def prune(self) -> list[str]:
        """Remove what no Output node needs, and name the nodes put since the last call."""
        while self._maybe_unread:
            node = self.nodes.get(self._maybe_unread.pop())
            if node is None or node.op in (INPUT, OUTPUT):
                continue
            if not any(self._readers[tensor] for tensor in node.outputs):
                self.remove(node.name)
        written, self._written = self._written, []
        return written

    def _node(
        self,
        name: str,
        op: str,
        inputs: Sequence[str | None],
        outputs: Sequence[TensorInfo | OutputSpec] | None,
        attrs: Mapping[str, Any] | Attrs | None,
    ) -> Node:
        infos = [None if tensor is None else self.info(tensor) for tensor in inputs]
        names = tuple(tensor for tensor in inputs if tensor is not None)
        return Node(name, make_layer(op, infos, outputs, attrs), names)

    def _unlink(self, node: Node) -> None:
        for position, tensor in enumerate(node.inputs):
            del self._readers[tensor][node.name, position]
            self._maybe_unread.append(self._producers[tensor])
        for tensor in node.outputs:
            del self._tensors[tensor], self._producers[tensor]

    def _knowing_constants(self, node: Node) -> Node:
        infos = [
            info if info.constant == now else info.replace(constant=now)
            for info, tensor in zip(node.layer.operands, node.inputs, strict=False)
            for now in [self.info(tensor).constant]
        ]
        return _reading(node, infos)


def _reading(node: Node, infos: Sequence[TensorInfo]) -> Node:
    if all(new == old for new, old in zip(infos, node.layer.operands, strict=False)):
        return node
    return replace(node, layer=replace(node.layer, inputs=tuple(node.layer.with_gaps(infos))))


def find_tensor(name: str, tensors: Mapping[str, TensorInfo]) -> TensorInfo:
    if name not in tensors:
        raise GraphError(unknown("tensor", name, tensors))
    return tensors[name]


def output_nodes(names: Sequence[str], tensors: Mapping[str, TensorInfo]) -> list[Node]:
    return [Node.output(f"output:{i}", n, find_tensor(n, tensors)) for i, n in enumerate(names)]
