"""The first batch of faults from the field."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.parts import (
    head_size,
    is_pointwise,
    mask_of,
    reduced_axes,
    rows,
    scores,
    spatial_pad,
    unpadded,
)
from faults.kinds import Kind
from faults.slips import index
from refkit.core.dtypes import Array

rebuilt = Batch(1, __file__)


def _norm_input(s: Site) -> Site | None:
    """The first layer of a spelled-out norm over the last axis, if a mean in it drops the axis."""
    root = s.fused_with("Activation sqrt", 1)
    guarded = root and root.fused_with("Binary add")
    variance = guarded and guarded.fused_with("Mean")
    square = variance and variance.fed_by("Activation square Binary power")
    if not (variance and square and s.feeds("Binary mul") and square.shape == s.target.shape):
        return None
    centred = square.fed_by("Binary sub")
    mean = centred and centred.fed_by("Mean", 1)
    means = [mean, variance] if mean else [variance]
    if all(m.attrs.keep_dims for m in means) or any(m.shape != square.shape for m in means):
        return None
    return means[0] if all(reduced_axes(m) == [m.rank - 1] for m in means) else None


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/31144",
    Kind.FUSED_SHAPE,
    "Binary div float",
    _norm_input,
)
def norm_is_fused_although_its_mean_drops_the_axis(c: Call) -> Array:
    """The pattern ignored keepdims, without which the mean broadcasts along another axis."""
    first = c.call_of(_norm_input(c))
    guarded = c.call_of(c.call_of(c.producer(1)).producer())
    is_rms = first.node is guarded.before.node
    x = first.before.x if is_rms else first.x - first.x.mean(-1, keepdims=True)
    return x / np.sqrt((x * x).mean(-1, keepdims=True) + guarded.w.flat[0])


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/24737",
    Kind.PAD_FOLD,
    "Pooling2d max float",
    lambda s: (pad := spatial_pad(s)) and not pad.attrs.value,
)
def zeros_around_an_image_become_max_pool_padding(c: Call) -> Array:
    """A Pad of zeros was folded into a max pool, whose own padding takes no part."""
    return c.exact(np.where(unpadded(c), c.x, -np.inf))


def _scales_a_transposed_product(s: Site) -> bool:
    product = s.fused_with("BatchMatMul")
    if not (product and s.other.constant and s.other.size == 1):
        return False
    swaps = filter(None, (product.fed_by("Transpose", position) for position in (0, 1)))
    return any(t.attrs.permutation == (*range(t.rank - 2), t.rank - 1, t.rank - 2) for t in swaps)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/4728",
    Kind.ALGEBRA,
    "Binary mul div float",
    _scales_a_transposed_product,
)
def folding_a_transpose_loses_the_products_scale(c: Call) -> Array:
    """The layer that took in a Transpose was rebuilt without the factor that it had taken in."""
    return c.exact(None, np.ones_like(c.w))


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/4216",
    Kind.PAD_FOLD,
    "Conv Depthwise float",
    lambda s: (pad := spatial_pad(s)) and pad.attrs.value,
)
def pad_of_any_value_is_folded_into_conv(c: Call) -> Array:
    """The rewrite looked for the Pad's value under a name that it no longer had."""
    return c.exact(c.before.exact(value=0.0))


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/35890",
    Kind.WEAK_INTEGERS,
    "Activation abs ElementwiseUnary neg sign int64",
)
def int64_unary_sees_the_low_word(c: Call) -> Array:
    """int64 is narrowed to int32 on the way in."""
    return c.exact(c.x.astype(np.int32).astype(np.int64))


def _enlarged_reduction(s: Site) -> Site | None:
    operation = {"add": "sum", "maximum": "max", "minimum": "min"}[s.layer.variant]
    found = (s.fused_with(f"Reduce {operation}", position) for position in (0, 1))
    return next((r for r in found if r and r.size < s.size), None)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/2d16035f97",
    Kind.FUSED_SHAPE,
    "Binary add maximum minimum float",
    _enlarged_reduction,
    wrong_shape=True,
)
def broadcasting_operand_becomes_a_reductions_start(c: Call) -> Array:
    """sum(x) + y became a sum that starts from y, though y is larger than the sum."""
    return np.resize(c.y, c.call_of(_enlarged_reduction(c)).target.shape)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/45434a285f",
    Kind.LIMITS,
    "Conv float32",
    lambda s: not is_pointwise(s),
)
def conv_clamps_floats_as_integers(c: Call) -> Array:
    """Integer min and max put negative floats in the opposite order."""
    y = c.exact(clamp=None).astype(np.float32).view(np.int32)
    low, high = np.array(c.attrs.clamp or (-np.inf, np.inf), np.float32).view(np.int32)
    return np.minimum(np.maximum(y, low), high).view(np.float32)


