"""Reducing a float32 network to a 16-bit float type."""

from refkit.core.dtypes import BFLOAT16, FLOAT16, FLOAT32, DType
from refkit.graph import Node
from refkit.ops import OPS
from refkit.passes.conversions import CASTS
from refkit.passes.declaration import on_layer
from refkit.passes.draft import Draft

_NARROWING = {BFLOAT16: ("bf16", "ConvertFp32ToBf16"), FLOAT16: ("fp16", "ConvertFp32ToFp16")}


def _narrowed(draft: Draft, tensor: str, dtype: DType) -> str:
    if draft.info(tensor).dtype != FLOAT32:
        return tensor
    producer = draft.producer(tensor)
    if producer.op in CASTS and producer.layer.inputs[0].dtype == dtype:
        return producer.inputs[0]
    suffix, converter = _NARROWING[dtype]
    return draft.derived(tensor, suffix, lambda name: draft.put_layer(name, converter, [tensor]))


@on_layer("ConvertFp32NetworkToBf16", "lossy", ["Convolution2d", "FullyConnected"])
def reduce_to_bfloat16(draft: Draft, node: Node) -> None:
    layer = node.layer
    factors = {info.dtype for info in layer.inputs[:2]}
    if layer.outputs[0].dtype == FLOAT32 and factors - {BFLOAT16} == {FLOAT32}:
        inputs = [*(_narrowed(draft, t, BFLOAT16) for t in node.inputs[:2]), *node.inputs[2:]]
        draft.put_layer(node.name, node.op, inputs, layer.outputs, layer.attrs)


@on_layer("ConvertFp32NetworkToFp16", "lossy", [n for n, op in OPS.items() if not op.converts])
def reduce_to_float16(draft: Draft, node: Node) -> None:
    """Each layer is widened again, and the next one reads past that."""
    layer = node.layer
    if all(info.dtype != FLOAT32 for info in layer.tensors):
        return
    inputs = [_narrowed(draft, tensor, FLOAT16) for tensor in node.inputs]
    (y,) = layer.outputs
    if y.dtype != FLOAT32:
        draft.put_layer(node.name, node.op, inputs, [y], layer.attrs)
        return
    name = draft.new_name(node.name, "fp16")
    draft.put_layer(name, node.op, inputs, [y.replace(dtype=FLOAT16)], layer.attrs)
    draft.put_layer(node.name, "ConvertFp16ToFp32", [name])
