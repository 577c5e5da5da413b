"""Wrong elements that are zero, or hold stray memory or the right value of another element."""

from itertools import permutations

import numpy as np

from refkit.core.coding import decode
from refkit.core.dtypes import BOOL, Array
from refkit.diagnosis import places
from refkit.diagnosis.matching import Matcher
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories.operands import operands_of
from refkit.diagnosis.trends import WRONG_ROWS
from refkit.judging.evidence import Evidence
from refkit.judging.judge import exact_stored
from refkit.judging.rounding import per_channel
from refkit.ops import OPS, Role, axes_of

_MISPLACED = "Right values lie in the wrong places"
_STRAY = "Results do not come from the operands"
_UNDERFLOW = "Small results come back as zero"
_FLOAT16_MAX, _FLOAT16_TINY = 65504, 2**-24
# Fewer distinct values than this fit by chance.
_ENOUGH = 6
_BITS = 24
# Further than a wrong scale takes a result.
_BEYOND = 2**24
_MOST_AXES, _MOST_SHIFTS = 5, 32


def unwritten(evidence: Evidence) -> Diagnosis | None:
    """Every wrong element repeats one byte, as allocators and test harnesses fill memory."""
    output = evidence.outputs[evidence.position]
    held = np.unique(np.ascontiguousarray(output[evidence.wrong]).view(np.uint8))
    # The usual fills have the top bit set. Any one byte may be a result, unless it is a bool.
    if not (held.size == 1 and 0x80 < held[0] < 0xFF and evidence.wrong.sum() > 1):
        return None
    if output.itemsize == 1 and output.dtype != BOOL and not _is_no_result(evidence):
        return None
    # A layer that pads may have filled its padding byte by byte.
    if any(node.layer.attrs.with_role(Role.FILL) for node in evidence.graph.op_nodes):
        return None
    detail = f"Each byte of the wrong elements is {held[0]:#x}."
    return Diagnosis("blank", "Elements are never written", detail)


def _is_no_result(evidence: Evidence) -> bool:
    """Whether the one value of the wrong elements is neither a zero point nor a limit."""
    each = evidence.elements
    value, due = each.got[0], each.exact[each.wrong]
    on_both_sides = (due < value).any() and (due > value).any()
    return bool(on_both_sides and value not in each.zero_points and _are_varied(evidence, _ENOUGH))


def stray(evidence: Evidence) -> Diagnosis | None:
    """Some results are larger than any sum of the operands' products, in any order, could be."""
    layer, each = evidence.layer, evidence.elements
    if layer is None or not evidence.info.is_float:
        return None
    terms = axes_of(layer).terms
    if not (terms or OPS[layer.op].moves):
        return None
    values = map(decode, evidence.operands, layer.operands)
    most = max(terms, 1) * np.prod([np.abs(x).max(initial=1) for x in values], dtype=float)
    # A product of many terms, or a value to pad with, is larger by right.
    most = np.abs(each.exact).max(initial=most, where=np.isfinite(each.exact))
    huge = np.abs(each.got[np.isfinite(each.got)])
    huge = huge[huge > _BEYOND * most]
    # One huge value may be what a maximum starts from.
    if np.unique(huge).size > 1:
        detail = f"One is {huge.max():.3g}, and the operands can give at most {most:.3g}."
        return Diagnosis("stray", _STRAY, detail)
    # No step of so small a sum overflows, even in float16.
    is_plain_sum = axes_of(layer).multiplies and not OPS[layer.op].quantizes_activations
    is_small = most < _FLOAT16_MAX and np.isfinite(each.exact).all()
    if is_plain_sum and is_small and np.isnan(each.got).any():
        detail = f"Some are NaN, and the operands can give only numbers up to {most:.3g}."
        return Diagnosis("stray", _STRAY, detail)
    return None


