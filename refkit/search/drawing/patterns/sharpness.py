"""Whether a graph's data and bounds would let a wrong rewrite show."""

from collections.abc import Iterator

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.core.coding import widen
from refkit.core.dtypes import BOOL
from refkit.graph import run_graph
from refkit.judging.samples import Sample
from refkit.suite.template import GraphTemplate

# A bound is narrow if it is no more than this share of the output's typical deviation.
_NARROW = 0.3
# The chance, at most, that an output is one value throughout under another seed.
_CHANCE_OF_CONSTANT = 1e-4


def first_sample(template: GraphTemplate) -> Sample:
    return Sample(template.graph(0), template.inputs(0, 0))


@np.errstate(all="ignore")
def bluntness(sample: Sample, nonfinite: bool = False) -> str | None:
    """Why some output proves too little, or None. `nonfinite` admits NaN and infinities."""
    reasons = (_reasons(acceptance, nonfinite) for acceptance in sample.acceptances)
    return next((reason for own in reasons for reason in own), None)


def _reasons(acceptance: Acceptance, nonfinite: bool) -> Iterator[str]:
    info, stored = acceptance.info, acceptance.stored
    low, high = (np.asarray(end, float).ravel() for end in (stored.lo, stored.hi))
    finite = np.isfinite(low) & np.isfinite(high) & ~acceptance.undefined.ravel()
    if not info.size or finite.mean() < (0.5 if nonfinite else 1):
        yield "is empty, undefined or not finite"
    low, high = low[finite], high[finite]
    middle = (low + high) / 2
    if info.size == 1:
        if info.dtype == BOOL or info.quantized or high[0] - low[0] >= 0.05 * abs(middle[0]):
            yield "is one element, which a guess would get right"
        return
    centre = np.median(middle)
    if np.mean(high - low <= _NARROW * np.mean(np.abs(middle - centre))) < 0.6:
        yield "has wide bounds"
    share = max(np.mean((low <= x) & (x <= high)) for x in (centre, middle.min(), middle.max()))
    if share > 0.85 or share**middle.size > _CHANCE_OF_CONSTANT:
        yield "is nearly one value throughout"


def tells_apart(sample: Sample, other: GraphTemplate) -> bool:
    """Whether a backend fails the sample if it computes this other graph in its place."""
    graph = other.graph(0)
    given = dict(zip(sample.graph.inputs, sample.inputs, strict=True))
    if any(graph.tensors[name] != sample.graph.tensors.get(name) for name in graph.inputs):
        return True
    results = run_graph(graph, [given[name] for name in graph.inputs])
    return len(results) != len(sample.acceptances) or any(
        (y.shape, y.dtype) != (a.info.shape, a.info.dtype) or not a.accepts(widen(y)).all()
        for y, a in zip(results, sample.acceptances, strict=True)
    )
