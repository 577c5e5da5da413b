"""Smaller ONNX files, in the very nodes of a user's own."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path

import onnx
from onnx import helper, numpy_helper, shape_inference

from refkit.core.dtypes import Shape
from refkit.core.tensor import TensorInfo
from refkit.formats.naming import Names
from refkit.formats.onnx.blocks import PRODUCT
from refkit.formats.onnx.opsets import element_type
from refkit.formats.onnx.reading.exposing import RANDOM, load_with_data
from refkit.formats.onnx.reading.protos import (
    attributes,
    dtype_of,
    fixed_shape,
    node_name,
    open_shape,
    operator_type,
)
from refkit.formats.reading import FileTensor
from refkit.formats.reading.cutting import Cutout, FileNode, ModelFile

# From this version on, an initializer need not be an input. One that is may be overridden.
_PLAIN_INITIALIZERS = 4
# MatMulNBits's accuracy_level for an input in int8.
_INT8_LEVEL = 4


class OnnxFile(ModelFile):
    format = "onnx"

    def __init__(self, path: Path) -> None:
        self._path, self._model = path, load_with_data(path)
        graph = self._model.graph
        self._dense = {each.name: each for each in graph.initializer}
        self._sparse = {each.values.name: each for each in graph.sparse_initializer}
        self._declared = {each.name: each for each in graph.input}
        self.inputs = [x for x in self._declared if x not in self._dense and x not in self._sparse]
        self.outputs = [each.name for each in graph.output]
        self.nodes = list(map(self._described, graph.node))
        self.has_open_axes = any(fixed_shape(self._declared[x].type) is None for x in self.inputs)

    def _described(self, node: onnx.NodeProto) -> FileNode:
        kind, reads = operator_type(node), list(_reads(node))
        stored = [self._dense[name] for name in reads if name in self._dense]
        stored += [each.t for each in node.attribute if each.t.data_type]
        attrs = attributes(node) if node.op_type == PRODUCT else {}
        return FileNode(
            node_name(node),
            kind,
            tuple(reads),
            tuple(filter(None, node.output)),
            weight=sum(math.prod(x.dims) * dtype_of(x.data_type).itemsize for x in stored),
            is_random=kind.startswith(RANDOM),
            activation_block=attrs["block_size"] * (attrs.get("accuracy_level") == _INT8_LEVEL)
            if "block_size" in attrs
            else 0,
        )

    def tensor_name(self, tensor: FileTensor) -> str:
        return str(tensor)

    def whole(self, inputs: Mapping[FileTensor, TensorInfo]) -> bytes:
        content = self._path.read_bytes()
        # The key that marks external data. A chance match in weights only costs a serialization.
        return self._model.SerializeToString() if b"\x0a\x08location" in content else content

    def cut(self, cutouts: Sequence[Cutout]) -> bytes:
        source = self._model
        model = onnx.ModelProto(
            ir_version=max(source.ir_version, _PLAIN_INITIALIZERS),
            opset_import=source.opset_import,
            producer_name=source.producer_name,
            producer_version=source.producer_version,
        )
        graph, tensors, nodes = model.graph, Names(), Names()
        graph.name = source.graph.name or "piece"
        reads = dict.fromkeys(x for c in cutouts for n in c.nodes for x in self.nodes[n].inputs)
        stored = [str(name) for name in reads if name in self._dense or name in self._sparse]
        for name in stored:
            tensors.unique(name)
        # Results have the first claim to their names.
        results = [
            {x: tensors.unique(str(x)) for n in cutout.nodes for x in self.nodes[n].outputs}
            for cutout in cutouts
        ]
        for cutout, names in zip(cutouts, results, strict=True):
            names |= {x: tensors.unique(str(x)) for x in (*cutout.inputs, *cutout.constants)}
            for place in cutout.nodes:
                node = graph.node.add()
                node.CopyFrom(source.graph.node[place])
                node.name = node.name and nodes.unique(node.name)
                _rename(node, names)
            for x, data in cutout.constants.items():
                graph.initializer.append(numpy_helper.from_array(data, names[x]))
            for ends, infos in ((graph.input, cutout.inputs), (graph.output, cutout.outputs)):
                for x, info in infos.items():
                    axes = self._axes(str(x), info.shape) if cutout.open_axes else info.shape
                    kind = element_type(info.dtype)
                    ends.append(helper.make_tensor_value_info(names[x], kind, axes))
        for name in stored:
            if name in self._sparse:
                graph.sparse_initializer.add().CopyFrom(self._sparse[name])
            else:
                graph.initializer.add().CopyFrom(self._dense[name])
            if name in self._declared and source.ir_version >= _PLAIN_INITIALIZERS:
                graph.input.append(self._declared[name])
        return model.SerializeToString()

    @cached_property
    def _inferred(self) -> Mapping[str, onnx.TypeProto]:
        graph = shape_inference.infer_shapes(self._model).graph
        return {x.name: x.type for x in (*graph.value_info, *graph.output, *graph.input)}

    def _axes(self, name: str, shape: Shape) -> list[int | str | None]:
        """What a runtime can know of the tensor's shape before it has seen the inputs."""
        axes = open_shape(self._inferred.get(name, onnx.TypeProto()))
        if axes is None or len(axes) != len(shape):
            return [None] * len(shape)
        pairs = zip(axes, shape, strict=True)
        return [length if isinstance(axis, int) else axis or None for axis, length in pairs]


def _subgraphs(node: onnx.NodeProto) -> Iterator[onnx.GraphProto]:
    for attribute in node.attribute:
        yield from (attribute.g,) if attribute.HasField("g") else attribute.graphs


def _reads(node: onnx.NodeProto) -> Iterator[str]:
    """A subgraph may read any value around it."""
    yield from filter(None, node.input)
    for graph in _subgraphs(node):
        own = {each.name for each in (*graph.input, *graph.initializer)}
        own.update(name for inner in graph.node for name in inner.output)
        reads = [name for inner in graph.node for name in _reads(inner)]
        yield from (x for x in (*reads, *(y.name for y in graph.output)) if x not in own)


def _rename(node: onnx.NodeProto, names: Mapping[FileTensor, str]) -> None:
    node.input[:] = [names.get(name, name) for name in node.input]
    node.output[:] = [names.get(name, name) for name in node.output]
    for graph in _subgraphs(node):
        for inner in graph.node:
            _rename(inner, names)
        for each in (*graph.input, *graph.initializer, *graph.output):
            each.name = names.get(each.name, each.name)


open_file = OnnxFile
