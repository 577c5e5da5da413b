"""Convolutions: a matrix product of windows or, for depthwise ones, a sum in each channel."""

import math
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import convert, less_zero_point
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import multiply
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of, sum_of_products, summation
from refkit.backends.vector.values import Value, View, apply
from refkit.backends.vector.windows import Windows, as_nhwc, pixels_in_a_row, stored_as_nhwc
from refkit.core.dtypes import INT16, INT32


@plans("Convolution2d", "Convolution3d")
def _convolution(plan: Plan, attrs: Any) -> None:
    x, weights, y = (as_nhwc(t, attrs.layout) for t in (*plan.inputs[:2], *plan.outputs))
    channels, taps = (attrs.groups, y.shape[-1] // attrs.groups), weights.shape[1:]
    adding = summation((x, weights), y, math.prod(taps), 0)
    windows = Windows(plan, taps[:-1])

    def patches(image: Value, spare: int, zero: int) -> View:
        """[pixels, groups, 1, KH, KW, depth]"""
        rows = pixels_in_a_row(windows.over_copy(image, zero, spare), len(windows.sides))
        return rows.map(lambda array: np.moveaxis(array, 2, -1)[:, :, None])

    x = x.reshape(*x.shape[:-1], attrs.groups, taps[-1])
    total = multiply(plan, adding, x, patches, weights.reshape(*channels, *taps), len(taps))
    with stored_as_nhwc(plan, y) as result:
        plan.write(adding.finished(plan, total, channels), result.reshape(-1, *channels))


@plans("DepthwiseConvolution2d")
def _depthwise(plan: Plan, attrs: Any) -> None:
    x, y = (as_nhwc(t, attrs.layout) for t in (plan.inputs[0], *plan.outputs))
    weights, channels = plan.inputs[1], y.shape[3:]
    window = weights.shape[1:3]
    adding = summation((x, weights), y, math.prod(window), 3)
    image = adding.terms(x)
    if y.shape[3] > x.shape[3]:
        # Each input channel is repeated for each of its output channels.
        repeated = plan.scratch((*x.shape, y.shape[3] // x.shape[3]), image.dtype)
        plan.store(image, repeated.map(lambda array: np.moveaxis(array, 4, 0)))
        image = repeated.reshape(*x.shape[:3], *channels)
    patches = Windows(plan, window).over(image, adding.zero(x))

    taps = less_zero_point(weights, INT16) if adding.on_codes else adding.terms(weights)
    filters = plan.compute(taps).map(lambda array: np.moveaxis(array[0], 2, 0))
    total: Value = sum_of_products(patches, filters, 2, INT32 if adding.on_codes else adding.work)
    if zero := adding.zero(x):
        offsets = apply(scalars.multiply, sum_of(convert(filters, INT32), 2), np.int32(-zero))
        total = apply(scalars.add, total, plan.compute(offsets))
    with stored_as_nhwc(plan, y) as result:
        plan.write(adding.finished(plan, total, channels), result)
