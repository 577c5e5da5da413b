"""Sums of products of compressed operands, which kernels compute on codes and scale afterwards.

For blocks that is Σ scale·(Σ code·x − zero_point·Σx) + offset·Σx, whose series may cancel.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

import numpy as np

from refkit.bounds.interval import Interval
from refkit.bounds.summation import Sum
from refkit.core.dtypes import Array
from refkit.core.memo import cached_property
from refkit.core.numerics import Numerics
from refkit.core.tensor import TensorInfo
from refkit.ops.base.decoding import folded_size


def is_factored(info: TensorInfo) -> bool:
    """Whether its zero points and offsets may be summed apart from its codes."""
    return info.blocked and not info.quantization.symmetric


@dataclass(frozen=True)
class FactoredSum(Sum):
    """A sum of products whose factors have these types."""

    infos: Sequence[TensorInfo] = ()

    @cached_property
    def _parts(self) -> list[Array]:
        """For each element, the summed magnitudes of the parts that it may be split into."""
        each = zip((self.x, self.w), self.infos, self.sizes, strict=False)
        return [folded_size(x, info) if is_factored(info) else size for x, info, size in each]

    @cached_property
    def size(self) -> Array:
        return self.contract(*self._parts) + self.sizes[2]

    @cached_property
    def squares(self) -> Array:
        """Times the number of terms in a row that may share a sign, as a zero point's do."""
        run = max((info.block_size or 1 for info in self.infos if is_factored(info)), default=1)
        return run * self.contract(*(size**2 for size in self._parts))

    @property
    def series(self) -> list[tuple[Array, Array]]:
        return list(product(_series(self.x, self.infos[0]), _series(self.w, self.infos[1])))

    def underflow(self, numerics: Numerics) -> float:
        """A product may underflow before it meets a large scale, or a large code."""
        scaled = (info for info in self.infos if info.quantized)
        gain = prod(max(i.quantization.scale_range[1], _largest_code(i)) for i in scaled)
        return self.count * gain * numerics.underflow

    def overflows(self, numerics: Numerics) -> Any:
        """Where a sum of codes may overflow before a small scale, or a zero one, is applied."""
        limit = numerics.working_format.largest / 2
        unscaled = [
            np.maximum(size, _largest_code(info)) if info.quantized else size
            for size, info in zip(self._parts, self.infos, strict=True)
        ]
        if self.count * prod(size.max(initial=0) for size in unscaled) <= limit:
            return np.False_
        return self.contract(*unscaled) > limit


def largest_factor(info: TensorInfo) -> float:
    """An upper bound on a symmetric tensor's finite elements, both as codes and as values."""
    return _largest_code(info) * max(info.quantization.scale_range[1], 1)


def _largest_code(info: TensorInfo) -> float:
    """The largest magnitude that a code can have once a zero point is subtracted."""
    return info.element.highest - info.element.lowest


def _series(x: Interval, info: TensorInfo) -> list[Array]:
    if not is_factored(info):
        return [x.middle]
    zero, offset = info.zero_points * info.scales, info.quantization.offsets
    return [x.middle + zero - offset, zero, *[offset] * (info.offset is not None)]
