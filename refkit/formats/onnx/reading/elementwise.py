"""Operators that work element by element."""

import math
from functools import partial

import numpy as np

from refkit.core.dtypes import DType, integer_range
from refkit.core.errors import Unsupported
from refkit.core.floats import to_float32
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.elementwise import (
    ACTIVATION_OPERATORS,
    BINARY_OPERATORS,
    COMPARISON_OPERATORS,
)
from refkit.formats.onnx.reading.call import READERS, OperatorCall, reads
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
    """Pow alone may mix types. A constant exponent takes the base's, if that holds it."""
    base, exponent = call.tensor(0).info, call.operands[1]
    if base.quantized or not isinstance(exponent, np.ndarray):
        return call.tensor(1)
    converted = exponent.astype(base.dtype)
    return ModelTensor.constant(
        call.names[1], converted if np.all(converted == exponent) else exponent
    )


def _activation(function: str, call: OperatorCall) -> ModelTensor:
    if call.attrs.get("approximate", "none") != "none":
        raise Unsupported("refkit's gelu is not the tanh approximation")
    alpha = call.attrs.get("alpha")
    return call.layers.main("Activation", call.tensor(0), function=function, alpha=alpha)


_BINARY = BINARY_OPERATORS | {"floor_div": "Div+Floor"}
for _ours, _theirs in (*_BINARY.items(), ("add", "Sum")):
    READERS[_theirs] = partial(_binary, "ElementwiseBinary", _ours)
for _ours, _theirs in (COMPARISON_OPERATORS | {"not_equal": "Equal+Not"}).items():
    READERS[_theirs] = partial(_binary, "Comparison", _ours)
for _ours, _theirs in (ACTIVATION_OPERATORS | {"relu": "Relu", "tanh": "Tanh"}).items():
    READERS[_theirs] = partial(_activation, _ours)
READERS["com.microsoft.Gelu"] = READERS["Gelu"]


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
    saturate = bool(call.attrs.get("saturate", 1)) or not may_saturate(target)
    return call.layers.giving(OutputSpec(dtype)).main("Cast", x, saturate=saturate)


for _operation in ("and", "or", "xor"):
    READERS[_operation.title()] = partial(_binary, "LogicalBinary", _operation)


@reads("Where")
def _where(call: OperatorCall) -> ModelTensor:
    return call.layers.main("Select", *call.tensors())
