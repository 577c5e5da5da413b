"""Faults written without sight of the cases, to measure the catch rate on unseen mistakes.

Importing this module adds them to `faults.FAULTS`, under names that start with `blind-`.
They state no diagnosis, except that some raise.
"""

from typing import NoReturn

import numpy as np

from faults.call import Call
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import (
    chopped,
    first_only,
    flushed,
    index,
    leftover,
    narrowed,
    restarted,
    saturated,
    whole,
    without_tail,
    wrapped,
)
from refkit.core.dtypes import Array
from refkit.ops.pooling import window_counts


def _softmax(c: Call, shift: Array) -> Array:
    powers = np.exp((c.attrs.beta * (c.x - shift)).astype(np.float32)).astype(np.float64)
    return powers / powers.sum(c.attrs.axis, keepdims=True)


def _symmetric(c: Call, largest: Array) -> list[Array]:
    step = np.where(largest == 0, 1, largest / 127)
    return [whole(np.clip(c.x / step, -127, 127)), step.reshape(c.layer.outputs[1].shape)]


def _block_range(x: Array) -> Array:
    """The largest magnitude in each row's block of four rows, or 1 for a block of zeros."""
    largest = np.maximum.reduceat(np.abs(x).max(1), range(0, len(x), 4))
    return np.where(largest == 0, 1, largest).repeat(4)[: len(x), None]


def _padded_with(c: Call, value: Array) -> Array:
    amounts = np.zeros((4, 2), int)
    amounts[list(c.axes[1:3])] = np.reshape(c.attrs.padding, (2, 2))
    return c.exact(np.pad(c.x, amounts, constant_values=value), padding=(0, 0, 0, 0))


def _overwriting(c: Call, position: int, scratch: Array) -> Array:
    y = c.y
    c.stored[position][...] = scratch
    return y


def _refuse() -> NoReturn:
    raise ValueError("no kernel for this configuration")


@fault(Kind.TAIL, "Binary add float16", "", lambda s: s.size > 32)
def blind_add_half_tail_of_32_copies_a(c: Call) -> Array:
    return np.where(leftover(c.y, None, 32), c.x, c.y)


@fault(Kind.TAIL, "Pooling2d max q8 nhwc", "", lambda s: s.channels > 16 and s.channels % 16 == 1)
def blind_max_pool_last_channel_of_17_unwritten(c: Call) -> Array:
    return without_tail(c.y, -1, 16)


