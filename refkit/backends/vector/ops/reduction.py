"""Ops that fold whole axes: the mean and softmax."""

import math
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.intrinsics import Number, like
from refkit.backends.vector.native import inlined
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of, summation
from refkit.backends.vector.transcendental import exp
from refkit.backends.vector.values import Folded, View, apply


def _lined_up(x: View, axes: list[int], keep_dims: bool) -> View:
    """x with the axes moved to the end, where a fold takes them. They may leave a 1 behind."""

    def line_up(array: Any) -> Any:
        moved = np.moveaxis(array, axes, range(-len(axes), 0))
        return np.expand_dims(moved, axes) if keep_dims else moved

    return x.map(line_up)


@plans("Mean")
def _mean(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    axes = sorted(axis % x.info.rank for axis in attrs.axes)
    count = math.prod(x.shape[axis] for axis in axes)
    adding = summation((x,), y, count)
    terms = _lined_up(plan.compute(adding.decoded()[0]), axes, attrs.keep_dims)
    plan.write(adding.scaled(sum_of(terms, len(axes)), 1 / count), y)


@inlined
def _weight(x: Number, peak: Number) -> Number:
    return exp(x - peak)


@inlined
def _reciprocal(x: Number) -> Number:
    return like(x, 1) / x


@plans("Softmax")
def _softmax(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    work, axes = working_type(x, y), [attrs.axis % x.info.rank]
    value = decode(x, work)
    if attrs.beta != 1:
        value = apply(scalars.multiply, value, work.type(attrs.beta))
    logits = plan.compute(value)
    lines = _lined_up(logits, axes, keep_dims=True)
    peaks = plan.compute(Folded(scalars.first, scalars.maximum, -math.inf, lines, lines, 1))
    weights = plan.compute(apply(_weight, logits, peaks))
    totals = sum_of(_lined_up(weights, axes, keep_dims=True), 1)
    plan.write(apply(scalars.multiply, weights, plan.compute(apply(_reciprocal, totals))), y)
