"""Whether a failure's errors have the size and the shape that a declaration predicts.

Each test is asked only of a failure that passes under its declaration, and gives a weight.
"""

import math
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from itertools import product

import numpy as np

from refkit.core.coding import decode, encode, real_range
from refkit.core.dtypes import Array
from refkit.core.floats import FORMATS, FloatFormat, format_of
from refkit.core.layer import Layer
from refkit.judging.evidence import Evidence
from refkit.judging.judge import exact_stored
from refkit.ops import OPS, axes_of, exact
from refkit.ops.base.dynamic_range import LARGEST_CODE

# A model of the departure gives these very errors, or they only look like its errors.
REPRODUCED, ALIKE = 3, 1
# The fewest distinct results in which to see a model's errors, and in which to see noise.
_TO_REPRODUCE, _TO_RESEMBLE = 8, 24
# In noise, no trend has more than this share of the errors' energy, beyond chance.
_TREND = 0.3
# The relative error of Winograd's F(6×6, 3×3) in float32 is a tenth of this.
_FAST_ALGORITHM_ERROR = 2.0**-14

# Changes a layer's decoded operands, as a kernel might before it uses them.
Reading = Callable[[Layer, list[Array]], list[Array]]


class Signature:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._info, self._wrong = evidence, evidence.info, evidence.wrong
        self._got = evidence.stored.astype(np.float64)
        self._exact = exact_stored(evidence.acceptance).astype(np.float64)
        self._terms = max((axes_of(n.layer).terms for n in evidence.graph.op_nodes), default=0)

    # Special values, for which one element is enough

    def nan_unspecified(self) -> int:
        """A NaN is lost, and none is made."""
        if not self._info.element.is_float:
            return REPRODUCED
        lost = np.isnan(self._exact) & ~np.isnan(self._got)
        return REPRODUCED * bool(lost[self._wrong].any())

    def clamps_infinities(self) -> int:
        at_the_end = np.abs(self._got) == self._info.element.highest
        return REPRODUCED * bool(at_the_end[self._wrong].any())

    def flushes_subnormals(self) -> int:
        """Not by a NaN or a zero's sign, which the declaration also excuses."""

        def flushing(layer: Layer, values: list[Array]) -> list[Array]:
            return [
                np.where(np.abs(x) < format_of(info.dtype).smallest_normal, 0 * x, x)
                if info.is_float
                else x
                for x, info in zip(values, layer.operands, strict=True)
            ]

        wrong = self._wrong & ~np.isnan(self._got) & (self._got != self._exact)
        wrong &= ~np.isnan(self._exact)
        flushed = (self._got == 0) | self._follows(self._modelled(flushing))
        return REPRODUCED * bool(wrong.any() and flushed[wrong].mean() >= 0.5)

    # Departures that can be modelled

    def ties(self) -> int:
        return REPRODUCED

    def elides_conversions(self) -> int:
        unrounded = self._modelled(lambda _, values: values, converts=False)
        return REPRODUCED * bool(
            self._follows(unrounded)[self._wrong].sum() > 0.6 * self._wrong.sum()
        )

    def operands(self, name: str) -> int:
        narrow = FORMATS[name]
        products = any(axes_of(node.layer).multiplies for node in self._evidence.graph.op_nodes)

        def reading(change: Callable[[Array], Array], which: slice) -> Reading:
            def read(layer: Layer, values: list[Array]) -> list[Array]:
                narrows = axes_of(layer).multiplies or not products
                chosen = range(len(values))[which] if narrows else ()
                pairs = enumerate(zip(values, layer.operands, strict=True))
                return [change(x) if i in chosen and t.is_float else x for i, (x, t) in pairs]

            return read

        choices = slice(2), slice(None), slice(1, 2), slice(1)
        readings = (reading(*way) for way in product((narrow.round, narrow.truncate), choices))
        return REPRODUCED * any(self._reproduces(self._modelled(each)) for each in readings)

    def quantizes_activations(self, block: int) -> int:
        """A block of 1 stands for a row or the whole tensor, as in `Numerics`."""

        def modelled(quantize: Callable[[Array], Array]) -> Array:
            def read(layer: Layer, values: list[Array]) -> list[Array]:
                hybrid = is_hybrid(layer) and block < max(values[0].shape[-1], 2)
                return [quantize(values[0]), *values[1:]] if hybrid else values

            return self._modelled(read)

        models = list(map(modelled, quantizers(block)))
        if any(map(self._reproduces, models)):
            return REPRODUCED
        predicted = _rms((models[0] - self._exact)[self._counted])
        return ALIKE * bool(block == 1 and self._is_noise and 0.2 < self._size / predicted < 2)

    # Departures whose errors depend on an order of operations that is not known

    def accumulator(self, name: str) -> int:
        narrow, got, ideal = FORMATS[name], self._got[self._counted], self._exact[self._counted]
        # An output that is narrower still would hide the accumulator's errors under its own.
        spare = self._info.element.precision - narrow.precision
        if not self._info.is_float or spare < 0 or np.unique(ideal).size < _TO_REPRODUCE:
            return 0
        # From a fraction of one rounding, to one at every step of a sum.
        size = self._relative_size / narrow.roundoff
        if not 0.15 < size < min(4 + math.sqrt(self._terms), 0.25 / narrow.roundoff):
            return 0
        if spare and _holds(narrow, got) == 1 and _holds(narrow, ideal) < 0.25:
            # What bfloat16 holds, float16 mostly holds too.
            uses_its_bits = name == "bfloat16" or _holds(FORMATS["bfloat16"], got) < 0.75
            return REPRODUCED * (uses_its_bits and self._is_broad and not self._has_trend)
        return ALIKE * (self._terms > 2 and self._is_noise)

    def rounds_once(self) -> int:
        ulps = self._evidence.step_at(self._exact[self._counted])
        return ALIKE * bool(self._is_noise and np.median(np.abs(self._errors) / ulps) < 1)

    def truncates_sums(self) -> int:
        """The results shrink, but not by one factor."""
        errors, ideal = self._errors, self._exact[self._counted]
        if self._terms < 2 or np.unique(ideal).size < _TO_RESEMBLE or not self._is_broad:
            return 0
        shrinking = -np.sum(errors * np.sign(ideal)) / np.abs(errors).sum()
        small = self._relative_size < self._terms * format_of(np.dtype("float32")).roundoff
        return ALIKE * bool(small and shrinking > 0.3)

    def fast_convolution(self) -> int:
        """The errors are larger at some places in a tile, so they need not be broad."""
        varied = np.unique(self._exact[self._counted]).size >= _TO_RESEMBLE
        return ALIKE * (
            varied and self._relative_size < _FAST_ALGORITHM_ERROR and not self._has_trend
        )

    def another_formula(self) -> int:
        """For a field that only a few ops heed, and that admits little: no gain or offset."""
        varied = np.unique(self._exact[self._counted]).size >= _TO_RESEMBLE
        return ALIKE * (varied and self._unexplained(False) > 0.1)

    def lookup_steps(self) -> int:
        """Some codes are over a step off, which no rounding explains, and by no gain or offset."""
        varied = np.unique(self._exact[self._counted]).size >= _TO_REPRODUCE
        return ALIKE * bool(varied and self._wrong.any() and self._unexplained(False) > 0.5)

    # What the errors are like

    @cached_property
    def _counted(self) -> Array:
        """Not the results that a clamp, saturation or overflow decides."""
        ideal, element = self._exact, self._info.element
        counted = np.isfinite(ideal + self._got) & ~self._evidence.acceptance.undefined
        low, high = ideal.min(where=counted, initial=np.inf), ideal.max(where=counted, initial=0)
        counted &= (ideal > max(low, element.lowest)) & (ideal < min(high, element.highest))
        return np.asarray(counted & (ideal != 0))

    @cached_property
    def _errors(self) -> Array:
        return (self._got - self._exact)[self._counted]

    @cached_property
    def _size(self) -> float:
        return _rms(self._errors)

    @cached_property
    def _relative_size(self) -> float:
        return self._size / _rms(self._exact[self._counted])

    @cached_property
    def _is_broad(self) -> bool:
        """Most results err, and not just those in one place."""
        return self._size > 0 and bool(np.median(np.abs(self._errors)) > 0.15 * self._size)

    @cached_property
    def _has_trend(self) -> bool:
        """The errors follow the results, as a gain's do, or an axis, as a wrong bias's do."""
        count = self._errors.size
        if not self._unexplained(True) > 1 - _TREND - 3 / count:
            return True
        for index in np.nonzero(np.atleast_1d(self._counted)):
            sizes, sums = np.bincount(index), np.bincount(index, self._errors)
            chance = np.count_nonzero(sizes) / count
            share = np.sum(sums**2 / np.maximum(sizes, 1)) / np.sum(self._errors**2)
            if share - chance > _TREND:
                return True
        return False

    @cached_property
    def _is_noise(self) -> bool:
        varied = np.unique(self._exact[self._counted]).size >= _TO_RESEMBLE
        return varied and self._is_broad and not self._has_trend

    def _unexplained(self, with_sign: bool) -> float:
        """The share of the errors' energy that is in the residuals."""
        return (_rms(self._residuals(with_sign)) / self._size) ** 2

    def _residuals(self, with_sign: bool) -> Array:
        """The errors less the best gain and offset, and perhaps the best shift towards zero."""
        ideal, errors = self._exact[self._counted], self._errors
        if not 0 < self._size < math.inf:
            return np.zeros(1)
        columns = [np.ones_like(ideal), ideal / np.abs(ideal).max(), *[np.sign(ideal)] * with_sign]
        basis = np.stack(columns, 1)
        return errors - basis @ np.linalg.lstsq(basis, errors)[0]

    # Models

    def _modelled(self, read: Reading, converts: bool = True) -> Array:
        """The output if each layer read its operands so, and only conversions rounded, if those."""
        graph, evidence = self._evidence.graph, self._evidence
        values = {n: decode(x, graph.tensors[n]) for n, x in graph.given(evidence.inputs).items()}
        for node in graph.op_nodes:
            results = exact(node.layer, read(node.layer, [values[name] for name in node.inputs]))
            for name, y, info in zip(node.outputs, results, node.layer.outputs, strict=True):
                if converts and OPS[node.op].converts and name not in graph.outputs:
                    y = decode(encode(y, info), info)
                values[name] = np.clip(y, *real_range(info)) if info.quantized else np.asarray(y)
        y = self._info.quantization.encode(values[graph.outputs[evidence.position]])
        return np.broadcast_to(y, self._info.shape).astype(np.float64)

    def _follows(self, model: Array) -> Array:
        """Where the result is the model's, rounded, or far nearer to it than to the exact value."""
        apart, step = np.abs(self._got - model), self._evidence.step_at(self._got)
        rounded = (apart <= step / 2) & self._wrong & self._info.is_real
        return (self._got == model) | rounded | (apart < np.abs(self._got - self._exact) / 4)

    def _reproduces(self, model: Array) -> bool:
        moved = np.abs(model - self._exact) > self._evidence.step_at(self._exact)
        telling = np.isfinite(self._got) & (moved | self._wrong)
        enough = np.unique(self._exact[telling]).size >= _TO_REPRODUCE
        if not (enough and self._follows(model)[telling].mean() > 0.6):
            return False
        # Cutting operands shrinks the results, so the model has to do better than a gain does.
        missed = np.abs(self._got - model)[self._counted]
        return missed.size > 0 and bool(
            np.median(missed) <= np.median(np.abs(self._residuals(False))) / 2
        )


