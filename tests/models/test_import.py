import os
from pathlib import Path

import numpy as np
import pytest

from refkit.backends import registry
from refkit.suite import load_suite
from tests.models.tflite_files import model_table, operator, packed, tensor

NETWORK = """g (float[N,2,6,6] x) => (float[N,3,6,6] y)
    <float[3,2,1,1] w = {1, -2, 3, 4, -5, 6}, int64[8] p = {0,0,1,0,0,0,0,0}> {
    [pad] a = Pad(x, p)  [conv] b = Conv(a, w)  [relu] c = Relu(b)
    [tan] d = Tan(c)  [cosh] e = Cosh(d)  [root] f = Sqrt(e)  [again] g = Tan(f) [tanh] y = Tanh(g)
}"""
RELU = "g (float[N,H,40] x) => (float[N,H,40] y) { y = Relu(x) }"


def cases(folder="out"):
    return {case.id: case for case in load_suite([folder]).cases}


def first_input(case):
    return case.template.inputs(0, 0)[0]


def test_a_partial_import_names_and_counts_what_it_lacks(refkit, save_onnx):
    done = refkit("import", save_onnx(NETWORK), "--out", "out", "--values-from=none")
    assert done.status == 0
    assert "3 of 8 operators were not imported" in done.output
    assert "2 Tan: refkit has no such op (tan, again)" in done.output
    assert {name: case.origin.tags for name, case in cases().items()} == {
        "pad": ("layer",),
        "conv": ("layer",),
        "relu": ("layer",),
        "pad+conv+relu": ("chain",),
        "root": ("layer", "stand-in"),
        "tanh": ("layer", "stand-in"),
    }
    assert first_input(cases()["root"]).min() > 0
    assert refkit("check", "out").status == 0


def test_a_model_with_no_known_operator_writes_nothing_and_fails(refkit, save_onnx):
    done = refkit("import", save_onnx("g (double[4] x) => (double[4] y) {y = Sin(x)}"), "--out=out")
    assert (done.status, Path("out").exists()) == (1, False)
    assert "1 Sin" in done.output


def test_each_input_is_what_the_reference_computed_from_the_sample(refkit, save_onnx):
    sample = np.random.RandomState(0).randint(-9, 9, (2, 6, 6)).astype("float64")
    np.save("x.npy", sample)
    assert refkit("import", save_onnx(NETWORK), "--out=out", "--input=x.npy").status == 0
    padded = np.pad(sample[None], [(0, 0), (0, 0), (1, 0), (0, 0)])
    sums = np.einsum("oc,nchw->nohw", [[1, -2], [3, 4], [-5, 6]], padded)
    for name, expected in {"pad+conv+relu": sample[None], "conv": padded, "relu": sums}.items():
        np.testing.assert_array_equal(first_input(cases()[name]), expected.astype("f"), strict=True)


def test_data_that_turns_into_nan_is_pointed_out(refkit, save_onnx):
    model = save_onnx("g (float[40] x) => (float[40] y) { a = Sqrt(x)  y = Tanh(a) }")
    assert "Cases that get a NaN, and so prove less: 1" in refkit("import", model, "--out=o").output


@pytest.mark.parametrize(
    ("options", "shape"),
    [
        ([], (1, 64, 40)),
        (["--batch=3"], (3, 64, 40)),
        (["--shape=2x5x40"], (2, 5, 40)),
        (["--shape", "x=[2, 5, 40]"], (2, 5, 40)),
        (["--input", "x=sample.npy"], (4, 7, 40)),
    ],
)
def test_open_lengths_can_be_set(options, shape, refkit, save_onnx):
    np.save("sample.npy", np.ones((4, 7, 40), "float32"))
    assert refkit("import", save_onnx(RELU), "--out=out", *options).status == 0
    assert first_input(cases()["y"]).shape == shape


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--input=narrow.npy"], "input 'x' is [N, H, 40]; got [1, 2, 3]"),
        (["--input=z=narrow.npy"], "unknown input 'z'"),
        (["--input=narrow.npy"] * 2, "2 inputs are given, but the model has: x"),
        (["--input=model.onnx"], "cannot read model.onnx as a .npy file"),
        (["--input=pickled.npy"], "cannot read pickled.npy as a .npy file"),
        (["--input=absent.npy"], "absent.npy"),
        (["--shape=2,5,40", "--batch=3"], "it cannot be 3: x is [2, 5, 40]"),
        (["--batch=100000000"], "the limit is 1,073,741,824"),
    ],
)
def test_a_bad_option_is_explained(options, message, refkit, save_onnx):
    np.save("narrow.npy", np.ones((1, 2, 3)))
    np.save("pickled.npy", np.array([{}]))
    done = refkit("import", save_onnx(RELU), "--out=out", *options)
    assert (done.status, Path("out").exists()) == (2, False)
    assert message in done.output


def test_a_quantized_input_takes_codes_or_real_values(refkit, schema):
    kind = {"dtype": "int8", "scale": 0.5, "zero_point": -3}
    tensors = [tensor(name, (1, 2), **kind) for name in "xy"]
    Path("m").write_bytes(packed(model_table(schema, (tensors, [operator("RELU", "x", "y")]))))
    for dtype, codes in {"float64": [-1, 37], "int8": [1, 20], "int64": [1, 20]}.items():
        np.save("x.npy", np.array([1, 20], dtype))
        assert refkit("import", "m", "--out", dtype, "--input=x.npy").status == 0
        assert first_input(cases(dtype)["y"]).tolist() == [codes]
    np.save("x.npy", np.array([1, 20], "uint8"))
    assert "give int8 codes" in refkit("import", "m", "--out=out", "--input=x.npy").output


