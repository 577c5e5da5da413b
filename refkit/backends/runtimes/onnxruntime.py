"""ONNX Runtime, on the CPU or on one named execution provider."""

import ctypes
from dataclasses import replace
from typing import Any

import numpy as np
import onnx.parser

from refkit.backends.base import Runnable
from refkit.backends.runtimes.onnx_base import OnnxBackend
from refkit.backends.runtimes.products import PRODUCTS
from refkit.backends.runtimes.telemetry import import_without_telemetry
from refkit.core.dtypes import BFLOAT16, FLOAT16, INT8, Array
from refkit.core.errors import RefkitError, Unsupported, unknown
from refkit.core.layer import Layer
from refkit.core.machine import thread_share
from refkit.core.numerics import Numerics
from refkit.graph import Graph
from refkit.ops import OPS

ort = import_without_telemetry("onnxruntime")
_errors = ort.capi.onnxruntime_pybind11_state

_CPU = "CPUExecutionProvider"
_ONNX_BFLOAT16 = 16
# These two settings clash.
_EXACT_PRODUCTS, _INT8_PRODUCTS = "session.x64quantprecision", "session.qdqisint8allowed"
_FALLBACK = "fallback to CPU EP has been explicitly disabled"
_WIDE_PADDING = "Pad should be smaller than kernel"
_PROBE = """
<ir_version: 10, opset_import: ["": 21]>
probe (uint8[1, 2] a) => (int32[1, 1] y) <int8[2, 1] b = {127, 127}> { y = MatMulInteger(a, b) }
"""


class OnnxRuntimeBackend(OnnxBackend):
    """With `provider`, a model that needs the CPU provider for any node is declined."""

    version = ort.__version__

    def __init__(self, provider: str = _CPU) -> None:
        if provider not in (available := ort.get_available_providers()):
            raise RefkitError(unknown("provider", provider, available))
        self._provider = provider
        self._settings = {
            # Without this, a float input that meets quantized weights is quantized on the fly.
            "session.qdq_matmulnbits_accuracy_level": "1",
            # Idle threads would take the cores from the reference.
            "session.intra_op.allow_spinning": "0",
        }
        probe = self._session(onnx.parser.parse_model(_PROBE).SerializeToString())
        if provider not in probe.get_providers():
            raise RefkitError(f"ONNX Runtime lists {provider}, but cannot load it")
        if provider != _CPU:
            self._settings["session.disable_cpu_ep_fallback"] = "1"
        elif probe.run(None, {"a": np.full((1, 2), 255, np.uint8)})[0] != 2 * 255 * 127:
            # Products of uint8 and int8 saturate on x86 without VNNI, unless this is set.
            self._settings[_EXACT_PRODUCTS] = "1"

    def numerics(self, layer: Layer) -> Numerics:
        return replace(
            super().numerics(layer),
            # ONNX does not say what a NaN does to MaxPool.
            nan_unspecified=layer.variant == "max" and layer.inputs[0].is_float,
            # A float16 layer runs in float32, and a Cast that would only feed it is removed.
            elides_conversions=OPS[layer.op].converts and layer.outputs[0].dtype == FLOAT16,
        )

    def prepare(self, graph: Graph) -> Runnable:
        # By default x86 leaves int8 products in float. Other graphs keep the default, as users do.
        self._settings.pop(_INT8_PRODUCTS, None)
        layers = (node.layer for node in graph.op_nodes)
        wanted = any(layer.op in PRODUCTS and layer.inputs[0].dtype == INT8 for layer in layers)
        if wanted and self._provider == _CPU and _EXACT_PRODUCTS not in self._settings:
            self._settings[_INT8_PRODUCTS] = "1"
        return super().prepare(graph)

    def load(self, model: bytes) -> Runnable:
        try:
            session = self._session(model)
        except (_errors.NotImplemented, _errors.Fail) as error:
            if _FALLBACK in str(error):
                raise Unsupported(f"{self._provider} leaves a node to the CPU") from None
            if reason := self._refusal(model):
                raise Unsupported(reason) from None
            raise
        names = [each.name for each in session.get_inputs()]

        def run(inputs: list[Array]) -> list[Array]:
            feeds = dict(zip(names, map(_to_value, inputs), strict=True))
            return list(map(_to_array, session.run_with_ort_values(None, feeds)))

        return run

    def _refusal(self, model: bytes) -> str:
        """Why it refuses the model as written. What only an optimizer broke is an error."""
        try:
            self._session(model, optimize=False)
        except _errors.NotImplemented as error:
            return str(error).partition("NOT_IMPLEMENTED : ")[2].partition(" node with name")[0]
        except _errors.Fail as error:
            if _WIDE_PADDING in str(error):
                return "ONNX Runtime pads a pool by less than its window"
        return ""

    def _session(self, model: bytes, *, optimize: bool = True) -> Any:
        options = ort.SessionOptions()
        options.intra_op_num_threads = thread_share()
        if not optimize:
            options.graph_optimization_level = ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        for key, value in self._settings.items():
            options.add_session_config_entry(key, value)
        return ort.InferenceSession(model, options, [self._provider], enable_fallback=False)


# ONNX Runtime's NumPy interface has no bfloat16, so that type travels as its bits.
def _to_value(array: Array) -> Any:
    if array.dtype != BFLOAT16:
        return ort.OrtValue.ortvalue_from_numpy(array)
    return ort.OrtValue.ortvalue_from_numpy_with_onnx_type(array.view(np.uint16), _ONNX_BFLOAT16)


def _to_array(value: Any) -> Array:
    if value.element_type() != _ONNX_BFLOAT16:
        return value.numpy()
    bits = ctypes.string_at(value.data_ptr(), value.tensor_size_in_bytes())
    return np.frombuffer(bits, BFLOAT16).reshape(value.shape())
