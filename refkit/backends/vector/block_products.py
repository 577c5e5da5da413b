"""Products with weights [N, K] that are quantized in whole blocks along K.

A few rows would wait for memory, so they meet the codes themselves, packed in words of 32 bits.
More rows repay weights that are decoded beforehand.
"""

import math

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.blocks import panel_width
from refkit.backends.vector.codecs import decode
from refkit.backends.vector.folds import total
from refkit.backends.vector.lanes import Lanes, multiply_add
from refkit.backends.vector.memory import Place
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import in_panels, multiply_numbers
from refkit.backends.vector.sums import sum_of_products
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Located, Value, View, apply, known
from refkit.core.dtypes import FLOAT32, INT32, Array

_FEW_ROWS, _WORD_BITS = 2, 32


def _dot(bits: int, x: Place, words: Lanes, zero_point: Lanes | None) -> Lanes:
    """Of a word's signed codes, the lowest first, with as many elements from x on."""

    def code(number: int) -> Lanes:
        field = (words << (_WORD_BITS - bits * (number + 1))) >> (_WORD_BITS - bits)
        return field.to(FLOAT32) if zero_point is None else field.to(FLOAT32) - zero_point

    partial = x[0] * code(0)
    for number in range(1, _WORD_BITS // bits):
        partial = multiply_add(x[number], code(number), partial)
    return partial


def _dot_nibbles(x: Place, words: Lanes, zero_point: Lanes | None = None) -> Lanes:
    return _dot(4, x, words, zero_point)


def _dot_bytes(x: Place, words: Lanes, zero_point: Lanes | None = None) -> Lanes:
    return _dot(8, x, words, zero_point)


_DOTS = {4: _dot_nibbles, 8: _dot_bytes}


def multiply_blocks(plan: Plan, x: View, weights: KernelTensor) -> Value:
    """The sums [..., N], from contiguous rows [..., K]."""
    info, blocks, rows = weights.info, weights.in_blocks(), math.prod(x.shape[:-1])
    has_words = info.has_integer_codes and info.element.bits in _DOTS
    has_words = has_words and blocks.shape[-1] * info.element.bits % _WORD_BITS == 0
    width = panel_width(rows, info.shape[0], info.shape[1], INT32)
    if has_words and weights.view.constant and rows <= _FEW_ROWS and x.dtype == FLOAT32 and width:
        return _on_codes(plan, x, blocks, width)
    decoded = plan.compute(decode(blocks, x.dtype)).reshape(*weights.shape)
    return multiply_numbers(plan, x[..., None, :], decoded, 1)


def _on_codes(plan: Plan, x: View, blocks: KernelTensor, width: int) -> Value:
    def packed(array: Array) -> View:
        return in_panels(plan, View(array, constant=True), 2, width)

    element, x = blocks.info.element, x.reshape(*x.shape[:-1], 1, *blocks.shape[1:])
    # Unsigned codes become signed, and their zero points move with them.
    middle = 0 if element.lowest else 1 << (element.bits - 1)
    codes = blocks.view.array.view(np.uint8) ^ middle
    if element.bits == 4:
        codes = codes[..., ::2] & 0xF | codes[..., 1::2] << 4
    operands: list[Value] = [
        Located(x[..., :: _WORD_BITS // element.bits]),
        packed(codes.view(INT32)),
    ]
    if (zero_points := blocks.zero_point[..., :1] - middle).any():
        operands.append(packed(zero_points.astype(FLOAT32)))
    scales = packed(blocks.scale[..., :1].astype(FLOAT32))
    sums = sum_of_products(apply(_DOTS[element.bits], *operands), scales, 2, FLOAT32)
    if blocks.offset is None:
        return sums
    block_sums, offsets = plan.compute(total(x))[..., 0], known(blocks.offset[..., 0], FLOAT32)
    return apply(scalars.add, sums, plan.compute(multiply_numbers(plan, block_sums, offsets, 1)))
