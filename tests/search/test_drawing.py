"""Random cases are valid, defined, varied and repeatable."""

from collections import Counter
from importlib.util import find_spec
from typing import Literal

import numpy as np
import pytest

from refkit.backends.reference import ReferenceBackend
from refkit.bounds.estimate import Estimate
from refkit.core.attributes import Attrs
from refkit.core.coding import widen
from refkit.core.errors import Unsupported
from refkit.core.tensor import TensorInfo
from refkit.diagnosis.candidates import template_case
from refkit.diagnosis.simplifying import SIMPLIFICATIONS
from refkit.diagnosis.simplifying.attributes import defaults
from refkit.diagnosis.simplifying.editing import editable
from refkit.graph import accept_graph
from refkit.judging.trial import Trial
from refkit.ops import OPS, Input, Op
from refkit.ops.base.declaration import constraint
from refkit.ops.base.sampler import Dice
from refkit.search.drawing import draw_case
from refkit.search.drawing.data import echo
from refkit.suite import load_suite
from refkit.suite.stream import Stream
from refkit.suite.writing import case_entry, case_file_text
from tests.needs import missing


@pytest.fixture(scope="module")
def cases():
    """Naming the ops leaves out the patterns, which have tests of their own."""
    return [draw_case(1, index, sorted(OPS)) for index in range(1200)]


def entry(case):
    return case_entry(case.id, case.graph(0), case.template.inputs(0, 0))


def small(cases):
    return [c for c in cases if all(x.size < 200 for x in c.graph(0).tensors.values())]


def test_a_case_depends_on_its_seed_and_index_alone(cases):
    assert repr(entry(draw_case(1, 7, sorted(OPS)))) == repr(entry(cases[7]))
    assert [draw_case(2, i, sorted(OPS)).template.nodes[0].layer for i in range(5)] != [
        case.template.nodes[0].layer for case in cases[:5]
    ]


def assert_accepted(case, graph):
    outcome = Trial(case, graph, ReferenceBackend(), 0).outcome()
    assert outcome.verdict in ("pass", "inconclusive"), outcome.message


def test_the_reference_passes_and_nothing_is_undefined(cases):
    for case in cases:
        graph = case.graph(0)
        assert_accepted(case, graph)
        assert not any(a.undefined.any() for a in accept_graph(graph, case.template.inputs(0, 0)))


def test_an_operand_may_echo_a_uint64():
    info, values = TensorInfo((4,), "uint64"), np.uint64([0, 2, 4, 2**63])
    echoes = (echo(Dice(seed), Stream(seed), info, values) for seed in range(9))
    assert {int(each[1]) > 2**63 for each in echoes} == {False, True}


def test_what_finds_faults_is_drawn(cases):
    seen = Counter()
    for case in cases:
        graph = case.graph(0)
        read = [name for node in graph.op_nodes for name in node.inputs]
        given = graph.given(case.template.inputs(0, 0))
        values = np.concatenate([widen(x).ravel() for x in given.values()])
        infos = graph.tensors.values()
        seen.update({node.op for node in graph.op_nodes})
        traits = {
            "chain": len(graph.op_nodes) > 2,
            "shared": len(set(read)) < len(read),
            "visible intermediate": set(read) & set(graph.outputs),
            "constant": graph.constants,
            "per axis": any(info.axis is not None for info in infos),
            "tile edge": any(n in (15, 17, 31, 33, 63, 65) for info in infos for n in info.shape),
            "empty": any(not info.size for info in infos),
            "large": any(info.size > 2**16 for info in infos),
            "nan": np.isnan(values).any(),
            "statistics": case.template.is_random,
        }
        seen.update({name: int(bool(present)) for name, present in traits.items()})
    assert seen.keys() > OPS.keys()
    assert min(seen.values()) >= 3, seen


def test_many_quantized_layers_have_the_form_that_tflite_requires():
    if not find_spec("ai_edge_litert"):
        missing("ai-edge-litert")
    from refkit.formats.tflite import write_tflite

    written = []
    for index in range(400):
        graph = draw_case(1, index, ("Convolution2d", "FullyConnected", "Softmax")).graph(0)
        if len(graph.op_nodes) == 1 and graph.op_nodes[0].layer.inputs[0].quantized:
            try:
                written.append(bool(write_tflite(graph)))
            except Unsupported:
                written.append(False)
    assert 0.3 < np.mean(written) < 1


def test_random_cases_read_back_from_yaml(cases, tmp_path):
    chosen = small(cases)[:300]
    (tmp_path / "cases.yaml").write_text(case_file_text(map(entry, chosen)))
    for case, copy in zip(chosen, load_suite([tmp_path]).cases, strict=True):
        assert [n.layer for n in copy.template.nodes] == [n.layer for n in case.template.nodes]
        assert case_file_text([entry(copy)]) == case_file_text([entry(case)])


def test_every_reduction_gives_cases_that_the_reference_passes(cases):
    for case in small(cases)[:120]:
        template = editable(case, 0, 0)
        for simplification in SIMPLIFICATIONS:
            for options in list(simplification(template))[:3]:
                if simpler := next(filter(None, options), None):
                    assert_accepted(template_case(simpler), simpler.graph(0))


def test_no_reduction_makes_a_case_huge(tmp_path):
    row = "{dtype: float32, shape: [1, 3000]}"
    text = f"{{id: dot, op: BatchMatMul, attrs: {{transpose_b: true}}, inputs: [{row}, {row}]}}"
    (tmp_path / "dot.yaml").write_text(f"cases: [{text}]")
    [options] = defaults(editable(load_suite([tmp_path]).cases[0], 0, 0))
    assert {new.nodes[0].layer.outputs[0].size for new in filter(None, options)} == {1}


def test_a_new_op_is_drawn_from_its_declaration_alone(monkeypatch):
    class ChooseAttrs(Attrs, frozen=True):
        side: Literal["left", "right"]
        repeats: int = 1

    @constraint("repeats is odd")
    def odd_repeats(layer):
        return not layer.attrs.repeats % 2

    @constraint("every tensor has one type")
    def one_type(layer):
        return not all(info.same_type(layer.inputs[0]) for info in layer.tensors)

    class Choose(Op):
        attrs, inputs = ChooseAttrs, (Input("a"), Input("b"))
        constraints, output_constraints = (odd_repeats,), (one_type,)

        def reference(self, layer, inputs):
            return [inputs[layer.attrs.side == "right"]]

        def estimate(self, layer, inputs, numerics):
            [x] = self.reference(layer, inputs)
            return [Estimate(x.middle, x, arithmetic=False)]

    monkeypatch.setitem(OPS, "Choose", Choose())
    layers = [draw_case(0, index, ["Choose"]).template.nodes[0].layer for index in range(150)]
    drawn = {(layer.attrs.side, layer.attrs.repeats) for layer in layers}
    assert drawn == {("left", 1), ("left", 3), ("right", 1), ("right", 3)}
