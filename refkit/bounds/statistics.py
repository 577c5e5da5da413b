"""Tests on all of an output's errors together, for faults that hide inside a worst-case bound.

`random` says that the inputs are independent random numbers, on which the tests are sharper.
docs/statistics.md derives them.
"""

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.screening import code_errors
from refkit.bounds.variance import (
    Errors,
    against_draws,
    against_spread,
    against_steps,
    drawn_variance,
    selected,
)
from refkit.core.dtypes import Array, anywhere, everywhere, integer_range
from refkit.core.floats import SINGLE, format_of

FAR_STEPS = 0.76
_FAR_SHARE = 0.15
_MIN_CODES = 500
# By a code's bits: the most float32 error, in steps, with which an element is still counted.
_SHARP_STEPS = {4: 0.01, 8: 0.01, 16: 0.1}
_MIN_DISTINCT_VALUES = 32
# Unless the data is random, exact values within one such part of a step count once.
_CELLS_IN_A_STEP = 16


def has_statistics(acceptance: Acceptance) -> bool:
    info, estimate = acceptance.info, acceptance.estimate
    if info.is_float:
        return bool(estimate.spread or estimate.draw)
    sharp = info.has_integer_codes and info.element.bits in _SHARP_STEPS and acceptance.inputs_known
    rounds = estimate.arithmetic and not acceptance.numerics.lookup_steps
    return sharp and rounds and info.size >= _MIN_CODES


def statistical_fault(acceptance: Acceptance, stored: Array, random: bool) -> str | None:
    """What is wrong with a widened output whose elements all lie in their intervals."""
    if not has_statistics(acceptance):
        return None
    test = _excess_variance if acceptance.info.is_float else _too_many_far_codes
    with np.errstate(all="ignore"):
        return test(acceptance, stored, random)


@np.errstate(all="ignore")
def variance_score(acceptance: Acceptance, stored: Array, random: bool) -> float | None:
    """The mean of error² over the ceiling on its variance, if the output has such a ceiling."""
    spread, draw = acceptance.estimate.spread, acceptance.estimate.draw
    if not (acceptance.info.is_float and draw):
        return None
    errors = _errors(acceptance, stored)
    if spread:
        return errors.score(errors.counted_of(spread.variance(random, True)))
    return errors.score(drawn_variance(errors, draw, random))


def _errors(acceptance: Acceptance, stored: Array) -> Errors:
    """Where the result may overflow, or be NaN, its error has no variance."""
    stored_format, numerics = format_of(acceptance.info.dtype), acceptance.numerics
    exact = np.broadcast_to(acceptance.estimate.value, stored.shape)
    counted = np.asarray(np.isfinite(exact))
    if not _far_from_overflow(acceptance):
        accepted = acceptance.stored
        counted &= np.isfinite(accepted.hi - accepted.lo) & ~accepted.or_nan
    if numerics.flushes_subnormals:
        normal = max(stored_format.smallest_normal, numerics.working_format.smallest_normal)
        counted &= (stored != 0) | (np.abs(exact) > 2 * normal)
    stored, exact = selected(stored, counted), selected(exact, counted)
    ulps = stored_format.ulp(stored)
    return Errors(counted, exact, np.maximum(np.abs(stored - exact) - ulps / 2, 0) ** 2, ulps)


def _far_from_overflow(acceptance: Acceptance) -> bool:
    """Whether all accepted values are surely finite, so that they need not be computed to tell."""
    formats = format_of(acceptance.info.dtype), acceptance.numerics.working_format
    limit = min(each.largest for each in formats) / 2
    return all(
        everywhere((x.lo > -limit) & (x.hi < limit)) and not anywhere(x.or_nan)
        for x in acceptance.estimate.choices
    )


def _excess_variance(acceptance: Acceptance, stored: Array, random: bool) -> str | None:
    spread, draw = acceptance.estimate.spread, acceptance.draw
    if not anywhere((errors := _errors(acceptance, stored)).squares):
        return None
    if spread:
        excess = against_spread(errors, spread, random)
    else:
        excess = against_draws(errors, draw, random)
        numerics = acceptance.numerics
        step_format = numerics.step_format(acceptance.info)
        if not excess and random and step_format and numerics.working_format is SINGLE:
            excess = against_steps(errors, stored, draw, step_format)
    if excess is None:
        return None
    return (
        f"the errors of {errors.exact.size} elements have {excess.score:.3g} times the variance "
        f"that rounding explains (at most {excess.limit:.2g} is accepted)"
    )


def _too_many_far_codes(acceptance: Acceptance, codes: Array, random: bool) -> str | None:
    info, estimate = acceptance.info, acceptance.estimate
    if not anywhere(code_errors(info, estimate.value, codes) > FAR_STEPS):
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
    if not random:
        cells = np.floor(exact[counted] * _CELLS_IN_A_STEP)
        errors = errors[np.unique(cells, return_index=True)[1]]
    far = np.abs(errors) > FAR_STEPS
    if errors.size < _MIN_CODES or far.mean() <= _FAR_SHARE:
        return None
    if np.unique(exact[counted]).size < _MIN_DISTINCT_VALUES:
        return None
    return (
        f"{far.mean():.0%} of {errors.size} unsaturated codes lie over {FAR_STEPS} step from the "
        f"exact value (at most {_FAR_SHARE:.0%} may), as when a kernel truncates, not rounds"
    )
