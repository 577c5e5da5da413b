"""Faults in graph rewrites: a layer computes what a wrong fusion with its neighbour would."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from refkit.core.dtypes import BOOL, Array
from refkit.core.layer import Layer

_LINEAR = "Conv Depthwise FullyConnected"


def _shared_with(s: Site, op: str) -> Layer | None:
    """A reader that could be fused, if the tensor has other readers too."""
    return next((x for x in s.readers if x.op == op), None) if len(s.readers) > 1 else None


def _padded_with_zeros(c: Call) -> Array:
    return c.exact(c.before.exact(mode="constant", value=0.0))


def _inside(c: Call) -> Array:
    """One where the Pad before this layer put data, and zero where it put padding."""
    return c.before.exact(np.ones(c.before.shape), mode="constant", value=0.0)


def _constant_operand(s: Site) -> bool:
    return s.other.constant and s.shape == s.target.shape


@fault(Kind.SHARED, "Conv float32", "shared", lambda s: _shared_with(s, "Activation"))
def relu_is_fused_into_a_shared_conv(c: Call) -> Array:
    return np.maximum(c.y, 0) if any(x.variant == "relu" for x in c.readers) else c.y


@fault(Kind.SHARED, "Binary add qint8", "shared", lambda s: _shared_with(s, "Output"))
def relu_is_fused_into_an_add_that_is_an_output(c: Call) -> Array:
    return np.maximum(c.y, 0) if any(x.variant == "relu" for x in c.readers) else c.y


@fault(Kind.SHARED, "BatchNormalization", "shared", after="Conv Depthwise")
def batch_norm_is_folded_into_shared_weights(c: Call) -> Array:
    assert c.graph and c.before.node
    weights = c.before.node.inputs[1]
    users = sum(weights in node.inputs for node in c.graph.op_nodes)
    return c.exact(None, None, None, c.values[3] ** 2) if users > 1 else c.y


@fault(Kind.SHARED, "Pad", "shape", lambda s: _shared_with(s, "Convolution2d"))
def shared_pad_is_removed_once_folded(c: Call) -> Array:
    return np.resize(c.x, c.target.shape)


@fault(Kind.SHARED, "Activation", "shared")
def twin_layers_are_merged_whatever_their_attributes(c: Call) -> Array:
    assert c.node
    first = c.first_run(c.node.name, (c.node.inputs, c.attrs.function))
    return c.memory.calls[first].y


@fault(Kind.SHARED, "Binary sub div", "shared")
def twin_layers_are_merged_whatever_their_operand_order(c: Call) -> Array:
    assert c.node
    first = c.first_run(c.node.name, (frozenset(c.node.inputs), c.attrs))
    return c.memory.calls[first].y


@fault(Kind.PAD_FOLD, "Pooling2d average q8", "border", after="Pad")
def pad_is_folded_into_a_pool_that_skips_padding(c: Call) -> Array:
    return c.y if c.attrs.count_padding else c.y / np.maximum(c.exact(_inside(c)), 1e-9)


@fault(Kind.PAD_FOLD, "Conv float32", "border", after="Pad")
def mirror_pad_is_folded_into_conv(c: Call) -> Array:
    return c.y if c.before.attrs.mode == "constant" else _padded_with_zeros(c)


@fault(Kind.PAD_FOLD, "Depthwise qint8", "border", after="Pad")
def nonzero_pad_is_folded_into_depthwise(c: Call) -> Array:
    return _padded_with_zeros(c) if c.before.attrs.value else c.y


@fault(Kind.PAD_FOLD, "Conv", "geometry", lambda s: any(s.attrs.padding), after="Pad")
def folded_pad_replaces_the_convs_own(c: Call) -> Array:
    return c.exact(padding=(0, 0, 0, 0))


@fault(Kind.PAD_FOLD, "Pad", "border", after="Pad")
def pads_with_different_values_are_merged(c: Call) -> Array:
    return c.exact(c.before.exact(mode=c.attrs.mode, value=c.attrs.value))


@fault(Kind.CONVERSION, "ConvertFp16ToFp32", "conversion_removed", after="ConvertFp32ToFp16")
def float16_round_trip_is_removed(c: Call) -> Array:
    return c.before.x


@fault(Kind.CONVERSION, "Cast", "conversion_removed", lambda s: s.target.dtype == BOOL, "Cast")
def cast_to_bool_skips_the_cast_before_it(c: Call) -> Array:
    return c.before.x != 0


@fault(Kind.CONVERSION, "Cast int32", "conversion_removed", after="Cast float32")
def integer_round_trip_is_removed(c: Call) -> Array:
    return c.before.x if c.target.is_float else c.y


@fault(Kind.CONVERSION, "Dequantize", "conversion_removed", after="Quantize float32")
def fake_quantization_is_removed(c: Call) -> Array:
    return c.before.x


@fault(Kind.CONVERSION, "Quantize", "zero_point", after="Dequantize")
def requantizing_pair_is_removed(c: Call) -> Array:
    return c.before.codes[0] if c.target.dtype == c.before.source.dtype else c.y


@fault(Kind.PERMUTATION, "Transpose", "reordered", after="Transpose")
def transposes_are_composed_in_the_wrong_order(c: Call) -> Array:
    return c.before.exact(c.exact(c.before.x)).reshape(c.target.shape)


@fault(Kind.PERMUTATION, "Softmax", "axis", after="Transpose")
def transpose_sinks_past_softmax_without_its_axis(c: Call) -> Array:
    return c.before.exact(c.exact(c.before.x))


@fault(Kind.PERMUTATION, "Mean", "axis", after="Transpose")
def transpose_sinks_past_mean_with_inverted_axes(c: Call) -> Array:
    axes = np.argsort(c.before.attrs.permutation)[list(c.attrs.axes)]
    return np.resize(c.before.x.mean(tuple(axes)), c.target.shape)


@fault(Kind.PERMUTATION, "BatchMatMul", "reordered", lambda s: s.rank > 2, after="Transpose")
def batch_transpose_is_folded_into_matmul(c: Call) -> Array:
    return c.exact(c.before.x.mT.reshape(c.shape))


@fault(Kind.ALGEBRA, "BatchNormalization", "bias", after="Conv")
def folded_batch_norm_leaves_the_bias_unscaled(c: Call) -> Array:
    return c.exact(c.before.products()) + c.before.per_channel(c.before.bias)


@fault(Kind.ALGEBRA, "BatchNormalization", "unclamped", after=_LINEAR)
def batch_norm_is_folded_across_a_clamp(c: Call) -> Array:
    return c.before.clamped(c.exact(c.before.exact(clamp=None)))


@fault(Kind.ALGEBRA, "Quantize", "unclamped", after="Activation relu")
def relu_before_quantize_is_dropped(c: Call) -> Array:
    return c.before.x


@fault(Kind.ALGEBRA, "Activation relu clamp", "unclamped", after=_LINEAR)
def fused_activation_replaces_the_layers_clamp(c: Call) -> Array:
    return c.exact(c.before.exact(clamp=None))


@fault(Kind.ALGEBRA, "Binary mul", "bias", _constant_operand, after=_LINEAR)
def folded_scale_misses_the_bias(c: Call) -> Array:
    return c.exact(c.before.products()) + c.before.per_channel(c.before.bias)


@fault(Kind.ALGEBRA, "Pooling2d max", "sign", after="Binary mul")
def negative_scale_is_moved_past_max_pool(c: Call) -> Array:
    return -c.exact(-c.x) if c.before.other.constant and (c.before.w < 0).all() else c.y


@fault(Kind.ALGEBRA, "Conv", "border", lambda s: any(s.attrs.padding), "BatchNormalization")
def batch_norm_is_folded_forward_across_padding(c: Call) -> Array:
    shift = c.before.exact(np.zeros(c.before.shape))
    inside = (
        c.products(shift).take([c.result[1] // 2], c.axes[1]).take([c.result[2] // 2], c.axes[2])
    )
    return c.finished(c.products(c.x - shift) + inside)


@fault(Kind.FUSED_SHAPE, "Binary add", "shape", after="BatchMatMul FullyConnected")
def folded_bias_loses_its_rank(c: Call) -> Array:
    return c.y.reshape(c.shape) if c.other.constant and c.size == c.source.size else c.y


@fault(Kind.FUSED_SHAPE, "Binary mul", "shape", lambda s: s.size > s.source.size, "BatchMatMul")
def folded_scale_cannot_enlarge_its_result(c: Call) -> Array:
    return np.resize(c.y, c.shape) if c.other.constant else c.y


@fault(Kind.FUSED_SHAPE, "Binary add", "axis", _constant_operand, after="Conv")
def constant_along_any_axis_is_taken_for_a_bias(c: Call) -> Array:
    return c.exact(None, c.before.per_channel(c.w)) if c.w.size == c.before.channels else c.y


@fault(
    Kind.PERMUTATION, "Reshape", "reordered", lambda s: s.target.rank == 2, after="Pooling2d nhwc"
)
def flatten_after_pool_keeps_planar_order(c: Call) -> Array:
    return c.x.transpose(0, 3, 1, 2).reshape(c.target.shape)


@fault(
    Kind.SHARED,
    "BatchMatMul",
    "reordered",
    lambda s: s.node and len(set(s.node.inputs)) == 1 and not s.attrs.transpose_a,
)
def matmul_of_itself_assumed_symmetric(c: Call) -> Array:
    return c.exact(transpose_b=True)


@fault(Kind.PAD_FOLD, "Depthwise", "border", after="Pad")
def reflect_pad_folded_into_depthwise(c: Call) -> Array:
    return c.exact(c.before.exact(mode="constant", value=0.0))


@fault(Kind.CONVERSION, "Quantize", "conversion_removed", after="Quantize")
def requantizations_merged(c: Call) -> Array:
    return c.before.x


@fault(Kind.CONVERSION, "Cast bool", "conversion_removed", after="Cast")
def cast_through_bool_removed(c: Call) -> Array:
    return c.before.x


@fault(Kind.ALGEBRA, "Activation sqrt", "sign", after="Activation square")
def sqrt_of_square_removed(c: Call) -> Array:
    return c.before.x


@fault(
    Kind.FUSED_SHAPE, "Binary mul", "shape", lambda s: s.other.constant and s.size > s.source.size
)
def multiply_by_ones_removed_despite_broadcast(c: Call) -> Array:
    return c.x if (c.w == 1).all() else c.y
