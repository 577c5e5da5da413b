"""Softmax and its logarithm."""

from typing import Any

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import Bands
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.folds import peak, total
from refkit.backends.vector.lanes import Lanes
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.transcendental import exp_of_difference, log
from refkit.backends.vector.values import apply


def _log_share(x: Lanes, highest: Lanes, logarithm: Lanes) -> Lanes:
    return (x - highest) - logarithm


@plans("Softmax", "LogSoftmax")
def _softmax(plan: Plan, attrs: Any) -> None:
    x, y = (tensor.around(attrs.axis) for tensor in (*plan.inputs, *plan.outputs))
    work = working_type(x, y)
    value = decode(x, work)
    if attrs.beta != 1:
        value = apply(scalars.multiply, value, work.type(attrs.beta))
    with plan.in_bands(Bands.for_cache(x.shape)) as band:
        logits = plan.compute(band.of(value))
        # A NaN spreads through the sum.
        highest = plan.compute(peak(logits, 1))
        weights = plan.compute(apply(exp_of_difference, logits, highest))
        if plan.layer.op == "LogSoftmax":
            logarithms = plan.compute(apply(log, total(weights, 1)))
            plan.write_band(apply(_log_share, logits, highest, logarithms), y)
        else:
            shares = plan.compute(apply(scalars.reciprocal, total(weights, 1)))
            plan.write_band(apply(scalars.multiply, weights, shares), y)
