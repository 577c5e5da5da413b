"""Sums, products, extremes and norms over some axes, and running sums along one."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Literal

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.bounds.number import Number
from refkit.bounds.summation import may_overflow_integers
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import BOOL, FLOAT32, Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, mapped_except
from refkit.ops.base.declaration import Domain, Op, constraint
from refkit.ops.base.decoding import for_float_kernel
from refkit.ops.base.formula import Ways, formula_estimates, formula_values
from refkit.ops.base.reducing import Reduction, term_count
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, is_operand, listed, mixed_types, numeric_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.sums import inner_average

_UFUNCS: dict[str, np.ufunc] = {
    "sum": np.add,
    "prod": np.multiply,
    "max": np.maximum,
    "min": np.minimum,
    "any": np.maximum,
    "all": np.minimum,
}
_LOGICAL = ("any", "all")
_ARITHMETIC = ("sum", "prod", "l2")
_INTEGER_ACCURACY = "Plain integers: exact, and undefined where some order may overflow."


def _integer_estimate(
    layer: Layer, x: Interval, combine: Callable[[Array], Array], sizes: Array
) -> Estimate:
    """`sizes` gives the largest intermediate result in any order, once it is combined."""
    y, reach = combine(x.lo), combine(sizes)
    overflows = may_overflow_integers(reach, layer.outputs[0].dtype)
    return Estimate(y, Interval(y, y, overflows | np.any(x.lo < x.hi)))


def _summable(layer: Layer, count: int) -> Domain | None:
    """Integers of which so many can be added, or as many as can be for a narrow type."""
    x = layer.inputs[0]
    reach = max(x.element.highest // max(count, 1), 1)
    return Domain(-reach, reach) if x.is_plain_integer else None


class ReduceAttrs(Attrs, frozen=True):
    operation: Annotated[Literal["sum", "max", "min", "prod", "l2", "any", "all"], Role.VARIANT]
    axes: Annotated[tuple[int, ...], Role.AXES]
    keep_dims: bool = False


@constraint(
    "any and all take bools; l2 takes float or quantized tensors (8 or 16 bits); the others take "
    "those, or one plain integer dtype"
)
def operation_types(layer: Layer[ReduceAttrs]) -> object:
    if layer.attrs.operation in _LOGICAL:
        return listed(info for info in layer.tensors if info.dtype != BOOL)
    if layer.attrs.operation == "l2":
        return listed(info for info in layer.tensors if not is_operand(info))
    return mixed_types(layer.tensors)


@register
class Reduce(Reduction[ReduceAttrs]):
    """`operation` over `axes`, which `keep_dims` leaves in place with length 1.

    `l2` is √Σx². `max` and `min` propagate NaN.
    """

    family = "Reductions"
    common = True
    output_constraints = (operation_types,)
    accuracy = (
        "`sum`, `l2`: the formula, with a sum in any order. `prod`: K·u·|y| for K factors, and "
        f"undefined where some order may overflow. The others: exact. {_INTEGER_ACCURACY}"
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        (x,) = super().draw(sampler)
        return [
            Operand(x.shape, types=(BOOL.name,)) if sampler.attrs["operation"] in _LOGICAL else x
        ]

    def domain(self, layer: Layer[ReduceAttrs], index: int) -> Domain | None:
        x, count = layer.inputs[0], term_count(layer)
        if layer.attrs.operation != "prod":
            return _summable(layer, count) if layer.attrs.operation == "sum" else None
        # The nearer to ±1, the more factors can be multiplied.
        reach = 2 ** min(1, 2 / math.sqrt(count))
        if x.is_plain_integer:
            reach = max(1, min(9, int(x.element.highest ** (1 / count))))
        return Domain(-reach, reach, gap=1 / reach)

    def axes(self, layer: Layer[ReduceAttrs]) -> Axes:
        return self.reduced_axes(layer, term_count(layer) * (layer.attrs.operation == "sum"))

    def reference(self, layer: Layer[ReduceAttrs], inputs: Sequence[Array]) -> list[Array]:
        if layer.attrs.operation == "l2":
            return formula_values(partial(self._formulas, layer), layer, inputs)
        return [self._combined(layer, inputs[0])]

    def estimate(
        self, layer: Layer[ReduceAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), operation, combine = inputs, layer.attrs.operation, partial(self._combined, layer)
        if operation not in _ARITHMETIC:
            (seen,) = for_float_kernel(layer, inputs, numerics)
            odd = operation in _LOGICAL and np.any(x.hi > 1)
            return [Estimate(combine(x.middle), seen.map(combine), exact=True).undefined_where(odd)]
        if layer.inputs[0].is_plain_integer:
            sizes = np.maximum(x.magnitude, operation == "prod")
            return [_integer_estimate(layer, x, combine, sizes)]
        return formula_estimates(partial(self._formulas, layer), layer, inputs, numerics)

    def inner_bounds(
        self, layer: Layer[ReduceAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        if layer.attrs.operation == "sum" and layer.inputs[0].is_real:
            add_up, along = partial(self._combined, layer), layer.attrs.axes[0]
            return inner_average(layer, add_up, inputs[0], term_count(layer), 1, numerics, along)
        if layer.attrs.operation in _ARITHMETIC and layer.outputs[0].is_float:
            return []
        return [InnerBound(self.reference(layer, inputs)[0])]

    def runs_as_stored(self, layer: Layer[ReduceAttrs]) -> bool:
        return layer.outputs[0].dtype == FLOAT32 and layer.attrs.operation in ("max", "min")

    def _combined(self, layer: Layer[ReduceAttrs], x: Array) -> Array:
        attrs = layer.attrs
        return np.asarray(_UFUNCS[attrs.operation].reduce(x, attrs.axes, keepdims=attrs.keep_dims))

    def _formulas(self, layer: Layer[ReduceAttrs], x: Number) -> Ways:
        shape, operation, axes = layer.outputs[0].shape, layer.attrs.operation, layer.attrs.axes
        rows = x.moved(lambda x: np.moveaxis(x, axes, range(-len(axes), 0)))
        rows = rows.reshaped((math.prod(shape), term_count(layer)))
        if operation == "l2":
            yield rows.square().sum(-1).sqrt().reshaped(shape)
        else:
            yield (rows.sum(-1) if operation == "sum" else rows.prod(-1)).reshaped(shape)


class CumSumAttrs(Attrs, frozen=True):
    axis: Annotated[int, Role.AXIS]
    exclusive: Annotated[bool, Role.GEOMETRY] = False
    reverse: Annotated[bool, Role.GEOMETRY] = False


def _running(attrs: CumSumAttrs, x: Array) -> Array:
    rows = np.moveaxis(x, attrs.axis, 0)[:: -1 if attrs.reverse else 1]
    if attrs.exclusive:
        rows = np.concatenate((np.zeros_like(rows[:1]), rows[:-1]))
    return np.moveaxis(rows.cumsum(0)[:: -1 if attrs.reverse else 1], 0, attrs.axis)


@register
class CumSum(Op[CumSumAttrs]):
    """The sum of the elements up to each one along `axis` or, with `reverse`, from it on.

    `exclusive` leaves the element itself out, so that the first sum is 0.
    """

    family = "Reductions"
    constraints = (axis_in_range,)
    output_constraints = (numeric_types,)
    any_layout = True
    accuracy = f"Each result is a sum of its own terms, in any order. {_INTEGER_ACCURACY}"

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 2, 2, 3, 4, 5))
        sampler.axis(len(x))
        return [Operand(x)]

    def domain(self, layer: Layer[CumSumAttrs], index: int) -> Domain | None:
        return _summable(layer, layer.inputs[0].shape[layer.attrs.axis])

    def axes(self, layer: Layer[CumSumAttrs]) -> Axes:
        return Axes(mapped_except(layer, layer.attrs.axis), channel=None)

    def reference(self, layer: Layer[CumSumAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [_running(layer.attrs, inputs[0])]

    def estimate(
        self, layer: Layer[CumSumAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        running = partial(_running, layer.attrs)
        if layer.inputs[0].is_plain_integer:
            return [_integer_estimate(layer, inputs[0], running, inputs[0].magnitude)]
        counts = running(np.ones(layer.inputs[0].shape))
        return formula_estimates(lambda x: [x.added_up(running, counts)], layer, inputs, numerics)

    def inner_bounds(
        self, layer: Layer[CumSumAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        (x,), running = inputs, partial(_running, layer.attrs)
        if layer.inputs[0].is_plain_integer:
            return [InnerBound(running(x))]
        line = [n if axis == layer.attrs.axis % x.ndim else 1 for axis, n in enumerate(x.shape)]
        return inner_average(layer, running, x, running(np.ones(line)), 1, numerics)
