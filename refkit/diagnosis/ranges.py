"""Faults at the ends of a range: the output's, an accumulator's, or one that should not exist."""

from collections.abc import Iterator

import numpy as np

from refkit.core.dtypes import Array, integer_range
from refkit.core.layer import Layer
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence
from refkit.ops import axes_of, positions_of


def wrapped(evidence: Evidence) -> Diagnosis | None:
    each, info = evidence.elements, evidence.info
    if not info.has_integer_codes or info.element.bits > 32:
        return None
    lowest, highest = integer_range(info.dtype)
    span = highest - lowest + 1
    beyond = (each.exact < lowest - 0.4) | (each.exact > highest + 0.4)
    modular = np.abs((each.got - each.exact + span / 2) % span - span / 2) <= 1
    # Far out, it is a wider integer on the way that wraps, and any code may come of that.
    if not each.all_wrong(beyond & (modular | (np.abs(each.exact) > max(span, 2**15)))):
        return None
    flipped = (each.got - each.zero_points) * (each.exact - each.zero_points) < 0
    others_right = np.unique(each.got[~each.wrong]).size > 1
    if not (each.all_wrong(modular) or (others_right and (flipped & each.wrong).any())):
        return None
    detail = f"Each wrong element lies beyond {info.dtype}, and all within it are right."
    return Diagnosis("wrapped", "Results wrap around where they should saturate", detail)


def narrow_accumulator(evidence: Evidence) -> Diagnosis | None:
    """The output is right if the integer sum is taken modulo a power of two."""
    each, info, layer = evidence.elements, evidence.info, evidence.layer
    if layer is None or not all(x.has_integer_codes and not x.blocked for x in layer.tensors):
        return None
    lowest, highest = integer_range(info.dtype)
    for unit, offset in _sums(layer, evidence):
        steps = evidence.sampled(unit / info.scales)
        total = (each.exact - each.zero_points) / steps + evidence.sampled(offset)
        for bits in (32, 24, 20, 16):
            for start in (2 ** (bits - 1), 0):
                lost = np.floor((np.rint(total) + start) / 2**bits) * 2**bits
                moved = np.clip(each.exact - lost * steps, lowest, highest)
                if each.all_wrong(lost != 0) and (np.abs(each.got - moved) <= 1).all():
                    headline = f"An integer sum or product overflows {bits} bits"
                    return Diagnosis("overflow", headline, "Wrapped there, it gives this output.")
    return None


def _sums(layer: Layer, evidence: Evidence) -> Iterator[tuple[Array, Array]]:
    """The real value of the accumulator's unit, and how far it may be from the result in those."""
    x, y, nothing = layer.inputs[0], layer.outputs[0], np.zeros(())
    if x.axis is not None:
        return
    axes = axes_of(layer)
    if axes.multiplies or layer.variant == "mul":
        channels = (-1,) + (1,) * (y.rank - 1 - evidence.channel_axis)
        weights = layer.inputs[1]
        if weights.axis is not None and not positions_of(layer, "weights"):
            return
        unit = x.scales * weights.scales.reshape(channels if weights.axis is not None else ())
        yield unit, nothing
        for position in positions_of(layer, "bias"):
            bias = layer.with_gaps(evidence.operands)[position]
            yield unit, -bias.reshape(channels).astype(np.float64)
    elif axes.terms:
        yield x.scales / axes.terms, nothing
        yield x.scales / axes.terms, x.zero_points * float(axes.terms)


def clamped(evidence: Evidence) -> Diagnosis | None:
    """Each result beyond some value came back as that value, and the rest are right."""
    each = evidence.elements
    limits = np.unique(each.got[each.wrong])
    if not (evidence.layer and 0 < limits.size <= 2) or np.unique(each.got[~each.wrong]).size < 4:
        return None
    # A maximum over padding of zeros looks the same.
    axes = axes_of(evidence.layer)
    padded = any(window.before or window.after for window in axes.windows.values())
    if padded and not axes.multiplies and not limits.any():
        return None
    low, high = np.nanmin(each.got), np.nanmax(each.got)
    cut = ((each.got == low) & (each.hi < low)) | ((each.got == high) & (each.lo > high))
    # A limit that only one value passes may be any error in that value.
    if np.unique(each.exact[each.wrong]).size < 2 and evidence.info.is_float:
        return None
    # Nor does one that is barely passed: a slight loss of gain shows first in the largest codes.
    # The symmetric range, which only lacks the lowest code, is a known limit.
    if evidence.info.has_integer_codes and np.abs(each.got - each.exact)[each.wrong].max() < 2:
        symmetric = integer_range(evidence.info.dtype)[0] + 1
        if (limits != symmetric).any():
            return None
    # An element that was never written is zero, wherever its value lies.
    if not each.all_wrong(cut) or (not limits.all() and each.wrong.sum() < 6):
        return None
    ends = (f"{'below' if limit == low else 'above'} {limit:.7g}" for limit in limits)
    detail = f"Nothing comes back {' or '.join(ends)}, and all else is right."
    return Diagnosis("clamped", "Results are clamped where they should not be", detail)