def zeros(evidence: Evidence) -> Diagnosis | None:
    """Every wrong element is zero or the zero point, as in a buffer that was never written."""
    info = evidence.info
    if not _are_varied(evidence, 3) or info.dtype == BOOL or evidence.holds_indices:
        return None
    blanks = (evidence.stored == zero for zero in (0, info.zero_points))
    blank = next((np.asarray(b) for b in blanks if b[evidence.wrong].all()), None)
    if blank is None:
        return None
    each = evidence.elements
    # A clamp at zero gives the same where only negative results are due.
    if each.all_wrong(each.exact < each.got):
        return None
    is_nought = (evidence.stored == info.zero_points).all()
    if is_nought and evidence.layer and places.normalizes(evidence.layer):
        detail = "All are zero, as if each were divided by a sum that has overflowed."
        return Diagnosis("statistics", WRONG_ROWS, detail)
    if blank.all():
        return _zero_throughout(evidence)
    if detail := _underflow(evidence):
        return Diagnosis("underflow", _UNDERFLOW, detail)
    if where := places.filled(evidence.wrong, blank):
        return Diagnosis("blank", "Part of the output is zero", f"{where} are zero.")
    # Any gross error takes some results to the lowest code.
    saturated = (evidence.stored[evidence.wrong] == info.element.lowest).all()
    if saturated or not _are_varied(evidence, _ENOUGH) or places.may_pick_padding(evidence):
        return None
    detail = f"All {evidence.wrong.sum():,} wrong elements are."
    return Diagnosis("blank", "Part of the output is zero", detail)


def _zero_throughout(evidence: Evidence) -> Diagnosis | None:
    layer, info, each = evidence.layer, evidence.info, evidence.elements
    if info.is_float and (most := np.abs(each.exact).max()) < _FLOAT16_TINY:
        return Diagnosis("underflow", _UNDERFLOW, f"All are zero, and none is due over {most:.3g}.")
    if layer and axes_of(layer).multiplies:
        # A sum that is far off, for any reason, ends at a limit.
        is_end = each.got[0] in (info.element.lowest, info.element.highest) and info.quantized
        bounds = [x for x in layer.attrs.with_role(Role.CLAMP).values() if isinstance(x, tuple)]
        if is_end or (each.got[0] == each.zero_points[0] and any(0 in x for x in bounds)):
            return None
    detail = f"Every code is {each.got[0]:.0f}." * info.quantized
    return Diagnosis("blank", "The output is zero throughout", detail)


def _underflow(evidence: Evidence) -> str:
    """Describes the zeros if each stands for less than any result that came back otherwise."""
    each = evidence.elements
    lost, kept = np.abs(each.exact[each.wrong]), np.abs(each.exact[each.got != 0])
    kept = np.unique(kept[np.isfinite(kept)])
    if not evidence.info.is_float or kept.size < _ENOUGH or not lost.max() <= kept.min():
        return ""
    # Zeros in place of one or two values, such as biases, may be the smallest by chance.
    if np.unique(lost).size < 3 and lost.max() > _FLOAT16_TINY:
        return ""
    return f"They are those up to {lost.max():.3g}, and all larger ones are right."


def _are_varied(evidence: Evidence, least: int) -> bool:
    """Whether `least` different values are due at the wrong elements, or many are wrong."""
    each = evidence.elements
    # A function that is wrong for one value is wrong wherever that recurs.
    many = each.wrong.sum() >= 8 * least and not evidence.pointwise_operands
    return np.unique(each.exact[each.wrong]).size >= least or bool(many)


def misplaced(evidence: Evidence) -> Diagnosis | None:
    each, info = evidence.elements, evidence.info
    if info.dtype == BOOL or not each.wrong.any():
        return None
    # Any output lies near some other that is right, so the errors must be far larger.
    steps = evidence.step_at(each.got) * (not info.is_float)
    far = np.abs(each.got - each.exact) > 8 * (each.hi - each.lo + steps)
    if np.unique(each.got[each.wrong & far & ~_are_picked(evidence)]).size < _ENOUGH // 2:
        return None
    detail = _moved(evidence) if evidence.may_rerun else ""
    if not (each.weights > 1).any():
        detail = detail or _sorted(evidence, far) or _copied(evidence)
        detail = detail or _sorted_before_the_bias(evidence, far)
    return Diagnosis("order", _MISPLACED, detail) if detail else None


def _are_picked(evidence: Evidence) -> Array:
    """Which elements hold an operand's value, in a layer that weighs or compares many of them.

    Such a layer gives another place's result whenever it takes in the wrong ones.
    """
    layer, each = evidence.layer, evidence.elements
    if (
        layer is None
        or OPS[layer.op].moves
        or evidence.pointwise_operands
        or evidence.info.quantized
    ):
        return np.zeros_like(each.wrong)
    given = [
        decode(evidence.operands[at], layer.operands[at]).ravel()
        for at, _ in operands_of(layer, "data")
    ]
    return np.isin(each.got, np.concatenate([[0], *given]))