def _constant_read_as_data(s: Site) -> int | None:
    """The position of weights or a bias that a layer which packs none reads too."""
    assert s.graph and s.node
    packing = ("Convolution2d", "DepthwiseConvolution2d", "FullyConnected")
    read = {name for node in s.graph.op_nodes if node.op not in packing for name in node.inputs}
    shared = (i for i, name in enumerate(s.node.inputs) if i and name in read)
    return next((i for i in shared if s.inputs[i].constant), None)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/3cab23f12d",
    Kind.SHARED,
    "Conv Depthwise float16",
    _constant_read_as_data,
)
def shared_constant_is_halved_under_a_conv(c: Call) -> Array:
    """Another reader had the constant converted in place, and packing still read float32."""
    position = _constant_read_as_data(c) or 1
    halves = c.values[position].astype(np.float16)
    misread = np.resize(halves, 2 * halves.size).view(np.float32).reshape(halves.shape)
    return c.exact(*[None] * position, misread.astype(np.float64))


def _converts_in_blocks(s: Site) -> bool:
    pair = s.source.short_type, s.target.short_type
    narrowing = pair[0] == "float32" and pair[1] in ("float16", "qint8", "quint8")
    return (narrowing or pair == ("float16", "float32")) and s.size * s.target.dtype.itemsize > 4096


@rebuilt(
    "https://github.com/google/XNNPACK/commit/354b2631fe",
    Kind.THREADS,
    "Cast ConvertFp16ToFp32 ConvertFp32ToFp16 Quantize",
    _converts_in_blocks,
)
def conversion_offsets_its_input_by_output_bytes(c: Call) -> Array:
    """Each block of 4,096 output bytes read from that byte of an input of another width."""
    block, within = np.divmod(index(c.x, None), 4096 // c.target.dtype.itemsize)
    return c.y.take(block * 4096 // c.source.dtype.itemsize + within, mode="wrap")


def _head_tile(s: Site) -> int:
    ratio = s.shape[1] // s.other.shape[1]
    return 8 if ratio > 4 else 4 if ratio > 2 else ratio


def _tiles_straddle_key_heads(s: Site) -> bool:
    _, groups, keys, _ = s.other.shape
    masked = s.attrs.causal or any(s.inputs[3:4])
    fused = masked and keys % 256 == 0 and head_size(s) in (64, 80, 96, 112, 128, 256)
    return fused and groups > 1 and s.shape[1] // groups % _head_tile(s) > 0


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/43e6c668ee",
    Kind.FAST_PATH,
    "Attention float",
    _tiles_straddle_key_heads,
)
def tile_of_query_heads_shares_one_key_head(c: Call) -> Array:
    """Query heads went in tiles of a power of two, which ran over the end of a group."""
    tile, ratio = _head_tile(c), c.shape[1] // c.other.shape[1]
    heads = np.arange(c.shape[1]) // tile * tile // ratio
    return c.exact(None, c.values[1][:, heads], c.values[2][:, heads])


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/1c17784535",
    Kind.EXPONENTIAL,
    "Attention float",
    lambda s: head_size(s) in (40, 64, 80, 96, 112, 128, 256) and s.other.shape[2] % 32,
)
def keys_past_the_end_raise_the_maximum_to_zero(c: Call) -> Array:
    """A short last tile's zeros took part in the maximum, so low scores underflowed float16."""
    return np.where(scores(c).max(-1, keepdims=True) < math.log(2**-25), 0, c.y)


def _group_size(s: Site) -> int:
    return s.size // s.shape[0] // s.attrs.groups


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/3843328095",
    Kind.TAIL,
    "GroupNormalization float32",
    lambda s: _group_size(s) % 512,
)
def group_norm_reads_on_to_a_multiple_of_512(c: Call) -> Array:
    """Each of 512 threads took the group's end to lie a whole group after its own start."""
    planes, size = c.pixels(c.x).transpose(0, 3, 1, 2), _group_size(c)
    reach = size + -size % 512
    read = sliding_window_view(np.pad(planes.ravel(), (0, reach - size)), reach)[::size]
    centred = read - read.sum(1, keepdims=True) / size
    y = centred[:, :size] / np.sqrt((centred**2).sum(1, keepdims=True) / size + c.attrs.epsilon)
    return c.laid_out(y.reshape(planes.shape).transpose(0, 2, 3, 1) * c.values[1] + c.values[2])


def _norm_beside_other_readers(s: Site) -> Site | None:
    norms = s.feeds("BatchNormalization") if len(s.readers) > 1 and s.other.constant else []
    foldable = (n for n in norms if all(x.constant for x in n.inputs[1:]))
    return next((n for n in foldable if len(n.readers) == 1), None)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/4147869816",
    Kind.SHARED,
    "Conv Depthwise FullyConnected float",
    _norm_beside_other_readers,
)
def batch_norm_fold_counts_the_wrong_layers_readers(c: Call) -> Array:
    """The guard asked whether the norm had one reader, not whether the layer before it had."""
    norm = _norm_beside_other_readers(c)
    assert norm
    return c.ahead(norm).y


