"""A layer that is cut into parts has the same results and intervals as the whole."""

from collections import Counter

import numpy as np

import refkit
from refkit.cli import main
from refkit.core.numerics import IEEE
from refkit.judging.judge import judge
from refkit.judging.samples import Sample
from refkit.ops import OPS, compute
from refkit.ops.base import parts
from refkit.suite import GraphCase, load_suite
from refkit.suite.cases import shipped_suite
from tests.running import outcome


def test_parts_cover_the_output_once_and_accept_the_whole_layers_result(monkeypatch):
    cut = Counter()
    cases = [c for c in load_suite([shipped_suite() / "ops"]).cases if isinstance(c, GraphCase)]
    for case in cases[::7]:
        layer = case.template.nodes[0].layer
        if len(case.template.nodes) > 1 or max(info.size for info in layer.tensors) > 10_000:
            continue
        graph = case.graph(0)
        (node,), sample = graph.op_nodes, Sample(graph, case.template.inputs(0, 0), lambda _: IEEE)
        given = graph.constants | dict(zip(graph.inputs, sample.inputs, strict=True))
        operands = [given[name] for name in node.inputs]
        whole, covered = compute(node.layer, operands), np.zeros(layer.outputs[0].shape, int)
        with monkeypatch.context() as patch:
            patch.setattr(parts, "_LARGE", 0)
            patch.setattr(parts, "_PART", max(info.size for info in layer.tensors) // 5)
            assert judge(sample.acceptances, compute(node.layer, operands)) is None, case.id
            pieces = list(sample.pieces())
        for piece in pieces:
            piece.own([covered])[0][...] += 1
            assert judge(piece.acceptances, piece.own(whole)) is None, case.id
            inner, outer = piece.acceptances[0].stored, sample.acceptances[0].stored
            lo, hi = piece.own([outer.lo, outer.hi])
            with np.errstate(all="ignore"):
                slack = 1e-6 * np.abs(np.float64(hi) - lo) + 2.0**-22 * np.abs(np.float64(hi))
                assert not np.any((inner.lo < lo - slack) | (inner.hi > hi + slack)), case.id
        assert (covered == 1).all(), case.id
        cut[layer.op] += len(pieces) > 1
    # Each of its results depends on the whole input.
    assert {op for op in cut if cut[op]} == set(OPS) - {"DynamicQuantize"}


class WrongNearTheEnd(refkit.Backend):
    def run_layer(self, layer, inputs):
        y = np.abs(inputs[0])
        y[2, -5] += 1
        return [y]


def test_a_large_failure_names_the_element_of_the_whole_output(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "large.yaml").write_text(
        "cases: [{id: a, op: Activation, attrs: {function: abs},"
        " inputs: [{dtype: float32, shape: [3, 800000]}]}]"
    )
    wrong = f"--backend=wrong={__file__}:WrongNearTheEnd"
    assert main(["run", "large.yaml", "--backend=reference", wrong, "--in-process"]) == 1
    right, wrong = outcome(1, "", "reports").results
    assert (right["verdict"], wrong["verdict"]) == ("pass", "fail")
    assert "Element [2, 799995]" in wrong["message"]
