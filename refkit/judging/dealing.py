"""Which spellings a case runs in on a backend, and on what data.

A case runs plainly first, so a spelling that is dealt to it can hide no verdict.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar, get_args

import numpy as np

from refkit.backends.base import Backend, Ruling
from refkit.core.dtypes import ELEMENT_TYPES, Array
from refkit.core.errors import GraphError
from refkit.core.layer import Layer
from refkit.core.numerics import Numerics
from refkit.core.spelling import PLAIN, WRITTEN, Form, Spelling, View
from refkit.graph import Graph
from refkit.graph.expansion import has_decomposition
from refkit.graph.padding import SAME
from refkit.graph.sizes import element_count
from refkit.graph.spelling import layer_spelling, spelled
from refkit.judging.samples import Sample
from refkit.ops import OPS, Pointwise
from refkit.suite import GraphCase
from refkit.suite.generators import Generator

_Option = TypeVar("_Option")

# In elements. A dealt spelling keeps the plain outputs to compare with, and each other size needs
# intervals of its own.
_LARGEST_DEALT = 2**22
_LARGEST_DYNAMIC = 2**15
# The share of the cases that it can bear on to which each choice is dealt. SAME goes to all of
# them, and so does a form where an op has steps, since those ops have the most forms.
_SHARES = {"opset": 0.2, "padding": 0.4, "quantized": 0.5, "form": 0.5, "axes": 0.25}
# Pointwise kernels keep little from one size to the next.
_DYNAMIC_SHARE, _POINTWISE_DYNAMIC_SHARE = 0.06, 0.015


class _Dice:
    """Each choice has its own throw, so that it falls alike on every backend."""

    def __init__(self, case_id: str) -> None:
        # Python keeps the sequence of `random()` for a seed, and of no other method.
        source = random.Random(f"spellings of {case_id}")
        self._throws = {name: source.random() for name in Spelling.__struct_fields__}

    def pick(self, name: str, options: Sequence[_Option], share: float = 0) -> _Option | None:
        place = self._throws[name] / (share or _SHARES[name])
        return options[int(place * len(options))] if options and place < 1 else None


def own_spelling(case: GraphCase, backend: Backend) -> Spelling:
    """What the case names, as far as the backend can tell it apart. Raises `Ruling` to decline."""
    if not (named := case.template.spelling):
        return PLAIN
    if named.dynamic and not backend.takes_dynamic_shapes:
        raise Ruling("unsupported", "the backend does not take dynamic shapes")
    if named.opset and backend.opsets and named.opset not in backend.opsets:
        raise Ruling("unsupported", f"the backend does not load opset {named.opset}")
    return named.only([*backend.spellings, "dynamic", *["view"] * backend.takes_views])


def dealt_graphs(case: GraphCase, graph: Graph, backend: Backend) -> Iterator[Graph]:
    """The graph in each further spelling, unless the case names its own."""
    takes_any = backend.spellings or backend.takes_dynamic_shapes or backend.takes_views
    if case.template.spelling is not None or not takes_any:
        return
    size = element_count(graph)
    if size > _LARGEST_DEALT:
        return
    dice, layers = _Dice(case.id), [node.layer for node in graph.op_nodes]
    written = _written(dice, layers, backend) if backend.spellings else PLAIN
    if (written.form or written.opset) and _meets_steps_unsafely(case, graph, written):
        written = written.changed(form=None, opset=None)
    if written:
        yield spelled(graph, written)
    if backend.takes_views and any(max(x, default=0) > 1 for x in graph.input_shapes):
        # Every case gets half of the kinds, since a view needs nothing compiled.
        start = dice.pick("view", (0, 1), 1)
        yield from (spelled(graph, Spelling(view=view)) for view in get_args(View)[start::2])
    pointwise = len(layers) == 1 and isinstance(OPS[layers[0].op], Pointwise)
    share = _POINTWISE_DYNAMIC_SHARE if pointwise else _DYNAMIC_SHARE
    dynamic: Any = dice.pick("dynamic", ("batch", "all", "all"), share)
    if backend.takes_dynamic_shapes and dynamic and size <= _LARGEST_DYNAMIC:
        try:
            # With SAME, a runtime must work the padding out again at each size.
            padding = written.padding if written.padding in SAME else None
            yield spelled(graph, Spelling(padding=padding, dynamic=dynamic))
        except GraphError:
            return


def _written(dice: _Dice, layers: Sequence[Layer], backend: Backend) -> Spelling:
    def bearing(name: str, *options: Any) -> list[Any]:
        wishes = (Spelling(**{name: option}) for option in options)
        useful = (w for w in wishes if any(layer_spelling(w, layer) for layer in layers))
        return [wish.choices[name] for wish in useful]

    def pick(name: str, *options: Any) -> Any:
        return dice.pick(name, options) and dice.pick(name, bearing(name, *options))

    # The oldest opset has the most operators in another form, and the newest is the least tried.
    opsets = sorted(backend.opsets) if len(backend.opsets) > 1 else []
    opsets += opsets[:1] * (len(opsets) // 2) + opsets[-1:] * (len(opsets) // 4)
    same, forms = bearing("padding", *SAME), bearing("form", *get_args(Form))
    return Spelling(
        opset=dice.pick("opset", opsets),
        padding=dice.pick("padding", same * 3 + bearing("padding", "valid", "separate"), 1)
        if same
        else pick("padding", "valid", "separate"),
        quantized=pick("quantized", "qlinear", "qdq"),
        form=dice.pick("form", forms, 1 if "decomposed" in forms else _SHARES["form"]),
        axes=pick("axes", "negative", "positive"),
    ).only(set(backend.spellings) & set(WRITTEN))


def _meets_steps_unsafely(case: GraphCase, graph: Graph, spelling: Spelling) -> bool:
    """A backend declares what NaN and infinities do in a layer, and not in steps that spell it.

    An old opset has no operator for some of the ops that have steps.
    """
    sources = case.template.sources.values()
    if all(isinstance(x.data, Generator) and x.is_random and not x.data.put for x in sources):
        return False
    if not (spelling.form or any(has_decomposition(node.layer) for node in graph.op_nodes)):
        return False
    data = graph.given(case.template.inputs(0, 0)).values()
    # A signalling NaN warns.
    with np.errstate(invalid="ignore"):
        return any(ELEMENT_TYPES[x.dtype].is_float and not np.isfinite(x).all() for x in data)


def runs_of(
    graph: Graph, first: Sample, second: Sample, numerics: Callable[[Layer], Numerics]
) -> list[Sample]:
    """What a spelled graph runs on, in turn. The two samples are those of the plain one."""
    if graph.spelling.view == "broadcast":
        first, second = (_unless_undefined(_repeating(s), s) or s for s in (first, second))
    if not graph.sizes:
        return [first, second, first]
    others = (Sample(size, _refilled(size, first, second), numerics) for size in graph.sizes)
    return [first, *(other for other in others if _unless_undefined(other, first)), second]


def _repeating(sample: Sample) -> Sample:
    """One input repeats along its first long axis. Indices stay, as repeated ones may clash."""
    graph, inputs = sample.graph, list(sample.inputs)
    for position, name in reversed(list(enumerate(graph.inputs))):
        long = [axis for axis, length in enumerate(inputs[position].shape) if length > 1]
        if long and graph.tensors[name].is_real:
            x = inputs[position]
            inputs[position] = np.broadcast_to(x.take([0], long[0]), x.shape).copy()
            return Sample(graph, inputs, sample.numerics)
    return sample


def _refilled(size: Graph, first: Sample, second: Sample) -> list[Array]:
    """The values of both samples, in other places, so that nothing kept from a run is right."""
    return [
        np.resize(np.concatenate([b.ravel(), a.ravel()]), shape)
        for a, b, shape in zip(first.inputs, second.inputs, size.input_shapes, strict=True)
    ]


def _unless_undefined(sample: Sample, original: Sample) -> Sample | None:
    """Integers in new company may overflow or divide by zero, on which a kernel may trap."""
    if any(info.is_plain_integer for info in sample.graph.tensors.values()):
        for position in range(len(sample.graph.outputs)):
            if sample.undefined(position).any() and not original.undefined(position).any():
                return None
    return sample
