"""Batch normalization, as at inference."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Annotated

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval, Terms, around, over_corners
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped
from refkit.ops.base.declaration import Domain, Input, Op, constraint
from refkit.ops.base.decoding import for_float_output
from refkit.ops.base.folding import folding_error
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, listed, real_types
from refkit.ops.base.sampler import Operand, Sampler, parameter
from refkit.ops.base.sums import finite


class BatchNormalizationAttrs(Attrs, frozen=True):
    axis: Annotated[int, Role.AXIS] = -1
    epsilon: float = 1e-5


@constraint("mean, variance, gamma and beta each have one element for each index along axis")
def parameter_shapes(layer: Layer[BatchNormalizationAttrs]) -> object:
    channels = layer.inputs[0].shape[layer.attrs.axis]
    wrong = listed(info for info in layer.inputs[1:] if info.shape != (channels,))
    return wrong and f"{wrong} for {channels} channels"


@constraint("epsilon is finite and not negative")
def valid_epsilon(layer: Layer[BatchNormalizationAttrs]) -> object:
    return not 0 <= layer.attrs.epsilon < math.inf and f"epsilon {layer.attrs.epsilon}"


def _per_channel(layer: Layer[BatchNormalizationAttrs], parameter: Array) -> Array:
    rank = layer.inputs[0].rank
    return parameter.reshape(parameter.shape + (1,) * (rank - 1 - layer.attrs.axis % rank))


def _normalize(
    layer: Layer[BatchNormalizationAttrs], x: Array, *parameters: Array
) -> tuple[Array, Array]:
    """The result and its gain a, from parameters that are shaped to broadcast."""
    mean, variance, gamma, beta = parameters
    gain = gamma / np.sqrt(variance + layer.attrs.epsilon)
    return (x - mean) * gain + beta, gain


@register
class BatchNormalization(Op[BatchNormalizationAttrs]):
    """(x − mean)·a + beta along `axis`, with a = gamma/√(variance + epsilon)."""

    inputs = (Input("x"), *(Input(n, "parameter") for n in ("mean", "variance", "gamma", "beta")))
    any_layout = True
    constraints = (axis_in_range, parameter_shapes, valid_epsilon)
    output_constraints = (real_types,)
    accuracy = (
        "8u((|x| + |mean|)|a| + |beta|), with one u more for each quantized input. After a sum of "
        "K products, which it may be folded into, (3uₜ + (K + 2)u)(|a|(Σ|terms| + |mean|) + "
        "|beta|) more. Undefined where a product of some of the factors overflows."
    )
    fuses_with = ("Activation", "Convolution2d")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 3, 4, 4, 4, 5))
        sampler.attrs["epsilon"] = sampler.dice.choice((1e-5, 1e-5, 1e-3, 0.5, 0))
        return [Operand(x), *[parameter((x[sampler.axis(len(x))],))] * 4]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        return Domain(0.25, 4) if self.inputs[index].name == "variance" else None

    def axes(self, layer: Layer[BatchNormalizationAttrs]) -> Axes:
        rank = layer.inputs[0].rank
        channel = layer.attrs.axis % rank
        output = (Mapped((axis, *[0 if axis == channel else None] * 4)) for axis in range(rank))
        return Axes(tuple(output), channel=channel)

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        return [_normalize(layer, inputs[0], *(_per_channel(layer, p) for p in inputs[1:]))[0]]

    def estimate(
        self, layer: Layer[BatchNormalizationAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        source = for_float_output(layer, inputs, numerics)[0]
        roundings = 8 + sum(info.quantized for info in layer.inputs)

        def folded_terms(terms: Terms, *parameters: Array) -> Array:
            """The mean and beta join the bias, and pass through each addition with it."""
            mean, variance, gamma, beta = parameters
            sizes = (-np.abs(mean), variance, np.abs(gamma), np.abs(beta))
            return _normalize(layer, terms.magnitude, *sizes)[0]

        def at(x: Array, mean: Array, variance: Array, gamma: Array, beta: Array) -> Interval:
            y, gain = _normalize(layer, x, mean, variance, gamma, beta)
            reach, offset = finite(np.abs(x)) + np.abs(mean), np.abs(beta)
            terms = reach * np.abs(gain) + offset
            # Kernels group the factors as they like. No partial product may overflow, and one that
            # underflows is wrong by an absolute amount, which the other factors then multiply.
            inverse = 1 / np.sqrt(variance + layer.attrs.epsilon)
            factors = np.maximum(reach, 1) * np.maximum(inverse, 1) * np.maximum(np.abs(gamma), 1)
            error = numerics.growth(roundings) * terms + 4 * factors * numerics.underflow
            if source.terms is not None:
                folded = folded_terms(source.terms, mean, variance, gamma, beta)
                error = error + folding_error(folded, source.terms.count, layer.inputs[0], numerics)
            overflows = factors + offset > numerics.working_format.largest
            vanishes = np.isinf(x) & (np.abs(gain) < numerics.working_format.smallest_normal)
            return around(y, error).undefined_where(overflows | vanishes)

        parameters = [p.map(partial(_per_channel, layer)) for p in inputs[1:]]
        (y,) = self.reference(layer, [x.middle for x in inputs])
        variance, pole = parameters[1], -layer.attrs.epsilon
        spans_pole = (variance.lo < pole) & (variance.hi > pole)
        interval = over_corners(at, source, *parameters).undefined_where(spans_pole)
        terms, tensors = source.terms, layer.tensors
        if all(t.is_float for t in tensors) and all(t.constant for t in layer.inputs[1:]):
            terms = terms or Terms(0, source.magnitude)
        if terms is not None:
            terms = Terms(terms.count, folded_terms(terms, *(p.middle for p in parameters)))
        return [Estimate(y, interval, terms=terms)]
