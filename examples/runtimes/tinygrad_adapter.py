"""tinygrad, through its ONNX runner. `DEV=CPU` chooses the processor, and needs clang."""

from importlib.metadata import version

import ml_dtypes
import numpy as np
from tinygrad import Tensor, dtypes
from tinygrad.nn.onnx import OnnxRunner

import refkit

# tinygrad widens these on the way to NumPy.
NARROW = {
    dtypes.bfloat16: ml_dtypes.bfloat16,
    dtypes.fp8e4m3: ml_dtypes.float8_e4m3fn,
    dtypes.fp8e5m2: ml_dtypes.float8_e5m2,
}


class Tinygrad(refkit.OnnxBackend):
    version = version("tinygrad")

    def load(self, model):
        runner = OnnxRunner(Tensor(bytes(model)))

        def run(inputs):
            try:
                outputs = runner(dict(zip(model.inputs, inputs, strict=True)))
            except NotImplementedError as error:
                raise refkit.Unsupported(str(error)) from None
            return [to_array(outputs[name]) for name in model.outputs]

        return run


def to_array(tensor):
    return np.array(tensor.numpy(), NARROW.get(tensor.dtype))
