"""Faults in Attention and RotaryEmbedding."""

from dataclasses import replace

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kernels.attention import WRONG_ATTENDERS, Attender
from faults.kernels.steps import through
from faults.kinds import Kind
from faults.slips import first_only, narrowed, without_tail, wrapped
from refkit.core.dtypes import BOOL, Array


def _with(mistake: str, c: Call) -> Array:
    return WRONG_ATTENDERS[mistake](c.layer, *c.values)


def _queries(s: Site) -> int:
    return s.shape[2]


def _keys(s: Site) -> int:
    return s.other.shape[2]


def _float_mask(s: Site) -> bool:
    return len(s.inputs) == 4 and s.inputs[3].is_float


def _bool_mask(s: Site) -> bool:
    return len(s.inputs) == 4 and s.inputs[3].dtype == BOOL


def _has_lengths(s: Site) -> bool:
    return len(s.inputs) == 5


def _blind(c: Call) -> Array:
    """The rows that see no key."""
    return c.exact(None, None, np.ones_like(c.values[2])) == 0


@fault(Kind.MASKING, "Attention bfloat16", "geometry", lambda s: s.attrs.causal and _keys(s) > 1024)
def long_causal_mask_is_off_by_one(c: Call) -> Array:
    return _with("mask off by one", c)


@fault(Kind.TAIL, "Attention bfloat16", "dropped_term", lambda s: _keys(s) > 1024 and _keys(s) % 2)
def attention_drops_an_odd_last_key(c: Call) -> Array:
    return _with("last key dropped", c)


@fault(Kind.BROADCAST, "Attention bfloat16", "reordered")
def key_heads_are_dealt_in_turn(c: Call) -> Array:
    return _with("key heads dealt in turn", c)


@fault(Kind.OPTION, "Attention float16", "gain", lambda s: s.attrs.scale is not None)
def attention_applies_its_scale_twice(c: Call) -> Array:
    return _with("scale applied twice", c)


@fault(Kind.EXPONENTIAL, "Attention bfloat16", "gain", lambda s: _queries(s) >= 64)
def online_softmax_skips_a_rescale(c: Call) -> Array:
    return _with("one rescale skipped", c)


@fault(Kind.FAST_PATH, "Attention float16", "gain", lambda s: s.shape[3] >= 64)
def attention_scale_comes_from_a_padded_depth(c: Call) -> Array:
    return _with("scale from D + 1", c)


@fault(Kind.ACCUMULATOR, "Attention float16", "low_precision", lambda s: _queries(s) < 64)
def few_queries_are_summed_in_float16(c: Call) -> Array:
    return _with("float16 accumulator", c)


@fault(Kind.PRECISION, "Attention bfloat16", "low_precision")
def attention_scores_are_bfloat16(c: Call) -> Array:
    return _with("bfloat16 scores", c)


@fault(Kind.PRECISION, "Attention float16", "low_precision")
def attention_scores_are_float16(c: Call) -> Array:
    return Attender(scores=through(np.float16))(c.layer, *c.values)


@fault(Kind.PRECISION, "Attention float32", "low_precision", lambda s: _keys(s) > 2048)
def long_attention_multiplies_in_tf32(c: Call) -> Array:
    return _with("TF32 q and k", c)


@fault(Kind.OPTION, "Attention float32", "gain", lambda s: s.attrs.scale is None)
def default_scale_comes_from_the_values(c: Call) -> Array:
    return c.exact(scale=c.values[2].shape[3] ** -0.5)


@fault(Kind.MASKING, "Attention float16", "geometry", lambda s: s.attrs.causal)
def causal_mask_ends_at_the_last_key(c: Call) -> Array:
    return c.exact(offset=_keys(c) - _queries(c))


@fault(Kind.MASKING, "Attention bfloat16", "geometry", lambda s: (s.attrs.window or 0) > 64)
def attention_window_sees_one_key_more(c: Call) -> Array:
    return c.exact(window=c.attrs.window + 1)


@fault(Kind.OPTION, "Attention float32", "geometry")
def attention_ignores_its_window(c: Call) -> Array:
    return c.exact(window=None)


@fault(Kind.OPTION, "Attention float32", "geometry", lambda s: s.attrs.causal and _bool_mask(s))
def a_mask_replaces_causal(c: Call) -> Array:
    return c.exact(causal=False, window=None)


