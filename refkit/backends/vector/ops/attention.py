"""Attention with an online softmax: a band of queries meets one tile of keys in each turn.

Tensors are seen as [B, G, H/G, L, ...], so the queries of a band share their keys.
"""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import Bands, in_turn
from refkit.backends.vector.blocks import lanes_for
from refkit.backends.vector.codecs import convert, decode, working_type
from refkit.backends.vector.folds import peak, total
from refkit.backends.vector.lanes import Lanes, multiply_add, where
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of, sum_of_products
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.transcendental import exp_of_difference, tanh
from refkit.backends.vector.values import Value, View, apply, known
from refkit.core.dtypes import BOOL, INT32, INT64, Array, Shape

# The most queries in a band, and the most scores that it holds at a time.
BAND_QUERIES, TILE_SCORES = 72, 1 << 14
# A tile of so many keys or values still fits the L2 cache.
_MOST_KEYS = 512
# A band's last tile ends near its last key. Each length that it may have is planned apart.
_LAST_LENGTHS = 16
# The calls to a band's kernels cost as much as so many scores.
_BAND_OVERHEAD = 200
# From here on, vectors run along a band's queries. Below, they run along a key.
_MANY_QUERIES = 8


def _capped(score: Lanes, cap: Lanes) -> Lanes:
    return cap * tanh(score / cap)


def _masked(score: Lanes, attends: Lanes) -> Lanes:
    return where(attends.differs_from(0), score, -math.inf)


def _within(score: Lanes, key: Lanes, end: Lanes, first: Lanes | None = None) -> Lanes:
    return where((key < end) & (key >= first) if first else key < end, score, -math.inf)


def _in_use(value: Lanes, key: Lanes, length: Lanes) -> Lanes:
    """The rest of a cache may hold a NaN, which a weight of zero would not remove."""
    return where(key < length, value, 0)


def _tiles_before(span: Lanes, length: Lanes, tile: Lanes) -> Lanes:
    return scalars.at_most(span, (length.to(INT64) + tile - 1) / tile)


def _inverse(weight: Lanes) -> Lanes:
    """A query's weights add up to at least 1, unless it sees no key."""
    return where(weight.equals(0), 0, 1 / weight)


def _share(weighted: Lanes, inverse: Lanes) -> Lanes:
    return where(inverse.equals(0), 0, weighted * inverse)


def _visible_keys(attrs: Any, queries: int, keys: int) -> tuple[Array, Array]:
    """For each query, the first key that the attributes let it see, and the end of them."""
    end = attrs.offset + 1 if attrs.causal else keys
    first = end - attrs.window if attrs.window else -queries
    firsts, ends = (np.arange(queries) + min(max(n, -queries), keys) for n in (first, end))
    return firsts.clip(0, keys), ends.clip(0, keys)


