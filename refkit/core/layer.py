"""One use of an op: its attributes and the tensors that it reads and writes."""

from dataclasses import dataclass
from typing import Any

from refkit.core.tensor import TensorInfo

VARIANT_KEYS = ("operation", "function", "method", "type")


@dataclass(frozen=True)
class Layer:
    """`attrs` is a frozen record with defaults filled in. `make_layer` builds a valid one."""

    op: str
    attrs: Any
    inputs: tuple[TensorInfo, ...]
    outputs: tuple[TensorInfo, ...]

    @property
    def variant(self) -> str:
        """The operation, function, method or type, for ops that have one."""
        for name in VARIANT_KEYS:
            if hasattr(self.attrs, name):
                return getattr(self.attrs, name)
        return ""

    @property
    def tensors(self) -> tuple[TensorInfo, ...]:
        return self.inputs + self.outputs

    def __str__(self) -> str:
        inputs, outputs = (", ".join(map(str, side)) for side in (self.inputs, self.outputs))
        return f"{self.op} {self.variant}".strip() + f": {inputs} -> {outputs}"
