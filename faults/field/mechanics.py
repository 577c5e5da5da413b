"""Strides, windows, scores and fused neighbours, as several faults from the field need them."""

import math
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from faults.call import Call, Site
from faults.field.parts import scores, spans, view
from faults.slips import index
from refkit.core.dtypes import Array

# Of a runtime whose bug depends on how many it has.
THREADS = 4
# The exponents beyond which eˣ is infinite or zero in float32.
OVERFLOW, UNDERFLOW = 128 * math.log(2), -150 * math.log(2)


def garbled(y: Array) -> Array:
    """Stands for results that were computed from the wrong memory."""
    return np.roll(y, 1) if y.size > 1 else np.zeros_like(y)


def is_last(s: Site) -> bool:
    """Whether the layer's axis is the last."""
    return s.attrs.axis % s.rank == s.rank - 1


def optional(s: Site, position: int) -> bool:
    """Whether an optional input is there."""
    return position < len(s.inputs) and s.inputs[position] is not None


def has_row_blocks(s: Site) -> bool:
    """Whether the weights have block scales along each row."""
    return s.other.blocked and s.other.axis == 1


def may_be_strided(s: Site, position: int = 0) -> bool:
    """Whether an input is a view that a layer made, or that the caller passed."""
    passed = not s.producer(position) and not s.inputs[position].constant
    return bool(s.spelling.view if passed else view(s, position))


def view_strides(s: Site, position: int = 0) -> list[int] | None:
    """In elements, for a view that a layer made and strides can describe. A unit axis has 0."""
    if not (found := view(s, position)) or not found[1].size:
        return None
    offsets = found[1] - found[1].flat[0]
    steps = [
        int(offsets.take(1, axis).flat[0]) if n > 1 else 0 for axis, n in enumerate(offsets.shape)
    ]
    return steps if np.array_equal(offsets, places(offsets, steps)) else None


def strides(c: Call, position: int = 0) -> list[int]:
    """The same for any input. What a layer computed is dense."""
    stored = c.stored[position]
    if c.producer(position):
        stored = np.empty(stored.shape, np.uint8)
    own = [
        step // stored.itemsize * (n > 1)
        for step, n in zip(stored.strides, stored.shape, strict=True)
    ]
    return view_strides(c, position) or own


def places(x: Array, steps: list[int]) -> Array:
    """How far each element lies from the first."""
    return sum((index(x, axis) * step for axis, step in enumerate(steps)), np.zeros(x.shape, int))


def is_dense(x: Array, steps: list[int]) -> bool:
    return np.array_equal(places(x, steps), index(x, None))


def read_at(c: Call, position: int, offsets: Array) -> Array:
    """What lies at these offsets from a view's first element, with 0 for all outside the view."""
    x = c.values[position]
    right = places(x, strides(c, position))
    low = min(right.min(), offsets.min())
    buffer = np.zeros(max(right.max(), offsets.max()) - low + 1, x.dtype)
    buffer[right - low] = x
    return buffer[offsets - low]


def read_densely(c: Call, positions: list[int]) -> Array:
    """The answer if these inputs' strides were ignored."""
    return c.exact(
        *(read_at(c, i, index(x, None)) if i in positions else None for i, x in enumerate(c.values))
    )


def fused_operand(s: Site, scope: str) -> int | None:
    """The position of a binary op's other operand, if a layer in this scope can take the op in."""
    found = (i for i in (0, 1) if s.fused_with(scope, i) and s.inputs[i].shape == s.target.shape)
    return next((1 - i for i in found), None)


def with_operand(c: Call, position: int | None, operand: Array) -> Array:
    return c.exact(*((None, operand) if position else (operand,)))


def overhang(s: Site) -> list[int]:
    """How far the last window reaches beyond the padding, below and to the right."""
    padded = (s.image[i + 1] + sum(s.attrs.padding[2 * i : 2 * i + 2]) for i in (0, 1))
    ends = ((s.result[i + 1] - 1) * s.attrs.stride[i] + spans(s)[i] for i in (0, 1))
    return [max(end - length, 0) for end, length in zip(ends, padded, strict=True)]


def with_padding(s: Site, pixels: Array, fill: float = 0) -> Array:
    top, bottom, left, right = s.attrs.padding
    return np.pad(pixels, [(0, 0), (top, bottom), (left, right), (0, 0)], constant_values=fill)


def windows(
    s: Site, padded: Array, dilation: tuple[int, int] | None = None, **beyond: Any
) -> Array:
    """[N, H, W, C, taps] from pixels that have their padding. `beyond` says how to pad further."""
    (down, across), (height, width) = s.attrs.stride, s.result[1:3]
    steps = dilation or s.attrs.dilation
    reach = [(n - 1) * step + 1 for n, step in zip(s.window, steps, strict=True)]
    ends = ((height - 1) * down + reach[0], (width - 1) * across + reach[1])
    extra = [(0, max(end - n, 0)) for end, n in zip(ends, padded.shape[1:3], strict=True)]
    every = sliding_window_view(np.pad(padded, [(0, 0), *extra, (0, 0)], **beyond), reach, (1, 2))
    taps = every[:, ::down, ::across][:, :height, :width, :, :: steps[0], :: steps[1]]
    return taps.reshape(*taps.shape[:4], -1)


def is_global(s: Site) -> bool:
    """Whether a pool's one window is the image."""
    return s.window == s.image[1:3] and s.result[1:3] == (1, 1) and not any(s.attrs.padding)


def sampled(s: Site, side: int) -> Array:
    """Where a resize reads along the height (0) or the width (1), shaped to meet pixels."""
    old, new = s.image[side + 1], s.result[side + 1]
    step = (old - 1) / (new - 1) if s.attrs.align_corners and new > 1 else old / new
    half = 0.5 * s.attrs.half_pixel_centers
    return ((np.arange(new) + half) * step - half).reshape(-1, *[1] * (2 - side))


def underflowed(c: Call, floor: float) -> Array:
    """A softmax whose search for the maximum starts from `floor`."""
    top = (c.attrs.beta * c.x).max(c.attrs.axis, keepdims=True)
    return np.where(top - floor < UNDERFLOW, np.nan, c.y)


def values_by_head(c: Call) -> Array:
    """An attention's values for each query head, with 0 for what an unused cache may hold."""
    v = c.values[2]
    return np.repeat(np.where(np.isfinite(v), v, 0), c.shape[1] // v.shape[1], 1)


def rescored(c: Call, wrong: Array) -> Array:
    """An attention's answer for other scores."""
    weights = np.exp(wrong - wrong.max(-1, keepdims=True))
    y = weights @ values_by_head(c) / weights.sum(-1, keepdims=True)
    return np.where(np.isclose(wrong, scores(c), 0, 0, True).all(-1, keepdims=True), c.y, y)


def lost_after_a_hidden_block(c: Call, keys: int) -> Array:
    """An online softmax that meets −∞ − −∞, for a query that sees only keys after the first few."""
    hidden = scores(c) == -np.inf
    late = hidden[..., :keys].all(-1, keepdims=True) & ~hidden.all(-1, keepdims=True)
    return np.where(late, np.nan, c.y)
