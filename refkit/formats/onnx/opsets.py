"""Which of ONNX's opsets has an operator for given types."""

from functools import cache
from itertools import chain, repeat

import onnx
from onnx import helper

from refkit.core.dtypes import DType

# Each opset that may be written, with its IR version. The first is the newest that both ONNX
# Runtime 1.20 and OpenVINO 2025 read, and a model has a later one only if a node needs it.
IR_VERSIONS = {22: 10, 23: 11, 24: 12, 25: 13}
OPSET = min(IR_VERSIONS)
# The domain of ONNX Runtime's own operators.
MICROSOFT = "com.microsoft"


def element_type(dtype: DType) -> int:
    return helper.np_dtype_to_tensor_dtype(dtype)


@cache
def lowest_opset(
    operator: str,
    inputs: tuple[DType | None, ...],
    outputs: tuple[DType, ...] = (),
    attributes: tuple[str, ...] = (),
) -> int | None:
    """None stands for an input that is left out, or whose type is not in question."""
    for opset in IR_VERSIONS:
        if onnx.defs.has(operator, opset):
            schema = onnx.defs.get_schema(operator, opset)
            fits = _fit(inputs, schema.inputs) and _fit(outputs, schema.outputs)
            if fits and len(inputs) <= schema.max_input and set(attributes) <= {*schema.attributes}:
                return opset
    return None


def takes(operator: str, *dtypes: DType | None) -> bool:
    """Whether ONNX defines the operator for first inputs of these types."""
    return lowest_opset(operator, dtypes) is not None


def _fit(dtypes: tuple[DType | None, ...], own: list[onnx.defs.OpSchema.FormalParameter]) -> bool:
    return all(
        f"tensor({onnx.TensorProto.DataType.Name(element_type(dtype)).lower()})" in parameter.types
        for dtype, parameter in zip(dtypes, chain(own, repeat(own[-1])), strict=False)
        if dtype is not None
    )
