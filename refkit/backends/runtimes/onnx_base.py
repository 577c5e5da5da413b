"""The base class for a runtime that loads ONNX models."""

from abc import ABC, abstractmethod
from collections.abc import Collection

from refkit.backends.base import Backend, Runnable, as_model, as_spelled
from refkit.backends.runtimes.model_bytes import ModelBytes, OnnxBytes
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.spelling import USUAL_OPSETS, WRITTEN
from refkit.formats.spelling import SpelledModel
from refkit.graph import Graph

# Those of ONNX Runtime's own operators that the writer can use.
MICROSOFT_OPERATORS = (
    *("MatMulNBits", "GatherBlockQuantized"),
    *("Gelu", "FastGelu", "QuickGelu", "FusedConv", "FusedGemm", "FusedMatMul"),
    *("RotaryEmbedding", "GroupQueryAttention", "MultiHeadAttention"),
    *("QGemm", "QLinearAdd", "QLinearMul", "QLinearSigmoid", "QLinearLeakyRelu", "QLinearSoftmax"),
    *("QLinearAveragePool", "QLinearGlobalAveragePool", "QLinearConcat"),
)


class OnnxBackend(Backend, ABC):
    """Override `load`. What ONNX cannot express is declined before it is called."""

    model_format = "onnx"
    # Those of them that this runtime has, and is to be given.
    microsoft_operators: Collection[str] = ()
    spellings: Collection[str] = WRITTEN
    opsets: Collection[int] = USUAL_OPSETS

    @abstractmethod
    def load(self, model: ModelBytes) -> Runnable:
        """Compile a model, or raise `Unsupported` with the reason.

        The result takes the list of the model's inputs and returns the list of its outputs.
        """

    def prepare_model(self, model: bytes) -> Runnable:
        return self.load(OnnxBytes(model))

    def has_custom_operator(self, op: str) -> bool:
        """Whether the runtime has the custom operator that a vendor's op says that it is."""
        return True

    def numerics(self, layer: Layer) -> Numerics:
        """QuantizeLinear rounds ties to even, and Attention is as its function body has it."""
        if layer.op != "Attention":
            return Numerics(ties="even")
        # Its scores have the tensors' type, and it hides a cache's unused part as any mask would.
        narrow = layer.outputs[0].is_float and layer.outputs[0].element.bits == 16
        return Numerics(ties="even", narrow_scores=narrow, nan_unspecified=len(layer.inputs) > 4)

    def prepare(self, graph: Graph) -> Runnable:
        # Here, so that the class can be imported where the onnx package is not installed.
        from refkit.formats.onnx import spell_onnx

        def write(graph: Graph) -> SpelledModel:
            return spell_onnx(
                graph, self.has_custom_operator, self.microsoft_operators, self.opsets
            )

        model, spelling = as_model(write, graph)
        return as_spelled(self.load(OnnxBytes(model)), spelling)
