"""Whether a backend that computed nothing, and wrote one value throughout, would have passed."""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.bounds.inner import largest_size
from refkit.bounds.screening import is_screened
from refkit.bounds.statistics import statistical_fault
from refkit.core.coding import decode
from refkit.core.dtypes import FLOAT32, anywhere, integer_range
from refkit.core.numerics import IEEE
from refkit.core.tensor import TensorInfo
from refkit.judging.samples import Sample

_GLANCE = 101
# No format that an operand may be narrowed to overflows here.
_ORDINARY = 2.0**15


@np.errstate(all="ignore")
def vacuity(samples: Sequence[Sample], random: bool, constant_output: bool) -> str | None:
    """Which output, and which value. `constant_output` says that one value is the case's point."""
    graph = samples[0].graph
    for position, name in enumerate(graph.outputs):
        info, output = graph.tensors[name], _Output(samples, position, random)
        if not info.size:
            continue
        if constant_output:
            # The right constant proves something. One that only a declaration lets in does not.
            strict = _Output([s.under(lambda _: IEEE) for s in samples], position, False)
            passing = (x for x in _idle(info) if output.accepts(x) and not strict.accepts(x))
        else:
            # One element is a constant whatever it is, so there the right one proves something too.
            values = _idle(info) if info.size == 1 else output.candidates()
            passing = (x for x in values if output.accepts(x))
        if (value := next(passing, None)) is not None:
            return f"output {position} would pass if it were {value:g} throughout"
    return None


def _idle(info: TensorInfo) -> list[float]:
    """What a kernel leaves that has not run, or that has lost its data."""
    if info.element.is_float:
        return [0.0, math.nan]
    lowest, highest = integer_range(info.dtype)
    return [0, int(info.zero_points.flat[0]), *([lowest, highest] if info.quantized else [])]


def _is_ordinary(piece: Sample) -> bool:
    """If not, one operand may leave a whole output undefined, which a corner would not show."""
    for name, stored in piece.graph.given(piece.inputs).items():
        if (info := piece.graph.tensors[name]).is_real:
            values = stored if info.dtype == FLOAT32 else decode(stored, info)
            if not largest_size(values) <= _ORDINARY:
                return False
    return True


class _Output:
    """One output over all of a case's runs. Each question ends at the first part that says no."""

    def __init__(self, samples: Sequence[Sample], position: int, random: bool) -> None:
        self._samples, self._position, self._random = samples, position, random

    def _parts(self) -> Iterator[Acceptance]:
        pieces = (pair for sample in self._samples for pair in sample.giving(self._position))
        return (piece.acceptances[own] for piece, own in pieces)

    def _glances_and_parts(self) -> Iterator[tuple[Acceptance, bool]]:
        """A few elements of a large part nearly always show that no constant will do."""
        if self._random and self._samples[0].passed_on_inner_bounds:
            piece, own = next(self._samples[0].giving(self._position))
            if (corner := piece.corner) and own in corner.positions and _is_ordinary(piece):
                yield corner.acceptances[corner.positions.index(own)], False
        for part in self._parts():
            if is_screened(part):
                yield part.at(np.linspace(0, part.info.size - 1, _GLANCE, dtype=np.intp)), False
            yield part, True

    def candidates(self) -> Iterator[float]:
        """The constants with the best chance: inside every interval, and then NaN."""
        low, high, means = -math.inf, math.inf, []
        for part, is_whole in self._glances_and_parts():
            stored = part.stored
            # An end that is NaN admits no number, and fails the comparison.
            low, high = np.maximum(low, stored.lo.max()), np.minimum(high, stored.hi.min())
            if not low <= high:
                break
            means += [np.nan_to_num(np.mean(stored.middle))] if is_whole else []
        else:
            yield from (np.clip(value, low, high) for value in (0, np.mean(means), low))
        if part.info.element.has_nan and anywhere(stored.or_nan | np.isnan(stored.lo.flat[0])):
            yield math.nan

    def accepts(self, value: float) -> bool:
        return all(self._part_accepts(part, value) for part in self._parts())

    def _part_accepts(self, part: Acceptance, value: float) -> bool:
        stored = np.full(part.info.shape, value, part.info.element.wide)
        if not part.accepts(stored).all():
            return False
        return not statistical_fault(part, stored, self._random)
