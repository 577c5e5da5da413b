"""Turning one of a file's operators into layers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from refkit.core.dtypes import Array, DType, Shape
from refkit.core.errors import Unsupported
from refkit.core.floats import to_float32
from refkit.core.quantization import of_products
from refkit.core.tensor import TensorInfo
from refkit.formats.reading.assembler import ModelAssembler
from refkit.formats.reading.tensor import ModelTensor
from refkit.ops import OPS, OutputSpec, make_layer
from refkit.ops.base.clamping import Bounds


@dataclass
class OperatorLayers:
    """Adds the layers of one operator.

    `target` is the result's type, if the file gives one. `bounds` is its fused activation.
    """

    assembler: ModelAssembler
    # The operator's.
    name: str
    target: OutputSpec | None = None
    bounds: Bounds = None
    # Whether `main` has made the layer that applies both.
    has_main: bool = False

    def giving(self, target: OutputSpec) -> "OperatorLayers":
        """A copy with this result type, for an operator that states the type itself."""
        return OperatorLayers(self.assembler, self.name, target)

    def main(self, op: str, *inputs: ModelTensor | None, **attrs: Any) -> ModelTensor:
        """The layer that has the operator's name, and gives its result."""
        self.has_main = True
        fuses = "clamp" in OPS[op].attrs.__struct_fields__
        if fuses:
            attrs["clamp"] = self.bounds
        y = self.assembler.layer(self.name, op, inputs, self.target, attrs)
        if self.bounds is None or fuses:
            return y
        if y.info.quantized:
            raise Unsupported(f"refkit's {op} has no fused activation")
        return self.further("Activation", y, **clamp_attrs(self.bounds))

    def main_outputs(
        self,
        op: str,
        *inputs: ModelTensor | None,
        to: Sequence[OutputSpec] | None = None,
        **attrs: Any,
    ) -> list[ModelTensor]:
        """Like `main`, for an op that may have several outputs. It takes no fused activation."""
        if self.bounds is not None:
            raise Unsupported(f"refkit's {op} has no fused activation")
        self.has_main = True
        return self.assembler.layers(self.name, op, inputs, to, attrs)

    def further(
        self, op: str, *inputs: ModelTensor | None, to: OutputSpec | None = None, **attrs: Any
    ) -> ModelTensor:
        """Another layer, for what the op does not do by itself."""
        return self.assembler.layer(f"{self.name}/{op.lower()}", op, inputs, to, attrs)

    def constant(self, values: Any, dtype: DType) -> ModelTensor:
        return ModelTensor.constant(f"{self.name}/constant", np.asarray(values).astype(dtype))

    def binary(self, operation: str, a: ModelTensor, b: ModelTensor | float) -> ModelTensor:
        other = b if isinstance(b, ModelTensor) else self.constant(b, a.info.dtype)
        return self.further("ElementwiseBinary", a, other, operation=operation)

    def unary(self, operation: str, x: ModelTensor) -> ModelTensor:
        return self.further("ElementwiseUnary", x, operation=operation)

    def compared(self, operation: str, a: ModelTensor, b: ModelTensor | float) -> ModelTensor:
        other = b if isinstance(b, ModelTensor) else self.constant(b, a.info.dtype)
        return self.further("Comparison", a, other, operation=operation)

    def cast(self, x: ModelTensor, dtype: DType) -> ModelTensor:
        return x if x.info.dtype == dtype else self.further("Cast", x, to=OutputSpec(dtype))

    def broadcast(self, x: ModelTensor, shape: Shape) -> ModelTensor:
        return x if x.info.shape == shape else self.further("BroadcastTo", x, shape=shape)

    def sliced(self, x: ModelTensor, axis: int, start: int, stop: int) -> ModelTensor:
        begin, end = [0] * x.info.rank, list(x.info.shape)
        if (start, stop) == (0, end[axis]):
            return x
        begin[axis], end[axis] = start, stop
        return self.further("StridedSlice", x, begin=begin, end=end, stride=[1] * x.info.rank)

    def reshaped(self, x: ModelTensor, shape: Sequence[int]) -> ModelTensor:
        if tuple(shape) == x.info.shape:
            return x
        if x.data is None or x.info.axis is None:
            return self.further("Reshape", x, shape=shape)
        # Weights that are quantized per axis only ever gain or lose axes of length 1.
        before = math.prod(x.info.shape[: x.info.axis])
        for axis, length in enumerate(shape):
            if (math.prod(shape[:axis]), length) == (before, x.info.shape[x.info.axis]):
                return ModelTensor(
                    x.name, x.info.reshaped(tuple(shape), axis), x.data.reshape(shape)
                )
        raise Unsupported(f"{x.info} cannot keep its scales as {list(shape)}")

    def transposed(self, x: ModelTensor, order: Sequence[int]) -> ModelTensor:
        if x.data is None:
            return self.further("Transpose", x, permutation=order)
        (info,) = make_layer("Transpose", [x.info], None, {"permutation": order}).outputs
        return ModelTensor(x.name, info.replace(constant=True), x.data.transpose(order).copy())


def clamp_attrs(bounds: tuple[float, float]) -> dict[str, Any]:
    if bounds == (0, math.inf):
        return {"function": "relu"}
    return {"function": "clamp", "min": bounds[0], "max": bounds[1]}


def known(x: ModelTensor, what: str) -> Array:
    """The data of an operand that is an attribute in our op."""
    data = x.sample if x.data is None else x.data
    if data is None:
        raise Unsupported(f"refkit needs constant {what}")
    return data


def integer_bias(bias: ModelTensor, x: ModelTensor, weights: ModelTensor) -> ModelTensor:
    """An integer kernel's bias has input scale times weight scale, whatever a file records."""
    data = known(bias, "biases").ravel()
    scales = of_products(x.info.quantization, weights.info.quantization)
    return ModelTensor(bias.name, TensorInfo(data.shape, data.dtype, constant=True, **scales), data)


def distinct_axes(axes: Array | Sequence[int], shape: Shape) -> list[int]:
    return sorted({axis + len(shape) if axis < 0 else axis for axis in map(int, axes)})


def inverted(names: dict[Any, str]) -> dict[str, Any]:
    """A writer's table, by the format's names."""
    return {name: ours for ours, name in names.items()}


def exact_attribute(value: float) -> float:
    """An attribute is float32, which holds only the smaller integers exactly."""
    if isinstance(value, int) and to_float32(value) != value:
        raise Unsupported(f"refkit's attributes are float32, which cannot hold {value}")
    return float(value)
