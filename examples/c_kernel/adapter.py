import ctypes

import numpy as np

import refkit


class Softmax(refkit.Backend):
    def __init__(self, library="./libsoftmax.so"):
        floats = np.ctypeslib.ndpointer(np.float32)
        self.kernel = ctypes.CDLL(library).softmax
        self.kernel.argtypes = [floats, floats, ctypes.c_size_t, ctypes.c_size_t]

    def supports(self, layer):
        return (
            layer.op == "Softmax"
            and layer.attrs.axis in (-1, layer.inputs[0].rank - 1)
            and layer.attrs.beta == 1
            and layer.inputs[0].dtype == layer.outputs[0].dtype == np.float32
        )

    def run_layer(self, layer, inputs):
        (x,) = inputs
        y = np.empty_like(x)
        self.kernel(x, y, x.size // x.shape[-1], x.shape[-1])
        return [y]
