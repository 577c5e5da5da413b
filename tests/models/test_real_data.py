"""What a runtime adds to an import, and the inputs that are drawn for a model."""

import json
from pathlib import Path

import numpy as np
import pytest

from refkit.backends.loading import load_backend
from refkit.backends.model_values import file_values, inputs_of
from refkit.formats.reading import Inputs, read_model
from refkit.suite.model_data import ModelData
from tests.models.test_import import cases, first_input
from tests.models.tflite_files import model_table, operator, packed, tensor

# One shape follows from an operator that refkit lacks, and one from layers' results.
DEPENDS_ON_DATA = """g (float[40] x) => (float[1,?] y, float[?] z) {
    [tan] t = Tan(x)  [after] a = Tanh(t)  [relu] r = Relu(a)  [find] places = NonZero(r)
    [cast] y = Cast<to = 1>(places)
    [best] last = ArgMax(x)  start = Constant<value_ints = [0]>()  [cut] z = Slice(x, start, last)
}"""
SAMPLE = np.random.RandomState(0).uniform(-1, 1, 40).astype("float32")


def test_values_and_shapes_come_from_the_formats_runtime(refkit, save_onnx, run_onnx):
    np.save("x.npy", SAMPLE)
    done = refkit("import", save_onnx(DEPENDS_ON_DATA), "--out=out", "--input=x.npy")
    assert "onnxruntime ran the file" in done.output and "stand-in" not in done.output
    np.testing.assert_allclose(first_input(cases()["after"]), np.tan(SAMPLE), 1e-6)
    assert first_input(cases()["cast"]).tolist() == [np.flatnonzero(SAMPLE > 0).tolist()]
    assert cases()["cut"].graph(0).op_nodes[0].layer.outputs[0].shape == (SAMPLE.argmax(),)
    summary = json.loads(Path("out/summary.json").read_text())
    assert summary["left_out"] == {"Tan": 1, "NonZero": 1}
    assert summary["values_from"] == "onnxruntime"


def test_a_file_that_the_runtime_cannot_run_gets_seeded_data(refkit, save_onnx, run_onnx):
    model = save_onnx("g (float[40] x) => (float[40] y) { a = local.Mine(x)  y = Tanh(a) }")
    done = refkit("import", model, "--out=out")
    assert "seeded data stands in, since onnxruntime cannot run model.onnx" in done.output
    assert (done.status, cases()["y"].origin.tags) == (0, ("layer", "stand-in"))
    done = refkit("import", model, "--out=named", "--values-from=vector")
    assert (done.status, Path("named").exists()) == (2, False)
    assert "vector cannot run model.onnx: it loads no onnx files" in done.output


def test_random_operators_follow_the_seed(save_onnx, run_onnx):
    path = save_onnx("g (float[9] x) => (float[9] y) { a = RandomNormalLike(x)  y = Tanh(a) }")
    backend, inputs = load_backend("onnxruntime?optimizer=false"), inputs_of(read_model(path), 0)
    first, again, other = (file_values(path, backend, inputs, ["a"], s)["a"] for s in (0, 0, 1))
    assert first.tolist() == again.tolist() != other.tolist()


def test_a_tflite_file_gives_them_at_the_size_that_was_asked_for(schema, run_tflite, tmp_path):
    tensors = [tensor("x", (-1,)), tensor("places", (-1, 1), dtype="int64"), tensor("y", (-1, 1))]
    operators = [operator("WHERE", "x", "places"), operator("CAST", "places", "y")]
    (path := tmp_path / "m").write_bytes(packed(model_table(schema, (tensors, operators))))
    given = Inputs(samples=[("x", np.float32([0, 3, 0, 1, 2]))])
    guessed = read_model(path, given)
    inputs = inputs_of(guessed, 0)
    values = file_values(path, load_backend("litert-builtin"), inputs, guessed.wanted)
    model = read_model(path, given, inputs | values)
    assert model.values["places"].tolist() == [[1], [3], [4]]
    assert model.graph.tensors[model.tensors[2]].shape == (3, 1)
    assert [each.positions for each in model.operators] == [(0,), (1,)]


def test_the_files_nodes_and_values_map_to_layers(save_onnx):
    model = read_model(
        save_onnx("""g (float[4] x) => (float[4] y) {
            two = Constant<value_float = 2.0>()  [gate] s = Sigmoid(x)  m = Mul(x, s)
            [last] y = Add(m, two) }""")
    )
    assert [(x.positions, x.nodes) for x in model.operators] == [
        ((1, 2), ("gate",)),
        ((3,), ("last",)),
    ]
    assert model.tensors == {"x": "x", "m": "gate", "y": "last"}
    assert (model.file_inputs, model.folded) == (["x"], {"two": 2})


def test_drawn_inputs_suit_their_use(onnx, save_onnx):
    text = """g (int64[1,400] ids, int64[1,404] attention_mask, int64[1,400] position_ids,
        int64[1] input_lengths, float[3] scales, float[1,8] bias_mask)
        => (float[400] y, float[1,8] z) <int64[1] flat = {-1}, int64[1] rows = {50}> {
        table = ConstantOfShape(rows)  f = Reshape(ids, flat)  y = Gather(table, f)
        z = Add(bias_mask, bias_mask) }"""
    ids, mask, positions, lengths, scales, bias = ModelData(read_model(save_onnx(text)), 0).inputs()
    assert set(ids.flat) == set(range(50))
    assert mask.tolist() == [[1] * 303 + [0] * 101]
    assert positions.tolist() == [list(range(4, 404))]
    assert lengths.tolist() == [300] and scales.min() >= 0.5
    assert bias.tolist() == [[0] * 6 + [-10_000] * 2]


@pytest.mark.parametrize(
    ("node", "count"),
    [
        ('Einsum<equation = "...ij,jk->...ik">(x, w)', 2 * 3 * 4 * 5),
        ('Einsum<equation = "bij->bji">(x)', 0),
        ("Tan(x)", 0),
        ("local.Mine(x, w)", None),
    ],
)
def test_the_work_of_what_is_left_out_is_counted(node, count, save_onnx):
    text = f"g (float[2,3,4] x, float[4,5] w) => (float[?,?,?] y) {{ y = {node} }}"
    assert [x.multiply_adds for x in read_model(save_onnx(text)).lacking] == [count]


def test_products_in_a_type_that_refkit_lacks_are_counted(save_onnx, schema, tmp_path):
    text = """g (double[1,2,6,6] x, double[3,2,3,3] w, double[4,7] m) => (double[1,3,4,7] y) {
        c = Conv(x, w)  y = MatMul(c, m) }"""
    assert read_model(save_onnx(text)).multiply_adds == (0, 48 * 18 + 84 * 4)
    shapes = {"x": (1, 6, 6, 2), "w": (3, 3, 3, 2), "y": (1, 4, 4, 3)}
    tensors = [tensor(name, shape, dtype="float64") for name, shape in shapes.items()]
    subgraph = tensors, [operator("CONV_2D", "x w -", "y")]
    (tmp_path / "m").write_bytes(packed(model_table(schema, subgraph)))
    assert read_model(tmp_path / "m").multiply_adds == (0, 48 * 18)
