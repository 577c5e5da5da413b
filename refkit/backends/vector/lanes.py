"""Arithmetic on vectors. A function of `Lanes` runs once, and writes a loop's body for LLVM.

No fast-math flag is set, so a multiplication fuses with an addition only in `multiply_add`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from llvmlite import ir

from refkit.core.dtypes import BOOL, DType

I32 = ir.IntType(32)
_FLOATS = {2: ir.HalfType(), 4: ir.FloatType(), 8: ir.DoubleType()}

# A Python number takes the type of the vector that it meets.
Operand: TypeAlias = "Lanes | float"
_Operator: TypeAlias = Callable[["Lanes", Operand], "Lanes"]


def element_type(dtype: DType) -> Any:
    if dtype.kind == "f":
        return _FLOATS[dtype.itemsize]
    return ir.IntType(1 if dtype == BOOL else 8 * dtype.itemsize)


def call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    """Call an LLVM intrinsic by its full name."""
    signature = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(builder.module.declare_intrinsic(name, (), signature), arguments)


def suffix(vector: Any) -> str:
    """How the name of an intrinsic spells a vector type."""
    return f"v{vector.count}{vector.element.intrinsic_name}"


def _arithmetic(signed: str, unsigned: str, real: str = "", swapped: bool = False) -> _Operator:
    def operator(a: "Lanes", b: Operand) -> "Lanes":
        instruction = getattr(a.builder, {"i": signed, "f": real}.get(a.dtype.kind, unsigned))
        values = a.value, a.like(b).value
        return a.holding(instruction(*(values[::-1] if swapped else values)))

    return operator


def _comparison(sign: str) -> _Operator:
    def operator(a: "Lanes", b: Operand) -> "Lanes":
        real = "fcmp_unordered" if sign == "!=" else "fcmp_ordered"
        name = {"i": "icmp_signed", "f": real}.get(a.dtype.kind, "icmp_unsigned")
        return a.holding(getattr(a.builder, name)(sign, a.value, a.like(b).value), BOOL)

    return operator


@dataclass(slots=True, eq=False)
class Lanes:
    builder: Any
    value: Any
    dtype: DType

    @classmethod
    def splat(cls, builder: Any, scalar: Any, dtype: DType, count: int) -> "Lanes":
        one = builder.insert_element(ir.VectorType(scalar.type, 1)(None), scalar, I32(0))
        return cls(builder, one, dtype).picked([0] * count)

    @property
    def count(self) -> int:
        return self.value.type.count

    @property
    def first(self) -> Any:
        """The first lane, as a scalar."""
        return self.builder.extract_element(self.value, I32(0))

    def holding(self, value: Any, dtype: DType | None = None) -> "Lanes":
        return Lanes(self.builder, value, self.dtype if dtype is None else dtype)

    def like(self, other: Operand) -> "Lanes":
        if isinstance(other, Lanes):
            assert other.dtype == self.dtype
            return other
        number = self.value.type.element(self.dtype.type(other).item())
        return Lanes.splat(self.builder, number, self.dtype, self.count)

    def to(self, kind: Any) -> "Lanes":
        """Converted as in C."""
        source, target = self.dtype, np.dtype(kind)
        signed, widens = source.kind == "i", source == BOOL or target.itemsize > source.itemsize
        if source.kind == "f":
            name = {"i": "fptosi", "u": "fptoui"}.get(target.kind, "fpext" if widens else "fptrunc")
        elif target.kind == "f":
            name = "sitofp" if signed else "uitofp"
        else:
            name = ("sext" if signed else "zext") if widens else "trunc"
        # The builder leaves out a conversion between equal types.
        vector = ir.VectorType(element_type(target), self.count)
        return self.holding(getattr(self.builder, name)(self.value, vector), target)

    def bits_as(self, kind: Any) -> "Lanes":
        """The same bytes, in as many lanes of another type as they fill."""
        dtype = np.dtype(kind)
        count = self.count * self.dtype.itemsize // dtype.itemsize
        vector = ir.VectorType(element_type(dtype), count)
        return self.holding(self.builder.bitcast(self.value, vector), dtype)

    def picked(self, indices: Iterable[int], more: "Lanes | None" = None) -> "Lanes":
        """The lanes at these places in this vector followed by `more`."""
        places = [I32(index) for index in indices]
        mask = ir.VectorType(I32, len(places))(places if any(p.constant for p in places) else None)
        return self.holding(self.builder.shuffle_vector(self.value, (more or self).value, mask))

    def through(self, intrinsic: str, *others: Operand) -> "Lanes":
        """An intrinsic whose operands and result have one type."""
        vector, values = self.value.type, (self.like(other).value for other in others)
        name = f"llvm.{intrinsic}.{suffix(vector)}"
        return self.holding(call(self.builder, name, vector, self.value, *values))

    def __neg__(self) -> "Lanes":
        return self.holding(self.builder.fneg(self.value)) if self.dtype.kind == "f" else 0 - self

    def __abs__(self) -> "Lanes":
        return self.through("fabs") if self.dtype.kind == "f" else where(self < 0, -self, self)

    __add__ = __radd__ = _arithmetic("add", "add", "fadd")
    __mul__ = __rmul__ = _arithmetic("mul", "mul", "fmul")
    __sub__ = _arithmetic("sub", "sub", "fsub")
    __rsub__ = _arithmetic("sub", "sub", "fsub", swapped=True)
    # Quotients of integers, and all remainders, are as in C.
    __truediv__ = _arithmetic("sdiv", "udiv", "fdiv")
    __rtruediv__ = _arithmetic("sdiv", "udiv", "fdiv", swapped=True)
    __mod__ = _arithmetic("srem", "urem", "frem")
    __and__ = _arithmetic("and_", "and_")
    __or__ = _arithmetic("or_", "or_")
    __xor__ = _arithmetic("xor", "xor")
    __lshift__ = _arithmetic("shl", "shl")
    __rshift__ = _arithmetic("ashr", "lshr")
    __lt__, __le__, __gt__, __ge__ = map(_comparison, ("<", "<=", ">", ">="))
    equals, differs_from = map(_comparison, ("==", "!="))


def where(condition: Lanes, yes: Operand, no: Operand) -> Lanes:
    model = yes if isinstance(yes, Lanes) else no
    assert isinstance(model, Lanes)
    values = model.like(yes).value, model.like(no).value
    return model.holding(model.builder.select(condition.value, *values))


def over_set_bits(step: Callable[[Lanes, Lanes], Lanes], total: Lanes, bits: Lanes) -> Lanes:
    """A loop: total = step(total, place), for the place of each set bit in the first lane."""
    builder, first, before = total.builder, bits.first, total.builder.block
    test, body, after = (builder.append_basic_block() for _ in range(3))
    builder.branch(test)
    builder.position_at_end(test)
    rest, running = builder.phi(first.type), builder.phi(total.value.type)
    rest.add_incoming(first, before)
    running.add_incoming(total.value, before)
    builder.cbranch(builder.icmp_unsigned("!=", rest, rest.type(0)), body, after)
    builder.position_at_end(body)
    place = Lanes.splat(builder, builder.cttz(rest, ir.IntType(1)(1)), bits.dtype, total.count)
    running.add_incoming(step(total.holding(running), place).value, builder.block)
    rest.add_incoming(builder.and_(rest, builder.sub(rest, rest.type(1))), builder.block)
    builder.branch(test)
    builder.position_at_end(after)
    return total.holding(running)


def multiply_add(a: Lanes, b: Operand, c: Operand) -> Lanes:
    """a·b + c, with one rounding where the processor can."""
    return a.through("fmuladd", b, c) if a.dtype.kind == "f" else a * b + c


def sqrt(x: Lanes) -> Lanes:
    return x.through("sqrt")


def joined(parts: list[Lanes]) -> Lanes:
    """Vectors of one length, end to end."""
    count = len(parts) * parts[0].count
    while len(parts) > 1:
        pairs = zip(parts[::2], [*parts[1::2], parts[-1]], strict=False)
        parts = [a.picked(range(2 * a.count), b) for a, b in pairs]
    return parts[0] if parts[0].count == count else parts[0].picked(range(count))
