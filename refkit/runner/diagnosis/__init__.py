"""What a wrong output says about its cause. Each test says nothing rather than guess."""

import numpy as np
from msgspec.structs import replace

from refkit.runner.diagnosis import mistakes, places, precision, special, values
from refkit.runner.diagnosis.finding import Diagnosis
from refkit.runner.evidence import Evidence

__all__ = ["Diagnosis", "diagnose"]

# The narrowest claims come first, since a broad one often holds of the same output too.
_TESTS = (
    special.zero_sign,
    special.nan_lost,
    special.infinities_clamped,
    special.subnormals_flushed,
    values.wrapped,
    values.rounded_down,
    mistakes.one_mistake,
    values.off_by_zero_point,
    values.reordered,
    values.scaled,
    precision.narrow_format,
    special.not_finite,
)


@np.errstate(all="ignore")
def diagnose(evidence: Evidence) -> Diagnosis | None:
    if evidence.leaks_state:
        return Diagnosis("state", "A later run is wrong on data that passes as a first run")
    what = next(filter(None, (test(evidence) for test in _TESTS)), None)
    where = places.place(evidence)
    if what and where:
        return replace(what, detail=f"{what.detail} {where.detail}".strip())
    return what or where
