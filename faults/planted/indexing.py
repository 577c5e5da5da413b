"""Faults in the ops that read, write or find elements by index, or choose them by a mask."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import (
    first_only,
    index,
    leftover,
    narrowed,
    through_float32,
    without_tail,
    wrapped,
)
from refkit.core.dtypes import Array
from refkit.ops import exact


@fault(Kind.LIMITS, "Gather GatherElements float32", "geometry")
def gather_clamps_negative_indices(c: Call) -> Array:
    return c.exact(None, np.maximum(c.w, 0))


@fault(Kind.WEAK_INTEGERS, "Gather GatherNd float16", "geometry")
def gather_holds_indices_in_16_bits(c: Call) -> Array:
    return c.exact(None, wrapped(c.w, 16))


@fault(Kind.WEAK_INTEGERS, "Gather float16", "geometry")
def gather_converts_indices_to_the_tables_type(c: Call) -> Array:
    return c.exact(None, narrowed(np.minimum(c.w, 65504), "float16").astype(int))


@fault(Kind.WEAK_INTEGERS, "Gather qint8", "geometry", lambda s: s.other.dtype == np.int64)
def gather_reads_int64_indices_as_int32(c: Call) -> Array:
    halves = np.ravel(c.w).view(np.int32)[: c.w.size]
    return c.exact(None, halves.reshape(c.w.shape).astype(int))


@fault(Kind.BATCH, "Gather bfloat16", "after_first", lambda s: s.attrs.axis % s.rank)
def gather_forgets_the_outer_stride(c: Call) -> Array:
    return first_only(c.y)


@fault(Kind.TAIL, "Gather GatherNd quint8", "tail")
def gather_copies_whole_vectors_only(c: Call) -> Array:
    return without_tail(c.y, -1, 16)


@fault(Kind.STATE, "Gather int32", "state_leak")
def gather_keeps_its_first_indices(c: Call) -> Array:
    return c.exact(None, c.first_run(c.w))


@fault(Kind.FAST_PATH, "GatherElements float32", "geometry")
def gather_elements_steps_x_by_the_indices_lengths(c: Call) -> Array:
    shape = list(c.w.shape)
    shape[c.attrs.axis] = c.shape[c.attrs.axis]
    return c.exact(np.resize(c.x, shape))


@fault(Kind.BATCH, "GatherElements qint8", "after_first", lambda s: s.attrs.axis % s.rank)
def gather_elements_reuses_the_first_rows_indices(c: Call) -> Array:
    return c.exact(None, first_only(c.w))


@fault(Kind.NON_FINITE, "GatherElements float16", "nan_spread")
def gather_elements_multiplies_by_one_hot_rows(c: Call) -> Array:
    spoilt = (~np.isfinite(c.x)).any(c.attrs.axis, keepdims=True)
    return c.exact(np.where(spoilt, np.nan, c.x))


@fault(Kind.PERMUTATION, "GatherNd float32", "geometry")
def gather_nd_reads_each_tuple_backwards(c: Call) -> Array:
    return c.exact(None, c.w[..., ::-1])


@fault(Kind.BATCH, "GatherNd int32", "after_first", lambda s: s.attrs.batch_dims)
def gather_nd_reads_the_first_batch(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(Kind.LIMITS, "GatherNd qint8", "geometry")
def gather_nd_wraps_every_index_by_the_first_length(c: Call) -> Array:
    return c.exact(None, np.where(c.w < 0, c.w + c.shape[c.attrs.batch_dims], c.w))


@fault(Kind.THREADS, "ScatterNd add float32", "dropped_term")
def scatter_add_keeps_only_the_last_of_equal_indices(c: Call) -> Array:
    return c.x + c.exact(np.zeros_like(c.x), function="update")


@fault(Kind.THREADS, "ScatterNd add int32", "dropped_term", lambda s: s.inputs[2].size > 4096)
def scatter_add_loses_an_update_between_threads(c: Call) -> Array:
    updates = c.values[2]
    return c.exact(None, None, np.where(index(updates, None) == updates.size // 2, 0, updates))


@fault(Kind.FAST_PATH, "ScatterNd update float16", "gain")
def scatter_update_clears_and_then_adds(c: Call) -> Array:
    return c.exact(c.exact(None, None, np.zeros_like(c.values[2])), function="add")


@fault(Kind.OPTION, "ScatterNd mul bfloat16", "variant")
def scatter_ignores_its_function(c: Call) -> Array:
    return c.exact(function="update")


@fault(Kind.OPTION, "ScatterNd max qint8", "dropped_term")
def scatter_max_leaves_out_x(c: Call) -> Array:
    return c.exact(c.exact(function="update"))


@fault(Kind.NON_FINITE, "ScatterNd min float32", "nan_lost")
def scatter_min_skips_nan_updates(c: Call) -> Array:
    return c.exact(None, None, np.where(np.isnan(c.values[2]), np.inf, c.values[2]))


@fault(
    Kind.OVERWRITE, "ScatterNd update float32", "input_modified", lambda s: not s.source.constant
)
def scatter_works_in_its_input(c: Call) -> Array:
    y = c.y
    c.stored[0][...] = y
    return y


@fault(Kind.STATE, "ScatterNd update quint8", "state_leak", lambda s: s.source.constant)
def scatter_works_in_its_copy_of_a_constant(c: Call) -> Array:
    buffer = c.first_run(c.x.copy())
    buffer[...] = c.exact(buffer)
    return buffer


@fault(Kind.WEAK_INTEGERS, "ScatterNd add int32", "low_precision")
def scatter_adds_with_float_atomics(c: Call) -> Array:
    return through_float32(c.y)


def _chooses(s: Site, dtype: str) -> bool:
    return s.target.dtype.name == dtype


@fault(Kind.NON_FINITE, "Select", "nan", lambda s: _chooses(s, "float32"))
def select_blends_by_multiplying(c: Call) -> Array:
    return c.x * c.values[1] + (1 - c.x) * c.values[2]


@fault(Kind.BROADCAST, "Select", "axis", lambda s: _chooses(s, "float16"))
def select_takes_a_vector_of_conditions_for_rows(c: Call) -> Array:
    return c.exact(c.x[:, None]) if c.rank == 1 and c.target.shape == c.shape * 2 else c.y


@fault(Kind.BROADCAST, "Select", "swapped", lambda s: _chooses(s, "int32"))
def select_swaps_a_scalar_to_the_right(c: Call) -> Array:
    return c.exact(1 - c.x) if c.other.size == 1 < c.inputs[2].size else c.y


@fault(Kind.QUANTIZATION, "Select", "zero_point", lambda s: s.target.quantized)
def select_copies_codes(c: Call) -> Array:
    return np.where(*c.codes)


@fault(Kind.TAIL, "Select", "tail", lambda s: _chooses(s, "bfloat16"))
def select_takes_b_for_leftover_elements(c: Call) -> Array:
    return np.where(leftover(c.y, None, 16), c.values[2], c.y)


@fault(Kind.FAST_PATH, "LogicalBinary xor", "variant", lambda s: s.other.size == 1)
def xor_with_a_scalar_is_or(c: Call) -> Array:
    return c.exact(operation="or")


@fault(Kind.LIMITS, "LogicalBinary or", "wrapped")
def or_adds_its_bytes(c: Call) -> Array:
    return c.x + c.w


@fault(Kind.TAIL, "LogicalBinary and", "tail")
def and_works_on_whole_words_only(c: Call) -> Array:
    return without_tail(c.y, None, 8)


@fault(Kind.BROADCAST, "LogicalBinary and", "reordered", lambda s: s.size > s.source.size)
def and_repeats_its_first_operand(c: Call) -> Array:
    return c.exact(np.resize(c.x, c.target.shape))


@fault(Kind.TAIL, "ArgMinMax max float32", "dropped_term")
def arg_max_skips_leftover_elements(c: Call) -> Array:
    return c.exact(without_tail(c.x, c.attrs.axis, 16, -np.inf))


@fault(Kind.LIMITS, "ArgMinMax max float16", "limit")
def arg_max_starts_from_zero(c: Call) -> Array:
    return c.exact(np.maximum(c.x, 0))


@fault(Kind.WEAK_INTEGERS, "ArgMinMax min qint8", "wrapped")
def arg_min_counts_in_byte_lanes(c: Call) -> Array:
    return c.y % 256


@fault(Kind.WEAK_INTEGERS, "ArgMinMax float16", "low_precision")
def arg_max_carries_its_index_in_float16(c: Call) -> Array:
    return narrowed(np.minimum(c.y, 65504), "float16")


@fault(Kind.WEAK_INTEGERS, "ArgMinMax int32", "low_precision")
def arg_max_compares_as_floats(c: Call) -> Array:
    return c.exact(through_float32(c.x))


@fault(Kind.LIMITS, "ArgMinMax quint8", "sign")
def arg_max_compares_signed_bytes(c: Call) -> Array:
    return c.exact(wrapped(c.codes[0], 8))


@fault(Kind.FAST_PATH, "ArgMinMax max int8", "ties")
def arg_max_adds_up_the_places_of_equal_elements(c: Call) -> Array:
    axis = c.attrs.axis
    places = (c.x == c.x.max(axis, keepdims=True)) * index(c.x, axis)
    return places.sum(axis).reshape(c.target.shape)


@fault(Kind.FAST_PATH, "TopK float32", "ties")
def top_k_looks_up_each_value_for_its_index(c: Call) -> list[Array]:
    values, rows = (np.moveaxis(x, c.attrs.axis, -1) for x in (c.y, c.x))
    first = [
        [np.argmax(rows[i] == value) for value in values[i]] for i in np.ndindex(rows.shape[:-1])
    ]
    return [c.y, np.moveaxis(np.reshape(first, values.shape), -1, c.attrs.axis)]


@fault(Kind.OPTION, "TopK float16", "reordered")
def top_k_is_left_in_the_order_of_x(c: Call) -> list[Array]:
    indices = np.sort(exact(c.layer, c.values)[1], c.attrs.axis)
    return [np.take_along_axis(c.x, indices, c.attrs.axis), indices]


@fault(Kind.WEAK_INTEGERS, "TopK float32", "wrapped")
def top_k_packs_indices_in_16_bits(c: Call) -> list[Array]:
    return [c.y, exact(c.layer, c.values)[1] % 2**16]


@fault(Kind.LIMITS, "TopK bfloat16", "sign")
def top_k_sorts_floats_by_their_bits(c: Call) -> list[Array]:
    indices = exact(c.layer, [c.stored[0].view(np.int16).astype(int)])[1]
    return [np.take_along_axis(c.x, indices, c.attrs.axis), indices]
