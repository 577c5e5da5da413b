"""The steps in which a composite op spells itself out with other ops."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias

from refkit.core.dtypes import FLOAT32, DType
from refkit.core.tensor import TensorInfo

if TYPE_CHECKING:
    from refkit.ops.base.declaration import OutputSpec


@dataclass(frozen=True)
class Term:
    """A tensor of a decomposition."""

    name: str
    info: TensorInfo


# A number stands for a scalar constant, of the dtype of the last tensor among the inputs.
StepInput: TypeAlias = Term | float | None
StepOutput: TypeAlias = "OutputSpec | TensorInfo"
# The op's output, or all of its outputs. None if it has no decomposition for this layer.
Decomposed: TypeAlias = Term | Sequence[Term] | None


class Steps(ABC):
    @abstractmethod
    def layers(
        self, op: str, *inputs: StepInput, to: "Sequence[StepOutput] | None" = None, **attrs: Any
    ) -> list[Term]:
        """Add a layer, and give all of its outputs. `to` has the types that the op leaves open."""

    @abstractmethod
    def constant(self, values: Any, dtype: DType = FLOAT32) -> Term:
        """Make a constant from a number, a list or an array."""

    def layer(
        self, op: str, *inputs: StepInput, to: "StepOutput | None" = None, **attrs: Any
    ) -> Term:
        (y,) = self.layers(op, *inputs, to=[to] if to else None, **attrs)
        return y

    def binary(self, operation: str, a: Term | float, b: Term | float) -> Term:
        return self.layer("ElementwiseBinary", a, b, operation=operation)

    def sliced(self, x: Term, axis: int, part: slice) -> Term:
        """`part` must run forwards."""
        whole = [(0, length, 1) for length in x.info.shape]
        spans = [*whole[:axis], part.indices(x.info.shape[axis]), *whole[axis + 1 :]]
        begin, end, stride = zip(*spans, strict=True)
        return (
            x
            if spans == whole
            else self.layer("StridedSlice", x, begin=begin, end=end, stride=stride)
        )

    def reshaped(self, x: Term, shape: Sequence[int]) -> Term:
        return x if tuple(shape) == x.info.shape else self.layer("Reshape", x, shape=shape)

    def copied(self, x: Term) -> Term:
        return self.layer("Reshape", x, shape=x.info.shape)

    def converted(self, x: Term, like: TensorInfo) -> Term:
        """x in another tensor's dtype and quantization."""
        if x.info.same_type(like):
            return x
        op = "Quantize" if like.quantized else "Dequantize" if x.info.quantized else "Cast"
        return self.layer(op, x, to=like.replace(shape=x.info.shape))
