"""Faults that touch only NaN, infinities, subnormals or the sign of zero."""

import numpy as np

from refkit.core.floats import format_of
from refkit.diagnosis import mistakes
from refkit.diagnosis.places import normalizes
from refkit.diagnosis.saturation import wrapped_on_the_way
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence
from refkit.judging.signatures import Signature
from refkit.ops import OPS, Role, axes_of


def zero_sign(evidence: Evidence) -> Diagnosis | None:
    each = evidence.elements
    negative_zero = (each.exact == 0) & np.signbit(each.exact)
    # Padding that mostly keeps its sign is unwritten in the other places.
    pads = evidence.layer and evidence.layer.attrs.with_role(Role.FILL)
    if pads and 4 * each.wrong.sum() < negative_zero.sum():
        return None
    if each.all_wrong((each.got == 0) & negative_zero) and not each.wrong.all():
        return Diagnosis("zero_sign", "Negative zero loses its sign")
    return None


def nan_lost(evidence: Evidence) -> Diagnosis | None:
    each = evidence.elements
    if each.all_wrong(np.isnan(each.lo) | np.isnan(each.exact)) and not _is_copied(evidence):
        detail = "Each wrong element should be NaN, and every other element is right."
        return Diagnosis("nan_lost", "NaN is lost", detail)
    operands = evidence.pointwise_operands
    from_nan = np.asarray(np.isnan(operands).any(axis=0))
    if operands and evidence.info.dtype == bool and each.all_wrong(from_nan):
        return Diagnosis("nan_lost", "Wrong only where an operand is NaN")
    return None


def infinities_lost(evidence: Evidence) -> Diagnosis | None:
    each, largest = evidence.elements, evidence.info.element.highest
    # For codes, an infinity is one more value that should saturate.
    if evidence.info.has_integer_codes and wrapped_on_the_way(evidence):
        return None
    infinite = np.isinf(each.exact) & np.isfinite(each.got)
    if not (infinite[each.wrong].any() and each.all_wrong(infinite | np.isnan(each.lo))):
        return None
    clamped = (each.got == np.sign(each.exact) * largest)[infinite & each.wrong].all()
    headline = "Infinity becomes the largest finite value" if clamped else "Infinity is lost"
    return Diagnosis("infinities", headline, "Every finite result is right.")


def subnormals_flushed(evidence: Evidence) -> Diagnosis | None:
    if not evidence.info.is_float:
        return None
    each, normal = evidence.elements, format_of(evidence.info.dtype).smallest_normal
    if ((each.got != 0) & (np.abs(each.got) < normal)).any():
        return None
    # Nothing but zeros comes from many mistakes, such as dividing by a sum that has overflowed.
    if not (each.got.any() or (np.abs(each.exact) < normal).any() or _reads_subnormals(evidence)):
        return None
    if evidence.passes_under(flushes_subnormals=True) and Signature(evidence).flushes_subnormals():
        detail = "The output is right if subnormal operands and results count as zero."
        return Diagnosis("subnormals", "Subnormals are flushed to zero", detail)
    return None


def _reads_subnormals(evidence: Evidence) -> bool:
    graph = evidence.graph
    return any(
        ((x != 0) & (np.abs(x) < format_of(x.dtype).smallest_normal)).any()
        for name, x in graph.given(evidence.inputs).items()
        if graph.tensors[name].is_float
    )


def not_finite(evidence: Evidence) -> Diagnosis | None:
    each, due = evidence.elements, evidence.elements.exact
    appears = np.isnan(each.got) | (np.isinf(each.got) & np.isfinite(due))
    # The rest of a row is divided by the infinite sum.
    zeroed = (each.got == 0) & bool(evidence.layer and normalizes(evidence.layer))
    if not (appears[each.wrong].any() and each.all_wrong(appears | zeroed)):
        return None
    # Where sums overflow anyway, any mistake turns one infinity into another, or into NaN.
    overflows = ~(np.abs(due) <= evidence.info.element.highest)
    if each.all_wrong(overflows) and not evidence.pointwise_operands and evidence.layer:
        return None
    if _is_copied(evidence) or _may_be_picked(evidence) or mistakes.has_plain_rival(evidence):
        return None
    detail = f"Every number that came back is right{' or zero' * int(zeroed[each.wrong].any())}."
    return Diagnosis("not_finite", "NaN or infinity appears where a number is due", detail)


def _is_copied(evidence: Evidence) -> bool:
    """Whether a layer that only selects among its operands has selected the wrong one."""
    each, operands = evidence.elements, evidence.pointwise_operands
    picked = [(x == each.got) | (np.isnan(x) & np.isnan(each.got)) for x in operands]
    has_choice = len(operands) > 2 and not evidence.acceptance.estimate.arithmetic
    return has_choice and each.all_wrong(np.any(picked, axis=0))


def _may_be_picked(evidence: Evidence) -> bool:
    """Whether a layer that only compares or moves elements was given ones that are not finite."""
    if not (layer := evidence.layer) or evidence.pointwise_operands:
        return False
    axes = axes_of(layer)
    compares = bool(axes.reduced or axes.windows) and not (axes.terms or normalizes(layer))
    picks = compares or OPS[layer.op].moves
    return picks and not all(np.isfinite(x).all() for x in evidence.operands)
