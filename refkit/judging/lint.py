"""Faults in a case itself, found without a backend."""

from refkit.core.errors import RefkitError
from refkit.core.numerics import IEEE
from refkit.core.spelling import PLAIN
from refkit.graph.parts import graph_parts
from refkit.graph.spelling import spelled
from refkit.judging.samples import samples
from refkit.judging.trial import disagreement, has_random_terms
from refkit.judging.vacuity import vacuity
from refkit.suite import Case, Check, GraphCase


def case_problem(case: Case, seed: int) -> str | None:
    """Why a case is false or proves too little, or None."""
    try:
        if isinstance(case, Check):
            return case.problem(seed)
        assert isinstance(case, GraphCase)
        graph = case.graph(seed)
        # What is too large to judge is refused before its data is drawn.
        graph_parts(graph)
        spelled(graph, case.template.spelling or PLAIN)
        if wrong := disagreement(case, graph, seed):
            return wrong.message
    except RefkitError as error:
        return str(error)
    runs = samples(case, graph, seed, lambda _: IEEE)
    if reason := vacuity(runs, has_random_terms(case, graph), case.constant_output):
        return f"{reason}; change the data, or set constant_output: true if that is the point"
    return None
