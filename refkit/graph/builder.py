"""Building a graph layer by layer, with shapes inferred."""

from collections.abc import Mapping, Sequence
from typing import Any

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Array
from refkit.core.errors import GraphError, unknown
from refkit.core.tensor import TensorInfo
from refkit.graph.graph import Graph, Node
from refkit.ops import OutputSpec, make_layer


class GraphBuilder:
    """Each method adds a node and returns its name, which is also that of its first output."""

    def __init__(self) -> None:
        self._nodes: list[Node] = []
        self._tensors: dict[str, TensorInfo] = {}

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
        infos = [None if tensor is None else self.info(tensor) for tensor in inputs]
        names = tuple(tensor for tensor in inputs if tensor is not None)
        return self.add(Node(name, make_layer(op, infos, outputs, attrs), names))

    def info(self, tensor: str) -> TensorInfo:
        return find_tensor(tensor, self._tensors)

    def build(self, outputs: Sequence[str]) -> Graph:
        return Graph([*self._nodes, *output_nodes(outputs, self._tensors)])

    def add(self, node: Node) -> str:
        for name in node.outputs:
            if name in self._tensors:
                raise GraphError(f"the name {name!r} is used twice")
        self._nodes.append(node)
        self._tensors.update(zip(node.outputs, node.layer.outputs, strict=True))
        return node.name


def find_tensor(name: str, tensors: Mapping[str, TensorInfo]) -> TensorInfo:
    if name not in tensors:
        raise GraphError(unknown("tensor", name, tensors))
    return tensors[name]


def output_nodes(names: Sequence[str], tensors: Mapping[str, TensorInfo]) -> list[Node]:
    return [Node.output(f"output:{i}", n, find_tensor(n, tensors)) for i, n in enumerate(names)]
