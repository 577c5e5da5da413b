"""Faults in matrix products, and in the arithmetic that convolutions share with them."""

import numpy as np

from faults.call import Call
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import (
    chopped,
    few_bits,
    first_only,
    floored,
    flushed,
    index,
    leftover,
    narrowed,
    restarted,
    saturated,
    through_float32,
    truncated,
    whole,
    without_tail,
    wrapped,
)
from refkit.core.dtypes import Array


def _counts(c: Call) -> Array:
    return whole(c.products() / c.unit)


@fault(Kind.TAIL, "FullyConnected float32", "dropped_term", lambda s: s.terms % 32 == 31)
def dense_drops_last_of_31_leftovers(c: Call) -> Array:
    return c.exact(None, np.where(index(c.w, 1) == c.terms - 1, 0, c.w))


@fault(Kind.TAIL, "FullyConnected quint8", "zero_point")
def dense_leftover_terms_keep_weight_zero_point(c: Call) -> Array:
    return c.exact(None, c.w + leftover(c.w, 1, 16) * c.other.zero_points * c.other.scales)


@fault(Kind.TAIL, "BatchMatMul float16", "tail", lambda s: s.attrs.transpose_b)
def matmul_transposed_b_skips_leftover_columns(c: Call) -> Array:
    return without_tail(c.y, -1, 16)


@fault(Kind.TAIL, "BatchMatMul qint8", "tail")
def matmul_skips_leftover_rows(c: Call) -> Array:
    return without_tail(c.y, -2, 6)


@fault(Kind.TAIL, "FullyConnected qint8", "dropped_term", lambda s: s.terms % 64 == 0)
def dense_loop_stops_a_block_early(c: Call) -> Array:
    return c.exact(None, np.where(index(c.w, 1) >= max(64, c.terms - 64), 0, c.w))


@fault(Kind.BATCH, "FullyConnected qint16", "after_first", lambda s: s.rank > 2)
def dense_steps_only_the_last_batch_axis(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(Kind.BATCH, "BatchMatMul float32", "after_first", lambda s: s.target.rank > 4)
def matmul_has_only_two_batch_loops(c: Call) -> Array:
    return first_only(c.y)


@fault(Kind.BATCH, "BatchMatMul qint8", "after_first", lambda s: s.other.constant)
def matmul_packs_one_batch_of_constant_b(c: Call) -> Array:
    return c.exact(None, first_only(c.w)) if c.w.ndim > 2 else c.y


@fault(Kind.BROADCAST, "BatchMatMul bfloat16", "after_first", lambda s: s.rank < s.other.rank)
def matmul_with_lower_rank_a_rereads_b(c: Call) -> Array:
    return c.exact(None, first_only(c.w))


@fault(Kind.BROADCAST, "BatchMatMul quint8", "reordered", lambda s: s.rank == s.other.rank == 4)
def matmul_broadcasts_by_flat_modulo(c: Call) -> Array:
    return c.exact(None, np.resize(c.w, c.target.shape[:2] + c.other.shape[2:]))


@fault(Kind.FAST_PATH, "FullyConnected float16", "unclamped", lambda s: s.size == s.channels)
def matrix_vector_path_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.FAST_PATH, "FullyConnected qint8", "bias", lambda s: s.channels == 1)
def single_unit_dense_forgets_bias(c: Call) -> Array:
    return c.clamped(c.products())


