"""Faults in pooling and resizing."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import (
    first_only,
    floored,
    index,
    leftover,
    narrowed,
    whole,
    without_tail,
    wrapped,
)
from refkit.core.dtypes import Array
from refkit.ops.pooling import window_counts


def _touches_padding(c: Call) -> Array:
    return window_counts(c.layer) < c.terms


def _is_global(s: Site) -> bool:
    return s.result[1:3] == (1, 1)


def _ceil(s: Site) -> bool:
    return s.attrs.rounding == "ceil"


def _summed_in(c: Call, bits: int) -> Array:
    unit = c.source.scales / window_counts(c.layer, c.attrs.count_padding)
    return c.clamped(wrapped(whole(c.exact(clamp=None) / unit), bits) * unit)


def _nearest(c: Call, rows: Array, columns: Array) -> Array:
    picked = c.x.take(rows.astype(int), c.axes[1], mode="clip")
    return picked.take(columns.astype(int), c.axes[2], mode="clip")


def _sides(c: Call) -> list[tuple[Array, int, int]]:
    """For height and width: the output indices, the input's length and the output's."""
    return [(np.arange(c.result[i]), c.image[i], c.result[i]) for i in (1, 2)]


def _plain(s: Site) -> bool:
    return not (s.attrs.align_corners or s.attrs.half_pixel_centers)


@fault(Kind.TAIL, "Pooling2d max quint8 nhwc", "tail")
def max_pool_skips_leftover_channels(c: Call) -> Array:
    return without_tail(c.y, -1, 64)


@fault(Kind.TAIL, "Pooling2d l2 float16 nchw", "tail")
def l2_pool_leftover_columns_lack_root(c: Call) -> Array:
    return np.where(leftover(c.y, -1, 8), c.y**2, c.y)


@fault(Kind.TAIL, "Pooling2d average float32", "dropped_term", _is_global)
def global_pool_drops_leftover_columns(c: Call) -> Array:
    return c.exact(without_tail(c.x, c.axes[2], 8))


@fault(Kind.BATCH, "Pooling2d average qint16 nchw", "after_first")
def average_pool_rereads_first_batch(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(Kind.FAST_PATH, "Pooling2d max float32", "geometry", lambda s: s.window == (2, 2))
def max_pool_2x2_assumes_stride_two(c: Call) -> Array:
    return c.exact(stride=(2, 2)) if c.attrs.stride[0] == 2 else c.y


@fault(Kind.FAST_PATH, "Pooling2d average qint8", "geometry", _is_global)
def one_output_is_taken_for_global_pooling(c: Call) -> Array:
    return c.clamped(c.x.mean(c.axes[1:3], keepdims=True))


@fault(Kind.FAST_PATH, "Pooling2d l2 float32", "sign", lambda s: s.window == (1, 1))
def l2_pool_of_one_pixel_is_a_copy(c: Call) -> Array:
    return c.exact(function="max")


@fault(Kind.FAST_PATH, "Pooling2d max qint8", "unclamped", lambda s: s.terms > 9)
def multipass_max_pool_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.THREADS, "Pooling2d float32", "tail", lambda s: s.size > 8192)
def pool_threads_lose_last_rows(c: Call) -> Array:
    return without_tail(c.y, c.axes[1], 4)


@fault(Kind.CEIL, "Pooling2d max bfloat16", "border", _ceil)
def ceil_overhang_counts_as_zero(c: Call) -> Array:
    return np.where(window_counts(c.layer, True) < c.terms, c.clamped(np.maximum(c.y, 0)), c.y)


@fault(Kind.CEIL, "Pooling2d average quint8", "shape", _ceil)
def ceil_keeps_a_window_wholly_in_padding(c: Call) -> Array:
    reach = (c.result[2] - 1) * c.attrs.stride[1] + (c.window[1] - 1) * c.attrs.dilation[1] + 1
    extra = reach < c.image[2] + sum(c.attrs.padding[2:])
    return c.y.take(np.arange(c.result[2] + extra), c.axes[2], mode="clip")


@fault(Kind.DIVISOR, "Pooling2d average float16", "border", lambda s: s.attrs.count_padding)
def divisor_counts_the_overhang(c: Call) -> Array:
    return c.clamped(c.exact(clamp=None) * window_counts(c.layer, True) / c.terms)


@fault(Kind.DIVISOR, "Pooling2d average qint8 nchw", "border")
def average_always_counts_padding(c: Call) -> Array:
    return c.exact(count_padding=True)


@fault(Kind.DIVISOR, "Pooling2d l2 quint8", "border")
def l2_pool_never_counts_padding(c: Call) -> Array:
    return c.exact(count_padding=False)


@fault(Kind.DIVISOR, "Pooling2d average float32", "border", lambda s: not any(s.attrs.padding[::2]))
def padding_only_after_is_taken_for_none(c: Call) -> Array:
    return c.exact(count_padding=True)


@fault(Kind.DIVISOR, "Pooling2d average quint8", "gain", lambda s: s.terms > 255)
def divisor_is_held_in_a_byte(c: Call) -> Array:
    return c.y * c.terms / max(c.terms % 256, 1)


@fault(Kind.PADDING, "Pooling2d max float32", "border")
def max_pool_pads_with_zero(c: Call) -> Array:
    return np.where(_touches_padding(c), c.clamped(np.maximum(c.y, 0)), c.y)


@fault(Kind.PADDING, "Pooling2d max qint16", "geometry")
def max_pool_uses_top_padding_on_the_left(c: Call) -> Array:
    top, bottom, _, right = c.attrs.padding
    return c.exact(padding=(top, bottom, top, right))


@fault(Kind.DILATION, "Pooling2d average quint8 nchw", "geometry")
def average_pool_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))


@fault(Kind.PAD_VALUE, "Pooling2d average qint8", "border", lambda s: s.attrs.count_padding)
def average_pool_pads_with_code_zero(c: Call) -> Array:
    share = 1 - window_counts(c.layer) / window_counts(c.layer, True)
    return c.clamped(c.exact(clamp=None) - share * c.source.zero_points * c.source.scales)


@fault(Kind.ROUNDING, "Pooling2d average quint8", "rounded_down")
def average_pool_divides_without_rounding(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.ROUNDING, "Pooling2d average qint8", "rounded_up")
def average_pool_adds_half_to_negative_sums(c: Call) -> Array:
    return c.coded(np.trunc(c.steps + c.target.zero_points + 0.5) - c.target.zero_points)


@fault(Kind.LIMITS, "Pooling2d max float32", "limit")
def max_pool_starts_from_minus_a_billion(c: Call) -> Array:
    return c.clamped(np.maximum(c.exact(clamp=None), -1e9))


@fault(Kind.LIMITS, "Pooling2d max qint8", "limit")
def max_pool_starts_from_minus_127(c: Call) -> Array:
    return c.exact(c.x + (c.codes[0] == -128) * c.source.scales)


@fault(Kind.ACCUMULATOR, "Pooling2d average qint8", "wrapped")
def average_pool_sums_in_int16(c: Call) -> Array:
    return _summed_in(c, 16)


@fault(Kind.ACCUMULATOR, "Pooling2d average qint16", "wrapped")
def int16_average_pool_sums_in_24_bits(c: Call) -> Array:
    return _summed_in(c, 24)


@fault(Kind.ACCUMULATOR, "Pooling2d l2 float16", "overflow")
def l2_pool_squares_in_float16(c: Call) -> Array:
    return c.exact(np.where(np.abs(c.x) >= 256, np.inf, c.x))


@fault(Kind.QUANTIZATION, "Pooling2d max quint8", "zero_point")
def max_pool_copies_codes(c: Call) -> Array:
    return c.misread(0, scale=c.target.scale, zero_point=c.target.zero_point)


@fault(Kind.QUANTIZATION, "Pooling2d average qint8", "zero_point")
def pool_compares_only_scales(c: Call) -> Array:
    return c.misread(0, zero_point=c.target.zero_point) if c.rescale == 1 else c.y


@fault(Kind.NON_FINITE, "Pooling2d max float16", "nan_lost")
def max_pool_skips_nan(c: Call) -> Array:
    return c.exact(np.where(np.isnan(c.x), -np.inf, c.x))


@fault(Kind.NON_FINITE, "Pooling2d max float32", "limit")
def max_pool_starts_from_lowest_finite(c: Call) -> Array:
    return np.maximum(c.y, np.finfo(np.float32).min)


@fault(Kind.TAIL, "Resize bilinear quint8 nhwc", "tail")
def bilinear_leftover_channels_take_nearest(c: Call) -> Array:
    return np.where(leftover(c.y, -1, 16), c.exact(method="nearest"), c.y)


@fault(Kind.BATCH, "Resize nearest float16 nchw", "after_first")
def resize_rereads_first_batch(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(Kind.FAST_PATH, "Resize bilinear qint8", "geometry", lambda s: s.result[1] == 2 * s.image[1])
def doubling_ignores_align_corners(c: Call) -> Array:
    return c.exact(align_corners=False) if c.result[2] == 2 * c.image[2] else c.y


@fault(Kind.FAST_PATH, "Resize bilinear quint8", "zero_point", lambda s: s.image == s.result)
def resize_to_same_size_copies_codes(c: Call) -> Array:
    return c.codes[0]


@fault(
    Kind.FAST_PATH, "Resize bilinear float32", "geometry", lambda s: s.result[2] == 8 * s.image[2]
)
def eightfold_resize_assumes_half_pixel_centers(c: Call) -> Array:
    return c.exact(half_pixel_centers=True, align_corners=False)


@fault(Kind.COORDINATES, "Resize nearest qint8", "geometry", lambda s: s.attrs.align_corners)
def aligned_nearest_rounds_ties_to_even(c: Call) -> Array:
    return _nearest(c, *(np.rint(i * (old - 1) / max(new - 1, 1)) for i, old, new in _sides(c)))


@fault(Kind.COORDINATES, "Resize nearest float32", "geometry", lambda s: s.attrs.half_pixel_centers)
def half_pixel_nearest_prefers_the_lower_pixel(c: Call) -> Array:
    return _nearest(c, *(np.ceil((i + 0.5) * old / new) - 1 for i, old, new in _sides(c)))


@fault(Kind.COORDINATES, "Resize nearest quint8", "geometry", _plain)
def nearest_step_has_ten_fraction_bits(c: Call) -> Array:
    return _nearest(c, *(i * ((old << 10) // new + 1) >> 10 for i, old, new in _sides(c)))


@fault(Kind.COORDINATES, "Resize bilinear float16", "nan", lambda s: s.attrs.align_corners)
def aligned_resize_to_one_divides_by_zero(c: Call) -> Array:
    return c.y * np.nan if 1 in c.attrs.size else c.y


@fault(Kind.COORDINATES, "Resize bilinear float32", "border", lambda s: s.attrs.half_pixel_centers)
def bilinear_blends_the_border_with_zero(c: Call) -> Array:
    position = (index(c.y, c.axes[2]) + 0.5) * c.image[2] / c.result[2] - 0.5
    return c.y * np.minimum(1, 1 + position)


@fault(Kind.COORDINATES, "Resize nearest float32", "geometry", _plain)
def nearest_index_is_held_in_a_byte(c: Call) -> Array:
    return _nearest(c, *(i * old // new % 256 for i, old, new in _sides(c)))


@fault(Kind.OPTION, "Resize bilinear qint16 nchw", "geometry")
def bilinear_ignores_half_pixel_centers(c: Call) -> Array:
    return c.exact(half_pixel_centers=False)


@fault(Kind.ROUNDING, "Resize bilinear qint8", "rounded_down")
def bilinear_shifts_without_rounding(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.PRECISION, "Resize bilinear float32", "low_precision")
def bilinear_reads_a_float16_texture(c: Call) -> Array:
    return c.exact(narrowed(c.x, "float16"))


@fault(
    Kind.TAIL, "Pooling2d max q8 nhwc", "tail", lambda s: s.channels > 16 and s.channels % 16 == 1
)
def max_pool_last_channel_of_17_unwritten(c: Call) -> Array:
    return without_tail(c.y, -1, 16)


@fault(Kind.BATCH, "Resize bilinear nchw", "after_first", lambda s: s.shape[0] > 1)
def bilinear_nchw_reads_first_batch(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(
    Kind.FAST_PATH,
    "Pooling2d average",
    "unclamped",
    lambda s: s.window == s.image[1:3] and s.attrs.clamp,
)
def global_average_skips_clamp(c: Call) -> Array:
    return c.exact(clamp=None)


@fault(Kind.CEIL, "Pooling2d l2", "border", lambda s: s.attrs.rounding == "ceil")
def l2_ceil_window_unwritten(c: Call) -> Array:
    return np.where(window_counts(c.layer, True) < c.terms, 0, c.y)


@fault(
    Kind.CEIL,
    "Pooling2d max q8",
    "border",
    lambda s: s.attrs.rounding == "ceil" and not any(s.attrs.padding),
)
def quantized_max_ceil_overhang_reads_zero_point(c: Call) -> Array:
    return np.where(window_counts(c.layer) < c.terms, c.clamped(np.maximum(c.y, 0)), c.y)


@fault(Kind.DIVISOR, "Pooling2d l2 quantized", "border", lambda s: any(s.attrs.padding))
def l2_always_counts_padding(c: Call) -> Array:
    return c.exact(count_padding=True)


@fault(
    Kind.DIVISOR,
    "Pooling2d average",
    "gain",
    lambda s: max(s.attrs.dilation) > 1 and s.attrs.count_padding,
)
def dilated_average_divides_by_extent(c: Call) -> Array:
    return c.y * c.terms / np.prod((np.array(c.window) - 1) * c.attrs.dilation + 1)


@fault(Kind.DILATION, "Pooling2d max float16", "geometry", lambda s: s.attrs.dilation[1] > 1)
def half_max_pool_ignores_width_dilation(c: Call) -> Array:
    return c.exact(dilation=(c.attrs.dilation[0], 1))


@fault(
    Kind.COORDINATES,
    "Resize nearest",
    "geometry",
    lambda s: s.image[1] % s.result[1] == 0 and s.image[2] % s.result[2] == 0,
)
def nearest_halving_ignores_half_pixel(c: Call) -> Array:
    return c.exact(half_pixel_centers=False)


@fault(Kind.ROUNDING, "Pooling2d average q8", "rounded_down", lambda s: s.terms == 4)
def quantized_average_shifts_down(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.ACCUMULATOR, "Pooling2d average float16", "overflow")
def half_average_sum_overflows(c: Call) -> Array:
    return np.where(np.abs(c.y) * c.terms > 65520, c.y * np.inf, c.y)
