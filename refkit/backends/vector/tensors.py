"""A layer's tensor while it is planned: its stored elements, and what they stand for."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Any

import numpy as np

from refkit.backends.vector.values import Rearrange, View
from refkit.core.dtypes import (
    BFLOAT16,
    BOOL,
    ELEMENT_TYPES,
    FLOAT16,
    UINT8,
    UINT16,
    Array,
    DType,
    Shape,
)
from refkit.core.tensor import TensorInfo

_STORAGE = {FLOAT16: UINT16, BFLOAT16: UINT16, BOOL: UINT8}
_STORAGE |= {dtype: UINT8 for dtype, row in ELEMENT_TYPES.items() if row.is_low_bit}


def storage_type(dtype: DType) -> DType:
    """What kernels load and store: the bits of narrow floats and 4-bit integers; bools as bytes."""
    return _STORAGE.get(dtype, dtype)


def compact(array: Array) -> Array:
    """A broadcast array with each repeated axis cut to length 1."""
    return array[(*(slice(None if stride else 1) for stride in array.strides), ...)]


@dataclass(slots=True)
class KernelTensor:
    """`scale` and `zero_point` have rank 0, or are broadcast to the view and rearranged with it.

    `info` stays as the layer gave it.
    """

    info: TensorInfo
    view: View
    # The scale, the zero point and any offset. Those of blocks are spread only if they are read.
    parameters: Callable[[], list[Array]]

    @classmethod
    def of(cls, info: TensorInfo, view: View) -> "KernelTensor":
        if info.axis is None:
            return cls(info, view, lambda: [info.scales, info.zero_points])

        def spread() -> list[Array]:
            parameters = [info.scales, info.zero_points]
            parameters += [] if info.offset is None else [info.quantization.offsets]
            return [np.broadcast_to(each, info.shape) for each in parameters]

        return cls(info, view, cache(spread))

    @property
    def scale(self) -> Array:
        return self.parameters()[0]

    @property
    def zero_point(self) -> Array:
        return self.parameters()[1]

    @property
    def offset(self) -> Array | None:
        return None if self.info.offset is None else self.parameters()[2]

    @property
    def has_whole_blocks(self) -> bool:
        """Whether it has blocks along its last axis, and the last block is full."""
        size = self.info.block_size
        return bool(size and self.info.axis == self.info.rank - 1 and not self.shape[-1] % size)

    def in_blocks(self) -> "KernelTensor":
        """A layer's own tensor that has whole blocks, as [..., block, element of a block]."""
        info, size = self.info, self.info.block_size or 1
        view = self.view.reshape(*self.shape[:-1], self.shape[-1] // size, size)
        given = (np.asarray(x) for x in (info.scale, info.zero_point, info.offset) if x is not None)
        return KernelTensor(
            info, view, [np.broadcast_to(x[..., None], view.shape) for x in given].copy
        )

    @property
    def shape(self) -> Shape:
        return self.view.shape

    @property
    def codes(self) -> "KernelTensor":
        """The tensor without its quantization.

        Under one scale, codes have the order of their values.
        """
        return KernelTensor.of(TensorInfo(self.shape, self.info.dtype), self.view)

    def map(self, rearrange: Rearrange) -> "KernelTensor":
        return self._changed(self.view.map(rearrange), rearrange)

    def __getitem__(self, slices: tuple[slice, ...]) -> "KernelTensor":
        # The ellipsis keeps a tensor of rank 0 a view.
        index: Any = (*slices, ...)
        return self.map(itemgetter(index))

    def reshape(self, *shape: int) -> "KernelTensor":
        return self.map(lambda array: array.reshape(shape))

    def around(self, axis: int) -> "KernelTensor":
        """Reshape to [all that comes before the axis, the axis, all that comes after]."""
        shape, axis = self.shape, axis % len(self.shape)
        return self.reshape(math.prod(shape[:axis]), shape[axis], math.prod(shape[axis + 1 :]))

    def transpose(self, order: Shape) -> "KernelTensor":
        return self.map(lambda array: array.transpose(order))

    def take(self, axis: int, indices: Array) -> "KernelTensor":
        view = self.view.take(axis, indices)

        def taken(array: Array) -> Array:
            array = compact(array)
            varies = array.shape[axis] > 1
            return np.broadcast_to(array.take(indices, axis) if varies else array, view.shape)

        return self._changed(view, taken)

    def _changed(self, view: View, change: Rearrange) -> "KernelTensor":
        if self.info.axis is None:
            return KernelTensor(self.info, view, self.parameters)
        return KernelTensor(self.info, view, cache(lambda: list(map(change, self.parameters()))))
