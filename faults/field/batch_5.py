"""The fifth batch of faults from the field."""

import math
from dataclasses import replace

import numpy as np

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.mechanics import (
    fused_operand,
    garbled,
    is_dense,
    is_global,
    is_last,
    may_be_strided,
    optional,
    overhang,
    places,
    read_at,
    read_densely,
    rescored,
    sampled,
    strides,
    values_by_head,
    view_strides,
    windows,
    with_operand,
    with_padding,
)
from faults.field.parts import (
    is_pointwise,
    reduced_axes,
    scores,
)
from faults.kinds import Kind
from faults.slips import (
    index,
    leftover,
    narrowed,
    saturated,
    whole,
    wrapped,
)
from refkit.core.dtypes import Array
from refkit.ops import OPS

rebuilt = Batch(5, __file__)


def _feeds_symmetric_codes(s: Site) -> bool:
    codes = [q.target for q in s.feeds("Quantize") if q.target.axis is None]
    middle = {"qint8": 0, "quint8": 128}
    return len(codes) == len(s.readers) == 1 and codes[0].zero_point == middle.get(
        codes[0].short_type
    )


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/11696",
    Kind.CONVERSION,
    "Activation relu clamp float32",
    _feeds_symmetric_codes,
)
def relu_is_left_to_a_symmetric_quantization(c: Call) -> Array:
    """It was dropped on the ground that the codes' range does its work, which these do not."""
    return c.x


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/29629",
    Kind.DIVISOR,
    "Pooling2d average float32",
    lambda s: (
        s.attrs.count_padding
        and s.spelling.opset in range(19)
        and s.attrs.dilation == (1, 1)
        and any(overhang(s))
    ),
    takes="spellings",
)
def average_before_opset_19_counts_what_hangs_over(c: Call) -> Array:
    """The older kernel divided by the whole window whenever padding counts."""
    return c.clamped(c.laid_out(windows(c, with_padding(c, c.pixels(c.x))).mean(-1)))


@rebuilt(
    "https://github.com/microsoft/onnxruntime/issues/28904",
    Kind.MASKING,
    "Attention float32 float16",
    lambda s: optional(s, 3),
)
def query_that_sees_no_key_averages_the_values(c: Call) -> Array:
    """A hidden key had a very low score that was finite, so all of them tied."""
    blind = (scores(c) == -np.inf).all(-1, keepdims=True)
    return np.where(blind, values_by_head(c).mean(2, keepdims=True), c.y)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/35700",
    Kind.FAST_PATH,
    "LayerNormalization float32 float16",
    lambda s: (cut := s.fed_by("StridedSlice")) and set(cut.attrs.stride) == {1} and is_last(s),
)
def norm_flattens_a_slice_that_stayed_in_its_parent(c: Call) -> Array:
    """It took the rows to follow each other, so only the first was right."""
    return read_densely(c, [0])


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/35934",
    Kind.NON_FINITE,
    "Activation gelu float32",
)
def gelu_of_infinity_is_nan(c: Call) -> Array:
    """+∞ came out as NaN, and not as itself."""
    return np.where(c.x == np.inf, np.nan, c.y)


def _dying_operands(s: Site) -> list[int]:
    return [i for i in (0, 1) if (p := s.producer(i)) and len(p.readers) == 1 and not p.folds]


@rebuilt(
    "https://github.com/google/XNNPACK/commit/b12ed13b4e",
    Kind.STATE,
    "Binary",
    _dying_operands,
    takes="sizes",
)
def buffer_stays_shared_when_its_operand_comes_to_broadcast(c: Call) -> Array:
    """The output took an operand's buffer at the first size, and a new size did not plan again."""
    assert c.node
    fitting = [i for i in _dying_operands(c) if c.inputs[i].size == c.size]
    shared = [c.inputs[i].size for i in c.first_run(fitting[:1], key=c.node.name)]
    return np.where(index(c.y, None) < min(shared, default=c.size), c.y, garbled(c.y))


