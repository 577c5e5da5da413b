"""Faults in results that lie beyond their type's range, or far below one of its steps."""

import numpy as np

from refkit.core.dtypes import Array
from refkit.diagnosis import mistakes
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence
from refkit.judging.rounding import accumulator_unit
from refkit.ops import OPS, Role, axes_of

# Fixed-point kernels shift a value left before they multiply, so it wraps a few bits early.
_NEAR_32_BITS = 2**26
# A ratio of scales below this needs a shift of nearly a whole word.
_VANISHING = 2**-28
_ENOUGH = 3


def _has_narrow_codes(evidence: Evidence) -> bool:
    return evidence.info.has_integer_codes and evidence.info.element.bits <= 32


def _wrapped(values: Array, bits: int) -> Array:
    return (values + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


def beyond_the_type(evidence: Evidence) -> Array:
    each, element = evidence.elements, evidence.info.element
    return (each.exact < element.lowest - 0.4) | (each.exact > element.highest + 0.4)


def wrapped(evidence: Evidence, least: int = 1) -> Diagnosis | None:
    """Wrong results keep only the bits that the type has. `least` of them must differ."""
    each, info = evidence.elements, evidence.info
    if not _has_narrow_codes(evidence) or np.unique(each.got[each.wrong]).size < least:
        return None
    modular = np.abs(_wrapped(each.got - each.exact, info.element.bits)) <= 1
    if not each.all_wrong(beyond_the_type(evidence) & modular):
        return None
    detail = f"Each wrong element lies beyond {info.dtype}, and all within it are right."
    return Diagnosis("wrapped", "Results wrap around where they should saturate", detail)


def plainly_wrapped(evidence: Evidence) -> Diagnosis | None:
    return wrapped(evidence, _ENOUGH)


def _only_far_out(evidence: Evidence) -> Array | None:
    """How many steps from zero each wrong element is due, if all lie far outside the type."""
    each = evidence.elements
    pads = any(node.layer.attrs.with_role(Role.FILL) for node in evidence.graph.op_nodes)
    if pads or not _has_narrow_codes(evidence):
        return None
    steps = np.abs(each.exact - each.zero_points)
    far = steps > max(2**evidence.info.element.bits, 2**15 - 2**8)
    if not each.all_wrong(far):
        return None
    # Any mistake flips a few signs where results nearly cancel. Overflow spares the smallest.
    saturated = far & ~each.wrong
    if saturated.any() and np.median(steps[each.wrong]) < np.median(steps[saturated]) / 2:
        return None
    # Wrapping spoils about half of what it touches, and a wrong term in a sum far fewer.
    layer, share = evidence.layer, each.wrong[steps >= steps[each.wrong].min()].mean()
    return None if layer and axes_of(layer).terms and share < 0.2 else np.asarray(steps[each.wrong])


def wrapped_on_the_way(evidence: Evidence) -> Diagnosis | None:
    """Only results far outside the type are wrong, as when a wider intermediate wraps."""
    if (steps := _only_far_out(evidence)) is None:
        return None
    each, element = evidence.elements, evidence.info.element
    due, got = each.exact - each.zero_points, each.got[each.wrong]
    detail = f"Each wrong element lies at least {steps.min():.3g} steps from zero."
    # A float that no int32 holds is converted to one fixed value.
    side = due * np.sign(due[each.wrong][0]) >= 2**31 - 2**9
    if each.all_wrong(side) and np.ptp(got) == 0 and each.wrong[side].mean() > 0.9:
        headline = "Values too large for int32 wrap around to one code"
        return Diagnosis("wrapped", headline, f"{detail} All come back as {got[0]:.0f}.")
    # Of larger values, the low bits are too uncertain to compare.
    is_short = element.bits < 16 and steps.min() < _NEAR_32_BITS
    # The zero point is added after the wrapping, or before it.
    for start in (due, each.exact) if is_short else ():
        held = each.exact - start + _wrapped(start, 16)
        if each.all_wrong(np.abs(each.got - held.clip(element.lowest, element.highest)) <= 2):
            return Diagnosis("wrapped", "Results wrap around at 16 bits", detail)
    # What has wrapped is mostly still too large, and about half of it has the right sign.
    at_an_end = np.isin(got, (element.lowest, element.highest)).mean() > 0.5
    by_half = 0.1 < each.wrong[np.abs(due) >= steps.min()].mean() < 0.9
    if np.quantile(steps, 0.2) >= _NEAR_32_BITS and (at_an_end or by_half):
        return Diagnosis("wrapped", "Results wrap around at 32 bits", detail)
    return None


def far_out(evidence: Evidence) -> Diagnosis | None:
    if (steps := _only_far_out(evidence)) is None or np.unique(steps).size < _ENOUGH:
        return None
    detail = f"Each wrong element lies at least {steps.min():.3g} steps from zero."
    return Diagnosis("rescale", "Results far beyond the type's range do not saturate", detail)


def vanishing_rescale(evidence: Evidence) -> Diagnosis | None:
    each, layer = evidence.elements, evidence.layer
    if layer is None or (unit := accumulator_unit(layer)) is None:
        return None
    ratio = evidence.sampled(unit / evidence.info.scales)
    vanishes = (ratio < _VANISHING) & (np.abs(each.exact - each.zero_points) < 0.5)
    # One value throughout may be an output that was never written.
    if not each.all_wrong(vanishes) or np.ptp(each.got[each.wrong]) == 0:
        return None
    detail = f"Each wrong element is rescaled by {ratio[each.wrong].max():.2g} or less."
    return Diagnosis("rescale", "Results far below one step are not the zero point", detail)


def float_overflow(evidence: Evidence) -> Diagnosis | None:
    """A conversion to a float is wrong only for values that the type cannot hold."""
    each, layer, element = evidence.elements, evidence.layer, evidence.info.element
    if not (layer and OPS[layer.op].converts and element.is_float and evidence.pointwise_operands):
        return None
    size = np.abs(evidence.pointwise_operands[0] / evidence.sampled(evidence.info.scales))
    # To a wide type, an infinity is a special value and no overflow.
    beyond = (size > element.highest) & (np.isfinite(size) | (element.bits <= 8))
    if not (beyond[each.wrong].any() and each.all_wrong(beyond | ~np.isfinite(size))):
        return None
    at = np.flatnonzero(beyond & each.wrong)[0]
    detail = f"A value of size {size[at]:.6g} comes back as {each.got[at]:.6g}."
    if mistake := mistakes.one_mistake(evidence):
        detail += f" {mistake}"
    return Diagnosis("float_overflow", "Values beyond the type's range convert wrongly", detail)
