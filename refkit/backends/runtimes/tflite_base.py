"""The base class for a runtime that loads TFLite models."""

from abc import ABC, abstractmethod
from functools import partial

from refkit.backends.base import Backend, Runnable, as_model
from refkit.backends.runtimes.refusals import checked_runs
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph


class TfliteBackend(Backend, ABC):
    """Write `load`. What TFLite cannot express is declined before it is called.

    The writer is imported on first use, as the package that has its schema also loads LiteRT.
    """

    @abstractmethod
    def load(self, model: bytes) -> Runnable:
        """A callable from the list of the model's inputs to the list of its outputs.

        It, or this, may raise `refkit.Unsupported` with the runtime's reason.
        """

    def has_custom_operator(self, op: str) -> bool:
        """Whether the runtime has the custom operator that a vendor's op says that it is."""
        return True

    def numerics(self, layer: Layer) -> Numerics:
        """The format's own convention: a layer with int8 weights may quantize a float input."""
        from refkit.formats.tflite.weighted import is_dynamic_range

        return Numerics(quantizes_activations=is_dynamic_range(layer))

    def prepare(self, graph: Graph) -> Runnable:
        from refkit.formats.tflite import write_tflite
        from refkit.formats.tflite.weighted import check_live_weights

        write = partial(write_tflite, has_custom=self.has_custom_operator)
        loaded = self.load(as_model(write, graph))
        return checked_runs(loaded, partial(check_live_weights, graph))
