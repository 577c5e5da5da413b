"""Sliding windows over an image. Kernels see every image as NHWC."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from refkit.backends.vector.plan import Plan
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Guarded, Value, View, known
from refkit.core.dtypes import INT64, Array, Shape
from refkit.ops.base.windows import Layout, nhwc_shape, to_nhwc

_GUARD_BITS = 63


def as_nhwc(tensor: KernelTensor, layout: Layout) -> KernelTensor:
    return tensor.map(lambda array: to_nhwc(array, layout))


@contextmanager
def stored_as_nhwc(plan: Plan, y: KernelTensor) -> Iterator[KernelTensor]:
    """What to write an output in. One that lies as NCHW is transposed afterwards."""
    if y.view.array.flags.c_contiguous:
        yield y
        return
    spare = replace(y, view=plan.scratch(y.shape, y.view.dtype))
    yield spare
    plan.store(spare.view, y.view)


class Windows:
    """Those of a layer, over its input [N, H, W, *channels], as [N, OH, OW, *channels, KH, KW].

    H and W stand for any number of spatial axes, which are the window's `sides`.
    """

    def __init__(self, plan: Plan, window: Shape) -> None:
        attrs: Any = plan.layer.attrs
        self._plan, self._window, self._before = plan, window, attrs.padding[::2]
        self.sides = range(len(window))
        self._size, outputs = (
            nhwc_shape(tensor.shape, attrs.layout)[1:-1]
            for tensor in (plan.inputs[0], plan.outputs[0])
        )
        # On each side: where each window starts in the padded image, and its taps from there.
        self._starts, self._taps = (
            [np.array(range(0, n * gap, gap)) for n, gap in zip(counts, gaps, strict=True)]
            for counts, gaps in ((outputs, attrs.stride), (window, attrs.dilation))
        )
        ends = (int(self._starts[i][-1] + self._taps[i][-1]) + 1 for i in self.sides)
        self._padding = [
            (before, max(0, end - before - length))
            for before, end, length in zip(self._before, ends, self._size, strict=True)
        ]

    def places(self, side: int) -> Array:
        """[window, tap]: the input's index that is read on one side, perhaps outside it."""
        return self._starts[side][:, None] + self._taps[side] - self._before[side]

    def inside(self, side: int) -> Array:
        """[window, tap]: whether that index lies in the input."""
        return (self.places(side) >= 0) & (self.places(side) < self._size[side])

    def over_copy(self, image: Value, fill: float, spare: int = 0) -> View:
        """Over a copy with a border of `fill`, if one is needed, and `spare` more channels."""
        channels = [(0, 0)] * (len(image.shape) - len(self.sides) - 2) + [(0, spare)]
        copy = self._plan.padded(image, self._padding + channels, fill)
        return self._slide(copy, (0,) * len(self.sides))

    def over(self, image: Value, fill: float) -> Value:
        """Over an image with one axis of channels. Taps outside it read `fill`."""
        guardable = image.shape[-1] > 1 and sum(self._window) <= _GUARD_BITS
        if not (guardable and any(map(any, self._padding))):
            return self.over_copy(image, fill)
        # A bit for each row of a window, then one for each column.
        bits = np.split(1 << np.arange(sum(self._window)), np.cumsum(self._window[:-1]))
        edges = [~self.inside(side) @ bits[side] for side in self.sides]
        ones = (1,) * len(self.sides)
        return Guarded(
            self._slide(self._plan.compute(image), self._before),
            known(np.full((image.shape[-1], *ones), fill), image.dtype),
            known(reduce(np.add.outer, edges), INT64)[(..., None, *[None] * len(ones))],
            known(reduce(np.add.outer, bits), INT64),
        )

    def _slide(self, image: View, before: Shape) -> View:
        rank = 1 + len(self.sides)
        batch, *pixel = image.array.strides[:rank]
        # A gap that is never crossed may be too large for a stride.
        strides, gaps = (
            [pixel[i] * int(places[i][:2][-1]) for i in self.sides]
            for places in (self._starts, self._taps)
        )
        shape = (image.shape[0], *map(len, self._starts), *image.shape[rank:], *self._window)
        steps = (batch, *strides, *image.array.strides[rank:], *gaps)
        # The first window starts before the image.
        origin = image.origin + sum(pixel[i] * before[i] for i in self.sides)
        return replace(image, array=as_strided(image.array, shape, steps), origin=origin)


def pixels_in_a_row(windows: View, sides: int) -> View:
    """With N, OH and OW as one axis, so that a block of a product can span the image's rows."""
    axes = (np.arange(windows.shape[i]) * windows.array.strides[i] for i in range(1 + sides))
    offsets = reduce(np.add.outer, axes)
    return replace(windows[(slice(1), *[0] * sides)], tables={0: offsets.ravel()})
