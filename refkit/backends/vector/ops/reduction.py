"""Ops that fold whole axes: the mean and softmax."""

import math
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.lanes import Lanes
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of, summation
from refkit.backends.vector.transcendental import exp
from refkit.backends.vector.values import Folded, View, apply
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


def _weight(x: Lanes, peak: Lanes) -> Lanes:
    return exp(x - peak)


def _reciprocal(x: Lanes) -> Lanes:
    return 1 / x


def _lines(x: View) -> View:
    """From [outer, N, inner] to [outer, 1, inner, N]."""
    return x.map(lambda array: array.mT[:, None])


@plans("Softmax")
def _softmax(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    work, axis = working_type(x, y), attrs.axis % x.info.rank
    shape = -1, x.shape[axis], math.prod(x.shape[axis + 1 :])
    x, y = plan.in_bands(x.reshape(*shape), y.reshape(*shape))
    value = decode(x, work)
    if attrs.beta != 1:
        value = apply(scalars.multiply, value, work.type(attrs.beta))
    logits = plan.compute(value)
    # This maximum passes over a NaN, which then spreads through the sum.
    peaks = plan.compute(Folded(scalars.at_least, -math.inf, work, (_lines(logits),), 1))
    weights = plan.compute(apply(_weight, logits, peaks))
    shares = plan.compute(apply(_reciprocal, sum_of(_lines(weights), 1)))
    plan.write(apply(scalars.multiply, weights, shares), y)