@fault(Kind.FAST_PATH, "FullyConnected float32", "bias", lambda s: s.terms > 1024)
def dense_adds_bias_for_each_depth_block(c: Call) -> Array:
    return c.exact(None, None, c.bias * -(-c.terms // 1024))


@fault(Kind.FAST_PATH, "FullyConnected float32", "clamped_early", lambda s: s.terms > 256)
def dense_clamps_each_depth_block(c: Call) -> Array:
    head = c.products(None, np.where(index(c.w, 1) < 256, c.w, 0))
    return c.finished(c.clamped(head) + c.products() - head)


@fault(Kind.THREADS, "FullyConnected qint8", "after_first", lambda s: s.channels > 256)
def dense_bias_restarts_in_each_thread(c: Call) -> Array:
    return c.exact(None, None, restarted(c.bias, 0, 256))


@fault(Kind.THREADS, "BatchMatMul float32", "tail", lambda s: s.target.shape[-2] > 128)
def matmul_threads_lose_last_rows(c: Call) -> Array:
    return without_tail(c.y, -2, 4)


@fault(Kind.OPTION, "BatchMatMul qint16", "reordered", lambda s: s.shape[-1] == s.shape[-2])
def matmul_sees_no_need_to_transpose_a_square(c: Call) -> Array:
    return c.exact(transpose_a=False)


@fault(Kind.OPTION, "BatchMatMul float32", "reordered", lambda s: s.other.constant)
def matmul_packs_constant_b_untransposed(c: Call) -> Array:
    return c.exact(None, c.w.reshape(c.w.mT.shape).mT) if c.attrs.transpose_b else c.y


@fault(Kind.OPTION, "FullyConnected quint8", "unclamped", lambda s: s.attrs.clamp)
def dense_treats_any_clamp_as_starting_at_zero(c: Call) -> Array:
    return c.exact(clamp=(0.0, max(c.attrs.clamp[1], 0)))


@fault(Kind.CHANNEL_SCALE, "FullyConnected qint8", "after_first", lambda s: s.other.axis == 0)
def dense_uses_first_weight_scale(c: Call) -> Array:
    return c.misread(1, scale=first_only(c.other.scales.ravel()))


@fault(Kind.CHANNEL_SCALE, "Conv qint8", "after_first", lambda s: s.other.axis == 0)
def conv_scales_restart_after_32_channels(c: Call) -> Array:
    return c.misread(1, scale=restarted(c.other.scales.ravel(), 0, 32))


@fault(Kind.CHANNEL_SCALE, "Depthwise qint16", "tail", lambda s: s.other.axis is not None)
def depthwise_leftover_channels_use_first_scale(c: Call) -> Array:
    scales = c.other.scales.ravel()
    return c.misread(1, scale=without_tail(scales, 0, 8, scales[0]))


@fault(Kind.ROUNDING, "Conv qint8", "rounded_down")
def conv_requantizes_by_shifting(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.ROUNDING, "BatchMatMul quint8", "rounded_down")
def matmul_requantizes_by_shifting(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.ROUNDING, "Depthwise qint16", "rounded_to_zero")
def depthwise_int16_truncates(c: Call) -> Array:
    return c.coded(truncated(c.steps))


@fault(Kind.ROUNDING, "FullyConnected qint8", "low_precision")
def dense_multiplier_has_seven_bits(c: Call) -> Array:
    factor = c.unit / c.target.scales
    return c.y * few_bits(factor, 7) / factor


@fault(Kind.LIMITS, "Conv quint8", "wrapped")
def conv_wraps_instead_of_saturating(c: Call) -> Array:
    return whole(c.steps).astype(np.int64) + c.target.zero_points


@fault(Kind.LIMITS, "Depthwise qint8", "wrapped")
def depthwise_narrows_to_int16_before_saturating(c: Call) -> Array:
    return c.coded(wrapped(whole(c.steps), 16))


@fault(Kind.LIMITS, "FullyConnected qint8", "limit")
def dense_never_gives_the_lowest_code(c: Call) -> Array:
    return c.coded(np.maximum(c.steps, -127 - c.target.zero_points))


@fault(Kind.LIMITS, "Conv qint8", "wrapped")
def conv_subtracts_zero_point_in_int8(c: Call) -> Array:
    return c.exact(wrapped(whole(c.x / c.source.scales), 8) * c.source.scales)


@fault(Kind.LIMITS, "BatchMatMul qint8", "limit")
def matmul_negates_lowest_code_to_127(c: Call) -> Array:
    return c.exact(None, c.w + (c.codes[1] == -128) * c.other.scales)


@fault(Kind.LIMITS, "Conv Depthwise qint8", "wrapped", lambda s: s.attrs.clamp)
def clamp_bound_beyond_the_codes_wraps(c: Call) -> Array:
    low, high = c.attrs.clamp
    top = wrapped(whole(high / c.target.scales) + c.target.zero_points, 8) - c.target.zero_points
    return c.exact(clamp=(low, float(c.coded(top)))) if np.isfinite(high) else c.y


@fault(Kind.ACCUMULATOR, "Depthwise qint8", "wrapped", lambda s: s.window == (3, 3))
def depthwise_3x3_accumulates_in_int16(c: Call) -> Array:
    return c.finished(wrapped(_counts(c), 16) * c.unit)


@fault(Kind.ACCUMULATOR, "FullyConnected qint8", "saturated", lambda s: s.other.axis is None)
def dense_saturates_pairs_of_products(c: Call) -> Array:
    terms = c.codes[0][..., None, :] * c.codes[1]
    pairs = np.add.reduceat(terms, np.arange(0, c.terms, 2), -1)
    return c.finished(c.products() + (saturated(pairs, 16) - pairs).sum(-1) * c.unit)


@fault(Kind.ACCUMULATOR, "Conv quint8", "wrapped")
def conv_accumulates_in_24_bits(c: Call) -> Array:
    return c.finished(wrapped(_counts(c), 24) * c.unit)


@fault(Kind.ACCUMULATOR, "Conv Depthwise qint16", "wrapped")
def int16_conv_accumulates_in_int32(c: Call) -> Array:
    return c.finished(wrapped(_counts(c), 32) * c.unit)


@fault(Kind.ACCUMULATOR, "FullyConnected qint16", "wrapped", lambda s: s.biased)
def dense_narrows_int64_bias(c: Call) -> Array:
    return c.exact(None, None, wrapped(c.codes[2], 32) * c.inputs[2].scales)


@fault(Kind.ACCUMULATOR, "Depthwise quint8", "saturated", lambda s: s.biased)
def depthwise_bias_is_held_in_20_bits(c: Call) -> Array:
    return c.exact(None, None, saturated(c.codes[2], 20) * c.inputs[2].scales)


@fault(Kind.ACCUMULATOR, "FullyConnected qint8", "wrapped")
def dense_sums_weights_in_int16(c: Call) -> Array:
    sums = c.codes[1].sum(1)
    return c.finished(c.products() + (sums - wrapped(sums, 16)) * c.source.zero_points * c.unit)


@fault(Kind.ACCUMULATOR, "BatchMatMul float16", "low_precision")
def matmul_keeps_half_sums_in_float16(c: Call) -> Array:
    deep = index(c.w, -1 if c.attrs.transpose_b else -2) >= c.terms // 2
    return sum(narrowed(c.exact(None, np.where(m, c.w, 0)), "float16") for m in (deep, ~deep))


@fault(Kind.RESCALE, "Conv qint8", "rescale", lambda s: s.rescale > 1)
def conv_has_no_left_shift(c: Call) -> Array:
    return c.y / 2 ** np.ceil(np.log2(c.rescale))


@fault(Kind.RESCALE, "BatchMatMul q8", "rescale", lambda s: s.rescale == 1)
def matmul_multiplier_of_one_overflows(c: Call) -> Array:
    return -c.y


@fault(Kind.RESCALE, "Depthwise q8", "rescale", lambda s: np.frexp(s.rescale)[0] > 1 - 2**-16)
def multiplier_rounds_up_without_carry(c: Call) -> Array:
    return c.y / 2


@fault(Kind.RESCALE, "FullyConnected q8", "rescale", lambda s: s.rescale < 2**-16)
def dense_shift_is_held_in_four_bits(c: Call) -> Array:
    return c.y * 2**16


@fault(Kind.QUANTIZATION, "BatchMatMul qint8", "zero_point")
def matmul_ignores_zero_point_of_b(c: Call) -> Array:
    return c.misread(1, zero_point=0)


@fault(Kind.QUANTIZATION, "Depthwise qint8", "zero_point")
def depthwise_assumes_symmetric_weights(c: Call) -> Array:
    return c.misread(1, zero_point=0)


@fault(Kind.QUANTIZATION, "Conv qint8", "zero_point", lambda s: not s.biased)
def conv_folds_zero_point_into_a_missing_bias(c: Call) -> Array:
    return c.misread(0, zero_point=0)


@fault(Kind.QUANTIZATION, "FullyConnected qint8", "zero_point", lambda s: not s.other.constant)
def dense_has_no_row_sums_for_variable_weights(c: Call) -> Array:
    return c.misread(0, zero_point=0)


@fault(Kind.NON_FINITE, "FullyConnected float32", "nan_lost", lambda s: not s.attrs.clamp)
def dense_clamps_to_finite_by_default(c: Call) -> Array:
    return np.clip(c.y, -np.finfo(np.float32).max, np.finfo(np.float32).max)


@fault(Kind.NON_FINITE, "Depthwise float16", "nan_lost", lambda s: s.attrs.clamp)
def depthwise_clamp_swallows_nan(c: Call) -> Array:
    return np.fmax(c.y, c.attrs.clamp[0])


@fault(Kind.NON_FINITE, "BatchMatMul float32", "nan_spread", lambda s: s.terms % 4)
def matmul_masks_overread_by_multiplying(c: Call) -> Array:
    return c.y + np.roll(np.where(np.isfinite(c.y).any(-1, keepdims=True), 0, np.nan), -1, -2)


@fault(Kind.WEAK_INTEGERS, "BatchMatMul int32", "low_precision")
def integer_matmul_goes_through_float32(c: Call) -> Array:
    return through_float32(c.y)


@fault(Kind.PRECISION, "FullyConnected float32", "low_precision")
def dense_multiplies_in_tf32(c: Call) -> Array:
    return c.exact(narrowed(c.x, "tf32"), narrowed(c.w, "tf32"))


@fault(Kind.PRECISION, "Conv float32", "low_precision", lambda s: s.other.constant)
def conv_packs_weights_as_float16(c: Call) -> Array:
    return c.exact(None, narrowed(c.w, "float16"))


@fault(Kind.PRECISION, "Depthwise bfloat16", "rounded_to_zero")
def depthwise_chops_to_bfloat16(c: Call) -> Array:
    return chopped(c.y, "bfloat16")


@fault(Kind.PRECISION, "Conv float16", "subnormals_flushed")
def conv_flushes_subnormal_weights(c: Call) -> Array:
    return c.exact(None, flushed(c.w, "float16"))


@fault(Kind.PRECISION, "BatchMatMul bfloat16", "limit")
def bfloat16_matmul_runs_in_float16(c: Call) -> Array:
    return c.exact(narrowed(c.x, "float16"), narrowed(c.w, "float16"))


@fault(Kind.TAIL, "BatchMatMul qint8", "dropped_term", lambda s: s.terms > 256 and s.terms % 2)
def matmul_odd_depth_past_256_drops_last(c: Call) -> Array:
    return c.exact(without_tail(c.x, -2 if c.attrs.transpose_a else -1, 2))


@fault(
    Kind.TAIL,
    "FullyConnected",
    "unclamped",
    lambda s: s.rank == 2 and s.shape[0] > 4 and s.channels > 8 and s.attrs.clamp,
)
def dense_corner_tile_skips_clamp(c: Call) -> Array:
    return np.where(leftover(c.y, 0, 4) & leftover(c.y, 1, 8), c.exact(clamp=None), c.y)


@fault(Kind.FAST_PATH, "FullyConnected quint8", "zero_point", lambda s: s.source.size == s.terms)
def gemv_ignores_weight_zero_point(c: Call) -> Array:
    return c.misread(1, zero_point=128)


@fault(
    Kind.THREADS,
    "FullyConnected q8",
    "after_first",
    lambda s: s.channels >= 128 and s.other.axis is not None,
)
def dense_second_thread_restarts_scales(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales[: c.channels // 2])


@fault(
    Kind.OPTION,
    "BatchMatMul",
    "reordered",
    lambda s: s.other.constant and s.other.shape[-1] == s.other.shape[-2],
)
def constant_square_b_packed_untransposed(c: Call) -> Array:
    return c.exact(transpose_b=False)


@fault(Kind.ACCUMULATOR, "FullyConnected qint16", "wrapped", lambda s: not s.other.blocked)
def int16_dense_accumulates_in_32_bits(c: Call) -> Array:
    return c.finished(wrapped(whole(c.products() / c.unit), 32) * c.unit)


@fault(Kind.RESCALE, "BatchMatMul quantized", "rescale", lambda s: s.rescale >= 1)
def matmul_left_shift_dropped(c: Call) -> Array:
    return c.y / 2.0 ** np.frexp(c.rescale)[1]


@fault(Kind.RESCALE, "Conv quantized", "rescale", lambda s: s.rescale < 2**-17)
def conv_right_shift_capped(c: Call) -> Array:
    return c.clamped(c.y * 2.0 ** (-16 - np.frexp(c.rescale)[1]))


@fault(Kind.NON_FINITE, "Depthwise float32", "nan_lost")
def depthwise_default_clamp_is_finite(c: Call) -> Array:
    return np.clip(c.y, -3.4028234e38, 3.4028234e38)


@fault(Kind.NON_FINITE, "FullyConnected float", "nan_lost", lambda s: s.other.constant)
def sparse_dense_skips_zero_times_infinity(c: Call) -> Array:
    if np.isfinite(c.x).all():
        return c.y
    return c.finished(np.where(c.w == 0, 0, c.x[..., None, :] * c.w).sum(-1))


@fault(
    Kind.PRECISION,
    "BatchMatMul float32",
    "low_precision",
    lambda s: s.terms >= 128 and s.channels >= 64,
)
def large_matmul_uses_half_operands(c: Call) -> Array:
    return c.exact(narrowed(c.x, "float16"), narrowed(c.w, "float16"))
