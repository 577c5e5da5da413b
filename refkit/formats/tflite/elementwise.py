"""Binary ops, comparisons and activations."""

import math

import numpy as np

from refkit.core.dtypes import FLOAT32
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.tflite.clamping import apply_clamped, clamped
from refkit.formats.tflite.model import Model, Tensor, scalar
from refkit.formats.tflite.movement import requantized, reshaped
from refkit.formats.tflite.operators import FUSED_ACTIVATIONS, takes, type_name

FUNCTIONS = {
    "abs": "ABS",
    "sqrt": "SQRT",
    "sigmoid": "LOGISTIC",
    "hard_swish": "HARD_SWISH",
    "gelu": "GELU",
}
CLAMPS = FUSED_ACTIVATIONS | {(0.0, 1.0): "RELU_0_TO_1"}


class Composite:
    """Elementwise float32 operators, for an op that TFLite can only spell out in several."""

    def __init__(self, model: Model, layer: Layer, what: str) -> None:
        if any(info.dtype != FLOAT32 for info in layer.tensors if info.is_real):
            # In any other type, each step would round.
            raise Unsupported(f"TFLite has no operator for {what}, so it needs float32")
        self._model = model

    def __call__(self, operator: str, *operands: Tensor | float) -> Tensor:
        single = TensorInfo((), FLOAT32)
        inputs = [x if isinstance(x, Tensor) else scalar(x, single) for x in operands]
        shape = np.broadcast_shapes(*(x.info.shape for x in inputs))
        return self._model.apply(operator, inputs, TensorInfo(shape, FLOAT32))


def binary(model: Model, layer: Layer, a: Tensor, b: Tensor) -> Tensor:
    operation, bounds, y = layer.attrs.operation, layer.attrs.clamp, layer.outputs[0]
    operator = "POW" if operation == "power" else operation.upper()
    if operator in ("ADD", "SUB", "MUL", "DIV"):
        # The default selects an int16 kernel that needs scales that are powers of two.
        general = operator in ("ADD", "SUB") and type_name(y) == "qint16"
        options = {"potScaleInt16": False} if general else {}
        return apply_clamped(model, operator, [a, b], y, bounds, **options)
    if operator in ("MAXIMUM", "MINIMUM"):
        a, b = requantized(model, a, y), requantized(model, b, y)
    return clamped(model, model.apply(operator, [a, b], y), bounds)


def comparison(model: Model, layer: Layer, a: Tensor, b: Tensor) -> Tensor:
    return model.apply(layer.attrs.operation.upper(), [a, b], layer.outputs[0])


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
    f = Composite(model, layer, f"a scaled {function}" if function in ("elu", "tanh") else function)
    if function == "linear":
        return f("ADD", f("MUL", x, alpha), beta)
    if function == "tanh":
        return f("MUL", f("TANH", f("MUL", x, beta)), alpha)
    if function == "elu":
        return f("ADD", f("RELU", x), f("MUL", f("ELU", f("MINIMUM", x, 0)), alpha))
    # softplus. The converter's ln(1 + eˣ) overflows.
    return f("ADD", f("RELU", x), f("LOG", f("ADD", f("EXP", f("NEG", f("ABS", x))), 1)))
