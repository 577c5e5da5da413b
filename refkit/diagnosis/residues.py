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


def zero_decoded_inexactly(evidence: Evidence) -> Diagnosis | None:
    """Only zeros are wrong, and each lies among the results that residues in the operands give."""
    layer, each, info = evidence.layer, evidence.elements, evidence.info
    if not (layer and info.is_real and evidence.may_rerun):
        return None
    residues = [x.zero_points * x.scales * _RESIDUE if x.quantized else 0 for x in layer.operands]
    count = sum(bool(np.any(residue)) for residue in residues)
    if not (0 < count <= _MOST_OPERANDS and each.all_wrong(each.exact == each.zero_points)):
        return None
    values = map(decode, evidence.operands, layer.operands)
    ways = [(x - r, x + r) if np.any(r) else (x,) for x, r in zip(values, residues, strict=True)]
    results = [
        evidence.sampled(widen(encode(exact(layer, used)[evidence.position], info)))
        for used in product(*ways)
    ]
    lo, hi = np.fmin.reduce(results), np.fmax.reduce(results)
    nan = np.isnan(each.got) & np.isnan(results).any(axis=0)
    # On a fine enough scale, every code lies between them.
    anything = (lo <= info.element.lowest) & (hi >= info.element.highest)
    between = (lo < each.got) & (each.got < hi) & ~anything
    if not each.all_wrong(between | (each.got == lo) | (each.got == hi) | nan):
        return None
    detail = "An error of float32's size in the scaled zero point gives each wrong element."
    return Diagnosis("residue", "The zero point does not decode to exactly 0", detail)


def equal_operands(evidence: Evidence) -> Diagnosis | None:
    """Finds a comparison of codes that is wrong only where a residue would decide it."""
    layer, each, operands = evidence.layer, evidence.elements, evidence.pointwise_operands
    if not (layer and layer.inputs[0].quantized and evidence.info.dtype == BOOL):
        return None
    if len(operands) != 2 or not each.all_wrong(equal := operands[0] == operands[1]):
        return None
    # A residue has either sign, so to turn every pair of many values takes < in place of ≤.
    if each.wrong[equal].all() and np.unique(operands[0][equal]).size > 3:
        return None
    return Diagnosis("equal", "Wrong only where the operands are equal")
