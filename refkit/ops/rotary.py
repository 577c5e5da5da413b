"""Rotary position embedding."""

from collections.abc import Iterator, Sequence
from typing import Annotated

import numpy as np

from refkit.bounds.inner import InnerBound
from refkit.bounds.number import Number, joined
from refkit.core.attributes import Attrs, Role
from refkit.core.dtypes import Array
from refkit.core.floats import SINGLE
from refkit.core.layer import Layer
from refkit.ops.base.axes import Axes, Mapped, Mixed
from refkit.ops.base.declaration import Domain, Input, Theory, constraint
from refkit.ops.base.decomposition import Steps, Term
from refkit.ops.base.formula import Formula, Ways
from refkit.ops.base.registry import register
from refkit.ops.base.rules import INDEX_TYPES, is_index, is_operand, listed
from refkit.ops.base.sampler import Operand, Sampler, parameter


class RotaryAttrs(Attrs, frozen=True):
    interleaved: Annotated[bool, Role.GEOMETRY] = False


def pair_slices(layer: Layer[RotaryAttrs]) -> tuple[slice, slice]:
    """Where the first and the second element of each pair lie along the last axis."""
    pairs = layer.inputs[1].shape[1]
    if layer.attrs.interleaved:
        return slice(0, 2 * pairs, 2), slice(1, 2 * pairs, 2)
    return slice(0, pairs, 1), slice(pairs, 2 * pairs, 1)


@constraint("x is [B, H, L, D], and cos and sin are [P, R/2]; P and R are not 0, and R ≤ D")
def table_shapes(layer: Layer) -> object:
    x, cos, sin = (info.shape for info in layer.inputs[:3])
    fits = len(x) == 4 and len(cos) == 2 and cos == sin and all(cos) and 2 * cos[1] <= x[3]
    return not fits and f"{list(x)}, {list(cos)} and {list(sin)}"


@constraint("positions are [B, L], and plain int32 or int64; without them, P is at least L")
def positions_fit(layer: Layer) -> object:
    x, cos, _, *given = layer.inputs
    if not given:
        return cos.shape[0] < x.shape[2] and f"{cos.shape[0]} rows for {x.shape[2]} positions"
    return not (is_index(given[0]) and given[0].shape == x.shape[:3:2]) and given[0]


@constraint("x, cos, sin and the output are float or quantized (8 or 16 bits)")
def real_tables(layer: Layer) -> object:
    return listed(info for info in (*layer.inputs[:3], *layer.outputs) if not is_operand(info))


def _angle_error(cos: Number, sin: Number, positions: Array) -> Array:
    """The error of a computed cosine or sine. Pair i's frequency may be a product of i factors."""
    row, pairs = min(1, cos.shape[0] - 1), np.arange(cos.shape[1])
    frequency = np.maximum(np.abs(np.arctan2(sin.value[row], cos.value[row])), 2.0**-149)
    roundings = 3 * pairs + 2 * np.abs(np.log(frequency)) + 6
    return cos.numerics.roundoff * (np.abs(positions)[..., None] * frequency * roundings + 12)


