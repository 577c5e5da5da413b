"""ONNX Runtime's operators for constants with block scales."""

import numpy as np

from refkit.core.dtypes import FLOAT32, INT64, UINT4, UINT8, Array, DType
from refkit.core.errors import Unsupported
from refkit.core.quantization import block_shape
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.packing import unpacked_rows
from refkit.formats.onnx.reading.call import OperatorCall, reads_floats
from refkit.formats.reading.model import InvalidOperator
from refkit.formats.reading.operator_layers import known
from refkit.formats.reading.tensor import ModelTensor, check_dtype
from refkit.ops import OutputSpec

# Two-bit codes are held in four.
_CODE_TYPES = {2: UINT4, 4: UINT4, 8: UINT8}
_ACCURACY_LEVEL = (
    "a layer does not keep MatMulNBits' accuracy_level, so it may miss the kernel that the file "
    "gets; `refkit bisect` runs the file's own nodes"
)


def _code_type(call: OperatorCall) -> tuple[int, DType]:
    bits = call.attrs.get("bits", 4)
    if bits not in _CODE_TYPES:
        raise Unsupported(f"refkit reads no codes of {bits} bits")
    return bits, _CODE_TYPES[bits]


def _rows(data: Array, shape: tuple[int, ...], bits: int) -> Array:
    """Unpack codes from rows of bytes, and drop any spare codes at each row's end."""
    rows = np.prod(shape[:-1], dtype=int)
    if not data.size or data.size % rows or data.size // rows * 8 < shape[-1] * bits:
        raise InvalidOperator(f"{data.size:,} bytes do not hold {list(shape)} codes")
    return unpacked_rows(data.reshape(*shape[:-1], -1), bits)[..., : shape[-1]]


@reads_floats("com.microsoft.MatMulNBits")
def _product(call: OperatorCall) -> ModelTensor:
    (bits, dtype), size = _code_type(call), call.attrs["block_size"]
    if call.optional(4) or call.attrs.get("weight_prepacked"):
        raise Unsupported("refkit reads no reordered or prepacked weights")
    notes = call.layers.assembler.notes
    if call.attrs.get("accuracy_level", 0) > 1 and _ACCURACY_LEVEL not in notes:
        notes.append(_ACCURACY_LEVEL)
    shape = call.attrs["N"], call.attrs["K"]
    blocks = block_shape(shape, 1, size)
    codes = _rows(known(call.tensor(1), "weights"), shape, bits).astype(dtype, order="C")
    scale = known(call.tensor(2), "scales").astype(FLOAT32).reshape(blocks)
    zero_point, offset = call.constant(3, "zero points"), None
    if zero_point is None:
        zero_point = np.array(2 ** (bits - 1))
    elif zero_point.dtype == UINT8:
        zero_point = _rows(zero_point, blocks, bits)
    else:
        # A float zero point is a whole one and an offset, which is then small.
        given = zero_point.astype(np.float64).reshape(blocks)
        zero_point = np.clip(np.rint(np.nan_to_num(given)), 0, 2**bits - 1).astype(INT64)
        offset = (zero_point - given) * scale if np.any(zero_point != given) else None
    info = TensorInfo(shape, dtype, scale, zero_point, 1, True, size, offset)
    weights = ModelTensor(call.names[1], info, codes)
    return call.layers.main("FullyConnected", call.tensor(0), weights, call.optional(5))


@reads_floats("com.microsoft.GatherBlockQuantized")
def _gather(call: OperatorCall) -> ModelTensor:
    codes, scale = known(call.tensor(0), "tables"), known(call.tensor(2), "scales")
    axis, zero_point = call.axis(codes.ndim, 1, "quantize_axis"), call.constant(3, "zero points")
    if codes.dtype == UINT8:
        bits, dtype = _code_type(call)
        codes = unpacked_rows(codes, bits).astype(dtype)
        centre = np.array(2 ** (bits - 1))
        zero_point = centre if zero_point is None else _rows(zero_point, scale.shape, bits)
    size = call.attrs.get("block_size", 128) or codes.shape[axis]
    scales = np.broadcast_to(scale.astype(FLOAT32), block_shape(codes.shape, axis, size))
    zero = 0 if zero_point is None else zero_point.astype(INT64)
    info = TensorInfo(codes.shape, codes.dtype, scales, zero, axis, True, size)
    return call.layers.giving(OutputSpec(check_dtype(scale.dtype))).main(
        "Gather",
        ModelTensor(call.names[0], info, codes),
        call.tensor(1),
        axis=call.attrs.get("gather_axis", 0),
    )
