"""Faults in casts, quantization and the hybrid layer."""

import numpy as np

from faults.call import Call
from faults.fault import ROUNDS_ONCE, fault
from faults.kinds import Kind
from faults.slips import (
    chopped,
    few_bits,
    first_only,
    flushed,
    leftover,
    narrowed,
    restarted,
    through_float32,
    through_float64,
    whole,
    without_tail,
    wrapped,
)
from refkit.core.dtypes import BFLOAT16, BOOL, FLOAT16, INT16, Array, bits_of
from refkit.core.numerics import Numerics


def _row_peaks(x: Array) -> Array:
    return np.abs(x).max(-1, keepdims=True)


def _symmetric(x: Array, peaks: Array) -> list[Array]:
    scales = np.where(peaks == 0, 1, peaks / 127)
    return [np.clip(x / scales, -127, 127), scales.ravel()]


def _hybrid(c: Call, codes: Array, scales: Array) -> Array:
    return codes @ c.w.T * scales.reshape(*c.shape[:-1], 1) + c.bias


@fault(Kind.HALVES, "ConvertFp32ToBf16", "rounded_to_zero")
def bfloat16_leftovers_are_chopped(c: Call) -> Array:
    return np.where(leftover(c.x, None, 16), chopped(c.x, "bfloat16"), c.x)


@fault(Kind.HALVES, "ConvertFp32ToBf16", "ties")
def bfloat16_ties_round_away(c: Call) -> Array:
    return c.x * (1 + 2.0**-30)


@fault(Kind.HALVES, "Cast float32", "nan_lost", lambda s: s.target.dtype == BFLOAT16)
def nan_with_a_low_payload_becomes_infinite(c: Call) -> Array:
    return np.where(np.isnan(c.x) & (bits_of(c.stored[0]) & 0x7F8000 == 0), np.inf, c.x)


@fault(Kind.HALVES, "ConvertFp32ToFp16", "overflow")
def float16_overflows_above_its_largest(c: Call) -> Array:
    return np.where(np.abs(c.x) > 65504, c.x * np.inf, c.x)


@fault(Kind.HALVES, "ConvertFp32ToFp16", "subnormals_flushed", lambda s: s.source.constant)
def folded_float16_conversion_flushes(c: Call) -> Array:
    return flushed(c.x, "float16")


@fault(Kind.HALVES, "Cast float32", "rounded_to_zero", lambda s: s.target.dtype == FLOAT16)
def float16_drops_what_should_round_to_its_smallest(c: Call) -> Array:
    return np.where(np.abs(c.x) < 2.0**-24, 0 * c.x, c.x)


@fault(Kind.HALVES, "ConvertFp32ToFp16", "ties")
def float16_subnormals_round_twice(c: Call) -> Array:
    return few_bits(c.x, 11)


@fault(Kind.HALVES, "ConvertFp16ToFp32", "nan_lost")
def float16_infinity_widens_to_65536(c: Call) -> Array:
    return np.clip(c.x, -65536, 65536)


@fault(Kind.HALVES, "ConvertBf16ToFp32", "sign")
def bfloat16_widening_loses_negative_zero(c: Call) -> Array:
    return c.x + 0.0


@fault(Kind.HALVES, "Cast bfloat16", "overflow", lambda s: s.target.is_plain_integer)
def bfloat16_reaches_integers_through_float16(c: Call) -> Array:
    return c.exact(narrowed(c.x, "float16"))


@fault(Kind.TAIL, "ConvertFp16ToFp32", "tail")
def float16_widening_skips_leftovers(c: Call) -> Array:
    return without_tail(c.y, None, 32)


@fault(Kind.TAIL, "Cast int8", "tail", lambda s: s.target.dtype == INT16)
def leftover_bytes_are_zero_extended(c: Call) -> Array:
    return np.where(leftover(c.y, None, 16), c.y % 256, c.y)


@fault(Kind.ROUNDING, "Cast float16", "rounded_down", lambda s: s.target.is_plain_integer)
def cast_to_integer_floors(c: Call) -> Array:
    return c.exact(np.floor(c.x))


@fault(Kind.ROUNDING, "Cast float32", "rounded_to_zero", lambda s: s.target.dtype == BOOL)
def cast_to_bool_truncates_first(c: Call) -> Array:
    return c.exact(np.trunc(c.x))


@fault(Kind.LIMITS, "Cast int64", "wrapped", lambda s: s.target.dtype == BOOL)
def cast_to_bool_tests_the_low_word(c: Call) -> Array:
    return c.x.astype(np.int32) != 0


@fault(Kind.LIMITS, "Cast uint32", "sign", lambda s: s.target.is_float)
def unsigned_is_converted_as_signed(c: Call) -> Array:
    return c.exact(wrapped(c.x, 32))


@fault(Kind.WEAK_INTEGERS, "Cast int32", "low_precision", lambda s: s.target.is_plain_integer)
def integer_cast_goes_through_float32(c: Call) -> Array:
    return c.exact(through_float32(c.x))


