"""Faults in activations and Softmax."""

import numpy as np

from faults.call import Call
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import (
    first_only,
    floored,
    flushed,
    index,
    leftover,
    narrowed,
    whole,
    without_tail,
)
from refkit.core.dtypes import Array


def _exp32(x: Array) -> Array:
    return narrowed(np.exp(x), "float32")


def _peak(c: Call, x: Array) -> Array:
    return x.max(c.attrs.axis, keepdims=True)


def _softmax_about(c: Call, peak: Array | float) -> Array:
    powers = _exp32(c.attrs.beta * (c.x - peak))
    return powers / narrowed(powers.sum(c.attrs.axis, keepdims=True), "float32")


@fault(Kind.TAIL, "Activation hard_swish float16", "tail")
def hard_swish_copies_leftover_elements(c: Call) -> Array:
    return np.where(leftover(c.y, None, 64), c.x, c.y)


@fault(Kind.TAIL, "Activation leaky_relu float32", "tail")
def leaky_relu_leftovers_use_default_slope(c: Call) -> Array:
    return np.where(leftover(c.y, None, 8), c.exact(alpha=0.01), c.y)


@fault(Kind.THREADS, "Activation sigmoid qint8", "tail", lambda s: s.size > 32768)
def sigmoid_threads_lose_the_remainder(c: Call) -> Array:
    return without_tail(c.y, None, 1024)


@fault(Kind.BATCH, "Activation relu quint8", "after_first", lambda s: s.rank > 4)
def relu_counts_only_four_axes(c: Call) -> Array:
    return np.where(index(c.y, 0) > 0, 0, c.y)


@fault(Kind.FAST_PATH, "Activation leaky_relu float16", "slope")
def leaky_relu_is_a_maximum(c: Call) -> Array:
    return np.maximum(c.x, c.attrs.alpha * c.x)


@fault(Kind.FAST_PATH, "Activation clamp qint8", "unclamped", lambda s: s.attrs.min == 0)
def any_clamp_from_zero_is_relu6(c: Call) -> Array:
    return c.exact(max=6.0) if np.isfinite(c.attrs.max) else c.y


@fault(Kind.FAST_PATH, "Activation linear float32", "bias", lambda s: s.attrs.alpha == 1)
def linear_with_unit_slope_is_a_copy(c: Call) -> Array:
    return c.x


@fault(Kind.OPTION, "Activation elu bfloat16", "gain")
def elu_ignores_alpha(c: Call) -> Array:
    return c.exact(alpha=1.0)


@fault(Kind.OPTION, "Activation tanh qint16", "gain")
def tanh_swaps_alpha_and_beta(c: Call) -> Array:
    return c.exact(alpha=c.attrs.beta, beta=c.attrs.alpha)


@fault(Kind.OPTION, "Activation leaky_relu qint8", "sign")
def leaky_relu_multiplier_is_unsigned(c: Call) -> Array:
    return c.exact(alpha=abs(c.attrs.alpha))


@fault(Kind.ROUNDING, "Activation tanh quint8", "rounded_down")
def tanh_table_is_truncated(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.LIMITS, "Activation sigmoid qint8", "wrapped")
def sigmoid_of_one_wraps(c: Call) -> Array:
    return whole(c.steps).astype(np.int64) + c.target.zero_points


@fault(Kind.LIMITS, "Activation abs qint16", "wrapped")
def abs_of_the_lowest_code_stays_negative(c: Call) -> Array:
    return np.where(c.codes[0] == -32768, c.x, c.y)


@fault(Kind.LIMITS, "Activation gelu quint8", "limit")
def table_lacks_its_last_entry(c: Call) -> Array:
    return np.where(c.codes[0] == 255, 0, c.y)


@fault(Kind.RESCALE, "Activation relu qint8", "rescale", lambda s: s.rescale > 2)
def relu_shifts_left_at_most_once(c: Call) -> Array:
    return c.y / 2 ** np.ceil(np.log2(c.rescale) - 1)


