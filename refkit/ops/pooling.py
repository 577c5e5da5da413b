"""Maximum, average and L2 pooling, with Arm NN's sizes and divisors."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Annotated, Literal

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.bounds.number import Number
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import FLOAT32, Array, Shape, everywhere, integer_range
from refkit.core.layer import Layer
from refkit.core.memo import remembered
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped
from refkit.ops.base.clamping import clamp, clamp_bounds, clamp_estimate, clamp_inner
from refkit.ops.base.declaration import Op, constraint
from refkit.ops.base.decoding import for_float_kernel
from refkit.ops.base.formula import Ways, formula_estimates, formula_values
from refkit.ops.base.random_windows import draw_windows
from refkit.ops.base.registry import register
from refkit.ops.base.rules import numeric_types
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.sums import average, inner_average
from refkit.ops.base.windows import (
    WINDOW_RULE,
    Pair,
    WindowAttrs,
    from_nhwc,
    image_input,
    image_size,
    layout_shape,
    nhwc_shape,
    nonnegative_padding,
    padded_size,
    positive_dilation,
    to_nhwc,
    window_axes,
    window_misfit,
    window_span,
    windows,
)


class PoolingAttrs(WindowAttrs, frozen=True, kw_only=True):
    function: Annotated[Literal["max", "average", "l2"], Role.VARIANT]
    window: Annotated[Pair, Role.SPATIAL]
    rounding: Annotated[Literal["floor", "ceil"], Role.GEOMETRY] = "floor"
    count_padding: Annotated[bool, Role.GEOMETRY] = False


@constraint("strides are at least 1, or all 0 for a single window")
def positive_stride(layer: Layer[PoolingAttrs]) -> object:
    stride = layer.attrs.stride
    return min(stride) < 1 and any(stride) and list(stride)


@constraint(WINDOW_RULE)
def window_fits(layer: Layer[PoolingAttrs]) -> object:
    return window_misfit(layer, layer.attrs.window)


@constraint("plain integers take only max")
def integer_function(layer: Layer[PoolingAttrs]) -> object:
    function, x = layer.attrs.function, layer.inputs[0]
    return x.is_plain_integer and function != "max" and f"{function} on {x}"


def _taps(layer: Layer[PoolingAttrs]) -> Shape:
    """The axes of `windows` that lie within a window."""
    return tuple(range(-len(layer.attrs.window), 0))


def _add_up(layer: Layer[PoolingAttrs], x: Array) -> Array:
    patches = windows(layer, to_nhwc(x, layer.attrs.layout), layer.attrs.window)
    return from_nhwc(patches.sum(_taps(layer)), layer.attrs.layout)


def _largest(layer: Layer[PoolingAttrs], x: Array) -> Array:
    lowest = -math.inf if x.dtype.kind == "f" else integer_range(x.dtype)[0]
    patches = windows(layer, to_nhwc(x, layer.attrs.layout), layer.attrs.window, lowest, lowest)
    return from_nhwc(patches.max(_taps(layer)), layer.attrs.layout)


def window_counts(layer: Layer[PoolingAttrs], with_padding: bool = False) -> Array:
    """How many elements each window holds, shaped to broadcast against the output."""
    return _padded_counts(layer) if with_padding else _data_counts(layer)


def _counts(layer: Layer[PoolingAttrs], fill: int) -> Array:
    patches = windows(layer, np.ones((1, *image_size(layer), 1)), layer.attrs.window, fill)
    return from_nhwc(patches.sum(_taps(layer)), layer.attrs.layout)


@remembered
def _data_counts(layer: Layer[PoolingAttrs]) -> Array:
    return _counts(layer, 0)


@remembered
def _padded_counts(layer: Layer[PoolingAttrs]) -> Array:
    return _counts(layer, 1)


@register
class Pooling2d(Op[PoolingAttrs]):
    """The maximum, the average or the root mean square (`l2`) of each window, then `clamp`.

    An axis has floor or ceil((padded length − window) / stride) + 1 outputs, less one if the last
    window would start past the data. The divisor counts the window's data, and with
    `count_padding` its padding too, but never what hangs beyond the padding. Padding takes no part
    in a maximum. A `stride` of [0, 0] asks for one window; backends see it as the padded size.
    """

    family = "Pooling and resizing"
    common = True
    constraints = (
        image_input,
        positive_stride,
        positive_dilation,
        nonnegative_padding,
        window_fits,
        integer_function,
    )
    output_constraints = (numeric_types, clamp_bounds)
    accuracy = (
        "`max`: exact. `average`: a sum of K terms. `l2`: the formula √(Σx²/K). "
        "A window that lies wholly in padding is undefined."
    )
    fuses_with = ("Activation", "Reshape")

    def draw(self, sampler: Sampler) -> list[Operand]:
        _, sampler.attrs["window"] = draw_windows(sampler)
        return [Operand(sampler.first())]

    def settle_attrs(self, layer: Layer[PoolingAttrs]) -> Attrs:
        if not any(layer.attrs.stride):
            return layer.attrs.changed(stride=padded_size(layer))
        return layer.attrs

    def output_shapes(self, layer: Layer[PoolingAttrs]) -> list[Shape]:
        attrs = layer.attrs
        batches, *size, channels = nhwc_shape(layer.inputs[0].shape, attrs.layout)
        spans, rooms, lengths = window_span(layer, attrs.window), padded_size(layer), []
        for axis, stride in enumerate(attrs.stride):
            slack = rooms[axis] - spans[axis]
            steps = slack // stride if attrs.rounding == "floor" else -(-slack // stride)
            past_the_data = steps * stride >= size[axis] + attrs.padding[2 * axis]
            lengths.append(steps + 1 - past_the_data)
        return [layout_shape((batches, *lengths, channels), attrs.layout)]

    def axes(self, layer: Layer[PoolingAttrs]) -> Axes:
        attrs, channel = layer.attrs, layer.attrs.layout.index("c")
        overhangs = attrs.rounding == "ceil"
        output = window_axes(layer, attrs.window, Mapped((0,)), Mapped((channel,)), overhangs)
        terms = 0 if attrs.function == "max" else math.prod(attrs.window)
        return Axes(output, terms=terms, channel=channel)

    def reference(self, layer: Layer[PoolingAttrs], inputs: Sequence[Array]) -> list[Array]:
        (x,), attrs = inputs, layer.attrs
        if attrs.function == "max":
            y = _largest(layer, x)
        elif attrs.function == "average":
            y = _add_up(layer, x) / window_counts(layer, attrs.count_padding)
        else:
            (y,) = formula_values(partial(_root_mean_square, layer), layer, inputs)
        count = window_counts(layer)
        return [clamp(y if everywhere(count) else np.where(count == 0, 0, y), attrs.clamp)]

    def estimate(
        self, layer: Layer[PoolingAttrs], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        (x,), attrs, count = inputs, layer.attrs, window_counts(layer)
        divisor = window_counts(layer, True) if attrs.count_padding else count
        if attrs.function == "max":
            (x,) = for_float_kernel(layer, inputs, numerics)
            interval = x.map(partial(_largest, layer))
            estimate = Estimate(interval.middle, interval, exact=True)
        elif attrs.function == "average":
            estimate = average(layer, partial(_add_up, layer), x, count, divisor, numerics)
        else:
            (estimate,) = formula_estimates(
                partial(_root_mean_square, layer), layer, inputs, numerics
            )
        return [clamp_estimate(estimate.undefined_where(count == 0), attrs.clamp)]

    def inner_bounds(
        self, layer: Layer[PoolingAttrs], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        attrs, count = layer.attrs, window_counts(layer)
        if attrs.function != "average":
            return (
                list(map(InnerBound, self.reference(layer, inputs)))
                if attrs.function == "max"
                else []
            )
        divisor = window_counts(layer, attrs.count_padding)
        bounds = inner_average(layer, partial(_add_up, layer), inputs[0], count, divisor, numerics)
        return [clamp_inner(bound, attrs.clamp) for bound in bounds]

    def runs_as_stored(self, layer: Layer[PoolingAttrs]) -> bool:
        x, attrs = layer.inputs[0], layer.attrs
        # NumPy compares 16-bit floats slowly.
        return (
            attrs.function == "max"
            and not attrs.clamp
            and (x.dtype == FLOAT32 or x.element.is_integer)
        )


def _root_mean_square(layer: Layer[PoolingAttrs], x: Number) -> Ways:
    squares = x.square().added_up(partial(_add_up, layer), window_counts(layer))
    yield (squares / window_counts(layer, layer.attrs.count_padding)).sqrt()
