"""What the writers share in following a spelling."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from refkit.core.attributes import Role
from refkit.core.dtypes import Array
from refkit.core.errors import Unsupported
from refkit.core.layer import Layer
from refkit.core.spelling import PLAIN, WRITTEN, Spelling
from refkit.graph.expansion import has_decomposition
from refkit.graph.spelling import counted_from


class SpelledModel(NamedTuple):
    model: bytes
    # As much of the graph's spelling as the model has.
    spelling: Spelling


class Speller:
    """The spelling that is asked for, and which of its choices have been followed so far."""

    def __init__(self, asked: Spelling = PLAIN) -> None:
        self.asked, self._followed = asked, set[str]()

    def follow(self, name: str) -> None:
        self._followed.add(name)

    def decomposes(self, layer: Layer) -> bool:
        """Whether to write a layer as its op's steps, although it has an operator."""
        if wanted := self.asked.form == "decomposed" and has_decomposition(layer):
            self.follow("form")
        return wanted

    def with_axes(self, layer: Layer) -> Layer:
        if self.asked.axes and layer.attrs.with_role(Role.AXIS, Role.AXES):
            self.follow("axes")
        return counted_from(layer, self.asked.axes)

    def followed(self, who: str) -> Spelling:
        """Raises `Unsupported` if the model is the plain one after all."""
        idle = set(WRITTEN) - self._followed
        followed = self.asked.changed(**dict.fromkeys(idle))
        if self.asked and not followed:
            raise Unsupported(f"{who} has no {self.asked} for these layers")
        return followed


def varying(rows: Sequence[Sequence[int] | Array]) -> list[bool]:
    """Which places differ among the shapes, or the constants, that a model has at its sizes."""
    return (np.ptp(np.array(rows, np.int64), axis=0) > 0).tolist()
