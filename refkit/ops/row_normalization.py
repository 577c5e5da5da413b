"""Normalizations that take their statistics from the data: layer, RMS, group and L2."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Annotated, Any

import numpy as np

from refkit.bounds.number import Number
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, Cut, Mapped, Mixed, Span, row_by_row
from refkit.ops.base.declaration import Input, Theory, constraint
from refkit.ops.base.decomposition import Steps, Term
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.inner_radii import of_scaled_rows, of_standardized
from refkit.ops.base.registry import register
from refkit.ops.base.rules import axis_in_range, listed, nonempty_axis, real_types
from refkit.ops.base.sampler import Operand, Sampler, parameter
from refkit.ops.base.windows import Layout, layout_shape, nhwc_shape
from refkit.ops.normalization import valid_epsilon

_EPSILONS = (1e-5, 1e-5, 1e-6, 1e-12, 1e-3, 0.5)
_STANDARDIZED = (
    "The formula, in two passes or by Welford's method, and also as x·a + (beta − mean·a). The "
    "mean and the variance are summed in the accumulator's format. mean(x²) − mean² is no such "
    "variance, unless `one_pass_variance` is declared. Undefined where √(variance + epsilon) may "
    "be less than u·|mean|, and where x·a overflows."
)


def _mean(rows: Number) -> Number:
    return rows.sum(-1) / rows.shape[-1]


def _statistics(rows: Number, epsilon: float) -> Iterator[tuple[Number, Number]]:
    """The mean of each row and 1/√(variance + epsilon), by each method that is admitted."""
    rows = rows.wide()
    mean = _mean(rows)
    yield mean, 1 / (_mean((rows - mean).square()) + epsilon).sqrt()
    if rows.numerics.one_pass_variance:
        yield mean, 1 / (_mean(rows.square()) - mean.square() + epsilon).sqrt()


def _values(*operands: Number | None) -> list[Array | None]:
    return [x.value if x else None for x in operands]


def _standardized(
    x: Number,
    mean: Number,
    inverse: Number,
    gamma: Number | None,
    beta: Number | None,
    count: int,
    epsilon: float,
) -> Iterator[Number]:
    """Each mean is of `count` elements."""
    y = (x - mean.narrow()) * inverse.narrow()
    y = y * gamma if gamma else y
    yield (y + beta if beta else y).with_inner(
        lambda y: of_standardized(
            x.value, mean.value, inverse.value, _values(gamma, beta), count, epsilon, y
        )
    )
    # In x·a + (beta − mean·a) the terms are rounded before they cancel, but share a's error.
    centred = x.wide().rounded(1) - mean.rounded(2)
    gain = inverse * gamma if gamma else inverse
    terms, working = (abs(x.value) + abs(mean.value)) * abs(gain.value), x.numerics.working_format
    no_digits = working.roundoff * abs(mean.value) * inverse.interval.hi > 1
    y = centred * gain + beta.rounded(1) if beta else centred * gain
    yield y.undefined_where(no_digits | (terms > working.largest))


def _divisor_mistakes(
    layer: Layer, inputs: Sequence[Array], rows: Array, finish: Callable[[Array], Array]
) -> Iterator[Theory]:
    """`rows` are centred if the op centres them. `finish` makes the output of normalized rows."""

    def result(divisor: Array) -> Array:
        return finish(rows / divisor)

    variance, epsilon, count = (
        np.mean(rows**2, -1, keepdims=True),
        layer.attrs.epsilon,
        rows.shape[-1],
    )
    divisors = [
        ("epsilon", "Epsilon is left out", np.sqrt(variance)),
        ("epsilon", "Epsilon is added outside the root", np.sqrt(variance) + epsilon),
        (
            "epsilon",
            "Epsilon is added to the sum, not the mean",
            np.sqrt(variance + epsilon / count),
        ),
    ]
    if count > 1:
        unbiased = np.sqrt(variance * count / (count - 1) + epsilon)
        divisors.append(("gain", "The variance is divided by n − 1, not n", unbiased))
    for symptom, headline, divisor in divisors:
        yield Theory(symptom, headline, layer, inputs, partial(result, divisor))


def _normalizing_steps(
    steps: Steps, x: Term, axes: list[int], epsilon: float, centres: bool
) -> Term:
    def mean(terms: Term) -> Term:
        return steps.layer("Mean", terms, axes=axes, keep_dims=True)

    x = steps.binary("sub", x, mean(x)) if centres else x
    variance = steps.binary("add", mean(steps.binary("mul", x, x)), epsilon)
    return steps.binary("div", x, steps.layer("Activation", variance, function="sqrt"))


def _scaling_steps(steps: Steps, y: Term, gamma: Term | None, beta: Term | None = None) -> Term:
    y = steps.binary("mul", y, gamma) if gamma else y
    return steps.binary("add", y, beta) if beta else y


class RowNormalizationAttrs(Attrs, frozen=True):
    axis: Annotated[int, Role.AXIS] = -1
    epsilon: float = 1e-5


def row_shape(layer: Layer[RowNormalizationAttrs]) -> Shape:
    """Of the axes that are normalized."""
    return layer.inputs[0].shape[layer.attrs.axis :]


@constraint("none of the normalized axes is empty")
def nonempty_rows(layer: Layer[RowNormalizationAttrs]) -> object:
    return 0 in row_shape(layer) and f"axis {layer.attrs.axis} of {layer.inputs[0]}"


@constraint("each parameter has the shape of the normalized axes")
def parameter_shapes(layer: Layer[RowNormalizationAttrs]) -> object:
    wrong = listed(info for info in layer.operands[1:] if info.shape != row_shape(layer))
    return wrong and f"{wrong} for {list(row_shape(layer))}"


class _OverLastAxes(Formula[RowNormalizationAttrs]):
    constraints = (axis_in_range, nonempty_rows, parameter_shapes, valid_epsilon)
    output_constraints = (real_types,)
    tabulated = derives_inner_bounds = True
    fuses_with = ("FullyConnected", "ElementwiseBinary", "Activation")
    centres = True

    def draw(self, sampler: Sampler) -> list[Operand | None]:
        dice, x = sampler.dice, sampler.first((1, 2, 2, 2, 3, 3, 4))
        row = x[sampler.axis(len(x)) :]
        sampler.attrs["epsilon"] = dice.choice(_EPSILONS)
        return [
            Operand(x),
            *(parameter(row) if dice.chance(0.8) else None for _ in self.inputs[1:]),
        ]

    def axes(self, layer: Layer[RowNormalizationAttrs]) -> Axes:
        reduced, others = self.normalized_axes(layer), (None,) * (len(layer.inputs) - 1)
        batches = (Mapped((axis, *others)) for axis in range(reduced[0]))
        return Axes((*batches, *(Mixed() for _ in reduced)), tuple(reduced))

    def normalized_axes(self, layer: Layer[RowNormalizationAttrs]) -> list[int]:
        return list(range(layer.inputs[0].rank))[layer.attrs.axis :]

    def rows(self, layer: Layer[RowNormalizationAttrs], x: Number) -> Number:
        return x.reshaped((*x.shape[: layer.attrs.axis], math.prod(row_shape(layer))))

    def mistakes(
        self, layer: Layer[RowNormalizationAttrs], inputs: Sequence[Array]
    ) -> Iterator[Theory]:
        x, (gamma, beta) = inputs[0], (*inputs[1:], None, None)[:2]

        def finish(y: Array) -> Array:
            return y.reshape(x.shape) * (1 if gamma is None else gamma) + (
                0 if beta is None else beta
            )

        rows = x.reshape(-1, math.prod(row_shape(layer)))
        centred = rows - rows.mean(-1, keepdims=True) if self.centres else rows
        return _divisor_mistakes(layer, inputs, centred, finish)

    def beside_x(self, layer: Layer[RowNormalizationAttrs], by_row: Number) -> Number:
        return by_row.reshaped(by_row.shape[:-1] + (1,) * len(row_shape(layer)))


@register
class LayerNormalization(_OverLastAxes):
    """(x − mean)/√(variance + epsilon)·gamma + beta, over `axis` and all later axes.

    The variance is the mean of (x − mean)². gamma and beta have the shape of those axes.
    """

    family = "Normalization"
    common = True
    inputs = (Input("x"), *(Input(name, "parameter", optional=True) for name in ("gamma", "beta")))
    heeds = ("one_pass_variance",)
    accuracy = _STANDARDIZED

    def formulas(
        self,
        layer: Layer[RowNormalizationAttrs],
        x: Number,
        gamma: Number | None,
        beta: Number | None,
    ) -> Ways:
        rows, epsilon = self.rows(layer, x), layer.attrs.epsilon
        for statistics in _statistics(rows, epsilon):
            mean, inverse = (self.beside_x(layer, each) for each in statistics)
            yield from _standardized(x, mean, inverse, gamma, beta, rows.shape[-1], epsilon)

    def decompose(
        self,
        layer: Layer[RowNormalizationAttrs],
        steps: Steps,
        x: Term,
        gamma: Term | None,
        beta: Term | None,
    ) -> Term:
        axes = self.normalized_axes(layer)
        y = _normalizing_steps(steps, x, axes, layer.attrs.epsilon, centres=True)
        return _scaling_steps(steps, y, gamma, beta)


@register
class RmsNormalization(_OverLastAxes):
    """x/√(mean(x²) + epsilon)·gamma, over `axis` and all later axes, whose shape gamma has."""

    family = "Normalization"
    common = True
    inputs = (Input("x"), Input("gamma", "parameter", optional=True))
    centres = False
    accuracy = (
        "The formula, with its factors in any order. The mean square is kept in the accumulator's "
        "format."
    )

    def formulas(
        self, layer: Layer[RowNormalizationAttrs], x: Number, gamma: Number | None
    ) -> Ways:
        rows, epsilon = self.rows(layer, x), layer.attrs.epsilon
        inverse = self.beside_x(layer, 1 / (_mean(rows.wide().square()) + epsilon).sqrt())
        y = x * inverse.narrow()
        yield (y * gamma if gamma else y).with_inner(
            lambda y: of_scaled_rows(_values(x, gamma), inverse.value, rows.shape[-1], epsilon, y)
        )
        if gamma:
            yield x.wide() * gamma * inverse
            yield x * (gamma * inverse)

    def decompose(
        self, layer: Layer[RowNormalizationAttrs], steps: Steps, x: Term, gamma: Term | None
    ) -> Term:
        axes = self.normalized_axes(layer)
        y = _normalizing_steps(steps, x, axes, layer.attrs.epsilon, centres=False)
        return _scaling_steps(steps, y, gamma)


class GroupNormalizationAttrs(Attrs, frozen=True):
    groups: Annotated[int, Role.LENGTH]
    layout: Annotated[Layout, Role.LAYOUT] = "nhwc"
    epsilon: float = 1e-5


def _channel_axis(layer: Layer[GroupNormalizationAttrs]) -> int:
    return layer.attrs.layout.index("c")


@constraint("x has rank 4, and only its batch axis may be empty")
def nonempty_images(layer: Layer) -> object:
    x = layer.inputs[0]
    return (x.rank != 4 or 0 in x.shape[1:]) and x


@constraint("groups is at least 1, and divides the channels")
def groups_divide(layer: Layer[GroupNormalizationAttrs]) -> object:
    groups, channels = layer.attrs.groups, layer.inputs[0].shape[_channel_axis(layer)]
    return (groups < 1 or channels % groups) and f"{groups} groups of {channels} channels"


@constraint("gamma and beta each have one element for each channel")
def channel_parameters(layer: Layer[GroupNormalizationAttrs]) -> object:
    channels = layer.inputs[0].shape[_channel_axis(layer)]
    wrong = listed(info for info in layer.inputs[1:] if info.shape != (channels,))
    return wrong and f"{wrong} for {channels} channels"


@register
class GroupNormalization(Formula[GroupNormalizationAttrs]):
    """(x − mean)/√(variance + epsilon)·gamma + beta, over each group of each image.

    A group is a run of neighbouring channels, with all their pixels. gamma and beta are for each
    channel. Instance normalization has as many `groups` as channels.
    """

    family = "Normalization"
    inputs = (Input("x"), Input("gamma", "parameter"), Input("beta", "parameter"))
    constraints = (nonempty_images, groups_divide, channel_parameters, valid_epsilon)
    output_constraints = (real_types,)
    heeds = ("one_pass_variance",)
    tabulated = derives_inner_bounds = True
    accuracy = _STANDARDIZED
    fuses_with = ("Activation", "Convolution2d")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((4,))
        channels = nhwc_shape(x, sampler.attrs["layout"])[-1]
        sampler.attrs["groups"] = sampler.divisor(channels)
        sampler.attrs["epsilon"] = sampler.dice.choice(_EPSILONS)
        return [Operand(x), *[parameter((channels,))] * 2]

    def features(self, layer: Layer[GroupNormalizationAttrs]) -> dict[str, int | str]:
        return {"channels in a group": layer.inputs[1].size // layer.attrs.groups}

    def axes(self, layer: Layer[GroupNormalizationAttrs]) -> Axes:
        output = (Mapped((0, None, None)), Mixed(), Mixed(), Mixed())
        return Axes(output, (1, 2, 3), channel=_channel_axis(layer))

    def cut(self, layer: Layer[GroupNormalizationAttrs], span: Span) -> Cut | None:
        """Between groups."""
        size = layer.inputs[1].size // layer.attrs.groups
        if span.axis != _channel_axis(layer) or span.start % size or span.stop % size:
            return None
        own = Span(0, span.start, span.stop)
        return Cut(layer.attrs.changed(groups=(span.stop - span.start) // size), [span, own, own])

    def formulas(
        self, layer: Layer[GroupNormalizationAttrs], x: Number, gamma: Number, beta: Number
    ) -> Ways:
        attrs, channels = layer.attrs, gamma.shape[0]
        beside_x = layout_shape((-1, 1, 1, channels), attrs.layout)

        def rows(image: Array) -> Array:
            length = math.prod(image.shape[1:]) // attrs.groups
            return np.moveaxis(image, _channel_axis(layer), 1).reshape(-1, attrs.groups, length)

        def by_channel(by_group: Array) -> Array:
            return by_group.repeat(channels // attrs.groups, 1).reshape(beside_x)

        gamma, beta = gamma.reshaped(beside_x), beta.reshaped(beside_x)
        groups = x.moved(rows)
        for statistics in _statistics(groups, attrs.epsilon):
            mean, inverse = (each.moved(by_channel) for each in statistics)
            yield from _standardized(x, mean, inverse, gamma, beta, groups.shape[-1], attrs.epsilon)

    def mistakes(
        self, layer: Layer[GroupNormalizationAttrs], inputs: Sequence[Array]
    ) -> Iterator[Theory]:
        (x, gamma, beta), axis = inputs, _channel_axis(layer)
        planes = np.moveaxis(x, axis, 1)

        def finish(y: Array) -> Array:
            y = y.reshape(planes.shape) * gamma[:, None, None] + beta[:, None, None]
            return np.moveaxis(y, 1, axis)

        rows = planes.reshape(len(x) * layer.attrs.groups, -1)
        return _divisor_mistakes(layer, inputs, rows - rows.mean(-1, keepdims=True), finish)

    def decompose(
        self, layer: Layer[GroupNormalizationAttrs], steps: Steps, x: Term, gamma: Term, beta: Term
    ) -> Term:
        attrs = layer.attrs
        batch, height, width, channels = nhwc_shape(x.info.shape, attrs.layout)
        groups, pixels = (attrs.groups, channels // attrs.groups), height * width
        if attrs.layout == "nhwc":
            grouped, axes = steps.reshaped(x, (batch, pixels, *groups)), [1, 3]
        else:
            grouped, axes = steps.reshaped(x, (batch, *groups, pixels)), [2, 3]
            gamma, beta = (steps.reshaped(each, (channels, 1, 1)) for each in (gamma, beta))
        y = _normalizing_steps(steps, grouped, axes, attrs.epsilon, centres=True)
        return _scaling_steps(steps, steps.reshaped(y, x.info.shape), gamma, beta)


class L2NormalizationAttrs(Attrs, frozen=True):
    axis: Annotated[int, Role.AXIS] = -1
    epsilon: float = 1e-12


@register
class L2Normalization(Formula[L2NormalizationAttrs]):
    """x/√max(Σx², epsilon), with the sum along `axis`."""

    family = "Normalization"
    constraints = (axis_in_range, nonempty_axis, valid_epsilon)
    output_constraints = (real_types,)
    any_layout = tabulated = derives_inner_bounds = True
    accuracy = "The formula. The sum of squares is kept in the accumulator's format."

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first((1, 2, 2, 2, 3, 4, 4))
        sampler.axis(len(x))
        sampler.attrs["epsilon"] = sampler.dice.choice((1e-12, 1e-12, 1e-12, 1e-6, 4))
        return [Operand(x)]

    def axes(self, layer: Layer[L2NormalizationAttrs]) -> Axes:
        return row_by_row(layer, layer.attrs.axis)

    def formulas(self, layer: Layer[L2NormalizationAttrs], x: Number) -> Ways:
        squares = x.wide().square().sum(layer.attrs.axis)
        root = squares.clip(lowest=layer.attrs.epsilon).sqrt()
        # Under epsilon the sum has no say, so its error is not counted.
        yield (x / root.narrow()).with_inner(
            lambda y: of_scaled_rows([x.value], 1 / root.value, 0, 0, y)
        )

    def decompose(self, layer: Layer[L2NormalizationAttrs], steps: Steps, x: Term) -> Term:
        over: dict[str, Any] = {"axes": [layer.attrs.axis], "keep_dims": True}
        squares = steps.layer("Reduce", steps.binary("mul", x, x), operation="sum", **over)
        squares = steps.binary("maximum", squares, layer.attrs.epsilon)
        return steps.binary("div", x, steps.layer("Activation", squares, function="sqrt"))