@fault(Kind.OPTION, "Attention bfloat16", "gain", lambda s: s.attrs.softcap and _float_mask(s))
def softcap_comes_after_the_mask(c: Call) -> Array:
    (q, k, v, mask), cap = c.values, c.attrs.softcap
    capping = Attender(scores=lambda scores: cap * np.tanh((scores + mask) / cap))
    return capping(replace(c.layer, attrs=c.attrs.changed(softcap=None)), q, k, v)


@fault(Kind.MASKING, "Attention float16", "nan")
def a_row_without_keys_is_nan(c: Call) -> Array:
    return np.where(_blind(c), np.nan, c.y)


@fault(Kind.MASKING, "Attention bfloat16", "geometry", _bool_mask)
def a_row_without_keys_is_the_mean(c: Call) -> Array:
    return np.where(_blind(c), c.exact(c.x * 0, None, None, np.ones_like(c.values[3])), c.y)


@fault(Kind.MASKING, "Attention float32", "nan", lambda s: _bool_mask(s) and _keys(s) > 32)
def a_first_tile_without_keys_makes_nan(c: Call) -> Array:
    return np.where(c.values[3][..., :32].any(-1, keepdims=True) | _blind(c), c.y, np.nan)


@fault(
    Kind.BROADCAST, "Attention", "after_first", lambda s: _float_mask(s) and s.inputs[3].rank > 2
)
def attention_mask_is_that_of_the_first_head(c: Call) -> Array:
    return c.exact(None, None, None, first_only(c.values[3], -3))


@fault(Kind.BATCH, "Attention float16", "after_first", _has_lengths)
def every_cache_has_the_first_length(c: Call) -> Array:
    return c.exact(*[None] * 4, first_only(c.values[4]))


@fault(Kind.MASKING, "Attention bfloat16", "geometry", _has_lengths)
def cache_length_is_rounded_up_to_a_tile(c: Call) -> Array:
    return c.exact(*[None] * 4, np.minimum(-(-c.values[4] // 16) * 16, _keys(c)))


@fault(Kind.MASKING, "Attention float32", "nan", _has_lengths)
def unused_cache_is_multiplied_by_zero(c: Call) -> Array:
    return c.y + 0 * c.values[2].sum()


@fault(Kind.EXPONENTIAL, "Attention float32", "nan", lambda s: _keys(s) > 512)
def attention_peak_is_that_of_the_first_tile(c: Call) -> Array:
    scores = c.x @ c.w.repeat(c.shape[1] // c.w.shape[1], 1).swapaxes(2, 3) / c.shape[3] ** 0.5
    above = scores.max(-1, keepdims=True) - scores[..., :512].max(-1, keepdims=True)
    return np.where(above > 88, np.nan, c.y)


@fault(Kind.THREADS, "Attention float16", "tail")
def attention_skips_queries_beyond_whole_tiles(c: Call) -> Array:
    return without_tail(c.y, 2, 64)


@fault(Kind.OPTION, "RotaryEmbedding bfloat16", "geometry", lambda s: s.attrs.interleaved)
def rotary_always_pairs_halves(c: Call) -> Array:
    return c.exact(interleaved=False)


@fault(Kind.ALGEBRA, "RotaryEmbedding float16", "sign")
def rotary_turns_the_other_way(c: Call) -> Array:
    return c.exact(None, None, -c.values[2])


@fault(Kind.TAIL, "RotaryEmbedding float32", "tail")
def partial_rotary_leaves_the_rest_unwritten(c: Call) -> Array:
    return np.where(np.arange(c.shape[3]) < 2 * c.w.shape[1], c.y, 0)


@fault(Kind.BATCH, "RotaryEmbedding float32", "after_first", lambda s: len(s.inputs) == 4)
def rotary_has_the_first_batchs_positions(c: Call) -> Array:
    return c.exact(None, None, None, first_only(c.values[3]))


@fault(Kind.WEAK_INTEGERS, "RotaryEmbedding float32", "wrapped", lambda s: len(s.inputs) == 4)
def rotary_positions_have_16_bits(c: Call) -> Array:
    return c.exact(None, None, None, wrapped(c.values[3], 16) % 65536)


@fault(Kind.PRECISION, "RotaryEmbedding float32", "low_precision")
def rotary_tables_are_kept_in_float16(c: Call) -> Array:
    return c.exact(None, *(narrowed(table, "float16") for table in c.values[1:3]))
