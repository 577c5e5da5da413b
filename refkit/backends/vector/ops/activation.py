"""Functions of one element. Each takes x, then alpha and beta if it has them."""

import math
from typing import Any

from refkit.backends.vector.codecs import clamped, decode, working_type
from refkit.backends.vector.lanes import Lanes, multiply_add, sqrt, where
from refkit.backends.vector.loops import Function
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.scalars import at_least, at_most, clamp, square
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.transcendental import exp, expm1, log1p, times_normal_tail
from refkit.backends.vector.values import Value, apply

# Beyond these, tanh is 1 in float32, and 1/(1 + eˣ) would be subnormal.
_TANH_FLAT, _SIGMOID_FLAT = 10, 87


def _abs(x: Lanes) -> Lanes:
    return abs(x)


def _leaky_relu(x: Lanes, alpha: Lanes) -> Lanes:
    return where(x < 0, alpha * x, x)


def _elu(x: Lanes, alpha: Lanes) -> Lanes:
    return where(x < 0, alpha * expm1(x), x)


def _tanh(x: Lanes, alpha: Lanes, beta: Lanes) -> Lanes:
    x = at_most(beta * x, _TANH_FLAT)
    grown = expm1(x + x)
    return alpha * (grown / (grown + 2))


def _sigmoid(x: Lanes) -> Lanes:
    return where(x < -_SIGMOID_FLAT, 0, 1 / exp(-x, plus=1))


def _softplus(x: Lanes) -> Lanes:
    return at_least(x, 0) + log1p(exp(-abs(x)))


def _hard_swish(x: Lanes) -> Lanes:
    return x * clamp(multiply_add(x, 1 / 6, 0.5), 0, 1)


def _gelu(x: Lanes) -> Lanes:
    return at_least(x, 0) - times_normal_tail(abs(x)).to(x.dtype)


_FUNCTIONS: dict[str, Function] = {
    "abs": _abs,
    "square": square,
    "sqrt": sqrt,
    "leaky_relu": _leaky_relu,
    "linear": multiply_add,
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

    def activated(source: KernelTensor) -> Value:
        value = decode(source, work)
        if attrs.function == "relu":
            return clamped(value, (0, math.inf))
        if attrs.function == "clamp":
            return clamped(value, (attrs.min, attrs.max))
        parameters = (work.type(p) for p in (attrs.alpha, attrs.beta) if p is not None)
        return apply(_FUNCTIONS[attrs.function], value, *parameters)

    plan.write_each(activated, x, y)
