"""A model file as refkit understands it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from refkit.core.dtypes import Array
from refkit.core.errors import RefkitError, Unsupported
from refkit.graph import Graph, Node
from refkit.ops import multiply_adds

# An ONNX value's name, or the number of a tensor in a TFLite file's first subgraph.
FileTensor: TypeAlias = str | int
FileValues: TypeAlias = Mapping[FileTensor, Array]
# The op of a node that gives a tensor which refkit cannot compute. It reads what the operator read.
STAND_IN = "StandIn"
# Operators that refkit lacks, in lower case and without underscores, whose results a later layer
# may divide by or take the root of, or that act as a gate.
_POSITIVE = {
    *("exp", "cosh", "rsqrt", "reciprocal", "hardsigmoid"),
    *("sum", "reducesum", "reducel1", "reducel2", "reducesumsquare", "reducemax"),
}


class ModelError(RefkitError):
    """A model cannot be read at all."""


class InvalidOperator(Unsupported):
    """An operator breaks a rule of its format, so there is no telling what it should compute."""


@dataclass(frozen=True)
class ImportedOperator:
    """One of the file's operators that became layers, or that refkit lacks."""

    name: str
    # As the format spells it.
    type: str
    # The names of its nodes in the graph: layers, or stand-ins if it is lacking.
    nodes: tuple[str, ...]
    lack: str = ""
    # Whether `lack` is the file's fault, and not refkit's.
    invalid: bool = False
    # The places, among the file's nodes, of those that became it. Empty in a further subgraph.
    positions: tuple[int, ...] = ()
    # Of a lacking operator, by its shapes. None if there is no telling.
    multiply_adds: int | None = 0

    @property
    def positive(self) -> bool:
        """Whether the data that stands in for its results should be."""
        return self.type.lower().replace("_", "") in _POSITIVE


@dataclass(frozen=True)
class ImportedModel:
    nodes: Sequence[Node]
    # In the order of execution.
    operators: Sequence[ImportedOperator]
    # By type. Also counts operators that were folded into constants, or merged into a layer.
    operator_counts: Counter[str]
    # The user's arrays as they were given, or those that a runtime got, by the graph's inputs.
    samples: Mapping[str, Array]
    # What the reader had to assume, for the user.
    notes: Sequence[str]
    # What the file calls each of the graph's inputs.
    file_inputs: Sequence[FileTensor]
    # The graph's tensor that holds each of the file's, unless that was folded or fused away.
    tensors: Mapping[FileTensor, str]
    # The results of the file's operators that are known before it runs.
    folded: FileValues
    # A runtime's data for stand-ins, by their names.
    values: Mapping[str, Array]
    # The file's tensors whose data would let more of it be read, or stand in more truly.
    wanted: Sequence[FileTensor]
    # The spec of the backend that gave `values`.
    values_from: str = ""

    @property
    def operator_count(self) -> int:
        return self.operator_counts.total()

    @cached_property
    def graph(self) -> Graph:
        """The model's graph.

        It has the file's inputs and, unless an operator is lacking, its outputs.
        """
        return Graph(self.nodes)

    @property
    def lacking(self) -> list[ImportedOperator]:
        return [operator for operator in self.operators if operator.lack]

    @property
    def invalid(self) -> list[ImportedOperator]:
        return [operator for operator in self.operators if operator.invalid]

    @property
    def uncounted(self) -> list[ImportedOperator]:
        """The operators that were left out and whose multiply-adds are unknown."""
        return [operator for operator in self.lacking if operator.multiply_adds is None]

    @property
    def layers(self) -> list[str]:
        return [name for operator in self.operators if not operator.lack for name in operator.nodes]

    @property
    def multiply_adds(self) -> tuple[int, int]:
        """The multiply-adds of the imported layers, and the known ones of the whole model."""
        imported = sum(multiply_adds(self.graph.producers[name].layer) for name in self.layers)
        return imported, imported + sum(each.multiply_adds or 0 for each in self.lacking)
