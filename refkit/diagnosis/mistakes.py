"""Trying common mistakes on the reference, to see whether one gives what came back."""

from typing import Any

import numpy as np

from refkit.bounds.interval import Interval
from refkit.core.errors import RefkitError
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories import Theory, theories
from refkit.judging.evidence import Evidence
from refkit.ops import OutputSpec, accept, make_layer

# Fewer distinct values than this, such as all zeros, come from too many mistakes.
_ENOUGH = 4


def one_mistake(evidence: Evidence) -> Diagnosis | None:
    """The mistake that explains the whole output, if only one does."""
    layer, each = evidence.layer, evidence.elements
    if layer is None or not evidence.may_rerun or each.wrong.sum() < 3:
        return None
    if np.unique(each.got).size < (_ENOUGH if evidence.info.is_real else 2):
        return None
    fitting = [theory for theory in theories(layer, evidence.operands) if _fits(theory, evidence)]
    # Within a symptom, theories go from the particular to the general.
    if len({theory.symptom for theory in fitting}) != 1:
        return None
    detail = "With that mistake the reference gives this output."
    return Diagnosis(fitting[0].symptom, fitting[0].headline, detail)


def _fits(theory: Theory, evidence: Evidence) -> bool:
    """Where the mistake changes the output's shape, the part that both shapes have is compared."""
    assert evidence.layer is not None
    layer, got = theory.layer, evidence.stored
    try:
        outputs = [OutputSpec.like(info) for info in layer.outputs]
        layer = make_layer(layer.op, layer.inputs, outputs, layer.attrs)
    except RefkitError:
        return False
    shape = layer.outputs[evidence.position].shape
    if len(shape) != got.ndim or layer.outputs[evidence.position].size > 8 * got.size:
        return False
    common: Any = (*(slice(min(pair)) for pair in zip(shape, got.shape, strict=True)), ...)
    if 2 * evidence.wrong[common].sum() < evidence.wrong.sum():
        return False
    operands = list(map(Interval.point, theory.operands))
    acceptance = accept(layer, operands, evidence.declared[evidence.layer])[evidence.position]
    resized = np.zeros(shape, got.dtype)
    resized[common] = got[common]
    excused = acceptance.undefined[common] & evidence.wrong[common]
    return bool(acceptance.accepts(resized)[common].all() and not excused.any())
