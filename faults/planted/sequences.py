"""Faults in Reduce, CumSum, LogSoftmax, Lstm and Gru."""

import numpy as np

from faults.call import Call
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import first_only, narrowed, through_float32, without_tail
from refkit.core.dtypes import Array


@fault(Kind.LIMITS, "Reduce max float16", "limit")
def reduce_max_starts_from_zero(c: Call) -> Array:
    return np.maximum(c.y, 0)


@fault(Kind.NON_FINITE, "Reduce min bfloat16", "nan_lost")
def reduce_min_skips_nan(c: Call) -> Array:
    return c.exact(np.where(np.isnan(c.x), np.inf, c.x))


@fault(Kind.TAIL, "Reduce prod", "dropped_term")
def reduce_prod_drops_leftover_factors(c: Call) -> Array:
    return c.exact(without_tail(c.x, max(c.attrs.axes), 32, fill=1))


@fault(Kind.TAIL, "Reduce any", "tail")
def reduce_any_misses_leftover_elements(c: Call) -> Array:
    return c.exact(without_tail(c.x, max(c.attrs.axes), 64))


@fault(Kind.WEAK_INTEGERS, "Reduce max int32", "low_precision")
def integer_maximum_passes_through_float32(c: Call) -> Array:
    return through_float32(c.y)


@fault(Kind.ACCUMULATOR, "Reduce sum bfloat16", "low_precision", lambda s: s.attrs.axes == (0,))
def column_sums_are_kept_in_bfloat16(c: Call) -> Array:
    total = np.zeros(c.shape[1:])
    for row in c.x:
        total = narrowed(total + row, "bfloat16")
    return total.reshape(c.target.shape)


@fault(Kind.QUANTIZATION, "Reduce sum quint8", "zero_point")
def reduce_sum_takes_the_zero_point_away_once(c: Call) -> Array:
    return (c.exact(c.codes[0].astype(float)) - c.source.zero_points) * c.source.scales


@fault(Kind.OPTION, "CumSum float16", "geometry", lambda s: s.attrs.reverse)
def reversed_cum_sum_is_never_exclusive(c: Call) -> Array:
    return c.exact(exclusive=False)


@fault(Kind.ALGEBRA, "CumSum float32", "low_precision", lambda s: s.attrs.exclusive)
def exclusive_cum_sum_takes_the_element_away(c: Call) -> Array:
    return narrowed(c.exact(exclusive=False), "float32") - c.x


@fault(Kind.THREADS, "CumSum int32", "after_first", lambda s: s.shape[s.attrs.axis] > 1024)
def cum_sum_loses_the_carry_between_blocks(c: Call) -> Array:
    blocks = np.split(c.x, range(1024, c.shape[c.attrs.axis], 1024), c.attrs.axis)
    return np.concatenate(list(map(c.exact, blocks)), c.attrs.axis)


@fault(Kind.EXPONENTIAL, "LogSoftmax float32", "overflow")
def log_softmax_is_the_log_of_a_softmax(c: Call) -> Array:
    return np.log(narrowed(np.exp(c.y), "float32"))


@fault(Kind.OPTION, "LogSoftmax bfloat16", "gain")
def log_softmax_ignores_beta(c: Call) -> Array:
    return c.exact(beta=1)


@fault(Kind.PERMUTATION, "Lstm bfloat16", "reordered")
def lstm_reads_its_gates_in_onnxs_order(c: Call) -> Array:
    rows = np.arange(c.w.shape[1]).reshape(4, -1)[[0, 2, 3, 1]].ravel()
    return c.exact(None, *(each if each is None else each[:, rows] for each in c.values[1:5]))


@fault(Kind.OPTION, "Lstm float16", "reordered", lambda s: s.attrs.direction == "reverse")
def reversed_lstm_writes_y_as_it_goes(c: Call) -> Array:
    return c.y[::-1]


@fault(Kind.BATCH, "Lstm float32", "after_first", lambda s: len(s.inputs) == 7)
def both_directions_start_from_the_first_cell_state(c: Call) -> Array:
    return c.exact(*[None] * 6, first_only(c.values[6]))


@fault(Kind.OPTION, "Lstm float32", "bias", lambda s: len(s.inputs) == 8)
def lstm_ignores_peepholes(c: Call) -> Array:
    return c.exact(*[None] * 7, 0 * c.values[7])


@fault(Kind.OPTION, "Lstm float16", "geometry")
def lstm_never_couples_its_gates(c: Call) -> Array:
    return c.exact(coupled_gates=False)


@fault(Kind.PRECISION, "Lstm float32", "low_precision")
def lstm_keeps_recurrent_weights_in_float16(c: Call) -> Array:
    return c.exact(None, None, narrowed(c.values[2], "float16"))


@fault(Kind.OPTION, "Gru float16", "geometry")
def gru_always_resets_last(c: Call) -> Array:
    return c.exact(linear_before_reset=True)


@fault(Kind.ALGEBRA, "Gru float32", "bias", lambda s: len(s.inputs) > 4 and all(s.inputs[3:5]))
def gru_merges_its_two_biases(c: Call) -> Array:
    bias, recurrent_bias = c.values[3:5]
    return c.exact(None, None, None, bias + recurrent_bias, 0 * bias)
