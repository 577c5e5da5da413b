"""The table from our ops to the functions that write them."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from refkit.core.dtypes import FLOAT32, DType
from refkit.core.layer import Layer
from refkit.formats.onnx.model import ModelBuilder, Stored
from refkit.ops import OPS

Lowering: TypeAlias = Callable[[ModelBuilder, Layer, Sequence[Stored]], Sequence[Stored]]

LOWERINGS: dict[str, Lowering] = {}


def lowers(*ops: str) -> Callable[[Lowering], Lowering]:
    def register(lowering: Lowering) -> Lowering:
        LOWERINGS.update(dict.fromkeys(ops, lowering))
        return lowering

    return register


def all_inputs(layer: Layer, inputs: Sequence[Stored]) -> list[Stored | Any]:
    """One for each of the op's inputs, with None for those that are absent."""
    return OPS[layer.op].all_inputs(layer.with_gaps(inputs))


def working_type(layer: Layer, *, one_step: bool = True) -> DType:
    """The type to compute in: the layer's own, if it has just one.

    Quantized and mixed layers go through float32. So does a 16-bit float layer that takes several
    operators, each of which would round, where our op rounds once.
    """
    tensors = layer.operands if layer.op == "Comparison" else layer.tensors
    first = tensors[0]
    if any(info.quantized or info.dtype != first.dtype for info in tensors):
        return FLOAT32
    return FLOAT32 if first.is_float and not one_step else first.dtype
