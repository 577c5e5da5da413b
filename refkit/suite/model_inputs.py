"""Data that makes sense for an input, going by the layers that read it and then by its name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from refkit.core.coding import encode
from refkit.core.dtypes import Array
from refkit.core.tensor import TensorInfo
from refkit.graph import Node
from refkit.ops import OPS, Pointwise
from refkit.suite.stream import Stream

_MASK = re.compile("mask", re.IGNORECASE)
_POSITIONS = re.compile(r"position|(?<![a-z])pos(?![a-z])", re.IGNORECASE)
_LENGTHS = re.compile(r"length|len(s|gths)?(?![a-z])", re.IGNORECASE)
# An added mask hides a key with this. It is finite in float16, and its exponential is zero.
_HIDDEN = -10_000.0
# A float input of so few numbers, beside a larger one, is a rate, a scale or a temperature.
_MOST_SETTINGS = 8
# These keep an index small, if it is well within its table.
_SHIFTS = ("", "add", "sub", "minimum", "maximum")


def _used(length: int) -> int:
    """How much of a sequence is not padding."""
    return length - length // 4


class InputUses:
    def __init__(self, nodes: Sequence[Node], inputs: Mapping[str, TensorInfo]) -> None:
        self._inputs = inputs
        self._readers = defaultdict[str, list[tuple[Node, int]]](list)
        for node in nodes:
            if node.op in OPS:
                for position, name in zip(node.layer.positions, node.inputs, strict=True):
                    self._readers[name].append((node, position))

    def suited(self, name: str, stream: Stream) -> Array | None:
        """None if nothing is known of what the input means."""
        info = self._inputs[name]
        if info.quantized or not info.size:
            return None
        values = self._floats(name, stream) if info.is_float else self._integers(name, stream)
        if values is None:
            return None
        whole = np.broadcast_to(values, info.shape)
        return encode(whole, info) if info.is_float else whole.astype(info.dtype, order="C")

    def _floats(self, name: str, stream: Stream) -> Array | None:
        info = self._inputs[name]
        if self._is_mask(name):
            added = any(
                node.layer.variant == "add" or OPS[node.op].input(position).role == "mask"
                for node, position, _ in self._uses(name)
            )
            return np.where(_padding_mask(info), *((0.0, _HIDDEN) if added else (1.0, 0.0)))
        others = max(each.size for each in self._inputs.values())
        if info.rank <= 1 and info.size <= _MOST_SETTINGS < others:
            return (0.5 + stream.fractions(info.size) / 2).reshape(info.shape)
        return None

    def _integers(self, name: str, stream: Stream) -> Array | None:
        info, highest = self._inputs[name], self._highest_index(name)
        limit = int(min(info.element.highest, np.inf if highest is None else highest))
        if _POSITIONS.search(name):
            # New tokens follow those in a cache, and a mask covers both.
            count = info.shape[-1] if info.rank else 1
            masks = (x for other, x in self._inputs.items() if self._is_mask(other))
            total = max([count, *(x.shape[-1] for x in masks)])
            return np.minimum(np.arange(total - count, total), limit).reshape(info.shape[-1:])
        sequences = [x.shape[1] for x in self._inputs.values() if x.rank > 1]
        if _LENGTHS.search(name) and info.rank <= 1 and sequences:
            return np.array(min(_used(sequences[0]), limit))
        if highest is not None:
            return stream.integers(info.size, 0, limit).reshape(info.shape)
        return _padding_mask(info) if self._is_mask(name) else None

    def _is_mask(self, name: str) -> bool:
        return bool(self._inputs[name].rank > 1 and _MASK.search(name))

    def _highest_index(self, name: str) -> int | None:
        """The greatest value that every layer takes which uses the input as an index."""
        limits = [
            int(domain.high) // (2 if shifted else 1)
            for node, position, shifted in self._uses(name)
            if OPS[node.op].input(position).role == "index"
            and (domain := OPS[node.op].domain(node.layer, position))
        ]
        return max(min(limits), 0) if limits else None

    def _uses(self, name: str) -> Iterator[tuple[Node, int, bool]]:
        """Each layer that reads its values, at which input, and whether they have been shifted."""
        pending, seen = [(name, False)], {name}
        while pending:
            tensor, shifted = pending.pop()
            for node, position in self._readers[tensor]:
                yield node, position, shifted
                op, y = OPS[node.op], node.layer.outputs[0]
                copies = op.moves or op.converts
                shifts = isinstance(op, Pointwise) and node.layer.variant in _SHIFTS
                carries = copies or (shifts and y.is_plain_integer)
                if carries and op.input(position).role == "data":
                    pending += [(x, shifted or not copies) for x in node.outputs if x not in seen]
                    seen.update(node.outputs)


def _padding_mask(info: TensorInfo) -> Array:
    """Set at the start of the last axis, so that no query is left without a key."""
    return np.arange(info.shape[-1]) < _used(info.shape[-1])
