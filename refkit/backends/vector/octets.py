"""The instructions on bytes that LLVM does not find by itself."""

from typing import Any

from llvmlite import ir

from refkit.backends.vector import target
from refkit.backends.vector.lanes import Lanes, call, joined, where
from refkit.backends.vector.memory import BYTE, advance, read
from refkit.core.dtypes import INT8, INT32, UINT8, DType

# The products that one lane of `add_dot` takes at a time.
QUAD = 4


def has_unsigned_dot() -> bool:
    """VNNI."""
    return target.CPU.has("avx512vnni") or target.CPU.has("avxvnni")


def has_dot() -> bool:
    return has_unsigned_dot() or target.CPU.has("dotprod")


def dot_type() -> DType:
    """The dtype of the first factor in `add_dot`. The second is always int8."""
    return INT8 if target.CPU.has("dotprod") else UINT8


def add_pairs(total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    """As `add_dot`, for the two halves of each lane. x86 multiplies and adds them in one step."""
    left, right = (x.bits_as(f"i{x.dtype.itemsize // 2}").to(INT32) for x in (a, b))
    products = left * right
    even, odd = (products.picked(range(first, products.count, 2)) for first in (0, 1))
    return total + (even + odd)


def add_dot(total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    """Each int32 lane of a and b holds four bytes, whose products are added to the total's lane."""
    vector, size = total.value.type, QUAD * total.count
    if size > target.CPU.vector_bytes:
        halves = range(total.count // 2), range(total.count // 2, total.count)
        return joined([add_dot(*(x.picked(half) for x in (total, a, b))) for half in halves])
    if size == target.CPU.vector_bytes > 16 and has_unsigned_dot():
        name = f"llvm.x86.avx512.vpdpbusd.{8 * size}"
        return total.holding(call(total.builder, name, vector, total.value, a.value, b.value))
    if size == 16 and target.CPU.has("dotprod"):
        name, factors = "llvm.aarch64.neon.sdot.v4i32.v16i8", (x.bits_as(INT8) for x in (a, b))
        values = (x.value for x in (total, *factors))
        return total.holding(call(total.builder, name, vector, *values))
    for left, right in zip(_halves(a, dot_type()), _halves(b, INT8), strict=True):
        total = add_pairs(total, left.bits_as(INT32), right.bits_as(INT32))
    return total


def _halves(quads: Lanes, dtype: DType) -> tuple[Lanes, Lanes]:
    """The even and the odd bytes as int16."""
    pairs = quads.bits_as(f"{dtype.kind}2")
    return ((pairs << 8) >> 8), pairs >> 8


def can_look_up() -> bool:
    return target.CPU.has("avx512vbmi") or target.CPU.vector_bytes == 32


def look_up(codes: Lanes, table: Any) -> Lanes:
    """table[code] in each lane, from a pointer to 256 bytes. Only if `can_look_up`."""
    builder, size = codes.builder, target.CPU.vector_bytes
    index = codes.picked(lane % codes.count for lane in range(size)).bits_as(INT8)
    vector = index.value.type

    def entries(first: int, count: int) -> Lanes:
        kind = ir.VectorType(BYTE, count)
        part = index.holding(read(builder, advance(builder, table, first), kind))
        return part.picked(lane % count for lane in range(size))

    def among(first: int, count: int) -> Lanes:
        """Look up by the index's low bits.

        One instruction chooses among 128 entries, or among 16.
        """
        if (size, count) == (64, 128):
            name = "llvm.x86.avx512.vpermi2var.qi.512"
            operands = [entries(first, 64), index, entries(first + 64, 64)]
        elif count == 16:
            name, operands = "llvm.x86.avx2.pshuf.b", [entries(first, 16), index & 15]
        else:
            half = count // 2
            is_upper = index << (8 - half.bit_length()) < 0
            return where(is_upper, among(first + half, half), among(first, half))
        return index.holding(call(builder, name, vector, *(x.value for x in operands)))

    return among(0, 256).picked(range(codes.count))
