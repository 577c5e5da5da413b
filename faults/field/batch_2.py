"""The second batch of faults from the field."""

import math

import numpy as np

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.parts import (
    head_size,
    mask_of,
    reduced_axes,
    rows,
    scores,
    spans,
    spatial_pad,
    unpadded,
)
from faults.kinds import Kind
from faults.slips import first_only, index, narrowed, restarted, whole, wrapped
from refkit.core.coding import decode, encode
from refkit.core.dtypes import Array
from refkit.ops.attention import scale_of

rebuilt = Batch(2, __file__)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/1320",
    Kind.DILATION,
    "Pooling2d max float32",
    lambda s: any(s.attrs.padding[2 * i] and s.attrs.dilation[i] > 1 for i in (0, 1)),
)
def dilated_max_pool_starts_at_the_edge(c: Call) -> Array:
    """A window that began in the padding was moved to pixel 0, off the grid of its dilation."""
    y = c.x
    for i, axis in enumerate(c.axes[1:3]):
        starts = np.arange(c.result[i + 1]) * c.attrs.stride[i] - c.attrs.padding[2 * i]
        ends = np.minimum(starts + spans(c)[i], c.image[i + 1])
        taps = (
            np.arange(max(a, 0), b, c.attrs.dilation[i]) for a, b in zip(starts, ends, strict=True)
        )
        y = np.stack([y.take(each, axis).max(axis, initial=-np.inf) for each in taps], axis)
    return c.clamped(y)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/22177",
    Kind.PAD_FOLD,
    "Pooling2d average float",
    lambda s: not s.attrs.count_padding and (pad := spatial_pad(s)) and not pad.attrs.value,
)
def folded_pad_leaves_the_averages_divisor(c: Call) -> Array:
    """A Pad of zeros was folded into an average that does not count its padding."""
    return c.clamped(c.exact(clamp=None) / c.exact(unpadded(c), clamp=None))


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/24017",
    Kind.BATCH,
    "Attention float",
    lambda s: min(s.shape[:2]) > 1 and mask_of(s) == (s.shape[0], 1, s.shape[2], s.other.shape[2]),
)
def mask_shared_by_heads_has_the_wrong_batch_offset(c: Call) -> Array:
    """The offset into a mask of [B, 1, L, S] was wrong for each batch after the first."""
    return c.exact(None, None, None, first_only(c.values[3]))


def _addend_inside_the_convs_input(s: Site) -> tuple[Site, int] | None:
    """The convolution, and the position of the other operand among its Concat's inputs."""
    assert s.node
    for position in (0, 1):
        conv, addend = s.fused_with("Conv", position), s.node.inputs[1 - position]
        concat = conv and conv.fed_by("Concat")
        if not (conv and concat and concat.node and addend in concat.node.inputs):
            continue
        on_channels = concat.attrs.axis % 4 == conv.axes[3]
        if on_channels and s.producer(1 - position) and s.shape == s.other.shape:
            return conv, concat.node.inputs.index(addend)
    return None


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/6193",
    Kind.OVERWRITE,
    "Binary add float",
    _addend_inside_the_convs_input,
)
def fused_sum_overwrites_part_of_the_convs_input(c: Call) -> Array:
    """A convolution summed into its addend, which an in-place Concat had made part of its input."""
    site, position = _addend_inside_the_convs_input(c) or (None, 0)
    conv = c.call_of(site)
    addend = conv.before.values[position]
    overwritten = conv.exact(conv.before.exact(*[None] * position, c.y))
    return np.where(index(c.y, conv.axes[1]) > 0, c.exact(overwritten, addend), c.y)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/35896",
    Kind.WEAK_INTEGERS,
    "Cast float32",
    lambda s: s.target.dtype == np.int64,
)
def large_float_becomes_the_lowest_int32_in_int64(c: Call) -> Array:
    """A value that int32 cannot hold came out as the lowest int32."""
    return np.where(np.abs(c.x) < 2**31, np.trunc(c.x), -(2**31))


def _ends_in_half_a_byte(s: Site) -> bool:
    moves_the_last = s.rank and s.attrs.permutation[-1] != s.rank - 1
    return bool(s.source.element.bits == 4 and moves_the_last and s.target.shape[-1] % 2)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/25d1560766",
    Kind.BLOCKS,
    "Transpose",
    _ends_in_half_a_byte,
)
def transpose_of_nibbles_stores_whole_bytes(c: Call) -> Array:
    """The number of bytes to store at the end of a row was rounded down."""
    return np.where(index(c.y, -1) == c.y.shape[-1] - 1, 0, c.y)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/06e8397fe1",
    Kind.ACCUMULATOR,
    "Mean qint8",
    lambda s: s.terms > 2048 and reduced_axes(s)[0] == s.rank - len(s.attrs.axes),
)
def long_int8_sum_stays_in_eight_16_bit_lanes(c: Call) -> Array:
    """The lanes were widened only at the end of the row."""
    codes = np.pad(c.codes[0].reshape(-1, c.terms), [(0, 0), (0, -c.terms % 16)])
    lanes = codes.reshape(len(codes), -1, 8, 2).sum((1, 3))
    lost = (wrapped(lanes, 16) - lanes).sum(1).reshape(c.target.shape)
    return c.y + lost * c.source.scales / c.terms


