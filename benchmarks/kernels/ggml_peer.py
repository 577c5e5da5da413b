"""ggml, from the build in the folder that REFKIT_TEST_GGML names."""

import os
from functools import cache, partial

from benchmarks.kernels.problem import Prepared, Problem
from benchmarks.timing import Call
from refkit.backends.runtimes.ggml.compute_graph import ComputeGraph
from refkit.backends.runtimes.ggml.layers import BUILDERS
from refkit.backends.runtimes.ggml.library import Device, Library
from refkit.core.errors import Unsupported

FOLDER = os.environ.get("REFKIT_TEST_GGML", "")


class _Library(Library):
    def bound(self, name: str, *arguments: object) -> Call:
        return partial(self._functions[f"ggml_{name}"], *arguments)


class _Graph(ComputeGraph):
    def computing(self, library: _Library) -> Call:
        """A call that only computes the graph, and copies nothing in or out."""
        return library.bound("backend_graph_compute", self._device.backend, self._graph)


@cache
def loaded() -> tuple[_Library, Device]:
    library = _Library(FOLDER)
    return library, Device(library, "CPU")


def prepare_ggml(problem: Problem, threads: int) -> Prepared:
    (library, device), layer = loaded(), problem.layer
    device.use_threads(threads)
    for weights_type in (*device.repacking_buffer_types(), device.buffer_type):
        graph = _Graph(device, layer, problem.constants)
        if not graph.finish(BUILDERS[layer.op](graph, layer), weights_type):
            outputs, compute = graph(problem.inputs), graph.computing(library)
            # The call keeps the graph alive.
            return partial(lambda _, call: call(), graph, compute), outputs.copy
    raise Unsupported(f"ggml lacks {layer.op}")
