"""The eighth batch of faults from the field."""

import math

import numpy as np

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.mechanics import (
    THREADS,
    fused_operand,
    is_last,
    lost_after_a_hidden_block,
    optional,
    overhang,
    values_by_head,
    view_strides,
    windows,
    with_operand,
    with_padding,
)
from faults.field.parts import (
    head_size,
    mask_of,
    reduced_axes,
    rows,
    scores,
)
from faults.kinds import Kind
from faults.slips import (
    index,
)
from refkit.core.dtypes import Array

rebuilt = Batch(8, __file__)


def _normalizes_a_residual(s: Site) -> bool:
    add = s.fused_with("Binary add")
    return bool(
        add and add.shape == add.other.shape and s.rank == 3 and is_last(s) and optional(s, 1)
    )


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/3768",
    Kind.OPTION,
    "LayerNormalization float32 float16",
    _normalizes_a_residual,
)
def norm_fused_with_a_residual_has_its_own_epsilon(c: Call) -> Array:
    """The fused layer had no attribute for it."""
    return c.exact(epsilon=1e-12)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/433",
    Kind.CONVERSION,
    "Cast bool",
    lambda s: (first := s.fused_with("Cast")) and first.source.dtype == s.target.dtype,
)
def round_trip_through_bool_keeps_the_number(c: Call) -> Array:
    """A cast there and back was removed, so true came out as what it had been made from."""
    return c.before.x


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/29631",
    Kind.PADDING,
    "Pooling2d average float32 float16",
    lambda s: max(s.attrs.dilation) > 1 or s.attrs.padding[::2] != s.attrs.padding[1::2],
)
def average_is_described_by_its_first_pads_and_no_dilation(c: Call) -> Array:
    """The library takes one padding for both ends of an axis, and has no dilation."""
    top, _, left, _ = c.attrs.padding
    even = [(0, 0), (top, top), (left, left), (0, 0)]
    counted = np.pad(np.ones(c.image), even, constant_values=c.attrs.count_padding)
    sums, counts = (windows(c, x, (1, 1)).sum(-1) for x in (np.pad(c.pixels(c.x), even), counted))
    return c.clamped(c.laid_out(sums / np.maximum(counts, 1)))


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/29754",
    Kind.BATCH,
    "Prelu float32 float16",
    lambda s: (
        s.fused_with("Conv Depthwise")
        and s.shape[0] > 1
        and s.other.size > 1
        and s.shape == s.target.shape
    ),
)
def prelu_fused_into_a_conv_suits_one_image(c: Call) -> Array:
    """With a batch it gave wrong results, and the fix keeps the two layers apart."""
    return np.where((index(c.x, 0) > 0) & (c.x < 0), 0, c.y)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/35829",
    Kind.WEAK_INTEGERS,
    "Binary floor_mod int64",
)
def int64_remainder_is_computed_in_float32(c: Call) -> Array:
    """For a large a the result was not even within b, as with a − ⌊a/b⌋·b in floats."""
    a, b = (x.astype(np.float32) for x in c.values)
    return c.clamped((a - np.floor(a / b) * b).astype(np.float64))


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/35830",
    Kind.WEAK_INTEGERS,
    "Binary div int32",
)
def int32_quotient_is_computed_in_float32(c: Call) -> Array:
    """Operands above 2²⁴ were rounded first."""
    return c.clamped(np.trunc(c.x.astype(np.float32) / c.w.astype(np.float32)).astype(np.float64))


def _has_nibbles_by_channel(s: Site) -> bool:
    w = s.other
    return (
        w.constant and w.has_integer_codes and w.element.bits == 4 and w.axis == 0 and not w.blocked
    )


@rebuilt(
    "https://github.com/google/XNNPACK/commit/9ddeb74f9f",
    Kind.THREADS,
    "FullyConnected float32",
    lambda s: _has_nibbles_by_channel(s) and s.channels > 8,
)
def stride_of_packed_nibbles_is_that_of_a_whole_tile(c: Call) -> Array:
    """It was multiplied by a thread's first column as if it were one column's."""
    return c.finished(np.where(index(c.y, -1) < 8, c.products(), 0))


