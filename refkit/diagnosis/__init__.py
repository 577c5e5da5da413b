"""What a wrong output says about its cause. Each test says nothing rather than guess."""

import logging
from collections.abc import Callable
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from refkit.diagnosis import (
    mistakes,
    places,
    precision,
    ranges,
    sources,
    special,
    trends,
    triggers,
    values,
)
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence

__all__ = ["Diagnosis", "diagnose", "examine", "harmlessly"]

_Found = TypeVar("_Found")

# The narrowest claims come first, since a broad one often holds of the same output too.
_TESTS = (
    special.zero_sign,
    special.nan_lost,
    special.infinities_lost,
    special.subnormals_flushed,
    values.wrong_at_ties,
    values.rounded_down,
    values.misrounded,
    values.floored,
    ranges.held_in_32_bits,
    ranges.saturated_pairs,
    mistakes.one_mistake,
    special.not_finite,
    ranges.narrow_accumulator,
    ranges.wrapped,
    ranges.clamped,
    values.off_by_zero_point,
    triggers.negative_indices,
    trends.wrong_terms,
    precision.narrow_format,
    precision.integers_through_floats,
    precision.conversion_skipped,
)
# These describe the errors more than they explain them.
_DESCRIPTIONS = (sources.zeros, sources.misplaced, trends.trend, triggers.range_of_inputs)


def diagnose(evidence: Evidence, together: bool = False) -> Diagnosis | None:
    """`together` says that the backend gets each of the graph's layers right alone."""
    return harmlessly(_examine_together if together else examine, evidence)


def harmlessly(study: Callable[[Evidence], _Found], evidence: Evidence) -> _Found | None:
    """The verdict stands without it, and a vendor's op may raise on what a theory gives it."""
    try:
        return study(evidence)
    except Exception as error:
        logging.getLogger(__name__).warning("refkit: a failure could not be examined: %r", error)
        return None


@np.errstate(all="ignore")
def examine(evidence: Evidence) -> Diagnosis | None:
    if evidence.leaks_state:
        return Diagnosis("state", "A later run is wrong on data that passes as a first run")
    where = places.place(evidence)
    tests = _TESTS if where and where.symptom == "border" else _TESTS + _DESCRIPTIONS
    what = next(filter(None, (test(evidence) for test in tests)), None)
    if what and where:
        return replace(what, detail=f"{what.detail} {where.detail}".strip())
    return what or where


@np.errstate(all="ignore")
def _examine_together(evidence: Evidence) -> Diagnosis:
    nodes = evidence.graph.op_nodes
    names = ", ".join(f"{node.name} ({node.op})" for node in nodes)
    which = f"Each of {names} is right alone."
    if found := precision.conversion_skipped(evidence) or mistakes.mistake_between_layers(evidence):
        return replace(found, detail=f"{found.detail} {which}")
    ops = list(dict.fromkeys(node.op for node in nodes))
    subject = " with ".join(ops) if 1 < len(ops) < 3 else f"{ops[0]} with other layers"
    where = places.place(evidence)
    detail = f"{which} {where.detail if where else ''}".strip()
    return Diagnosis("together", f"{subject} is wrong, though each is right alone", detail)
