"""The multiply-adds of a node that was left out, from its shapes."""

import math
import re
from collections.abc import Mapping
from typing import Any

import onnx

from refkit.core.dtypes import Shape
from refkit.formats.onnx.reading.protos import STANDARD_DOMAINS, attributes, fixed_shape

# The position of the weights.
_CONVOLUTIONS = {"Conv": 1, "ConvInteger": 1, "DeformConv": 1, "FusedConv": 1, "QLinearConv": 3}
_PRODUCTS = re.compile(r"(QLinear|Fused|DynamicQuantize)?MatMul\w*|(Fused|Q)?Gemm")
_RECURRENT = ("LSTM", "GRU", "RNN")
# Standard operators that multiply, or may, in ways that their shapes do not settle.
_UNTOLD = re.compile(r"If|Loop|Scan|SequenceMap|\w*Attention|\w*Conv\w*")


def multiply_adds(node: onnx.NodeProto, types: Mapping[str, onnx.TypeProto]) -> int | None:
    """None if there is no telling."""
    inputs, outputs = (
        [fixed_shape(types.get(name)) for name in names] for names in (node.input, node.output)
    )
    try:
        return _counted(node, inputs, outputs)
    except (TypeError, LookupError, ValueError):
        return None  # A shape is open, or does not suit the operator.


def _counted(node: onnx.NodeProto, inputs: list[Any], outputs: list[Any]) -> int | None:
    kind, attrs = node.op_type, attributes(node)
    if kind in _CONVOLUTIONS:
        return math.prod(outputs[0]) * math.prod(inputs[_CONVOLUTIONS[kind]][1:])
    if kind == "ConvTranspose":
        return math.prod(inputs[0]) * math.prod(inputs[1][1:])
    if _PRODUCTS.fullmatch(kind):
        return math.prod(outputs[0]) * inputs[0][-2 if attrs.get("transA") else -1]
    if kind in _RECURRENT:
        return math.prod(inputs[0][:2]) * (math.prod(inputs[1]) + math.prod(inputs[2]))
    if kind == "Einsum":
        return _contraction(attrs["equation"], inputs)
    return 0 if node.domain in STANDARD_DOMAINS and not _UNTOLD.fullmatch(kind) else None


def _contraction(equation: str, shapes: list[Shape]) -> int | None:
    """The multiply-adds of an Einsum.

    With over two operands they depend on the order in which a runtime takes them, so are None.
    """
    if len(shapes) != 2:
        return 0 if len(shapes) == 1 else None
    lengths: dict[str | int, int] = {}
    for term, shape in zip(equation.partition("->")[0].split(","), shapes, strict=True):
        before, _, after = term.replace(" ", "").partition("...")
        axes = [*before, *range(len(before) + len(after) - len(shape), 0), *after]
        for axis, length in zip(axes, shape, strict=True):
            lengths[axis] = max(lengths.get(axis, 0), length)
    return math.prod(lengths.values())
