"""Resizing, by tables of the pixels that each output row and column reads."""

from typing import Any

import numpy as np

from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.lanes import Lanes, multiply_add
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import Value, View, apply, known, with_views
from refkit.core.dtypes import Array

# With so many channels in a pixel, blending four neighbours at once beats storing a wider image,
# unless each must be decoded.
MANY_CHANNELS = 64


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


def _taken(image: Value, axis: int, pixels: Array) -> Value:
    """`axis` counts from the right."""

    def take(view: View) -> View:
        return view if view.broadcasts_along(axis) else view.take(view.array.ndim + axis, pixels)

    return with_views(image, take)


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
    in_one_pass = attrs.layout == "nhwc" and x.shape[3] >= MANY_CHANNELS and value is x.view
    for axis in axes:
        image = value if in_one_pass else plan.compute(value)
        pixels, fractions = _positions(x.shape[axis], y.shape[axis], attrs)
        following = np.minimum(pixels + 1, x.shape[axis] - 1)
        neighbours = (_taken(image, axis - 4, each) for each in (pixels, following))
        value = apply(_blend, *neighbours, known(fractions.reshape(-1, *[1] * (3 - axis)), work))
    plan.write(value, y)
