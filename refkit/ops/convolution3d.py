"""Three-dimensional convolution."""

from typing import Annotated, Literal

from refkit.core.attributes import Role
from refkit.ops.base.convolving import GroupedConvolution
from refkit.ops.base.registry import register
from refkit.ops.base.windows import SlidingAttrs


class VolumeAttrs(SlidingAttrs, frozen=True, kw_only=True):
    layout: Annotated[Literal["ndhwc", "ncdhw"], Role.LAYOUT] = "ndhwc"
    stride: Annotated[tuple[int, int, int], Role.SPATIAL] = (1, 1, 1)
    dilation: Annotated[tuple[int, int, int], Role.SPATIAL] = (1, 1, 1)
    padding: Annotated[tuple[int, int, int, int, int, int], Role.SPATIAL_PADDING] = (0,) * 6


class Convolution3dAttrs(VolumeAttrs, frozen=True, kw_only=True):
    groups: Annotated[int, Role.LENGTH] = 1


@register
class Convolution3d(GroupedConvolution[Convolution3dAttrs]):
    """`Convolution2d` with a depth before the height: weights in ODHWI (`ndhwc`) or OIDHW.

    `stride` and `dilation` are [d, h, w]. `padding` is [front, back, top, bottom, left, right].
    """

    family = "Convolution"
