"""Operators that work element by element."""

import math
from functools import partial

import numpy as np

from refkit.core.dtypes import FLOAT32, INT4, UINT4, DType, integer_range
from refkit.core.errors import Unsupported
from refkit.core.floats import to_float32
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.elementwise import (
    ACTIVATION_OPERATORS,
    BINARY_OPERATORS,
    COMPARISON_OPERATORS,
    UNARY_OPERATORS,
)
from refkit.formats.onnx.reading.call import READERS, OperatorCall, reads, reads_floats
from refkit.formats.onnx.reading.protos import dtype_of
from refkit.formats.reading.assembler import NO_SUCH_OP
from refkit.formats.reading.operator_layers import clamp_attrs, exact_attribute
from refkit.formats.reading.tensor import ModelTensor, check_dtype
from refkit.ops import OutputSpec
from refkit.ops.conversion import may_saturate


def _binary(op: str, operation: str, call: OperatorCall) -> ModelTensor:
    y, *others = call.tensors() if operation != "power" else (call.tensor(0), _exponent(call))
    if len(others) > 1:
        call.require_float_form()
    for b in others:
        # Before opset 7, b may line up with any run of a's axes.
        if "axis" in call.attrs and b.info.rank:
            trailing = y.info.rank - call.attrs["axis"] % y.info.rank - b.info.rank
            b = call.layers.reshaped(b, b.info.shape + (1,) * trailing)
        y = call.layers.main(op, y, b, operation=operation)
    return y


def _exponent(call: OperatorCall) -> ModelTensor:
    """Pow alone may mix types. The exponent takes the base's, if that holds it or is a float."""
    base, exponent = call.tensor(0).info, call.operands[1]
    if base.is_float and isinstance(exponent, ModelTensor) and exponent.info.is_plain_integer:
        return call.layers.cast(exponent, FLOAT32)
    if base.quantized or not isinstance(exponent, np.ndarray):
        return call.tensor(1)
    converted = exponent.astype(base.dtype)
    return ModelTensor.constant(
        call.names[1], converted if np.all(converted == exponent) else exponent
    )


def _activation(function: str, call: OperatorCall) -> ModelTensor:
    if call.attrs.get("approximate") == "tanh":
        function = "gelu_tanh"
    alpha = call.attrs.get("alpha")
    return call.layers.main("Activation", call.tensor(0), function=function, alpha=alpha)


def _unary(operation: str, call: OperatorCall) -> ModelTensor:
    return call.layers.main("ElementwiseUnary", call.tensor(0), operation=operation)


_BINARY = BINARY_OPERATORS | {"floor_div": "Div+Floor"}
for _ours, _theirs in (*_BINARY.items(), ("add", "Sum")):
    READERS[_theirs] = partial(_binary, "ElementwiseBinary", _ours)
for _ours, _theirs in (COMPARISON_OPERATORS | {"not_equal": "Equal+Not"}).items():
    READERS[_theirs] = partial(_binary, "Comparison", _ours)
for _ours, _theirs in (ACTIVATION_OPERATORS | {"relu": "Relu", "tanh": "Tanh"}).items():
    READERS[_theirs] = partial(_activation, _ours)
for _ours, _theirs in (UNARY_OPERATORS | {"rsqrt": "Sqrt+Reciprocal"}).items():
    READERS[_theirs] = partial(_unary, _ours)
READERS["com.microsoft.Gelu"] = READERS["Gelu"]
READERS["Sigmoid+Mul"] = partial(_activation, "silu")


@reads("IsInf")
def _is_infinite(call: OperatorCall) -> ModelTensor:
    below, above = (call.attrs.get(f"detect_{side}", 1) for side in ("negative", "positive"))
    if below and above:
        return _unary("is_inf", call)
    # Nothing equals NaN.
    end = -math.inf if below else math.inf if above else math.nan
    return call.layers.compared("equal", call.tensor(0), end)


