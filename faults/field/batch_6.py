"""The sixth batch of faults from the field."""

import math

import numpy as np

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.mechanics import (
    THREADS,
    fused_operand,
    has_row_blocks,
    optional,
    places,
    read_densely,
    strides,
    windows,
    with_operand,
    with_padding,
)
from faults.field.parts import (
    is_pointwise,
    rows,
    view,
)
from faults.kinds import Kind
from faults.slips import (
    index,
    narrowed,
    restarted,
    whole,
    wrapped,
)
from refkit.core.dtypes import Array

rebuilt = Batch(6, __file__)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/4039",
    Kind.CONVERSION,
    "Cast",
    lambda s: (
        s.source.is_plain_integer
        and (first := s.fused_with("Cast float"))
        and first.source.dtype == s.target.dtype
    ),
)
def round_trip_through_an_integer_keeps_the_fraction(c: Call) -> Array:
    """A cast there and back was removed, though the first one truncates."""
    return c.before.x


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/32256",
    Kind.NON_FINITE,
    "Reduce max min float32",
)
def extreme_of_infinities_is_the_largest_float(c: Call) -> Array:
    """The search started from the last finite number."""
    largest = float(np.finfo(np.float32).max)
    return np.maximum(c.y, -largest) if c.layer.variant == "max" else np.minimum(c.y, largest)


def _heads_cut_from_one_buffer(s: Site) -> list[int]:
    """Those of q, k and v that are a part of a Split along axis 1, with that axis squeezed."""
    found = ((i, view(s, i)) for i in range(3) if not s.fed_by("Split", i))
    return [
        i
        for i, v in found
        if v
        and v[0].layer.op == "Split"
        and v[0].attrs.axis % v[0].rank == 1
        and v[1].size * v[0].shape[1] == v[0].source.size
        and v[0].shape[0] > 1
    ]


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/37712",
    Kind.FAST_PATH,
    "Attention float32 float16",
    _heads_cut_from_one_buffer,
)
def attention_reads_packed_heads_without_their_gaps(c: Call) -> Array:
    """q, k and v stayed interleaved in one buffer, and this kernel assumes that each is dense."""
    return read_densely(c, _heads_cut_from_one_buffer(c))


def _operands_cut_from_one_buffer(s: Site) -> list[int]:
    """Those that are a part of a Split along axis 1, with that axis squeezed."""
    found = ((i, view(s, i)) for i in (0, 1) if not s.fed_by("Split", i))
    return [
        i
        for i, v in found
        if v
        and v[0].layer.op == "Split"
        and v[0].attrs.axis % v[0].rank == 1
        and v[1].size * v[0].shape[1] == v[0].source.size
    ]


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/38001",
    Kind.FAST_PATH,
    "BatchMatMul float32",
    _operands_cut_from_one_buffer,
)
def product_reads_a_part_of_a_split_without_its_gaps(c: Call) -> Array:
    """The part stayed in its parent's buffer, and this kernel assumes a dense one."""
    gapped = [
        i
        for i in _operands_cut_from_one_buffer(c)
        if np.ptp(places(c.values[i], strides(c, i))) >= c.inputs[i].size
    ]
    return read_densely(c, gapped)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/37732",
    Kind.NON_FINITE,
    "ElementwiseUnary sign float32",
)
def sign_of_nan_is_minus_one(c: Call) -> Array:
    """The kernel gave a NaN the sign of a negative number."""
    return np.where(np.isnan(c.x), -1, c.y)


def _leaves_one_deep_pixel(s: Site) -> bool:
    deep = s.image[3] // s.attrs.groups > 64
    return deep and not is_pointwise(s) and s.result[1] * s.result[2] % 16 == 1


