"""The ops' own definitions, as a backend."""

from refkit import __version__
from refkit.backends.base import Backend
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops import compute


class ReferenceBackend(Backend):
    """Computes in float64, or exactly for plain integers, and rounds once."""

    version = __version__
    takes_dynamic_shapes = True

    def numerics(self, layer: Layer) -> Numerics:
        return Numerics(ties="away", rounds_once=True)

    def run_layer(self, layer: Layer, inputs: list[Array]) -> list[Array]:
        return compute(layer, inputs)
