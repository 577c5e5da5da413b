"""Blocked tensors in ggml's formats, where one of those holds the very same values."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from refkit.core.coding import widen
from refkit.core.dtypes import FLOAT4_E2M1FN, INT4, INT8, UINT4, Array, bits_of
from refkit.core.errors import Unsupported
from refkit.core.floats import is_power_of_two
from refkit.core.tensor import TensorInfo

_BLOCK, _SUPER_BLOCK = 32, 256
_LARGEST_FACTOR = 63


@dataclass(frozen=True)
class BlockFormat:
    name: str
    type_id: int
    # A kernel quantizes so many activations with one step.
    activation_block: int
    # The bytes of each block before its codes.
    heads: Array
    # The bytes of each block's codes, from the stored tensor.
    pack: Callable[[Array], Array]

    def packed(self, stored: Array) -> Array:
        return np.hstack([self.heads, self.pack(stored).reshape(len(self.heads), -1)])


def block_format(info: TensorInfo) -> BlockFormat:
    """Raises `Unsupported` if there is none."""
    if info.axis != info.rank - 1 or (info.block_size or 1) % _BLOCK or info.shape[-1] % _BLOCK:
        raise Unsupported("ggml's blocks are whole runs of 32 along the last axis")
    quantization = info.quantization
    scales, zero_points, offsets = (
        np.broadcast_to(each, info.shape)[..., ::_BLOCK].reshape(-1, 1)
        for each in (quantization.scales, quantization.zero_points, quantization.offsets)
    )
    if info.dtype == FLOAT4_E2M1FN and (scales > 0).all() and is_power_of_two(scales).all():
        exponents = np.log2(scales) + 127
        if (exponents >= 0).all():
            heads = exponents.astype(np.uint8)
            return BlockFormat("MXFP4", 39, _BLOCK, heads, lambda x: _nibbles(bits_of(x), 16))
    if info.dtype == INT8 and quantization.symmetric and _are_halves(scales):
        return BlockFormat("Q8_0", 8, _BLOCK, _halves(scales), bits_of)
    if info.dtype in (INT4, UINT4):
        shift = 8 * (info.dtype == INT4)
        # The value of the unsigned code 0.
        minima = offsets - (zero_points + shift) * scales

        def pack(run: int) -> Callable[[Array], Array]:
            return lambda x: _nibbles(widen(x) + shift, run)

        if (minima == -8 * scales).all() and _are_halves(scales):
            return BlockFormat("Q4_0", 2, _BLOCK, _halves(scales), pack(16))
        if not info.shape[-1] % _SUPER_BLOCK and (heads := _k_heads(scales, -minima)) is not None:
            return BlockFormat("Q4_K", 12, _SUPER_BLOCK, heads, pack(32))
        if _are_halves(scales) and _are_halves(minima):
            return BlockFormat("Q4_1", 3, _BLOCK, _halves(np.hstack([scales, minima])), pack(16))
    raise Unsupported("none of Q4_0, Q4_1, Q4_K, Q8_0 and MXFP4 holds these scales exactly")


@np.errstate(over="ignore")
def _are_halves(values: Array) -> bool:
    return bool((values.astype(np.float16) == values).all())


def _halves(values: Array) -> Array:
    return values.astype("<f2", order="C").view(np.uint8)


def _nibbles(codes: Array, run: int) -> Array:
    """A run of codes goes in the low halves of as many bytes, and the next in the high halves."""
    pairs = codes.astype(np.uint8).reshape(-1, 2, run) & 0xF
    return pairs[:, 0] | pairs[:, 1] << 4


def _k_heads(scales: Array, minima: Array) -> Array | None:
    """Q4_K has eight of each to a block: a float16 times numbers of 6 bits."""
    parts = [_factored(each.reshape(-1, _SUPER_BLOCK // _BLOCK)) for each in (scales, minima)]
    if not (parts[0] and parts[1]):
        return None
    (scale_unit, of_scales), (minimum_unit, of_minima) = parts[0], parts[1]
    first = [each[:, :4] | each[:, 4:] >> 4 << 6 for each in (of_scales, of_minima)]
    last = of_scales[:, 4:] & 0xF | of_minima[:, 4:] << 4
    return np.hstack([_halves(scale_unit), _halves(minimum_unit), *first, last])


def _factored(values: Array) -> tuple[Array, Array] | None:
    """Each row's greatest common divisor, and its multiples."""
    smallest = float(np.finfo(np.float16).smallest_subnormal)
    steps = values / smallest
    if not ((steps >= 0) & (steps < 2.0**53) & (steps == np.rint(steps))).all():
        return None
    units = np.maximum(np.gcd.reduce(steps.astype(np.int64), 1, keepdims=True), 1)
    if (steps > _LARGEST_FACTOR * units).any() or not _are_halves(units * smallest):
        return None
    return units * smallest, (steps // units).astype(np.uint8)
