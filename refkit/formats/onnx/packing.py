"""Arrays as the bytes that ONNX and its runtimes keep: 4-bit elements two to a byte, low first."""

import math

import numpy as np

from refkit.core.dtypes import ELEMENT_TYPES, UINT8, Array, DType, Shape, bits_of


def packed(array: Array) -> Array:
    flat = np.ascontiguousarray(array).ravel()
    return packed_rows(bits_of(flat), 4) if _is_packed(array.dtype) else flat.view(UINT8)


def unpacked(data: Array, dtype: DType, shape: Shape) -> Array:
    if _is_packed(dtype):
        data = unpacked_rows(data, 4)[: math.prod(shape)]
    return data.view(dtype).reshape(shape)


def packed_rows(codes: Array, bits: int) -> Array:
    """Each row of the last axis starts a byte."""
    shifts = np.arange(0, 8, bits, dtype=UINT8)
    *rows, length = codes.shape
    count = -(-length // len(shifts))
    filled = np.zeros((*rows, count * len(shifts)), UINT8)
    filled[..., :length] = codes & (2**bits - 1)
    return np.bitwise_or.reduce(filled.reshape(*rows, count, len(shifts)) << shifts, -1)


def unpacked_rows(data: Array, bits: int) -> Array:
    codes = (data[..., None] >> np.arange(0, 8, bits, dtype=UINT8)) & (2**bits - 1)
    return codes.reshape(*data.shape[:-1], data.shape[-1] * 8 // bits)


def _is_packed(dtype: DType) -> bool:
    return ELEMENT_TYPES[dtype].bits == 4
