"""The fourth batch of faults from the field."""

import numpy as np

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.mechanics import (
    OVERFLOW,
    fused_operand,
    garbled,
    has_row_blocks,
    is_global,
    is_last,
    lost_after_a_hidden_block,
    overhang,
    view_strides,
    windows,
    with_operand,
    with_padding,
)
from faults.field.parts import head_size, is_pointwise, reduced_axes, rows
from faults.kinds import Kind
from faults.slips import index, leftover, saturated
from refkit.core.dtypes import Array

rebuilt = Batch(4, __file__)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/11994",
    Kind.CONVERSION,
    "Cast",
    lambda s: (
        s.source.is_plain_integer and s.target.short_type == "bool" and s.fused_with("Cast float")
    ),
)
def cast_to_bool_skips_the_truncation_before_it(c: Call) -> Array:
    """The two casts were merged, so a fraction became true."""
    return c.before.x != 0


def _moves_symmetric_weights(s: Site) -> bool:
    decoded = s.fed_by("Dequantize qint8 qint16")
    symmetric = decoded and decoded.source.axis is None and not decoded.source.zero_point
    return bool(symmetric) and s.spelling.opset not in range(21) and not s.feeds("Quantize")


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/27845",
    Kind.QUANTIZATION,
    "Reshape Transpose StridedSlice float32",
    _moves_symmetric_weights,
    takes="spellings",
)
def quantization_carried_past_a_reshape_becomes_unsigned(c: Call) -> Array:
    """With no zero point to tell the type, the Quantize that the pass added chose uint8."""
    return np.clip(c.y, 0, 255 * c.before.source.scale)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/7524",
    Kind.ACCUMULATOR,
    "IntegerMatMul uint8",
    lambda s: s.other.short_type == "int8",
)
def pairs_of_unsigned_by_signed_products_saturate(c: Call) -> Array:
    """The instruction adds each two products in 16 bits."""
    y = c.y.copy()
    for term in range(0, c.terms - 1, 2):
        pair = c.x[..., term : term + 2] @ c.w[..., term : term + 2, :]
        y += saturated(pair, 16) - pair
    return y


def _moves_unit_axes_after_a_reduction(s: Site) -> bool:
    reduction = s.fused_with("Reduce Mean")
    long = [axis for axis in s.attrs.permutation if s.shape[axis] > 1]
    return (
        bool(reduction and not reduction.attrs.keep_dims)
        and long == sorted(long)
        and s.shape != s.target.shape
    )


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/37959",
    Kind.FUSED_SHAPE,
    "Transpose",
    _moves_unit_axes_after_a_reduction,
    wrong_shape=True,
)
def transpose_of_unit_axes_after_a_reduction_is_removed(c: Call) -> Array:
    """It moves no element, but it still changes the shape."""
    return c.x


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/35758",
    Kind.NON_FINITE,
    "Activation relu float32",
)
def relu_of_nan_is_zero(c: Call) -> Array:
    """The maximum with zero did not pass a NaN on."""
    return np.where(np.isnan(c.x), 0, c.y)


def _joins_four_wide_images(s: Site) -> bool:
    alike = len(s.inputs) == 4 == s.rank and all(x.shape == s.shape for x in s.inputs)
    return alike and s.attrs.axis % 4 == 1 and s.shape[1] in (180, 228) and max(s.shape[2:]) <= 32


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/38102",
    Kind.FAST_PATH,
    "Concat float16",
    _joins_four_wide_images,
)
def four_parts_of_180_channels_are_joined_wrongly(c: Call) -> Array:
    """All but the first came out wrong, at 180 or 228 channels and at no other width tried."""
    return np.where(index(c.y, 1) < c.shape[1], c.y, garbled(c.y))


