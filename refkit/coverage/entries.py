"""From a sketch to the entry of a generated case."""

import hashlib
import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from refkit.core.coding import widen
from refkit.core.dtypes import ELEMENT_TYPES
from refkit.core.floats import format_of
from refkit.graph import run_graph
from refkit.ops import Op
from refkit.ops.base.sampler import Dice
from refkit.search.drawing.layers import Sketch, require_conclusive
from refkit.suite.generated import template_entry
from refkit.suite.template import GraphTemplate

_DESCRIPTION = "Generated, for pairs of features that no other case has."
_SEEDS = 6


def snake_name(op: Op) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", op.name).lower()


def finished(sketch: Sketch) -> GraphTemplate:
    """The sketch as an entry. Its id is a hash of its content, so it is stable across releases."""
    layer, sources = sketch.node.layer, sketch.sources.values()
    content = f"{layer} {layer.attrs} {[(s.info.constant, s.data) for s in sources]}"
    number = int.from_bytes(hashlib.sha256(content.encode()).digest()[:8]) % 10**8
    key = f"{snake_name(sketch.op).replace('_', '-')}-{number:08}"
    return sketch.template(key, Dice(key))


def conclusive_entry(template: GraphTemplate) -> dict[str, Any]:
    """Raises `Misfit` if the case is undefined or proves little."""
    # A few values, such as a short mask's or a constant's, can decide the whole result.
    for seed in range(_SEEDS):
        require_conclusive(template, seed)
    return template_entry(template, _DESCRIPTION, ["generated", *_tags(template)])


def _tags(template: GraphTemplate) -> Iterator[str]:
    if not any(info.element.is_float for info in template.nodes[0].layer.tensors):
        return
    graph, inputs = template.graph(0), template.inputs(0, 0)
    arrays = [*graph.given(inputs).values(), *run_graph(graph, inputs)]
    floats = [(np.abs(widen(x)), x.dtype) for x in arrays if ELEMENT_TYPES[x.dtype].is_float]
    if not all(np.isfinite(sizes).all() for sizes, _ in floats):
        yield "nonfinite"
    if any(((x > 0) & (x < format_of(dtype).smallest_normal)).any() for x, dtype in floats):
        yield "subnormal"
