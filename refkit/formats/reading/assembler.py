"""Putting a model together operator by operator, with a record of what became of each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from refkit.core.attributes import Attrs
from refkit.core.dtypes import Shape
from refkit.core.errors import ConstraintError, TensorError, Unsupported
from refkit.core.layer import Layer
from refkit.core.records import RecordError
from refkit.core.tensor import TensorInfo
from refkit.formats.naming import Names
from refkit.formats.reading.model import (
    STAND_IN,
    FileTensor,
    FileValues,
    ImportedModel,
    ImportedOperator,
    InvalidOperator,
)
from refkit.formats.reading.tensor import ModelTensor
from refkit.graph import GraphBuilder, Node
from refkit.graph.graph import CONSTANT, INPUT
from refkit.ops import OutputSpec, compute, make_layer

# The ways in which an operator turns out to be none of our ops.
LACKS = (Unsupported, ConstraintError, TensorError, RecordError)
NO_SUCH_OP = "refkit has no such op"
# A few bytes of a model can ask for any amount of constant data.
LARGEST_MADE_CONSTANT = 2**24
# Shapes, axes and scales are short.
_LONGEST_SETTING = 4096


class ModelAssembler:
    """Collects a model's layers as it is read. Nodes are numbered, and are named at the end."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self._builder = GraphBuilder()
        self._keys: dict[ModelTensor, str] = {}
        self._tensors: dict[str, ModelTensor] = {}
        self._operators: list[ImportedOperator] = []
        # The nodes of the operator that is being read.
        self._current: list[str] = []
        self._depth = 0
        self._unwritten: list[str] = []
        self._on_demand: set[ModelTensor] = set()
        self._file_inputs: list[FileTensor] = []
        self._wanted: set[ModelTensor] = set()
        # How many operators have their positions.
        self._placed = 0
        self._assumed: list[str] = []

    def input(self, x: ModelTensor, source: FileTensor) -> None:
        self._builder.input(self._key(x), x.info)
        self._file_inputs.append(source)

    def place(self, positions: Iterable[int]) -> None:
        """Where the operators since the last call stand in the file."""
        new, places = self._operators[self._placed :], tuple(positions)
        self._operators[self._placed :] = [replace(each, positions=places) for each in new]
        self._placed = len(self._operators)

    def unwritten(self, x: ModelTensor) -> None:
        """A stand-in that no operator gives."""
        self._unwritten.append(self._stand_in(x, ()))

    @contextmanager
    def operator(self, name: str, kind: str) -> Iterator[None]:
        """The layers that are added within stay only if the whole operator is read.

        Those of an operator that is read within another belong to the outer one.
        """
        start, self._depth = len(self._current), self._depth + 1
        try:
            yield
        except LACKS:
            while len(self._current) > start:
                self._builder.remove(self._current.pop())
            raise
        finally:
            self._depth -= 1
        if not self._depth:
            self._operators.append(ImportedOperator(name, kind, tuple(self._current)))
            self._current = []

    def layer(
        self,
        name: str,
        op: str,
        inputs: Sequence[ModelTensor | None],
        output: OutputSpec | None,
        attrs: Mapping[str, Any],
    ) -> ModelTensor:
        (y,) = self.layers(name, op, inputs, [output] if output else None, attrs)
        return y

    def layers(
        self,
        name: str,
        op: str,
        inputs: Sequence[ModelTensor | None],
        outputs: Sequence[OutputSpec] | None,
        attrs: Mapping[str, Any],
    ) -> list[ModelTensor]:
        """All of a layer's outputs. A layer of constants is computed here, and leaves constants."""
        layer = make_layer(op, [x.info if x else None for x in inputs], outputs, attrs)
        operands = list(filter(None, inputs))
        constants = [x.data for x in operands if x.data is not None]
        limit = max(LARGEST_MADE_CONSTANT, sum(x.size for x in constants))
        if len(constants) == len(operands) and sum(y.size for y in layer.outputs) <= limit:
            made = zip(layer.outputs, compute(layer, constants), strict=True)
            return [ModelTensor(operands[0].name, y.replace(constant=True), x) for y, x in made]
        results = [ModelTensor(name, info) for info in layer.outputs]
        self._current.append(key := self._add(results[0], layer, operands))
        for y, each in zip(results, self._builder.nodes[key].outputs, strict=True):
            self._keys[y], self._tensors[each] = each, y
        return results

    def lacking(
        self,
        name: str,
        kind: str,
        reason: Exception,
        reads: Sequence[ModelTensor],
        outputs: Sequence[ModelTensor],
        multiply_adds: int | None,
    ) -> None:
        keys = tuple(self._stand_in(y, reads) for y in outputs)
        invalid = isinstance(reason, InvalidOperator)
        operator = ImportedOperator(name, kind, keys, str(reason), invalid)
        self._operators.append(replace(operator, multiply_adds=multiply_adds))
        if invalid:
            return  # A runtime may give anything for it.
        self._wanted.update(outputs)
        if str(reason) != NO_SUCH_OP:
            # It may lack only a setting that is computed.
            self._wanted.update(x for x in reads if x.info.size <= _LONGEST_SETTING)

    def assume(self, name: str, shape: Shape) -> None:
        self._assumed.append(f"{name}; {list(shape)} was assumed")

    def on_demand(self, y: ModelTensor) -> None:
        """Leave its layer out, unless something reads it in the end."""
        self._on_demand.add(y)

    def origin(self, y: ModelTensor) -> tuple[Layer, ModelTensor] | None:
        """The layer that gives a tensor, and its first input. None for any other tensor."""
        node = None if y.data is not None else self._builder.producer(self._key(y))
        if node is None or node.op in (INPUT, STAND_IN):
            return None
        return node.layer, self._tensors[node.inputs[0]]

    def reader_count(self, x: ModelTensor) -> int:
        """Stand-ins do not count, as they take any type."""
        return sum(node.op != STAND_IN for node, _ in self._builder.readers(self._key(x)))

    def retype(self, x: ModelTensor, info: TensorInfo) -> None:
        x.info = info
        self._builder.retype(self._key(x), info)

    def finish(
        self,
        outputs: Sequence[ModelTensor],
        kinds: Iterable[str],
        sources: Mapping[FileTensor, ModelTensor],
        folded: FileValues,
    ) -> ImportedModel:
        """`kinds` has the type of each of the file's operators, and `sources` its tensors."""
        builder, ends = self._builder, list(map(self._read, outputs))
        for key, node in reversed(list(builder.nodes.items())):
            optional = node.op == CONSTANT or self._tensors[key] in self._on_demand
            if optional and key not in ends and not builder.readers(key):
                builder.remove(key)
        inputs = [key for key, node in builder.nodes.items() if node.op == INPUT]
        results = [key for each in self._operators for key in each.nodes if key in builder.nodes]
        results = [*self._unwritten, *results]
        # Layers have the first claim to a name, but for the inputs, which the user names.
        read = [x for key in results for x in builder.nodes[key].inputs]
        order = dict.fromkeys(map(builder.producer, (*inputs, *results, *read, *ends)))
        unique, names = Names().unique, dict[str, str]()
        for node in order:
            while True:
                # A node's further outputs are named after it, and those names must be free too.
                first, *further = replace(node, name=unique(self._tensors[node.name].name)).outputs
                if all(unique(name) == name for name in further):
                    break
            names.update(zip(node.outputs, (first, *further), strict=True))
        nodes = [
            replace(node, name=names[node.name], inputs=tuple(names[x] for x in node.inputs))
            for node in order
        ]
        for key in ends or results[-1:]:
            nodes.append(Node.output(unique("output"), names[key], builder.info(key)))
        operators = [
            replace(each, nodes=kept)
            for each in self._operators
            if (kept := tuple(names[key] for key in each.nodes if key in names)) or each.lack
        ]
        stand_ins = [key for key in results if builder.nodes[key].op == STAND_IN]
        samples, values = (
            {names[key]: x for key in keys if (x := self._tensors[key].sample) is not None}
            for keys in (inputs, stand_ins)
        )
        held = {source: self._keys.get(x) for source, x in sources.items()}
        return ImportedModel(
            nodes,
            operators,
            Counter(kinds),
            samples,
            [*self.notes, *self._assumptions()],
            self._file_inputs,
            {source: names[key] for source, key in held.items() if key and key in names},
            folded,
            values,
            [source for source, x in sources.items() if x in self._wanted and x.data is None],
        )

    def _assumptions(self) -> Iterator[str]:
        if self._assumed:
            first, *others = self._assumed
            more = f", and shapes for {len(others):,} more" if others else ""
            yield f"the model does not fix the shape of {first}{more}"

    def _key(self, x: ModelTensor) -> str:
        key = self._keys.setdefault(x, str(len(self._keys)))
        self._tensors[key] = x
        return key

    def _read(self, x: ModelTensor) -> str:
        """A constant joins the graph when it is first read."""
        key = self._key(x)
        if x.data is not None and key not in self._builder.nodes:
            self._builder.constant(key, x.info, x.data)
        return key

    def _add(self, y: ModelTensor, layer: Layer, operands: Sequence[ModelTensor]) -> str:
        return self._builder.add(Node(self._key(y), layer, tuple(map(self._read, operands))))

    def _stand_in(self, y: ModelTensor, reads: Sequence[ModelTensor]) -> str:
        return self._add(
            y, Layer(STAND_IN, Attrs(), tuple(x.info for x in reads), (y.info,)), reads
        )
