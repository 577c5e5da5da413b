"""Batch normalization, as at inference."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Annotated

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.bounds.number import Number
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped
from refkit.ops.base.declaration import Domain, Input, Theory, constraint
from refkit.ops.base.folding import foldable
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, listed, real_types
from refkit.ops.base.sampler import Operand, Sampler, parameter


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


@register
class BatchNormalization(Formula[BatchNormalizationAttrs]):
    """(x − mean)·a + beta along `axis`, with a = gamma/√(variance + epsilon)."""

    family = "Normalization"
    inputs = (Input("x"), *(Input(n, "parameter") for n in ("mean", "variance", "gamma", "beta")))
    any_layout = True
    constraints = (axis_in_range, parameter_shapes, valid_epsilon)
    output_constraints = (real_types,)
    accuracy = (
        "The formula, with its factors grouped in any way, and x·a + (beta − mean·a). After a sum "
        "of K products, which it may be folded into, (3uₜ + (K + 2)u)(|a|(Σ|terms| + |mean|) + "
        "|beta|) more."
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

    def mistakes(
        self, layer: Layer[BatchNormalizationAttrs], inputs: Sequence[Array]
    ) -> Iterator[Theory]:
        x, mean, variance, *rest = inputs
        epsilon = layer.attrs.epsilon
        used = (np.sqrt(variance) + epsilon) ** 2 - epsilon
        yield Theory("epsilon", "Epsilon is added outside the root", layer, [x, mean, used, *rest])

    def formulas(self, layer: Layer[BatchNormalizationAttrs], *inputs: Number) -> Ways:
        x, mean, variance, gamma, beta = (
            inputs[0],
            *(p.moved(partial(_per_channel, layer)) for p in inputs[1:]),
        )
        centred, inverse = x - mean, 1 / (variance + layer.attrs.epsilon).sqrt()
        gain = gamma * inverse
        yield centred * gain + beta
        yield centred * inverse * gamma + beta
        yield centred * gamma * inverse + beta
        yield x * gain + (beta - mean * gain)

    def estimate(
        self, layer: Layer[BatchNormalizationAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (estimate,), x = super().estimate(layer, inputs, numerics), inputs[0]
        floats = all(info.is_float for info in layer.tensors)
        if not (x.terms or (floats and all(info.constant for info in layer.inputs[1:]))):
            return [estimate]
        mean, variance, gamma, beta = (p.map(partial(_per_channel, layer)) for p in inputs[1:])
        gain = gamma.magnitude / np.sqrt(variance.lo + layer.attrs.epsilon)

        def scaled(size: Array) -> Array:
            """The mean and beta join the bias, and pass through each addition with it."""
            return (size + mean.magnitude) * gain + beta.magnitude

        return [foldable(estimate, x, scaled, layer.inputs[0], numerics)]
