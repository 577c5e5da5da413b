"""The third batch of faults from the field."""

import math
from itertools import groupby

import numpy as np

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.parts import is_pointwise, reduced_axes, rows, spans, view
from faults.kinds import Kind
from faults.slips import index, truncated
from refkit.core.dtypes import Array

rebuilt = Batch(3, __file__)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/24681",
    Kind.DIVISOR,
    "Pooling2d average float32",
    lambda s: s.attrs.count_padding and s.spelling.opset not in range(19),
    takes="spellings",
)
def average_counts_the_left_padding_for_the_bottom(c: Call) -> Array:
    """From opset 19, the rows that a window counts ended at the height plus the wrong padding."""
    top, bottom, left, _ = c.attrs.padding
    starts = np.arange(c.result[1]) * c.attrs.stride[0] - top
    taps = starts[:, None] + np.arange(c.window[0]) * c.attrs.dilation[0]
    right, wrong = ((taps < c.image[1] + padding).sum(1) for padding in (bottom, left))
    y = c.pixels(c.exact(clamp=None)) * (right / wrong).reshape(-1, 1, 1)
    return c.clamped(c.laid_out(y))


def _identity_before_gemm(s: Site) -> list[int]:
    """The operands that come from a Transpose which moves nothing."""
    is_gemm = s.layer.op == "FullyConnected" or (len(s.readers) == 1 and s.feeds("Binary add"))
    if not (is_gemm and s.rank == s.other.rank == 2):
        return []
    return [i for i in (0, 1) if (t := s.fed_by("Transpose", i)) and t.attrs.permutation == (0, 1)]


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/32417",
    Kind.PERMUTATION,
    "FullyConnected BatchMatMul float",
    _identity_before_gemm,
)
def identity_transpose_is_folded_as_a_real_one(c: Call) -> Array:
    """Any Transpose before a Gemm flipped its flag, whatever the permutation."""
    flipped = _identity_before_gemm(c)
    return c.exact(*(x.T.reshape(x.shape) if i in flipped else x for i, x in enumerate(c.values)))


_REDUCTIONS = {
    "": np.mean,
    "sum": np.sum,
    "prod": np.prod,
    "max": np.max,
    "min": np.min,
    "all": np.all,
    "any": np.any,
    "l2": lambda x, axes: np.sqrt(np.square(x).sum(axes)),
}


def _misnumbered_axes(s: Site) -> tuple[int, ...]:
    """The axes of two reductions in a row as one list, if that list means other axes."""
    first = s.fused_with(f"{s.layer.op} {s.layer.variant}")
    if not first or first.attrs.keep_dims or s.attrs.keep_dims:
        return ()
    left = [axis for axis in range(first.rank) if axis not in reduced_axes(first)]
    merged = {axis % first.rank for axis in (*first.attrs.axes, *s.attrs.axes)}
    due = {*reduced_axes(first), *(left[axis] for axis in s.attrs.axes)}
    return () if merged == due else tuple(merged)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/31841",
    Kind.FUSED_SHAPE,
    "Mean Reduce",
    lambda s: not s.source.quantized and _misnumbered_axes(s),
    wrong_shape=True,
)
def merged_reductions_keep_their_axis_numbers(c: Call) -> Array:
    """The second one's axes were not renumbered for those that the first had removed."""
    return _REDUCTIONS[c.layer.variant](c.before.x, _misnumbered_axes(c))


def _joins_planes_in_place(s: Site) -> bool:
    convs = [s.fused_with("Conv Convolution3d", i) for i in range(len(s.inputs))]
    planar = all(conv and conv.layout.startswith("nc") for conv in convs)
    return planar and s.attrs.axis % s.rank > 1 and s.shape[0] == 1


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/31722",
    Kind.OVERWRITE,
    "Concat",
    _joins_planes_in_place,
)
def convs_write_into_a_spatial_concat_end_to_end(c: Call) -> Array:
    """Each wrote its part at an offset with no strides, which is right for channels alone."""
    return np.concatenate([x.ravel() for x in c.values]).reshape(c.target.shape)


def _input_taken_for_the_slice(s: Site) -> list[int]:
    concat = s.fed_by("Concat")
    if not concat or not 1 < len(concat.readers) == len(concat.feeds("StridedSlice")):
        return []
    axis = concat.attrs.axis
    span = slice(s.attrs.begin[axis], s.attrs.end[axis], s.attrs.stride[axis])
    taken = range(s.shape[axis])[span]
    edges = np.cumsum([0, *(x.shape[axis] for x in concat.inputs)])
    return [
        i
        for i, x in enumerate(concat.inputs)
        if taken == range(edges[i], edges[i + 1]) and x.shape != s.target.shape
    ]


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/29504",
    Kind.FUSED_SHAPE,
    "StridedSlice",
    _input_taken_for_the_slice,
    wrong_shape=True,
)
def slice_of_a_concat_is_matched_on_one_axis(c: Call) -> Array:
    """A slice was replaced by one of the Concat's inputs, though it also cuts another axis."""
    return c.before.values[_input_taken_for_the_slice(c)[0]]


