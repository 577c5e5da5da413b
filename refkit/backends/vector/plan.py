"""The steps that run one layer, and the calls with which a planner adds them."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from refkit.backends.base import Runnable
from refkit.backends.vector.codecs import decode, encode, working_type
from refkit.backends.vector.program import Program, pack
from refkit.backends.vector.tensors import Tensor, storage_type
from refkit.backends.vector.threads import Pool
from refkit.backends.vector.values import Value, View, address_of, scratch
from refkit.core.dtypes import Array
from refkit.core.errors import TensorError
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo

# Takes a run's inputs and outputs, and their packed addresses after a zero for buffer 0.
Step: TypeAlias = Callable[[Sequence[Array], bytes], None]


class Plan:
    def __init__(self, layer: Layer, constants: Mapping[int, Array], pool: Pool) -> None:
        self.layer, self.pool = layer, pool
        self.steps: list[Step] = []
        tensors = []
        for index, info in enumerate(layer.tensors):
            stored = storage_type(info.dtype)
            if index in constants:
                view = View(_checked(constants[index], info).view(stored), constant=True)
            else:
                stand_in = np.empty(info.shape, stored)
                view = View(stand_in, index + 1, address_of(stand_in))
            tensors.append(Tensor.of(info, view))
        self.inputs, self.outputs = tensors[: len(layer.inputs)], tensors[len(layer.inputs) :]

    def store(self, value: Value, target: View) -> None:
        """On each run, put a value in memory as it is."""
        if target.array.size:
            self.steps.append(Program(value, target, self.pool))

    def write(self, value: Value, target: Tensor) -> None:
        """On each run, encode a value into a tensor."""
        if target.view.array.size:
            self.store(encode(value, target), target.view)

    def recode(self, source: Tensor, target: Tensor) -> None:
        """On each run, decode one tensor and encode it into another."""
        if target.view.array.size:
            self.write(decode(source, working_type(source, target)), target)

    def transfer(self, source: Tensor, target: Tensor) -> None:
        """As `recode`, but between equal types the bits are copied."""
        if source.info.same_type(target.info) and source.info.axis is None:
            self.store(source.view, target.view)
        else:
            self.recode(source, target)

    def compute(self, value: Value) -> View:
        """The value in contiguous memory. One that depends on constants alone is computed now."""
        if isinstance(value, View) and value.array.flags.c_contiguous and not value.tables:
            return value
        target = scratch(value.shape, value.dtype)
        if value.constant:
            Program(value, target, self.pool)((), pack([0]))
            target.constant = True
        else:
            self.store(value, target)
        return target

    def finish(self) -> Runnable:
        layer, steps = self.layer, self.steps
        # Runs share the plan's scratch memory.
        lock = threading.Lock()

        def run(inputs: list[Array]) -> list[Array]:
            if len(inputs) != len(layer.inputs):
                raise TensorError(f"{layer} has {len(layer.inputs)} inputs; got {len(inputs)}")
            outputs = [np.empty(info.shape, info.dtype) for info in layer.outputs]
            buffers = [*map(_checked, inputs, layer.inputs), *outputs]
            addresses = pack([0, *map(address_of, buffers)])
            with lock:
                for step in steps:
                    step(buffers, addresses)
            return outputs

        return run


def _checked(array: Array, info: TensorInfo) -> Array:
    """Kernels see only an address, so the array must be all that the plan took it for."""
    if array.shape != info.shape or array.dtype != info.dtype:
        raise TensorError(f"expected {info}; got {array.dtype}{list(array.shape)}")
    array = np.asarray(array, order="C")
    return array if array.flags.aligned else array.copy()
