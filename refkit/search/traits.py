"""What can be said of a drawn or a shrunk case, to match it with others."""

from collections.abc import Iterator

import numpy as np

from refkit.core.coding import widen
from refkit.core.floats import format_of
from refkit.graph import Node
from refkit.ops import OPS
from refkit.search.drawing.tensors import type_name
from refkit.suite.generators import Generator
from refkit.suite.template import GraphTemplate
from refkit.suite.tensors import Source

Traits = frozenset[str]


def layer_kind(node: Node) -> str:
    """The op, its variant and its type."""
    return " ".join(filter(None, (node.op, node.layer.variant, type_name(node.layer.inputs[0]))))


def traits(template: GraphTemplate) -> Traits:
    """What sets a case apart from the simplest of its ops. Shrinking takes away all that it can."""
    found = {trait for source in template.sources.values() for trait in _data_traits(source)}
    for node in template.nodes:
        found.update(f"{node.op} {trait}" for trait in _layer_traits(node))
    return frozenset(found)


def _layer_traits(node: Node) -> Iterator[str]:
    layer, op = node.layer, OPS[node.op]
    yield from layer.attrs.given()
    yield from (op.input(i).name for i in layer.positions if op.input(i).optional)
    if any(info.axis is not None for info in layer.tensors):
        yield "per axis"
    if any(not info.size for info in layer.tensors):
        yield "empty"
    if any(info.constant for info in layer.operands):
        yield "constant"


@np.errstate(all="ignore")
def _data_traits(source: Source) -> Iterator[str]:
    if source.info.is_float and not isinstance(source.data, Generator):
        values = widen(source.data)
        tiny = (values != 0) & (np.abs(values) < format_of(source.info.dtype).smallest_normal)
        tests = {"nan": np.isnan(values), "infinity": np.isinf(values), "subnormal": tiny}
        yield from (name for name, where in tests.items() if where.any())


def outward_traits(template: GraphTemplate) -> Traits:
    """All that is known of a case before it is shrunk."""
    return traits(template).union(map(layer_kind, template.nodes))
