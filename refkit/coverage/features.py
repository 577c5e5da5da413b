"""A layer's features, derived from its op's declaration."""

from collections.abc import Sequence

from refkit.core.attributes import Role
from refkit.core.layer import Layer
from refkit.coverage.attributes import attribute_features
from refkit.coverage.data import data_features
from refkit.coverage.pairs import Features, Profile
from refkit.coverage.shapes import shape_features
from refkit.coverage.types import layer_type, type_features
from refkit.ops import positions_of
from refkit.suite import GraphCase
from refkit.suite.tensors import Source

# A tensor above this is split between threads, and its indices outgrow 16 bits.
_HUGE = 2**16


def case_profile(case: GraphCase) -> Profile:
    """The features of a case that has a single layer."""
    (node,) = case.graph(0).op_nodes
    return profile_of(node.layer, [case.template.sources[name] for name in node.inputs])


def profile_of(layer: Layer, sources: Sequence[Source]) -> Profile:
    """`sources` has one for each operand."""
    subject = next(iter(positions_of(layer, "data")), 0)
    sizes = [info.size for info in layer.tensors]
    if not all(sizes) or max(sizes) > _HUGE:
        # An empty case shows nothing else, and a huge one is too dear to repeat in every type.
        long = max(n for info in layer.tensors for n in info.shape) > _HUGE // 2
        size = "empty" if not all(sizes) else "huge along one axis" if long else "huge"
        return Profile("", [Features({"size": size, **layer.attrs.with_role(Role.VARIANT)})])
    geometry, types, data = Features(), Features(), Features()
    shape_features(geometry, layer, subject)
    attribute_features(geometry, layer)
    type_features(types, layer, subject)
    data_features(data, layer, subject, sources)
    return Profile(layer_type(layer, subject), [geometry, types, data])
