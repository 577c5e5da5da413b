"""Two-dimensional convolutions. A depthwise one is a grouped one with other weight axes."""

import math
from abc import abstractmethod
from collections.abc import Sequence

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.interval import Interval
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.declaration import OPS, Cut, constraint, register
from refkit.ops.base.random_windows import draw_windows
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.sums import finite, loosened
from refkit.ops.base.weighted import Weighted, bias_shape, drawn_operands
from refkit.ops.base.windows import (
    WINDOW_RULE,
    WindowAttrs,
    cut_rows,
    from_nhwc,
    image_input,
    layout_shape,
    nhwc_shape,
    nonnegative_padding,
    padded_size,
    positive_dilation,
    positive_stride,
    to_nhwc,
    window_misfit,
    window_span,
    windows,
)

# The growth of errors through the transforms of Winograd's F(6×6, 3×3): measured, then doubled.
_FAST_ALGORITHM_ROUNDINGS = 2048
_FAST_ALGORITHM_UNDERFLOWS = 2**16


class _Convolution(Weighted):
    @abstractmethod
    def ohwi_axes(self, layer: Layer) -> Shape:
        """The order that takes the weights to [O, H, W, I / groups]."""

    def filter_shape(self, layer: Layer) -> Shape:
        return tuple(layer.inputs[1].shape[axis] for axis in self.ohwi_axes(layer))

    def term_count(self, layer: Layer) -> int:
        return math.prod(self.filter_shape(layer)[1:])

    def output_shapes(self, layer: Layer) -> list[Shape]:
        channels, *window, _ = self.filter_shape(layer)
        spans = window_span(layer, tuple(window))
        sizes = zip(padded_size(layer), spans, layer.attrs.stride, strict=True)
        height, width = ((room - span) // stride + 1 for room, span, stride in sizes)
        batches = layer.inputs[0].shape[0]
        return [layout_shape((batches, height, width, channels), layer.attrs.layout)]

    def per_channel(self, layer: Layer, bias: Array) -> Array:
        return bias if layer.attrs.layout == "nhwc" else bias[:, None, None]

    def input_axes(self, layer: Layer, axis: int) -> Sequence[int | None] | None:
        if layer.attrs.layout[axis] == "n":
            return [axis, None, None]
        ungrouped = self.filter_shape(layer)[3] == layer.inputs[0].shape[axis]
        if layer.attrs.layout[axis] == "c" and ungrouped:
            return [None, self.ohwi_axes(layer)[0], 0]
        return None

    def cut(self, layer: Layer, inputs: Sequence[Array], axis: int, span: slice) -> Cut | None:
        if layer.attrs.layout[axis] == "h":
            return cut_rows(layer, inputs, self.filter_shape(layer)[1:3], span)
        return super().cut(layer, inputs, axis, span)

    def contract(self, layer: Layer, x: Array, weights: Array) -> Array:
        x, weights = to_nhwc(x, layer.attrs.layout), weights.transpose(self.ohwi_axes(layer))
        channels, height, width, depth = weights.shape
        groups, terms = x.shape[3] // depth, height * width * depth
        patches = windows(layer, x, (height, width))
        positions = patches.shape[:3]
        patches = patches.reshape(*positions, groups, depth, height, width)
        rows = patches.transpose(3, 0, 1, 2, 5, 6, 4).reshape(groups, math.prod(positions), terms)
        y = rows @ weights.reshape(groups, channels // groups, terms).mT
        return from_nhwc(y.transpose(1, 0, 2).reshape(*positions, channels), layer.attrs.layout)

    def unclamped(self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics) -> Estimate:
        estimate = super().unclamped(layer, inputs, numerics)
        x, weights = inputs[0].magnitude, inputs[1].magnitude
        if any(layer.attrs.padding) and not np.isfinite(weights).all():
            # Some kernels multiply the padding by such a weight, and some skip it.
            marked = np.where(np.isfinite(weights), 1, np.inf)
            on_padding = np.isnan(self.contract(layer, np.ones_like(x), marked))
            estimate = estimate.undefined_where(on_padding)
        if numerics.fast_convolution and layer.inputs[0].is_float:
            # Transforms mix a tile's pixels and a filter's taps, so the largest of them rule.
            filters = finite(weights).transpose(self.ohwi_axes(layer)).sum((1, 2, 3))
            pixel, filters = finite(x).max(initial=0), self.per_channel(layer, filters)
            count = self.term_count(layer)
            error = numerics.growth(count + _FAST_ALGORITHM_ROUNDINGS) * pixel * filters
            # An underflow in a transformed operand is then multiplied by the other one.
            factors = count * (1 + pixel) + filters
            error = error + _FAST_ALGORITHM_UNDERFLOWS * factors * numerics.underflow
            tame = np.isfinite(x).all() and np.isfinite(weights).all()
            reach = np.maximum(pixel, 1) * np.maximum(filters, 1) * _FAST_ALGORITHM_ROUNDINGS
            overflows = reach > numerics.working_format.largest
            return loosened(estimate, error).undefined_where(overflows | (not tame))
        return estimate


@constraint("the weights have rank 4")
def weights_rank(layer: Layer) -> object:
    return layer.inputs[1].rank != 4 and layer.inputs[1]


@constraint(WINDOW_RULE)
def window_fits(layer: Layer) -> object:
    op = OPS[layer.op]
    assert isinstance(op, _Convolution)
    return window_misfit(layer, op.filter_shape(layer)[1:3])


_GEOMETRY = (
    image_input,
    weights_rank,
    positive_stride,
    positive_dilation,
    nonnegative_padding,
    window_fits,
)


class ConvolutionAttrs(WindowAttrs, frozen=True, kw_only=True):
    groups: int = 1


@constraint("groups is at least 1 and divides the output channels")
def groups_divide(layer: Layer) -> object:
    groups, channels = layer.attrs.groups, layer.inputs[1].shape[0]
    return (groups < 1 or channels % groups) and f"{groups} groups for {channels} channels"


@constraint("x has groups times the weights' input channels, and at least one")
def channels_match(layer: Layer) -> object:
    channels, depth = (nhwc_shape(info.shape, layer.attrs.layout)[3] for info in layer.inputs[:2])
    groups = layer.attrs.groups
    return not channels == depth * groups > 0 and f"{channels} for {groups} x {depth}"


@register
class Convolution2d(_Convolution):
    """Cross-correlation with weights in OHWI (`nhwc`) or OIHW (`nchw`), plus bias, then `clamp`.

    `stride` and `dilation` are [h, w]. `padding` is [top, bottom, left, right], and holds real
    zero. x may be float while the weights are quantized.
    """

    attrs = ConvolutionAttrs
    constraints = (*_GEOMETRY, groups_divide, channels_match, bias_shape(0))

    def draw(self, sampler: Sampler) -> list[Operand]:
        channels, window = draw_windows(sampler)
        grouped = sampler.dice.chance(0.25)
        groups = sampler.attrs["groups"] = sampler.divisor(channels) if grouped else 1
        filters = groups * sampler.beside(channels * math.prod(window))
        shape = layout_shape((filters, *window, channels // groups), sampler.attrs["layout"])
        return drawn_operands(sampler, shape, 0)

    def ohwi_axes(self, layer: Layer) -> Shape:
        return nhwc_shape((0, 1, 2, 3), layer.attrs.layout)


@constraint("the weights are [1, H, W, C·M] for the C channels of x, with C and M at least 1")
def depthwise_weights(layer: Layer) -> object:
    channels = nhwc_shape(layer.inputs[0].shape, layer.attrs.layout)[3]
    shape = layer.inputs[1].shape
    fits = shape[0] == 1 and 0 < channels <= shape[3] and shape[3] % channels == 0
    return not fits and f"{list(shape)} for {channels} channels"


@register
class DepthwiseConvolution2d(_Convolution):
    """A convolution in which output channel o reads input channel o div M alone.

    The weights are [1, H, W, C·M] in both layouts.
    """

    attrs = WindowAttrs
    constraints = (*_GEOMETRY, depthwise_weights, bias_shape(3))

    def draw(self, sampler: Sampler) -> list[Operand]:
        channels, window = draw_windows(sampler)
        multiplier = sampler.dice.choice((1, 1, 1, 1, 2, 2, 3, 4, 8))
        return drawn_operands(sampler, (1, *window, channels * multiplier), 3)

    def ohwi_axes(self, layer: Layer) -> Shape:
        return 3, 1, 2, 0
