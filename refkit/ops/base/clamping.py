"""The clamp that kernels fuse into an op, and apply before they encode."""

import math
from dataclasses import replace
from typing import TypeAlias

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.dtypes import Array, integer_range
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops.base.declaration import constraint

Bounds: TypeAlias = tuple[float, float] | None

BOUNDS_RULE = "min <= max, and for plain integers both are whole and the range meets the dtype's"


def bad_bounds(bounds: Bounds, info: TensorInfo) -> object:
    if bounds is None:
        return None
    low, high = bounds
    valid = low <= high
    if info.is_plain_integer:
        lowest, highest = integer_range(info.dtype)
        whole = all(math.isinf(end) or end.is_integer() for end in bounds)
        valid = valid and whole and low <= highest and high >= lowest
    return not valid and f"[{low}, {high}] for {info}"


@constraint(BOUNDS_RULE)
def clamp_bounds(layer: Layer) -> object:
    return bad_bounds(layer.attrs.clamp, layer.outputs[0])


def clamp(y: Array, bounds: Bounds) -> Array:
    if bounds is None:
        return y
    low, high = bounds
    if y.dtype.kind != "f":
        lowest, highest = integer_range(y.dtype)
        low, high = (int(min(max(end, lowest), highest)) for end in bounds)
    return np.minimum(np.maximum(y, low), high)


def clamp_estimate(estimate: Estimate, bounds: Bounds) -> Estimate:
    if bounds is None:
        return estimate

    def clamped(choice: Interval) -> Interval:
        return choice.map(lambda end: clamp(end, bounds)).undefined_where(choice.or_nan)

    value, spread, draw = clamp(estimate.value, bounds), estimate.spread, estimate.draw
    if spread is not None:
        # Clamped outputs have no error, and would only dilute the statistic.
        variance, untouched = spread.variance, value == estimate.value
        spread = replace(spread, variance=lambda *how: np.where(untouched, variance(*how), np.nan))
    drawn = None if draw is None else lambda noise: clamp(draw(noise), bounds)
    return replace(
        estimate.map_choices(clamped), value=value, spread=spread, draw=drawn, terms=None
    )


def clamp_inner(bound: InnerBound, bounds: Bounds) -> InnerBound:
    if bounds is None:
        return bound
    (low, high), value, own = bounds, clamp(bound.value, bounds), bound.radius

    def radius() -> Array:
        assert own
        return np.minimum(own(), np.minimum(value - low, high - value))

    return replace(bound, value=value, radius=radius if own else None)
