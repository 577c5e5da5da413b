"""Functions of one element."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, around, hull
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.clamping import BOUNDS_RULE, bad_bounds, clamp
from refkit.ops.base.declaration import Domain, Pointwise, constraint
from refkit.ops.base.decoding import as_decoded, for_float_output
from refkit.ops.base.folding import foldable
from refkit.ops.base.registry import register
from refkit.ops.base.rules import numeric_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.elementwise import overflowed

_erfc = np.vectorize(math.erfc, otypes=[np.float64])


@dataclass(frozen=True)
class _Function:
    exact: Callable[[Array, Any], Array]
    # The error in units of u, from x, y and the attributes. None: correctly rounded.
    error: Callable[[Array, Array, Any], Array] | None = None
    defaults: dict[str, float] = field(default_factory=dict)
    # Where it turns from falling to rising or the other way, or where its domain starts.
    turning_point: float | None = None
    takes_integers: bool = False
    # It is x times a factor that vanishes, so kernels give 0 or NaN at −∞. They may also
    # multiply before they divide by the factor's denominator, which is at most 6.
    gated: bool = False


def _loose(x: Array, y: Array, attrs: Any) -> Array:
    return 32 * np.maximum(1, np.abs(y))


_FUNCTIONS = {
    "relu": _Function(lambda x, _: np.maximum(x, 0), takes_integers=True),
    "clamp": _Function(
        lambda x, a: clamp(x, (a.min, a.max)),
        defaults={"min": -math.inf, "max": math.inf},
        takes_integers=True,
    ),
    "abs": _Function(lambda x, _: np.abs(x), turning_point=0, takes_integers=True),
    "square": _Function(lambda x, _: np.square(x), turning_point=0, takes_integers=True),
    "sqrt": _Function(lambda x, _: np.sqrt(x), lambda x, y, _: 6 * y, turning_point=0),
    "leaky_relu": _Function(
        lambda x, a: np.where(x < 0, a.alpha * x, x),
        lambda x, y, _: np.where(x < 0, 2 * np.abs(y), 0),
        {"alpha": 0.01},
        turning_point=0,
    ),
    "linear": _Function(
        lambda x, a: a.alpha * x + a.beta,
        lambda x, y, a: 3 * (np.abs(a.alpha * x) + abs(a.beta)),
        {"alpha": 1.0, "beta": 0.0},
    ),
    "elu": _Function(
        lambda x, a: np.where(x < 0, a.alpha * np.expm1(x), x),
        lambda x, y, a: np.where(x > 0, 0, 32 * abs(a.alpha)),
        {"alpha": 1.0},
        turning_point=0,
    ),
    "tanh": _Function(
        lambda x, a: a.alpha * np.tanh(a.beta * x),
        lambda x, y, a: np.full_like(y, 32 * abs(a.alpha)),
        {"alpha": 1.0, "beta": 1.0},
    ),
    "sigmoid": _Function(lambda x, _: 1 / (1 + np.exp(-x)), _loose),
    "softplus": _Function(lambda x, _: np.logaddexp(0, x), _loose),
    "hard_swish": _Function(
        lambda x, _: x * np.clip(x + 3, 0, 6) / 6,
        lambda x, y, _: 4 * (np.minimum(np.abs(x), 3) + np.abs(y)),
        turning_point=-1.5,
        gated=True,
    ),
    "gelu": _Function(
        lambda x, _: x * _erfc(-x / math.sqrt(2)) / 2,
        _loose,
        turning_point=-0.7517915246935645,
        gated=True,
    ),
}
_PARAMETERS = ("alpha", "beta", "min", "max")


class ActivationAttrs(Attrs, frozen=True):
    function: Annotated[Literal[
        "relu", "clamp", "abs", "square", "sqrt", "leaky_relu", "linear", "elu", "tanh",
        "sigmoid", "softplus", "hard_swish", "gelu",
    ], Role.VARIANT]  # fmt: skip
    alpha: float | None = None
    beta: float | None = None
    min: Annotated[float | None, Role.CLAMP] = None
    max: Annotated[float | None, Role.CLAMP] = None

    def __post_init__(self) -> None:
        for name, default in _FUNCTIONS[self.function].defaults.items():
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
        foreign = name not in _FUNCTIONS[attrs.function].defaults
        if foreign or (name in ("alpha", "beta") and not math.isfinite(value)):
            return f"{name} {value} for {attrs.function}"
    return None


@constraint("plain integers take only relu, clamp, abs and square")
def integer_function(layer: Layer[ActivationAttrs]) -> object:
    function, x = layer.attrs.function, layer.inputs[0]
    return x.is_plain_integer and not _FUNCTIONS[function].takes_integers and f"{function} on {x}"


@constraint(BOUNDS_RULE)
def clamp_bounds(layer: Layer[ActivationAttrs]) -> object:
    low, high = layer.attrs.min, layer.attrs.max
    return low is not None and high is not None and bad_bounds((low, high), layer.inputs[0])


@register
class Activation(Pointwise[ActivationAttrs]):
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
    """

    constraints = (function_parameters, integer_function, clamp_bounds)
    output_constraints = (numeric_types,)
    tabulated = True
    accuracy = (
        "`relu`, `clamp`, `abs`, `square`: correctly rounded. `sqrt`: 6u·y. `leaky_relu`: 2u·|y| "
        "below zero. `linear`: 3u(|alpha·x| + |beta|). `tanh`, and `elu` up to zero: 32u·|alpha|. "
        "`hard_swish`: 4u(min(|x|, 3) + |y|). `sigmoid`, `softplus`, `gelu`: 32u·max(1, |y|). "
        "`gelu` and `hard_swish` are undefined at −∞, and where 6x overflows."
    )
    fuses_with = ("Activation", "Quantize", "ElementwiseBinary")

    def draw(self, sampler: Sampler) -> list[Operand]:
        attrs = sampler.attrs
        for name in attrs.keys() & _PARAMETERS - _FUNCTIONS[attrs["function"]].defaults.keys():
            del attrs[name]
        if attrs["function"] == "clamp":
            attrs["min"], attrs["max"] = sampler.dice.bounds()
        return [Operand(sampler.first())]

    def domain(self, layer: Layer[ActivationAttrs], index: int) -> Domain | None:
        if layer.attrs.function == "sqrt":
            return Domain(0, math.inf if layer.inputs[0].quantized else 16)
        return Domain(-8, 8) if layer.inputs[0].is_float else None

    def reference(self, layer: Layer[ActivationAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [_FUNCTIONS[layer.attrs.function].exact(inputs[0], layer.attrs)]

    def estimate(
        self, layer: Layer[ActivationAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), attrs, info = inputs, layer.attrs, layer.inputs[0]
        function = _FUNCTIONS[attrs.function]
        y = function.exact(x.middle, attrs)
        selects = attrs.function in ("relu", "clamp", "abs")

        def overflows(product: Array) -> Array:
            return (product > numerics.working_format.largest) & (product < np.inf)

        def at(point: Array) -> Interval:
            z = y if x.is_point else function.exact(point, attrs)
            if info.is_plain_integer:
                approximate = function.exact(point.astype(np.float64), attrs)
                return Interval(z, z, overflowed(z, approximate, info.dtype))
            if function.error is None:
                return Interval.point(z)
            units = function.error(point, z, attrs)
            interval = around(z, units * numerics.roundoff + (units > 0) * 4 * numerics.underflow)
            if attrs.function == "linear" and attrs.beta != 0:
                return interval.undefined_where(overflows(np.abs(attrs.alpha * point)))
            undefined = function.gated and (point == -np.inf) | overflows(6 * point)
            return interval.undefined_where(undefined)

        (x,) = for_float_output(layer, inputs, numerics)
        if not selects:
            x = as_decoded(x, info, numerics)
        points = list(x.ends)
        if not x.is_point and function.turning_point is not None:
            points.append(np.clip(function.turning_point, x.lo, x.hi))
        estimate = Estimate(y, hull(map(at, points)), exact=selects)
        if attrs.function == "linear" and all(each.is_float for each in layer.tensors):
            gain, offset = abs(attrs.alpha or 0), abs(attrs.beta or 0)
            return [
                foldable(estimate, inputs[0], lambda size: gain * size + offset, info, numerics)
            ]
        return [estimate]
