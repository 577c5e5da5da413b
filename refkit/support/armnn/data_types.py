"""Tensors under Arm NN's names for their types, and rules about those types."""

from collections.abc import Iterable, Sequence
from typing import Literal

from refkit.core.dtypes import NAMES
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops.base.rules import listed
from refkit.support.rules import Rule

FLOAT = ("Float32", "Float16")
BASIC = (*FLOAT, "QAsymmS8", "QAsymmU8", "QSymmS16")
EIGHT_BIT = ("QAsymmS8", "QAsymmU8", "QSymmS8")
QUANTIZED = (*EIGHT_BIT, "QSymmS16")
REAL = (*FLOAT, *QUANTIZED)

_ANY_QUANTIZATION = {
    "float32": "Float32",
    "float16": "Float16",
    "bfloat16": "BFloat16",
    "int32": "Signed32",
    "int64": "Signed64",
    "bool": "Boolean",
}
_PER_TENSOR = {"uint8": "QAsymmU8", "int8": "QAsymmS8", "int16": "QSymmS16"}


def stored_type(info: TensorInfo) -> str | None:
    """The type with the same storage, for a layer that ignores quantization."""
    name = NAMES[info.dtype]
    if info.blocked:
        return None
    return _ANY_QUANTIZATION.get(name) or _PER_TENSOR.get(name)


def data_type(info: TensorInfo) -> str | None:
    """None for a tensor that Arm NN has no type for."""
    stored = stored_type(info)
    if NAMES[info.dtype] in _ANY_QUANTIZATION:
        return stored
    if not info.quantized:
        return None
    symmetric = info.quantization.symmetric
    if info.axis is not None:
        return "QSymmS8" if stored == "QAsymmS8" and symmetric else None
    return stored if symmetric or stored != "QSymmS16" else None


def either(types: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(types[:-1]), types[-1]]))


def outside(types: Sequence[str], infos: Iterable[TensorInfo]) -> str:
    return listed(info for info in infos if data_type(info) not in types)


def unequal(infos: Sequence[TensorInfo]) -> object:
    return len(set(map(data_type, infos))) > 1 and listed(infos)


def type_rule(
    name: str, side: Literal["input", "output"], types: Sequence[str], *ops: str, note: str = ""
) -> Rule:
    """The first input, or the output, has one of these types."""

    def check(layer: Layer) -> object:
        return outside(types, (layer.inputs if side == "input" else layer.outputs)[:1])

    return Rule(name, f"the {side} is {either(types)}", ops, check, note=note)


def equal_input_types(*ops: str) -> Rule:
    statement = "the inputs have one type"
    return Rule("equal_input_types", statement, ops, lambda layer: unequal(layer.inputs))


def output_type(*ops: str, note: str = "") -> Rule:
    def check(layer: Layer) -> object:
        return unequal([layer.inputs[0], *layer.outputs])

    return Rule("output_type", "the output has the input's type", ops, check, note=note)
