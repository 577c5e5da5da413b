"""From a graph to the bytes of an ONNX model."""

from collections.abc import Collection, Container

from onnx import ValueInfoProto, helper

from refkit import __version__
from refkit.core.layer import Layer
from refkit.core.spelling import USUAL_OPSETS
from refkit.formats.custom import HasCustom, every
from refkit.formats.onnx import (  # noqa: F401
    attention,
    elementwise,
    exported,
    fused,
    hybrid,
    indexing,
    movement,
    normalization,
    qlinear,
    recurrent,
    spatial,
    sums,
)
from refkit.formats.onnx.custom import lower_custom
from refkit.formats.onnx.dynamic import described, merge
from refkit.formats.onnx.lowering import lowering_of
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.formats.onnx.opsets import ir_version, usable_opsets
from refkit.formats.spelling import SpelledModel, Speller
from refkit.graph import Graph, expand
from refkit.ops import OPS

_WHO = "the ONNX writer"


def write_onnx(
    graph: Graph, has_custom: HasCustom = every, microsoft_operators: Container[str] = ()
) -> bytes:
    return spell_onnx(graph, has_custom, microsoft_operators).model


def spell_onnx(
    graph: Graph,
    has_custom: HasCustom = every,
    microsoft_operators: Container[str] = (),
    opsets: Collection[int] = USUAL_OPSETS,
) -> SpelledModel:
    """A model with the graph's inputs and outputs, in order. Raises `Unsupported`.

    A quantized tensor is held as its codes, and plainly a layer on such tensors stands between
    DequantizeLinear and QuantizeLinear. Constants are initializers. Of ONNX Runtime's own
    operators, only those that are named are used. `opsets` are those that the runtime loads.
    """
    speller, usable = Speller(graph.spelling), usable_opsets(opsets, graph.spelling.opset)
    speller.follow("opset")
    sizes = [
        _built(ModelBuilder(microsoft_operators, speller, usable), size, has_custom)
        for size in (graph, *graph.sizes)
    ]
    model, followed = sizes[0], speller.followed(_WHO)
    if graph.sizes:
        merge(model, sizes[1:])

    def values(part: str, skipped: Container[str] = ()) -> list[ValueInfoProto]:
        names = (name for name in getattr(model, part) if name not in skipped)
        return [described(name, [getattr(size, part)[name] for size in sizes]) for name in names]

    body = helper.make_graph(
        model.nodes,
        "refkit",
        values("inputs"),
        values("outputs"),
        list(model.initializers.values()),
        value_info=values("declared", model.outputs),
    )
    whole = helper.make_model(
        body,
        ir_version=ir_version(model.opsets[""]),
        opset_imports=[helper.make_opsetid(*opset) for opset in model.opsets.items()],
        producer_name="refkit",
        producer_version=__version__,
    )
    return SpelledModel(whole.SerializeToString(), followed)


def _built(model: ModelBuilder, graph: Graph, has_custom: HasCustom) -> ModelBuilder:
    def has(layer: Layer) -> bool:
        if OPS[layer.op].onnx_operator and has_custom(layer.op):
            return not model.speller.decomposes(layer)
        return lowering_of(model, layer) is not None

    graph = expand(graph, has, _WHO)
    model.names.update(graph.tensors)
    model.inputs = {name: graph.tensors[name] for name in graph.inputs}
    values = {
        name: Value(name, graph.tensors[name].dtype, graph.constants.get(name))
        for name in (*graph.inputs, *graph.constants)
    }
    for node in graph.op_nodes:
        model.scope, layer = node.name, model.speller.with_axes(node.layer)
        inputs = [Stored(values[name], graph.tensors[name]) for name in node.inputs]
        results = (lowering_of(model, layer) or lower_custom)(model, layer, inputs)
        values.update(zip(node.outputs, (result.value for result in results), strict=True))
    for name in graph.outputs:
        model.scope, value = name, values[name]
        # Runtimes want each output to be the result of a node of its own.
        if value.name in model.outputs or value.name in graph.inputs or value.data is not None:
            value = model.node("Identity", value)
        model.outputs[value.name] = graph.tensors[name]
    return model
