"""Faults in what a backend keeps, overwrites or claims to support."""

import numpy as np

from faults.call import Call, Site
from faults.fault import fault
from faults.kinds import Kind
from faults.slips import leftover
from refkit.core.coding import encode
from refkit.core.dtypes import Array


def _fits_in_place(s: Site, position: int = 0) -> bool:
    operand = s.inputs[position]
    return operand.shape == s.target.shape and operand.dtype == s.target.dtype


def _overwriting(c: Call, position: int, scratch: Array) -> Array:
    """The right answer, at the cost of an input."""
    y = c.y
    c.stored[position][...] = scratch
    return y


def _in_place(c: Call, position: int = 0) -> Array:
    return _overwriting(c, position, encode(c.y, c.target))


def _is_intermediate(s: Site) -> bool:
    return _fits_in_place(s) and s.producer() is not None


@fault(Kind.STATE, "Conv qint8", "state_leak", lambda s: not s.other.constant)
def conv_packs_variable_weights_once(c: Call) -> Array:
    return c.exact(None, c.first_run(c.w))


@fault(Kind.STATE, "Depthwise float16", "state_leak", lambda s: s.other.constant and s.biased)
def depthwise_packs_a_variable_bias_with_its_weights(c: Call) -> Array:
    return c.exact(None, None, c.first_run(c.bias))


@fault(Kind.STATE, "BatchMatMul float32", "state_leak", lambda s: s.attrs.transpose_b)
def matmul_transposes_b_once(c: Call) -> Array:
    return c.exact(None, c.first_run(c.w))


@fault(Kind.STATE, "Mean float32", "state_leak")
def mean_never_clears_its_sums(c: Call) -> Array:
    return c.y + c.last_run(c.y, 0)


@fault(Kind.STATE, "Pooling2d max quint8", "state_leak")
def max_pool_starts_from_its_last_output(c: Call) -> Array:
    return np.maximum(c.y, c.last_run(c.y, c.y))


@fault(Kind.STATE, "BatchNormalization qint8", "state_leak")
def batch_norm_folds_variable_statistics_once(c: Call) -> Array:
    return c.exact(None, *c.first_run(c.values[1:]))


@fault(Kind.STATE, "Binary mul qint8", "state_leak", lambda s: s.other.size == 1)
def mul_keeps_a_variable_scalar(c: Call) -> Array:
    return c.exact(None, c.first_run(c.w))


@fault(Kind.STATE, "Resize bilinear float32", "state_leak")
def resize_leftovers_come_from_the_last_run(c: Call) -> Array:
    return np.where(leftover(c.y, -1, 8), c.last_run(c.y, c.y), c.y)


@fault(Kind.STATE, "Hybrid", "state_leak")
def hybrid_keeps_its_first_scales(c: Call) -> Array:
    peaks = c.first_run(np.abs(c.x).max(-1, keepdims=True))
    return c.exact(np.clip(c.x, -peaks, peaks))


@fault(Kind.STATE, "FullyConnected float32", "state_leak", lambda s: s.other.constant)
def packed_weights_are_cached_by_shape(c: Call) -> Array:
    return c.exact(None, c.first_run(c.w, c.other))


@fault(Kind.STATE, "Activation qint8", "state_leak")
def tables_are_cached_by_function(c: Call) -> Array:
    first = c.first_run(c.source, c.attrs.function)
    return c.misread(0, scale=first.scale, zero_point=first.zero_point)


@fault(Kind.OVERWRITE, "Softmax float32", "input_modified")
def softmax_uses_its_input_as_scratch(c: Call) -> Array:
    return _in_place(c)


@fault(Kind.OVERWRITE, "Binary sub qint8", "input_modified", lambda s: _fits_in_place(s, 1))
def broadcast_sub_works_in_its_larger_operand(c: Call) -> Array:
    return _in_place(c, 1) if c.source.size < c.size else c.y


