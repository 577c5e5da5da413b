"""Names the mistake that a wrong output looks like. A test returns None rather than guess."""

import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import numpy as np
from msgspec.structs import replace

from refkit.diagnosis import (
    fused,
    mistakes,
    places,
    precision,
    ranges,
    residues,
    saturation,
    sources,
    special,
    trends,
    triggers,
    values,
)
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence

__all__ = ["Diagnosis", "diagnose", "examine", "harmlessly"]

_Subject = TypeVar("_Subject")
_Found = TypeVar("_Found")
_Test = Callable[[Evidence], Diagnosis | None]


def _in_integer_kernel(evidence: Evidence) -> Diagnosis | None:
    """A runtime may choose its kernel for codes only where it sees the layers around one."""
    if not (layer := fused.as_one_layer(evidence)):
        return None
    found = ranges.saturated_pairs(layer) or ranges.narrow_accumulator(layer)
    return found or (mistakes.one_mistake(layer) if fused.is_one_kernel(evidence) else None)


# The narrowest claims come first, since a broad one often holds of the same output too.
_TESTS: tuple[_Test, ...] = (
    sources.unwritten,
    sources.stray,
    special.zero_sign,
    saturation.float_overflow,
    special.nan_lost,
    special.infinities_lost,
    special.subnormals_flushed,
    values.wrong_at_ties,
    values.wrong_near_ties,
    values.misrounded,
    values.rounded_down,
    values.floored,
    ranges.held_in_32_bits,
    ranges.saturated_pairs,
    ranges.narrow_accumulator,
    ranges.clamped_to_the_other_signedness,
    saturation.plainly_wrapped,
    saturation.wrapped_on_the_way,
    saturation.vanishing_rescale,
    residues.zero_decoded_inexactly,
    residues.equal_operands,
    mistakes.one_mistake,
    special.not_finite,
    saturation.wrapped,
    ranges.clamped,
    saturation.far_out,
    values.off_by_zero_point,
    triggers.negative_indices,
    triggers.steps_beyond_the_type,
    trends.wrong_terms,
    precision.narrow_format,
    precision.integers_through_floats,
    precision.conversion_skipped,
)
# These describe the errors more than they explain them.
_DESCRIPTIONS = (
    sources.zeros,
    sources.misplaced,
    trends.flat_rows,
    trends.trend,
    triggers.range_of_inputs,
)
# That a spelling is needed says more than that it leads to NaN.
_ONCE_SPELLED = (*(test for test in _TESTS if test is not special.not_finite), trends.wrong_rows)
# A rewrite's result often equals that of some mistake in a kernel, which it is not.
_BETWEEN_LAYERS: tuple[_Test, ...] = (
    precision.conversion_skipped,
    mistakes.mistake_between_layers,
    _in_integer_kernel,
)


def diagnose(evidence: Evidence, shown: Diagnosis | None = None) -> Diagnosis | None:
    """The output's diagnosis, if any. `shown` is one that running the backend again has given."""
    return harmlessly(partial(examine, shown=shown), evidence)


def harmlessly(study: Callable[[_Subject], _Found], subject: _Subject) -> _Found | None:
    """Logs an exception from `study` and returns None, so that it cannot change a verdict.

    A vendor's op may raise on the operands that a theory gives it.
    """
    try:
        return study(subject)
    except Exception as error:
        logging.getLogger(__name__).warning("refkit: a failure could not be examined: %r", error)
        return None


@np.errstate(all="ignore")
def examine(evidence: Evidence, shown: Diagnosis | None = None) -> Diagnosis | None:
    if evidence.leaks_state:
        return Diagnosis("state", "A later run is wrong on data that passes as a first run")
    where, tests = places.place(evidence), _TESTS + _DESCRIPTIONS
    if shown:
        tests = _BETWEEN_LAYERS if shown.symptom == "together" else _ONCE_SPELLED
    elif where and where.symptom == "border":
        tests = _TESTS
    what = next(filter(None, (test(evidence) for test in tests)), None)
    if what and where and not shown and _is_work_left_undone(what, where):
        return replace(where, detail=f"{where.detail} {what}")
    if not (found := list(filter(None, (what, shown, where)))):
        return precision.slight(evidence)
    return replace(found[0], detail=" ".join(each.detail for each in found).strip())


def _is_work_left_undone(what: Diagnosis, where: Diagnosis) -> bool:
    """Whether a loop seems to miss some places, in which case the places are the better lead."""
    if what.symptom == "blank":
        return where.symptom == "tail"
    return what.symptom in ("skipped", "unread") and mistakes.IN_PART in what.detail
