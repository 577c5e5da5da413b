"""Errors that are a linear function of the right values, over the output or each slice."""

from collections.abc import Iterator, Sequence

import numpy as np

from refkit.core.attributes import Role
from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.diagnosis.places import normalizes
from refkit.diagnosis.symptoms import Diagnosis
from refkit.diagnosis.theories.operands import TERMS_LEFT_OUT, operands_of
from refkit.judging.evidence import Evidence
from refkit.ops import OPS, axes_of

WRONG_ROWS = "Rows are normalized by the wrong amounts"
# Chance gives so close a fit once in two to this power.
_BITS = 32
_MOST_PRODUCTS, _MOST_RESULTS = 2**19, 384


class _Unclamped:
    """The elements that are not clamped or saturated, as distances from the zero point."""

    def __init__(self, evidence: Evidence, layer: Layer) -> None:
        each, info = evidence.elements, evidence.info
        counted = np.isfinite(each.got + each.exact + each.hi - each.lo) & info.is_real
        ends = [info.element.lowest, info.element.highest]
        counted &= (each.got > ends[0]) & (each.got < ends[1])
        if any(value is not None for value in layer.attrs.with_role(Role.CLAMP).values()):
            for x in (each.got, each.exact):
                counted &= (x > np.fmin.reduce(x)) & (x < np.fmax.reduce(x))
        self.counted, self._evidence = counted, evidence
        self.got, self.exact = ((x - each.zero_points)[counted] for x in (each.got, each.exact))
        self.wrong, self.step = each.wrong[counted], evidence.step_at(each.got[counted])
        self.slack = (each.hi - each.lo)[counted] + self.step * (2 if info.is_float else 1)
        self.is_usable = 0 < self.wrong.sum() >= each.wrong.sum() / 4

    @property
    def typical_error(self) -> float:
        """Of a wrong element, as a share of its exact value."""
        return float(np.median(np.abs(self.got / self.exact - 1)[self.wrong]))

    def at(self, values: Array) -> Array:
        return self._evidence.sampled(values)[self.counted]

    def slices(self, within: Sequence[int]) -> Array:
        """Numbers each element by its slice. A slice extends along the axes `within`."""
        shape = [1 if a in within else n for a, n in enumerate(self._evidence.info.shape)]
        return self.at(np.arange(np.prod(shape)).reshape(shape)).astype(np.int64)

    def fit(self, slices: Array, *columns: Array) -> Array | None:
        """For each wrong slice, the multiples of the columns that add up to its errors."""
        spoilt = np.isin(slices, slices[self.wrong])
        names, index = np.unique(slices[spoilt], return_inverse=True)
        got, step = self.got[spoilt], self.step[spoilt]
        spare = min(np.unique(index + 1j * x).size for x in (got, self.exact[spoilt]))
        spare -= len(columns) * names.size
        if spare < 4:
            return None
        basis, errors = np.stack(columns, 1)[spoilt], got - self.exact[spoilt]
        weighted = basis / self.slack[spoilt, None] ** 2
        squares, sums = (
            np.zeros((names.size, *[len(columns)] * 2)),
            np.zeros((names.size, len(columns), 1)),
        )
        np.add.at(squares, index, weighted[:, :, None] * basis[:, None])
        np.add.at(sums, index, (weighted * errors[:, None])[..., None])
        if not np.isfinite(squares).all():
            return None
        multiples = (np.linalg.pinv(squares, 1e-14, hermitian=True) @ sums)[..., 0]
        left = np.abs(errors - (basis * multiples[index]).sum(1))
        if not (left <= self.slack[spoilt] + np.abs(errors) / 200).all():
            return None
        gain = np.median((np.abs(errors) / (left + step / 4))[self.wrong[spoilt]])
        return multiples if gain > 4 and spare * np.log2(min(gain, 2**8)) >= _BITS else None

    def shifts(self, slices: Array, *columns: Array) -> Array | None:
        """As `fit`, if the wrong slices are mostly wrong and too long to fit any errors."""
        spoilt = np.isin(slices, slices[self.wrong])
        multiples = len(columns) * np.unique(slices[spoilt]).size
        if self.wrong[spoilt].mean() < 0.4 or spoilt.sum() < 2 * multiples:
            return None
        return self.fit(slices, *columns)