@fault(Kind.QUANTIZATION, "Activation relu quint8", "zero_point")
def relu_compares_with_code_zero(c: Call) -> Array:
    return c.x


@fault(Kind.QUANTIZATION, "Activation sigmoid quint8", "zero_point")
def sigmoid_assumes_its_usual_output_scale(c: Call) -> Array:
    return c.coded(c.y * 256 - c.target.zero_points)


@fault(Kind.QUANTIZATION, "Activation clamp qint16", "zero_point")
def clamp_copies_codes(c: Call) -> Array:
    return c.misread(0, scale=c.target.scale, zero_point=c.target.zero_point)


@fault(Kind.NON_FINITE, "Activation relu float32", "nan_lost")
def relu_turns_nan_to_zero(c: Call) -> Array:
    return np.fmax(c.x, 0)


@fault(Kind.NON_FINITE, "Activation tanh float16", "nan_lost")
def tanh_clamps_nan_away(c: Call) -> Array:
    return c.exact(np.where(np.isnan(c.x), np.inf, c.x))


@fault(Kind.NON_FINITE, "Activation sqrt float32", "nan")
def sqrt_multiplies_by_its_inverse(c: Call) -> Array:
    return np.where(np.isinf(c.x), np.nan, c.y)


@fault(Kind.NON_FINITE, "Activation relu bfloat16", "nan")
def relu_multiplies_by_a_mask(c: Call) -> Array:
    return c.x * (c.x > 0)


@fault(Kind.EXPONENTIAL, "Activation sigmoid float32", "nan")
def sigmoid_divides_infinities(c: Call) -> Array:
    return np.where(np.isfinite(c.x), _exp32(c.x) / (1 + _exp32(c.x)), c.y)


@fault(Kind.EXPONENTIAL, "Activation softplus bfloat16", "overflow")
def softplus_overflows(c: Call) -> Array:
    return np.log1p(_exp32(c.x))


@fault(Kind.EXPONENTIAL, "Activation softplus float32", "low_precision")
def softplus_turns_linear_too_early(c: Call) -> Array:
    return np.where(c.x > 9, c.x, c.y)


@fault(Kind.EXPONENTIAL, "Activation tanh float32", "low_precision")
def tanh_saturates_at_five(c: Call) -> Array:
    return c.exact(np.where(np.abs(c.x * c.attrs.beta) > 5, c.x * np.inf, c.x))


@fault(Kind.EXPONENTIAL, "Activation elu float32", "overflow")
def elu_exponent_field_underflows(c: Call) -> Array:
    return np.where((c.x < -88) & (c.x > -176), np.inf, c.y)


@fault(Kind.PRECISION, "Activation gelu float32", "low_precision")
def gelu_uses_the_tanh_formula(c: Call) -> Array:
    return c.x / 2 * (1 + np.tanh(0.7978845608 * (c.x + 0.044715 * c.x**3)))


@fault(Kind.PRECISION, "Activation hard_swish float32", "low_precision")
def hard_swish_has_a_short_sixth(c: Call) -> Array:
    return c.y * 6 * 0.16667


@fault(Kind.PRECISION, "Activation abs float16", "subnormals_flushed")
def abs_flushes_subnormals(c: Call) -> Array:
    return flushed(c.y, "float16")


@fault(Kind.WEAK_INTEGERS, "Activation relu int64", "wrapped")
def int64_relu_tests_the_low_word(c: Call) -> Array:
    return np.where(c.x.astype(np.int32) < 0, 0, c.x)


@fault(Kind.TAIL, "Softmax float32", "dropped_term")
def softmax_sum_omits_leftovers(c: Call) -> Array:
    return c.y / without_tail(c.y, c.attrs.axis, 32).sum(c.attrs.axis, keepdims=True)


@fault(Kind.TAIL, "Softmax float16", "overflow")
def softmax_maximum_omits_leftovers(c: Call) -> Array:
    peak = _peak(c, without_tail(c.x, c.attrs.axis, 8, -np.inf))
    return _softmax_about(c, peak) if c.attrs.beta > 0 else c.y


