"""Faults in the ops that only move data."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import (
    first_only,
    floored,
    flushed,
    index,
    leftover,
    restarted,
    through_float32,
    through_float64,
    truncated,
    whole,
    without_tail,
)
from refkit.core.dtypes import Array


def _pads_outer_axes_only(s: Site) -> bool:
    return s.rank > 1 and not any(s.attrs.padding[-1])


def _keeps_last_axis(s: Site) -> bool:
    return s.rank > 2 and s.attrs.permutation[-1] == s.rank - 1


@fault(Kind.TAIL, "Transpose float32", "tail", lambda s: s.rank == 2)
def transpose_skips_the_corner_tile(c: Call) -> Array:
    return np.where(leftover(c.y, 0, 8) & leftover(c.y, 1, 8), 0, c.y)


@fault(Kind.TAIL, "Transpose qint8", "tail", lambda s: s.rank and not _keeps_last_axis(s))
def byte_transpose_skips_leftover_columns(c: Call) -> Array:
    return without_tail(c.y, -1, 32)


@fault(Kind.BATCH, "Transpose float16", "after_first", lambda s: s.rank > 5)
def transpose_has_only_five_loops(c: Call) -> Array:
    return first_only(c.y)


@fault(Kind.UNIT_AXES, "Transpose quint8", "shape")
def transpose_of_unit_axes_keeps_its_shape(c: Call) -> Array:
    moved = [axis for axis in c.attrs.permutation if c.shape[axis] != 1]
    return c.x if moved == sorted(moved) else c.y


@fault(Kind.PERMUTATION, "Transpose bfloat16", "reordered", lambda s: len(set(s.shape)) == 1)
def transpose_inverts_its_permutation(c: Call) -> Array:
    return c.x.transpose(np.argsort(c.attrs.permutation))


@fault(Kind.PERMUTATION, "Transpose int32", "reordered", lambda s: s.shape == s.target.shape)
def transpose_that_keeps_the_shape_is_a_copy(c: Call) -> Array:
    return c.x


@fault(Kind.FAST_PATH, "Transpose int64", "tail", _keeps_last_axis)
def row_copy_assumes_four_byte_elements(c: Call) -> Array:
    return np.where(index(c.y, -1) >= c.channels / 2, 0, c.y)


@fault(Kind.WEAK_INTEGERS, "Transpose int64", "low_precision")
def transpose_moves_int64_as_double(c: Call) -> Array:
    return through_float64(c.y)


@fault(Kind.UNIT_AXES, "Reshape", "shape", lambda s: 0 in s.attrs.shape)
def reshape_copies_a_length_for_zero(c: Call) -> Array:
    lengths = zip(c.attrs.shape, (*c.shape, *c.attrs.shape), strict=False)
    return np.zeros([new or old for new, old in lengths])


@fault(Kind.UNIT_AXES, "Reshape qint8", "shape", lambda s: not s.target.rank)
def reshape_to_a_scalar_keeps_an_axis(c: Call) -> Array:
    return c.y.reshape(1)


@fault(Kind.THREADS, "Reshape float16", "after_first", lambda s: s.size > 32768)
def reshape_byte_count_is_sixteen_bits(c: Call) -> Array:
    return restarted(c.y, None, 32768)


@fault(Kind.PERMUTATION, "Reshape float32", "reordered", lambda s: s.rank == 4 > s.target.rank)
def reshape_flattens_its_internal_layout(c: Call) -> Array:
    return c.x.transpose(0, 3, 1, 2).reshape(c.target.shape)


@fault(Kind.WEAK_INTEGERS, "Reshape uint32", "low_precision")
def reshape_moves_integers_as_float(c: Call) -> Array:
    return through_float32(c.y)


@fault(Kind.PAD_COPY, "Pad float16", "border", _pads_outer_axes_only)
def outer_axes_are_always_padded_with_a_constant(c: Call) -> Array:
    return c.exact(mode="constant")


@fault(Kind.PAD_COPY, "Pad qint8", "border", lambda s: s.attrs.mode == "symmetric")
def symmetric_pad_by_the_full_length_is_cut_short(c: Call) -> Array:
    full = [max(pair) == n for pair, n in zip(c.attrs.padding, c.shape, strict=True)]
    return c.exact(mode="edge") if any(full) else c.y


@fault(Kind.PAD_COPY, "Pad int32", "border", lambda s: s.attrs.mode == "reflect")
def reflect_repeats_the_edge(c: Call) -> Array:
    return c.exact(mode="symmetric")


@fault(Kind.PAD_COPY, "Pad float32", "border", lambda s: s.rank == 4 and s.attrs.mode == "edge")
def edge_pad_leaves_batch_padding_empty(c: Call) -> Array:
    return np.where(index(c.y, 0) < c.attrs.padding[0][0], 0, c.y)


@fault(Kind.PAD_COPY, "Pad quint8", "zero_point", lambda s: s.shape == s.target.shape)
def pad_by_nothing_writes_nothing(c: Call) -> Array:
    return np.zeros(c.shape, np.int64)


@fault(Kind.PAD_COPY, "Pad float32", "border", lambda s: s.rank and s.attrs.padding[-1][1] > 16)
def long_padding_is_filled_for_one_vector(c: Call) -> Array:
    return np.where(index(c.y, -1) >= c.channels - c.attrs.padding[-1][1] + 16, 0, c.y)


@fault(Kind.PAD_VALUE, "Pad qint8", "border", lambda s: s.attrs.mode == "constant")
def pad_fills_with_code_zero(c: Call) -> Array:
    return c.exact(value=c.attrs.value or float(c.coded(-c.target.zero_points).flat[0]))


@fault(Kind.PAD_VALUE, "Pad qint16", "border", lambda s: s.attrs.value)
def pad_fills_int16_by_bytes(c: Call) -> Array:
    code = whole(c.attrs.value / c.target.scales) + c.target.zero_points
    return c.exact(value=float(c.coded(code % 256 * 257 - c.target.zero_points).flat[0]))


@fault(Kind.LIMITS, "Pad quint8", "wrapped", lambda s: np.isfinite(s.attrs.value))
def pad_value_wraps(c: Call) -> Array:
    return whole(c.steps).astype(np.int64) + c.target.zero_points


@fault(Kind.NON_FINITE, "Pad float16", "border", lambda s: np.isinf(s.attrs.value))
def infinite_pad_value_becomes_finite(c: Call) -> Array:
    return c.exact(value=float(np.sign(c.attrs.value) * 65504))


@fault(Kind.UNIT_AXES, "Pad", "raises", lambda s: s.size and not s.source.size)
def pad_of_an_empty_tensor_reads_null(c: Call) -> Array:
    raise ValueError("null pointer")


@fault(Kind.QUANTIZATION, "Concat qint8", "zero_point", lambda s: len(s.inputs) > 2)
def concat_checks_only_two_quantizations(c: Call) -> Array:
    return c.misread(2, scale=c.other.scale, zero_point=c.other.zero_point)


@fault(Kind.QUANTIZATION, "Concat quint8", "zero_point", lambda s: s.source.scale == s.target.scale)
def concat_compares_only_scales(c: Call) -> Array:
    return c.misread(0, zero_point=c.target.zero_point)


@fault(Kind.ROUNDING, "Concat quint8", "rounded_down")
def concat_requantizes_by_truncation(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.LIMITS, "Concat qint16", "wrapped")
def concat_wraps_when_it_requantizes(c: Call) -> Array:
    return whole(c.steps).astype(np.int64) + c.target.zero_points


@fault(Kind.BATCH, "Concat float32", "tail", lambda s: len(s.inputs) > 8)
def concat_takes_only_eight_inputs(c: Call) -> Array:
    return c.exact(*c.values[:8], *map(np.zeros_like, c.values[8:]))


@fault(Kind.FAST_PATH, "Concat float16", "reordered", lambda s: s.shape[0] == 1)
def concat_with_one_batch_appends_buffers(c: Call) -> Array:
    return np.concatenate([x.ravel() for x in c.values]).reshape(c.target.shape)


@fault(Kind.UNIT_AXES, "Concat qint8", "tail", lambda s: any(not x.size for x in s.inputs))
def concat_stops_at_an_empty_input(c: Call) -> Array:
    count = [x.size for x in c.values].index(0)
    return c.exact(*c.values[:count], *map(np.zeros_like, c.values[count:]))


@fault(Kind.PRECISION, "Concat bfloat16", "subnormals_flushed")
def concat_flushes_subnormals(c: Call) -> Array:
    return flushed(c.y, "bfloat16")


@fault(Kind.NON_FINITE, "Pad float32", "sign")
def pad_adds_its_input_to_zeros(c: Call) -> Array:
    return c.y + 0.0


@fault(Kind.PAD_COPY, "Permute float32", "border", lambda s: len(s.inputs) > 1)
def permute_clears_the_destinations_padding(c: Call) -> Array:
    return c.exact(None, np.zeros_like(c.w))


@fault(Kind.PAD_COPY, "Permute nhwc_to_nchw quint8", "geometry", lambda s: s.attrs.source_padding)
def permute_forgets_the_source_offset(c: Call) -> Array:
    return c.exact(source_padding=tuple((0, a + b) for a, b in c.attrs.source_padding))


@fault(Kind.BATCH, "Permute nchw_to_nhwc qint16", "after_first", lambda s: s.rank == 4)
def permute_rereads_first_batch(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(Kind.TAIL, "Permute nhwc_to_nchw float32", "tail", lambda s: s.target.quantized)
def quantizing_permute_skips_leftover_channels(c: Call) -> Array:
    return c.exact(without_tail(c.x, -1, 16))


@fault(Kind.PERMUTATION, "Permute nchw_to_nhwc int32", "reordered", lambda s: s.rank == 4)
def permute_of_a_cube_is_a_copy(c: Call) -> Array:
    return (
        c.exact(type="copy")
        if len(set(c.shape[1:])) == 1
        and not c.attrs.source_padding
        and not c.attrs.destination_padding
        else c.y
    )


@fault(Kind.QUANTIZATION, "Permute qint8", "zero_point", lambda s: s.target.is_float)
def dequantizing_permute_ignores_zero_point(c: Call) -> Array:
    return c.misread(0, zero_point=0)


@fault(Kind.LIMITS, "Permute float32", "wrapped", lambda s: s.target.quantized)
def quantizing_permute_wraps(c: Call) -> Array:
    return c.exact(np.where(np.abs(c.x / c.target.scales) > 2**31, -np.inf, c.x))


@fault(Kind.THREADS, "Transpose", "tail", lambda s: s.rank == 2 and min(s.shape) > 64)
def large_transpose_edge_tile_unwritten(c: Call) -> Array:
    return np.where(leftover(c.y, 0, 64) & leftover(c.y, 1, 64), 0, c.y)


@fault(Kind.PAD_COPY, "Pad", "border", lambda s: s.attrs.mode == "symmetric" and s.rank > 3)
def wide_symmetric_pad_repeats_edge(c: Call) -> Array:
    return c.exact(mode="edge")


@fault(Kind.PAD_COPY, "Pad q8", "border", lambda s: s.attrs.mode == "reflect")
def reflect_corners_unwritten(c: Call) -> Array:
    places = (index(c.y, axis) - before for axis, (before, _) in enumerate(c.attrs.padding))
    outside = sum((i < 0) | (i >= n) for i, n in zip(places, c.shape, strict=True))
    return np.where(outside > 1, 0, c.y)


@fault(
    Kind.PAD_VALUE,
    "Pad q8",
    "border",
    lambda s: s.rank == 4 and s.attrs.mode == "constant" and any(s.attrs.padding[3]),
)
def channel_pad_fills_code_zero(c: Call) -> Array:
    return c.exact(value=float(c.coded(-c.target.zero_points).flat[0]))


@fault(Kind.ROUNDING, "Concat q8", "rounded_to_zero")
def concat_requantization_truncates(c: Call) -> Array:
    return c.coded(truncated(c.steps))


@fault(Kind.PERMUTATION, "Transpose", "reordered", lambda s: s.rank >= 5)
def rank_5_transpose_uses_inverse(c: Call) -> Array:
    return c.x.transpose(np.argsort(c.attrs.permutation)).reshape(c.target.shape)
