"""Layers and graphs as JSON, with the arrays that travel beside it."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import msgspec

from refkit.backends.remote import version1
from refkit.backends.remote.protocol import VERSIONS
from refkit.core.attributes import Attrs
from refkit.core.dtypes import NAMES, Array, Shape
from refkit.core.layer import Layer
from refkit.core.quantization import PARAMETERS, Quantization
from refkit.core.spelling import PLAIN, Spelling
from refkit.core.tensor import TensorInfo
from refkit.graph import Graph, Node
from refkit.graph.graph import CONSTANT
from refkit.ops import OPS

Wire = dict[str, Any]
_PLAIN_KEYS = {"dtype", "shape", "constant"}


class Describer:
    """Describes for one message. `tensors` has the constants, and gains the scales of blocks.

    Raises `Inexpressible` for what the version cannot say.
    """

    def __init__(self, constants: Iterable[Array] = (), version: int = VERSIONS[-1]) -> None:
        self.tensors, self._version = list(constants), version
        self._blocks: dict[Quantization, Wire] = {}

    def graph(self, graph: Graph) -> list[Wire]:
        return [
            {
                "name": node.name,
                "reads": node.layer.with_gaps(node.inputs),
                **self.layer(node.layer),
            }
            for node in graph.nodes
        ]

    def layer(self, layer: Layer) -> Wire:
        attrs = msgspec.structs.asdict(layer.attrs)
        if self._version == 1:
            attrs = {name: attrs[name] for name in version1.attributes(layer)}
        return {
            "op": layer.op,
            "attrs": {key: _spelled(value) for key, value in attrs.items()},
            "inputs": [info and self._tensor(info) for info in layer.inputs],
            "outputs": list(map(self._tensor, layer.outputs)),
        }

    def _tensor(self, info: TensorInfo) -> Wire:
        plain = {"dtype": NAMES[info.dtype], "shape": info.shape, "constant": info.constant}
        if not info.quantized:
            return plain
        fields = info.quantization.fields
        if not info.blocked:
            return plain | {name: fields[name] for name in ("scale", "zero_point", "axis")}
        if info.quantization not in self._blocks:
            self._blocks[info.quantization] = {
                name: self._sent(fields[name]) for name in PARAMETERS
            }
        return plain | fields | self._blocks[info.quantization]

    def _sent(self, array: Array | None) -> Wire | None:
        if array is None:
            return None
        self.tensors.append(array)
        return {"tensor": len(self.tensors) - 1}


def _spelled(value: Any) -> Any:
    """JSON has no number for these, and C's strtod reads their names."""
    if isinstance(value, tuple):
        return [_spelled(item) for item in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


@lru_cache(maxsize=1024)
def _plain(shape: Shape, dtype: Any, constant: bool) -> TensorInfo:
    """A case describes each tensor to `supports`, and at both of its ends in each spelling."""
    return TensorInfo(shape, dtype, constant=constant)


def read_layer(wire: Wire, tensors: Sequence[Array]) -> Layer:
    def info(described: Wire) -> TensorInfo:
        if described.keys() == _PLAIN_KEYS:
            return _plain(tuple(described["shape"]), described["dtype"], described["constant"])
        sent: Wire = {k: tensors[v["tensor"]] for k, v in described.items() if isinstance(v, dict)}
        return TensorInfo(**described | sent)

    op = OPS.get(wire["op"])
    attrs = msgspec.convert(wire["attrs"], op.attrs if op else Attrs, strict=False)
    inputs = tuple(described and info(described) for described in wire["inputs"])
    return Layer(wire["op"], attrs, inputs, tuple(map(info, wire["outputs"])))


def read_graph(
    wire: list[Wire],
    tensors: Sequence[Array],
    spelling: Spelling = PLAIN,
    sizes: Sequence[list[Wire]] = (),
) -> Graph:
    constants = iter(tensors)
    nodes = (
        Node(
            node["name"],
            read_layer(node, tensors),
            tuple(name for name in node["reads"] if name is not None),
            next(constants) if node["op"] == CONSTANT else None,
        )
        for node in wire
    )
    return Graph(nodes, spelling, (read_graph(size, tensors, spelling) for size in sizes))
