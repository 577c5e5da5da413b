"""Scalar functions that several op families use. All of them propagate NaN."""

from refkit.backends.vector.intrinsics import Number
from refkit.backends.vector.native import inlined


@inlined
def same(x: Number) -> Number:
    return x


@inlined
def first(a: Number, b: Number) -> Number:
    return a


@inlined
def add(a: Number, b: Number) -> Number:
    return a + b


@inlined
def multiply(a: Number, b: Number) -> Number:
    return a * b


@inlined
def divide(a: Number, b: Number) -> Number:
    return a / b


@inlined
def maximum(a: Number, b: Number) -> Number:
    larger = a if a > b else b
    return a if a != a else larger


@inlined
def minimum(a: Number, b: Number) -> Number:
    smaller = a if a < b else b
    return a if a != a else smaller


@inlined
def clamp(x: Number, low: Number, high: Number) -> Number:
    raised = low if x < low else x
    return high if raised > high else raised
