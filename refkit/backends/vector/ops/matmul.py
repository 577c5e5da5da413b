"""Matrix products."""

from typing import Any

import numpy as np

from refkit.backends.vector.blas import multiply_matrices
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import Summation, finished, summation
from refkit.backends.vector.values import View, scratch
from refkit.core.dtypes import Shape


def _write_product(plan: Plan, adding: Summation, a: View, b: View, shape: Shape) -> None:
    """`shape` is the product's, which has the output's elements in the output's order."""
    (y,) = plan.outputs
    total = scratch(y.shape, adding.work)
    result = finished(plan, adding, total, y.shape[-1:])
    is_stored_as_is = result is total and y.info.dtype == adding.work
    multiply_matrices(plan, a, b, (y.view if is_stored_as_is else total).reshape(*shape))
    if not is_stored_as_is:
        plan.write(result, y)


@plans("BatchMatMul")
def _batch_matmul(plan: Plan, attrs: Any) -> None:
    (a, b), (y,) = plan.inputs, plan.outputs
    terms = a.shape[-2 if attrs.transpose_a else -1]
    adding = summation((a, b), y, terms, b.info.rank - (2 if attrs.transpose_b else 1))
    left, right = map(plan.compute, adding.decoded())
    left = left.map(np.matrix_transpose) if attrs.transpose_a else left
    right = right.map(np.matrix_transpose) if attrs.transpose_b else right
    _write_product(plan, adding, left, right, y.shape)


@plans("FullyConnected")
def _fully_connected(plan: Plan, attrs: Any) -> None:
    (x, weights, *_), (y,) = plan.inputs, plan.outputs
    channels, terms = weights.shape
    adding = summation((x, weights), y, terms, 0)
    rows, filters = map(plan.compute, adding.decoded())
    _write_product(plan, adding, rows.reshape(-1, terms), filters.map(np.transpose), (-1, channels))
