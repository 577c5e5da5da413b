"""Functions of one element."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval, hull
from refkit.bounds.number import Number, each_of, select
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import FLOAT32, Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.clamping import BOUNDS_RULE, bad_bounds, clamp
from refkit.ops.base.declaration import Domain, Pointwise, constraint
from refkit.ops.base.decoding import as_decoded, for_float_kernel
from refkit.ops.base.decomposition import Steps, Term
from refkit.ops.base.folding import clamped_shift, foldable
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.registry import register
from refkit.ops.base.rules import numeric_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.elementwise import overflowed

_erfc = each_of(math.erfc)
_GELU_MINIMUM = -0.7517915246935645
_GELU_SLOPE, _GELU_CUBIC = math.sqrt(2 / math.pi), 0.044715
# Further out, each gate is 0 or 1 in float32.
_GATE_REACH = 20


# Kernels have a polynomial for most functions. In 16 bits they may also take them step by step.


def _elu(x: Number, attrs: "ActivationAttrs") -> Ways:
    below, above, alpha = x.clip(highest=0), x.clip(0), attrs.alpha or 0
    yield select(x > 0, above, alpha * below.approximated(np.expm1))
    if x.has_narrow_steps:
        yield select(x > 0, above, alpha * (below.exp() - 1))


def _sigmoid(x: Number, attrs: "ActivationAttrs") -> Ways:
    yield x.sigmoid()
    if x.has_narrow_steps:
        yield 1 / (1 + (-x).exp().stored())
        yield select(x > 0, 1 - 1 / (1 + x.exp()), x.sigmoid())


def _softplus(x: Number, attrs: "ActivationAttrs") -> Iterator[Number]:
    yield x.approximated(lambda x: np.logaddexp(0, x))
    if x.has_narrow_steps:
        yield select(x > 10, x, (1 + x.clip(highest=10).exp()).log())


def _ramp(x: Number, alpha: float, beta: float) -> Number:
    """clamp(alpha·x + beta, 0, 1), as kernels that compare x with the two kinks compute it.

    A kink is rounded, by up to 2u(1 + |beta|)/|alpha|, and between the two nothing is clamped.
    """
    slack = 2.0**-23 * (1 + abs(beta)) / abs(alpha)
    low, high = sorted((-beta / alpha, (1 - beta) / alpha))
    low, high = low - slack, high + slack
    line = alpha * x.clip(low, high) + beta
    return select(x < low, float(alpha < 0), select(x > high, float(alpha > 0), line))


def _hard_swish(x: Number, attrs: "ActivationAttrs") -> Ways:
    gate = (x + 3).clip(0, 6)
    yield _gated(x * gate / 6, x)
    yield x * (1 / 6) * gate
    yield x * (x * (1 / 6) + 0.5).clip(0, 1)
    yield x * _ramp(x, 1 / 6, 0.5)


def _gelu(x: Number, attrs: "ActivationAttrs") -> Ways:
    whole = x.approximated(lambda x: x * _erfc(-x / math.sqrt(2)) / 2, (_GELU_MINIMUM,))
    yield _gated(whole, x)
    if x.has_narrow_steps:
        # Further out, erf is ±1 in any format.
        yield select(abs(x) > 6, whole, 0.5 * x * (1 + (x / math.sqrt(2)).erf()))


def _hard_sigmoid(x: Number, attrs: "ActivationAttrs") -> Ways:
    alpha, beta = attrs.alpha or 0, attrs.beta or 0
    yield (alpha * x + beta).clip(0, 1)
    if alpha:
        yield ((x + beta / alpha) / (1 / alpha)).clip(0, 1)
        yield _ramp(x, alpha, beta)


def _silu(x: Number, attrs: "ActivationAttrs") -> Ways:
    whole = x.approximated(lambda x: x / (1 + np.exp(-x)), (-1.27846454,))
    return _whole_or_in_steps(x, whole, lambda near: _sigmoid(near, attrs))


def _mish(x: Number, attrs: "ActivationAttrs") -> Ways:
    whole = x.approximated(lambda x: x * np.tanh(np.logaddexp(0, x)), (-1.19243121,))
    return _whole_or_in_steps(x, whole, lambda near: (y.tanh() for y in _softplus(near, attrs)))


def _gelu_tanh(x: Number, attrs: "ActivationAttrs") -> Ways:
    def argument(x: Any) -> Any:
        return _GELU_SLOPE * (x + _GELU_CUBIC * (x * x * x))

    whole = x.approximated(lambda x: x / (1 + np.exp(-2 * argument(x))), (-0.75246142,))
    return _whole_or_in_steps(x, whole, lambda near: [0.5 * (1 + argument(near).tanh())])


def _whole_or_in_steps(x: Number, whole: Number, gates: Callable[[Number], Any]) -> Ways:
    """Formats spell these as x times a gate, whose error x then multiplies."""
    yield _gated(whole, x)
    near = x.clip(-_GATE_REACH, _GATE_REACH)
    for gate in gates(near):
        yield select(abs(x) > _GATE_REACH, whole, near * gate)


def _gated(y: Number, x: Number) -> Number:
    """x times a factor that vanishes is 0 or NaN at −∞. It may be divided by 6 only at the end."""
    lo, hi, largest = x.interval.lo, x.interval.hi, x.arithmetic.numerics.working_format.largest
    return y.undefined_where((lo == -np.inf) | ((6 * hi > largest) & (lo < np.inf)))


_FORMULAS: dict[str, Callable[[Number, Any], Ways]] = {
    "sqrt": lambda x, _: [x.sqrt()],
    "leaky_relu": lambda x, a: [select(x < 0, a.alpha * x.clip(highest=0), x.clip(0))],
    "linear": lambda x, a: [(a.alpha * x).stored() + a.beta],
    "elu": _elu,
    "tanh": lambda x, a: [a.alpha * (a.beta * x).tanh()],
    "sigmoid": _sigmoid,
    "softplus": _softplus,
    "hard_swish": _hard_swish,
    "gelu": _gelu,
    "gelu_tanh": _gelu_tanh,
    "hard_sigmoid": _hard_sigmoid,
    "silu": _silu,
    "mish": _mish,
}
# These are correctly rounded, turn at zero if at all, and take plain integers too.
_PRESCRIBED: dict[str, Callable[[Array, Any], Array]] = {
    "relu": lambda x, _: np.maximum(x, 0),
    "clamp": lambda x, a: clamp(x, (a.min, a.max)),
    "abs": lambda x, _: np.abs(x),
    "square": lambda x, _: np.square(x),
}
_DEFAULTS = {
    "clamp": {"min": -math.inf, "max": math.inf},
    "leaky_relu": {"alpha": 0.01},
    "linear": {"alpha": 1.0, "beta": 0.0},
    "elu": {"alpha": 1.0},
    "hard_sigmoid": {"alpha": 1 / 6, "beta": 0.5},
    "tanh": {"alpha": 1.0, "beta": 1.0},
}
_PARAMETERS = ("alpha", "beta", "min", "max")


class ActivationAttrs(Attrs, frozen=True):
    function: Annotated[Literal[
        "relu", "clamp", "abs", "square", "sqrt", "leaky_relu", "linear", "elu", "tanh",
        "sigmoid", "softplus", "hard_swish", "gelu", "gelu_tanh", "hard_sigmoid", "silu", "mish",
    ], Role.VARIANT]  # fmt: skip
    alpha: float | None = None
    beta: float | None = None
    min: Annotated[float | None, Role.CLAMP] = None
    max: Annotated[float | None, Role.CLAMP] = None

    def __post_init__(self) -> None:
        for name, default in _DEFAULTS.get(self.function, {}).items():
            if getattr(self, name) is None:
                msgspec.structs.force_setattr(self, name, default)
        super().__post_init__()


@constraint("only the function's own parameters are set, and alpha and beta are finite")
def function_parameters(layer: Layer[ActivationAttrs]) -> object:
    attrs = layer.attrs
    for name in _PARAMETERS:
        value = getattr(attrs, name)
        if value is None:
            continue
        foreign = name not in _DEFAULTS.get(attrs.function, {})
        if foreign or (name in ("alpha", "beta") and not math.isfinite(value)):
            return f"{name} {value} for {attrs.function}"
    return None


@constraint("plain integers take only relu, clamp, abs and square")
def integer_function(layer: Layer[ActivationAttrs]) -> object:
    function, x = layer.attrs.function, layer.inputs[0]
    return x.is_plain_integer and function not in _PRESCRIBED and f"{function} on {x}"


@constraint(BOUNDS_RULE)
def clamp_bounds(layer: Layer[ActivationAttrs]) -> object:
    low, high = layer.attrs.min, layer.attrs.max
    return low is not None and high is not None and bad_bounds((low, high), layer.inputs[0])


@register
class Activation(Formula[ActivationAttrs], Pointwise[ActivationAttrs]):
    """`function` of each element. A parameter that the function does not take is None.

    | function | value | defaults |
    |---|---|---|
    | `relu`, `abs`, `square`, `sqrt` | as named | |
    | `clamp` | x limited to [min, max] | −∞, ∞ |
    | `leaky_relu` | x, or alpha·x below zero | 0.01 |
    | `elu` | x, or alpha·(eˣ − 1) below zero | 1 |
    | `linear` | alpha·x + beta | 1, 0 |
    | `tanh` | alpha·tanh(beta·x) | 1, 1 |
    | `sigmoid` | 1/(1 + e⁻ˣ) | |
    | `softplus` | ln(1 + eˣ) | |
    | `hard_swish` | x·clamp(x + 3, 0, 6)/6 | |
    | `gelu` | ½x(1 + erf(x/√2)) | |
    | `gelu_tanh` | ½x(1 + tanh(√(2/π)·(x + 0.044715x³))) | |
    | `hard_sigmoid` | clamp(alpha·x + beta, 0, 1) | ⅙, ½ |
    | `silu` | x·sigmoid(x) | |
    | `mish` | x·tanh(softplus(x)) | |
    """

    family = "Elementwise"
    common = True
    constraints = (function_parameters, integer_function, clamp_bounds)
    output_constraints = (numeric_types,)
    tabulated = True
    accuracy = (
        "`relu`, `clamp`, `abs`, `square`: correctly rounded. The rest are formulas, in which "
        "tanh, eˣ − 1, `sigmoid`, `softplus` and `gelu` may be polynomials. `hard_swish` may also "
        "be x·clamp(x/6 + ½, 0, 1), and it and `hard_sigmoid` may compare x with rounded kinks. "
        "`gelu_tanh`, `silu` and `mish` may be a polynomial or, while |x| ≤ 20, x times their "
        "gate. Those three, `gelu` and `hard_swish` are undefined at −∞, and where 6x overflows "
        "float32."
    )
    fuses_with = ("Activation", "Quantize", "ElementwiseBinary")

    def draw(self, sampler: Sampler) -> list[Operand]:
        attrs = sampler.attrs
        for name in attrs.keys() & _PARAMETERS - _DEFAULTS.get(attrs["function"], {}).keys():
            del attrs[name]
        if attrs["function"] == "clamp":
            attrs["min"], attrs["max"] = sampler.dice.bounds()
        return [Operand(sampler.first())]

    def domain(self, layer: Layer[ActivationAttrs], index: int) -> Domain | None:
        if layer.attrs.function == "sqrt":
            return Domain(0, math.inf if layer.inputs[0].quantized else 16)
        return Domain(-8, 8) if layer.inputs[0].is_float else None

    def formulas(self, layer: Layer[ActivationAttrs], *inputs: Number) -> Ways:
        return _FORMULAS[layer.attrs.function](inputs[0], layer.attrs)

    def decompose(self, layer: Layer[ActivationAttrs], steps: Steps, *inputs: Term) -> Term | None:
        (x,), attrs = inputs, layer.attrs

        def of(x: Term, function: str, **parameters: Any) -> Term:
            return steps.layer("Activation", x, function=function, **parameters)

        match attrs.function:
            case "hard_sigmoid":
                return of(
                    of(x, "linear", alpha=attrs.alpha, beta=attrs.beta), "clamp", min=0, max=1
                )
            case "silu":
                gate = of(x, "sigmoid")
            case "mish":
                gate = of(of(x, "softplus"), "tanh")
            case "gelu_tanh":
                slope = of(of(x, "square"), "linear", alpha=_GELU_CUBIC, beta=1)
                tanh = of(steps.binary("mul", x, slope), "tanh", beta=_GELU_SLOPE)
                gate = of(tanh, "linear", alpha=0.5, beta=0.5)
            case _:
                return None
        return steps.binary("mul", x, gate)

    def reference(self, layer: Layer[ActivationAttrs], inputs: Sequence[Array]) -> list[Array]:
        if function := _PRESCRIBED.get(layer.attrs.function):
            return [function(inputs[0], layer.attrs)]
        return super().reference(layer, inputs)

    def estimate(
        self, layer: Layer[ActivationAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        attrs = layer.attrs
        if attrs.function in ("relu", "clamp"):
            x, y = inputs[0], layer.outputs[0]
            return [clamped_shift(lambda x: _prescribed(layer, [x], numerics), x, y, numerics)]
        if attrs.function in _PRESCRIBED:
            return [_prescribed(layer, inputs, numerics)]
        (estimate,) = super().estimate(layer, inputs, numerics)
        if attrs.function == "linear" and all(each.is_float for each in layer.tensors):
            gain, offset, info = abs(attrs.alpha or 0), abs(attrs.beta or 0), layer.inputs[0]
            estimate = foldable(estimate, inputs[0], lambda x: gain * x + offset, info, numerics)
        return [estimate]

    def inner_bounds(
        self, layer: Layer[ActivationAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        if layer.attrs.function in _PRESCRIBED:
            return [InnerBound(self.reference(layer, inputs)[0])]
        return super().inner_bounds(layer, inputs, numerics)

    def runs_as_stored(self, layer: Layer[ActivationAttrs]) -> bool:
        return layer.outputs[0].dtype == FLOAT32 and layer.attrs.function in _PRESCRIBED


def _prescribed(
    layer: Layer[ActivationAttrs], inputs: Sequence[Interval], numerics: Numerics
) -> Estimate:
    attrs, info, function = layer.attrs, layer.inputs[0], _PRESCRIBED[layer.attrs.function]
    y, (x,) = function(inputs[0].middle, attrs), for_float_kernel(layer, inputs, numerics)
    if attrs.function == "square":
        x = as_decoded(x, info, numerics)

    def at(point: Array) -> Interval:
        z = y if x.is_point else function(point, attrs)
        if not info.is_plain_integer:
            return Interval.point(z)
        return Interval(z, z, overflowed(z, function(point.astype(np.float64), attrs), info.dtype))

    turns = attrs.function in ("abs", "square") and not x.is_point
    points = [*x.ends, np.clip(0, x.lo, x.hi)] if turns else x.ends
    return Estimate(y, hull(map(at, points)), exact=attrs.function != "square")
