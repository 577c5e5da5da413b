"""Backends that are wrong in one spelling alone."""

import refkit
from refkit.core.spelling import WRITTEN
from refkit.graph import run_graph


class Right(refkit.Backend):
    spellings, opsets = WRITTEN, range(13, 26)
    takes_dynamic_shapes = takes_views = True

    def prepare(self, graph):
        return lambda inputs: self.spoil(graph, inputs, run_graph(graph.at(inputs), inputs))

    def spoil(self, graph, inputs, outputs):
        return outputs


class NegativeAxes(Right):
    def spoil(self, graph, inputs, outputs):
        return [y + 1 for y in outputs] if graph.spelling.axes == "negative" else outputs


class Always(Right):
    def spoil(self, graph, inputs, outputs):
        return [y + 1 for y in outputs]


class KeepsItsFirstSize(Right):
    def spoil(self, graph, inputs, outputs):
        outputs[0][graph.input_shapes[0][0] :] = 0
        return outputs


class IgnoresStrides(Right):
    def spoil(self, graph, inputs, outputs):
        (x,) = inputs
        return run_graph(graph.at(inputs), [x.ravel("K").reshape(x.shape)])


class NegativeAxesAndViews(NegativeAxes):
    def spoil(self, graph, inputs, outputs):
        return [y + bool(graph.spelling.view) for y in super().spoil(graph, inputs, outputs)]


class Newer(Right):
    opsets = range(15, 27)


class Declines(Right):
    def supports(self, layer):
        return True

    def prepare(self, graph):
        if graph.spelling:
            raise refkit.Unsupported("only plain graphs")
        return super().prepare(graph)


class Fixed(refkit.Backend):
    def prepare(self, graph):
        assert not graph.spelling and not graph.sizes

        def run(inputs):
            assert all(x.flags.c_contiguous for x in inputs)
            return run_graph(graph, inputs)

        return run
