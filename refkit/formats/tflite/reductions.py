"""Ops that work along an axis: softmax, reductions and ranking."""

from refkit.core.dtypes import INT32, INT64
from refkit.core.errors import Unsupported
from refkit.core.floats import to_float32
from refkit.core.layer import Layer
from refkit.formats.tflite.formula import PlainOperators, float32_arithmetic
from refkit.formats.tflite.model import Model
from refkit.formats.tflite.movement import along, cast_to, laid_out, requantized, shaped
from refkit.formats.tflite.tensors import Tensor, indices, type_code

REDUCERS = {"sum": "SUM"} | {
    name: f"REDUCE_{name.upper()}" for name in ("prod", "max", "min", "any", "all")
}
# L2_NORMALIZATION divides by at least 10⁻⁶.
L2_EPSILON = to_float32(1e-12)


def _swap(layer: Layer) -> list[int]:
    """The order that brings a layer's axis last, for an operator that works there, and back."""
    order = list(range(layer.inputs[0].rank))
    order[layer.attrs.axis], order[-1] = order[-1], order[layer.attrs.axis]
    return order


def _on_last_axis(model: Model, layer: Layer, operator: str, x: Tensor, **options: float) -> Tensor:
    order = _swap(layer)
    swapped, y = laid_out(model, x, order), layer.outputs[0].transposed(order)
    return laid_out(model, model.apply(operator, [swapped], y, **options), order)


def softmax(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return _on_last_axis(model, layer, "SOFTMAX", x, beta=layer.attrs.beta)


def log_softmax(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return _on_last_axis(model, layer, "LOG_SOFTMAX", x)


def l2_normalization(model: Model, layer: Layer, x: Tensor) -> Tensor:
    return _on_last_axis(model, layer, "L2_NORMALIZATION", x)


def cumulative_sum(model: Model, layer: Layer, x: Tensor) -> Tensor:
    attrs, y = layer.attrs, layer.outputs[0]
    options = {"exclusive": attrs.exclusive, "reverse": attrs.reverse}
    return model.apply("CUMSUM", [x, indices(attrs.axis)], y, **options)


def reduce(model: Model, layer: Layer, x: Tensor) -> Tensor:
    attrs, y, axes = layer.attrs, layer.outputs[0], indices(layer.attrs.axes)
    if attrs.operation == "l2":
        f = float32_arithmetic(model, layer, "an L2 norm")
        return f("SQRT", model.apply("SUM", [f("SQUARE", x), axes], y, keepDims=attrs.keep_dims))
    if attrs.operation in ("max", "min"):
        x = requantized(model, x, y)
    return model.apply(REDUCERS[attrs.operation], [x, axes], y, keepDims=attrs.keep_dims)


def arg_min_max(model: Model, layer: Layer, x: Tensor) -> Tensor:
    y, axis = layer.outputs[0], layer.attrs.axis % x.info.rank
    found = model.apply(
        f"ARG_{layer.attrs.function.upper()}",
        [x, indices(layer.attrs.axis)],
        y.replace(shape=x.info.shape[:axis] + x.info.shape[axis + 1 :]),
        outputType=type_code(y.dtype),
    )
    return shaped(model, found, y.shape)


def _in_reverse_order(model: Model, x: Tensor) -> Tensor:
    """Exact, and its own inverse."""
    if x.info.is_float:
        return PlainOperators(model)("NEG", x)
    if x.info.quantized or x.info.dtype not in (INT32, INT64):
        raise Unsupported("TFLite's TOPK_V2 finds only the largest elements")
    return PlainOperators(model)("SUB", -1, x)


def top_k(model: Model, layer: Layer, x: Tensor) -> list[Tensor]:
    attrs, order = layer.attrs, _swap(layer)
    x = laid_out(model, x if attrs.largest else _in_reverse_order(model, x), order)
    best, places = (info.transposed(order) for info in layer.outputs)
    made = model.apply_many("TOPK_V2", [x, indices(attrs.k)], [best, places.replace(dtype=INT32)])
    values, found = (laid_out(model, y, order) for y in made)
    values = values if attrs.largest else _in_reverse_order(model, values)
    return [values, cast_to(model, found, places.dtype)]


def mean(model: Model, layer: Layer, x: Tensor) -> Tensor:
    axes = indices(layer.attrs.axes)
    return model.apply("MEAN", [x, axes], layer.outputs[0], keepDims=layer.attrs.keep_dims)


def batch_normalization(model: Model, layer: Layer, x: Tensor, *parameters: Tensor) -> Tensor:
    f = float32_arithmetic(model, layer, "batch normalization")
    centre, variance, gamma, beta = (
        along(model, vector, layer.attrs.axis, x.info.rank) for vector in parameters
    )
    gain = f("MUL", gamma, f("RSQRT", f("ADD", variance, layer.attrs.epsilon)))
    return f("ADD", f("MUL", f("SUB", x, centre), gain), beta)
