"""Functions of one element. Each takes x, then alpha and beta if it has them."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from refkit.backends.vector.codecs import clamped, decode, working_type
from refkit.backends.vector.intrinsics import Number, like, sqrt
from refkit.backends.vector.native import inlined
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.scalars import clamp, maximum
from refkit.backends.vector.transcendental import HALF, ONE, TWO, ZERO, erfc, exp, expm1, log1p
from refkit.backends.vector.values import apply

_THREE, _SIX, _SIXTH, _ROOT_HALF = np.array([3, 6, 1 / 6, math.sqrt(0.5)], np.float32)
# Beyond this, tanh is 1 in float32.
_TANH_FLAT = np.float32(10)


@inlined
def _abs(x: Number) -> Number:
    return abs(x)


@inlined
def _square(x: Number) -> Number:
    return x * x


@inlined
def _sqrt(x: Number) -> Number:
    return sqrt(x)


@inlined
def _leaky_relu(x: Number, alpha: Number) -> Number:
    return alpha * x if x < ZERO else x


@inlined
def _linear(x: Number, alpha: Number, beta: Number) -> Number:
    return alpha * x + beta


@inlined
def _elu(x: Number, alpha: Number) -> Number:
    return alpha * expm1(x) if x < ZERO else x


@inlined
def _tanh(x: Number, alpha: Number, beta: Number) -> Number:
    grown = expm1(TWO * clamp(beta * x, like(x, -_TANH_FLAT), like(x, _TANH_FLAT)))
    return alpha * (grown / (grown + TWO))


@inlined
def _sigmoid(x: Number) -> Number:
    small = exp(-abs(x))
    return (small if x < ZERO else ONE) / (ONE + small)


@inlined
def _softplus(x: Number) -> Number:
    return maximum(x, like(x, ZERO)) + log1p(exp(-abs(x)))


@inlined
def _hard_swish(x: Number) -> Number:
    return x * (clamp(x + _THREE, like(x, ZERO), like(x, _SIX)) * _SIXTH)


@inlined
def _gelu(x: Number) -> Number:
    tail = HALF * erfc(abs(x) * _ROOT_HALF)
    return x * (tail if x < ZERO else ONE - tail)


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": _abs,
    "square": _square,
    "sqrt": _sqrt,
    "leaky_relu": _leaky_relu,
    "linear": _linear,
    "elu": _elu,
    "tanh": _tanh,
    "sigmoid": _sigmoid,
    "softplus": _softplus,
    "hard_swish": _hard_swish,
    "gelu": _gelu,
}


@plans("Activation")
def _activation(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    work = working_type(x, y)
    value = decode(x, work)
    if attrs.function == "relu":
        value = clamped(value, (0, math.inf))
    elif attrs.function == "clamp":
        value = clamped(value, (attrs.min, attrs.max))
    else:
        parameters = (work.type(p) for p in (attrs.alpha, attrs.beta) if p is not None)
        value = apply(_FUNCTIONS[attrs.function], value, *parameters)
    plan.write(value, y)
