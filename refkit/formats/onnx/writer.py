"""From a graph to the bytes of an ONNX model."""

import onnx
from onnx import helper

from refkit import __version__
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo
from refkit.formats.element_types import check_writable
from refkit.formats.onnx import elementwise, hybrid, movement, spatial, sums  # noqa: F401
from refkit.formats.onnx.lowering import LOWERINGS
from refkit.formats.onnx.model import IR_VERSION, OPSET, ModelBuilder, Stored, Value, element_type
from refkit.graph import Graph


def write_onnx(graph: Graph) -> bytes:
    """A model with the graph's inputs and outputs, in order. Raises `Unsupported`.

    A quantized tensor is held as its codes, and a layer on such tensors stands between
    DequantizeLinear and QuantizeLinear. Constants are initializers.
    """
    check_writable(graph.tensors.values(), "the ONNX writer")
    model = ModelBuilder(reserved=graph.tensors)
    values = {
        name: Value(name, graph.tensors[name].dtype, graph.constants.get(name))
        for name in (*graph.inputs, *graph.constants)
    }
    for node in graph.op_nodes:
        if node.op not in LOWERINGS:
            raise Unsupported(f"the ONNX writer has no {node.op}")
        model.scope = node.name
        inputs = [Stored(values[name], graph.tensors[name]) for name in node.inputs]
        results = LOWERINGS[node.op](model, node.layer, inputs)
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
        [_described(name, graph.tensors[name]) for name in graph.inputs],
        [_described(name, info) for name, info in outputs.items()],
        list(model.initializers.values()),
    )
    return helper.make_model(
        body,
        ir_version=IR_VERSION,
        opset_imports=[helper.make_opsetid("", OPSET)],
        producer_name="refkit",
        producer_version=__version__,
    ).SerializeToString()


def _described(name: str, info: TensorInfo) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, element_type(info.dtype), info.shape)
