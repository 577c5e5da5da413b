"""Inner bounds for formulas that sum. docs/reference/bounds.md derives them.

Each holds only while errors are small, and no element is undefined. Otherwise its radius is NaN.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from refkit.bounds.inner import InnerBound, largest_size
from refkit.bounds.summation import MOST_INNER_TERMS
from refkit.core.dtypes import Array
from refkit.core.floats import SINGLE

_U = SINGLE.roundoff
# Operands, and inverse roots, up to these sizes lead to no overflow.
_MODERATE, _LARGEST_INVERSE = 2.0**16, 2.0**30
# The squares of the allowances for a root and a reciprocal.
_INVERSE_ROOT = 5**2 + 4**2
# A gain's radius, in roots of its summed squared roundings. Its variance is a third of that sum.
_GAIN_REACH = 1.4
_GAIN_RATIO = 3 * _GAIN_REACH**2


def is_moderate(*operands: Array | None) -> bool:
    return all(x is None or largest_size(x) <= _MODERATE for x in operands)


def of_softmax(exponents: Array, count: int, y: Array) -> InnerBound:
    roundings = count / 2 + 32
    variance = (count + 16) / 3 / roundings**2
    return _of_exponents(exponents, count, y, lambda: y * (roundings * _U), variance)


def of_log_softmax(exponents: Array, count: int, y: Array) -> InnerBound:
    roundings = count / 2 + 32
    variance = (count + 32**2) / 3 / roundings**2
    return _of_exponents(exponents, count, y, lambda: roundings * _U, variance)


def _of_exponents(
    exponents: Array, count: int, y: Array, radius: Callable[[], Any], variance: float
) -> InnerBound:
    def if_small() -> Any:
        return radius() if count <= MOST_INNER_TERMS and is_moderate(exponents) else math.nan

    return InnerBound(y, if_small, variance=lambda _: variance)


def of_scaled_rows(
    operands: Sequence[Array | None], inverse: Array, count: int, epsilon: float, y: Array
) -> InnerBound:
    """The bound of x·inverse·gamma, where inverse is 1/√(a mean of `count` squares + epsilon)."""

    def radius() -> Array:
        return _times(np.abs(y), _gain_error(operands, inverse, count, epsilon))

    return InnerBound(y, radius, variance=lambda _: 1 / _GAIN_RATIO)


def of_standardized(
    x: Array,
    mean: Array,
    inverse: Array,
    parameters: Sequence[Array | None],
    count: int,
    epsilon: float,
    y: Array,
) -> InnerBound:
    """The bound of (x − mean)·inverse·gamma + beta, from the errors of inverse, mean and beta."""
    gamma, beta = parameters

    def radius() -> Any:
        offsets = (mean * inverse) ** 2
        # Beyond this the mean's error, or a variance in one pass, may cancel all digits.
        if not (count + 2) * (1 + offsets.max()) <= MOST_INNER_TERMS:
            return math.nan
        sizes = np.sqrt(max((1 - epsilon * inverse**2 + offsets).min() - _U, 0))
        others = _U * sizes * (1 if gamma is None else np.abs(gamma))
        scaled = np.array(y) if beta is None else np.asarray(y - beta)
        gain_error = _gain_error((x, *parameters), inverse, count, epsilon)
        radius = _times(np.abs(scaled, out=scaled), gain_error)
        radius += others if beta is None else others + _U * np.abs(beta)
        return radius

    # Each part's radius² over its variance: the gain's, the mean's and beta's.
    return InnerBound(y, radius, variance=lambda _: 1 / (_GAIN_RATIO + 12 + 3))


def _gain_error(
    operands: Sequence[Array | None], inverse: Array, count: int, epsilon: float
) -> float:
    """The relative radius of an inverse root. The sum counts by its share under the root."""
    largest = float(inverse.max(initial=0))
    if not (count <= MOST_INNER_TERMS and largest <= _LARGEST_INVERSE and is_moderate(*operands)):
        return math.nan
    share = 1 - epsilon * largest**2
    return _GAIN_REACH * math.sqrt(_INVERSE_ROOT + share**2 * count / 4) * _U


def _times(fresh: Array, factor: float) -> Array:
    fresh *= factor
    return fresh