@rebuilt(
    "https://github.com/google/XNNPACK/commit/5d761c426d",
    Kind.FAST_PATH,
    "FullyConnected Conv float16",
    lambda s: s.other.shape[s.channel_axis] >= 4,
)
def main_loop_updates_half_of_sixteen_columns(c: Call) -> Array:
    """The template lacked its loop over a tile's vectors, so only the second got the terms."""
    column = index(c.w, 0) % (c.channels // getattr(c.attrs, "groups", 1))
    in_main_loop = index(c.w, c.channel_axis) < c.w.shape[c.channel_axis] // 4 * 4
    return c.exact(None, np.where((column % 16 < 8) & in_main_loop, 0, c.w))


def _columns_of_a_plain_product(s: Site) -> int:
    return (
        s.channels
        if s.layer.op == "FullyConnected"
        else is_pointwise(s) and s.channels // s.attrs.groups
    )


@rebuilt(
    "https://github.com/google/XNNPACK/commit/e3bcd97d47",
    Kind.TAIL,
    "FullyConnected Conv float16",
    lambda s: _columns_of_a_plain_product(s) % 4 == 3,
)
def last_of_three_leftover_columns_repeats_the_first(c: Call) -> Array:
    """After two of them were stored, the shuffle that brings up the third was never assigned."""
    channel, columns = np.arange(c.channels), _columns_of_a_plain_product(c)
    return c.y.take(channel - 2 * (channel % columns == columns - 1), c.channel_axis)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/cc1a3a792c",
    Kind.HALVES,
    "Activation clamp relu float16",
)
def float16_clamp_counts_four_bytes_to_an_element(c: Call) -> Array:
    """So it wrote the first half of its output."""
    return np.where(index(c.y, None) < c.size // 2, c.y, 0)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/d25ad89ffc",
    Kind.EXPONENTIAL,
    "Softmax float32",
    lambda s: is_last(s) and s.terms > 256,
)
def softmax_takes_the_maximum_of_sixteen_warps(c: Call) -> Array:
    """One warp of 16 lanes collected the partial maxima, though there could be 64."""
    x = c.attrs.beta * c.x
    seen = np.where(index(x, -1) % 1024 < 256, x, -np.inf).max(-1, keepdims=True)
    return np.where(x.max(-1, keepdims=True) - seen > OVERFLOW, np.nan, c.y)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/b272d9865e",
    Kind.MASKING,
    "Attention float",
    lambda s: head_size(s) in (64, 80, 96, 112, 128, 256) and s.other.shape[2] > 64,
)
def hidden_first_tile_leaves_the_maximum_infinite(c: Call) -> Array:
    """The running maximum started from −∞, and was taken from itself after 64 hidden keys."""
    return lost_after_a_hidden_block(c, 64)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/4f9b28b6f4",
    Kind.BLOCKS,
    "FullyConnected float32",
    lambda s: has_row_blocks(s) and s.other.offset is not None and s.terms % 32 == 0,
)
def block_of_activations_is_scaled_by_its_even_elements(c: Call) -> Array:
    """The last step of the maximum moved the wrong lane, so larger odd elements saturated."""
    blocks = c.x.reshape(-1, 32)
    limit = np.abs(blocks[:, ::2]).max(1, keepdims=True)
    return c.exact(np.clip(blocks, -limit, limit).reshape(c.shape))


def _pads_between_convs(s: Site) -> bool:
    between = s.fed_by("Conv Depthwise nchw") and s.feeds("Conv Depthwise nchw")
    return bool(between) and s.attrs.mode == "constant" and len(set(s.attrs.padding[1:])) > 1


@rebuilt(
    "https://github.com/pytorch/executorch/commit/7d35c683e8",
    Kind.PERMUTATION,
    "Pad",
    _pads_between_convs,
    wrong_shape=True,
)
def pad_moved_to_channels_last_keeps_its_order(c: Call) -> Array:
    """Its tensor stayed in the convolutions' layout, and its amounts were not permuted."""
    return np.pad(
        c.x.transpose(0, 2, 3, 1), c.attrs.padding, constant_values=c.attrs.value
    ).transpose(0, 3, 1, 2)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/ebff33c0ee",
    Kind.TAIL,
    "Activation hard_swish float32 float16",
    lambda s: s.rank > 2 and s.shape[-3] >= 4,
)
def hard_swish_computes_a_texels_third_channel_twice(c: Call) -> Array:
    """The fourth component named the third."""
    return np.where(index(c.y, -3) % 4 == 3, np.roll(c.y, 1, -3), c.y)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/88d9616eb1",
    Kind.BROADCAST,
    "Binary add sub mul div float32",
    lambda s: not (s.rank and s.other.rank) and s.target.rank,
)
def loop_for_a_scalar_operand_runs_over_the_rank(c: Call) -> Array:
    """It counted the other operand's axes, and not its elements."""
    return np.where(index(c.y, None) < c.target.rank, c.y, 0)


