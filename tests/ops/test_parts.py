"""A layer or a graph that is cut into parts has the same results and verdicts as the whole."""

import json
from collections import Counter, defaultdict
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

import refkit
from refkit import GraphBuilder, Numerics, TensorInfo
from refkit.cli import main
from refkit.core.coding import widen
from refkit.core.dtypes import ELEMENT_TYPES, bits_of
from refkit.graph import run_graph
from refkit.graph.parts import graph_parts
from refkit.judging.judge import judge
from refkit.judging.samples import Sample
from refkit.ops import OPS, axes_of
from refkit.ops.base import parts
from refkit.ops.base.axes import Mixed
from refkit.search.drawing import draw_case
from refkit.suite import GraphCase
from tests.running import outcome
from tests.shipped import shipped_cases


@contextmanager
def cutting_down_to(elements):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts, "_LARGE", elements)
        patch.setattr(parts, "_PART", elements)
        yield


def nudged(output, rng):
    """Some elements are a few bits off, so that they lie on either side of a bound."""
    bits = bits_of(output)
    steps = rng.integers(0, 2, bits.shape) << rng.integers(0, 8, bits.shape)
    mask = 1 if output.dtype == bool else 2 ** min(ELEMENT_TYPES[output.dtype].bits, 8) - 1
    return np.asarray(bits ^ (steps & mask).astype(bits.dtype)).view(output.dtype)


