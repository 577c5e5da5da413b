"""Normalizations that take their statistics from the data. A variance takes two passes."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import Bands
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.folds import total
from refkit.backends.vector.lanes import Lanes, multiply_add, sqrt
from refkit.backends.vector.loops import Function
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.sums import sum_of
from refkit.backends.vector.values import Operand, RowSum, Value, apply, with_views
from refkit.core.dtypes import Shape
from refkit.ops.base.windows import nhwc_shape


def _inverse_deviation(squares: Lanes, count: Lanes, epsilon: Lanes) -> Lanes:
    return 1 / sqrt(squares / count + epsilon)


def _inverse_length(squares: Lanes, epsilon: Lanes) -> Lanes:
    return 1 / sqrt(scalars.at_least(squares, epsilon))


def _statistic(
    plan: Plan, x: Value, axes: Shape, squared: bool, finish: Function, *numbers: float
) -> Value:
    """finish(the sum of x or of its squares over one or two axes, *numbers)."""
    first, *others = axes
    parameters = tuple(x.dtype.type(number) for number in numbers)
    if _are_rows(x.shape, axes):
        return RowSum(scalars.add_square if squared else scalars.add, x, finish, parameters)
    terms = apply(scalars.square, x) if squared else x
    if not others:
        return plan.compute(apply(finish, total(terms, first), *parameters))
    if axes == (2, 3):
        # In NCHW a group's elements follow each other, so one fold takes them all.
        groups = with_views(terms, lambda view: view[:, :, None, None])
        return plan.compute(apply(finish, sum_of(groups, 2), *parameters))
    sums = plan.compute(total(terms, first))
    # It is spread over the channels of its group, so that the next pass has long rows.
    spread = plan.scratch(sums.shape, sums.dtype)
    plan.store(plan.compute(apply(finish, total(sums, *others), *parameters)), spread)
    return spread


def _are_rows(shape: Shape, axes: Shape) -> bool:
    return axes == (len(shape) - 1,)


@contextmanager
def _in_cache(plan: Plan, x: Value, axes: Shape) -> Iterator[tuple[Bands, Value]]:
    """A part of x to pass over several times. For rows, one kernel makes all the passes."""
    if _are_rows(x.shape, axes):
        yield Bands(), x
        return
    with plan.in_bands(Bands.for_cache(x.shape, min(axes))) as band:
        yield band, plan.compute(band.of(x))


def _normalize(plan: Plan, shape: Shape, axes: Shape, beside_x: Shape) -> None:
    """Over these axes of x, seen in this shape. `beside_x` is the shape of gamma and beta."""
    (x, *given), (y,), epsilon = plan.all_inputs(3), plan.outputs, plan.layer.attrs.epsilon
    work, count = working_type(*filter(None, plan.inputs), y), math.prod(shape[i] for i in axes)
    parameters = [p and plan.compute(decode(p, work)).reshape(*beside_x) for p in given]
    with _in_cache(plan, decode(x.reshape(*shape), work), axes) as (band, value):
        if plan.layer.op != "RmsNormalization":
            mean = _statistic(plan, value, axes, False, scalars.divide, count)
            value = apply(scalars.subtract, value, mean)
        inverse = _statistic(plan, value, axes, True, _inverse_deviation, count, epsilon)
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
        _normalize(plan, (batch, *groups, pixels), (2, 3), (1, *groups, 1))


@plans("L2Normalization")
def _l2_normalization(plan: Plan, attrs: Any) -> None:
    x, y = (tensor.around(attrs.axis) for tensor in (*plan.inputs, *plan.outputs))
    if x.shape[2] == 1:
        x, y = (tensor.reshape(*tensor.shape[:2]) for tensor in (x, y))
    with _in_cache(plan, decode(x, working_type(x, y)), (1,)) as (_, value):
        inverse = _statistic(plan, value, (1,), True, _inverse_length, attrs.epsilon)
        plan.write_band(apply(scalars.multiply, value, inverse), y)
