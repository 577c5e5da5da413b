"""Reading the layers of an entry, and joining them into a blueprint."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from refkit.core.dtypes import Array, as_dtype
from refkit.core.errors import GraphError, RefkitError, TensorError
from refkit.graph import Node
from refkit.graph.builder import find_tensor, output_nodes
from refkit.ops import OutputSpec, find_op
from refkit.suite.blueprint import Blueprint, Step
from refkit.suite.cases import Origin
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import Cycle, Entry, Tensor
from refkit.suite.tensors import AUTO, Source, check_size, quantization, read_expected


def read_origin(entry: Entry, table: Table, path: Path) -> Origin:
    return Origin(entry.id, path, table.line, entry.description, entry.tags)


def read_items(table: Table, key: str) -> list[Any]:
    items = table.get(key) or []
    with located(table, key):
        if not isinstance(items, list):
            raise RefkitError(f"{key} is a list; start each item with a dash")
    return items


def read_step(table: Table, name: str, inputs: tuple[str, ...]) -> Step:
    with located(table, "op"):
        op = find_op(str(table["op"]))
    with located(table, "attrs"):
        attrs = read_record(table.get("attrs") or {}, op.attrs, f"{op.name} attrs")
    specs, fitted = [], {}
    for position, item in enumerate(read_items(table, "outputs")):
        tensor = read_record(item, Tensor, "output")
        with located(item):
            if tensor.constant:
                raise TensorError("an output cannot be constant")
            if isinstance(tensor.scale, Cycle) and tensor.shape is None:
                raise TensorError("an output with a cycle of scales needs its shape")
            dtype = None if tensor.dtype is None else as_dtype(str(tensor.dtype))
            specs.append(OutputSpec(dtype, tensor.shape, *quantization(tensor, tensor.shape or ())))
            if tensor.scale == AUTO:
                if tensor.data is not None:
                    raise TensorError("an output with data needs a scale of its own, not auto")
                fitted[position] = tensor.zero_point is None
    return Step(name, op.name, attrs, inputs, tuple(specs) or None, fitted)


def assemble(
    key: str,
    sources: Mapping[str, Source],
    steps: list[tuple[Step, Table]],
    outputs: tuple[str, ...] | None,
    folder: Path,
) -> tuple[Blueprint, dict[str, Array]]:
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
        for name, item in zip(nodes[-1].outputs, read_items(table, "outputs"), strict=False):
            if item.get("data") is not None:
                expected[name] = read_expected(item, infos[name], folder)
                with located(item, "data"):
                    if outputs is not None and name not in outputs:
                        raise GraphError(f"{name!r} has data, so list it in the graph's outputs")
    names = nodes[-1].outputs if outputs is None else outputs
    if not output_nodes(names, infos):
        raise GraphError("a graph needs at least one output")
    return Blueprint(key, sources, tuple(step for step, _ in steps), names, tuple(nodes)), expected
