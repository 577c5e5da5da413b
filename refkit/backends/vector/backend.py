"""The backend class."""

from collections.abc import Mapping, Sequence

from refkit import __version__
from refkit.backends.base import Backend, Runnable
from refkit.backends.vector.kernel_cache import NUMBA_VERSION
from refkit.backends.vector.ops import PLANNERS
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.threads import Pool, thread_count
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.graph.expansion import expand, graph_of


class VectorBackend(Backend):
    """`threads` defaults to REFKIT_THREADS, else to every core that this process may use."""

    version = f"refkit {__version__}, Numba {NUMBA_VERSION}"
    takes_dynamic_shapes = True

    def __init__(self, threads: int | str | None = None) -> None:
        self.threads = thread_count(threads)
        self._pool = Pool(self.threads)

    def numerics(self, layer: Layer) -> Numerics:
        # A decomposition stores each of its steps.
        return Numerics(rounds_once=layer.op in PLANNERS)

    def prepare_layer(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        if layer.op not in PLANNERS:
            return self._decomposed(layer, constants)
        plan = Plan(layer, constants, self._pool)
        if any(info.size for info in layer.outputs):
            PLANNERS[layer.op](plan, layer.attrs)
        return plan.finish()

    def _decomposed(self, layer: Layer, constants: Mapping[int, Array]) -> Runnable:
        graph = graph_of(layer, constants)
        run = self.prepare(expand(graph, lambda step: step.op in PLANNERS, "the vector backend"))
        return lambda inputs: run([inputs[i] for i in layer.positions if i not in constants])

    def run_layer(self, layer: Layer, inputs: list[Array]) -> Sequence[Array]:
        return self.prepare_layer(layer, {})(inputs)

    def close(self) -> None:
        self._pool.close()
