"""Merging reshapes, and adding those that make a broadcast explicit."""

from refkit.graph import GraphBuilder, Node
from refkit.passes.declaration import on_connection, on_layer

BROADCASTING = ("ElementwiseBinary", "Comparison")


@on_connection("OptimizeConsecutiveReshapes", "exact", ["Reshape"], ["Reshape"])
def merge_reshapes(builder: GraphBuilder, first: Node, second: Node) -> None:
    if first.layer.inputs[0].shape == second.layer.attrs.shape:
        builder.bypass(second.name, first.inputs[0])
    else:
        builder.put_layer(second.name, "Reshape", first.inputs, attrs=second.layer.attrs)


def can_have_rank(builder: GraphBuilder, tensor: str, rank: int) -> bool:
    """Reshape takes no per-axis quantization, but a constant needs no Reshape."""
    info = builder.info(tensor)
    return info.rank == rank or info.axis is None or info.constant


def with_rank(builder: GraphBuilder, tensor: str, rank: int) -> str:
    """The tensor with the axes of length 1 that broadcasting puts in front of it."""
    info, data = builder.info(tensor), builder.data(tensor)
    added = rank - info.rank
    shape = (1,) * added + info.shape

    def make(name: str) -> None:
        if data is None:
            builder.put_layer(name, "Reshape", [tensor], attrs={"shape": shape})
        else:
            axis = None if info.axis is None else info.axis + added
            builder.put_constant(name, info.reshaped(shape, axis), data.reshape(shape))

    return builder.derived(tensor, f"rank{rank}", make) if added else tensor


@on_layer("AddBroadcastReshapeLayer", "exact", BROADCASTING)
def equalize_ranks(builder: GraphBuilder, node: Node) -> None:
    layer, rank = node.layer, node.layer.outputs[0].rank
    if all(can_have_rank(builder, tensor, rank) for tensor in node.inputs):
        inputs = tuple(with_rank(builder, tensor, rank) for tensor in node.inputs)
        if inputs != node.inputs:
            builder.put_layer(node.name, node.op, inputs, layer.outputs, layer.attrs)
