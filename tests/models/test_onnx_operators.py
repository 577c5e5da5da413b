"""Operators that ONNX's node cases lack, or lack forms of. ONNX Runtime says what they mean."""

import numpy as np
import pytest

from refkit.formats.reading import read_model
from refkit.graph import accept_graph, run_graph
from refkit.judging.judge import judge

RANDOM = np.random.default_rng(0)


class Constant:
    def __init__(self, data):
        self.data = data


def real(*shape):
    return RANDOM.normal(size=shape).astype(np.float32)


def fixed(*shape):
    return Constant(real(*shape))


def whole(high, *shape, dtype=np.int32):
    return RANDOM.integers(0, high, shape).astype(dtype)


def octets(*shape, high=256):
    return Constant(whole(high, *shape, dtype=np.uint8))


def node(op, operator, *inputs, outputs="y", **attributes):
    """`op` is one of ours that it must become. A dot omits an output, and a capital is unread."""
    return op, operator, inputs, outputs, attributes


def microsoft(op, operator, *inputs, **attributes):
    return node(op, operator, *inputs, domain="com.microsoft", **attributes)


def nbits(bits, *rest):
    weights = octets(5, 3, 2 * bits), fixed(5, 3)
    sizes = {"K": 40, "N": 5, "bits": bits, "block_size": 16}
    return microsoft("FullyConnected", "MatMulNBits", real(2, 3, 40), *weights, *rest, **sizes)


def grouped(queries, past, lengths, total, *rest, packed=False, outputs="ykv", **attributes):
    batch, widths = len(lengths), (64, 32, 32)
    heads = [real(batch, queries, width) for width in widths]
    heads = [np.concatenate(heads, -1), None, None] if packed else heads
    cache = [real(batch, 2, past, 16) if past else None for _ in "kv"]
    sizes = np.int32(lengths) - 1, Constant(np.array(total, np.int32))
    attributes |= {"num_heads": 4, "kv_num_heads": 2, "outputs": outputs}
    return microsoft(
        "Attention", "GroupQueryAttention", *heads, *cache, *sizes, *rest, **attributes
    )


def bert(*rest, **attributes):
    inputs = real(2, 5, 6), fixed(6, 24), fixed(24), *rest
    return microsoft("Attention", "Attention", *inputs, num_heads=2, **attributes)


