"""What a refkit layer can say and an Arm NN layer cannot, whatever the backend."""

from refkit.core.layer import Layer
from refkit.ops.base.rules import listed
from refkit.support.rules import rule

INEXPRESSIBLE = "Arm NN cannot describe any other layer."
_MAX_RANK = 5


@rule(
    f"no tensor has more than {_MAX_RANK} axes",
    verified=False,
    note="Arm NN's limit in 2023; 24.05's was not found.",
)
def rank_limit(layer: Layer) -> object:
    return listed(info for info in layer.tensors if info.rank > _MAX_RANK)


@rule(
    "no clamp is fused",
    "Convolution2d",
    "Convolution3d",
    "DepthwiseConvolution2d",
    "ElementwiseBinary",
    "FullyConnected",
    "Pooling2d",
    "Pooling3d",
    "TransposeConvolution2d",
    note="In Arm NN that is an `Activation` layer of its own.",
)
def no_clamp(layer: Layer) -> object:
    return layer.attrs.clamp and f"clamp {list(layer.attrs.clamp)}"


@rule("groups is 1", "Convolution2d", "Convolution3d", "TransposeConvolution2d", note=INEXPRESSIBLE)
def one_group(layer: Layer) -> object:
    return layer.attrs.groups != 1 and f"groups {layer.attrs.groups}"


@rule("the window is not dilated", "Pooling2d", "Pooling3d", note=INEXPRESSIBLE)
def undilated_pooling(layer: Layer) -> object:
    return set(layer.attrs.dilation) != {1} and f"dilation {list(layer.attrs.dilation)}"


@rule("no input is empty")
def nonempty(layer: Layer) -> object:
    return listed(info for info in layer.inputs if not info.size)


LIMITS = (rank_limit, no_clamp, one_group, undilated_pooling)
