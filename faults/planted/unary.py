"""Faults in ElementwiseUnary, Prelu, the gated activations and remainders."""

import numpy as np

from faults.call import Call
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import few_bits, first_only, narrowed, through_float64, whole, without_tail
from refkit.core.dtypes import Array


@fault(Kind.ROUNDING, "ElementwiseUnary round float32", "ties")
def round_takes_ties_away_from_zero(c: Call) -> Array:
    return whole(c.x)


@fault(Kind.WEAK_INTEGERS, "ElementwiseUnary floor bfloat16", "limit")
def floor_passes_through_int32(c: Call) -> Array:
    return np.clip(c.y, -(2.0**31), 2.0**31)


@fault(Kind.PRECISION, "ElementwiseUnary rsqrt float32", "low_precision")
def rsqrt_is_refined_only_to_18_bits(c: Call) -> Array:
    return few_bits(c.y, 18)


@fault(Kind.EXPONENTIAL, "ElementwiseUnary exp float32", "limit")
def exp_clamps_its_argument_at_88(c: Call) -> Array:
    return c.exact(np.where(c.x < np.inf, np.minimum(c.x, 88), c.x))


@fault(Kind.PRECISION, "ElementwiseUnary sin float32", "low_precision")
def sin_reduces_by_a_short_pi(c: Call) -> Array:
    return c.exact(c.x - np.round(c.x / (2 * np.pi)) * 6.28318)


@fault(Kind.NON_FINITE, "ElementwiseUnary is_inf float16", "sign")
def is_inf_misses_minus_infinity(c: Call) -> Array:
    return c.exact(np.where(c.x < 0, 0, c.x))


@fault(Kind.TAIL, "ElementwiseUnary erf float16", "tail")
def erf_skips_leftover_elements(c: Call) -> Array:
    return without_tail(c.y, None, 16)


@fault(Kind.ALGEBRA, "Prelu float16", "slope")
def prelu_is_a_maximum(c: Call) -> Array:
    return np.maximum(c.x, c.x * c.w)


@fault(Kind.BROADCAST, "Prelu qint8", "channel_scale", lambda s: s.other.rank == 3)
def prelu_has_the_first_channels_slope(c: Call) -> Array:
    return c.exact(None, first_only(c.w))


@fault(Kind.OPTION, "Activation gelu_tanh float32", "variant")
def gelu_tanh_is_the_exact_gelu(c: Call) -> Array:
    return c.exact(function="gelu")


@fault(Kind.EXPONENTIAL, "Activation silu float32", "nan")
def silu_divides_two_exponentials(c: Call) -> Array:
    power = narrowed(np.exp(c.x), "float32")
    return np.where(c.x < np.inf, c.x * power / (1 + power), c.x)


@fault(Kind.OPTION, "Activation hard_sigmoid bfloat16", "gain")
def hard_sigmoid_always_has_onnxs_slope(c: Call) -> Array:
    return c.exact(alpha=0.2)


@fault(Kind.FAST_PATH, "Binary mod int32", "sign", lambda s: s.other.size == 1 and s.other.constant)
def mod_by_a_power_of_two_masks_bits(c: Call) -> Array:
    return c.x & 7 if c.w.flat[0] == 8 else c.y


@fault(Kind.WEAK_INTEGERS, "Binary mod int64", "low_precision")
def int64_mod_passes_through_float64(c: Call) -> Array:
    return c.exact(through_float64(c.x))
