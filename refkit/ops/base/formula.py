"""Ops that are written as formulas on `Number`, from which their value and their bounds follow."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial, reduce
from typing import Any, ClassVar, TypeAlias

import numpy as np

from refkit.bounds.arithmetic import Arithmetic, Drawn, WorstCase
from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval, hull
from refkit.bounds.noise import Noise
from refkit.bounds.number import Number
from refkit.core.dtypes import Array, anywhere
from refkit.core.floats import SINGLE
from refkit.core.layer import AttrsT, Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.declaration import Op, Pointwise
from refkit.ops.base.decoding import as_decoded, for_float_kernel
from refkit.ops.base.registry import OPS

# For each way to compute an op: its output, or all of its outputs.
Ways: TypeAlias = Iterable[Number | Sequence[Number]]
# Takes the layer's inputs.
Formulas: TypeAlias = Callable[..., Ways]


class Formula(Op[AttrsT]):
    """An op with real outputs, which needs only `formulas`."""

    # Its first formula ends in `with_inner`.
    derives_inner_bounds: ClassVar[bool] = False

    @abstractmethod
    def formulas(self, layer: Layer[AttrsT], *inputs: Any) -> Ways:
        """Yield the result of each algorithm that a kernel may use. The first is the definition.

        A float or quantized input is a `Number`, an integer or bool one is an array, and one that
        is absent is None. Whatever lies between the results is accepted.
        """

    def reference(self, layer: Layer[AttrsT], inputs: Sequence[Array]) -> list[Array]:
        return formula_values(partial(self.formulas, layer), layer, inputs)

    def estimate(
        self, layer: Layer[AttrsT], inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        return formula_estimates(partial(self.formulas, layer), layer, inputs, numerics)

    def inner_bounds(
        self, layer: Layer[AttrsT], inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        # Elsewhere a float gathers errors from many steps, and the last one's says too little.
        if any(y.is_float for y in layer.outputs) and not isinstance(self, Pointwise):
            floats = not any(x.quantized for x in layer.operands)
            if not (self.derives_inner_bounds and floats and numerics.working_format is SINGLE):
                return []
        return formula_inner_bounds(partial(self.formulas, layer), layer, inputs)


def formula_values(formulas: Formulas, layer: Layer, inputs: Sequence[Array]) -> list[Array]:
    return [np.asarray(y.value) for y in _defined(formulas, layer, inputs, Arithmetic())]


def formula_inner_bounds(
    formulas: Formulas, layer: Layer, inputs: Sequence[Array]
) -> list[InnerBound]:
    """What the formula derives, or else the error of its last step alone."""
    results = _defined(formulas, layer, inputs, exact := Arithmetic())
    has_draws = exact.has_summed and any(y.is_float for y in layer.outputs)
    if has_draws and not all(y.inner for y in results):
        return []
    return [y.inner or InnerBound(np.asarray(y.value), y.allowance) for y in results]


def _defined(
    formulas: Formulas, layer: Layer, inputs: Sequence[Array], exact: Arithmetic
) -> Sequence[Number]:
    points = [None if x is None else Interval.point(x) for x in inputs]
    return _outputs(next(iter(formulas(*_numbers(layer, points, exact)))))


def formula_estimates(
    formulas: Formulas, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
) -> list[Estimate]:
    """For an op that has a formula in only some of its variants."""
    values = formula_values(formulas, layer, layer.with_gaps(x.middle for x in inputs if x))
    step_format = numerics.step_format(layer.outputs[0])
    pairs = zip(for_float_kernel(layer, inputs, numerics), layer.inputs, strict=True)
    decoded = [x and as_decoded(x, info, numerics) for x, info in pairs]

    def results(arithmetic: Arithmetic) -> list[tuple[Number, ...]]:
        """By output, and then by formula."""
        ways = formulas(*_numbers(layer, decoded, arithmetic))
        return list(zip(*map(_outputs, ways), strict=True))

    def draw(position: int, noise: Noise) -> Array:
        exact = values[position]
        drawn = (y.wide().read.lo for y in results(Drawn(numerics, step_format, noise))[position])
        return reduce(lambda a, b: np.where(np.abs(a - exact) < np.abs(b - exact), b, a), drawn)

    worst = WorstCase(numerics, step_format)
    bounds = [hull(y.interval for y in ways) for ways in results(worst)]
    estimates = list(map(Estimate, values, bounds))
    if worst.has_summed:
        # Only sums leave enough room in the worst case for a fault to hide.
        estimates = [replace(e, draw=partial(draw, i)) for i, e in enumerate(estimates)]
    counts = (x for x, info in zip(inputs, layer.inputs, strict=True) if info and not info.is_real)
    unknown = any(anywhere(x.lo < x.hi) for x in counts)
    return [estimate.undefined_where(unknown) for estimate in estimates]


def _numbers(layer: Layer, inputs: Sequence[Interval | None], arithmetic: Arithmetic) -> list[Any]:
    numbers = [
        Number(arithmetic.operand(x), arithmetic) if x and x.lo.dtype.kind == "f" else x and x.lo
        for x in inputs
    ]
    return OPS[layer.op].all_inputs(numbers)


def _outputs(way: Number | Sequence[Number]) -> Sequence[Number]:
    return [way] if isinstance(way, Number) else way
