"""Theories: each is a mistake, given as the layer and operands that it would compute.

They follow from an op's declaration, so a vendor's op has them too. Within a symptom, the most
specific come first.
"""

from collections.abc import Iterable, Iterator, Sequence

from refkit.core.coding import decode
from refkit.core.dtypes import Array
from refkit.core.layer import Layer
from refkit.diagnosis.theories import attributes, codes, operands, results
from refkit.ops import OPS, Theory


def _values(layer: Layer, stored: Sequence[Array]) -> list[Array]:
    return list(map(decode, stored, layer.operands))


def common_theories(layer: Layer, stored: Sequence[Array]) -> Iterator[Theory]:
    values = _values(layer, stored)
    yield from _in_the_ops_words(layer, values, attributes.changed(layer, values))
    yield from operands.swapped(layer, values)
    yield from operands.biases(layer, values)
    yield from codes.scaled_biases(layer, values)
    yield from operands.last_terms(layer, values)
    yield from operands.negative_indices(layer, values)
    yield from codes.misread(layer, values, stored)
    yield from attributes.filled_padding(layer, values)


def _in_the_ops_words(
    layer: Layer, values: list[Array], changes: Iterable[Theory]
) -> Iterator[Theory]:
    """An op knows best what another value of its attribute means."""
    own = OPS[layer.op].mistakes(layer, layer.with_gaps(values))
    named = {theory.layer.attrs: theory for theory in own if theory.layer is not layer}
    return (named.get(theory.layer.attrs, theory) for theory in changes)


def lost_in_rewrites(layer: Layer, stored: Sequence[Array]) -> Iterator[Theory]:
    found = common_theories(layer, stored)
    return (theory for theory in found if theory.symptom in ("coefficient", "unclamped", "bias"))


def own_theories(layer: Layer, stored: Sequence[Array]) -> Iterator[Theory]:
    """The op's own mistakes, and others that are tried only after the common ones."""
    values = _values(layer, stored)
    yield from OPS[layer.op].mistakes(layer, layer.with_gaps(values))
    yield from codes.biases(layer, values, stored)
    yield from operands.lost_shares(layer, values)
    yield from operands.ignored(layer, values)


def rare_theories(layer: Layer, stored: Sequence[Array]) -> Iterator[Theory]:
    """There are many of these, so a match must be closer to mean anything."""
    values = _values(layer, stored)
    yield from attributes.functions(layer, values)
    yield from attributes.coefficients(layer, values)
    yield from codes.rarely_misread(layer, values, stored)
    yield from operands.requantized(layer, values)
    yield from results.altered(layer, values)


def indexing_theories(layer: Layer, stored: Sequence[Array]) -> Iterator[Theory]:
    """Misread operands. In small tensors these match by chance, so they need most proof."""
    values = _values(layer, stored)
    yield from attributes.shifted_windows(layer, values)
    yield from operands.misindexed(layer, values)
