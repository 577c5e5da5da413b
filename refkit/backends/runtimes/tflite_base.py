"""The base class for a runtime that loads TFLite models."""

import math
from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import partial

import numpy as np

from refkit.backends.base import Backend, Noted, Runnable, as_model, as_spelled
from refkit.backends.runtimes.model_bytes import ModelBytes, TfliteBytes
from refkit.backends.runtimes.refusals import checked_runs
from refkit.core.dtypes import ELEMENT_TYPES, INT8, UINT8, Array, DType, clear_spare_bits
from refkit.core.errors import Inexpressible
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph, Node


class TfliteBackend(Backend, ABC):
    """Write `load`. What TFLite cannot express is declined before it is called.

    The writer is imported on first use, as the package that has its schema also loads LiteRT.
    """

    model_format = "tflite"
    # Whether its int8 kernels take weights of −128, which the format rules out and some files have.
    full_range_weights = False
    spellings: Collection[str] = ("padding", "form", "axes")

    @abstractmethod
    def load(self, model: ModelBytes) -> Runnable:
        """A callable from the list of the model's inputs to the list of its outputs.

        Low-bit elements are held as in LiteRT's Python API: 4-bit values in int8 or uint8, and
        the bits of 8-bit floats in int8.

        It, or this, may raise `refkit.Unsupported` with the runtime's reason.
        """

    def prepare_model(self, model: bytes) -> Runnable:
        return self.load(TfliteBytes(model))

    def has_custom_operator(self, op: str) -> bool:
        """Whether the runtime has the custom operator that a vendor's op says that it is."""
        return True

    def numerics(self, layer: Layer) -> Numerics:
        """The format's convention: a layer with integer weights may quantize a float input."""
        from refkit.formats.tflite.weights import is_dynamic_range

        return Numerics(quantizes_activations=is_dynamic_range(layer))

    def prepare(self, graph: Graph) -> Runnable:
        from refkit.formats.tflite import spell_tflite
        from refkit.formats.tflite.weights import check_live_weights

        write = partial(
            spell_tflite,
            has_custom=self.has_custom_operator,
            full_range_weights=self.full_range_weights,
        )
        model, spelling = as_model(write, graph)
        loaded = self.load(TfliteBytes(model))

        def check(inputs: list[Array]) -> None:
            check_live_weights(graph, self.full_range_weights, inputs)
            _check_infinities(graph, inputs)

        return as_spelled(checked_runs(_in_bytes(loaded, graph), check), spelling)


def _check_infinities(graph: Graph, inputs: list[Array]) -> None:
    """TFLite's arithmetic clamps an infinity, which a later operator of the layer then uses."""
    given = dict(zip(graph.inputs, inputs, strict=True)) | dict(graph.constants)
    for node in filter(_rescales_a_clamped_step, graph.op_nodes):
        operands = [given.get(name) for name in node.inputs]
        infinite = any(x is not None and np.isinf(x).any() for x in operands)
        if node.op == "BatchNormalization" and (variance := operands[2]) is not None:
            infinite |= bool((variance == -node.layer.attrs.epsilon).any())
        if node.op == "RotaryEmbedding":
            infinite |= any(_may_overflow(operands[0], table) for table in operands[1:3])
        if infinite:
            raise Inexpressible(f"TFLite's operators for {node.op} do not keep an infinity")


def _may_overflow(a: Array | None, b: Array | None) -> bool:
    """Whether the product of an element of each can leave float32."""
    if a is None or b is None:
        return False
    largest = (np.nanmax(np.abs(x.astype(np.float64)), initial=0) for x in (a, b))
    return bool(math.prod(largest) > float(np.finfo(np.float32).max))


def _rescales_a_clamped_step(node: Node) -> bool:
    from refkit.formats.tflite.writer import is_widened

    if node.op == "Pooling3d":
        return node.layer.variant != "max"
    if node.op == "L2Normalization":
        return is_widened(node.layer)
    return node.op in ("BatchNormalization", "RmsNormalization", "RotaryEmbedding", "Lstm", "Gru")


def _in_bytes(loaded: Runnable, graph: Graph) -> Runnable:
    """The model, with the low-bit dtypes of NumPy's extension at its edges."""
    types = [graph.tensors[name].dtype for name in graph.outputs]
    edges = (graph.tensors[name] for name in (*graph.inputs, *graph.outputs))
    if not (callable(loaded) and any(info.element.is_low_bit for info in edges)):
        return loaded

    def run(inputs: list[Array]) -> list[Array]:
        return list(map(_from_bytes, loaded(list(map(_to_bytes, inputs))), types))

    return Noted(run, getattr(loaded, "note", ""))


def _to_bytes(x: Array) -> Array:
    element = ELEMENT_TYPES[x.dtype]
    if not element.is_low_bit:
        return x
    return x.view(INT8) if element.is_float else x.astype(INT8 if element.lowest else UINT8)


def _from_bytes(y: Array, dtype: DType) -> Array:
    if not ELEMENT_TYPES[dtype].is_low_bit or y.dtype not in (INT8, UINT8):
        return y
    return clear_spare_bits(np.array(y).view(dtype))