@rebuilt(
    "https://github.com/google/XNNPACK/commit/7a161070f3",
    Kind.TAIL,
    "Conv qint8",
    _leaves_one_deep_pixel,
)
def tile_of_one_pixel_rereads_its_first_64_channels(c: Call) -> Array:
    """The shortcut for a single row moved another row's pointer on."""
    channel = np.arange(c.image[3])
    x = c.x.take(channel - channel % (c.image[3] // c.attrs.groups) // 64 * 64, c.channel_axis)
    y = c.y.copy()
    c.pixels(y)[:, -1, -1] = c.pixels(c.exact(x))[:, -1, -1]
    return y


def _has_tiles_of_64_columns(s: Site) -> bool:
    plain = s.layer.op == "FullyConnected" or is_pointwise(s)
    return plain and s.channels // getattr(s.attrs, "groups", 1) >= 64


@rebuilt(
    "https://github.com/google/XNNPACK/commit/7bdbcd67fb",
    Kind.FAST_PATH,
    "FullyConnected Conv float16",
    _has_tiles_of_64_columns,
)
def second_vector_of_a_products_tile_is_stored_at_one(c: Call) -> Array:
    """Its offset was its number, and not its first column, 32."""
    channel, columns = np.arange(c.channels), c.channels // getattr(c.attrs, "groups", 1)
    lane = np.where(channel % columns < columns // 64 * 64, channel % columns % 64, 0)
    y = np.moveaxis(c.y, c.channel_axis, -1)[..., channel + 31 * ((lane > 0) & (lane < 33))]
    return np.moveaxis(np.where(lane > 32, 0, y), -1, c.channel_axis)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/990ff5dc60",
    Kind.PERMUTATION,
    "BatchMatMul float32",
    lambda s: (
        s.attrs.transpose_b and s.other.quantized and s.other.constant and s.terms != s.channels
    ),
)
def transposed_quantized_matrix_is_packed_with_its_lengths_swapped(c: Call) -> Array:
    """They were read from its shape with no regard to the flag."""
    return c.exact(None, c.w.reshape(c.w.mT.shape).mT)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/d2f0e7676f",
    Kind.OPTION,
    "RmsNormalization float32",
    lambda s: optional(s, 1) or (len(s.readers) == 1 and s.feeds("Binary mul")),
)
def fused_norm_takes_epsilon_from_the_multiplication(c: Call) -> Array:
    """That layer has no parameters, so it was 0."""
    return c.exact(epsilon=0.0)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/4eebfaa54c",
    Kind.ACCUMULATOR,
    "FullyConnected float32",
    lambda s: has_row_blocks(s) and rows(s) > 8,
)
def many_rows_by_quantized_weights_are_summed_in_float16(c: Call) -> Array:
    """These kernels had no variant with a float32 accumulator, and large sums overflowed."""
    sums = narrowed(c.products(), "float16")
    return np.where(np.isinf(sums), c.finished(sums), c.y)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/13e2fa692b",
    Kind.BATCH,
    "Conv float32 float16",
    lambda s: s.other.short_type == "float16" and s.shape[0] > 1 and s.attrs.groups == 1,
)
def patches_are_gathered_for_the_first_image_only(c: Call) -> Array:
    """The loop that fills the work buffer had no level for the batch."""
    return c.exact(np.where(index(c.x, 0) == 0, c.x, 0))


def _trimmed_pixels(s: Site) -> list[int]:
    """The last rows and columns that no window of an ordinary convolution would reach."""
    taps = [s.other.shape[axis] for axis in s.axes[1:3]]
    sides = zip(
        s.image[1:3], taps, s.attrs.stride, s.attrs.dilation, s.attrs.padding[::2], strict=True
    )
    return [
        max((n + 2 * pad - gap * (k - 1) - 1) % step - pad, 0) for n, k, step, gap, pad in sides
    ]


@rebuilt(
    "https://github.com/pytorch/executorch/commit/69c3728024",
    Kind.FUSED_SHAPE,
    "TransposeConvolution2d",
    lambda s: any(_trimmed_pixels(s)),
    wrong_shape=True,
)
def transposed_conv_has_its_input_trimmed(c: Call) -> Array:
    """A pass that cuts off what a strided convolution never reads did so here too."""
    below, beside = np.multiply(_trimmed_pixels(c), c.attrs.stride)
    return c.laid_out(c.pixels(c.y)[:, : -below or None, : -beside or None])


def _unspread_operand(s: Site) -> list[int]:
    a, b = (math.prod(x.shape[-1:]) for x in s.inputs)
    return [0] if a == 1 < b else [1] if b == 1 < a <= 4 else []


@rebuilt(
    "https://github.com/pytorch/executorch/commit/25c5b67d77",
    Kind.BROADCAST,
    "Binary add sub mul div power floor_div float32 float16",
    _unspread_operand,
)
def one_column_is_not_spread_over_its_texel(c: Call) -> Array:
    """Widths were compared after padding to 4, and only for the second operand."""
    (position,) = _unspread_operand(c)
    return with_operand(c, position, np.where(index(c.y, -1) % 4 == 0, c.values[position], 0))


@rebuilt(
    "https://github.com/pytorch/executorch/commit/f95486dcbd",
    Kind.ACCUMULATOR,
    "Binary add q8",
    lambda s: s.other.dtype == s.source.dtype and s.other.quantized,
)
def zero_point_is_subtracted_in_eight_bits(c: Call) -> Array:
    """The difference kept the type of the codes, and wrapped."""
    return c.exact(
        *(
            wrapped(whole(v / x.scales), 8) * x.scales
            for v, x in zip(c.values, c.inputs, strict=True)
        )
    )