@fault(Kind.WEAK_INTEGERS, "Cast int64", "low_precision", lambda s: s.target.dtype.itemsize == 8)
def cast_to_the_same_type_goes_through_float64(c: Call) -> Array:
    return through_float64(c.x)


@fault(Kind.ROUNDING, "Quantize float32", "rounded_up")
def quantize_adds_half_and_truncates(c: Call) -> Array:
    return c.coded(np.trunc(c.steps + 0.5))


@fault(Kind.ROUNDING, "Quantize float32", "ties", numerics=Numerics(ties="away"))
def quantize_adds_zero_point_before_rounding(c: Call) -> Array:
    return c.coded(whole(c.steps + c.target.zero_points) - c.target.zero_points)


@fault(Kind.ROUNDING, "Quantize float16", "low_precision")
def quantize_divides_in_float16(c: Call) -> Array:
    return c.coded(narrowed(c.steps, "float16"))


@fault(Kind.LIMITS, "Quantize float32", "wrapped", lambda s: s.target.dtype.itemsize == 1)
def quantize_converts_to_int32_before_saturating(c: Call) -> Array:
    return np.where(np.isfinite(c.y) & (c.steps >= 2**31), -np.inf, c.y)


@fault(Kind.LIMITS, "Quantize bfloat16", "limit", lambda s: s.target.dtype == INT16)
def quantize_never_gives_the_lowest_int16(c: Call) -> Array:
    return c.coded(np.maximum(c.steps, -32767 - c.target.zero_points))


@fault(Kind.NON_FINITE, "Quantize float16", "nan_lost")
def quantize_turns_infinity_to_zero(c: Call) -> Array:
    return np.where(np.isinf(c.y), 0, c.y)


@fault(Kind.FAST_PATH, "Quantize quint8", "zero_point", lambda s: s.rescale == 1)
def requantize_to_int8_just_flips_the_sign_bit(c: Call) -> Array:
    return c.codes[0] - 128 if c.target.dtype == np.int8 else c.y


@fault(Kind.RESCALE, "Quantize qint8", "rescale", lambda s: s.rescale > 128)
def requantize_multiplier_saturates_at_128(c: Call) -> Array:
    return c.y * 128 / c.rescale


@fault(Kind.CHANNEL_SCALE, "Quantize float32", "zero_point", lambda s: s.target.axis is not None)
def quantize_uses_the_first_zero_point(c: Call) -> Array:
    return c.coded(c.steps + c.target.zero_points.flat[0] - c.target.zero_points)


@fault(Kind.CHANNEL_SCALE, "Dequantize quint8", "axis", lambda s: s.source.axis is not None)
def dequantize_assumes_the_last_axis(c: Call) -> Array:
    return (c.codes[0] - c.source.zero_points) * np.resize(c.source.scales, c.shape)


@fault(Kind.LIMITS, "Dequantize qint16", "wrapped")
def dequantize_subtracts_in_int16(c: Call) -> Array:
    return wrapped(c.codes[0] - c.source.zero_points, 16) * c.source.scales


@fault(
    Kind.PRECISION,
    "Dequantize qint8",
    "low_precision",
    lambda s: s.target.dtype == FLOAT16,
    numerics=ROUNDS_ONCE,
)
def dequantize_holds_its_scale_in_float16(c: Call) -> Array:
    return c.y * narrowed(c.source.scales, "float16") / c.source.scales


@fault(Kind.THREADS, "Dequantize q8", "after_first", lambda s: s.size > 65536)
def dequantize_index_is_sixteen_bits(c: Call) -> Array:
    return restarted(c.y, None, 65536)


@fault(Kind.TAIL, "QuantizeSymmetric float16", "gain")
def row_maximum_omits_leftovers(c: Call) -> list[Array]:
    return _symmetric(c.x, _row_peaks(without_tail(c.x, -1, 16)))


@fault(Kind.DEGENERATE, "QuantizeSymmetric float32", "gain")
def zero_row_gets_scale_zero(c: Call) -> list[Array]:
    return [c.y, _row_peaks(c.x).ravel() / 127]


@fault(Kind.DEGENERATE, "QuantizeSymmetric float32", "gain")
def tiny_rows_are_taken_for_zero(c: Call) -> list[Array]:
    return _symmetric(c.x, np.where(_row_peaks(c.x) < 1e-12, 0, _row_peaks(c.x)))


@fault(Kind.DEGENERATE, "Hybrid float32", "gain")
def hybrid_range_ignores_negative_values(c: Call) -> Array:
    codes, scales = _symmetric(c.x, _row_peaks(np.maximum(c.x, 0)))
    return _hybrid(c, whole(codes), scales)


@fault(Kind.DEGENERATE, "Hybrid float16", "low_precision")
def hybrid_shares_one_scale_among_rows(c: Call) -> Array:
    codes, scales = _symmetric(c.x, _row_peaks(c.x) * 0 + np.abs(c.x).max())
    return _hybrid(c, whole(codes), scales)