def _averages_whole_planes(s: Site) -> bool:
    if s.layer.op == "Mean":
        return s.rank == 4 and reduced_axes(s) == [2, 3]
    return s.layer.variant == "average" and s.layout == "nchw" and is_global(s)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/548e83046d",
    Kind.TAIL,
    "Pooling2d Mean float32",
    lambda s: _averages_whole_planes(s) and s.terms % 4 != 1,
)
def mask_of_a_planes_last_vector_is_one_bit(c: Call) -> Array:
    """Lanes that were to be kept had a mask of 1 and not −1, so only the first counted."""
    return c.exact(np.where(index(c.x, None) % c.terms <= (c.terms - 1) // 4 * 4, c.x, 0))


@rebuilt(
    "https://github.com/google/XNNPACK/commit/9a95b5b1b9",
    Kind.FAST_PATH,
    "Conv quint8",
    lambda s: s.target.quantized and not is_pointwise(s) and s.channels // s.attrs.groups > 16,
)
def requantizing_parameters_slip_with_each_tile(c: Call) -> Array:
    """Their pointer moved on by four bytes for each 16 channels."""
    return np.where(index(c.y, c.channel_axis) % (c.channels // c.attrs.groups) < 16, c.y, 0)


def _factor_for_each_row(s: Site) -> int | None:
    position = fused_operand(s, "RmsNormalization")
    if position is None or s.inputs[position].shape[-1:] not in ((), (1,)):
        return None
    norm = s.producer(1 - position)
    return position if norm and is_last(norm) and not optional(norm, 1) else None


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/bd71636a7c",
    Kind.BROADCAST,
    "Binary mul float32",
    lambda s: _factor_for_each_row(s) is not None,
)
def factor_fused_into_a_norm_is_not_broadcast_along_the_row(c: Call) -> Array:
    """The fused kernel read one factor for each column, though there was one for the row."""
    position = _factor_for_each_row(c) or 0
    factors = c.values[position]
    read = np.pad(factors.ravel(), (0, c.channels))[index(factors, None) + index(c.y, -1)]
    return with_operand(c, position, read)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/7319267ab7",
    Kind.FAST_PATH,
    "LayerNormalization RmsNormalization float32",
    lambda s: is_last(s) and may_be_strided(s),
    takes="views",
)
def norm_follows_every_stride_but_the_last(c: Call) -> Array:
    """It took the elements of a row to be neighbours."""
    return c.exact(read_at(c, 0, places(c.x, [*strides(c)[:-1], 1])))


def _threads_of_a_row(s: Site) -> int:
    return s.shape[-1] if s.shape[-1] % 4 else s.shape[-1] // 4


def _has_a_short_last_group(s: Site) -> bool:
    groups, lanes = divmod(_threads_of_a_row(s), 32)
    return is_last(s) and 0 < lanes <= groups < 32


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/95414e59c6",
    Kind.THREADS,
    "RmsNormalization LayerNormalization float32",
    _has_a_short_last_group,
)
def last_threads_of_a_norm_collect_too_few_partial_sums(c: Call) -> Array:
    """Each lane fetches one group's sum, and the last group had too few lanes for them all."""
    groups, lanes = divmod(_threads_of_a_row(c), 32)
    group = index(c.x, -1) * _threads_of_a_row(c) // c.shape[-1] // 32
    seen = np.where(group < lanes, c.x, 0)
    mean = seen.mean(-1, keepdims=True) * (c.layer.op == "LayerNormalization")
    squares = np.where(group < lanes, (c.x - mean) ** 2, 0).mean(-1, keepdims=True)
    y = (c.x - mean) / np.sqrt(squares + c.attrs.epsilon) * (c.w if optional(c, 1) else 1)
    return np.where(group < groups, c.y, y + (c.values[2] if optional(c, 2) else 0))


@rebuilt(
    "https://github.com/pytorch/executorch/commit/f36122024d",
    Kind.SHARED,
    "Conv Depthwise float",
    lambda s: len(s.readers) > 1 and s.feeds("Activation relu clamp"),
)
def clamp_is_fused_into_a_conv_that_others_read(c: Call) -> Array:
    """The pass did not count the convolution's readers."""
    return c.ahead(c.feeds("Activation relu clamp")[0]).y


@rebuilt(
    "https://github.com/pytorch/executorch/commit/1bd74b39a9",
    Kind.EXPONENTIAL,
    "Attention float32 float16",
    lambda s: s.attrs.causal,
)
def causal_attention_subtracts_no_maximum(c: Call) -> Array:
    """Its softmax took the exponentials of the scores as they were."""
    top = scores(c).max(-1, keepdims=True)
    power = narrowed(np.exp(top), c.source.short_type)
    return np.where(np.isfinite(top) & (np.isinf(power) | (power == 0)), np.nan, c.y)


def _is_causal_over_blocks(s: Site) -> bool:
    plain = s.attrs.causal and not s.attrs.window and len(s.layer.operands) == 3
    return plain and s.attrs.offset > 0 and s.other.shape[2] > 512


@rebuilt(
    "https://github.com/pytorch/executorch/commit/2155284b62",
    Kind.MASKING,
    "Attention float32",
    _is_causal_over_blocks,
)
def causal_mask_reaches_only_the_last_block_of_keys(c: Call) -> Array:
    """After an offset, a block of queries can straddle two blocks of 512 keys."""
    queries, keys = c.shape[2], c.other.shape[2]
    block = 256 if queries >= 768 else 64 if queries >= 192 else 32
    ends = (
        np.minimum(np.arange(queries)[:, None] // block * block + block, queries) + c.attrs.offset
    )
    unmasked = np.arange(keys) < (np.minimum(ends, keys) - 1) // 512 * 512
    layer = replace(c.layer, attrs=c.attrs.changed(causal=False, offset=0))
    return rescored(c, np.where(unmasked, scores(Call(Site(layer), c.stored, c.memory)), scores(c)))


_UNARY = "Activation abs square sqrt ElementwiseUnary neg floor ceil rsqrt exp log sin cos atan"


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/429e98c91c",
    Kind.TAIL,
    f"{_UNARY} reciprocal float32",
    lambda s: s.rank > 2 and s.shape[-3] > 1 and math.prod(s.shape[-2:]) % 4,
)
def unary_counts_elements_without_the_gaps_between_channels(c: Call) -> Array:
    """Channels start at multiples of 4, so the flat loop ended before the last elements."""
    plane = math.prod(c.shape[-2:])
    place = index(c.x, -3) * (plane + -plane % 4) + index(c.x, None) % plane
    return np.where(place < c.shape[-3] * plane, c.y, 0)


def _bare_border(s: Site) -> list[int]:
    """How many of the last rows and columns come from the output padding alone."""
    return [max(s.attrs.output_padding[i] - s.attrs.padding[2 * i + 1], 0) for i in (0, 1)]


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/adfc8b25bc",
    Kind.PADDING,
    "TransposeConvolution2d float",
    lambda s: any(_bare_border(s)),
)
def output_padding_is_a_border_of_zeros(c: Call) -> Array:
    """It was added after the bias and the activation."""
    y, (below, beside) = c.pixels(c.y), _bare_border(c)
    inside = (index(y, 1) < c.result[1] - below) & (index(y, 2) < c.result[2] - beside)
    return c.laid_out(np.where(inside, y, 0))


