"""A runnable case that comes from no file."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from refkit.core.dtypes import Array
from refkit.graph import Graph
from refkit.suite.blueprint import Blueprint
from refkit.suite.cases import GraphCase, Origin, graph_subject
from refkit.suite.generators import Generator
from refkit.suite.tensors import Source


def graph_case(
    name: str,
    graph: Graph,
    inputs: Sequence[Array | Generator],
    generated: Mapping[str, Generator] | None = None,
) -> GraphCase:
    """It runs as the entry that `case_entry` writes for the same arguments does."""
    data = {**dict(zip(graph.inputs, inputs, strict=True)), **graph.constants, **(generated or {})}
    sources = {tensor: Source(graph.tensors[tensor], data[tensor]) for tensor in data}
    # Steps serve only to fit automatic scales, and these layers have none.
    blueprint = Blueprint(name, sources, (), graph.outputs, graph.op_nodes)
    layers = [node.layer for node in graph.op_nodes]
    first = next((source.info for source in sources.values()), None)
    subject = graph_subject("op" if len(layers) == 1 else "graph", layers, first)
    return GraphCase(name, Origin(name, Path(), 0, "", ()), subject, blueprint, {}, False)
