"""Faults that touch only NaN, infinities, subnormals or the sign of zero."""

from dataclasses import replace

import numpy as np

from refkit.core.floats import format_of
from refkit.runner.diagnosis.finding import Diagnosis
from refkit.runner.evidence import Evidence


def zero_sign(evidence: Evidence) -> Diagnosis | None:
    each = evidence.elements
    if each.wrong.any() and ((each.got == 0) & (each.exact == 0))[each.wrong].all():
        return Diagnosis("zero_sign", "Zero comes back with the wrong sign")
    return None


def nan_lost(evidence: Evidence) -> Diagnosis | None:
    each = evidence.elements
    if each.wrong.any() and np.isnan(each.lo[each.wrong]).all():
        detail = "Each wrong element should be NaN, and every other element is right."
        return Diagnosis("nan_lost", "NaN is lost", detail)
    return None


def infinities_clamped(evidence: Evidence) -> Diagnosis | None:
    each, largest = evidence.elements, format_of(evidence.info.dtype).largest
    clamped = np.isinf(each.lo) & (each.got == np.sign(each.lo) * largest)
    lost = np.isnan(each.lo)
    if (clamped & each.wrong).any() and (clamped | lost)[each.wrong].all():
        detail = "NaN is lost too." if (lost & each.wrong).any() else ""
        return Diagnosis("infinities", "Infinity becomes the largest finite value", detail)
    return None


def subnormals_flushed(evidence: Evidence) -> Diagnosis | None:
    if not any(info.is_float for info in evidence.graph.tensors.values()):
        return None
    if evidence.passes_under(lambda declared: replace(declared, flushes_subnormals=True)):
        detail = "The output is right if subnormal operands and results count as zero."
        return Diagnosis("subnormals", "Subnormals are flushed to zero", detail)
    return None


def not_finite(evidence: Evidence) -> Diagnosis | None:
    each = evidence.elements
    spoilt = ~np.isfinite(each.got) & np.isfinite(each.lo) & np.isfinite(each.hi)
    finite_inputs = all(np.isfinite(x.astype(np.float32)).all() for x in evidence.inputs)
    if each.wrong.any() and spoilt[each.wrong].all() and finite_inputs:
        return Diagnosis("not_finite", "Finite inputs give NaN or infinity, where a number is due")
    return None
