"""The ninth batch of faults from the field."""

import math
from dataclasses import replace

import numpy as np

from faults.call import Call, Site
from faults.field.batch import Batch
from faults.field.mechanics import (
    fused_operand,
    garbled,
    has_row_blocks,
    is_last,
    may_be_strided,
    optional,
    places,
    read_at,
    rescored,
    strides,
    underflowed,
    windows,
    with_operand,
    with_padding,
)
from faults.field.parts import (
    rows,
    scores,
)
from faults.kinds import Kind
from faults.slips import (
    index,
    narrowed,
    through_float32,
)
from refkit.core.dtypes import Array

rebuilt = Batch(9, __file__)


def _is_one_part_of_a_split(s: Site) -> bool:
    assert s.node
    siblings = [
        x
        for x in s.layers("Gather StridedSlice")
        if x.node and x.node.inputs[0] == s.node.inputs[0]
    ]
    mixed = len({x.layer.op for x in siblings}) == 2
    return (
        mixed
        and s.other.constant
        and not s.other.rank
        and sum(x.size for x in siblings) == s.source.size
    )


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/19600",
    Kind.FUSED_SHAPE,
    "Gather",
    _is_one_part_of_a_split,
    wrong_shape=True,
)
def scalar_gather_merged_into_a_split_keeps_its_axis(c: Call) -> Array:
    """Gathers and a slice that cover an axis became one Split, with nothing to squeeze it."""
    return np.expand_dims(c.y, c.attrs.axis % c.rank)


@rebuilt(
    "https://github.com/microsoft/onnxruntime/pull/28379",
    Kind.MASKING,
    "Attention float32 float16",
    lambda s: s.attrs.softcap and (s.attrs.causal or optional(s, 3)),
)
def mask_is_added_before_the_softcap(c: Call) -> Array:
    """So a hidden key's score came back as minus the cap."""
    layer = replace(c.layer, attrs=c.attrs.changed(softcap=None))
    masked = scores(Call(Site(layer), c.stored, c.memory))
    return rescored(c, c.attrs.softcap * np.tanh(masked / c.attrs.softcap))


def _unfolds_a_part_into_heads(s: Site) -> bool:
    split = s.fed_by("Split")
    features = (
        split
        and split.attrs.axis % split.rank == 1 == split.rank - 1
        and len(split.attrs.sizes) > 1
    )
    return (
        bool(features)
        and s.target.rank == 4
        and math.prod(s.target.shape[2:]) == s.shape[1] > s.target.shape[3]
    )


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/pull/37267",
    Kind.FUSED_SHAPE,
    "Reshape float32 float16",
    _unfolds_a_part_into_heads,
)
def gaps_of_a_split_are_not_counted_in_heads(c: Call) -> Array:
    """A part's offset and gaps passed through the Reshape as so many heads, not elements."""
    return garbled(c.y)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/35838",
    Kind.WEAK_INTEGERS,
    "Binary power int64",
)
def int64_power_is_rounded_to_float32(c: Call) -> Array:
    """Results above 2²⁴ came out near the right ones."""
    return through_float32(c.y)


@rebuilt(
    "https://github.com/openvinotoolkit/openvino/issues/37957",
    Kind.WEAK_INTEGERS,
    "Activation clamp int64",
    lambda s: not s.source.constant,
)
def int64_is_cut_to_its_low_word_before_a_clamp(c: Call) -> Array:
    """So a huge input could land within the bounds."""
    return c.exact(c.x.astype(np.int32).astype(np.int64))


def _could_gather_in_place(s: Site) -> bool:
    producer, alike = s.producer(), s.source.dtype == s.target.dtype and s.shape == s.target.shape
    return bool(producer and len(producer.readers) == 1 and alike and s.other.rank == 1)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/d6137fd0ac",
    Kind.OVERWRITE,
    "Gather",
    _could_gather_in_place,
)
def gather_that_keeps_its_shape_runs_in_place(c: Call) -> Array:
    """It was given its input's buffer, so later indices read slices that it had replaced."""
    x = np.moveaxis(c.x.copy(), c.attrs.axis, 0)
    for place, source in enumerate(c.w):
        x[place] = x[source % len(x)]
    return np.moveaxis(x, 0, c.attrs.axis)


