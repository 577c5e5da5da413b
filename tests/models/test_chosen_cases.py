"""Which of a model's layers and chains become cases, and on what data."""

import json
import os
from pathlib import Path

import numpy as np
import pytest

from refkit.backends.reference import ReferenceBackend
from refkit.graph import run_graph
from tests.models.test_import import cases, first_input

BLOCK = """
    [q#] q# = MatMul(x@, wq#)  qs# = Reshape(q#, heads)  qt# = Transpose<perm = [0,2,1,3]>(qs#)
    k# = MatMul(x@, wk#)  ks# = Reshape(k#, heads)  kt# = Transpose<perm = [0,2,3,1]>(ks#)
    v# = MatMul(x@, wv#)  vs# = Reshape(v#, heads)  vt# = Transpose<perm = [0,2,1,3]>(vs#)
    scores# = MatMul(qt#, kt#)  scaled# = Div(scores#, two)  masked# = Add(scaled#, hidden)
    p# = Softmax(masked#)  nan# = IsNaN(p#)  safe# = Where(nan#, zero, p#)
    mixed# = MatMul(safe#, vt#)  back# = Transpose<perm = [0,2,1,3]>(mixed#)
    whole# = Reshape(back#, rows)  o# = MatMul(whole#, wo#)  sum# = Add(o#, x@)
    mean# = ReduceMean(sum#, last)  d# = Sub(sum#, mean#)  square# = Pow(d#, two)
    var# = ReduceMean(square#, last)  shifted# = Add(var#, eps)  root# = Sqrt(shifted#)
    x# = Div(d#, root#)
"""
TRANSFORMER = f"""g (float[1,6,8] x0, float[1,6] mask) => (float[1,6,8] x2)
    <int64[4] heads = {{1,6,2,4}}, int64[3] rows = {{1,6,8}}, int64[1] last = {{-1}},
    float two = {{2}}, float one = {{1}}, float zero = {{0}}, float eps = {{1e-5}},
    float lowest = {{-3.4028235e38}}> {{
    off = Sub(one, mask)  hidden = Mul(off, lowest)
    {"".join(BLOCK.replace("#", str(n)).replace("@", str(n - 1)) for n in (1, 2))}
}}"""


@pytest.fixture
def transformer(onnx, save_onnx):
    model, random = onnx.load(save_onnx(TRANSFORMER)), np.random.RandomState(0)
    for name in (f"w{use}{block}" for use in "qkvo" for block in "12"):
        weights = random.normal(0, 0.4, (8, 8)).astype("float32")
        model.graph.initializer.append(onnx.numpy_helper.from_array(weights, name))
    return save_onnx(model)


class Fusing(ReferenceBackend):
    """Right on each layer alone. Its fused attention drops the mask, and its norm takes N − 1."""

    def prepare(self, graph):
        ops = [node.op for node in graph.op_nodes]

        def step(node, operands):
            if node.name.startswith("masked") and ops.count("BatchMatMul") == 2:
                return operands[:1]
            (y,) = self.run_layer(node.layer, operands)
            return [y * np.float32(8 / 7)] if node.name[:3] == "var" and len(ops) > 6 else [y]

        return lambda inputs: run_graph(graph.at(inputs), inputs, step)


def test_faults_in_fusions_fail_their_chains_alone(transformer, refkit):
    assert refkit("import", transformer, "--out=out").status == 0
    verdicts = refkit("run", "out", f"--backend={__file__}:Fusing", "--in-process").verdicts
    assert {case: verdict for case, verdict in verdicts.items() if verdict != "pass"} == {
        "scores1+...+mixed1": "fail",
        "q1+...+o1": "fail",
        "mean1+...+x1": "fail",
        "o1+...+x1": "fail",
    }
    assert len(cases()["q1+...+o1"].template.steps) == 19


