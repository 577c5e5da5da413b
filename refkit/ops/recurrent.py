"""Recurrent layers over a whole sequence, in one direction or both."""

import math
from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar

import numpy as np

from refkit.bounds.interval import Interval
from refkit.bounds.number import Number, joined
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Shape
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, Mapped, Mixed
from refkit.ops.base.declaration import Domain, Input, constraint
from refkit.ops.base.decomposition import Steps, Term
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.registry import OPS, register
from refkit.ops.base.rules import listed
from refkit.ops.base.sampler import Operand, Sampler, parameter

_PARAMETERS = (
    Input("weights", "parameter"),
    Input("recurrent_weights", "parameter"),
    Input("bias", "parameter", optional=True),
    Input("recurrent_bias", "parameter", optional=True),
)
_ACCURACY = (
    "The formula, step by step, with each gate's terms in any order. The worst case says little "
    "after a dozen steps, and the variance test takes over."
)


class RecurrentAttrs(Attrs, frozen=True):
    direction: Annotated[Literal["forward", "reverse", "bidirectional"], Role.GEOMETRY] = "forward"

    def orders(self, length: int) -> list[range]:
        """For each direction, the times in the order in which it visits them."""
        forward = range(length)
        both = {"forward": forward, "reverse": forward[::-1]}
        return [order for name, order in both.items() if self.direction in (name, "bidirectional")]


_RecurrentAttrs = TypeVar("_RecurrentAttrs", bound=RecurrentAttrs)


class _Affine(NamedTuple):
    """x·weightsᵀ + bias, as a part of a sum of so many `terms`."""

    weights: Number
    bias: Number | None
    terms: int

    def __call__(self, x: Number) -> Number:
        product = x.contract(self.weights, lambda a, b: a @ b.T, self.terms)
        return product + self.bias.rounded(self.terms) if self.bias else product

    def rows(self, part: slice) -> "_Affine":
        return _Affine(self.weights[part], self.bias and self.bias[part], self.terms)


def _split(gates: Number, count: int) -> Iterator[Number]:
    size = gates.shape[-1] // count
    return (gates[..., start : start + size] for start in range(0, count * size, size))


@constraint(
    "x is [T, B, I], the weights are [N, gates·H, I] and [N, gates·H, H], each bias is "
    "[N, gates·H], each state [N, B, H] and any peepholes [N, 3·H], for N directions; only B may "
    "be 0"
)
def sequence_shapes(layer: Layer[RecurrentAttrs]) -> object:
    x, _, recurrent = (info.shape for info in layer.inputs[:3])
    op = OPS[layer.op]
    assert isinstance(op, _Recurrent)
    if len(x) != 3 or len(recurrent) != 3 or not (x[0] and x[2] and recurrent[2]):
        return listed(layer.inputs[:3])
    pairs = zip(layer.inputs, op.input_shapes(layer.attrs.direction, x, recurrent[2]), strict=False)
    return next(
        (f"{info} for {list(shape)}" for info, shape in pairs if info and info.shape != shape), None
    )


@constraint("every tensor is float")
def float_types(layer: Layer) -> object:
    return listed(info for info in layer.tensors if not info.is_float)