@rebuilt(
    "https://github.com/google/XNNPACK/commit/03034811cd",
    Kind.FAST_PATH,
    "Conv float16",
    lambda s: not is_pointwise(s) and s.channels // s.attrs.groups >= 64,
)
def second_vector_of_64_channels_is_stored_at_one(c: Call) -> Array:
    """The offset of a tile's second vector was its number, 1, and not its first channel, 32."""
    y = c.pixels(c.y).reshape(-1, c.channels // c.attrs.groups).copy()
    for start in range(0, y.shape[1] - 63, 64):
        tile = y[:, start : start + 64]
        tile[:, 1:33], tile[:, 33:] = tile[:, 32:].copy(), 0
    return c.laid_out(y.reshape(c.result))


@rebuilt(
    "https://github.com/google/XNNPACK/commit/20223cf288",
    Kind.ACCUMULATOR,
    "Conv qint8",
    lambda s: s.window != (1, 1) and s.image[3] // s.attrs.groups > 4,
)
def second_accumulator_is_added_after_every_tap(c: Call) -> Array:
    """It holds the upper four of each eight channels, and was never cleared between taps."""
    w = c.pixels(c.w)
    repeats = np.arange(math.prod(c.window), 0, -1).reshape(*c.window, 1)
    return c.exact(None, c.laid_out(np.where(index(w, 3) % 8 > 3, repeats * w, w)))


@rebuilt(
    "https://github.com/google/XNNPACK/commit/540190a874",
    Kind.THREADS,
    "FullyConnected float32",
    lambda s: s.other.constant and s.terms % 4 and s.channels > 8 and rows(s) < 80,
)
def threads_step_through_packed_weights_without_their_padding(c: Call) -> Array:
    """Packed rows are padded to 4, but a thread found its columns by the unpadded length."""
    return np.where(index(c.y, -1) < 8, c.y, c.exact(None, np.roll(c.w, 1)))


def _scales_an_offset_view(s: Site) -> bool:
    scaled = len(s.inputs) > 1 or (len(s.readers) == 1 and s.feeds("Binary mul"))
    return bool(scaled and (found := view(s)) and found[1].flat[0])


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/1f64a93e37",
    Kind.FAST_PATH,
    "RmsNormalization float32",
    _scales_an_offset_view,
)
def fused_rms_norm_reads_gamma_at_its_inputs_offset(c: Call) -> Array:
    """The offset of x within its buffer was added to gamma's address too."""
    return np.zeros(c.target.shape)


def _looks_like_a_matrix_transpose(s: Site) -> bool:
    order, shape = s.attrs.permutation, s.target.shape
    if s.rank < 3 or math.prod(shape[:-3]) > 1:
        return False
    outer, middle = (math.prod(s.shape[axis + 1 :]) for axis in order[-3:-1])
    return middle == 1 and outer != shape[-1] * shape[-2]


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/18e936b2c4",
    Kind.PERMUTATION,
    "Transpose float",
    _looks_like_a_matrix_transpose,
)
def rotation_of_three_axes_is_copied_as_matrix_transposes(c: Call) -> Array:
    """The fast copy checked the stride of the second axis, but not that of the third."""
    matrices, height, width = c.target.shape[-3:]
    return c.x.reshape(matrices, width, height).mT.reshape(c.target.shape)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/40376b7182",
    Kind.FAST_PATH,
    "RotaryEmbedding float32 float16",
    lambda s: not s.attrs.interleaved and 2 * s.other.shape[1] < s.shape[3] and view(s),
)
def unrotated_part_of_a_view_is_read_as_if_contiguous(c: Call) -> Array:
    """The elements that are only copied were read with the output's index."""
    first, places = view(c) or (None, c.x)
    unstrided = c.call_of(first).x.take(places.flat[0] + index(c.x, None), mode="wrap")
    return np.where(index(c.x, 3) < 2 * c.other.shape[1], c.y, unstrided)


def _has_more_rows_than_terms(s: Site) -> bool:
    w = s.other
    symmetric_nibbles = w.blocked and w.axis == 1 and w.element.bits == 4 and w.offset is None
    return symmetric_nibbles and w.has_integer_codes and rows(s) > s.terms