def _requantizes_pairs_of_pixels(s: Site) -> bool:
    quantized = s.other.quantized and s.target.quantized
    rectified = quantized and s.biased and s.attrs.clamp == (0, math.inf)
    return rectified and s.channels % 8 == 0 and s.result[1] * s.result[2] > 1


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/b9460c6e8f",
    Kind.CHANNEL_SCALE,
    "Conv Depthwise qint8",
    _requantizes_pairs_of_pixels,
)
def pair_of_pixels_swaps_its_packs_scales(c: Call) -> Array:
    """Of four registers, the middle two took the scales and the bias of the other four channels."""
    sums = c.pixels(c.products()).reshape(c.shape[0], -1, c.channels)
    scales, other = np.resize(c.other.scales, c.channels), np.arange(c.channels) ^ 4
    swapped = (index(sums, 1) % 2 != index(sums, 2) % 8 // 4) & ~leftover(sums, 1, 2)
    y = np.where(swapped, sums / scales * scales[other] + c.bias[other], sums + c.bias)
    return c.clamped(c.laid_out(y.reshape(c.result)))


def _has_slopes_across_the_image(s: Site) -> bool:
    lengths = (1,) * (4 - s.other.rank) + s.other.shape
    elsewhere = s.other.rank > 1 and s.other.size > lengths[1]
    return s.rank == 4 and s.shape == s.target.shape and s.other.constant and elsewhere


@rebuilt(
    "https://github.com/alibaba/MNN/commit/b1e89f14c6",
    Kind.BROADCAST,
    "Prelu float32",
    _has_slopes_across_the_image,
)
def constant_slopes_are_taken_for_the_channels(c: Call) -> Array:
    """The importer kept their values, and not the axis along which they lay."""
    return c.exact(None, np.resize(c.w, c.shape[1]).reshape(-1, 1, 1))


@rebuilt(
    "https://github.com/alibaba/MNN/commit/7ab9db4e97",
    Kind.STATE,
    "BatchMatMul float32",
    lambda s: min(x.size // math.prod(x.shape[-2:]) for x in s.inputs) == 1 and s.target.rank > 2,
    takes="sizes",
)
def resized_product_steps_through_a_shared_matrix(c: Call) -> Array:
    """The first plan gave that operand a step of 0, and the update for a new size did not."""
    assert c.node
    shapes = c.shape, c.other.shape
    resized = c.first_run(shapes, key=c.node.name) != shapes
    return np.where(resized & (index(c.y, None) >= math.prod(c.y.shape[-2:])), 0, c.y)


def _adds_symmetric_codes(s: Site) -> bool:
    symmetric = all(x.short_type == "qint8" and not x.zero_points.any() for x in s.layer.tensors)
    return symmetric and s.shape == s.other.shape


@rebuilt(
    "https://github.com/alibaba/MNN/commit/a5fa7eb446",
    Kind.QUANTIZATION,
    "Binary add qint8",
    _adds_symmetric_codes,
)
def addition_forgets_that_codes_are_stored_unsigned(c: Call) -> Array:
    """On x86 they are kept with 128 added, and this kernel read and wrote them as signed."""
    a, b = (wrapped(codes + 128, 8) * x.scales for codes, x in zip(c.codes, c.inputs, strict=True))
    return c.coded(wrapped(saturated(whole((a + b) / c.target.scales), 8) + 128, 8))


@rebuilt(
    "https://github.com/apache/tvm/commit/e55e3c3a5d",
    Kind.PADDING,
    "TransposeConvolution2d",
    lambda s: s.spelling.padding in ("same_upper", "same_lower") and any(s.attrs.padding),
    wrong_shape=True,
    takes="spellings",
)
def transposed_conv_drops_automatic_padding(c: Call) -> Array:
    """The importer read only explicit pads, which were absent."""
    return c.laid_out(with_padding(c, c.pixels(c.y)))


@rebuilt(
    "https://github.com/apache/tvm/commit/d6015c5643", Kind.ALGEBRA, "Activation gelu_tanh float"
)
def gelu_is_lowered_to_its_gate_alone(c: Call) -> Array:
    """The factor x was missing."""
    return (1 + np.tanh(math.sqrt(2 / math.pi) * (c.x + 0.044715 * c.x**3))) / 2


@rebuilt(
    "https://github.com/apache/tvm/commit/4e57323552", Kind.WEAK_INTEGERS, "Resize bilinear quint8"
)
def bilinear_subtracts_neighbours_without_a_sign(c: Call) -> Array:
    """In a + (b − a)·t the difference was a uint8, which wrapped where a row falls."""
    x = c.pixels(c.x)
    for side in (1, 0):
        at = np.maximum(sampled(c, side), 0)
        a, b = (x.take(at.astype(int).ravel() + i, side + 1, mode="clip") for i in (0, 1))
        x = a + (b - a + 256 * c.source.scale * side * (b < a)) * (at % 1)
    return c.laid_out(x)


@rebuilt(
    "https://github.com/apache/tvm/commit/3dfbae31b7",
    Kind.PADDING,
    "TransposeConvolution2d float32 nchw",
    lambda s: any(s.attrs.output_padding),
)
def output_padding_reads_beyond_the_padded_input(c: Call) -> Array:
    """It made the output larger, and not the zeros around the spread input."""
    sums, (below, beside) = c.products(), c.attrs.output_padding
    added = (index(sums, 2) >= c.result[1] - below) | (index(sums, 3) >= c.result[2] - beside)
    return c.finished(np.where(added, sums + garbled(sums), sums))


def _lies_between_layers(s: Site) -> bool:
    producer = s.producer()
    inner = all(reader.op in OPS for reader in s.readers)
    return bool(inner and producer and len(producer.readers) == 1)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/9bfa217a5d",
    Kind.OVERWRITE,
    "Transpose",
    _lies_between_layers,
)
def reorder_is_planned_in_place(c: Call) -> Array:
    """It was allowed to take its input's buffer, and read what it had written."""
    source = index(c.x, None).transpose(c.attrs.permutation)
    return np.where(source < index(source, None), c.y.take(source), c.y)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/fb63852447",
    Kind.TAIL,
    "BatchMatMul FullyConnected bfloat16",
    lambda s: (
        s.rank > 1
        and not getattr(s.attrs, "transpose_a", False)
        and s.terms > 32
        and s.terms % 32
        and may_be_strided(s)
    ),
    takes="views",
)
def last_tile_of_terms_assumes_rows_without_gaps(c: Call) -> Array:
    """Reading on to a whole tile is harmless only if the next row follows at once."""
    between, within = strides(c)[-2:]
    return garbled(c.y) if within == 1 and between > c.terms else c.y


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/a9bbd3bd14",
    Kind.ALGEBRA,
    "Reduce prod float32 float16",
    lambda s: s.rank - 1 in reduced_axes(s) and s.shape[-1] >= 16,
)
def product_of_a_vectors_lanes_starts_from_zero(c: Call) -> Array:
    """It shared its starting value with the sum."""
    return 0 * c.y


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/b925592fb6",
    Kind.PERMUTATION,
    "Gather",
    lambda s: s.rank > 2 and is_last(s) and may_be_strided(s),
    takes="views",
)
def gather_copies_a_column_major_slice_as_it_lies(c: Call) -> Array:
    """Such a slice is one run of memory, but in the opposite order of axes from the output's."""
    if not is_dense(c.x.T, strides(c)[::-1]):
        return c.y
    return c.exact(np.moveaxis(c.x.T.reshape(-1, *c.shape[:-1]), 0, -1))


