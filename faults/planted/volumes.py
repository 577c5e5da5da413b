"""Faults in transposed convolutions, and in windows of three axes."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import first_only, floored, narrowed, without_tail
from refkit.core.dtypes import Array

_TRANSPOSED = "TransposeConvolution2d"


def _channel_axis(s: Site) -> int:
    return s.layout.index("c")


def _spatial_axes(s: Site) -> tuple[int, ...]:
    return tuple(axis for axis, letter in enumerate(s.layout) if letter in "dhw")


@fault(Kind.PERMUTATION, f"{_TRANSPOSED} float32 nchw", "geometry")
def transposed_conv_flips_its_filter(c: Call) -> Array:
    return c.exact(None, np.flip(c.w, _spatial_axes(c)))


@fault(Kind.PERMUTATION, f"{_TRANSPOSED} float16", "geometry", lambda s: s.attrs.groups == 1)
def transposed_conv_swaps_equal_channel_axes(c: Call) -> Array:
    swapped = c.w.swapaxes(0, _channel_axis(c))
    return c.exact(None, swapped) if swapped.shape == c.w.shape else c.y


@fault(Kind.PADDING, f"{_TRANSPOSED} qint8 nhwc", "geometry")
def transposed_conv_crops_the_odd_row_from_the_start(c: Call) -> Array:
    top, bottom, left, right = c.attrs.padding
    return c.exact(padding=(bottom, top, right, left))


@fault(Kind.PADDING, f"{_TRANSPOSED} float32 nhwc", "border")
def output_padding_is_filled_with_zeros(c: Call) -> Array:
    rows, columns = np.subtract(c.result[1:3], c.attrs.output_padding)
    y = np.zeros_like(c.y)
    y[:, :rows, :columns] = c.y[:, :rows, :columns]
    return y


@fault(Kind.FAST_PATH, f"{_TRANSPOSED} bfloat16", "bias", lambda s: s.biased)
def transposed_conv_leaves_gaps_without_bias(c: Call) -> Array:
    return np.where(c.products(np.ones_like(c.x), np.ones_like(c.w)) == 0, 0, c.y)


@fault(Kind.DILATION, f"{_TRANSPOSED} float16 nchw", "geometry", lambda s: min(s.attrs.stride) > 1)
def strided_transposed_conv_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1))


@fault(Kind.PAD_VALUE, f"{_TRANSPOSED} quint8 nhwc", "zero_point", lambda s: s.attrs.groups == 1)
def transposed_conv_stuffs_with_code_zero(c: Call) -> Array:
    missed = c.w.sum((1, 2, 3)) - c.products(np.ones_like(c.x))
    return c.finished(c.products() - missed * c.source.zero_points * c.source.scales)


@fault(Kind.CHANNEL_SCALE, f"{_TRANSPOSED} qint8", "channel_scale", lambda s: s.other.axis == 0)
def transposed_conv_uses_the_first_scale(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales.flat[0])


@fault(Kind.STATE, f"{_TRANSPOSED} float32", "state_leak", lambda s: s.other.constant)
def transposed_conv_never_clears_its_sums(c: Call) -> Array:
    return c.y + c.last_run(c.y, 0)


@fault(Kind.TAIL, f"{_TRANSPOSED} Convolution3d float32", "dropped_term")
def wide_conv_skips_leftover_input_channels(c: Call) -> Array:
    return c.exact(without_tail(c.x, _channel_axis(c), 32))


@fault(Kind.PRECISION, f"{_TRANSPOSED} Convolution3d float32", "low_precision")
def wide_conv_multiplies_in_tf32(c: Call) -> Array:
    return c.exact(narrowed(c.x, "tf32"), narrowed(c.w, "tf32"))


@fault(Kind.DILATION, "Convolution3d float32", "geometry")
def conv3d_ignores_dilation_in_depth(c: Call) -> Array:
    return c.exact(dilation=(1, *c.attrs.dilation[1:]))


@fault(Kind.PADDING, "Convolution3d float16", "geometry")
def conv3d_swaps_front_and_back_padding(c: Call) -> Array:
    return c.exact(padding=(*c.attrs.padding[1::-1], *c.attrs.padding[2:]))


@fault(Kind.CHANNEL_SCALE, "Convolution3d qint8", "channel_scale", lambda s: s.other.axis == 0)
def conv3d_uses_the_first_scale(c: Call) -> Array:
    return c.misread(1, scale=c.other.scales.flat[0])


@fault(Kind.BATCH, "Convolution3d bfloat16", "after_first")
def conv3d_reads_the_first_batch(c: Call) -> Array:
    return first_only(c.y)


@fault(Kind.DIVISOR, "Pooling3d average float32", "geometry")
def average3d_always_counts_padding(c: Call) -> Array:
    return c.exact(count_padding=True)


@fault(Kind.CEIL, "Pooling3d average float16", "border", lambda s: s.attrs.rounding == "ceil")
def average3d_counts_what_hangs_beyond_the_padding(c: Call) -> Array:
    room = np.add(c.attrs.padding, np.outer(c.attrs.window, (0, 1)).ravel())
    return c.exact(padding=tuple(room.tolist()))


@fault(Kind.DILATION, "Pooling3d max qint8", "geometry")
def max3d_ignores_dilation(c: Call) -> Array:
    return c.exact(dilation=(1, 1, 1))


@fault(Kind.PAD_VALUE, "Pooling3d max float32", "border")
def max3d_pads_with_zero(c: Call) -> Array:
    padded = c.exact(np.ones_like(c.x), function="average", count_padding=True, clamp=None) < 1
    return np.where(padded, np.maximum(c.y, 0), c.y)


@fault(Kind.NON_FINITE, "Pooling3d max float16", "nan_lost")
def max3d_skips_nan(c: Call) -> Array:
    return c.exact(np.where(np.isnan(c.x), -np.inf, c.x))


@fault(Kind.ROUNDING, "Pooling3d average quint8", "rounded_down")
def average3d_rounds_down(c: Call) -> Array:
    return c.coded(floored(c.steps))
