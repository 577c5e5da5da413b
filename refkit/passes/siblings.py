"""Merging layers that compute the same."""

from refkit.graph import GraphBuilder, Node
from refkit.ops import OPS
from refkit.passes.declaration import on_layer


def _same_tensor(builder: GraphBuilder, a: str, b: str) -> bool:
    first, second = builder.data(a), builder.data(b)
    if a == b or first is None or second is None:
        return a == b
    return builder.info(a) == builder.info(b) and first.tobytes() == second.tobytes()


def _equal(builder: GraphBuilder, a: Node, b: Node) -> bool:
    # As text, in which -0 is not 0.
    first, second = (
        (n.op, n.layer.positions, n.layer.outputs, repr(n.layer.attrs)) for n in (a, b)
    )
    pairs = zip(a.inputs, b.inputs, strict=False)
    return first == second and all(_same_tensor(builder, *pair) for pair in pairs)


@on_layer("SquashEqualSiblings", "exact", OPS)
def equal_siblings(builder: GraphBuilder, node: Node) -> None:
    shared = next((name for name in node.inputs if builder.data(name) is None), node.inputs[0])
    for other in {reader.name: reader for reader, _ in builder.readers(shared)}.values():
        if other.name != node.name and other.op == node.op and _equal(builder, node, other):
            for theirs, ours in zip(other.outputs, node.outputs, strict=True):
                builder.bypass(theirs, ours)
