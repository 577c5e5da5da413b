"""Products with weights [N, K] that are quantized in whole blocks along K.

A few rows would wait for memory, so they meet the codes themselves, and each block's sum is scaled.
More rows repay weights that are decoded beforehand.
"""

import math

import numpy as np

from refkit.backends.vector import digit_products, scalars
from refkit.backends.vector.blocks import panel_width
from refkit.backends.vector.codecs import decode
from refkit.backends.vector.folds import total
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import in_panels, multiply_numbers
from refkit.backends.vector.sums import sum_of_products
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Value, View, apply, known
from refkit.core.dtypes import FLOAT32, INT8, INT16, INT32, Array

_FEW_ROWS = 3


def multiply_blocks(plan: Plan, x: View, weights: KernelTensor) -> Value:
    """The sums [..., N], from contiguous rows [..., K]."""
    info, blocks, rows = weights.info, weights.in_blocks(), math.prod(x.shape[:-1])
    has_bytes = info.has_integer_codes and info.element.bits <= 8 and weights.view.constant
    width = panel_width(rows, info.shape[0], info.shape[1], INT32)
    if has_bytes and rows <= _FEW_ROWS and x.dtype == FLOAT32 and width:
        return _on_codes(plan, x.reshape(*x.shape[:-1], 1, *blocks.shape[1:]), blocks, width)
    decoded = plan.compute(decode(blocks, x.dtype)).reshape(*weights.shape)
    return multiply_numbers(plan, x[..., None, :], decoded, 1).sums()


def _on_codes(plan: Plan, x: View, blocks: KernelTensor, width: int) -> Value:
    def packed(array: Array) -> View:
        return in_panels(plan, View(array, constant=True), array.ndim - 1, width)

    differences, scales = _differences(blocks), blocks.scale[..., 0].astype(FLOAT32)
    if x.array.size == differences[0].size and digit_products.suits(differences):
        sums = digit_products.multiply_by_digits(plan, x, differences, scales)
    else:
        # A byte widens as it is loaded, but a nibble would take steps.
        narrow = differences.astype(INT8)
        codes = packed(narrow if np.array_equal(narrow, differences) else differences)
        sums = sum_of_products(sum_of_products(x, codes, 1, FLOAT32), packed(scales), 1, FLOAT32)
    if blocks.offset is None:
        return sums
    block_sums, offsets = plan.compute(total(x))[..., 0], known(blocks.offset[..., 0], FLOAT32)
    return apply(
        scalars.add, sums, plan.compute(multiply_numbers(plan, block_sums, offsets, 1).sums())
    )


def _differences(blocks: KernelTensor) -> Array:
    """The codes less their zero points."""
    element = blocks.info.element
    codes = blocks.view.array - np.int16(element.lowest)
    codes &= (1 << element.bits) - 1
    codes += (element.lowest - blocks.zero_point[..., :1]).astype(INT16)
    return codes
