"""The seventh batch of faults from the field."""

import math

import numpy as np

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.mechanics import (
    OVERFLOW,
    THREADS,
    UNDERFLOW,
    fused_operand,
    garbled,
    is_last,
    lost_after_a_hidden_block,
    optional,
    sampled,
    underflowed,
    with_operand,
)
from faults.field.parts import (
    head_size,
    reduced_axes,
    rows,
    scores,
)
from faults.kinds import Kind
from faults.slips import (
    first_only,
    index,
    leftover,
)
from refkit.core.dtypes import Array

rebuilt = Batch(7, __file__)


def _short_gamma(s: Site) -> list[int]:
    """The position of a spelled-out layer norm's factor, if it is not one for each element."""
    position = fused_operand(s, "Binary div")
    norm = position is not None and s.producer(1 - position)
    centred = norm and norm.fed_by("Activation sqrt", 1) and norm.fed_by("Binary sub")
    mean = centred and centred.fed_by("Mean", 1)
    if not mean or position is None:
        return []
    return (
        [position]
        if s.inputs[position].shape != mean.shape[reduced_axes(mean)[0] :]
        and s.inputs[position].rank == len(mean.attrs.axes)
        else []
    )


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/25855",
    Kind.BROADCAST,
    "Binary mul float32 float16",
    _short_gamma,
)
def norm_is_fused_with_a_gamma_that_broadcasts(c: Call) -> Array:
    """The fused kernel reads a whole row of factors, and the pass did not check their shape."""
    (position,) = _short_gamma(c)
    gamma = c.values[position]
    row = c.target.shape[c.target.rank - gamma.ndim :]
    return with_operand(
        c, position, np.pad(gamma.ravel(), (0, math.prod(row) - gamma.size)).reshape(row)
    )


def _returns_from_a_narrower_float(s: Site) -> bool:
    narrowing = s.fused_with("Cast ConvertFp32ToFp16 ConvertFp32ToBf16 float32")
    return narrowing is not None and s.target.short_type == "float32"


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/17953",
    Kind.CONVERSION,
    "Cast ConvertFp16ToFp32 ConvertBf16ToFp32 float16 bfloat16",
    _returns_from_a_narrower_float,
)
def round_trip_through_a_narrower_float_loses_nothing(c: Call) -> Array:
    """Casts within one family of types counted as lossless, whatever their widths."""
    return c.before.x


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/28958",
    Kind.MASKING,
    "Attention float32 float16",
    lambda s: s.attrs.causal and s.attrs.offset > 0 and optional(s, 4) and s.shape[2] > 1,
)
def causal_mask_over_a_cache_starts_at_its_first_key(c: Call) -> Array:
    """With the used length given apart, the diagonal was not moved to the end of what is used."""
    return c.exact(offset=0)


def _reduces_two_joined_parts(s: Site) -> bool:
    concat = s.fed_by("Concat")
    if not concat or len(concat.inputs) != 2 or reduced_axes(s) != [concat.attrs.axis % s.rank]:
        return False
    lengths = {x.shape[concat.attrs.axis] for x in concat.inputs} - {1}
    return len(lengths) == 1


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/33792",
    Kind.FUSED_SHAPE,
    "Reduce max min",
    _reduces_two_joined_parts,
    wrong_shape=True,
)
def extreme_of_a_concat_becomes_elementwise(c: Call) -> Array:
    """That holds only if each part has length 1 along the axis, which was not checked."""
    return (np.maximum if c.layer.variant == "max" else np.minimum)(*c.before.values)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/35837", Kind.WEAK_INTEGERS, "CumSum int64"
)
def int64_scan_runs_in_32_bits(c: Call) -> Array:
    """Its terms and its sums lost their upper words."""
    return c.y.astype(np.int32)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/37728",
    Kind.EXPONENTIAL,
    "Activation softplus float32",
)
def softplus_overflows_on_the_way(c: Call) -> Array:
    """A large input gave infinity, where the result is the input itself."""
    return np.where(c.x > OVERFLOW, np.inf, c.y)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/84cdd300ff",
    Kind.ALGEBRA,
    "Reduce Mean float16",
    lambda s: s.layer.variant in ("", "sum"),
)
def each_step_of_a_float16_sum_doubles_it(c: Call) -> Array:
    """a += b was written as a += a + b."""
    axis = reduced_axes(c)[-1]
    lanes = 16 if math.prod(c.shape[axis + 1 :]) == 1 else 1
    later_steps = (c.shape[axis] - 1) // lanes - index(c.x, axis) // lanes
    return c.exact(c.x * 2.0 ** np.minimum(later_steps, 128))