@rebuilt(
    "https://github.com/google/XNNPACK/commit/5673c10203",
    Kind.TAIL,
    "FullyConnected Conv q8",
    lambda s: s.target.quantized and s.channels % 4 > 1 and rows(s) > 1,
)
def leftover_columns_are_shifted_out_once_for_each_row(c: Call) -> Array:
    """The shift after storing two leftover columns stood inside the loop over a tile's rows."""
    pixels = np.moveaxis(c.y, c.channel_axis, -1)
    y = pixels.reshape(-1, c.channels)
    beyond = index(y, 1) - c.channels // 4 * 4
    lost = (beyond == 2) | ((beyond >= 0) & (index(y, 0) % 4 > 0))
    y = np.where(lost, c.coded(-c.target.zero_points), y)
    return np.moveaxis(y.reshape(pixels.shape), -1, c.channel_axis)


def _row_length(s: Site) -> int:
    return math.prod(s.shape[s.attrs.axis :])


def _with_parameters(c: Call, normalized: Array) -> Array:
    gamma, beta = (*c.values[1:], None, None)[:2]
    y = normalized.reshape(c.shape)
    return y * (1 if gamma is None else gamma) + (0 if beta is None else beta)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/505842b49e",
    Kind.STATISTICS,
    "LayerNormalization float32",
    lambda s: _row_length(s) < 64 and _row_length(s).bit_count() > 1,
)
def short_rows_tree_sum_assumes_a_power_of_two(c: Call) -> Array:
    """With a thread for each element, halving an odd count of partial sums dropped the last."""

    def mean(terms: Array) -> Array:
        while (half := terms.shape[1] // 2) > 0:
            terms = terms[:, :half] + terms[:, half : 2 * half]
        return terms / _row_length(c)

    x = c.x.reshape(-1, _row_length(c))
    centred = x - mean(x)
    return _with_parameters(c, centred / np.sqrt(mean(centred**2) + c.attrs.epsilon))


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/16e3125bd9",
    Kind.ACCUMULATOR,
    "Attention float32 float16",
    lambda s: head_size(s) in (40, 64, 72, 80, 96, 112, 128, 256) and not s.attrs.softcap,
)
def attention_score_overflows_float16(c: Call) -> Array:
    """Queries met keys in float16, with no room for a score past its range."""
    return np.where(scores(c).max(-1, keepdims=True) > 65504, np.nan, c.y)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/1843e33c03", Kind.OPTION, "Activation elu float16"
)
def float16_elu_has_no_positive_branch(c: Call) -> Array:
    """It gave eˣ − 1 on both sides of zero."""
    return np.where(c.x > 0, np.expm1(c.x), c.y)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/25cc1d5d83",
    Kind.BATCH,
    "Conv float32 float16",
    lambda s: s.shape[0] > 1 and s.attrs.groups == 1,
)
def conv_product_is_reshaped_with_channels_outermost(c: Call) -> Array:
    """The matrix product gave [O, N, H, W], which was then read as [N, O, H, W]."""
    batches, height, width, channels = c.result
    planes = c.pixels(c.products()).transpose(3, 0, 1, 2).reshape(batches, channels, height, width)
    return c.finished(c.laid_out(planes.transpose(0, 2, 3, 1)))


@rebuilt(
    "https://github.com/pytorch/executorch/commit/124b677846",
    Kind.PERMUTATION,
    "Conv float32 q8 nhwc",
    lambda s: s.attrs.groups == 1,
)
def patches_and_weights_disagree_on_the_channels_place(c: Call) -> Array:
    """Patches were laid out tap by tap, and the weights channel by channel."""
    return c.exact(None, c.w.transpose(0, 3, 1, 2).reshape(c.w.shape))


def _is_padded_or_strided_row(s: Site) -> bool:
    one_row = s.image[1] == s.window[0] == s.result[1] == 1 and s.attrs.groups == 1
    return one_row and (s.attrs.padding[2] > 0 or s.attrs.stride[1] > 1)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/0ee0f67ad0",
    Kind.PADDING,
    "Conv qint8 nchw",
    _is_padded_or_strided_row,
)
def conv_of_one_row_pads_and_strides_its_height(c: Call) -> Array:
    """The stride and the padding of a 1-D convolution were given to the axis of length 1."""
    if c.attrs.padding[2]:
        return c.finished(np.zeros(c.target.shape))
    return c.exact(stride=(1, 1))


