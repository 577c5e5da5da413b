"""Ops that fold whole axes."""

import math
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.folds import ends, fold
from refkit.backends.vector.lanes import sqrt
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of, summation
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Folded, Value, apply, known
from refkit.core.dtypes import Array


def _reduced(operation: str, x: KernelTensor, y: KernelTensor, depth: int) -> Value:
    """Over the last axes."""
    if operation in ("sum", "mean"):
        count = math.prod(x.shape[-depth:])
        adding = summation((x,), y, count)
        return adding.mean(x, adding.terms(x), depth, 1 / count if operation == "mean" else 1)
    terms = x.view if operation in ("any", "all") else decode(x, working_type(x, y))
    if operation == "l2":
        return apply(sqrt, sum_of(apply(scalars.square, terms), depth))
    if operation == "prod":
        return fold(scalars.multiply, 1, terms, depth)
    lowest, highest = ends(terms.dtype)
    if operation in ("max", "any"):
        return fold(scalars.maximum, lowest, terms, depth)
    return fold(scalars.minimum, highest, terms, depth)


@plans("Mean", "Reduce")
def _reduce(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    axes = sorted(axis % x.info.rank for axis in attrs.axes)

    def to_the_end(array: Array) -> Array:
        moved = np.moveaxis(array, axes, range(-len(axes), 0))
        return np.expand_dims(moved, axes) if attrs.keep_dims else moved

    plan.write(_reduced(plan.layer.variant or "mean", x.map(to_the_end), y, len(axes)), y)


@plans("CumSum")
def _cumulative_sum(plan: Plan, attrs: Any) -> None:
    def rows(tensor: KernelTensor) -> KernelTensor:
        step = -1 if attrs.reverse else 1
        return tensor.around(attrs.axis).map(lambda array: array.mT[..., ::step])

    x, y, whole = rows(plan.inputs[0]), rows(plan.outputs[0]), slice(None)
    work = working_type(x, y)
    if attrs.exclusive:
        plan.write(known(0, work), y[whole, whole, :1])
        x, y = x[whole, whole, :-1], y[whole, whole, 1:]
    plan.write(Folded(scalars.add, 0, work, (decode(x, work),), 1, running=True), y)