TABLES = fixed(12, 8), fixed(12, 8)
PADDING = np.int32([[1, 1, 1, 0, 0], [1, 0, 1, 1, 1]])
# Small enough that no pair of products saturates.
WEIGHTS = Constant(whole(60, 6, 4, dtype=np.int8) - 30)
NODES = {
    "4 bits": nbits(4),
    "4 bits, zero points and a bias": nbits(4, octets(5, 2), None, fixed(5)),
    "4 bits, float zero points": nbits(4, Constant(real(5, 3) + 8)),
    "8 bits": nbits(8, octets(5, 3)),
    "2 bits": nbits(2),
    "a packed table": microsoft(
        "Gather",
        "GatherBlockQuantized",
        *(octets(7, 24), whole(7, 2, 3), fixed(7, 3), octets(7, 2)),
        block_size=16,
    ),
    "a table of bytes": microsoft(
        "Gather",
        "GatherBlockQuantized",
        *(octets(7, 32), whole(7, 4), fixed(7, 2)),
        block_size=16,
        bits=8,
    ),
    "a prompt": grouped(5, 0, [5, 5], 5),
    "a packed prompt, turned": grouped(5, 0, [5], 5, *TABLES, packed=True, do_rotary=1),
    "a step": grouped(1, 6, [7, 7], 7, scale=0.4, softcap=2.0),
    "a step of two lengths": grouped(1, 6, [7, 4], 7, *TABLES, outputs="yKV", do_rotary=1),
    "a step in a window": grouped(1, 6, [7, 5], 7, outputs="yKV", local_window_size=3),
    "a second prompt": grouped(3, 4, [7], 7, *TABLES, do_rotary=1, rotary_interleaved=1),
    "a prompt in a window": grouped(6, 0, [6], 6, local_window_size=2),
    "a biased prompt": grouped(4, 0, [4], 4, None, None, None, real(1, 4, 4, 4)),
    "self-attention": bert(),
    "padding": bert(PADDING, scale=0.3),
    "lengths and a bias": bert(np.int32([2, 4]), None, real(1, 2, 5, 5), mask_filter_value=-3.0),
    "narrower values": bert(qkv_hidden_sizes=[10, 10, 4]),
    "a past": bert(None, real(2, 2, 2, 3, 4), unidirectional=1, outputs="yp"),
    "cross-attention": microsoft(
        "Attention",
        "MultiHeadAttention",
        *(real(2, 3, 8), real(2, 5, 8), real(2, 5, 6), fixed(22), PADDING),
        num_heads=2,
    ),
    "heads with a past": microsoft(
        "Attention",
        "MultiHeadAttention",
        *(real(1, 2, 8) for _ in "qkv"),
        *(None, None, None, real(1, 2, 3, 4), real(1, 2, 3, 4)),
        num_heads=2,
        unidirectional=1,
        outputs="ykv",
    ),
    "turning from a position": microsoft(
        "RotaryEmbedding", "RotaryEmbedding", real(2, 3, 32), np.int64([4]), *TABLES
    ),
    "turning a part": microsoft(
        "RotaryEmbedding",
        "RotaryEmbedding",
        *(real(2, 2, 3, 20), whole(12, 2, 3, dtype=np.int64), *TABLES),
        rotary_embedding_dim=16,
        num_heads=2,
        interleaved=1,
    ),
    "a skip": microsoft(
        "LayerNormalization",
        "SkipLayerNormalization",
        *(real(2, 3, 8), real(2, 3, 8), fixed(8), fixed(8), fixed(8)),
        outputs="y..s",
    ),
    "a simplified skip": microsoft(
        "RmsNormalization",
        "SkipSimplifiedLayerNormalization",
        *(real(2, 3, 8), real(2, 3, 8), fixed(8), fixed(8)),
        epsilon=0.1,
    ),
    "simplified": node("RmsNormalization", "SimplifiedLayerNormalization", real(3, 8), fixed(8)),
    "embedding": microsoft(
        "LayerNormalization",
        "EmbedLayerNormalization",
        *(whole(9, 2, 5), whole(2, 2, 5), fixed(9, 8), fixed(6, 8), fixed(2, 8)),
        *(fixed(8), fixed(8), PADDING),
        outputs="yms",
    ),
    "bias and gelu": microsoft("Activation", "BiasGelu", real(3, 8), fixed(8)),
    "fast gelu": microsoft("Activation", "FastGelu", real(3, 8), fixed(8)),
    "quick gelu": microsoft("Activation", "QuickGelu", real(3, 8)),
    "a scaled product": microsoft(
        "BatchMatMul",
        "FusedMatMul",
        *(real(3, 2, 4), real(2, 5, 4)),
        alpha=0.3,
        transBatchA=1,
        transB=1,
    ),
    "an activated product": microsoft(
        "FullyConnected",
        "FusedGemm",
        *(real(3, 4), fixed(4, 5), fixed(5)),
        activation="LeakyRelu",
        activation_alpha=0.3,
    ),
    "an activated convolution": microsoft(
        "Convolution2d",
        "FusedConv",
        *(real(1, 2, 4, 4), fixed(3, 2, 2, 2), fixed(3), real(1, 3, 3, 3)),
        activation="Clip",
        activation_params=[-1.0, 0.5],
    ),
    "quantizing a product's input": microsoft(
        "DynamicQuantize", "DynamicQuantizeMatMul", real(3, 6), WEIGHTS, fixed(4), None, fixed(4)
    ),
    "a product of codes": microsoft(
        "IntegerMatMul",
        "MatMulIntegerToFloat",
        *(whole(256, 3, 6, dtype=np.uint8), WEIGHTS, real(1), fixed(4), np.uint8([9])),
    ),
    "a signal's instances": node(
        "GroupNormalization", "InstanceNormalization", real(2, 3, 7), fixed(3), fixed(3)
    ),
    "a grouped transpose": node(
        "TransposeConvolution2d",
        "ConvTranspose",
        *(real(1, 4, 5), fixed(4, 3, 3)),
        group=2,
        strides=[2],
        auto_pad="SAME_LOWER",
    ),
    "both directions": node(
        "Lstm",
        "LSTM",
        *(real(3, 2, 4), fixed(2, 12, 4), fixed(2, 12, 3), fixed(2, 24), None),
        *(real(2, 2, 3), real(2, 2, 3)),
        direction="bidirectional",
        hidden_size=3,
        outputs="yhc",
    ),
    "peepholes": node(
        "Lstm",
        "LSTM",
        *(real(3, 2, 4), fixed(1, 12, 4), fixed(1, 12, 3), None, None, None, None, fixed(1, 9)),
        hidden_size=3,
        outputs="yhc",
    ),
    "a reset before the weights": node(
        "Gru",
        "GRU",
        *(real(3, 2, 4), fixed(1, 9, 4), fixed(1, 9, 3), fixed(1, 18)),
        direction="reverse",
        hidden_size=3,
        outputs=".h",
    ),
    "a function body": node("ElementwiseUnary", "Selu", real(9), gamma=2.0),
}


