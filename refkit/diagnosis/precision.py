"""Float results that went through a narrower format than their tensors have."""

import math
from itertools import product

import numpy as np

from refkit import ops
from refkit.core.coding import decode
from refkit.core.floats import FORMATS, format_of
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories.codes import THROUGH_FLOATS
from refkit.judging.evidence import Evidence
from refkit.judging.signatures import Signature
from refkit.ops import OPS, axes_of

_NARROW = {"tf32": "TF32 or float16", "bfloat16": "bfloat16"}
_NARROWED = (("operands", (0, 1)), ("the second operand", (1,)))
_ENOUGH = 12


def narrow_format(evidence: Evidence) -> Diagnosis | None:
    """Finds errors that come from rounding operands or results to TF32 or bfloat16."""
    layer, info = evidence.layer, evidence.info
    if layer is None or not info.is_float or not evidence.may_rerun:
        return None
    # Such a layer may quantize its input, which errs as much as a narrow format does.
    if OPS[layer.op].quantizes_activations:
        return None
    exact = np.broadcast_to(evidence.acceptance.estimate.value, info.shape)
    counted = np.isfinite(evidence.stored) & np.isfinite(exact) & (exact != 0)
    got, exact = evidence.stored[counted], exact[counted]
    if np.unique(got[got != exact]).size < _ENOUGH:
        return None
    values = list(map(decode, evidence.operands, layer.operands))
    for name, shown in _NARROW.items():
        narrow = FORMATS[name]
        if narrow.precision >= format_of(info.dtype).precision:
            continue
        headline = f"Results are only as accurate as {shown}"
        if (narrow.round(got) == got).all() and (narrow.round(exact) != exact).mean() > 0.75:
            # Results on a coarser grid, such as whole numbers, seldom use the format's last bit.
            coarsest = (got / narrow.ulp(got) % 2 == 1).mean() > 0.2
            # No accumulator is TF32, but float16 has as many bits.
            working = "float16" if name == "tf32" else name
            if coarsest and evidence.passes_under(accumulator=working, operands=working):
                detail = f"Every result has only {narrow.precision} significant bits."
                return Diagnosis("precision", headline, detail)
        for how, (which, positions) in product(("rounded", "cut"), _NARROWED):
            narrowed = narrow.round if how == "rounded" else narrow.truncate
            operands = [
                narrowed(x) if index in positions and layer.operands[index].is_float else x
                for index, x in enumerate(values)
            ]
            theirs = ops.exact(layer, operands)[evidence.position][counted]
            if np.mean(np.abs(got - theirs) < np.abs(got - exact) / 4) > 0.6:
                detail = f"The errors are those of {which} {how} to {narrow.precision} bits."
                return Diagnosis("precision", headline, detail)
    return None


def integers_through_floats(evidence: Evidence) -> Diagnosis | None:
    """Only integers that a float cannot hold are wrong, and only in the bits that it lacks."""
    each, layer = evidence.elements, evidence.layer
    if layer is None or not (
        evidence.info.is_plain_integer and each.wrong.any() and each.got.any()
    ):
        return None
    reach = np.max(np.abs([each.exact, *evidence.pointwise_operands]), axis=0)
    # Large operands allow any small result, as of a quotient, though few results cancel that far.
    # A remainder is all low bits, but those of a wider value may be lost in other ways.
    is_remainder = layer.variant in ("mod", "floor_mod") and reach.max() < 2**32
    if not is_remainder and np.median(np.abs(each.got / each.exact - 1)[each.wrong]) > 2**-8:
        return None
    terms = axes_of(layer).terms
    if terms:
        reach = np.full_like(
            reach, max(reach.max(), np.abs(evidence.operands[0].astype(float)).max())
        )
    for name, bits in (("float64", 53), ("float32", 24)):
        # A sum is rounded at each step, and comes back as a value of the format.
        held = bits == 24 and (FORMATS["float32"].round(each.got) == each.got).all()
        slight = np.abs(each.got - each.exact) <= reach * max(8, terms * held) * 2.0**-bits
        if each.all_wrong((reach >= 2**bits / 2) & slight):
            detail = f"Only values near or over 2^{bits} are wrong, and only in their low bits."
            return Diagnosis("precision", THROUGH_FLOATS.format(name), detail)
    return None


def conversion_skipped(evidence: Evidence) -> Diagnosis | None:
    if evidence.layer is not None or not evidence.passes_under(elides_conversions=True):
        return None
    # The declaration also admits a conversion that is made, but rounds wrongly.
    if Signature(evidence).elides_conversions():
        detail = "The output is right if a conversion inside the graph does not round."
        return Diagnosis("conversion", "A lossy conversion is skipped", detail)
    return None


def slight(evidence: Evidence) -> Diagnosis | None:
    """Finds errors all over the output that are too small for a wrong term or operand."""
    each, info, layer = evidence.elements, evidence.info, evidence.layer
    if not (layer and info.is_real) or OPS[layer.op].moves:
        return None
    # A few may be the mildest signs of a gross fault. None at all is a failure of the statistics.
    if 0 < np.unique(each.exact[each.wrong]).size < 3:
        return None
    counted = np.isfinite(each.exact) & (np.abs(each.exact) < info.element.highest)
    if not (counted[each.wrong].all() and np.isfinite(each.got[counted]).all()):
        return None
    ends = np.clip(each.exact, info.element.lowest, info.element.highest)
    errors, due = np.abs(each.got - ends)[counted], (ends - each.zero_points)[counted]
    if np.unique(due).size < _ENOUGH or not (size := np.median(np.abs(due[due != 0]))):
        return None
    if info.is_float:
        worst = (errors / np.maximum(np.abs(due), size)).max()
        # One term of a long sum is slight too.
        small = 0 < worst < min(2**-5, 0.2 / math.sqrt(axes_of(layer).terms or 1))
        detail = f"No error is over {worst:.1g} of a typical result."
    else:
        small, detail = (
            errors.max() <= min(4, size / 4),
            f"No error is over {errors.max():.2g} steps.",
        )
    is_broad = np.quantile(errors, 0.75) > errors.max() / 20
    if small and is_broad:
        return Diagnosis(
            "slight", "Results are nearly right, but less accurate than allowed", detail
        )
    return None