class _Recurrent(Formula[_RecurrentAttrs]):
    constraints = (sequence_shapes,)
    output_constraints = (float_types,)
    accuracy = _ACCURACY
    gates: ClassVar[int]

    @abstractmethod
    def cells(self, layer: Layer[_RecurrentAttrs]) -> Sequence[Callable[..., Sequence[Number]]]:
        """Each way to take a step, from x's gates, the recurrent `_Affine` and the later inputs."""

    @abstractmethod
    def cell_steps(
        self, layer: Layer[_RecurrentAttrs], steps: Steps, gates: Term, *rest: Any
    ) -> Sequence[Term]:
        """One time step of the decomposition into layers."""

    def input_shapes(self, direction: str, x: Shape, size: int) -> list[Shape]:
        count = 1 + (direction == "bidirectional")
        rows, states = (count, self.gates * size), [(count, x[1], size)] * len(self.outputs[1:])
        shapes = [x, (*rows, x[2]), (*rows, size), rows, rows, *states, (count, 3 * size)]
        return shapes[: len(self.inputs)]

    def draw(self, sampler: Sampler) -> list[Operand | None]:
        dice, most = sampler.dice, int(math.sqrt(sampler.size / 2))
        # Each step costs the judge as much as a whole layer of another op.
        steps = dice.pick({1: 9, 2: 12, 3: 6, 5: 1})
        x = sampler.first((3,), (steps, dice.choice((1, 1, 2, 3, 5)), dice.length(most)))
        shapes = self.input_shapes(sampler.attrs["direction"], x, dice.length(most))
        return [
            None
            if own.optional and dice.chance(0.8 if own.name == "peepholes" else 0.3)
            else (parameter if own.role == "parameter" else Operand)(shape)
            for own, shape in zip(self.inputs, shapes, strict=True)
        ]

    def features(self, layer: Layer) -> dict[str, int | str]:
        steps, batch, _ = layer.inputs[0].shape
        return {
            "state": layer.inputs[2].shape[2],
            "steps": "one" if steps == 1 else "several",
            "batches": "one" if batch == 1 else "several",
        }

    def output_shapes(self, layer: Layer) -> list[Shape]:
        (length, batch, _), (count, _, size) = layer.inputs[0].shape, layer.inputs[2].shape
        return [(length, batch, count * size), *[(count, batch, size)] * len(self.outputs[1:])]

    def domain(self, layer: Layer, index: int) -> Domain | None:
        """Gates that do not saturate, and a state that does not amplify its errors."""
        reach = 2 / math.sqrt(layer.inputs[index].shape[2]) if index in (1, 2) else 1
        return Domain(-reach, reach)

    def axes(self, layer: Layer) -> Axes:
        x, weights, recurrent = layer.inputs[:3]
        batch = (1, *[None] * len(_PARAMETERS), 1, 1, None)[: len(layer.inputs)]
        work = x.shape[0] * x.shape[1] * (weights.size + recurrent.size)
        return Axes((Mixed(), Mapped(batch), Mixed()), batch_rank=0, multiply_adds=work)

    def formulas(self, layer: Layer[_RecurrentAttrs], x: Number, *others: Any) -> Ways:
        weights, recurrent_weights, bias, recurrent_bias, *rest = others
        initial, peepholes = rest[:2], rest[2:]
        (length, batch, depth), size = x.shape, recurrent_weights.shape[2]
        zeros, count = (
            Number(Interval.point(np.zeros((batch, size))), x.arithmetic),
            depth + size + 2,
        )

        def run(cell: Callable[..., Sequence[Number]], side: int, order: range) -> list[Number]:
            gates = _Affine(weights[side], bias and bias[side], count)(x)
            state = _Affine(recurrent_weights[side], recurrent_bias and recurrent_bias[side], count)
            states: Sequence[Number] = [each[side] if each else zeros for each in initial]
            ys = {}
            for time in order:
                states = cell(gates[time], state, *states, *(p and p[side] for p in peepholes))
                ys[time] = states[0]
            return [_stacked([ys[time] for time in range(length)]), *states]

        for cell in self.cells(layer):
            runs = (run(cell, *each) for each in enumerate(layer.attrs.orders(length)))
            ys, *finals = zip(*runs, strict=True)
            yield [joined(lambda *each: np.concatenate(each, 2), *ys), *map(_stacked, finals)]

    def decompose(
        self, layer: Layer[_RecurrentAttrs], steps: Steps, x: Term, *others: Any
    ) -> list[Term]:
        (length, batch, _), size = x.info.shape, layer.inputs[2].shape[2]

        def at(tensor: Term, index: int) -> Term:
            row = steps.sliced(tensor, 0, slice(index, index + 1))
            return steps.reshaped(row, tensor.info.shape[1:])

        def stacked(rows: Sequence[Term]) -> Term:
            whole = steps.layer("Concat", *rows, axis=0) if rows[1:] else rows[0]
            return steps.reshaped(whole, (len(rows), batch, size))

        def run(side: int, order: range) -> list[Term]:
            own = [each and at(each, side) for each in others]
            weights, recurrent_weights, bias, recurrent_bias, *rest = own
            initial, peepholes = rest[:2], rest[2:]
            gates, ys = steps.layer("FullyConnected", x, weights, bias), {}
            states: Sequence[Term] = [s or steps.constant(np.zeros((batch, size))) for s in initial]
            for time in order:
                now = at(gates, time)
                states = self.cell_steps(
                    layer, steps, now, recurrent_weights, recurrent_bias, *states, *peepholes
                )
                ys[time] = states[0]
            return [stacked([ys[time] for time in range(length)]), *states]

        runs = [run(*each) for each in enumerate(layer.attrs.orders(length))]
        ys, *finals = zip(*runs, strict=True)
        return [steps.layer("Concat", *ys, axis=2) if ys[1:] else ys[0], *map(stacked, finals)]


def _stacked(rows: Sequence[Number]) -> Number:
    return joined(lambda *each: np.stack(each), *rows)


