"""`quantized: qlinear`, with operators that take codes, and `qdq` around what only moves them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from refkit.core.dtypes import FLOAT32, INT8, INT32, UINT8
from refkit.core.layer import Layer
from refkit.core.quantization import of_products
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.lowering import Lowering, lowering_of, lowers
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.formats.onnx.spatial import (
    CONVOLUTIONS,
    channels_first,
    convolved,
    enter,
    is_global,
    leave,
    windows_of,
)
from refkit.formats.onnx.sums import matrices


def _in_bytes(info: TensorInfo, axis: int | None = None) -> bool:
    """Whether the tensor has 8-bit codes, with one scale or with scales along `axis`."""
    codes = info.quantized and info.dtype in (INT8, UINT8) and not info.blocked
    return codes and info.size > 0 and info.axis in (None, axis)


def _scaled(model: ModelBuilder, info: TensorInfo) -> list[Value]:
    return [model.constant(info.scale, FLOAT32), model.constant(info.zero_point, info.dtype)]


def _operands(model: ModelBuilder, *inputs: Stored) -> list[Value]:
    return [value for x in inputs for value in (x.value, *_scaled(model, x.info))]


def _clamped(model: ModelBuilder, layer: Layer, codes: Value) -> Value:
    """Rounding keeps order, so it may come before the clamp as well as after it."""
    y, bounds = layer.outputs[0], getattr(layer.attrs, "clamp", None)
    if bounds is None:
        return codes
    return model.encode(model.clamp(model.decode(Stored(codes, y), FLOAT32), bounds), y).value


def _has_integer_kernel(model: ModelBuilder, layer: Layer) -> bool:
    """A bias has no scale of its own there."""
    x, weights, *bias = layer.inputs
    channels = 3 if layer.op == "DepthwiseConvolution2d" else 0
    if not (_in_bytes(x) and _in_bytes(weights, channels) and _in_bytes(layer.outputs[0])):
        return False
    with np.errstate(over="ignore"):
        tied = np.float32(of_products(x.quantization, weights.quantization)["scale"]).ravel()
    return all(
        b.dtype == INT32 and b.quantized and b.quantization.symmetric and np.all(b.scales == tied)
        for b in bias
    )


@lowers(*CONVOLUTIONS, when=_has_integer_kernel, spelled="qlinear")
def _convolution(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (x, weights, attributes), y = convolved(model, layer, inputs), layer.outputs[0]
    operands = [*_operands(model, x, weights), *_scaled(model, y), *(b.value for b in inputs[2:])]
    codes = model.node("QLinearConv", *operands, dtype=y.dtype, **attributes)
    return leave(model, layer, _clamped(model, layer, codes), is_stored=True)


def _product(model: ModelBuilder, layer: Layer, a: Stored, b: Stored) -> list[Stored]:
    y = layer.outputs[0]
    codes = model.node("QLinearMatMul", *_operands(model, a, b), *_scaled(model, y), dtype=y.dtype)
    return [Stored(_clamped(model, layer, codes), y)]


def _fits_fully_connected(model: ModelBuilder, layer: Layer) -> bool:
    has_gemm = "QGemm" in model.microsoft_operators and layer.inputs[0].rank == 2
    return _has_integer_kernel(model, layer) and (has_gemm or not layer.inputs[2:])


@lowers("FullyConnected", when=_fits_fully_connected, spelled="qlinear")
def _fully_connected(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    (x, weights, *bias), y = inputs, layer.outputs[0]
    if not bias:
        return _product(model, layer, x, model.transposed(weights, (1, 0)))
    operands = [*_operands(model, x, weights), bias[0].value, *_scaled(model, y)]
    return [
        Stored(_clamped(model, layer, model.microsoft("QGemm", *operands, output=y, transB=1)), y)
    ]


@lowers("BatchMatMul", when=lambda _, layer: all(map(_in_bytes, layer.tensors)), spelled="qlinear")
def _batch_matmul(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    return _product(model, layer, *matrices(model, layer, inputs))


def _pools_codes(model: ModelBuilder, layer: Layer) -> bool:
    x, y = layer.tensors
    return layer.variant == "max" and _in_bytes(x) and x.same_type(y)


@lowers("Pooling2d", "Pooling3d", when=_pools_codes, spelled="qlinear")
def _maximum(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    codes = model.node("MaxPool", enter(model, layer, inputs[0]).value, **windows_of(model, layer))
    return leave(model, layer, _clamped(model, layer, codes), is_stored=True)


def _microsoft(*ops: str, named: Callable[[Layer], str | None]) -> Callable[[Lowering], Lowering]:
    """ONNX Runtime's own, which have codes of one type throughout."""

    def fits(model: ModelBuilder, layer: Layer) -> bool:
        codes = [info for info in layer.tensors if info.is_real]
        alike = all(_in_bytes(info) and info.dtype == layer.outputs[0].dtype for info in codes)
        return bool(codes) and alike and f"QLinear{named(layer)}" in model.microsoft_operators

    return lowers(*ops, when=fits, spelled="qlinear")


