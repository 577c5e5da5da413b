"""Theories in which a layer reads other values than its operands hold."""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from refkit.core.dtypes import BOOL, Array
from refkit.core.layer import Layer
from refkit.diagnosis.places import normalizes
from refkit.judging.signatures import quantizers
from refkit.ops import OPS, Pointwise, Theory, axes_of, positions_of

_BLOCKS = (2, 4, 8, 16, 32, 64, 128, 256)
_THREADS = (2, 3, 4, 8)
# Of a variadic op, no more inputs are tried.
_MOST_OPERANDS = 8
_BY_CHANNEL = ("weights", "bias", "parameter")
TERMS_LEFT_OUT = "Terms of each sum are left out"


def operands_of(layer: Layer, *roles: str) -> Iterator[tuple[int, str]]:
    """Where each input with one of these roles lies among the operands, and its name."""
    for position in positions_of(layer, *roles)[:_MOST_OPERANDS]:
        yield layer.positions.index(position), OPS[layer.op].input_name(position)


def with_operand(values: list[Array], at: int, used: Array) -> list[Array]:
    return [*values[:at], used, *values[at + 1 :]]


def swapped(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    pointwise = isinstance(OPS[layer.op], Pointwise)
    for role in ("data", "parameter"):
        for (a, one), (b, other) in combinations(operands_of(layer, role), 2):
            if pointwise or values[a].shape == values[b].shape:
                used = with_operand(with_operand(values, a, values[b]), b, values[a])
                detail = f"The reference gives this output with {one} and {other} swapped."
                yield Theory("operands", "The operands are swapped", layer, used, detail=detail)


def biases(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    for at, _ in operands_of(layer, "bias"):
        bias = values[at]
        for symptom, headline, used in (
            ("bias", "The bias is left out", bias * 0),
            ("bias", "The bias is added twice", bias * 2),
            ("bias", "The bias is subtracted", -bias),
            ("channel", "The first channel's bias is used for all", bias * 0 + bias.flat[:1]),
        ):
            yield Theory(symptom, headline, layer, with_operand(values, at, used))


def ignored(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    if len(values) < 2:
        return
    for at, name in operands_of(layer, "parameter"):
        for neutral in (np.zeros_like, np.ones_like):
            used = with_operand(values, at, neutral(values[at]))
            # A factor of zero is not one that is ignored: it leaves nothing of the data.
            if not (normalizes(layer) and layer.positions[at] == 1 and neutral is np.zeros_like):
                yield Theory("unread", f"The input {name} is ignored", layer, used)
    multiplies = axes_of(layer).multiplies
    # Many mistakes in a comparison leave it only the operands' signs.
    hidden = normalizes(layer) or layer.outputs[0].dtype == BOOL != layer.inputs[0].dtype
    for at, name in () if hidden else operands_of(layer, "data"):
        headline = "The products are left out" if multiplies else "An operand is read as zero"
        detail = f"The reference gives this output if {name} is zero."
        used = with_operand(values, at, np.zeros_like(values[at]))
        yield Theory("unread", headline, layer, used, detail=detail)


def negative_indices(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    for at, _ in operands_of(layer, "index"):
        used = with_operand(values, at, np.maximum(values[at], 0))
        detail = "The reference gives this output if each is taken for 0."
        yield Theory("index", NEGATIVE_INDICES, layer, used, detail=detail)


NEGATIVE_INDICES = "Negative indices do not count from the end"


def _without_terms(layer: Layer, values: list[Array], lost: slice, detail: str) -> Iterator[Theory]:
    short, axes = values[0].copy(), _summed_axes(layer)
    terms = np.arange(_summed_length(layer)).reshape([short.shape[axis] for axis in axes])
    np.moveaxis(short, axes, range(len(axes)))[np.isin(terms, terms.ravel()[lost])] = 0
    detail = f"The reference gives this output without {detail}."
    yield Theory("dropped_terms", TERMS_LEFT_OUT, layer, [short, *values[1:]], detail=detail)
    # Where the terms are alike, this rival fits too, and neither is named.
    kept = with_operand(values, 0, values[0] * (1 - terms.ravel()[lost].size / terms.size))
    yield Theory("gain", "Results are off by a constant factor", layer, kept)


def _summed_axes(layer: Layer) -> list[int]:
    """The first input's axes that each sum covers completely."""
    axes, shape = axes_of(layer), layer.inputs[0].shape
    if axes.multiplies:
        return list(axes.reduced[-1:])
    whole = all(window.length == shape[axis] for axis, window in axes.windows.items())
    return sorted(axes.reduced or axes.windows) if axes.terms and whole else []


def _summed_length(layer: Layer) -> int:
    axes = _summed_axes(layer)
    return math.prod(layer.inputs[0].shape[axis] for axis in axes) if axes else 0


def last_terms(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    length = _summed_length(layer)
    counts = {1, 2, 3, *(length % block for block in _BLOCKS)}
    for count in sorted(counts & {*range(1, min(length, 256))}):
        which = f"the last terms, {count} of {length:,}"
        yield from _without_terms(layer, values, slice(-count, None), which)


def lost_shares(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    length = _summed_length(layer)
    for count in (count for count in _THREADS if length >= 8 * count):
        share = -(-length // count)
        starts = {share * (count - 1), length * (count - 1) // count, length // count * (count - 1)}
        for lost in (slice(share), slice(share, None), *(slice(start, None) for start in starts)):
            start, stop, _ = lost.indices(length)
            which = f"terms {start:,} to {stop - 1:,}, as if {count} threads shared each sum"
            yield from _without_terms(layer, values, lost, which)


def requantized(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    if not axes_of(layer).multiplies or OPS[layer.op].quantizes_activations:
        return
    for at, name in operands_of(layer, "data", "weights"):
        info = layer.operands[at]
        blocks = (1, 32, 64, 128) if info.is_real and info.element.bits > 8 else ()
        for block in (block for block in blocks if block < max(info.shape[-1], 2)):
            for quantize in quantizers(block):
                used = with_operand(values, at, quantize(values[at]))
                detail = f"The reference gives this output if {name} is."
                headline = "An operand is quantized to 8 bits"
                yield Theory("precision", headline, layer, used, detail=detail)


class _Misreading(NamedTuple):
    symptom: str
    # With {} for the operand's name.
    headline: str
    how: str
    used: Array


def misindexed(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    """Operands read at wrong indices. `sources.misplaced` covers pointwise and moving ops."""
    op, shape = OPS[layer.op], layer.outputs[0].shape
    if len(values) == 1 and (op.moves or isinstance(op, Pointwise)):
        return
    for at, name in operands_of(layer, "weights", "bias", "parameter", "mask", "index", "data"):
        x, role = values[at], op.input(layer.positions[at]).role
        # A row of one value is normalized to zeros, and so is one whose variance overflows.
        repeats = () if normalizes(layer) and at == 0 else _repeats(x, role in _BY_CHANNEL)
        misreadings = [*repeats, *_layouts(x)]
        if isinstance(op, Pointwise) and x.size > 1 and x.shape != shape:
            misreadings += _broadcasts(x, shape)
        # Weights lie with their channels last, or as the input does.
        spatial = tuple(range(1, x.ndim - 1)), tuple(range(2, x.ndim))
        for axes in spatial if role == "weights" and x.ndim > 3 else ():
            how = f"backwards along axes {list(axes)}"
            misreadings += [_Misreading("geometry", "The window is flipped", how, np.flip(x, axes))]
        for symptom, headline, how, used in misreadings:
            detail = f"The reference gives this output if {name} is read {how}."
            operands = with_operand(values, at, used)
            yield Theory(symptom, headline.format(name), layer, operands, detail=detail)


def _repeats(x: Array, by_channel: bool) -> Iterator[_Misreading]:
    long = [axis for axis, length in enumerate(x.shape) if length > 1]
    first = "channel" if by_channel else "batch", "Only the first part of {} is read"
    if len(long) > 1:
        yield _Misreading(*first, "at its first element only", np.broadcast_to(x.flat[0], x.shape))
    for axis in long:
        index = np.arange(x.shape[axis])
        yield _Misreading(*first, f"at index 0 of axis {axis} only", x.take(index * 0, axis))
        for block in (block for block in _BLOCKS if block < index.size):
            how = f"in its first {block} along axis {axis}, over and over"
            yield _Misreading(
                first[0] if block == 2 else "block", first[1], how, x.take(index % block, axis)
            )


def _layouts(x: Array) -> Iterator[_Misreading]:
    """The operand as it would be read with its last axis in another position."""
    for axis in range(x.ndim - 1):
        for ends in ((-1, axis), (axis, -1))[: 1 if axis == x.ndim - 2 else 2]:
            moved = np.moveaxis(x, *ends)
            how = f"with its last axis moved to or from axis {axis}"
            for used in (moved.reshape(x.shape), np.moveaxis(x.reshape(moved.shape), *ends[::-1])):
                yield _Misreading("axis", "The input {} is read in another layout", how, used)


def _broadcasts(x: Array, shape: tuple[int, ...]) -> Iterator[_Misreading]:
    wrongly = "axis", "An operand is broadcast wrongly"
    yield _Misreading(*wrongly, "over and over, as one flat row", np.resize(x, shape))
    for axis, length in enumerate(shape):
        along = np.resize(x, length).reshape(-1, *[1] * (len(shape) - 1 - axis))
        yield _Misreading(
            *wrongly, f"along axis {axis} of the output", np.broadcast_to(along, shape)
        )
