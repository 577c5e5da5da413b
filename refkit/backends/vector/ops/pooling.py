"""Maximum, average and L2 pooling."""

import math
from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import clamped, decode, working_type
from refkit.backends.vector.intrinsics import Number, sqrt
from refkit.backends.vector.native import inlined
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of, sum_of_products, summation
from refkit.backends.vector.values import Folded, Value, apply, parameter
from refkit.backends.vector.windows import as_nhwc, sliding_windows
from refkit.core.dtypes import Array, Shape, integer_range


@inlined
def _root_of_product(total: Number, share: Number) -> Number:
    return sqrt(total * share)


def _shares(attrs: Any, source: Shape, target: Shape) -> Array:
    """One over each window's divisor: [OH, OW, 1], or one number if they are all the same."""
    counts = []
    for i in (0, 1):
        before, after = attrs.padding[2 * i : 2 * i + 2]
        # Positions count from the start of the padding.
        low, high = before, before + source[1 + i]
        if attrs.count_padding:
            low, high = 0, high + after
        starts = np.array(range(0, target[1 + i] * attrs.stride[i], attrs.stride[i]))
        taps = np.array(range(0, attrs.window[i] * attrs.dilation[i], attrs.dilation[i]))
        counts.append(taps.searchsorted(high - starts) - taps.searchsorted(low - starts))
    shares = 1 / np.maximum(np.outer(*counts), 1)[..., None]
    return shares if np.ptp(shares) else shares[0, 0, 0]


@plans("Pooling2d")
def _pooling(plan: Plan, attrs: Any) -> None:
    x, y = (as_nhwc(tensor, attrs.layout) for tensor in (*plan.inputs, *plan.outputs))
    work = working_type(x, y)
    result: Value
    if attrs.function == "max":
        lowest = -math.inf if work.kind == "f" else integer_range(work)[0]
        patches = sliding_windows(plan, decode(x, work), attrs.window, lowest, attrs.layout)
        result = Folded(scalars.first, scalars.maximum, lowest, patches, patches, 2)
    elif attrs.function == "average":
        adding = summation((x,), y, math.prod(attrs.window))
        patches = sliding_windows(plan, adding.decoded()[0], attrs.window, 0, attrs.layout)
        result = adding.scaled(sum_of(patches, 2), _shares(attrs, x.shape, y.shape))
    else:
        patches = sliding_windows(plan, decode(x, work), attrs.window, 0, attrs.layout)
        shares = parameter(_shares(attrs, x.shape, y.shape), work)
        result = apply(_root_of_product, sum_of_products(patches, patches, 2), shares)
    plan.write(clamped(result, attrs.clamp), y)