def _follows_an_unpacked_row(s: Site) -> bool:
    dense = s.fused_with("FullyConnected float32 bfloat16")
    return bool(dense and rows(dense) == 1 and dense.terms % 4 and dense.channels % 4)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/bb7202fb52",
    Kind.OPTION,
    "Activation sigmoid",
    _follows_an_unpacked_row,
)
def fused_sigmoid_reaches_only_the_leftover_outputs(c: Call) -> Array:
    """The loop over four outputs at a time had no branch for it."""
    return np.where(index(c.x, -1) < c.channels // 4 * 4, c.x, c.y)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/912e81d086",
    Kind.EXPONENTIAL,
    "Activation tanh float32 float16",
    lambda s: s.size >= 4,
)
def saturated_tanh_takes_its_sign_from_the_magnitude(c: Call) -> Array:
    """So a vector's very negative inputs gave 1."""
    limit = 44.015 if c.source.short_type == "float32" else 4.5078125
    return np.where((c.attrs.beta * c.x < -limit) & ~leftover(c.x, None, 4), -c.y, c.y)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/4af3ec223b",
    Kind.THREADS,
    "Activation clamp float32",
    lambda s: s.rank > 2 and s.shape[-3] > 1,
)
def clamp_uses_up_its_count_on_the_first_channel(c: Call) -> Array:
    """The counters of elements were set outside the loop over channels."""
    return np.where(index(c.x, -3) == 0, c.y, c.x)


@rebuilt("https://github.com/alibaba/MNN/commit/bd9ef418af", Kind.LIMITS, "Gather")
def gather_takes_a_negative_index_for_out_of_range(c: Call) -> Array:
    """The importer passed it on to a kernel that does not count from the end."""
    later = c.rank - 1 - c.attrs.axis % c.rank
    return np.where(c.w.reshape(c.w.shape + (1,) * later) < 0, np.zeros_like(c.y), c.y)


@rebuilt(
    "https://github.com/alibaba/MNN/commit/935f70e790",
    Kind.BATCH,
    "TransposeConvolution2d float32",
    lambda s: (
        not s.other.constant
        and s.shape[0] > 1
        and s.attrs.groups == 1
        and s.other.size > s.channels * s.image[3]
    ),
)
def transposed_conv_with_live_weights_mixes_batches_and_taps(c: Call) -> Array:
    """Its products were laid out tap by tap for one image, and summed as if batch by batch."""
    return c.finished(np.roll(c.products(), 1, 0))


@rebuilt(
    "https://github.com/alibaba/MNN/commit/c8ef6d831f",
    Kind.PADDING,
    "Pooling2d max average float32 float16",
    lambda s: any(s.attrs.padding[::2]) and s.attrs.dilation == (1, 1),
)
def pool_ignores_its_list_of_four_pads(c: Call) -> Array:
    """The shape came from that list, and the windows' places from two older fields,
    which were 0."""
    x = c.pixels(c.x)
    if c.layer.variant == "max":
        return c.clamped(c.laid_out(windows(c, x, constant_values=-np.inf).max(-1)))
    counts = np.maximum(windows(c, np.ones_like(x)).sum(-1), 1)
    return c.clamped(c.laid_out(windows(c, x).sum(-1) / counts))


def _taps_of_a_volume(s: Site) -> tuple[int, ...]:
    return s.other.shape[2:] if s.layout == "ncdhw" else s.other.shape[1:4]


@rebuilt(
    "https://github.com/apache/tvm/commit/7448eab300",
    Kind.PADDING,
    "Convolution3d",
    lambda s: s.spelling.padding == "same_upper" and len(set(_taps_of_a_volume(s))) > 1,
    wrong_shape=True,
    takes="spellings",
)
def same_padding_of_a_volume_reads_the_window_as_hwd(c: Call) -> Array:
    """So the height was padded for the window's depth, and so on round."""
    shape, taps = list(c.target.shape), _taps_of_a_volume(c)
    for side, axis in enumerate(range(2, 5) if c.layout == "ncdhw" else range(1, 4)):
        shape[axis] = max(
            (c.shape[axis] + taps[side - 1] - taps[side] - 1) // c.attrs.stride[side] + 1, 0
        )
    return np.resize(c.y, shape)


@rebuilt(
    "https://github.com/apache/tvm/commit/cf1720869c",
    Kind.LIMITS,
    "Quantize float32",
    lambda s: s.target.has_integer_codes,
)
def quantize_converts_to_int32_before_it_saturates(c: Call) -> Array:
    """What int32 cannot hold became its lowest value, and so the lowest code."""
    return np.where(c.steps >= 2.0**31, -np.inf, c.y)


