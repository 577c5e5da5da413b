"""Casts, and quantize and dequantize pairs, which runtimes drop, merge and move past layers."""

from collections.abc import Callable
from itertools import product

import numpy as np

from refkit.core.dtypes import FLOAT32, INT8, INT32, UINT8, as_dtype
from refkit.core.tensor import TensorInfo
from refkit.search.drawing.patterns import scales
from refkit.search.drawing.patterns.declaration import FLAG, LAYOUTS, Results, pattern
from refkit.search.drawing.patterns.layers import (
    ACTIVATIONS,
    dequantize,
    linear,
    linear_input,
    pool,
    quantization,
    quantize,
    rescaled,
)
from refkit.search.drawing.patterns.near_misses import NearMiss
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import OWN_OPS, OpUse, op_of, variants
from refkit.suite.generators import Choice, Generator, Magnitudes, Uniform

_CODES = "quint8 qint8 qint16 quint16"
_SHARED = frozenset((NearMiss.OUTPUT, NearMiss.REREAD))
# Ops that have no quantized form of their own.
_UNQUANTIZED = [
    "IntegerMatMul",
    "LogicalBinary",
    "MultiplyScaleFactor",
    "FullyConnectedHybrid",
    "Lstm",
    "Gru",
    "ScatterNd",
]
_REAL_OPS = [name for name, op in OWN_OPS.items() if not op.converts and name not in _UNQUANTIZED]
# And equality, which random codes seldom have.
_NOT_REAL = ("all", "any", "is_nan", "is_inf", "logical_not", "equal", "not_equal")
_REAL = [subject for subject in variants(_REAL_OPS) if subject.partition("-")[2] not in _NOT_REAL]
# Those that only pick elements, so that a pair around them may be dropped.
_PICKING = [
    s
    for s in _REAL
    if op_of(s).moves
    or s.partition("-")[2] in ("max", "min", "nearest", "relu", "maximum")
    or s == "TopK"
]


def _island(net: Network, subject: str) -> tuple[Symbol, list[Symbol]]:
    """A float layer whose real operands are all dequantized. Gives the main one's codes too."""
    use = OpUse(net, subject)
    codes, inputs = use.sources(), list[Symbol | None]()
    for position, x in enumerate(codes):
        if x and use.op.input(position).role == "bias":
            product_scale = codes[0].info.scales * codes[1].info.scales.ravel()  # type: ignore[union-attr]
            x = _bias_codes(net, x.shape[0], product_scale)
        elif x and x.info.quantized and use.op.input(position).role != "weights":
            x = use.source(position)
        inputs.append(x)
    main = inputs[use.main]
    assert main is not None
    return main, use.apply([dequantize(x) if x and x.info.quantized else x for x in inputs])


def _bias_codes(net: Network, count: int, scale: np.ndarray) -> Symbol:
    if scale.size > 1:
        info = TensorInfo((count,), INT32, tuple(scale.tolist()), (0,) * count, 0, constant=True)
    else:
        info = TensorInfo((count,), INT32, float(scale[0]), constant=True)
    reach = int(3 / scale.max())
    return net.source("b", info, Uniform(-reach, reach))


def _other_type(name: str) -> str:
    return "qint8" if name == "quint8" else "quint8"


@pattern(
    lambda subject: (
        1 if op_of(subject).name.startswith(("Activation", "Elementwise", "Comparison")) else 2
    ),
    [subject for subject in _REAL if subject not in _PICKING],
    kinds=(),
    type=_CODES,
)
def between_codes(subject: str, net: Network) -> Results:
    """A layer between dequantize and quantize becomes one kernel, with each tensor's scale."""
    _, results = _island(net, subject)
    return [quantize(y, net.type) if y.info.is_float else y for y in results]


