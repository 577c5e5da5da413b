"""Matrix products."""

from typing import Any

import numpy as np

from refkit.backends.vector.block_products import multiply_blocks
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import matrix_rows, multiply
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import summation


@plans("BatchMatMul")
def _batch_matmul(plan: Plan, attrs: Any) -> None:
    (a, b), (y,) = plan.inputs, plan.outputs
    rows = a.map(np.matrix_transpose) if attrs.transpose_a else a
    columns = b if attrs.transpose_b else b.map(np.matrix_transpose)
    adding = summation((a, b), y, rows.shape[-1], b.info.rank - (2 if attrs.transpose_b else 1))
    weights = columns.map(lambda array: array[..., None, :, :])
    total = multiply(plan, adding, rows, matrix_rows(plan), weights, 1).sums()
    plan.write(adding.finished(plan, total, y.shape[-1:]), y)


@plans("FullyConnected")
def _fully_connected(plan: Plan, attrs: Any) -> None:
    (x, weights, *_), (y,) = plan.inputs, plan.outputs
    adding = summation((x, weights), y, weights.shape[1], 0)
    if weights.has_whole_blocks and weights.info.size:
        total = multiply_blocks(plan, plan.compute(adding.terms(x)), weights)
    else:
        total = multiply(plan, adding, x, matrix_rows(plan), weights, 1).sums()
    plan.write(adding.finished(plan, total, y.shape[-1:]), y)
