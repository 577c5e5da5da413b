"""One float32 row times blocks of codes, on the instruction that multiplies bytes.

Converting each code to a float takes longer than multiplying it. So a run of 32 activations is
written as a power of two times whole numbers, each of four signed digits in base 256. An activation
that has no such form, because it is far below the run's largest or is not finite, is left out and
multiplied as a float. None is ever rounded.

The digits' sums are exact in int32. Those of the upper two and of the lower two are each rounded to
float32, and then added. An activation's upper half is at most 2.01 times its size, and its lower
half 1.01 times, so these three roundings err by under 4.1·u·Σ|terms|. A term then passes at most 32
roundings in its run and one for each run. From 64 terms on, that is less than a plain sum may err.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from refkit.backends.vector import scalars, target
from refkit.backends.vector.folds import peak
from refkit.backends.vector.lanes import Lanes, multiply_add, over_set_bits, where
from refkit.backends.vector.memory import Place
from refkit.backends.vector.octets import QUAD, add_dot, has_unsigned_dot
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import in_panels
from refkit.backends.vector.sums import sum_of
from refkit.backends.vector.values import Folded, Located, Value, View, apply, known
from refkit.core.dtypes import FLOAT32, INT8, INT32, UINT8, UINT32, Array

RUN = 32
# Fewer columns do not repay working out the digits.
_FEWEST_COLUMNS = 256
_DIGITS = 4
# The largest number of four signed digits is 0x7F7F7F7F, which is just over 2³¹/1.004.
_HEADROOM = 1.004
_FRACTION_BITS, _EXPONENT_FIELD = 23, 0x7F800000


def suits(differences: Array) -> bool:
    """Whether digits are faster for these codes less their zero points, [N, blocks, block]."""
    columns, blocks, block = differences.shape
    fits = columns >= _FEWEST_COLUMNS and block % RUN == 0 and blocks * block > RUN
    return fits and has_unsigned_dot() and bool(np.ptp(differences) < 256)


def multiply_by_digits(plan: Plan, x: View, differences: Array, scales: Array) -> Value:
    """The sums [N], from a contiguous row and the blocks' scales [N, blocks]."""
    x, lowest = x.reshape(-1, RUN), differences.min()
    units = plan.compute(apply(_unit, peak(apply(_size, x))))
    wholes = plan.compute(apply(_in_units, x, units, dtype=INT32))
    flags = apply(_if_left_out, known(1 << np.arange(RUN), UINT32), x, wholes)
    left_out = plan.compute(sum_of(flags, 1))
    shifts = known(8 * np.arange(_DIGITS)[:, None], INT32)
    digits = plan.compute(apply(_digit, wholes[:, None], shifts, dtype=INT8))
    # The instruction takes unsigned codes, so each digit's sum starts from the lowest code's share.
    starts = plan.compute(apply(scalars.multiply, sum_of(digits, 1), np.int32(lowest)))

    codes = differences.astype(UINT8).reshape(len(scales), -1, RUN)
    codes -= lowest.astype(UINT8)
    add_run = _add_bytes
    if codes.max() < 16:
        quads = codes.reshape(*codes.shape[:2], -1, 2, QUAD)
        quads[..., 1, :] <<= 4
        codes = (quads[..., 0, :] | quads[..., 1, :]).reshape(*codes.shape[:2], -1)
        del quads
        add_run = _add_nibbles
    # Each vector of columns has a sum for each digit, and those take half of the registers.
    width = target.CPU.vector_registers // (2 * _DIGITS) * target.CPU.vector_bytes // QUAD
    words = in_panels(plan, View(codes.view(UINT32), constant=True), 2, width)
    scales = scales.repeat(codes.shape[1] // scales.shape[1], 1)
    operands = (
        Located(replace(words[..., 0], panel=width)),
        in_panels(plan, known(scales, FLOAT32), 1, width),
        known(lowest, FLOAT32),
        units[:, 0],
        left_out,
        Located(x[:, 0]),
        Located(digits.map(lambda array: array.view(INT32)[:, 0, 0])),
        Located(starts[:, 0]),
    )
    return Folded(add_run, 0, FLOAT32, operands, 1)


def _size(x: Lanes) -> Lanes:
    return abs(x)


def _unit(largest: Lanes) -> Lanes:
    """The least normal power of two in which the largest activation has four digits."""
    power = ((largest * (_HEADROOM * 2.0**-30)).bits_as(INT32) & _EXPONENT_FIELD).bits_as(FLOAT32)
    return scalars.clamp(power, 2.0**-126, 2.0**126)


def _in_units(x: Lanes, unit: Lanes) -> Lanes:
    """Zero unless that is exactly a whole number. ∞ − ∞ is not zero."""
    # The reciprocal of a power of two.
    inverse = (_EXPONENT_FIELD - (1 << _FRACTION_BITS) - unit.bits_as(INT32)).bits_as(FLOAT32)
    whole = scalars.nearest_whole(x * inverse)
    return where((whole * unit - x).equals(0), whole, 0)


def _if_left_out(flag: Lanes, x: Lanes, whole: Lanes) -> Lanes:
    return where(whole.equals(0) & x.differs_from(0), flag, 0)


def _digit(whole: Lanes, shift: Lanes) -> Lanes:
    # With 128 added to each lower digit, the digits are the number's bytes.
    return ((whole + 0x808080) ^ 0x808080) >> shift


def _add_nibbles(*operands: Any) -> Lanes:
    return _add_run(4, *operands)


def _add_bytes(*operands: Any) -> Lanes:
    return _add_run(8, *operands)


def _add_run(
    bits: int,
    total: Lanes,
    words: Place,
    scale: Lanes,
    lowest: Lanes,
    unit: Lanes,
    left_out: Lanes,
    x: Place,
    digits: Place,
    starts: Place,
) -> Lanes:
    """A word's bytes hold four codes. With nibbles, their upper halves hold the next four."""
    quads, mask = RUN // QUAD, (1 << bits) - 1
    sums = [starts.splat(digit) for digit in range(_DIGITS)]
    for quad in range(quads):
        number, shift = divmod(quad * bits, 8)
        codes = (words.vector(number) >> shift) & (mask * 0x01010101)
        factors = (digits.splat(digit * quads + quad) for digit in range(_DIGITS))
        sums = [add_dot(each, codes, factor) for each, factor in zip(sums, factors, strict=True)]
    lower, upper = ((sums[n] + (sums[n + 1] << 8)).to(FLOAT32) for n in (0, 2))

    def add_float(partial: Lanes, place: Lanes) -> Lanes:
        first_bit, byte = place / QUAD * bits, place % QUAD
        code = (words.vector(first_bit / 8) >> (first_bit % 8 + 8 * byte)) & mask
        return multiply_add(x.splat(place), code.to(FLOAT32) + lowest, partial)

    run = over_set_bits(add_float, multiply_add(upper, 2.0**16, lower) * unit, left_out)
    return multiply_add(run, scale, total)