def is_hybrid(layer: Layer) -> bool:
    """A product of floats and quantized weights, whose definition does not quantize the floats."""
    mixed = axes_of(layer).multiplies and layer.inputs[0].is_float and layer.inputs[1].quantized
    return mixed and not OPS[layer.op].quantizes_activations


def _rms(x: Array) -> float:
    # A NumPy float, so that dividing by it raises nothing.
    return np.sqrt(np.sum(x**2) / np.float64(x.size))


def _holds(narrow: FloatFormat, x: Array) -> float:
    return float(np.mean(narrow.round(x) == x))


def quantizers(block: int) -> Iterator[Callable[[Array], Array]]:
    """The common ways to 8 bits. The first has the largest errors."""

    def symmetric(axis: int | None, x: Array) -> Array:
        step = np.abs(x).max(axis, keepdims=True) / LARGEST_CODE
        return np.where(step > 0, np.rint(x / step) * step, x)

    def asymmetric(axis: int | None, x: Array) -> Array:
        low, high = x.min(axis, keepdims=True, initial=0), x.max(axis, keepdims=True, initial=0)
        step = (high - low) / (2 * LARGEST_CODE + 1)
        return np.where(step > 0, np.rint(x / step) * step, x)

    def in_blocks(quantize: Callable[[int, Array], Array], x: Array) -> Array:
        blocks = np.split(x, range(block, x.shape[-1], block), -1)
        return np.concatenate([quantize(-1, each) for each in blocks], -1)

    for quantize in (symmetric, asymmetric):
        if block > 1:
            yield partial(in_blocks, quantize)
        else:
            yield from (partial(quantize, axis) for axis in (None, -1))
