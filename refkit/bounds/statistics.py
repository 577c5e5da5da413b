"""Tests on all of an output's errors together, for faults that hide inside a worst-case bound.

They hold only for single layers on independent random data. docs/judging.md derives them.
"""

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.variance import Errors, against_draws
from refkit.core.dtypes import Array, integer_range
from refkit.core.floats import format_of

_FAR_STEPS = 0.76
_FAR_SHARE = 0.15
_MIN_CODES = 500
# By a code's bits: the most float32 error, in steps, with which an element is still counted.
_SHARP_STEPS = {4: 0.01, 8: 0.01, 16: 0.1}
_MIN_DISTINCT_VALUES = 32


@np.errstate(all="ignore")
def statistical_fault(acceptance: Acceptance, stored: Array) -> str | None:
    """What is wrong with a widened output whose elements all lie in their intervals."""
    if acceptance.info.is_float and acceptance.estimate.draw:
        errors = _errors(acceptance, stored)
        excess = against_draws(errors, acceptance.estimate.draw, random=True)
        if excess is None:
            return None
        return (
            f"the errors of {errors.exact.size} elements have {excess.score:.3g} times the "
            f"variance that rounding explains (at most {excess.limit:.2g} is accepted)"
        )
    if not acceptance.inputs_known:
        return None
    if acceptance.info.is_float:
        return _excess_variance(acceptance, stored)
    if acceptance.info.has_integer_codes and acceptance.info.element.bits in _SHARP_STEPS:
        return _too_many_far_codes(acceptance, stored)
    return None


def _errors(acceptance: Acceptance, stored: Array) -> Errors:
    """Where the result may overflow, or be NaN, its error has no variance."""
    stored_format, numerics = format_of(acceptance.info.dtype), acceptance.numerics
    exact, accepted = np.broadcast_to(acceptance.estimate.value, stored.shape), acceptance.stored
    counted = np.asarray(np.isfinite(accepted.hi - accepted.lo + exact) & ~accepted.or_nan)
    if numerics.flushes_subnormals:
        normal = max(stored_format.smallest_normal, numerics.working_format.smallest_normal)
        counted &= (stored != 0) | (np.abs(exact) > 2 * normal)
    stored, exact = stored[counted], exact[counted]
    ulps = stored_format.ulp(stored)
    return Errors(counted, exact, np.maximum(np.abs(stored - exact) - ulps / 2, 0) ** 2, ulps)


def _excess_variance(acceptance: Acceptance, stored: Array) -> str | None:
    spread = acceptance.estimate.spread
    if spread is None or stored.size < spread.min_outputs:
        return None
    stored_format = format_of(acceptance.info.dtype)
    error = np.abs(stored - acceptance.estimate.value) - stored_format.ulp(stored) / 2
    ratios = np.maximum(error, 0) ** 2 / spread.variance()
    counted = np.isfinite(ratios) & ~acceptance.undefined
    if acceptance.numerics.flushes_subnormals:
        counted &= stored != 0
    if acceptance.numerics.clamps_infinities:
        counted &= np.abs(stored) < stored_format.largest
    ratios = ratios[counted]
    if ratios.size < spread.min_outputs or ratios.mean() <= spread.limit:
        return None
    return (
        f"the errors of {ratios.size} elements have {ratios.mean():.3g} times the variance that "
        f"rounding explains (at most {spread.limit:g} is accepted)"
    )


def _too_many_far_codes(acceptance: Acceptance, codes: Array) -> str | None:
    info, estimate = acceptance.info, acceptance.estimate
    if codes.size < _MIN_CODES or not estimate.arithmetic or acceptance.numerics.lookup_steps:
        return None
    exact = info.quantization.encode(estimate.value)
    # A clamp is a plateau as saturation is: its outputs would only dilute the share.
    lowest, highest = integer_range(info.dtype)
    lowest, highest = max(lowest, exact.min()), min(highest, exact.max())
    # Where float32 error is a good part of a step, a far code is no sign of bad rounding.
    sharp = estimate.interval.radius / info.scales < _SHARP_STEPS[info.element.bits]
    counted = (exact > lowest) & (exact < highest) & sharp & ~acceptance.undefined
    for other in estimate.alternatives:
        counted &= other.lo == estimate.interval.lo
    errors = (codes - exact)[counted]
    far = np.abs(errors) > _FAR_STEPS
    if errors.size < _MIN_CODES or far.mean() <= _FAR_SHARE:
        return None
    if np.unique(exact[counted]).size < _MIN_DISTINCT_VALUES:
        return None
    return (
        f"{far.mean():.0%} of {errors.size} unsaturated codes lie over {_FAR_STEPS} step from the "
        f"exact value (at most {_FAR_SHARE:.0%} may), as when a kernel truncates, not rounds"
    )
