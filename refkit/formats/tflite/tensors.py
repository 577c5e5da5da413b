"""The tensors of a TFLite model under construction, and how the file stores them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from refkit.core.coding import encode
from refkit.core.dtypes import ELEMENT_TYPES, FLOAT16, INT32, NAMES, Array, DType, bits_of
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo

OMITTED_INPUT = -1
_BUFFER_ALIGNMENT = 16


@dataclass(eq=False)
class Tensor:
    info: TensorInfo
    # A constant's stored values.
    data: Array | None = None
    name: str = ""
    # Its shape with −1 for each length that varies, if any does.
    signature: list[int] | None = None


def constant(values: Any, dtype: DType) -> Tensor:
    data = np.array(values, dtype)
    return Tensor(TensorInfo(data.shape, dtype), data)


def indices(values: Any) -> Tensor:
    """A constant of axes, lengths or paddings."""
    return constant(values, INT32)


def scalar(value: float, like: TensorInfo) -> Tensor:
    """A constant of another tensor's type that holds this real value, or the nearest it can."""
    info = like.replace(shape=())
    return Tensor(info, encode(np.array(value, np.float64), info))


def table(name: str, /, **fields: Any) -> Any:
    """Make one of the schema's tables, with these fields."""
    made = getattr(schema, f"{name}T")()
    for field, value in fields.items():
        getattr(made, field)  # a misspelt field would be dropped in silence
        setattr(made, field, value)
    return made


def type_code(dtype: DType) -> int:
    if not hasattr(schema.TensorType, name := NAMES[dtype].upper()):
        raise Unsupported(f"TFLite has no {dtype} tensors")
    return getattr(schema.TensorType, name)


@np.errstate(over="ignore")
def block_scales(info: TensorInfo) -> Tensor:
    """The blocks' scales as a tensor of their own. Kernels read it as float16 whatever its type."""
    scales = constant(info.scale, FLOAT16)
    if not info.quantization.symmetric:
        raise Unsupported("TFLite's blocks have no zero point or offset")
    if not np.array_equal(np.asarray(scales.data), np.asarray(info.scale)):
        raise Unsupported("TFLite's block scales are float16, which cannot hold these")
    return scales


def tensor_tables(tensors: list[Tensor], buffers: list[Any], prefix: str) -> list[Any]:
    """Make the tensors' tables, and add their data to `buffers`. Block scales' tables come last."""
    pending, tables = list(tensors), []
    for number, tensor in enumerate(pending):
        info, name = tensor.info, tensor.name or f"{prefix}/{number}"
        record = table("Tensor", name=name, shape=list(info.shape), hasRank=True)
        record.type, record.shapeSignature = type_code(info.dtype), tensor.signature
        if info.blocked:
            record.quantization = _blockwise(info, len(pending))
            pending.append(block_scales(info))
        elif info.quantized:
            record.quantization = _affine(info)
        if tensor.data is not None:
            record.buffer = len(buffers)
            buffers.append(AlignedBuffer(_packed(tensor.data)))
        tables.append(record)
    return tables


def _affine(info: TensorInfo) -> Any:
    return table(
        "QuantizationParameters",
        scale=info.scales.astype(np.float32).ravel(),
        zeroPoint=info.zero_points.ravel(),
        quantizedDimension=info.axis or 0,
    )


def _blockwise(info: TensorInfo, scales: int) -> Any:
    """The quantized dimension is that of the rows, and not the one that the blocks divide."""
    blocks = {"scales": scales, "zeroPoints": OMITTED_INPUT, "blockSize": info.block_size}
    return table(
        "QuantizationParameters",
        detailsType=schema.QuantizationDetails.BlockwiseQuantization,
        details=table("BlockwiseQuantization", **blocks),
    )


def _packed(data: Array) -> Array:
    """Two 4-bit elements share a byte, the first in its low half, even across rows."""
    if ELEMENT_TYPES[data.dtype].bits >= 8:
        return data
    halves = np.pad(bits_of(data).ravel() & 15, (0, data.size % 2))
    return halves[::2] | halves[1::2] << 4


@dataclass(frozen=True)
class AlignedBuffer:
    """The generated BufferT ignores the alignment that the schema demands and kernels assume."""

    data: Array

    def Pack(self, builder: Any) -> int:
        builder.Prep(_BUFFER_ALIGNMENT, self.data.nbytes)
        data = builder.CreateByteVector(self.data.tobytes())
        schema.BufferStart(builder)
        schema.BufferAddData(builder, data)
        return schema.BufferEnd(builder)
