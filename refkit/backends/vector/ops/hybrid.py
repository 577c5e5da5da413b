"""The hybrid fully connected layer, and the two kernels that it is made of."""

from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import Bands
from refkit.backends.vector.codecs import convert, decode, less_zero_point, quantized, working_type
from refkit.backends.vector.lanes import Lanes, where
from refkit.backends.vector.octets import dot_type
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import matrix_rows, multiply_codes, multiply_numbers
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import fits_int32
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Folded, Value, apply, parameter
from refkit.core.dtypes import FLOAT32, FLOAT64, INT8, DType, integer_range

_LARGEST_CODE = 127


def _magnitude(x: Lanes) -> Lanes:
    return abs(x)


def _scale(peak: Lanes) -> Lanes:
    return where(peak.equals(0), 1, peak / _LARGEST_CODE)


def _inverse_scale(peak: Lanes) -> Lanes:
    return where(peak.equals(0), 1, _LARGEST_CODE / peak)


def _rescale(x: Lanes, scale: Lanes, multiplier: Lanes) -> Lanes:
    return x.to(multiplier.dtype) * (scale.to(multiplier.dtype) * multiplier)


def _rescale_sum(total: Lanes, multiplier: Lanes, scale: Lanes) -> Lanes:
    """The working type holds the first product, so only the result can leave its range."""
    return total.to(multiplier.dtype) * multiplier * scale.to(multiplier.dtype)


def _as_rows(x: KernelTensor) -> KernelTensor:
    return x.reshape(-1, x.shape[-1])


def _middle(dtype: DType) -> int:
    return integer_range(dtype)[1] - _LARGEST_CODE


def _quantized_rows(plan: Plan, x: Value, dtype: DType) -> tuple[Value, Value]:
    """The codes [rows, K], around the middle of `dtype`, and the scales [rows, 1]."""
    rows = plan.compute(x)
    sizes = apply(_magnitude, rows[:, None])
    peaks = plan.compute(Folded(scalars.at_least, 0, FLOAT32, (sizes,), 1))
    codes = quantized(rows, plan.compute(apply(_inverse_scale, peaks)), _middle(dtype), dtype)
    return codes, apply(_scale, peaks)


@plans("QuantizeSymmetric")
def _quantize_symmetric(plan: Plan, attrs: Any) -> None:
    (x,), (codes, scales) = plan.inputs, plan.outputs
    rows, outputs = decode(_as_rows(x), FLOAT32), (_as_rows(codes), scales.reshape(-1, 1))
    with plan.in_bands(Bands.for_cache(rows.shape)) as band:
        for value, y in zip(_quantized_rows(plan, band.of(rows), INT8), outputs, strict=True):
            plan.write_band(value, y)


@plans("MultiplyScaleFactor")
def _multiply_scale_factor(plan: Plan, attrs: Any) -> None:
    (x, scale), (y,) = plan.inputs, plan.outputs
    column = decode(scale.reshape(*x.shape[:-1], 1), FLOAT32)
    plan.write(apply(_rescale, x.view, column, np.float32(attrs.multiplier), dtype=FLOAT32), y)


@plans("FullyConnectedHybrid")
def _fully_connected_hybrid(plan: Plan, attrs: Any) -> None:
    (x, weights, *bias), (y,) = plan.inputs, plan.outputs
    values = decode(_as_rows(x), FLOAT32)
    if fits_int32(weights.shape[1], 2):
        codes, scales = _quantized_rows(plan, values, dot_type())
        total = multiply_codes(
            plan, codes, _middle(codes.dtype), matrix_rows(plan), weights, 1
        ).sums()
    else:
        codes, scales = _quantized_rows(plan, values, INT8)
        rows = plan.compute(convert(codes, FLOAT64))[:, None]
        total = multiply_numbers(plan, rows, less_zero_point(weights, FLOAT64), 1).sums()
    multipliers = parameter(weights.info.scale, working_type(weights))
    result = apply(_rescale_sum, total, multipliers, plan.compute(scales), dtype=FLOAT32)
    if bias:
        result = apply(scalars.add, result, plan.compute(decode(bias[0], FLOAT32)))
    plan.write(result, _as_rows(y))
