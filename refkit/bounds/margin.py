"""How much of its bound an acceptable output uses."""

import numpy as np

from refkit.bounds.acceptance import Acceptance
from refkit.core.dtypes import Array, integer_range
from refkit.core.floats import format_of

# Every passing case pays for this, so a large output is sampled.
_SAMPLED = 1024


@np.errstate(all="ignore")
def bound_used(acceptance: Acceptance, output: Array) -> int | None:
    """The largest error beyond the last rounding, in per cent of what is allowed beyond it.

    None where the result must be exact or correctly rounded, so that there is no bound to use.
    """
    info, estimate, numerics = acceptance.info, acceptance.estimate, acceptance.numerics
    if not (output.size and info.is_real and estimate.arithmetic) or estimate.alternatives:
        return None
    if info.is_compressed or (info.is_float and estimate.interval.is_point):
        return None
    parts = [output, estimate.value, estimate.interval.hi]
    parts += [info.scales, info.zero_points] if info.quantized else []
    if step := (output.size // _SAMPLED) | (output.size > _SAMPLED):
        parts = [np.broadcast_to(x, info.shape).flat[::step] if x.ndim else x for x in parts]
    stored, exact, highest, *quantization = parts
    stored, allowed = stored.astype(np.float64), highest - exact
    if quantization:
        scales, zero_points = quantization
        lowest, top = integer_range(info.dtype)
        error = np.abs(stored - np.minimum(np.maximum(exact / scales + zero_points, lowest), top))
        shares = (error - 0.5) / np.maximum(allowed / scales, max(0.5, numerics.lookup_steps - 0.5))
    else:
        shares = (np.abs(stored - exact) - format_of(info.dtype).ulp(stored) / 2) / allowed
    # What a declaration lets through, such as a flushed subnormal, is no use of the bound.
    return round(100 * float(np.max(shares, where=shares <= 1, initial=0)))
