"""What is known of each named value of an ONNX graph."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TypeAlias

import numpy as np
import onnx
from onnx import helper, numpy_helper, shape_inference

from refkit.core.coding import decode, encode
from refkit.core.dtypes import FLOAT32, Array, Shape
from refkit.core.errors import TensorError, Unsupported
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.opsets import element_type
from refkit.formats.onnx.reading.protos import STANDARD_DOMAINS, dtype_of
from refkit.formats.reading import FileTensor, FileValues
from refkit.formats.reading.assembler import ModelAssembler
from refkit.formats.reading.tensor import ModelTensor, check_dtype

# Shape inference reads constants that hold lengths or scales, and those are short.
_LONGEST_SHAPE_DATA = 64

# A constant is an array, since it may have a dtype that no tensor of ours has.
NodeInput: TypeAlias = ModelTensor | Array


class Scope:
    def __init__(
        self, opsets: dict[str, int], assembler: ModelAssembler, run: FileValues | None = None
    ) -> None:
        self.opsets, self._assembler = opsets, assembler
        # What a runtime gave.
        self.run = run or {}
        # A value that refkit cannot hold has only its type, if that.
        self.types: dict[str, onnx.TypeProto] = {}
        self._values: dict[str, NodeInput] = {}
        # Quantized constants, by the name of their float32 values, which are seldom needed.
        self._codes: dict[str, ModelTensor] = {}

    def define(self, name: str, value: NodeInput) -> None:
        if isinstance(value, ModelTensor) and value.data is not None:
            value = value.data
        held = value.info if isinstance(value, ModelTensor) else value
        self.types[name] = helper.make_tensor_type_proto(element_type(held.dtype), held.shape)
        self._values[name] = value
        if isinstance(value, ModelTensor):
            value.observe(self.run.get(name))

    def define_dequantized(self, name: str, codes: ModelTensor) -> None:
        self.types[name] = helper.make_tensor_type_proto(element_type(FLOAT32), codes.info.shape)
        self._codes[name] = codes

    def declare(self, name: str, element: int, shape: Shape) -> ModelTensor | None:
        """A value that is no constant and no layer's result, as a tensor if it can be one."""
        self.types[name] = helper.make_tensor_type_proto(element, shape)
        with suppress(TensorError):
            self._values[name] = tensor = ModelTensor(name, TensorInfo(shape, dtype_of(element)))
            tensor.observe(self.run.get(name))
            return tensor
        return None

    def is_constant(self, name: str) -> bool:
        return name in self._codes or isinstance(self._values.get(name), np.ndarray)

    def tensors(self, names: Sequence[str]) -> list[ModelTensor]:
        """The named values that are tensors of the graph, so neither constant nor unknown."""
        return [x for x in map(self._values.get, names) if isinstance(x, ModelTensor)]

    @property
    def sources(self) -> dict[FileTensor, ModelTensor]:
        return {name: x for name, x in self._values.items() if isinstance(x, ModelTensor)}

    def arrays(self, names: Iterable[str]) -> dict[FileTensor, Array]:
        """The named values that are constants and are not held as codes."""
        return {name: x for name in names if isinstance(x := self._values.get(name), np.ndarray)}

    def value(self, name: str) -> NodeInput:
        if (codes := self._codes.get(name)) and codes.data is not None:
            return encode(decode(codes.data, codes.info), TensorInfo((), FLOAT32))
        if name in self._values:
            return self._values[name]
        element = self.types.get(name, onnx.TypeProto()).tensor_type.elem_type
        if element:
            check_dtype(dtype_of(element))
        raise Unsupported("it reads a value that is no tensor of refkit's")

    def codes(self, name: str) -> ModelTensor | None:
        """The quantized tensor that a float32 value was decoded from."""
        for x in self.tensors([name]):
            match self._assembler.origin(x):
                case layer, source if layer.op == "Dequantize" and x.info.dtype == FLOAT32:
                    return source
        return self._codes.get(name)

    def inferred(self, node: onnx.NodeProto) -> Mapping[str, onnx.TypeProto]:
        """The output types by ONNX's own rules, as far as those go."""
        names = list(filter(None, node.input))
        data = {}
        for name in names:
            value = self._values.get(name)
            value = value.sample if isinstance(value, ModelTensor) else value
            if value is not None and value.size <= _LONGEST_SHAPE_DATA:
                data[name] = numpy_helper.from_array(value)
        domain = "" if node.domain in STANDARD_DOMAINS else node.domain
        try:
            return shape_inference.infer_node_outputs(
                onnx.defs.get_schema(node.op_type, self.opsets[domain], domain),
                node,
                {name: self.types[name] for name in names},
                data,
                opset_imports=[helper.make_opsetid(*opset) for opset in self.opsets.items()],
            )
        except (
            KeyError,
            onnx.defs.SchemaError,
            onnx.checker.ValidationError,
            shape_inference.InferenceError,
        ):
            return {}