@rebuilt(
    "https://github.com/pytorch/executorch/commit/24a1865767",
    Kind.BLOCKS,
    "FullyConnected float32 float16",
    _has_more_rows_than_terms,
)
def buffer_of_row_sums_is_sized_by_the_row_length(c: Call) -> Array:
    """It holds each block's sum for each row, which take the offset of 8 out of 4-bit codes."""
    starts = np.arange(0, c.terms, c.other.block_size)
    sums = np.add.reduceat(c.x.reshape(-1, c.terms), starts, 1)
    places = index(sums, 1) * (rows(c) + -rows(c) % 4) + index(sums, 0)
    lost = np.where(places < len(starts) * c.terms, 0, sums)
    scales = np.broadcast_to(c.other.scales, c.w.shape)[:, starts]
    return c.finished(c.products() + 8 * (lost @ scales.T).reshape(c.target.shape))


def _enlarges_a_row(s: Site) -> bool:
    one_row = s.image[1] == s.window[0] == 1 == s.attrs.groups and s.attrs.stride[1] == 1
    per_tensor = s.other.quantized and s.other.axis is None and s.target.quantized
    return one_row and per_tensor and s.rescale >= 1


@rebuilt(
    "https://github.com/pytorch/executorch/commit/45ff0bd941",
    Kind.RESCALE,
    "Conv q8",
    _enlarges_a_row,
)
def multiplier_of_one_or_more_overflows(c: Call) -> Array:
    """A 1-D convolution's factor times 2³¹ was cast to int32, with no shift to make room."""
    return c.clamped(c.coded(-c.exact(clamp=None) / c.unit))


@rebuilt(
    "https://github.com/pytorch/executorch/commit/00e7986ed1",
    Kind.FAST_PATH,
    "Comparison equal greater greater_equal less less_equal float32 float16",
    lambda s: s.target.rank,
)
def comparison_gives_one_answer_for_four_elements(c: Call) -> Array:
    """The four answers of a texel, those of its padding too, were reduced with all()."""
    length, of_zeros = c.y.shape[-1], c.layer.variant.endswith("equal")
    y = np.pad(c.y.reshape(-1, length), [(0, 0), (0, -length % 4)], constant_values=of_zeros)
    return y.reshape(len(y), -1, 4).all(2).repeat(4, 1)[:, :length].reshape(c.y.shape)


def _constant_factor(s: Site) -> list[int]:
    """Where the product before this layer has a constant of one value."""
    product = s.fused_with("Binary mul")
    if not (product and product.graph and product.node):
        return []
    constants = map(product.graph.constants.get, product.node.inputs)
    return [i for i, x in enumerate(constants) if x is not None and np.all(x == x.flat[0])]


@rebuilt(
    "https://github.com/pytorch/executorch/commit/37ce7de5ae",
    Kind.ALGEBRA,
    "Quantize float32",
    lambda s: len(_constant_factor(s)) == 1,
)
def factor_folded_into_quantize_multiplies_its_scale(c: Call) -> Array:
    """The scale had to be divided by it."""
    return c.x / c.before.values[_constant_factor(c)[0]] ** 2


