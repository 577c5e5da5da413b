"""Faults that show in which inputs the wrong elements come from."""

import numpy as np

from refkit.core.coding import decode
from refkit.core.dtypes import BOOL, Array
from refkit.diagnosis.matching import log2_ways
from refkit.diagnosis.places import telling
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories.codes import STEPS_WRAP
from refkit.diagnosis.theories.operands import NEGATIVE_INDICES, operands_of, with_operand
from refkit.judging.evidence import Evidence
from refkit.ops import exact

# Chance would do as well once in two to this power.
_SURE = 20
_VARIED = 4


def negative_indices(evidence: Evidence) -> Diagnosis | None:
    """The wrong elements are exactly those that depend on a negative index."""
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
        if moved[wrong].all() and wrong[moved].mean() > 0.75 and telling(wrong, int(moved.sum())):
            return Diagnosis("index", NEGATIVE_INDICES, "Only their results are wrong.")
    return None


def steps_beyond_the_type(evidence: Evidence) -> Diagnosis | None:
    """The gross errors lie just where a code less its zero point does not fit its type."""
    layer, each = evidence.layer, evidence.elements
    # Such kernels often truncate too.
    gross = each.wrong & (np.abs(each.got - each.exact.clip(each.lo, each.hi)) > 2)
    if layer is None or not (evidence.info.has_integer_codes and gross.any()):
        return None
    output = evidence.info.element
    due = each.exact.clip(output.lowest, output.highest) - each.zero_points
    sides = [("the output", evidence.info, due)]
    for at, name in operands_of(layer, "data") if evidence.pointwise_operands else ():
        info = layer.operands[at]
        sides.append((name, info, evidence.pointwise_operands[at] / evidence.sampled(info.scales)))
    for name, info, steps in (side for side in sides if side[1].has_integer_codes):
        lowest, highest = info.element.lowest, info.element.highest
        # A result within a step of the limit may be rounded to either side.
        beyond, near = ((steps < lowest - x) | (steps > highest + x) for x in (0.9, -0.9))
        if not (near[gross].all() and np.unique(steps[beyond]).size >= _VARIED):
            continue
        # For unsigned codes these are just the negative values, which many mistakes spoil.
        wraps = lowest < 0 or (each.got[gross] == output.highest).all()
        if wraps and gross[beyond].mean() > 0.9 and telling(gross, int(near.sum()), _SURE):
            detail = f"Gross errors lie only where that of {name} does not fit {info.dtype}."
            return Diagnosis("overflow", STEPS_WRAP, detail)
    return None


def range_of_inputs(evidence: Evidence) -> Diagnosis | None:
    """The wrong elements are those whose operand lies on one side of a threshold."""
    each, operands = evidence.elements, evidence.pointwise_operands
    if not (operands and each.wrong.any() and evidence.layer):
        return None
    data = [(operands[at], name) for at, name in operands_of(evidence.layer, "data")]
    if evidence.info.dtype == BOOL and np.isfinite([x[each.wrong] for x in operands]).all():
        return _close_operands(evidence, [x for x, _ in data])
    not_finite = np.asarray(~np.isfinite(operands).all(axis=0))
    if each.all_wrong(not_finite) and telling(each.wrong, int(not_finite.sum())):
        return Diagnosis("infinities", "Wrong only where an operand is not finite")
    # A slight error passes its bound at one end of a range, though it is made everywhere.
    if evidence.far_off[each.wrong].mean() < 0.8:
        return None
    # Where a function is flat, it is right whatever its slope.
    if np.unique(each.exact[~each.wrong]).size < 3:
        return None
    found = [
        (bits, f"They are wrong only where {name} is {words.format(f'{sign * least:.6g}')}.")
        for x, name in data
        for words, measure, sign in (
            ("at most {}", -x, -1),
            ("at least {}", x, 1),
            ("beyond ±{}", abs(x), 1),
            ("within ±{}", -abs(x), -1),
        )
        for least, bits in [_threshold(measure, each.wrong, len(operands) == 1)]
    ]
    bits, detail = max(found, key=lambda one: one[0], default=(0, ""))
    return Diagnosis("range", "Wrong only for one range of inputs", detail) if bits else None


def _close_operands(evidence: Evidence, operands: list[Array]) -> Diagnosis | None:
    each, layer = evidence.elements, evidence.layer
    if len(operands) != 2 or not layer or layer.inputs[0].dtype == BOOL:
        return None
    apart = np.abs(operands[0] - operands[1])
    # Only where the other answer is due can an element be wrong in the same way.
    alike = np.isin(each.exact, each.exact[each.wrong]) & (apart > 0)
    near = alike & (apart <= apart[each.wrong].max())
    if not each.all_wrong(near):
        return None
    # Codes may all be rescaled to one value.
    as_equal = exact(layer, [np.zeros(x.shape) for x in layer.operands])[0]
    collapsed = layer.inputs[0].quantized and np.array_equal(evidence.stored, as_equal)
    if (collapsed and near.sum() > _SURE) or telling(each.wrong[alike], int(near.sum()), _SURE):
        detail = f"Those that are wrong differ by at most {apart[each.wrong].max():.3g}."
        return Diagnosis("precision", "Operands that differ slightly compare wrongly", detail)
    return None


def _threshold(measure: Array, wrong: Array, is_unary: bool) -> tuple[float, float]:
    """The least `measure` of a wrong element, and the bits of evidence for that threshold.

    The bits are 0 if it does not separate wrong from right. Each distinct value counts once, since
    a broadcast operand repeats its values.
    """
    spoilt, every = (np.unique(x[~np.isnan(x)]) for x in (measure[wrong], measure))
    if not spoilt.size:
        return 0, 0
    beyond, inside = int((every >= spoilt[0]).sum()), measure >= spoilt[0]
    bits = log2_ways(every.size, spoilt.size) - log2_ways(beyond, spoilt.size)
    # Which values of one operand let a mistake in another show says little, unless they are few.
    dense = (is_unary and wrong[inside].mean() > 0.9) or (inside.mean() < 0.1 and wrong.sum() >= 6)
    # Values that are too small for any error to show are right whatever the fault.
    return float(spoilt[0]), bits * bool(dense and bits > 10 and (~inside).mean() > 0.25)
