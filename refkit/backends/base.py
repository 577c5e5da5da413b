"""The class that every backend extends."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.graph import Graph, Node, run_graph

Runnable: TypeAlias = Callable[[list[Array]], Sequence[Array]]


class BadOutput(Exception):
    """A backend returned something other than the arrays that the layer describes."""


class Backend:
    """Override `run_layer`, `prepare_layer` or `prepare`. Each defaults to the one before."""

    version: str = ""
    # How many instances may exist at once: 1 for a single device. None is no limit.
    max_workers: int | None = None

    def supports(self, layer: Layer) -> bool:
        """Return false, or raise `Unsupported` with the reason, to decline a layer."""
        return True

    def numerics(self, layer: Layer) -> Numerics:
        """How this layer's arithmetic departs from IEEE float32."""
        return IEEE

    def run_layer(self, layer: Layer, inputs: list[Array]) -> Sequence[Array]:
        """The layer's outputs. `inputs` includes the constants, and must be left unchanged."""
        raise NotImplementedError(
            f"{type(self).__name__} must override run_layer, prepare_layer or prepare"
        )

    def prepare_layer(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        """Plan a layer once. `constants` holds its constant inputs by position.

        The result is called many times with all of the layer's inputs, as `run_layer` is.
        """
        return lambda inputs: self.run_layer(layer, inputs)

    def prepare(self, graph: Graph) -> Runnable:
        """Compile a graph. The result takes the graph's inputs and returns its outputs."""
        prepared = {
            node: self.prepare_layer(
                node.layer,
                {i: graph.constants[n] for i, n in enumerate(node.inputs) if n in graph.constants},
            )
            for node in graph.op_nodes
        }

        def step(node: Node, inputs: list[Array]) -> list[Array]:
            # An earlier layer may have returned a view, which the next one must not be given.
            results = prepared[node]([x if x.flags.carray else x.copy() for x in inputs])
            return checked_outputs(results, node.outputs, graph)

        return lambda inputs: run_graph(graph, inputs, step)

    def close(self) -> None:
        """Release the device. Called once, after the last case."""

    @property
    def answers_support(self) -> bool:
        """Whether it has its own `supports`. If not, it may still decline while it runs."""
        return type(self).supports is not Backend.supports


def checked_outputs(results: object, names: Sequence[str], graph: Graph) -> list[Array]:
    """The results as arrays, if they have the count, dtypes and shapes of the named tensors."""
    if not isinstance(results, list | tuple):
        raise BadOutput(
            f"returned {type(results).__name__}; return a list of {len(names)} array(s)"
        )
    if len(results) != len(names):
        raise BadOutput(f"returned {len(results)} outputs; expected {len(names)}")
    for name, result in zip(names, results, strict=True):
        info = graph.tensors[name]
        if not isinstance(result, np.ndarray | np.generic):
            raise BadOutput(f"output {name} is a {type(result).__name__}; expected a NumPy array")
        if result.dtype != info.dtype:
            raise BadOutput(f"output {name} has dtype {result.dtype}; expected {info.dtype}")
        if result.shape != info.shape:
            raise BadOutput(
                f"output {name} has shape {list(result.shape)}; expected {list(info.shape)}"
            )
    return [np.asarray(result) for result in results]
