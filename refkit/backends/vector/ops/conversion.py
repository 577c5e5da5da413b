"""Changes of type: a decoder followed by an encoder."""

from typing import Any

from refkit.backends.vector.codecs import decode, saturated
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.core.dtypes import FLOAT32
from refkit.ops.conversion import may_saturate


@plans("Cast")
def _cast(plan: Plan, attrs: Any) -> None:
    (x,), (y,) = plan.inputs, plan.outputs
    if attrs.saturate and may_saturate(y.info):
        plan.write_each(lambda source: saturated(decode(source, FLOAT32), y.info.dtype), x, y)
    else:
        plan.recode(x, y)


@plans("Quantize", "Dequantize")
@plans("ConvertFp32ToBf16", "ConvertBf16ToFp32", "ConvertFp32ToFp16", "ConvertFp16ToFp32")
def _conversion(plan: Plan, attrs: Any) -> None:
    plan.recode(*plan.inputs, *plan.outputs)
