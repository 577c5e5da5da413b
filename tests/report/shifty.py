"""Backends whose one bug looks different from case to case."""

import os
from dataclasses import replace

import msgspec
import numpy as np

import refkit
from refkit.ops import compute


class NegativeBeta(refkit.Backend):
    """With a negative beta, floats come back as NaN and codes as noise. Int16 aborts."""

    def __init__(self, dies=""):
        self.dies = dies

    def supports(self, layer):
        return True

    def run_layer(self, layer, inputs):
        (y,) = compute(layer, inputs)
        if layer.op != "Softmax" or layer.attrs.beta > 0:
            return [y]
        if layer.inputs[0].is_float:
            return [y * np.nan]
        if y.dtype == np.int16 and self.dies:
            os._exit(3)
        return [np.random.default_rng(0).integers(-99, 99, y.shape).astype(y.dtype)]


class TwoAttributes(NegativeBeta):
    """It also ignores a softmax's axis, which has nothing to do with beta."""

    def run_layer(self, layer, inputs):
        layer = replace(layer, attrs=msgspec.structs.replace(layer.attrs, axis=-1))
        return super().run_layer(layer, inputs)


class Refusing(refkit.Backend):
    """No graph with a negative beta compiles, and the message names its last layer."""

    def supports(self, layer):
        return True

    def prepare(self, graph):
        layers = [node.layer for node in graph.op_nodes]
        if any(layer.op == "Softmax" and layer.attrs.beta < 0 for layer in layers):
            raise ValueError(f"cannot lower {layers[-1].op}")
        return super().prepare(graph)

    def run_layer(self, layer, inputs):
        return compute(layer, inputs)