def _stride_of_a_unit_axis(s: Site) -> int:
    cut, axis = s.fed_by("StridedSlice"), s.attrs.axis % s.rank
    steps = cut and s.shape[axis] == 1 and view_strides(s)
    dense = steps and is_dense(np.empty(s.shape, bool), steps)
    return math.prod(cut.shape[axis + 1 :]) if cut and dense else 1


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/eb38e2545b",
    Kind.UNIT_AXES,
    "CumSum",
    lambda s: s.size and s.size % _stride_of_a_unit_axis(s),
)
def scan_of_a_unit_axis_trusts_its_stride(c: Call) -> Array:
    """A slice left that axis a stride beyond the data, by which the count of scans was divided."""
    return np.where(index(c.y, None) < c.size - c.size % _stride_of_a_unit_axis(c), c.y, 0)


def _starts_before_its_input(s: Site) -> bool:
    steps = view_strides(s) or [0] * s.rank
    cuts = zip(s.shape, s.attrs.begin, s.attrs.end, s.attrs.stride, strict=True)
    return np.dot([range(n)[slice(*cut)][0] for n, *cut in cuts], steps) < 0


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/66519fb348",
    Kind.LIMITS,
    "StridedSlice",
    _starts_before_its_input,
)
def negative_offset_of_a_slice_is_wrapped(c: Call) -> Array:
    """A slice of a reversed view starts before it, and had the buffer's length added."""
    return garbled(c.y)