def test_layers_that_differ_only_in_data_are_one_case(transformer, refkit):
    refkit("import", transformer, "--out=some")
    refkit("import", transformer, "--out=all", "--all")
    some, every = (json.loads(Path(x, "summary.json").read_text()) for x in ("some", "all"))
    assert every["cases"]["layers"] == every["layers"] == 56
    assert some["cases"]["layers"] == 22 and set(cases("some")) < set(cases("all"))
    assert cases("some")["q1"].origin.description.endswith("which has 7 more like it")
    assert some["imported"]["MatMul"] == 12 and sum(some["imported"].values()) == 56
    work = 2 * (4 * 6 * 8 * 8 + 2 * 2 * 6 * 6 * 4)
    assert (some["left_out"], some["multiply_adds"]) == ({}, {"imported": work, "total": work})
    stored = [np.load(path).tobytes() for path in Path("all/tensors").iterdir()]
    assert len(stored) == len(set(stored))


def test_a_scalar_constant_or_a_repeated_operand_makes_a_layer_distinct(refkit, save_onnx):
    text = """g (float[9] x) => (float[9] e) <float two = {2}, float three = {3}> {
        a = Pow(x, two)  b = Pow(x, three)  c = Pow(a, two)  d = Mul(c, b)  e = Mul(d, d) }"""
    refkit("import", save_onnx(text), "--out=out")
    assert [name for name in cases() if "+" not in name] == ["a", "b", "d", "e"]


def test_no_case_would_pass_on_a_constant_unless_that_is_all_it_gives(refkit, save_onnx):
    text = """g (float[40] x, float[1] s) => (bool[40] nan, bool[40] same, float[40] dead)
        <float odd = {77.5}, int64[1] forty = {40}> {
        nan = IsNaN(x)  same = Equal(x, odd)  a = Abs(x)  n = Neg(a)  dead = Relu(n)
        all = Expand(s, forty) }"""
    assert "Cases redrawn, as a constant would pass on their data: 3" in (
        refkit("import", save_onnx(text), "--out=out").output
    )
    found = cases()
    assert [name for name in found if "redrawn" in found[name].origin.tags] == [
        "nan",
        "same",
        "dead",
    ]
    assert [name for name in found if found[name].constant_output] == ["all"]
    assert 0 < np.isnan(first_input(found["nan"])).sum() < 40
    assert refkit("check", "out").status == 0


def test_image_layers_can_be_had_in_the_other_layout(refkit, save_onnx):
    text = """g (float[1,2,4,5] x) => (float[1,36] y)
        <float[3,2,1,1] w = {1, -2, 3, 4, -5, 6}, float[3,1,1] b = {1, 2, 3}> {
        conv = Conv(x, w)  add = Add(conv, b)  relu = Relu(add)
        pool = MaxPool<kernel_shape = [2, 2]>(relu)  y = Flatten(pool)  unread = Tanh(relu) }"""
    refkit("import", save_onnx(text), "--out=nchw")
    refkit("import", "model.onnx", "--out=nhwc", "--layout=nhwc")
    before, after = cases("nchw"), cases("nhwc")
    assert set(before) == set(after) >= {"conv+add+relu", "unread"}
    for name in after:
        layers = [node.layer for node in after[name].graph(0).op_nodes]
        assert all(getattr(x.attrs, "layout", "nhwc") == "nhwc" for x in layers)
        old, new = (
            run_graph(x[name].graph(0), x[name].template.inputs(0, 0))[0] for x in (before, after)
        )
        np.testing.assert_array_equal(new, old if name == "y" else old.transpose(0, 2, 3, 1))


def test_a_summary_is_not_replaced_unasked(refkit, transformer):
    Path("out").mkdir()
    Path("out/summary.json").write_text("mine")
    assert (refkit("import", transformer, "--out=out").status, os.listdir("out")) == (
        2,
        ["summary.json"],
    )


@pytest.mark.parametrize("name", ["my model.onnx", "m.TFLITE"])
def test_running_a_model_says_what_to_type(name, refkit):
    Path(name).write_bytes(b"\x08\x0a")
    done = refkit("run", name, "--backend=reference")
    quoted = f"'{name}'" if " " in name else name
    assert done.status == 2 and f"refkit import {quoted} --out model-cases" in done.output
