"""Entries of several named layers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from refkit.core.dtypes import Array
from refkit.graph.graph import dependency_order
from refkit.suite.assembly import assemble, read_each_item, read_origin, read_step, with_spelling
from refkit.suite.cases import Case, GraphCase, graph_subject
from refkit.suite.document import Table, located, read_record
from refkit.suite.entries import (
    AttrsField,
    ConstantOutputField,
    Entry,
    FileRecord,
    OpField,
    OutputsField,
    SpellingField,
    about,
    nested,
)
from refkit.suite.kinds.kind import EntryKind
from refkit.suite.mistakes import mistake, read_all, read_each
from refkit.suite.template import GraphTemplate, LayerTemplate
from refkit.suite.tensors import Source, read_source


class GraphLayer(FileRecord, frozen=True, kw_only=True):
    name: Annotated[str, about("Also the name of its first output; the next is name:1.")]
    op: OpField
    attrs: AttrsField = None
    inputs: Annotated[
        tuple[str | int | None, ...], about("The tensors that it reads, with null for one absent.")
    ]
    outputs: OutputsField = None


class GraphBody(FileRecord, frozen=True, kw_only=True):
    inputs: Annotated[Any, nested("TensorRecord", "The tensors that a run takes.", "object")] = None
    constants: Annotated[Any, nested("TensorRecord", "Weights and the like.", "object")] = None
    layers: Annotated[Any, nested("GraphLayer", "In any order.", "array")]
    outputs: Annotated[tuple[str | int, ...], about("The names of the tensors that a run gives.")]


class GraphEntry(Entry, frozen=True, kw_only=True):
    """Several layers, to run on each backend."""

    graph: Annotated[Any, nested("GraphBody", "Named tensors and layers.")]
    constant_output: ConstantOutputField = False
    spelling: SpellingField = None


def _read(table: Table, suffix: str, path: Path) -> list[Case]:
    entry = read_record(table, GraphEntry, "entry")
    with located(table, "graph"):
        template, expected = read_graph(entry.graph, entry.id + suffix, path.parent)
    template = with_spelling(template, table)
    subject = graph_subject("graph", [node.layer for node in template.nodes], template.first_source)
    origin = read_origin(entry, table, path)
    return [
        GraphCase(entry.id + suffix, origin, subject, template, expected, entry.constant_output)
    ]


def read_graph(table: Any, key: str, folder: Path) -> tuple[GraphTemplate, dict[str, Array]]:
    body = read_record(table, GraphBody, "graph")
    inputs, constants, layers = read_all(
        lambda: _read_tensors(table, "inputs", folder),
        lambda: _read_tensors(table, "constants", folder),
        lambda: read_each_item(table, "layers", lambda item: _read_layer(item, folder)),
    )
    sources: dict[str, Source] = inputs | constants
    for name in inputs.keys() & constants:
        raise mistake(table["constants"].lines[name], f"the name {name!r} is used twice")
    steps: dict[str, tuple[LayerTemplate, Table]] = {}
    for step, item in layers:
        if step.name in steps or step.name in sources:
            raise mistake(item.lines["name"], f"the name {step.name!r} is used twice")
        steps[step.name] = step, item
    with located(table, "layers"):
        makers = {
            name: (_maker(t, steps) for t in step.inputs if t not in sources)
            for name, (step, _) in steps.items()
        }
        order = dependency_order({name: filter(None, needs) for name, needs in makers.items()})
    with located(table, "outputs"):
        return assemble(
            key, sources, [steps[name] for name in order], tuple(map(str, body.outputs)), folder
        )


def _read_tensors(table: Table, section: str, folder: Path) -> dict[str, Source]:
    tensors = table.get(section) or Table()
    if not isinstance(tensors, Table):
        raise mistake(table.lines[section], f"a graph's {section} map each name to a tensor")

    def read(name: str) -> tuple[str, Source]:
        with located(tensors, name):
            return name, read_source(tensors[name], folder, section == "constants")

    return dict(read_each(read, tensors))


def _read_layer(item: Any, folder: Path) -> tuple[LayerTemplate, Table]:
    layer = read_record(item, GraphLayer, "layer")
    names = [None if name is None else str(name) for name in layer.inputs]
    return read_step(item, folder, layer.name, names), item


def _maker(tensor: str, steps: Mapping[str, object]) -> str | None:
    """The layer that writes a tensor called `name` or `name:1`."""
    return next((name for name in (tensor, tensor.rpartition(":")[0]) if name in steps), None)


KIND = EntryKind(("graph",), GraphEntry, _read, parts=(GraphBody, GraphLayer))
