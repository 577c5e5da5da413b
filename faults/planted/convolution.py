"""Faults in convolutions' loops and geometry."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import first_only, index, leftover, narrowed, restarted, without_tail
from refkit.core.dtypes import Array


def _multiplier(s: Site) -> int:
    return s.channels // s.image[3]


def _padded_with(c: Call, fill: Array | float, mode: str = "constant") -> Array:
    widths = [(0, 0)] * 4
    widths[c.axes[1]], widths[c.axes[2]] = c.attrs.padding[:2], c.attrs.padding[2:]
    x = np.pad(c.x - fill, widths, mode) + fill
    return c.exact(x, padding=(0, 0, 0, 0))


@fault(Kind.TAIL, "Conv float32 nhwc", "tail")
def conv_skips_leftover_output_channels(c: Call) -> Array:
    return without_tail(c.y, -1, 8)


@fault(Kind.TAIL, "Conv qint8 nhwc", "dropped_term")
def conv_drops_leftover_input_channels(c: Call) -> Array:
    return c.exact(None, without_tail(c.w, -1, 16))


@fault(Kind.TAIL, "Conv float16 nchw", "tail")
def conv_leftover_columns_lack_bias(c: Call) -> Array:
    return np.where(leftover(c.y, -1, 32), c.clamped(c.products()), c.y)


@fault(Kind.TAIL, "Depthwise quint8 nhwc", "tail", lambda s: s.attrs.clamp)
def depthwise_leftover_channels_unclamped(c: Call) -> Array:
    return np.where(leftover(c.y, -1, 16), c.exact(clamp=None), c.y)


@fault(Kind.TAIL, "Depthwise float32", "tail", lambda s: s.attrs.stride == (2, 2))
def depthwise_strided_last_column_repeats(c: Call) -> Array:
    return np.where(leftover(c.y, c.axes[2], 8), np.roll(c.y, 1, c.axes[2]), c.y)


@fault(Kind.TAIL, "Conv bfloat16", "dropped_term", lambda s: s.terms > 256)
def conv_drops_last_depth_block(c: Call) -> Array:
    return c.exact(None, without_tail(c.w.reshape(len(c.w), -1), 1, 256).reshape(c.w.shape))


@fault(Kind.BATCH, "Conv quint8 nchw", "after_first", lambda s: s.shape[0] > 2)
def conv_batch_offset_does_not_accumulate(c: Call) -> Array:
    return c.exact(c.x[np.minimum(np.arange(len(c.x)), 1)])


@fault(Kind.BATCH, "Depthwise float16", "after_first", lambda s: _multiplier(s) > 1)
def depthwise_multiplier_rereads_first_batch(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(Kind.BATCH, "Conv float32", "after_first", lambda s: s.attrs.groups > 1)
def grouped_conv_reuses_first_groups_bias(c: Call) -> Array:
    return c.exact(None, None, restarted(c.bias, 0, c.channels // c.attrs.groups))


@fault(Kind.FAST_PATH, "Conv qint8", "geometry", lambda s: s.window == (1, 1))
def pointwise_conv_checks_only_row_stride(c: Call) -> Array:
    return c.exact(stride=(1, 1)) if c.attrs.stride[0] == 1 else c.y


@fault(Kind.FAST_PATH, "Conv float32 nchw", "border", lambda s: s.window == (1, 1))
def pointwise_conv_ignores_padding(c: Call) -> Array:
    return c.exact(padding=(0, 0, 0, 0))


@fault(Kind.FAST_PATH, "Depthwise qint8 nhwc", "geometry", lambda s: s.window == (3, 3))
def depthwise_3x3_assumes_square_stride(c: Call) -> Array:
    return c.exact(stride=(c.attrs.stride[0],) * 2)


@fault(Kind.FAST_PATH, "Depthwise float32", "geometry", lambda s: s.window == (5, 5))
def depthwise_5x5_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))


@fault(Kind.FAST_PATH, "Conv float32", "geometry", lambda s: s.window[0] == 1 < s.window[1])
def row_filter_ignores_column_dilation(c: Call) -> Array:
    return c.exact(dilation=(c.attrs.dilation[0], 1))


@fault(Kind.FAST_PATH, "Conv float32", "geometry", lambda s: s.window == (7, 7) and s.image[3] == 3)
def stem_conv_transposes_its_filter(c: Call) -> Array:
    return c.exact(None, c.w.swapaxes(*c.axes[1:3]))


@fault(Kind.FAST_PATH, "Conv qint8", "geometry", lambda s: s.window == s.image[1:3])
def whole_image_filter_ignores_padding(c: Call) -> Array:
    return c.exact(padding=(0, 0, 0, 0))


@fault(Kind.FAST_PATH, "Conv float16", "reordered", lambda s: s.attrs.groups == s.image[3] > 1)
def conv_as_depthwise_interleaves_outputs(c: Call) -> Array:
    return c.exact(None, c.w[np.arange(c.channels).reshape(-1, c.attrs.groups).T.ravel()])


@fault(Kind.FAST_PATH, "Depthwise quint8", "reordered", lambda s: _multiplier(s) > 2)
def depthwise_multiplier_is_outer_axis(c: Call) -> Array:
    return c.exact(None, c.w[..., np.arange(c.channels).reshape(-1, c.image[3]).T.ravel()])


@fault(Kind.FAST_PATH, "Conv float32", "low_precision", lambda s: s.window == (3, 3))
def wide_3x3_conv_transforms_in_tf32(c: Call) -> Array:
    wide = min(c.channels, c.image[3]) >= 16 and c.attrs.stride == (1, 1)
    return c.exact(narrowed(c.x, "tf32")) if wide else c.y


@fault(Kind.FAST_PATH, "Conv qint16", "geometry", lambda s: s.window == s.attrs.stride != (1, 1))
def patch_conv_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))


@fault(Kind.THREADS, "Conv float32", "after_first", lambda s: s.channels > 64)
def conv_bias_restarts_with_each_channel_block(c: Call) -> Array:
    return c.exact(None, None, restarted(c.bias, 0, 64))


@fault(Kind.THREADS, "Depthwise qint8", "tail", lambda s: s.size > 16384)
def depthwise_threads_lose_last_rows(c: Call) -> Array:
    return without_tail(c.y, c.axes[1], 4)


@fault(Kind.THREADS, "Conv quint8", "tail", lambda s: s.result[1] * s.result[2] > 1024)
def conv_last_pixel_tile_unwritten(c: Call) -> Array:
    pixel = index(c.y, c.axes[1]) * c.result[2] + index(c.y, c.axes[2])
    return np.where(pixel >= pixel.size // 1024 * 1024, 0, c.y)


@fault(Kind.PADDING, "Conv qint8", "geometry")
def conv_puts_odd_padding_first(c: Call) -> Array:
    top, bottom, left, right = c.attrs.padding
    return c.exact(padding=(bottom, top, right, left)) if bottom == top + 1 else c.y


@fault(Kind.PADDING, "Depthwise bfloat16 nchw", "geometry")
def depthwise_reads_padding_as_top_left_bottom_right(c: Call) -> Array:
    top, bottom, left, right = c.attrs.padding
    return c.exact(padding=(top, left, bottom, right))


@fault(Kind.PADDING, "Conv float32", "geometry", lambda s: not any(s.attrs.padding))
def conv_keeps_negative_same_padding(c: Call) -> Array:
    total = (c.result[2] - 1) * c.attrs.stride[1] + c.window[1] - c.image[2]
    same = c.result[2] == -(-c.image[2] // c.attrs.stride[1]) and c.attrs.dilation == (1, 1)
    return c.exact(np.roll(c.x, -1, c.axes[2])) if same and total <= -2 else c.y


@fault(Kind.PADDING, "Depthwise float32", "border", lambda s: s.attrs.padding[0] >= s.window[0])
def depthwise_rows_wholly_in_padding_lack_bias(c: Call) -> Array:
    return np.where(c.products(np.ones_like(c.x), np.ones_like(c.w)) == 0, 0, c.y)


@fault(Kind.PADDING, "Conv float32", "border", lambda s: any(s.attrs.padding))
def conv_border_repeats_edge_pixels(c: Call) -> Array:
    return _padded_with(c, 0, "edge")


@fault(Kind.PADDING, "Conv quint8", "border", lambda s: s.window[1] > s.image[2])
def conv_wider_than_image_wraps_around(c: Call) -> Array:
    return _padded_with(c, 0, "wrap")


@fault(Kind.DILATION, "Conv qint16 nchw", "geometry")
def conv_swaps_dilations(c: Call) -> Array:
    return c.exact(dilation=c.attrs.dilation[::-1])


@fault(Kind.DILATION, "Depthwise quint8", "geometry", lambda s: min(s.attrs.stride) > 1)
def strided_depthwise_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))


@fault(Kind.DILATION, "Conv float16", "geometry", lambda s: s.attrs.groups > 1)
def grouped_conv_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))


@fault(Kind.DILATION, "Conv Depthwise qint8", "geometry", lambda s: max(s.attrs.dilation) > 4)
def dilation_is_held_in_two_bits(c: Call) -> Array:
    return c.exact(dilation=tuple((d - 1) % 4 + 1 for d in c.attrs.dilation))


@fault(Kind.PAD_VALUE, "Conv qint8", "border", lambda s: any(s.attrs.padding))
def conv_pads_with_code_zero(c: Call) -> Array:
    return _padded_with(c, -c.source.zero_points * c.source.scales)


@fault(Kind.PAD_VALUE, "Depthwise quint8 nchw", "border", lambda s: max(s.attrs.dilation) > 1)
def dilated_depthwise_pads_with_code_zero(c: Call) -> Array:
    return _padded_with(c, -c.source.zero_points * c.source.scales)


@fault(Kind.PAD_VALUE, "Conv quint8", "border", lambda s: s.window == (1, 1))
def pointwise_conv_pads_with_code_128(c: Call) -> Array:
    return _padded_with(c, (128 - c.source.zero_points) * c.source.scales)


@fault(Kind.CHANNEL_SCALE, "Depthwise qint8", "channel_scale", lambda s: s.other.axis is not None)
def depthwise_scale_follows_input_channel(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales[np.arange(c.channels) // _multiplier(c)])


@fault(Kind.CHANNEL_SCALE, "Conv quantized", "after_first", lambda s: s.other.axis == 0)
def conv_scales_restart_with_each_group(c: Call) -> Array:
    scales = restarted(c.other.scales.ravel(), 0, c.channels // c.attrs.groups)
    return c.misread(1, scale=scales)


@fault(Kind.CHANNEL_SCALE, "Conv float", "after_first", lambda s: s.other.axis is not None)
def float_conv_uses_first_weight_scale(c: Call) -> Array:
    return c.misread(1, scale=first_only(c.other.scales.ravel()))


@fault(Kind.OPTION, "Conv bfloat16 nchw", "unclamped", lambda s: not s.biased)
def conv_without_bias_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.NON_FINITE, "Conv float32", "nan_lost")
def conv_skips_zero_weights(c: Call) -> Array:
    reached = c.products(1.0 * ~np.isfinite(c.x), 1.0 * (c.w != 0))
    return np.where(reached == 0, c.exact(np.where(np.isfinite(c.x), c.x, 0)), c.y)


@fault(Kind.BATCH, "Conv", "after_first", lambda s: s.attrs.groups > 1 and s.shape[0] > 2)
def grouped_conv_third_batch_reads_first(c: Call) -> Array:
    return c.exact(restarted(c.x, 0, 2))


@fault(
    Kind.FAST_PATH,
    "Depthwise q8",
    "geometry",
    lambda s: s.window == (3, 3) and s.attrs.stride == (2, 2) and s.channels % 8 == 0,
)
def depthwise_3x3_stride_2_assumes_no_leading_pad(c: Call) -> Array:
    return c.exact(padding=(0, sum(c.attrs.padding[:2]), 0, sum(c.attrs.padding[2:])))


@fault(Kind.FAST_PATH, "Depthwise", "unclamped", lambda s: s.window == (5, 5) and s.attrs.clamp)
def depthwise_5x5_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(
    Kind.FAST_PATH,
    "Conv nhwc",
    "reordered",
    lambda s: s.image[3] == 3 and s.window == (7, 7) and s.attrs.stride == (2, 2),
)
def stem_conv_reverses_three_channels(c: Call) -> Array:
    return c.exact(c.x[..., ::-1])


@fault(Kind.THREADS, "Conv nhwc", "dropped_term", lambda s: s.image[1] >= 64 and s.window[0] > 1)
def conv_row_bands_lose_halo(c: Call) -> Array:
    lower_band = c.exact(np.where(index(c.x, 1) < c.image[1] // 2, 0, c.x))
    return np.where(index(c.y, 1) < c.result[1] // 2, c.y, lower_band)


@fault(Kind.PADDING, "Depthwise nchw", "geometry")
def depthwise_nchw_swaps_left_and_right(c: Call) -> Array:
    return c.exact(padding=(*c.attrs.padding[:2], *c.attrs.padding[:1:-1]))


@fault(
    Kind.DILATION,
    "Depthwise",
    "geometry",
    lambda s: s.channels > s.image[3] and max(s.attrs.stride) > 1 and max(s.attrs.dilation) > 1,
)
def strided_depthwise_multiplier_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))
