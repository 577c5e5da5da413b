"""Walking an ONNX graph."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import onnx

from refkit.core.dtypes import Array, Shape
from refkit.formats.onnx.opsets import element_type
from refkit.formats.onnx.reading.call import READERS
from refkit.formats.onnx.reading.checking import check_nodes
from refkit.formats.onnx.reading.nodes import NodeReader
from refkit.formats.onnx.reading.protos import (
    array,
    densified,
    load,
    node_name,
    open_shape,
    operator_type,
    opset_versions,
)
from refkit.formats.onnx.reading.scope import Scope
from refkit.formats.onnx.reading.work import multiply_adds
from refkit.formats.reading import FileValues, ImportedModel, Inputs, ModelError
from refkit.formats.reading.assembler import LACKS, ModelAssembler
from refkit.formats.reading.inputs import OpenShape
from refkit.formats.reading.tensor import ModelTensor
from refkit.graph.graph import dependency_order


def read(path: Path, given: Inputs, values: FileValues) -> ImportedModel:
    (model, constants), assembler = _without_weights(path), ModelAssembler()
    graph, scope = model.graph, Scope(opset_versions(model), assembler, values)
    for name, data in constants:
        scope.define(name, data)
    # Up to IR version 3, initializers are listed as inputs too.
    inputs = {each.name: each.type for each in graph.input if each.name not in scope.types}
    scope.types.update(inputs)
    tensors = {name: kind for name, kind in inputs.items() if kind.tensor_type.elem_type}
    settled = given.settle(
        {name: open_shape(kind) for name, kind in tensors.items()}, assembler.notes
    )
    for name, shape in settled.shapes.items():
        if tensor := scope.declare(name, tensors[name].tensor_type.elem_type, shape):
            tensor.sample = values.get(name, settled.samples.get(name))
            assembler.input(tensor, name)

    check_nodes(model, [*READERS, "Constant"])
    reader = NodeReader(graph, scope, assembler)
    recorded = {each.name: each.type for each in (*graph.value_info, *graph.output)}
    positions = {tuple(node.output): index for index, node in enumerate(graph.node)}
    for node in _in_order(graph, scope):
        try:
            reader.read(node)
        except LACKS as lack:
            reads = scope.tensors(node.input)
            outputs = list(_stand_ins(node, scope, assembler, recorded, settled.lengths))
            work = multiply_adds(node, scope.types)
            assembler.lacking(node_name(node), operator_type(node), lack, reads, outputs, work)
        assembler.place(positions[tuple(each.output)] for each in reader.together)
    ends = list(_outputs(graph, scope))
    folded = scope.arrays(name for node in graph.node for name in node.output)
    return assembler.finish(ends, map(operator_type, graph.node), scope.sources, folded)


def _without_weights(path: Path) -> tuple[onnx.ModelProto, list[tuple[str, Array]]]:
    """The model, and its initializers apart."""
    model, folder = load(path), path.parent
    constants = [(each.name, array(each, folder)) for each in model.graph.initializer]
    constants += [(x.values.name, densified(x, folder)) for x in model.graph.sparse_initializer]
    # Protobuf frees what was cleared only with the whole message.
    return onnx.ModelProto.FromString(model.SerializeToString()), constants


def _in_order(graph: onnx.GraphProto, scope: Scope) -> list[onnx.NodeProto]:
    """Nodes that depend on no input come first, so that looking ahead finds their results."""
    nodes = {str(index): node for index, node in enumerate(graph.node)}
    makers = {name: key for key, node in nodes.items() for name in node.output if name}
    defined = {"", *makers, *scope.types}
    for node in nodes.values():
        if not (node.op_type and node.output) or not defined.issuperset(node.input):
            raise ModelError(f"the model is damaged: {node_name(node)!r} has a loose end")
    for output in graph.output:
        if output.name not in defined:
            raise ModelError(f"the model is damaged: nothing gives its output {output.name!r}")
    results = [name for node in nodes.values() for name in node.output if name]
    if len(results) > len(makers) or not scope.types.keys().isdisjoint(makers):
        raise ModelError("the model is damaged: two values have one name")
    needs = {key: [makers[x] for x in node.input if x in makers] for key, node in nodes.items()}
    fixed, first, rest = {"", *filter(scope.is_constant, scope.types)}, [], []
    for node in map(nodes.__getitem__, dependency_order(needs)):
        if fixed.issuperset(node.input):
            fixed.update(node.output)
            first.append(node)
        else:
            rest.append(node)
    return first + rest


def _stand_ins(
    node: onnx.NodeProto,
    scope: Scope,
    assembler: ModelAssembler,
    recorded: Mapping[str, onnx.TypeProto],
    lengths: Mapping[str, int],
) -> Iterator[ModelTensor]:
    """Types come from a run, from ONNX's rules, from the model's records or the first input."""
    inferred, nothing = scope.inferred(node), onnx.TypeProto()
    first = scope.types.get(node.input[0], nothing) if node.input else nothing
    for name in filter(None, node.output):
        evidence = [inferred.get(name, nothing), recorded.get(name, nothing)]
        if (ran := scope.run.get(name)) is not None:
            evidence = [onnx.helper.make_tensor_type_proto(element_type(ran.dtype), ran.shape)]
        scope.types[name] = next((k for k in evidence if k.WhichOneof("value")), nothing)
        if scope.types[name].WhichOneof("value") not in ("tensor_type", None):
            continue
        element = next(filter(None, (k.tensor_type.elem_type for k in (*evidence, first))), 0)
        shapes = [
            [lengths.get(str(n), n) for n in s] for s in map(open_shape, evidence) if s is not None
        ]
        shape, certain = _likely_shape(shapes, open_shape(first) or ())
        if element and (tensor := scope.declare(name, element, shape)):
            tensor.name = node_name(node)
            if not certain:
                assembler.assume(name, shape)
            yield tensor


def _likely_shape(shapes: Sequence[OpenShape], guess: OpenShape) -> tuple[Shape, bool]:
    """Each length from the first shape that fixes it, and whether one always did."""
    rank = len(shapes[0] if shapes else guess)
    columns = list(zip(*(s for s in (*shapes, guess, [1] * rank) if len(s) == rank), strict=True))
    firsts = [next(i for i, n in enumerate(column) if isinstance(n, int)) for column in columns]
    witnesses = sum(len(shape) == rank for shape in shapes)
    shape = tuple(int(column[i]) for column, i in zip(columns, firsts, strict=True))
    return shape, max(firsts, default=0) < witnesses


def _outputs(graph: onnx.GraphProto, scope: Scope) -> Iterator[ModelTensor]:
    for output in graph.output:
        with suppress(*LACKS):
            value = scope.value(output.name)
            yield (
                value
                if isinstance(value, ModelTensor)
                else ModelTensor.constant(output.name, value)
            )
