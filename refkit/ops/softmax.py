"""Softmax along one axis."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

import numpy as np

from refkit.bounds.interval import Interval
from refkit.bounds.number import VANISHING, Number
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import anywhere
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, row_by_row
from refkit.ops.base.declaration import constraint
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.inner_radii import of_softmax
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, nonempty_axis, real_types
from refkit.ops.base.sampler import Operand, Sampler

# A share exceeds 1 only by rounding, however uncertain x is. This is enough for any format.
_LARGEST_SHARE = 1.25
# An exponent this far below its row's largest has a share that any format rounds to zero.
_VANISHING_GAP = 200


class SoftmaxAttrs(Attrs, frozen=True):
    axis: Annotated[int, Role.AXIS] = -1
    beta: float = 1.0


nonempty_reduction = replace(nonempty_axis, name="nonempty_reduction")


@constraint("beta is finite")
def finite_beta(layer: Layer[SoftmaxAttrs]) -> object:
    return not math.isfinite(layer.attrs.beta) and f"beta {layer.attrs.beta}"


@register
class Softmax(Formula[SoftmaxAttrs]):
    """exp(beta·x), divided by its sum along `axis`. `beta` may be negative."""

    family = "Normalization"
    common = True
    constraints = (axis_in_range, nonempty_reduction, finite_beta)
    output_constraints = (real_types,)
    any_layout = tabulated = derives_inner_bounds = True
    accuracy = (
        "The formula eᵗ/Σeᵗ, where t is beta·x less its maximum, or beta·(x − max); and the "
        "variance test. A share below 2⁻¹²⁴ may be zero. A row is undefined if its largest beta·x "
        "is infinite."
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 2, 2, 3, 4, 4, 5))
        sampler.axis(len(x))
        return [Operand(x)]

    def axes(self, layer: Layer[SoftmaxAttrs]) -> Axes:
        return row_by_row(layer, layer.attrs.axis)

    def bounded(self, layer: Layer[SoftmaxAttrs], inputs: Sequence[Interval]) -> Sequence[Interval]:
        """A score plus a mask of the lowest float may be −∞ or not. Its share vanishes anyway."""
        (x,), axis, beta = inputs, layer.attrs.axis, layer.attrs.beta
        if beta <= 0 or not np.any(x.unbounded):
            return inputs
        hidden = beta * (x.lo.max(axis, keepdims=True) - x.hi) > _VANISHING_GAP
        return [replace(x, lo=np.where(hidden & x.unbounded, x.hi, x.lo))]

    def formulas(self, layer: Layer[SoftmaxAttrs], *inputs: Number) -> Ways:
        (x,), axis, beta = inputs, layer.attrs.axis, layer.attrs.beta
        scaled = (beta * x).stored()
        peak = scaled.peak(axis)
        largest = peak.value if scaled.interval.is_point else scaled.value.max(axis, keepdims=True)
        shares = _shares(scaled - peak, axis).undefined_where(np.isinf(largest))
        yield shares.with_inner(partial(of_softmax, scaled.interval.lo, x.shape[axis]))
        if beta != 1:
            x = x if beta > 0 else -x
            yield _shares(abs(beta) * (x - x.peak(axis)), axis)


def _shares(exponents: Number, axis: int) -> Number:
    powers = exponents.exp()
    shares = (powers / powers.sum(axis).stored()).within(0, _LARGEST_SHARE).allowing(VANISHING)
    if not anywhere(exponents.interval.or_nan):
        return shares
    doubtful = np.broadcast_to(exponents.interval.or_nan, exponents.shape)
    return shares.undefined_where(doubtful.any(axis, keepdims=True))
