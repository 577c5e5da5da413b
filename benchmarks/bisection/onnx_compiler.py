"""ONNX Runtime behind a compiler with bugs: `onnx_compiler.py:Compiler?bugs=mask,variance`.

Each bug is a rewrite of every place that matches its pattern, and returns the nodes to blame.
"""

import os
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import NodeProto, helper, numpy_helper

from refkit.backends.base import Runnable
from refkit.backends.runtimes.onnxruntime import OnnxRuntimeBackend

PRODUCTS = ("MatMul", "MatMulNBits")


class Rewriter:
    def __init__(self, model: bytes) -> None:
        self.model = onnx.load_from_string(model)
        self.nodes = list(self.model.graph.node)
        self.makers = {name: node for node in self.nodes for name in node.output}
        self.constants = {each.name: each for each in self.model.graph.initializer}
        self.constants |= {
            node.output[0]: node.attribute[0].t for node in self.nodes if node.op_type == "Constant"
        }
        # A dry run only finds the places.
        self.kills = True

    def chains(self, *kinds: str | Sequence[str]) -> Iterator[list[NodeProto]]:
        """Nodes of these types, each of which reads the one before."""
        *earlier, last = ((kind,) if isinstance(kind, str) else kind for kind in kinds)
        for node in [node for node in self.nodes if node.op_type in last]:
            chain = [node]
            for wanted in reversed(earlier):
                makers = (self.makers[x] for x in chain[0].input if x in self.makers)
                if not (fitting := [maker for maker in makers if maker.op_type in wanted]):
                    break
                chain.insert(0, fitting[0])
            else:
                yield chain

    def constant(self, node: NodeProto) -> int | None:
        """The position of its first constant input."""
        return next((i for i, name in enumerate(node.input) if name in self.constants), None)

    def data(self, node: NodeProto, position: int) -> Any:
        return numpy_helper.to_array(self.constants[node.input[position]]).copy()

    def add_constant(self, data: Any) -> str:
        name = f"planted_{len(self.constants)}"
        self.constants[name] = tensor = numpy_helper.from_array(np.asarray(data), name)
        self.model.graph.initializer.append(tensor)
        return name

    def after(self, node: NodeProto, kind: str, *others: str, **attrs: Any) -> NodeProto:
        """Pass the node's result through a new node of this kind, and return the new node."""
        result, node.output[0] = node.output[0], f"planted_{len(self.nodes)}_result"
        added = helper.make_node(kind, [node.output[0], *others], [result], **attrs)
        self.nodes.insert(next(i for i, x in enumerate(self.nodes) if x is node) + 1, added)
        return added

    def scale(self, node: NodeProto, factor: float) -> None:
        types = {each.type.tensor_type.elem_type for each in self.model.graph.input}
        types |= {each.data_type for each in self.constants.values()}
        dtype = np.float16 if onnx.TensorProto.FLOAT16 in types else np.float32
        self.after(node, "Mul", self.add_constant(np.array(factor, dtype)))

    def finished(self) -> bytes:
        copies = [NodeProto.FromString(node.SerializeToString()) for node in self.nodes]
        del self.model.graph.node[:]
        self.model.graph.node.extend(copies)
        return self.model.SerializeToString()


Places = Iterator[Sequence[NodeProto]]
BUGS: dict[str, Callable[[Rewriter], Places]] = {}


def bug(rewrite: Callable[[Rewriter], Places]) -> Callable[[Rewriter], Places]:
    BUGS[rewrite.__name__] = rewrite
    return rewrite


@bug
def mask(graph: Rewriter) -> Places:
    """A fused attention drops its mask."""
    for chain in graph.chains("MatMul", "Div", "Add", "Softmax"):
        chain[3].input[0] = chain[1].output[0]
        yield chain


@bug
def variance(graph: Rewriter) -> Places:
    """A fused norm divides by N − 1, where N is 384."""
    for chain in graph.chains("ReduceMean", "Sub", "Pow", "ReduceMean"):
        graph.scale(chain[3], 384 / 383)
        yield chain


