"""One node, as the function that turns it into layers sees it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from refkit.core.coding import decode
from refkit.core.dtypes import Array, DType, Shape
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.scope import NodeInput
from refkit.formats.reading.operator_layers import OperatorLayers, known
from refkit.formats.reading.tensor import ModelTensor


def counted_axes(axes: Sequence[int], rank: int) -> list[int]:
    if not all(-rank <= axis < rank for axis in axes):
        raise Unsupported(f"it names the axes {list(axes)} of a tensor that has {rank}")
    return [axis % rank for axis in axes]


@dataclass(frozen=True)
class OperatorCall:
    layers: OperatorLayers
    # An omitted one is None.
    operands: Sequence[NodeInput | None]
    # The model's names for them.
    names: Sequence[str]
    attrs: dict[str, Any]
    opset: int
    # The result's shape by ONNX's own rules, if they give one.
    shape: Shape | None = None
    output_count: int = 1
    # The dtype that the file records for each output, if it does.
    recorded: Sequence[DType | None] = ()
    read_outputs: Collection[int] = (0,)

    def wants(self, index: int) -> bool:
        """Whether anything reads this output."""
        return index in self.read_outputs

    def optional(self, index: int) -> ModelTensor | None:
        return self.tensor(index) if self._operand(index) is not None else None

    def tensor(self, index: int) -> ModelTensor:
        operand = self._operand(index)
        if operand is None:
            raise Unsupported(f"its input {index} is missing")
        return (
            operand
            if isinstance(operand, ModelTensor)
            else ModelTensor.constant(self.names[index], operand)
        )

    def tensors(self) -> list[ModelTensor]:
        return list(map(self.tensor, range(len(self.operands))))

    def constant(self, index: int, what: str) -> Array | None:
        operand = self._operand(index)
        if not isinstance(operand, ModelTensor):
            return operand
        data = known(operand, what)
        return decode(data, operand.info) if operand.info.quantized else data

    def setting(self, name: str, index: int) -> Any:
        """What was an attribute in older opsets, and is an input in newer ones. None if neither."""
        data = self.constant(index, name)
        return self.attrs.get(name) if data is None else data.ravel().tolist()

    def axis(self, rank: int, default: int, name: str = "axis") -> int:
        """An attribute that names an axis, counted from the first."""
        return counted_axes([self.attrs.get(name, default)], rank)[0]

    def require_float_form(self) -> None:
        """Decline a quantized node that needs several layers, as each would round to codes."""
        if self.layers.target:
            raise Unsupported("refkit has no quantized op for it")

    def require_unclamped(self) -> None:
        if self.layers.bounds:
            raise Unsupported("refkit's op has no fused activation")

    def require_inference(self, training: object) -> None:
        """Decline a node in training mode, which is the default before opset 7."""
        if training or (self.opset < 7 and not self.attrs.get("is_test")):
            raise Unsupported("refkit has no training")

    def _operand(self, index: int) -> NodeInput | None:
        return self.operands[index] if index < len(self.operands) else None


# None stands for an output that refkit does not give.
Results: TypeAlias = ModelTensor | Sequence[ModelTensor | None]
Reader: TypeAlias = Callable[[OperatorCall], Results]
_Reader = TypeVar("_Reader", bound=Reader)

# "A+B" is a node of type A whose only reader has type B, and reads nothing else but A's input.
READERS: dict[str, Reader] = {}


def reads(*operators: str) -> Callable[[_Reader], _Reader]:
    def register(reader: _Reader) -> _Reader:
        READERS.update(dict.fromkeys(operators, reader))
        return reader

    return register


def reads_floats(*operators: str) -> Callable[[_Reader], _Reader]:
    """Register a reader of operators that are never merged with the conversions around them."""

    def register(reader: _Reader) -> _Reader:
        def read(call: OperatorCall) -> Results:
            call.require_float_form()
            return reader(call)

        reads(*operators)(read)
        return reader

    return register
