"""Matrix products, as folds of rows [..., 1, *taps] with packed weights [..., N, *taps].

A row's element is broadcast against a few vectors of weights, for a block of rows at a time.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

import numpy as np
from numpy.lib.stride_tricks import as_strided

from refkit.backends.vector import scalars
from refkit.backends.vector.blocks import panel_width
from refkit.backends.vector.codecs import convert, less_zero_point
from refkit.backends.vector.lanes import Lanes
from refkit.backends.vector.loops import Function
from refkit.backends.vector.octets import QUAD, add_dot, add_pairs, dot_type, has_dot
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.sums import Summation, sum_of, sum_of_products
from refkit.backends.vector.tensors import KernelTensor, compact
from refkit.backends.vector.values import Folded, Value, View, apply, parameter
from refkit.core.dtypes import INT8, INT16, INT32, UINT8, DType, integer_range

# Lays out the first factor as rows, with so many elements of any value after their last axis. The
# last argument stands for a real zero.
ToRows: TypeAlias = Callable[[Value, int, int], View]
# Without a dot product of bytes, so many rows repay weights of twice the size.
WIDENED_ROWS = 8


def matrix_rows(plan: Plan) -> ToRows:
    return lambda x, spare, zero: plan.padded(x, [(0, spare)], zero)[..., None, :]


def multiply(
    plan: Plan,
    adding: Summation,
    x: KernelTensor,
    to_rows: ToRows,
    weights: KernelTensor,
    depth: int,
) -> Value:
    """The sums over the last `depth` axes, before any gain."""
    if adding.on_codes:
        return multiply_codes(plan, x.view, adding.zero(x), to_rows, weights, depth)
    return multiply_numbers(plan, to_rows(adding.terms(x), 0, 0), adding.terms(weights), depth)


def multiply_numbers(plan: Plan, rows: View, weights: Value, depth: int) -> Value:
    count = math.prod(rows.shape[:-depth])
    if weights.shape[-depth - 1] == 1 or (count == 1 and not weights.constant):
        # Packing would cost more than the product.
        return sum_of(apply(scalars.multiply, rows, weights), depth)
    view = weights if isinstance(weights, View) else plan.compute(weights)
    return sum_of_products(rows, _packed(plan, view, rows, depth), depth, rows.dtype)


def multiply_codes(
    plan: Plan, codes: Value, zero: int, to_rows: ToRows, weights: KernelTensor, depth: int
) -> Value:
    """Σ(x − x₀)(w − w₀) in int32, as Σxw − x₀Σ(w − w₀) − w₀Σx. Overflows on the way cancel."""
    if not has_dot():
        return _multiply_widened(plan, codes, zero, to_rows, weights, depth)
    length = weights.shape[-1]
    spare = -length % QUAD
    codes, shift = _as_bytes(codes, dot_type())
    zero += shift
    rows = to_rows(codes, spare, zero)
    codes, shift = _as_bytes(weights.view, INT8)
    filters = plan.padded(codes, [(0, spare)], 0)
    zeros = compact(weights.zero_point) + shift
    zeros = zeros.reshape(zeros.shape[:-depth])
    total = _fold_words(plan, add_dot, rows, filters, depth)
    if zero:
        excess = parameter(-zeros * math.prod(weights.shape[-depth:]), INT32)
        sums = apply(scalars.add, sum_of(filters, depth), excess)
        offsets = plan.compute(apply(scalars.multiply, sums, np.int32(-zero)))
        total = apply(scalars.add, total, offsets)
    if zeros.any():
        row_sums = plan.compute(sum_of(rows[..., :length], depth))
        total = apply(scalars.add_product, total, row_sums, parameter(-zeros, INT32))
    return total


def _multiply_widened(
    plan: Plan, codes: Value, zero: int, to_rows: ToRows, weights: KernelTensor, depth: int
) -> Value:
    """In int16, which also has room to take the zero points off first."""
    spare = weights.shape[-1] % 2
    rows = to_rows(apply(scalars.subtract, convert(codes, INT16), np.int16(zero)), spare, 0)
    filters = less_zero_point(weights, INT16)
    is_centred = (compact(weights.zero_point) == integer_range(weights.view.dtype)[0] + 128).all()
    if is_centred and math.prod(rows.shape[:-depth]) < WIDENED_ROWS:
        filters = convert(filters, INT8)
    return _fold_words(plan, add_pairs, rows, plan.padded(filters, [(0, spare)], 0), depth)


def _fold_words(plan: Plan, step: Function, rows: View, filters: View, depth: int) -> Value:
    """Each step takes the terms that fill 32 bits of a row."""
    terms = INT32.itemsize // rows.dtype.itemsize
    rows, filters = (x.map(lambda a: a.view(f"i{terms * a.itemsize}")) for x in (rows, filters))
    return Folded(step, 0, INT32, (rows, _packed(plan, filters, rows, depth)), depth)


def _flip_sign(codes: Lanes) -> Lanes:
    return codes.bits_as(UINT8) ^ 0x80


def _as_bytes(codes: Value, dtype: DType) -> tuple[Value, int]:
    """The codes moved into the range of a type, and by how much."""
    shift = integer_range(dtype)[0] - integer_range(codes.dtype)[0]
    return apply(_flip_sign, codes, dtype=dtype) if shift else codes, shift


def _packed(plan: Plan, weights: View, rows: View, depth: int) -> View:
    *batch, columns = weights.shape[:-depth]
    height = math.prod(rows.shape[:-depth]) // math.prod(batch) or 1
    width = panel_width(height, columns, math.prod(weights.shape[-depth:]), rows.dtype)
    return in_panels(plan, weights, depth, width)


def in_panels(plan: Plan, weights: View, depth: int, width: int) -> View:
    """The weights in panels [..., panel, *taps, width], so that a kernel reads them in order."""
    axis = -depth - 1
    *batch, columns = weights.shape[:-depth]
    taps, size = weights.shape[-depth:], weights.array.itemsize
    # [..., *taps, N]
    source = weights.map(lambda array: np.moveaxis(array, axis, -1))
    if not width:
        return plan.compute(source).map(lambda array: np.moveaxis(array, -1, axis))

    whole, rest = divmod(columns, width)
    shape = (*batch, whole + bool(rest), *taps, width)
    memory = plan.scratch(shape, weights.dtype, weights.constant)
    # [..., *taps, panel, width]
    panels = memory.map(lambda array: np.moveaxis(array, axis - 1, -2))
    filled = source[..., : whole * width].reshape(*batch, *taps, whole, width)
    plan.store(filled, panels[..., :whole, :])
    if rest:
        # The kernel's last block steps back to end at the last column.
        plan.store(source[..., -width:], panels[..., -1, :])
    strides = list(memory.array.strides[:-1])
    strides[axis] = math.prod(taps) * size
    return replace(memory, array=as_strided(memory.array, weights.shape, strides), panel=width)
