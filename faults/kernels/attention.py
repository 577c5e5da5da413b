"""Attention with an online softmax over tiles of keys."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from faults.kernels.steps import Step, kept, single, tf32, through
from refkit.core.dtypes import BFLOAT16, BOOL, Array
from refkit.core.layer import Layer

_HIDDEN = np.float32(-np.inf)


def _grouped(heads: int, groups: int) -> Array:
    return np.arange(heads) // (heads // groups)


@dataclass(frozen=True)
class Attender:
    # One tile for all keys is the plain softmax.
    tile: int = 32
    base_two: bool = False
    # What becomes of q and k, of the scores, of their exponentials, and of the running output.
    operands: Step = kept
    scores: Step = kept
    probabilities: Step = kept
    accumulator: Step = kept
    # From the numbers of query heads and key heads, the key head of each.
    key_heads: Callable[[int, int], Array] = _grouped
    # From the right scale and the depth.
    scale: Callable[[float, int], float] = lambda scale, _: scale
    # Changes which keys are seen.
    seen: Step = kept
    # The tile at which the running output is not rescaled.
    forgets_at: int | None = None

    def __call__(
        self,
        layer: Layer,
        q: Array,
        k: Array,
        v: Array,
        mask: Array | None = None,
        lengths: Array | None = None,
    ) -> Array:
        heads = self.key_heads(q.shape[1], k.shape[1])
        q, k, v = single(q), single(k)[:, heads], single(v)[:, heads]
        scores, seen = self._scores(layer, q, k), _causally_seen(layer)
        if mask is not None and layer.inputs[3].dtype == BOOL:
            seen = seen & (mask != 0)
        elif mask is not None:
            scores, seen = scores + single(mask), seen & (mask != _HIDDEN)
        if lengths is not None:
            used = np.arange(k.shape[2]) < lengths[:, None, None, None]
            seen, v = seen & used, np.where(used.swapaxes(2, 3), v, 0)
        scores = np.where(self.seen(np.broadcast_to(seen, scores.shape)), scores, _HIDDEN)
        return self._online(scores, v)

    def _scores(self, layer: Layer, q: Array, k: Array) -> Array:
        given, cap, depth = layer.attrs.scale, layer.attrs.softcap, q.shape[-1]
        scale = self.scale(1 / math.sqrt(depth) if given is None else given, depth)
        scores = self.scores(self.operands(q) @ self.operands(k).swapaxes(2, 3) * scale)
        return cap * np.tanh(scores / cap) if cap else scores

    def _online(self, scores: Array, v: Array) -> Array:
        exp: Step = np.exp
        if self.base_two:
            scores, exp = scores * math.log2(math.e), np.exp2
        peak = np.full((*scores.shape[:3], 1), _HIDDEN)
        total, y = np.zeros_like(peak), np.zeros((*scores.shape[:3], v.shape[3]), np.float32)
        for number, start in enumerate(range(0, scores.shape[3], self.tile)):
            tile = slice(start, start + self.tile)
            higher = np.maximum(peak, scores[..., tile].max(-1, keepdims=True))
            shift = np.where(higher == _HIDDEN, 0, higher)
            rescale, weights, peak = exp(peak - shift), exp(scores[..., tile] - shift), higher
            total = total * rescale + weights.sum(-1, keepdims=True)
            y = y if number == self.forgets_at else y * rescale
            y = self.accumulator(y + self.probabilities(weights) @ v[:, :, tile])
        return np.where(total == 0, 0, y / total)


def _causally_seen(layer: Layer) -> Array:
    attrs, size = layer.attrs, (layer.inputs[0].shape[2], layer.inputs[1].shape[2])
    if not attrs.causal:
        return np.ones(size, bool)
    seen = np.tri(*size, attrs.offset, bool)
    return seen & ~np.tri(*size, attrs.offset - attrs.window, bool) if attrs.window else seen


def _and_the_next(seen: Array) -> Array:
    return seen | np.concatenate((seen[..., :1], seen[..., :-1]), -1)


RIGHT_ATTENDERS = {
    "plain softmax": Attender(2**30),
    "tiles of 128": Attender(128),
    "tiles of 32": Attender(),
    "key by key": Attender(1),
    "base 2": Attender(16, base_two=True),
}
WRONG_ATTENDERS = {
    "mask off by one": Attender(seen=_and_the_next),
    "last key dropped": Attender(seen=lambda seen: seen & (np.arange(seen.shape[3])[::-1] > 0)),
    "key heads dealt in turn": Attender(key_heads=lambda heads, groups: np.arange(heads) % groups),
    "scale applied twice": Attender(scale=lambda scale, _: scale**2),
    "one rescale skipped": Attender(forgets_at=1),
    "scale from D + 1": Attender(scale=lambda scale, depth: scale * math.sqrt(depth / (depth + 1))),
    "float16 accumulator": Attender(1, accumulator=through(np.float16)),
    "bfloat16 scores": Attender(scores=through(BFLOAT16)),
    "TF32 q and k": Attender(operands=tf32),
}
