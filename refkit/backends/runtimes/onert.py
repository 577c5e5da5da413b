"""Samsung's onert on its CPU backend, through the C API: the Python one has no output layout."""

import ctypes
import os
import re
import tempfile
import weakref
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import numpy as np

from refkit.backends.base import Runnable
from refkit.backends.runtimes.refusals import attempt, refusal_pattern
from refkit.backends.runtimes.settings import switch, thread_setting
from refkit.backends.runtimes.tflite_base import TfliteBackend
from refkit.backends.runtimes.tflite_numerics import optimized_numerics
from refkit.core.dtypes import FLOAT32, Array, DType, Shape
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.formats.tflite import write_tflite
from refkit.graph import Graph, GraphBuilder
from refkit.ops import axes_of

# Its validators give only their place in the source.
_OF_SHAPES = r"ShapeValidator failed at line|supports only 4D|Support up to 4-D"
_REFUSAL = refusal_pattern(
    _OF_SHAPES,
    r"OperationValidator failed at line",
    r"\bNYI\b",
    r"suppp?orts only|unsupportted",
    r"batch_size should not be 0",
)
_WHEEL = distribution("onert")
_LIBRARY = ctypes.CDLL(str(_WHEEL.locate_file("onert/native/libonert.so")))
# NNFW_TYPE, in order.
_DTYPES = [np.dtype(code) for code in ("f4", "i4", "u1", "?", "u1", "i8", "i1", "i2")]
_CHANNELS_FIRST = 2
_MAX_RANK = 6
_POISON = 0xA5


class _TensorInfo(ctypes.Structure):
    # With room to spare: onert writes every axis that it has inferred, and a `GATHER` adds ranks.
    _fields_ = (
        ("type", ctypes.c_int),
        ("rank", ctypes.c_int),
        ("dims", ctypes.c_int * (4 * _MAX_RANK)),
    )


@dataclass(frozen=True)
class _Edge:
    """How the caller's buffer differs from the model's tensor, for onert to convert."""

    as_float: bool = False
    channels_first: bool = False


class _NnfwSession:
    def __init__(self, model: bytes, backends: str, source: _Edge, result: _Edge) -> None:
        self._handle, self._edges = ctypes.c_void_p(), {"input": source, "output": result}
        _LIBRARY.nnfw_create_session(ctypes.byref(self._handle))
        weakref.finalize(self, _LIBRARY.nnfw_close_session, self._handle)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.tflite")
            path.write_bytes(model)
            self._call("load_model_from_file", os.fsencode(path))
        if backends:
            self._call("set_available_backends", backends.encode())
        self._call("prepare")
        for side, edge in self._edges.items():
            if edge.channels_first:
                self._call(f"set_{side}_layout", 0, _CHANNELS_FIRST)

    def _call(self, name: str, *arguments: Any) -> None:
        if status := getattr(_LIBRARY, f"nnfw_{name}")(self._handle, *arguments):
            raise RuntimeError(f"nnfw_{name} returned status {status}")

    def _described(self, side: str, index: int) -> tuple[int, Shape]:
        """The NNFW_TYPE and the shape of the caller's buffer."""
        info, edge = _TensorInfo(), self._edges[side]
        self._call(f"{side}_tensorinfo", index, ctypes.byref(info))
        order = (0, 3, 1, 2) if edge.channels_first else range(info.rank)
        code = _DTYPES.index(FLOAT32) if edge.as_float else info.type
        return code, tuple(info.dims[axis] for axis in order)

    def _bind(self, side: str, index: int, code: int, array: Array) -> None:
        address, length = ctypes.c_void_p(array.ctypes.data), ctypes.c_size_t(array.nbytes)
        self._call(f"set_{side}", index, code, address, length)

    def run(self, inputs: list[Array]) -> list[Array]:
        for index, array in enumerate(inputs):
            self._bind("input", index, self._described("input", index)[0], array)
        count, outputs = ctypes.c_uint32(), []
        self._call("output_size", ctypes.byref(count))
        for index in range(count.value):
            code, shape = self._described("output", index)
            outputs.append(_poisoned(shape, _DTYPES[code]))
            self._bind("output", index, code, outputs[-1])
        self._call("run")
        return outputs


def _poisoned(shape: Shape, dtype: DType) -> Array:
    array = np.empty(shape, dtype)
    array.reshape(-1).view(np.uint8).fill(_POISON)
    return array


