"""The elementary functions, rounding and tests of one element."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any, Literal

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval, hull
from refkit.bounds.number import Number
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import BOOL, Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.declaration import Domain, OutputSpec, Pointwise, constraint
from refkit.ops.base.decoding import as_decoded, for_float_kernel
from refkit.ops.base.formula import formula_estimates, formula_inner_bounds, formula_values
from refkit.ops.base.registry import register
from refkit.ops.base.rules import is_operand, listed, mixed_types
from refkit.ops.base.sampler import Operand, Sampler


def _periodic(function: Callable[[Array], Array], first_peak: float, x: Number) -> Number:
    """Kernels reduce x by a rounded multiple of π, which errs in proportion to x."""
    turn = np.ceil((x.read.lo - first_peak) / np.pi) * np.pi + first_peak
    turns: Any = (turn, turn + np.pi)
    return x.apply(function, lambda angle, _: 32 + 2 * np.abs(angle), turns)


_SMOOTH: dict[str, Callable[[Number], Number]] = {
    "neg": Number.__neg__,
    "exp": Number.exp,
    "log": Number.log,
    "rsqrt": lambda x: 1 / x.sqrt(),
    "reciprocal": Number.reciprocal,
    "sin": partial(_periodic, np.sin, np.pi / 2),
    "cos": partial(_periodic, np.cos, 0),
    "atan": lambda x: x.approximated(np.arctan),
    "erf": Number.erf,
}
_STEPPED: dict[str, np.ufunc] = {
    "floor": np.floor,
    "ceil": np.ceil,
    "round": np.rint,
    "sign": np.sign,
}
_TESTS: dict[str, np.ufunc] = {
    "is_nan": np.isnan,
    "is_inf": np.isinf,
    "logical_not": np.logical_not,
}
_DOMAINS = {
    "exp": Domain(-8, 8),
    "log": Domain(2**-4, 16),
    "rsqrt": Domain(2**-4, 16),
    "reciprocal": Domain(-4, 4, gap=0.25),
    "sin": Domain(-8, 8),
    "cos": Domain(-8, 8),
}


class UnaryAttrs(Attrs, frozen=True):
    operation: Annotated[Literal[
        "neg", "exp", "log", "rsqrt", "reciprocal", "sin", "cos", "atan", "erf", "floor", "ceil",
        "round", "sign", "is_nan", "is_inf", "logical_not",
    ], Role.VARIANT]  # fmt: skip


@constraint(
    "is_nan and is_inf take a float, logical_not a bool, and each gives a bool; the others take "
    "float or quantized tensors (8 or 16 bits), and neg and sign also one plain integer dtype"
)
def operation_types(layer: Layer[UnaryAttrs]) -> object:
    operation, (x, y) = layer.attrs.operation, layer.tensors
    if operation in _TESTS:
        fits = x.dtype == BOOL if operation == "logical_not" else x.is_float
        return not (fits and y.dtype == BOOL) and listed(layer.tensors)
    if operation in ("neg", "sign"):
        return mixed_types(layer.tensors)
    return listed(info for info in layer.tensors if not is_operand(info))


@register
class ElementwiseUnary(Pointwise[UnaryAttrs]):
    """`operation` on each element. `round` takes ties to even, and `log` is the natural one."""

    family = "Elementwise"
    output_constraints = (operation_types,)
    tabulated = True
    accuracy = (
        "`exp`: u(16 + 2|x|)·y + 2⁻¹²⁴. `log`, `atan`, `erf`: 32u·max(1, |y|). `sin`, `cos`: "
        "u(32 + 2|x|). `reciprocal`: 4u·|y|. `rsqrt`: that of a root and its reciprocal. The "
        "others are exact, and `sign` of NaN is NaN or 0. Undefined: an integer `neg` that "
        "overflows, and an infinite result between quantized tensors."
    )
    fuses_with = ("ElementwiseBinary", "ElementwiseUnary", "Select")

    def draw(self, sampler: Sampler) -> list[Operand]:
        logical = sampler.attrs["operation"] == "logical_not"
        return [Operand(sampler.first(), types=(BOOL.name,) * logical)]

    def output_types(self, layer: Layer[UnaryAttrs]) -> list[OutputSpec]:
        tests = layer.attrs.operation in _TESTS
        return [OutputSpec(BOOL)] if tests else super().output_types(layer)

    def domain(self, layer: Layer[UnaryAttrs], index: int) -> Domain | None:
        return _DOMAINS.get(layer.attrs.operation)

    def reference(self, layer: Layer[UnaryAttrs], inputs: Sequence[Array]) -> list[Array]:
        operation = layer.attrs.operation
        if operation in _TESTS:
            return [np.asarray(_TESTS[operation](inputs[0]), np.int64)]
        if operation in _STEPPED:
            return [np.asarray(_STEPPED[operation](inputs[0]))]
        if operation == "neg":
            return [np.asarray(-inputs[0])]
        return formula_values(lambda x: [_SMOOTH[operation](x)], layer, inputs)

    def estimate(
        self, layer: Layer[UnaryAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), info, operation = inputs, layer.inputs[0], layer.attrs.operation
        if operation in _SMOOTH and info.is_real:
            (estimate,) = formula_estimates(
                lambda x: [_SMOOTH[operation](x)], layer, inputs, numerics
            )
            # Integer kernels have no infinity to saturate.
            codes = all(each.quantized for each in layer.tensors)
            return [estimate.undefined_where(codes and np.isinf(estimate.value))]
        (y,) = self.reference(layer, [x.middle])
        x = as_decoded(for_float_kernel(layer, inputs, numerics)[0], info, numerics)
        interval = hull(Interval.point(self.reference(layer, [end])[0]) for end in x.ends)
        if operation == "logical_not":
            return [Estimate(y, interval.undefined_where(x.hi > 1))]
        if operation == "neg":
            unfit = (x.lo == info.element.lowest) if info.element.lowest else (x.hi > 0)
            return [Estimate(y, interval.undefined_where(unfit))]
        if operation in _TESTS or not info.is_real:
            return [Estimate(y, interval)]
        lo, hi = interval.lo, interval.hi
        # Either side of a step is accepted, and nothing between them.
        others = [Interval(lo, np.maximum(lo, hi - 1))]
        if operation == "sign":
            others.append(Interval.point(np.where(np.isnan(y), 0.0, hi)))
        return [Estimate(y, Interval.point(hi), tuple(others), exact=True)]

    def inner_bounds(
        self, layer: Layer[UnaryAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        if (smooth := _SMOOTH.get(layer.attrs.operation)) and layer.inputs[0].is_real:
            return formula_inner_bounds(lambda x: [smooth(x)], layer, inputs)
        return [InnerBound(self.reference(layer, inputs)[0])]
