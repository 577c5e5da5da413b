"""One case in the terminal: what it is, and what a backend must give for it."""

import math
from collections.abc import Iterator
from operator import sub

import numpy as np

from refkit.backends.base import Backend
from refkit.core.coding import widen
from refkit.core.dtypes import Shape
from refkit.core.spelling import WRITTEN
from refkit.graph import Graph, run_graph
from refkit.graph.parts import graph_parts
from refkit.graph.spelling import spelled
from refkit.judging.dealing import dealt_graphs
from refkit.judging.judge import element
from refkit.judging.samples import Sample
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
    graph = case.graph(seed)
    # What is too large to judge is refused before its data is drawn.
    graph_parts(graph)
    inputs = case.template.inputs(seed, 0)
    yield expansion_yaml(case, graph, inputs)
    if isinstance(case, OptimizedCase):
        yield _layers("before the passes", case.template.graph(seed))
    yield _layers("after the passes" if isinstance(case, OptimizedCase) else "layers", graph)
    yield _spellings(case, graph)
    ops = dict.fromkeys(node.op for node in graph.op_nodes)
    yield "\n".join(["accepted, layer by layer:", *(f"  {op}: {OPS[op].accuracy}" for op in ops)])
    sample = Sample(graph, inputs)
    for position, name in enumerate(graph.outputs):
        yield "\n".join([f"output {name}, {graph.tensors[name]}:", *_table(sample, position)])


class _TakesAll(Backend):
    spellings, takes_dynamic_shapes, takes_views = WRITTEN, True, True


def _spellings(case: GraphCase, graph: Graph) -> str:
    if (named := case.template.spelling) is None:
        title = "runs plainly, then as this where a backend can, perhaps in another opset:"
        graphs = list(dealt_graphs(case, graph, _TakesAll()))
    else:
        title, graphs = "runs only as:", [spelled(graph, named)]
    lines = [title] if graphs else []
    for each in graphs:
        lines.append(f"  {each.spelling}")
        lines += [
            f"    then on {', '.join(str(list(x)) for x in size.input_shapes)}"
            for size in each.sizes
        ]
    return "\n".join(lines)


def _layers(title: str, graph: Graph) -> str:
    lines = (f"  {node.name}({', '.join(node.inputs)}) = {node.layer}" for node in graph.op_nodes)
    return "\n".join([f"{title}:", *lines])


@np.errstate(all="ignore")
def _rows(sample: Sample, position: int, shape: Shape) -> Iterator[tuple[Shape, str, str, str]]:
    """The rows for an output's first elements. Only the pieces that hold them are computed."""
    flat = range(min(math.prod(shape), _ELEMENTS_PRINTED))
    indices = [np.unravel_index(number, shape) for number in flat]
    for piece, own in sample.giving(position):
        held = piece.graph.tensors[piece.graph.outputs[own]].shape
        places = (tuple(map(sub, index, piece.start(len(shape)))) for index in indices)
        inside = [at for at in places if all(0 <= i < n for i, n in zip(at, held, strict=True))]
        if inside:
            acceptance = piece.acceptances[own]
            stored = widen(run_graph(piece.graph, piece.inputs)[own])
            for at in inside:
                one = piece.placed(element(acceptance, stored, int(np.ravel_multi_index(at, held))))
                acceptable = "anything" if acceptance.undefined[at] else one.acceptable
                yield one.index, one.got, acceptable, one.exact


def _table(sample: Sample, position: int) -> list[str]:
    info = sample.graph.tensors[sample.graph.outputs[position]]
    shown = sorted(_rows(sample, position, info.shape))
    rows = [("element", "reference", "acceptable", "exact")]
    rows += [(str(list(index)), got, acceptable, exact) for index, got, acceptable, exact in shown]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [f"  {'  '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]
    if more := info.size - len(shown):
        lines.append(f"  and {more:,} more")
    return lines
