"""What ops share that move elements and compute nothing."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, Terms
from refkit.core.layer import AttrsT, Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.declaration import Op, constraint
from refkit.ops.base.rules import listed


class Movement(Op[AttrsT]):
    moves = takes_compressed = True
    accuracy = "Exact, the sign of zero included. Any NaN equals any NaN."

    def requantizes(self, layer: Layer) -> bool:
        return False

    def runs_as_stored(self, layer: Layer) -> bool:
        return True

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        lows = self.reference(layer, [x.lo for x in inputs])
        known = all(x.is_point for x in inputs)
        highs = lows if known else self.reference(layer, [x.hi for x in inputs])
        arithmetic, terms = self.requantizes(layer), moved_terms(self, layer, inputs)
        return [
            Estimate(moved.middle, moved, arithmetic=arithmetic, exact=True, terms=terms)
            for moved in map(Interval, lows, highs)
        ]


def moved_terms(op: Op, layer: Layer, inputs: Sequence[Interval]) -> Terms | None:
    """A compiler may see through a rearrangement, and fold what follows into the sum before it."""
    x, y = layer.inputs[0], layer.outputs[0]
    if (
        not (terms := inputs[0].terms)
        or len(layer.tensors) > 2
        or not x.same_type(y)
        or x.size != y.size
    ):
        return None
    (moved,) = op.reference(layer, [np.broadcast_to(terms.magnitude, x.shape)])
    return replace(terms, magnitude=moved)


@constraint("quantization is per tensor")
def per_tensor(layer: Layer) -> object:
    return listed(info for info in layer.tensors if info.axis is not None)


@constraint("each output has the dtype and the quantization of x")
def same_type(layer: Layer) -> object:
    return not all(map(layer.inputs[0].same_type, layer.outputs)) and listed(layer.tensors)
