"""Faults in a case itself, found without a backend."""

import numpy as np

from refkit.backends.base import Ruling
from refkit.core.errors import RefkitError
from refkit.core.numerics import IEEE
from refkit.graph import Graph
from refkit.runner.samples import samples
from refkit.runner.trial import check_worked_out
from refkit.suite import Case, Check, GraphCase


def case_problem(case: Case, seed: int) -> str | None:
    """Why a case is false or proves too little, or None."""
    try:
        if isinstance(case, Check):
            return case.problem(seed)
        assert isinstance(case, GraphCase)
        graph = case.graph(seed)
        check_worked_out(case, graph, seed)
    except Ruling as ruling:
        return ruling.message
    except RefkitError as error:
        return str(error)
    return None if case.constant_output else _vacuity(case, graph, seed)


def _vacuity(case: GraphCase, graph: Graph, seed: int) -> str | None:
    """Whether a kernel that writes one constant would pass."""
    runs = [sample.acceptances for sample in samples(case, graph, seed, lambda _: IEEE)]
    for position, acceptances in enumerate(zip(*runs, strict=True)):
        intervals = [acceptance.stored for acceptance in acceptances]
        if not acceptances[0].info.size:
            continue
        lo = np.concatenate([interval.lo.ravel() for interval in intervals])
        hi = np.concatenate([interval.hi.ravel() for interval in intervals])
        if lo.max() <= hi.min():
            constant = np.clip(0, lo.max(), hi.min())
        elif all(x.contains(np.full(x.lo.shape, np.nan)).all() for x in intervals):
            constant = np.nan
        else:
            continue
        return (
            f"output {position} would pass if it were {constant} throughout; "
            "change the data, or set constant_output: true if that is the point"
        )
    return None
