"""A case as YAML, for someone to read."""

from collections.abc import Sequence
from itertools import takewhile

from refkit.core.dtypes import Array
from refkit.core.spelling import PLAIN, Spelling
from refkit.graph import Graph
from refkit.suite.cases import Case, GraphCase
from refkit.suite.generators import Generator, Random
from refkit.suite.writing import case_entry, case_file_text

# A case with more values than this is listed with its generators in their place.
_VALUES_LISTED = 300
_LINES_LISTED = 80
_LAYERS_LISTED = 40


def expansion_yaml(
    case: GraphCase, graph: Graph, inputs: Sequence[Array], spelling: Spelling = PLAIN
) -> str:
    """A case file that holds this one expansion. Empty if the graph is too long to read."""
    if len(graph.op_nodes) > _LAYERS_LISTED:
        return ""
    data = graph.given(inputs)
    generated: dict[str, Generator] = {}
    if sum(array.size for array in data.values()) > _VALUES_LISTED:
        for name, array in data.items():
            source = case.template.sources.get(name)
            if source and isinstance(source.data, Generator):
                generated[name] = source.data
            elif array.size > _VALUES_LISTED:
                generated[name] = Random()
    entry = case_entry(case.id, graph, inputs, generated=generated, most_blocks=_VALUES_LISTED)
    if spelling or case.template.spelling is not None:
        entry["spelling"] = (case.template.spelling or spelling).choices
    note = "# Too large to list with its data, so this file draws other data.\n"
    return (note if generated else "") + case_file_text([entry])


def entry_yaml(case: Case) -> str:
    """The entry as its file has it, up to where the next begins."""
    # As for YAML, and unlike for a file's own iterator, U+2028 ends a line.
    lines = case.origin.path.read_text("utf-8-sig", errors="replace").splitlines()
    first, *rest = lines[case.origin.line - 1 :][:_LINES_LISTED]
    depth = len(first) - len(first.lstrip())
    own = takewhile(lambda line: not line[: depth + 1].strip(), rest)
    return "\n".join(line[depth:200].rstrip() for line in (first, *own)).rstrip() + "\n"
