"""Another seed for a case whose generated data happens to let a constant pass."""

from collections.abc import Sequence

from refkit.core.numerics import IEEE
from refkit.graph import Graph
from refkit.judging.samples import Sample, samples
from refkit.judging.vacuity import vacuity
from refkit.suite import GraphCase
from refkit.suite.generators import Generator

_FURTHER_SEEDS = 4
# Runs under neighbouring seeds should still have different data.
_SEED_STEP = 1_000


def further_draw(
    case: GraphCase, seed: int, drawn: Sequence[Sample], random: bool
) -> tuple[int, Graph, list[Sample]] | None:
    """A seed under which no constant passes, with its graph and data. `drawn` let one pass.

    It is a whole seed, since constants are often the cause, and so that any command repeats it.
    """
    sources = case.template.sources.values()
    if case.expected or not any(isinstance(source.data, Generator) for source in sources):
        return None
    numerics = drawn[0].numerics
    for further in _further_seeds(seed):
        strict = [sample.under(lambda _: IEEE) for sample in drawn]
        # Other data is no cure for a wide declaration.
        if not vacuity(strict, random, case.constant_output):
            return None
        graph, kept = case.graph(further), list[Sample]()
        drawn = samples(case, graph, further, numerics, kept)
        if not (vacuity(drawn, random, case.constant_output) or _may_trap(drawn[0])):
            return further, graph, kept
    return None


def _further_seeds(seed: int) -> list[int]:
    """Seed 0 is the last resort, because `refkit check` holds a case to it."""
    seeds = [seed + _SEED_STEP * count for count in range(1, _FURTHER_SEEDS + 1)]
    return seeds + [0] * bool(seed)


def _may_trap(sample: Sample) -> bool:
    """Integers may overflow or divide by zero on data that nobody has looked at."""
    graph = sample.graph
    has_integers = any(info.is_plain_integer for info in graph.tensors.values())
    return has_integers and any(sample.undefined(at).any() for at in range(len(graph.outputs)))
