"""Faults of range: results that are clamped, and integer sums that overflow."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from refkit.core.coding import widen
from refkit.core.dtypes import Array, integer_range
from refkit.core.layer import Layer
from refkit.diagnosis.places import may_pick_padding
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories.codes import CUT_TO_32_BITS
from refkit.judging.evidence import Evidence
from refkit.judging.rounding import accumulator_unit, per_channel
from refkit.ops import OPS, axes_of, positions_of

_PAIRS_SAMPLED = 48


def clamped_to_the_other_signedness(evidence: Evidence) -> Diagnosis | None:
    """As when the kernel for uint8 is copied for int8, and keeps its limits."""
    each, info = evidence.elements, evidence.info
    if not info.has_integer_codes or info.element.bits > 16:
        return None
    span, lowest = 2**info.element.bits, info.element.lowest
    low = 0 if lowest else -span // 2
    held = np.clip(each.exact, low, low + span - 1)
    fits = np.abs((each.got - held + span / 2) % span - span / 2) <= 1 + each.hi - each.lo
    # Without results that are held at a limit it is mere wrapping, and with only those a blank.
    at_a_limit = each.wrong & (held != each.exact)
    if not fits.all() or np.unique(each.exact[at_a_limit]).size < 3:
        return None
    if np.unique(each.got).size < 2 and (each.zero_points == each.got).any():
        return None
    detail = f"Clamping to {low} and {low + span - 1}, and then wrapping, gives this output."
    return Diagnosis("clamped", "Results are clamped to the range of the other signedness", detail)


def narrow_accumulator(evidence: Evidence) -> Diagnosis | None:
    """The output is right if the integer sum is taken modulo a power of two."""
    each, info, layer = evidence.elements, evidence.info, evidence.layer
    if layer is None or not all(x.has_integer_codes and not x.blocked for x in layer.tensors):
        return None
    lowest, highest = integer_range(info.dtype)
    for unit, offset in _sums(layer, evidence):
        steps = evidence.sampled(unit / info.scales)
        total = (each.exact - each.zero_points) / steps + evidence.sampled(offset)
        for bits in (32, 24, 20, 16, 8):
            for start in (2 ** (bits - 1), 0):
                lost = np.floor((np.rint(total) + start) / 2**bits) * 2**bits
                moved = np.clip(each.exact - lost * steps, lowest, highest)
                # If wrapping moves a result by only a step or two, any output would fit.
                coarse = bits > 16 or ((2**bits * steps > 2).all() and np.ptp(each.got) > 0)
                # An unsigned sum wraps wherever it is negative, and saturates as many faults do.
                coarse &= bool(start) or np.unique(each.got[each.wrong]).size > 1
                if coarse and each.all_wrong(lost != 0) and (np.abs(each.got - moved) <= 1).all():
                    headline = f"An integer sum or product overflows {bits} bits"
                    return Diagnosis("overflow", headline, "Wrapped there, it gives this output.")
    return None


def _sums(layer: Layer, evidence: Evidence) -> Iterator[tuple[Array, Array]]:
    """Yields the real value of one accumulator unit, and a bias that the sum may lack."""
    unit, axes = accumulator_unit(layer), axes_of(layer)
    if unit is None or not (axes.terms or layer.variant == "mul"):
        return
    yield unit, np.zeros(())
    for position in positions_of(layer, "bias"):
        bias = layer.with_gaps(evidence.operands)[position]
        yield unit, -bias.reshape(per_channel(layer)).astype(np.float64)
    if axes.terms and not axes.multiplies:
        yield unit, layer.inputs[0].zero_points * float(axes.terms)


def held_in_32_bits(evidence: Evidence) -> Diagnosis | None:
    """Some results need more than 32 bits, but every one that came back fits in 32."""
    each, info = evidence.elements, evidence.info
    if not (info.is_plain_integer and info.element.bits == 64 and each.got.any()):
        return None
    got, due = evidence.stored.astype(np.int64), np.abs(each.exact) >= 2**31
    # Unsigned results may have been extended with their sign.
    narrow = ((got >= -(2**31)) & (got < 2**32)).all()
    if narrow and (due & each.wrong).any() and (np.abs(got) > 2**16).any():
        return Diagnosis("overflow", CUT_TO_32_BITS, "No result has more, though some should.")
    return None


def saturated_pairs(evidence: Evidence) -> Diagnosis | None:
    """Models x86's pmaddubsw, which adds pairs of uint8 × int8 products in an int16."""
    layer, each = evidence.layer, evidence.elements
    if layer is None or not (axes_of(layer).multiplies and each.wrong.any()):
        return None
    x, w = layer.inputs[:2]
    if not all(t.element.is_integer and t.element.bits == 8 and not t.blocked for t in (x, w)):
        return None
    chosen = np.flatnonzero(each.wrong)
    chosen = chosen[:: chosen.size // _PAIRS_SAMPLED + 1]
    places = np.unravel_index(evidence.places[chosen], evidence.info.shape)
    a, b = (widen(codes) for codes in evidence.operands[:2])
    # Padding holds the zero point.
    zero, factors = x.zero_points.flat[0], partial(OPS[layer.op].factors, layer, places=places)
    if not (codes := factors(a - zero, b)):
        return None
    scales = factors(np.broadcast_to(x.scales, x.shape), np.broadcast_to(w.scales, w.shape))
    assert scales
    steps = (scales[0] * scales[1]).max((1, 2)) / evidence.sampled(evidence.info.scales)[chosen]
    products = (codes[0] + zero - x.element.lowest) * (codes[1] - w.element.lowest - 128)
    got, exact = each.got[chosen], each.exact[chosen]
    slack = (each.hi - each.lo)[chosen] + 2 * evidence.step_at(got) * evidence.info.is_real
    # Pairs run on from tap to tap, or start anew with each.
    for terms in (products.reshape(len(chosen), 1, -1), products):
        pairs = np.add.reduceat(terms, np.arange(0, terms.shape[2], 2), 2)
        lost = (pairs - np.clip(pairs, -(2**15), 2**15 - 1)).sum((1, 2))
        moved = np.clip(exact - lost * steps, each.got.min(), each.got.max())
        fits = (np.abs(got - moved) <= slack) & (lost != 0)
        # Of a result that is clamped, the sum is not known.
        inside = (got > each.got.min()) & (got < each.got.max())
        unclamped = (np.abs(exact - lost * steps - got) <= slack) & (lost != 0)
        if fits.mean() > 0.6 and unclamped[inside if inside.any() else slice(None)].mean() > 0.4:
            detail = "Adding them two at a time, in int16, gives this output."
            return Diagnosis("pairs", "Pairs of 8-bit products saturate in 16 bits", detail)
    return None


def clamped(evidence: Evidence) -> Diagnosis | None:
    """Each result beyond some value came back as that value, and the rest are right."""
    each = evidence.elements
    limits = np.unique(each.got[each.wrong])
    if not (evidence.layer and 0 < limits.size <= 2):
        return None
    # Many values that all end at a limit other than zero need fewer right ones beside them.
    many = np.unique(each.exact[each.wrong]).size >= 12 and (limits != each.zero_points[0]).all()
    if np.unique(each.got[~each.wrong]).size < (2 if many and limits.all() else 4):
        return None
    if evidence.holds_indices:
        return None
    if may_pick_padding(evidence) and np.isin(limits, [0, *each.zero_points[:1]]).all():
        return None
    low, high = np.nanmin(each.got), np.nanmax(each.got)
    cut = ((each.got == low) & (each.hi < low)) | ((each.got == high) & (each.lo > high))
    # A limit that only one value passes may be any error in that value.
    if np.unique(each.exact[each.wrong]).size < 2 and not evidence.info.quantized:
        return None
    # Nor does one that is barely passed: a slight loss of gain shows first in the largest codes.
    # The symmetric range, which only lacks the lowest code, is a known limit.
    if evidence.info.has_integer_codes and np.abs(each.got - each.exact)[each.wrong].max() < 2:
        symmetric = integer_range(evidence.info.dtype)[0] + 1
        if (limits != symmetric).any() or each.wrong.sum() < 2:
            return None
    # An element that was never written is zero, wherever its value lies.
    if not each.all_wrong(cut) or (not limits.all() and each.wrong.sum() < 6):
        return None
    ends = (f"{'below' if limit == low else 'above'} {limit:.7g}" for limit in limits)
    detail = f"Nothing comes back {' or '.join(ends)}, and all else is right."
    return Diagnosis("clamped", "Results are clamped where they should not be", detail)
