"""Faults that show in how the wrong values relate to the right ones."""

import numpy as np

from refkit.core.dtypes import BOOL, integer_range
from refkit.core.floats import format_of
from refkit.runner.diagnosis.finding import Diagnosis
from refkit.runner.evidence import Evidence

# Fewer distinct wrong values than this fit a simple rule by chance.
_ENOUGH = 6


def wrapped(evidence: Evidence) -> Diagnosis | None:
    each, info = evidence.elements, evidence.info
    if not info.quantized or info.dtype.itemsize > 4:
        return None
    lowest, highest = integer_range(info.dtype)
    span = highest - lowest + 1
    beyond = (each.exact < lowest) | (each.exact > highest)
    # Far beyond the range, float32 no longer tells one code from the next.
    telling = each.wrong & (np.abs(each.exact) < 2**20 + 2 * span * (span > 2**16))
    off = np.abs((each.got - each.exact + span / 2) % span - span / 2)
    fits = off <= 1 + np.abs(each.exact) * 2**-22
    if np.unique(each.got[telling]).size > 1 and (beyond & (fits | ~telling))[each.wrong].all():
        detail = f"Each wrong element lies beyond {info.dtype}, and came back modulo {span:,}."
        return Diagnosis("wrapped", "Results wrap around where they should saturate", detail)
    return None


def rounded_down(evidence: Evidence) -> Diagnosis | None:
    each, info = evidence.elements, evidence.info
    if not info.is_real:
        return None
    counted = np.isfinite(each.got) & np.isfinite(each.exact)
    if info.is_float:
        step = format_of(info.dtype).ulp(each.exact)
        counted &= np.abs(each.exact) <= format_of(info.dtype).largest
    else:
        lowest, highest = integer_range(info.dtype)
        step = np.ones_like(each.exact)
        counted &= (each.exact > lowest) & (each.exact < highest)
    steps = ((each.got - each.exact) / step)[counted]
    sign = np.sign(each.exact - each.zero_points)[counted]
    directions = {"down": steps, "towards zero": steps * sign}
    if info.quantized:
        # A cast after the zero point has been added.
        directions["towards code 0"] = steps * np.sign(each.exact[counted])
    for direction, errors in directions.items():
        cut = errors < -0.52
        fits = (errors < 0.02) & (errors > -1.02)
        if np.unique(each.exact[counted][cut]).size >= _ENOUGH and fits.all():
            detail = (
                f"Every element is rounded {direction}, though for {cut.mean():.0%} "
                "the other neighbour is nearer."
            )
            return Diagnosis("rounded_down", "Results are truncated, not rounded", detail)
    return None


def off_by_zero_point(evidence: Evidence) -> Diagnosis | None:
    each, info = evidence.elements, evidence.info
    if not info.quantized or np.abs(each.zero_points).min(initial=3) < 3:
        return None
    lowest, highest = integer_range(info.dtype)
    for times, how in ((-1, "not added"), (1, "added twice"), (-2, "subtracted, not added")):
        moved = each.exact + times * each.zero_points
        fits = np.abs(each.got - np.clip(moved, lowest, highest)) <= 1
        fits |= np.abs((each.got - moved + 1) % (highest - lowest + 1)) <= 2
        if np.unique(each.got[each.wrong]).size >= _ENOUGH and fits[each.wrong].all():
            detail = f"The wrong elements are right if it is {how}."
            return Diagnosis("zero_point", "Results are off by the output's zero point", detail)
    return None


def reordered(evidence: Evidence) -> Diagnosis | None:
    each = evidence.elements
    if evidence.info.dtype == BOOL or (each.weights > 1).any():
        return None
    got, lo, hi = (np.sort(x) for x in (each.got, each.lo, each.hi))
    fits = ((lo <= got) & (got <= hi)) | (np.isnan(got) & np.isnan(lo))
    # Sorting brings any two outputs close together, so the errors must have been far larger.
    far = np.abs(each.got - each.exact) > 8 * (each.hi - each.lo + (not evidence.info.is_float))
    if fits.all() and np.unique(each.got[each.wrong & far]).size >= _ENOUGH:
        detail = "Sorted, the output is acceptable."
        return Diagnosis("order", "The right values are in the wrong order", detail)
    return None


def scaled(evidence: Evidence) -> Diagnosis | None:
    """One factor turns every exact value into what came back."""
    each, info = evidence.elements, evidence.info
    got, exact = each.got - each.zero_points, each.exact - each.zero_points
    counted = np.isfinite(got) & np.isfinite(exact) & (exact != 0)
    slack = each.hi - each.lo
    if info.is_float:
        slack = slack + 2 * format_of(info.dtype).ulp(got)
    elif info.quantized:
        lowest, highest = integer_range(info.dtype)
        counted &= (each.got > lowest) & (each.got < highest)
        slack = slack + 1
    got, exact, slack = got[counted], exact[counted], slack[counted]
    if not info.is_real or np.unique(got).size < 2 * _ENOUGH or not counted[each.wrong].any():
        return None
    factor = float(got @ exact / (exact @ exact))
    left, before = np.abs(got - factor * exact), np.abs(got - exact)
    if (left <= slack * max(1, abs(factor))).all() and left.mean() < before.mean() / 8:
        detail = f"Each is {factor:.6g} times its exact value."
        return Diagnosis("gain", "Results are off by a constant factor", detail)
    return None
