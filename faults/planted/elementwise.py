"""Faults in binary operations and comparisons."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import (
    chopped,
    few_bits,
    first_only,
    floored,
    flushed,
    leftover,
    narrowed,
    restarted,
    saturated,
    through_float32,
    through_float64,
    whole,
    without_tail,
    wrapped,
)
from refkit.core.dtypes import Array


def _scalar_a(s: Site) -> bool:
    return s.source.size == 1 < s.size


def _scalar_b(s: Site) -> bool:
    return s.other.size == 1 < s.size


def _both_stretched(s: Site) -> bool:
    return max(s.source.size, s.other.size) < s.size


def _column_a(s: Site) -> bool:
    return s.shape[-1:] == (1,) and s.source.size > 1 and s.channels > 1


@fault(Kind.TAIL, "Binary add float32", "tail")
def add_skips_leftover_elements(c: Call) -> Array:
    return without_tail(c.y, None, 16)


@fault(Kind.TAIL, "Binary squared_difference qint8", "tail", _scalar_b)
def scalar_squared_difference_skips_leftovers(c: Call) -> Array:
    return without_tail(c.y, None, 64)


@fault(Kind.TAIL, "Binary mul float16", "tail")
def mul_leftover_elements_unclamped(c: Call) -> Array:
    return np.where(leftover(c.y, None, 32), c.exact(clamp=None), c.y)


@fault(Kind.TAIL, "Binary sub quint8", "tail", _scalar_a)
def reversed_sub_leftovers_are_not_reversed(c: Call) -> Array:
    return np.where(leftover(c.y, None, 16), c.exact(c.w, c.x), c.y)


@fault(Kind.TAIL, "Comparison greater_equal float32", "tail")
def greater_equal_leftovers_are_strict(c: Call) -> Array:
    return np.where(leftover(c.y, None, 16), c.exact(operation="greater"), c.y)


@fault(Kind.BATCH, "Binary maximum qint8", "after_first", lambda s: s.target.rank > 4)
def broadcast_has_only_four_loops(c: Call) -> Array:
    return c.y if c.shape == c.other.shape else first_only(c.y)


@fault(Kind.THREADS, "Binary add quint8", "after_first", lambda s: s.size > 65536)
def add_index_is_sixteen_bits(c: Call) -> Array:
    return restarted(c.y, None, 65536)


@fault(Kind.THREADS, "Comparison float32", "tail", lambda s: s.size > 16384)
def comparison_threads_lose_the_remainder(c: Call) -> Array:
    return without_tail(c.y, None, 4)


@fault(Kind.BROADCAST, "Binary div float16", "swapped", _scalar_a)
def div_swaps_a_scalar_dividend(c: Call) -> Array:
    return c.exact(c.w, c.x)


@fault(Kind.BROADCAST, "Binary sub qint16", "swapped", _column_a)
def sub_swaps_a_column_operand(c: Call) -> Array:
    return c.exact(c.w, c.x)


@fault(Kind.BROADCAST, "Binary floor_div int32", "swapped", lambda s: s.source.constant)
def floor_div_moves_its_constant_to_the_right(c: Call) -> Array:
    return c.exact(c.w, c.x)


@fault(Kind.BROADCAST, "Binary mul bfloat16", "reordered", _both_stretched)
def mul_broadcasts_by_flat_modulo(c: Call) -> Array:
    return c.exact(*(np.resize(x, c.target.shape) for x in c.values))


@fault(Kind.BROADCAST, "Binary add qint8", "zero_point", lambda s: s.source.size < s.other.size)
def add_swaps_operands_but_not_zero_points(c: Call) -> Array:
    return c.misread(0, zero_point=c.other.zero_point)


@fault(Kind.BROADCAST, "Binary minimum float32", "reordered", lambda s: s.other.rank == 1)
def vector_is_matched_to_the_channel_axis(c: Call) -> Array:
    return c.exact(None, c.w[:, None, None]) if c.rank == 4 and c.shape[1] == len(c.w) else c.y


@fault(Kind.BROADCAST, "Comparison less quint8", "swapped", _scalar_a)
def less_flips_to_greater_equal_for_a_scalar(c: Call) -> Array:
    return c.exact(operation="less_equal")


@fault(Kind.BROADCAST, "Binary add int32", "reordered", lambda s: s.source.size == s.other.size)
def equal_sizes_are_taken_for_equal_shapes(c: Call) -> Array:
    return c.exact(*(np.resize(x, c.target.shape) for x in c.values))


@fault(Kind.UNIT_AXES, "Binary float32", "shape", lambda s: s.other.size == 1)
def single_element_operand_loses_its_rank(c: Call) -> Array:
    return c.y.reshape(c.shape)


@fault(Kind.UNIT_AXES, "Binary qint8", "raises", lambda s: not s.size)
def binary_divides_by_an_empty_axis(c: Call) -> Array:
    raise ZeroDivisionError


@fault(Kind.FAST_PATH, "Binary power float32", "sign", _scalar_b)
def power_of_three_goes_through_the_logarithm(c: Call) -> Array:
    return c.exact(np.abs(c.x)) if c.w.flat[0] == 3 else c.y


@fault(Kind.OPTION, "Binary minimum qint8", "unclamped")
def minimum_ignores_its_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.OPTION, "Binary sub int64", "unclamped", lambda s: s.shape != s.other.shape)
def integer_broadcast_ignores_its_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.ROUNDING, "Binary mul qint8", "rounded_down")
def mul_requantizes_by_shifting(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.ROUNDING, "Binary add quint8", "low_precision")
def add_rounds_each_operand_first(c: Call) -> Array:
    return c.exact(*(c.coded(whole(x / c.target.scales)) for x in c.values))


@fault(Kind.ROUNDING, "Binary div int32", "rounded_down")
def integer_div_floors(c: Call) -> Array:
    return c.exact(operation="floor_div")


@fault(Kind.ROUNDING, "Binary floor_div int16", "rounded_down")
def floor_div_corrects_exact_quotients_too(c: Call) -> Array:
    return c.clamped(c.exact(operation="div", clamp=None) - ((c.x < 0) != (c.w < 0)))


@fault(Kind.ROUNDING, "Binary div int32", "rounded_down", _scalar_b)
def div_by_a_power_of_two_shifts(c: Call) -> Array:
    return c.exact(operation="floor_div") if c.w.flat[0] in (2, 4, 8, 16) else c.y


@fault(Kind.LIMITS, "Binary add qint8", "wrapped")
def add_wraps_instead_of_saturating(c: Call) -> Array:
    return whole(c.steps).astype(np.int64) + c.target.zero_points


@fault(Kind.LIMITS, "Binary mul quint8", "wrapped")
def mul_keeps_its_product_in_int16(c: Call) -> Array:
    unit = c.source.scales * c.other.scales
    return c.clamped(wrapped(whole(c.x * c.w / unit), 16) * unit)


@fault(Kind.LIMITS, "Binary maximum uint32", "sign")
def unsigned_maximum_compares_as_signed(c: Call) -> Array:
    return c.clamped(np.maximum(wrapped(c.x, 32), wrapped(c.w, 32)) % 2**32)


@fault(Kind.LIMITS, "Comparison greater int32", "wrapped")
def greater_takes_the_sign_of_a_difference(c: Call) -> Array:
    return wrapped(c.x - c.w, 32) > 0


@fault(Kind.LIMITS, "Binary sub qint16", "saturated")
def sub_negates_in_int16(c: Call) -> Array:
    return c.exact(None, -saturated(-c.w / c.other.scales, 16) * c.other.scales)


@fault(Kind.RESCALE, "Binary add q8", "rescale", lambda s: s.rescale >= 256)
def add_multiplier_overflows_at_256(c: Call) -> Array:
    return c.y / 256


@fault(Kind.RESCALE, "Binary sub qint8", "low_precision")
def sub_holds_multipliers_in_eight_fraction_bits(c: Call) -> Array:
    ratios = (info.scales / c.target.scales for info in c.inputs)
    return c.exact(*(x * whole(r * 256) / 256 / r for x, r in zip(c.values, ratios, strict=True)))


@fault(Kind.RESCALE, "Binary mul qint16", "low_precision")
def int16_mul_multiplier_has_twelve_bits(c: Call) -> Array:
    return c.y * few_bits(c.rescale, 12) / c.rescale


@fault(Kind.QUANTIZATION, "Binary maximum quint8", "zero_point")
def maximum_compares_codes(c: Call) -> Array:
    return c.clamped(np.where(c.codes[0] > c.codes[1], c.x, c.w))


@fault(Kind.QUANTIZATION, "Comparison equal qint8", "zero_point")
def equal_compares_codes(c: Call) -> Array:
    return c.codes[0] == c.codes[1]


@fault(Kind.QUANTIZATION, "Comparison less qint16", "zero_point")
def less_checks_only_that_scales_agree(c: Call) -> Array:
    return c.codes[0] < c.codes[1] if c.source.scale == c.other.scale else c.y


@fault(Kind.NON_FINITE, "Binary maximum float32", "nan_lost")
def maximum_loses_nan_on_the_left(c: Call) -> Array:
    return c.clamped(np.where(c.x > c.w, c.x, c.w))


@fault(Kind.NON_FINITE, "Binary minimum float16", "nan_lost", _scalar_b)
def minimum_loses_a_scalar_nan(c: Call) -> Array:
    return c.clamped(np.where(c.w < c.x, c.w, c.x))


@fault(Kind.NON_FINITE, "Comparison less_equal bfloat16", "nan_lost")
def less_equal_is_not_greater(c: Call) -> Array:
    return ~(c.x > c.w)


@fault(Kind.NON_FINITE, "Comparison equal float16", "sign")
def equal_compares_bits(c: Call) -> Array:
    return c.y.astype(bool) & (np.signbit(c.x) == np.signbit(c.w))


@fault(Kind.NON_FINITE, "Binary mul float32", "nan_lost", lambda s: s.other.constant)
def mul_by_constant_zero_gives_zero(c: Call) -> Array:
    return c.y if c.w.any() else c.clamped(np.zeros_like(c.y))


@fault(Kind.NON_FINITE, "Binary power float32", "nan")
def zero_to_the_zero_is_nan(c: Call) -> Array:
    return np.where((c.x == 0) & (c.w == 0), np.nan, c.y)


@fault(Kind.WEAK_INTEGERS, "Binary div int32", "low_precision")
def integer_div_goes_through_float32(c: Call) -> Array:
    return c.exact(*map(through_float32, c.values))


@fault(Kind.WEAK_INTEGERS, "Binary minimum int64", "low_precision")
def int64_minimum_goes_through_float64(c: Call) -> Array:
    return through_float64(c.y)


@fault(Kind.WEAK_INTEGERS, "Comparison not_equal int64", "wrapped")
def not_equal_compares_low_words(c: Call) -> Array:
    return c.x.astype(np.int32) != c.w.astype(np.int32)


@fault(Kind.WEAK_INTEGERS, "Comparison less int32", "low_precision")
def less_goes_through_float32(c: Call) -> Array:
    return c.exact(*map(through_float32, c.values))


@fault(Kind.WEAK_INTEGERS, "Binary power int64", "low_precision")
def integer_power_calls_pow(c: Call) -> Array:
    return through_float64(c.y)


@fault(Kind.WEAK_INTEGERS, "Binary add int64", "wrapped", _scalar_b)
def scalar_operand_is_passed_as_int32(c: Call) -> Array:
    return c.exact(None, c.w.astype(np.int32).astype(np.int64))


@fault(Kind.PRECISION, "Binary add float32", "subnormals_flushed")
def add_flushes_subnormals(c: Call) -> Array:
    return flushed(c.y, "float32")


@fault(Kind.PRECISION, "Binary div float32", "low_precision")
def div_refines_its_reciprocal_only_once(c: Call) -> Array:
    return c.exact(None, few_bits(c.w, 17))


@fault(Kind.PRECISION, "Binary sub bfloat16", "rounded_to_zero")
def sub_chops_to_bfloat16(c: Call) -> Array:
    return chopped(c.y, "bfloat16")


@fault(Kind.PRECISION, "Binary squared_difference float32", "low_precision")
def squared_difference_is_expanded(c: Call) -> Array:
    terms = (narrowed(term, "float32") for term in (c.x**2, -2 * c.x * c.w, c.w**2))
    return c.clamped(sum(terms))


@fault(Kind.TAIL, "Binary add float16", "tail", lambda s: s.size > 32)
def add_half_tail_of_32_copies_a(c: Call) -> Array:
    return np.where(leftover(c.y, None, 32), c.x, c.y)


@fault(
    Kind.FAST_PATH,
    "Binary power float",
    "nan_lost",
    lambda s: s.other.constant and s.other.size == 1,
)
def power_of_constant_half_takes_abs(c: Call) -> Array:
    return c.exact(np.abs(c.x)) if c.w.item() == 0.5 else c.y


@fault(Kind.BROADCAST, "Binary floor_div", "swapped", lambda s: s.source.size == 1 < s.size)
def floor_div_scalar_numerator_swapped(c: Call) -> Array:
    return c.exact(c.w, c.x)


@fault(Kind.BROADCAST, "Comparison less_equal", "swapped", lambda s: s.source.size < s.other.size)
def less_equal_swapped_becomes_greater(c: Call) -> Array:
    return c.x < c.w


@fault(Kind.BROADCAST, "Binary sub q8", "gain", lambda s: s.source.size < s.other.size)
def quantized_sub_swap_keeps_scales(c: Call) -> Array:
    return c.exact(c.x / c.source.scales * c.other.scales, c.w / c.other.scales * c.source.scales)


@fault(
    Kind.BROADCAST,
    "Binary",
    "after_first",
    lambda s: s.other.rank >= 5 and s.shape != s.other.shape,
)
def rank_5_broadcast_outer_stride_zero(c: Call) -> Array:
    return c.exact(None, first_only(c.w))


@fault(
    Kind.BROADCAST,
    "Binary mul",
    "reordered",
    lambda s: s.rank == 2 and s.other.shape == s.shape[:1] == s.shape[1:],
)
def vector_taken_as_column_when_square(c: Call) -> Array:
    return c.exact(None, c.w[:, None])


@fault(Kind.OPTION, "Binary squared_difference", "unclamped", lambda s: s.attrs.clamp)
def squared_difference_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.ROUNDING, "Binary floor_div int64", "rounded_to_zero")
def int64_floor_div_truncates(c: Call) -> Array:
    return c.exact(operation="div")


@fault(Kind.LIMITS, "Binary mul qint8", "limit")
def int8_mul_saturates_at_minus_127(c: Call) -> Array:
    return np.maximum(c.y, c.coded(-127 - c.target.zero_points))


@fault(Kind.LIMITS, "Comparison uint32", "sign")
def uint32_compared_as_signed(c: Call) -> Array:
    return c.exact(wrapped(c.x, 32), wrapped(c.w, 32))


@fault(Kind.RESCALE, "Binary add q8", "sign", lambda s: np.frexp(s.rescale)[0] > 1 - 2**-16)
def add_mantissa_rounds_up_to_overflow(c: Call) -> Array:
    return c.exact(-c.x)


@fault(Kind.NON_FINITE, "Binary minimum bfloat16", "nan_lost")
def bfloat_minimum_drops_second_nan(c: Call) -> Array:
    return np.where(np.isnan(c.w), c.x, c.y)


@fault(Kind.NON_FINITE, "Comparison greater_equal float16", "nan_lost")
def greater_equal_is_not_less(c: Call) -> Array:
    return ~(c.x < c.w)


@fault(Kind.WEAK_INTEGERS, "Binary add sub int32", "low_precision", lambda s: s.other.size == 1)
def int32_scalar_operand_stored_as_float(c: Call) -> Array:
    return c.exact(None, c.w.astype(np.float32).astype(np.int64))
