"""Ops that fold whole axes."""

import math
from typing import Any

import numpy as np

from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import summation
from refkit.core.dtypes import Array


@plans("Mean")
def _mean(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    axes = sorted(axis % x.info.rank for axis in attrs.axes)
    count = math.prod(x.shape[axis] for axis in axes)
    adding = summation((x,), y, count)

    def to_the_end(array: Array) -> Array:
        moved = np.moveaxis(array, axes, range(-len(axes), 0))
        return np.expand_dims(moved, axes) if attrs.keep_dims else moved

    plan.write(adding.mean(x, adding.terms(x.map(to_the_end)), len(axes), 1 / count), y)
