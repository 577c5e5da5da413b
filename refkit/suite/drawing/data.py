"""Random data, in the flavours on which kernels go wrong."""

from collections.abc import Callable

import numpy as np

from refkit.core.coding import decode, encode
from refkit.core.dtypes import BOOL, Array, bits_of, integer_range
from refkit.core.floats import format_of
from refkit.core.tensor import TensorInfo
from refkit.ops.sketch import Dice
from refkit.suite.generators import Choice, Magnitudes, Patterns, Special
from refkit.suite.stream import Stream

# Changes data that is uniform over the op's domain.
Flavour = Callable[[Dice, Stream, TensorInfo, Array], Array]


def plain(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    return data


def whole(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Small whole numbers: sums of them are judged exactly, and many are equal."""
    if info.dtype == BOOL:
        return data
    offsets = stream.integers(info.size, 1, 3) * stream.signs(info.size)
    return encode(offsets.reshape(info.shape) * info.scales, info)


def special(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """The type's edge values: one or two of them, a sprinkling, or nothing else."""
    edges = Special(finite=dice.chance(0.4)).generate(stream, info, None)
    share = dice.choice((2 / data.size, 0.2, 1))
    chosen = stream.fractions(data.size) < share
    chosen[dice.choice((0, -1))] = True
    return np.where(chosen.reshape(info.shape), bits_of(edges), bits_of(data)).view(info.dtype)


def wide(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """Magnitudes over a band of exponents, which may lie anywhere in the type's range."""
    if info.is_float:
        top = format_of(info.dtype).max_exponent
        high = dice.choice((5, 7, 10, dice.randint(-top, top)))
    else:
        high = dice.randint(1, integer_range(info.dtype)[1].bit_length())
    low = max(high - dice.choice((1, 4, 12, 40)), -149 if info.is_float else 0)
    return Magnitudes(low, high, dice.chance(0.7)).generate(stream, info, None)


def one_sided(dice: Dice, stream: Stream, info: TensorInfo, data: Array) -> Array:
    """One sign throughout: an accumulator fills up, and padding is no neutral maximum."""
    if info.is_float:
        offset = dice.choice((0, 0, 20, 90, 1000))
        return encode((np.abs(decode(data, info)) + offset) * dice.choice((-1, 1)), info)
    if not info.quantized:
        return np.abs(data)
    low, high = integer_range(info.dtype)
    # Formats keep -128 out of symmetric weights.
    low += info.constant and not info.zero_points.any()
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


# How often each is drawn.
FLAVOURS: dict[Flavour, int] = {
    plain: 40,
    whole: 8,
    special: 16,
    wide: 11,
    one_sided: 10,
    ties: 7,
    patterns: 4,
    uneven_rows: 4,
}
