"""CpuRef's rules for the unary functions, reductions and scalings of a row."""

from refkit.core.layer import Layer
from refkit.support.armnn.data_types import BASIC, FLOAT, outside, type_rule
from refkit.support.armnn.limits import INEXPRESSIBLE
from refkit.support.rules import rule

_UNARY = ("neg", "exp", "log", "rsqrt", "sin", "floor", "logical_not")


@rule(
    f"the operation is one of {', '.join(_UNARY)}",
    "ElementwiseUnary",
    note="Arm NN has `floor` as a layer of its own.",
)
def unary_operation(layer: Layer) -> object:
    return layer.variant not in _UNARY and layer.variant


@rule(
    "the input is Boolean for logical_not, Float32 or Float16 for floor, and otherwise one of "
    f"those two, {', '.join(BASIC[2:])} or Signed32",
    "ElementwiseUnary",
)
def unary_types(layer: Layer) -> object:
    own = {"logical_not": ("Boolean",), "floor": FLOAT}
    return outside(own.get(layer.variant, (*BASIC, "Signed32")), layer.inputs)


@rule("the operation is sum, prod, max or min", "Reduce", note=INEXPRESSIBLE)
def reduce_operation(layer: Layer) -> object:
    return layer.variant not in ("sum", "prod", "max", "min") and layer.variant


@rule(
    "the axis is the last, or axis 1 of four",
    "L2Normalization",
    verified=False,
    note="The query does not check this, but the layer has a layout in place of an axis.",
)
def normalized_channels(layer: Layer) -> object:
    x, axis = layer.inputs[0], layer.attrs.axis
    fits = axis in (-1, x.rank - 1) or (x.rank == 4 and axis in (1, -3))
    return not fits and f"axis {axis} of {x}"


FUNCTION_RULES = (
    unary_operation,
    unary_types,
    reduce_operation,
    normalized_channels,
    type_rule("log_softmax_types", "input", FLOAT, "LogSoftmax"),
)