@rebuilt(
    "https://github.com/google/XNNPACK/commit/f5d116a58d",
    Kind.NON_FINITE,
    "ElementwiseUnary log float32",
)
def log_of_zero_or_less_is_a_number(c: Call) -> Array:
    """The exponent and the mantissa were taken apart with no look at the sign or at zero."""
    return np.where(c.x <= 0, np.log(np.maximum(np.abs(c.x), 2.0**-127)), c.y)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/d04390d0a9",
    Kind.STATE,
    "Reduce Mean float32",
    lambda s: s.layer.variant in ("", "sum") and s.rank - 1 in reduced_axes(s) and s.shape[-1] > 1,
)
def only_the_first_lane_of_a_sum_is_cleared(c: Call) -> Array:
    """The others kept what the processor chose, which may be all bits set."""
    return np.full(c.target.shape, np.nan)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/bb7e7d2dd9",
    Kind.ACCUMULATOR,
    "Attention float",
    lambda s: head_size(s) in (64, 80, 96, 112, 128, 256),
)
def weighted_values_overflow_float16_before_the_division(c: Call) -> Array:
    """Their running sum had only a factor of 2 to spare."""
    shares = np.exp(scores(c) - scores(c).max(-1, keepdims=True))
    return np.where(np.abs(shares @ values_by_head(c)) / 2 >= 65520, np.inf, c.y)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/e95bb22ddd",
    Kind.LIMITS,
    "TopK float32",
    lambda s: s.attrs.largest and is_last(s),
)
def ties_at_the_threshold_crowd_out_larger_elements(c: Call) -> list[Array]:
    """All that reached the kth value were stored in their order, until k places were full."""
    kept = np.argsort(c.x < c.y[..., -1:], stable=True)[..., : c.attrs.k]
    order = np.argsort(-np.take_along_axis(c.x, kept, -1), stable=True)
    chosen = np.take_along_axis(kept, order, -1)
    return [np.take_along_axis(c.x, chosen, -1), chosen]


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/dc79fd745f",
    Kind.TAIL,
    "LayerNormalization float32",
    lambda s: math.prod(s.shape[s.attrs.axis :]) % 8,
)
def leftovers_of_a_norm_are_stored_after_squaring(c: Call) -> Array:
    """The scalar loop squared each centred element for the variance, and then kept the square."""
    x = c.x.reshape(-1, math.prod(c.shape[c.attrs.axis :]))
    centred = x - x.mean(1, keepdims=True)
    y = (centred**2 / np.sqrt(x.var(1, keepdims=True) + c.attrs.epsilon)).reshape(c.shape)
    y = y * (c.w if optional(c, 1) else 1) + (c.values[2] if optional(c, 2) else 0)
    return np.where(index(y, None) % x.shape[1] < x.shape[1] // 8 * 8, c.y, y)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/e487d29398",
    Kind.FUSED_SHAPE,
    "BroadcastTo",
    lambda s: s.size == s.source.size and s.target.rank > s.rank,
    wrong_shape=True,
)
def broadcast_that_only_adds_axes_is_removed(c: Call) -> Array:
    """It repeats nothing, which was taken to mean that it does nothing."""
    return c.x


@rebuilt(
    "https://github.com/pytorch/executorch/commit/d2295139ce",
    Kind.DILATION,
    "Depthwise float32 float16",
    lambda s: (
        s.window in ((3, 3), (5, 5))
        and s.channels == s.image[3]
        and s.attrs.stride != s.attrs.dilation
    ),
)
def neighbouring_outputs_share_pixels_a_dilation_apart(c: Call) -> Array:
    """A thread made 2 by 4 outputs from one cache, which suits only a stride of the dilation."""
    y = c.pixels(c.exact(stride=(1, 1)))
    for side, tile in enumerate((2, 4)):
        first, within = np.divmod(np.arange(c.result[side + 1]), tile)
        starts = first * tile * c.attrs.stride[side] + within * c.attrs.dilation[side]
        y = y.take(starts, side + 1, mode="clip")
    return c.laid_out(y)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/c8f0e61b69",
    Kind.MASKING,
    "Attention bfloat16",
    lambda s: optional(s, 3) and not mask_of(s) and s.other.shape[2] > 32,
)
def block_that_a_bool_mask_hides_gives_nan(c: Call) -> Array:
    """While no key had been seen, each score less the maximum was −∞ less −∞."""
    return lost_after_a_hidden_block(c, 32)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/a490f8a533",
    Kind.STATISTICS,
    "LayerNormalization float32",
    lambda s: s.rank > 1 and optional(s, 1),
)
def layer_norm_with_parameters_does_not_normalize(c: Call) -> Array:
    """That branch applied gamma and beta to the input itself."""
    return c.x * c.w + (c.values[2] if optional(c, 2) else 0)


def _averages_beyond_the_image(s: Site) -> bool:
    counts_all = s.attrs.count_padding or not any(s.attrs.padding)
    return counts_all and s.attrs.dilation == (1, 1) and any(overhang(s))


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/14ac4a4b48",
    Kind.CEIL,
    "Pooling2d average float32",
    _averages_beyond_the_image,
)
def last_window_of_an_average_repeats_the_edge(c: Call) -> Array:
    """What hangs over was filled with copies of the edge, as suits a maximum."""
    return c.clamped(c.laid_out(windows(c, with_padding(c, c.pixels(c.x)), mode="edge").mean(-1)))


