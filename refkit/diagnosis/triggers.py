"""Faults that show in which inputs the wrong elements come from."""

import numpy as np

from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.diagnosis.places import telling
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories.operands import NEGATIVE_INDICES, operands_of, with_operand
from refkit.judging.evidence import Evidence
from refkit.ops import exact


def negative_indices(evidence: Evidence) -> Diagnosis | None:
    """The wrong elements are those that move when the negative indices do."""
    layer, wrong = evidence.layer, evidence.wrong
    if layer is None or not (evidence.may_rerun and wrong.any()):
        return None
    for at, _ in operands_of(layer, "index"):
        values = list(map(decode, evidence.operands, layer.operands))
        if not (negative := values[at] < 0).any():
            continue
        first, *others = (
            exact(layer, with_operand(values, at, used))[evidence.position]
            for used in (values[at], *(np.where(negative, i, values[at]) for i in (0, -1)))
        )
        moved = (first != others[0]) | (first != others[1])
        if moved[wrong].all() and telling(wrong, int(moved.sum())):
            return Diagnosis("index", NEGATIVE_INDICES, "Only their results are wrong.")
    return None


def range_of_inputs(evidence: Evidence) -> Diagnosis | None:
    """One comparison of an operand tells the wrong elements from the right ones."""
    each, operands = evidence.elements, evidence.pointwise_operands
    if not (operands and each.wrong.any()) or each.wrong.all():
        return None
    infinite = np.isinf(operands).any(axis=0)
    if each.all_wrong(infinite | np.isnan(operands).any(axis=0)) and telling(
        each.wrong, int((~np.isfinite(operands)).any(axis=0).sum())
    ):
        return Diagnosis("infinities", "Wrong only where an operand is not finite")
    # A slight error passes its bound at one end of a range, though it is made everywhere.
    slack = each.hi - each.lo + evidence.step_at(each.got) * evidence.info.is_real
    gross = ~(np.abs(each.got - each.exact) <= 8 * slack)
    if gross[each.wrong].mean() < 0.8:
        return None
    assert evidence.layer
    for at, name in operands_of(evidence.layer, "data"):
        x = operands[at]
        for words, measure, sign in (("at most", -x, -1), ("at least", x, 1), ("±", abs(x), 1)):
            if (least := _threshold(measure, each.wrong)) is not None:
                limit = f"{sign * least:.6g}"
                which = f"beyond ±{limit}" if words == "±" else f"{words} {limit}"
                detail = f"They are wrong where {name} is {which}, and right elsewhere."
                return Diagnosis("range", "Wrong only for one range of inputs", detail)
    return None


def _threshold(measure: Array, wrong: Array) -> float | None:
    """Each value counts once, since one of a broadcast operand stands for a place."""
    spoilt, sound = (np.unique(measure[part & ~np.isnan(measure)]) for part in (wrong, ~wrong))
    if spoilt.size < 4 or sound.size < 4:
        return None
    beyond = int((sound >= spoilt[0]).sum())
    marks = np.arange(spoilt.size + sound.size) < spoilt.size
    fits = beyond <= spoilt.size / 10 and telling(marks, spoilt.size + beyond)
    return float(spoilt[0]) if fits else None
