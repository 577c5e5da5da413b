"""A case's layers in a few bytes, from which a report groups failures and draws graphs.

A layer reads `Pad i8qz[2,3] > i8qz[2,5] padding=((0,0),(1,1))`: op, inputs, outputs, and the
attributes that are not at their defaults. After a dtype, q means one scale, p a scale for each
channel, z a zero point, r another quantization than the first input's, and k constant.
"""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec

from refkit.core.attributes import Attrs
from refkit.core.dtypes import DTYPES, Shape
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph

# More are neither readable as a picture nor telling as a list.
MAX_LAYERS = 40
_SHORT = {dtype: re.sub("loat|(?<=u)int|nt", "", name) for name, dtype in DTYPES.items()}
_LONG = {_SHORT[dtype]: name for name, dtype in DTYPES.items()}
_TENSOR = re.compile(r"(bool|\D+\d+)(\w*)\[(.*)\]")

# Each layer's name and the tensors that it reads. The last, nameless, reads the graph's outputs.
Wiring = tuple[tuple[str, ...], ...]


def outline(graph: Graph) -> str:
    return "; ".join([_layer(node.layer) for node in graph.op_nodes[:MAX_LAYERS]])


def wiring(graph: Graph) -> Wiring:
    if len(graph.op_nodes) > MAX_LAYERS:
        return ()
    return (*((node.name, *node.inputs) for node in graph.op_nodes), ("", *graph.outputs))


def _layer(layer: Layer) -> str:
    first = layer.inputs[0]
    attrs: Attrs = layer.attrs
    words = [layer.op, *[_tensor(info, first) for info in layer.inputs], ">"]
    words += [_tensor(info, first) for info in layer.outputs]
    for name, default in _defaults(type(attrs)).items():
        if (value := getattr(attrs, name)) != default:
            words.append(f"{name}={_value(value)}")
    return " ".join(words)


def _tensor(info: TensorInfo, first: TensorInfo) -> str:
    flags = ""
    if info.scale is not None:
        if info.axis is None:
            flags = "qz" if info.zero_point else "q"
        else:
            flags = "pz" if info.zero_points.any() else "p"
        if first.scale is not None and info.quantization != first.quantization:
            flags += "r"
    if info.constant:
        flags += "k"
    return f"{_SHORT[info.dtype]}{flags}[{','.join(map(str, info.shape))}]"


def _value(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({','.join(map(_value, value))})"
    return f"{value:g}" if isinstance(value, float) else str(value).lower()


@cache
def _defaults(attrs: type) -> dict[str, Any]:
    """`msgspec.NODEFAULT` stands for a required attribute's."""
    return {field.name: field.default for field in msgspec.structs.fields(attrs)}


@dataclass(frozen=True)
class TensorOutline:
    dtype: str
    flags: str
    shape: Shape

    @property
    def type(self) -> str:
        return f"quantized {self.dtype}" if self.flags.startswith(("q", "p")) else self.dtype


@dataclass(frozen=True)
class LayerOutline:
    op: str
    inputs: tuple[TensorOutline, ...]
    outputs: tuple[TensorOutline, ...]
    attrs: dict[str, str]


def read_outline(text: str) -> list[LayerOutline]:
    """A layer that a newer or a damaged file spells otherwise is left out."""
    layers = []
    for part in text.split("; "):
        before, _, after = part.partition(" > ")
        op, *words = before.split(" ")
        attrs = dict(word.split("=", 1) for word in after.split(" ") if "=" in word)
        inputs, outputs = (
            tuple(filter(None, map(_read_tensor, side))) for side in (words, after.split(" "))
        )
        if inputs and outputs:
            layers.append(LayerOutline(op, inputs, outputs, attrs))
    return layers


@cache
def _read_tensor(word: str) -> TensorOutline | None:
    match = _TENSOR.fullmatch(word)
    if not match or match[1] not in _LONG:
        return None
    return TensorOutline(_LONG[match[1]], match[2], tuple(map(int, re.findall(r"\d+", match[3]))))
