"""PyTorch's CPU kernels for low-bit and integer products, on stored values.

They have no public names. torchao's quantized layers call them.
"""

from collections.abc import Callable

import numpy as np
import torch
from torch.nn import functional

from refkit.backends.runtimes.torch_indexing import Tensor
from refkit.backends.runtimes.torch_ops import clamp
from refkit.core.dtypes import INT4, INT8, Array
from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo

_GROUP_SIZES = (32, 64, 128, 256)
_ROW_MULTIPLE = 16
# The kernel decodes (code − 8) · scale + offset.
_CENTRE = 8


def low_bit_kernel(layer: Layer) -> Callable[..., Tensor] | None:
    if layer.op == "IntegerMatMul" and len(layer.inputs) == 2:
        fits = all(x.rank == 2 and x.size and x.dtype == INT8 for x in layer.inputs)
        return (lambda _, a, b: torch._int_mm(a, b)) if fits else None
    if layer.op != "FullyConnected" or not layer.outputs[0].size:
        return None
    x, weights = layer.inputs[:2]
    grouped = weights.axis == 1 and weights.block_size in _GROUP_SIZES
    if not (grouped and weights.has_integer_codes and weights.element.bits == 4):
        return None
    others = (*layer.inputs[2:], *layer.outputs)
    if not (x.is_float and all(map(x.same_type, others))):
        return None
    # In 16 bits, scales and offsets have x's type, and a bias would follow a rounding.
    exact = len(layer.inputs) == 2 and np.array_equal(
        _groups(weights).astype(x.dtype), _groups(weights)
    )
    return _int4_product if x.element.bits == 32 or exact else None


def _groups(weights: TensorInfo) -> Array:
    """[groups, N, 2]: each one's scale and offset."""
    scale, centre = np.asarray(weights.scale, np.float64), _CENTRE * (weights.dtype != INT4)
    offset = (centre - np.asarray(weights.zero_point)) * scale
    offset = offset if weights.offset is None else offset + weights.offset
    return np.stack((scale.T, offset.T), -1)


def _int4_product(layer: Layer, x: Tensor, codes: Tensor, bias: Tensor = None) -> Tensor:
    """Multiply by 4-bit weights, which are first padded to whole tiles as torchao does."""
    weights, (count, depth) = layer.inputs[1], codes.shape
    size = weights.block_size or depth
    rows, columns = -count % _ROW_MULTIPLE, -depth % size
    codes = functional.pad(codes.int() + _CENTRE * (weights.dtype == INT4), (0, columns, 0, rows))
    packed = torch.ops.aten._convert_weight_to_int4pack_for_cpu(codes, 1)
    groups = functional.pad(x.new_tensor(_groups(weights)), (0, 0, 0, rows)).contiguous()
    x = functional.pad(x.reshape(-1, depth), (0, columns)).contiguous()
    y = torch.ops.aten._weight_int4pack_mm_for_cpu(x, packed, size, groups)[:, :count]
    y = y if bias is None else y + bias
    return clamp(y, layer.attrs.clamp).reshape(layer.outputs[0].shape)
