"""Operators that refkit has no op for, but that converters use on shapes and other constants."""

from collections.abc import Callable
from typing import Any

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.errors import Unsupported


def _strided_slice(options: Any, x: Array, begin: Array, end: Array, strides: Array) -> Array:
    if options.ellipsisMask or options.newAxisMask or options.offset:
        raise Unsupported("refkit folds only plain slices")
    index = [
        int(first)
        if options.shrinkAxisMask >> axis & 1
        else slice(
            None if options.beginMask >> axis & 1 else first,
            None if options.endMask >> axis & 1 else last,
            stride,
        )
        for axis, (first, last, stride) in enumerate(zip(begin, end, strides, strict=True))
    ]
    return x[tuple(index)]


def _slice(_: Any, x: Array, begin: Array, size: Array) -> Array:
    ranges = zip(begin, size, strict=True)
    return x[tuple(slice(first, None if count < 0 else first + count) for first, count in ranges)]


def _gather(options: Any, x: Array, indices: Array) -> Array:
    if options.batchDims or x.ndim > 1:
        raise Unsupported("refkit folds only gathers from a vector")
    return x[indices]


# The schema's table of options, less "Options", and a function of those and the inputs.
FOLDS: dict[str, tuple[str, Callable[..., Array]]] = {
    "STRIDED_SLICE": ("StridedSlice", _strided_slice),
    "SLICE": ("", _slice),
    "GATHER": ("Gather", _gather),
    "PACK": ("Pack", lambda options, *parts: np.stack(parts, options.axis)),
    "REDUCE_PROD": (
        "Reducer",
        lambda options, x, axes: x.prod(tuple(axes.flat), keepdims=options.keepDims),
    ),
    "RSQRT": ("", lambda _, x: 1 / np.sqrt(x.astype(np.float64))),
}
