"""Softmax along one axis."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import FLOAT16, Array
from refkit.core.floats import format_of
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, mapped_except
from refkit.ops.base.declaration import Op, constraint
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, nonempty_axis, real_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.sums import finite

# Where x − max overflows, the exponential is 0. That is right only if beta·(x − max) is this low.
_VANISHING_EXPONENT = 128


class SoftmaxAttrs(Attrs, frozen=True):
    axis: Annotated[int, Role.AXIS] = -1
    beta: float = 1.0


nonempty_reduction = replace(nonempty_axis, name="nonempty_reduction")


@constraint("beta is finite")
def finite_beta(layer: Layer[SoftmaxAttrs]) -> object:
    return not math.isfinite(layer.attrs.beta) and f"beta {layer.attrs.beta}"


@register
class Softmax(Op[SoftmaxAttrs]):
    """exp(beta·x), divided by its sum along `axis`. `beta` may be negative."""

    constraints = (axis_in_range, nonempty_reduction, finite_beta)
    output_constraints = (real_types,)
    any_layout = tabulated = True
    accuracy = (
        "Over N elements, y·(u(N + 32) + uₜ(4 + 2t)) + 2⁻¹²⁴ (2⁻²⁴ in float16), with "
        "t = |beta(x − max)|, plus |beta|(|x| + |max|) if beta ≠ 1 or x is quantized. "
        "A row is undefined if its largest beta·x is infinite, or if x − max overflows where "
        "beta is too small to make that harmless."
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 2, 2, 3, 4, 4, 5))
        sampler.axis(len(x))
        return [Operand(x)]

    def axes(self, layer: Layer[SoftmaxAttrs]) -> Axes:
        axis = layer.attrs.axis % layer.inputs[0].rank
        return Axes(mapped_except(layer, axis), reduced=(axis,), channel=None)

    def reference(self, layer: Layer[SoftmaxAttrs], inputs: Sequence[Array]) -> list[Array]:
        axis, scaled = layer.attrs.axis, layer.attrs.beta * inputs[0]
        weights = np.exp(scaled - scaled.max(axis, keepdims=True))
        return [weights / weights.sum(axis, keepdims=True)]

    def estimate(
        self, layer: Layer[SoftmaxAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), axis, beta = inputs, layer.attrs.axis, layer.attrs.beta
        (y,) = self.reference(layer, [x.middle])
        scaled = beta * x.middle
        peak = scaled.max(axis, keepdims=True)
        exponent = peak - scaled
        undefined = np.isinf(peak)
        if beta != 1 or layer.inputs[0].quantized:
            exponent = exponent + np.abs(scaled) + np.abs(peak)
            undefined |= np.abs(peak) > numerics.working_format.largest
        if abs(beta) * numerics.working_format.largest < _VANISHING_EXPONENT:
            spread = np.ptp(finite(x.middle), axis, keepdims=True)
            undefined |= spread > numerics.working_format.largest
        floats = (format_of(info.dtype) for info in layer.tensors if info.is_float)
        narrowest = max(held.roundoff for held in (numerics.working_format, *floats))
        roundings = numerics.sum_roundings(y.shape[axis]) + 32
        # The error of the logarithm of y, which is its relative error while it is small.
        drift = numerics.roundoff * roundings + narrowest * (4 + 2 * exponent)
        if not x.is_point:
            drift = drift + abs(beta) * (x.radius + x.radius.max(axis, keepdims=True))
        # In logarithms, so that a y too small for float64 still meets its large drift.
        logarithm = scaled - peak + np.log(y.max(axis, keepdims=True))
        drift = np.where(logarithm == -np.inf, 0, drift)
        floor = 2.0**-24 if layer.outputs[0].dtype == FLOAT16 else 2.0**-124
        floor = max(floor, 4 * numerics.underflow)
        largest = 1 + numerics.growth(roundings) + 4 * narrowest
        lo, hi = y * np.maximum(1 - drift, 0), np.minimum(np.exp(logarithm + drift), largest)
        return [Estimate(y, Interval(lo - floor, hi + floor).undefined_where(undefined))]
