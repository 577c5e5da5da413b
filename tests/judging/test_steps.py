"""16-bit kernels that round each step: they pass, unless they promise to round once."""

import math

import numpy as np
import pytest

from refkit import TensorInfo, make_layer
from refkit.ops import OutputSpec, compute
from tests.judging import kernels
from tests.judging.samples import data_for, layer_of, mismatch, sample_layers
from tests.judging.summation import single
from tests.ops import naive

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

_erf = np.vectorize(math.erf, otypes=[np.float32])


def _activation(layer, t, x):
    alpha, beta, one = t(layer.attrs.alpha or 0), t(layer.attrs.beta or 0), t(1)
    small = one / (one + np.exp(np.abs(x)))
    return {
        "leaky_relu": [np.where(x < 0, alpha * x, x)],
        "linear": [alpha * x + beta],
        "elu": [np.where(x < 0, alpha * y, x) for y in (np.exp(x) - one, np.expm1(x))],
        "tanh": [alpha * np.tanh(beta * x)],
        "sigmoid": [one / (one + np.exp(-x)), np.where(x < 0, small, one - small)],
        "softplus": [
            np.maximum(x, t(0)) + np.log1p(np.exp(-np.abs(x))),
            np.where(x > 10, x, np.log(one + np.exp(x))),
        ],
        "hard_swish": [
            x * np.minimum(np.maximum(x + t(3), t(0)), t(6)) / t(6),
            x * np.minimum(np.maximum(x * t(1 / 6) + t(0.5), t(0)), one),
        ],
        "gelu": [t(0.5) * x * (one + _erf(single(x / np.sqrt(t(2)))).astype(t))],
    }.get(layer.variant, [])


def _softmax(layer, t, x):
    scaled, axis = x * t(layer.attrs.beta), layer.attrs.axis
    powers = np.exp(scaled - scaled.max(axis, keepdims=True))
    total = single(powers).sum(axis, keepdims=True).astype(t)
    return [powers / total, powers * (t(1) / total)]


def _binary(layer, t, a, b):
    return {
        "div": [np.where(np.abs(b) > 2.0**-14, a * (t(1) / b), a / b)],
        "floor_div": [np.floor(a / b)],
        "squared_difference": [(a - b) * (a - b)],
    }.get(layer.variant, [])


def _products(layer, t, *inputs):
    a, b, bias = kernels.operands(layer, *map(single, inputs))
    return [(a * b).sum(-1).astype(t) + np.asarray(bias).astype(t)]


def _window(layer, t, x):
    taps, divisor = naive.window_taps(layer)
    terms, divisor = naive.gather(x, taps), np.asarray(divisor).astype(t)
    total = single(terms * terms if layer.variant == "l2" else terms).sum(-1).astype(t)
    means = [total / divisor, total * (t(1) / divisor)] * (layer.variant != "max")
    return list(map(np.sqrt, means)) if layer.variant == "l2" else means


def _batch_normalization(layer, t, x, *parameters):
    trailing = [1] * (x.ndim - 1 - layer.attrs.axis % x.ndim)
    mean, variance, gamma, beta = (p.reshape(-1, *trailing) for p in parameters)
    root = np.sqrt(variance + t(layer.attrs.epsilon))
    gain = gamma * (t(1) / root)
    return [(x - mean) / root * gamma + beta, x * gain + (beta - mean * gain)]


def _resize(layer, t, x):
    blends = (lambda a, b, w: w * b + (t(1) - w) * a, lambda a, b, w: a + w * (b - a))
    return [kernels.resized(layer, x, lambda a, b: single(a) / single(b), each) for each in blends]


IN_STEPS = {
    "Activation": _activation,
    "Softmax": _softmax,
    "ElementwiseBinary": _binary,
    "BatchNormalization": _batch_normalization,
    "Resize": _resize,
    **dict.fromkeys(("Pooling2d", "Mean"), _window),
    **dict.fromkeys(("FullyConnected", "Convolution2d", "DepthwiseConvolution2d"), _products),
}


def decoded(x, info, t):
    """As ONNX's DequantizeLinear does, with its scale in the output's type."""
    return (x.astype(int) - info.zero_points).astype(t) * info.scales.astype(t)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize("op", IN_STEPS)
def test_each_step_may_round_unless_that_is_promised_away(op, dtype):
    broken_promises = 0
    for seed, layer in enumerate(sample_layers()):
        x, y = layer.inputs[0], layer.outputs[0]
        if layer.op != op or not (x.dtype.name == y.dtype.name == dtype and y.size > 1):
            continue
        t = y.dtype.type
        for character in ("ordinary", "positive", "cancelling", "whole", "tiny", "nonfinite"):
            arrays = data_for(layer.inputs, character, seed)
            pairs = zip(arrays, layer.inputs, strict=True)
            inputs = [decoded(x, info, t) if info.quantized else x for x, info in pairs]
            for result in IN_STEPS[op](layer, t, *inputs):
                outputs = [kernels.clamped(single(result), layer).astype(t)]
                complaint = mismatch(layer, arrays, outputs, True)
                assert complaint is None, f"{layer}, {character} data: {complaint}"
                if not broken_promises:
                    broken_promises += bool(mismatch(layer, arrays, outputs, rounds_once=True))
    assert broken_promises