@rebuilt(
    "https://github.com/google/XNNPACK/commit/3bfe52214c",
    Kind.BATCH,
    "BatchMatMul float32",
    lambda s: not s.attrs.transpose_a and s.shape[-2] > 1 and math.prod(s.shape[:-2]) > 1,
)
def next_matrix_starts_one_row_further(c: Call) -> Array:
    """The variant for unlike cores stepped between batches as between a convolution's groups."""
    batch, row = np.divmod(np.arange(c.source.size // c.terms), c.shape[-2])
    return c.exact(c.x.reshape(-1, c.terms)[batch + row].reshape(c.shape))


@rebuilt(
    "https://github.com/google/XNNPACK/commit/fb89c5a56e",
    Kind.TAIL,
    "Prelu float16",
    lambda s: s.other.size == 1 and s.size % 32 > 16,
)
def signs_of_a_prelus_tail_fit_sixteen_lanes(c: Call) -> Array:
    """The mask of negative elements had 16 bits, for a vector of 32."""
    return np.where(index(c.y, None) < c.size // 32 * 32 + 16, c.y, c.x)


def _normalizes_chosen_experts(s: Site) -> bool:
    top, total = s.fed_by("TopK"), s.fed_by("Reduce sum", 1)
    summed = total and total.producer()
    if not (top and summed and summed.node is top.node and top.fed_by("Softmax")):
        return False
    return is_last(top) and top.shape[-1].bit_count() == 1 and s.shape == s.target.shape


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/db51a43467",
    Kind.THREADS,
    "Binary div float32",
    _normalizes_chosen_experts,
)
def fused_router_normalizes_only_the_first_weight(c: Call) -> Array:
    """Each thread holds its weight in its first slot, but scaled the slot of its own number."""
    return np.where(index(c.y, -1) == 0, c.y, c.x)


def _turned_operands_of_one_head(s: Site) -> list[int]:
    if not (s.rank == s.other.rank == 4 and s.shape[:2] == s.other.shape[:2] and s.shape[1] == 1):
        return []
    return [
        i for i in (0, 1) if (t := s.fed_by("Transpose", i)) and t.attrs.permutation == (0, 2, 1, 3)
    ]


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/b08aa49768",
    Kind.BATCH,
    "BatchMatMul float",
    _turned_operands_of_one_head,
)
def batches_of_one_head_step_by_the_heads_stride(c: Call) -> Array:
    """After heads and tokens are swapped, that axis of length 1 has the stride of one row."""
    operands = list(c.values)
    for i in _turned_operands_of_one_head(c):
        x = operands[i]
        operands[i] = x.take(places(x, [x.shape[3], 0, x.shape[3], 1]))
    return c.exact(*operands)


@rebuilt(
    "https://github.com/ggml-org/ggml/commit/dfde635249",
    Kind.BATCH,
    "RotaryEmbedding float32 float16",
    lambda s: s.shape[0] > 1 and may_be_strided(s),
    takes="views",
)
def rotation_of_a_view_has_no_stride_for_batches(c: Call) -> Array:
    """Each batch was taken to start where the one before it ends."""
    inner = strides(c)[1:]
    extent = max(n * max(step, 1) for n, step in zip(c.shape[1:], inner, strict=True))
    return c.exact(read_at(c, 0, places(c.x, [extent, *inner])))


@rebuilt(
    "https://github.com/pytorch/executorch/commit/f35d837d5a",
    Kind.DILATION,
    "Pooling2d max",
    lambda s: max(s.attrs.dilation) > 1,
)
def phases_of_a_dilated_pool_are_not_interleaved_again(c: Call) -> Array:
    """It ran as one plain pool for each phase, and the results were reshaped in the wrong order."""
    y = c.pixels(c.y)
    for axis, step in enumerate(c.attrs.dilation, 1):
        y = y.take(np.argsort(np.arange(y.shape[axis]) % step, stable=True), axis)
    return c.laid_out(y)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/f19f35a6f6",
    Kind.EXPONENTIAL,
    "Softmax float32 float16",
    lambda s: is_last(s) and s.terms <= 12,
)
def worker_without_a_texel_starts_the_maximum_at_zero(c: Call) -> Array:
    """Four workers each began from their own texel, and one beyond a short row reads as 0."""
    return underflowed(c, 0)


