"""A use of any op, drawn from its declaration, for the patterns that are about every op."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from refkit.core.attributes import Role, roles
from refkit.core.coding import encode
from refkit.core.dtypes import INT32, Shape
from refkit.core.errors import RefkitError
from refkit.core.layer import Layer
from refkit.core.records import words_by_field
from refkit.core.tensor import TensorInfo
from refkit.ops import OPS, Op, Operand, OutputSpec, Sampler, make_layer
from refkit.ops.base.sampler import Misfit
from refkit.search.drawing.attributes import draw_attrs
from refkit.search.drawing.patterns import scales
from refkit.search.drawing.patterns.layers import quantize
from refkit.search.drawing.patterns.network import Network
from refkit.search.drawing.patterns.symbol import Symbol
from refkit.suite.generators import Exact, Generator, Magnitudes, Uniform

# Without any vendor's, so that the patterns are the same wherever they are loaded.
OWN_OPS = {name: OPS[name] for name in sorted(OPS) if OPS[name].__module__.startswith("refkit.")}

_SIZE = 100
_ATTEMPTS = 24
# Where an op refuses float32, its usual type is the first of these that it takes.
_USUAL_TYPES = ("float32", "qint8", "float16", "bfloat16", "bool")
_CONVERTED = ("float16", "int32", "float32", "int8", "int64", "bfloat16", "qint8", "quint8")


def variant_attr(op: Op) -> str:
    return next((name for name, role in roles(op.attrs).items() if role is Role.VARIANT), "")


def variants(ops: Sequence[str] = ()) -> list[str]:
    """Each op, or each variant of it, as in Reduce-max."""
    return [
        f"{name}-{word}".removesuffix("-")
        for name in ops or OWN_OPS
        for word in words_by_field(OPS[name].attrs).get(variant_attr(OPS[name]), [""])
    ]


def op_of(subject: str) -> Op:
    return OPS[subject.partition("-")[0]]


class OpUse:
    """A valid layer of an op or a variant, for a main input of that shape if one is given.

    It is of one of `ranks` if the op allows, and with `whole` it has its optional inputs.
    """

    def __init__(
        self,
        net: Network,
        subject: str,
        shape: Shape | None = None,
        type: str = "",
        ranks: Sequence[int] = (),
        whole: bool = False,
    ) -> None:
        self.net, self.op = net, op_of(subject)
        self._variant = subject.partition("-")[2]
        # The first input that is no mask.
        self.main = int(self.op.inputs[0].role == "mask")
        wanted = type or net.type
        for attempt in range(_ATTEMPTS):
            with suppress(Misfit, RefkitError):
                attrs, operands = self.draw(shape)
                assert operands[0] is not None
                if shape is None and attempt < _ATTEMPTS * 2 // 3 and net.dice.chance(0.85):
                    rank = max(len(operands[0].shape), 1)
                    rank = net.dice.choice(ranks) if ranks and attempt < _ATTEMPTS // 3 else rank
                    attrs, operands = self.draw(net.shape(rank))
                given = [each for each in operands if each]
                parameters = sum(own.role != "index" for own in self.op.inputs)
                if whole and len(given) < parameters and attempt < _ATTEMPTS // 2:
                    raise Misfit
                for name in _USUAL_TYPES if wanted == "float32" and not type else (wanted,):
                    with suppress(RefkitError):
                        self._settle(attrs, operands, name)
                        return
        raise Misfit

    def draw(
        self, shape: Shape | None, **fixed: Any
    ) -> tuple[dict[str, Any], Sequence[Operand | None]]:
        dice, op = self.net.dice, self.op
        attrs = draw_attrs(dice, op.attrs, usual=False)
        for name, role in roles(op.attrs).items():
            if role is Role.VARIANT and self._variant:
                attrs[name] = self._variant
            elif role is Role.LAYOUT:
                attrs[name] = self.net.volume_layout if "d" in attrs[name] else self.net.layout
            elif role is Role.CLAMP and dice.chance(0.7):
                attrs[name] = None
        attrs |= fixed
        return attrs, op.draw(Sampler(dice, attrs, _SIZE, shape))

    def _settle(self, attrs: dict[str, Any], operands: Sequence[Operand | None], type: str) -> None:
        dice, op, main = self.net.dice, self.op, operands[self.main]
        assert main is not None
        if not all(0 < math.prod(each.shape) <= 8 * _SIZE for each in operands if each):
            raise Misfit
        if main.types and type not in main.types and not self.main:
            if type != "float32":
                raise Misfit
            type = main.types[0]
        x = scales.typed(dice, type, main.shape, 4)
        infos = [
            x if position == self.main else self._further(position, each, x, type) if each else None
            for position, each in enumerate(operands)
        ]
        self.attrs, self.operands, self.outputs = attrs, operands, None
        try:
            self.layer = make_layer(op.name, infos, None, attrs)
        except RefkitError:
            if not op.converts:
                raise
            target = scales.typed(dice, dice.choice(_CONVERTED), (), 4)
            self.outputs = [OutputSpec.like(target)]
            self.layer = make_layer(op.name, infos, self.outputs, attrs)
        y = self.layer.outputs[0]
        if y.size < 6 or max(each.size for each in self.layer.outputs) > 12 * _SIZE:
            raise Misfit
        # Such as a block of one pixel, which tests nothing.
        resizes = op.moves and len(op.inputs) == 1 and not op.converts
        if resizes and y.shape == x.shape and not self.layer.attrs.with_role(Role.PERMUTATION):
            raise Misfit

    def _further(self, position: int, operand: Operand, x: TensorInfo, type: str) -> TensorInfo:
        dice, role = self.net.dice, self.op.input(position).role
        constant = operand.constant > 0.4
        if role == "bias" and x.quantized:
            info = TensorInfo(operand.shape, INT32, 1.0)
        elif operand.types and not (self.main and role == "data"):
            info = scales.typed(dice, dice.choice(operand.types), operand.shape, 1)
            if info.quantized:
                info = scales.weights_type(dice, "qint8", operand.shape, 1, operand.channel_axis)
        elif role == "data" and not self.op.moves and x.quantized and dice.chance(0.5):
            info = scales.typed(dice, type, operand.shape, 3)
        else:
            info = x.replace(shape=operand.shape)
        return info.replace(constant=constant)

    def source(self, position: int, shape: Shape | None = None, **changes: Any) -> Symbol:
        """A new tensor for an input, with data that suits the op whatever reads it first."""
        info = self.layer.inputs[position].replace(**changes)
        info = info if shape is None else info.replace(shape=shape)
        return self.net.source("k" if info.constant else "x", info, self._data(position, info))

    def _data(self, position: int, info: TensorInfo) -> Generator | None:
        domain = self.op.domain(self.layer, position)
        if not domain or info.axis is not None or not (info.is_real or info.is_plain_integer):
            return None
        low, high = float(np.max(domain.low)), float(np.min(domain.high))
        if info.is_float and domain.gap:
            return Magnitudes(math.floor(math.log2(domain.gap)), math.ceil(math.log2(high)))
        if info.is_float:
            return Uniform(scales.short(low), scales.short(high))
        if domain.gap and not info.quantized and info.element.lowest < 0:
            return Exact(limit=max(int(high), 1))
        ends = np.array([domain.gap or low, high])
        return Uniform(*map(int, encode(ends, info.replace(shape=(2,)))))

    def sources(self, x: Symbol | None = None, **changes: Any) -> list[Symbol | None]:
        """A source for each of the layer's inputs. `x`, if given, is the main one."""
        net, inputs = self.net, self.layer.inputs
        tensors: list[Symbol | None] = []
        for position, info in enumerate(inputs):
            operand, role = self.operands[position], self.op.input(position).role
            if info is None or operand is None or (x and position == self.main):
                tensors.append(x if info else None)
            elif role == "bias" and tensors[0]:
                tensors.append(net.bias(tensors[0], info.size))
            elif operand.channel_axis is not None and not operand.types and tensors[0]:
                terms = info.size // info.shape[operand.channel_axis]
                tensors.append(net.weights(tensors[0], info.shape, terms, operand.channel_axis))
            else:
                if x and x.info.axis is None and info.same_type(inputs[self.main]):
                    info = x.info.replace(shape=info.shape, constant=info.constant)
                info = info.replace(**changes)
                tensors.append(net.source("k" if info.constant else "x", info))
        return tensors

    def apply(self, inputs: Sequence[Symbol | None], **changes: Any) -> list[Symbol]:
        if inputs[0] and self.op.name == "Quantize":
            return [quantize(inputs[0], self.layer.outputs[0].short_type)]
        return self.net.layers(self.op.name, inputs, self.outputs, **self.attrs | changes)

    def changed(self, name: str) -> Layer:
        """The layer with one attribute drawn again. Raises if that is invalid or the same."""
        others = {key: value for key, value in self.attrs.items() if key != name}
        attrs, _ = self.draw(self.layer.inputs[0].shape, **others)
        if roles(self.op.attrs).get(name) is Role.LAYOUT:
            layouts = words_by_field(self.op.attrs)[name]
            attrs[name] = next(word for word in layouts if word != self.attrs[name])
        if name not in attrs:
            raise Misfit
        layer = make_layer(
            self.op.name, self.layer.inputs, self.outputs, others | {name: attrs[name]}
        )
        if layer.attrs == self.layer.attrs:
            raise Misfit
        return layer


def followed(x: Symbol, subject: str) -> list[Symbol]:
    """The results of a use of an op that reads x."""
    use = OpUse(x.net, subject, x.shape, x.info.short_type)
    main = use.layer.inputs[use.main]
    if (main.dtype, main.shape) != (x.info.dtype, x.shape):
        raise Misfit
    return use.apply(use.sources(x))