def test_dequantizing_may_keep_its_scale_in_the_outputs_type():
    source = TensorInfo((200,), "int8", 0.0371, 5)
    layer, arrays = make_layer("Dequantize", [source], [OutputSpec("float16")]), data_for([source])
    outputs = [decoded(arrays[0], source, np.float16)]
    assert mismatch(layer, arrays, outputs) is None
    assert mismatch(layer, arrays, outputs, rounds_once=True)


def test_a_long_sum_may_not_be_kept_in_16_bits():
    layer = layer_of("FullyConnected", "float16", [(8, 512), (8, 512), (8,)])
    x, weights, bias = arrays = data_for(layer.inputs)
    assert mismatch(layer, arrays, [np.cumsum(x[:, None] * weights, -1)[..., -1] + bias])


INF = math.inf
WINDOW = {"window": [1, 2]}
# The op, its attributes and inputs, what a float16 step's overflow gives, and whether it may.
OVERFLOWS = {
    "sum before bias": ("FullyConnected", {}, [[300], [[300]], [-6e4]], INF, True),
    "gain before offset": ("Activation", {"alpha": 4, "beta": -6e4}, [[3e4]], INF, True),
    "sigmoid": ("Activation", {}, [[-11.2]], 0, True),
    "softmax's sum": ("Softmax", {}, [[0] * 70_000], 0, True),
    "softmax's gain": ("Softmax", {"beta": 4}, [[3e4, 0]], math.nan, True),
    "softplus": ("Activation", {}, [[12]], INF, False),
    "hard_swish": ("Activation", {}, [[2e4]], INF, False),
    "gelu": ("Activation", {}, [[4e4]], INF, False),
    "reciprocal": ("ElementwiseBinary", {"operation": "div"}, [[1e-5], [1e-5]], INF, False),
    "mean": ("Mean", {"axes": [0]}, [[4e4, 4e4]], INF, False),
    "average": ("Pooling2d", WINDOW, [[[[[4e4], [4e4]]]]], INF, False),
    "l2": ("Pooling2d", WINDOW, [[[[[300], [300]]]]], INF, False),
    "centring": ("BatchNormalization", {}, [[4e4], [-4e4], [16], [1], [0]], INF, False),
    "blend": ("Resize", {"method": "bilinear", "size": [1, 3]}, [[[[[-4e4], [4e4]]]]], INF, False),
}


@pytest.mark.parametrize("name", OVERFLOWS)
def test_a_step_may_overflow_only_where_the_formats_make_it_a_tensor(name):
    op, attrs, inputs, overflowed, may = OVERFLOWS[name]
    if op in ("Activation", "Pooling2d"):
        attrs = attrs | {"function": "linear" if "alpha" in attrs else name}
    arrays = [np.float16(x) for x in inputs]
    layer = make_layer(op, [TensorInfo(x.shape, x.dtype) for x in arrays], attrs=attrs)
    (right,) = compute(layer, arrays)
    assert np.isfinite(right).all()
    outputs = [np.full_like(right, overflowed)]
    assert (mismatch(layer, arrays, outputs) is None) == may
    assert mismatch(layer, arrays, outputs, rounds_once=True)


@pytest.mark.parametrize(("function", "alpha"), [("hard_sigmoid", 0.2), ("hard_swish", 1 / 6)])
def test_a_ramp_may_go_unclamped_between_its_rounded_kinks(function, alpha):
    attrs = {"alpha": alpha} if function == "hard_sigmoid" else {}
    layer = layer_of("Activation", "float32", [(3,)], {"function": function, **attrs})
    x = single([-0.5 / alpha, -0.5001 / alpha, 0])
    line = single(x.astype(np.float64) * single(alpha) + 0.5)
    factor = 1 if attrs else x
    assert line[0] < 0
    assert mismatch(layer, [x], [factor * line * single([1, 0, 1])]) is None
    assert mismatch(layer, [x], [factor * line])


@pytest.mark.parametrize("exponent", [3, 4])
def test_a_constant_power_may_be_taken_as_rounded_products(exponent):
    x, power = np.linspace(-9, 9, 4001).astype(np.float16), np.float16([exponent])
    product = x * x * (x if exponent == 3 else x * x)

    def complaint(y, constant=True, **declared):
        infos = [TensorInfo(x.shape, "float16"), TensorInfo((1,), "float16", constant=constant)]
        layer = make_layer("ElementwiseBinary", infos, attrs={"operation": "power"})
        return mismatch(layer, [x, power], [y], **declared)

    assert complaint(product) is None
    assert complaint(product, rounds_once=True)
    assert complaint(product, constant=False)
    assert complaint(product * np.float16(1.002))
