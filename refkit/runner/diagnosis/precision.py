"""Float results that went through a narrower format than their tensors have."""

from dataclasses import replace

import numpy as np

from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.core.floats import FORMATS, FloatFormat, format_of
from refkit.ops import OPS
from refkit.runner.diagnosis.finding import Diagnosis
from refkit.runner.evidence import Evidence

_NARROW = {"tf32": "TF32 or float16", "bfloat16": "bfloat16"}
_ENOUGH = 12


def narrow_format(evidence: Evidence) -> Diagnosis | None:
    """The errors are what rounding to the format, or cutting to it, does to operands or results."""
    layer, info = evidence.layer, evidence.info
    if layer is None or not info.is_float or not evidence.may_rerun:
        return None
    exact = np.broadcast_to(evidence.acceptance.estimate.value, info.shape)
    counted = np.isfinite(evidence.stored) & np.isfinite(exact) & (exact != 0)
    got, exact = evidence.stored[counted], exact[counted]
    if np.unique(got[got != exact]).size < _ENOUGH:
        return None
    values = list(map(decode, evidence.operands, layer.inputs))
    for name, shown in _NARROW.items():
        narrow = FORMATS[name]
        if narrow.precision >= format_of(info.dtype).precision:
            continue
        headline = f"Results are only as accurate as {shown}"
        if (narrow.round(got) == got).all() and (narrow.round(exact) != exact).mean() > 0.5:
            coarsest = name == "bfloat16" or (FORMATS["bfloat16"].round(got) != got).any()
            if coarsest and _passes_in(name.replace("tf32", "float16"), evidence):
                detail = f"Every result has only {narrow.precision} significant bits."
                return Diagnosis("precision", headline, detail)
        for narrowed, how in ((FloatFormat.round, "rounded"), (_cut, "cut")):
            operands = [
                narrowed(narrow, x) if source.is_float else x
                for x, source in zip(values, layer.inputs, strict=True)
            ]
            theirs = OPS[layer.op].reference(layer, operands)[evidence.position][counted]
            if np.median(np.abs(got - theirs)) < np.median(np.abs(got - exact)) / 4:
                detail = f"The errors are those of operands {how} to {narrow.precision} bits."
                return Diagnosis("precision", headline, detail)
    return None


def _passes_in(name: str, evidence: Evidence) -> bool:
    change = {"accumulator": name, "operands": name}
    return evidence.passes_under(lambda declared: replace(declared, **change))  # type: ignore[arg-type]


def _cut(narrow: FloatFormat, x: Array) -> Array:
    return np.trunc(x / narrow.ulp(x)) * narrow.ulp(x)
