"""An ONNX model under construction, and the steps that many ops share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from refkit.core.dtypes import (
    ELEMENT_TYPES,
    FLOAT32,
    INT32,
    INT64,
    Array,
    DType,
    Shape,
    integer_range,
)
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo
from refkit.ops import OnnxOperator
from refkit.ops.base.clamping import Bounds, clamp

# The newest that both ONNX Runtime 1.20 and OpenVINO 2025 read.
OPSET, IR_VERSION = 22, 10


@dataclass(frozen=True, eq=False)
class Value:
    """A tensor of the model. One with `data` becomes an initializer when a node first reads it."""

    name: str
    dtype: DType
    data: Array | None = None


@dataclass(frozen=True)
class Stored:
    """A value that holds one of our tensors: its codes, if that is quantized."""

    value: Value
    info: TensorInfo


def element_type(dtype: DType) -> int:
    return helper.np_dtype_to_tensor_dtype(dtype)


def described(name: str, info: TensorInfo) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, element_type(info.dtype), info.shape)


@cache
def takes(operator: str, dtype: DType) -> bool:
    """Whether ONNX defines the operator for a first input of this type."""
    name = onnx.TensorProto.DataType.Name(element_type(dtype)).lower()
    return f"tensor({name})" in onnx.defs.get_schema(operator, OPSET).inputs[0].types


class ModelBuilder:
    def __init__(self, reserved: Iterable[str]) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.initializers: dict[str, onnx.TensorProto] = {}
        self.opsets = {"": OPSET}
        # The values whose types ONNX's shape inference cannot find.
        self.declared: dict[str, TensorInfo] = {}
        # New names start with this, so that a runtime's message points to the layer.
        self.scope = ""
        self._names = set(reserved)

    def fresh_name(self, hint: str) -> str:
        name, count = f"{self.scope}/{hint}", 1
        while name in self._names:
            name, count = f"{self.scope}/{hint}_{count}", count + 1
        self._names.add(name)
        return name

    def constant(self, data: Any, dtype: DType = INT64) -> Value:
        with np.errstate(over="ignore"):
            return Value(self.fresh_name("constant"), dtype, np.asarray(data).astype(dtype))

    def node(
        self, operator: str, *inputs: Value | None, dtype: DType | None = None, **attributes: Any
    ) -> Value:
        """The output has the first input's dtype, unless another is given."""
        first = inputs[0]
        assert first is not None
        if not takes(operator, first.dtype):
            raise Unsupported(f"ONNX's {operator} takes no {first.dtype}")
        (name,) = self._add(operator, "", inputs, 1, attributes)
        return Value(name, first.dtype if dtype is None else dtype)

    def foreign(
        self,
        operator: OnnxOperator,
        inputs: Sequence[Value | None],
        outputs: Sequence[TensorInfo],
        attributes: Mapping[str, Any],
    ) -> list[Value]:
        """An operator from outside the standard."""
        self.opsets[operator.domain] = max(operator.version, self.opsets.get(operator.domain, 0))
        names = self._add(operator.name, operator.domain, inputs, len(outputs), attributes)
        self.declared.update(zip(names, outputs, strict=True))
        return [Value(name, self.declared[name].dtype) for name in names]

    def _add(
        self,
        operator: str,
        domain: str,
        inputs: Sequence[Value | None],
        count: int,
        attributes: Mapping[str, Any],
    ) -> list[str]:
        for value in inputs:
            if value and value.data is not None and value.name not in self.initializers:
                self.initializers[value.name] = numpy_helper.from_array(value.data, value.name)
        names = [value.name if value else "" for value in inputs]
        outputs = [self.fresh_name(operator) for _ in range(count)]
        node = helper.make_node(operator, names, outputs, outputs[0], domain=domain or None)
        for key, given in sorted(attributes.items()):
            if given is not None:
                # An empty list does not show its type.
                empty = isinstance(given, tuple | list) and not given
                kind = onnx.AttributeProto.INTS if empty else None
                node.attribute.append(helper.make_attribute(key, given, attr_type=kind))
        self.nodes.append(node)
        return outputs

    def cast(self, x: Value, dtype: DType) -> Value:
        return x if x.dtype == dtype else self.node("Cast", x, dtype=dtype, to=element_type(dtype))

    def times(self, x: Value, factor: float) -> Value:
        return x if factor == 1 else self.node("Mul", x, self.constant(factor, x.dtype))

    def clamp(self, x: Value, bounds: Bounds) -> Value:
        if bounds is None:
            return x
        if bounds == (0, np.inf) and takes("Relu", x.dtype):
            return self.node("Relu", x)
        # Both are always given: Clip's defaults are finite, and would catch an infinity.
        element, ends = ELEMENT_TYPES[x.dtype], np.array(bounds)
        if element.is_integer:
            ends = clamp(np.array(integer_range(x.dtype), element.wide), bounds)
        return self.node("Clip", x, *(self.constant(end, x.dtype) for end in ends))

    def reshape(self, x: Value, shape: Shape) -> Value:
        literal_zero: dict[str, Any] = {"allowzero": 1} if 0 in shape else {}
        return self.node("Reshape", x, self.constant(shape), **literal_zero)

    def transposed(self, x: Stored, order: Sequence[int]) -> Stored:
        """An operand in the layout that an operator wants. A constant is laid out here."""
        value, info = x.value, x.info
        if list(order) == sorted(order):
            return x
        if value.data is None:
            value = self.node("Transpose", value, perm=order)
        else:
            value = self.constant(value.data.transpose(order), value.dtype)
        return Stored(value, info.transposed(order))

    def decode(self, x: Stored, dtype: DType) -> Value:
        """The tensor's real values. A scale is float32, so they pass through that type."""
        value, info = x.value, x.info
        if not info.quantized:
            return self.cast(value, dtype)
        offset = not info.quantization.symmetric
        if takes("DequantizeLinear", info.dtype) and not (info.dtype == INT32 and offset):
            return self.cast(self._linear("DequantizeLinear", value, info, FLOAT32), dtype)
        value = self.cast(value, FLOAT32)
        if offset:
            value = self.node("Sub", value, self.constant(info.zero_points, FLOAT32))
        return self.cast(self.node("Mul", value, self.constant(info.scales, FLOAT32)), dtype)

    def encode(self, y: Value, info: TensorInfo) -> Stored:
        if not info.quantized:
            return Stored(self.cast(y, info.dtype), info)
        if info.element.bits > 16:
            raise Unsupported(f"ONNX's QuantizeLinear gives no {info.dtype}")
        return Stored(self._linear("QuantizeLinear", self.cast(y, FLOAT32), info, info.dtype), info)

    def _linear(self, operator: str, x: Value, info: TensorInfo, dtype: DType) -> Value:
        scale = self.constant(info.scale, FLOAT32)
        zero_point = self.constant(info.zero_point, info.dtype)
        return self.node(operator, x, scale, zero_point, dtype=dtype, axis=info.axis)