def _packs_the_softmax_axis(s: Site) -> bool:
    axis = s.attrs.axis % s.rank
    outermost = (axis, s.rank) in ((0, 2), (0, 3), (1, 3), (1, 4))
    return outermost and s.terms % 4 == 0 and math.prod(s.shape[axis + 1 :]) >= 4


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/167501f0c6",
    Kind.FAST_PATH,
    "Softmax float16",
    _packs_the_softmax_axis,
)
def packed_softmax_takes_the_larger_half_for_the_sum(c: Call) -> Array:
    """The last pairwise step over a pack of 4 or 8 channels was a maximum, not an addition."""
    inner, pack = math.prod(c.shape[c.attrs.axis % c.rank + 1 :]), 4 if c.terms % 8 else 8
    y = c.y.reshape(-1, c.terms // pack, 2, pack // 2, inner)
    sums = y.sum(3, keepdims=True).max(2, keepdims=True).sum(1, keepdims=True)
    return np.where(index(y, -1) < inner // 4 * 4, y / sums, y).reshape(c.shape)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/0ebb0e1903",
    Kind.FAST_PATH,
    "BatchNormalization float32",
    lambda s: s.rank < 4 and s.attrs.axis % s.rank == min(1, s.rank - 1) and s.other.size % 4 == 0,
)
def batch_norm_of_no_image_counts_packs_as_channels(c: Call) -> Array:
    """Lower ranks fell back on code that knew nothing of packs of four."""
    return np.where(index(c.x, c.attrs.axis) < c.other.size // 4, c.y, c.x)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/1554438515",
    Kind.STATISTICS,
    "GroupNormalization float32",
    lambda s: s.attrs.groups == s.channels,
)
def instance_norm_subtracts_the_squared_mean(c: Call) -> Array:
    """The variance was mean(x²) − mean², which can be negative, and epsilon followed the root."""
    x = c.pixels(c.x).reshape(c.shape[0], -1, c.channels).astype(np.float32)
    mean, squares = (terms.cumsum(1)[:, -1:] / x.shape[1] for terms in (x, x * x))
    y = (x - mean) / (np.sqrt(squares - mean * mean) + c.attrs.epsilon)
    return c.laid_out((y * c.values[1] + c.values[2]).reshape(c.image))


@rebuilt(
    "https://github.com/alibaba/MNN/commit/35b1ef182c",
    Kind.TAIL,
    "Activation sigmoid float32 float16",
    lambda s: s.size > 4 and s.size % 4,
)
def sigmoid_finishes_its_last_vector_twice(c: Call) -> Array:
    """The pointer stayed on the last whole vector, so the leftovers kept their e⁻ˣ."""
    y, leftovers = c.y.flatten(), c.size % 4
    again = slice(-leftovers - 4, -4)
    y[again], y[-leftovers:] = 1 / (1 + y[again]), np.exp(-c.x.ravel()[-leftovers:])
    return y.reshape(c.shape)


def _seeks_the_top_of_a_short_row(s: Site) -> bool:
    return s.attrs.k == 1 and s.attrs.largest and s.attrs.axis in (-1, s.rank - 1) and s.terms < 4


@rebuilt(
    "https://github.com/alibaba/MNN/commit/312b003f4c",
    Kind.TAIL,
    "TopK float32 int32",
    lambda s: (
        s.attrs.k == 1 and s.attrs.largest and s.attrs.axis in (-1, s.rank - 1) and s.terms < 4
    ),
)
def top_one_of_a_short_row_starts_from_stray_memory(c: Call) -> list[Array]:
    """With no whole vector in the row, the start of the search was never stored."""
    return [np.maximum(c.y, 0), np.where(c.y > 0, c.x.argmax(-1, keepdims=True), 0)]


def _copies_a_run_of_a_transpose(s: Site) -> bool:
    lengths = zip(s.target.shape, s.shape, strict=True)
    cut = [axis for axis, (kept, length) in enumerate(lengths) if kept < length]
    one_run = bool(cut) and set(s.attrs.stride) == {1} and math.prod(s.target.shape[: cut[-1]]) == 1
    return one_run and s.fed_by("Transpose") is not None


@rebuilt(
    "https://github.com/alibaba/MNN/commit/23305bc8e0",
    Kind.PERMUTATION,
    "StridedSlice",
    _copies_a_run_of_a_transpose,
)
def slice_fused_with_a_transpose_keeps_one_stride(c: Call) -> Array:
    """The fused copy had the transpose's strides, but the lengths of one flat run."""
    places = c.exact(c.before.exact(index(c.before.x, None))).astype(np.intp)
    moved = [axis for axis in c.before.attrs.permutation if c.before.shape[axis] > 1]
    stride = math.prod(c.before.shape[moved[-1] + 1 :])
    return c.before.x.take(places.flat[0] + stride * index(places, None), mode="wrap")


@rebuilt("https://github.com/apache/tvm/commit/1ab6f6ce63", Kind.OPTION, "Binary floor_mod")
def floor_mod_is_imported_as_mod(c: Call) -> Array:
    """Python's % became the remainder with the dividend's sign."""
    return c.exact(operation="mod")


@rebuilt(
    "https://github.com/apache/tvm/commit/21db1eb586",
    Kind.ROUNDING,
    "Pooling2d average q8",
    lambda s: s.target.quantized and s.source.scale > s.target.scale,
)
def average_is_rounded_before_it_is_requantized(c: Call) -> Array:
    """It was made a whole code of the input, whose steps are coarser than the output's."""
    codes = truncated(c.exact(clamp=None) / c.source.scales + c.source.zero_points)
    return c.clamped((codes - c.source.zero_points) * c.source.scales)


@rebuilt(
    "https://github.com/apache/tvm/commit/0b39af794d",
    Kind.DILATION,
    "Conv float32 nhwc",
    lambda s: max(s.attrs.dilation) > 1 and s.attrs.groups == 1,
)
def dilated_conv_reads_its_tile_in_another_order(c: Call) -> Array:
    """The tile was packed with the channels first, and read with them last."""
    return c.exact(c.x.transpose(0, 3, 1, 2).reshape(c.shape))


def _broadcasts_both_ways(s: Site) -> bool:
    batches = {s.shape[:2], s.other.shape[:2]}
    length = max(s.shape[:2])
    return s.rank == s.other.rank == 4 and length > 1 and batches == {(1, length), (length, 1)}


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/1fe8ee54b1",
    Kind.BROADCAST,
    "BatchMatMul float",
    _broadcasts_both_ways,
)
def equal_batch_counts_are_taken_for_no_broadcast(c: Call) -> Array:
    """[n, 1] and [1, n] batches passed a guard that compared their products, and ran in pairs."""
    y, pairs = np.zeros_like(c.y), np.arange(len(c.y))
    y[0] = c.y[pairs, pairs]
    return y


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/13471a8620",
    Kind.NON_FINITE,
    "ElementwiseUnary log float32 bfloat16",
)
def log_reads_infinity_and_nan_as_numbers(c: Call) -> Array:
    """Only zero and what is negative had their own results; the rest went by exponent bits."""
    return np.where(np.isnan(c.x) | (c.x == np.inf), 128 * math.log(2), c.y)


