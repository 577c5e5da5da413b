"""The layers in which exporters spell out a normalization or a gelu become that op."""

import math
from collections.abc import Callable

from refkit.graph import GraphBuilder, Node
from refkit.passes.declaration import Pass, Promise, on_layer
from refkit.passes.patterns import (
    Match,
    Pattern,
    binary,
    either,
    exactly,
    fusable,
    labelled,
    made_by,
    nearly,
    put_instead,
    rounded,
    scalar,
    unary,
)

_X = labelled("x")
_ARITHMETIC = ["ElementwiseBinary"]


def _square(x: Pattern) -> Pattern:
    square = made_by("Activation", x, variant="square")
    return either(square, binary("mul", x, x), binary("power", x, exactly(2)))


def _mean(label: str, x: Pattern) -> Pattern:
    return labelled(label, made_by("Mean", x, keep_dims=True))


def _over_its_rms(x: Pattern) -> Pattern:
    variance = binary("add", _mean("variance", _square(x)), labelled("epsilon", scalar()))
    root = made_by("Activation", variance, variant="sqrt")
    inverse = either(
        unary("rsqrt", variance), unary("reciprocal", root), binary("div", exactly(1), root)
    )
    return either(binary("div", x, root), binary("mul", x, inverse))


def _first_axis(match: Match, label: str) -> int | None:
    """Counted from the end, if a `_mean` or a normalization takes that axis and all later ones."""
    layer = match.node(label).layer
    rank = layer.inputs[0].rank
    if layer.op != "Mean":
        return layer.attrs.axis % rank - rank
    axes = sorted(axis % rank - rank for axis in layer.attrs.axes)
    return axes[0] if axes == list(range(axes[0], 0)) else None


def _take_parameter(builder: GraphBuilder, node: Node, op: str) -> None:
    """A constant gain, and after that a constant offset, join the normalization before them."""
    slot = {"mul": 1, "add": 2}.get(node.layer.variant, 0)
    for own, other in (node.inputs, node.inputs[::-1]) if slot and len(node.inputs) == 2 else ():
        norm, data = builder.producer(own), builder.data(other)
        free = norm.op == op and len(norm.layer.inputs) <= slot < 2 + (op == "LayerNormalization")
        if not free or data is None or node.layer.attrs.clamp or not builder.sole_reader(own):
            continue
        x = norm.layer.inputs[0]
        row = x.shape[norm.layer.attrs.axis :]
        alike = all(x.same_type(info) for info in (*norm.layer.tensors, *node.layer.tensors))
        by_row = data.size == math.prod(row) and data.shape[-len(row) :] == row
        if alike and x.is_float and by_row and node.layer.outputs[0].shape == x.shape:
            if data.shape != row:
                other = builder.new_name(other, "row")
                builder.put_constant(other, x.replace(shape=row), data.reshape(row))
            inputs = [*norm.layer.with_gaps(norm.inputs), None][:slot]
            builder.put_layer(node.name, op, [*inputs, other], None, norm.layer.attrs)
            return


_RMS_NORMALIZATION = _over_its_rms(_X)
_CENTRED = labelled("centred", binary("sub", _X, _mean("mean", _X)))
_LAYER_NORMALIZATION = either(
    _over_its_rms(_CENTRED), labelled("variance", made_by("RmsNormalization", _CENTRED))
)


@on_layer("FuseRmsNormalization", "interval", _ARITHMETIC)
def rms_normalization(builder: GraphBuilder, node: Node) -> None:
    for match in fusable(builder, node, _RMS_NORMALIZATION):
        axis, epsilon = _first_axis(match, "variance"), match.number("epsilon")
        if axis and put_instead(
            builder, node, "RmsNormalization", match["x"], axis=axis, epsilon=epsilon
        ):
            return
    _take_parameter(builder, node, "RmsNormalization")


@on_layer("FuseLayerNormalization", "interval", [*_ARITHMETIC, "RmsNormalization"])
def layer_normalization(builder: GraphBuilder, node: Node) -> None:
    for match in fusable(builder, node, _LAYER_NORMALIZATION):
        axis = _first_axis(match, "mean")
        epsilon = match.number("epsilon", getattr(node.layer.attrs, "epsilon", 0))
        attrs = {"axis": axis, "epsilon": epsilon}
        agree = axis and axis == _first_axis(match, "variance")
        if agree and put_instead(builder, node, "LayerNormalization", match["x"], **attrs):
            return
    _take_parameter(builder, node, "LayerNormalization")


def _gelu(curve: Pattern) -> Pattern:
    """½·x·(1 + curve), with the factors grouped in any way."""
    factors = [_X, exactly(0.5), binary("add", exactly(1), curve)]
    orders = (factors[first:] + factors[:first] for first in range(3))
    return either(*(binary("mul", binary("mul", a, b), c) for a, b, c in orders))


def gelu_fusion(name: str, promise: Promise, factor: Callable[[float], Pattern]) -> Pass:
    """`factor` matches the irrational constants that multiply."""
    argument = either(binary("div", _X, rounded(2**0.5)), binary("mul", _X, factor(0.5**0.5)))
    cube = either(binary("power", _X, exactly(3)), binary("mul", _square(_X), _X))
    cubic = binary("add", _X, binary("mul", factor(0.044715), cube))
    sloped = binary("mul", factor(math.sqrt(2 / math.pi)), cubic)
    patterns = {
        "gelu": _gelu(unary("erf", argument)),
        "gelu_tanh": _gelu(made_by("Activation", sloped, variant="tanh", alpha=1, beta=1)),
    }

    def fuse(builder: GraphBuilder, node: Node) -> None:
        for function, pattern in patterns.items():
            for match in fusable(builder, node, pattern):
                if put_instead(builder, node, "Activation", match["x"], function=function):
                    return

    return Pass(name, promise, _ARITHMETIC, fuse)


# In 16 bits, the quotient keeps the promise for every input. The rounded factors do not.
gelu = gelu_fusion("FuseGelu", "interval", nearly)
