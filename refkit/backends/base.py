"""The class that every backend extends."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, TypeAlias

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.errors import Inexpressible, RefkitError, Unsupported, abridged
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.core.spelling import Spelling
from refkit.formats.spelling import SpelledModel
from refkit.graph import Graph, Node, run_graph

Runnable: TypeAlias = Callable[[list[Array]], Sequence[Array]]


class BackendError(RefkitError):
    """A backend cannot be found, or cannot start."""


@dataclass
class Ruling(Exception):
    """Ends a case early, because the backend declined it or one of its calls went wrong."""

    verdict: Literal["fail", "unsupported", "error", "crash", "timeout"]
    message: str
    log: str = ""

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Noted:
    """A prepared callable, with a remark for the result: that a delegate fell back, say."""

    runnable: Runnable
    note: str
    # The spelling that was followed, where that is less than the graph asked for.
    spelling: Spelling | None = None

    def __call__(self, inputs: list[Array]) -> Sequence[Array]:
        return self.runnable(inputs)


class Backend:
    """The thing under test. Override one of `run_layer`, `prepare_layer` and `prepare`.

    By default `prepare` calls `prepare_layer` for each layer, and that calls `run_layer`.
    """

    version: str = ""
    # How many instances may exist at once: 1 for a single device. None is no limit.
    max_workers: int | None = None
    # Each setting in which an adapter departs from its runtime's default. The report lists them.
    settings: Mapping[str, str] = MappingProxyType({})
    # "onnx" or "tflite", if `prepare_model` takes such files.
    model_format: str = ""
    # Whether one prepared graph runs at several sizes, and whether inputs may have any strides.
    takes_dynamic_shapes: bool = False
    takes_views: bool = False
    # For a backend that is given models: the other choices of a spelling that its writer follows,
    # and the ONNX opsets that it loads.
    spellings: Collection[str] = ()
    opsets: Collection[int] = ()

    def supports(self, layer: Layer) -> bool:
        """Return false, or raise `Unsupported` with the reason, to decline a layer."""
        return True

    def numerics(self, layer: Layer) -> Numerics:
        """How this layer's arithmetic departs from IEEE float32."""
        return IEEE

    def run_layer(self, layer: Layer, inputs: list[Array]) -> Sequence[Array]:
        """The layer's outputs. `inputs` includes the constants, and must be left unchanged."""
        raise NotImplementedError(
            f"{type(self).__name__} has no run_layer. A backend must override run_layer, "
            "prepare_layer or prepare, and its callers use that one or a later one"
        )

    def prepare_layer(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        """Plan a layer once. `constants` holds its constant inputs by position.

        The result is called many times with all of the layer's inputs, as `run_layer` is.
        """
        return lambda inputs: self.run_layer(layer, inputs)

    def prepare(self, graph: Graph) -> Runnable:
        """Compile a graph. The result takes the graph's inputs and returns its outputs."""
        return at_each_size(graph, self._prepare_layers)

    def _prepare_layers(self, graph: Graph) -> Runnable:
        prepared = {
            node: self.prepare_layer(
                node.layer,
                {
                    position: graph.constants[name]
                    for position, name in zip(node.layer.positions, node.inputs, strict=True)
                    if name in graph.constants
                },
            )
            for node in graph.op_nodes
        }

        def step(node: Node, inputs: list[Array]) -> list[Array]:
            # An earlier layer may have returned a view, which the next one may not take.
            usable = (x if x.flags.carray or self.takes_views else x.copy() for x in inputs)
            results = prepared[node](node.layer.with_gaps(usable))
            return checked_outputs(results, node.outputs, graph)

        notes = dict.fromkeys(each.note for each in prepared.values() if isinstance(each, Noted))
        return Noted(lambda inputs: run_graph(graph, inputs, step), "; ".join(filter(None, notes)))

    def prepare_model(self, model: bytes) -> Runnable:
        """Compile a user's own file in `model_format`, which may hold any operator."""
        raise Unsupported("it loads no model files")

    def close(self) -> None:
        """Release the device. Called once, after the last case."""

    @property
    def answers_support(self) -> bool:
        """Whether a yes from `supports` is final. A runtime that loads models may still decline."""
        return type(self).supports is not Backend.supports and not self.model_format


def at_each_size(graph: Graph, prepare: Callable[[Graph], Runnable]) -> Runnable:
    """Prepare a dynamic graph once for each of its sizes, for a backend that needs fixed shapes."""
    if not graph.sizes:
        return prepare(graph)
    plans = {size: prepare(size) for size in (graph, *graph.sizes)}
    return Noted(lambda inputs: plans[graph.at(inputs)](inputs), getattr(plans[graph], "note", ""))


def version_of(backend: Backend) -> str:
    """The backend's version, which it may give as an attribute or as a method."""
    version: object = backend.version
    return abridged(str((version() if callable(version) else version) or ""), 200)


def settings_of(backend: Backend) -> dict[str, str]:
    return {abridged(str(k), 200): abridged(str(v), 200) for k, v in backend.settings.items()}


def as_model(write: Callable[[Graph], SpelledModel], graph: Graph) -> SpelledModel:
    try:
        return write(graph)
    except Unsupported as error:
        raise Inexpressible(*error.args) from None


def as_spelled(loaded: Runnable, spelling: Spelling) -> Runnable:
    """Note the spelling on a prepared callable. Anything else is left for the runner to report."""
    if not (spelling and callable(loaded)):
        return loaded
    return Noted(loaded, getattr(loaded, "note", ""), spelling)


def checked_outputs(results: object, names: Sequence[str], graph: Graph) -> list[Array]:
    """The results as arrays, if they have the count, dtypes and shapes of the named tensors."""
    if not isinstance(results, list | tuple):
        raise Ruling(
            "fail", f"returned {type(results).__name__}; return a list of {len(names)} array(s)"
        )
    if len(results) != len(names):
        raise Ruling("fail", f"returned {len(results)} outputs; expected {len(names)}")
    for name, result in zip(names, results, strict=True):
        info = graph.tensors[name]
        if not isinstance(result, np.ndarray | np.generic):
            raise Ruling(
                "fail", f"output {name} is a {type(result).__name__}; expected a NumPy array"
            )
        if result.dtype != info.dtype:
            raise Ruling("fail", f"output {name} has dtype {result.dtype}; expected {info.dtype}")
        if result.shape != info.shape:
            raise Ruling(
                "fail", f"output {name} has shape {list(result.shape)}; expected {list(info.shape)}"
            )
    return [np.asarray(result) for result in results]
