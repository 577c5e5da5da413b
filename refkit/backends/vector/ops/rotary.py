"""Rotary embedding, as x·cos + partner·sin."""

from typing import Any

import numpy as np

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.indices import positions, taken
from refkit.backends.vector.lanes import Lanes, multiply_add
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.values import apply, known


def _turned(x: Lanes, partner: Lanes, cos: Lanes, sin: Lanes) -> Lanes:
    return multiply_add(partner, sin, x * cos)


def _turned_neighbours(x: Lanes, turns: Lanes) -> Lanes:
    """A product of complex numbers. Rows and vectors have even lengths, so no pair is split."""
    assert x.count % 2 == 0
    lanes = range(x.count)
    cos, sin = (turns.picked(lane & ~1 | part for lane in lanes) for part in (0, 1))
    cross = x.picked(lane ^ 1 for lane in lanes) * sin
    even, odd = multiply_add(x, cos, -cross), multiply_add(x, cos, cross)
    return even.picked((lane + lane % 2 * x.count for lane in lanes), odd)


@plans("RotaryEmbedding")
def _rotary_embedding(plan: Plan, attrs: Any) -> None:
    (x, cos, sin, given), (y,) = plan.all_inputs(4), plan.outputs
    work, (rows, pairs), length = working_type(x, cos, sin, y), cos.shape, x.shape[2]
    # A table of one row is broadcast, whatever the positions.
    batches, tokens = (given.shape if rows > 1 else (1, 1)) if given else (1, length)
    tables = plan.scratch((2, batches * tokens, pairs), work)
    for number, table in enumerate((cos, sin)):
        if given:
            chosen = taken(plan, decode(table, work), -2, positions(given.view, rows))
        else:
            chosen = decode(table[(slice(length),)], work)
        plan.store(chosen, tables[number])

    x_rest, y_rest = (t.map(lambda array: array[..., 2 * pairs :]) for t in (x, y))
    x, y = (t.map(lambda array: array[..., : 2 * pairs]) for t in (x, y))
    if attrs.interleaved:
        turns = plan.compute(tables.reshape(2, -1).map(np.transpose))
        value = apply(_turned_neighbours, decode(x, work), turns.reshape(batches, 1, tokens, -1))
    else:
        x, y = (t.reshape(*x.shape[:-1], 2, pairs) for t in (x, y))
        partner = decode(x.map(lambda array: array[..., ::-1, :]), work)
        cosines, sines = (tables[number].reshape(batches, 1, tokens, 1, -1) for number in (0, 1))
        signed = apply(scalars.multiply, sines, known([[-1], [1]], work))
        value = apply(_turned, decode(x, work), partner, cosines, signed)
    plan.write(value, y)
    plan.transfer(x_rest, y_rest)
