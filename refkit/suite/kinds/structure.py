"""The structure that a pass entry expects of the graph afterwards."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import asdict, replace

from refkit.core.dtypes import NAMES, as_dtype
from refkit.core.errors import RefkitError, unknown
from refkit.core.records import to_record
from refkit.graph.graph import CONSTANT, INPUT, OUTPUT, Graph, Node
from refkit.ops import OPS, find_op
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import FileRecord

_ENDS = {name.lower(): name for name in (INPUT, CONSTANT, OUTPUT)}


class ExpectedNode(FileRecord, frozen=True, kw_only=True):
    """What is left out is not checked. `dtype` and `shape` are those of the first output."""

    op: str
    inputs: tuple[str, ...] | None = None
    dtype: str | None = None
    shape: tuple[int, ...] | None = None
    attrs: dict[str, Any] | None = None

    def __str__(self) -> str:
        inputs = f"({', '.join(self.inputs)})" if self.inputs else ""
        kind = f"{self.dtype or ''}{'' if self.shape is None else list(self.shape)}"
        attrs = (f"{key}={value}" for key, value in (self.attrs or {}).items())
        return " ".join(filter(None, (self.op + inputs, kind, *attrs)))


def read_structure(table: Table) -> dict[str, ExpectedNode]:
    structure = {}
    for name, item in table.items():
        with located(table, name):
            structure[name] = _read_node({"op": item} if isinstance(item, str) else item)
    return structure


def _read_node(item: Any) -> ExpectedNode:
    node = read_record(item, ExpectedNode, "expected layer")
    op = _ENDS.get(node.op.lower()) or find_op(node.op).name
    known = OPS[op].attrs.__struct_fields__ if op in OPS else ()
    for key in node.attrs or ():
        if key not in known:
            raise RefkitError(unknown(f"attribute of {op}", key, known))
    return replace(node, op=op, dtype=node.dtype and NAMES[as_dtype(node.dtype)])


def structure_problem(expected: Mapping[str, ExpectedNode], graph: Graph) -> str | None:
    differences = "; ".join(_differences(expected, graph))
    if not differences:
        return None
    lines = "".join(f"\n  {name}: {node}" for name, node in expected.items()) or " no layers"
    return f"{differences}\nexpected:{lines}\nactual:{describe(graph)}"


def _differences(expected: Mapping[str, ExpectedNode], graph: Graph) -> Iterator[str]:
    nodes = {node.name: node for node in graph.nodes}
    for name, wanted in expected.items():
        if name not in nodes:
            yield f"{name!r} is missing"
        elif field := _wrong_field(wanted, nodes[name]):
            yield f"{name!r} differs in {field}"
    yield from (f"{n.name!r} is not expected" for n in graph.op_nodes if n.name not in expected)


def _wrong_field(wanted: ExpectedNode, node: Node) -> str | None:
    actual = _summary(node)
    for field in ("op", "inputs", "dtype", "shape"):
        if getattr(wanted, field) not in (None, getattr(actual, field)):
            return field
    attrs = node.layer.attrs
    for key, value in (wanted.attrs or {}).items():
        # Through the op's record, so that lists, letter case and float32 are read alike.
        changed = to_record(asdict(attrs) | {key: value}, type(attrs), f"{node.op} attrs")
        if repr(getattr(changed, key)) != repr(getattr(attrs, key)):
            return key
    return None


def _summary(node: Node) -> ExpectedNode:
    info = (node.layer.outputs or node.layer.inputs)[0]
    attrs = {key: value for key, value in asdict(node.layer.attrs).items() if value is not None}
    return ExpectedNode(
        op=node.op, inputs=node.inputs, dtype=NAMES[info.dtype], shape=info.shape, attrs=attrs
    )


def describe(graph: Graph) -> str:
    """Each node on a new line."""
    return "".join(f"\n  {node.name}: {_summary(node)}" for node in graph.nodes)
