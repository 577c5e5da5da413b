"""Rotary embedding, as x·cos + partner·sin, with tables that are spread to whole rows."""

from typing import Any

from refkit.backends.vector import scalars
from refkit.backends.vector.codecs import decode, working_type
from refkit.backends.vector.indices import positions, taken
from refkit.backends.vector.lanes import Lanes, multiply_add
from refkit.backends.vector.plan import Plan
from refkit.backends.vector.registry import plans
from refkit.backends.vector.tensors import KernelTensor
from refkit.backends.vector.values import Value, View, apply, known
from refkit.core.dtypes import Array


def _turned(x: Lanes, partner: Lanes, cos: Lanes, sin: Lanes) -> Lanes:
    return multiply_add(partner, sin, x * cos)


def _neighbour(x: Lanes) -> Lanes:
    """Rows and vectors have even lengths, so a vector holds whole pairs."""
    assert x.count % 2 == 0
    return x.picked(lane ^ 1 for lane in range(x.count))


@plans("RotaryEmbedding")
def _rotary_embedding(plan: Plan, attrs: Any) -> None:
    (x, cos, sin, given), (y,) = plan.all_inputs(4), plan.outputs
    work, (rows, pairs), length = working_type(x, cos, sin, y), cos.shape, x.shape[2]
    tokens = given.shape if given else (1, length)

    def by_half(array: Array) -> Array:
        """From [..., R] to [..., 2, R/2]."""
        if attrs.interleaved:
            return array.reshape(*array.shape[:-1], pairs, 2).mT
        return array.reshape(*array.shape[:-1], 2, pairs)

    def spread(table: KernelTensor, signs: tuple[int, int]) -> View:
        """[B or 1, 1, L, R]"""
        table = table.reshape(rows, 1, pairs)
        if given:
            chosen = taken(plan, decode(table, work), -3, positions(given.view, rows))
        else:
            chosen = decode(table[(slice(length),)], work)
        signed = apply(scalars.multiply, plan.compute(chosen), known(signs, work)[:, None])
        result = plan.scratch((tokens[0] * length, 2 * pairs), work, signed.constant)
        plan.store(signed, result.map(by_half))
        return result.reshape(tokens[0], 1, length, 2 * pairs)

    tables = [spread(cos, (1, 1)), spread(sin, (-1, 1))]
    x_rest, y_rest = (t.map(lambda array: array[..., 2 * pairs :]) for t in (x, y))
    x, y = (t.map(lambda array: array[..., : 2 * pairs]) for t in (x, y))
    if attrs.interleaved:
        partner: Value = apply(_neighbour, decode(x, work))
    else:
        x, y, tables = x.map(by_half), y.map(by_half), [table.map(by_half) for table in tables]
        partner = decode(x.map(lambda array: array[..., ::-1, :]), work)
    plan.write(apply(_turned, decode(x, work), partner, *tables), y)
    plan.transfer(x_rest, y_rest)
