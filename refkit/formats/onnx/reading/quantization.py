"""Quantized operators. ONNX gives a scale to the node that reads codes, and we to the tensor."""

import math
from dataclasses import replace
from functools import partial

import numpy as np

from refkit.core.coding import encode
from refkit.core.dtypes import FLOAT32, INT64, UINT8, DType
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.reading.call import READERS, OperatorCall, Reader, reads
from refkit.formats.onnx.reading.protos import dtype_of
from refkit.formats.onnx.reading.spatial import overhangs
from refkit.formats.reading.assembler import ModelAssembler
from refkit.formats.reading.operator_layers import OperatorLayers, integer_bias
from refkit.formats.reading.tensor import ModelTensor, check_dtype
from refkit.ops import OutputSpec

_MICROSOFT = "com.microsoft."
QUANTIZE = ("QuantizeLinear", f"{_MICROSOFT}QuantizeLinear")
DEQUANTIZE = ("DequantizeLinear", f"{_MICROSOFT}DequantizeLinear")


def _quantization(call: OperatorCall, index: int, dtype: DType, axis: int = 1) -> OutputSpec:
    """Read a quantization from the scale input at this index and the zero point after it."""
    scale, zero_point = call.constant(index, "scales"), call.constant(index + 1, "zero points")
    if scale is None:
        raise Unsupported("it has no scale")
    if zero_point is None:
        zero_point = np.zeros((), dtype)
    dtype, size = check_dtype(zero_point.dtype), call.attrs.get("block_size")
    scale, zero_point = scale.astype(FLOAT32), zero_point.astype(INT64)
    if size:
        return OutputSpec(dtype, None, scale, zero_point, axis, size)
    if scale.ndim > 1 and scale.size > 1:
        raise Unsupported("its scales vary along several axes, but it has no block size")
    zero = zero_point.item() if zero_point.size == 1 else tuple(zero_point.tolist())
    if scale.size == 1:
        return OutputSpec(dtype, None, float(scale.item()), zero)
    return OutputSpec(dtype, None, tuple(map(float, scale)), zero, axis)


def quantized_type(call: OperatorCall) -> OutputSpec:
    """What a QuantizeLinear node gives."""
    # With a scale of 16 bits, the division is that coarse too.
    if call.attrs.get("precision") or call.tensor(1).info.dtype != FLOAT32:
        raise Unsupported("refkit divides by a float32 scale")
    if not call.attrs.get("saturate", 1):
        raise Unsupported("refkit's codes always saturate")
    element = call.attrs.get("output_dtype")
    return _quantization(
        call, 1, dtype_of(element) if element else UINT8, call.attrs.get("axis", 1)
    )


def codes(call: OperatorCall, index: int, axis: int = 1) -> ModelTensor:
    """The operand at this index, with the scale and the zero point that follow it."""
    x = call.tensor(index)
    kind = _quantization(call, index + 1, x.info.dtype, axis)
    info = x.info.replace(**kind.quantization.fields)
    if x.data is not None:
        return ModelTensor(x.name, info, x.data)
    if info == x.info or _adopt(call.layers.assembler, x, info, readers=0):
        return x
    if info.is_compressed or x.info.is_compressed:
        raise Unsupported(f"refkit cannot read {x.info} as {info}")
    return call.layers.further(
        "Permute", plain(call.layers, x), to=OutputSpec.like(info), type="copy"
    )


def plain(layers: OperatorLayers, x: ModelTensor) -> ModelTensor:
    """The codes as integers, which is what they are to any operator that takes no scale."""
    if not x.info.quantized:
        return x
    return layers.further("Permute", x, to=OutputSpec(x.info.dtype), type="copy")


def _adopt(assembler: ModelAssembler, x: ModelTensor, info: TensorInfo, readers: int) -> bool:
    """Give a scale to an input or a stand-in, through moves that nothing else has read yet."""
    if x.info.quantized or assembler.reader_count(x) > readers:
        return False
    if origin := assembler.origin(x):
        layer, source = origin
        if layer.op == "Transpose":
            before = info.transposed(np.argsort(layer.attrs.permutation).tolist())
        elif layer.op == "Reshape" and info.axis is None:
            before = info.replace(shape=source.info.shape)
        else:
            return False
        if not _adopt(assembler, source, before, readers=1):
            return False
    assembler.retype(x, info)
    return True


