"""Rotary embedding, as x·cos + partner·sin."""

from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.indices import positions, taken
from refkit.backends.vector.lanes import Lanes, multiply_add
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Value, View, apply, known


def _turned(x: Lanes, partner: Lanes, cos: Lanes, sin: Lanes) -> Lanes:
    return multiply_add(partner, sin, x * cos)


def _turned_neighbours(x: Lanes, cos: Lanes, sin: Lanes) -> Lanes:
    """Rows and vectors have even lengths, so a vector holds whole pairs."""
    assert x.count % 2 == 0
    return _turned(x, x.picked(lane ^ 1 for lane in range(x.count)), cos, sin)


@plans("RotaryEmbedding")
def _rotary_embedding(plan: Plan, attrs: Any) -> None:
    (x, cos, sin, given), (y,) = plan.all_inputs(4), plan.outputs
    work, (rows, pairs), length = working_type(x, cos, sin, y), cos.shape, x.shape[2]
    signs = known([[-1], [1]], work)
    # A table of one row is broadcast, whatever the positions.
    tokens = 1 if given and rows == 1 else length

    def chosen(table: KernelTensor) -> View:
        """[B or 1, 1, L, 1, R/2]"""
        if given:
            values = taken(plan, decode(table, work), -2, positions(given.view, rows))
        else:
            values = decode(table[(slice(length),)], work)
        return plan.compute(values).reshape(-1, 1, tokens, 1, pairs)

    def spread(table: View, factors: View) -> View:
        """[B or 1, 1, L, R], with each number twice in a row."""
        both = plan.compute(apply(scalars.multiply, table.reshape(-1), factors))
        return plan.compute(both.map(np.transpose)).reshape(-1, 1, tokens, 2 * pairs)

    cosines, sines = chosen(cos), chosen(sin)
    x_rest, y_rest = (t.map(lambda array: array[..., 2 * pairs :]) for t in (x, y))
    x, y = (t.map(lambda array: array[..., : 2 * pairs]) for t in (x, y))
    if attrs.interleaved:
        tables = spread(cosines, known([[1], [1]], work)), spread(sines, signs)
        value: Value = apply(_turned_neighbours, decode(x, work), *tables)
    else:
        x, y = (t.reshape(*x.shape[:-1], 2, pairs) for t in (x, y))
        partner = decode(x.map(lambda array: array[..., ::-1, :]), work)
        signed = apply(scalars.multiply, sines, signs)
        value = apply(_turned, decode(x, work), partner, cosines, signed)
    plan.write(value, y)
    plan.transfer(x_rest, y_rest)