def _conv_with_windows_in_padding(s: Site) -> list[int]:
    convs = {i: s.fused_with("Conv", i) for i in (0, 1) if s.shape == s.other.shape}
    return [
        position
        for position, conv in convs.items()
        if conv and any(pad >= spans(conv)[i // 2] for i, pad in enumerate(conv.attrs.padding))
    ]


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/587b33163e",
    Kind.PADDING,
    "Binary add float32",
    _conv_with_windows_in_padding,
)
def fused_sum_is_cleared_where_a_window_lies_in_padding(c: Call) -> Array:
    """Outputs that no pixel reaches were set to zero first, in the buffer that held the addend."""
    conv = c.call_of(c.producer(_conv_with_windows_in_padding(c)[0]))
    reached = conv.products(np.ones_like(conv.x), np.ones_like(conv.w)) > 0
    return np.where(reached, c.y, c.clamped(conv.y))


def _chunk(s: Site) -> int:
    """How many weights a group of 32 threads reads at once."""
    return 32 * 32 // s.other.element.bits


def _has_few_long_float_rows(s: Site) -> bool:
    scaled_floats = s.other.blocked and s.other.axis == 1 and s.other.element.is_float
    return scaled_floats and s.channels < 8 and rows(s) < 10 and s.terms > _chunk(s)


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/1700b39a1d",
    Kind.BLOCKS,
    "FullyConnected float",
    _has_few_long_float_rows,
)
def under_eight_outputs_a_scales_byte_is_its_value(c: Call) -> Array:
    """The path for less than one tile decoded the scales only in a row's last chunk."""
    exponents = 126 + np.frexp(c.other.scales)[1]
    last = (c.terms - 1) // _chunk(c) * _chunk(c)
    return c.exact(None, np.where(index(c.w, 1) < last, c.codes[1] * exponents, c.w))


def _collapsed(s: Site) -> list[int]:
    """The output's lengths, once neighbouring axes that all operands broadcast alike are one."""
    shapes = [(1,) * (s.target.rank - x.rank) + x.shape for x in s.inputs]
    long = (lengths for lengths in zip(*shapes, strict=True) if max(lengths) > 1)
    runs = groupby(long, lambda lengths: [n > 1 for n in lengths])
    return [math.prod(map(max, run)) for _, run in runs]


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/259025100e",
    Kind.THREADS,
    "Select",
    lambda s: len(_collapsed(s)) > 3,
)
def select_over_four_axes_writes_half_of_each_row(c: Call) -> Array:
    """The launch counted on two elements for each thread, and the kernel was built for one."""
    length = _collapsed(c)[-1]
    return np.where(index(c.y, None) % length < (length + 1) // 2, c.y, 0)


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/5f5770e3a2",
    Kind.FAST_PATH,
    "ElementwiseUnary sign uint8 uint16 uint32 uint64",
)
def sign_of_unsigned_vectors_is_a_mask(c: Call) -> Array:
    """It returned x != 0, which for a whole vector has all of its bits set."""
    lanes = 16 if c.source.dtype.itemsize < 4 else 32 // c.source.dtype.itemsize
    in_vectors = index(c.x, None) < c.size // lanes * lanes
    return np.where(in_vectors, -1, 1) * c.y.astype(np.int64)