def test_any_name_gives_an_id_and_stays_inside_the_folder(refkit, onnx, save_onnx, tmp_path):
    kept = ["nan", "1e5", "null", "a: b #c", "../../up", "/root", "é中", "CON", "x:0", "n" * 400]
    names = [*kept, "$x", "-v", "a[0]", "two\nlines", "twin", "twin", "", "with"]
    helper, values = onnx.helper, [f"../{index}" for index in range(len(names) + 1)]
    kinds = ["Add", "Tanh"] * len(names)
    nodes = [
        helper.make_node(kind, [x] * (1 + (kind == "Add")), [y], name)
        for kind, x, y, name in zip(kinds, values, values[1:], names, strict=False)
    ]
    ends = ([helper.make_tensor_value_info(values[i], 1, [40])] for i in (0, -1))
    model = save_onnx(helper.make_model(helper.make_graph(nodes, "g", *ends)))
    assert refkit("import", model, "--out=deep/er/out", "--all").status == 0
    found = cases("deep/er/out")
    layers = [name for name in found if "layer" in found[name].origin.tags]
    assert layers == [*kept, "_$x", "_-v", "a-0", "two-lines", "twin", "twin~2", "../17", "with"]
    assert found["a-0"].origin.description == "Add a[0] in model.onnx"
    homes = {path.parent for path in tmp_path.rglob("*") if path.is_file() and path != model}
    assert homes == {tmp_path / "deep/er/out", tmp_path / "deep/er/out/tensors"}
    assert refkit("run", "deep/er/out", "--backend=reference", "-j1").status == 0


def test_two_models_run_together_under_prefixes(refkit, save_onnx):
    for name in "ab":
        refkit("import", save_onnx(RELU), f"--out=out/{name}", f"--prefix={name}/")
    assert list(cases()) == ["a/y", "b/y"]


def test_nothing_is_overwritten_unasked(refkit, save_onnx):
    Path("out").mkdir()
    Path("out/cases.yaml").write_text("mine")
    done = refkit("import", save_onnx(RELU), "--out=out")
    assert (done.status, os.listdir("out")) == (2, ["cases.yaml"])
    assert Path("out/cases.yaml").read_text() == "mine"
    assert refkit("import", "model.onnx", "--out=out", "--force").status == 0
    assert list(cases()) == ["y"]


@pytest.fixture
def external(onnx, tmp_path):
    """Saves a model in a folder of its own, whose weights are said to be at some location."""
    (tmp_path / "home").mkdir()
    weights = np.arange(4, dtype="float32").tobytes()
    for folder in ("home", "."):
        (tmp_path / folder / "w.bin").write_bytes(b"head" + weights)
    (tmp_path / "home/link.bin").symlink_to(tmp_path / "w.bin")
    (tmp_path / "home/short.bin").write_bytes(weights)

    def save(location, in_node):
        text = "g (float[4] x) => (float[4] y) { y = Add(x, w) }"
        model = onnx.helper.make_model(onnx.parser.parse_graph(text))
        stored = onnx.TensorProto(name="w", data_type=1, dims=[4], data_location=1)
        for key, value in {"location": location, "offset": "4", "length": "16"}.items():
            stored.external_data.add(key=key, value=value)
        if in_node:
            model.graph.node.append(onnx.helper.make_node("Constant", [], ["w"], value=stored))
        else:
            model.graph.initializer.append(stored)
        (tmp_path / "home/m.onnx").write_bytes(model.SerializeToString())
        return "home/m.onnx"

    return save


@pytest.mark.parametrize("in_node", [False, True])
def test_external_data_is_read_from_the_models_folder_alone(in_node, external, refkit, tmp_path):
    for location, message in {
        "../w.bin": "lies outside the model's folder",
        str(tmp_path / "w.bin"): "lies outside the model's folder",
        "link.bin": "lies outside the model's folder",
        "absent.bin": "is missing",
        "short.bin": "is truncated",
    }.items():
        done = refkit("import", external(location, in_node), "--out=out")
        assert done.status == 2 and message in done.output
    assert refkit("import", external("w.bin", in_node), "--out=out").status == 0
    assert [w.tolist() for w in cases()["y"].graph(0).constants.values()] == [[0, 1, 2, 3]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x1a\n", "not a TFLite or ONNX model"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (b"\x08\xff\xff", "not an ONNX model"),
        (b"\x1c\0\0\0TFL3", "truncated or damaged"),
    ],
)
def test_a_file_of_another_kind_is_named(content, message, refkit, onnx, schema):
    Path("m.onnx").write_bytes(content)
    done = refkit("import", "m.onnx", "--out=out")
    assert done.status == 2 and message in done.output


@pytest.mark.parametrize("name", ["opt-mnist.onnx", "kws_ref_model.tflite"])
def test_a_truncated_model_is_an_error(name, shared_data, refkit, onnx, schema):
    content = (shared_data / "models" / name).read_bytes()
    for length in (20, len(content) // 2, len(content) - 40, len(content) - 4):
        Path(name).write_bytes(content[:length])
        done = refkit("import", name, "--out=out")
        assert (done.status, Path("out").exists()) == (2, False)
        assert "truncated" in done.output


@pytest.mark.parametrize(
    ("start", "package"), [(b"\x08\x0a", "onnx"), (b"\0\0\0\0TFL3", "ai-edge-litert")]
)
def test_a_missing_package_gives_the_install_hint(start, package, refkit, monkeypatch):
    monkeypatch.setattr(registry, "find_spec", lambda _: None)
    Path("m").write_bytes(start)
    exported = "--format=onnx" if package == "onnx" else "--format=tflite"
    for command in ("import m --out=o", "support m --rules=cpu_ref", f"export {exported} --out=o"):
        done = refkit(*command.split())
        assert done.status == 2 and f"pip install {package}" in done.output
