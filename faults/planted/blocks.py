"""Faults in products with low-bit weights and block scales."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import first_only, narrowed, without_tail, wrapped
from refkit.core.dtypes import Array


def _blocked(s: Site) -> bool:
    return s.other.blocked and s.source.is_float


def _nibbles(s: Site) -> bool:
    return _blocked(s) and s.other.element.bits == 4 and s.other.element.is_integer


def _block(s: Site) -> int:
    return s.other.block_size or 1


def _parts(c: Call) -> dict[str, Array]:
    """Of each weight."""
    info = c.other
    parts = c.codes[1], info.zero_points, info.scales, info.quantization.offsets
    return dict(zip(("code", "zero", "scale", "offset"), np.broadcast_arrays(*parts), strict=True))


def _with(c: Call, **wrong: Array | float) -> Array:
    parts = {**_parts(c), **wrong}
    return c.exact(None, (parts["code"] - parts["zero"]) * parts["scale"] + parts["offset"])


@fault(Kind.BLOCKS, "FullyConnected float16", "reordered", _nibbles)
def nibbles_are_swapped(c: Call) -> Array:
    return _with(c, code=c.codes[1].take(np.arange(c.terms) ^ 1, 1, mode="clip"))


@fault(
    Kind.BLOCKS, "FullyConnected float32", "reordered", lambda s: _nibbles(s) and _block(s) == 32
)
def high_nibbles_are_half_a_block_away(c: Call) -> Array:
    places = np.arange(c.terms)
    order = places // 32 * 32 + places % 16 * 2 + places % 32 // 16
    return _with(c, code=c.codes[1].take(order, 1, mode="clip"))


@fault(Kind.BLOCKS, "FullyConnected bfloat16", "sign", _nibbles)
def int4_weights_are_not_sign_extended(c: Call) -> Array:
    return _with(c, code=c.codes[1] % 16)


@fault(Kind.BLOCKS, "FullyConnected float32", "sign", _nibbles)
def uint4_weights_are_sign_extended(c: Call) -> Array:
    return _with(c, code=wrapped(c.codes[1], 4))


@fault(Kind.BLOCKS, "FullyConnected bfloat16", "channel_scale", _blocked)
def each_block_has_its_rows_first_scale(c: Call) -> Array:
    return _with(c, scale=first_only(_parts(c)["scale"], 1))


@fault(Kind.BLOCKS, "FullyConnected float16", "channel_scale", _blocked)
def a_short_last_block_has_the_scale_before_it(c: Call) -> Array:
    whole = max(c.terms // _block(c) * _block(c), 1)
    return _with(c, scale=_parts(c)["scale"][:, np.minimum(np.arange(c.terms), whole - 1)])


@fault(Kind.TAIL, "FullyConnected", "dropped_term", lambda s: _blocked(s) and s.shape[0] == 1)
def one_row_product_drops_a_short_last_block(c: Call) -> Array:
    return c.exact(without_tail(c.x, -1, _block(c)))


@fault(Kind.THREADS, "FullyConnected", "dropped_term", lambda s: _blocked(s) and s.shape[0] > 32)
def prompt_product_drops_a_short_last_block(c: Call) -> Array:
    return c.exact(without_tail(c.x, -1, _block(c)))


@fault(Kind.BLOCKS, "FullyConnected float32", "zero_point", lambda s: _nibbles(s) and s.biased)
def blocks_have_the_default_zero_point(c: Call) -> Array:
    return _with(c, zero=8 * (c.other.element.lowest == 0))


@fault(Kind.BLOCKS, "FullyConnected float16", "bias", _blocked)
def block_offsets_are_subtracted(c: Call) -> Array:
    return _with(c, offset=-_parts(c)["offset"])


@fault(Kind.BLOCKS, "FullyConnected float32", "sign", _blocked)
def negative_block_scales_lose_their_sign(c: Call) -> Array:
    return _with(c, scale=np.abs(_parts(c)["scale"]))


@fault(
    Kind.PRECISION,
    "FullyConnected float32",
    "low_precision",
    lambda s: _blocked(s) and s.terms > 512,
)
def block_scales_are_kept_in_bfloat16(c: Call) -> Array:
    return _with(c, scale=narrowed(_parts(c)["scale"], "bfloat16"))


@fault(Kind.BLOCKS, "FullyConnected", "gain", lambda s: _blocked(s) and s.other.element.is_float)
def mxfp4_flushes_its_subnormal_half(c: Call) -> Array:
    return _with(c, code=np.where(np.abs(c.codes[1]) == 0.5, 0, c.codes[1]))
