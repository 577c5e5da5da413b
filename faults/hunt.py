"""Running many faults over many cases, with each case's data and intervals made once."""

import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache

from faults.call import Site
from faults.fault import Fault
from refkit.backends import guard
from refkit.backends.base import Ruling
from refkit.core.numerics import Numerics
from refkit.graph import Graph
from refkit.graph.spelling import spelled
from refkit.judging.dealing import dealt_graphs, own_spelling, runs_of
from refkit.judging.judge import judge
from refkit.judging.samples import Sample, samples
from refkit.search.drawing import draw_case
from refkit.suite import Case, GraphCase

# Below this many elements, a case costs about what any other does.
_SMALL = 4096


class Slip(RuntimeError):
    """An exception that a fault does not intend: a slip in writing it, and no catch."""


def hunt(
    faults: Iterable[Fault],
    cases: Iterable[Case],
    seed: int = 0,
    enough: float = 1,
    slips: dict[str, Slip] | None = None,
) -> dict[str, list[GraphCase]]:
    """The cases that catch each fault. A fault is left alone once it has `enough` of them.

    With `slips`, each fault's first slip goes there, and is not raised.
    """
    catches: dict[str, list[GraphCase]] = {}
    hunted: dict[str, dict[str, Fault]] = defaultdict(dict)
    for fault in faults:
        catches[fault.name] = []
        for op in fault.ops:
            hunted[op][fault.name] = fault
    for case in cases:
        if not any(hunted.values()):
            break
        if not isinstance(case, GraphCase):
            continue
        # A scope asks nothing that needs the graph's data, which is dear to draw.
        near = {
            name: fault
            for node in case.template.nodes
            for name, fault in hunted[node.op].items()
            if fault.scope.holds(node.layer)
        }
        for fault in _caught_by(case, list(near.values()), seed, slips):
            catches[fault.name].append(case)
            if len(catches[fault.name]) >= enough:
                for op in fault.ops:
                    del hunted[op][fault.name]
    return catches


def first_catches(
    faults: Iterable[Fault],
    cases: Sequence[Case],
    known: Mapping[str, str],
    seed: int = 0,
    slips: dict[str, Slip] | None = None,
) -> dict[str, list[GraphCase]]:
    """A catch for each fault: the case that `known` names if it still is one, or a small one."""
    by_id, catches, left = {case.id: case for case in cases}, {}, []
    for fault in faults:
        case = by_id.get(known.get(fault.name, ""))
        catches |= hunt([fault], [case] if case else [], seed, slips=slips)
        left += [] if catches[fault.name] else [fault]
    return catches | hunt(left, _small_first(cases), seed, slips=slips) if left else catches


def fuzz_catches(
    faults: Iterable[Fault], count: int, enough: int = 1, seed: int = 0
) -> dict[str, list[int]]:
    """Which of the first random cases catch each fault. Each is drawn once for all of them."""
    indices: dict[str, int] = {}

    def drawn(index: int) -> GraphCase:
        case = draw_case(seed, index)
        indices[case.id] = index
        return case

    # A fault may trip over a layer that it was not written for, which is no catch.
    catches = hunt(faults, map(drawn, range(count)), 0, enough, slips={})
    return {name: [indices[case.id] for case in found] for name, found in catches.items()}


def _small_first(cases: Sequence[Case]) -> list[GraphCase]:
    def cost(case: GraphCase) -> int:
        size = sum(info.size for node in case.template.nodes for info in node.layer.tensors)
        return int(math.log2(max(size, _SMALL)))

    graphs = [case for case in cases if isinstance(case, GraphCase)]
    # The cases that catch a fault lie together, so a shuffle meets one of them sooner.
    return sorted(random.Random(0).sample(graphs, len(graphs)), key=cost)


def _caught_by(
    case: GraphCase, faults: Sequence[Fault], seed: int, slips: dict[str, Slip] | None
) -> Iterable[Fault]:
    if not faults:
        return
    graph = case.graph(seed)
    draw = cache(lambda numerics: samples(case, graph, seed, lambda _: numerics))
    for fault in faults:
        try:
            if _fails(fault, case, graph, draw):
                yield fault
        except Exception as error:
            slip = Slip(f"{fault.name} on {case.id}: {error}\n{getattr(error, 'log', '')}")
            if slips is None:
                raise slip from error
            slips.setdefault(fault.name, slip)


def _fails(
    fault: Fault, case: GraphCase, graph: Graph, draw: Callable[[Numerics], Sequence[Sample]]
) -> bool:
    """A trial's verdict, without the work of explaining it."""
    backend = fault.backend()
    random = len(graph.op_nodes) == 1 and case.template.is_random
    try:
        own = spelled(graph, own_spelling(case, backend))
        for each in (own, *dealt_graphs(case, graph, backend)):
            sites = (Site(n.layer, size, n) for size in (each, *each.sizes) for n in size.op_nodes)
            if not any(map(fault.strikes, sites)):
                continue
            for node in each.op_nodes:
                guard.ask(backend, node.layer)
            run, drawn = guard.prepare(backend, each), draw(fault.numerics)
            for sample in runs_of(each, *drawn, backend.numerics):
                is_drawn = any(sample is original for original in drawn)
                if judge(sample.acceptances, run(sample.inputs), random and is_drawn):
                    return True
    except Ruling as ruling:
        if ruling.verdict == "error" and fault.symptom != "raises":
            raise
        return ruling.verdict != "unsupported"
    return False
