"""TensorFlow Lite for Microcontrollers, through its Python interpreter."""

import tflite_micro
from tflite_micro.python.tflite_micro.runtime import Interpreter, convert_bytearray_to_object

from refkit.backends.base import Runnable
from refkit.backends.runtimes.products import is_product
from refkit.backends.runtimes.refusals import KERNEL_REFUSALS, attempt, refusal_pattern
from refkit.backends.runtimes.settings import switch
from refkit.backends.runtimes.tflite_base import TfliteBackend
from refkit.backends.runtimes.tflite_numerics import reference_numerics
from refkit.core.dtypes import BFLOAT16, FLOAT16, INT4, UINT16, Array
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph import Graph

_RUNTIME = "TFLite Micro"
_REFUSAL = refusal_pattern(
    *KERNEL_REFUSALS,
    r"Didn't find op for builtin opcode",
    # A kernel's check of its first input's type. That of weights or a bias would be our mistake.
    r"\b(input->|input_|data_|value->)type [!=]= (kTfLite|expected_type)",
    r"input dim should not exceed",
    r"num_inputs <= kMaxInputNum",
    r"quantize_common\.cc:\d+ affine_quantization->scale->size == 1",
    r"add_common\.cc:\d+ output->quantization\.type != kTfLiteNoQuantization",
    r"(l2norm|quantize_common)\.cc:\d+ output->type == kTfLite",
    # Its product of int8 has no int32 result.
    r"batch_matmul\.cc:\d+ lhs_data->type == output->type",
    # MIRROR_PAD refuses a type without a word.
    r"Node MIRROR_PAD \(number \d+\) failed to invoke",
)
# Room for an element of any type, and for a kernel's scratch copies of it.
_ARENA_BYTES_PER_ELEMENT = 32
_ARENA_OVERHEAD = 1 << 20


class TfliteMicroBackend(TfliteBackend):
    version = tflite_micro.__version__
    full_range_weights = True

    def __init__(self, defaults: bool | str = False) -> None:
        # The default, ten times the model's size, is too small for a layer without weights.
        arena = f"{_ARENA_OVERHEAD} + {_ARENA_BYTES_PER_ELEMENT} for each element"
        self.settings = {} if switch("defaults", defaults) else {"arena_size": arena}

    def has_custom_operator(self, op: str) -> bool:
        return False

    def numerics(self, layer: Layer) -> Numerics:
        return reference_numerics(layer)

    def prepare(self, graph: Graph) -> Runnable:
        for name, info in graph.tensors.items():
            if info.element.is_low_bit and not (info.dtype == INT4 and name in graph.constants):
                raise Unsupported(f"{_RUNTIME} has no low-bit tensors but int4 constants")
        if any(graph.tensors[name].dtype == UINT16 for name in (*graph.inputs, *graph.outputs)):
            raise Unsupported(f"{_RUNTIME}'s Python interpreter passes no uint16 tensors")
        for node in graph.op_nodes:
            # Its own refusal complains of their quantization, as it would of a mistake in ours.
            if is_product(node.layer) and node.layer.inputs[0].dtype in (FLOAT16, BFLOAT16):
                raise Unsupported(f"{_RUNTIME} multiplies no 16-bit floats")
        return super().prepare(graph)

    def load(self, model: bytes) -> Runnable:
        subgraph = convert_bytearray_to_object(model).subgraphs[0]
        elements = sum(int(tensor.shape.prod(dtype=int)) for tensor in subgraph.tensors)
        size = _ARENA_OVERHEAD + _ARENA_BYTES_PER_ELEMENT * elements if self.settings else None
        interpreter = attempt(
            lambda: Interpreter.from_bytes(model, arena_size=size), _REFUSAL, _RUNTIME
        )

        def run(inputs: list[Array]) -> list[Array]:
            for index, array in enumerate(inputs):
                interpreter.set_input(array, index)
            attempt(interpreter.invoke, _REFUSAL, _RUNTIME)
            return [interpreter.get_output(index) for index in range(len(subgraph.outputs))]

        return run
