"""The references against per-element loops, mpmath, and Arm NN's bfloat16 table."""

from fractions import Fraction
from itertools import product

import ml_dtypes
import mpmath
import numpy as np
import pytest

from refkit import ConstraintError, TensorInfo, make_layer
from refkit.core.dtypes import bits_of
from refkit.ops import OPS, OutputSpec, compute
from tests.judging import kernels
from tests.judging.samples import ACTIVATIONS, MODES, data_for, layer_of, sample_layers, seeded
from tests.ops import naive


def exact(layer, *inputs):
    with np.errstate(all="ignore"):
        return OPS[layer.op].reference(layer, inputs)[0]


def random_windows(count):
    """An image's shape, a window and the attributes that all windowed ops share."""
    rng = seeded("windows")
    for layout in ("nhwc", "nchw") * count:
        height, width = rng.integers(1, 7, 2).tolist()
        highs = {"stride": [4, 4], "dilation": [3, 3], "padding": [3] * 4}
        attrs = {key: rng.integers(key != "padding", high).tolist() for key, high in highs.items()}
        shape = (2, height, width, 4) if layout == "nhwc" else (2, 4, height, width)
        yield rng, shape, rng.integers(1, 4, 2).tolist(), attrs | {"layout": layout}


@pytest.mark.parametrize("groups", [1, 2, 4, "depthwise"])
def test_convolution(groups):
    checked = 0
    for rng, shape, window, attrs in random_windows(20):
        if groups == "depthwise":
            op, weights = "DepthwiseConvolution2d", (1, *window, 8)
        else:
            op, attrs, depth = "Convolution2d", attrs | {"groups": groups}, 4 // groups
            weights = (8, *window, depth) if attrs["layout"] == "nhwc" else (8, depth, *window)
        try:
            layer = layer_of(op, "float32", [shape, weights, (8,)], attrs)
        except ConstraintError:
            continue
        assert_lengths(layer, window, "floor", trims=False)
        inputs = [rng.integers(-99, 99, info.shape).astype(float) for info in layer.inputs]
        a, b, bias = kernels.operands(layer, *inputs)
        assert np.array_equal(exact(layer, *inputs), (a * b).sum(-1) + bias), layer
        checked += 1
    assert checked > 25


def assert_lengths(layer, window, rounding, trims):
    attrs = layer.attrs
    source, target = (naive.to_nhwc(layer, layer.tensors[i].shape)[1:3] for i in (0, -1))
    for side in (0, 1):
        span, margins = (window[side] - 1) * attrs.dilation[side] + 1, attrs.padding[2 * side :][:2]
        stride = attrs.stride[side]
        if trims:
            expected = naive.pooled_length(source[side], span, stride, *margins, rounding)
        else:
            expected = len(range(0, source[side] + sum(margins) - span + 1, stride))
        assert target[side] == expected, layer


@pytest.mark.parametrize("count_padding", [False, True])
@pytest.mark.parametrize("rounding", ["floor", "ceil"])
def test_pooling(rounding, count_padding):
    checked = 0
    for rng, shape, window, attrs in random_windows(30):
        attrs |= {"window": window, "rounding": rounding, "count_padding": count_padding}
        try:
            largest, average, l2 = (
                layer_of("Pooling2d", "float32", [shape], attrs | {"function": function})
                for function in ("max", "average", "l2")
            )
        except ConstraintError:
            continue
        assert_lengths(largest, window, rounding, trims=True)
        x, (taps, divisor) = rng.uniform(-9, 1, shape), naive.window_taps(largest)
        values, divisor = naive.gather(x, taps), np.maximum(divisor, 1)
        peaks = np.where(taps.max(-1) < 0, 0, naive.gather(x, taps, -np.inf).max(-1))
        assert np.array_equal(exact(largest, x), peaks)
        np.testing.assert_allclose(exact(average, x), values.sum(-1) / divisor, atol=1e-13)
        np.testing.assert_allclose(exact(l2, x), np.sqrt((values**2).sum(-1) / divisor))
        checked += 1
    assert checked > 40