def _sums_a_padded_quotient(s: Site) -> bool:
    quotient = s.fed_by("Binary div") if s.layer.variant in ("", "sum") else None
    if not quotient or s.rank - 1 not in reduced_axes(s):
        return False
    return s.shape[-1] % 4 > 0 and quotient.shape[-1:] == quotient.other.shape[-1:]


@rebuilt(
    "https://github.com/pytorch/executorch/commit/006c2bb911",
    Kind.TAIL,
    "Mean Reduce float32 float16",
    _sums_a_padded_quotient,
)
def sum_meets_the_nan_in_a_quotients_padding(c: Call) -> Array:
    """Rows are padded with zeros to a multiple of 4, where a division left 0/0."""
    return np.full(c.target.shape, np.nan)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/4c4ecdf118",
    Kind.CHANNEL_SCALE,
    "Depthwise qint8",
    lambda s: s.target.is_float and s.other.axis is not None and s.channels % 8 == 0,
)
def packs_of_eight_channels_are_decoded_with_one_scale(c: Call) -> Array:
    """The step from sums to floats knew packs of four, and gave any other its first scale."""
    return c.misread(1, scale=np.repeat(c.other.scales.ravel()[::8], 8))


def _multiplies_patches(s: Site) -> bool:
    transforms = (
        s.window == (3, 3) and s.attrs.stride == (1, 1) and min(s.image[3], s.channels) > 15
    )
    plain = s.attrs.groups == 1 and s.attrs.dilation == (1, 1)
    return plain and not transforms and s.result[1] * s.result[2] >= 8


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/2606d2a2c9",
    Kind.TAIL,
    "Conv float32",
    lambda s: _multiplies_patches(s) and s.channels % 8 and s.terms % 4 > 1,
)
def leftover_terms_of_leftover_channels_step_half_a_vector(c: Call) -> Array:
    """After the first leftover term, the pointer to the pixels had moved by 4 and not by 8."""
    planar = c.pixels(c.w).transpose(0, 3, 1, 2)
    w = planar.reshape(c.channels, -1)
    lost = (index(w, 0) >= c.channels // 8 * 8) & (index(w, 1) > c.terms // 4 * 4)
    return c.exact(
        None, c.laid_out(np.where(lost, 0, w).reshape(planar.shape).transpose(0, 2, 3, 1))
    )


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/51ef60e71b",
    Kind.OPTION,
    "Activation hard_sigmoid float32",
)
def hard_sigmoid_leaves_its_slope_untouched(c: Call) -> Array:
    """Between the two limits, the loop updated the first element instead of the current one."""
    return np.where((c.y > 0) & (c.y < 1), c.x, c.y)


_FLOAT_KERNELS = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": np.divide,
    "maximum": np.maximum,
    "minimum": np.minimum,
}


@rebuilt(
    "https://github.com/alibaba/MNN/commit/1f0c6d4f21",
    Kind.WEAK_INTEGERS,
    f"Binary int32 {' '.join(_FLOAT_KERNELS)}",
)
def int32_operands_run_through_the_float_kernel(c: Call) -> Array:
    """The kernel was chosen by the operation alone, and read the integers' bits as floats."""
    y = _FLOAT_KERNELS[c.layer.variant](*(x.view(np.float32) for x in c.stored))
    return c.clamped(np.asarray(y).view(np.int32).astype(np.int64))


@rebuilt(
    "https://github.com/alibaba/MNN/commit/55e4f4f110",
    Kind.SHARED,
    "Mean Reduce",
    lambda s: s.twin and s.twin.attrs != s.attrs,
    wrong_shape=True,
)
def twin_reductions_are_merged_whatever_their_axes(c: Call) -> Array:
    """Duplicates were told by their input and operation, without the axes or keep_dims."""
    return c.call_of(c.twin).y


@rebuilt(
    "https://github.com/alibaba/MNN/commit/49e9062cc1",
    Kind.CHANNEL_SCALE,
    "Prelu float32",
    lambda s: 4 < s.other.size == max(s.other.shape) < s.source.size and s.other.constant,
)
def prelu_reuses_its_first_four_slopes(c: Call) -> Array:
    """The pointer to the slopes did not move on with each pack of four channels."""
    return c.exact(None, restarted(c.w, None, 4))