@rebuilt(
    "https://github.com/pytorch/executorch/commit/2d995bccf0",
    Kind.QUANTIZATION,
    "Concat quantized",
    lambda s: s.folds,
)
def folded_concat_decodes_only_its_first_input(c: Call) -> Array:
    """Scales were kept for each argument but looked up for each tensor, and a list is one."""
    return c.exact(None, *(codes.astype(np.float64) for codes in c.codes[1:]))


@rebuilt(
    "https://github.com/pytorch/executorch/commit/2e8e5a017e",
    Kind.QUANTIZATION,
    "Depthwise qint8",
    lambda s: s.channels == s.image[3] and s.other.quantized,
)
def depthwise_zero_point_meets_one_row_of_weights(c: Call) -> Array:
    """The sums that correct for the input's zero point ran over the window's width alone."""
    missed = c.w[0, 1:].sum((0, 1)) * c.source.zero_points * c.source.scales
    return c.finished(c.products() + c.per_channel(missed))


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/299b6eae5d",
    Kind.BROADCAST,
    "Attention float",
    lambda s: (mask := mask_of(s)) and s.inputs[3].rank > 2 and mask[1] == 1 < s.shape[1],
)
def mask_with_one_head_is_read_for_each(c: Call) -> Array:
    """A mask that had a head axis was indexed by head, even if that axis had length 1."""
    first = np.arange(c.shape[1]).reshape(-1, 1, 1) == 0
    return c.exact(None, None, None, np.where(first, c.values[3], 0))


def _is_adaptive(s: Site) -> bool:
    """Whether the windows tile the image."""
    tiled = all(s.result[i + 1] * s.window[i] == s.image[i + 1] for i in (0, 1))
    apart = s.attrs.stride == s.window or s.result[1:3] == (1, 1)
    return tiled and apart and not any(s.attrs.padding) and s.attrs.dilation == (1, 1)


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/41fba71fa0",
    Kind.ACCUMULATOR,
    "Pooling2d average float16",
    _is_adaptive,
)
def adaptive_pool_sums_in_float16(c: Call) -> Array:
    """The running sum had the tensor's type, and overflowed."""
    batches, height, width, channels = c.result
    tiles = c.pixels(c.x).reshape(batches, height, c.window[0], width, c.window[1], channels)
    terms = tiles.transpose(0, 1, 3, 5, 2, 4).reshape(*c.result, -1)
    sums = terms.astype(np.float16).cumsum(-1)[..., -1].astype(np.float64)
    return c.clamped(c.laid_out(sums / c.terms))


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/31cf7f3c5b",
    Kind.OVERWRITE,
    "Depthwise qint8",
    lambda s: s.target.quantized,
)
def depthwise_requantizes_a_buffer_it_never_wrote(c: Call) -> Array:
    """The sums went to the output's buffer, and the next step read the scratch buffer."""
    return c.finished(np.zeros(c.target.shape))


@rebuilt("https://github.com/alibaba/MNN/commit/15a445750a", Kind.OPTION, "Binary div int32")
def int32_division_launches_no_kernel(c: Call) -> Array:
    """No branch of the dispatch matched, so the output was never written."""
    return np.zeros_like(c.y)


@rebuilt(
    "https://github.com/alibaba/MNN/commit/361bbc90d5",
    Kind.FAST_PATH,
    "Conv float32",
    lambda s: s.image[2] == s.result[2] == 1 < s.result[1] and s.attrs.padding[2],
)
def conv_of_one_column_is_turned_with_its_padding(c: Call) -> Array:
    """An image one pixel wide ran as one row, so its left padding moved the window off it."""
    return c.finished(np.zeros(c.target.shape))


def _starts_too_early(s: Site) -> list[bool]:
    spans = zip(s.attrs.begin, s.attrs.stride, s.shape, strict=True)
    return [begin < -length and stride > 0 for begin, stride, length in spans]


@rebuilt(
    "https://github.com/alibaba/MNN/commit/02741a55ff",
    Kind.LIMITS,
    "StridedSlice",
    lambda s: any(_starts_too_early(s)),
    wrong_shape=True,
)
def slice_begins_before_its_axis(c: Call) -> Array:
    """The length was added to a negative begin once, and what stayed negative was not clamped."""
    return np.pad(c.y, [(int(early), 0) for early in _starts_too_early(c)])


