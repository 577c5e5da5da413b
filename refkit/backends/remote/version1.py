"""What a program that speaks version 1 of the protocol can read. These lists never grow."""

from typing import Any

from refkit.core.dtypes import NAMES
from refkit.core.errors import Inexpressible
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics

_DTYPES = "float32 float16 bfloat16 int8 uint8 int16 int32 uint32 int64 bool"
_WINDOW = "layout stride dilation padding clamp"
_ATTRIBUTES = {
    "Activation": "function alpha beta min max",
    "BatchMatMul": "transpose_a transpose_b",
    "BatchNormalization": "axis epsilon",
    "Comparison": "operation",
    "Concat": "axis",
    "Convolution2d": f"{_WINDOW} groups",
    "DepthwiseConvolution2d": _WINDOW,
    "ElementwiseBinary": "operation clamp",
    "FullyConnected": "clamp",
    "Mean": "axes keep_dims",
    "MultiplyScaleFactor": "multiplier",
    "Pad": "padding mode value",
    "Permute": "type source_padding destination_padding",
    "Pooling2d": f"{_WINDOW} function window rounding count_padding",
    "Reshape": "shape",
    "Resize": "size method align_corners half_pixel_centers layout",
    "Softmax": "axis beta",
    "Transpose": "permutation",
    **dict.fromkeys(("Input", "Constant", "Output"), ""),
    **dict.fromkeys(("Cast", "Quantize", "Dequantize"), ""),
    **dict.fromkeys(("ConvertBf16ToFp32", "ConvertFp16ToFp32"), ""),
    **dict.fromkeys(("ConvertFp32ToBf16", "ConvertFp32ToFp16"), ""),
    **dict.fromkeys(("FullyConnectedHybrid", "QuantizeSymmetric"), ""),
}
_NUMERICS = (
    *("flushes_subnormals", "nan_unspecified", "clamps_infinities", "accumulator", "operands"),
    *("truncates_sums", "fast_convolution", "quantizes_activations", "elides_conversions"),
    *("lookup_steps", "ties"),
)
_VARIANTS = {
    "Activation": "abs clamp elu gelu hard_swish leaky_relu linear relu sigmoid softplus sqrt "
    "square tanh",
    "Comparison": "equal not_equal greater greater_equal less less_equal",
    "ElementwiseBinary": "add sub mul div maximum minimum power squared_difference floor_div",
    "Permute": "copy nchw_to_nhwc nhwc_to_nchw",
    "Pooling2d": "average l2 max",
    "Resize": "bilinear nearest",
}


def attributes(layer: Layer) -> list[str]:
    """The attributes to send. Raises `Inexpressible` if the layer needs a later version."""
    if needed := _beyond(layer):
        raise Inexpressible(f"{needed} needs version 2 of the protocol; the program speaks 1")
    return _ATTRIBUTES[layer.op].split()


def declared(numerics: Numerics) -> dict[str, Any]:
    """The numerics as version 1 can read them.

    The fields that it lacks are promises, narrow the bounds, or concern ops that it lacks.
    """
    fields = {name: value for name, value in numerics.declared().items() if name in _NUMERICS}
    return fields | dict.fromkeys(fields.keys() & {"quantizes_activations"}, True)


def _beyond(layer: Layer) -> str | None:
    if layer.op not in _ATTRIBUTES:
        return layer.op
    if layer.op in _VARIANTS and layer.variant not in _VARIANTS[layer.op].split():
        return f"{layer.op} {layer.variant}"
    for name in layer.attrs.given():
        if name not in _ATTRIBUTES[layer.op].split():
            return f"the attribute {name}"
    for info in (*layer.inputs, *layer.outputs):
        if info is None:
            return "an absent input"
        if NAMES[info.dtype] not in _DTYPES.split():
            return NAMES[info.dtype]
        if info.blocked:
            return "a tensor with block scales"
    return None
