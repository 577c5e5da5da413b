"""A case that comes from no file, and what is known of it before it is run."""

from dataclasses import replace
from pathlib import Path

from refkit.bounds.acceptance import Acceptance
from refkit.core.dtypes import BOOL
from refkit.diagnosis.causes.signs import Layers
from refkit.diagnosis.causes.traits import data_traits, layer_traits
from refkit.diagnosis.outline import layer_outline
from refkit.graph import Graph
from refkit.judging.samples import Sample
from refkit.suite.cases import GraphCase, Origin, graph_subject
from refkit.suite.generators import Generator
from refkit.suite.template import GraphTemplate


def template_case(template: GraphTemplate) -> GraphCase:
    """Make a case whose id is the template's key, on which generated data depends."""
    layers = [node.layer for node in template.nodes]
    subject = graph_subject("op" if len(layers) == 1 else "graph", layers, template.first_source)
    origin = Origin(template.key, Path(), 0, "", ())
    return GraphCase(template.key, origin, subject, template, {}, False)


def template_traits(template: GraphTemplate) -> Layers:
    """Special values flow through a graph, so each layer has the traits of all the case's data."""
    sources = (source for source in template.sources.values() if source.info.is_float)
    special = data_traits(s.data for s in sources if not isinstance(s.data, Generator))
    return [(n.op, {**layer_traits(layer_outline(n.layer)), **special}) for n in template.nodes]


def exposed_graph(template: GraphTemplate) -> Graph:
    """The graph for seed 0, with every layer's results as its outputs."""
    made = tuple(name for node in template.nodes for name in node.outputs)
    return replace(template, outputs=made).graph(0)


def is_defined(template: GraphTemplate) -> bool:
    """Whether every layer's result is defined for seed 0. On other data a kernel may even trap."""
    graph = exposed_graph(template)
    inner = set(graph.outputs) - set(template.outputs)
    # The runner itself keeps undefined integers out of an output's second run, but looks no deeper.
    runs = (0, 1) if any(graph.tensors[name].is_plain_integer for name in inner) else (0,)
    return not any(
        is_undefined(acceptance)
        for run in runs
        for piece in Sample(graph, template.inputs(0, run)).pieces()
        for acceptance in piece.acceptances
    )


def is_undefined(acceptance: Acceptance) -> bool:
    """Anywhere. A raw copy can also leave any byte in a bool, which no format defines."""
    stray = acceptance.info.dtype == BOOL and acceptance.stored.hi.max(initial=0) > 1
    return bool(stray or acceptance.undefined.any())