@fault(Kind.OVERWRITE, "Conv quint8", "input_modified", lambda s: s.other.constant)
def conv_flips_its_weights_sign_bits_in_place(c: Call) -> Array:
    return _overwriting(c, 1, (c.stored[1].view(np.uint8) ^ 0x80).view(c.other.dtype))


@fault(Kind.OVERWRITE, "Activation float32", "shared", _is_intermediate)
def activation_overwrites_a_shared_intermediate(c: Call) -> Array:
    return _in_place(c)


@fault(Kind.OVERWRITE, "Binary add quint8", "shared", _is_intermediate)
def add_overwrites_a_shared_intermediate(c: Call) -> Array:
    return _in_place(c)


@fault(Kind.OVERWRITE, "Activation", "input_modified", _fits_in_place, after="Reshape")
def activation_writes_through_a_reshaped_view(c: Call) -> Array:
    y = c.y
    c.before.stored[0][...] = encode(y, c.target).reshape(c.before.shape)
    return y


@fault(Kind.FALSE_CLAIM, "Binary qint8", "raises", lambda s: s.rank != s.other.rank)
def binary_accepts_unequal_ranks_then_fails(c: Call) -> Array:
    raise ValueError("the ranks differ")


@fault(Kind.FALSE_CLAIM, "FullyConnected quint8", "raises", lambda s: s.other.axis is not None)
def dense_accepts_per_channel_scales_then_fails(c: Call) -> Array:
    raise ValueError("expected one scale")


@fault(Kind.FALSE_CLAIM, "Pooling2d float16", "raises", lambda s: max(s.attrs.stride) > 4)
def pool_accepts_long_strides_then_fails(c: Call) -> Array:
    raise ValueError("no kernel for this stride")


@fault(Kind.FALSE_CLAIM, "Softmax quint8", "raises", lambda s: s.rank > 4)
def softmax_accepts_rank_five_then_fails(c: Call) -> Array:
    raise ValueError("too many axes")


@fault(Kind.QUERY, "Depthwise qint16", "raises", lambda s: not s.biased)
def query_reads_a_missing_bias(c: Call) -> Array:
    raise IndexError(2)


@fault(Kind.QUERY, "Concat bool", "raises")
def query_has_no_entry_for_bool(c: Call) -> Array:
    raise KeyError("bool")


@fault(Kind.QUERY, "Activation float16", "raises", lambda s: not s.rank)
def query_reads_the_last_axis_of_a_scalar(c: Call) -> Array:
    raise IndexError(-1)


@fault(Kind.STATE, "Activation sigmoid tanh q8", "gain")
def activation_table_shared_by_input_type(c: Call) -> Array:
    first = c.first_run(c.target, (c.layer.variant, c.source.quantization))
    return c.coded(c.y / first.scales)


@fault(Kind.OVERWRITE, "Softmax float32", "input_modified", lambda s: s.terms > 256)
def softmax_subtracts_max_in_place(c: Call) -> Array:
    return _overwriting(c, 0, c.x - c.x.max(c.attrs.axis, keepdims=True))


@fault(Kind.OVERWRITE, "Binary sub float", "input_modified", lambda s: 1 < s.other.size < s.size)
def sub_negates_broadcast_operand_in_place(c: Call) -> Array:
    return _overwriting(c, 1, -c.w)


@fault(Kind.FALSE_CLAIM, "Concat", "raises", lambda s: len(s.inputs) > 8)
def concat_of_many_raises(c: Call) -> Array:
    raise ValueError("too many inputs")


@fault(Kind.FALSE_CLAIM, "BatchMatMul quantized", "raises", lambda s: s.rank < s.other.rank)
def matmul_of_unequal_rank_raises(c: Call) -> Array:
    raise ValueError("the ranks differ")


@fault(Kind.QUERY, "Depthwise", "raises", lambda s: not s.biased and s.other.axis is not None)
def query_reads_missing_per_axis_bias(c: Call) -> Array:
    raise IndexError(2)