@pytest.mark.parametrize("mode", MODES, ids=str)
@pytest.mark.parametrize("method", ["nearest", "bilinear"])
def test_resize(method, mode):
    for source, target in product(range(1, 9), repeat=2):
        attrs = {"method": method, "size": [target, 9 - target], "layout": "nchw"} | mode
        x = seeded(source).uniform(1, 2, (1, 2, source, 3))
        layer = layer_of("Resize", "float32", [x.shape], attrs)
        expected = kernels.resized(layer, x, Fraction, lambda a, b, w: w * b + (1 - w) * a)
        np.testing.assert_allclose(exact(layer, x), expected, 1e-14)


@pytest.mark.parametrize(
    ("mode", "bilinear", "nearest"),
    [
        (MODES[0], [0, 6, 12, 18, 20], [0, 0, 10, 10, 20]),
        (MODES[1], [0, 5, 10, 15, 20], [0, 10, 10, 20, 20]),
        (MODES[2], [0, 4, 10, 16, 20], [0, 0, 10, 20, 20]),
    ],
)
def test_resize_gives_what_arm_nn_gives(mode, bilinear, nearest):
    x = np.float32([0, 10, 20]).reshape(1, 1, 3, 1)
    for method, expected in (("bilinear", bilinear), ("nearest", nearest)):
        layer = layer_of("Resize", "float32", [x.shape], {"method": method, "size": [1, 5]} | mode)
        assert compute(layer, [x])[0].ravel().tolist() == expected


@pytest.mark.parametrize("op", ["Reshape", "Transpose", "Pad", "Concat", "Permute"])
def test_movement_bit_for_bit(op):
    layers = [layer for layer in sample_layers() if layer.op == op and layer.outputs[0].size]
    if op == "Permute":
        layers = [layer for layer in layers if len({t.is_float for t in layer.tensors}) == 1]
    else:
        layers = [layer for layer in layers if not layer.outputs[0].quantized]
    assert len(layers) > 9
    for layer in layers:
        arrays = data_for(layer.inputs, "wide")
        (y,), (expected,) = compute(layer, arrays), kernels.correct_outputs(layer, arrays)[0]
        assert y.tobytes() == expected.tobytes(), layer


def test_permute_quantizes_into_a_padded_buffer():
    x = np.float32([[[[-0.5, 1.5], [2.25, 999]]]])
    attrs = {"type": "nhwc_to_nchw", "destination_padding": [[0, 0]] * 3 + [[1, 0]]}
    output = OutputSpec("uint8", None, 1.0, 128)
    layer = make_layer("Permute", [TensorInfo(x.shape, x.dtype)], [output], attrs)
    assert compute(layer, [x])[0].tolist() == [[[[0, 127, 130]], [[0, 130, 255]]]]


def test_hybrid_is_its_three_steps():
    x, weights = TensorInfo((5, 40), "float32"), TensorInfo((7, 40), "int8", 0.25)
    arrays = data_for([x, weights])
    arrays[0][2] = 0
    codes, scales = compute(make_layer("QuantizeSymmetric", [x]), arrays[:1])
    assert np.abs(codes).max(1).tolist() == [127, 127, 0, 127, 127]
    assert scales[2] == 1
    totals = codes.astype(np.int32) @ arrays[1].T
    infos = [TensorInfo(part.shape, part.dtype) for part in (totals, scales)]
    scaling = make_layer("MultiplyScaleFactor", infos, None, {"multiplier": 0.25})
    (whole,) = compute(make_layer("FullyConnectedHybrid", [x, weights]), arrays)
    np.testing.assert_allclose(whole, compute(scaling, [totals, scales])[0], 2.0**-22)


