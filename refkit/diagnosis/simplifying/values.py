"""Zeros, ones and short numbers in place of the data that plays no part."""

from collections.abc import Iterator

import numpy as np

from refkit.core.coding import widen
from refkit.core.dtypes import BOOL, Array, bits_of
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.simplifying.editing import Options, Simplification, with_data
from refkit.suite.generators import Generator
from refkit.suite.literals import stored_as
from refkit.suite.template import GraphTemplate

# A tensor is split into at most this many runs of elements.
_MAX_PARTS = 16


def simpler_values(case: GraphTemplate) -> Iterator[Options]:
    for name, source in case.sources.items():
        if isinstance(source.data, Generator):
            continue
        size, parts = source.info.size, 1
        while parts <= _MAX_PARTS and parts < 2 * size:
            step = -(-size // parts)
            for start in range(0, size, step):
                yield _simpler(case, name, source.data, slice(start, start + step))
            parts *= 2


def _simpler(case: GraphTemplate, name: str, data: Array, part: slice) -> Options:
    """Each rung of the ladder is tried for the elements that are not yet on it, or below it."""
    flat = bits_of(data.ravel())
    movable = np.zeros(flat.size, np.bool_)
    movable[part] = True
    for rung in _ladder(data, case.sources[name].info):
        bits = bits_of(np.ravel(stored_as(rung, data.dtype)))
        movable &= bits != flat
        if not movable.any():
            return
        yield with_data(
            case, name, np.where(movable, bits, flat).view(data.dtype).reshape(data.shape)
        )


def _ladder(data: Array, info: TensorInfo) -> Iterator[Array]:
    """Stored values to stand in for the data, the simplest first."""
    values = widen(data)
    zero = np.broadcast_to(info.zero_points, data.shape).astype(values.dtype)
    yield from (zero, zero + 1)
    with np.errstate(all="ignore"):
        offsets = values - zero.astype(np.float64)
        finite = np.isfinite(offsets) & (offsets != 0)
        power = np.copysign(2 ** np.floor(np.log2(np.abs(offsets))), offsets)
        # Half way to 1, by exponent.
        root = np.copysign(2 ** np.trunc(np.log2(np.abs(power)) / 2), offsets)
        rungs = [np.sign(offsets), root, power]
        if info.element.is_float:
            # Rounded to three bits, and to six.
            rungs += [np.trunc(offsets / power * steps) / steps * power for steps in (4, 32)]
        rungs = [np.where(finite, (zero + rung).astype(values.dtype), values) for rung in rungs]
    yield from rungs


def on_fresh_data(simplification: Simplification) -> Simplification:
    """Once data is zeroed, a bias or an attribute may seem needed only because it is not zero."""
    return lambda case: (
        (_refilled(simpler, period) for simpler in filter(None, options) for period in (1, 7))
        for options in simplification(case)
    )


def _refilled(case: GraphTemplate, period: int) -> GraphTemplate:
    """Replace literal data with 1, 2, ... `period` steps from the zero point, repeated."""
    for name, source in case.sources.items():
        if not isinstance(source.data, Generator):
            info, most = source.info, 1 if source.info.dtype == BOOL else period
            steps = 1 + np.arange(info.size).reshape(info.shape) % most
            case = with_data(
                case, name, stored_as(steps + info.zero_points.astype(float), info.dtype)
            )
    return case
