"""Resizing, by tables of the pixels that each output row and column reads."""

from typing import Any

import numpy as np

from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.lanes import Lanes, multiply_add
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import apply, known
from refkit.core.dtypes import Array


def _blend(before: Lanes, after: Lanes, weight: Lanes) -> Lanes:
    return multiply_add(after - before, weight, before)


def _positions(source: int, target: int, attrs: Any) -> tuple[Array, Array]:
    """For each output along one axis: the pixel at or before it, and the fraction beyond that."""
    nearest = attrs.method == "nearest"
    corners = attrs.align_corners and target > 1
    rise, run = (source - 1, target - 1) if corners else (source, target)
    # In whole numbers of 1/(2·run) pixel, so that no position rounds across a pixel's edge.
    positions = np.arange(target) * (2 * rise)
    if attrs.half_pixel_centers:
        positions += rise if nearest else rise - run
    elif attrs.align_corners and nearest:
        positions += run
    pixels, beyond = np.divmod(positions.clip(0, 2 * run * (source - 1)), 2 * run)
    return pixels, beyond / (2 * run)


@plans("Resize")
def _resize(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    # The width comes first, so that the pass that makes the output reads whole rows.
    axes = (2, 1) if attrs.layout == "nhwc" else (3, 2)
    if attrs.method == "nearest":
        for axis in axes:
            x = x.take(axis, _positions(x.shape[axis], y.shape[axis], attrs)[0])
        plan.transfer(x, y)
        return
    work = working_type(x, y)
    value = decode(x, work)
    for axis in axes:
        image, length = plan.compute(value), x.shape[axis]
        pixels, fractions = _positions(length, y.shape[axis], attrs)
        neighbours = image.take(axis, pixels), image.take(axis, np.minimum(pixels + 1, length - 1))
        value = apply(_blend, *neighbours, known(fractions.reshape(-1, *[1] * (3 - axis)), work))
    plan.write(value, y)
