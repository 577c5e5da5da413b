"""Parts of a convolution whose windows overhang the image alike, and so can skip those taps."""

import math

import numpy as np

from refkit.backends.vector.products import WHOLE, RowGroup
from refkit.backends.vector.windows import Windows
from refkit.core.dtypes import Array

# A group fetches its weights again and ends in a short block. That costs about so many pixels.
PART_PIXELS = 2
# And it must save this share of the whole layer's work.
LEAST_SAVING = 0.004


def without_padding(windows: Windows, batch: int) -> list[RowGroup]:
    """Strips are taken off one side after another, and the middle is what remains."""
    inside = [windows.inside(side) for side in windows.sides]
    pixels = np.arange(batch * math.prod(map(len, inside))).reshape(batch, *map(len, inside))
    least, taps, groups = LEAST_SAVING * pixels.size, [slice(None)] * (len(inside) + 1), []
    for side, reads in enumerate(inside):
        remains = np.ones(len(reads), np.bool_)
        for pattern in np.unique(reads, axis=0):
            strip, span = (reads == pattern).all(1), _span(pattern[None])
            places, share = pixels.compress(strip, 1 + side), len(pattern[span]) / len(pattern)
            if places.size - (places.size + PART_PIXELS) * share > least:
                groups.append(RowGroup(places.ravel(), (*taps[:side], span, *taps[side + 1 :])))
                remains &= ~strip
        pixels, taps[side] = pixels.compress(remains, 1 + side), _span(reads[remains])
    if not groups:
        return [WHOLE]
    return [RowGroup(pixels.ravel(), tuple(taps)), *groups] if pixels.size else groups


def _span(reads: Array) -> slice:
    """From the first tap that a window reads to the last. A fold needs one, even of padding."""
    taps = np.flatnonzero(reads.any(0))
    return slice(taps[0], taps[-1] + 1) if taps.size else slice(1)
