"""Maximum, average and L2 pooling."""

import math
from functools import reduce
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import clamped, decode, working_type
from refkit.backends.vector.folds import ends, fold
from refkit.backends.vector.lanes import sqrt
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import Summation, summation
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Value, apply
from refkit.backends.vector.windows import Windows, as_nhwc, stored_as_nhwc
from refkit.core.dtypes import Array, Shape


def _shares(attrs: Any, windows: Windows, source: Shape) -> Array:
    """One over each window's divisor: [OH, OW, 1], or one number if they are all the same."""
    counts = []
    for side in windows.sides:
        before, after = attrs.padding[2 * side : 2 * side + 2] if attrs.count_padding else (0, 0)
        places = windows.places(side)
        counts.append(((places >= -before) & (places < source[1 + side] + after)).sum(1))
    shares = 1 / np.maximum(reduce(np.multiply.outer, counts), 1)[..., None]
    return shares if np.ptp(shares) else shares.flat[0]


def _maximum(windows: Windows, image: Value) -> Value:
    lowest = ends(image.dtype)[0]
    return fold(scalars.maximum, lowest, windows.over(image, lowest), len(windows.sides))


def _pooled(attrs: Any, windows: Windows, x: KernelTensor, y: KernelTensor) -> Value:
    work = working_type(x, y)
    if attrs.function == "max":
        if _keeps_order(x):
            return decode(x, work, _maximum(windows, x.view))
        return _maximum(windows, decode(x, work))
    shares, depth = _shares(attrs, windows, x.shape), len(windows.sides)
    if attrs.function == "average":
        adding = summation((x,), y, math.prod(attrs.window))
        return adding.mean(x, windows.over(adding.terms(x), adding.zero(x)), depth, shares)
    patches = windows.over(decode(x, work), 0)
    return apply(sqrt, Summation(work).mean(x, apply(scalars.square, patches), depth, shares))


def _keeps_order(x: KernelTensor) -> bool:
    """Whether the largest stored integer is the largest value."""
    return not x.info.is_float and x.info.axis is None


@plans("Pooling2d", "Pooling3d")
def _pooling(plan: Plan, attrs: Any) -> None:
    x, y = (as_nhwc(tensor, attrs.layout) for tensor in (*plan.inputs, *plan.outputs))
    windows = Windows(plan, attrs.window)
    selects = attrs.function == "max" and attrs.clamp is None and x.info.same_type(y.info)
    with stored_as_nhwc(plan, y) as result:
        if selects and _keeps_order(x):
            plan.store(_maximum(windows, x.view), result.view)
        else:
            plan.write(clamped(_pooled(attrs, windows, x, y), attrs.clamp), result)
