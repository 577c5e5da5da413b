"""An immutable graph, validated when it is built."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Array, Shape
from refkit.core.errors import GraphError, unknown
from refkit.core.layer import Layer
from refkit.core.spelling import PLAIN, Spelling
from refkit.core.tensor import TensorInfo

INPUT, CONSTANT, OUTPUT = "Input", "Constant", "Output"
_CYCLE_SHOWN = 10


@dataclass(frozen=True, eq=False, init=False)
class Node:
    """A named layer, and the names of the tensors that it reads. An absent input has no name."""

    name: str
    layer: Layer
    inputs: tuple[str, ...] = ()
    # The payload of a Constant.
    data: Array | None = field(default=None, repr=False)
    op: str = field(init=False, repr=False)
    # The first output has the node's name. Later ones are `name:1` and so on.
    outputs: tuple[str, ...] = field(init=False, repr=False)

    def __init__(
        self, name: str, layer: Layer, inputs: tuple[str, ...] = (), data: Array | None = None
    ) -> None:
        outputs: tuple[str, ...] = (name,)
        if (count := len(layer.outputs)) != 1:
            outputs = tuple([f"{name}:{index}" if index else name for index in range(count)])
        self.__dict__.update(
            name=name, layer=layer, inputs=inputs, data=data, op=layer.op, outputs=outputs
        )

    @classmethod
    def input(cls, name: str, info: TensorInfo) -> "Node":
        return cls(name, Layer(INPUT, Attrs(), (), (info.as_constant(False),)))

    @classmethod
    def constant(cls, name: str, info: TensorInfo, data: Array) -> "Node":
        if data.shape != info.shape or data.dtype != info.dtype:
            raise GraphError(f"constant {name!r} is {info}; got {data.dtype}{list(data.shape)}")
        return cls(name, Layer(CONSTANT, Attrs(), (), (info.as_constant(True),)), data=data)

    @classmethod
    def output(cls, name: str, tensor: str, info: TensorInfo) -> "Node":
        return cls(name, Layer(OUTPUT, Attrs(), (info,), ()), (tensor,))


class Graph:
    """Nodes in any order become `nodes`, in topological order.

    `inputs` and `outputs` name the tensors that a run takes and gives, in the order in which their
    Input and Output nodes were given. `op_nodes` leaves out Input, Constant and Output nodes.

    `spelling` says how it is put to a backend. If that is dynamic, `sizes` holds the same graph at
    each other size that it is to run at.
    """

    def __init__(
        self, nodes: Iterable[Node], spelling: Spelling = PLAIN, sizes: Iterable["Graph"] = ()
    ) -> None:
        self.spelling, self.sizes = spelling, tuple(sizes)
        given = list(nodes)
        self.producers = _producers(given)
        self.tensors: Mapping[str, TensorInfo] = {
            name: info
            for node in given
            for name, info in zip(node.outputs, node.layer.outputs, strict=True)
        }
        for node in given:
            self._check_inputs(node)
        inner = _sorted([n for n in given if n.op not in (INPUT, OUTPUT)], self.producers)
        first, last = ([n for n in given if n.op == end] for end in (INPUT, OUTPUT))
        if not last:
            raise GraphError("a graph needs at least one output")
        self.nodes = (*first, *inner, *last)
        self.op_nodes = tuple(node for node in inner if node.op != CONSTANT)
        self.inputs = tuple(node.name for node in first)
        self.outputs = tuple(node.inputs[0] for node in last)
        self.constants: Mapping[str, Array] = {n.name: n.data for n in inner if n.data is not None}

    def variation(
        self, spelling: Spelling, sizes: Iterable["Graph"], constants: Mapping[str, Array] = {}
    ) -> "Graph":
        """The same layers, which need no checking again. `constants` replace its own, by name."""
        other = object.__new__(Graph)
        other.spelling, other.sizes = spelling, tuple(sizes)
        other.tensors, other.op_nodes = self.tensors, self.op_nodes
        other.inputs, other.outputs = self.inputs, self.outputs
        new = {name: Node(name, self.producers[name].layer, (), x) for name, x in constants.items()}
        other.nodes = tuple([new.get(node.name, node) for node in self.nodes])
        other.producers, other.constants = (
            {**self.producers, **new},
            {**self.constants, **constants},
        )
        return other

    @property
    def only_node(self) -> Node | None:
        """The graph's only layer, if it has just one and returns that layer's outputs."""
        alone = len(self.op_nodes) == 1 and self.op_nodes[0].outputs == self.outputs
        return self.op_nodes[0] if alone else None

    @property
    def input_shapes(self) -> list[Shape]:
        return [self.tensors[name].shape for name in self.inputs]

    def at(self, inputs: Sequence[Array]) -> "Graph":
        """Itself, or the one of its `sizes` that takes these inputs."""
        if not self.sizes:
            return self
        shapes = [x.shape for x in inputs]
        return next((size for size in self.sizes if size.input_shapes == shapes), self)

    def given(self, inputs: Sequence[Array]) -> dict[str, Array]:
        """All that a run starts from, by name: these inputs, and then the constants."""
        return {**dict(zip(self.inputs, inputs, strict=True)), **self.constants}

    def _check_inputs(self, node: Node) -> None:
        operands = node.layer.operands
        if len(node.inputs) != len(operands):
            raise GraphError(
                f"{node.name!r} has {len(operands)} inputs; got {len(node.inputs)} tensors"
            )
        for name, expected in zip(node.inputs, operands, strict=True):
            if name not in self.tensors:
                raise GraphError(f"{node.name!r} reads an {unknown('tensor', name, self.tensors)}")
            actual = self.tensors[name]
            if actual is not expected and actual != expected:
                wanted, found = (f"constant {x}" if x.constant else x for x in (expected, actual))
                raise GraphError(f"{node.name!r} reads {name!r} as {wanted}, but it is {found}")

    def __repr__(self) -> str:
        return f"Graph({', '.join(f'{node.name}: {node.op}' for node in self.nodes)})"


def _producers(nodes: list[Node]) -> Mapping[str, Node]:
    owners: dict[str, Node] = {}
    for node in nodes:
        for name in node.outputs or (node.name,):
            if name in owners:
                raise GraphError(f"the name {name!r} is used twice")
            owners[name] = node
    return {name: node for name, node in owners.items() if node.op != OUTPUT}


def _sorted(nodes: list[Node], producers: Mapping[str, Node]) -> list[Node]:
    by_name = {node.name: node for node in nodes}
    needs = {
        node.name: [producers[name].name for name in node.inputs if producers[name].op != INPUT]
        for node in nodes
    }
    return [by_name[name] for name in dependency_order(needs)]


def dependency_order(needs: Mapping[str, Iterable[str]]) -> list[str]:
    """The keys, each after those it needs and otherwise as given. Iterative, for long chains."""
    order: dict[str, None] = {}
    for start in needs:
        path = {} if start in order else {start: iter(needs[start])}
        stack = list(path)
        while stack:
            following = next((name for name in path[stack[-1]] if name not in order), None)
            if following is None:
                del path[stack[-1]]
                order[stack.pop()] = None
            elif following in path:
                cycle = list(map(repr, [*stack[stack.index(following) :], following]))
                if len(cycle) > _CYCLE_SHOWN:
                    cycle[_CYCLE_SHOWN - 2 : -1] = ["..."]
                raise GraphError(f"the graph has a cycle: {' reads '.join(cycle)}")
            else:
                path[following] = iter(needs[following])
                stack.append(following)
    return list(order)