class OnertBackend(TfliteBackend):
    def __init__(self, defaults: bool | str = False) -> None:
        threads = thread_setting("NUM_THREADS", defaults)
        self.settings = {name: os.environ.setdefault(name, threads[name]) for name in threads}
        if not switch("defaults", defaults):
            self.settings |= {"BACKENDS": "cpu"}
        packed = ctypes.c_uint32()
        _LIBRARY.nnfw_query_info_u32(None, 0, ctypes.byref(packed))
        major, minor, patch = packed.value >> 24, packed.value >> 8 & 0xFFFF, packed.value & 0xFF
        self.version = f"{major}.{minor}.{patch} (wheel {_WHEEL.version})"

    def has_custom_operator(self, op: str) -> bool:
        return False

    def numerics(self, layer: Layer) -> Numerics:
        declared = optimized_numerics(layer)
        return replace(declared, clamps_infinities=True) if layer.variant == "power" else declared

    def load(self, model: bytes, source: _Edge = _Edge(), result: _Edge = _Edge()) -> Runnable:
        backends = self.settings.get("BACKENDS", "")
        session = attempt(lambda: _NnfwSession(model, backends, source, result), _REFUSAL, "onert")
        return lambda inputs: attempt(lambda: session.run(inputs), _REFUSAL, "onert")

    def prepare(self, graph: Graph) -> Runnable:
        if max(info.rank for info in graph.tensors.values()) > _MAX_RANK:
            raise Unsupported(f"onert's tensors have at most {_MAX_RANK} axes")
        for node in graph.op_nodes:
            # Its own refusal counts the inputs, as it would for a mistake of ours.
            if node.op == "TransposeConvolution2d" and len(node.inputs) > 2:
                raise Unsupported("onert's TRANSPOSE_CONV takes no bias")
        first, *others = graph.op_nodes or (None,)
        alone = first and not others and graph.outputs == first.outputs
        if first and alone and first.op == "Permute" and first.inputs[0] in graph.inputs:
            transfer = self.load(*_transfer(first.layer))
            source = graph.inputs.index(first.inputs[0])
            return lambda inputs: transfer([inputs[source]])
        with _doubting_shapes(graph):
            loaded = super().prepare(graph)

        def run(inputs: list[Array]) -> Sequence[Array]:
            with _doubting_shapes(graph):
                return loaded(inputs)

        return run


@contextmanager
def _doubting_shapes(graph: Graph) -> Iterator[None]:
    """onert checks the shapes that it has inferred, so it also refuses its own mistakes."""
    try:
        yield
    except Unsupported as refusal:
        layers = (node.layer for node in graph.op_nodes)
        if re.search(_OF_SHAPES, str(refusal)) and not any(map(_meets_a_shape_limit, layers)):
            raise RuntimeError(f"{refusal}, but the model's shapes are within its limits") from None
        raise


def _meets_a_shape_limit(layer: Layer) -> bool:
    """Whether the layer hits one of onert's limits on shapes.

    Those are a rank above 4, the axes of a 4-D reduction, and a vector as a product's operand.
    """
    ranks = [info.rank for info in layer.operands]
    vectors = axes_of(layer).multiplies and min(ranks[:2]) < 2
    reduces = layer.op in ("Mean", "Reduce", "LayerNormalization", "GroupNormalization")
    return max(ranks) > 4 or vectors or (reduces and ranks[0] == 4)


def _transfer(layer: Layer) -> tuple[bytes, _Edge, _Edge]:
    """onert permutes and converts at a model's edges, so this model does nothing between them."""
    attrs, source, result = layer.attrs, layer.inputs[0], layer.outputs[0]
    if any(map(any, (*(attrs.source_padding or ()), *(attrs.destination_padding or ())))):
        raise Unsupported("onert's API takes no padded buffers")
    inner = result if source.is_float else source
    quantizes, dequantizes = not source.same_type(inner), not result.same_type(inner)
    if (quantizes or dequantizes) and not (
        inner.quantized and FLOAT32 in (source.dtype, result.dtype)
    ):
        raise Unsupported("onert's API converts only between float32 and a quantized type")
    direction = attrs.type if source.rank == 4 else "copy"
    shape = result.shape if direction == "nchw_to_nhwc" else source.shape
    builder = GraphBuilder()
    model = write_tflite(builder.build([builder.input("x", inner.replace(shape=shape))]))
    return (
        model,
        _Edge(quantizes, direction == "nchw_to_nhwc"),
        _Edge(dequantizes, direction == "nhwc_to_nchw"),
    )
