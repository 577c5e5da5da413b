"""What a peer is given, and what it gives back."""

from collections.abc import Callable
from dataclasses import dataclass

from benchmarks.timing import Call
from refkit import Graph, GraphBuilder, Layer
from refkit.core.dtypes import Array


@dataclass(frozen=True)
class Problem:
    layer: Layer
    inputs: list[Array]
    # Those of ONNX Runtime's own operators that an ONNX model may use.
    operators: tuple[str, ...] = ()

    @property
    def constants(self) -> dict[int, Array]:
        return {i: x for i, x in enumerate(self.inputs) if self.layer.inputs[i].constant}

    @property
    def variables(self) -> list[Array]:
        pairs = zip(self.inputs, self.layer.inputs, strict=True)
        return [x for x, info in pairs if not info.constant]

    @property
    def graph(self) -> Graph:
        builder, layer = GraphBuilder(), self.layer
        names = [
            builder.constant(f"x{i}", info, x) if info.constant else builder.input(f"x{i}", info)
            for i, (info, x) in enumerate(zip(layer.inputs, self.inputs, strict=True))
        ]
        builder.layer("y", layer.op, names, layer.outputs, layer.attrs)
        return builder.build(["y", *(f"y:{i}" for i in range(1, len(layer.outputs)))])


# The call to time, and one that then reads the outputs.
Prepared = tuple[Call, Callable[[], list[Array]]]
