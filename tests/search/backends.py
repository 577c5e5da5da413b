"""Backends with known faults, for the search to find."""

import os
import signal
import time

import numpy as np

from refkit import Backend
from refkit.core.coding import decode, encode
from refkit.ops import OPS, compute


class ChannelTail(Backend):
    """Convolves input channels eight at a time, and forgets those that are left over."""

    def run_layer(self, layer, inputs):
        if layer.op == "Convolution2d":
            axis, weights = 3 if layer.attrs.layout == "nhwc" else 1, inputs[1].copy()
            if (depth := weights.shape[axis]) > 8:
                np.moveaxis(weights, axis, 0)[depth - depth % 8 :] = 0
            inputs = [inputs[0], weights, *inputs[2:]]
        return compute(layer, inputs)


class TwoFaults(Backend):
    """Pooling ignores dilation when the padding hides that, and its maximum loses NaN."""

    def run_layer(self, layer, inputs):
        if layer.op == "Pooling2d" and layer.attrs.dilation != (1, 1) and layer.inputs[0].is_float:
            return [-y for y in compute(layer, inputs)]
        if layer.variant == "max" and layer.inputs[0].is_float:
            inputs = [np.where(inputs[0] != inputs[0], np.zeros_like(inputs[0]), inputs[0])]
        return compute(layer, inputs)


class Truncates(Backend):
    """Each code is within a step, so only the statistics of many show the fault."""

    def run_layer(self, layer, inputs):
        y = layer.outputs[0]
        if layer.op != "FullyConnected" or not y.quantized:
            return compute(layer, inputs)
        [exact] = OPS[layer.op].reference(layer, list(map(decode, inputs, layer.inputs)))
        return [encode(np.floor(exact / y.scales + 0.001) * y.scales, y)]


class Dies(Backend):
    """On a Softmax over more than four elements."""

    def __init__(self, how):
        self.how = how

    def run_layer(self, layer, inputs):
        if layer.op == "Softmax" and layer.inputs[0].shape[layer.attrs.axis] > 4:
            if self.how == "crash":
                os.kill(os.getpid(), signal.SIGKILL)
            if self.how == "hang":
                time.sleep(600)
            raise MemoryError(f"no room for {layer.inputs[0]}")
        return compute(layer, inputs)
