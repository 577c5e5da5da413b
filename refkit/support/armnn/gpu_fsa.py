"""Arm NN's GpuFsa backend, which asks Compute Library's dynamic fusion operators."""

from refkit.core.dtypes import Shape
from refkit.core.layer import Layer
from refkit.core.tensor import MAX_RANK
from refkit.ops.base.convolving import channels_match
from refkit.ops.base.declaration import Constraint
from refkit.ops.base.rules import listed, shapes_clash
from refkit.ops.base.windows import positive_dilation, positive_stride
from refkit.ops.convolution import depthwise_weights
from refkit.ops.resize import one_coordinate_mode, positive_size
from refkit.support.armnn.data_types import (
    FLOAT,
    data_type,
    equal_input_types,
    output_type,
    outside,
    type_rule,
)
from refkit.support.armnn.limits import INEXPRESSIBLE, LIMITS, nonempty
from refkit.support.rules import Rule, RuleSet, rule

_BINARY, _MATMUL = "ElementwiseBinary", "BatchMatMul"
_CONVOLUTION, _DEPTHWISE = _CONVOLUTIONS = ("Convolution2d", "DepthwiseConvolution2d")
_IMAGES = (*_CONVOLUTIONS, "Pooling2d", "Resize")


def _adopted(constraint: Constraint, *ops: str) -> Rule:
    """A constraint of refkit's op that the backend checks too."""
    return Rule(constraint.name, constraint.rule, ops, constraint.check)


def _aligned(layer: Layer) -> list[Shape]:
    """The inputs' shapes as Compute Library holds them: a missing axis has length 1."""
    return [(1,) * (MAX_RANK - info.rank) + info.shape for info in layer.inputs]


def _shapes(layer: Layer) -> str:
    return " and ".join(str(list(info.shape)) for info in layer.inputs)


@rule("the layer is not a Softmax", "Softmax", note="Compute Library has no kernel for it.")
def no_softmax(layer: Layer) -> object:
    return layer


@rule(
    "the layer is not a Reshape",
    "Reshape",
    verified=False,
    note="Arm NN's tests expect a refusal and there is no kernel, but no check for it was found.",
)
def no_reshape(layer: Layer) -> object:
    return layer


@rule("the function is sigmoid or tanh", "Activation")
def activation_function(layer: Layer) -> object:
    return layer.variant not in ("sigmoid", "tanh") and layer.variant


@rule("tanh has alpha and beta of 1", "Activation")
def unit_tanh(layer: Layer) -> object:
    alpha, beta = layer.attrs.alpha, layer.attrs.beta
    return layer.variant == "tanh" and (alpha, beta) != (1, 1) and f"alpha {alpha}, beta {beta}"


@rule("the cast is from Float32 to Float16, or back", "Cast")
def cast_types(layer: Layer) -> object:
    return set(map(data_type, layer.tensors)) != set(FLOAT) and listed(layer.tensors)


@rule("the operation is add, sub or mul", _BINARY)
def binary_operation(layer: Layer) -> object:
    return layer.variant not in ("add", "sub", "mul") and layer.variant


@rule(
    "add takes Float32, Float16 or Signed32",
    _BINARY,
    verified=False,
    note="Read in a revision of early 2024, which may not be the one released. "
    "There Boolean passes too, as Compute Library's U8.",
)
def add_types(layer: Layer) -> object:
    return layer.variant == "add" and outside((*FLOAT, "Signed32"), layer.inputs[:1])


@rule("sub and mul take Float32 or Float16", _BINARY)
def sub_mul_types(layer: Layer) -> object:
    return layer.variant != "add" and outside(FLOAT, layer.inputs[:1])


@rule("the shapes broadcast", _BINARY)
def shapes_broadcast(layer: Layer) -> object:
    return shapes_clash(layer.inputs[0].shape, layer.inputs[1].shape)


@rule("one input has the output's shape already", _BINARY)
def one_sided_broadcast(layer: Layer) -> object:
    shapes = _aligned(layer)
    return tuple(map(max, *shapes)) not in shapes and _shapes(layer)


@rule(
    "axes −2 and −3 are both broadcast, or neither is",
    _BINARY,
    note="An axis that both inputs lack, or hold at length 1, is not broadcast.",
)
def paired_broadcast(layer: Layer) -> object:
    a, b = _aligned(layer)
    return (a[-2] == b[-2]) != (a[-3] == b[-3]) and _shapes(layer)


