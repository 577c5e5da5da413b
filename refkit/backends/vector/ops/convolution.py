"""Convolutions: a matrix product of windows or, for depthwise ones, a sum in each channel."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.borders import without_padding
from refkit.backends.vector.codecs import convert, less_zero_point
from refkit.backends.vector.octets import QUAD
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import WHOLE, ToRows, multiply
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of, sum_of_products, summation
from refkit.backends.vector.values import Value, View, apply
from refkit.backends.vector.windows import Windows, as_nhwc, pixels_in_a_row, stored_as_nhwc
from refkit.core.dtypes import INT16, INT32

# From here on, a convolution repays more kernels for the pixels at its borders.
MANY_PRODUCTS = 1 << 23


@plans("Convolution2d", "Convolution3d")
def _convolution(plan: Plan, attrs: Any) -> None:
    x, weights, y = (as_nhwc(t, attrs.layout) for t in (*plan.inputs[:2], *plan.outputs))
    channels, taps = (attrs.groups, y.shape[-1] // attrs.groups), weights.shape[1:]
    adding = summation((x, weights), y, math.prod(taps), 0)
    *sides, width, depth = taps

    def patches(image: Value, spare: int, zero: int, width: int = width) -> View:
        """[pixels, groups, 1, KH, KW, depth]"""
        windows = Windows(plan, (*sides, width))
        rows = pixels_in_a_row(windows.over_copy(image, zero, spare), len(windows.sides))
        return rows.map(lambda array: np.moveaxis(array, 2, -1)[:, :, None])

    def runs(image: Value, spare: int, zero: int) -> View:
        """[pixels, 1, 1, KH, KW·depth]. What is spare lies in the next pixels."""
        rows = patches(image, 0, zero, width + -(-spare // depth))
        return rows.reshape(*rows.array.shape[:-2], -1)[..., : width * depth + spare]

    x = x.reshape(*x.shape[:-1], attrs.groups, depth)
    to_rows: ToRows = patches
    if adding.on_codes and depth % QUAD and attrs.groups == attrs.dilation[-1] == 1 < width:
        # Codes are taken a word at a time. Each pixel would have to be padded to whole words.
        weights = replace(weights, view=plan.compute(weights.view))
        taps, to_rows = (*sides, width * depth), runs
    product = multiply(plan, adding, x, to_rows, weights.reshape(*channels, *taps), len(taps))
    parts = [WHOLE]
    if to_rows is patches and y.info.size * math.prod(taps) >= MANY_PRODUCTS:
        parts = without_padding(Windows(plan, taps[:-1]), y.shape[0])
    with stored_as_nhwc(plan, y) as result:
        pixels = result.reshape(-1, *channels)
        for part in parts:
            target = pixels if part.places is None else pixels.take(0, part.places)
            plan.write(adding.finished(plan, product.sums(part), channels), target)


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
