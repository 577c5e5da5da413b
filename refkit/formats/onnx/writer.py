"""From a graph to the bytes of an ONNX model."""

from collections.abc import Container

from onnx import helper

from refkit import __version__
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.custom import HasCustom, every
from refkit.formats.onnx import (  # noqa: F401
    attention,
    elementwise,
    hybrid,
    indexing,
    movement,
    normalization,
    recurrent,
    spatial,
    sums,
)
from refkit.formats.onnx.custom import lower_custom
from refkit.formats.onnx.lowering import LOWERINGS, has_lowering
from refkit.formats.onnx.model import ModelBuilder, Stored, Value, described
from refkit.formats.onnx.opsets import IR_VERSIONS
from refkit.graph import Graph, expand
from refkit.ops import OPS


def write_onnx(
    graph: Graph, has_custom: HasCustom = every, microsoft_operators: Container[str] = ()
) -> bytes:
    """A model with the graph's inputs and outputs, in order. Raises `Unsupported`.

    A quantized tensor is held as its codes, and a layer on such tensors stands between
    DequantizeLinear and QuantizeLinear. Constants are initializers. Of ONNX Runtime's own
    operators, only those that are named are used.
    """

    def has(layer: Layer) -> bool:
        return has_lowering(layer) or bool(OPS[layer.op].onnx_operator and has_custom(layer.op))

    graph = expand(graph, has, "the ONNX writer")
    model = ModelBuilder(graph.tensors, microsoft_operators)
    values = {
        name: Value(name, graph.tensors[name].dtype, graph.constants.get(name))
        for name in (*graph.inputs, *graph.constants)
    }
    for node in graph.op_nodes:
        model.scope = node.name
        inputs = [Stored(values[name], graph.tensors[name]) for name in node.inputs]
        results = LOWERINGS.get(node.op, lower_custom)(model, node.layer, inputs)
        values.update(zip(node.outputs, (result.value for result in results), strict=True))

    outputs: dict[str, TensorInfo] = {}
    for name in graph.outputs:
        model.scope, value = name, values[name]
        # Runtimes want each output to be the result of a node of its own.
        if value.name in outputs or value.name in graph.inputs or value.data is not None:
            value = model.node("Identity", value)
        outputs[value.name] = graph.tensors[name]

    body = helper.make_graph(
        model.nodes,
        "refkit",
        [described(name, graph.tensors[name]) for name in graph.inputs],
        [described(name, info) for name, info in outputs.items()],
        list(model.initializers.values()),
        value_info=[described(*each) for each in model.declared.items() if each[0] not in outputs],
    )
    return helper.make_model(
        body,
        ir_version=IR_VERSIONS[model.opsets[""]],
        opset_imports=[helper.make_opsetid(*opset) for opset in model.opsets.items()],
        producer_name="refkit",
        producer_version=__version__,
    ).SerializeToString()
