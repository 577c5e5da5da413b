"""The base class for a runtime that loads ONNX models."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from refkit.backends.base import Backend, Runnable, as_model
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph


class OnnxBackend(Backend, ABC):
    """Override `load`. What ONNX cannot express is declined before it is called."""

    # Those of ONNX Runtime's own operators that the runtime has too, and is to be given.
    microsoft_operators: Collection[str] = ()

    @abstractmethod
    def load(self, model: bytes) -> Runnable:
        """Compile a model, or raise `Unsupported` with the reason.

        The result takes the list of the model's inputs and returns the list of its outputs.
        """

    def has_custom_operator(self, op: str) -> bool:
        """Whether the runtime has the custom operator that a vendor's op says that it is."""
        return True

    def numerics(self, layer: Layer) -> Numerics:
        """ONNX's QuantizeLinear rounds ties to even."""
        return Numerics(ties="even")

    def prepare(self, graph: Graph) -> Runnable:
        # Here, so that the class can be imported where the onnx package is not installed.
        from refkit.formats.onnx import write_onnx

        def write(graph: Graph) -> bytes:
            return write_onnx(graph, self.has_custom_operator, self.microsoft_operators)

        return self.load(as_model(write, graph))
