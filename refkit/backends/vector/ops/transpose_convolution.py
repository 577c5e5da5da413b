"""The transposed convolution. Outputs one stride apart are a convolution with some of the taps."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import product
from typing import Any

from numpy.lib.stride_tricks import sliding_window_view

from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import multiply
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import summation
from refkit.backends.vector.values import Value, View, known
from refkit.backends.vector.windows import as_nhwc, stored_as_nhwc
from refkit.core.dtypes import Array


@dataclass(frozen=True)
class _Phase:
    """Along one side: some outputs, the taps that reach them, and what the first output reads."""

    outputs: range
    taps: range
    pixels: range


def _phases(attrs: Any, side: int, window: int, length: int) -> list[_Phase]:
    """Their taps run backwards, so that their pixels run forwards."""
    stride, dilation, before = attrs.stride[side], attrs.dilation[side], attrs.padding[2 * side]
    common, phases = math.gcd(stride, dilation), []
    for first in range(min(stride, length)):
        reaching = (t for t in range(window) if (first + before - t * dilation) % stride == 0)
        last = max(reaching, default=-1)
        taps, gap = range(last, -1, -(stride // common)), dilation // common
        start = (first + before - last * dilation) // stride
        pixels = range(start, start + len(taps) * gap, gap)
        phases.append(_Phase(range(first, length, stride), taps, pixels))
    return phases


def _border(phases: list[_Phase], length: int) -> tuple[int, int]:
    """How far they read before and after the input."""
    spans = [(p.pixels[0], p.pixels[-1] + len(p.outputs)) for p in phases if p.taps]
    return max([0, *(-start for start, _ in spans)]), max([0, *(end - length for _, end in spans)])


def _from(indices: range) -> slice:
    """For a range that runs to the end of its axis."""
    return slice(indices.start, None, indices.step)


@plans("TransposeConvolution2d")
def _transpose_convolution(plan: Plan, attrs: Any) -> None:
    x, weights, y = (as_nhwc(t, attrs.layout) for t in (*plan.inputs[:2], *plan.outputs))
    channels, taps = (attrs.groups, y.shape[3] // attrs.groups), weights.shape[1:]
    adding = summation((x, weights), y, math.prod(taps), 0)
    sides = [_phases(attrs, side, taps[side], y.shape[1 + side]) for side in (0, 1)]
    border = [_border(sides[side], x.shape[1 + side]) for side in (0, 1)]
    x, weights = x.reshape(*x.shape[:3], attrs.groups, taps[2]), weights.reshape(*channels, *taps)
    copies: list[View] = []

    def windows(phases: tuple[_Phase, ...], array: Array) -> Array:
        for side, phase in enumerate(phases):
            start, reach = border[side][0] + phase.pixels[0], phase.pixels[-1] - phase.pixels[0]
            read = slice(start, start + reach + len(phase.outputs))
            array = array[(*[slice(None)] * (1 + side), read)]
            array = sliding_window_view(array, reach + 1, 1 + side)[..., :: phase.pixels.step]
        return array.transpose(0, 1, 2, 3, 5, 6, 4)[:, :, :, :, None]

    def patches(phases: tuple[_Phase, ...], image: Value, spare: int, zero: int) -> View:
        """[N, OH, OW, groups, 1, KH, KW, depth], from one copy that all phases share."""
        if not copies:
            copies.append(plan.padded(image, [*border, (0, 0), (0, spare)], zero))
        return copies[0].map(partial(windows, phases))

    whole = slice(None)
    with stored_as_nhwc(plan, y) as result:
        for down, across in product(*sides):
            total: Value = known(0, adding.work)
            if down.taps and across.taps:
                filters = weights[whole, whole, _from(down.taps), _from(across.taps)]
                total = multiply(
                    plan, adding, x, partial(patches, (down, across)), filters, 3
                ).sums()
            part = result[whole, _from(down.outputs), _from(across.outputs)]
            value = adding.finished(plan, total, channels)
            plan.write(value, part.reshape(*part.shape[:3], *channels))