def model_of(onnx, operator, inputs, outputs, attributes):
    helper, names = onnx.helper, [f"x{i}" * (x is not None) for i, x in enumerate(inputs)]
    named = dict(zip(names, inputs, strict=True))
    feeds = {name: x for name, x in named.items() if isinstance(x, np.ndarray)}
    graph = helper.make_graph(
        [helper.make_node(operator, names, [y.strip(".") for y in outputs], **attributes)],
        "g",
        [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape)
            for name, x in feeds.items()
        ],
        [onnx.ValueInfoProto(name=name) for name in outputs if name.islower()],
        [onnx.numpy_helper.from_array(x.data, n) for n, x in named.items() if type(x) is Constant],
    )
    opsets = [helper.make_opsetid("", 22), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10), list(feeds.values())


@pytest.mark.parametrize("name", NODES)
def test_an_operator_means_what_it_means_to_onnx_runtime(name, onnx, save_onnx, run_onnx):
    op, *parts = NODES[name]
    original, inputs = model_of(onnx, *parts)
    model, theirs = read_model(save_onnx(original)), list(run_onnx(original, inputs).values())
    assert model.lacking == [] and op in {each.op for each in model.graph.op_nodes}
    # Intervals grow along several layers, so the values are compared too.
    for y, expected in zip(run_graph(model.graph, inputs), theirs, strict=True):
        np.testing.assert_allclose(y, expected, rtol=1e-4, atol=1e-4, strict=True)
    assert judge(accept_graph(model.graph, inputs), theirs) is None


LEFT_OUT = {
    "attention sinks": ("its input 11", grouped(2, 0, [2], 2, *[None] * 4, real(4))),
    "a smooth softmax": ("its smooth_softmax", grouped(2, 0, [2], 2, smooth_softmax=1)),
    "reordered blocks": ("reordered", nbits(4, None, Constant(whole(3, 40)))),
    "too few zero points": ("do not hold", nbits(4, octets(5, 1))),
    "a clipped cell": (
        "no clip",
        node("", "GRU", real(3, 2, 4), fixed(1, 9, 4), fixed(1, 9, 3), hidden_size=3, clip=1.0),
    ),
    "a stray index": ("beyond an axis", node("", "Gather", real(3), Constant(np.int64([3])))),
}


@pytest.mark.parametrize("name", LEFT_OUT)
def test_a_form_that_no_op_has_is_left_out_with_the_reason(name, onnx, save_onnx):
    reason, (_, *parts) = LEFT_OUT[name]
    model = read_model(save_onnx(model_of(onnx, *parts)[0]))
    assert model.layers == [] and reason in model.lacking[0].lack