def _split_steps(steps: Steps, gates: Term, count: int) -> list[Term]:
    axis = gates.info.rank - 1
    return steps.layers("Split", gates, sizes=[gates.info.shape[axis] // count] * count, axis=axis)


def _activations(steps: Steps) -> Iterator[Callable[[Term], Term]]:
    return (partial(steps.layer, "Activation", function=name) for name in ("sigmoid", "tanh"))


class LstmAttrs(RecurrentAttrs, frozen=True):
    coupled_gates: bool = False


def _lstm_cell(
    attrs: LstmAttrs, gates: Number, state: _Affine, h: Number, c: Number, peepholes: Number | None
) -> Sequence[Number]:
    i, f, g, o = _split(gates + state(h), 4)
    weights = list(_split(peepholes, 3)) if peepholes else []

    def gate(total: Number, which: int, c: Number) -> Number:
        # A peephole may be any term of the gate's sum.
        peeped = total + (weights[which] * c).rounded(state.terms) if weights else total
        return peeped.sigmoid()

    i = gate(i, 0, c)
    c = (1 - i if attrs.coupled_gates else gate(f, 1, c)) * c + i * g.tanh()
    return gate(o, 2, c) * c.tanh(), c


@register
class Lstm(_Recurrent[LstmAttrs]):
    """Long short-term memory over x [T, B, I], with H units in each of N directions.

    At each time, x·weightsᵀ + bias + h·recurrent_weightsᵀ + recurrent_bias is cut into the gates
    i, f, g and o, in that order. Then c = σ(f)·c + σ(i)·tanh(g), and h = σ(o)·tanh(c).

    `peepholes` holds a weight for each unit of i, f and o. Each adds its product with c to its
    gate: the old c for i and f, and the new one for o. With `coupled_gates`, σ(f) is 1 − σ(i).

    y is [T, B, N·H]: h at each time, with the forward direction first. The initial and the final
    states are [N, B, H]. A bias or an initial state that is absent is zero.
    """

    family = "Sequences"
    inputs = (
        Input("x"),
        *_PARAMETERS,
        *(Input(name, optional=True) for name in ("initial_h", "initial_c")),
        Input("peepholes", "parameter", optional=True),
    )
    outputs = ("y", "h", "c")
    gates = 4

    def cells(self, layer: Layer[LstmAttrs]) -> Sequence[Callable[..., Sequence[Number]]]:
        return [partial(_lstm_cell, layer.attrs)]

    def cell_steps(
        self, layer: Layer[LstmAttrs], steps: Steps, gates: Term, *rest: Any
    ) -> Sequence[Term]:
        (weights, bias, h, c, peepholes), (sigmoid, tanh) = rest, _activations(steps)
        gates = steps.binary("add", gates, steps.layer("FullyConnected", h, weights, bias))
        i, f, g, o = _split_steps(steps, gates, 4)
        peeping = _split_steps(steps, peepholes, 3) if peepholes else []

        def gate(total: Term, which: int, c: Term) -> Term:
            if peeping:
                total = steps.binary("add", total, steps.binary("mul", c, peeping[which]))
            return sigmoid(total)

        i = gate(i, 0, c)
        f = (
            steps.binary("sub", steps.constant(1), i)
            if layer.attrs.coupled_gates
            else gate(f, 1, c)
        )
        c = steps.binary("add", steps.binary("mul", f, c), steps.binary("mul", i, tanh(g)))
        return steps.binary("mul", gate(o, 2, c), tanh(c)), c


class GruAttrs(RecurrentAttrs, frozen=True):
    linear_before_reset: bool = True


def _gru_gates(attrs: GruAttrs, gates: Number, state: _Affine, h: Number) -> tuple[Number, Number]:
    """The update gate z, and the candidate n."""
    first, last = slice(2 * h.shape[1]), slice(2 * h.shape[1], None)
    r, z = _split((gates[:, first] + state.rows(first)(h)).sigmoid(), 2)
    linear = state.rows(last)
    return z, (
        gates[:, last] + (r * linear(h) if attrs.linear_before_reset else linear(r * h))
    ).tanh()


@register
class Gru(_Recurrent[GruAttrs]):
    """Gated recurrent units over x [T, B, I]. Shapes and directions are as in `Lstm`.

    The rows of the weights and biases are for the gates r, z and n, in that order. With
    a = x·weightsᵀ + bias and b(h) = h·recurrent_weightsᵀ + recurrent_bias, r and z are σ(a + b(h)).
    n is tanh(a + r·b(h)) or, without `linear_before_reset`, tanh(a + b(r·h)). Then
    h = (1 − z)·n + z·h.
    """

    family = "Sequences"
    inputs = (Input("x"), *_PARAMETERS, Input("initial_h", optional=True))
    outputs = ("y", "h")
    gates = 3

    def cells(self, layer: Layer[GruAttrs]) -> Sequence[Callable[..., Sequence[Number]]]:
        def blended(gates: Number, state: _Affine, h: Number) -> list[Number]:
            z, n = _gru_gates(layer.attrs, gates, state, h)
            return [(1 - z) * n + z * h]

        def corrected(gates: Number, state: _Affine, h: Number) -> list[Number]:
            z, n = _gru_gates(layer.attrs, gates, state, h)
            return [n + z * (h - n)]

        return [blended, corrected]

    def cell_steps(
        self, layer: Layer[GruAttrs], steps: Steps, gates: Term, *rest: Any
    ) -> Sequence[Term]:
        (weights, bias, h), (sigmoid, tanh) = rest, _activations(steps)

        def linear(state: Term) -> list[Term]:
            return _split_steps(steps, steps.layer("FullyConnected", state, weights, bias), 3)

        own, recurrent = _split_steps(steps, gates, 3), linear(h)
        r, z = (sigmoid(steps.binary("add", own[gate], recurrent[gate])) for gate in (0, 1))
        if layer.attrs.linear_before_reset:
            reset = steps.binary("mul", r, recurrent[2])
        else:
            reset = linear(steps.binary("mul", r, h))[2]
        n = tanh(steps.binary("add", own[2], reset))
        return [steps.binary("add", n, steps.binary("mul", z, steps.binary("sub", h, n)))]
