"""Two-dimensional convolutions. A depthwise one is a grouped one with other weight axes."""

from typing import Annotated

from refkit.core.attributes import Role
from refkit.core.dtypes import Shape
from refkit.core.layer import Layer
from refkit.ops.base.convolving import GEOMETRY, Convolution, GroupedConvolution
from refkit.ops.base.declaration import constraint
from refkit.ops.base.random_windows import draw_windows
from refkit.ops.base.registry import register
from refkit.ops.base.sampler import Operand, Sampler
from refkit.ops.base.weighted import bias_shape, drawn_operands
from refkit.ops.base.windows import (
    WindowAttrs,
    nhwc_shape,
)


class ConvolutionAttrs(WindowAttrs, frozen=True, kw_only=True):
    groups: Annotated[int, Role.LENGTH] = 1


@register
class Convolution2d(GroupedConvolution[ConvolutionAttrs]):
    """Cross-correlation with weights in OHWI (`nhwc`) or OIHW (`nchw`), plus bias, then `clamp`.

    `stride` and `dilation` are [h, w]. `padding` is [top, bottom, left, right], and holds real
    zero. x may be float while the weights are quantized.
    """

    family = "Convolution"
    common = True


@constraint("the weights are [1, H, W, C·M] for the C channels of x, with C and M at least 1")
def depthwise_weights(layer: Layer[WindowAttrs]) -> object:
    channels = nhwc_shape(layer.inputs[0].shape, layer.attrs.layout)[3]
    shape = layer.inputs[1].shape
    fits = shape[0] == 1 and 0 < channels <= shape[3] and shape[3] % channels == 0
    return not fits and f"{list(shape)} for {channels} channels"


@register
class DepthwiseConvolution2d(Convolution[WindowAttrs]):
    """A convolution in which output channel o reads input channel o div M alone.

    The weights are [1, H, W, C·M] in both layouts.
    """

    family = "Convolution"
    common = True
    constraints = (*GEOMETRY, depthwise_weights, bias_shape(3))

    def draw(self, sampler: Sampler) -> list[Operand]:
        channels, window = draw_windows(sampler)
        multiplier = sampler.dice.choice((1, 1, 1, 1, 2, 2, 3, 4, 8))
        return drawn_operands(sampler, (1, *window, channels * multiplier), 3)

    def ohwi_axes(self, layer: Layer) -> Shape:
        return 3, 1, 2, 0
