"""The transpose of a two-dimensional convolution, which enlarges an image."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Annotated

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.attributes import Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped, Mixed
from refkit.ops.base.convolving import (
    GroupedConvolution,
    channels_match,
    groups_divide,
    weights_rank,
)
from refkit.ops.base.declaration import constraint
from refkit.ops.base.registry import register
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.weighted import bias_shape
from refkit.ops.base.windows import (
    Pair,
    from_nhwc,
    image_input,
    image_size,
    layout_shape,
    nhwc_shape,
    nonnegative_padding,
    positive_dilation,
    positive_stride,
    to_nhwc,
    window_span,
)
from refkit.ops.convolution import ConvolutionAttrs


class TransposeConvolutionAttrs(ConvolutionAttrs, frozen=True, kw_only=True):
    output_padding: Annotated[Pair, Role.SPATIAL] = (0, 0)


def _window(layer: Layer) -> Shape:
    return nhwc_shape(layer.inputs[1].shape, layer.attrs.layout)[1:3]


def _output_size(layer: Layer[TransposeConvolutionAttrs]) -> Shape:
    attrs, spans = layer.attrs, window_span(layer, _window(layer))
    return tuple(
        (length - 1) * attrs.stride[side]
        + spans[side]
        + attrs.output_padding[side]
        - sum(attrs.padding[2 * side : 2 * side + 2])
        for side, length in enumerate(image_size(layer))
    )


@constraint("output_padding is not negative, and is less than the stride or than the dilation")
def output_padding_fits(layer: Layer[TransposeConvolutionAttrs]) -> object:
    attrs = layer.attrs
    sides = zip(attrs.output_padding, attrs.stride, attrs.dilation, strict=True)
    return not all(0 <= n < max(limits) for n, *limits in sides) and list(attrs.output_padding)


@constraint("the window is not empty, and the padding leaves some of the output")
def output_remains(layer: Layer[TransposeConvolutionAttrs]) -> object:
    window, size = _window(layer), _output_size(layer)
    return min(window + size) < 1 and f"window {list(window)} giving {list(size)}"


def _taps(layer: Layer, side: int, length: int, room: int) -> Iterator[tuple[int, slice, slice]]:
    """For each tap along one side: the pixels that reach the output, and where they land."""
    stride, dilation = layer.attrs.stride[side], layer.attrs.dilation[side]
    for tap in range(_window(layer)[side]):
        offset = tap * dilation - layer.attrs.padding[2 * side]
        first, stop = max(-(offset // stride), 0), min(-((offset - room) // stride), length)
        if first < stop:
            landing = slice(first * stride + offset, (stop - 1) * stride + offset + 1, stride)
            yield tap, slice(first, stop), landing


@register
class TransposeConvolution2d(GroupedConvolution[TransposeConvolutionAttrs]):
    """Pixel p times tap t of the weights is added to output p·stride + t·dilation − padding before.

    The bias and `clamp` follow. The weights are OHWI (`nhwc`) or OIHW (`nchw`) as for
    `Convolution2d`: O counts all output channels, and I a group's input channels. `padding` is cut
    from the output, and `output_padding` [h, w] is added at the bottom and the right.
    """

    family = "Convolution"
    constraints = (  # type: ignore[assignment]
        image_input,
        weights_rank,
        positive_stride,
        positive_dilation,
        nonnegative_padding,
        output_padding_fits,
        output_remains,
        groups_divide,
        channels_match,
        bias_shape(0),
    )
    accuracy = (
        f"{GroupedConvolution.accuracy} A channel with a weight that is not finite is undefined."
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        # The output is the larger image.
        sampler.size = max(sampler.size // 3, 20)
        operands, attrs = super().draw(sampler), sampler.attrs
        limits = map(max, attrs["stride"], attrs["dilation"])
        attrs["output_padding"] = [
            sampler.dice.choice((0, sampler.dice.randrange(n))) for n in limits
        ]
        if sampler.dice.chance(0.3):
            # SAME, under which the output is the image times the stride.
            window = nhwc_shape(operands[1].shape, attrs["layout"])[1:-1]
            sides = zip(window, attrs["dilation"], attrs["stride"], strict=True)
            totals = [(length - 1) * gap + 1 - step for length, gap, step in sides]
            attrs["padding"] = [max(n, 0) for t in totals for n in (t // 2, t - t // 2)]
            attrs["output_padding"] = [max(-total, 0) for total in totals]
        return operands

    def factors(
        self, layer: Layer, a: Array, b: Array, places: Sequence[Array]
    ) -> tuple[Array, Array] | None:
        """Kernels differ in which terms they take together."""
        return None

    def term_count(self, layer: Layer) -> int:
        """The most terms in one output, which only the taps of one phase of the stride reach."""
        _, *window, depth = self.filter_shape(layer)
        sides = zip(window, layer.attrs.stride, layer.attrs.dilation, strict=True)
        return depth * math.prod(-(-taps * math.gcd(s, d) // s) for taps, s, d in sides)

    def output_shapes(self, layer: Layer) -> list[Shape]:
        x, weights = layer.inputs[:2]
        shape = x.shape[0], *_output_size(layer), weights.shape[0]
        return [layout_shape(shape, layer.attrs.layout)]

    def axes(self, layer: Layer) -> Axes:
        attrs, channel = layer.attrs, layer.attrs.layout.index("c")
        reach = [span - 1 for span in window_span(layer, _window(layer))]
        spatial = (
            Mixed((max(reach[side] - before, 0), max(reach[side] - after + extra, 0)))
            for side, (before, after, extra) in enumerate(
                zip(attrs.padding[::2], attrs.padding[1::2], attrs.output_padding, strict=True)
            )
        )
        filters = Mapped((None, 0, 0)) if attrs.groups == 1 else Mixed()
        output = layout_shape((Mapped((0, None, None)), *spatial, filters), attrs.layout)
        reduced = (channel,) if self.filter_shape(layer)[-1] > 1 else ()
        return Axes(output, reduced, self.term_count(layer), multiplies=True, channel=channel)

    def contract(self, layer: Layer, x: Array, weights: Array) -> Array:
        layout = layer.attrs.layout
        x, weights = to_nhwc(x, layout), to_nhwc(weights, layout)
        channels, *window, depth = weights.shape
        groups, size = x.shape[3] // depth, nhwc_shape(layer.outputs[0].shape, layout)[1:3]
        x = np.moveaxis(x.reshape(*x.shape[:3], groups, depth), 3, 0)
        weights = weights.reshape(groups, channels // groups, *window, depth)
        y = np.zeros((*x.shape[:2], *size, channels // groups), np.result_type(x, weights))
        sides = (_taps(layer, side, x.shape[2 + side], size[side]) for side in (0, 1))
        for (i, rows, down), (j, columns, across) in product(*sides):
            pixels = x[:, :, rows, columns]
            matrix = pixels.reshape(groups, math.prod(pixels.shape[1:4]), depth)
            landing = y[:, :, down, across]
            landing += (matrix @ weights[:, :, i, j].mT).reshape(landing.shape)
        return from_nhwc(np.moveaxis(y, 0, 3).reshape(*y.shape[1:4], channels), layout)

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        return super().inner_bounds(layer, inputs, numerics) if np.isfinite(inputs[1]).all() else []

    def unclamped(self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics) -> Estimate:
        # Some kernels multiply such a weight by the zeros that they put between the pixels.
        wild = ~np.isfinite(inputs[1].magnitude).all((1, 2, 3))
        estimate = super().unclamped(layer, inputs, numerics)
        return estimate.undefined_where(self.per_channel(layer, np.asarray(wild)))
