"""Nearest and bilinear resizing, with Arm NN's coordinates in exact arithmetic."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import Annotated, Literal

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.bounds.number import Number
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.floats import SINGLE, is_power_of_two
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mixed, mapped_except
from refkit.ops.base.declaration import Op, constraint
from refkit.ops.base.decoding import for_float_kernel
from refkit.ops.base.formula import Ways, formula_estimates, formula_inner_bounds, formula_values
from refkit.ops.base.random_windows import draw_image
from refkit.ops.base.registry import register
from refkit.ops.base.rules import numeric_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.windows import Layout, Pair, image_input, image_size, layout_shape, nhwc_shape

_Blend = Callable[[Number, Number, Array], Number]
_BLENDS: tuple[_Blend, ...] = (
    lambda before, after, weight: before * (1 - weight) + after * weight,
    lambda before, after, weight: before + (after - before) * weight,
)


class ResizeAttrs(Attrs, frozen=True):
    size: Annotated[Pair, Role.SPATIAL]
    method: Annotated[Literal["nearest", "bilinear"], Role.VARIANT]
    align_corners: Annotated[bool, Role.GEOMETRY] = False
    half_pixel_centers: Annotated[bool, Role.GEOMETRY] = False
    layout: Annotated[Layout, Role.LAYOUT] = "nhwc"


@constraint("size is at least 1 by 1")
def positive_size(layer: Layer[ResizeAttrs]) -> object:
    return min(layer.attrs.size) < 1 and list(layer.attrs.size)


@constraint("align_corners and half_pixel_centers are not both set")
def one_coordinate_mode(layer: Layer[ResizeAttrs]) -> object:
    return layer.attrs.align_corners and layer.attrs.half_pixel_centers and "both"


@constraint("plain integers take only nearest")
def integer_method(layer: Layer[ResizeAttrs]) -> object:
    x = layer.inputs[0]
    return x.is_plain_integer and layer.attrs.method != "nearest" and f"bilinear on {x}"


def _image_axes(layer: Layer[ResizeAttrs]) -> Shape:
    return nhwc_shape((0, 1, 2, 3), layer.attrs.layout)[1:3]


def _coordinates(layer: Layer[ResizeAttrs], side: int) -> tuple[Array, int, int]:
    """Source positions along the height (0) or width (1) as numerators, and the ratio of sizes.

    The denominator is twice the ratio's. A nearest index is the floor of its position.
    """
    attrs = layer.attrs
    source, target = image_size(layer)[side], attrs.size[side]
    index = np.arange(target)
    if attrs.align_corners and target > 1:
        source, target = source - 1, target - 1
    numerators = (2 * index + attrs.half_pixel_centers) * source
    if attrs.method == "nearest":
        return numerators + attrs.align_corners * target, source, target
    return numerators - attrs.half_pixel_centers * target, source, target


def _nearest_indices(layer: Layer, side: int, numerics: Numerics | None = None) -> list[Array]:
    """The exact index, then those that a position computed in floating point may give."""
    numerators, source, target = _coordinates(layer, side)
    candidates = [numerators // (2 * target)]
    # A ratio that is a power of two is exact, and so is its reciprocal.
    if numerics is not None and not is_power_of_two(source / target):
        position = numerators / (2 * target)
        slack = 4 * numerics.roundoff * position
        candidates += [np.floor(position + error).astype(np.int64) for error in (-slack, slack)]
    exact, *others = (np.clip(c, 0, image_size(layer)[side] - 1) for c in candidates)
    return [exact, *(other for other in others if (other != exact).any())]


def _pick(layer: Layer, rows: Array, columns: Array, x: Array) -> Array:
    down, across = _image_axes(layer)
    return x.take(rows, down).take(columns, across)


def _blended(layer: Layer, x: Number, sides: tuple[int, int], blend: _Blend) -> Number:
    for side in sides:
        axis, (numerators, _, target) = _image_axes(layer)[side], _coordinates(layer, side)
        first, remainder = np.divmod(numerators, 2 * target)
        before, after = (
            x.moved(partial(np.take, indices=index, axis=axis, mode="clip"))
            for index in (first, first + 1)
        )
        x = blend(before, after, (remainder / (2 * target)).reshape((-1,) + (1,) * (3 - axis)))
    return x


def _bilinear(layer: Layer[ResizeAttrs], x: Number) -> Ways:
    """Positions are computed in float32, whatever the image's type.

    One along H pixels errs by 4u·H, which multiplies a difference of two pixels. In float32 that
    allowance also covers the other ways to blend.
    """
    largest = x.interval.magnitude.max(_image_axes(layer), keepdims=True)
    misplaced = 8 * SINGLE.roundoff * sum(image_size(layer)) * largest
    # The difference of two neighbours must not overflow either.
    undefined = ~(2 * largest <= x.arithmetic.numerics.working_format.largest)
    ways = list(product(((0, 1), (1, 0)), _BLENDS))
    for way in ways if x.has_narrow_steps else ways[:1]:
        y = _blended(layer, x, *way).allowing(misplaced + 8 * SINGLE.smallest_subnormal)
        yield y.undefined_where(undefined)


@register
class Resize(Op[ResizeAttrs]):
    """An image resampled to `size` [h, w].

    Along each axis s = in/out, or (in − 1)/(out − 1) with `align_corners` when out > 1. Output i
    reads position i·s, or (i + ½)·s − ½ with `half_pixel_centers`. `bilinear` blends the two pixels
    beside that position, repeating the edge. `nearest` takes pixel floor(i·s); with
    `align_corners`, floor(i·s + ½); with `half_pixel_centers`, floor((i + ½)·s).
    """

    family = "Pooling and resizing"
    constraints = (image_input, positive_size, one_coordinate_mode, integer_method)
    output_constraints = (numeric_types,)
    tabulated = True
    accuracy = (
        "`nearest`: exact; either pixel where the position is within 4u of a boundary, unless s is "
        "a power of two. `bilinear` from H × W: the formula, plus 8u(H + W)·max|x| over that "
        "channel's image, which is undefined if it holds an infinity or a NaN."
    )

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, (_, *sides, _) = sampler.dice, draw_image(sampler)
        factor = dice.choice((2, 2, 2, 3, 4, 8, 0.5, 0.25, 1.5, 1))
        size = sampler.attrs["size"] = [max(int(side * factor), 1) for side in sides]
        for side in dice.choice(((), (), (0,), (1,), (0, 1))):
            size[side] = dice.length(dice.choice((20, 20, 600)))
        return [Operand(sampler.first())]

    def output_shapes(self, layer: Layer[ResizeAttrs]) -> list[Shape]:
        batches, _, _, channels = nhwc_shape(layer.inputs[0].shape, layer.attrs.layout)
        return [layout_shape((batches, *layer.attrs.size, channels), layer.attrs.layout)]

    def axes(self, layer: Layer[ResizeAttrs]) -> Axes:
        output, (x, y) = list(mapped_except(layer)), layer.tensors
        for axis in _image_axes(layer):
            reach = math.ceil(y.shape[axis] / x.shape[axis])
            output[axis] = Mixed((reach // 2, reach))
        return Axes(tuple(output), channel=layer.attrs.layout.index("c"))

    def reference(self, layer: Layer[ResizeAttrs], inputs: Sequence[Array]) -> list[Array]:
        if layer.attrs.method == "bilinear":
            return formula_values(partial(_bilinear, layer), layer, inputs)
        (rows,), (columns,) = (_nearest_indices(layer, side) for side in (0, 1))
        return [_pick(layer, rows, columns, inputs[0])]

    def estimate(
        self, layer: Layer[ResizeAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        if layer.attrs.method == "bilinear":
            return formula_estimates(partial(_bilinear, layer), layer, inputs, numerics)
        (x,) = for_float_kernel(layer, inputs, numerics)
        pixels = product(*(_nearest_indices(layer, side, numerics) for side in (0, 1)))
        first, *others = (x.map(partial(_pick, layer, *pixel)) for pixel in pixels)
        source, target = layer.tensors
        requantizes = source.is_real and source.quantization != target.quantization
        requantizes = requantizes or source.axis is not None
        return [Estimate(first.middle, first, tuple(others), arithmetic=requantizes)]

    def inner_bounds(
        self, layer: Layer[ResizeAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        if layer.attrs.method == "bilinear":
            return formula_inner_bounds(partial(_bilinear, layer), layer, inputs)
        return [InnerBound(self.reference(layer, inputs)[0], arithmetic=False)]

    def runs_as_stored(self, layer: Layer[ResizeAttrs]) -> bool:
        return layer.attrs.method == "nearest"
