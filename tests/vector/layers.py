"""A layer for each kind of kernel, in sizes that leave a remainder in every block."""

from refkit import TensorInfo, make_layer
from tests.vector.checking import codes, floats

SAME = {"padding": [1, 1, 1, 1]}


def _indices(*shape):
    return TensorInfo(shape, "int32")


def _binary(operation, *inputs):
    return make_layer("ElementwiseBinary", inputs, None, {"operation": operation})


def _weighted(op, x, weights, y, attrs=None):
    return make_layer(op, [x, weights], y and [codes(*y, scale=0.4)], attrs)


def _pool(function, x, **attrs):
    return make_layer("Pooling2d", [x], None, {"function": function, "window": [3, 3], **attrs})


def _permute(kind, x, y):
    return make_layer("Permute", [x], [y], {"type": kind})


LAYERS = {
    "quantized add": _binary("add", codes(211, 97), codes(97, dtype="uint8", zero_point=131)),
    "half multiply": _binary("mul", *(TensorInfo(s, "float16") for s in [(211, 97), (211, 1)])),
    "short rows": _binary("sub", floats(3), floats(7001, 3)),
    "narrow rows": _binary("maximum", codes(999, 1), codes(999, 3)),
    "bfloat16": make_layer("ConvertFp32ToBf16", [floats(20011)]),
    "gelu": make_layer("Activation", [floats(20011)], None, {"function": "gelu"}),
    "table": make_layer("Activation", [codes(20011)], None, {"function": "hard_swish"}),
    "transpose": _permute("nhwc_to_nchw", floats(2, 13, 11, 37), codes(2, 37, 13, 11)),
    "byte transpose": _permute("nchw_to_nhwc", codes(1, 83, 7, 9), codes(1, 7, 9, 83)),
    "interleave": _permute("nchw_to_nhwc", floats(2, 3, 13, 11), codes(2, 13, 11, 3)),
    "deinterleave": _permute("nhwc_to_nchw", codes(2, 13, 11, 3), floats(2, 3, 13, 11)),
    "softmax": make_layer("Softmax", [floats(23, 301)]),
    "symmetric": make_layer("QuantizeSymmetric", [floats(61, 101)]),
    "max pool": _pool("max", codes(2, 19, 23, 70), stride=[2, 2], **SAME),
    # Its rows follow each other in memory, so a tap past one's end lies in the next.
    "average pool": _pool("average", floats(2, 11, 13, 19), **SAME),
    "depthwise": _weighted(
        "DepthwiseConvolution2d", floats(2, 11, 13, 37), floats(1, 3, 5, 37), None, SAME
    ),
    "int8 depthwise": _weighted(
        "DepthwiseConvolution2d", codes(1, 17, 3, 53), codes(1, 3, 3, 53), (1, 17, 3, 53), SAME
    ),
    "convolution": _weighted("Convolution2d", floats(2, 7, 9, 5), floats(75, 3, 3, 5), None, SAME),
    "int8 convolution": _weighted(
        "Convolution2d", codes(1, 7, 9, 6), codes(74, 3, 3, 3), (1, 5, 7, 74), {"groups": 2}
    ),
    "int8 convolution of few channels": _weighted(
        "Convolution2d", codes(1, 9, 9, 3), codes(19, 3, 3, 3), (1, 4, 4, 19), {"stride": [2, 2]}
    ),
    "int8 row": _weighted("FullyConnected", codes(1, 301), codes(71, 301, zero_point=0), (1, 71)),
    "int8 matmul": _weighted("BatchMatMul", codes(3, 19, 21), codes(3, 21, 41), (3, 19, 41)),
    "transposed convolution": _weighted(
        "TransposeConvolution2d", floats(2, 7, 9, 5), floats(37, 3, 3, 5), None, {"stride": [2, 2]}
    ),
    "gather": make_layer("Gather", [codes(23, 301), _indices(5, 13)], [floats(5, 13, 301)]),
    "scatter": make_layer(
        "ScatterNd", [floats(23, 48), _indices(65, 1), floats(65, 48)], None, {"function": "add"}
    ),
    "running sum": make_layer("CumSum", [floats(3, 67, 101)], None, {"axis": 1, "reverse": True}),
    "running sum along rows": make_layer("CumSum", [floats(3, 301)], None, {"axis": 1}),
    "layer norm": make_layer("LayerNormalization", [floats(131, 141), floats(141), floats(141)]),
    "resize": make_layer(
        "Resize", [floats(1, 7, 9, 67)], None, {"method": "bilinear", "size": [15, 17]}
    ),
    "sine": make_layer("ElementwiseUnary", [floats(2011)], None, {"operation": "sin"}),
    "rotary": make_layer(
        "RotaryEmbedding",
        [floats(2, 3, 13, 38), floats(13, 19), floats(13, 19)],
        None,
        {"interleaved": True},
    ),
    "rotary halves": make_layer(
        "RotaryEmbedding", [floats(2, 3, 17, 38), floats(17, 19), floats(17, 19)]
    ),
    "row maxima": make_layer("Reduce", [floats(131, 141)], None, {"operation": "max", "axes": [1]}),
    "column sums": make_layer(
        "Reduce", [floats(3, 41, 141)], None, {"operation": "sum", "axes": [1]}
    ),
    "attention": make_layer(
        "Attention",
        [floats(1, 2, 67, 19), floats(1, 1, 301, 19), floats(1, 1, 301, 21)],
        None,
        {"causal": True, "offset": 234, "window": 130},
    ),
    "causal attention": make_layer(
        "Attention", [floats(1, 3, 67, 19), *[floats(1, 1, 67, 19)] * 2], None, {"causal": True}
    ),
    "hybrid": _weighted("FullyConnectedHybrid", floats(13, 67), codes(71, 67), None),
}