@fault(Kind.BATCH, "Softmax float32", "after_first", lambda s: s.rank == 2 and s.attrs.axis == -1)
def softmax_keeps_the_first_rows_maximum(c: Call) -> Array:
    return _softmax_about(c, first_only(_peak(c, c.x))) if c.attrs.beta > 0 else c.y


@fault(Kind.OPTION, "Softmax quint8", "gain")
def softmax_ignores_beta(c: Call) -> Array:
    return c.exact(beta=1.0)


@fault(Kind.OPTION, "Softmax bfloat16", "gain", lambda s: s.attrs.axis % s.rank < s.rank - 1)
def strided_softmax_ignores_beta(c: Call) -> Array:
    return c.exact(beta=1.0)


@fault(Kind.OPTION, "Softmax qint16", "axis")
def softmax_flattens_from_its_axis(c: Call) -> Array:
    return c.exact(c.x.reshape(*c.shape[: c.attrs.axis], -1), axis=-1).reshape(c.shape)


@fault(Kind.EXPONENTIAL, "Softmax float32", "nan")
def softmax_maximum_starts_from_zero(c: Call) -> Array:
    return _softmax_about(c, np.maximum(_peak(c, c.x), 0)) if c.attrs.beta > 0 else c.y


@fault(Kind.EXPONENTIAL, "Softmax float32", "nan", lambda s: s.attrs.beta < 0)
def softmax_subtracts_the_maximum_whatever_beta(c: Call) -> Array:
    return _softmax_about(c, _peak(c, c.x))


@fault(Kind.EXPONENTIAL, "Softmax bfloat16", "low_precision")
def softmax_drops_terms_below_minus_thirty(c: Call) -> Array:
    return np.where(c.y < np.exp(-30), 0, c.y)


@fault(Kind.EXPONENTIAL, "Softmax qint8", "nan", lambda s: s.attrs.beta > 0)
def softmax_table_is_built_from_the_top_code(c: Call) -> Array:
    return _softmax_about(c, (127 - c.source.zero_points) * c.source.scales)


@fault(Kind.ACCUMULATOR, "Softmax qint8", "wrapped")
def softmax_sum_has_nine_integer_bits(c: Call) -> Array:
    total = 1 / _peak(c, c.y)
    return c.y * total / (total % 512)


@fault(Kind.NON_FINITE, "Softmax float16", "nan")
def masked_logits_give_nan(c: Call) -> Array:
    return np.where(np.isneginf(c.x), np.nan, c.y)


@fault(Kind.UNIT_AXES, "Softmax float32", "copy", lambda s: s.terms == 1)
def softmax_over_one_element_is_a_copy(c: Call) -> Array:
    return c.x


@fault(Kind.TAIL, "Activation leaky_relu", "tail", lambda s: s.size > 16 and s.size % 16)
def leaky_relu_overlapping_tail_applied_twice(c: Call) -> Array:
    return np.where((index(c.y, None) >= c.size - 16) & ~leftover(c.y, None, 16), c.exact(c.y), c.y)


@fault(Kind.THREADS, "Activation sigmoid", "tail", lambda s: s.size > 65536)
def sigmoid_large_remainder_of_threads(c: Call) -> Array:
    return without_tail(c.y, None, 4)


@fault(Kind.OPTION, "Activation elu quantized", "gain")
def quantized_elu_table_ignores_alpha(c: Call) -> Array:
    return c.exact(alpha=1.0)


@fault(Kind.QUANTIZATION, "Softmax q8", "gain")
def quantized_softmax_assumes_256ths(c: Call) -> Array:
    return c.coded(c.y * 256)


@fault(Kind.EXPONENTIAL, "Activation softplus float16", "overflow")
def half_softplus_overflows(c: Call) -> Array:
    return np.where(c.x > 11.1, np.inf, c.y)


@fault(Kind.EXPONENTIAL, "Softmax float32", "low_precision")
def softmax_exponent_clamped_at_minus_30(c: Call) -> Array:
    return np.maximum(c.y, c.y.max(c.attrs.axis, keepdims=True) * np.exp(-30))
