"""The conventions of TFLite's reference kernels, which the runtimes made from them share.

docs/reference/findings/litert.md gives the reason for each.
"""

import math
from dataclasses import replace

from refkit.backends.runtimes.products import is_product
from refkit.core.dtypes import FLOAT32, INT8, INT16
from refkit.core.layer import Layer
from refkit.core.numerics import IEEE, Numerics
from refkit.formats.tflite.elementwise import CLAMPS
from refkit.formats.tflite.operators import FUSED_ACTIVATIONS
from refkit.formats.tflite.weights import is_dynamic_range
from refkit.formats.tflite.writer import is_widened

# Operators with a fused activation, whose NONE still clamps to the finite range, and the ops that
# are spelled out in those.
_CLAMPING = (
    *("add", "sub", "mul", "div", "max", "average", "l2"),
    *("Convolution2d", "DepthwiseConvolution2d", "FullyConnected", "FullyConnectedHybrid"),
    *("Convolution3d", "TransposeConvolution2d"),
    *("reciprocal", "linear", "softplus", "elu", "BatchNormalization", "MultiplyScaleFactor"),
)
# These select by comparing. In the last, a clamped infinity times zero is no longer NaN.
_LOSING_NAN = ("maximum", "minimum", "max", "MultiplyScaleFactor")
_VECTOR_CLAMPING = ("DepthwiseConvolution2d", "Convolution3d")
_GELUS = ("gelu", "gelu_tanh")
_NAMED_BY_VARIANT = (
    "Activation",
    "ElementwiseBinary",
    "Pooling2d",
    "Pooling3d",
    "Resize",
    "ElementwiseUnary",
)


def kernel_name(layer: Layer) -> str:
    return layer.variant if layer.op in _NAMED_BY_VARIANT else layer.op


def reference_numerics(layer: Layer) -> Numerics:
    name, y = kernel_name(layer), layer.outputs[0]
    if y.quantized:
        # More than this share of the range is a defect, whatever its cause.
        limit = 2 ** (8 * y.dtype.itemsize) // 64
        return Numerics(lookup_steps=min(_fixed_point_steps(layer), limit))
    if not y.is_float:
        return IEEE
    return Numerics(
        quantizes_activations=is_dynamic_range(layer),
        clamps_infinities=name in _CLAMPING or is_widened(layer),
        nan_unspecified=name in _LOSING_NAN or _is_extreme(layer) or _clamps_by_comparing(layer),
    )


def optimized_numerics(layer: Layer) -> Numerics:
    """Two optimized kernels clamp with vector instructions, which drop a NaN."""
    declared = reference_numerics(layer)
    vectorized = layer.op in _VECTOR_CLAMPING and layer.outputs[0].dtype == FLOAT32
    return replace(declared, nan_unspecified=True) if vectorized else declared


def _is_extreme(layer: Layer) -> bool:
    return layer.op == "Reduce" and layer.variant in ("max", "min")


def has_clamp(layer: Layer) -> bool:
    return getattr(layer.attrs, "clamp", None) is not None


def _clamps_by_comparing(layer: Layer) -> bool:
    """Whether a clamp is written as MAXIMUM and MINIMUM."""
    attrs, name = layer.attrs, kernel_name(layer)
    if name == "L2Normalization":
        return is_widened(layer)
    if name == "clamp":
        return (attrs.min, attrs.max) not in CLAMPS
    return has_clamp(layer) and not (name in _CLAMPING and attrs.clamp in FUSED_ACTIVATIONS)


def _fixed_point_steps(layer: Layer) -> float:
    name, x, y = kernel_name(layer), layer.inputs[0], layer.outputs[0]
    if name == "bilinear" and y.dtype in (INT8, INT16):
        # The ratio of sizes is rounded to 2⁻¹⁰, and each pixel adds that error to the position.
        # Rounded up to a power of two, so that a report lists few declarations.
        drift = 2 ** (8 * y.dtype.itemsize) * (sum(layer.attrs.size) + 2) // 2**11
        return _power_of_two_above(drift + 1)
    if y.dtype != INT16:
        return 0
    if is_product(layer):
        # A 64-bit sum is rescaled by a multiplier of 15 bits.
        return 1.5
    if layer.variant == "prod":
        # So is each product in turn, which is then rounded: a step and a half for each factor.
        return _power_of_two_above(1 + 1.5 * x.size / max(y.size, 1))
    if name in _GELUS:
        # Straight lines between every 128th code cut a corner by a quarter of that, at slope 1.13.
        return _power_of_two_above(2 + 37 * x.scales.max() / y.scales.min())
    if name == "exp":
        # The same table. The slope is the result, so the corner where it saturates is the worst.
        return _power_of_two_above(2 + 32 * x.scales.max() * 2**15)
    if name == "rsqrt":
        # The same table. At the code where it saturates, the slope is 2¹⁴ steps over that code.
        saturating_code = (2**15 * float(y.scales.min())) ** -2 / float(x.scales.max())
        return _power_of_two_above(2 + 32 * 2**14 / saturating_code)
    if name == "Softmax":
        # The table of exponentials ends at e⁻¹⁰, so each element may add two steps to the sum.
        return _power_of_two_above(8 + 2 * y.shape[layer.attrs.axis])
    return 16 if name in ("sigmoid", "tanh") else 0


def _power_of_two_above(value: float) -> int:
    return 1 << (math.ceil(value) - 1).bit_length()
