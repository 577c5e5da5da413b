"""Small layers of every op in every kind of type, and data of several characters for them."""

import contextlib
import zlib
from functools import cache

import numpy as np

from refkit import ConstraintError, Numerics, TensorInfo, make_layer
from refkit.bounds.interval import Interval
from refkit.core.coding import decode
from refkit.core.dtypes import integer_range
from refkit.core.floats import format_of
from refkit.judging.judge import judge
from refkit.ops import OPS, OutputSpec, accept

FLOATS = ("float32", "float16", "bfloat16")
QUANTIZED = ("qint8", "quint8", "qint16", "qint8-binary", "qint8-axis")
PLAIN = ("int8", "uint8", "int16", "int32", "uint32", "int64", "bool")
KINDS = FLOATS + QUANTIZED + PLAIN
CHARACTERS = ("ordinary", "positive", "cancelling", "huge", "tiny", "wide", "whole", "nonfinite")

OPERATIONS = (
    "add", "sub", "mul", "div", "maximum", "minimum", "power", "squared_difference", "floor_div",
    "mod", "floor_mod",
)  # fmt: skip
COMPARISONS = ("equal", "not_equal", "greater", "greater_equal", "less", "less_equal")
ACTIVATIONS = (
    *({"function": f} for f in ("relu", "abs", "square", "sqrt", "sigmoid", "softplus", "gelu")),
    *({"function": f} for f in ("hard_swish", "leaky_relu", "elu", "tanh", "linear")),
    *({"function": f} for f in ("silu", "hard_sigmoid", "gelu_tanh", "mish")),
    {"function": "hard_sigmoid", "alpha": 0.2},
    {"function": "clamp", "min": -1, "max": 6},
    {"function": "leaky_relu", "alpha": -1.7},
    {"function": "elu", "alpha": -0.3},
    {"function": "tanh", "alpha": 1.7, "beta": -0.67},
    {"function": "linear", "alpha": 0.3, "beta": -1.1},
)
MODES = ({}, {"align_corners": True}, {"half_pixel_centers": True})


def seeded(*key):
    return np.random.default_rng(zlib.crc32(repr(key).encode()))


def tensor(kind, shape, rng, gain=1.0):
    """`qint8` is quantized; `-binary` makes its scale a power of two, and `-axis` gives several."""
    if not kind.startswith("q"):
        return TensorInfo(shape, kind)
    dtype, _, style = kind[1:].partition("-")
    unit = gain * (2.0**-13 if dtype == "int16" else 2.0**-5)
    zero_point = int(rng.integers(-20, 20)) + 128 * (dtype == "uint8")
    if style == "binary":
        return TensorInfo(shape, dtype, 2.0 ** np.round(np.log2(unit)), zero_point)
    if style == "axis" and shape and shape[0]:
        return TensorInfo(shape, dtype, tuple(unit * rng.uniform(0.5, 2, shape[0])), 0, 0)
    return TensorInfo(shape, dtype, unit * rng.uniform(0.5, 2), zero_point)


def layer_of(op, kind, shapes, attrs=None, gain=1.0, seed=0):
    """A layer whose tensors are all of one kind. `gain` widens a quantized output's range."""
    rng = seeded(op, kind, shapes, attrs, seed)
    inputs = [tensor(kind, shape, rng) for shape in shapes]
    if OPS[op].inputs[-1].role == "bias" and inputs[2:] and inputs[0].quantized:
        scale = inputs[0].scales.mean() * inputs[1].scales.mean()
        inputs[2] = TensorInfo(shapes[2], "int64" if "16" in kind else "int32", scale)
    keeps_type = op in ("Reshape", "Transpose", "Permute", "Comparison") or not inputs[0].quantized
    output = OutputSpec.like(tensor(kind, (), rng, gain))
    return make_layer(op, inputs, None if keeps_type else [output], attrs)