@bug
def residual(graph: Rewriter) -> Places:
    """A residual's buffer is reused while a branch of three to nine nodes with a product runs."""
    for (node,) in graph.chains("Add"):
        for kept, lost in ((0, 1), (1, 0)) if graph.constant(node) is None else ():
            front, products = [node.input[kept]], False
            for length in range(1, 10):
                makers = [graph.makers[name] for name in front if name in graph.makers]
                products |= any(maker.op_type in PRODUCTS for maker in makers)
                front = [name for maker in makers for name in maker.input]
                if length >= 3 and products and node.input[lost] in front:
                    node.input[lost] = node.input[kept]
                    yield [node]
                    break


@bug
def gelu(graph: Rewriter) -> Places:
    """A fused GELU takes tanh(1.2 z) for erf(z)."""
    for chain in graph.chains("Div", "Erf", "Add"):
        chain[1].op_type = "Tanh"
        graph.scale(chain[0], 1.2)
        yield chain


@bug
def tf32(graph: Rewriter) -> Places:
    """Products over more than 1,024 terms round their weights to TF32."""
    for (node,) in graph.chains("MatMul"):
        if graph.constant(node) == 1 and len(weights := graph.data(node, 1)) > 1024:
            bits = (weights.view(np.uint32) + 0x1000) & 0xFFFFE000
            node.input[1] = graph.add_constant(bits.view(np.float32))
            yield [node]


@bug
def scale_twice(graph: Rewriter) -> Places:
    """A divisor is folded into the product before it, and stays as well."""
    for chain in graph.chains("MatMul", "Div"):
        if graph.constant(chain[1]) == 1:
            graph.after(chain[0], "Div", chain[1].input[1])
            yield chain


@bug
def bias_tail(graph: Rewriter) -> Places:
    """A product's fused bias is left out of the last four channels."""
    for chain in graph.chains(PRODUCTS, "Add"):
        if (position := graph.constant(chain[1])) is not None:
            bias = graph.data(chain[1], position)
            bias[..., -4:] = 0
            chain[1].input[position] = graph.add_constant(bias)
            yield chain


@bug
def stale_scale(graph: Rewriter) -> Places:
    """The last of more than 32 blocks has the scale of the one before."""
    for (node,) in graph.chains("MatMulNBits"):
        rows = helper.get_node_attr_value(node, "N")
        if (scales := graph.data(node, 2)).size > 32 * rows:
            scales.reshape(rows, -1)[:, -1] = scales.reshape(rows, -1)[:, -2]
            node.input[2] = graph.add_constant(scales)
            yield [node]


@bug
def transposed(graph: Rewriter) -> Places:
    """A softmax that is fused with the product after it writes its result transposed."""
    for chain in graph.chains("Softmax", "MatMul"):
        graph.after(chain[0], "Transpose", perm=[0, 1, 3, 2])
        yield chain


@bug
def open_axes(graph: Rewriter) -> Places:
    """If any input has an open axis, a square root is good to only eight bits."""
    inputs = (each.type.tensor_type.shape.dim for each in graph.model.graph.input)
    if any(not axis.HasField("dim_value") for axes in inputs for axis in axes):
        for chain in graph.chains("Sqrt"):
            graph.scale(chain[0], 1 + 2**-8)
            yield chain


@bug
def crash(graph: Rewriter) -> Places:
    """Moving a transpose across a reshape aborts the compiler."""
    for chain in graph.chains("MatMul", "Transpose", "Reshape"):
        if graph.kills:
            os.abort()
        yield chain


@bug
def hang(graph: Rewriter) -> Places:
    """Turning a division by a square root into a product never ends."""
    for chain in graph.chains("Sqrt", "Div"):
        while graph.kills:
            time.sleep(1)
        yield chain


def blamed(name: str, model: bytes) -> list[str]:
    """The names of the nodes in which a bug would strike."""
    graph = Rewriter(model)
    graph.kills = False
    return [node.name for chain in BUGS[name](graph) for node in chain]


class Compiler(OnnxRuntimeBackend):
    def __init__(self, bugs: str = "") -> None:
        self._bugs: list[str] = []
        super().__init__()
        self._bugs = list(filter(None, bugs.split(",")))

    def load(self, model: bytes) -> Runnable:
        for name in self._bugs:
            graph = Rewriter(model)
            model = graph.finished() if list(BUGS[name](graph)) else model
        return super().load(model)