def _strides_over_whole_vectors(s: Site) -> bool:
    strided = s.window == (1, 1) and s.attrs.stride == (2, 2) and s.attrs.groups == 1
    return strided and s.result[2] >= 8 and s.image[3] >= 4


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/2f16642f9f",
    Kind.TAIL,
    "Conv float32",
    _strides_over_whole_vectors,
)
def strided_pointwise_conv_stores_its_second_vector_too_far(c: Call) -> Array:
    """In the loop over four channels, the upper four of eight sums went 8 pixels on, not 4."""
    w, sums = c.pixels(c.w), c.pixels(c.products())
    fewer = c.pixels(
        c.products(None, c.laid_out(np.where(index(w, 3) < c.image[3] // 4 * 4, 0, w)))
    )
    upper = (index(sums, 2) % 8 > 3) & (index(sums, 2) < c.result[2] // 8 * 8)
    return c.finished(c.laid_out(np.where(upper, fewer, sums)))


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/b6d9a65cb1",
    Kind.ACCUMULATOR,
    "GroupNormalization float16",
    lambda s: s.attrs.groups == s.channels,
)
def instance_norm_stores_its_variance_in_float16(c: Call) -> Array:
    """The buffer between two passes had the tensor's type, and overflowed."""
    lost = np.isinf(narrowed(c.x.var(c.axes[1:3], keepdims=True), "float16"))
    return np.where(lost, c.per_channel(c.values[2]), c.y)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/7a3a5be4e6",
    Kind.PERMUTATION,
    "Conv Depthwise qint8",
    lambda s: s.target.quantized and s.channels % 8 == 4,
)
def pack_of_four_codes_is_unpacked_backwards(c: Call) -> Array:
    """Requantizing from packs of four to single channels took the bytes from the top down."""
    return c.y.take(np.arange(c.channels) ^ 3, c.channel_axis)


@rebuilt(
    "https://github.com/alibaba/MNN/commit/d199ee6f49",
    Kind.ALGEBRA,
    "ScatterNd update float32 int32 int64",
)
def update_of_zero_leaves_the_old_value(c: Call) -> Array:
    """The mask of updated places was made from the scattered values themselves."""
    return np.where(c.y == 0, c.x, c.y)


@rebuilt("https://github.com/alibaba/MNN/commit/9d2b843bd4", Kind.DEGENERATE, "Hybrid")
def input_of_one_value_is_quantized_by_a_range_of_zero(c: Call) -> Array:
    """The scale was 255 over the largest less the smallest."""
    return np.where(c.x.max() == c.x.min(), np.nan, c.y)


def _repacks_a_shared_matrix(s: Site) -> bool:
    shared_a, shared_b = (math.prod(x.shape[:-2]) == 1 for x in s.inputs)
    turned = s.attrs.transpose_a if shared_a else not s.attrs.transpose_b and s.channels % 8
    return shared_a != shared_b and bool(turned or s.terms % 8)


@rebuilt(
    "https://github.com/alibaba/MNN/commit/0d1f5fcf72",
    Kind.BROADCAST,
    "BatchMatMul float32 float16",
    _repacks_a_shared_matrix,
)
def shared_matrix_is_packed_zero_times(c: Call) -> Array:
    """The number of matrices to align was the batch times the operand's step, which is 0."""
    return np.zeros(c.target.shape)


@rebuilt(
    "https://github.com/apache/tvm/commit/380e2e9967",
    Kind.CHANNEL_SCALE,
    "Dequantize",
    lambda s: (
        s.source.axis is not None
        and not s.source.blocked
        and s.shape[s.source.axis] == s.shape[-1]
        and s.source.axis < s.rank - 1
    ),
)
def dequantize_lays_its_scales_along_the_last_axis(c: Call) -> Array:
    """They were reshaped for their own axis, but the lowering went on with the flat ones."""
    return (c.codes[0] - c.source.zero_points.ravel()) * c.source.scales.ravel()


@rebuilt(
    "https://github.com/apache/tvm/issues/20217", Kind.LIMITS, "GatherElements GatherNd ScatterNd"
)
def negative_indices_of_elements_are_passed_on(c: Call) -> Array:
    """The importer did not add the axis's length, so they named memory before the row."""
    return c.exact(None, np.maximum(c.w, 0))


@rebuilt(
    "https://github.com/apache/tvm/commit/3aa2eaed5c",
    Kind.ROUNDING,
    "Pooling2d average quantized",
    lambda s: s.attrs.dilation == (1, 1),
)
def average_divides_each_code_before_the_sum(c: Call) -> Array:
    """The integer division stood inside the sum."""
    counted = windows(c, with_padding(c, np.ones(c.image), c.attrs.count_padding))
    codes = windows(c, with_padding(c, c.pixels(c.codes[0]), c.source.zero_point)) * counted
    sums = np.trunc(codes / np.maximum(counted.sum(-1, keepdims=True), 1)).sum(-1)
    return c.clamped(c.laid_out((sums - c.source.zero_point) * c.source.scale))


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/f9d02c60c7",
    Kind.BROADCAST,
    "Attention float32 bfloat16",
    lambda s: s.other.shape[1] == 1 < s.shape[1],
)
def single_key_head_is_stepped_through_for_each_query_head(c: Call) -> Array:
    """The offset into the keys and the values was the query head's number."""
    heads = np.arange(c.shape[0])[:, None] + np.arange(c.shape[1])
    k, v = (np.pad(x[:, 0], [(0, c.shape[1]), (0, 0), (0, 0)])[heads] for x in c.values[1:3])
    return c.exact(None, k, v)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/c0c052f3eb",
    Kind.THREADS,
    "Binary add sub mul div maximum minimum float",
    lambda s: fused_operand(s, "LayerNormalization") is not None,
)
def operand_fused_into_a_norm_restarts_for_each_thread(c: Call) -> Array:
    """Its row was counted from the thread's first, and not from the tensor's."""
    position = fused_operand(c, "LayerNormalization") or 0
    operand = np.broadcast_to(c.values[position], c.target.shape).reshape(-1, c.channels)
    return with_operand(
        c, position, restarted(operand, 0, -(-rows(c) // THREADS)).reshape(c.target.shape)
    )


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/9f433bdebd",
    Kind.QUANTIZATION,
    "Conv qint8",
    lambda s: s.source.zero_point and s.attrs.groups == 1 and s.channels % 16,
)
def zero_points_corrections_are_sought_after_padded_channels(c: Call) -> Array:
    """They follow another list, whose length was taken with the channels rounded up to 16."""
    due = c.w.sum((1, 2, 3)) * c.source.zero_point * c.source.scale
    return c.finished(
        c.products() + c.per_channel(due - np.pad(due, (0, 16))[-c.channels % 16 :][: c.channels])
    )


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/5f9ba3019f",
    Kind.TAIL,
    "FullyConnected float",
    lambda s: has_row_blocks(s) and s.other.has_integer_codes and s.channels % 32 and rows(s) > 32,
)
def edge_of_the_weights_is_checked_with_the_inputs_row(c: Call) -> Array:
    """A tile's weights counted as beyond the end by its first row of x, not its first column."""
    sums = c.products().reshape(-1, c.channels)
    loaded = index(sums, 0) // 32 * 32 + index(sums, 1) % 32 < c.channels
    return c.finished(np.where(loaded, sums, 0).reshape(c.target.shape))


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/d7734edd9f", Kind.NON_FINITE, "Reduce max min float"
)
def extreme_by_comparison_forgets_a_nan(c: Call) -> Array:
    """a < b ? a : b keeps a NaN only until the next number comes."""
    extreme = np.fmax if c.layer.variant == "max" else np.fmin
    return extreme.reduce(c.x, c.attrs.axes, keepdims=c.attrs.keep_dims)


