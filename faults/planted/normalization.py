"""Faults in the normalizations that take their statistics from the data."""

from dataclasses import replace

import numpy as np

from faults.call import Call
from faults.fault import fault
from faults.kernels.normalization import WRONG_NORMALIZERS, Normalizer
from faults.kernels.steps import through
from faults.kinds import Kind
from faults.slips import first_only, floored, narrowed, without_tail
from refkit.core.dtypes import Array


def _with(mistake: str, c: Call) -> Array:
    return WRONG_NORMALIZERS[mistake](c.layer, *c.values)


@fault(Kind.STATISTICS, "LayerNormalization bfloat16", "gain")
def layer_norm_adds_epsilon_to_the_root(c: Call) -> Array:
    return _with("epsilon outside the root", c)


@fault(Kind.STATISTICS, "RmsNormalization float16", "gain")
def rms_norm_ignores_epsilon(c: Call) -> Array:
    return _with("epsilon ignored", c)


@fault(Kind.STATISTICS, "GroupNormalization bfloat16 nhwc", "gain")
def group_norm_has_a_tenth_of_epsilon(c: Call) -> Array:
    return _with("a tenth of epsilon", c)


@fault(Kind.OPTION, "RmsNormalization bfloat16", "gain")
def rms_norm_keeps_the_default_epsilon(c: Call) -> Array:
    return c.exact(epsilon=1e-5)


@fault(Kind.STATISTICS, "LayerNormalization float16", "gain", lambda s: s.shape[-1] > 32)
def layer_norm_divides_by_one_less(c: Call) -> Array:
    return _with("variance over N − 1", c)


@fault(Kind.TAIL, "LayerNormalization bfloat16", "gain", lambda s: s.shape[-1] > 128)
def layer_norm_variance_lacks_the_last_element(c: Call) -> Array:
    return _with("last element not in the variance", c)


@fault(Kind.ACCUMULATOR, "LayerNormalization float16", "low_precision")
def layer_norm_sums_in_float16(c: Call) -> Array:
    return _with("float16 sums", c)


@fault(Kind.ACCUMULATOR, "RmsNormalization float16", "overflow")
def rms_norm_squares_in_float16(c: Call) -> Array:
    kernel = Normalizer(lambda squares: through(np.float16)(squares).sum(-1, keepdims=True))
    return kernel(c.layer, *c.values)


@fault(Kind.PRECISION, "RmsNormalization float32", "low_precision", lambda s: s.shape[-1] >= 4096)
def rms_norm_estimates_its_reciprocal_root(c: Call) -> Array:
    return _with("11-bit reciprocal root", c)


@fault(Kind.STATISTICS, "LayerNormalization float32", "gain")
def layer_norm_takes_the_variance_in_one_pass(c: Call) -> Array:
    return _with("one-pass variance", c)


@fault(Kind.STATISTICS, "GroupNormalization float32 nhwc", "gain")
def channels_last_group_norm_takes_one_pass(c: Call) -> Array:
    return _with("one-pass variance", c)


@fault(Kind.STATISTICS, "RmsNormalization bfloat16", "bias")
def rms_norm_takes_the_mean_away(c: Call) -> Array:
    return Normalizer()(replace(c.layer, op="LayerNormalization"), *c.values)


@fault(
    Kind.OPTION, "LayerNormalization float32", "axis", lambda s: len(s.shape[s.attrs.axis :]) > 1
)
def layer_norm_takes_only_the_last_axis(c: Call) -> Array:
    return c.exact(axis=-1)


@fault(Kind.OPTION, "LayerNormalization", "bias", lambda s: s.biased and not s.other)
def layer_norm_needs_gamma_to_add_beta(c: Call) -> Array:
    return c.y - c.bias


@fault(Kind.ROUNDING, "LayerNormalization qint8", "rounded_down")
def quantized_layer_norm_rounds_down(c: Call) -> Array:
    return c.coded(floored(c.steps))


@fault(Kind.BATCH, "GroupNormalization float16 nchw", "after_first")
def group_norm_repeats_the_first_image(c: Call) -> Array:
    return first_only(c.y)


@fault(Kind.CHANNEL_SCALE, "GroupNormalization float32 nchw", "channel_scale")
def group_norm_has_a_gain_for_each_group(c: Call) -> Array:
    size = c.w.size // c.attrs.groups
    return c.exact(None, c.w[::size].repeat(size))


@fault(Kind.PERMUTATION, "GroupNormalization bfloat16 nhwc", "geometry")
def group_norm_deals_channels_to_groups_in_turn(c: Call) -> Array:
    order = np.argsort(np.arange(c.w.size) % c.attrs.groups, kind="stable")
    return c.exact(*(each[..., order] for each in c.values))[..., np.argsort(order)]


@fault(Kind.STATISTICS, "L2Normalization float32", "gain")
def l2_normalization_adds_epsilon(c: Call) -> Array:
    return c.x / np.sqrt(np.square(c.x).sum(c.attrs.axis, keepdims=True) + c.attrs.epsilon)


@fault(Kind.ACCUMULATOR, "L2Normalization float16", "overflow")
def l2_normalization_stores_its_sum_in_float16(c: Call) -> Array:
    squares = narrowed(np.square(c.x).sum(c.attrs.axis, keepdims=True), "float16")
    return np.where(np.isinf(squares), 0, c.y)


@fault(Kind.TAIL, "L2Normalization qint8", "tail")
def l2_normalization_skips_leftover_elements(c: Call) -> Array:
    return without_tail(c.y, c.attrs.axis, 16)