@reads(*QUANTIZE)
def _quantize(call: OperatorCall) -> ModelTensor:
    x = call.tensor(0)
    y = call.layers.giving(quantized_type(call)).main("Quantize", x)
    if x.data is not None and y.info.has_integer_codes:
        # These codes are the model's weights, so a tie goes ONNX's way and not the reference's.
        steps = np.rint(x.data.astype(FLOAT32) / y.info.scales.astype(FLOAT32))
        y.data = encode(steps * y.info.scales, y.info)
    return y


@reads(*DEQUANTIZE)
def _dequantize(call: OperatorCall) -> ModelTensor:
    x, element = codes(call, 0, call.attrs.get("axis", 1)), call.attrs.get("output_dtype")
    dtype = dtype_of(element) if element else call.tensor(1).info.dtype
    if x.data is not None and dtype == FLOAT32:
        return x
    check_dtype(dtype)
    y = call.layers.giving(OutputSpec(dtype)).main("Dequantize", x)
    call.layers.assembler.on_demand(y)
    return y


def _as_operator(
    operator: str, call: OperatorCall, operands: list[ModelTensor], output: int
) -> ModelTensor:
    """Read a QLinear node as the plain operator. `output` is the index of the result's scale."""
    target = OutputSpec(FLOAT32)
    if call.optional(output):
        target = _quantization(call, output, operands[0].info.dtype)
    names = [x.name for x in operands]
    inner = replace(call, layers=call.layers.giving(target), operands=operands, names=names)
    result = READERS[operator](inner)
    assert isinstance(result, ModelTensor)
    return result


def _weighted(operator: str, bias: int, output: int, call: OperatorCall) -> ModelTensor:
    by_rows = operator == "Conv" or call.attrs.get("transB")
    x, weights = codes(call, 0, -2), codes(call, 3, 0 if by_rows else -1)
    given = call.optional(bias)
    if given and math.prod(given.info.shape[:-1]) != 1:
        raise Unsupported("refkit's bias is the same for every row")
    biases = [integer_bias(given, x, weights)] if given else []
    return _as_operator(operator, call, [x, weights, *biases], output)


def _unweighted(operator: str, count: int, call: OperatorCall) -> ModelTensor:
    return _as_operator(operator, call, [codes(call, 3 * i) for i in range(count)], 3 * count)


def _concat(call: OperatorCall) -> ModelTensor:
    parts = [codes(call, index) for index in range(2, len(call.operands), 3)]
    return _as_operator("Concat", call, parts, 0)


def _softmax(call: OperatorCall) -> ModelTensor:
    """An attribute says which opset's Softmax it is, but the default axis is the last in all."""
    attrs, opset = {"axis": -1} | call.attrs, call.attrs.get("opset", call.opset)
    return _unweighted("Softmax", 1, replace(call, attrs=attrs, opset=opset))


def _average_pool(call: OperatorCall) -> ModelTensor:
    if call.attrs.get("ceil_mode") and call.attrs.get("count_include_pad") and overhangs(call):
        raise Unsupported("refkit's average does not count what lies past the padding")
    return _unweighted("AveragePool", 1, call)


_UNARY = ("Sigmoid", "LeakyRelu", "GlobalAveragePool")
QLINEAR: dict[str, Reader] = {
    "QLinearConv": partial(_weighted, "Conv", 8, 6),
    "QLinearMatMul": partial(_weighted, "MatMul", 8, 6),
    f"{_MICROSOFT}QGemm": partial(_weighted, "Gemm", 6, 7),
    f"{_MICROSOFT}QLinearConcat": _concat,
    f"{_MICROSOFT}QLinearSoftmax": _softmax,
    f"{_MICROSOFT}QLinearAveragePool": _average_pool,
    **{f"{_MICROSOFT}QLinear{name}": partial(_unweighted, name, 2) for name in ("Add", "Mul")},
    **{f"{_MICROSOFT}QLinear{name}": partial(_unweighted, name, 1) for name in _UNARY},
}
READERS.update(QLINEAR)
