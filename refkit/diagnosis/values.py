"""Faults that show in how the wrong values relate to the right ones."""

import numpy as np

from refkit.core.dtypes import integer_range
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence
from refkit.judging.rounding import ODD_ONLY, TWICE, schemes

# Fewer distinct wrong values than this fit a simple rule by chance.
_ENOUGH = 6
_TIES, _NEAR = "Ties are rounded the wrong way", 0.005


def rounded_down(evidence: Evidence) -> Diagnosis | None:
    each, info = evidence.elements, evidence.info
    if not info.is_real:
        return None
    counted = np.isfinite(each.got) & np.isfinite(each.exact)
    if info.element.is_float:
        counted &= np.abs(each.exact) <= info.element.highest
    else:
        lowest, highest = integer_range(info.dtype)
        counted &= (each.exact > lowest) & (each.exact < highest)
    steps = ((each.got - each.exact) / evidence.step_at(each.exact))[counted]
    sign = np.sign(each.exact - each.zero_points)[counted]
    directions = {"down": steps, "towards zero": steps * sign}
    if info.quantized:
        # A cast after the zero point has been added.
        directions["towards code 0"] = steps * np.sign(each.exact[counted])
    for direction, errors in directions.items():
        cut = errors < -0.52
        # An offset of nearly a step is below every value too, but is nowhere nearly right.
        fits = (errors < 0.02) & (errors > -1.02) & (cut.sum() < 0.9 * cut.size)
        if np.unique(each.exact[counted][cut]).size >= _ENOUGH and fits.all():
            detail = (
                f"Every element is rounded {direction}, though for {cut.mean():.0%} "
                "the other neighbour is nearer."
            )
            return Diagnosis("rounded_down", "Results are truncated, not rounded", detail)
    return None


def wrong_at_ties(evidence: Evidence) -> Diagnosis | None:
    each, info, operands = evidence.elements, evidence.info, evidence.pointwise_operands
    halfway = np.abs(each.got - each.exact) == evidence.step_at(each.exact) / 2
    if len(operands) == 1:
        # A layer may round to whole numbers, and keep its type.
        halfway |= (np.abs(operands[0] - each.got) == 0.5) & (np.abs(each.got - each.exact) == 1)
    # One element may lie there by chance, unless hardly any other does.
    ties = np.abs(each.exact / evidence.step_at(each.exact)) % 1 == 0.5
    enough = each.wrong.sum() > 1 or (ties[each.wrong].all() and ties.mean() < 0.01)
    if not (info.is_real and each.all_wrong(halfway) and enough):
        return None
    detail = "Each wrong element lies exactly between two values, and is the other one."
    if any((each.got == cut(each.exact)).all() for cut in (np.floor, np.trunc)):
        detail += " Truncating every result gives the same."
    return Diagnosis("ties", _TIES, detail)


def wrong_near_ties(evidence: Evidence) -> Diagnosis | None:
    """As when a zero point is added before rounding, and the sum loses the last bits."""
    each = evidence.elements
    near = np.abs(each.exact % 1 - 0.5) < _NEAR
    if not evidence.info.has_integer_codes or near.mean() > 0.1:
        return None
    if not each.all_wrong(near & (np.abs(each.got - each.exact) < 1)):
        return None
    detail = f"Each wrong element lies within {_NEAR} steps of one, and is the other neighbour."
    return Diagnosis("ties", _TIES, detail)


def misrounded(evidence: Evidence) -> Diagnosis | None:
    """Finds a flawed conversion to a narrow float that gives nearly every element."""
    each, info = evidence.elements, evidence.info
    if not info.element.is_float or info.element.bits > 16:
        return None
    models = dict(schemes(evidence.acceptance, None))
    nearest = evidence.sampled(next(iter(models.values()), np.zeros(())))
    for name in (ODD_ONLY, TWICE.format("float16"), TWICE.format("bfloat16")):
        if name not in models:
            continue
        model = evidence.sampled(models[name])
        finite = np.isfinite(each.exact + each.got)
        same, telling = each.got == model, (model != nearest) & finite
        # Cutting every result gives the same where the last bit is even.
        cut = evidence.sampled(models["towards zero"])
        mere_cut = (
            name == ODD_ONLY and (each.got == cut)[finite].all() and (cut != model)[finite].any()
        )
        errors = (each.wrong if each.wrong.any() else each.got != nearest) & finite
        # One element says little, unless the type has so few bits that errors seldom move one.
        enough = telling.sum() >= (1 if name == ODD_ONLY or info.element.bits <= 8 else 3)
        if (
            enough
            and errors.any()
            and errors.sum() >= each.wrong.sum() / 2
            and not mere_cut
            and min(same[x].mean() for x in (telling, errors, finite)) > 0.9
        ):
            detail = "That gives this output."
            return Diagnosis("misrounded", f"Results are rounded {name}", detail)
    return None


def floored(evidence: Evidence) -> Diagnosis | None:
    """Finds a cast to plain integers that rounds down, where it should truncate."""
    each, operands = evidence.elements, evidence.pointwise_operands
    if not (evidence.info.is_plain_integer and operands and evidence.layer):
        return None
    if evidence.layer.inputs[0].is_float and (each.got == np.floor(operands[0])).all():
        return Diagnosis("rounded_down", "Negative values are rounded down, not towards zero")
    return None


def off_by_zero_point(evidence: Evidence) -> Diagnosis | None:
    each, info = evidence.elements, evidence.info
    if (
        not (evidence.layer and info.has_integer_codes)
        or np.abs(each.zero_points).min(initial=3) < 3
    ):
        return None
    lowest, highest = integer_range(info.dtype)
    for times, how in ((-1, "not added"), (1, "added twice"), (-2, "subtracted, not added")):
        moved = each.exact + times * each.zero_points
        fits = np.abs(each.got - np.clip(moved, lowest, highest)) <= 1
        fits |= np.abs((each.got - moved + 1) % (highest - lowest + 1)) <= 2
        if np.unique(each.got[each.wrong]).size >= _ENOUGH and fits.all():
            detail = f"The output is right if it is {how}."
            return Diagnosis("zero_point", "Results are off by the output's zero point", detail)
    return None