@pattern(4, _PICKING, kinds=(), type=_CODES, result="same other-scale other-zero-point other-type")
def picked_codes(subject: str, net: Network, result: str) -> Results:
    """The pair around a layer that picks elements may go only if both quantize alike."""
    x, results = _island(net, subject)
    info, shift = x.info, 2 ** (x.info.element.bits - 4)
    if result == "other-type":
        low, middle = (as_dtype(name[1:]) for name in (_other_type(net.type), net.type))
        # The same zero point where it fits, so that only the range differs.
        info = (
            info.replace(dtype=low, zero_point=abs(int(info.zero_points)) % 128)
            if low.itemsize == middle.itemsize
            else quantization(results[0], _other_type(net.type))
        )
    elif result != "same":
        info = rescaled(info, *((0.7, 0) if result == "other-scale" else (1, shift)))
    return [quantize(y, info) if y.info.is_float else y for y in results]


@pattern(
    lambda kind: 7 if kind in ("conv", "dense", "matmul") else 4,
    ("conv", "depthwise", "transposed", "dense", "matmul"),
    "bias-with-own-scale float-bias scales-along-inputs weights-with-zero-point",
    _SHARED,
    type=_CODES,
    layout=LAYOUTS,
    ending="codes relu clamp floats other-type",
    float_input=FLAG,
)
def dequantized(kind: str, net: Network, ending: str, float_input: bool, miss: str) -> Results:
    """Dequantized weights become an integer kernel's only in the forms that it can take."""
    shape = (5, 4) if kind in ("dense", "matmul") else net.image_shape(4)
    x = net.input(shape, type="float32" if float_input else "")
    size, axis = {"dense": ((4, 4), 0), "matmul": ((4, 4), 1), "depthwise": ((1, 2, 2, 4), 3)}.get(
        kind, ((4, 2, 2, 4) if net.layout == "nhwc" else (4, 4, 2, 2), 0)
    )
    info = scales.weights_type(net.dice, "qint8", size, 1, axis)
    if miss == "scales-along-inputs":
        other = {"depthwise": 1, "matmul": 0}.get(
            kind, 3 if len(size) > 2 and net.layout == "nhwc" else 1
        )
        info = info.replace(
            scale=(0.004, 0.012, 0.007, 0.002)[: size[other]],
            zero_point=(0,) * size[other],
            axis=other,
        )
    elif miss == "weights-with-zero-point":
        info = info.replace(
            scale=(0.004, 0.012, 0.007, 0.002), zero_point=(9, -20, 0, 31), axis=axis
        )
    weights, bias = dequantize(net.source("w", info.replace(constant=True))), None
    if miss == "float-bias" or (float_input and kind != "matmul"):
        bias = net.input((4,), type="float32", constant=True)
    elif kind != "matmul" or miss == "bias-with-own-scale":
        scale = x.info.scales * (
            info.scales.ravel() if info.axis in (None, axis) else info.scales.ravel()[:1]
        )
        bias = dequantize(_bias_codes(net, 4, scale * (7 if miss == "bias-with-own-scale" else 1)))
    x = x if float_input else dequantize(x)
    if kind == "matmul":
        y = x @ weights + bias if bias else x @ weights
    elif kind == "dense":
        y = x.then("FullyConnected", weights, bias)
    else:
        op = {"conv": "", "depthwise": "Depthwise", "transposed": "Transpose"}[
            kind
        ] + "Convolution2d"
        y = x.then(op, weights, bias, layout=net.layout, padding=(0, 1, 1, 0))
    if ending == "floats":
        return y
    target = quantization(y, _other_type(net.type) if ending == "other-type" else net.type)
    return quantize(ACTIVATIONS[ending](y) if ending in ACTIVATIONS else y, target)


# The real values that the codes span, beside data from −8 to 8.
_RANGES = {
    "both-signs": (-8, 8),
    "from-0": (0, 8),
    "from-0-to-6": (0, 6),
    "just-below-0": (-1, 6),
    "narrow": (-0.5, 1.5),
}