@rebuilt(
    "https://github.com/google/XNNPACK/commit/7b128f75b9",
    Kind.HALVES,
    "FullyConnected BatchMatMul bfloat16",
    lambda s: s.other.short_type == "bfloat16" and s.target.short_type == "float32",
)
def bfloat16_operands_are_stepped_through_as_float32(c: Call) -> Array:
    """The product with a float32 result gave that size for its operands' elements too."""
    return garbled(c.y)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/1c8bc0cf9c",
    Kind.FAST_PATH,
    "Pooling2d average float32 quint8",
    lambda s: s.window == s.image[1:3] and s.result[1:3] != (1, 1) and s.attrs.dilation == (1, 1),
)
def padded_image_of_the_windows_size_is_pooled_globally(c: Call) -> Array:
    """The test for a global pool left out the padding, so one pixel of each image was written."""
    y = np.zeros((rows(c), c.channels))
    y[: c.shape[0]] = c.clamped(c.pixels(c.x).mean((1, 2)))
    return c.laid_out(y.reshape(c.result))


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/829c67c9e0",
    Kind.EXPONENTIAL,
    "Attention float",
    lambda s: head_size(s) in (64, 80, 96, 112, 128, 192, 256),
)
def running_maximum_starts_within_float16s_range(c: Call) -> Array:
    """It started from −32,752, so rows of lower scores underflowed."""
    top = scores(c).max(-1, keepdims=True)
    return np.where(np.isfinite(top) & (top + 32752 < UNDERFLOW), np.nan, c.y)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/da6b57bfa7",
    Kind.COORDINATES,
    "Resize bilinear float32",
    lambda s: s.attrs.align_corners and 1 in s.attrs.size,
)
def aligned_corners_of_one_pixel_divide_by_zero(c: Call) -> Array:
    """The factor (out − 1)/(in − 1) was 0, and the position 0 over that."""
    return np.full(c.target.shape, np.nan)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/7b6abb2b92",
    Kind.FAST_PATH,
    "Depthwise float32 nhwc",
    lambda s: s.channels == s.image[3] >= 8,
)
def depthwise_steps_by_eight_with_vectors_of_four(c: Call) -> Array:
    """The step was a constant, and the vector's length the processor's."""
    return c.finished(np.where((index(c.y, 3) % 8 < 4) | leftover(c.y, 3, 8), c.products(), 0))


@rebuilt(
    "https://github.com/pytorch/executorch/commit/b698260761",
    Kind.OPTION,
    "Activation relu",
    lambda s: s.fused_with("Binary mul") and s.source.is_real,
)
def relu_fused_into_a_product_is_not_written_out(c: Call) -> Array:
    """A pass took it out of the graph, and the product's writer still looked for it there."""
    return c.x


