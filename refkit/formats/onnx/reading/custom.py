"""The custom operators that vendors' ops say that they are."""

from functools import partial

import onnx
from onnx import numpy_helper

from refkit.formats.custom import op_where
from refkit.formats.onnx.reading.call import OperatorCall, Reader
from refkit.formats.reading.tensor import ModelTensor
from refkit.ops import OutputSpec


def custom_reader(node: onnx.NodeProto) -> Reader | None:
    op = op_where(lambda op: (op.onnx_operator or ())[:2] == (node.domain, node.op_type))
    return partial(_read, op.name) if op else None


def _read(op: str, call: OperatorCall) -> list[ModelTensor]:
    layers, inputs = call.layers, list(map(call.optional, range(len(call.operands))))
    attrs = {
        name: numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else value
        for name, value in call.attrs.items()
    }
    types = [layers.target] if layers.target else list(map(OutputSpec, call.recorded))
    call.require_unclamped()
    layers.has_main = True
    return layers.assembler.layers(layers.name, op, inputs, types, attrs)