def _geometries():
    for shapes in ([(6, 40), (40,)], [(), ()], [(0, 3), (3,)], [(3, 1), ()]):
        for operation in OPERATIONS:
            yield "ElementwiseBinary", shapes, {"operation": operation}
        for operation in COMPARISONS:
            yield "Comparison", shapes, {"operation": operation}
    yield "ElementwiseBinary", [(200,), (200,)], {"operation": "add", "clamp": [0, 6]}
    for shape in ((300,), (), (2, 0)):
        for attrs in ACTIVATIONS:
            yield "Activation", [shape], attrs
    for shape, axis, beta in (((9, 30), -1, 1), ((7, 9), 0, -0.7), ((1,), 0, 2), ((0, 2), 1, 1)):
        yield "Softmax", [shape], {"axis": axis, "beta": beta}
    yield "BatchMatMul", [(2, 1, 5, 17), (3, 17, 4)], {}
    yield "BatchMatMul", [(3, 9), (8, 3)], {"transpose_a": True, "transpose_b": True}
    yield "BatchMatMul", [(0, 3), (3, 2)], {}
    yield "FullyConnected", [(9, 33), (8, 33), (8,)], {}
    yield "FullyConnected", [(9, 1), (8, 1), (8,)], {}
    yield "FullyConnected", [(5,), (9, 5)], {"clamp": [-1, 6]}
    yield "FullyConnected", [(0, 5), (0, 5), (0,)], {}
    window = {"stride": [2, 1], "dilation": [1, 2], "padding": [1, 0, 2, 1]}
    nchw = {"layout": "nchw"}
    yield "Convolution2d", [(1, 6, 6, 3), (4, 3, 3, 3), (4,)], {"padding": [1, 1, 1, 1]}
    yield "Convolution2d", [(2, 4, 5, 6), (6, 2, 2, 3)], window | nchw | {"groups": 2}
    yield "Convolution2d", [(0, 3, 3, 2), (2, 1, 1, 2)], {}
    yield "Convolution2d", [(1, 3, 3, 2), (0, 1, 1, 2)], {}
    yield "DepthwiseConvolution2d", [(1, 6, 6, 2), (1, 3, 2, 4), (4,)], window | {"clamp": [0, 6]}
    yield "DepthwiseConvolution2d", [(1, 3, 5, 5), (1, 2, 2, 3), (3,)], nchw
    for function in ("max", "average", "l2"):
        pool = {"function": function, "window": [3, 2]}
        yield "Pooling2d", [(1, 7, 6, 3)], pool | window | {"rounding": "ceil"}
        yield "Pooling2d", [(2, 3, 6, 6)], pool | window | nchw | {"count_padding": True}
        yield "Pooling2d", [(1, 2, 2, 2)], pool | {"padding": [3, 0, 0, 3], "clamp": [0, 1]}
        yield "Pooling2d", [(1, 4, 4, 9)], pool | {"window": [2, 2], "stride": [2, 2]}
        yield "Pooling2d", [(0, 3, 2, 0)], pool | {"stride": [0, 0]}
    for method in ("nearest", "bilinear"):
        for mode in MODES:
            yield "Resize", [(1, 6, 7, 2)], {"method": method, "size": [14, 3]} | mode
            yield "Resize", [(1, 2, 1, 2)], {"method": method, "size": [1, 41]} | mode | nchw
        yield "Resize", [(0, 2, 2, 1)], {"method": method, "size": [3, 3]}
    for shape, axes in (((70, 9), [1]), ((3, 4, 4), [-1, 1]), ((5,), [0]), ((0, 2), [1])):
        yield "Mean", [shape], {"axes": axes, "keep_dims": len(axes) > 1}
    for shape, axis in (((9, 20), -1), ((2, 9, 4), 1), ((0, 2), 0)):
        yield "BatchNormalization", [shape, *[(shape[axis],)] * 4], {"axis": axis}
    for shape, target in (((4, 6), [2, 12]), ((), [1]), ((1,), []), ((0, 2), [3, 0])):
        yield "Reshape", [shape], {"shape": target}
    for shape, order in (((2, 3, 4), [2, 0, 1]), ((), []), ((0, 2), [1, 0])):
        yield "Transpose", [shape], {"permutation": order}
    for mode in ("constant", "reflect", "symmetric", "edge"):
        yield "Pad", [(3, 4)], {"padding": [[1, 2], [0, 3]], "mode": mode}
        yield "Pad", [(0, 4)], {"padding": [[0, 0], [1, 1]], "mode": mode}
    yield "Pad", [(0, 2)], {"padding": [[1, 1], [0, 1]], "value": 1}
    yield "Pad", [()], {"padding": []}
    yield "Concat", [(2, 3), (2, 0), (2, 4)], {"axis": -1}
    yield "Concat", [(0,)], {"axis": 0}


def _conversions():
    rng = seeded("conversions")
    margins = [[0, 1], [1, 0], [0, 0], [1, 2]]
    padded = {"source_padding": margins, "destination_padding": margins[::-1]}
    for source in KINDS:
        for target in KINDS:
            output = [OutputSpec.like(tensor(target, (), rng))]
            for op in ("Cast", "Quantize", "Dequantize", "Permute"):
                for shape in ((100,), (), (0,)):
                    attrs = {"type": "copy"} if op == "Permute" else {}
                    yield op, [tensor(source, shape, rng)], output, attrs
            x = tensor(source, (3, 4, 2, 6), rng)
            yield "Permute", [x], output, padded | {"type": "nhwc_to_nchw"}
            destination = tensor(target, (5, 2, 4, 4), rng)
            yield "Permute", [x, destination], None, padded | {"type": "nchw_to_nhwc"}
        for op in (name for name in OPS if name.startswith("Convert")):
            yield op, [tensor(source, (100,), rng)], None, {}


