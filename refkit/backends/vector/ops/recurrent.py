"""Recurrent layers. x's share of the gates is one product, and the times are turns."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.bands import in_turn
from refkit.backends.vector.codecs import decode
from refkit.backends.vector.lanes import Lanes, multiply_add
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.products import multiply_numbers
from refkit.backends.vector.registry import plans
from refkit.backends.vector.transcendental import sigmoid, tanh
from refkit.backends.vector.values import Value, View, apply, known
from refkit.core.dtypes import FLOAT32

# Plans one time, from x's share of the gates.
_Step: TypeAlias = Callable[[View], None]

_ORDERS = {"forward": (1,), "reverse": (-1,), "bidirectional": (1, -1)}


def _affine(plan: Plan, x: View, weights: View, bias: View) -> Value:
    """The weights are packed now, and the product is taken where the value is stored."""
    return apply(scalars.add, multiply_numbers(plan, x[..., None, :], weights, 1).sums(), bias)


def _gates(sums: View, size: int) -> list[View]:
    return [sums[..., start : start + size] for start in range(0, sums.shape[-1], size)]


def _cell(c: Lanes, i: Lanes, f: Lanes, g: Lanes) -> Lanes:
    return multiply_add(sigmoid(f), c, sigmoid(i) * tanh(g))


def _coupled_cell(c: Lanes, i: Lanes, f: Lanes, g: Lanes) -> Lanes:
    return _cell(c, i, -i, g)


def _gated(x: Lanes, gate: Lanes) -> Lanes:
    return sigmoid(gate) * x


def _lstm(
    plan: Plan, weights: View, bias: View, states: Sequence[View], peepholes: View | None
) -> _Step:
    h, c = states
    recurrent = _affine(plan, h, weights, bias)
    cell = _coupled_cell if plan.layer.attrs.coupled_gates else _cell

    def peeped(gate: View, which: int) -> Value:
        if not peepholes:
            return gate
        return apply(multiply_add, _gates(peepholes, h.shape[-1])[which], c, gate)

    def step(own: View) -> None:
        i, f, g, o = _gates(plan.compute(apply(scalars.add, recurrent, own)), h.shape[-1])
        plan.update(apply(cell, c, peeped(i, 0), peeped(f, 1), g), c)
        plan.store(apply(_gated, apply(tanh, c), peeped(o, 2)), h)

    return step


def _blend(h: Lanes, z: Lanes, own: Lanes, recurrent: Lanes) -> Lanes:
    n = tanh(own + recurrent)
    return multiply_add(sigmoid(z), h - n, n)


def _gru(plan: Plan, weights: View, bias: View, states: Sequence[View]) -> _Step:
    (h,), resets_last = states, plan.layer.attrs.linear_before_reset
    size, reset = h.shape[-1], plan.scratch(h.shape, FLOAT32)
    first, last = slice(2 * size), slice(2 * size, None)
    gates = _affine(plan, h, weights[first], bias[first])
    candidate = _affine(plan, h if resets_last else reset, weights[last], bias[last])

    def step(own: View) -> None:
        r, z = _gates(plan.compute(apply(scalars.add, gates, own[..., first])), size)
        plan.store(apply(_gated, plan.compute(candidate) if resets_last else h, r), reset)
        recurrent = reset if resets_last else plan.compute(candidate)
        plan.update(apply(_blend, h, z, own[..., last], recurrent), h)

    return step


@plans("Lstm", "Gru")
def _recurrent(plan: Plan, attrs: Any) -> None:
    (y, *finals), is_lstm = plan.outputs, plan.layer.op == "Lstm"
    cell: Callable[..., _Step] = _lstm if is_lstm else _gru
    given = plan.all_inputs(8 if is_lstm else 6)
    inputs: list[Any] = [t and plan.compute(decode(t, FLOAT32)) for t in given]
    x, weights, recurrent_weights = inputs[:3]
    zeros = known(np.zeros(weights.shape[:2]), FLOAT32)
    bias, recurrent_bias = (each or zeros for each in inputs[3:5])
    (length, batch, _), size = x.shape, recurrent_weights.shape[2]
    for side, order in enumerate(_ORDERS[attrs.direction]):
        states = [plan.scratch((1, batch, size), FLOAT32) for _ in finals]
        for initial, state in zip(inputs[5:7], states, strict=True):
            plan.store(initial[side] if initial else known(0, FLOAT32), state)
        own = plan.compute(_affine(plan, x, weights[side], bias[side]))
        peepholes = [each and each[side] for each in inputs[7:]]
        step = cell(plan, recurrent_weights[side], recurrent_bias[side], states, *peepholes)
        with plan.in_turns(range(length)):
            step(in_turn(own[::order], -3))
            now = in_turn(y.view[::order, :, side * size : (side + 1) * size], -3)
            plan.write(states[0], replace(y, view=now))
        for state, final in zip(states, finals, strict=True):
            plan.write(state, final[(slice(side, side + 1),)])
