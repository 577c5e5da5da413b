"""Layers and constants that look alike, which compilers merge or pack once."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from refkit.core.attributes import Role, roles
from refkit.core.dtypes import FLOAT32
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.ops import make_layer
from refkit.ops.base.sampler import Misfit
from refkit.search.drawing.patterns.declaration import (
    FLAG,
    NUMBERS,
    QUANTIZED,
    REALS,
    Results,
    pattern,
)
from refkit.search.drawing.patterns.layers import (
    ACTIVATIONS,
    batch_norm,
    dequantize,
    linear,
    linear_input,
    quantization,
    quantize,
    relu,
    rescaled,
)
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.search.drawing.patterns.uses import OWN_OPS, OpUse, op_of

_REDRAWS = 30
# An activation takes each parameter with only some functions.
_PARAMETERS = (
    "leaky_relu-alpha elu-alpha linear-alpha linear-beta tanh-alpha tanh-beta "
    "hard_sigmoid-alpha hard_sigmoid-beta clamp-min clamp-max"
)
_ATTRIBUTES = [
    *(
        f"{name}-{attribute}"
        for name, op in OWN_OPS.items()
        for attribute in op.attrs.__struct_fields__
        if (name != "Activation" or attribute == "function")
        # These follow from the shapes of the operands.
        and attribute not in ("groups", "batch_dims", "saturate", "direction", "transpose_b")
        and (roles(op.attrs).get(attribute) is not Role.LAYOUT or len(op.inputs) == 1)
    ),
    "GroupNormalization-groups",
    "Lstm-direction",
    "Gru-direction",
    *(f"Activation-{pair}" for pair in _PARAMETERS.split()),
]


def _shown(net: Network, first: list[Symbol], second: list[Symbol]) -> Results:
    """Both results, which differ, each with a reader. A runtime seldom merges its own outputs."""
    a, b = first[0], second[0]
    if a.shape == b.shape:
        x, y = (net.values(each).astype(float) for each in (a, b))
        if np.abs(x - y).max() <= np.abs(x).max() * (1e-3 if a.info.dtype == FLOAT32 else 0.1):
            raise Misfit("the twins give nearly the same")
    if a.info.dtype == b.info.dtype and a.info.axis is None and b.info.axis is None:
        return net.joined(a, b)
    return [net.joined(y, y) for y in (a, b)]


def _slightly(value: Any) -> Any:
    """What a key would miss that rounds floats, or that reads only the start of a list."""
    if isinstance(value, float):
        return value * 1.01
    if isinstance(value, tuple) and value:
        return (*value[:-1], _slightly(value[-1]))
    if type(value) is not int:
        raise Misfit
    return value + 1


@pattern(1, _ATTRIBUTES, kinds=(), type=NUMBERS, lengths="cube distinct")
def twins(key: str, net: Network) -> Results:
    """Two layers that read the same tensors and differ in one attribute are not the same layer."""
    subject, _, name = key.rpartition("-")
    use, slightly = OpUse(net, subject), net.dice.chance(0.3)
    shapes = [y.shape for y in use.layer.outputs]
    found: list[Layer] = []
    for attempt in range(_REDRAWS):
        with suppress(Misfit, RefkitError):
            if slightly and not attempt:
                attrs = use.attrs | {name: _slightly(getattr(use.layer.attrs, name))}
                found.append(make_layer(use.op.name, use.layer.inputs, use.outputs, attrs))
            else:
                found.append(use.changed(name))
            # With equal shapes, only the attribute tells them apart.
            if [y.shape for y in found[-1].outputs] == shapes:
                break
    if not found:
        raise Misfit
    inputs = use.sources()
    return _shown(
        net, use.apply(inputs), use.apply(inputs, **{name: getattr(found[-1].attrs, name)})
    )


@pattern(
    5,
    kinds=(),
    type=NUMBERS,
    lengths="cube",
    layer=(
        "transpose-flags pad-sides pad-axes conv-padding pool-padding pool-window slice-offset "
        "tile-axes reshape"
    ),
)
def twins_of_one_size(net: Network, layer: str) -> Results:
    """Layers whose attributes hold the same numbers in another order are not the same layer."""
    net.layout = "nchw"
    x = net.image()
    weights, weights_of_product = net.weights(x, (4, 4, 2, 2), 16, 0), net.like(x)

    def made(a: int, b: int) -> Symbol:
        if layer == "transpose-flags":
            return x.then("BatchMatMul", weights_of_product, transpose_b=bool(a))
        if layer.startswith("pad"):
            return x.pad({3: (a, b)} if layer == "pad-sides" else {2: (a, 0), 3: (b, 0)})
        if layer == "conv-padding":
            return x.then("Convolution2d", weights, layout="nchw", padding=(a, b, 0, 1))
        if layer.startswith("pool"):
            window = (2, 2) if layer == "pool-padding" else (a + 1, b + 1)
            padding = (a, b, 0, 1) if layer == "pool-padding" else (0, a, 0, b)
            return x.then(
                "Pooling2d", function="max", layout="nchw", window=window, padding=padding
            )
        if layer == "slice-offset":
            return x[..., a : a + 3, b : b + 3]
        if layer == "tile-axes":
            return x.then("Tile", multiples=(1, 1, a + 1, b + 1))
        return x.reshape(-1, 2 + 2 * a, 2 + 2 * b).transpose()

    return _shown(net, [made(0, 1)], [made(1, 0)])


_ORDERED = [
    *(
        f"ElementwiseBinary-{name}"
        for name in ["sub", "div", "power", "floor_div", "mod", "floor_mod"]
    ),
    *(f"Comparison-{name}" for name in ["less", "greater_equal"]),
    *["BatchMatMul", "Concat", "Select", "Prelu", "Attention", "FullyConnected"],
]


@pattern(2, _ORDERED, kinds=(), type=NUMBERS, lengths="cube")
def twins_swapped(subject: str, net: Network) -> Results:
    """Two layers that read the same tensors in another order are not the same layer."""
    op, variant = op_of(subject), subject.partition("-")[2]
    shape, low = net.shape(4 if op.name == "Attention" else 2), 0.5 if variant == "power" else -4
    x, y = (net.input(shape, low, 3) for _ in "xy")
    attrs: dict[str, Any] = (
        {"operation": variant} if variant else {"axis": 1} if op.name == "Concat" else {}
    )
    first = {"Select": [net.mask(shape)], "Attention": [net.input(shape, -1, 1)]}.get(op.name, [])
    return _shown(
        net, *(net.layers(op.name, [*first, *pair], **attrs) for pair in ((x, y), (y, x)))
    )


_WITH_OPERANDS = [name for name, op in OWN_OPS.items() if len(op.inputs) > 1]


@pattern(1, _WITH_OPERANDS, kinds=(), type=NUMBERS)
def twins_but_last_operand(subject: str, net: Network) -> Results:
    """Two layers differ if only their last operand does, or if only one of them has it."""
    use = OpUse(net, subject)
    inputs = use.sources()
    *shared, last = inputs
    if not shared or last is None:
        raise Misfit
    first = use.apply(inputs)
    absent = use.op.input(len(shared)).optional and net.dice.chance(0.5)
    return _shown(net, first, use.apply(shared if absent else [*shared, net.another(last)]))


@pattern(
    11,
    kinds=(),
    type=REALS,
    kind="conv depthwise dense transposed",
    difference=(
        "other-bias no-bias last-weight other-clamp other-input other-folded-norm other-folded-gain"
    ),
)
def shared_weights(net: Network, kind: str, difference: str) -> Results:
    """Weights that are packed once are packed with a bias, and must not be folded into twice."""
    x = linear_input(net, kind)
    first = linear(x, kind)
    inputs = net.operands(first)
    _, weights, bias = filter(None, inputs)
    if difference == "last-weight":
        # Literal data, so that the two stay alike under any seed.
        stored = np.array(net.stored(weights))
        net.replace_data(weights, stored.copy())
        stored.flat[-1] = (
            stored.min() if stored.flat[-1] > np.median(stored.astype(float)) else stored.max()
        )
        inputs[1] = net.source("w", weights.info, stored)
    elif difference.endswith("bias"):
        inputs[2] = net.another(bias) if difference == "other-bias" else None
    elif difference != "other-clamp":
        inputs[0] = net.another(x)
    results = [
        first,
        *net.again(first, inputs, clamp=(0, 6) if difference == "other-clamp" else None),
    ]
    if difference.endswith("norm"):
        results = list(map(batch_norm, results))
    elif difference.endswith("gain"):
        results = [results[0] * 0.5, results[1] * -1.5]
    return _shown(net, results[:1], results[1:])


@pattern(
    7,
    kinds=(),
    type=QUANTIZED,
    kind="conv depthwise dense",
    difference="weight-scale input-scale input-zero-point output-scale output-zero-point",
)
def shared_codes(net: Network, kind: str, difference: str) -> Results:
    """Packed weights hold scales and zero points too, so equal codes do not make them equal."""
    x = linear_input(net, kind)
    first = linear(x, kind, bias=False)
    _, weights = filter(None, net.operands(first))
    whose, _, what = difference.partition("-")
    factor, shift = (0.6, 0) if what == "scale" else (1, 30)
    if whose == "weight":
        net.replace_data(weights, codes := net.stored(weights))
        halved = (np.asarray(weights.info.scale) / 2).tolist()
        weights = net.source("w", weights.info.replace(scale=halved), codes)
    elif whose == "input":
        x = net.source("x", rescaled(x.info, factor, shift))
    output = rescaled(first.info, factor, shift) if whose == "output" else first.info
    return [first, *net.again(first, [x, weights], output)]


@pattern(
    1,
    kinds=(),
    lengths="cube",
    pair=(
        "nearly-equal last-element row-and-column scalar-and-matrix float-and-integer same-bits "
        "two-precisions large-int32 large-int64 signed-zeros other-scale other-zero-point "
        "bool-and-byte"
    ),
)
def twin_constants(net: Network, pair: str) -> Results:
    """Constants are shared only if their types, shapes, quantizations and every bit agree."""
    ramp = np.arange(1, 7)
    kinds, values = {
        "nearly-equal": (("float32",) * 2, (1.5, 1.5001)),
        "last-element": (("float32",) * 2, (ramp, ramp + (ramp == 6))),
        "row-and-column": (("float32",) * 2, (ramp[None], ramp[:, None])),
        "scalar-and-matrix": (("float32",) * 2, (3, [[[3]]])),
        "float-and-integer": (("float32", "int32"), (3, 3)),
        "same-bits": (("float16", "bfloat16"), (1, 2**-7)),
        "two-precisions": (("float32", "float16"), (0.1, 0.1)),
        "large-int32": (("int32",) * 2, (2**24, 2**24 + 1)),
        "large-int64": (("int64",) * 2, (2**53 + 2**32, 2**53 + 1)),
        "signed-zeros": (("float32",) * 2, (0.0, -0.0)),
        "other-scale": (("qint8",) * 2, (ramp, ramp / 2)),
        "other-zero-point": (("qint8",) * 2, (ramp, ramp)),
        "bool-and-byte": (("int8", "uint8"), (-1, 1)),
    }[pair]
    inputs = {kind: net.input((6, 6), type=kind) for kind in kinds}
    constants = [
        net.literal(value, inputs[kind].info) for kind, value in zip(kinds, values, strict=True)
    ]
    if pair == "other-zero-point":
        constants[1] = net.source(
            "k", rescaled(constants[0].info, shift=40), net.stored(constants[0])
        )
    operands = zip((inputs[kind] for kind in kinds), constants, strict=True)
    if pair == "signed-zeros":
        return [(x / k > 0).where(x, 7) for x, k in operands]
    return [x + k if "large" in pair or "byte" in pair else x * k for x, k in operands]


@pattern(
    7,
    kinds=(),
    type="qint8 quint8 qint16",
    layer="quantize sigmoid leaky add concat mean",
    difference="scale zero-point type",
)
def twins_quantized_otherwise(net: Network, layer: str, difference: str) -> Results:
    """Layers that differ only in how their outputs are quantized share no result and no table."""
    x = net.input(net.shape(3), type="float32" if layer == "quantize" else "")
    makers: dict[str, Callable[[Symbol], Symbol]] = {
        "quantize": lambda x: quantize(x, net.type),
        "add": lambda x: x + net.like(x),
        "concat": lambda x: x.concat(net.like(x)),
        "mean": Symbol.mean,
    }
    first = (makers | ACTIVATIONS)[layer](x)
    if difference == "type":
        info = quantization(first, "quint8" if net.type == "qint8" else "qint8")
    else:
        info = rescaled(
            first.info,
            *((0.6, 0) if difference == "scale" else (1, 2 ** (first.info.element.bits - 3))),
        )
    return [dequantize(y) for y in (first, *net.again(first, output=info))]


@pattern(3, kinds=(), targets="float16-bfloat16 int32-float16 int8-int64 bool-int32 int32-float32")
def twins_cast_otherwise(net: Network, targets: str) -> Results:
    """Two casts of one tensor differ in nothing but the type of their outputs."""
    x = net.tensor(2, -9, 9)
    x = relu(x) if "bool" in targets else x
    return net.joined(*(x.cast(name).cast(FLOAT32) for name in targets.split("-")))


@pattern(4, kinds=(), type=NUMBERS, source="split top-k two-splits", both_outputs=FLAG)
def twins_of_other_outputs(net: Network, source: str, both_outputs: bool) -> Results:
    """Equal layers that read different outputs of one layer are not the same layer."""
    x = net.input((4, 12))
    if source == "top-k":
        a, b = (y.cast(FLOAT32) for y in net.layers("TopK", [x], k=5))
    else:
        a, b = x.split(2)
        b = x.split(2)[1] if source == "two-splits" else b
    return [abs(a), abs(b)] if both_outputs else net.joined(abs(a), abs(b))


@pattern(
    6,
    kinds=(),
    type=NUMBERS,
    kind="add dense transposed-view",
    fate="both-read both-outputs one-output one-activated one-scaled deep",
)
def true_twins(net: Network, kind: str, fate: str) -> Results:
    """Once equal layers are merged, their result has two readers, and is still every output."""
    x = net.tensor(2)
    k = net.weights(x, (x.shape[-1],) * (1 + (kind == "dense")), x.shape[-1])
    a, b = (
        x + k
        if kind == "add"
        else x.then("FullyConnected", k)
        if kind == "dense"
        else x.transpose()
        for _ in "ab"
    )
    if fate == "deep":
        return net.joined(relu(a) * 2, relu(b) * 3)
    if fate in ("both-outputs", "one-output"):
        return [a, b if fate == "both-outputs" else abs(b)]
    return a * b if fate == "both-read" else a - (relu(b) if fate == "one-activated" else b * 3)