@np.errstate(all="ignore")
def compare(graph, inputs, name):
    """The number of parts, and of elements that have another verdict in their part."""
    whole, rng = Sample(graph, inputs), np.random.default_rng(0)
    right = run_graph(graph, inputs)
    wrong = [widen(nudged(y, rng)) for y in right]
    accepted = [each.accepts(y) for each, y in zip(whole.acceptances, wrong, strict=True)]
    covered, differ = [np.zeros(y.shape, int) for y in right], 0
    with cutting_down_to(max(parts.held_by(node.layer) for node in graph.op_nodes) // 3):
        assert judge(whole.acceptances, run_graph(graph, inputs)) is None, name
        pieces = list(Sample(graph, inputs).pieces())
    for piece in pieces:
        assert judge(piece.acceptances, piece.own(right)) is None, name
        shares = map(piece.own, (wrong, accepted, covered))
        for acceptance, y, verdicts, count in zip(piece.acceptances, *shares, strict=True):
            count += 1
            differ += (acceptance.accepts(y) != verdicts).sum()
    assert all((count == 1).all() for count in covered), name
    return len(pieces), differ


def small(case):
    nodes = case.template.nodes if isinstance(case, GraphCase) else ()
    return 0 < len(nodes) < 20 and all(parts.held_by(node.layer) <= 10_000 for node in nodes)


def test_the_suites_cases_have_the_same_verdicts_in_parts():
    cut, cuttable, differing = Counter(), set(), {}
    pointed = (case for case in shipped_cases() if case.origin.path.parent.name != "layers")
    cases, by_op = list(filter(small, pointed)), defaultdict(list)
    for case in cases:
        by_op[case.subject.op].append(case)
    # A stride alone passes over the ops with few cases.
    for case in cases[::23] + [own[len(own) // 2] for own in by_op.values()]:
        graph = case.graph(0)
        count, differing[case.id] = compare(graph, case.template.inputs(0, 0), case.id)
        cut[case.subject.op] += count > 1
        if node := graph.only_node:
            lengths = zip(axes_of(node.layer).output, node.layer.outputs[0].shape, strict=True)
            cuttable |= {node.op for axis, n in lengths if n > 3 and not isinstance(axis, Mixed)}
    assert {name: count for name, count in differing.items() if count} == {}
    assert {op for op in cut if cut[op]} >= cuttable | {"Graph", "Reshape"}
    assert len(cuttable) > 0.8 * len(OPS)


def test_random_graphs_have_the_same_verdicts_in_parts():
    cases = (draw_case(0, index, sorted(OPS)) for index in range(420))
    graphs = [case for case in cases if len(case.template.nodes) > 1 and small(case)]
    found = {c.id: compare(c.graph(0), c.template.inputs(0, 0), c.id) for c in graphs}
    assert {name: differ for name, (_, differ) in found.items() if differ} == {}
    assert sum(count > 2 for count, _ in found.values()) > len(graphs) / 2 > 30


def residual_blocks(builder, x):
    info = TensorInfo((2, 3, 3, 2), "float32")
    weights = builder.constant("w", info, np.full(info.shape, 1 / 7, np.float32))
    for block in range(3):
        padded = builder.layer(f"pad{block}", "Pad", [x], attrs={"padding": MARGINS})
        y = builder.layer(f"conv{block}", "Convolution2d", [padded, weights])
        x = builder.layer(f"add{block}", "ElementwiseBinary", [y, x], attrs={"operation": "add"})
    return [x, "conv1"]


def attention(builder, x):
    rows = builder.layer("rows", "Reshape", [x], attrs={"shape": [23 * 19, 2]})
    scores = builder.layer("scores", "BatchMatMul", [rows, rows], attrs={"transpose_b": True})
    return [builder.layer("y", "BatchMatMul", [builder.layer("p", "Softmax", [scores]), rows])]


def flattened(builder, x):
    y = builder.layer("y", "Activation", [x], attrs={"function": "tanh"})
    return [builder.layer("flat", "Reshape", [y], attrs={"shape": [23 * 19 * 2]}), x]


MARGINS = [[0, 0], [1, 1], [1, 1], [0, 0]]


def image_graph(body, shape=(1, 23, 19, 2)):
    builder = GraphBuilder()
    return builder.build(body(builder, builder.input("x", TensorInfo(shape, "float32"))))


@pytest.mark.parametrize("body", [residual_blocks, attention, flattened])
def test_common_graphs_are_cut_small(body):
    graph, x = image_graph(body), np.random.default_rng(0).normal(size=(1, 23, 19, 2))
    count, differ = compare(graph, [x.astype(np.float32)], body)
    assert count >= 4 and not differ
    largest = max(info.size for info in graph.tensors.values())
    with cutting_down_to(largest // 2):
        sizes = [info.size for part in graph_parts(graph) for info in part.graph.tensors.values()]
    assert max(sizes) <= largest // 2


def test_an_input_stays_whole_if_a_declared_error_grows_with_all_of_it():
    graph = image_graph(residual_blocks)
    with cutting_down_to(500):
        cut = graph_parts(graph, lambda _: Numerics(fast_convolution=True))
    convolutions = [n for part in cut for n in part.graph.op_nodes if n.op == "Convolution2d"]
    assert {node.layer.inputs[0].shape for node in convolutions} == {(1, 25, 21, 2)}


UNCUTTABLE = """
cases:
  - id: both-ways
    graph:
      inputs: {x: {dtype: float32, shape: [8192, 8192]}}
      layers:
        - {name: down, op: Softmax, attrs: {axis: 0}, inputs: [x]}
        - {name: across, op: Softmax, inputs: [down]}
      outputs: [across]
"""


@pytest.mark.parametrize(
    "command",
    [
        "run big.yaml --backend=reference --in-process",
        "check big.yaml",
        "show both-ways big.yaml",
        "export big.yaml --format=raw --out=out",
    ],
)
def test_what_cannot_be_cut_is_refused_at_the_limit(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("big.yaml").write_text(UNCUTTABLE)
    assert main(command.split()) != 0
    assert "the limit is 67,108,864" in " ".join("".join(capsys.readouterr()).split())


TWO_OUTPUTS = """
cases:
  - id: two
    graph:
      inputs: {x: {dtype: float32, shape: [30, 5]}}
      layers:
        - {name: size, op: Activation, attrs: {function: abs}, inputs: [x]}
        - {name: root, op: Activation, attrs: {function: sqrt}, inputs: [x]}
        - {name: turned, op: Transpose, attrs: {permutation: [1, 0]}, inputs: [root]}
      outputs: [turned, size]
"""


def test_show_and_export_give_the_same_in_parts(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("two.yaml").write_text(TWO_OUTPUTS)

    def given(out):
        assert main(["show", "two", "two.yaml"]) == 0
        shown = capsys.readouterr().out
        assert main(["export", "two.yaml", "--format=raw", f"--out={out}"]) == 0
        capsys.readouterr()
        return shown, {path.name: path.read_bytes() for path in Path(out, "two").iterdir()}

    whole = given("whole")
    with cutting_down_to(20):
        assert given("parts") == whole
    assert "nan" in json.loads(whole[1]["case.json"])["outputs"][0]


class WrongSize(refkit.Backend):
    def run_layer(self, layer, inputs):
        (y,) = refkit.ops.compute(layer, inputs)
        y[-2, 3] += layer.variant == "abs"
        return [y]


def test_a_failure_in_a_part_names_the_output_of_the_whole_graph(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("two.yaml").write_text(TWO_OUTPUTS)
    with cutting_down_to(20):
        assert main(["run", "two.yaml", f"--backend={__file__}:WrongSize", "--in-process"]) == 1
    (result,) = outcome(1, "", "reports").results
    assert result["message"].startswith("output 1: in [")
    assert "Element [28, 3]" in result["message"]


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
