"""Changes of type: a decoder followed by an encoder."""

from typing import Any

from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans


@plans("Cast", "Quantize", "Dequantize")
@plans("ConvertFp32ToBf16", "ConvertBf16ToFp32", "ConvertFp32ToFp16", "ConvertFp16ToFp32")
def _conversion(plan: Plan, attrs: Any) -> None:
    plan.recode(*plan.inputs, *plan.outputs)
