"""The reference with a wrong fusion, and with kernels that go wrong only outside a graph."""

import os
import sys

import refkit
from refkit.graph import run_graph


class Fusing(refkit.Backend):
    """Gets an `abs` wrong after an addition. `alone` is what an `abs` with no other layer does."""

    def __init__(self, alone=""):
        self.alone = alone

    def supports(self, layer):
        return True

    def prepare(self, graph):
        variants = [node.layer.variant for node in graph.op_nodes]
        print("preparing", *variants)
        if variants == ["abs"] and self.alone:
            {"dies": os._exit, "exits": sys.exit}[self.alone](3)
        error = {"add", "abs"} <= set(variants) or variants == ["sub"]
        return lambda inputs: [y + y.dtype.type(error) for y in run_graph(graph, inputs)]
