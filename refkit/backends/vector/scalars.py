"""Functions of single elements that several op families use."""

from refkit.backends.vector.lanes import Lanes, Operand, multiply_add, where


def same(x: Lanes) -> Lanes:
    return x


def add(a: Lanes, b: Lanes) -> Lanes:
    return a + b


def multiply(a: Lanes, b: Lanes) -> Lanes:
    return a * b


def divide(a: Lanes, b: Lanes) -> Lanes:
    return a / b


def square(x: Lanes) -> Lanes:
    return x * x


def subtract(a: Lanes, b: Lanes) -> Lanes:
    return a - b


def squared_difference(a: Lanes, b: Lanes) -> Lanes:
    return square(a - b)


def reciprocal(x: Lanes) -> Lanes:
    return 1 / x


def nearest_whole(x: Lanes) -> Lanes:
    """Ties go to even."""
    return x.through("rint")


def add_product(total: Lanes, a: Lanes, b: Lanes) -> Lanes:
    return multiply_add(a.to(total.dtype), b.to(total.dtype), total)


def add_square(total: Lanes, x: Lanes) -> Lanes:
    return multiply_add(x, x, total)


def at_least(x: Lanes, low: Operand) -> Lanes:
    """One instruction. If either is NaN, the result is x."""
    return where(x < low, low, x)


def at_most(x: Lanes, high: Operand) -> Lanes:
    return where(x > high, high, x)


def clamp(x: Lanes, low: Operand, high: Operand) -> Lanes:
    return at_most(at_least(x, low), high)


def _or_nan(x: Lanes, source: Lanes) -> Lanes:
    """NaN where the source is. Setting every bit is cheaper than a selection."""
    if x.dtype.kind != "f":
        return x
    bits = x.bits_as(f"i{x.dtype.itemsize}")
    return (bits | -source.differs_from(source).to(bits.dtype)).bits_as(x.dtype)


def maximum(a: Lanes, b: Lanes) -> Lanes:
    """NaN if either is."""
    return _or_nan(at_least(a, b), b)


def minimum(a: Lanes, b: Lanes) -> Lanes:
    return _or_nan(at_most(a, b), b)