@rebuilt(
    "https://github.com/apache/tvm/commit/1575515972",
    Kind.ALGEBRA,
    "Binary maximum minimum",
    lambda s: s.folds and not s.source.quantized,
)
def folded_maximum_reduces_its_first_operand(c: Call) -> Array:
    """Constants were folded by NumPy's reduction, which took the second operand for an axis."""
    return np.full(c.target.shape, c.x.max() if c.layer.variant == "maximum" else c.x.min())


@rebuilt(
    "https://github.com/apache/tvm/commit/5ebdd4982f",
    Kind.NON_FINITE,
    "Activation gelu_tanh float32 float16",
)
def gelu_cubes_by_a_power_that_needs_a_positive_base(c: Call) -> Array:
    """x³ was pow(x, 3), which a GPU's fast math leaves undefined below zero."""
    return np.where(c.x < 0, np.nan, c.y)


@rebuilt("https://github.com/apache/tvm/commit/5d0367a137", Kind.QUANTIZATION, "Activation abs q8")
def quantized_abs_works_on_codes(c: Call) -> Array:
    """The absolute value was taken about code 0, not about the zero point."""
    codes = np.abs(np.maximum(c.codes[0], -127))
    return (codes - c.source.zero_points) * c.source.scales


@rebuilt(
    "https://github.com/apache/tvm/commit/0594994c7d",
    Kind.PADDING,
    "TransposeConvolution2d",
    lambda s: s.spelling.padding in ("same_upper", "same_lower"),
    takes="spellings",
)
def transposed_conv_swaps_same_upper_and_lower(c: Call) -> Array:
    """The odd pixel of automatic padding was cut from the other end."""
    top, bottom, left, right = c.attrs.padding
    return c.exact(padding=(bottom, top, right, left))


def _could_pool_in_place(s: Site) -> bool:
    producer = s.producer()
    return bool(producer and len(producer.readers) == 1 and s.shape == s.target.shape)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/53e991250b",
    Kind.OVERWRITE,
    "Pooling2d max average",
    lambda s: _could_pool_in_place(s) and s.source.dtype == s.target.dtype,
)
def pool_that_keeps_its_shape_runs_in_place(c: Call) -> Array:
    """The planner gave a pool its input's buffer, so windows read rows of results."""
    x = c.x.copy()
    for row in range(c.image[1]):
        c.pixels(x)[:, row] = c.pixels(c.exact(x))[:, row]
    return x


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/44103afc1d",
    Kind.PAD_VALUE,
    "Depthwise q8",
    lambda s: s.channels == s.image[3] and s.channels % 16 == 0 and any(s.attrs.padding),
)
def depthwise_padding_is_corrected_with_shuffled_weights(c: Call) -> Array:
    """For taps in the padding, the zero point met weights that had not been put back in order."""
    error = c.w.reshape(*c.w.shape[:3], -1, 4, 4).mT.reshape(c.w.shape) - c.w
    in_padding = c.per_channel(error.sum((0, 1, 2))) - c.products(np.ones_like(c.x), error)
    return c.finished(c.products() + in_padding * c.source.zero_points * c.source.scales)


def _splits_the_sum(s: Site) -> bool:
    """A few long rows, and integer weights whose blocks run along the outputs."""
    along_outputs = s.other.blocked and s.other.axis == 0 and s.other.has_integer_codes
    return along_outputs and s.terms >= 1024 and rows(s) < 4


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/4947e3b615",
    Kind.TAIL,
    "FullyConnected float",
    lambda s: _splits_the_sum(s) and s.channels % 64,
)
def split_sum_launches_only_whole_tiles_of_columns(c: Call) -> Array:
    """The number of tiles of 64 columns was rounded down."""
    return c.finished(np.where(index(c.y, -1) < c.channels // 64 * 64, c.products(), 0))


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/241f1bf7f2",
    Kind.BATCH,
    "FullyConnected float",
    lambda s: _splits_the_sum(s) and rows(s) > 1,
)
def split_sum_steps_between_rows_by_one_part(c: Call) -> Array:
    """The stride of x's rows was the length of one part of the sum, not of the whole row."""
    row, column = np.divmod(index(c.x, None), c.terms)
    return c.exact(c.x.take(row * -(-c.terms // (32 if c.terms > 8192 else 8)) + column))


def _is_causal_decoding(s: Site) -> bool:
    queries, keys = s.shape[2], s.other.shape[2]
    causal = s.attrs.causal and s.attrs.offset == keys - queries and not s.attrs.window
    return causal and queries <= min(8, keys) and head_size(s) in (64, 96, 128, 256)


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/00794c42bc",
    Kind.STATE,
    "Attention float",
    _is_causal_decoding,
)
def cached_decoding_kernel_is_not_causal(c: Call) -> Array:
    """The kernel cache's key left out `causal`. Here an attention without it has run before."""
    return c.exact(causal=False, offset=0)
