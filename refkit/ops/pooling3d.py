"""Three-dimensional pooling."""

from typing import Annotated, Literal

from refkit.core.attributes import Role
from refkit.ops.base.registry import register
from refkit.ops.convolution3d import VolumeAttrs
from refkit.ops.pooling import Pooling2d


class Pooling3dAttrs(VolumeAttrs, frozen=True, kw_only=True):
    function: Annotated[Literal["max", "average", "l2"], Role.VARIANT]
    window: Annotated[tuple[int, int, int], Role.SPATIAL]
    rounding: Annotated[Literal["floor", "ceil"], Role.GEOMETRY] = "floor"
    count_padding: Annotated[bool, Role.GEOMETRY] = False


@register
class Pooling3d(Pooling2d):
    """`Pooling2d` with a depth before the height.

    `window`, `stride` and `dilation` are [d, h, w]. `padding` is [front, back, top, bottom, left,
    right].
    """

    family = "Pooling and resizing"
    common = False
    attrs = Pooling3dAttrs