@rebuilt(
    "https://github.com/pytorch/executorch/commit/34906b83a1",
    Kind.FAST_PATH,
    "LogSoftmax float32",
    lambda s: (
        s.shape[s.attrs.axis] > 8 and math.prod(s.shape[s.attrs.axis :]) > s.shape[s.attrs.axis]
    ),
)
def log_softmax_loads_vectors_across_an_outer_axis(c: Call) -> Array:
    """The sum of exponentials read neighbours in memory, and not along the axis."""
    x, axis = c.attrs.beta * c.x, c.attrs.axis
    along, stride = index(x, axis), math.prod(c.shape[axis % c.rank + 1 :])
    lane = np.where(along < (c.shape[axis] - 1) // 8 * 8, along % 8, 0)
    top = x.max(axis, keepdims=True)
    terms = np.exp(x.take(index(x, None) - lane * (stride - 1)) - top)
    return x - top - np.log(terms.sum(axis, keepdims=True))


def _packs_eight_into_fours(s: Site) -> bool:
    product = s.window == s.attrs.stride == (1, 1) and s.attrs.groups == 1
    return product and s.biased and s.image[3] % 8 == 0 and s.channels % 8 == 4


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/7a1e015d72",
    Kind.FAST_PATH,
    "Conv float16",
    _packs_eight_into_fours,
)
def bias_is_found_by_the_packs_number(c: Call) -> Array:
    """For two packs of four at a time, the offset into the bias lacked its factor of 4."""
    channel = np.arange(c.channels)
    wrong = np.where(channel < c.channels - 4, channel // 8 * 2 + channel % 8, channel)
    return c.exact(None, None, c.bias[wrong])


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/d764b5b87e",
    Kind.EXPONENTIAL,
    "Activation tanh float32 float16",
)
def saturated_tanh_has_the_opposite_sign(c: Call) -> Array:
    """Beyond the range of its formula, the choice between 1 and −1 was the wrong way round."""
    limit = 44.015 if c.source.short_type == "float32" else 4.5078125
    return np.where(np.abs(c.attrs.beta * c.x) > limit, -c.y, c.y)


def _ends_in_a_single_pixel(s: Site) -> bool:
    plain = s.window == (3, 3) and s.attrs.dilation == s.attrs.stride == (1, 1)
    packed = s.channels == s.image[3] and s.channels % 8 == 0
    return plain and packed and s.biased and s.result[1] * s.result[2] % 2 == 1


@rebuilt(
    "https://github.com/Tencent/ncnn/commit/f6fb757672",
    Kind.TAIL,
    "Depthwise float16",
    _ends_in_a_single_pixel,
)
def last_pixel_of_an_odd_image_loses_its_bias(c: Call) -> Array:
    """After the pairs of rows and of columns, one multiply-add was a plain multiply."""
    y = c.y.copy()
    c.pixels(y)[:, -1, -1] = c.pixels(c.clamped(c.products()))[:, -1, -1]
    return y


def _clips_a_volume(s: Site) -> bool:
    if s.layer.op == "Convolution3d":
        return s.attrs.clamp not in (None, (0, math.inf))
    return s.layer.variant == "clamp" and s.fused_with("Convolution3d") is not None


@rebuilt(
    "https://github.com/alibaba/MNN/commit/e7e3d139b1",
    Kind.OPTION,
    "Convolution3d Activation float32",
    _clips_a_volume,
)
def any_clamp_after_a_3d_conv_becomes_relu6(c: Call) -> Array:
    """The fusion did not look at the bounds."""
    return np.clip(c.x if c.layer.op == "Activation" else c.exact(clamp=None), 0, 6)


@rebuilt(
    "https://github.com/alibaba/MNN/commit/a3c0e405e8", Kind.EXPONENTIAL, "Softmax float32 float16"
)
def softmax_seeks_its_maximum_from_minus_1000(c: Call) -> Array:
    """A row that lies far below that underflowed."""
    return underflowed(c, -1000)


@rebuilt(
    "https://github.com/alibaba/MNN/commit/c14f2b3d62",
    Kind.WEAK_INTEGERS,
    "Select Reduce",
    lambda s: s.target.short_type == "int32",
)
def int32_select_and_reduce_pass_through_float16(c: Call) -> Array:
    """Their kernels were built for the model's float type, whatever the tensor's."""
    return narrowed(c.y, "float16")


def _axis_of_packed_slopes(s: Site) -> int | None:
    if s.rank != 4 or s.shape != s.target.shape or s.shape[0] == 1 or not s.other.constant:
        return None
    lengths = (1,) * (4 - s.other.rank) + s.other.shape
    return next((axis for axis in (1, 3) if lengths[axis] == s.other.size > 4), None)


