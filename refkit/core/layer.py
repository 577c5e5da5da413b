"""One use of an op: its attributes and the tensors that it reads and writes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias

from typing_extensions import TypeVar

from refkit.core.attributes import Attrs, Role
from refkit.core.memo import cached_property
from refkit.core.tensor import TensorInfo

AttrsT = TypeVar("AttrsT", bound=Attrs, default=Any, covariant=True)
_Value = TypeVar("_Value")
# As in typeshed: None is possible, but only where an op's declaration says so.
MaybeNone: TypeAlias = Any


@dataclass(frozen=True, init=False)
class Layer(Generic[AttrsT]):
    """`attrs` is a frozen record with defaults filled in. `make_layer` builds a valid one.

    An optional input that is absent is left out if it is last, and is otherwise None.
    """

    op: str
    attrs: AttrsT
    inputs: tuple[TensorInfo | MaybeNone, ...]
    outputs: tuple[TensorInfo, ...]

    def __init__(
        self,
        op: str,
        attrs: AttrsT,
        inputs: tuple[TensorInfo | MaybeNone, ...],
        outputs: tuple[TensorInfo, ...],
    ) -> None:
        # The one that `dataclass` writes for a frozen class takes three times as long.
        self.__dict__.update(op=op, attrs=attrs, inputs=inputs, outputs=outputs)

    @cached_property
    def variant(self) -> str:
        """The operation, function, method or type, for ops that have one."""
        return next(iter(self.attrs.with_role(Role.VARIANT).values()), "")

    @cached_property
    def operands(self) -> tuple[TensorInfo, ...]:
        """The inputs that are there. A graph's node names these."""
        return tuple(filter(None, self.inputs))

    @property
    def positions(self) -> list[int]:
        """Where each of `operands` stands among the inputs."""
        return [position for position, info in enumerate(self.inputs) if info]

    def with_gaps(self, values: Iterable[_Value]) -> list[_Value | MaybeNone]:
        """A value for each of `inputs`, from one for each of `operands`."""
        given = [value for value in values if value is not None]
        if len(given) == len(self.inputs):
            return given
        present = iter(given)
        return [next(present) if info else None for info in self.inputs]

    @cached_property
    def tensors(self) -> tuple[TensorInfo, ...]:
        return self.operands + self.outputs

    def __str__(self) -> str:
        inputs, outputs = (", ".join(map(str, side)) for side in (self.inputs, self.outputs))
        return f"{self.op} {self.variant}".strip() + f": {inputs} -> {outputs}"
