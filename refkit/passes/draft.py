"""A graph while it is rewritten. An edit costs time only for the layers that it touches."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.graph.graph import INPUT, OUTPUT, Graph, Node
from refkit.ops import OutputSpec, make_layer


class Draft:
    """A tensor's name always stands for the same shape and type, so its readers stay valid.

    A tensor may become constant. Ask `info` or `data` about that, not the layer that reads it.
    """

    def __init__(self, graph: Graph) -> None:
        self.nodes: dict[str, Node] = {}
        self.edits = 0
        # By tensor: its node's name and output position, and each reader's name and input position.
        self._sources: dict[str, tuple[str, int]] = {}
        self._readers: defaultdict[str, dict[tuple[str, int], None]] = defaultdict(dict)
        self._name_uses: Counter[str] = Counter()
        self._derived: dict[tuple[str, str], str] = {}
        self._written: list[str] = []
        self._maybe_dead: list[str] = []
        for node in graph.nodes:
            self.put(node)
        self.edits = 0
        self.settle()

    def producer(self, tensor: str) -> Node:
        return self.nodes[self._sources[tensor][0]]

    def info(self, tensor: str) -> TensorInfo:
        return self.producer(tensor).layer.outputs[self._sources[tensor][1]]

    def data(self, tensor: str) -> Array | None:
        """The stored values of a constant, which belong to the given graph: leave them alone."""
        return self.producer(tensor).data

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
        inputs: Sequence[str],
        outputs: Sequence[TensorInfo | OutputSpec] | None = None,
        attrs: Mapping[str, Any] | Attrs | None = None,
    ) -> str:
        layer = make_layer(op, [self.info(tensor) for tensor in inputs], outputs, attrs)
        return self.put(Node(name, layer, tuple(inputs)))

    def put_constant(self, name: str, info: TensorInfo, data: Array) -> str:
        return self.put(Node.constant(name, info, data))

    def put(self, node: Node) -> str:
        """Add a node, or replace the one that has its name."""
        if node.name in self.nodes:
            self._unlink(self.nodes[node.name])
        self.nodes[node.name] = node
        self._name_uses.setdefault(node.name, 1)
        for position, tensor in enumerate(node.outputs):
            self._sources[tensor] = node.name, position
        for position, tensor in enumerate(node.inputs):
            self._readers[tensor][node.name, position] = None
        self._written.append(node.name)
        self._maybe_dead.append(node.name)
        self.edits += 1
        return node.name

    def bypass(self, tensor: str, substitute: str) -> None:
        """Let every reader of a tensor read another, of the same shape and type."""
        for name, position in self._readers.pop(tensor):
            node = self.nodes[name]
            inputs = (*node.inputs[:position], substitute, *node.inputs[position + 1 :])
            self.nodes[name] = replace(node, inputs=inputs)
            self._readers[substitute][name, position] = None
        self._maybe_dead.append(self._sources[tensor][0])
        self.edits += 1

    def settle(self) -> list[str]:
        """Remove what nothing reads, and name the nodes that were put since the last call."""
        while self._maybe_dead:
            node = self.nodes.get(self._maybe_dead.pop())
            if node is None or node.op in (INPUT, OUTPUT):
                continue
            if not any(self._readers[tensor] for tensor in node.outputs):
                self._unlink(self.nodes.pop(node.name))
                self.edits += 1
        written, self._written = self._written, []
        return written

    def graph(self) -> Graph:
        return Graph(map(self._knowing_constants, self.nodes.values()))

    def _unlink(self, node: Node) -> None:
        for position, tensor in enumerate(node.inputs):
            del self._readers[tensor][node.name, position]
            self._maybe_dead.append(self._sources[tensor][0])

    def _knowing_constants(self, node: Node) -> Node:
        layer = node.layer
        inputs = tuple(
            info if info.constant == now else info.replace(constant=now)
            for info, tensor in zip(layer.operands, node.inputs, strict=True)
            for now in [self.info(tensor).constant]
        )
        if inputs == layer.inputs:
            return node
        return replace(node, layer=Layer(layer.op, layer.attrs, inputs, layer.outputs))
