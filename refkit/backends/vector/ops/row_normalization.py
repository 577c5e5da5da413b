"""Normalizations that take their statistics from the data. A variance takes two passes."""

import math
from typing import Any

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import Bands
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.folds import total
from refkit.backends.vector.lanes import Lanes, multiply_add, sqrt
from refkit.backends.vector.loops import Function
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import Operand, Value, View, apply
from refkit.core.dtypes import Shape
from refkit.ops.base.windows import nhwc_shape


def _inverse_deviation(squares: Lanes, count: Lanes, epsilon: Lanes) -> Lanes:
    return 1 / sqrt(squares / count + epsilon)


def _inverse_length(squares: Lanes, epsilon: Lanes) -> Lanes:
    return 1 / sqrt(scalars.at_least(squares, epsilon))


def _statistic(plan: Plan, terms: Value, axes: Shape, finish: Function, *numbers: float) -> View:
    """finish(the sum over one or two axes, *numbers)."""
    first, *others = axes
    parameters = [terms.dtype.type(number) for number in numbers]
    if not others:
        return plan.compute(apply(finish, total(terms, first), *parameters))
    sums = plan.compute(total(terms, first))
    # It is spread over the channels of its group, so that the next pass has long rows.
    spread = plan.scratch(sums.shape, sums.dtype)
    plan.store(plan.compute(apply(finish, total(sums, *others), *parameters)), spread)
    return spread


def _normalize(plan: Plan, shape: Shape, axes: Shape, beside_x: Shape) -> None:
    """Over these axes of x, seen in this shape. `beside_x` is the shape of gamma and beta."""
    (x, *given), (y,), epsilon = plan.all_inputs(3), plan.outputs, plan.layer.attrs.epsilon
    work, count = working_type(*filter(None, plan.inputs), y), math.prod(shape[i] for i in axes)
    parameters = [p and plan.compute(decode(p, work)).reshape(*beside_x) for p in given]
    with plan.in_bands(Bands.for_cache(shape, min(axes))) as band:
        value: Value = plan.compute(band.of(decode(x.reshape(*shape), work)))
        if plan.layer.op != "RmsNormalization":
            mean = _statistic(plan, value, axes, scalars.divide, count)
            value = apply(scalars.subtract, value, mean)
        squares = apply(scalars.square, value)
        inverse = _statistic(plan, squares, axes, _inverse_deviation, count, epsilon)
        gamma: Operand = band.of(parameters[0]) if parameters[0] else work.type(1)
        # Adding −0 changes no number, not even a zero's sign.
        beta: Operand = band.of(parameters[1]) if parameters[1] else work.type(-0.0)
        value = apply(multiply_add, apply(scalars.multiply, value, inverse), gamma, beta)
        plan.write_band(value, y.reshape(*shape))


@plans("LayerNormalization", "RmsNormalization")
def _over_last_axes(plan: Plan, attrs: Any) -> None:
    x = plan.inputs[0].shape
    shape = math.prod(x[: attrs.axis]), math.prod(x[attrs.axis :])
    _normalize(plan, shape, (1,), (1, shape[1]))


@plans("GroupNormalization")
def _group_normalization(plan: Plan, attrs: Any) -> None:
    batch, height, width, channels = nhwc_shape(plan.inputs[0].shape, attrs.layout)
    groups, pixels = (attrs.groups, channels // attrs.groups), height * width
    if attrs.layout == "nhwc":
        _normalize(plan, (batch, pixels, *groups), (1, 3), (1, 1, *groups))
    else:
        _normalize(plan, (batch, *groups, pixels), (3, 2), (1, *groups, 1))


@plans("L2Normalization")
def _l2_normalization(plan: Plan, attrs: Any) -> None:
    x, y = (tensor.around(attrs.axis) for tensor in (*plan.inputs, *plan.outputs))
    with plan.in_bands(Bands.for_cache(x.shape)) as band:
        value = plan.compute(band.of(decode(x, working_type(x, y))))
        squares = apply(scalars.square, value)
        inverse = _statistic(plan, squares, (1,), _inverse_length, attrs.epsilon)
        plan.write_band(apply(scalars.multiply, value, inverse), y)