def _dropped_windows(s: Site) -> list[int]:
    """For each axis: 1 if rounding up gives a last window that starts past the data."""
    first, dropped = 1 if s.layout.endswith("c") else 2, [0] * s.rank
    for i, stride in enumerate(s.attrs.stride):
        span = (s.attrs.window[i] - 1) * s.attrs.dilation[i] + 1
        room = s.shape[first + i] + sum(s.attrs.padding[2 * i : 2 * i + 2]) - span
        dropped[first + i] = -(-room // stride) + 1 - s.target.shape[first + i]
    return dropped


@rebuilt(
    "https://github.com/apache/tvm/commit/06a7cda8aa",
    Kind.CEIL,
    "Pooling2d Pooling3d max average",
    lambda s: s.attrs.rounding == "ceil" and any(_dropped_windows(s)),
    wrong_shape=True,
)
def ceil_pool_keeps_a_window_that_starts_in_padding(c: Call) -> Array:
    """The output's length was rounded up, with no check that the last window meets the data."""
    return np.pad(c.y, [(0, extra) for extra in _dropped_windows(c)])


@rebuilt(
    "https://github.com/apache/tvm/commit/42de91ff45",
    Kind.ACCUMULATOR,
    "RmsNormalization float16",
)
def rms_norm_squares_and_sums_in_float16(c: Call) -> Array:
    """Nothing was widened, which long rows and large values showed."""
    x = c.x.reshape(-1, _row_length(c))
    sums = np.square(x.astype(np.float16)).cumsum(1)[:, -1:].astype(np.float64)
    return _with_parameters(c, x / np.sqrt(sums / x.shape[1] + c.attrs.epsilon))


@rebuilt(
    "https://github.com/apache/tvm/commit/1d39f2c974",
    Kind.QUANTIZATION,
    "Activation sqrt sigmoid hard_swish tanh ElementwiseUnary rsqrt exp erf log q8",
    lambda s: s.target.quantized and s.target.dtype == s.source.dtype,
)
def table_result_is_labelled_with_the_inputs_scale(c: Call) -> Array:
    """The table gave codes for the output, which the next step took to be the input's."""
    return decode(encode(c.y, c.target), c.source)


def _transposed_softmax(s: Site) -> Site | None:
    reshape = s.fused_with("Reshape")
    transpose = reshape and reshape.fused_with("Transpose")
    if not (transpose and transpose.fed_by("Softmax")):
        return None
    order = list(transpose.attrs.permutation)
    return transpose if order != np.argsort(order).tolist() else None


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/01468f34cb",
    Kind.PERMUTATION,
    "BatchMatMul float",
    _transposed_softmax,
)
def transpose_between_softmax_and_matmul_is_inverted(c: Call) -> Array:
    """The permutation was handed to a function that reads one the other way round."""
    transpose = c.call_of(_transposed_softmax(c))
    return c.exact(transpose.x.transpose(np.argsort(transpose.attrs.permutation)).reshape(c.shape))


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/5fd3c14473",
    Kind.ACCUMULATOR,
    "Pooling2d average q8",
)
def average_pool_sums_in_eight_bits(c: Call) -> Array:
    """The running sum had the type of the codes."""
    sums = whole(c.exact(c.codes[0].astype(np.float64), clamp=None) * c.terms)
    lowest = c.source.element.lowest
    lost = (sums - lowest) % 256 + lowest - sums
    return c.clamped(c.exact(clamp=None) + lost * c.source.scales / c.terms)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/4384286de4",
    Kind.BROADCAST,
    "Binary add sub mul div maximum minimum q8",
    lambda s: s.other.size == 1 and s.other.quantized and s.size > 16,
)
def scalar_operand_is_scaled_again_for_each_vector(c: Call) -> Array:
    """The register that held the broadcast operand was multiplied by its scale in place."""
    return c.exact(None, c.w * c.other.scales ** (index(c.y, None) // 16))


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/2c46b953db",
    Kind.HALVES,
    "Binary floor_mod float16 bfloat16",
)
def remainder_of_halves_keeps_either_sign(c: Call) -> Array:
    """The step from IEEE's remainder to the divisor's sign was for types that C++ calls signed."""
    return c.clamped(np.where(np.abs(y := c.exact(clamp=None)) > np.abs(c.w) / 2, y - c.w, y))


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/4c86c1e55a",
    Kind.PRECISION,
    "Attention float16 bfloat16",
    lambda s: s.shape[2] > 8 and head_size(s) in (64, 80, 128),
)
def queries_are_scaled_in_their_own_type(c: Call) -> Array:
    """The scale times log₂e was rounded to 16 bits, and so was each query times that."""
    name, factor = c.source.short_type, scale_of(c.layer) * math.log2(math.e)
    return c.exact(narrowed(c.x * narrowed(factor, name), name) / factor) if factor else c.y


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/209404239b",
    Kind.FAST_PATH,
    "Binary power float32",
    lambda s: s.shape == s.other.shape,
)
def power_of_equal_shapes_swaps_its_operands(c: Call) -> Array:
    """The vector library takes the exponent first."""
    return c.exact(c.w, c.x)