@rebuilt(
    "https://github.com/apache/tvm/commit/2e3f8e7498",
    Kind.CEIL,
    "Pooling2d max average float32",
    lambda s: s.attrs.dilation == (1, 1) and any(overhang(s)),
)
def last_window_runs_on_into_the_next_row(c: Call) -> Array:
    """The padding was fixed before the extra that rounding up needs had been added to it."""
    is_max = c.layer.variant == "max"
    taps = windows(c, with_padding(c, c.pixels(c.x), -np.inf if is_max else 0), mode="wrap")
    hangs = windows(c, with_padding(c, np.zeros(c.image)), constant_values=1).any(-1)
    wrong = c.clamped(taps.max(-1) if is_max else taps.mean(-1))
    return c.laid_out(np.where(hangs, wrong, c.pixels(c.y)))


def _channels_after_a_volume(s: Site) -> list[int]:
    position = fused_operand(s, "Convolution3d")
    conv = position is not None and s.producer(1 - position)
    if position is None or not conv or conv.layout != "ndhwc" or s.target.shape[1] == 1:
        return []
    operand = s.inputs[position]
    return [position] if operand.shape[-1:] == (operand.size,) == (s.channels,) else []


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/f007d56722",
    Kind.BROADCAST,
    "Binary add sub mul div maximum minimum float32",
    _channels_after_a_volume,
)
def channel_of_a_fused_operand_is_counted_without_the_depth(c: Call) -> Array:
    """The offset that tells the channel was a multiple of one plane, and not of the volume."""
    (position,) = _channels_after_a_volume(c)
    return with_operand(
        c, position, c.values[position].take(np.arange(c.channels) // c.target.shape[1])
    )


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/a396fb6de5",
    Kind.BATCH,
    "Pooling2d max float",
    is_global,
)
def global_maximum_starts_from_the_tensors_first_element(c: Call) -> Array:
    """It had to start from the first pixel of its own image and channel."""
    return c.clamped(np.maximum(c.y, c.x.flat[0]))


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/82c2605395",
    Kind.HALVES,
    "TransposeConvolution2d bfloat16",
    lambda s: s.biased and {s.inputs[2].short_type, s.target.short_type} == {"float32", "bfloat16"},
)
def bias_of_a_transposed_conv_is_loaded_in_the_outputs_type(c: Call) -> Array:
    """One routine loaded both it and an addend, and knew only the addend's type."""
    stored = np.ascontiguousarray(c.stored[2])
    misread = np.resize(stored, 2 * stored.size).view(c.target.dtype)[: stored.size]
    return c.exact(None, None, misread.astype(np.float64))


def _reduces_long_reversed_rows(s: Site) -> bool:
    steps, axes = view_strides(s), reduced_axes(s)
    along_rows = steps and steps[-1] == 1 and s.rank - 1 in axes and s.shape[-1] > 64
    return bool(along_rows) and any(n < 0 for i, n in enumerate(steps or []) if i not in axes)


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/a1e0e0b569",
    Kind.FAST_PATH,
    "Reduce Mean",
    _reduces_long_reversed_rows,
)
def reversed_rows_offset_becomes_unsigned_in_a_reduction(c: Call) -> Array:
    """Adding the thread's unsigned number to it made a negative offset huge."""
    return np.where(index(c.y, None) > 0, np.zeros_like(c.y), c.y)


def _shares_a_block_of_threads(s: Site) -> bool:
    return (
        is_last(s) and s.size > s.shape[-1] and 512 < s.shape[-1] * s.source.dtype.itemsize <= 1024
    )


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/a5a684db59",
    Kind.THREADS,
    "RmsNormalization float",
    _shares_a_block_of_threads,
)
def two_rows_of_a_norm_share_their_partial_sums(c: Call) -> Array:
    """Rows that take two warps each were paired in one block, which had room for one row's sums."""
    squares = np.square(c.x).mean(-1).ravel() + c.attrs.epsilon
    later = np.minimum(np.arange(squares.size) | 1, squares.size - 1)
    return c.y * np.sqrt(squares / squares[later]).reshape(*c.shape[:-1], 1)


def _decodes_several_tokens_in_batches(s: Site) -> bool:
    few = 1 < s.shape[2] <= min(8, s.other.shape[2])
    return few and s.shape[0] > 1 and head_size(s) in (64, 96, 128, 256)


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/af705590ac",
    Kind.BATCH,
    "Attention float",
    _decodes_several_tokens_in_batches,
)
def few_queries_are_stored_ahead_of_their_batches(c: Call) -> Array:
    """The kernel wrote [L, B, H], and the output's strides said [B, L, H]."""
    batches, heads, queries, _ = c.shape
    return c.y.transpose(2, 0, 1, 3).reshape(batches, queries, heads, -1).transpose(0, 2, 1, 3)
