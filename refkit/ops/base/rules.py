"""Constraints that several op families share. A check gives the offending value."""

from collections.abc import Iterable

from refkit.core.dtypes import INT32, INT64, Shape
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops.base.declaration import constraint

INDEX_TYPES = (INT32.name, INT64.name)


def listed(infos: Iterable[TensorInfo]) -> str:
    return ", ".join(map(str, infos))


def is_operand(info: TensorInfo) -> bool:
    """Float, or quantized in up to 16 bits: a type that real arithmetic reads and writes."""
    return info.is_float or (info.quantized and info.element.bits <= 16)


def is_index(info: TensorInfo) -> bool:
    return info.dtype in (INT32, INT64) and not info.quantized


def one_integer_type(infos: tuple[TensorInfo, ...]) -> bool:
    return all(info.is_plain_integer and info.dtype == infos[0].dtype for info in infos)


def mixed_types(infos: tuple[TensorInfo, ...]) -> object:
    return not (all(map(is_operand, infos)) or one_integer_type(infos)) and listed(infos)


NUMERIC_RULE = "tensors are all float or quantized (8 or 16 bits), or all one plain integer dtype"


@constraint(NUMERIC_RULE)
def numeric_types(layer: Layer) -> object:
    return mixed_types(layer.tensors)


@constraint("every tensor is float or quantized (8 or 16 bits)")
def real_types(layer: Layer) -> object:
    return listed(info for info in layer.tensors if not is_operand(info))


@constraint("only a bias may be a quantized int64 tensor")
def no_quantized_int64(layer: Layer) -> object:
    return listed(info for info in layer.tensors if info.quantized and info.dtype == INT64)


@constraint("axis lies in [-rank, rank) of the first input")
def axis_in_range(layer: Layer) -> object:
    rank = layer.inputs[0].rank
    return not -rank <= layer.attrs.axis < rank and f"axis {layer.attrs.axis} for rank {rank}"


@constraint("the axis is not empty")
def nonempty_axis(layer: Layer) -> object:
    x = layer.inputs[0]
    return x.shape[layer.attrs.axis] == 0 and f"axis {layer.attrs.axis} of {x}"


def shapes_clash(a: Shape, b: Shape) -> object:
    """Two shapes that do not broadcast."""
    clash = any(m != n and 1 not in (m, n) for m, n in zip(a[::-1], b[::-1], strict=False))
    return clash and f"{list(a)} and {list(b)}"
