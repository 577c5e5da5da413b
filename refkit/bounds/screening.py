"""A cheap test that nearly every element of a correct output passes. Only the rest need judging.

Finding the accepted values takes tens of passes over an output. Whatever passes here is among them,
and a property test holds the two together.
"""

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import FLOAT64, Array, bits_of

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


def _between_rounded_ends(acceptance: Acceptance, output: Array) -> Array:
    """Rounding through float32, with ties to even, is always accepted."""
    real = acceptance.estimate.interval
    rounded = real.map(lambda end: end.astype(np.float32).astype(output.dtype, copy=False))
    if rounded.is_point:
        return bits_of(output) == bits_of(np.asarray(rounded.lo))
    return (rounded.lo <= output) & (output <= rounded.hi)


def _near_exact_code(acceptance: Acceptance, output: Array) -> Array:
    estimate, real = acceptance.estimate, acceptance.estimate.interval
    near = code_errors(acceptance, output) <= sure_reach(acceptance)
    if real.is_point and real.lo is estimate.value:
        return near
    return near & (real.lo <= estimate.value) & (estimate.value <= real.hi)


def code_errors(acceptance: Acceptance, codes: Array) -> Array:
    errors = np.asarray(codes.astype(np.float64))
    errors -= acceptance.exact_codes
    return np.abs(errors, out=errors)


def sure_reach(acceptance: Acceptance) -> float:
    """The distance, in steps, within which a code is surely accepted.

    This assumes that the interval holds the exact value.
    """
    if acceptance.numerics.ties:
        return 0.5 - _MARGIN
    return 1 - _MARGIN if acceptance.estimate.arithmetic else 0.5
