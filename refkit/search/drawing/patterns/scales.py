"""Quantization as converters choose it: ranges that the values fill, in the forms formats allow."""

import numpy as np

from refkit.core.dtypes import INT8, Array, Shape, as_dtype, integer_range
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS, OutputSpec
from refkit.ops.base.sampler import Dice
from refkit.search.drawing.tensors import fixed_scale
from refkit.suite.template import fitted_spec

# Ops and variants whose output TFLite requires to be quantized as the input is.
_UNCHANGED = {"Pooling2d", "Pooling3d", "Resize", "TopK", "ScatterNd"}
_UNCHANGED |= {"max", "min", "maximum", "minimum"}
# The ranges that it fixes.
_FIXED = {"sigmoid": (0, 1), "Softmax": (0, 1), "tanh": (-1, 1), "L2Normalization": (-1, 1)}


def short(number: float) -> float:
    return float(f"{number:.3g}")


def typed(dice: Dice, name: str, shape: Shape, reach: float) -> TensorInfo:
    """A tensor of a type, whose codes, if it has any, stand for about ±reach."""
    dtype = as_dtype(name.removeprefix("q"))
    if not name.startswith("q"):
        return TensorInfo(shape, dtype)
    low, high = integer_range(dtype)
    count = high - low + 1
    # Formats keep signed codes of more than 8 bits symmetric.
    shift = 0 if low < -128 else dice.choice((-1, 1)) * dice.randint(count // 32 + 1, count // 7)
    scale = short(2 * reach / count * dice.uniform(0.85, 1.15))
    return TensorInfo(shape, dtype, scale, low + count // 2 + shift)


def weights_type(dice: Dice, name: str, shape: Shape, reach: float, axis: int | None) -> TensorInfo:
    """The weights for an input of that type: uint8 with a zero point, or else symmetric int8."""
    if name == "quint8":
        return typed(dice, name, shape, reach)
    if axis is None or dice.chance(0.4):
        return TensorInfo(shape, INT8, short(reach / 127))
    scales = tuple(short(reach / 127 * dice.uniform(0.4, 1.4)) for _ in range(shape[axis]))
    return TensorInfo(shape, INT8, scales, (0,) * len(scales), axis % len(shape))


def holding(values: Array, like: TensorInfo) -> TensorInfo:
    """A quantization of its own for a constant, under which its largest value is exact."""
    low, high = integer_range(like.dtype)
    top = float(np.abs(values).max()) or 1
    return TensorInfo(values.shape, like.dtype, top / 64, (low + high + 1) // 2)


def keeps_quantization(layer: Layer) -> bool:
    data = [x for i, x in enumerate(layer.inputs) if x and OPS[layer.op].input(i).role == "data"]
    if layer.op in ("Concat", "Select") or layer.variant in ("maximum", "minimum"):
        return all(x.same_type(data[0]) for x in data)
    return OPS[layer.op].moves or bool({layer.op, layer.variant} & _UNCHANGED)


def fitted(layer: Layer, y: TensorInfo, values: Array) -> OutputSpec:
    fixed = _FIXED.get(layer.variant or layer.op)
    if not fixed or np.abs(values).max() > 1:
        return fitted_spec(y, np.asarray(values, float), True)
    return fixed_scale(y, signed=fixed[0] < 0 or y.element.bits > 8)
