"""Sliding windows over an image. Kernels see every image as NHWC."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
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
    """Those of a layer, over its input [N, H, W, *channels], as [N, OH, OW, *channels, KH, KW]."""

    def __init__(self, plan: Plan, window: Shape) -> None:
        attrs: Any = plan.layer.attrs
        self._plan, self._window, self._before = plan, window, attrs.padding[::2]
        self._size, outputs = (
            nhwc_shape(tensor.shape, attrs.layout)[1:3]
            for tensor in (plan.inputs[0], plan.outputs[0])
        )
        # Down and across: where each window starts in the padded image, and its taps from there.
        self._starts, self._taps = (
            [np.array(range(0, n * gap, gap)) for n, gap in zip(counts, gaps, strict=True)]
            for counts, gaps in ((outputs, attrs.stride), (window, attrs.dilation))
        )
        ends = (int(self._starts[i][-1] + self._taps[i][-1]) + 1 for i in (0, 1))
        self._padding = [
            (before, max(0, end - before - length))
            for before, end, length in zip(self._before, ends, self._size, strict=True)
        ]

    def places(self, side: int) -> Array:
        """[window, tap]: the input's row (side 0) or column (1) that is read, perhaps outside."""
        return self._starts[side][:, None] + self._taps[side] - self._before[side]

    def over_copy(self, image: Value, fill: float, spare: int = 0) -> View:
        """Over a copy with a border of `fill`, if one is needed, and `spare` more channels."""
        channels = [(0, 0)] * (len(image.shape) - 4) + [(0, spare)]
        return self._slide(self._plan.padded(image, self._padding + channels, fill), (0, 0))

    def over(self, image: Value, fill: float) -> Value:
        """Over an image with one axis of channels. Taps outside it read `fill`."""
        height, width = self._window
        guardable = image.shape[3] > 1 and height + width <= _GUARD_BITS
        if not (guardable and any(map(any, self._padding))):
            return self.over_copy(image, fill)
        # A bit for each row of a window, then one for each column.
        bits = 1 << np.arange(height), 1 << np.arange(height, height + width)
        down, across = (
            ((self.places(i) < 0) | (self.places(i) >= self._size[i])) @ bits[i] for i in (0, 1)
        )
        return Guarded(
            self._slide(self._plan.compute(image), self._before),
            known(np.full((image.shape[3], 1, 1), fill), image.dtype),
            known((down[:, None] | across)[..., None, None, None], INT64),
            known(bits[0][:, None] | bits[1], INT64),
        )

    def _slide(self, image: View, before: Shape) -> View:
        batch, *pixel = image.array.strides[:3]
        # A gap that is never crossed may be too large for a stride.
        strides, gaps = (
            [pixel[i] * int(places[i][:2][-1]) for i in (0, 1)]
            for places in (self._starts, self._taps)
        )
        shape = (image.shape[0], *map(len, self._starts), *image.shape[3:], *self._window)
        array = as_strided(image.array, shape, (batch, *strides, *image.array.strides[3:], *gaps))
        # The first window starts before the image.
        origin = image.origin + pixel[0] * before[0] + pixel[1] * before[1]
        return replace(image, array=array, origin=origin)


def pixels_in_a_row(windows: View) -> View:
    """With N, OH and OW as one axis, so that a block of a product can span the image's rows."""
    batch, down, across = (np.arange(windows.shape[i]) * windows.array.strides[i] for i in range(3))
    offsets = batch[:, None, None] + down[:, None] + across
    return replace(windows[:1, 0, 0], tables={0: offsets.ravel()})
