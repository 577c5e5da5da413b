"""The table from our ops to the functions that write them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from refkit.core.dtypes import FLOAT32, DType
from refkit.core.layer import Layer
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.ops import OPS

Lowering: TypeAlias = Callable[[ModelBuilder, Layer, Sequence[Stored]], Sequence[Stored]]
Condition: TypeAlias = Callable[[ModelBuilder, Layer], object]

# By op, and by the value of the spelling's choice that asks for them, which is None if plain.
_LOWERINGS: dict[tuple[str, str | None], list[tuple[Condition, Lowering]]] = defaultdict(list)


def lowers(
    *ops: str, when: Condition = lambda *_: True, spelled: str | None = None
) -> Callable[[Lowering], Lowering]:
    """A layer that meets no `when` of its op is written as the op's decomposition."""

    def register(lowering: Lowering) -> Lowering:
        for op in ops:
            _LOWERINGS[op, spelled].append((when, lowering))
        return lowering

    return register


def lowering_of(model: ModelBuilder, layer: Layer) -> Lowering | None:
    """The one that the model's spelling asks for, if the layer has it, and else the plain one."""

    def first(spelled: str | None) -> Lowering | None:
        options = _LOWERINGS.get((layer.op, spelled), ())
        return next((lowering for when, lowering in options if when(model, layer)), None)

    for name in ("quantized", "form"):
        if (choice := getattr(model.speller.asked, name)) and (lowering := first(choice)):
            model.speller.follow(name)
            return lowering
    return None if model.speller.decomposes(layer) else first(None)


def all_inputs(layer: Layer, inputs: Sequence[Stored]) -> list[Stored | Any]:
    """A value for each of the op's inputs, with None for those that are absent."""
    return OPS[layer.op].all_inputs(layer.with_gaps(inputs))


def decoded(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Value | None]:
    """Like `all_inputs`, but decoded to the working type."""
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