@rebuilt(
    "https://github.com/pytorch/executorch/commit/f3e8972de6",
    Kind.MASKING,
    "Attention float32",
    lambda s: s.other.shape[2] > 512,
)
def first_512_keys_all_hidden_poison_the_row(c: Call) -> Array:
    """A block with no key to see had −∞ for its maximum, which was then subtracted."""
    return lost_after_a_hidden_block(c, 512)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/c8311e66af",
    Kind.QUANTIZATION,
    "Activation relu qint8",
    lambda s: s.target.quantized and min(s.source.zero_point, s.target.zero_point) < 0,
)
def relu_keeps_signed_zero_points_as_unsigned(c: Call) -> Array:
    """So a negative one came out 256 too high."""
    y = c.misread(0, zero_point=c.source.zero_point % 256)
    return y + c.coded(256 * (c.target.zero_points < 0))


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/d4a7abc218",
    Kind.OPTION,
    "Activation clamp float32",
    lambda s: math.isinf(s.attrs.min) != math.isinf(s.attrs.max),
)
def absent_bound_of_a_clamp_is_zero(c: Call) -> Array:
    """The importer read a bound that was left out from an empty tensor."""
    low, high = (0 if math.isinf(bound) else bound for bound in (c.attrs.min, c.attrs.max))
    return np.minimum(np.maximum(c.x, low), high)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/61af40cfbd",
    Kind.BATCH,
    "FullyConnected qint8",
    lambda s: s.other.quantized and rows(s) > 1,
)
def several_int8_rows_meet_the_first_weights_only(c: Call) -> Array:
    """The path for more than one row did not move on to each output's weights."""
    return c.exact(None, first_only(c.w))


def _columns_left_by_threads(s: Site) -> int:
    axis = s.attrs.axis % s.rank
    columns = math.prod(s.shape[axis + 1 :])
    return columns % -(-columns // THREADS) if axis < 2 and s.rank - axis < 5 else 0


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/c18cc6de67",
    Kind.THREADS,
    "Softmax float",
    _columns_left_by_threads,
)
def outer_softmax_skips_the_last_threads_short_share(c: Call) -> Array:
    """The number of shares of columns was rounded down."""
    columns = math.prod(c.shape[c.attrs.axis % c.rank + 1 :])
    return np.where(index(c.x, None) % columns < columns - _columns_left_by_threads(c), c.y, c.x)


@rebuilt(
    "https://github.com/alibaba/MNN/commit/e2630af7a5",
    Kind.OPTION,
    "Binary add sub mul div float32",
    lambda s: s.attrs.clamp == (-1, 1),
)
def fused_clamp_to_one_is_imported_as_relu(c: Call) -> Array:
    """Its case in the importer fell through to that of relu."""
    return c.exact(clamp=(0, math.inf))


@rebuilt(
    "https://github.com/alibaba/MNN/commit/6277ad84d8",
    Kind.COORDINATES,
    "Resize bilinear float32 float16",
    lambda s: s.attrs.half_pixel_centers,
)
def bilinear_extrapolates_before_the_first_pixel(c: Call) -> Array:
    """The second pixel was always the one after the first, and its weight could be negative."""
    x, outside = c.pixels(c.x), np.False_
    for side in (0, 1):
        at = sampled(c, side)
        first = np.maximum(np.floor(at), 0)
        a, b = (x.take((first + i).astype(int).ravel(), side + 1, mode="clip") for i in (0, 1))
        x, outside = a + (b - a) * (at - first), outside | (at < 0)
    return c.laid_out(np.where(outside, x, c.pixels(c.y)))


@rebuilt(
    "https://github.com/alibaba/MNN/commit/dff8bf61d5",
    Kind.EXPONENTIAL,
    "Softmax float32 float16",
    lambda s: s.terms > 32,
)
def idle_warps_offer_zero_to_a_softmaxs_maximum(c: Call) -> Array:
    """So a long row of very negative numbers underflowed."""
    return underflowed(c, 0)


@rebuilt(
    "https://github.com/apache/tvm/commit/d618112932",
    Kind.OPTION,
    "RmsNormalization float16",
    lambda s: is_last(s) and optional(s, 1),
)
def offloaded_norm_has_the_librarys_epsilon(c: Call) -> Array:
    """The kernel had a small one built in, and was not passed the model's."""
    return c.exact(epsilon=1e-6)


@rebuilt(
    "https://github.com/apache/tvm/commit/a51951795c",
    Kind.OPTION,
    "CumSum",
    lambda s: s.attrs.reverse and not s.attrs.exclusive,
)
def reverse_scan_flips_only_its_result(c: Call) -> Array:
    """The input had to be flipped too."""
    return np.flip(c.exact(reverse=False), c.attrs.axis)