@pattern(
    lambda activation: 16 if activation in ("relu", "relu6") else 6,
    ("relu", "relu6", "clamp", "clamp-above-0", "leaky"),
    kinds=_SHARED,
    type="quint8",
    codes="quint8 qint8 qint16 quint16 qint4 quint4",
    span=_RANGES,
    zero="fitted zero-at-0 per-axis",
    after="input dense dequantize",
)
def limited_then_quantized(
    activation: str, net: Network, codes: str, span: str, zero: str, after: str
) -> Results:
    """A clamp before a quantize may go only if the codes saturate within its limits."""
    x = net.input((6, 8), -8, 8, "quint8" if after == "dequantize" else "float32")
    x = dequantize(x) if after == "dequantize" else linear(x, "dense") if after == "dense" else x
    info, (low, high) = quantization(x, codes), _RANGES[span]
    lowest, highest = info.element.lowest, info.element.highest
    scale = scales.short((high - low) / (highest - lowest))
    info = info.replace(scale=scale, zero_point=int(lowest + round(-low / scale)))
    if zero == "zero-at-0":
        info = info.replace(scale=scales.short(high / highest), zero_point=0)
    elif zero == "per-axis":
        # The first channel alone would let the clamp go.
        zero_points = (int(lowest), *[int(lowest + highest + 1) // 2] * 5)
        info = info.replace(scale=(scale,) * 6, zero_point=zero_points, axis=0)
    return quantize(ACTIVATIONS[activation](x), info)


@pattern(
    16,
    kinds=_SHARED,
    type=_CODES,
    first="fine coarse narrow shifted",
    second="alike finer coarser narrower other-zero-point other-type 16-bits",
    between="nothing reshape transpose max-pool",
    ending="floats codes",
)
def quantized_twice(net: Network, first: str, second: str, between: str, ending: str) -> Results:
    """Of two quantizations in a row, the coarser steps and the narrower range both show."""
    x = net.input(net.image_shape(), type="float32")
    low, high = {"narrow": (-1, 2), "shifted": (-0.5, 8)}.get(first, (-4, 4))
    info = quantization(x, net.type, low, high)
    info = rescaled(info, 2 ** (info.element.bits - 4)) if first == "coarse" else info
    y = dequantize(quantize(x, info))
    layers: dict[str, Callable[[], Symbol]] = {
        "reshape": lambda: y.reshape(-1),
        "transpose": y.transpose,
        "max-pool": lambda: pool(y),
    }
    y = layers[between]() if between in layers else y
    if second in ("other-type", "16-bits"):
        info = quantization(y, "qint16" if second == "16-bits" else _other_type(net.type))
    elif second != "alike":
        changes = {"finer": (0.6, 0), "coarser": (5.3, 0), "narrower": (0.3, 0)}
        info = rescaled(info, *changes.get(second, (1, 2 ** (info.element.bits - 2))))
    y = quantize(y, info)
    return y if ending == "codes" else dequantize(y)


@pattern(
    6,
    kinds=_SHARED,
    type=_CODES,
    result="same other-scale other-zero-point other-type nearly-same",
    real="in-float32 in-float16",
    directly=FLAG,
)
def requantized(net: Network, result: str, real: str, directly: bool) -> Results:
    """A dequantize and a quantize cancel only if scale, zero point and type all agree."""
    x = net.tensor(2)
    y = x if directly else dequantize(x, real.removeprefix("in-"))
    changes = {"other-scale": (1.4, 0), "other-zero-point": (1, 9), "nearly-same": (1.04, 0)}
    info = (
        quantization(y, _other_type(net.type))
        if result == "other-type"
        else rescaled(x.info, *changes.get(result, (1, 0)))
    )
    y = quantize(y, info)
    return y.transpose() if directly else y


@pattern(
    11,
    kinds=_SHARED | {NearMiss.CLAMPED},
    type=_CODES,
    place="before-quantize after-dequantize after-a-pair",
    operation="mul add sub-from div",
    constant="positive negative vector",
)
def affine_beside_codes(net: Network, place: str, operation: str, constant: str) -> Results:
    """A gain or an offset joins a quantization only if rounding and limits stay the same."""
    x = net.input(net.shape(2), type="" if place == "after-dequantize" else "float32")
    if place != "before-quantize":
        x = dequantize(x if x.info.quantized else quantize(x, quantization(x, net.type, -2, 3)))
    k = net.literal(
        {"positive": 1.7, "negative": -1.7}.get(constant, np.resize([1.5, -0.75, 2], x.shape[-1])),
        x.info,
    )
    y = k - x if operation == "sub-from" else x.binary(operation, k)
    return quantize(y, quantization(y, net.type, -3, 4)) if place == "before-quantize" else y


_MOVES: dict[str, Callable[[Symbol], Symbol]] = {
    "transpose": lambda x: x.transpose(1, 2, 0),
    "swap": lambda x: x.transpose(),
    "unsqueeze": lambda x: x.reshape(1, *x.shape),
    "merge": lambda x: x.reshape(-1, x.shape[-1]),
    "slice": lambda x: x[1:, 1:, 1:],
    "gather": lambda x: x.gather([2, 0, 1, 1], 1),
    "concat": lambda x: x.concat(x[::-1], axis=1),
    "pad": lambda x: x.pad({1: (1, 0)}, value=0.5),
    "maximum": lambda x: x.reduce("max", 1),
}


@pattern(
    19,
    kinds=_SHARED,
    type="qint8 quint8 qint16",
    lengths="cube",
    move=_MOVES,
    side="dequantize-first quantize-last both constant",
    axis="middle first last whole",
)
def moved_past_scales(net: Network, move: str, side: str, axis: str) -> Results:
    """A quantization that moves past a layer keeps each scale with its elements."""

    def spread(info: TensorInfo) -> TensorInfo:
        if axis == "whole":
            return info
        place = min({"first": 0, "middle": 1, "last": 3}[axis], info.rank - 1)
        count, zero = info.shape[place], int(info.zero_points)
        each = [scales.short(float(info.scales) * (1, 2.2, 1.5)[i % 3]) for i in range(count)]
        zeros = [zero + (i % 3) * 5 * (info.element.bits == 8) for i in range(count)]
        return info.replace(scale=tuple(each), zero_point=tuple(zeros), axis=place)

    info = scales.typed(net.dice, net.type, net.shape(3), 4)
    if side == "quantize-last":
        x = net.input(info.shape, type="float32")
    else:
        x = dequantize(net.source("x", spread(info).replace(constant=side == "constant")))
    y = _MOVES[move](x)
    if side == "constant":
        return y * net.like(y)
    return y if side == "dequantize-first" else quantize(y, spread(info.replace(shape=y.shape)))


@pattern(
    5,
    kinds=_SHARED,
    type=_CODES,
    layer="add mul concat select product",
    other="other-type float constant-float same-codes",
)
def half_quantized(net: Network, layer: str, other: str) -> Results:
    """A layer becomes a quantized kernel only if all its operands are codes that it can take."""
    x = dequantize(net.input((6, 6)))
    kind = {"other-type": _other_type(net.type)}.get(other, "float32")
    y = (
        x
        if other == "same-codes"
        else net.input((6, 6), -2, 7, kind, constant=other == "constant-float")
    )
    y = dequantize(y) if y.info.quantized else y
    made = {
        "concat": lambda: x.concat(y),
        "select": lambda: net.mask(x.shape).where(x, y),
        "product": lambda: x @ y,
    }
    return quantize(made.get(layer, lambda: x.binary(layer, y))(), net.type)


def _cast_data(source: str, chain: list[str]) -> Generator | None:
    """Values that every type of the chain can hold, and that a narrower one changes."""
    if source == "bool":
        return None
    elements = [
        TensorInfo((), as_dtype(name)).element for name in (source, *chain) if name != "bool"
    ]
    highest = min(element.highest for element in elements)
    signed, top = all(element.lowest < 0 for element in elements), min(int(np.log2(highest)), 40)
    if "bool" in chain:
        values = (
            (0, 0, 0, 0, 0.5, 1, 2, 100, 256, 65536, 2**32)
            if elements[0].is_float
            else (0, 0, 0, 0, 1, 2, 100, 256, 65536, 2**32)
        )
        return Choice(tuple(x for x in (*values, *[-1] * signed) if x < highest))
    fractions = elements[0].is_float and any(element.is_integer for element in elements)
    return Magnitudes(
        -2 if fractions else max(top - 6, 0), min(top, 6) if fractions else top, signed
    )


_CAST_TYPES = ("float32", "float16", "bfloat16", "int64", "int32", "int8", "uint8", "bool")


@pattern(
    1,
    [
        f"{a}-{b}-{last}"
        for a, b, last in product(_CAST_TYPES, _CAST_TYPES, ("back", "onward"))
        if a != b and (last == "back" or a in ("float32", "int64", "int32"))
    ],
    kinds={NearMiss.OUTPUT},
)
def cast_twice(key: str, net: Network) -> Results:
    """A cast in the middle may go only if its type holds every value of the first."""
    source, middle, last = key.split("-")
    others = [name for name in _CAST_TYPES[:5] if name not in (source, middle)]
    chain = [middle, source if last == "back" else net.dice.choice(others[:2])]
    y = net.source("x", TensorInfo((4, 9), as_dtype(source)), _cast_data(source, chain))
    for name in chain:
        y = y.cast(name)
    return y


_CAST_NEIGHBOURS: dict[str, Callable[[Symbol], Symbol]] = {
    "transpose": lambda x: x.transpose(),
    "add": lambda x: x + x.net.like(x),
    "halved": lambda x: x / 2,
    "compared": lambda x: x > 2,
    "sum": lambda x: x.reduce("sum", 0),
    "pad": lambda x: x.pad({0: (1, 1)}, value=1),
    "relu": ACTIVATIONS["relu"],
    "product": lambda x: x.transpose() @ x,
}


@pattern(
    6,
    ("float32-int32", "int32-float32", "float32-float16", "float16-float32", "int8-int32"),
    kinds=_SHARED,
    layer=_CAST_NEIGHBOURS,
)
def between_casts(pair: str, net: Network, layer: str) -> Results:
    """A layer between two casts computes in the type that they give it."""
    outer, inner = pair.split("-")
    reach = 100 if outer == "int8" else 9
    x = net.source("x", TensorInfo((7, 8), as_dtype(outer)), Uniform(-reach, reach))
    y = _CAST_NEIGHBOURS[layer](x.cast(inner))
    # A sum of bytes is no byte.
    return y.cast(FLOAT32 if outer == "int8" else outer)


@pattern(
    4,
    kinds=(),
    type="float16 bfloat16",
    layout=LAYOUTS,
    kind="conv dense matmul",
    where="weights result",
)
def mixed_precision(net: Network, kind: str, where: str) -> Results:
    """A cast beside a product does not take the product's precision with it."""
    narrow = net.type
    with net.of_type("float32"):
        x = linear_input(net, kind)
    if where == "result":
        return linear(x, kind).cast(narrow).cast(FLOAT32) - 1
    return linear(x.cast(narrow).cast(FLOAT32), kind)


_BESIDE_CODES: dict[str, Callable[[Symbol], Symbol]] = {
    **_MOVES,
    "add": lambda x: x + x.transpose(),
    "product": lambda x: x @ x,
}
_BESIDE_CODES |= {name: ACTIVATIONS[name] for name in ("relu", "relu6")}


@pattern(
    4,
    _BESIDE_CODES,
    kinds=(),
    lengths="cube",
    codes="signed-at-0 unsigned-at-0 signed-at-lowest unsigned-at-middle",
)
def usual_zero_points(name: str, net: Network, codes: str) -> Results:
    """A usual zero point, or one that a model leaves out, says nothing of the type."""
    zero_point = {"signed-at-lowest": -128, "unsigned-at-middle": 128}.get(codes, 0)
    info = TensorInfo((4, 4, 4), INT8 if codes.startswith("signed") else UINT8, 0.05, zero_point)
    y = _BESIDE_CODES[name](dequantize(net.source("x", info)))
    if net.dice.chance(0.3):
        return y * 2
    return quantize(y, rescaled(info, 16) if name == "product" else info)
