"""One layer as a graph of ggml's operators, with its tensors on a device."""

import weakref
from collections.abc import Callable, Mapping, Sequence
from ctypes import c_bool, c_int, c_int64, c_size_t, c_void_p
from typing import Any, TypeAlias

import numpy as np

from refkit.backends.runtimes.ggml.blocks import block_format
from refkit.backends.runtimes.ggml.library import Device, Handle, Library
from refkit.core.dtypes import BFLOAT16, FLOAT16, FLOAT32, INT32, Array, DType, Shape
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer

TYPE_IDS = {FLOAT32: 0, FLOAT16: 1, INT32: 26, BFLOAT16: 30}
_MOST_TENSORS = 64
_WEIGHTS_USAGE, _FLOAT32_SUMS = 1, 10
# Gives a tensor's bytes from the layer's inputs.
Fill: TypeAlias = Callable[[Sequence[Array]], Array]


class ComputeGraph:
    """Shapes are in NumPy's order, which is the reverse of ggml's."""

    def __init__(self, device: Device, layer: Layer, constants: Mapping[int, Array]) -> None:
        self.layer, self.constants = layer, constants
        self._device, self._call = device, device.library.call
        self._context, self._weights = (device.library.new_context(_MOST_TENSORS) for _ in range(2))
        self._buffers: list[Handle] = []
        self._fills: list[tuple[Handle, Fill]] = []
        self._packed: list[tuple[Handle, Array]] = []
        weakref.finalize(self, _free, device.library, self._buffers, self._context, self._weights)

    def op(self, name: str, *arguments: Any) -> Handle:
        return self._call(name, self._context, *arguments)

    def _do(self, name: str, *arguments: Any) -> None:
        self._call(name, *arguments, result=None)

    def accumulate_in_float32(self, attention: Handle) -> None:
        # ggml 1.0 renamed the function.
        renamed = self._device.library.has("prec_set_acc")
        self._do("prec_set_acc" if renamed else "flash_attn_ext_set_prec", attention, _FLOAT32_SUMS)

    def tensor(self, dtype: DType, shape: Shape, fill: Fill) -> Handle:
        """Make a tensor that `fill` fills before each run."""
        tensor = self._new(self._context, TYPE_IDS[dtype], shape)
        self._fills.append((tensor, lambda inputs: np.asarray(fill(inputs), dtype)))
        return tensor

    def stored(self, position: int, shape: Shape) -> Handle:
        """An input in its own type."""
        info = self.layer.inputs[position]
        if not info.blocked:
            if not (info.is_float and info.dtype in TYPE_IDS):
                raise Unsupported("ggml takes float32, float16, bfloat16 and blocked weights")
            return self.tensor(info.dtype, shape, lambda inputs: inputs[position])
        blocks = block_format(info)
        if position in self.constants:
            tensor = self._new(self._weights, blocks.type_id, shape)
            self._packed.append((tensor, blocks.packed(self.constants[position])))
        else:
            tensor = self._new(self._context, blocks.type_id, shape)
            self._fills.append((tensor, lambda inputs: blocks.packed(inputs[position])))
        return tensor

    def values(self, position: int, shape: Shape) -> Handle:
        """An input in float32, which is what most operators take."""
        info = self.layer.inputs[position]
        if info.quantized:
            raise Unsupported("ggml quantizes only weights")
        tensor = self.stored(position, shape)
        return tensor if info.dtype == FLOAT32 else self.op("cast", tensor, TYPE_IDS[FLOAT32])

    def finish(self, result: Handle, weights_type: Handle) -> str:
        """`result` is float32. Gives the operator that the device lacks, if there is one."""
        library, y = self._device.library, self.layer.outputs[0]
        if not (y.is_float and y.dtype in TYPE_IDS):
            raise Unsupported("ggml's results are float32, float16 or bfloat16")
        self._result = result if y.dtype == FLOAT32 else self.op("cast", result, TYPE_IDS[y.dtype])
        self._graph = self.op("new_graph")
        self._do("build_forward_expand", self._graph, self._result)
        if self._packed:
            buffer = self._allocated(self._weights, weights_type)
            self._do("backend_buffer_set_usage", buffer, _WEIGHTS_USAGE)
        for index in range(self._call("graph_n_nodes", self._graph, result=c_int)):
            node = self._call("graph_node", self._graph, index)
            if not self._call("backend_dev_supports_op", self._device.handle, node, result=c_bool):
                return library.text("op_desc", node)
        self._allocated(self._context, self._device.buffer_type)
        for tensor, data in self._packed:
            self._copy("set", tensor, data)
        return ""

    def __call__(self, inputs: list[Array]) -> list[Array]:
        for tensor, fill in self._fills:
            self._copy("set", tensor, fill(inputs))
        backend, y = self._device.backend, self.layer.outputs[0]
        if status := self._call("backend_graph_compute", backend, self._graph, result=c_int):
            raise RuntimeError(self._device.library.text("status_to_string", status))
        return [self._copy("get", self._result, np.empty(y.shape, y.dtype))]

    def _new(self, context: Handle, type_id: int, shape: Shape) -> Handle:
        lengths = (c_int64 * len(shape))(*shape[::-1])
        return self._call("new_tensor", context, type_id, len(shape), lengths)

    def _allocated(self, context: Handle, buffer_type: Handle) -> Handle:
        if not (buffer := self._call("backend_alloc_ctx_tensors_from_buft", context, buffer_type)):
            raise MemoryError("the device has no room for the tensors")
        self._buffers.append(buffer)
        return buffer

    def _copy(self, direction: str, tensor: Handle, data: Array) -> Array:
        data = np.require(data, requirements="C")
        whole = c_void_p(data.ctypes.data), c_size_t(0), c_size_t(data.nbytes)
        self._do(f"backend_tensor_{direction}", tensor, *whole)
        return data


def _free(library: Library, buffers: list[Handle], *contexts: Handle) -> None:
    for buffer in buffers:
        library.call("backend_buffer_free", buffer, result=None)
    for context in contexts:
        library.call("free", context, result=None)