def _mixtures():
    rng = seeded("mixtures")
    for kind in FLOATS:
        for weights in ("qint8", "qint8-axis"):
            for op in ("FullyConnectedHybrid", "FullyConnected"):
                for rows in ((7,), ()):
                    x, w = tensor(kind, (*rows, 24), rng), tensor(weights, (9, 24), rng)
                    yield op, [x, w, tensor(kind, (9,), rng)][: 2 + len(rows)], None, {}
            x, w = tensor(kind, (1, 4, 4, 3), rng), tensor(weights, (4, 2, 2, 3), rng)
            yield "Convolution2d", [x, w], None, {}
        for shape, rows in (((9, 20), 9), ((5,), 1)):
            for scales in ("float32", "float16"):
                outputs = [OutputSpec("int8"), OutputSpec(scales)]
                yield "QuantizeSymmetric", [tensor(kind, shape, rng)], outputs, {}
            inputs = [TensorInfo(shape, "int32"), tensor(kind, (rows,), rng)]
            yield "MultiplyScaleFactor", inputs, None, {"multiplier": 0.013}
        for operation in OPERATIONS:
            inputs = [tensor(kind, (200,), rng), tensor("quint8", (200,), rng)]
            for output in (OutputSpec("float32"), OutputSpec("int16", None, 0.001)):
                yield "ElementwiseBinary", inputs, [output], {"operation": operation}


@cache
def sample_layers():
    """Every combination here that the ops' constraints allow."""
    layers = []
    for op, shapes, attrs in _geometries():
        gain = 8 if op.endswith(("Convolution2d", "MatMul", "Connected")) else 2
        for kind in KINDS:
            with contextlib.suppress(ConstraintError):
                layers.append(layer_of(op, kind, shapes, attrs, 0.1 if op == "Softmax" else gain))
    for arguments in (*_conversions(), *_mixtures()):
        with contextlib.suppress(ConstraintError):
            layers.append(make_layer(*arguments))
    return tuple(layers)


@np.errstate(all="ignore")
def _floats(info, character, rng):
    shape, limits = info.shape, format_of(info.dtype)
    x = rng.uniform(-4, 4, shape)
    if character == "positive":
        return np.abs(x)
    if character == "cancelling":
        return np.sign(x) * (3 + x * 64 * limits.roundoff)
    if character == "whole":
        return np.sign(x) * np.ceil(np.abs(x))
    if character == "huge":
        return x / 4 * limits.largest ** rng.choice([0, 0.48, 0.5, 0.98, 1])
    if character == "tiny":
        return x * limits.smallest_normal ** rng.choice([0, 0.5, 0.55, 1, 1.1])
    if character == "wide":
        return x / 4 * limits.largest ** (rng.uniform(-1.1, 1, shape) * rng.choice([0.05, 0.4, 1]))
    if character == "nonfinite":
        special = rng.choice([np.inf, -np.inf, np.nan, 0.0, -0.0, 1, -1, 0.5], shape)
        return np.where(rng.random(shape) < rng.choice([0.03, 0.5]), special, x)
    return x


def _integers(info, character, rng):
    lowest, highest = integer_range(info.dtype)
    if info.quantized and info.dtype.itemsize > 2:
        lowest, highest = -20_000, 20_000
    if character in ("huge", "nonfinite"):
        return rng.choice([lowest, highest, highest - 1, 0, 1], info.shape)
    if character in ("tiny", "whole") or (character == "ordinary" and not info.quantized):
        return np.clip(info.zero_points + rng.integers(-5, 6, info.shape), lowest, highest)
    return rng.integers(
        0 if character == "positive" else lowest, highest, info.shape, endpoint=True
    )


def data_for(infos, character="ordinary", seed=0):
    rng = seeded(character, seed, [info.shape for info in infos])
    draws = ((_floats if info.is_float else _integers)(info, character, rng) for info in infos)
    return [np.asarray(x).astype(info.dtype) for x, info in zip(draws, infos, strict=True)]


def accepted(layer, arrays, **declared):
    known = [Interval.point(decode(x, info)) for x, info in zip(arrays, layer.inputs, strict=True)]
    return accept(layer, known, Numerics(**declared))


def mismatch(layer, arrays, outputs, random=False, **declared):
    """The judge's complaint about these outputs, or None."""
    return judge(accepted(layer, arrays, **declared), outputs, random)
