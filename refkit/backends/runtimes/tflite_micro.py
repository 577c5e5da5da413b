"""TensorFlow Lite for Microcontrollers, through its Python interpreter."""

import tflite_micro
from tflite_micro.python.tflite_micro.runtime import Interpreter, convert_bytearray_to_object

from refkit.backends.base import Runnable
from refkit.backends.runtimes.refusals import attempt, refusal_pattern
from refkit.backends.runtimes.tflite_base import TfliteBackend
from refkit.core.dtypes import Array

_RUNTIME = "TFLite Micro"
_REFUSAL = refusal_pattern()
# Room for an element of any type, and for a kernel's scratch copies of it.
_ARENA_BYTES_PER_ELEMENT = 32
_ARENA_OVERHEAD = 1 << 20


class TfliteMicroBackend(TfliteBackend):
    version = tflite_micro.__version__

    def load(self, model: bytes) -> Runnable:
        subgraph = convert_bytearray_to_object(model).subgraphs[0]
        elements = sum(int(tensor.shape.prod(dtype=int)) for tensor in subgraph.tensors)
        size = _ARENA_OVERHEAD + _ARENA_BYTES_PER_ELEMENT * elements
        interpreter = attempt(
            lambda: Interpreter.from_bytes(model, arena_size=size), _REFUSAL, _RUNTIME
        )

        def run(inputs: list[Array]) -> list[Array]:
            for index, array in enumerate(inputs):
                interpreter.set_input(array, index)
            attempt(interpreter.invoke, _REFUSAL, _RUNTIME)
            return [interpreter.get_output(index) for index in range(len(subgraph.outputs))]

        return run
