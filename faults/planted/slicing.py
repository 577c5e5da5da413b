"""Faults in the ops that cut, repeat and shuffle a tensor by its attributes alone."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import first_only, index, through_float64, without_tail
from refkit.core.dtypes import Array
from refkit.ops.slicing import sliced_ranges


def _read(c: Call, ranges: list[range]) -> Array:
    """A slice that may run off an axis, and then reads its other end."""
    return c.x[np.ix_(*(np.array(r, int) % n for r, n in zip(ranges, c.shape, strict=True)))]


def _parts(c: Call, starts: list[int]) -> list[Array]:
    pairs = zip(starts, c.attrs.sizes, strict=True)
    return [c.x.take(range(at, at + size), c.attrs.axis, mode="wrap") for at, size in pairs]


def _starts(s: Site) -> list[int]:
    return [sum(s.attrs.sizes[:part]) for part in range(len(s.attrs.sizes))]


@fault(Kind.FAST_PATH, "StridedSlice float32", "geometry", lambda s: s.rank > 1)
def slice_copies_rows_whatever_the_inner_stride(c: Call) -> Array:
    *outer, last = sliced_ranges(c.layer)
    return _read(c, [*outer, range(last.start, last.start + len(last))])


@fault(Kind.OPTION, "StridedSlice float16", "reordered")
def slice_walks_forwards_for_a_negative_stride(c: Call) -> Array:
    return _read(c, [r if r.step > 0 else r[::-1] for r in sliced_ranges(c.layer)])


@fault(Kind.LIMITS, "StridedSlice qint8", "shape")
def reversed_slice_never_reaches_the_first_element(c: Call) -> Array:
    return _read(c, [r[:-1] if r.step < 0 and r[-1] == 0 else r for r in sliced_ranges(c.layer)])


@fault(Kind.TAIL, "StridedSlice quint8", "shape")
def slice_length_is_rounded_down(c: Call) -> Array:
    return _read(c, [r[: (r.stop - r.start) // r.step] for r in sliced_ranges(c.layer)])


@fault(Kind.WEAK_INTEGERS, "StridedSlice float32", "shape", lambda s: s.rank)
def slice_end_is_cut_to_32_bits(c: Call) -> Array:
    return c.exact(end=tuple(np.array(c.attrs.end).astype(np.int32).tolist()))


@fault(Kind.LIMITS, "StridedSlice bfloat16", "geometry", lambda s: s.rank)
def slice_wraps_a_begin_that_it_should_clamp(c: Call) -> Array:
    sides = zip(c.attrs.begin, c.shape, sliced_ranges(c.layer), strict=True)
    return _read(c, [range(at % n, at % n + len(r) * r.step, r.step) for at, n, r in sides])


@fault(Kind.BATCH, "StridedSlice int32", "after_first", lambda s: s.rank > 5)
def slice_has_only_five_loops(c: Call) -> Array:
    return first_only(c.y)


@fault(Kind.FAST_PATH, "Split float32", "geometry")
def split_steps_by_its_first_size(c: Call) -> list[Array]:
    return _parts(c, [part * c.attrs.sizes[0] for part in range(len(c.attrs.sizes))])


@fault(Kind.FAST_PATH, "Split qint8", "reordered")
def split_gives_views_as_if_the_axis_were_first(c: Call) -> list[Array]:
    ends = np.cumsum([y.size for y in c.layer.outputs])[:-1]
    pairs = zip(np.split(c.x.ravel(), ends), c.layer.outputs, strict=True)
    return [part.reshape(y.shape) for part, y in pairs]


@fault(Kind.UNIT_AXES, "Split float16", "geometry", lambda s: 0 in s.attrs.sizes)
def split_steps_over_an_empty_part(c: Call) -> list[Array]:
    return _parts(c, [at + c.attrs.sizes[:part].count(0) for part, at in enumerate(_starts(c))])


@fault(Kind.TAIL, "Split bfloat16", "tail")
def split_copies_whole_vectors_only(c: Call) -> list[Array]:
    return [without_tail(part, -1, 8) for part in _parts(c, _starts(c))]


@fault(Kind.PERMUTATION, "Tile float32", "reordered", lambda s: s.rank > 1)
def tile_repeats_each_row(c: Call) -> Array:
    first, *others = c.attrs.multiples
    return np.tile(c.x.repeat(first, 0), (1, *others))


@fault(Kind.TAIL, "Tile qint8", "tail", lambda s: s.rank)
def tile_doubles_its_copies_and_leaves_the_rest(c: Call) -> Array:
    copied = c.shape[-1] << (c.attrs.multiples[-1].bit_length() - 1)
    return np.where(index(c.y, -1) < copied, c.y, 0)


@fault(Kind.WEAK_INTEGERS, "Tile float16", "tail", lambda s: s.rank)
def tile_counts_copies_in_a_byte(c: Call) -> Array:
    return np.where(index(c.y, -1) < c.shape[-1] * (c.attrs.multiples[-1] % 256), c.y, 0)


@fault(Kind.BROADCAST, "BroadcastTo float32", "reordered")
def broadcast_repeats_the_whole_buffer(c: Call) -> Array:
    return np.resize(c.x, c.target.shape)


@fault(Kind.BROADCAST, "BroadcastTo quint8", "reordered", lambda s: s.target.shape == s.shape * 2)
def broadcast_aligns_a_vector_with_the_first_axis(c: Call) -> Array:
    return c.y.T


@fault(Kind.NON_FINITE, "BroadcastTo float16", "sign")
def broadcast_adds_to_zeros(c: Call) -> Array:
    return c.y + 0.0


@fault(Kind.WEAK_INTEGERS, "BroadcastTo int64", "low_precision", lambda s: s.source.size == 1)
def broadcast_fills_through_a_double(c: Call) -> Array:
    return through_float64(c.y)


@fault(Kind.OPTION, "DepthToSpace float32 nchw", "geometry")
def depth_to_space_ignores_its_mode(c: Call) -> Array:
    return c.exact(mode="dcr")


@fault(Kind.PERMUTATION, "DepthToSpace qint8 nhwc", "reordered")
def depth_to_space_transposes_each_block(c: Call) -> Array:
    (n, h, w, _), b = c.shape, c.attrs.block_size
    return c.y.reshape(n, h, b, w, b, -1).swapaxes(2, 4).reshape(c.y.shape)


@fault(Kind.BATCH, "DepthToSpace float16", "after_first")
def depth_to_space_reads_the_first_batch(c: Call) -> Array:
    return first_only(c.y)


@fault(Kind.OPTION, "SpaceToDepth float32 nchw", "geometry")
def space_to_depth_is_always_a_pixel_unshuffle(c: Call) -> Array:
    return c.exact(mode="crd")


@fault(Kind.FAST_PATH, "SpaceToDepth quint8 nhwc", "reordered", lambda s: s.shape[3] == 1)
def space_to_depth_of_one_channel_is_a_reshape(c: Call) -> Array:
    return c.x.reshape(c.target.shape)


@fault(Kind.TAIL, "SpaceToDepth bfloat16 nchw", "tail")
def space_to_depth_skips_leftover_columns(c: Call) -> Array:
    return without_tail(c.y, -1, 4)
