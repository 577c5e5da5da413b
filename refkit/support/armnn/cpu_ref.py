"""Arm NN's reference backend, CpuRef, which checks little but types."""

from dataclasses import replace

from refkit.core.layer import Layer
from refkit.core.tensor import TensorInfo
from refkit.ops.base.rules import listed
from refkit.support.armnn.cpu_ref_functions import FUNCTION_RULES
from refkit.support.armnn.cpu_ref_indexing import INDEXING_RULES
from refkit.support.armnn.data_types import (
    BASIC,
    EIGHT_BIT,
    FLOAT,
    QUANTIZED,
    REAL,
    data_type,
    either,
    equal_input_types,
    output_type,
    outside,
    stored_type,
    type_rule,
    unequal,
)
from refkit.support.armnn.limits import INEXPRESSIBLE, LIMITS, nonempty
from refkit.support.queries import LEGACY
from refkit.support.rules import RuleSet, rule

_CASTABLE = (*BASIC, "Signed32")

_BINARY = ("ElementwiseBinary", *LEGACY)
_CONVOLUTIONS = (
    "Convolution2d",
    "DepthwiseConvolution2d",
    "Convolution3d",
    "TransposeConvolution2d",
)
_CONVERSIONS = ("ConvertFp16ToFp32", "ConvertFp32ToFp16")
_NORMALIZATION, _DENSE = "BatchNormalization", "FullyConnected"
_BASIC_OPS = (
    *("Activation", "BatchMatMul", _NORMALIZATION, _DENSE),
    *("Mean", "Pad", "Pooling2d", "Resize"),
    *("DepthToSpace", "Pooling3d", "SpaceToDepth", "Split"),
    *("L2Normalization", "Prelu"),
)
_NUMERIC_OPS = (*_BINARY, "Concat", "Gather", "GatherNd", "Reduce")
_TYPE_KEEPING = (
    *(*_BASIC_OPS, *_NUMERIC_OPS, *_CONVOLUTIONS),
    *("ScatterNd", "Softmax", "StridedSlice", "Transpose"),
    *("ElementwiseUnary", "LogSoftmax"),
)
_OTHERS = ("ArgMinMax", "BroadcastTo", "Comparison", "LogicalBinary", "Reshape", "Tile")
_RECODING = ("Cast", "Dequantize", "Quantize")


def _rank(info: TensorInfo) -> int:
    """Arm NN gives a scalar one axis."""
    return max(info.rank, 1)


@rule(
    "the operation is not floor_div, mod or floor_mod",
    "ElementwiseBinary",
    note="Arm NN has no such operations; it treats a div as a floor_div by the layer's name.",
)
def no_floor_div(layer: Layer) -> object:
    return layer.variant in ("floor_div", "mod", "floor_mod") and layer.variant


@rule("the function is not silu, hard_sigmoid, gelu_tanh or mish", "Activation", note=INEXPRESSIBLE)
def activation_function(layer: Layer) -> object:
    return layer.variant in ("silu", "hard_sigmoid", "gelu_tanh", "mish") and layer.variant


@rule("the mode is constant, reflect or symmetric", "Pad", note=INEXPRESSIBLE)
def padding_mode(layer: Layer) -> object:
    return layer.attrs.mode == "edge" and layer.attrs.mode


@rule(
    "the input has rank 4, with channels on axis 1 or 3",
    _NORMALIZATION,
    verified=False,
    note="The query does not check this, but the layer has a layout in place of an axis.",
)
def channel_axis(layer: Layer) -> object:
    x, axis = layer.inputs[0], layer.attrs.axis
    return not (x.rank == 4 and axis in (1, 3, -1, -3)) and f"axis {axis} of {x}"


@rule("mean, variance, beta and gamma are constant", _NORMALIZATION, note=INEXPRESSIBLE)
def constant_parameters(layer: Layer) -> object:
    variable = listed(info for info in layer.inputs[1:] if not info.constant)
    return variable and f"{variable}, not constant"


@rule(f"mean, variance, beta and gamma are {either(BASIC)}", _NORMALIZATION)
def parameter_types(layer: Layer) -> object:
    return outside(BASIC, layer.inputs[1:])


@rule(
    "the output has rank 2",
    _DENSE,
    verified=False,
    note="The query does not check this, but the layer flattens its input to a matrix.",
)
def matrix_output(layer: Layer) -> object:
    return layer.outputs[0].rank != 2 and layer.outputs[0]


@rule(
    f"the input and the output are stored as {either(_CASTABLE)} is",
    "Cast",
    note="The layer ignores quantization, so it takes plain 8-bit and 16-bit integers too. "
    "By 2024 it also took Signed64.",
)
def cast_types(layer: Layer) -> object:
    return listed(info for info in layer.tensors if stored_type(info) not in _CASTABLE)


@rule("the types are those in the layer's name", *_CONVERSIONS)
def conversion_types(layer: Layer) -> object:
    expected = FLOAT if layer.op == "ConvertFp32ToFp16" else FLOAT[::-1]
    return tuple(map(data_type, layer.tensors)) != expected and listed(layer.tensors)


@rule("the input is not quantized per axis", "Dequantize")
def per_tensor(layer: Layer) -> object:
    return layer.inputs[0].axis is not None and layer.inputs[0]


