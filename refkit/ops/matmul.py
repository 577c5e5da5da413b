"""Matrix products."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Annotated

import numpy as np

from refkit.bounds.estimate import Estimate
from refkit.bounds.inner import InnerBound
from refkit.bounds.interval import Interval
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import FLOAT32, Array, Shape
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.ops.base.axes import Axes, Mapped, broadcast
from refkit.ops.base.clamping import Bounds
from refkit.ops.base.declaration import Domain, Input, Op, OutputSpec, constraint
from refkit.ops.base.registry import register
from refkit.ops.base.rules import listed, numeric_types, shapes_clash
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.sums import SUM_ACCURACY, inner_sum_of_products, sum_of_products
from refkit.ops.base.weighted import Weighted, bias_shape, drawn_operands, integer_factors


class MatMulAttrs(Attrs, frozen=True):
    transpose_a: Annotated[bool, Role.TRANSPOSE] = False
    transpose_b: Annotated[bool, Role.TRANSPOSE] = False


def _matrices(layer: Layer[MatMulAttrs]) -> tuple[Shape, Shape]:
    """[M, K] and [K, N], after the transposes."""
    a, b = (info.shape[-2:] for info in layer.inputs)
    return (a[::-1] if layer.attrs.transpose_a else a), (b[::-1] if layer.attrs.transpose_b else b)


@constraint("a and b have rank 2 or more")
def matrix_ranks(layer: Layer) -> object:
    return listed(info for info in layer.inputs if info.rank < 2)


@constraint("after the transposes, a has as many columns as b has rows, and at least one")
def inner_lengths(layer: Layer) -> object:
    (_, columns), (rows, _) = _matrices(layer)
    return not columns == rows > 0 and f"{columns} columns and {rows} rows"


@constraint("the axes before the last two broadcast")
def batches_broadcast(layer: Layer) -> object:
    return shapes_clash(*(info.shape[:-2] for info in layer.inputs))


def _product(layer: Layer[MatMulAttrs], a: Array, b: Array) -> Array:
    return (a.mT if layer.attrs.transpose_a else a) @ (b.mT if layer.attrs.transpose_b else b)


def rows_and_columns(a: Array, b: Array, places: Sequence[Array]) -> tuple[Array, Array]:
    """The `factors` of a @ b."""
    *batch, row, column = places
    batches = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    a, b = (np.broadcast_to(x, batches + x.shape[-2:]) for x in (a, b.mT))
    return a[*batch, row, None], b[*batch, column, None]


@register
class BatchMatMul(Op[MatMulAttrs]):
    """The matrix product over the last two axes. The axes before them broadcast."""

    family = "Matrix products"
    common = True
    inputs = (Input("a"), Input("b"))
    constraints = (matrix_ranks, inner_lengths, batches_broadcast)
    output_constraints = (numeric_types,)
    bounds_operands = True
    accuracy = SUM_ACCURACY
    fuses_with = ("ElementwiseBinary", "Activation", "Transpose", "Softmax")

    def draw(self, sampler: Sampler) -> list[Operand]:
        a = sampler.first((2, 2, 3, 3, 3, 4, 4, 5))
        depth = a[-2] if sampler.attrs["transpose_a"] else a[-1]
        b = (depth, sampler.beside(depth * math.prod(a[:-2])))
        b = b[::-1] if sampler.attrs["transpose_b"] else b
        return [Operand(a), Operand((*sampler.broadcasting(a[:-2]), *b), constant=0.5)]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        (rows, _), (_, columns) = _matrices(layer)
        return [(*np.broadcast_shapes(*(info.shape[:-2] for info in layer.inputs)), rows, columns)]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        return integer_factors(layer.inputs[index], _matrices(layer)[0][1])

    def axes(self, layer: Layer[MatMulAttrs]) -> Axes:
        (a, b), attrs, batch_rank = layer.inputs, layer.attrs, layer.outputs[0].rank - 2
        rows = Mapped((a.rank - 2 + attrs.transpose_a, None))
        columns = Mapped((None, b.rank - 1 - attrs.transpose_b))
        return Axes(
            (*broadcast(layer, batch_rank), rows, columns),
            reduced=(a.rank - 1 - attrs.transpose_a,),
            terms=_matrices(layer)[0][1],
            multiplies=True,
            batch_rank=max(batch_rank, 1),
        )

    def reference(self, layer: Layer[MatMulAttrs], inputs: Sequence[Array]) -> list[Array]:
        return [_product(layer, *inputs)]

    def factors(
        self, layer: Layer[MatMulAttrs], a: Array, b: Array, places: Sequence[Array]
    ) -> tuple[Array, Array] | None:
        a, b = a.mT if layer.attrs.transpose_a else a, b.mT if layer.attrs.transpose_b else b
        return rows_and_columns(a, b, places)

    def estimate(
        self, layer: Layer, inputs: Sequence[Interval], numerics: Numerics
    ) -> list[Estimate]:
        count = _matrices(layer)[0][1]
        return [sum_of_products(layer, partial(_product, layer), inputs, count, numerics)]

    def inner_bounds(
        self, layer: Layer, inputs: Sequence[Array], numerics: Numerics
    ) -> list[InnerBound]:
        count, contract = _matrices(layer)[0][1], partial(_product, layer)
        along = -1 - layer.attrs.transpose_a, -2 + layer.attrs.transpose_b
        return inner_sum_of_products(layer, contract, inputs, count, numerics, along)


class FullyConnectedAttrs(Attrs, frozen=True):
    clamp: Annotated[Bounds, Role.CLAMP] = None


@constraint("x is [..., K] and the weights are [N, K], with K at least 1")
def weights_shape(layer: Layer) -> object:
    x, weights = layer.inputs[:2]
    fits = x.rank >= 1 and weights.rank == 2 and x.shape[-1] == weights.shape[1] > 0
    return not fits and f"{list(x.shape)} and {list(weights.shape)}"


def product_axes(layer: Layer) -> Axes:
    """For x, weights [N, K] and a bias."""
    *rows, last = range(layer.inputs[0].rank)
    output = (*(Mapped((axis, None, None)) for axis in rows), Mapped((None, 0, 0)))
    depth = layer.inputs[0].shape[last]
    return Axes(output, (last,), depth, multiplies=True, batch_rank=max(last, 1))


@constraint("neither the bias nor the output is low-bit or blocked")
def uncompressed_result(layer: Layer) -> object:
    return listed(info for info in layer.tensors[2:] if info.is_compressed)


@register
class FullyConnected(Weighted[FullyConnectedAttrs]):
    """x [..., K] times the transpose of weights [N, K], plus bias [N], then `clamp`.

    For a low-bit or blocked x, the output is float32 unless it says otherwise.
    """

    family = "Matrix products"
    common = True
    constraints = (weights_shape, bias_shape(0))
    output_constraints = (uncompressed_result, *Weighted.output_constraints)
    takes_compressed = True

    def output_types(self, layer: Layer) -> list[OutputSpec]:
        compressed = layer.inputs[0].is_compressed
        return [OutputSpec(FLOAT32)] if compressed else super().output_types(layer)

    def draw(self, sampler: Sampler) -> list[Operand]:
        depth = sampler.first((1, 2, 2, 2, 2, 3, 4))[-1]
        return drawn_operands(sampler, (sampler.beside(depth), depth), 0)

    def output_shapes(self, layer: Layer) -> list[Shape]:
        x, weights = layer.inputs[:2]
        return [(*x.shape[:-1], weights.shape[0])]

    def summed_axes(self, layer: Layer) -> tuple[int, int]:
        return -1, -1

    def term_count(self, layer: Layer) -> int:
        return layer.inputs[0].shape[-1]

    def axes(self, layer: Layer) -> Axes:
        return product_axes(layer)

    def contract(self, layer: Layer, x: Array, weights: Array) -> Array:
        return x @ weights.T

    def factors(
        self, layer: Layer, a: Array, b: Array, places: Sequence[Array]
    ) -> tuple[Array, Array] | None:
        *rows, channel = places
        return rows_and_columns(a[..., None, :], b.T, (*rows, 0 * channel, channel))
