"""Backends with known faults, for the search to find."""

import os
import signal
import time
from pathlib import Path

import numpy as np

from refkit import Backend
from refkit.core.coding import decode, encode
from refkit.graph import run_graph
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
    """Dilated float pooling has the wrong sign, and a maximum loses NaN."""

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


class FusesWrongly(Backend):
    """A sigmoid that reads a FullyConnected gets that layer's result negated."""

    def prepare(self, graph):
        def step(node, inputs):
            if (
                node.layer.variant == "sigmoid"
                and graph.producers[node.inputs[0]].op == "FullyConnected"
            ):
                inputs = [-inputs[0]]
            return compute(node.layer, inputs)

        return lambda inputs: run_graph(graph, inputs, step)


class WrongAbove(Backend):
    """Any float layer whose first input has more than six elements is off by one."""

    def run_layer(self, layer, inputs):
        return [y + (inputs[0].size > 6) for y in compute(layer, inputs)]


class WrongOnce(Backend):
    def __init__(self, marker):
        self.marker = Path(marker)

    def run_layer(self, layer, inputs):
        if not self.marker.exists():
            self.marker.touch()
            raise OSError("the device is warming up")
        return compute(layer, inputs)


class Declines(Backend):
    def supports(self, layer):
        return False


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
            raise MemoryError(f"no room for {inputs[0].size} elements of {inputs[0].dtype}")
        return compute(layer, inputs)


class NinthFilter(Backend):
    """Convolves with the first eight filters only."""

    def run_layer(self, layer, inputs):
        (y,) = compute(layer, inputs)
        y[..., 8:] = 0
        return [y]
