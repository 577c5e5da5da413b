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
from refkit.backends.vector.transcendental import (
    TANH_FLAT,
    exp,
    expm1,
    log1p,
    sigmoid,
    tanh,
    times_normal_tail,
)
from refkit.backends.vector.values import Value, apply


def _abs(x: Lanes) -> Lanes:
    return abs(x)


def _leaky_relu(x: Lanes, alpha: Lanes) -> Lanes:
    return where(x < 0, alpha * x, x)


def _elu(x: Lanes, alpha: Lanes) -> Lanes:
    return where(x < 0, alpha * expm1(x), x)


def _tanh(x: Lanes, alpha: Lanes, beta: Lanes) -> Lanes:
    return alpha * tanh(beta * x)


def _softplus(x: Lanes) -> Lanes:
    return at_least(x, 0) + log1p(exp(-abs(x)))


def _hard_swish(x: Lanes) -> Lanes:
    return x * clamp(multiply_add(x, 1 / 6, 0.5), 0, 1)


def _gelu(x: Lanes) -> Lanes:
    return at_least(x, 0) - times_normal_tail(abs(x)).to(x.dtype)


def _silu(x: Lanes) -> Lanes:
    return x * sigmoid(x)


def _hard_sigmoid(x: Lanes, alpha: Lanes, beta: Lanes) -> Lanes:
    return clamp(multiply_add(x, alpha, beta), 0, 1)


def _gelu_tanh(x: Lanes) -> Lanes:
    """½(1 + tanh u) is σ(2u), which does not cancel."""
    gain = 2 * math.sqrt(2 / math.pi)
    return x * sigmoid(x * multiply_add(x * x, 0.044715 * gain, gain))


def _mish(x: Lanes) -> Lanes:
    """tanh ln(1 + eˣ) is n/(n + 2), for n = eˣ(eˣ + 2)."""
    grown = exp(at_most(x, TANH_FLAT))
    n = grown * (grown + 2)
    return x * (n / (n + 2))


_FUNCTIONS: dict[str, Function] = {
    "abs": _abs,
    "square": square,
    "sqrt": sqrt,
    "leaky_relu": _leaky_relu,
    "linear": multiply_add,
    "elu": _elu,
    "tanh": _tanh,
    "sigmoid": sigmoid,
    "softplus": _softplus,
    "hard_swish": _hard_swish,
    "gelu": _gelu,
    "silu": _silu,
    "hard_sigmoid": _hard_sigmoid,
    "gelu_tanh": _gelu_tanh,
    "mish": _mish,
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
        if attrs.function == "tanh" and attrs.alpha == attrs.beta == 1:
            return apply(tanh, value)
        parameters = (work.type(p) for p in (attrs.alpha, attrs.beta) if p is not None)
        return apply(_FUNCTIONS[attrs.function], value, *parameters)

    plan.write_each(activated, x, y)


@plans("Prelu")
def _prelu(plan: Plan, attrs: Any) -> None:
    (x, slope), (y,) = plan.inputs, plan.outputs
    work = working_type(x, slope, y)
    plan.write(apply(_leaky_relu, decode(x, work), decode(slope, work)), y)
