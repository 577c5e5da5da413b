"""ONNX Runtime's own operators for constants with block scales."""

import numpy as np

from refkit.core.dtypes import INT4, INT8, UINT4, UINT8, Array, DType
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.formats.onnx.model import ModelBuilder, Stored, Value
from refkit.formats.onnx.packing import packed_rows

PRODUCT, GATHER = "MatMulNBits", "GatherBlockQuantized"
# The operators ask for a power of two from 16. The product's kernels stop at 256.
BLOCK_SIZES = (16, 32, 64, 128, 256)


def fits_product(layer: Layer) -> bool:
    """Whether a fully connected layer multiplies floats by weights whose blocks can be written."""
    (x, weights, *bias), y = layer.inputs, layer.outputs[0]
    floats = all(info.is_float and info.dtype == y.dtype for info in (x, *bias, y))
    codes = weights.dtype in (INT4, UINT4, INT8, UINT8) and weights.axis == 1
    return floats and codes and _fits(weights, y.dtype)


def product(model: ModelBuilder, layer: Layer, x: Stored, weights: Stored, *bias: Stored) -> Value:
    info, codes = weights.info, weights.value.data
    assert codes is not None and info.block_size
    (rows, depth), size, bits = info.shape, info.block_size, info.element.bits
    filled = np.pad(_unsigned(codes, info), ((0, 0), (0, -depth % size)))
    zero_points = _unsigned(np.asarray(info.zero_point), info)
    centred = np.all(zero_points == 2 ** (bits - 1))
    return model.microsoft(
        PRODUCT,
        x.value,
        model.constant(packed_rows(filled.reshape(rows, -1, size), bits), UINT8),
        model.constant(info.scale, x.info.dtype),
        None if centred else model.constant(packed_rows(zero_points, bits), UINT8),
        None,
        *(each.value for each in bias),
        output=layer.outputs[0],
        K=depth,
        N=rows,
        bits=bits,
        block_size=size,
    )


def fits_gather(layer: Layer) -> bool:
    x, y = layer.inputs[0], layer.outputs[0]
    rows = x.dtype == UINT8 and layer.attrs.axis % x.rank == 0 and x.axis == x.rank - 1 > 0
    return (rows or x.dtype in (INT4, UINT4)) and y.is_float and _fits(x, y.dtype)


def gather(model: ModelBuilder, layer: Layer, x: Stored, indices: Value) -> Value:
    info = x.info
    return model.microsoft(
        GATHER,
        x.value,
        indices,
        model.constant(info.scale, layer.outputs[0].dtype),
        model.constant(info.zero_point, info.dtype),
        output=layer.outputs[0],
        bits=info.element.bits,
        block_size=info.block_size,
        gather_axis=layer.attrs.axis,
        quantize_axis=info.axis,
    )


def _fits(info: TensorInfo, dtype: DType) -> bool:
    """The operators have no offsets, and hold their scales in the result's type."""
    if not (info.constant and info.size and info.block_size in BLOCK_SIZES and info.offset is None):
        return False
    scales = np.asarray(info.scale)
    with np.errstate(over="ignore"):
        return np.array_equal(scales.astype(dtype).astype(scales.dtype), scales)


def _unsigned(codes: Array, info: TensorInfo) -> Array:
    return (codes.astype(np.int16) - int(info.element.lowest)).astype(UINT8)
