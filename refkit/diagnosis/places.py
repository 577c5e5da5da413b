"""Faults that show in where the wrong elements lie."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.diagnosis.matching import log2_ways
from refkit.diagnosis.symptoms import Diagnosis
from refkit.judging.evidence import Evidence
from refkit.ops import OPS, Mixed, Role, axes_of, positions_of

# A place is named only if errors scattered at random would keep to it less than once in 1,000.
_BITS = math.log2(1000)
_FEW, _LONG_BLOCK = 8, 64
_SOME_PLACES = "Wrong only at some places along an axis"
_THREADS = (2, 3, 4, 6, 8, 12, 16)
_BLOCKS = (4, 8, 16, 32, 64, 128)


def place(evidence: Evidence) -> Diagnosis | None:
    if not evidence.wrong.any() or not (evidence.is_random or _ordinary_values(evidence)):
        return None
    border = _border(evidence)
    if evidence.layer is None or evidence.layer.attrs.with_role(Role.FILL):
        return border
    tail = _tail(evidence)
    if border:
        # The last columns are part of the border, and nothing here tells which is meant.
        return None if tail else border
    after_first = _after_first_batch(evidence) or _after_first_channel(evidence)
    block = _after_first_block(evidence) or _lanes(evidence)
    # Nor does anything tell a tail of some length from all that follows one long block.
    if tail and _after_first_block(evidence, least=_LONG_BLOCK) and evidence.wrong.mean() > 0.1:
        detail = f"{tail.detail} They follow the only whole block."
        return after_first or Diagnosis("lane", _SOME_PLACES, detail)
    return after_first or tail or block


def _listed(at: Array) -> str:
    if at.size > 2 and at[-1] - at[0] < at.size:
        return f"{at[0]:,} to {at[-1]:,}"
    return ", ".join(map(str, at[:_FEW])) + " …" * (at.size > _FEW)


def filled(wrong: Array, among: Array) -> str:
    """Describes the slices that hold all the errors, if every element of them is in `among`."""
    runs, scattered = [], []
    for (name, spoilt), (_, other) in zip(_lines(wrong), _lines(~among), strict=True):
        at, length = np.flatnonzero(spoilt), spoilt.size
        run = np.arange(at[0], at[-1] + 1)
        if not other[run].any() and telling(wrong, wrong.size // length * run.size):
            runs.append(f"Elements {_listed(run)} of {length:,} along {name}{_share(run, length)}")
        elif name.startswith("axis") and not other[at].any() and wrong.size >= 4 * length:
            sure = telling(wrong, wrong.size // length * at.size)
            scattered += [f"Elements {_listed(at)} of {length:,} along {name}"] * sure
    return next(iter(runs + scattered), "")


def _share(run: Array, length: int) -> str:
    for count in _THREADS if run.size >= _FEW // 2 else ():
        if any((run[0], run[-1] + 1) in pairwise(ends) for ends in _splits(length, count)):
            return f", which would be the share of one of {count} threads,"
    return ""


def _splits(length: int, count: int) -> Iterator[list[int]]:
    """The ends of the shares, as pools of threads commonly deal them."""
    yield [length * i // count for i in range(count + 1)]
    yield [min(-(-length // count) * i, length) for i in range(count + 1)]
    yield [*(length // count * i for i in range(count)), length]
    yield [length // count * i + min(i, length % count) for i in range(count + 1)]


def _ordinary_values(evidence: Evidence) -> bool:
    """Whether the wrong elements have values like the right ones.

    In data that is not random, errors may gather in one place only because the hard values are
    there.
    """
    each = evidence.elements
    hidden = any(normalizes(node.layer) for node in evidence.graph.op_nodes)
    if hidden or not np.isfinite([each.got, each.exact]).all():
        return False
    right, wrong = np.abs(each.exact[~each.wrong]), np.abs(each.exact[each.wrong])
    within = (wrong >= right.min(initial=np.inf)) & (wrong <= right.max(initial=0))
    moves = evidence.layer is not None and OPS[evidence.layer.op].moves
    return bool(within.mean() > 0.5) or (moves and not evidence.acceptance.estimate.arithmetic)


def normalizes(layer: Layer) -> bool:
    """Whether the layer scales each row by a statistic of it, as softmax and the norms do."""
    axes = axes_of(layer)
    keeps_shape = layer.outputs[0].shape == layer.inputs[0].shape
    return bool(axes.reduced) and keeps_shape and not axes.terms


def may_pick_padding(evidence: Evidence) -> bool:
    """Whether a zero in the output may be the padding, as in a maximum that takes that in."""
    if evidence.layer is None or (axes := axes_of(evidence.layer)).multiplies:
        return False
    return any(any(window.border) for window in axes.windows.values())


def telling(wrong: Array, inside: int, bits: float = _BITS) -> bool:
    """Whether chance is unlikely to put all the errors within a region of `inside` elements."""
    count = int(wrong.sum())
    return log2_ways(inside, count) - log2_ways(wrong.size, count) < -bits


def _border(evidence: Evidence) -> Diagnosis | None:
    wrong = evidence.wrong
    reaches = [
        [axis.border for axis in axes_of(node.layer).output] for node in evidence.graph.op_nodes
    ]
    reaches = [reach for reach in reaches if len(reach) == wrong.ndim > 0]
    if not reaches:
        return None
    margins = np.sum(reaches, axis=0).tolist()
    ends = zip(margins, wrong.shape, strict=True)
    interior = wrong[tuple(slice(before, max(n - after, 0)) for (before, after), n in ends)]
    if interior.any() or not telling(wrong, wrong.size - interior.size):
        return None
    detail = f"All errors lie on the border; the {interior.size:,} elements inside it are right."
    return Diagnosis("border", "Wrong only on the border", detail)


def _after_first(wrong: Array, parts: Array) -> bool:
    """Whether the first row of `parts` (a batch or channel) is right, and most others wrong."""
    spoilt = np.asarray(parts.any(axis=1))
    if len(parts) < 2 or spoilt[0] or not spoilt[-1] or spoilt[1:].mean() < 0.9:
        return False
    # Where a whole block of them is right, the first is nothing special.
    if not spoilt[:_FEW].any():
        return False
    if parts[1:].mean() < 0.5:
        return False
    return telling(wrong, wrong.size - parts.shape[1])


def _after_first_batch(evidence: Evidence) -> Diagnosis | None:
    layer = evidence.graph.op_nodes[0].layer
    wrong, leading = evidence.wrong, axes_of(layer).batch_rank
    if wrong.ndim < 2 or not leading:
        return None
    # Indices, masks and lengths make a batch right or wrong as a whole, for its own reasons.
    steered = bool(positions_of(layer, "index", "mask"))
    if steered and (OPS[layer.op].moves or wrong.shape[0] < 3):
        return None
    if normalizes(layer):
        # A row is right or wrong as a whole, so it is one piece of evidence.
        wrong = np.asarray(wrong.any(axis=tuple(axes_of(layer).reduced), keepdims=True))
    for axes in dict.fromkeys((1, leading)):
        batches = math.prod(wrong.shape[:axes])
        if _after_first(wrong, wrong.reshape(batches, -1)):
            detail = f"The first of {batches} batches is right."
            return Diagnosis("batch", "Wrong only after the first batch", detail)
    return None


def _after_first_channel(evidence: Evidence) -> Diagnosis | None:
    wrong, axis = evidence.wrong, evidence.channel_axis
    layer = evidence.graph.op_nodes[0].layer
    if wrong.ndim < 2 or wrong.shape[axis] < 5 or axes_of(layer).channel is None:
        return None
    # A plain copy has nothing for each channel, and starts rightly whatever its strides.
    if OPS[layer.op].moves and not evidence.acceptance.estimate.arithmetic:
        return None
    if not _after_first(wrong, np.moveaxis(wrong, axis, 0).reshape(wrong.shape[axis], -1)):
        return None
    detail = f"The first of {wrong.shape[axis]} channels (axis {axis}) is right."
    return Diagnosis("channel", "Wrong only after the first channel", detail)


def _lines(wrong: Array) -> Iterator[tuple[str, Array]]:
    """Marks the places with errors along each axis, and along trailing axes flattened into one."""
    views = [(f"axis {a}", np.moveaxis(wrong, a, -1)) for a in reversed(range(wrong.ndim))]
    for axis in reversed(range(wrong.ndim - 1)):
        name = f"axes {axis} to {wrong.ndim - 1} as one" if axis else "the flat tensor"
        views.append((name, wrong.reshape(*wrong.shape[:axis], -1)))
    for name, view in views:
        yield name, np.asarray(view.any(axis=tuple(range(view.ndim - 1))))


def _mapped_lines(evidence: Evidence) -> Iterator[tuple[str, Array]]:
    """As `_lines`, but empty for ops that interpolate, whose errors repeat in any pattern."""
    axes = axes_of(evidence.graph.op_nodes[0].layer)
    interpolates = not axes.terms and any(
        isinstance(axis, Mixed) and any(axis.border) for axis in axes.output
    )
    return iter(()) if interpolates else _lines(evidence.wrong)


def _tail(evidence: Evidence) -> Diagnosis | None:
    wrong, found = evidence.wrong, []
    for name, spoilt in _lines(wrong):
        length = spoilt.size
        count = length - int(spoilt.argmax())
        blocks = [block for block in _BLOCKS if block < length and length % block == count]
        # Of a few rows or channels, those that are wrong for their own reasons may be the last.
        fits = (blocks or count == 1) and length > _FEW
        if fits and spoilt[-count:].mean() > 0.5 and telling(wrong, wrong.size // length * count):
            left = f", which blocks of {blocks[0]} leave over" if blocks else ""
            detail = f"All errors lie in the last {count} of {length:,} along {name}{left}."
            found.append((count / length, detail))
    if not found:
        return None
    detail = min(found, key=lambda one: one[0])[1]
    return Diagnosis("tail", "Wrong only in the last elements of an axis", detail)


def _after_first_block(evidence: Evidence, least: int = _FEW) -> Diagnosis | None:
    """Right up to a power of two and wrong after it, as when an index restarts."""
    wrong = evidence.wrong
    for name, spoilt in _lines(wrong):
        right = int(spoilt.argmax())
        # The first pixel or row alone is right after many mistakes.
        long = right >= (least if name.startswith("axis") else 2**16)
        fits = long and right.bit_count() == 1 and spoilt[right:].mean() > 0.75 and spoilt[-2]
        if fits and telling(wrong, wrong.size // spoilt.size * (spoilt.size - right)):
            detail = f"The first {right:,} of {spoilt.size:,} along {name} are right."
            return Diagnosis("block", "Wrong only after the first block of an axis", detail)
    return None


def _lanes(evidence: Evidence) -> Diagnosis | None:
    """The errors keep to the same places in each block, over several blocks."""
    wrong = evidence.wrong
    for name, spoilt in _mapped_lines(evidence):
        for block in (block for block in (2, *_BLOCKS) if 2 * block <= spoilt.size):
            lane = np.arange(spoilt.size) % block
            lanes = np.unique(lane[spoilt])
            inside = np.isin(lane, lanes)
            # Each choice of lanes is another chance.
            sure = spoilt.size >= block + 8
            if lanes.size < block and sure and spoilt[inside].mean() > 0.9:
                # In the last axes as one, a place along the last axis repeats too.
                own = name.startswith("axis") or (
                    block % wrong.shape[-1] and wrong.shape[-1] % block
                )
                if own and telling(wrong, wrong.size // spoilt.size * int(inside.sum())):
                    detail = f"All errors lie at {_listed(lanes)} of each {block} along {name}."
                    return Diagnosis("lane", "Wrong only at some places in each block", detail)
    return None
