"""What a wrong output says about its cause. Each test says nothing rather than guess."""

import numpy as np
from msgspec.structs import replace

from refkit.diagnosis import mistakes, places, precision, ranges, special, values
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence

__all__ = ["Diagnosis", "diagnose"]

# The narrowest claims come first, since a broad one often holds of the same output too.
_TESTS = (
    special.zero_sign,
    special.nan_lost,
    special.infinities_lost,
    special.subnormals_flushed,
    values.wrong_at_ties,
    values.rounded_down,
    values.floored,
    mistakes.one_mistake,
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
)


@np.errstate(all="ignore")
def diagnose(evidence: Evidence) -> Diagnosis | None:
    if evidence.leaks_state:
        return Diagnosis("state", "A later run is wrong on data that passes as a first run")
    what = next(filter(None, (test(evidence) for test in _TESTS)), None)
    where = places.place(evidence)
    if what and where:
        return replace(what, detail=f"{what.detail} {where.detail}".strip())
    # An offset describes more than it explains, so a place says more.
    return what or where or values.shifted(evidence)