def trend(evidence: Evidence) -> Diagnosis | None:
    graph, rank = evidence.graph, evidence.info.rank
    last = graph.producers[graph.outputs[evidence.position]]
    if not last.inputs or not (line := _Unclamped(evidence, last.layer)).is_usable:
        return None
    layer, one, whole = last.layer, np.ones_like(line.got), line.slices(range(rank))
    rows = axes_of(layer).reduced if normalizes(layer) else ()
    # One row's own factor would be a constant too.
    several = not rows or np.unique(line.slices(rows)[line.wrong]).size > 2
    if several and line.wrong.mean() > 0.25 and (found := line.fit(whole, line.exact)) is not None:
        detail = f"Each is {1 + found[0, 0]:.6g} times its exact value."
        return Diagnosis("gain", "Results are off by a constant factor", detail)
    if rows:
        return _by_row(evidence, line, layer)
    axes, channels, axis = axes_of(layer), whole, evidence.channel_axis
    if axes.windows and axes.terms and not axes.multiplies:
        pixels = line.slices([other for other in range(rank) if other not in axes.windows])
        if line.fit(pixels, line.exact) is not None:
            detail = "Each wrong pixel is off by one factor in all its channels."
            return Diagnosis("divisor", "Windows are divided by the wrong count", detail)
    # Errors that all end at one value are a limit, whatever else fits them.
    if np.unique(line.got[line.wrong]).size < 2:
        return None
    if rank > 1:
        channels = line.slices([other for other in range(rank) if other != axis])
    if (found := line.fit(whole, one)) is not None and np.unique(channels).size > 1:
        return Diagnosis("offset", "Results are off by a constant", f"It is {found[0, 0]:.6g}.")
    shifted, scaled = (line.shifts(channels, x) is not None for x in (one, line.exact))
    if shifted:
        detail = f"Within each channel (axis {axis}), every element is off by the same amount."
        # Where a channel's results are all alike, a factor does the same.
        return None if scaled else Diagnosis("offset", "Results are off by a constant", detail)
    if evidence.info.quantized and (found := line.fit(whole, line.exact, one)) is not None:
        detail = (
            f"Each is {1 + found[0, 0]:.4g} times its exact value, plus {found[0, 1]:.3g} steps."
        )
        return Diagnosis("zero_point", "Results have another scale and zero point", detail)
    # Rounding a channel's own multiplier gives it a factor too, but one near 1.
    if axes.channel is None or axes.multiply_adds or line.typical_error < 2**-5:
        return None
    if scaled or line.shifts(channels, line.exact, one) is not None:
        detail = f"Within each channel (axis {axis}), one factor and one offset give the errors."
        return Diagnosis("channel", "Each channel is off by a factor of its own", detail)
    return None


def flat_rows(evidence: Evidence) -> Diagnosis | None:
    """Each row holds one value, as a softmax's does if its exponents all come out alike."""
    layer, each, got = evidence.layer, evidence.elements, evidence.stored
    if not (layer and normalizes(layer)) or np.unique(each.exact[each.wrong]).size < 6:
        return None
    info = evidence.info
    blank = np.isin(got, (0, info.element.lowest, info.element.highest)) | (got == info.zero_points)
    row = tuple(axes_of(layer).reduced)
    if blank.any() or np.ptp(got, row).any() or np.prod([got.shape[axis] for axis in row]) < 3:
        return None
    return Diagnosis("flat", "Each row comes back as one value, whatever its inputs")


def wrong_rows(evidence: Evidence) -> Diagnosis | None:
    found = trend(evidence)
    return found if found and found.headline == WRONG_ROWS else None


