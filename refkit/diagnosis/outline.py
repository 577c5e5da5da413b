"""A case's layers without their data, from which failures are grouped and graphs are drawn.

An outline holds all that its readers need to know of an op, so they work for a vendor's too. Every
result has one, so what is at its default is not stored.
"""

import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal, TypeAlias

import numpy as np
from msgspec import Struct
from msgspec.structs import fields, replace

from refkit.core.attributes import Attrs, Role, roles
from refkit.core.dtypes import NAMES, anywhere, type_name
from refkit.core.layer import Layer
from refkit.core.memo import remembered
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph
from refkit.ops import OPS, Op, Pointwise

# More are neither readable as a picture nor telling as a list.
MAX_LAYERS = 40

_Scalar: TypeAlias = bool | int | float | str | None
Value: TypeAlias = _Scalar | tuple[_Scalar | tuple[_Scalar, ...], ...]


class _Record(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class ScalesOutline(_Record, frozen=True):
    per: Literal["tensor", "axis", "block"]
    zero_point: bool = False
    # From the quantization of the layer's first input.
    differs: bool = False
    block_size: int = 0
    offset: bool = False
    short_last_block: bool = False


class TensorOutline(_Record, frozen=True):
    dtype: str
    shape: tuple[int, ...]
    scales: ScalesOutline | None = None
    constant: bool = False
    # Of an input that is not plain data, as `Input` has it.
    role: str = ""

    @property
    def type(self) -> str:
        return type_name(self.dtype, self.scales is not None)


class AttributeOutline(_Record, frozen=True, array_like=True):
    name: str
    # A float that JSON cannot hold is text, as in "inf".
    value: Value
    # Its `Role`, in lower case.
    role: str = ""

    def has_role(self, role: Role) -> bool:
        return self.role == role.name.lower()


class LayerOutline(_Record, frozen=True, cache_hash=True):
    op: str
    # None stands for an optional input that is absent.
    inputs: tuple[TensorOutline | None, ...]
    outputs: tuple[TensorOutline, ...]
    # Those that are required, or are not at their defaults.
    attrs: tuple[AttributeOutline, ...] = ()
    # The names of the optional inputs that it has.
    optional: tuple[str, ...] = ()
    # The positions of the inputs that are broadcast to the output.
    broadcast: tuple[int, ...] = ()
    # Of the first input and the output, if the op has a layout.
    channel_axis: int | None = None

    @property
    def operands(self) -> tuple[TensorOutline, ...]:
        return tuple(filter(None, self.inputs))

    @property
    def tensors(self) -> tuple[TensorOutline, ...]:
        return self.operands + self.outputs

    @property
    def variant(self) -> str:
        return next((str(a.value) for a in self.attrs if a.has_role(Role.VARIANT)), "")

    @property
    def is_empty(self) -> bool:
        return any(0 in tensor.shape for tensor in self.tensors)

    @property
    def is_function(self) -> bool:
        """Whether it is one of an op's functions of one value, such as exp."""
        x, y, *others = self.tensors
        return bool(self.variant) and not others and (x.type, x.shape) == (y.type, y.shape)


Outline: TypeAlias = tuple[LayerOutline, ...]
# Each layer's name and the tensors that it reads. The last, nameless, reads the graph's outputs.
Wiring: TypeAlias = tuple[tuple[str, ...], ...]


def outline(graph: Graph) -> Outline:
    return tuple([layer_outline(node.layer) for node in graph.op_nodes[:MAX_LAYERS]])


def wiring(graph: Graph) -> Wiring:
    if len(graph.op_nodes) > MAX_LAYERS:
        return ()
    return (*((node.name, *node.inputs) for node in graph.op_nodes), ("", *graph.outputs))


@remembered
def layer_outline(layer: Layer) -> LayerOutline:
    first = layer.inputs[0]
    inputs = [_tensor(info, first) if info else None for info in layer.inputs]
    outputs = [_tensor(info, first) for info in layer.outputs]
    return with_roles(OPS[layer.op], inputs, outputs, layer.attrs.given())


def with_roles(
    op: Op,
    inputs: Sequence[TensorOutline | None],
    outputs: Sequence[TensorOutline],
    given: Mapping[str, Any],
) -> LayerOutline:
    """Add what the op's declaration says of these inputs and attributes."""
    present = [(i, x, op.input(i)) for i, x in enumerate(inputs) if x]
    marked = list(inputs)
    for position, tensor, declared in present:
        if declared.role != "data":
            marked[position] = replace(tensor, role=declared.role)
    role_of = roles(op.attrs)
    attrs = (
        AttributeOutline(name, _value(value), role_of[name].name.lower() if name in role_of else "")
        for name, value in given.items()
    )
    stretched = (i for i, x, own in present if own.role == "data" and x.shape != outputs[0].shape)
    return LayerOutline(
        op.name,
        tuple(marked),
        tuple(outputs),
        tuple(attrs),
        tuple([declared.name for _, _, declared in present if declared.optional]),
        tuple(stretched) if isinstance(op, Pointwise) else (),
        _channel_axis(op, given),
    )


def _channel_axis(op: Op, given: Mapping[str, Any]) -> int | None:
    for name, default in _layouts(op.attrs):
        if "c" in (letters := str(given.get(name, default))):
            return letters.index("c")
    return None


@cache
def _layouts(record: type[Attrs]) -> list[tuple[str, Any]]:
    """Each attribute that is a layout, with its default."""
    return [(f.name, f.default) for f in fields(record) if roles(record).get(f.name) is Role.LAYOUT]


def _tensor(info: TensorInfo, first: TensorInfo) -> TensorOutline:
    scales = None
    if info.quantized:
        scales = ScalesOutline(
            "block" if info.block_size else "tensor" if info.axis is None else "axis",
            anywhere(np.asarray(info.zero_point)),
            first.quantized and info.quantization != first.quantization,
            info.block_size or 0,
            info.offset is not None,
            bool(info.block_size and info.shape[info.axis or 0] % info.block_size),
        )
    return TensorOutline(NAMES[info.dtype], info.shape, scales, info.constant)


def _value(value: Any, depth: int = 0) -> Any:
    if isinstance(value, tuple | list) and depth < 2:
        return tuple([_value(part, depth + 1) for part in value])
    if isinstance(value, float):
        return float(f"{value:g}") if math.isfinite(value) else str(value)
    return value if isinstance(value, int | str | None) else str(value)
