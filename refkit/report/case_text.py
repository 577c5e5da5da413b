"""One case in the terminal: what it is, and what a backend must give for it."""

from collections.abc import Iterator

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import Array
from refkit.graph import Graph, accept_graph, run_graph
from refkit.judging.judge import element
from refkit.ops import OPS
from refkit.suite import Case, Check, GraphCase
from refkit.suite.kinds.passes import OptimizedCase
from refkit.suite.listing import entry_yaml, expansion_yaml
from refkit.suite.loading import shown_path

_ELEMENTS_PRINTED = 12


def case_text(case: Case, seed: int) -> str:
    origin = case.origin
    head = [f"{case.id} ({shown_path(origin.path)}:{origin.line})", origin.description]
    head += [f"tags: {', '.join(origin.tags)}"] if origin.tags else []
    parts = ["\n".join(filter(None, head))]
    if isinstance(case, GraphCase):
        parts += _graph_parts(case, seed)
    elif isinstance(case, Check):
        problem = case.problem(seed)
        outcome = f"fails: {problem}" if problem else "holds."
        parts += [entry_yaml(case), f"This check needs no backend. It {outcome}"]
    return "\n\n".join(part.rstrip() for part in parts if part)


def _graph_parts(case: GraphCase, seed: int) -> Iterator[str]:
    graph, inputs = case.graph(seed), case.template.inputs(seed, 0)
    yield expansion_yaml(case, graph, inputs)
    if isinstance(case, OptimizedCase):
        yield _layers("before the passes", case.template.graph(seed))
    yield _layers("after the passes" if isinstance(case, OptimizedCase) else "layers", graph)
    ops = dict.fromkeys(node.op for node in graph.op_nodes)
    yield "\n".join(["accepted, layer by layer:", *(f"  {op}: {OPS[op].accuracy}" for op in ops)])
    outputs = zip(graph.outputs, accept_graph(graph, inputs), run_graph(graph, inputs), strict=True)
    for name, acceptance, reference in outputs:
        yield "\n".join([f"output {name}, {acceptance.info}:", *_table(acceptance, reference)])


def _layers(title: str, graph: Graph) -> str:
    lines = (f"  {node.name}({', '.join(node.inputs)}) = {node.layer}" for node in graph.op_nodes)
    return "\n".join([f"{title}:", *lines])


@np.errstate(all="ignore")
def _table(acceptance: Acceptance, reference: Array) -> list[str]:
    stored, undefined = widen(reference), acceptance.undefined
    shown = [element(acceptance, stored, i) for i in range(min(stored.size, _ELEMENTS_PRINTED))]
    rows = [("element", "reference", "acceptable", "exact")]
    for one in shown:
        acceptable = "anything" if undefined[one.index] else one.acceptable
        rows.append((str(list(one.index)), one.got, acceptable, one.exact))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [f"  {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]
    if more := stored.size - len(shown):
        lines.append(f"  and {more:,} more")
    return lines
