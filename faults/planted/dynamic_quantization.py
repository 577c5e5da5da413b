"""Faults in quantization on the fly, and in the integer product that follows it."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import first_only, narrowed, saturated, through_float32, without_tail, wrapped
from refkit.core.dtypes import Array
from refkit.ops import exact


def _quantized(x: Array, low: float, high: float, floor: float = 0) -> list[Array]:
    scale = np.asarray(max((high - low) / 255, floor) or 1.0)
    zero = np.clip(np.rint(-low / scale), 0, 255)
    return [np.rint(x / scale) + zero, scale, zero]


def _range(x: Array) -> tuple[float, float]:
    return x.min(initial=0), x.max(initial=0)


@fault(Kind.DEGENERATE, "DynamicQuantize float32", "saturated")
def dynamic_range_need_not_hold_zero(c: Call) -> list[Array]:
    return _quantized(c.x, c.x.min(), c.x.max())


@fault(Kind.DEGENERATE, "DynamicQuantize float32", "nan")
def dynamic_scale_of_zeros_is_nan(c: Call) -> list[Array]:
    codes, scale, zero = exact(c.layer, c.values)
    return [codes, np.where(c.x.any(), scale, np.nan), zero]


@fault(Kind.DEGENERATE, "DynamicQuantize float32", "rescale")
def dynamic_scale_is_at_least_epsilon(c: Call) -> list[Array]:
    return _quantized(c.x, *_range(c.x), floor=2.0**-23)


@fault(Kind.TAIL, "DynamicQuantize float32", "saturated")
def dynamic_range_skips_leftover_elements(c: Call) -> list[Array]:
    return _quantized(c.x, *_range(without_tail(c.x, None, 16)))


@fault(Kind.THREADS, "DynamicQuantize float32", "saturated", lambda s: s.size > 2**16)
def dynamic_range_is_the_first_threads(c: Call) -> list[Array]:
    return _quantized(c.x, *_range(c.x.ravel()[: c.size // 2]))


@fault(Kind.ROUNDING, "DynamicQuantize float16", "zero_point")
def dynamic_zero_point_is_rounded_with_each_code(c: Call) -> list[Array]:
    _, scale, zero = exact(c.layer, c.values)
    return [np.rint((c.x - _range(c.x)[0]) / scale), scale, zero]


@fault(Kind.LIMITS, "DynamicQuantize float32", "wrapped")
def dynamic_codes_are_not_saturated(c: Call) -> list[Array]:
    codes, scale, zero = _quantized(c.x, *_range(c.x))
    return [codes.astype(int), scale, zero]


@fault(Kind.PRECISION, "DynamicQuantize float16", "low_precision")
def dynamic_scale_has_the_type_of_x(c: Call) -> list[Array]:
    return [c.y, narrowed(exact(c.layer, c.values)[1], "float16")]


def _has(s: Site, *positions: int) -> bool:
    return set(positions) <= set(s.layer.positions)


@fault(Kind.ACCUMULATOR, "IntegerMatMul uint8", "overflow", lambda s: s.other.dtype == np.int8)
def integer_matmul_saturates_pairs_of_products(c: Call) -> Array:
    lost = 0
    for k in range(0, c.shape[-1], 2):
        pair = c.x[..., k : k + 2] @ c.w[..., k : k + 2, :]
        lost += pair - saturated(pair, 16)
    return c.y - lost


@fault(Kind.WEAK_INTEGERS, "IntegerMatMul", "low_precision")
def integer_matmul_sums_in_float32(c: Call) -> Array:
    return through_float32(c.y)


@fault(Kind.LIMITS, "IntegerMatMul uint8", "sign", lambda s: s.other.dtype == np.uint8)
def integer_matmul_reads_b_as_signed(c: Call) -> Array:
    return c.exact(None, wrapped(c.w, 8))


@fault(Kind.QUANTIZATION, "IntegerMatMul int8", "zero_point", lambda s: _has(s, 2, 3))
def integer_matmul_forgets_the_product_of_zero_points(c: Call) -> Array:
    return c.y - c.shape[-1] * c.values[2] * c.values[3]


@fault(Kind.CHANNEL_SCALE, "IntegerMatMul uint8", "channel_scale", lambda s: _has(s, 2, 3))
def integer_matmul_uses_the_first_columns_zero_point(c: Call) -> Array:
    return c.exact(None, None, None, first_only(np.atleast_1d(c.values[3]), -1))


@fault(Kind.STATE, "IntegerMatMul", "state_leak", lambda s: _has(s, 2) and s.other.constant)
def integer_matmul_folds_the_first_zero_point_of_a(c: Call) -> Array:
    return c.exact(None, None, c.first_run(c.values[2]))


@fault(Kind.TAIL, "IntegerMatMul int8", "dropped_term", lambda s: len(s.inputs) == 2)
def integer_matmul_sums_whole_groups_of_four(c: Call) -> Array:
    return c.exact(without_tail(c.x, -1, 4))
