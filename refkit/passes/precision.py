"""Reducing a float32 network to a 16-bit float type."""

from refkit.core.dtypes import BFLOAT16, FLOAT16, FLOAT32, DType
from refkit.graph import GraphBuilder, Node
from refkit.ops import OPS
from refkit.passes.conversions import CASTS
from refkit.passes.declaration import on_layer

_NARROWING = {BFLOAT16: ("bf16", "ConvertFp32ToBf16"), FLOAT16: ("fp16", "ConvertFp32ToFp16")}


def _narrowed(builder: GraphBuilder, tensor: str, dtype: DType) -> str:
    if builder.info(tensor).dtype != FLOAT32:
        return tensor
    producer = builder.producer(tensor)
    if producer.op in CASTS and producer.layer.inputs[0].dtype == dtype:
        return producer.inputs[0]
    suffix, converter = _NARROWING[dtype]
    return builder.derived(
        tensor, suffix, lambda name: builder.put_layer(name, converter, [tensor])
    )


@on_layer("ConvertFp32NetworkToBf16", "lossy", ["Convolution2d", "FullyConnected"])
def reduce_to_bfloat16(builder: GraphBuilder, node: Node) -> None:
    layer = node.layer
    factors = {info.dtype for info in layer.inputs[:2]}
    if layer.outputs[0].dtype == FLOAT32 and factors - {BFLOAT16} == {FLOAT32}:
        inputs = [*(_narrowed(builder, t, BFLOAT16) for t in node.inputs[:2]), *node.inputs[2:]]
        builder.put_layer(node.name, node.op, inputs, layer.outputs, layer.attrs)


@on_layer("ConvertFp32NetworkToFp16", "lossy", [n for n, op in OPS.items() if not op.converts])
def reduce_to_float16(builder: GraphBuilder, node: Node) -> None:
    """Narrow one layer. Its result is widened again, and the next layer skips that conversion."""
    layer = node.layer
    if all(info.dtype != FLOAT32 for info in layer.tensors):
        return
    inputs = layer.with_gaps(_narrowed(builder, tensor, FLOAT16) for tensor in node.inputs)
    outputs = tuple(y.replace(dtype=FLOAT16) if y.dtype == FLOAT32 else y for y in layer.outputs)
    if outputs == layer.outputs:
        builder.put_layer(node.name, node.op, inputs, outputs, layer.attrs)
        return
    name = builder.put_layer(
        builder.new_name(node.name, "fp16"), node.op, inputs, outputs, layer.attrs
    )
    results = list(zip(node.outputs, builder.nodes[name].outputs, layer.outputs, strict=True))
    for old, new, y in results:
        if y.dtype != FLOAT32:
            builder.bypass(old, new)
    for old, new, y in results:
        if y.dtype == FLOAT32:
            builder.put_layer(old, "ConvertFp16ToFp32", [new])
