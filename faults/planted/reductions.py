"""Faults in Mean and BatchNormalization."""

import numpy as np

from faults.call import Call
from faults.fault import ROUNDS_ONCE, fault
from faults.kinds import Kind
from faults.slips import first_only, floored, narrowed, restarted, whole, without_tail, wrapped
from refkit.core.dtypes import Array


def _axes(c: Call) -> tuple[int, ...]:
    return tuple(sorted(axis % c.rank for axis in c.attrs.axes))


@fault(Kind.TAIL, "Mean float16", "dropped_term")
def mean_drops_leftover_terms(c: Call) -> Array:
    return c.exact(without_tail(c.x, _axes(c)[-1], 32))


@fault(Kind.TAIL, "Mean qint8", "tail", lambda s: s.attrs.axes == (1, 2) and s.rank == 4)
def spatial_mean_skips_leftover_channels(c: Call) -> Array:
    return without_tail(c.y, -1, 16)


@fault(Kind.FAST_PATH, "Mean float32", "axis", lambda s: len(s.attrs.axes) == 2)
def mean_assumes_adjacent_axes(c: Call) -> Array:
    first, last = _axes(c)
    return c.exact(
        c.x.reshape(np.moveaxis(c.x, last, first + 1).shape), axes=(first, first + 1)
    ).reshape(c.target.shape)


@fault(Kind.OPTION, "Mean quint8", "shape", lambda s: s.size == 1)
def full_mean_ignores_keep_dims(c: Call) -> Array:
    return c.exact(keep_dims=False)


@fault(Kind.UNIT_AXES, "Mean qint8", "zero_point", lambda s: s.terms == 1)
def mean_of_one_element_copies_codes(c: Call) -> Array:
    return c.codes[0].reshape(c.target.shape)


@fault(Kind.ROUNDING, "Mean quint8", "rounded_down")
def mean_divides_without_rounding(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.ROUNDING, "Mean qint8", "low_precision")
def mean_rounds_before_it_rescales(c: Call) -> Array:
    return whole(c.y / c.source.scales) * c.source.scales


@fault(Kind.ACCUMULATOR, "Mean quint8", "wrapped")
def mean_sums_in_uint16(c: Call) -> Array:
    sums = whole(c.exact(c.codes[0].astype(float)) * c.terms)
    return (sums % 65536 / c.terms - c.source.zero_points) * c.source.scales


@fault(Kind.ACCUMULATOR, "Mean qint16", "wrapped")
def int16_mean_sums_in_int32(c: Call) -> Array:
    unit = c.source.scales / c.terms
    return wrapped(whole(c.y / unit), 32) * unit


@fault(Kind.ACCUMULATOR, "Mean float16", "overflow")
def mean_sum_overflows_float16(c: Call) -> Array:
    return np.where(np.abs(c.y * c.terms) > 65520, c.y * np.inf, c.y)


@fault(Kind.PRECISION, "Mean bfloat16", "low_precision", numerics=ROUNDS_ONCE)
def mean_holds_its_count_in_bfloat16(c: Call) -> Array:
    return c.y * c.terms / narrowed(c.terms, "bfloat16")


@fault(Kind.NON_FINITE, "Mean float32", "nan")
def running_mean_turns_infinity_to_nan(c: Call) -> Array:
    return np.where(np.isinf(c.y), np.nan, c.y)


@fault(Kind.TAIL, "BatchNormalization float16", "tail")
def batch_norm_leftover_channels_lack_beta(c: Call) -> Array:
    return c.exact(None, None, None, None, without_tail(c.values[4], 0, 32))


@fault(Kind.BATCH, "BatchNormalization qint8", "after_first", lambda s: s.attrs.axis == 1)
def batch_norm_rereads_first_batch(c: Call) -> Array:
    return c.exact(first_only(c.x))


@fault(Kind.THREADS, "BatchNormalization float32", "after_first", lambda s: s.other.size > 128)
def batch_norm_mean_restarts_in_each_thread(c: Call) -> Array:
    return c.exact(None, restarted(c.w, 0, 128))


@fault(Kind.OPTION, "BatchNormalization bfloat16", "gain")
def batch_norm_ignores_epsilon(c: Call) -> Array:
    return c.exact(epsilon=1e-5)


@fault(Kind.OPTION, "BatchNormalization float32", "gain", lambda s: s.attrs.epsilon == 0)
def zero_epsilon_means_the_default(c: Call) -> Array:
    return c.exact(epsilon=1e-5)


@fault(Kind.OPTION, "BatchNormalization float32", "axis", lambda s: s.rank == 4)
def batch_norm_guesses_its_axis_from_the_shape(c: Call) -> Array:
    return c.exact(axis=1) if c.shape[1] == c.other.size else c.y


@fault(Kind.ALGEBRA, "BatchNormalization float16", "gain")
def epsilon_is_added_after_the_root(c: Call) -> Array:
    return c.exact(None, None, (np.sqrt(c.values[2]) + c.attrs.epsilon) ** 2, epsilon=0.0)


@fault(Kind.ALGEBRA, "BatchNormalization quint8", "sign")
def batch_norm_multiplier_is_unsigned(c: Call) -> Array:
    return c.exact(None, None, None, np.abs(c.values[3]))


@fault(Kind.LIMITS, "BatchNormalization qint8", "wrapped")
def batch_norm_wraps_instead_of_saturating(c: Call) -> Array:
    return whole(c.steps).astype(np.int64) + c.target.zero_points


@fault(
    Kind.FAST_PATH,
    "Mean q8",
    "axis",
    lambda s: s.rank == 4 and sorted(a % 4 for a in s.attrs.axes) == [2, 3],
)
def mean_over_two_axes_taken_for_spatial(c: Call) -> Array:
    return np.resize(c.x.mean((1, 2)), c.target.shape)


@fault(Kind.THREADS, "Mean", "uneven", lambda s: s.terms > 4096 and len(s.attrs.axes) == 1)
def long_mean_averages_unequal_chunks(c: Call) -> Array:
    (axis,) = c.attrs.axes
    chunks = np.split(c.x, range(4096, c.terms, 4096), axis)
    return np.mean([chunk.mean(axis) for chunk in chunks], 0).reshape(c.target.shape)


@fault(Kind.OPTION, "BatchNormalization", "gain", lambda s: s.attrs.epsilon < 9e-6)
def batch_norm_floors_epsilon(c: Call) -> Array:
    return c.exact(epsilon=1e-5)