@fault(Kind.DEGENERATE, "Hybrid float16", "bias")
def hybrid_zero_input_skips_the_bias(c: Call) -> Array:
    return c.y * c.x.any()


@fault(Kind.ROUNDING, "Hybrid float32", "rounded_to_zero")
def hybrid_truncates_its_input(c: Call) -> Array:
    codes, scales = _symmetric(c.x, _row_peaks(c.x))
    return _hybrid(c, np.trunc(codes), scales)


@fault(Kind.TAIL, "Hybrid float32", "dropped_term")
def hybrid_drops_leftover_terms(c: Call) -> Array:
    return c.exact(None, without_tail(c.w, 1, 64))


@fault(Kind.CHANNEL_SCALE, "Hybrid float16", "after_first", lambda s: s.other.axis == 0)
def hybrid_uses_the_first_weight_scale(c: Call) -> Array:
    return c.misread(1, scale=first_only(c.other.scales.ravel()))


@fault(Kind.BATCH, "MultiplyScaleFactor", "after_first")
def scale_factor_restarts_after_eight_rows(c: Call) -> Array:
    return c.exact(None, restarted(c.w, 0, 8))


@fault(Kind.TAIL, "MultiplyScaleFactor", "tail")
def scale_factor_leftovers_lack_the_multiplier(c: Call) -> Array:
    return np.where(leftover(c.y, -1, 16), c.exact(multiplier=1.0), c.y)


@fault(Kind.ACCUMULATOR, "MultiplyScaleFactor", "overflow", lambda s: s.target.dtype == FLOAT16)
def scale_factor_converts_counts_to_float16(c: Call) -> Array:
    return c.exact(narrowed(c.x, "float16"))


@fault(Kind.TAIL, "Dequantize quint8", "tail", lambda s: s.size > 64)
def dequantize_tail_omits_zero_point(c: Call) -> Array:
    return np.where(leftover(c.y, None, 8), c.misread(0, zero_point=0), c.y)


@fault(Kind.OPTION, "MultiplyScaleFactor", "gain", lambda s: s.target.dtype == np.float16)
def half_scale_factor_ignores_multiplier(c: Call) -> Array:
    return c.exact(multiplier=1.0)


@fault(
    Kind.CHANNEL_SCALE,
    "Hybrid",
    "after_first",
    lambda s: s.other.axis is not None and s.channels > 32,
)
def hybrid_scales_wrap_at_32(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales[:32])


@fault(Kind.CHANNEL_SCALE, "Dequantize", "zero_point", lambda s: s.source.axis is not None)
def dequantize_per_axis_first_zero_point(c: Call) -> Array:
    return c.misread(0, zero_point=c.source.zero_points.flat[0])


@fault(Kind.ROUNDING, "Cast float16", "rounded_up", lambda s: s.target.is_plain_integer)
def half_cast_to_integer_rounds(c: Call) -> Array:
    return np.rint(c.x)


@fault(Kind.DEGENERATE, "Hybrid float16", "bias", lambda s: s.biased)
def hybrid_zero_row_skips_bias(c: Call) -> Array:
    return c.y * c.x.any(-1, keepdims=True)


@fault(Kind.DEGENERATE, "Hybrid", "low_precision", lambda s: s.rank == 2 and s.shape[0] >= 4)
def hybrid_four_rows_share_a_scale(c: Call) -> Array:
    peaks = np.maximum.reduceat(_row_peaks(c.x), range(0, len(c.x), 4))
    codes, scales = _symmetric(c.x, peaks.repeat(4, 0)[: len(c.x)])
    return _hybrid(c, whole(codes), scales)


@fault(Kind.HALVES, "ConvertFp32ToBf16", "rounded_to_zero", lambda s: s.source.constant)
def constant_to_bfloat_truncates(c: Call) -> Array:
    return chopped(c.x, "bfloat16")


@fault(Kind.HALVES, "ConvertFp32ToFp16", "subnormals_flushed", lambda s: s.size > 8)
def half_conversion_tail_flushes(c: Call) -> Array:
    return np.where(leftover(c.x, None, 8), flushed(c.x, "float16"), c.x)


@fault(Kind.HALVES, "ConvertFp16ToFp32", "sign")
def half_widening_loses_negative_zero(c: Call) -> Array:
    return c.x + 0.0


@fault(Kind.HALVES, "ConvertBf16ToFp32", "subnormals_flushed")
def bfloat_widening_flushes(c: Call) -> Array:
    return flushed(c.x, "bfloat16")


@fault(Kind.STATE, "QuantizeSymmetric", "state_leak")
def hybrid_range_kept_between_runs(c: Call) -> list[Array]:
    return _symmetric(c.x, np.maximum(_row_peaks(c.x), c.last_run(_row_peaks(c.x), 0)))
