"""Reading the layers of an entry, and joining them into a template."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from refkit.core.attributes import Attrs
from refkit.core.dtypes import INT8, Array, as_dtype
from refkit.core.errors import GraphError, RefkitError, TensorError
from refkit.core.layer import Layer
from refkit.core.spelling import Spelling
from refkit.core.tensor import TensorInfo
from refkit.graph import Node
from refkit.graph.builder import find_tensor, output_nodes
from refkit.ops import Op, OutputSpec, Role, axes_of, find_op
from refkit.suite.cases import Origin
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import Cycle, Entry, TensorRecord
from refkit.suite.matrix import Thinned
from refkit.suite.mistakes import read_all, read_each
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import (
    AUTO,
    Source,
    check_size,
    read_expected,
    read_quantization,
    read_tensor,
)

_Read = TypeVar("_Read")


def read_origin(entry: Entry, table: Table, path: Path) -> Origin:
    return Origin(entry.id, path, table.line, entry.description, entry.tags)


def with_spelling(template: GraphTemplate, table: Table) -> GraphTemplate:
    if table.get("spelling") is None:
        return template
    with located(table, "spelling"):
        return replace(template, spelling=read_record(table["spelling"], Spelling, "spelling"))


def read_items(table: Table, key: str) -> list[Any]:
    items = table.get(key) or []
    with located(table, key):
        if not isinstance(items, list):
            raise RefkitError(f"{key} is a list; start each item with a dash")
    return items


def read_each_item(table: Table, key: str, read: Callable[[Any], _Read]) -> list[_Read]:
    def read_one(item: Any) -> _Read:
        with located(table, key):
            return read(item)

    return read_each(read_one, read_items(table, key))


def with_absent(values: Sequence[_Read], table: Table, op: Op) -> list[_Read | None]:
    """A slot for each input. A null variable leaves a gap, so the next input keeps its place."""
    slots, written = list[_Read | None](values), table.get("inputs")
    for position in written.dropped if isinstance(written, Thinned) else ():
        if position < len(op.inputs) - 1 and op.inputs[position].optional:
            slots.insert(position, None)
    return slots


def read_step(
    table: Table, folder: Path, name: str | None = None, inputs: Sequence[str | None] = ()
) -> LayerTemplate:
    """Read one layer. Without a name, it takes that of its op's first output."""
    (op, attrs), outputs = read_all(
        lambda: _read_op(table),
        lambda: read_each_item(table, "outputs", partial(_read_output, folder)),
    )
    specs = tuple(spec for spec, _ in outputs) or None
    fitted = {i: t.zero_point is None for i, (_, t) in enumerate(outputs) if t.scale == AUTO}
    name = op.outputs[0] if name is None else name
    return LayerTemplate(name, op.name, attrs, (), specs, fitted).reading(
        with_absent(inputs, table, op)
    )


def _read_op(table: Table) -> tuple[Op, Attrs]:
    with located(table, "op"):
        op = find_op(str(table["op"]))
    with located(table, "attrs"):
        return op, read_record(table.get("attrs") or {}, op.attrs, f"{op.name} attrs")


def _read_output(folder: Path, item: Any) -> tuple[OutputSpec, TensorRecord]:
    tensor = read_tensor(item, "output")
    with located(item):
        if tensor.constant:
            raise TensorError("an output cannot be constant")
        if isinstance(tensor.scale, Cycle) and tensor.shape is None:
            raise TensorError("an output with a cycle of scales needs its shape")
        if tensor.block_size and tensor.shape is None:
            raise TensorError("an output with a block_size needs its shape")
        if tensor.scale == AUTO and tensor.data is not None:
            raise TensorError("an output with data needs a scale of its own, not auto")
        dtype = None if tensor.dtype is None else as_dtype(str(tensor.dtype))
        if tensor.shape is not None:
            check_size(TensorInfo(tensor.shape, dtype or INT8))
        fields = read_quantization(tensor, item, tensor.shape or (), dtype, folder)
        return OutputSpec(dtype, tensor.shape, **fields), tensor


def _check_padded_size(layer: Layer) -> None:
    if layer.attrs.with_role(Role.SPATIAL_PADDING):
        shape = list(layer.inputs[0].shape)
        for axis, window in axes_of(layer).windows.items():
            shape[axis] += window.before + window.after
        check_size(TensorInfo(tuple(shape), layer.inputs[0].dtype), "the padded input ")


def assemble(
    key: str,
    sources: Mapping[str, Source],
    steps: list[tuple[LayerTemplate, Table]],
    outputs: tuple[str, ...] | None,
    folder: Path,
) -> tuple[GraphTemplate, dict[str, Array]]:
    """Validate each layer at its own line. Without `outputs`, they are the last layer's."""
    infos = {name: source.info for name, source in sources.items()}
    nodes: list[Node] = []
    expected: dict[str, Array] = {}
    for step, table in steps:
        with located(table):
            for name in step.inputs:
                find_tensor(name, infos)
            nodes.append(step.node(infos, sources))
            for name in nodes[-1].outputs:
                check_size(infos[name])
            _check_padded_size(nodes[-1].layer)
        for name, item in zip(nodes[-1].outputs, read_items(table, "outputs"), strict=False):
            if item.get("data") is not None:
                expected[name] = read_expected(item, infos[name], folder)
                with located(item, "data"):
                    if outputs is not None and name not in outputs:
                        raise GraphError(f"{name!r} has data, so list it in the graph's outputs")
    names = nodes[-1].outputs if outputs is None else outputs
    if not output_nodes(names, infos):
        raise GraphError("a graph needs at least one output")
    return GraphTemplate(
        key, sources, tuple(step for step, _ in steps), names, tuple(nodes)
    ), expected
