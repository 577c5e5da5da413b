"""An ONNX model under construction, and the steps that many ops share."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from refkit.core.dtypes import (
    ELEMENT_TYPES,
    FLOAT32,
    INT4,
    INT8,
    INT32,
    INT64,
    UINT4,
    Array,
    DType,
    Shape,
    integer_range,
)
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.opsets import MICROSOFT, element_type, lowest_opset
from refkit.formats.spelling import Speller
from refkit.ops import OnnxOperator
from refkit.ops.base.clamping import Bounds, clamp
from refkit.ops.conversion import may_saturate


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


class ModelBuilder:
    def __init__(
        self, microsoft_operators: Container[str], speller: Speller, usable: tuple[int, ...]
    ) -> None:
        self.speller, self._usable = speller, usable
        self.microsoft_operators = microsoft_operators
        self.nodes: list[onnx.NodeProto] = []
        self.initializers: dict[str, onnx.TensorProto] = {}
        self.opsets = {"": usable[0]}
        # The graph's own inputs and outputs.
        self.inputs: dict[str, TensorInfo] = {}
        self.outputs: dict[str, TensorInfo] = {}
        # The values whose types ONNX's shape inference cannot find.
        self.declared: dict[str, TensorInfo] = {}
        # New names start with this, so that a runtime's message points to the layer.
        self.scope = ""
        # Those that are taken.
        self.names: set[str] = set()

    @property
    def opset(self) -> int:
        """The oldest that the model may have."""
        return self._usable[0]

    def takes(self, operator: str, *dtypes: DType | None) -> bool:
        """Whether the model may have the operator, with first inputs of these types."""
        return lowest_opset(self._usable, operator, dtypes) is not None

    def has_attribute(self, operator: str, name: str) -> bool:
        return lowest_opset(self._usable, operator, (), (), (name,)) is not None

    def fresh_name(self, hint: str) -> str:
        name, count = f"{self.scope}/{hint}", 1
        while name in self.names:
            name, count = f"{self.scope}/{hint}_{count}", count + 1
        self.names.add(name)
        return name

    def constant(self, data: Any, dtype: DType = INT64) -> Value:
        with np.errstate(over="ignore"):
            return Value(self.fresh_name("constant"), dtype, np.asarray(data).astype(dtype))

    def node(
        self, operator: str, *inputs: Value | None, dtype: DType | None = None, **attributes: Any
    ) -> Value:
        """The output has the first input's dtype, unless another is given."""
        assert inputs[0] is not None
        dtypes = [inputs[0].dtype if dtype is None else dtype]
        return self.several(operator, *inputs, dtypes=dtypes, **attributes)[0]

    def several(
        self, operator: str, *inputs: Value | None, dtypes: Sequence[DType], **attributes: Any
    ) -> list[Value]:
        """A node with an output of each of these dtypes."""
        while inputs[-1] is None:
            inputs = inputs[:-1]
        types = tuple(x.dtype if x else None for x in inputs)
        given = tuple(key for key, value in attributes.items() if value is not None)
        opset = lowest_opset(self._usable, operator, types, tuple(dtypes), given)
        if opset is None:
            raise Unsupported(self._lack(operator, types, dtypes[0], given))
        self.opsets[""] = max(self.opsets[""], opset)
        return list(map(Value, self._add(operator, "", inputs, len(dtypes), attributes), dtypes))

    def _lack(
        self, operator: str, types: Sequence[DType | None], result: DType, given: Sequence[str]
    ) -> str:
        where = f" in opset {self.opset}" * (len(self._usable) == 1)
        if not self.takes(operator):
            return f"ONNX has no {operator}{where}"
        lacks = [
            *(
                f"takes no {t}"
                for i, t in enumerate(types)
                if not self.takes(operator, *[None] * i, t)
            ),
            *(f"has no {name}" for name in given if not self.has_attribute(operator, name)),
            f"gives no {result}",
        ]
        return f"ONNX's {operator} {lacks[0]}{where}"

    def microsoft(
        self, operator: str, *inputs: Value | None, output: TensorInfo, **attributes: Any
    ) -> Value:
        while inputs[-1] is None:
            inputs = inputs[:-1]
        return self.foreign(OnnxOperator(MICROSOFT, operator), inputs, [output], attributes)[0]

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

    def cast(self, x: Value, dtype: DType, saturate: bool = True) -> Value:
        if x.dtype == dtype and not (saturate and _may_saturate(dtype)):
            return x
        if dtype in (INT4, UINT4) and ELEMENT_TYPES[x.dtype].is_float:
            x = self.cast(x, INT8)  # ONNX rounds on the way to 4 bits, and otherwise truncates.
        overflows = 0 if _may_saturate(dtype) and not saturate else None
        return self.node("Cast", x, dtype=dtype, to=element_type(dtype), saturate=overflows)

    def movable(self, operator: str, x: Value) -> Value:
        """Few operators take the low-bit types, so those move in a type that holds them."""
        element = ELEMENT_TYPES[x.dtype]
        if self.takes(operator, x.dtype) or not element.is_low_bit:
            return x
        return self.cast(x, FLOAT32 if element.is_float else INT8)

    def moved(self, y: Value, info: TensorInfo) -> Stored:
        """The result of moving a tensor's stored values."""
        return Stored(self.cast(y, info.dtype, saturate=False), info)

    def times(self, x: Value, factor: float) -> Value:
        return x if factor == 1 else self.node("Mul", x, self.constant(factor, x.dtype))

    def clamp(self, x: Value, bounds: Bounds) -> Value:
        if bounds is None:
            return x
        if bounds == (0, np.inf) and self.takes("Relu", x.dtype):
            return self.node("Relu", x)
        # Both are always given: Clip's defaults are finite, and would catch an infinity.
        element, ends = ELEMENT_TYPES[x.dtype], np.array(bounds)
        if element.is_integer:
            ends = clamp(np.array(integer_range(x.dtype), element.wide), bounds)
        return self.node("Clip", x, *(self.constant(end, x.dtype) for end in ends))

    def reduce(self, operator: str, x: Value, axes: Sequence[int], keep: bool = True) -> Value:
        """The axes were an attribute before opset 18, except those of a sum."""
        if self.has_attribute(operator, "axes"):
            return self.node(operator, x, axes=list(axes), keepdims=int(keep))
        return self.node(operator, x, self.constant(axes), keepdims=int(keep))

    def reshape(self, x: Value, shape: Shape) -> Value:
        literal_zero: dict[str, Any] = {"allowzero": 1} if 0 in shape else {}
        return self.node("Reshape", x, self.constant(shape), **literal_zero)

    def expanded(self, x: Value, old: Shape, new: Shape) -> Value:
        return x if old == new else self.node("Expand", x, self.constant(new))

    def reshaped(self, x: Stored, shape: Shape) -> Stored:
        """Reshape a tensor that has at most one scale.

        A constant is reshaped now, without a node.
        """
        value = x.value
        if shape == x.info.shape:
            return x
        if value.data is None:
            value = self.reshape(value, shape)
        else:
            value = self.constant(value.data.reshape(shape), value.dtype)
        return Stored(value, x.info.replace(shape=shape))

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
            return self.cast(value, dtype, saturate=False)
        shifted = np.any(info.zero_point)
        in_blocks = not info.blocked or self.has_attribute("DequantizeLinear", "block_size")
        if (
            in_blocks
            and self.takes("DequantizeLinear", info.dtype)
            and not (info.dtype == INT32 and shifted)
        ):
            value = self._linear("DequantizeLinear", value, info, FLOAT32)
        else:
            value = self.cast(value, FLOAT32)
            if shifted:
                value = self.node("Sub", value, self.constant(info.zero_points, FLOAT32))
            value = self.node("Mul", value, self.constant(info.scales, FLOAT32))
        if info.offset is not None:
            value = self.node("Add", value, self.constant(info.quantization.offsets, FLOAT32))
        return self.cast(value, dtype)

    def encode(self, y: Value, info: TensorInfo) -> Stored:
        if not info.quantized:
            return self.moved(y, info)
        if info.element.bits > 16:
            raise Unsupported(f"ONNX's QuantizeLinear gives no {info.dtype}")
        y = self.cast(y, FLOAT32)
        if info.offset is not None:
            y = self.node("Sub", y, self.constant(info.quantization.offsets, FLOAT32))
        return Stored(self._linear("QuantizeLinear", y, info, info.dtype), info)

    def _linear(self, operator: str, x: Value, info: TensorInfo, dtype: DType) -> Value:
        scale = self.constant(info.scale, FLOAT32)
        zero_point = self.constant(info.zero_point, info.dtype)
        blocks: dict[str, Any] = {"axis": info.axis, "block_size": info.block_size}
        return self.node(operator, x, scale, zero_point, dtype=dtype, **blocks)


def _may_saturate(dtype: DType) -> bool:
    return may_saturate(TensorInfo((), dtype))