PRECISE = {
    "sqrt": lambda x, _: mpmath.sqrt(x),
    "sigmoid": lambda x, _: 1 / (1 + mpmath.exp(-x)),
    "softplus": lambda x, _: mpmath.log1p(mpmath.exp(x)),
    "gelu": lambda x, _: x * mpmath.ncdf(x),
    "gelu_tanh": lambda x, _: (
        x / (1 + mpmath.exp(-mpmath.sqrt(8 / mpmath.pi) * (x + 0.044715 * x**3)))
    ),
    "silu": lambda x, _: x / (1 + mpmath.exp(-x)),
    "mish": lambda x, _: x * mpmath.tanh(mpmath.log1p(mpmath.exp(x))),
    "hard_swish": lambda x, _: x * min(max(x + 3, 0), 6) / 6,
    "elu": lambda x, attrs: x if x > 0 else attrs.alpha * mpmath.expm1(x),
    "tanh": lambda x, attrs: attrs.alpha * mpmath.tanh(attrs.beta * x),
}


def assert_precise(got, function, *columns):
    """To 2⁻⁴⁰, relative: far inside a float32 ULP, in the tails too."""
    with mpmath.workprec(200):
        expected = [float(function(*map(mpmath.mpf, row))) for row in zip(*columns, strict=True)]
    np.testing.assert_allclose(got, expected, 2.0**-40, 1e-300)


@pytest.mark.parametrize("attrs", [a for a in ACTIVATIONS if a["function"] in PRECISE], ids=str)
def test_activation_against_mpmath(attrs):
    x = np.concatenate([np.geomspace(1e-44, 3e38, 120), np.linspace(0, 30, 121)])
    x = np.float32(x if attrs["function"] == "sqrt" else [*x, *-x]).astype(float)
    layer = layer_of("Activation", "float32", [x.shape], attrs)
    assert_precise(exact(layer, x), lambda v: PRECISE[layer.variant](v, layer.attrs), x)


def test_power_against_mpmath():
    a, b = np.geomspace(1e-30, 1e30, 200), seeded("power").uniform(-9, 9, 200)
    layer = layer_of("ElementwiseBinary", "float32", [(200,)] * 2, {"operation": "power"})
    assert_precise(exact(layer, a, b), mpmath.power, a, b)


@pytest.mark.parametrize("beta", [1, 0.3, -2])
@pytest.mark.parametrize("centre", [0, 1e4, -1e8])
def test_softmax_against_mpmath(beta, centre):
    x = np.float32(centre + seeded(beta).uniform(-40, 40, 30)).astype(float)
    layer = layer_of("Softmax", "float32", [x.shape], {"beta": beta})

    def share(own):
        return 1 / sum(mpmath.exp(layer.attrs.beta * (other - own)) for other in x.tolist())

    assert_precise(exact(layer, x), share, x)


BFLOAT16_BITS = {
    0x3F808000: 0x3F80, 0x3F818000: 0x3F82, 0x3F808001: 0x3F81, 0x7F7F7FFF: 0x7F7F,
    0x7F7F8000: 0x7F80, 0xFF800000: 0xFF80, 0x80000000: 0x8000, 0x00008000: 0x0000,
    0x00008001: 0x0001, 0x007FFFFF: 0x0080, 0x7F800001: 0x7FC0, 0xFFC00000: 0x7FC0,
}  # fmt: skip


def convert(op, x):
    return compute(make_layer(op, [TensorInfo(x.shape, x.dtype)]), [x])[0]


def test_bfloat16_as_arm_nn_rounds_it():
    x = np.array(list(BFLOAT16_BITS), np.uint32).view(np.float32)
    assert bits_of(convert("ConvertFp32ToBf16", x)).tolist() == list(BFLOAT16_BITS.values())


def test_bfloat16_around_every_value():
    top = np.arange(2**16, dtype=np.uint32)[:, None]
    low = np.array([0, 1, 0x7FFF, 0x8000, 0x8001, 0xFFFF], np.uint32)
    x = (top << 16 | low).view(np.float32)
    expected = np.where(np.isnan(x), 0x7FC0, top + ((low > 0x8000) | (low == 0x8000) & (top % 2)))
    assert np.array_equal(bits_of(convert("ConvertFp32ToBf16", x)), expected)
    widened = convert("ConvertBf16ToFp32", top.astype(np.uint16).view(ml_dtypes.bfloat16))
    assert np.array_equal(widened, x[:, :1], equal_nan=True)
