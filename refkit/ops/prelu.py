"""A leaky ReLU whose slopes are a tensor."""

import numpy as np

from refkit.bounds.number import Number, select
from refkit.core.dtypes import Shape
from refkit.core.layer import Layer
from refkit.ops.base.declaration import Domain, Input, Pointwise
from refkit.ops.base.decomposition import Steps, Term
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.registry import register
from refkit.ops.base.rules import real_types
from refkit.ops.base.sampler import Operand, Sampler, parameter
from refkit.ops.logic import shapes_broadcast


@register
class Prelu(Formula, Pointwise):
    """x, or slope·x below zero. The two broadcast as in NumPy."""

    family = "Elementwise"
    inputs = (Input("x"), Input("slope", "parameter"))
    constraints = (shapes_broadcast,)
    output_constraints = (real_types,)
    accuracy = "Correctly rounded. Undefined where the slope is not finite."
    fuses_with = ("Convolution2d", "ElementwiseBinary")

    def draw(self, sampler: Sampler) -> list[Operand]:
        x = sampler.first()
        return [Operand(x), parameter(sampler.broadcasting(x))]

    def output_shapes(self, layer: Layer) -> list[Shape]:
        return [np.broadcast_shapes(*(info.shape for info in layer.inputs))]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        return Domain(-2, 2) if index else None

    def formulas(self, layer: Layer, x: Number, slope: Number) -> Ways:
        yield select(x < 0, x * slope, x).undefined_where(~np.isfinite(slope.value))

    def decompose(self, layer: Layer, steps: Steps, x: Term, slope: Term) -> Term:
        below = steps.layer("Comparison", x, 0.0, operation="less")
        return steps.layer("Select", below, steps.binary("mul", x, slope), x)