@rule("no axis before the last three is broadcast", _BINARY)
def inner_broadcast(layer: Layer) -> object:
    a, b = _aligned(layer)
    return a[:-3] != b[:-3] and _shapes(layer)


@rule("transpose_a comes only with transpose_b", _MATMUL)
def matmul_transposes(layer: Layer) -> object:
    return layer.attrs.transpose_a and not layer.attrs.transpose_b and "transpose_a alone"


@rule("the inner lengths match after the transposes", _MATMUL)
def inner_lengths(layer: Layer) -> object:
    a, b = _aligned(layer)
    columns, rows = a[-1 - layer.attrs.transpose_a], b[-2 + layer.attrs.transpose_b]
    return columns != rows and f"{columns} and {rows}"


@rule("the batch axes are equal, without broadcasting", _MATMUL)
def equal_batches(layer: Layer) -> object:
    a, b = _aligned(layer)
    return a[:-2] != b[:-2] and _shapes(layer)


@rule("the input and any weights have rank 4", *_IMAGES, note=INEXPRESSIBLE)
def image_ranks(layer: Layer) -> object:
    return listed(info for info in layer.inputs[:2] if info.rank != 4)


@rule("the layout is nhwc", *_IMAGES)
def nhwc_layout(layer: Layer) -> object:
    return layer.attrs.layout != "nhwc" and layer.attrs.layout


def _variable_weights(layer: Layer) -> object:
    return not layer.inputs[1].constant and f"{layer.inputs[1]}, not constant"


constant_convolution_weights = Rule(
    "constant_convolution_weights",
    "the weights are constant",
    (_CONVOLUTION,),
    _variable_weights,
    verified=False,
    note="Arm NN passes the flag on. Compute Library ignored it in early 2023; "
    "no later revision was found.",
)
constant_depthwise_weights = Rule(
    "constant_depthwise_weights", "the weights are constant", (_DEPTHWISE,), _variable_weights
)


@rule("a bias has one axis, as long as the output's channels", *_CONVOLUTIONS)
def bias_shape(layer: Layer) -> object:
    channels = layer.inputs[1].shape[0 if layer.op == _CONVOLUTION else 3]
    wrong = listed(bias for bias in layer.inputs[2:] if bias.shape != (channels,))
    return wrong and f"{wrong} for {channels} channels"


@rule("the function is max or average", "Pooling2d", note="Upstream stops l2 by an assertion.")
def pooling_function(layer: Layer) -> object:
    return layer.variant not in ("max", "average") and layer.variant


@rule("count_padding is false, even for max", "Pooling2d")
def padding_excluded(layer: Layer) -> object:
    return layer.attrs.count_padding and "count_padding true"


gpu_fsa = RuleSet(
    "gpu_fsa",
    layers=("Activation", "Cast", "Reshape", "Softmax", _BINARY, _MATMUL, *_IMAGES),
    rules=(
        no_softmax,
        no_reshape,
        *LIMITS,
        nonempty,
        activation_function,
        unit_tanh,
        binary_operation,
        type_rule("float_input", "input", FLOAT, "Activation", _MATMUL, *_IMAGES),
        add_types,
        sub_mul_types,
        cast_types,
        equal_input_types(_BINARY, _MATMUL, *_CONVOLUTIONS),
        output_type(
            "Activation",
            _BINARY,
            _MATMUL,
            *_IMAGES,
            note="Upstream never reads the output's info, and writes the input's type.",
        ),
        shapes_broadcast,
        one_sided_broadcast,
        paired_broadcast,
        inner_broadcast,
        matmul_transposes,
        inner_lengths,
        equal_batches,
        image_ranks,
        nhwc_layout,
        constant_convolution_weights,
        constant_depthwise_weights,
        _adopted(channels_match, _CONVOLUTION),
        _adopted(depthwise_weights, _DEPTHWISE),
        _adopted(positive_stride, _DEPTHWISE),
        _adopted(positive_dilation, _DEPTHWISE),
        bias_shape,
        pooling_function,
        padding_excluded,
        _adopted(positive_size, "Resize"),
        _adopted(one_coordinate_mode, "Resize"),
    ),
    about="""
Arm NN 24.05's GpuFsa backend, on a GPU that has float16. Its choice of layer types and infos is
that release's. The rules are from Compute Library revisions of 2023 and 2024. Upstream also checks
a depthwise convolution against tile sizes that it tunes for each GPU. This set assumes that they
fit: Valhall's tables choose them from the stride, the dilation and the depth multiplier.
""",
)
