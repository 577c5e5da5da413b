"""Sliding windows over an image. Planners see every image as NHWC, whatever its memory order."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from refkit.backends.vector.plan import Plan
from refkit.backends.vector.tensors import Tensor
from refkit.backends.vector.values import Value, View
from refkit.core.dtypes import Array, Shape
from refkit.ops.windows import Layout, layout_shape, nhwc_shape, to_nhwc


def as_nhwc(tensor: Tensor, layout: Layout) -> Tensor:
    return tensor.map(lambda array: to_nhwc(array, layout))


def sliding_windows(plan: Plan, image: Value, window: Shape, fill: float, order: Layout) -> View:
    """[N, OH, OW, C, KH, KW], from the layer's decoded input, seen as NHWC.

    Whatever a window covers outside the image holds `fill`. A copy is laid out in `order`.
    """
    attrs: Any = plan.layer.attrs
    batches, *size, channels = image.shape
    outputs = nhwc_shape(plan.outputs[0].shape, attrs.layout)[1:3]
    starts = attrs.padding[::2]
    lengths = [
        max((outputs[i] - 1) * attrs.stride[i] + (window[i] - 1) * attrs.dilation[i] + 1, end)
        for i, end in enumerate(np.add(starts, size).tolist())
    ]
    if isinstance(image, View) and lengths == size and order == attrs.layout:
        padded = image
    else:
        # The border is filled once. Each run writes only the image.
        memory = np.full(layout_shape((batches, *lengths, channels), order), fill, image.dtype)
        padded = View(to_nhwc(memory, order))
        down, across = (slice(start, start + n) for start, n in zip(starts, size, strict=True))
        plan.store(image, padded.map(lambda array: array[:, down, across]))

    def slide(array: Array) -> Array:
        batch, *pixel, channel = array.strides

        def steps(gaps: Shape, counts: Shape) -> list[int]:
            # A gap that is never crossed may be too large for a stride.
            return [pixel[i] * gaps[i] * (counts[i] > 1) for i in (0, 1)]

        strides = (batch, *steps(attrs.stride, outputs), channel, *steps(attrs.dilation, window))
        return as_strided(array, (batches, *outputs, channels, *window), strides)

    return padded.map(slide)
