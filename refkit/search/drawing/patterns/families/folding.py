"""Layers of constants, which a compiler computes itself, often with kernels of its own."""

from collections.abc import Callable

import numpy as np

from refkit.core.dtypes import FLOAT32, INT8, INT32
from refkit.core.tensor import TensorInfo
from refkit.search.drawing.patterns.declaration import (
    FLAG,
    LAYOUTS,
    NUMBERS,
    REALS,
    Results,
    pattern,
)
from refkit.search.drawing.patterns.layers import (
    ceil,
    dequantize,
    floor,
    quantize,
    rounded,
    sign,
)
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import OpUse, op_of, variants
from refkit.suite.generators import Choice, Magnitudes


def _read(net: Network, y: Symbol) -> Symbol:
    """A result that something which varies takes in, as a network's would."""
    if y.info.dtype == FLOAT32 and y.info.size > 1:
        spread = float(np.std(net.values(y))) or 1
        return y + net.input(y.shape, -spread, spread)
    return net.joined(y, net.like(y, y.shape if y.info.size > 1 else (9,)))


def _cases(subject: str) -> int:
    """Folders have paths of their own for integers and for codes."""
    op = op_of(subject)
    if op.name in ("Activation", "ElementwiseUnary", "Comparison"):
        return 1
    return 3 if op.converts or op.name == "Concat" else 2


@pattern(_cases, variants(), kinds=(), type=NUMBERS)
def folded(subject: str, net: Network) -> Results:
    """A layer whose inputs are all constant gives what it would give at run time."""
    use = OpUse(net, subject)
    return [_read(net, y) for y in use.apply(use.sources(constant=True))]


_ROUNDINGS: dict[str, Callable[[Symbol], Symbol]] = {
    "round": rounded,
    "floor": floor,
    "ceil": ceil,
    "sign": sign,
    "cast-to-integer": lambda k: k.cast(INT32),
    "cast-to-bool": lambda k: k.cast("bool"),
    "quantize": lambda k: quantize(k, TensorInfo(k.shape, INT8, 1 / 64, 3)),
    "floor-div": lambda k: k // -1.5,
    "floor-mod": lambda k: k % -1.5,
    "mod": lambda k: k.binary("mod", 1.5),
    "at-most": lambda k: k <= 0.5,
    "power": lambda k: k**3,
}


@pattern(1, _ROUNDINGS, kinds=(), type="float32 float16")
def folded_halves(name: str, net: Network) -> Results:
    """A folder rounds ties, zeros and negative numbers as the kernel does."""
    info = net.constant((3, 11)).info
    return _read(
        net, _ROUNDINGS[name](net.source("k", info, Choice(tuple(n / 2 for n in range(-5, 6)))))
    )


_WIDE: dict[str, Callable[[Symbol], Symbol]] = {
    "add": lambda k: k + 1,
    "mul": lambda k: k * 3,
    "div": lambda k: k / 7,
    "mod": lambda k: k % 10,
    "maximum": lambda k: k.maximum(0),
    "neg": lambda k: -k,
    "sum": lambda k: k.reduce("sum"),
    "equal": lambda k: (k + k.net.literal(np.arange(k.shape[-1]) % 2, k.info)).equal(k),
    "gather": lambda k: k.gather([2, -1, 0]),
}


@pattern(1, _WIDE, kinds=(), type="int64 int32")
def folded_large_integers(name: str, net: Network) -> Results:
    """Integers are folded in their own type, and neither in a float nor in 32 bits."""
    info = net.constant((9, 4)).info
    top = info.element.bits - 5
    k = net.source("k", info, Magnitudes(top - 2, top))
    # An odd number this large is no float.
    return _read(net, _WIDE[name](k + 1))


@pattern(
    12,
    kinds=(),
    type=NUMBERS,
    lengths="cube distinct",
    view="transposed sliced reversed broadcast reshaped second-part cast",
    reader="add product concat sum gather",
    kept=FLAG,
)
def folded_chain(net: Network, view: str, reader: str, kept: bool) -> Results:
    """A folded view of a constant has strides of its own, and leaves the constant as it was."""
    k = net.constant(net.shape(2))
    views: dict[str, Callable[[], Symbol]] = {
        "transposed": k.transpose,
        "sliced": lambda: k[1:, ::2],
        "reversed": lambda: k[::-1, ::-1],
        "broadcast": lambda: k[:, :1].broadcast(k.shape),
        "reshaped": lambda: k.reshape(*k.shape[::-1]),
        "second-part": lambda: k.split([1, k.shape[1] - 1])[1],
        "cast": lambda: k.cast(INT32 if k.info.is_float else FLOAT32).cast(k.info.dtype),
    }
    y = views[view]()
    y = {
        "add": lambda: y - net.constant(y.shape[-1:]),
        "product": lambda: y @ net.constant((y.shape[-1], 3)),
        "concat": lambda: y.concat(y),
        "sum": lambda: y.then("CumSum", axis=0),
        "gather": lambda: y.gather([-1, 0, 1]),
    }[reader]()
    return [_read(net, y), _read(net, k)] if kept else _read(net, y)


@pattern(4, kinds=(), type=NUMBERS, output="folded constant folded-twice folded-and-read")
def folded_output(net: Network, output: str) -> Results:
    """An output that is known beforehand is still written, on every run."""
    x = net.tensor(2)
    k = net.like(x, constant=True)
    y = k if output == "constant" else k * 2
    return [
        y,
        x + (y if output == "folded-and-read" else k),
        *([y] if output == "folded-twice" else []),
    ]


@pattern(
    7,
    kinds=(),
    type=REALS,
    layout=LAYOUTS,
    kind="conv depthwise dense matmul",
    recipe="scaled transposed joined widened decompressed",
)
def computed_weights(net: Network, kind: str, recipe: str) -> Results:
    """Weights that layers of constants compute are packed only once they have been computed."""
    x = net.image(4) if kind in ("conv", "depthwise") else net.input((5, 4))
    shape = {"conv": (4, 4, 4, 4), "depthwise": (1, 2, 2, 4)}.get(kind, (4, 4))
    if recipe == "decompressed":
        codes = net.input(shape, type="uint8", constant=True).cast(x.info.dtype)
        weights = (codes - net.constant(shape[-1:], 3, 6)) * net.constant((shape[-2], 1), 0.1, 0.5)
    elif recipe == "widened":
        narrow = net.input(shape, -1, 1, net.dice.choice(("float16", "qint8")), constant=True)
        weights = (
            dequantize(narrow, x.info.dtype) if narrow.info.quantized else narrow.cast(x.info.dtype)
        )
    elif recipe == "joined":
        half = net.constant((*shape[:-1], 2), -1, 1)
        weights = half.concat(net.another(half))
    else:
        weights = net.constant(shape, -1, 1)
        weights = (
            weights * net.constant(shape[-1:], -1, 1)
            if recipe == "scaled"
            else weights.transpose(0, 2, 1, 3)
            if len(shape) > 2
            else weights.transpose()
        )
    if kind in ("dense", "matmul"):
        return x @ weights if kind == "matmul" else x.then("FullyConnected", weights)
    op = "Convolution2d" if kind == "conv" else "DepthwiseConvolution2d"
    return x.then(op, weights, layout=net.layout, padding=(1, 1, 1, 1))
