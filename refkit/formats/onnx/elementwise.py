"""Ops that work element by element."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from refkit.core.dtypes import BOOL, ELEMENT_TYPES, FLOAT32, INT32
from refkit.core.layer import Layer
from refkit.formats.onnx.lowering import lowers, working_type
from refkit.formats.onnx.model import ModelBuilder, Stored, Value

# The opsets that brought Swish, and the floored remainder of floats.
_SWISH, _FLOORED_MOD = 24, 28
BINARY_OPERATORS = {
    "add": "Add",
    "sub": "Sub",
    "mul": "Mul",
    "div": "Div",
    "maximum": "Max",
    "minimum": "Min",
    "power": "Pow",
}
COMPARISON_OPERATORS = {
    "equal": "Equal",
    "greater": "Greater",
    "greater_equal": "GreaterOrEqual",
    "less": "Less",
    "less_equal": "LessOrEqual",
}
ACTIVATION_OPERATORS = {
    "abs": "Abs",
    "sqrt": "Sqrt",
    "leaky_relu": "LeakyRelu",
    "elu": "Elu",
    "sigmoid": "Sigmoid",
    "softplus": "Softplus",
    "hard_swish": "HardSwish",
    "gelu": "Gelu",
    "mish": "Mish",
}
UNARY_OPERATORS = {
    "is_nan": "IsNaN",
    "is_inf": "IsInf",
    "logical_not": "Not",
    **{name: name.title() for name in ("neg", "exp", "log", "reciprocal", "sin", "cos", "atan")},
    **{name: name.title() for name in ("erf", "floor", "ceil", "round", "sign")},
}


@lowers("ElementwiseBinary")
def _binary(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    operation = layer.attrs.operation
    dtype = working_type(layer, one_step=operation in (*BINARY_OPERATORS, "mod"))
    a, b = (model.decode(x, dtype) for x in inputs)
    if operation == "squared_difference":
        difference = model.node("Sub", a, b)
        y = model.node("Mul", difference, difference)
    elif operation == "floor_div":
        y = _floor_divide(model, a, b)
    elif operation in ("mod", "floor_mod"):
        y = _remainder(model, a, b, floored=operation == "floor_mod")
    else:
        y = model.node(BINARY_OPERATORS[operation], a, b)
    return [model.encode(model.clamp(y, layer.attrs.clamp), layer.outputs[0])]


def _floor_divide(model: ModelBuilder, a: Value, b: Value) -> Value:
    quotient = model.node("Div", a, b)
    if a.dtype.kind != "i":
        return quotient if a.dtype.kind == "u" else model.node("Floor", quotient)
    # Div truncates, which is one too many where the quotient is negative and not whole.
    zero = model.constant(0, a.dtype)
    negative = model.node("Xor", *(model.node("Less", x, zero, dtype=BOOL) for x in (a, b)))
    whole = model.node("Equal", model.node("Mul", quotient, b), a, dtype=BOOL)
    excess = model.node("And", negative, model.node("Not", whole))
    return model.node("Sub", quotient, model.cast(excess, a.dtype))


def _remainder(model: ModelBuilder, a: Value, b: Value, floored: bool) -> Value:
    if not (floored and ELEMENT_TYPES[a.dtype].is_float) or model.opset >= _FLOORED_MOD:
        return model.node("Mod", a, b, fmod=int(not floored))
    rest, zero = model.node("Mod", a, b, fmod=1), model.constant(0, a.dtype)
    opposed = model.node("Less", model.node("Mul", rest, model.node("Sign", b)), zero, dtype=BOOL)
    return model.node("Where", opposed, model.node("Add", rest, b), rest, dtype=a.dtype)


@lowers("ElementwiseUnary")
def _unary(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    operation, target = layer.attrs.operation, layer.outputs[0]
    x = model.decode(inputs[0], working_type(layer, one_step=operation != "rsqrt"))
    if operation == "rsqrt":
        return [model.encode(model.node("Reciprocal", model.node("Sqrt", x)), target)]
    dtype = BOOL if target.dtype == BOOL else x.dtype
    return [model.encode(model.node(UNARY_OPERATORS[operation], x, dtype=dtype), target)]


@lowers("Prelu")
def _prelu(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    x, slope = (model.decode(each, working_type(layer)) for each in inputs)
    # ONNX broadcasts only the slope.
    x = model.expanded(x, layer.inputs[0].shape, layer.outputs[0].shape)
    return [model.encode(model.node("PRelu", x, slope), layer.outputs[0])]


@lowers("Comparison")
def _comparison(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    operation, dtype = layer.attrs.operation, working_type(layer)
    operator = COMPARISON_OPERATORS[operation.removeprefix("not_")]
    if dtype == BOOL and operator != "Equal":
        dtype = INT32  # ONNX does not order bools.
    y = model.node(operator, *(model.decode(x, dtype) for x in inputs), dtype=BOOL)
    return [Stored(model.node("Not", y) if operation == "not_equal" else y, layer.outputs[0])]


def _has_operator(model: ModelBuilder, layer: Layer) -> bool:
    late = {"mish": "Mish", "gelu_tanh": "Gelu"}
    return layer.variant not in late or model.takes(late[layer.variant])


@lowers("Activation", when=_has_operator)
def _activation(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    attrs = layer.attrs
    scaled = attrs.function == "tanh" and (attrs.alpha, attrs.beta) != (1, 1)
    operator = ACTIVATION_OPERATORS.get(attrs.function)
    if operator and not model.takes(operator):
        return list(_as_exported(model, layer, inputs))
    gated = attrs.function == "silu" and model.opset < _SWISH
    dtype = working_type(layer, one_step=not (scaled or gated or attrs.function == "linear"))
    y = _activate(model, attrs, model.decode(inputs[0], dtype))
    return [model.encode(y, layer.outputs[0])]


def _has_pattern(model: ModelBuilder, layer: Layer) -> bool:
    return (
        layer.variant in ("gelu", "gelu_tanh", "hard_swish", "square") and layer.inputs[0].is_real
    )


@lowers("Activation", when=_has_pattern, spelled="exported")
def _as_exported(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    """What PyTorch writes for an opset that lacks the operator, and runtimes fuse again."""
    x, node = model.decode(inputs[0], FLOAT32), model.node

    def number(value: float) -> Value:
        return model.constant(value, FLOAT32)

    match layer.variant:
        case "square":
            y = node("Pow", x, number(2))
        case "hard_swish":
            y = node("Mul", x, node("HardSigmoid", x, alpha=1 / 6, beta=0.5))
        case "gelu":
            gate = node("Add", node("Erf", node("Div", x, number(math.sqrt(2)))), number(1))
            y = model.times(node("Mul", x, gate), 0.5)
        case _:
            cubic = node("Add", x, model.times(node("Pow", x, number(3)), 0.044715))
            gate = node("Add", node("Tanh", model.times(cubic, math.sqrt(2 / math.pi))), number(1))
            y = node("Mul", model.times(x, 0.5), gate)
    return [model.encode(y, layer.outputs[0])]


def _activate(model: ModelBuilder, attrs: Any, x: Value) -> Value:
    match attrs.function:
        case "relu":
            return model.clamp(x, (0, np.inf))
        case "clamp":
            return model.clamp(x, (attrs.min, attrs.max))
        case "square":
            return model.node("Mul", x, x)
        case "silu" if model.opset >= _SWISH:
            return model.node("Swish", x)
        case "silu":
            return model.node("Mul", x, model.node("Sigmoid", x))
        case "hard_sigmoid":
            return model.node("HardSigmoid", x, alpha=attrs.alpha, beta=attrs.beta)
        case "gelu_tanh":
            return model.node("Gelu", x, approximate="tanh")
        case "linear":
            return model.node(
                "Add", model.times(x, attrs.alpha), model.constant(attrs.beta, x.dtype)
            )
        case "tanh":
            return model.times(model.node("Tanh", model.times(x, attrs.beta)), attrs.alpha)
    return model.node(ACTIVATION_OPERATORS[attrs.function], x, alpha=attrs.alpha)


@lowers("Quantize", "Dequantize")
def _recode(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    return [model.encode(model.decode(inputs[0], working_type(layer)), layer.outputs[0])]


@lowers("Cast", "ConvertFp32ToBf16", "ConvertBf16ToFp32", "ConvertFp32ToFp16", "ConvertFp16ToFp32")
def _cast(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y, saturate = layer.outputs[0], getattr(layer.attrs, "saturate", True)
    return [Stored(model.cast(inputs[0].value, y.dtype, saturate), y)]


@lowers("LogicalBinary")
def _logical(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y = model.node(layer.attrs.operation.title(), *(x.value for x in inputs))
    return [Stored(y, layer.outputs[0])]
