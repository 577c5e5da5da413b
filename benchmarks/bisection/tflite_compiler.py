"""LiteRT behind a compiler with bugs: `tflite_compiler.py:Compiler?bugs=padding_side`."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from refkit.backends.base import Runnable
from refkit.backends.runtimes.litert import LiteRtBackend
from refkit.formats.tflite.reading.reader import operator_type


class Rewriter:
    def __init__(self, model: bytes) -> None:
        self.model = schema.ModelT.InitFromPackedBuf(model)
        self.tensors, self.nodes = (
            self.model.subgraphs[0].tensors,
            self.model.subgraphs[0].operators,
        )
        self.makers = {int(node.outputs[0]): node for node in self.nodes}
        for node in self.nodes:
            node.inputs = list(map(int, node.inputs))

    def kind(self, node: Any) -> str:
        return operator_type(self.model.operatorCodes[node.opcodeIndex])

    def pairs(self, first: str, second: str) -> Iterator[tuple[Any, Any]]:
        for node in (node for node in self.nodes if self.kind(node) == second):
            makers = (self.makers[x] for x in node.inputs if x in self.makers)
            yield from [(maker, node) for maker in makers if self.kind(maker) == first][:1]

    def own(self, node: Any, position: int, dtype: Any = None) -> Any:
        """A copy of a constant for this node alone: its data, or without a dtype its record."""
        record = deepcopy(self.tensors[node.inputs[position]])
        data = self.model.buffers[record.buffer].data.copy()
        node.inputs[position], record.buffer = len(self.tensors), len(self.model.buffers)
        self.tensors.append(record)
        self.model.buffers.append(schema.BufferT(data))
        return data.view(dtype).reshape(record.shape) if dtype else record

    def finished(self) -> bytes:
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        return bytes(builder.Output())


Places = Iterator[Sequence[Any]]
BUGS: dict[str, Callable[[Rewriter], Places]] = {}


def bug(rewrite: Callable[[Rewriter], Places]) -> Callable[[Rewriter], Places]:
    BUGS[rewrite.__name__] = rewrite
    return rewrite


@bug
def residual(graph: Rewriter) -> Places:
    """A residual's buffer is reused while a branch of three or more nodes runs."""
    for node in (node for node in graph.nodes if graph.kind(node) == "ADD"):
        for kept, lost in ((0, 1), (1, 0)):
            tensor = node.inputs[kept]
            for length in range(1, 10):
                tensor = graph.makers[tensor].inputs[0] if tensor in graph.makers else None
                if length >= 3 and tensor == node.inputs[lost]:
                    node.inputs[lost] = node.inputs[kept]
                    yield [node]
                    break


@bug
def padding_side(graph: Rewriter) -> Places:
    """Padding that is folded into a strided depthwise convolution all goes to the far side."""
    for pad, node in graph.pairs("PAD", "DEPTHWISE_CONV_2D"):
        if node.builtinOptions.strideW > 1:
            amounts = graph.own(pad, 1, np.int32)
            amounts[:, 1], amounts[:, 0] = amounts.sum(1), 0
            yield pad, node


@bug
def lost_bias(graph: Rewriter) -> Places:
    """A convolution that is fused with an addition loses its bias."""
    for node, add in graph.pairs("CONV_2D", "ADD"):
        graph.own(node, 2, np.int32)[...] = 0
        yield node, add


@bug
def last_channel(graph: Rewriter) -> Places:
    """A fused depthwise and pointwise convolution skips the last channel between them."""
    for depthwise, node in graph.pairs("DEPTHWISE_CONV_2D", "CONV_2D"):
        graph.own(node, 1, np.int8)[..., -1] = 0
        yield depthwise, node


@bug
def truncation(graph: Rewriter) -> Places:
    """A convolution over more than 512 channels rounds down."""
    for node in (node for node in graph.nodes if graph.kind(node) == "CONV_2D"):
        x, _, bias, y = (graph.tensors[n] for n in (*node.inputs, node.outputs[0]))
        if x.shape[-1] > 512:
            half = y.quantization.scale[0] / bias.quantization.scale / 2
            graph.own(node, 2, np.int32)[...] -= np.rint(half).astype(np.int32)
            yield [node]


def blamed(name: str, model: bytes) -> list[str]:
    """The names of the nodes in which a bug would strike."""
    graph = Rewriter(model)
    nodes = (node for place in BUGS[name](graph) for node in place)
    return [graph.tensors[node.outputs[0]].name.decode() for node in nodes]


class Compiler(LiteRtBackend):
    def __init__(self, bugs: str = "") -> None:
        super().__init__()
        self._bugs = list(filter(None, bugs.split(",")))

    def load(self, model: bytes) -> Runnable:
        for name in self._bugs:
            graph = Rewriter(model)
            model = graph.finished() if list(BUGS[name](graph)) else model
        return super().load(model)