def _is_packed_three_by_three(s: Site) -> bool:
    plain = s.window == (3, 3) and s.attrs.dilation == (1, 1) and s.attrs.stride in ((1, 1), (2, 2))
    return plain and s.channels == s.image[3] and s.channels % 8 == 0


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/f6c49523d2",
    Kind.FAST_PATH,
    "Depthwise qint8",
    _is_packed_three_by_three,
)
def int8_depthwise_gets_the_second_of_two_outputs_wrong(c: Call) -> Array:
    """At stride 1 a second row read the wrong pixels. At 2, a second pixel stored a half twice."""
    sums = c.pixels(c.products())
    if c.attrs.stride == (1, 1):
        wrong, second = np.roll(sums, 1, 1), index(sums, 1) % 2
    else:
        wrong, second = sums.take(np.arange(c.channels) | 4, 3), index(sums, 2) % 2
    return c.finished(c.laid_out(np.where(second, wrong, sums)))


def _single_channel_beside_a_pack(s: Site) -> tuple[int, int] | None:
    """The position of an operand of one channel beside one of up to four, and that axis."""
    for conv in filter(None, (s.fed_by("Conv Depthwise", i) for i in (0, 1))):
        axis = conv.axes[3]
        single = (*s.target.shape[:axis], 1, *s.target.shape[axis + 1 :])
        shapes = [x.shape for x in s.inputs]
        if (
            s.target.rank == 4
            and 1 < s.target.shape[axis] <= 4
            and {*shapes} == {single, s.target.shape}
        ):
            return shapes.index(single), axis
    return None


@rebuilt(
    "https://github.com/alibaba/MNN/commit/719910c1c5",
    Kind.BROADCAST,
    "Binary float32",
    _single_channel_beside_a_pack,
)
def one_channel_and_three_have_the_same_packed_size(c: Call) -> Array:
    """Sizes were compared with the channels padded to 4, so no broadcast seemed due."""
    position, axis = _single_channel_beside_a_pack(c) or (0, 0)
    return with_operand(c, position, np.where(index(c.y, axis) == 0, c.values[position], 0))


def _narrow_columns(s: Site) -> Array:
    """For each column of outputs, whether its windows meet no more than two columns of data."""
    starts = np.arange(s.result[2]) * s.attrs.stride[1] - s.attrs.padding[2]
    return np.minimum(starts + s.window[1], s.image[2]) - np.maximum(starts, 0) <= 2


@rebuilt(
    "https://github.com/alibaba/MNN/commit/3cec8aa4d9",
    Kind.TAIL,
    "Pooling2d average quint8",
    lambda s: s.attrs.dilation == (1, 1) and _narrow_columns(s).any(),
)
def narrow_window_stores_a_sum_that_no_loop_set(c: Call) -> Array:
    """The running sum was replaced by a register that only the loop over pairs of pixels wrote."""
    y = c.pixels(c.y)
    return c.laid_out(np.where(_narrow_columns(c)[:, None], y / c.terms, y))


@rebuilt(
    "https://github.com/alibaba/MNN/commit/d766c6d7c0",
    Kind.THREADS,
    "BatchMatMul float32",
    lambda s: s.target.shape[-2] == 1 and not s.attrs.transpose_b and s.channels % 8 > 1,
)
def every_thread_starts_at_the_same_leftover_column(c: Call) -> Array:
    """For a single row, each stepped on by the number of threads, but none added its own."""
    extra = index(c.y, -1) - c.channels // 8 * 8
    return np.where((extra > 0) & (extra % THREADS > 0), 0, c.y)


@rebuilt(
    "https://github.com/apache/tvm/commit/b1918c74fd", Kind.NON_FINITE, "Activation clamp float"
)
def imported_clamp_turns_nan_into_a_bound(c: Call) -> Array:
    """It became a maximum and a minimum that each prefer the number."""
    return np.fmin(np.fmax(c.x, c.attrs.min), c.attrs.max)


@rebuilt(
    "https://github.com/apache/tvm/commit/4dbe4d98c1",
    Kind.PADDING,
    "Pooling3d max average",
    lambda s: len({sum(s.attrs.padding[i : i + 2]) for i in (0, 2, 4)}) > 1,
    wrong_shape=True,
)
def shape_of_a_3d_pool_has_the_depths_padding_everywhere(c: Call) -> Array:
    """The loop over the three axes used the first one's total for each."""
    shape, first = list(c.target.shape), 2 if c.layout == "ncdhw" else 1
    for side in (1, 2):
        span = (c.attrs.window[side] - 1) * c.attrs.dilation[side] + 1
        room = c.shape[first + side] + sum(c.attrs.padding[:2]) - span
        if sum(c.attrs.padding[2 * side : 2 * side + 2]) != sum(c.attrs.padding[:2]):
            rounded = math.ceil if c.attrs.rounding == "ceil" else math.floor
            shape[first + side] = max(rounded(room / c.attrs.stride[side]) + 1, 0)
    return np.resize(c.y, shape)


