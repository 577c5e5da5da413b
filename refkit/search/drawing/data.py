"""Random data, in the flavours on which kernels go wrong."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from refkit.bounds.interval import Interval
from refkit.core.coding import decode, encode
from refkit.core.dtypes import BOOL, INT32, INT64, Array, bits_of, clear_spare_bits, integer_range
from refkit.core.floats import format_of
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS, accept
from refkit.ops.base.sampler import Dice
from refkit.suite.generators import Choice, Exact, Magnitudes, Patterns, Random, Special
from refkit.suite.literals import stored_as
from refkit.suite.stream import Stream

# Changes data that is uniform over the op's domain.
Flavour = Callable[[Dice, Stream, TensorInfo, Array], Array]

_BIAS_LIMITS = {INT32: 2**30, INT64: 2**38}
# The exponents at which a float or an integer type runs out of range or of precision.
_LIMITS = (-149, -133, -126, -25, -24, -14, -1, 0, 7, 8, 11, 15, 16, 24, 31, 32, 63, 64, 127, 128)


def plain(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    return data


def whole(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Small whole numbers: sums of them are judged exactly, and many are equal."""
    return data if info.dtype == BOOL else Exact().generate(stream, info, None)


def special(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    edges = Special(finite=dice.chance(0.3)).generate(stream, info, None)
    return _mixed(dice, stream, edges, data)


def boundaries(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Values at and beside the powers of two where a narrower type ends."""
    if info.dtype == BOOL:
        return data
    count = info.size
    if info.element.is_float:
        powers = 2.0 ** np.array(_LIMITS)[stream.integers(count, 0, len(_LIMITS) - 1)]
        # Just below lie the largest value of a narrower float, and the tie above that.
        powers *= 1 - 2.0 ** -stream.integers(count, 8, 13) * stream.integers(count, 0, 1)
    else:
        powers = 2.0 ** stream.integers(count, 0, integer_range(info.dtype)[1].bit_length())
    bits = bits_of(stored_as(powers * stream.signs(count), info.dtype))
    beside = (bits + stream.integers(count, -1, 1).astype(bits.dtype)).view(info.dtype)
    return _mixed(dice, stream, beside.reshape(info.shape), data)


def _mixed(dice: Dice, stream: Stream, rare: Array, data: Array) -> Array:
    """Put rare values in the data: one or two, a sprinkling, or throughout."""
    chosen = stream.fractions(data.size) < dice.choice((2 / data.size, 0.2, 1))
    chosen[dice.choice((0, -1))] = True
    return _where(chosen.reshape(data.shape), rare, data)


def _where(chosen: Array, these: Array, others: Array) -> Array:
    """Bit for bit, so that a NaN keeps its payload."""
    return np.where(chosen, bits_of(these), bits_of(others)).view(others.dtype)


def medley(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Something of each, for ops that take every element on its own."""
    for flavour in (patterns, wide, ties, boundaries, special):
        data = _where(
            stream.fractions(data.size).reshape(data.shape) < 0.3,
            flavour(dice, stream, info, data),
            data,
        )
    return data


def uniform(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """One value throughout, chosen from those for which compilers and kernels have a short cut."""
    value = dice.choice((0, 0, 1, -1, 2, 3, 4, 0.5, *[math.nan, math.inf] * info.is_float))
    return encode(np.full(info.shape, float(value)), info)


def sparse(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    return _mixed(dice, stream, encode(np.zeros(info.shape), info), data)


def wide(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Magnitudes over a band of exponents, which may lie anywhere in the type's range."""
    if info.element.is_float:
        top = format_of(info.dtype).max_exponent
        high = dice.choice((5, 7, 10, dice.randint(-top, top)))
    else:
        high = dice.randint(1, integer_range(info.dtype)[1].bit_length())
    low = max(high - dice.choice((1, 4, 12, 40)), -149 if info.element.is_float else 0)
    return Magnitudes(low, high, dice.chance(0.7)).generate(stream, info, None)


def one_sided(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Values of one sign, so that an accumulator fills up and zero padding can win a maximum."""
    if info.element.is_float:
        offset = dice.choice((0, 0, 20, 90, 1000))
        return encode((np.abs(decode(data, info)) + offset) * dice.choice((-1, 1)), info)
    if not info.quantized:
        return encode(np.abs(decode(data, info)), info)
    low, high = integer_range(info.dtype)
    # Formats keep -128 out of symmetric weights.
    low += info.constant and info.quantization.symmetric
    ends = dice.choice(((low,), (high,), (low, low + 1), (high - 1, high), (low, high)))
    return Choice(ends).generate(stream, info, None)


def ties(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Floats with few bits, which fall half way between two codes or two narrower floats."""
    if not info.is_float:
        return data
    step = 2.0 ** -dice.choice((1, 1, 2, 4, 6, 8, 11))
    return encode(np.rint(decode(data, info) / step) * step, info)


def patterns(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    return Patterns().generate(stream, info, None)


def uneven_rows(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Rows of very different sizes, some all zero."""
    if not (info.is_real and info.rank):
        return data
    gains = np.array([0, 0, 2.0**-10, 2.0**-4, 1, 1, 30 if info.is_float else 1])
    rows = gains[stream.integers(info.size // info.shape[-1], 0, gains.size - 1)]
    return encode(decode(data, info) * rows.reshape(*info.shape[:-1], 1), info)


def echo(dice: Dice, stream: Stream, info: TensorInfo, values: Array) -> Array:
    """Another operand's values, or nearly: results cancel, and comparisons are close calls."""
    bits = bits_of(encode(dice.choice((values, values, np.negative(values))), info))
    # The lowest bit, or the lowest of the upper half.
    flipped = stream.integers(info.size, 0, 1) << dice.choice((0, 0, info.element.bits // 2))
    return np.asarray(bits ^ flipped.astype(bits.dtype).reshape(info.shape)).view(info.dtype)


# How often each is drawn.
FLAVOURS: dict[Flavour, int] = {
    plain: 30,
    whole: 6,
    special: 13,
    boundaries: 8,
    medley: 12,
    sparse: 3,
    wide: 11,
    one_sided: 10,
    ties: 7,
    patterns: 4,
    uneven_rows: 4,
}


def _within_convention(data: Array, layer: Layer, position: int) -> Array:
    """Remove values that correct backends treat differently, though the reference defines them."""
    info, role = layer.inputs[position], OPS[layer.op].input(position).role
    if info.dtype == BOOL:
        return np.asarray(bits_of(data) != 0)
    if info.is_float and not OPS[layer.op].converts:
        # Signalling NaNs: C's pow(NaN, 0) is 1 only for a quiet one.
        quiet_bit = 1 << (format_of(info.dtype).precision - 2)
        quieted = np.asarray(bits_of(data) | quiet_bit).view(info.dtype)
        return _where(np.isnan(decode(data, info)), quieted, data)
    # A bias leaves its accumulator room for the products.
    if role == "bias" and info.quantized and info.dtype in _BIAS_LIMITS:
        return np.asarray(np.clip(data, -_BIAS_LIMITS[info.dtype], _BIAS_LIMITS[info.dtype]))
    return data


def draw_operands(
    dice: Dice, flavour: Flavour, layer: Layer, known: Sequence[Array | None]
) -> list[Array]:
    """Data for each input that has none yet."""
    op, stream = OPS[layer.op], Stream(dice.random())
    tame = [
        Random().generate(stream, info, op.domain(layer, position)) if data is None else data
        for position, info, data in zip(layer.positions, layer.operands, known, strict=True)
    ]
    if flavour is plain:
        return tame
    operands = list(tame)
    for at, (position, info) in enumerate(zip(layer.positions, layer.operands, strict=True)):
        if known[at] is not None or not info.size or op.input(position).role == "index":
            continue
        # Parameters after the second operand, such as a bias or a variance, mostly stay tame.
        own = flavour if dice.chance((0.95, 0.65, 0.25)[min(position, 2)]) else plain
        own = uniform if dice.chance(0.4 if position and info.size == 1 else 0.04) else own
        operands[at] = own(dice, stream, info, tame[at])
        if position and layer.inputs[0].shape == info.shape and dice.chance(0.3):
            operands[at] = echo(dice, stream, info, decode(operands[0], layer.inputs[0]))
        operands[at] = _within_convention(clear_spare_bits(np.array(operands[at])), layer, position)
    y = layer.outputs[0]
    if y.shape == layer.inputs[0].shape and not (y.is_float and y.element.has_nan):
        # One overflow or NaN would cost the whole case, so only such elements are made tame.
        points = [
            Interval.point(decode(*pair)) for pair in zip(operands, layer.operands, strict=True)
        ]
        undefined = accept(layer, points)[0].undefined
        operands = [
            _where(undefined, safe, wild) if wild.shape == y.shape else wild
            for safe, wild in zip(tame, operands, strict=True)
        ]
    return [np.array(operand, order="C") for operand in operands]
