"""Convolutions: a matrix product of gathered patches or, for depthwise ones, a direct sum."""

import math
from collections.abc import Iterator
from itertools import product
from operator import itemgetter
from typing import Any

from refkit.backends.vector.blas import multiply_matrices
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import finished, sum_of_products, summation
from refkit.backends.vector.values import View, scratch
from refkit.backends.vector.windows import as_nhwc, sliding_windows

# The patches of a large image are gathered in bands of about this many elements.
_BAND_ELEMENTS = 1 << 21


def _bands(batches: int, height: int, row_elements: int) -> Iterator[tuple[slice, slice]]:
    """Whole images, or rows of one image. None is larger than the first."""
    rows = max(1, _BAND_ELEMENTS // row_elements)
    images = max(1, rows // height)
    for image, row in product(range(0, batches, images), range(0, height, rows)):
        yield slice(image, image + images), slice(row, row + rows)


def _by_group(view: View, groups: int, depth: int) -> View:
    """[groups, positions, depth], from contiguous [positions..., groups · depth]."""
    return view.map(lambda array: array.reshape(-1, groups, depth).transpose(1, 0, 2))


@plans("Convolution2d")
def _convolution(plan: Plan, attrs: Any) -> None:
    x, weights, y = (as_nhwc(t, attrs.layout) for t in (*plan.inputs[:2], *plan.outputs))
    channels, *window, depth = weights.shape
    groups, terms = attrs.groups, math.prod(weights.shape[1:])
    adding = summation((x, weights), y, terms, 0)
    image, taps = adding.decoded()
    filters = plan.compute(taps).map(lambda array: array.reshape(groups, -1, terms).mT)
    # [N, OH, OW, groups, KH, KW, depth], whose last three axes match a filter's.
    patches = sliding_windows(plan, image, tuple(window), 0, "nhwc").map(
        lambda a: a.reshape(*a.shape[:3], groups, depth, *window).transpose(0, 1, 2, 3, 5, 6, 4)
    )

    total = scratch(y.shape, adding.work)
    bands = list(_bands(y.shape[0], y.shape[1], math.prod(patches.shape[2:])))
    spare = scratch(patches.array[bands[0]].shape, adding.work)
    for band in bands:
        rows = patches.map(itemgetter(band))
        if not rows.array.flags.c_contiguous:
            gathered = spare.map(itemgetter(tuple(map(slice, rows.shape[:2]))))
            plan.store(rows, gathered)
            rows = gathered
        sums = _by_group(total.map(itemgetter(band)), groups, channels // groups)
        multiply_matrices(plan, _by_group(rows, groups, terms), filters, sums)
    plan.write(finished(plan, adding, total, (channels,)), y)


@plans("DepthwiseConvolution2d")
def _depthwise(plan: Plan, attrs: Any) -> None:
    x, y = (as_nhwc(t, attrs.layout) for t in (plan.inputs[0], *plan.outputs))
    window = plan.inputs[1].shape[1:3]
    # Output channels as [C, M]: each input channel is read M times.
    channels = x.shape[3], y.shape[3] // x.shape[3]
    adding = summation((x, plan.inputs[1]), y, math.prod(window), 3)
    image, taps = adding.decoded()
    patches = sliding_windows(plan, image, window, 0, attrs.layout).map(
        lambda a: a[..., None, :, :]
    )
    filters = plan.compute(taps).map(lambda a: a.reshape(*window, *channels).transpose(2, 3, 0, 1))
    result = finished(plan, adding, sum_of_products(patches, filters, 2), channels)
    plan.write(result, y.reshape(*y.shape[:3], *channels))
