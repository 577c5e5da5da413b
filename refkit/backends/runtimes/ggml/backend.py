"""The backend class."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

from refkit.backends.base import Backend, Noted, Runnable
from refkit.backends.runtimes.ggml.blocks import block_format
from refkit.backends.runtimes.ggml.compute_graph import ComputeGraph
from refkit.backends.runtimes.ggml.layers import BUILDERS
from refkit.backends.runtimes.ggml.library import Device, Library
from refkit.backends.runtimes.settings import thread_setting
from refkit.core.attributes import Role
from refkit.core.dtypes import BFLOAT16, FLOAT16, Array
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics


class GgmlBackend(Backend):
    """`library` is the folder of a build's libggml, and `device` one of that build's devices."""

    def __init__(
        self, library: str = "", device: str = "CPU", defaults: bool | str = False
    ) -> None:
        self._device = Device(Library(library), device)
        self.version = f"{self._device.library.text('version')} on {self._device.description}"
        self.settings = thread_setting("n_threads", defaults)
        if self.settings:
            self._device.use_threads(int(self.settings["n_threads"]))
        # As llama.cpp does. Without it, 16-bit sums would be no fault.
        self.settings |= {"attention's precision": "GGML_PREC_F32"}

    def numerics(self, layer: Layer) -> Numerics:
        if layer.op not in ("FullyConnected", "Attention"):
            return Numerics(computes_angles=layer.op == "RotaryEmbedding")
        # A product converts its first operand to suit the second.
        x, weights = layer.inputs[:2]
        declared = Numerics(nan_unspecified=any(layer.attrs.with_role(Role.CLAMP).values()))
        if weights.blocked:
            with suppress(Unsupported):
                block = block_format(weights).activation_block
                return replace(declared, quantizes_activations=block)
        if weights.dtype != x.dtype and weights.dtype in (FLOAT16, BFLOAT16):
            return replace(declared, operands="float16" if weights.dtype == FLOAT16 else "bfloat16")
        return declared

    def prepare_layer(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        if layer.op not in BUILDERS:
            raise Unsupported(f"the ggml adapter has no {layer.op}")
        if not all(info.size for info in layer.tensors):
            raise Unsupported("ggml allocates no empty tensors")
        device = self._device
        repacks = layer.op == "FullyConnected" and layer.inputs[1].blocked and 1 in constants
        for weights_type in [*device.repacking_buffer_types()] * repacks + [device.buffer_type]:
            graph = ComputeGraph(device, layer, constants)
            if not (lacking := graph.finish(BUILDERS[layer.op](graph, layer), weights_type)):
                repacked = weights_type is not device.buffer_type
                return Noted(graph, "on repacked weights" * repacked)
        raise Unsupported(f"the device does not support this {lacking}")

    def close(self) -> None:
        self._device.close()