def _by_row(evidence: Evidence, line: _Unclamped, layer: Layer) -> Diagnosis | None:
    """Finds rows that are shifted or scaled as a whole, as by a wrong mean or sum."""
    # Errors of a step or two grow with the result after many slight mistakes.
    if evidence.info.has_integer_codes and np.abs(line.got - line.exact).max() < 2:
        return None
    axes, shape, one = axes_of(layer), evidence.info.shape, np.ones_like(line.got)
    fits = [(axes.reduced, [line.exact]), (axes.reduced, [line.exact, one])]
    if len(axes.reduced) > 1:
        pixels = tuple(a for a in axes.reduced if a != evidence.channel_axis)
        fits.append((pixels, [line.exact, one]))
    if evidence.layer:
        given = (
            decode(evidence.operands[at], layer.operands[at])
            for at, _ in operands_of(layer, "parameter")
        )
        columns = [line.at(x) for x in given if x.shape == shape[len(shape) - x.ndim :]]
        fits.append((axes.reduced, [line.exact, *columns]))
    for within, columns in fits:
        if line.fit(line.slices(within), *columns) is not None:
            detail = "Each wrong row is the right one, moved or stretched as a whole."
            return Diagnosis("statistics", WRONG_ROWS, detail)
    return None


def wrong_terms(evidence: Evidence) -> Diagnosis | None:
    """The errors are sums of some of the products, the same ones for each result."""
    layer = evidence.layer
    if layer is None or not (axes_of(layer).multiplies and evidence.may_rerun):
        return None
    # Zeros lack every term.
    if not (line := _Unclamped(evidence, layer)).is_usable or not line.got[line.wrong].any():
        return None
    chosen = np.flatnonzero(line.wrong)
    most = min(_MOST_RESULTS, _MOST_PRODUCTS // max(axes_of(layer).terms, 1) + 1)
    chosen = chosen[:: chosen.size // most + 1]
    places = np.unravel_index(evidence.places[line.counted][chosen], evidence.info.shape)
    a, b = map(decode, evidence.operands[:2], layer.operands)
    if not (factors := OPS[layer.op].factors(layer, a, b, places)):
        return None
    products = factors[0] * factors[1] / line.at(evidence.info.scales)[chosen, None, None]
    errors, slack = (line.got - line.exact)[chosen], line.slack[chosen]
    # Among terms that are all alike, some number of them makes up any error.
    if not np.isfinite(products).all() or np.unique(products[0]).size < min(3, products[0].size):
        return None
    for what, terms, extra in _counts(products, errors):
        left = np.abs(errors - terms @ extra)
        bits = np.log2(np.abs(errors) / (left + line.step[chosen] / 2)).clip(0, 10)
        # The choice of terms is worth a bit or two for each that can vary.
        choice = 2 * np.count_nonzero(np.diff(extra)) * np.log2(extra.size)
        if (left <= slack).all() and bits[
            np.unique(errors, return_index=True)[1]
        ].sum() > _BITS + choice:
            at = np.flatnonzero(extra)
            which = f"{at.size:,} of the {extra.size:,} {what}, from {at[0]:,} to {at[-1]:,}"
            if extra.max() == 0 and extra.min() == -1:
                detail = f"The wrong elements lack {which}."
                return Diagnosis("dropped_terms", TERMS_LEFT_OUT, detail)
            if extra.min() == 0:
                detail = f"The wrong elements have too much of {which}."
                return Diagnosis("repeated", "Terms of each sum are added more than once", detail)
    return None


def _counts(products: Array, errors: Array) -> Iterator[tuple[str, Array, Array]]:
    """Yields each layout of the terms, with how often each may be missing (−1) or repeated."""
    layouts = [("terms", products.reshape(len(errors), -1))]
    if min(products.shape[1:]) > 1:
        by_channel = ("terms, channel by channel", products.mT.reshape(len(errors), -1))
        layouts = [("taps", products.sum(2)), ("channels", products.sum(1)), *layouts, by_channel]
    for what, terms in layouts:
        index, sums = np.arange(terms.shape[1]), np.cumsum(terms, 1)
        head = np.abs(errors[:, None] + sums).sum(0).argmin()
        tail = np.abs(errors[:, None] + sums[:, -1:] - sums).sum(0).argmin()
        yield from ((what, terms, -1.0 * lost) for lost in (index > tail, index <= head))
        if index.size < min(len(errors), _MOST_RESULTS // 2):
            yield what, terms, np.rint(np.linalg.lstsq(terms, errors)[0])
