"""Ways to add up and to store float32 values."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
import numpy.typing as npt

from refkit.core.dtypes import Array

Step: TypeAlias = Callable[[Array], Array]


def single(x: npt.ArrayLike) -> Array:
    return np.asarray(x).astype(np.float32)


def kept(x: Array) -> Array:
    return x


def through(dtype: npt.DTypeLike) -> Step:
    return lambda x: single(x.astype(dtype))


def tf32(x: Array) -> Array:
    """With 11 significant bits, and float32's range."""
    fraction, exponent = np.frexp(x)
    return np.ldexp(through(np.float16)(fraction), exponent)


def serial(terms: Array, dtype: npt.DTypeLike = np.float32) -> Array:
    """The sum along the last axis, which is kept."""
    return single(np.cumsum(terms.astype(dtype), -1, dtype)[..., -1:])


def pairwise(terms: Array) -> Array:
    return np.ascontiguousarray(terms).sum(-1, keepdims=True)
