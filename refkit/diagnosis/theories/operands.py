"""Theories in which a layer reads other values than its operands hold."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.judging.signatures import quantizers
from refkit.ops import OPS, Pointwise, Theory, axes_of, positions_of

_BLOCKS = (2, 4, 8, 16, 32, 64, 128, 256)
_THREADS = (2, 3, 4, 8)
# Of a variadic op, no more inputs are tried.
_MOST_OPERANDS = 8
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
            yield Theory("unread", f"The input {name} is ignored", layer, used)
    multiplies = axes_of(layer).multiplies
    for at, name in operands_of(layer, "data"):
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


def _without_terms(layer: Layer, values: list[Array], lost: slice, detail: str) -> Theory:
    short = values[0].copy()
    np.moveaxis(short, axes_of(layer).reduced[-1], 0)[lost] = 0
    detail = f"The reference gives this output without {detail}."
    return Theory("dropped_terms", TERMS_LEFT_OUT, layer, [short, *values[1:]], detail=detail)


def _summed_length(layer: Layer) -> int:
    axes = axes_of(layer)
    return layer.inputs[0].shape[axes.reduced[-1]] if axes.terms and axes.reduced else 0


def last_terms(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    length = _summed_length(layer)
    for count in sorted(
        {1, *(length % block for block in _BLOCKS)} & {*range(1, min(length, 256))}
    ):
        which = f"the last terms, {count} of {length:,}"
        yield _without_terms(layer, values, slice(-count, None), which)


def lost_shares(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    length = _summed_length(layer)
    for count in (count for count in _THREADS if length >= 8 * count):
        share = -(-length // count)
        starts = {share * (count - 1), length * (count - 1) // count, length // count * (count - 1)}
        for lost in (slice(share), slice(share, None), *(slice(start, None) for start in starts)):
            start, stop, _ = lost.indices(length)
            which = f"terms {start:,} to {stop - 1:,}, as if {count} threads shared each sum"
            yield _without_terms(layer, values, lost, which)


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


def misindexed(layer: Layer, values: list[Array]) -> Iterator[Theory]:
    """A mistake in the data that a layer only maps shows better in where its results lie."""
    op, shape = OPS[layer.op], layer.outputs[0].shape
    mapped = op.moves or isinstance(op, Pointwise)
    for at, name in operands_of(layer, "weights", "bias", "parameter", "mask", "index", "data"):
        x = values[at]
        if len(values) == 1 and mapped:
            continue
        misreadings = [*_repeats(x), *_layouts(x)]
        if (at or isinstance(op, Pointwise)) and _is_broadcast(layer, x):
            misreadings += _broadcasts(x, shape)
        windows = (
            [axis for axis in axes_of(layer).windows] if op.input(at).role == "weights" else []
        )
        for axes in {tuple(windows), (1, 2)} if windows else ():
            misreadings.append(("with its window flipped", np.flip(x, axes)))
        for how, used in misreadings:
            theory = Theory("stride", "", layer, with_operand(values, at, used))
            headline = f"The input {name} is read at the wrong places"
            detail = f"The reference gives this output if it is read {how}."
            yield replace(theory, headline=headline, detail=detail)


def _is_broadcast(layer: Layer, x: Array) -> bool:
    shape = layer.outputs[0].shape
    return isinstance(OPS[layer.op], Pointwise) and x.size > 1 and x.shape != shape


def _repeats(x: Array) -> Iterator[tuple[str, Array]]:
    long = [axis for axis, length in enumerate(x.shape) if length > 1]
    if len(long) > 1:
        yield "at its first element only", np.broadcast_to(x.flat[0], x.shape)
    for axis in long:
        length = x.shape[axis]
        yield f"at index 0 of axis {axis} only", x.take(np.zeros(length, int), axis)
        for block in (block for block in (4, 8, 16, 32, 64) if block < length):
            how = f"in its first {block} along axis {axis}, over and over"
            yield how, x.take(np.arange(length) % block, axis)


def _layouts(x: Array) -> Iterator[tuple[str, Array]]:
    """It is stored, or read, with its last axis in another place."""
    for axis in range(x.ndim - 1):
        for ends in ((-1, axis), (axis, -1))[: 1 if axis == x.ndim - 2 else 2]:
            moved, how = np.moveaxis(x, *ends), "in another layout"
            yield how, moved.reshape(x.shape)
            yield how, np.moveaxis(x.reshape(moved.shape), *ends[::-1])


def _broadcasts(x: Array, shape: tuple[int, ...]) -> Iterator[tuple[str, Array]]:
    yield "over and over, as one flat row", np.resize(x, shape)
    for axis in (axis for axis, length in enumerate(shape) if length == x.size):
        along = x.reshape(-1, *[1] * (len(shape) - 1 - axis))
        yield f"along axis {axis} of the output", np.broadcast_to(along, shape)
