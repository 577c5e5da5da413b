"""Binary ops, comparisons and activations."""

import math

import numpy as np

from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.clamping import apply_clamped, clamped
from refkit.formats.tflite.formula import PlainOperators, float32_arithmetic
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import requantized, reshaped, shaped
from refkit.formats.tflite.operators import FUSED_ACTIVATIONS, takes
from refkit.formats.tflite.slicing import broadcast
from refkit.formats.tflite.tensors import Tensor, constant, scalar

FUNCTIONS = {
    "abs": "ABS",
    "sqrt": "SQRT",
    "sigmoid": "LOGISTIC",
    "hard_swish": "HARD_SWISH",
    "gelu": "GELU",
}
# The operations that are builtins of the same name.
UNARY = (
    "neg",
    "exp",
    "log",
    "rsqrt",
    "sin",
    "cos",
    "floor",
    "ceil",
    "round",
    "sign",
    "logical_not",
)
LOGICAL = {"and": "LOGICAL_AND", "or": "LOGICAL_OR", "xor": "NOT_EQUAL"}
CLAMPS = FUSED_ACTIVATIONS | {(0.0, 1.0): "RELU_0_TO_1"}


def binary(model: Model, layer: Layer, a: Tensor, b: Tensor) -> Tensor:
    operation, bounds, y = layer.attrs.operation, layer.attrs.clamp, layer.outputs[0]
    if operation == "mod":
        return clamped(model, _truncated_remainder(model, layer, a, b), bounds)
    operator = "POW" if operation == "power" else operation.upper()
    if operator in ("ADD", "SUB", "MUL", "DIV"):
        # The default selects an int16 kernel that needs scales that are powers of two.
        general = operator in ("ADD", "SUB") and y.short_type == "qint16"
        options = {"potScaleInt16": False} if general else {}
        return apply_clamped(model, operator, [a, b], y, bounds, **options)
    if operator in ("MAXIMUM", "MINIMUM"):
        a, b = requantized(model, a, y), requantized(model, b, y)
    return clamped(model, model.apply(operator, [a, b], y), bounds)


def _truncated_remainder(model: Model, layer: Layer, a: Tensor, b: Tensor) -> Tensor:
    f = float32_arithmetic(model, layer, "a remainder with the dividend's sign")
    if not a.info.is_float:
        return f("SUB", a, f("MUL", f("DIV", a, b), b))
    size = f("FLOOR_MOD", f("ABS", a), f("ABS", b))
    return f("SELECT_V2", f("LESS", a, 0), f("NEG", size), size)


def comparison(model: Model, layer: Layer, a: Tensor, b: Tensor) -> Tensor:
    return model.apply(layer.attrs.operation.upper(), [a, b], layer.outputs[0])


def logical(model: Model, layer: Layer, a: Tensor, b: Tensor) -> Tensor:
    return PlainOperators(model)(LOGICAL[layer.attrs.operation], a, b)


def select(model: Model, layer: Layer, condition: Tensor, *choices: Tensor) -> Tensor:
    y = layer.outputs[0]
    return model.apply("SELECT_V2", [condition, *(requantized(model, x, y) for x in choices)], y)


def prelu(model: Model, layer: Layer, x: Tensor, slope: Tensor) -> Tensor:
    """Write PRELU, which needs x in the result's shape and a slope with one axis fewer."""
    y = layer.outputs[0]
    x = x if x.info.shape == y.shape else broadcast(model, x, y.shape)
    lengths = (1,) * (y.rank - slope.info.rank) + slope.info.shape
    if lengths[:1] == (1,):
        return model.apply("PRELU", [x, shaped(model, slope, lengths[1:])], y)
    inputs = [shaped(model, x, (1, *y.shape)), shaped(model, slope, lengths)]
    return reshaped(model, model.apply("PRELU", inputs, y.replace(shape=(1, *y.shape))), y.shape)


def unary(model: Model, layer: Layer, x: Tensor) -> Tensor:
    operation, y, f = layer.attrs.operation, layer.outputs[0], PlainOperators(model)
    if operation in UNARY:
        return model.apply(operation.upper(), [x], y)
    if operation == "erf":
        raise Unsupported("TFLite has no operator for erf")
    if not x.info.is_float:
        raise Unsupported(f"TFLite has no operator for a quantized {operation}")
    match operation:
        case "reciprocal":
            return model.apply("DIV", [scalar(1, x.info), x], y)
        case "atan":
            return model.apply("ATAN2", [x, constant(np.ones(y.shape), x.info.dtype)], y)
        case "is_nan":
            return f("NOT_EQUAL", x, x)
    return f("EQUAL", f("ABS", x), math.inf)


def activation(model: Model, layer: Layer, x: Tensor) -> Tensor:
    attrs, y = layer.attrs, layer.outputs[0]
    match attrs.function:
        case "relu":
            return _clamp(model, x, y, (0, math.inf))
        case "clamp":
            return _clamp(model, x, y, (attrs.min, attrs.max))
        case "square" if not y.is_float:
            return model.apply("MUL", [x, x], y)
        case "square":
            return model.apply("SQUARE", [x], y)
        case "gelu_tanh":
            return model.apply("GELU", [x], y, approximate=True)
        case "leaky_relu":
            return model.apply("LEAKY_RELU", [x], y, alpha=attrs.alpha)
        case "elu" if attrs.alpha == 1:
            return model.apply("ELU", [x], y)
        case "tanh" if attrs.alpha == attrs.beta == 1:
            return model.apply("TANH", [x], y)
        case function if function in FUNCTIONS:
            return model.apply(FUNCTIONS[function], [x], y)
    return _spelled_out(model, layer, x)


def _clamp(model: Model, x: Tensor, y: TensorInfo, bounds: tuple[float, float]) -> Tensor:
    if bounds in CLAMPS and takes(CLAMPS[bounds], y):
        return model.apply(CLAMPS[bounds], [x], y)
    source = requantized(model, x, y)
    if not source.info.same_type(y):
        raise Unsupported("TFLite clamps within one type")
    result = clamped(model, source, bounds)
    return reshaped(model, x, y.shape) if result is x else result


def _spelled_out(model: Model, layer: Layer, x: Tensor) -> Tensor:
    function, alpha, beta = layer.attrs.function, layer.attrs.alpha, layer.attrs.beta
    f = float32_arithmetic(
        model, layer, f"a scaled {function}" if function in ("elu", "tanh") else function
    )
    if function == "linear":
        return f("ADD", f("MUL", x, alpha), beta)
    if function == "tanh":
        return f("MUL", f("TANH", f("MUL", x, beta)), alpha)
    if function == "elu":
        return f("ADD", f("RELU", x), f("MUL", f("ELU", f("MINIMUM", x, 0)), alpha))
    # softplus. The converter's ln(1 + eˣ) overflows.
    return f("ADD", f("RELU", x), f("LOG", f("ADD", f("EXP", f("NEG", f("ABS", x))), 1)))
