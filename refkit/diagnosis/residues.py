"""Faults of a decoding that scales a code first, and then subtracts the scaled zero point."""

from itertools import product

import numpy as np

from refkit.core.coding import decode, encode, widen
from refkit.core.dtypes import BOOL
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence
from refkit.ops import exact

# What float32 may lose of the scaled zero point.
_RESIDUE = 2**-22
_MOST_OPERANDS = 3


def decoded_inexactly(evidence: Evidence) -> Diagnosis | None:
    """Each wrong element lies among the results that such residues in the operands give."""
    layer, each = evidence.layer, evidence.elements
    if layer is None or not (evidence.may_rerun and each.wrong.any()):
        return None
    residues = [x.zero_points * x.scales * _RESIDUE if x.quantized else 0 for x in layer.operands]
    signs = [(-1, 1) if np.any(residue) else (0,) for residue in residues]
    if not 0 < signs.count((-1, 1)) <= _MOST_OPERANDS or not _are_exact_by_right(evidence):
        return None
    values, results = list(map(decode, evidence.operands, layer.operands)), []
    for chosen in product(*signs):
        used = [
            x + sign * r if sign else x for x, sign, r in zip(values, chosen, residues, strict=True)
        ]
        y = exact(layer, used)[evidence.position]
        results.append(evidence.sampled(widen(encode(y, evidence.info))))
    lo, hi = np.fmin.reduce(results), np.fmax.reduce(results)
    nan = np.isnan(each.got) & np.isnan(results).any(axis=0)
    # On a fine enough scale, a residue gives any code.
    element = evidence.info.element
    anything = (lo <= element.lowest) & (hi >= element.highest) & evidence.info.quantized
    among = (lo <= each.got) & (each.got <= hi) & (~anything | (each.got == lo) | (each.got == hi))
    if not each.all_wrong(among | nan):
        return None
    if (
        evidence.info.dtype == BOOL
        and each.wrong[lo < hi].all()
        and layer.variant not in ("equal", "not_equal")
    ):
        # So does < in place of ≤.
        return (
            None
            if _varied(evidence)
            else Diagnosis("equal", "Wrong only where the operands are equal")
        )
    detail = "An error of float32's size in the scaled zero point gives each wrong element."
    return Diagnosis("residue", "Codes are decoded with a slight error", detail)


def _are_exact_by_right(evidence: Evidence) -> bool:
    """Whether the wrong elements are due a zero or a truth value, which no rounding moves."""
    each = evidence.elements
    return evidence.info.dtype == BOOL or each.all_wrong(each.exact == each.zero_points)


def _varied(evidence: Evidence) -> bool:
    return np.unique(evidence.pointwise_operands[0][evidence.elements.wrong]).size > 1
