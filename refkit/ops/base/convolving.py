"""What convolutions of every rank share."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.bounds.summation import finite
from refkit.core.dtypes import Array, Shape, everywhere
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped, Mixed
from refkit.ops.base.declaration import Input, constraint
from refkit.ops.base.random_windows import draw_windows
from refkit.ops.base.registry import OPS
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.weighted import BIAS, Weighted, bias_shape, drawn_operands
from refkit.ops.base.windows import (
    WINDOW_RULE,
    SlidingAttrs,
    from_nhwc,
    image_input,
    layout_shape,
    nhwc_shape,
    nonnegative_padding,
    padded_size,
    positive_dilation,
    positive_stride,
    to_nhwc,
    window_axes,
    window_misfit,
    window_span,
    windows,
)

# The growth of errors through the transforms of Winograd's F(6×6, 3×3): measured, then doubled.
_FAST_ALGORITHM_ROUNDINGS = 2048
_FAST_ALGORITHM_UNDERFLOWS = 2**16


_Sliding = TypeVar("_Sliding", bound=SlidingAttrs)


class Convolution(Weighted[_Sliding]):
    @abstractmethod
    def ohwi_axes(self, layer: Layer) -> Shape:
        """The order that takes the weights to [O, H, W, I / groups]."""

    def filter_shape(self, layer: Layer) -> Shape:
        return tuple(layer.inputs[1].shape[axis] for axis in self.ohwi_axes(layer))

    def term_count(self, layer: Layer) -> int:
        return math.prod(self.filter_shape(layer)[1:])

    def output_shapes(self, layer: Layer[SlidingAttrs]) -> list[Shape]:
        channels, *window, _ = self.filter_shape(layer)
        spans = window_span(layer, tuple(window))
        sizes = zip(padded_size(layer), spans, layer.attrs.stride, strict=True)
        lengths = ((room - span) // stride + 1 for room, span, stride in sizes)
        batches = layer.inputs[0].shape[0]
        return [layout_shape((batches, *lengths, channels), layer.attrs.layout)]

    def per_channel(self, layer: Layer[SlidingAttrs], bias: Array) -> Array:
        spatial = (1,) * len(layer.attrs.stride)
        return bias if layer.attrs.layout[-1] == "c" else bias.reshape(len(bias), *spatial)

    def axes(self, layer: Layer[SlidingAttrs]) -> Axes:
        _, *window, depth = self.filter_shape(layer)
        channel = layer.attrs.layout.index("c")
        ungrouped = depth == layer.inputs[0].shape[channel]
        filters = Mapped((None, self.ohwi_axes(layer)[0], 0)) if ungrouped else Mixed()
        output = window_axes(layer, tuple(window), Mapped((0, None, None)), filters)
        reduced = (channel,) if depth > 1 else ()
        return Axes(output, reduced, self.term_count(layer), multiplies=True, channel=channel)

    def features(self, layer: Layer[SlidingAttrs]) -> dict[str, int | str]:
        filters, *_, depth = self.filter_shape(layer)
        groups = layer.inputs[0].shape[layer.attrs.layout.index("c")] // depth
        return (
            {"channels in a group": depth, "filters in a group": filters // groups}
            if groups > 1
            else {}
        )

    def contract(self, layer: Layer[SlidingAttrs], x: Array, weights: Array) -> Array:
        x, weights = to_nhwc(x, layer.attrs.layout), weights.transpose(self.ohwi_axes(layer))
        channels, *window, depth = weights.shape
        groups, terms = x.shape[-1] // depth, math.prod(window) * depth
        patches = windows(layer, x, tuple(window))
        positions = patches.shape[: x.ndim - 1]
        if depth == 1 < groups:
            # Gathering each channel's windows into a matrix would take longer than the product.
            taps = np.ascontiguousarray(weights.reshape(groups, channels // groups, *window).T)
            letters = "tuv"[: len(window)]
            y = np.einsum(f"...c{letters},{letters[::-1]}mc->m...c", patches, taps)
            return from_nhwc(
                np.moveaxis(y, 0, -1).reshape(*positions, channels), layer.attrs.layout
            )
        patches = patches.reshape(*positions, groups, depth, *window)
        rows = patches.transpose(x.ndim - 1, *range(x.ndim - 1), *range(-len(window), 0), x.ndim)
        rows = rows.reshape(groups, math.prod(positions), terms)
        y = rows @ weights.reshape(groups, channels // groups, terms).mT
        return from_nhwc(y.transpose(1, 0, 2).reshape(*positions, channels), layer.attrs.layout)

    def factors(
        self, layer: Layer[SlidingAttrs], a: Array, b: Array, places: Sequence[Array]
    ) -> tuple[Array, Array] | None:
        weights = b.transpose(self.ohwi_axes(layer))
        channels, *window, depth = weights.shape
        *pixel, channel = nhwc_shape(tuple(places), layer.attrs.layout)
        patches = windows(layer, to_nhwc(a, layer.attrs.layout), tuple(window))[*pixel]
        groups = patches.reshape(len(channel), -1, depth, math.prod(window))
        own = groups[np.arange(len(channel)), channel * groups.shape[1] // channels].mT
        return own, weights[channel].reshape(own.shape)

    def unclamped(
        self, layer: Layer[SlidingAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> Estimate:
        estimate = super().unclamped(layer, inputs, numerics)
        x, weights = inputs[0].lo, inputs[1].lo if inputs[1].is_point else inputs[1].magnitude
        if any(layer.attrs.padding) and not everywhere(np.isfinite(weights)):
            # Some kernels multiply the padding by such a weight, and some skip it.
            marked = np.where(np.isfinite(weights), 1, np.inf)
            on_padding = np.isnan(self.contract(layer, np.ones(x.shape), marked))
            estimate = estimate.undefined_where(on_padding)
        if numerics.fast_convolution and layer.inputs[0].is_float:
            # Transforms mix a tile's pixels and a filter's taps, so the largest of them rule.
            x, filters = (
                inputs[0].magnitude,
                finite(np.abs(weights)).transpose(self.ohwi_axes(layer)),
            )
            filters = filters.sum(tuple(range(1, filters.ndim)))
            pixel, filters = finite(x).max(initial=0), self.per_channel(layer, filters)
            count = self.term_count(layer)
            error = numerics.growth(count + _FAST_ALGORITHM_ROUNDINGS) * pixel * filters
            # An underflow in a transformed operand is then multiplied by the other one.
            factors = count * (1 + pixel) + filters
            error = error + _FAST_ALGORITHM_UNDERFLOWS * factors * numerics.underflow
            tame = everywhere(np.isfinite(x)) and everywhere(np.isfinite(weights))
            reach = np.maximum(pixel, 1) * np.maximum(filters, 1) * _FAST_ALGORITHM_ROUNDINGS
            overflows = reach > numerics.working_format.largest
            return estimate.loosened(error).undefined_where(overflows | (not tame))
        return estimate


@constraint("the weights have the rank of x")
def weights_rank(layer: Layer) -> object:
    return layer.inputs[1].rank != layer.inputs[0].rank and layer.inputs[1]


@constraint(WINDOW_RULE)
def window_fits(layer: Layer) -> object:
    op = OPS[layer.op]
    assert isinstance(op, Convolution)
    return window_misfit(layer, op.filter_shape(layer)[1:-1])


GEOMETRY = (
    image_input,
    weights_rank,
    positive_stride,
    positive_dilation,
    nonnegative_padding,
    window_fits,
)


@constraint("groups is at least 1 and divides the output channels")
def groups_divide(layer: Layer) -> object:
    groups, channels = layer.attrs.groups, layer.inputs[1].shape[0]
    return (groups < 1 or channels % groups) and f"{groups} groups for {channels} channels"


@constraint("x has groups times the weights' input channels, and at least one")
def channels_match(layer: Layer) -> object:
    channels, depth = (nhwc_shape(info.shape, layer.attrs.layout)[-1] for info in layer.inputs[:2])
    groups = layer.attrs.groups
    return not channels == depth * groups > 0 and f"{channels} for {groups} x {depth}"


class GroupedConvolution(Convolution[_Sliding]):
    """A convolution with `groups`. The weights have the layout of x, with O in place of N."""

    inputs = (Input("x"), Input("weights", "weights", follows_layout=True), BIAS)
    constraints = (*GEOMETRY, groups_divide, channels_match, bias_shape(0))

    def draw(self, sampler: Sampler) -> list[Operand]:
        channels, window = draw_windows(sampler)
        grouped = sampler.dice.chance(0.3)
        groups = sampler.attrs["groups"] = sampler.divisor(channels) if grouped else 1
        filters = groups * sampler.beside(channels * math.prod(window))
        filters = channels if sampler.dice.chance(0.15 + 0.25 * grouped) else filters
        shape = layout_shape((filters, *window, channels // groups), sampler.attrs["layout"])
        return drawn_operands(sampler, shape, 0)

    def summed_axes(self, layer: Layer) -> tuple[int, int] | None:
        channel = layer.attrs.layout.index("c")
        return (channel, channel) if layer.attrs.groups == 1 else None

    def ohwi_axes(self, layer: Layer[SlidingAttrs]) -> Shape:
        return nhwc_shape(tuple(range(layer.inputs[0].rank)), layer.attrs.layout)