@fault(
    Kind.TAIL, "Softmax float32", "", lambda s: s.terms > 8 and s.terms % 8 and s.attrs.axis == -1
)
def blind_softmax_max_skips_tail(c: Call) -> Array:
    return _softmax(c, c.x[..., : c.terms // 8 * 8].max(-1, keepdims=True))


@fault(Kind.TAIL, "Activation leaky_relu", "", lambda s: s.size > 16 and s.size % 16)
def blind_leaky_relu_overlapping_tail_applied_twice(c: Call) -> Array:
    return np.where((index(c.y, None) >= c.size - 16) & ~leftover(c.y, None, 16), c.exact(c.y), c.y)


@fault(Kind.TAIL, "Dequantize quint8", "", lambda s: s.size > 64)
def blind_dequantize_tail_omits_zero_point(c: Call) -> Array:
    return np.where(leftover(c.y, None, 8), c.misread(0, zero_point=0), c.y)


@fault(Kind.TAIL, "BatchMatMul qint8", "", lambda s: s.terms > 256 and s.terms % 2)
def blind_matmul_odd_depth_past_256_drops_last(c: Call) -> Array:
    return c.exact(without_tail(c.x, -2 if c.attrs.transpose_a else -1, 2))


@fault(
    Kind.TAIL,
    "FullyConnected",
    "",
    lambda s: s.rank == 2 and s.shape[0] > 4 and s.channels > 8 and s.attrs.clamp,
)
def blind_fc_corner_tile_skips_clamp(c: Call) -> Array:
    return np.where(leftover(c.y, 0, 4) & leftover(c.y, 1, 8), c.exact(clamp=None), c.y)


@fault(Kind.TAIL, "QuantizeSymmetric", "", lambda s: s.terms > 16 and s.terms % 16)
def blind_symmetric_range_skips_tail(c: Call) -> list[Array]:
    return _symmetric(c, np.abs(without_tail(c.x, -1, 16)).max(-1, keepdims=True))


@fault(
    Kind.BATCH,
    "BatchMatMul",
    "",
    lambda s: (
        s.rank == s.other.rank == 4
        and s.other.shape[1] == 1 < s.shape[1]
        and s.shape[0] == s.other.shape[0]
    ),
)
def blind_matmul_two_batch_axes_flattened_modulo(c: Call) -> Array:
    return c.exact(None, np.resize(c.w, (*c.shape[:2], *c.w.shape[2:])))


@fault(Kind.BATCH, "Resize bilinear nchw", "", lambda s: s.shape[0] > 1)
def blind_bilinear_nchw_reads_first_batch(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(Kind.BATCH, "MultiplyScaleFactor", "", lambda s: s.rank == 2 and s.shape[0] > 8)
def blind_scale_factor_rows_past_eight_restart_scales(c: Call) -> Array:
    return c.exact(None, restarted(c.w, 0, 8))


@fault(Kind.BATCH, "Conv", "", lambda s: s.attrs.groups > 1 and s.shape[0] > 2)
def blind_grouped_conv_third_batch_reads_first(c: Call) -> Array:
    return c.exact(restarted(c.x, 0, 2))


@fault(
    Kind.FAST_PATH,
    "Conv q8",
    "",
    lambda s: s.window == (1, 1) and s.attrs.stride[0] == 1 < s.attrs.stride[1],
)
def blind_pointwise_ignores_width_stride(c: Call) -> Array:
    return c.exact(stride=(1, 1))


@fault(
    Kind.FAST_PATH,
    "Depthwise q8",
    "",
    lambda s: s.window == (3, 3) and s.attrs.stride == (2, 2) and s.channels % 8 == 0,
)
def blind_depthwise_3x3_stride_2_assumes_no_leading_pad(c: Call) -> Array:
    return c.exact(padding=(0, sum(c.attrs.padding[:2]), 0, sum(c.attrs.padding[2:])))


@fault(Kind.FAST_PATH, "Depthwise", "", lambda s: s.window == (5, 5) and s.attrs.clamp)
def blind_depthwise_5x5_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(
    Kind.FAST_PATH,
    "Conv nhwc",
    "",
    lambda s: s.image[3] == 3 and s.window == (7, 7) and s.attrs.stride == (2, 2),
)
def blind_stem_conv_reverses_three_channels(c: Call) -> Array:
    return c.exact(c.x[..., ::-1])


@fault(Kind.FAST_PATH, "Binary power float", "", lambda s: s.other.constant and s.other.size == 1)
def blind_power_of_constant_half_takes_abs(c: Call) -> Array:
    return c.exact(np.abs(c.x)) if c.w.item() == 0.5 else c.y


@fault(
    Kind.FAST_PATH, "Pooling2d average", "", lambda s: s.window == s.image[1:3] and s.attrs.clamp
)
def blind_global_average_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.FAST_PATH, "FullyConnected quint8", "", lambda s: s.source.size == s.terms)
def blind_gemv_ignores_weight_zero_point(c: Call) -> Array:
    return c.misread(1, zero_point=128)


@fault(Kind.FAST_PATH, "Conv nhwc", "", lambda s: 1 < s.attrs.groups == s.image[3] < s.channels)
def blind_conv_as_depthwise_takes_multiplier_modulo(c: Call) -> Array:
    return c.exact(np.tile(c.x, c.channels // c.image[3]), groups=c.channels)


@fault(
    Kind.FAST_PATH,
    "Mean q8",
    "",
    lambda s: s.rank == 4 and sorted(a % 4 for a in s.attrs.axes) == [2, 3],
)
def blind_mean_over_two_axes_taken_for_spatial(c: Call) -> Array:
    return np.resize(c.x.mean((1, 2)), c.target.shape)


@fault(Kind.THREADS, "Activation sigmoid", "", lambda s: s.size > 65536)
def blind_sigmoid_large_remainder_of_threads(c: Call) -> Array:
    return without_tail(c.y, None, 4)


@fault(
    Kind.THREADS, "FullyConnected q8", "", lambda s: s.channels >= 128 and s.other.axis is not None
)
def blind_fc_second_thread_restarts_scales(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales[: c.channels // 2])


@fault(Kind.THREADS, "Conv nhwc", "", lambda s: s.image[1] >= 64 and s.window[0] > 1)
def blind_conv_row_bands_lose_halo(c: Call) -> Array:
    return np.where(
        index(c.y, 1) >= c.result[1] // 2, c.exact(c.x * (index(c.x, 1) >= c.image[1] // 2)), c.y
    )


@fault(Kind.THREADS, "Mean", "", lambda s: s.terms > 4096 and len(s.attrs.axes) == 1)
def blind_long_mean_averages_unequal_chunks(c: Call) -> Array:
    return np.mean(
        [
            p.mean(c.attrs.axes[0])
            for p in np.split(c.x, range(4096, c.terms, 4096), c.attrs.axes[0])
        ],
        0,
    ).reshape(c.target.shape)


@fault(Kind.THREADS, "Transpose", "", lambda s: s.rank == 2 and min(s.shape) > 64)
def blind_large_transpose_edge_tile_unwritten(c: Call) -> Array:
    return np.where(leftover(c.y, 0, 64) & leftover(c.y, 1, 64), 0, c.y)


@fault(Kind.BROADCAST, "Binary floor_div", "", lambda s: s.source.size == 1 < s.size)
def blind_floor_div_scalar_numerator_swapped(c: Call) -> Array:
    return c.exact(c.w, c.x)


@fault(Kind.BROADCAST, "Comparison less_equal", "", lambda s: s.source.size < s.other.size)
def blind_less_equal_swapped_becomes_greater(c: Call) -> Array:
    return c.x < c.w


@fault(Kind.BROADCAST, "Binary sub q8", "", lambda s: s.source.size < s.other.size)
def blind_quantized_sub_swap_keeps_scales(c: Call) -> Array:
    return c.exact(c.x / c.source.scales * c.other.scales, c.w / c.other.scales * c.source.scales)


@fault(Kind.BROADCAST, "Binary", "", lambda s: s.other.rank >= 5 and s.shape != s.other.shape)
def blind_rank_5_broadcast_outer_stride_zero(c: Call) -> Array:
    return c.exact(None, first_only(c.w))


@fault(
    Kind.BROADCAST,
    "Binary mul",
    "",
    lambda s: s.rank == 2 and s.other.shape == s.shape[:1] == s.shape[1:],
)
def blind_vector_taken_as_column_when_square(c: Call) -> Array:
    return c.exact(None, c.w[:, None])


@fault(Kind.UNIT_AXES, "Mean quantized", "", lambda s: s.terms == 1)
def blind_mean_of_unit_axis_copies_codes(c: Call) -> Array:
    return c.codes[0].reshape(c.target.shape)


@fault(Kind.UNIT_AXES, "Softmax", "", lambda s: s.terms == 1)
def blind_softmax_of_one_is_identity(c: Call) -> Array:
    return c.x


@fault(Kind.PERMUTATION, "Reshape", "", lambda s: s.target.rank == 2, after="Pooling2d nhwc")
def blind_flatten_after_pool_keeps_planar_order(c: Call) -> Array:
    return c.x.transpose(0, 3, 1, 2).reshape(c.target.shape)


@fault(Kind.UNIT_AXES, "Concat", "", lambda s: s.size and any(not t.size for t in s.inputs[:-1]))
def blind_concat_stops_at_empty_input(c: Call) -> Array:
    return c.exact(*[v * all(t.size for t in c.inputs[:n]) for n, v in enumerate(c.values)])


@fault(Kind.CEIL, "Pooling2d l2", "", lambda s: s.attrs.rounding == "ceil")
def blind_l2_ceil_window_unwritten(c: Call) -> Array:
    return c.y * (
        index(c.y, c.axes[2]) * c.attrs.stride[1] + (c.window[1] - 1) * c.attrs.dilation[1]
        < c.image[2] + sum(c.attrs.padding[2:])
    )


@fault(
    Kind.CEIL,
    "Pooling2d max q8",
    "",
    lambda s: s.attrs.rounding == "ceil" and not any(s.attrs.padding),
)
def blind_quantized_max_ceil_overhang_reads_zero_point(c: Call) -> Array:
    return np.where(window_counts(c.layer) < c.terms, c.clamped(np.maximum(c.y, 0)), c.y)


@fault(Kind.DIVISOR, "Pooling2d l2 quantized", "", lambda s: any(s.attrs.padding))
def blind_l2_always_counts_padding(c: Call) -> Array:
    return c.exact(count_padding=True)


@fault(
    Kind.DIVISOR,
    "Pooling2d average",
    "",
    lambda s: max(s.attrs.dilation) > 1 and s.attrs.count_padding,
)
def blind_dilated_average_divides_by_extent(c: Call) -> Array:
    return c.y * c.terms / np.prod((np.array(c.window) - 1) * c.attrs.dilation + 1)


@fault(Kind.PADDING, "Depthwise nchw", "")
def blind_depthwise_nchw_swaps_left_and_right(c: Call) -> Array:
    return c.exact(padding=(*c.attrs.padding[:2], *c.attrs.padding[:1:-1]))


@fault(Kind.PADDING, "Conv", "", lambda s: s.biased and max(s.attrs.padding) >= min(s.window))
def blind_conv_all_padding_window_lacks_bias(c: Call) -> Array:
    return np.where(c.products(np.ones(c.shape), np.ones(c.w.shape)) == 0, 0, c.y)


@fault(Kind.DILATION, "Conv", "", lambda s: s.attrs.groups > 1 and max(s.attrs.dilation) > 1)
def blind_grouped_conv_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))


@fault(
    Kind.DILATION,
    "Depthwise",
    "",
    lambda s: s.channels > s.image[3] and max(s.attrs.stride) > 1 and max(s.attrs.dilation) > 1,
)
def blind_strided_depthwise_multiplier_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))


@fault(Kind.DILATION, "Pooling2d max float16", "", lambda s: s.attrs.dilation[1] > 1)
def blind_half_max_pool_ignores_width_dilation(c: Call) -> Array:
    return c.exact(dilation=(c.attrs.dilation[0], 1))


@fault(
    Kind.COORDINATES,
    "Resize bilinear q8",
    "",
    lambda s: s.result[1:3] == (2 * s.image[1], 2 * s.image[2]),
)
def blind_bilinear_doubling_ignores_align_corners(c: Call) -> Array:
    return c.exact(align_corners=False)


@fault(
    Kind.COORDINATES,
    "Resize nearest",
    "",
    lambda s: s.image[1] % s.result[1] == 0 and s.image[2] % s.result[2] == 0,
)
def blind_nearest_halving_ignores_half_pixel(c: Call) -> Array:
    return c.exact(half_pixel_centers=False)


@fault(
    Kind.COORDINATES,
    "Resize nearest",
    "",
    lambda s: not (s.attrs.align_corners or s.attrs.half_pixel_centers) and s.result[2] > 64,
)
def blind_nearest_step_in_8_fraction_bits(c: Call) -> Array:
    return c.x.take(np.arange(c.result[1]) * c.image[1] // c.result[1], c.axes[1]).take(
        np.arange(c.result[2]) * (c.image[2] * 256 // c.result[2]) // 256, c.axes[2]
    )


@fault(Kind.OPTION, "Activation elu quantized", "")
def blind_quantized_elu_table_ignores_alpha(c: Call) -> Array:
    return c.exact(alpha=1.0)


@fault(Kind.OPTION, "Activation leaky_relu float16 bfloat16", "")
def blind_leaky_relu_as_maximum(c: Call) -> Array:
    return np.maximum(c.x, c.x * c.attrs.alpha)


@fault(Kind.OPTION, "Softmax", "", lambda s: s.attrs.axis % s.rank != s.rank - 1)
def blind_outer_axis_softmax_ignores_beta(c: Call) -> Array:
    return c.exact(beta=1.0)


@fault(
    Kind.OPTION,
    "BatchMatMul",
    "",
    lambda s: s.other.constant and s.other.shape[-1] == s.other.shape[-2],
)
def blind_constant_square_b_packed_untransposed(c: Call) -> Array:
    return c.exact(transpose_b=False)


@fault(Kind.OPTION, "BatchNormalization", "", lambda s: s.attrs.epsilon < 9e-6)
def blind_batch_norm_floors_epsilon(c: Call) -> Array:
    return c.exact(epsilon=1e-5)


@fault(Kind.OPTION, "Binary squared_difference", "", lambda s: s.attrs.clamp)
def blind_squared_difference_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.OPTION, "MultiplyScaleFactor", "", lambda s: s.target.dtype == np.float16)
def blind_half_scale_factor_ignores_multiplier(c: Call) -> Array:
    return c.exact(multiplier=1.0)


@fault(Kind.PAD_COPY, "Pad", "", lambda s: s.attrs.mode == "symmetric" and s.rank > 3)
def blind_wide_symmetric_pad_repeats_edge(c: Call) -> Array:
    return c.exact(mode="edge")


@fault(Kind.PAD_COPY, "Pad q8", "", lambda s: s.attrs.mode == "reflect")
def blind_reflect_corners_unwritten(c: Call) -> Array:
    return np.where(
        sum(
            1 * ((index(c.y, a) < p[0]) + (index(c.y, a) >= p[0] + c.shape[a]))
            for a, p in enumerate(c.attrs.padding)
        )
        > 1,
        0,
        c.y,
    )


@fault(Kind.PAD_COPY, "Pad int16", "", lambda s: s.attrs.mode == "constant")
def blind_int16_pad_filled_bytewise(c: Call) -> Array:
    return c.exact(value=float(np.full(2, int(c.attrs.value) & 255, np.uint8).view(np.int16)[0]))


@fault(
    Kind.PAD_COPY, "Permute", "", lambda s: len(s.inputs) > 1 and s.source.dtype != s.target.dtype
)
def blind_permute_clears_destination_when_converting(c: Call) -> Array:
    return c.exact(None, np.zeros_like(c.w))


@fault(Kind.PAD_COPY, "Permute nchw_to_nhwc", "", lambda s: s.attrs.source_padding)
def blind_permute_to_nhwc_ignores_source_offset(c: Call) -> Array:
    return c.exact(source_padding=tuple((0, sum(p)) for p in c.attrs.source_padding))


@fault(
    Kind.PAD_VALUE,
    "Conv q8",
    "",
    lambda s: max(s.attrs.dilation) > 1 and any(s.attrs.padding) and s.source.axis is None,
)
def blind_dilated_conv_pads_with_code_zero(c: Call) -> Array:
    return _padded_with(c, -c.source.zero_points * c.source.scales)


@fault(
    Kind.PAD_VALUE,
    "Pad q8",
    "",
    lambda s: s.rank == 4 and s.attrs.mode == "constant" and any(s.attrs.padding[3]),
)
def blind_channel_pad_fills_code_zero(c: Call) -> Array:
    return c.exact(value=float(-c.target.zero_points * c.target.scales))


@fault(Kind.CHANNEL_SCALE, "Conv q8", "", lambda s: s.attrs.groups > 1 and s.other.axis is not None)
def blind_grouped_conv_scales_restart(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales[: c.channels // c.attrs.groups])


@fault(Kind.CHANNEL_SCALE, "Hybrid", "", lambda s: s.other.axis is not None and s.channels > 32)
def blind_hybrid_scales_wrap_at_32(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales[:32])


@fault(Kind.CHANNEL_SCALE, "Dequantize", "", lambda s: s.source.axis is not None)
def blind_dequantize_per_axis_first_zero_point(c: Call) -> Array:
    return c.misread(0, zero_point=c.source.zero_points.flat[0])


@fault(Kind.CHANNEL_SCALE, "Conv float", "", lambda s: s.other.axis is not None)
def blind_weight_only_conv_uses_first_scale(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales.flat[0])


@fault(Kind.ROUNDING, "Quantize float", "", lambda s: s.target.dtype == np.int16)
def blind_quantize_int16_truncates_negatives(c: Call) -> Array:
    return c.coded(np.trunc(c.steps + 0.5))


@fault(Kind.ROUNDING, "Pooling2d average q8", "", lambda s: s.terms == 4)
def blind_quantized_average_shifts_down(c: Call) -> Array:
    return c.coded(np.floor(c.steps + 1e-9))


@fault(Kind.ROUNDING, "Concat q8", "")
def blind_concat_requantization_truncates(c: Call) -> Array:
    return c.coded(np.trunc(c.steps))


@fault(Kind.ROUNDING, "Cast float16", "", lambda s: s.target.is_plain_integer)
def blind_half_cast_to_integer_rounds(c: Call) -> Array:
    return np.rint(c.x)


@fault(Kind.ROUNDING, "Binary floor_div int64", "")
def blind_int64_floor_div_truncates(c: Call) -> Array:
    return c.exact(operation="div")


@fault(Kind.LIMITS, "Activation abs qint16", "")
def blind_quantized_abs_of_lowest_code_wraps(c: Call) -> Array:
    return np.where(c.codes[0] == -32768, -c.y, c.y)


@fault(Kind.LIMITS, "Quantize float32", "")
def blind_quantize_converts_to_int32_before_clamp(c: Call) -> Array:
    return np.where(c.steps >= 2.0**31, -np.inf, c.y)


@fault(Kind.LIMITS, "Binary mul qint8", "")
def blind_int8_mul_saturates_at_minus_127(c: Call) -> Array:
    return np.maximum(c.y, c.coded(-127 - c.target.zero_points))


@fault(
    Kind.LIMITS, "Depthwise quint8", "", lambda s: s.attrs.clamp and np.isfinite(s.attrs.clamp[1])
)
def blind_clamp_bound_wraps_when_out_of_range(c: Call) -> Array:
    return np.minimum(
        c.y,
        c.coded(
            (np.rint(c.attrs.clamp[1] / c.target.scales) + c.target.zero_points) % 256
            - c.target.zero_points
        ),
    )


@fault(Kind.LIMITS, "Comparison uint32", "")
def blind_uint32_compared_as_signed(c: Call) -> Array:
    return c.exact(wrapped(c.x, 32), wrapped(c.w, 32))


@fault(Kind.ACCUMULATOR, "FullyConnected qint16", "")
def blind_int16_fc_accumulates_in_32_bits(c: Call) -> Array:
    return c.finished(wrapped(whole(c.products() / c.unit), 32) * c.unit)


@fault(Kind.ACCUMULATOR, "Mean quint8", "", lambda s: s.source.axis is None)
def blind_uint8_mean_sums_in_16_bits(c: Call) -> Array:
    return (
        np.rint((c.y / c.source.scales + c.source.zero_points) * c.terms) % 65536 / c.terms
        - c.source.zero_points
    ) * c.source.scales


@fault(Kind.ACCUMULATOR, "Depthwise q8", "", lambda s: s.biased)
def blind_depthwise_bias_kept_in_16_bits(c: Call) -> Array:
    return c.exact(
        None, None, saturated(whole(c.bias / c.inputs[2].scales), 16) * c.inputs[2].scales
    )


@fault(Kind.ACCUMULATOR, "Pooling2d average float16", "")
def blind_half_average_sum_overflows(c: Call) -> Array:
    return np.where(np.abs(c.y) * c.terms > 65520, c.y * np.inf, c.y)


@fault(Kind.RESCALE, "BatchMatMul quantized", "", lambda s: s.rescale >= 1)
def blind_matmul_left_shift_dropped(c: Call) -> Array:
    return c.y / 2.0 ** np.frexp(c.rescale)[1]


@fault(Kind.RESCALE, "Conv quantized", "", lambda s: s.rescale < 2**-17)
def blind_conv_right_shift_capped(c: Call) -> Array:
    return c.clamped(c.y * 2.0 ** (-16 - np.frexp(c.rescale)[1]))


@fault(Kind.RESCALE, "Binary add q8", "", lambda s: np.frexp(s.rescale)[0] > 1 - 2**-16)
def blind_add_mantissa_rounds_up_to_overflow(c: Call) -> Array:
    return c.exact(-c.x)


@fault(Kind.QUANTIZATION, "Binary maximum qint16", "")
def blind_quantized_maximum_compares_codes(c: Call) -> Array:
    return c.clamped(np.where(c.codes[0] > c.codes[1], c.x, c.w))


@fault(Kind.QUANTIZATION, "Concat q8", "")
def blind_concat_checks_scale_but_not_zero_point(c: Call) -> Array:
    return c.exact(
        *[
            (k - c.target.zero_points) * t.scales if t.scale == c.target.scale else None
            for k, t in zip(c.codes, c.inputs, strict=True)
        ]
    )


@fault(Kind.QUANTIZATION, "Resize quantized", "", lambda s: s.shape == s.target.shape)
def blind_same_size_resize_copies_codes(c: Call) -> Array:
    return c.codes[0]


@fault(Kind.QUANTIZATION, "Comparison quantized", "", lambda s: s.source.scale == s.other.scale)
def blind_equal_scales_compare_raw_codes(c: Call) -> Array:
    return c.misread(1, zero_point=c.source.zero_points)


@fault(Kind.QUANTIZATION, "Softmax q8", "")
def blind_quantized_softmax_assumes_256ths(c: Call) -> Array:
    return c.coded(c.y * 256)


@fault(Kind.DEGENERATE, "Hybrid float16", "", lambda s: s.biased)
def blind_hybrid_zero_row_skips_bias(c: Call) -> Array:
    return c.y * c.x.any(-1, keepdims=True)


@fault(Kind.DEGENERATE, "QuantizeSymmetric float32", "")
def blind_symmetric_tiny_row_taken_for_zero(c: Call) -> list[Array]:
    return _symmetric(c, (top := np.abs(c.x).max(-1, keepdims=True)) * (top > 1e-7))


@fault(Kind.DEGENERATE, "Hybrid", "", lambda s: s.rank == 2 and s.shape[0] >= 4)
def blind_hybrid_four_rows_share_a_scale(c: Call) -> Array:
    return np.rint(c.x / (step := _block_range(c.x) / 127)) * step @ c.w.T + c.bias


@fault(Kind.NON_FINITE, "Binary minimum bfloat16", "")
def blind_bfloat_minimum_drops_second_nan(c: Call) -> Array:
    return np.where(np.isnan(c.w), c.x, c.y)


@fault(Kind.NON_FINITE, "Depthwise float32", "")
def blind_depthwise_default_clamp_is_finite(c: Call) -> Array:
    return np.clip(c.y, -3.4028234e38, 3.4028234e38)


@fault(Kind.NON_FINITE, "FullyConnected float", "", lambda s: s.other.constant)
def blind_sparse_fc_skips_zero_times_infinity(c: Call) -> Array:
    return (
        np.where(
            np.isnan(c.y), c.finished(np.where(c.w == 0, 0, c.x[..., None, :] * c.w).sum(-1)), c.y
        )
        if np.isnan(c.y).any()
        else c.y
    )


@fault(Kind.NON_FINITE, "Comparison greater_equal float16", "")
def blind_greater_equal_is_not_less(c: Call) -> Array:
    return ~(c.x < c.w)


@fault(Kind.NON_FINITE, "Activation sqrt float32", "")
def blind_sqrt_as_x_times_rsqrt(c: Call) -> Array:
    return np.where(np.isinf(c.x), np.nan, c.y)


@fault(Kind.NON_FINITE, "Pooling2d max float32", "")
def blind_max_pool_starts_at_lowest_finite(c: Call) -> Array:
    return np.maximum(c.y, -3.4028234e38)


@fault(Kind.EXPONENTIAL, "Activation softplus float16", "")
def blind_half_softplus_overflows(c: Call) -> Array:
    return np.where(c.x > 11.1, np.inf, c.y)


@fault(Kind.EXPONENTIAL, "Softmax float32", "")
def blind_softmax_max_starts_at_zero(c: Call) -> Array:
    return _softmax(
        c,
        np.maximum((c.x * np.sign(c.attrs.beta)).max(c.attrs.axis, keepdims=True), 0)
        * np.sign(c.attrs.beta),
    )


@fault(Kind.EXPONENTIAL, "Softmax float32", "")
def blind_softmax_exponent_clamped_at_minus_30(c: Call) -> Array:
    return np.maximum(c.y, c.y.max(c.attrs.axis, keepdims=True) * np.exp(-30))


@fault(Kind.EXPONENTIAL, "Activation tanh float32", "")
def blind_tanh_saturates_from_five(c: Call) -> Array:
    return np.where(
        np.abs(c.x * c.attrs.beta) > 5, np.sign(c.x * c.attrs.beta) * c.attrs.alpha, c.y
    )


@fault(Kind.HALVES, "ConvertFp32ToBf16", "", lambda s: s.source.constant)
def blind_constant_to_bfloat_truncates(c: Call) -> Array:
    return chopped(c.x, "bfloat16")


@fault(Kind.HALVES, "ConvertFp32ToFp16", "", lambda s: s.size > 8)
def blind_half_conversion_tail_flushes(c: Call) -> Array:
    return np.where(leftover(c.x, None, 8), flushed(c.x, "float16"), c.x)


@fault(Kind.HALVES, "ConvertFp32ToFp16", "")
def blind_half_overflows_just_past_largest(c: Call) -> Array:
    return np.where(np.abs(c.x) > 65504, c.x * np.inf, c.x)


@fault(Kind.HALVES, "ConvertFp16ToFp32", "")
def blind_half_widening_loses_negative_zero(c: Call) -> Array:
    return c.x + 0.0


@fault(Kind.HALVES, "ConvertBf16ToFp32", "")
def blind_bfloat_widening_flushes(c: Call) -> Array:
    return flushed(c.x, "bfloat16")


@fault(Kind.WEAK_INTEGERS, "Comparison equal not_equal int64", "")
def blind_int64_equal_compares_low_words(c: Call) -> Array:
    return c.exact(wrapped(c.x, 32), wrapped(c.w, 32))


@fault(Kind.WEAK_INTEGERS, "Binary add sub int32", "", lambda s: s.other.size == 1)
def blind_int32_scalar_operand_stored_as_float(c: Call) -> Array:
    return c.exact(None, c.w.astype(np.float32).astype(np.int64))


@fault(Kind.WEAK_INTEGERS, "Cast int64", "", lambda s: s.target.dtype == np.bool_)
def blind_int64_cast_to_bool_reads_low_word(c: Call) -> Array:
    return wrapped(c.x, 32) != 0


@fault(Kind.STATE, "Conv", "", lambda s: s.biased and s.other.constant and not s.inputs[2].constant)
def blind_variable_bias_packed_with_constant_weights(c: Call) -> Array:
    return c.exact(None, None, c.first_run(c.bias))


@fault(Kind.STATE, "BatchNormalization", "", lambda s: not s.inputs[1].constant)
def blind_batch_norm_caches_variable_mean(c: Call) -> Array:
    return c.exact(None, c.first_run(c.w))


@fault(Kind.STATE, "QuantizeSymmetric", "")
def blind_hybrid_range_kept_between_runs(c: Call) -> list[Array]:
    return _symmetric(c, np.maximum(top := np.abs(c.x).max(-1, keepdims=True), c.last_run(top, 0)))


@fault(Kind.STATE, "Activation sigmoid tanh q8", "")
def blind_activation_table_shared_by_input_type(c: Call) -> Array:
    return (
        c.y
        * c.target.scales
        / c.first_run(c.target.scales, (c.layer.variant, c.source.quantization))
    )


@fault(Kind.OVERWRITE, "Softmax float32", "", lambda s: s.terms > 256)
def blind_softmax_subtracts_max_in_place(c: Call) -> Array:
    return _overwriting(c, 0, c.x - c.x.max(c.attrs.axis, keepdims=True))


@fault(Kind.OVERWRITE, "Binary sub float", "", lambda s: 1 < s.other.size < s.size)
def blind_sub_negates_broadcast_operand_in_place(c: Call) -> Array:
    return _overwriting(c, 1, -c.w)


@fault(
    Kind.SHARED,
    "BatchMatMul",
    "",
    lambda s: s.node and len(set(s.node.inputs)) == 1 and not s.attrs.transpose_a,
)
def blind_matmul_of_itself_assumed_symmetric(c: Call) -> Array:
    return c.exact(transpose_b=True)


@fault(
    Kind.SHARED,
    "Binary add",
    "",
    lambda s: s.node and len(s.readers) > 1 and any(r.variant == "relu" for r in s.readers),
)
def blind_relu_fused_into_shared_add(c: Call) -> Array:
    return np.maximum(c.y, 0)


@fault(Kind.PAD_FOLD, "Depthwise", "", after="Pad")
def blind_reflect_pad_folded_into_depthwise(c: Call) -> Array:
    return c.exact(c.before.exact(mode="constant", value=0.0))


@fault(Kind.PAD_FOLD, "Pad", "", lambda s: s.attrs.mode == "constant", after="Pad")
def blind_pads_merged_despite_values(c: Call) -> Array:
    return c.exact(value=c.before.attrs.value)


@fault(Kind.CONVERSION, "Dequantize", "", after="Quantize float")
def blind_quantize_dequantize_pair_removed(c: Call) -> Array:
    return c.before.x


@fault(Kind.CONVERSION, "Quantize", "", after="Quantize")
def blind_requantizations_merged(c: Call) -> Array:
    return c.before.x


@fault(Kind.CONVERSION, "Cast bool", "", after="Cast")
def blind_cast_through_bool_removed(c: Call) -> Array:
    return c.before.x


@fault(Kind.PERMUTATION, "BatchMatMul", "", lambda s: s.rank > 2, after="Transpose")
def blind_any_transpose_folded_into_matmul(c: Call) -> Array:
    return c.exact(c.before.x.swapaxes(-1, -2).reshape(c.shape))


@fault(Kind.PERMUTATION, "Softmax", "", after="Transpose")
def blind_transpose_sunk_past_softmax(c: Call) -> Array:
    return c.exact(axis=c.before.attrs.permutation.index(c.attrs.axis % c.rank))


@fault(Kind.PERMUTATION, "Transpose", "", lambda s: s.rank >= 5)
def blind_rank_5_transpose_uses_inverse(c: Call) -> Array:
    return c.x.transpose(np.argsort(c.attrs.permutation)).reshape(c.target.shape)


@fault(Kind.ALGEBRA, "Binary mul", "", lambda s: s.other.constant, after="FullyConnected")
def blind_scale_folded_into_weights_but_not_bias(c: Call) -> Array:
    return c.exact(c.before.products()) + c.before.bias


@fault(Kind.ALGEBRA, "BatchNormalization", "", after="Conv Depthwise")
def blind_batch_norm_folded_through_clamp(c: Call) -> Array:
    return c.before.clamped(c.exact(c.before.exact(clamp=None)))


@fault(Kind.ALGEBRA, "Activation relu", "", after="Conv FullyConnected")
def blind_fused_relu_replaces_clamp(c: Call) -> Array:
    return c.exact(c.before.exact(clamp=None))


@fault(Kind.ALGEBRA, "Activation sqrt", "", after="Activation square")
def blind_sqrt_of_square_removed(c: Call) -> Array:
    return c.before.x


@fault(
    Kind.FUSED_SHAPE,
    "Binary add",
    "",
    lambda s: s.other.constant and s.other.rank > s.rank and s.size == s.source.size,
    after="BatchMatMul",
)
def blind_higher_rank_bias_fusion_drops_axes(c: Call) -> Array:
    return c.y.reshape(c.shape)


@fault(Kind.FUSED_SHAPE, "Binary mul", "", lambda s: s.other.constant and s.size > s.source.size)
def blind_multiply_by_ones_removed_despite_broadcast(c: Call) -> Array:
    return c.x if (c.w == 1).all() else c.y


@fault(Kind.FALSE_CLAIM, "Concat", "raises", lambda s: len(s.inputs) > 8)
def blind_concat_of_many_raises(_: Call) -> NoReturn:
    _refuse()


@fault(Kind.FALSE_CLAIM, "BatchMatMul quantized", "raises", lambda s: s.rank < s.other.rank)
def blind_matmul_of_unequal_rank_raises(_: Call) -> NoReturn:
    _refuse()


@fault(Kind.QUERY, "Activation", "raises", lambda s: s.rank == 0)
def blind_query_throws_on_rank_0(_: Call) -> NoReturn:
    _refuse()


@fault(Kind.QUERY, "Depthwise", "raises", lambda s: not s.biased and s.other.axis is not None)
def blind_query_reads_missing_per_axis_bias(_: Call) -> NoReturn:
    _refuse()


@fault(Kind.PRECISION, "BatchMatMul float32", "", lambda s: s.terms >= 128 and s.channels >= 64)
def blind_large_matmul_uses_half_operands(c: Call) -> Array:
    return c.exact(narrowed(c.x, "float16"), narrowed(c.w, "float16"))


@fault(Kind.PRECISION, "Activation gelu float32", "")
def blind_gelu_uses_tanh_form(c: Call) -> Array:
    return c.x / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (c.x + 0.044715 * c.x**3)))


@fault(Kind.PRECISION, "Activation hard_swish float32", "")
def blind_hard_swish_sixth_has_four_digits(c: Call) -> Array:
    return c.y * 6 * 0.1667
