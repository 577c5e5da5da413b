"""Matrix products, as folds of rows [..., 1, *taps] with packed weights [..., N, *taps].

A row's element is broadcast against a few vectors of weights, for a block of rows at a time.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import as_strided

from refkit.backends.vector import scalars
from refkit.backends.vector.blocks import pairs_are_faster, panel_width
from refkit.backends.vector.codecs import convert, less_zero_point
from refkit.backends.vector.lanes import Lanes
from refkit.backends.vector.loops import Function
from refkit.backends.vector.octets import QUAD, add_dot, add_pairs, dot_type, has_dot
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.sums import Summation, sum_of
from refkit.backends.vector.tensors import KernelTensor, compact
from refkit.backends.vector.values import Folded, Value, View, apply, parameter
from refkit.core.dtypes import (
    FLOAT32,
    INT8,
    INT16,
    INT32,
    INT64,
    UINT8,
    UINT64,
    Array,
    DType,
    integer_range,
)

# Lays out the first factor as rows, with so many elements of any value after their last axis. The
# last argument stands for a real zero.
ToRows: TypeAlias = Callable[[Value, int, int], View]
# Without a dot product of bytes, so many rows repay weights of twice the size.
WIDENED_ROWS = 8


def matrix_rows(plan: Plan) -> ToRows:
    return lambda x, spare, zero: plan.padded(x, [(0, spare)], zero)[..., None, :]


class RowGroup(NamedTuple):
    """Some rows, by their places in the first axis's table, and the taps that they need.

    At the other taps, these rows must hold a real zero.
    """

    places: Array | None = None
    # A slice for each axis of taps.
    taps: tuple[slice, ...] = ()

    def of_weights(self, weights: View) -> View:
        return replace(weights[(..., *self.taps)], panel=weights.panel)

    def of_rows(self, rows: View) -> View:
        tables = rows.tables if self.places is None else {0: rows.tables[0][self.places]}
        return replace(self.of_weights(rows), tables=tables)


WHOLE = RowGroup()


@dataclass(frozen=True)
class Product:
    """Two factors that are laid out for a kernel. All groups share that memory."""

    _sums: Callable[[RowGroup], Value]

    def sums(self, group: RowGroup = WHOLE) -> Value:
        """Over the taps, before any gain."""
        return self._sums(group)


def multiply(
    plan: Plan,
    adding: Summation,
    x: KernelTensor,
    to_rows: ToRows,
    weights: KernelTensor,
    depth: int,
) -> Product:
    """The last `depth` axes are taps."""
    if adding.on_codes:
        return multiply_codes(plan, x.view, adding.zero(x), to_rows, weights, depth)
    return multiply_numbers(plan, to_rows(adding.terms(x), 0, 0), adding.terms(weights), depth)


def multiply_numbers(plan: Plan, rows: View, weights: Value, depth: int) -> Product:
    def unpacked(group: RowGroup) -> Value:
        return sum_of(apply(scalars.multiply, RowGroup(group.places).of_rows(rows), weights), depth)

    count = math.prod(rows.shape[:-depth])
    if weights.shape[-depth - 1] == 1 or (count == 1 and not weights.constant):
        # Packing would cost more than the product.
        return Product(unpacked)
    view = weights if isinstance(weights, View) else plan.compute(weights)
    return _packed(plan, scalars.add_product, rows, view, depth)


def multiply_codes(
    plan: Plan, codes: Value, zero: int, to_rows: ToRows, weights: KernelTensor, depth: int
) -> Product:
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
    product = _packed(plan, add_dot, *_in_words(QUAD, rows, filters), depth)

    def sums(group: RowGroup) -> Value:
        total, used = product.sums(group), group.of_weights(filters)[..., :length]
        if zero:
            excess = parameter(-zeros * math.prod(used.shape[-depth:]), INT32)
            centred = apply(scalars.add, sum_of(used, depth), excess)
            offsets = plan.compute(apply(scalars.multiply, centred, np.int32(-zero)))
            total = apply(scalars.add, total, offsets)
        if zeros.any():
            row_sums = plan.compute(sum_of(group.of_rows(rows)[..., :length], depth))
            total = apply(scalars.add_product, total, row_sums, parameter(-zeros, INT32))
        return total

    return Product(sums)


def _multiply_widened(
    plan: Plan, codes: Value, zero: int, to_rows: ToRows, weights: KernelTensor, depth: int
) -> Product:
    """In int16, which also has room to take the zero points off first."""
    spare = weights.shape[-1] % 2
    rows = to_rows(apply(scalars.subtract, convert(codes, INT16), np.int16(zero)), spare, 0)
    filters = less_zero_point(weights, INT16)
    is_centred = (compact(weights.zero_point) == integer_range(weights.view.dtype)[0] + 128).all()
    if is_centred and math.prod(rows.shape[:-depth]) < WIDENED_ROWS:
        filters = convert(filters, INT8)
    words = _in_words(2, rows, plan.padded(filters, [(0, spare)], 0))
    return _packed(plan, add_pairs, *words, depth)


def _in_words(terms: int, rows: View, filters: View) -> tuple[View, View]:
    """With so many neighbouring taps in each element."""
    first, second = (x.map(lambda a: a.view(f"i{terms * a.itemsize}")) for x in (rows, filters))
    return first, second


def _flip_sign(codes: Lanes) -> Lanes:
    return codes.bits_as(UINT8) ^ 0x80


def _as_bytes(codes: Value, dtype: DType) -> tuple[Value, int]:
    """The codes moved into the range of a type, and by how much."""
    shift = integer_range(dtype)[0] - integer_range(codes.dtype)[0]
    return apply(_flip_sign, codes, dtype=dtype) if shift else codes, shift


def _add_two_products(total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    return scalars.add_product(*(x.bits_as(FLOAT32) for x in (total, a, b))).bits_as(INT64)


def _add_two_dots(total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    return add_dot(*(x.bits_as(INT32) for x in (total, a, b))).bits_as(INT64)


def _sum_of_halves(total: Lanes, zero: Lanes) -> Lanes:
    """`zero` has their type. LLVM would add picked lanes with what reaches only 16 registers."""
    both = total.bits_as(zero.dtype) + (total.bits_as(UINT64) >> 32).bits_as(zero.dtype)
    return both.bits_as(INT64).to(INT32).bits_as(zero.dtype)


# A step on two taps at once, which have a lane of 32 bits each.
_ON_TWO_TAPS: dict[tuple[Function, DType], Function] = {
    (scalars.add_product, FLOAT32): _add_two_products,
    (add_dot, INT32): _add_two_dots,
}


def _packed(plan: Plan, step: Function, rows: View, weights: View, depth: int) -> Product:
    """If few columns would leave lanes idle, even and odd taps get lanes of their own."""
    *batch, columns = weights.shape[:-depth]
    height = math.prod(rows.shape[:-depth]) // math.prod(batch) or 1
    sizes, dtype = (height, columns, math.prod(weights.shape[-depth:])), rows.dtype
    can_pair = (step, dtype) in _ON_TWO_TAPS and weights.constant
    is_dense = all(x.array.strides[-1] == 4 and x.shape[-1] % 2 == 0 for x in (rows, weights))
    if in_pairs := can_pair and is_dense and pairs_are_faster(*sizes):
        step, (rows, weights) = _ON_TWO_TAPS[step, dtype], _in_words(2, rows, weights)
    panels = in_panels(plan, weights, depth, panel_width(*sizes, rows.dtype))

    def sums(group: RowGroup) -> Value:
        total = Folded(step, 0, rows.dtype, (group.of_rows(rows), group.of_weights(panels)), depth)
        return apply(_sum_of_halves, total, dtype.type(0), dtype=dtype) if in_pairs else total

    return Product(sums)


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
