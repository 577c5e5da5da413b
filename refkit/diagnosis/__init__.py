"""What a wrong output says about its cause. Each test says nothing rather than guess."""

import logging
from collections.abc import Callable
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from refkit.diagnosis import mistakes, places, precision, ranges, special, values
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
    mistakes.further_mistake,
    special.not_finite,
    ranges.narrow_accumulator,
    ranges.wrapped,
    ranges.clamped,
    values.off_by_zero_point,
    values.reordered,
    values.scaled,
    precision.narrow_format,
    precision.integers_through_floats,
    precision.conversion_skipped,
    mistakes.mistake_in_graph,
    values.unchanged,
)


def diagnose(evidence: Evidence) -> Diagnosis | None:
    return harmlessly(examine, evidence)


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
    what = next(filter(None, (test(evidence) for test in _TESTS)), None)
    where = places.place(evidence)
    if what and where:
        return replace(what, detail=f"{what.detail} {where.detail}".strip())
    if not what and not (where and where.symptom == "tail"):
        what = places.unwritten(evidence)
    # An offset describes more than it explains, so a place says more.
    return what or where or values.shifted(evidence)
