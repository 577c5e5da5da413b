"""A cheap test that nearly every element of a correct output passes. Only the rest need judging.

Finding the accepted values takes tens of passes over an output. Whatever passes here is among them,
and a property test holds the two together.
"""

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import FLOAT64, Array, DType, bits_of
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo

# Below this many elements the cost is that of NumPy's calls, and screening would only add some.
LEAST_SCREENED = 2048
# Keeps clear of a tie, and of the reference's own error.
_MARGIN = 2.0**-10


def is_screened(acceptance: Acceptance) -> bool:
    """Whether it is worth it, and possible, to judge some of the elements alone."""
    info = acceptance.info
    return info.size >= LEAST_SCREENED and info.axis is None and not acceptance.estimate.relation


def accepts_all(acceptance: Acceptance, output: Array) -> bool:
    """Whether every element is accepted. The output must be one for which `is_screened` holds."""
    doubtful = np.flatnonzero(~surely_accepted(acceptance, output))
    if doubtful.size > output.size // 4:
        return bool(acceptance.accepts(widen(output)).all())
    return not doubtful.size or bool(
        acceptance.at(doubtful).accepts(widen(output.flat[doubtful])).all()
    )


def surely_accepted(acceptance: Acceptance, output: Array) -> Array:
    info, real = acceptance.info, acceptance.estimate.interval
    if real.lo.dtype == FLOAT64 and info.is_float and not info.is_compressed:
        if real.is_point or not acceptance.checks_zero_sign:
            return _between_rounded_ends(acceptance, output)
    elif real.lo.dtype == FLOAT64 and info.has_integer_codes and info.element.bits <= 32:
        return _near_exact_code(acceptance, output)
    return np.zeros(output.shape, np.bool_)


def rounded_through_single(x: Array, dtype: DType) -> Array:
    """x rounded to float32 and then to the dtype, with ties to even, which is always accepted."""
    return np.asarray(x, np.float32).astype(dtype, copy=False)


def _between_rounded_ends(acceptance: Acceptance, output: Array) -> Array:
    real = acceptance.estimate.interval
    rounded = real.map(lambda end: rounded_through_single(end, output.dtype))
    if rounded.is_point:
        return bits_of(output) == bits_of(rounded.lo)
    return (rounded.lo <= output) & (output <= rounded.hi)


def _near_exact_code(acceptance: Acceptance, output: Array) -> Array:
    estimate, real = acceptance.estimate, acceptance.estimate.interval
    reach = sure_reach(acceptance.numerics, estimate.arithmetic)
    near = code_errors(acceptance.info, estimate.value, output) <= reach
    if real.is_point and real.lo is estimate.value:
        return near
    return near & (real.lo <= estimate.value) & (estimate.value <= real.hi)


def code_errors(info: TensorInfo, value: Array, codes: Array, dtype: DType = FLOAT64) -> Array:
    """How many steps each code lies from the exact value, once that is saturated."""
    errors, element = np.empty(codes.shape, dtype), info.element
    # In place, since a pass takes twice as long if it writes to new memory.
    info.quantization.steps(value, out=errors)
    if not info.quantization.symmetric:
        errors += info.zero_points.astype(dtype)
    errors.clip(element.lowest, element.highest, out=errors)
    errors -= codes
    return np.abs(errors, out=errors)


def sure_reach(numerics: Numerics, arithmetic: bool) -> float:
    """The distance, in steps, within which a code is surely accepted.

    This assumes that the interval holds the exact value.
    """
    if numerics.ties:
        return 0.5 - _MARGIN
    return 1 - _MARGIN if arithmetic else 0.5