@register
class RotaryEmbedding(Formula[RotaryAttrs]):
    """Turns pairs (a, b) of x's last axis into (a·cos − b·sin, a·sin + b·cos).

    x is [B, H, L, D]. cos and sin are [P, R/2]: a row for each position, and a column for each
    pair. The positions are [B, L], or else run from 0 to L − 1. Pair i is the elements i and
    i + R/2 or, if `interleaved`, 2i and 2i + 1. The elements from R on are copied.
    """

    family = "Sequences"
    inputs = (
        Input("x"),
        Input("cos", "parameter"),
        Input("sin", "parameter"),
        Input("positions", "index", optional=True),
    )
    constraints = (table_shapes, positions_fit)
    output_constraints = (real_tables,)
    heeds = ("computes_angles",)
    derives_inner_bounds = True
    accuracy = "The formula: two products and a sum. A position outside the tables is undefined."
    fuses_with = ("Attention", "Concat")

    def draw(self, sampler: Sampler) -> list[Operand | None]:
        dice = sampler.dice
        *outer, depth = sampler.shape(4)
        depth = dice.choice((depth + depth % 2, dice.length(128), 2 * dice.length(64)))
        x = batch, _, length, depth = sampler.first((4,), (*outer, depth))
        given, pairs = dice.chance(0.5), max(depth // 2, 1)
        rows = dice.length() if given else length + dice.choice((0, 0, 3))
        table = parameter((rows, pairs if dice.chance(0.7) else dice.randint(1, pairs)))
        return [
            Operand(x),
            table,
            table,
            Operand((batch, length), types=INDEX_TYPES) if given else None,
        ]

    def features(self, layer: Layer) -> dict[str, int | str]:
        (batch, heads, length, depth), pairs = layer.inputs[0].shape, layer.inputs[1].shape[1]
        return {
            "sequence": length,
            "batches": "one" if batch == 1 else "several",
            "heads": "one" if heads == 1 else "several",
            "turned": "all" if 2 * pairs == depth else "a part",
        }

    def domain(self, layer: Layer, index: int) -> Domain | None:
        return (None, Domain(-1, 1), Domain(-1, 1), Domain(0, layer.inputs[1].shape[0] - 1))[index]

    def axes(self, layer: Layer) -> Axes:
        if len(layer.inputs) == 4:
            along = [(0, None, None, 0), (1, None, None, None), (2, None, None, 1)]
            return Axes((*map(Mapped, along), Mixed()))
        return Axes((Mapped((0, None, None)), Mapped((1, None, None)), Mixed(), Mixed()))

    def formulas(
        self,
        layer: Layer[RotaryAttrs],
        x: Number,
        cos: Number,
        sin: Number,
        positions: Array | None,
    ) -> Ways:
        rows = (np.arange(x.shape[2])[None] if positions is None else positions)[:, None]
        strays = (rows < 0) | (rows >= cos.shape[0])
        error = _angle_error(cos, sin, rows) if x.numerics.computes_angles else None
        cos, sin = (table[np.where(strays, 0, rows)] for table in (cos, sin))
        if error is not None:
            cos, sin = cos.allowing(error), sin.allowing(error)
        first, second = pair_slices(layer)

        def placed(whole: Array, *pair: Array) -> Array:
            whole = whole.copy() if 2 * cos.shape[-1] < x.shape[-1] else np.empty_like(whole)
            whole[..., first], whole[..., second] = pair
            return whole

        a, b = x[..., first], x[..., second]
        y = joined(placed, x, a * cos - b * sin, a * sin + b * cos)

        def radius() -> Array:
            """That of rounding the two products."""
            p, q, c, s = (np.abs(each.value) for each in (a, b, cos, sin))
            c, s = c * SINGLE.roundoff, s * SINGLE.roundoff
            return placed(np.zeros(x.shape), p * c + q * s, p * s + q * c)

        yield y.undefined_where(strays[..., None]).with_inner(lambda y: InnerBound(y, radius))

    def mistakes(self, layer: Layer[RotaryAttrs], inputs: Sequence[Array]) -> Iterator[Theory]:
        x, cos, sin, *positions = inputs
        yield Theory("positions", "Pairs turn the wrong way", layer, [x, cos, -sin, *positions])
        for given in positions:
            for headline, used in (
                ("The positions are ignored", np.arange(x.shape[2])),
                ("The first batch's positions are used for all", given[:1]),
            ):
                operands = [x, cos, sin, np.broadcast_to(used, given.shape)]
                yield Theory("positions", headline, layer, operands)

    def decompose(
        self,
        layer: Layer[RotaryAttrs],
        steps: Steps,
        x: Term,
        cos: Term,
        sin: Term,
        positions: Term | None,
    ) -> Term:
        (batch, heads, length, depth), pairs = x.info.shape, cos.info.shape[1]

        def rows(table: Term) -> Term:
            if not positions:
                return steps.sliced(table, 0, slice(length))
            chosen = steps.layer("Gather", table, positions)
            return steps.reshaped(chosen, (batch, 1, length, pairs))

        cos, sin = rows(cos), rows(sin)
        a, b = (steps.sliced(x, 3, part) for part in pair_slices(layer))
        pair = [
            steps.binary("sub", steps.binary("mul", a, cos), steps.binary("mul", b, sin)),
            steps.binary("add", steps.binary("mul", a, sin), steps.binary("mul", b, cos)),
        ]
        if layer.attrs.interleaved:
            pair = [steps.reshaped(each, (batch, heads, length * pairs, 1)) for each in pair]
        y = steps.reshaped(steps.layer("Concat", *pair, axis=3), (batch, heads, length, 2 * pairs))
        if 2 * pairs == depth:
            return y
        return steps.layer("Concat", y, steps.sliced(x, 3, slice(2 * pairs, depth)), axis=3)
