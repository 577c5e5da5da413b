"""Attributes that hold a number for each axis of the first input."""

from collections.abc import Sequence
from typing import Self

import msgspec

from refkit.core.attributes import Attrs
from refkit.core.layer import Layer
from refkit.ops.base.declaration import constraint


class PerAxisAttrs(Attrs, frozen=True):
    def renumbered(self, kept: Sequence[int], rank: int) -> Self:
        lists = msgspec.structs.asdict(self).items()
        return self.changed(**{n: tuple(v[i] for i in kept if i < len(v)) for n, v in lists})


@constraint("each attribute has a number for each axis of x")
def one_per_axis(layer: Layer[PerAxisAttrs]) -> object:
    rank, lists = layer.inputs[0].rank, msgspec.structs.asdict(layer.attrs).items()
    return next((f"{n} {list(v)} for rank {rank}" for n, v in lists if len(v) != rank), None)
