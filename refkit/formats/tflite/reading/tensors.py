"""A TFLite file's tensors: their types and their data."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema

from refkit.core.dtypes import DTYPES, ELEMENT_TYPES, Array, DType, Shape
from refkit.core.errors import Unsupported
from refkit.core.quantization import block_shape
from refkit.core.tensor import TensorInfo
from refkit.formats.reading import ModelError
from refkit.formats.reading.assembler import LARGEST_MADE_CONSTANT
from refkit.formats.reading.inputs import OpenShape
from refkit.ops import OutputSpec


def enum_names(enum: type) -> dict[int, str]:
    return {code: name for name, code in vars(enum).items() if isinstance(code, int)}


_TYPES = enum_names(schema.TensorType)


def text(field: bytes | None) -> str:
    return (field or b"").decode(errors="replace")


def numbers(field: Any) -> list[Any]:
    """A vector of the schema's, which may be absent."""
    return [] if field is None else field.tolist()


def open_shape(tensor: Any) -> OpenShape:
    return ["" if n < 0 else n for n in numbers(tensor.shapeSignature) or numbers(tensor.shape)]


def _dtype(tensor: Any) -> DType:
    name = _TYPES.get(tensor.type, f"type {tensor.type}").lower()
    if name not in DTYPES:
        raise Unsupported(f"refkit has no {name} tensors")
    return DTYPES[name]


def tensor_type(tensor: Any) -> OutputSpec:
    dtype, quantization = _dtype(tensor), tensor.quantization or schema.QuantizationParametersT()
    if quantization.detailsType:
        raise Unsupported("refkit reads block scales only on constants, and no custom ones")
    scales, zero_points = numbers(quantization.scale), numbers(quantization.zeroPoint) or [0]
    # Converters leave scales on float tensors, and a scale of 0 on plain ones.
    if ELEMENT_TYPES[dtype].is_float or not (ELEMENT_TYPES[dtype].takes_scale and any(scales)):
        return OutputSpec(dtype)
    if len(scales) == 1:
        return OutputSpec(dtype, None, scales[0], zero_points[0])
    # A depthwise bias may have been given the axis of its weights.
    axis = quantization.quantizedDimension if len(numbers(tensor.shape)) > 1 else 0
    zero_point = tuple(zero_points) if len(zero_points) > 1 else zero_points[0]
    return OutputSpec(dtype, None, tuple(scales), zero_point, axis)


def tensor_info(tensor: Any, shape: Shape) -> TensorInfo:
    kind = tensor_type(tensor)
    return TensorInfo(shape, _dtype(tensor), kind.scale, kind.zero_point, kind.axis)


def is_blocked(tensor: Any) -> bool:
    kind = tensor.quantization and tensor.quantization.detailsType
    return kind == schema.QuantizationDetails.BlockwiseQuantization


def blocked_info(tensor: Any, constant: Callable[[int], Array]) -> TensorInfo:
    """Blocks run along the last axis. `constant` gives the data of another tensor."""
    shape, blocks = tuple(numbers(tensor.shape)), tensor.quantization.details
    size = blocks.blockSize
    if numbers(getattr(blocks, "blockShape", None)) or size < 1 or not shape or shape[-1] % size:
        raise Unsupported("refkit reads only blocks that divide the last axis evenly")

    def per_block(number: int) -> Array:
        return constant(number).reshape(block_shape(shape, -1, size))

    zero_points = 0 if blocks.zeroPoints < 0 else per_block(blocks.zeroPoints).astype(np.int64)
    scales = per_block(blocks.scales).astype(np.float32)
    return TensorInfo(shape, _dtype(tensor), scales, zero_points, -1, block_size=size)


def buffer_bytes(buffer: Any, content: bytes) -> memoryview:
    # A model over 2 GB keeps its data after the flatbuffer. An offset of 1 is a placeholder.
    if buffer.offset <= 1:
        return memoryview(b"" if buffer.data is None else buffer.data)
    if buffer.offset + buffer.size > len(content):
        raise ModelError("the model is truncated: a buffer ends past the end of the file")
    return memoryview(content)[buffer.offset : buffer.offset + buffer.size]


def tensor_data(tensor: Any, stored: memoryview) -> Array:
    dtype, shape = _dtype(tensor), numbers(tensor.shape)
    if ELEMENT_TYPES[dtype].bits == 4:
        pairs = np.frombuffer(stored, np.uint8)
        stored = np.stack((pairs & 15, pairs >> 4), -1).ravel().data
    if tensor.sparsity:
        return _densified(tensor.sparsity, np.frombuffer(stored, dtype), shape)
    if len(stored) < math.prod(shape) * dtype.itemsize:
        raise ModelError(f"the model is damaged: {text(tensor.name)!r} has too little data")
    return np.frombuffer(stored, dtype, math.prod(shape)).reshape(shape)


def _densified(sparsity: Any, values: Array, shape: list[int]) -> Array:
    """Each level of the tree is dense or in CSR form. Those past the rank index within a block."""
    if math.prod(shape) > LARGEST_MADE_CONSTANT:
        raise Unsupported(f"refkit expands at most {LARGEST_MADE_CONSTANT:,} sparse elements")
    axes = [*range(len(shape)), *numbers(sparsity.blockMap)]
    positions = np.zeros((1, len(shape)), np.int64)
    for dimension, level in zip(sparsity.traversalOrder, sparsity.dimMetadata, strict=True):
        if level.format != schema.DimensionType.DENSE:
            if dimension >= len(shape):
                raise Unsupported("refkit expands no blocks that are sparse within")
            counts, indices = np.diff(level.arraySegments.values), level.arrayIndices.values
        elif level.denseSize * len(positions) <= math.prod(shape):
            counts, indices = level.denseSize, np.tile(np.arange(level.denseSize), len(positions))
        else:
            raise ModelError("the model is damaged: a sparse tensor is larger than its shape")
        positions, axis = np.repeat(positions, counts, axis=0), axes[dimension]
        positions[:, axis] = positions[:, axis] * level.denseSize + indices
    dense = np.zeros(shape, values.dtype)
    dense[tuple(positions.T)] = values
    return dense