@rebuilt(
    "https://github.com/apache/tvm/commit/595f0b3975",
    Kind.EXPONENTIAL,
    "Activation sigmoid float16",
    lambda s: s.size > 1,
)
def vector_sigmoid_holds_only_up_to_eight(c: Call) -> Array:
    """The library's routine is for −8 to 8, and nothing clamped its input."""
    return np.where(np.abs(c.x) > 8, 0.5, c.y)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/d84af4cf11",
    Kind.OPTION,
    "Activation leaky_relu float32",
    lambda s: s.fused_with("BatchMatMul FullyConnected"),
)
def leaky_relu_fused_into_a_product_loses_its_slope(c: Call) -> Array:
    """It is a relu with a parameter, which the fused form did not keep."""
    return np.maximum(c.x, 0)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/914ba04734",
    Kind.PERMUTATION,
    "BatchMatMul float32",
    lambda s: s.attrs.transpose_b and not s.attrs.transpose_a,
)
def column_major_weights_are_read_by_rows(c: Call) -> Array:
    """The kernel accepted them, and never told the matrix routine."""
    return c.exact(None, c.w.reshape(c.w.mT.shape).mT)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/8e2422dde9",
    Kind.DILATION,
    "Conv",
    lambda s: not any(s.attrs.padding) and s.window[0] > 1 and len(set(s.attrs.dilation)) > 1,
)
def unpadded_conv_spaces_its_rows_by_the_widths_dilation(c: Call) -> Array:
    """The row of each tap was computed with the other axis's step."""
    across = c.attrs.dilation[1]
    x = np.pad(c.pixels(c.x), [(0, 0), (0, c.window[0] * across), (0, 0), (0, 0)])
    return c.laid_out(c.pixels(c.exact(c.laid_out(x), dilation=(across, across)))[:, : c.result[1]])


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/93aaf5e775",
    Kind.STATE,
    "Reduce Mean",
    wrong_shape=True,
    takes="sizes",
)
def reduction_traced_at_length_one_is_dropped(c: Call) -> Array:
    """It was left out of a graph that was meant to run at other sizes too."""
    assert c.node
    idle = c.size == c.source.size
    return c.x if c.first_run(idle, key=c.node.name) and not idle else c.y


def _starts_from_no_state(s: Site) -> bool:
    plain = s.attrs.direction == "forward" and s.attrs.linear_before_reset
    return plain and optional(s, 4) and not optional(s, 5)


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/f226eeec9e", Kind.OPTION, "Gru", _starts_from_no_state
)
def first_step_without_a_state_drops_the_candidates_bias(c: Call) -> list[Array]:
    """With no state to multiply, the recurrent bias of the new gate was skipped too."""
    recurrent, states = c.values[2][0], []
    h = np.zeros((c.shape[1], recurrent.shape[1]))
    for x in c.x:
        a = np.split(x @ c.w[0].T + (c.values[3][0] if optional(c, 3) else 0), 3, 1)
        b = np.split(h @ recurrent.T + c.values[4][0], 3, 1)
        reset, update = (1 / (1 + np.exp(-a[i] - b[i])) for i in (0, 1))
        h = (1 - update) * np.tanh(a[2] + reset * b[2] * bool(states)) + update * h
        states.append(h)
    return [np.stack(states), h[None]]


def _has_whole_integer_vectors(s: Site) -> bool:
    flat = all(x.size in (1, s.size) for x in s.inputs)
    return flat and s.source.is_plain_integer and s.size >= min(16, 32 // s.source.dtype.itemsize)


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/e843c4d8d5",
    Kind.FAST_PATH,
    "Binary power",
    _has_whole_integer_vectors,
)
def integer_power_selects_by_one_bit(c: Call) -> Array:
    """The exponent's lowest bit served as a mask, so only a product's lowest bit got in."""
    lanes = min(16, 32 // c.source.dtype.itemsize)
    return np.where(leftover(c.y, None, lanes), c.y, c.y % 2)