@rebuilt(
    "https://github.com/alibaba/MNN/commit/e9d38acd6b",
    Kind.BATCH,
    "Prelu float32 float16",
    _axis_of_packed_slopes,
)
def prelu_counts_packs_within_batches(c: Call) -> Array:
    """Batches lie within each pack of channels, and the slopes were found the other way round."""
    channel, packs = index(c.x, _axis_of_packed_slopes(c)), -(-c.other.size // 4)
    pack = (channel // 4 * c.shape[0] + index(c.x, 0)) % packs
    return c.exact(None, np.pad(c.w.ravel(), (0, 3))[4 * pack + channel % 4])


@rebuilt(
    "https://github.com/apache/tvm/commit/0ec70800dd",
    Kind.PERMUTATION,
    "Softmax LogSoftmax float32",
    lambda s: s.fed_by("Conv nchw") and s.attrs.axis % 4 == 1 and s.shape[1] % 8 == 0,
)
def softmax_accepts_channels_packed_in_eights(c: Call) -> Array:
    """It claimed to suit any layout, and so ran over the packs for each lane by itself."""
    return c.exact(c.x.reshape(c.shape[0], -1, 8, *c.shape[2:]), axis=1).reshape(c.shape)


@rebuilt(
    "https://github.com/apache/tvm/commit/21002cd094",
    Kind.PERMUTATION,
    "StridedSlice",
    lambda s: s.fed_by("Conv Depthwise nhwc"),
    wrong_shape=True,
)
def slice_follows_a_new_layout_with_its_old_bounds(c: Call) -> Array:
    """The convolution before it was turned to channels first, and the bounds were not permuted."""
    cuts = tuple(map(slice, c.attrs.begin, c.attrs.end, c.attrs.stride))
    return c.x.transpose(0, 3, 1, 2)[cuts].transpose(0, 2, 3, 1)


def _enlarges_by_a_fraction(s: Site) -> bool:
    sides = list(zip(s.image[1:3], s.attrs.size, strict=True))
    plain = not (s.attrs.align_corners or s.attrs.half_pixel_centers)
    return plain and all(new >= old for old, new in sides) and any(new % old for old, new in sides)


@rebuilt(
    "https://github.com/apache/tvm/commit/a8275bdbfb",
    Kind.COORDINATES,
    "Resize nearest",
    _enlarges_by_a_fraction,
)
def nearest_rounds_its_factor_down(c: Call) -> Array:
    """The ratio of the sizes was an integer division."""
    x = c.pixels(c.x)
    for axis, size in enumerate(c.attrs.size, 1):
        x = x.take(np.arange(size) // (size // c.image[axis]), axis, mode="wrap")
    return c.laid_out(x)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/cf4e0fd022",
    Kind.BROADCAST,
    "Binary add sub mul div maximum minimum float32",
    lambda s: fused_operand(s, "Conv nchw") is not None,
)
def operand_fused_into_a_planar_conv_stays_on_its_first_pixel(c: Call) -> Array:
    """Its offset was set once for each channel."""
    position = fused_operand(c, "Conv nchw") or 0
    return with_operand(
        c, position, np.broadcast_to(c.values[position], c.target.shape)[:1, :, :1, :1]
    )


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/f7a56ef2c3",
    Kind.QUANTIZATION,
    "BatchMatMul FullyConnected quint8",
    lambda s: s.other.short_type == "quint8" and s.other.axis is None,
)
def weights_made_signed_have_their_zero_point_raised(c: Call) -> Array:
    """128 was taken from their codes, and added to their zero point."""
    return c.misread(1, zero_point=c.other.zero_point + 256)


@rebuilt(
    "https://github.com/uxlfoundation/oneDNN/commit/77e6f99dab",
    Kind.PAD_VALUE,
    "Pooling2d max float",
    lambda s: any(s.attrs.padding) and s.attrs.dilation == (1, 1),
)
def tap_in_the_padding_offers_zero_to_a_maximum(c: Call) -> Array:
    """The branch for such a tap was there for the average, and should have done nothing."""
    return c.clamped(c.laid_out(windows(c, with_padding(c, c.pixels(c.x))).max(-1)))


def _ends_within_a_tile(s: Site) -> bool:
    whole_blocks = has_row_blocks(s) and s.terms % s.other.block_size == 0
    return whole_blocks and s.other.element.is_float and s.terms % 64 > 0 and rows(s) >= 8


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/894c948773",
    Kind.TAIL,
    "FullyConnected float",
    _ends_within_a_tile,
)
def whole_blocks_are_taken_for_whole_tiles(c: Call) -> Array:
    """The kernel without a tail was chosen by the block size, though it reads 64 terms at once."""
    x, w = (
        np.pad(m.reshape(-1, c.terms)[1:, : -c.terms % 64], [(0, 1), (0, 0)]) for m in (c.x, c.w)
    )
    return c.finished(c.products() + (x @ w.T).reshape(c.target.shape))


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/d5841be95f",
    Kind.ROUNDING,
    "Binary floor_div",
    lambda s: not s.source.quantized,
)
def floored_quotient_is_truncated(c: Call) -> Array:
    """It was rounded towards zero, as C does."""
    quotient = c.exact(operation="div", clamp=None)
    return c.clamped(np.trunc(quotient)) if c.source.is_real else c.exact(operation="div")


@rebuilt(
    "https://github.com/ml-explore/mlx/commit/8e281c76c3",
    Kind.LIMITS,
    "TopK",
    lambda s: s.attrs.largest and s.shape[s.attrs.axis] not in (s.attrs.k, 2 * s.attrs.k),
    wrong_shape=True,
)
def top_k_keeps_all_but_the_k_smallest(c: Call) -> Array:
    """The row was cut at k, and not at k from its end."""
    return np.sort(c.x, c.attrs.axis).take(range(c.attrs.k, c.shape[c.attrs.axis]), c.attrs.axis)
