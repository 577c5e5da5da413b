"""The hybrid fully connected layer, and the two kernels that it is made of."""

from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.blas import multiply_matrices
from refkit.backends.vector.codecs import FLOAT64, decode, quantize
from refkit.backends.vector.intrinsics import Number
from refkit.backends.vector.native import inlined
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.transcendental import ONE, ZERO
from refkit.backends.vector.values import Applied, Folded, apply, known, scratch
from refkit.core.dtypes import FLOAT32, INT8, DType

_LARGEST_CODE = np.float32(127)


@inlined
def _magnitude(x: Number, _: Number) -> Number:
    return abs(x)


@inlined
def _scale(peak: Number) -> Number:
    return ONE if peak == ZERO else peak / _LARGEST_CODE


@inlined
def _inverse_scale(peak: Number) -> Number:
    return ONE if peak == ZERO else _LARGEST_CODE / peak


@inlined
def _rescale(x: Number, factor: Number) -> Number:
    return np.float32(x) * factor


@inlined
def _rescale_twice(total: Number, row_scale: Number, column_scale: Number) -> Number:
    # The second scale is float64, so that the product of the two cannot leave the range.
    return total * (row_scale * column_scale)


def _quantized_rows(plan: Plan, dtype: DType) -> tuple[Applied, Applied]:
    """The first input's codes [rows, K] as `dtype`, and its scales [rows, 1]."""
    x = plan.inputs[0]
    rows = plan.compute(decode(x, FLOAT32)).reshape(-1, x.shape[-1])
    lines = rows.map(lambda array: array[:, None])
    peaks = plan.compute(Folded(_magnitude, scalars.maximum, 0, lines, lines, 1))
    inverses = plan.compute(apply(_inverse_scale, peaks))
    codes = apply(quantize, rows, inverses, ZERO, -_LARGEST_CODE, _LARGEST_CODE, dtype=dtype)
    return codes, apply(_scale, peaks)


@plans("QuantizeSymmetric")
def _quantize_symmetric(plan: Plan, attrs: Any) -> None:
    for value, y in zip(_quantized_rows(plan, INT8), plan.outputs, strict=True):
        plan.write(value, y.reshape(*value.shape))


@plans("MultiplyScaleFactor")
def _multiply_scale_factor(plan: Plan, attrs: Any) -> None:
    (x, scale), (y,) = plan.inputs, plan.outputs
    factors = apply(scalars.multiply, decode(scale, FLOAT32), np.float32(attrs.multiplier))
    column = plan.compute(factors).reshape(*x.shape[:-1], 1)
    plan.write(apply(_rescale, x.view, column, dtype=FLOAT32), y)


@plans("FullyConnectedHybrid")
def _fully_connected_hybrid(plan: Plan, attrs: Any) -> None:
    (_, weights, *bias), (y,) = plan.inputs, plan.outputs
    codes, scales = map(plan.compute, _quantized_rows(plan, FLOAT32))
    filters = plan.compute(decode(weights.unscaled(), FLOAT32))
    total = scratch((codes.shape[0], weights.shape[0]), FLOAT32)
    multiply_matrices(plan, codes, filters.map(np.transpose), total)
    result = apply(_rescale_twice, total, scales, known(weights.info.scale, FLOAT64))
    if bias:
        result = apply(scalars.add, result, plan.compute(decode(bias[0], FLOAT32)))
    plan.write(result, y.reshape(*total.shape))
