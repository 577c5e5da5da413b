"""Running many faults over a suite, with each case's data and intervals made once."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from faults.call import Site
from faults.fault import Fault
from refkit.backends import guard
from refkit.backends.base import Ruling
from refkit.core.numerics import Numerics
from refkit.graph import Graph
from refkit.judging.judge import judge
from refkit.judging.samples import Sample, samples
from refkit.suite import Case, GraphCase


def hunt(
    faults: Iterable[Fault], cases: Sequence[Case], seed: int = 0, enough: float = 1
) -> dict[str, list[GraphCase]]:
    """The cases that catch each fault. A fault is left alone once it has `enough` of them."""
    hunted = list(faults)
    catches: dict[str, list[GraphCase]] = {fault.name: [] for fault in hunted}
    for case in cases:
        if isinstance(case, GraphCase):
            for fault in caught_by(case, hunted, seed):
                catches[fault.name].append(case)
                if len(catches[fault.name]) >= enough:
                    hunted.remove(fault)
    return catches


def caught_by(case: GraphCase, faults: Iterable[Fault], seed: int) -> list[Fault]:
    # A scope asks nothing that needs the graph's data, which is dear to draw.
    ops, bare = (
        {node.op for node in case.template.nodes},
        [Site(n.layer) for n in case.template.nodes],
    )
    near = [f for f in faults if not ops.isdisjoint(f.scope.ops) and any(map(f.scope.holds, bare))]
    if not near:
        return []
    graph = case.graph(seed)
    sites = [Site(node.layer, graph, node) for node in graph.op_nodes]
    draw = cache(lambda numerics: samples(case, graph, seed, lambda _: numerics))
    return [f for f in near if any(map(f.strikes, sites)) and _fails(f, case, graph, draw)]


def _fails(
    fault: Fault, case: GraphCase, graph: Graph, draw: Callable[[Numerics], Sequence[Sample]]
) -> bool:
    """A trial's verdict, without the work of explaining it."""
    backend = fault.backend()
    random = len(graph.op_nodes) == 1 and case.template.is_random
    try:
        for node in graph.op_nodes:
            guard.ask(backend, node.layer)
        run = guard.prepare(backend, graph)
        first, second = draw(fault.numerics)
        return any(judge(s.acceptances, run(s.inputs), random) for s in (first, second, first))
    except Ruling as ruling:
        # An exception that the fault does not intend is a slip in writing it, and no catch.
        if ruling.verdict == "error" and fault.symptom != "raises":
            raise RuntimeError(f"{fault.name} on {case.id}: {ruling}\n{ruling.log}") from None
        return True
