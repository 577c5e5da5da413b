"""A model's graph while it is being read."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Array, Shape
from refkit.core.errors import ConstraintError, TensorError, Unsupported
from refkit.core.layer import Layer
from refkit.core.records import RecordError
from refkit.core.tensor import TensorInfo
from refkit.formats.element_types import check_readable
from refkit.formats.naming import Names
from refkit.formats.reading.model import STAND_IN, InvalidOperator, Model, Operator
from refkit.graph import Node
from refkit.ops import OutputSpec, compute, make_layer

# The ways in which an operator turns out to be none of our ops.
LACKS = (Unsupported, ConstraintError, TensorError, RecordError)
NO_SUCH_OP = "refkit has no such op"
# A few bytes of a model can ask for any amount of constant data.
LARGEST_MADE_CONSTANT = 2**24


@dataclass(eq=False)
class Tensor:
    """Its name is only a wish until the draft is finished."""

    name: str
    info: TensorInfo
    data: Array | None = None
    # The user's data for an input, which fixes it where our op needs an attribute.
    sample: Array | None = None
    maker: "Draft.Made | None" = None
    readers: int = 0

    @classmethod
    def constant(cls, name: str, data: Array) -> "Tensor":
        check_readable(data.dtype)
        return cls(name, TensorInfo(data.shape, data.dtype, constant=True), data)


class Draft:
    @dataclass(eq=False)
    class Made:
        op: str
        attrs: Any
        inputs: Sequence[Tensor]
        output: Tensor
        # Left out of the graph unless a layer reads it.
        on_demand: bool = False

    @dataclass
    class Source:
        """One of the file's operators, and what it has become."""

        name: str
        type: str
        made: list["Draft.Made"] = field(default_factory=list)
        lack: str = ""
        invalid: bool = False

    def __init__(self) -> None:
        self.inputs: list[Tensor] = []
        # Stand-ins that no operator gives.
        self.unwritten: list[Tensor] = []
        self.notes: list[str] = []
        self._sources: list[Draft.Source] = []

    @contextmanager
    def operator(self, name: str, kind: str) -> Iterator["Draft.Source"]:
        """Its layers join the graph only if the whole of it is read."""
        source = Draft.Source(name or kind, kind)
        yield source
        self._sources.append(source)

    def lacking(
        self,
        name: str,
        kind: str,
        reason: Exception,
        reads: Sequence[Tensor],
        outputs: Sequence[Tensor],
    ) -> None:
        with self.operator(name, kind) as source:
            source.lack, source.invalid = str(reason), isinstance(reason, InvalidOperator)
            for output in outputs:
                output.maker = Draft.Made(STAND_IN, Attrs(), reads, output)
                source.made.append(output.maker)

    def assume(self, name: str, shape: Shape) -> None:
        self.notes.append(f"the model does not fix the shape of {name}; {list(shape)} was assumed")

    def finish(self, outputs: Sequence[Tensor], operator_count: int) -> Model:
        needed = set(outputs)
        for source in reversed(self._sources):
            for made in source.made[::-1]:
                if made.on_demand and made.output not in needed:
                    source.made.remove(made)
                else:
                    needed.update(made.inputs)
        sources = [source for source in self._sources if source.made or source.lack]
        steps = [Draft.Made(STAND_IN, Attrs(), (), tensor) for tensor in self.unwritten]
        steps += [made for source in sources for made in source.made]
        # Layers have the first claim to a name, but for the inputs, which the user names.
        unique, names = Names().unique, dict[Tensor, str]()
        results = [made.output for made in steps]
        for tensor in (*self.inputs, *results, *(x for m in steps for x in m.inputs), *outputs):
            if tensor not in names:
                names[tensor] = unique(tensor.name)
        nodes = [Node.input(names[x], x.info) for x in self.inputs]
        nodes += [Node.constant(n, x.info, x.data) for x, n in names.items() if x.data is not None]
        for made in steps:
            infos = tuple(x.info for x in made.inputs)
            layer = Layer(made.op, made.attrs, infos, (made.output.info,))
            nodes.append(Node(names[made.output], layer, tuple(names[x] for x in made.inputs)))
        nodes += [Node.output(unique("output"), names[y], y.info) for y in outputs or results[-1:]]
        operators = [
            Operator(
                each.name,
                each.type,
                tuple(names[m.output] for m in each.made),
                each.lack,
                each.invalid,
            )
            for each in sources
        ]
        samples = {names[x]: x.sample for x in self.inputs if x.sample is not None}
        return Model(nodes, operators, operator_count, samples, self.notes)


def add_layer(
    source: Draft.Source,
    name: str,
    op: str,
    inputs: Sequence[Tensor],
    output: OutputSpec | None,
    attrs: Mapping[str, Any],
) -> Tensor:
    """The layer's output. A layer of constants is computed here, and leaves a constant."""
    layer = make_layer(op, [x.info for x in inputs], [output] if output else None, attrs)
    (info,), constants = layer.outputs, [x.data for x in inputs if x.data is not None]
    affordable = info.size <= max(LARGEST_MADE_CONSTANT, sum(x.size for x in constants))
    if len(constants) == len(inputs) and affordable:
        return Tensor(inputs[0].name, info.replace(constant=True), compute(layer, constants)[0])
    for x in inputs:
        x.readers += 1
    result = Tensor(name, info)
    result.maker = Draft.Made(op, layer.attrs, inputs, result)
    source.made.append(result.maker)
    return result
