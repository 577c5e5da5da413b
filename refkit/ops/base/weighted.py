"""What fully connected layers and convolutions share: weights, an optional bias and a clamp."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.bounds.summation import finite
from refkit.core.dtypes import INT32, INT64, Array, Shape, integer_range
from refkit.core.layer import AttrsT, Layer
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.clamping import clamp, clamp_bounds, clamp_estimate, clamp_inner
from refkit.ops.base.declaration import Constraint, Domain, Input, Op, constraint
from refkit.ops.base.folding import folded_into
from refkit.ops.base.rules import NUMERIC_RULE, mixed_types
from refkit.ops.base.sampler import Operand, Sampler, parameter
from refkit.ops.base.sums import SUM_ACCURACY, inner_sum_of_products, sum_of_products

BIAS = Input("bias", "bias", optional=True)
QUANTIZED_WEIGHTS = Domain(-math.inf, math.inf, is_weights=True)


@constraint(f"but for the bias, {NUMERIC_RULE}")
def numeric_types(layer: Layer) -> object:
    return mixed_types((*layer.inputs[:2], *layer.outputs))


@constraint(
    "the bias is int32 or int64 with a scale for an x of integer codes without blocks, of x's "
    "dtype for plain integers, and otherwise float"
)
def bias_type(layer: Layer) -> object:
    if len(layer.inputs) < 3:
        return None
    x, _, bias = layer.inputs
    if x.has_integer_codes and not x.blocked:
        suits = bias.quantized and bias.dtype in (INT32, INT64)
    else:
        suits = bias.is_float if x.is_real else bias.same_type(x)
    return not suits and f"bias {bias} for {x}"


def bias_shape(channels_axis: int) -> Constraint:
    """`channels_axis` is the weights' axis of output channels."""

    def check(layer: Layer) -> object:
        channels = layer.inputs[1].shape[channels_axis]
        wrong = len(layer.inputs) > 2 and layer.inputs[2].shape != (channels,)
        return wrong and f"{list(layer.inputs[2].shape)} for {channels} channels"

    return Constraint("bias_shape", "the bias has one element for each output channel", check)


def integer_factors(info: TensorInfo, count: int) -> Domain | None:
    """Plain integers small enough that `count` products and a bias cannot overflow."""
    if not info.is_plain_integer:
        return None
    reach = max(1, (integer_range(info.dtype)[1] / (count + 1)) ** 0.5)
    return Domain(-reach, reach)


def drawn_operands(
    sampler: Sampler, weights: Shape, channel_axis: int, types: tuple[str, ...] = ()
) -> list[Operand]:
    """x, the weights and, more often than not, a bias."""
    operands = [
        Operand(sampler.first()),
        parameter(weights, channel_axis=channel_axis, types=types),
    ]
    bias = parameter((weights[channel_axis],))
    return [*operands, bias] if sampler.dice.chance(0.7) else operands


class Weighted(Op[AttrsT]):
    inputs: ClassVar[tuple[Input, ...]] = (Input("x"), Input("weights", "weights"), BIAS)
    output_constraints: ClassVar[tuple[Constraint, ...]] = (numeric_types, bias_type, clamp_bounds)
    bounds_operands = True
    accuracy = SUM_ACCURACY
    fuses_with = ("Activation", "BatchNormalization", "ElementwiseBinary", "Reshape")

    @abstractmethod
    def contract(self, layer: Layer, x: Array, weights: Array) -> Array:
        """The sums of products, without the bias."""

    @abstractmethod
    def term_count(self, layer: Layer) -> int:
        """K: the products in each sum."""

    def summed_axes(self, layer: Layer) -> tuple[int, int] | None:
        """An axis of x and one of the weights that every sum runs along, if there are such."""
        return None

    def per_channel(self, layer: Layer, bias: Array) -> Array:
        """The bias, shaped to broadcast against the output."""
        return bias

    def domain(self, layer: Layer, index: int) -> Domain | None:
        if index == 1 and layer.inputs[1].quantized:
            return QUANTIZED_WEIGHTS
        if index == 2 and layer.inputs[2].quantized:
            # About the size of a sum of random products, so that it neither rules nor vanishes.
            x, weights = (
                float(np.abs(info.scales).mean()) * 2 ** (info.element.bits - 2)
                for info in layer.inputs[:2]
            )
            reach = x * weights * self.term_count(layer) ** 0.5
            return Domain(-reach, reach)
        return integer_factors(layer.inputs[index], self.term_count(layer))

    def reference(self, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
        y = self.contract(layer, inputs[0], inputs[1])
        if len(inputs) > 2:
            y = y + self.per_channel(layer, inputs[2])
        return [clamp(y, layer.attrs.clamp)]

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        return [clamp_estimate(self.unclamped(layer, inputs, numerics), layer.attrs.clamp)]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        operands = [*inputs[:2], *(self.per_channel(layer, bias) for bias in inputs[2:])]
        contract, count = partial(self.contract, layer), self.term_count(layer)
        along = self.summed_axes(layer)
        bounds = inner_sum_of_products(layer, contract, operands, count, numerics, along)
        return [clamp_inner(bound, layer.attrs.clamp) for bound in bounds]

    def unclamped(self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics) -> Estimate:
        operands = [*inputs[:2], *(b.map(partial(self.per_channel, layer)) for b in inputs[2:])]
        contract, count, x = partial(self.contract, layer), self.term_count(layer), inputs[0]
        estimate = sum_of_products(layer, contract, operands, count, numerics)
        if x.terms and not x.terms.count and layer.inputs[1].constant:
            folded = contract(
                np.broadcast_to(x.terms.magnitude, x.lo.shape), finite(inputs[1].magnitude)
            )
            return folded_into(estimate, folded, layer.inputs[0], numerics)
        return estimate