@rule("the weights are 8-bit for an 8-bit input, and otherwise of its type", *_CONVOLUTIONS)
def convolution_weights(layer: Layer) -> object:
    operands = layer.inputs[:2]
    return outside(EIGHT_BIT, operands) and unequal(operands)


@rule("a bias is Float32, Float16 or Signed32", *_CONVOLUTIONS)
def convolution_bias(layer: Layer) -> object:
    return outside((*FLOAT, "Signed32"), layer.inputs[2:])


@rule("the weights have the input's type", _DENSE)
def weights_type(layer: Layer) -> object:
    return unequal(layer.inputs[:2])


@rule("a bias has the type of float weights, and is Signed32 for quantized ones", _DENSE)
def bias_type(layer: Layer) -> object:
    weights = data_type(layer.inputs[1])
    return outside([weights if weights in FLOAT else "Signed32"], layer.inputs[2:])


@rule("a bias has one axis", _DENSE)
def bias_rank(layer: Layer) -> object:
    return listed(bias for bias in layer.inputs[2:] if _rank(bias) != 1)


@rule(
    "each input broadcasts to the output's shape", "Comparison", "LogicalBinary", "Prelu", *_BINARY
)
def shapes_broadcast(layer: Layer) -> object:
    (output,) = layer.outputs
    fits = all(
        _rank(info) <= _rank(output)
        and all(
            m in (1, n) for m, n in zip(info.shape[::-1], (*output.shape[::-1], 1), strict=False)
        )
        for info in layer.inputs
    )
    return not fits and listed(layer.tensors)


@rule("the input and the output have one rank", "Activation")
def same_rank(layer: Layer) -> object:
    return len(set(map(_rank, layer.tensors))) > 1 and listed(layer.tensors)


@rule(
    "the input and the output have as many elements",
    *_RECODING,
    "ElementwiseUnary",
    "L2Normalization",
)
def same_size(layer: Layer) -> object:
    return len({info.size for info in layer.tensors}) > 1 and listed(layer.tensors)


@rule("both inputs have rank 2 or more", "BatchMatMul")
def matrix_ranks(layer: Layer) -> object:
    return listed(info for info in layer.inputs if info.rank < 2)


@rule("the output has the rank that axes and keep_dims give it", "Mean")
def mean_rank(layer: Layer) -> object:
    x, y = layer.tensors
    # No axes means all of them to Arm NN.
    dropped = 0 if layer.attrs.keep_dims else len(layer.attrs.axes) or x.rank
    rank = max(x.rank - dropped, 1)
    return _rank(y) != rank and f"{y} where rank {rank} follows"


cpu_ref = RuleSet(
    "cpu_ref",
    layers=(*_TYPE_KEEPING, *_RECODING, *_CONVERSIONS, *_OTHERS),
    rules=(
        *LIMITS,
        replace(
            nonempty,
            verified=False,
            note="The backend does not check this, but its kernels are not known to cope.",
        ),
        no_floor_div,
        activation_function,
        padding_mode,
        channel_axis,
        constant_parameters,
        matrix_output,
        *INDEXING_RULES,
        *FUNCTION_RULES,
        type_rule(
            "basic_types",
            "input",
            BASIC,
            *_BASIC_OPS,
            note="By 2024 `Resize` also took BFloat16 and QSymmS8.",
        ),
        type_rule("real_types", "input", REAL, *_CONVOLUTIONS, "Quantize", "Softmax"),
        type_rule("numeric_types", "input", (*BASIC, "Signed32"), *_NUMERIC_OPS),
        type_rule("comparison_types", "input", (*BASIC, "Signed32", "Boolean"), "Comparison"),
        type_rule("transpose_types", "input", (*BASIC, "BFloat16"), "Transpose"),
        type_rule("reshape_types", "input", (*BASIC, "BFloat16", "Signed32", "Boolean"), "Reshape"),
        type_rule("dequantize_types", "input", (*QUANTIZED, "Float16"), "Dequantize"),
        type_rule("constant_types", "output", (*REAL, "Signed32"), "Constant"),
        cast_types,
        conversion_types,
        per_tensor,
        equal_input_types(*_BINARY, "BatchMatMul", "Comparison", "Concat", "Prelu"),
        parameter_types,
        convolution_weights,
        convolution_bias,
        weights_type,
        bias_type,
        bias_rank,
        output_type(*_TYPE_KEEPING),
        type_rule("boolean_output", "output", ("Boolean",), "Comparison"),
        type_rule("quantized_output", "output", QUANTIZED, "Quantize"),
        type_rule("float_output", "output", FLOAT, "Dequantize"),
        shapes_broadcast,
        same_rank,
        same_size,
        matrix_ranks,
        mean_rank,
    ),
    about="""
Arm NN's CpuRef backend, for refkit's ops and the layers that `ElementwiseBinary` replaced. The
rules are from a revision of 2024. Where early 2023 took fewer types, the set keeps to those.
CpuRef has many other layers, which this set refuses because it does not model them: `Stack`, its
LSTMs, and an instance normalization with one gain for all channels. `Split` is its `Splitter`.
It refuses `Permute` because refkit's is onert's; Arm NN's is refkit's `Transpose`.
""",
)
