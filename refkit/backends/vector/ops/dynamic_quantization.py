"""Quantization of a whole tensor on the fly, and the integer product that follows it."""

from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import convert, decode
from refkit.backends.vector.folds import fold
from refkit.backends.vector.lanes import Lanes, where
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import matrix_rows, multiply_codes
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of
from refkit.backends.vector.values import Value, apply
from refkit.core.dtypes import FLOAT32, INT32, UINT8

_HIGHEST = 255


def _scale(high: Lanes, low: Lanes) -> Lanes:
    return where(high.equals(low), 1, (high - low) / _HIGHEST)


def _code(x: Lanes, scale: Lanes, zero_point: Lanes) -> Lanes:
    code = scalars.nearest_whole(x / scale) + zero_point.to(FLOAT32)
    # Unlike a clamp, this turns NaN into a code.
    return scalars.at_most(where(code > 0, code, 0), _HIGHEST).to(INT32)


def _zero_point(low: Lanes, scale: Lanes) -> Lanes:
    return _code(-low, scale, low.like(0))


@plans("DynamicQuantize")
def _dynamic_quantize(plan: Plan, attrs: Any) -> None:
    codes, scale, zero_point = (y.view for y in plan.outputs)
    x = plan.compute(decode(plan.inputs[0].reshape(-1), FLOAT32))
    high, low = (plan.compute(fold(step, 0, x)) for step in (scalars.at_least, scalars.at_most))
    plan.store(apply(_scale, high, low), scale)
    plan.store(apply(_zero_point, low, scale, dtype=UINT8), zero_point)
    plan.store(apply(_code, x, scale, zero_point, dtype=UINT8), codes.reshape(-1))


def _less_product(total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    return total - a * b


@plans("IntegerMatMul")
def _integer_matmul(plan: Plan, attrs: Any) -> None:
    """Σ(a − a₀)(b − b₀), as Σab − b₀Σa − a₀Σ(b − b₀). Overflows on the way cancel."""
    a, b, *zero_points = plan.all_inputs(4)
    a_zero, b_zero = (x and plan.compute(convert(x.view, INT32)) for x in zero_points)
    columns = b.map(lambda array: array.mT[..., None, :, :])
    total = multiply_codes(plan, a.view, 0, matrix_rows(plan), columns, 1).sums()
    if b_zero:
        total = apply(_less_product, total, b_zero, plan.compute(sum_of(a.view[..., None, :], 1)))
    if a_zero:
        sums: Value = plan.compute(sum_of(columns.view, 1))
        if b_zero:
            sums = plan.compute(apply(_less_product, sums, b_zero, np.int32(a.shape[-1])))
        total = apply(_less_product, total, a_zero, sums)
    plan.store(total, plan.outputs[0].view)