def _pointwise_name(layer: Layer) -> str | None:
    if layer.op == "Softmax":
        return layer.op if layer.attrs.beta == 1 else None
    names = {"add": "Add", "mul": "Mul", "sigmoid": "Sigmoid", "leaky_relu": "LeakyRelu"}
    return names.get(layer.variant)


@_microsoft("ElementwiseBinary", "Activation", "Softmax", named=_pointwise_name)
def _pointwise(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y, attributes = layer.outputs[0], {"alpha": getattr(layer.attrs, "alpha", None)}
    if layer.op == "Softmax":
        attributes = {"axis": layer.attrs.axis, "opset": 13}
    operands = [*_operands(model, *inputs), *_scaled(model, y)]
    codes = model.microsoft(f"QLinear{_pointwise_name(layer)}", *operands, output=y, **attributes)
    return [Stored(_clamped(model, layer, codes), y)]


def _average_name(layer: Layer) -> str | None:
    attrs = layer.attrs
    if attrs.function != "average" or max(attrs.dilation) > 1 or attrs.rounding == "ceil":
        return None
    return "GlobalAveragePool" if is_global(layer) else "AveragePool"


@_microsoft("Pooling2d", "Pooling3d", named=_average_name)
def _average(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y, counted = layer.outputs[0].transposed(channels_first(layer)), int(layer.attrs.count_padding)
    attributes: dict[str, Any] = {}
    if not is_global(layer):
        attributes = windows_of(model, layer) | {"count_include_pad": counted}
    operands = [*_operands(model, enter(model, layer, inputs[0])), *_scaled(model, y)]
    codes = model.microsoft(f"QLinear{_average_name(layer)}", *operands, output=y, **attributes)
    return leave(model, layer, _clamped(model, layer, codes), is_stored=True)


@_microsoft("Concat", named=lambda _: "Concat")
def _concat(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    y = layer.outputs[0]
    operands = [*_scaled(model, y), *_operands(model, *inputs)]
    return [Stored(model.microsoft("QLinearConcat", *operands, output=y, axis=layer.attrs.axis), y)]


def _survives_decoding(model: ModelBuilder, layer: Layer) -> bool:
    """Each code must come back from its float32 value."""
    x = layer.inputs[0]
    alike = all(y.same_type(x) for y in layer.outputs)
    return _in_bytes(x) and alike and 2.0**-100 < x.scales.item() < 2.0**100


@lowers(
    *("Reshape", "Transpose", "Split", "StridedSlice", "Tile", "BroadcastTo"),
    *("Gather", "GatherElements", "GatherNd", "DepthToSpace", "SpaceToDepth"),
    when=_survives_decoding,
    spelled="qdq",
)
def _moved_as_floats(model: ModelBuilder, layer: Layer, inputs: Sequence[Stored]) -> list[Stored]:
    """Move codes as floats between conversions, as quantizers write it for a runtime to undo."""
    x, *results = (TensorInfo(info.shape, FLOAT32) for info in (layer.inputs[0], *layer.outputs))
    floats = replace(layer, inputs=(x, *layer.inputs[1:]), outputs=tuple(results))
    lowering = lowering_of(model, floats)
    assert lowering is not None
    moved = lowering(model, floats, [Stored(model.decode(inputs[0], FLOAT32), x), *inputs[1:]])
    return [model.encode(y.value, info) for y, info in zip(moved, layer.outputs, strict=True)]