def _sorted_before_the_bias(evidence: Evidence, far: Array) -> str:
    layer, info = evidence.layer, evidence.info
    for at, _ in operands_of(layer, "bias") if layer and info.is_float else ():
        assert layer
        bias = decode(evidence.operands[at], layer.operands[at])
        if bias.size == info.shape[evidence.channel_axis]:
            added = evidence.sampled(bias.reshape(per_channel(layer)))
            detail = "Less the bias, and sorted, the output is acceptable."
            return detail * bool(_sorted(evidence, far, added))
    return ""


def _moved(evidence: Evidence) -> str:
    """Describes the output as the right one transposed, or shifted in memory, if it is."""
    matcher, info, due = Matcher(evidence), evidence.info, exact_stored(evidence.acceptance)
    if info.has_integer_codes:
        due = np.clip(np.rint(due), info.element.lowest, info.element.highest)

    def gives(model: Array) -> bool:
        return bool((match := matcher(model)) and match.bits >= _BITS)

    long = [axis for axis, length in enumerate(info.shape) if length > 1]
    for order in list(permutations(range(len(long))))[1:] if len(long) <= _MOST_AXES else ():
        if gives(due.squeeze().transpose(order)):
            return f"It is stored with its axes in the order {[long[i] for i in order]}."
    each = evidence.elements
    # The rarest value has the fewest places that it may come from.
    rare = np.nan_to_num(np.abs(each.got - np.median(each.got)), posinf=0)[each.wrong].argmax()
    interval = evidence.acceptance.stored
    found = np.flatnonzero((interval.lo <= each.got[rare]) & (each.got[rare] <= interval.hi))
    for shift in sorted((evidence.places[rare] - found).tolist(), key=abs)[:_MOST_SHIFTS]:
        if gives(np.roll(due, shift)):
            side = "before" if shift > 0 else "after"
            return f"Each wrong element holds what is due {abs(shift):,} {side} it in memory."
    return ""


def _sorted(evidence: Evidence, far: Array, added: Array | None = None) -> str:
    each = evidence.elements
    got, lo, hi = each.got, each.lo, each.hi
    if added is not None:
        # The sum is rounded, and with another bias than in its own place.
        slack = np.nan_to_num(evidence.step_at(np.abs(got) + np.abs(added).max())).max()
        far = far & (np.abs(got - each.exact) > 8 * slack)
        got, lo, hi = got - added, lo - added - slack, hi - added + slack
    got, lo, hi = map(np.sort, (got, lo, hi))
    fits = ((lo <= got) & (got <= hi)) | (np.isnan(got) & np.isnan(lo))
    enough = np.unique(each.got[each.wrong & far]).size >= _ENOUGH
    if evidence.info.quantized and evidence.acceptance.estimate.arithmetic:
        # So many codes, each allowed a step either way, fit any output that is spread alike.
        enough &= got.size < 16 * np.unique(got).size
    return "Sorted, the output is acceptable." * bool(fits.all() and enough)


def _copied(evidence: Evidence) -> str:
    """Describes wrong values that are each due at another place, if chance is unlikely."""
    each = evidence.elements
    # What picks among its inputs gives some other result after any mistake.
    moves = all(OPS[node.op].moves for node in evidence.graph.op_nodes)
    if not (moves or evidence.acceptance.estimate.arithmetic):
        return ""
    # So does a function of a few distinct values, if it misreads one.
    are_few = 2 * np.unique(each.exact).size < min(each.exact.size, 256)
    if are_few and evidence.pointwise_operands and not moves:
        return ""
    order = np.argsort(each.lo)
    lo, reach = each.lo[order], np.fmax.accumulate(each.hi[order])

    def are_due(values: Array) -> Array:
        last = np.searchsorted(lo, values, "right") - 1
        return np.asarray((last >= 0) & (values <= reach[last]))

    got, first = np.unique(each.got[each.wrong], return_index=True)
    if got.size < _ENOUGH or not are_due(got)[~np.isnan(got)].all():
        return ""
    step = 2 * np.nan_to_num(each.hi - each.lo)[first] + 3 * evidence.step_at(got)
    hits = sum(are_due(got + times * step).sum() for times in (-2, -1, 1, 2))
    chance = (hits + 2) / (4 * got.size + 2)
    # Where most values are due somewhere, only those beyond the range miss.
    if (evidence.info.quantized and chance > 0.5) or -got.size * np.log2(chance) < _BITS:
        return ""
    source = np.nanargmin(np.abs(each.exact - each.got[shown := first[np.isfinite(got)][0]]))
    here, there = (
        list(map(int, np.unravel_index(evidence.places[i], evidence.info.shape)))
        for i in (shown, source)
    )
    return f"Each wrong element holds what is due at another, as {here} does for {there}."
