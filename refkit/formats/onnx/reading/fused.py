"""The operators that ONNX Runtime's optimizer makes of several, read as those again."""

from functools import partial

import numpy as np

from refkit.core.dtypes import INT32
from refkit.core.errors import Unsupported
from refkit.formats.onnx.reading.call import OperatorCall, Reader, Results, reads_floats
from refkit.formats.onnx.reading.elementwise import swish
from refkit.formats.onnx.reading.spatial import convolution
from refkit.formats.onnx.reading.sums import gemm, matmul, times
from refkit.formats.reading.tensor import ModelTensor

_EPSILON = 1e-12
# Our function, and our names for its parameters.
_ACTIVATIONS = {
    "Relu": ("relu",),
    "Tanh": ("tanh",),
    "Sigmoid": ("sigmoid",),
    "Softplus": ("softplus",),
    "Elu": ("elu", "alpha"),
    "LeakyRelu": ("leaky_relu", "alpha"),
    "HardSigmoid": ("hard_sigmoid", "alpha", "beta"),
    "Clip": ("clamp", "min", "max"),
}


def _biased(call: OperatorCall, x: ModelTensor, index: int) -> ModelTensor:
    bias = call.optional(index)
    return call.layers.binary("add", x, bias) if bias else x


def _gelu(function: str, call: OperatorCall) -> ModelTensor:
    return call.layers.main("Activation", _biased(call, call.tensor(0), 1), function=function)


def _skip(op: str, call: OperatorCall) -> Results:
    layers, centres = call.layers, op == "LayerNormalization"
    total = _biased(call, layers.binary("add", call.tensor(0), call.tensor(1)), 3 + centres)
    beta, epsilon = call.optional(3) if centres else None, call.attrs.get("epsilon", _EPSILON)
    return [layers.main(op, total, call.tensor(2), beta, epsilon=epsilon), None, None, total]


_READERS: dict[str, Reader] = {
    "BiasGelu": partial(_gelu, "gelu"),
    "FastGelu": partial(_gelu, "gelu_tanh"),
    "QuickGelu": partial(swish, default=1.702),
    "SkipLayerNormalization": partial(_skip, "LayerNormalization"),
    "SkipSimplifiedLayerNormalization": partial(_skip, "RmsNormalization"),
}
for _operator, _reader in _READERS.items():
    reads_floats(f"com.microsoft.{_operator}")(_reader)


@reads_floats("com.microsoft.EmbedLayerNormalization")
def _embedding(call: OperatorCall) -> Results:
    layers, words = call.layers, call.tensor(0)
    batch, length = words.info.shape
    positions = call.optional(8) or layers.constant(np.arange(length), INT32)
    total = layers.further("Gather", call.tensor(2), words)
    for table, indices in ((3, positions), (4, call.optional(1))):
        if indices:
            rows = layers.further("Gather", call.tensor(table), indices)
            total = layers.binary("add", total, rows)
    gamma, beta, epsilon = call.tensor(5), call.tensor(6), call.attrs.get("epsilon", _EPSILON)
    y = layers.main("LayerNormalization", total, gamma, beta, epsilon=epsilon)
    counts = layers.constant([0] * batch, INT32)
    if (mask := call.optional(7)) and call.wants(1):
        counts = layers.further("Reduce", mask, operation="sum", axes=[1])
    return [y, counts, total]


@reads_floats("com.microsoft.FusedMatMul")
def _matmul(call: OperatorCall) -> ModelTensor:
    layers, operands = call.layers, []
    for side, x in zip("AB", call.tensors(), strict=True):
        order = list(range(x.info.rank))
        if call.attrs.get(f"transBatch{side}") and x.info.rank > 2:
            order.insert(-1, order.pop(0))
        if call.attrs.get(f"trans{side}"):
            order[-2:] = order[-2:][::-1]
        operands.append(x if order == sorted(order) else layers.transposed(x, order))
    return times(layers, matmul(layers, *operands), call.attrs.get("alpha", 1))


def _activated(call: OperatorCall, y: ModelTensor, values: list[float | None]) -> ModelTensor:
    if not (name := call.attrs.get("activation")):
        return y
    if name not in _ACTIVATIONS:
        raise Unsupported(f"refkit reads no fused {name}")
    function, *keys = _ACTIVATIONS[name]
    attrs = {"function": function, **dict(zip(keys, values, strict=False))}
    return call.layers.further("Activation", y, to=None, **attrs)


@reads_floats("com.microsoft.FusedGemm")
def _gemm(call: OperatorCall) -> ModelTensor:
    values = [call.attrs.get(f"activation_{name}") for name in ("alpha", "beta")]
    return _activated(call, gemm(call), values)


@reads_floats("com.microsoft.FusedConv")
def _convolution(call: OperatorCall) -> ModelTensor:
    y = _biased(call, convolution(call), 3)
    return _activated(call, y, call.attrs.get("activation_params", []))