@rebuilt(
    "https://github.com/apache/tvm/commit/195ae72b5c",
    Kind.ALGEBRA,
    "Conv qint8",
    lambda s: s.other.short_type == "qint8" and s.attrs.groups == 1,
)
def shift_to_unsigned_codes_is_undone_the_wrong_way(c: Call) -> Array:
    """For an instruction that takes uint8, 128 times the weights' sum was added, not taken off."""
    return c.finished(c.products() + c.per_channel(256 * c.source.scale * c.w.sum((1, 2, 3))))


def _depthwise_with_a_tail(s: Site) -> tuple[Site, int] | None:
    """The convolution, and the position of an operand that varies along its channels."""
    position = fused_operand(s, "Depthwise q8")
    if position is None or not (conv := s.producer(1 - position)):
        return None
    shape = s.inputs[position].shape
    varies = ((1,) * (4 - len(shape)) + shape)[conv.channel_axis] > 1
    return (
        (conv, position)
        if varies and conv.channels == conv.image[3] and conv.channels % 16 > 1
        else None
    )


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/e5541c917a",
    Kind.TAIL,
    "Binary add sub mul div maximum minimum",
    _depthwise_with_a_tail,
)
def operand_fused_into_a_depthwise_has_a_tail_of_one(c: Call) -> Array:
    """The tail's length came from the channels of one group, and not from the number of groups."""
    conv, position = _depthwise_with_a_tail(c) or (c, 0)
    loaded = index(c.y, conv.channel_axis) <= conv.channels // 16 * 16
    return with_operand(c, position, np.where(loaded, c.values[position], 0))


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/d88d0881e5",
    Kind.CHANNEL_SCALE,
    "TransposeConvolution2d q8",
    lambda s: s.other.axis == 0 and max(s.attrs.stride) > 1 and s.channels > s.image[3],
)
def transposed_conv_prepares_a_scale_for_each_input_channel(c: Call) -> Array:
    """It runs as a convolution's backward pass, whose names for the channels are swapped."""
    return c.finished(np.where(index(c.y, c.channel_axis) < c.image[3], c.products(), 0))


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/a9c557cb06",
    Kind.TAIL,
    "FullyConnected q8",
    lambda s: s.attrs.clamp == (0, math.inf) and s.channels % 8 and rows(s) > 8,
)
def fused_relu_overwrites_the_mask_of_leftover_columns(c: Call) -> Array:
    """Later blocks of rows then loaded those columns by the signs of earlier results."""
    sums = c.products().reshape(-1, c.channels)
    lost = (
        (index(sums, 0) >= 8) & (index(sums, 1) >= c.channels // 8 * 8) & (np.roll(sums, 8, 0) <= 0)
    )
    return c.finished(np.where(lost, 0, sums).reshape(c.target.shape))


_ELEMENTWISE = "Activation ElementwiseUnary Binary Comparison Select Cast"


def _fuses_a_reversed_input(s: Site) -> bool:
    operands = range(len(s.inputs))
    backwards = any(min(view_strides(s, i) or [0]) < 0 for i in operands)
    return backwards and bool(
        s.feeds(_ELEMENTWISE) or any(s.fed_by(_ELEMENTWISE, i) for i in operands)
    )


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/b5404c99d5",
    Kind.FAST_PATH,
    _ELEMENTWISE,
    _fuses_a_reversed_input,
)
def fused_kernel_indexes_a_reversed_input_without_sign(c: Call) -> Array:
    """A kernel compiled from several elementwise layers kept its offsets unsigned."""
    return np.where(index(c.y, None) > 0, np.zeros_like(c.y), c.y)


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/76a977ca4e",
    Kind.BATCH,
    "RotaryEmbedding float",
    lambda s: s.shape[2] == 1 < s.shape[0],
)
def single_token_rotation_covers_one_batch(c: Call) -> Array:
    """The kernel for one token at one position was launched for the heads, without the batches."""
    if optional(c, 3) and np.ptp(c.values[3]):
        return c.y
    return np.where(index(c.y, 0) > 0, 0, c.y)


def _reversed_beside_the_axis(s: Site) -> list[int]:
    steps = enumerate(view_strides(s) or [])
    return [axis for axis, step in steps if step < 0 and axis != s.attrs.axis % s.rank]


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/052d42818b",
    Kind.FAST_PATH,
    "TopK",
    _reversed_beside_the_axis,
)
def sort_finds_reversed_rows_by_an_unsigned_offset(c: Call) -> Array:
    """A row that lies before the view's first was looked for 2³² elements further on."""
    return np.where(index(c.y, _reversed_beside_the_axis(c)[0]) > 0, 0, c.y)
