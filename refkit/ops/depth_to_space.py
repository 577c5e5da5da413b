"""Channels spread over blocks of pixels, and back."""

from collections.abc import Sequence
from typing import Annotated, Literal

from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array, Shape
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, mapped_except
from refkit.ops.base.declaration import constraint
from refkit.ops.base.moving import Movement, per_tensor, same_type
from refkit.ops.base.random_windows import draw_image
from refkit.ops.base.registry import register
from refkit.ops.base.rules import no_quantized_int64
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.windows import (
    Layout,
    from_nhwc,
    image_input,
    image_size,
    layout_shape,
    nhwc_shape,
    to_nhwc,
)

_BLOCK_SIZES = (1, 2, 2, 2, 2, 3, 3, 4)


class DepthToSpaceAttrs(Attrs, frozen=True):
    block_size: Annotated[int, Role.LENGTH]
    layout: Annotated[Layout, Role.LAYOUT] = "nhwc"
    mode: Annotated[Literal["dcr", "crd"], Role.GEOMETRY] = "dcr"


def _image(layer: Layer[DepthToSpaceAttrs]) -> Shape:
    return nhwc_shape(layer.inputs[0].shape, layer.attrs.layout)


@constraint("block_size is at least 1, and its square divides the channels")
def block_divides_channels(layer: Layer[DepthToSpaceAttrs]) -> object:
    block, channels = layer.attrs.block_size, _image(layer)[3]
    return (block < 1 or channels % block**2) and f"{block} for {channels} channels"


@constraint("block_size is at least 1, and divides the height and the width")
def block_divides_image(layer: Layer[DepthToSpaceAttrs]) -> object:
    block, size = layer.attrs.block_size, image_size(layer)
    return (block < 1 or any(length % block for length in size)) and f"{block} for {list(size)}"


class _Shuffle(Movement[DepthToSpaceAttrs]):
    output_constraints = (same_type,)
    fuses_with = ("Convolution2d", "Activation", "Transpose")

    def axes(self, layer: Layer[DepthToSpaceAttrs]) -> Axes:
        return Axes(mapped_except(layer, 1, 2, 3), channel=layer.attrs.layout.index("c"))


@register
class DepthToSpace(_Shuffle):
    """Each pixel becomes a block of b × b, where b is `block_size`, with C = channels / b².

    Channel c at row i and column j of a block is the pixel's channel (i·b + j)·C + c in mode `dcr`,
    and (c·b + i)·b + j in mode `crd`, which is PyTorch's pixel shuffle.
    """

    family = "Data movement"
    constraints = (image_input, block_divides_channels, per_tensor, no_quantized_int64)

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, block = sampler.dice, sampler.dice.choice(_BLOCK_SIZES)
        *pixels, channels = draw_image(Sampler(dice, sampler.attrs, sampler.size // block**2, None))
        x = sampler.first(
            (4,), layout_shape((*pixels, channels * block**2), sampler.attrs["layout"])
        )
        sampler.attrs["block_size"] = block
        return [Operand(x)]

    def output_shapes(self, layer: Layer[DepthToSpaceAttrs]) -> list[Shape]:
        (n, h, w, c), b = _image(layer), layer.attrs.block_size
        return [layout_shape((n, h * b, w * b, c // b**2), layer.attrs.layout)]

    def reference(self, layer: Layer[DepthToSpaceAttrs], inputs: Sequence[Array]) -> list[Array]:
        x, b = to_nhwc(inputs[0], layer.attrs.layout), layer.attrs.block_size
        n, h, w, c = *x.shape[:3], x.shape[3] // b**2
        if layer.attrs.mode == "dcr":
            blocks = x.reshape(n, h, w, b, b, c).transpose(0, 1, 3, 2, 4, 5)
        else:
            blocks = x.reshape(n, h, w, c, b, b).transpose(0, 1, 4, 2, 5, 3)
        return [from_nhwc(blocks.reshape(n, h * b, w * b, c), layer.attrs.layout)]


@register
class SpaceToDepth(_Shuffle):
    """The inverse of `DepthToSpace` with the same attributes."""

    family = "Data movement"
    constraints = (image_input, block_divides_image, per_tensor, no_quantized_int64)

    def draw(self, sampler: Sampler) -> list[Operand]:
        dice, b = sampler.dice, sampler.dice.choice(_BLOCK_SIZES)
        n, h, w, c = draw_image(Sampler(dice, sampler.attrs, sampler.size // b**2, None))
        sampler.attrs["block_size"] = b
        fresh = layout_shape((n, h * b, w * b, c), sampler.attrs["layout"])
        return [Operand(sampler.first((4,), fresh))]

    def output_shapes(self, layer: Layer[DepthToSpaceAttrs]) -> list[Shape]:
        (n, h, w, c), b = _image(layer), layer.attrs.block_size
        return [layout_shape((n, h // b, w // b, c * b**2), layer.attrs.layout)]

    def reference(self, layer: Layer[DepthToSpaceAttrs], inputs: Sequence[Array]) -> list[Array]:
        x, b = to_nhwc(inputs[0], layer.attrs.layout), layer.attrs.block_size
        n, h, w, c = len(x), x.shape[1] // b, x.shape[2] // b, x.shape[3]
        order = (0, 1, 3, 2, 4, 5) if layer.attrs.mode == "dcr" else (0, 1, 3, 5, 2, 4)
        pixels = x.reshape(n, h, b, w, b, c).transpose(order)
        return [from_nhwc(pixels.reshape(n, h, w, c * b**2), layer.attrs.layout)]