def _band_rows(shared: int, queries: int, is_causal: bool, lanes: int) -> Shape:
    """The heads and the queries of a band that waste the fewest scores."""

    def cost(rows: Shape) -> float:
        count = -(-shared // rows[0]) * -(-queries // rows[1])
        # A product's blocks are two or three vectors wide, and no wider than the band.
        size = math.prod(rows)
        blocks = [n * lanes for n in (2, 3) if n * lanes <= size] or [3 * lanes]
        width = min(-(-size // block) * block for block in blocks)
        # On the diagonal, a band meets the keys of its last query.
        keys = (queries + rows[1]) / 2 if is_causal else queries
        return count * (width * keys + _BAND_OVERHEAD)

    choices = (
        (heads, length)
        for heads in range(min(shared, BAND_QUERIES), 0, -1)
        for length in range(1, min(queries, BAND_QUERIES // heads) + 1)
    )
    return (shared, queries) if shared * queries <= BAND_QUERIES else min(choices, key=cost)


class _Piece(NamedTuple):
    """Tiles of one size."""

    size: int
    is_last: bool
    turns: range
    spans: View


class _Attention:
    def __init__(self, plan: Plan, attrs: Any) -> None:
        q, k, v, mask, lengths = plan.all_inputs(5)
        self._plan, self._attrs = plan, attrs
        self._work = work = working_type(q, k, v, plan.outputs[0])
        (batch, heads, queries, depth), groups = q.shape, k.shape[1]
        self._keys: int = k.shape[2]
        self._groups, shared = groups, heads // groups
        self._scale = work.type(depth**-0.5 if attrs.scale is None else attrs.scale)

        lanes = lanes_for(work.itemsize, BAND_QUERIES)
        self._rows = _band_rows(shared, queries, attrs.causal, lanes)
        self._bands = Bands((batch, groups, shared, queries), (1, 1, *self._rows))
        self._is_wide = math.prod(self._rows) >= _MANY_QUERIES
        most = min(TILE_SCORES // math.prod(self._rows), _MOST_KEYS)
        # A last tile's length is a multiple of this, unless it ends with the keys.
        self._grain = 1
        if attrs.causal and queries > (step := self._rows[1]):
            self._grain = min(most, -(-min(most, self._keys) // (_LAST_LENGTHS * step)) * step)
        self._tile = min(most - most % self._grain, self._keys)

        self._q, self._y = decode(self._grouped(q), work), self._grouped(plan.outputs[0])
        self._k, self._v = (decode(t.map(lambda x: x[:, :, None, None]), work) for t in (k, v))
        self._mask, self._adds_mask = None, bool(mask) and mask.info.dtype != BOOL
        if mask:
            mask = self._grouped(mask)
            self._mask = decode(mask, work) if self._adds_mask else mask.view
        self._lengths = None
        if lengths:
            limits = convert(lengths.view, INT64), np.int64(0), np.int64(self._keys)
            clamped = plan.compute(apply(scalars.clamp, *limits, dtype=INT32))
            self._lengths = clamped.reshape(batch, 1, 1, 1, 1)
        self._visible = _visible_keys(attrs, queries, self._keys)

    def _grouped(self, tensor: KernelTensor) -> KernelTensor:
        batch, heads, *rest = (1, 1, 1, 1, *tensor.shape)[-4:]
        groups = min(heads, self._groups)
        return tensor.reshape(batch, groups, heads // groups, *rest)

    def _pieces(self) -> Iterator[_Piece]:
        """The tiles in which each band sees some key: whole ones, and then its last."""
        (firsts, ends), tops = self._visible, self._bands.starts(3)
        ends = (-(-ends[tops + self._rows[1] - 1] // self._grain) * self._grain).clip(1, self._keys)
        lasts = (ends - 1) // self._tile
        sizes = ends - lasts * self._tile
        if lasts.any():
            yield _Piece(self._tile, False, *self._turns(firsts[tops] // self._tile, lasts))
        for size in np.unique(sizes).tolist():
            yield _Piece(size, True, *self._turns(lasts, lasts + (sizes == size)))

    def _turns(self, firsts: Array, ends: Array) -> tuple[range, View]:
        """From the range for each place of a band: that of all bands, and the spans."""
        spans = known(np.broadcast_to(np.stack([firsts, ends], 1), (*self._bands.counts, 2)), INT64)
        if self._lengths:
            tile = np.int64(self._tile)
            spans = self._plan.compute(apply(_tiles_before, spans, self._lengths, tile))
        return range(firsts.min(), ends.max()), spans

    def _for_each_query(self, count: int) -> View:
        """Scratch [1, 1, H/G, L, count] for a band, in the order that its vectors take."""
        if not self._is_wide:
            return self._plan.scratch((1, 1, *self._rows, count), self._work)
        memory = self._plan.scratch((count, 1, 1, *self._rows), self._work)
        return memory.map(lambda array: np.moveaxis(array, 0, -1))

    def _kept(self, value: Value, room: View) -> View:
        target = room[..., : value.shape[-1]]
        self._plan.store(value, target)
        return target

    def _filled(self, count: int, number: float) -> View:
        state = self._plan.scratch((1, 1, *self._rows, count), self._work)
        self._plan.store(known(number, self._work), state)
        return state

    def _in_tile(self, value: Value, axis: int, size: int) -> Any:
        return in_turn(self._bands.of(value), axis, size, self._tile)

    def _key_numbers(self, size: int) -> View:
        return in_turn(known(np.arange(self._keys), INT32), -1, size, self._tile)

    def _limits(self) -> list[View]:
        """For each query of the band, the end of the keys that it sees, and any window's start."""
        shape, (firsts, ends) = (1, 1, *self._bands.shape[2:], 1), self._visible
        limits: list[Value] = [
            self._bands.of(known(np.broadcast_to(keys[:, None], shape), INT32))
            for keys in ((ends, firsts) if firsts.any() else (ends,))
        ]
        if self._lengths:
            limits[0] = apply(scalars.at_most, limits[0], self._bands.of(self._lengths))
        return list(map(self._plan.compute, limits))

    def _scores(self, q: View, limits: list[View], size: int, room: View, spare: View) -> View:
        k, q = self._plan.compute(self._in_tile(self._k, -2, size)), q[..., None, :]
        if self._is_wide:
            products = sum_of_products(k, q, 1, self._work)
        else:
            products = sum_of(apply(scalars.multiply, k, q), 1)
        scores: Value = apply(scalars.multiply, products, self._scale)
        if self._attrs.softcap or self._mask or (limits and not self._is_wide):
            # These steps would run without vectors at the end of the product.
            scores = self._kept(scores, spare)
        if self._attrs.softcap:
            scores = apply(_capped, scores, self._work.type(self._attrs.softcap))
        if self._mask:
            mask = self._in_tile(self._mask, -1, size)
            scores = apply(scalars.add if self._adds_mask else _masked, scores, mask)
        if limits:
            scores = apply(_within, scores, self._key_numbers(size), *limits)
        return self._kept(scores, room)

    def _values(self, size: int) -> View:
        """[1, 1, 1, 1, E, keys]"""
        v = self._in_tile(self._v, -2, size)
        if self._lengths:
            length = self._bands.of(self._lengths)
            v = apply(_in_use, v, self._key_numbers(size)[:, None], length)
        return self._plan.compute(v).map(np.matrix_transpose)

    def _weighted(self, weights: View) -> Value:
        values = self._values(weights.shape[-1])
        return sum_of_products(weights[..., None, :], values, 1, self._work)

    def _write(self, weighted: Value, weight: Value) -> None:
        inverse = self._plan.compute(apply(_inverse, weight))
        self._plan.write_band(apply(_share, weighted, inverse), self._y)

    def add_to_plan(self) -> None:
        plan, pieces = self._plan, list(self._pieces())
        # A last tile's product writes the output, unless it may be skipped or needs an encoder.
        writes_early = not self._lengths and self._y.info.dtype == self._work
        is_online = not (writes_early and pieces[0].is_last)
        # A finite peak, so that a query that has seen no key yet does not meet ∞ − ∞.
        lowest = float(np.finfo(self._work).min)
        with plan.in_bands(self._bands) as band:
            q = self._kept(band.of(self._q), self._for_each_query(self._q.shape[-1]))
            limits = self._limits() if self._attrs.causal or self._lengths else []
            highest: View = known(np.full((*self._rows, 1), lowest), self._work)
            if is_online:
                starts = (1, lowest), (1, 0), (self._y.shape[-1], 0)
                highest, weight, weighted = (self._filled(*start) for start in starts)
            room, spare = (self._for_each_query(self._tile) for _ in range(2))
            for size, is_last, turns, spans in pieces:
                with plan.in_turns(turns, spans):
                    scores = self._scores(q, limits, size, room, spare)
                    higher = plan.compute(apply(scalars.at_least, highest, peak(scores)))
                    weights = self._kept(apply(exp_of_difference, scores, higher), spare)
                    new_weight, new_weighted = total(weights), self._weighted(weights)
                    if is_online:
                        decay = plan.compute(apply(exp_of_difference, highest, higher))
                        new_weight = apply(multiply_add, weight, decay, new_weight)
                        new_weighted = apply(multiply_add, weighted, decay, new_weighted)
                    if is_last and writes_early:
                        self._write(new_weighted, new_weight)
                    else:
                        plan.store(higher, highest)
                        plan.update(new_weight, weight)
                        plan.update(new_weighted, weighted)
            if not writes_early:
                self._write(weighted, weight)


@plans("Attention")
def _attention(plan: Plan, attrs: Any) -> None:
    _Attention(plan, attrs).add_to_plan()
