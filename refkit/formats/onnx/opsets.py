"""Which of ONNX's opsets has an operator for given types."""

from collections.abc import Collection
from functools import cache
from itertools import chain, repeat

import onnx
from onnx import helper

from refkit.core.dtypes import DType
from refkit.core.errors import Unsupported
from refkit.core.spelling import OLDEST_OPSET, USUAL_OPSETS

# From the oldest that is written to the newest that the onnx package has.
OPSETS = range(OLDEST_OPSET, onnx.defs.onnx_opset_version() + 1)
# The domain of ONNX Runtime's own operators.
MICROSOFT = "com.microsoft"


def element_type(dtype: DType) -> int:
    return helper.np_dtype_to_tensor_dtype(dtype)


def type_text(dtype: DType) -> str:
    """As schemas and sessions name a tensor's type."""
    return f"tensor({onnx.TensorProto.DataType.Name(element_type(dtype)).lower()})"


def usable_opsets(loaded: Collection[int], asked: int | None) -> tuple[int, ...]:
    """A model has the first of these, and a later one only if a node needs it."""
    known = sorted(set([asked] if asked else loaded).intersection(OPSETS))
    if not known:
        raise Unsupported(f"this version of onnx has the opsets {OPSETS[0]} to {OPSETS[-1]}")
    usual = tuple(opset for opset in known if opset in USUAL_OPSETS)
    return usual or (min(known, key=lambda opset: abs(opset - USUAL_OPSETS[0])),)


@cache
def ir_version(opset: int) -> int:
    return helper.find_min_ir_version_for([helper.make_opsetid("", opset)])


@cache
def lowest_opset(
    opsets: tuple[int, ...],
    operator: str,
    inputs: tuple[DType | None, ...],
    outputs: tuple[DType, ...] = (),
    attributes: tuple[str, ...] = (),
) -> int | None:
    """None stands for an input that is left out, or whose type is not in question."""
    for opset in opsets:
        if onnx.defs.has(operator, opset):
            schema = onnx.defs.get_schema(operator, opset)
            fits = _fit(inputs, schema.inputs) and _fit(outputs, schema.outputs)
            fits = fits and not schema.deprecated
            if fits and len(inputs) <= schema.max_input and set(attributes) <= {*schema.attributes}:
                return opset
    return None


def _fit(dtypes: tuple[DType | None, ...], own: list[onnx.defs.OpSchema.FormalParameter]) -> bool:
    return all(
        type_text(dtype) in parameter.types
        for dtype, parameter in zip(dtypes, chain(own, repeat(own[-1])), strict=False)
        if dtype is not None
    )
