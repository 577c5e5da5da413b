"""Softmax."""

from typing import Any

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import Bands
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.folds import peak, total
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.transcendental import exp_of_difference
from refkit.backends.vector.values import apply


@plans("Softmax")
def _softmax(plan: Plan, attrs: Any) -> None:
    x, y = (tensor.around(attrs.axis) for tensor in (*plan.inputs, *plan.outputs))
    work = working_type(x, y)
    value = decode(x, work)
    if attrs.beta != 1:
        value = apply(scalars.multiply, value, work.type(attrs.beta))
    with plan.in_bands(Bands.for_cache(x.shape)) as band:
        logits = plan.compute(band.of(value))
        # A NaN spreads through the sum.
        weights = plan.compute(apply(exp_of_difference, logits, plan.compute(peak(logits, 1))))
        shares = plan.compute(apply(scalars.reciprocal, total(weights, 1)))
        plan.write_band(apply(scalars.multiply, weights, shares), y)
