"""The table from our ops to the functions that write them."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from refkit.core.dtypes import FLOAT32, DType
from refkit.core.layer import Layer
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.ops import OPS

Lowering: TypeAlias = Callable[[ModelBuilder, Layer, Sequence[Stored]], Sequence[Stored]]

LOWERINGS: dict[str, Lowering] = {}
_CONDITIONS: dict[str, Callable[[Layer], object]] = {}


def lowers(*ops: str, when: Callable[[Layer], object] = bool) -> Callable[[Lowering], Lowering]:
    """A layer for which `when` is false is written as its op's decomposition."""

    def register(lowering: Lowering) -> Lowering:
        LOWERINGS.update(dict.fromkeys(ops, lowering))
        _CONDITIONS.update(dict.fromkeys(ops, when))
        return lowering

    return register


def has_lowering(layer: Layer) -> bool:
    return layer.op in LOWERINGS and bool(_CONDITIONS[layer.op](layer))


def all_inputs(layer: Layer, inputs: Sequence[Stored]) -> list[Stored | Any]:
    """One for each of the op's inputs, with None for those that are absent."""
    return OPS[layer.op].all_inputs(layer.with_gaps(inputs))


def decoded(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Value | None]:
    """As `all_inputs`, in the working type."""
    dtype = working_type(layer)
    return [model.decode(x, dtype) if x else None for x in all_inputs(layer, inputs)]


def working_type(layer: Layer, *, one_step: bool = True) -> DType:
    """The type to compute in: the layer's own, if it has just one.

    Quantized and mixed layers go through float32. So does a 16-bit float layer that takes several
    operators, each of which would round, where our op rounds once.
    """
    # Indices, masks and the results of tests do not count beside real numbers.
    tensors = [info for info in layer.tensors if info.is_real] or layer.operands
    first = tensors[0]
    if any(info.quantized or info.dtype != first.dtype for info in tensors):
        return FLOAT32
    return FLOAT32 if first.is_float and not one_step else first.dtype
