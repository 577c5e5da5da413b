"""An ONNX file that gives tensors from within."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import onnx

from refkit.formats.onnx.reading.protos import load, operator_type, take_in
from refkit.formats.reading import FileTensor, FileValues

RANDOM = ("Random", "Bernoulli", "Multinomial")
# The attribute is a float32.
_SEEDS = 2**24


def with_outputs(
    path: Path, inputs: FileValues, outputs: Sequence[FileTensor], seed: int
) -> tuple[bytes, list[FileTensor]]:
    model = load_with_data(path)
    graph = model.graph
    for position, node in enumerate(graph.node):
        seeded = any(attribute.name == "seed" for attribute in node.attribute)
        if operator_type(node).startswith(RANDOM) and not seeded:
            own = float((seed * len(graph.node) + position) % _SEEDS)
            node.attribute.append(onnx.helper.make_attribute("seed", own))
    for each in graph.input:
        if each.name in inputs:
            kind = each.type.tensor_type.elem_type
            each.type.CopyFrom(onnx.helper.make_tensor_type_proto(kind, inputs[each.name].shape))
    if outputs:
        del graph.output[:]
        graph.output.extend(onnx.ValueInfoProto(name=str(name)) for name in outputs)
    constants = {each.name for each in graph.initializer}
    return model.SerializeToString(), [x.name for x in graph.input if x.name not in constants]


def load_with_data(path: Path) -> onnx.ModelProto:
    """A runtime that is given bytes would look for external data in its working directory."""
    model = load(path)
    for tensor in _stored_tensors(model.graph):
        take_in(tensor, path.parent)
    return model


def _stored_tensors(graph: onnx.GraphProto) -> Iterator[onnx.TensorProto]:
    yield from graph.initializer
    sparse = list(graph.sparse_initializer)
    for attribute in (each for node in graph.node for each in node.attribute):
        yield from (attribute.t, *attribute.tensors)
        sparse.append(attribute.sparse_tensor)
        for inner in (attribute.g, *attribute.graphs):
            yield from _stored_tensors(inner)
    yield from (part for each in sparse for part in (each.values, each.indices))