@reads("Mod")
def _remainder(call: OperatorCall) -> ModelTensor:
    return _binary("ElementwiseBinary", "mod" if call.attrs.get("fmod") else "floor_mod", call)


@reads_floats("Mean")
def _mean(call: OperatorCall) -> ModelTensor:
    total = _binary("ElementwiseBinary", "add", call)
    return call.layers.binary("div", total, len(call.operands))


@reads("PRelu")
def _prelu(call: OperatorCall) -> ModelTensor:
    x, slope = call.tensors()
    if call.opset < 7 and slope.info.rank == 1:
        # Before broadcasting came, there was a slope for each channel.
        slope = call.layers.reshaped(slope, (slope.info.size, *[1] * (x.info.rank - 2)))
    return call.layers.main("Prelu", x, slope)


@reads("HardSigmoid")
def _hard_sigmoid(call: OperatorCall) -> ModelTensor:
    alpha, beta = call.attrs.get("alpha", 0.2), call.attrs.get("beta", 0.5)
    x = call.tensor(0)
    return call.layers.main("Activation", x, function="hard_sigmoid", alpha=alpha, beta=beta)


@reads("Swish")
def swish(call: OperatorCall, default: float = 1) -> ModelTensor:
    layers, x, alpha = call.layers, call.tensor(0), call.attrs.get("alpha", default)
    if alpha == 1:
        return layers.main("Activation", x, function="silu")
    call.require_float_form()
    gate = layers.further("Activation", layers.binary("mul", x, alpha), function="sigmoid")
    return layers.main("ElementwiseBinary", x, gate, operation="mul")


@reads("HardSigmoid+Mul")
def _hard_swish(call: OperatorCall) -> ModelTensor:
    """How exporters write it before opset 14."""
    if (call.attrs.get("alpha"), call.attrs.get("beta", 0.5)) != (to_float32(1 / 6), 0.5):
        raise Unsupported(NO_SUCH_OP)
    return call.layers.main("Activation", call.tensor(0), function="hard_swish")


def clip_bounds(call: OperatorCall, dtype: DType) -> tuple[float, float]:
    ends = [-math.inf, math.inf]
    limits = integer_range(dtype) if dtype.kind in "iu" else ends
    for side, name in enumerate(("min", "max")):
        given = call.setting(name, side + 1)
        if given is not None and (end := np.ravel(given).item()) != limits[side]:
            ends[side] = exact_attribute(end)
    # Where the ends cross, the upper one wins.
    return min(ends), ends[1]


@reads("Clip")
def _clip(call: OperatorCall) -> ModelTensor:
    x = call.tensor(0)
    dtype = np.dtype(float) if x.info.quantized else x.info.dtype
    return call.layers.main("Activation", x, **clamp_attrs(clip_bounds(call, dtype)))


@reads("Cast", "CastLike")
def _cast(call: OperatorCall) -> ModelTensor:
    call.require_float_form()
    x = call.tensor(0)
    dtype = dtype_of(call.attrs["to"]) if "to" in call.attrs else call.tensor(1).info.dtype
    target = TensorInfo((), check_dtype(dtype))
    if x.info.dtype == dtype and not may_saturate(target):
        return x
    if dtype in (INT4, UINT4) and x.info.is_float:
        # ONNX rounds on the way to 4 bits, and otherwise truncates.
        x = call.layers.unary(
            "round", x if x.info.element.bits > 8 else call.layers.cast(x, FLOAT32)
        )
    saturate = bool(call.attrs.get("saturate", 1)) or not may_saturate(target)
    return call.layers.giving(OutputSpec(dtype)).main("Cast", x, saturate=saturate)


for _operation in ("and", "or", "xor"):
    READERS[_operation.title()] = partial(_binary, "LogicalBinary", _operation)


@reads("Where")
def _where(call: OperatorCall) -> ModelTensor:
    return call.layers.main("Select", *call.tensors())