def _part_of_the_sum(s: Site) -> int:
    """How many terms each group of threads takes, or 0 if the sum is not split."""
    small_blocks = has_row_blocks(s) and s.other.element.is_float and s.other.block_size == 16
    if not small_blocks or rows(s) < 10 or s.terms % 16:
        return 0
    most = max(1, 512 // (-(-rows(s) // 32) * -(-s.channels // 32)))
    parts = max(n for n in range(1, most + 1) if s.terms % (16 * n) == 0)
    return s.terms // parts if parts > 1 else 0


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/6c0ea7fb01",
    Kind.BLOCKS,
    "FullyConnected float",
    lambda s: _part_of_the_sum(s) % 32,
)
def part_of_a_split_sum_reads_on_into_the_next(c: Call) -> Array:
    """Parts were whole blocks of 16, but the kernel reads 32 terms at a time."""
    part, term = np.divmod(index(c.w, 1), _part_of_the_sum(c))
    return c.exact(None, np.where((part > 0) & (term < 16), 2 * c.w, c.w))


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/90c234b7ac",
    Kind.ROUNDING,
    "ElementwiseUnary round float",
)
def round_is_the_c_librarys(c: Call) -> Array:
    """That takes ties away from zero."""
    return np.where(np.abs(c.x) % 1 == 0.5, c.x + np.copysign(0.5, c.x), c.y)
