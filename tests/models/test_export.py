import json
from pathlib import Path

import numpy as np
import pytest

CASES = """
cases:
  - id: dense
    op: FullyConnected
    matrix: {n: [3, 4]}
    inputs:
      - {dtype: float32, shape: [2, 30]}
      - {dtype: float32, shape: [$n, 30], constant: true}
  - id: ties
    op: Quantize
    inputs: [{dtype: float32, data: [0.5, 1.5, 2.5]}]
    outputs: [{dtype: int8, scale: 1}]
  - id: ../root
    op: Activation
    attrs: {function: sqrt}
    inputs: [{dtype: float32, data: [4, -1]}]
  - id: edge
    op: Pad
    attrs: {mode: edge, padding: [[2, 2]]}
    inputs: [{dtype: float32, shape: [3]}]
  - id: no-backend
    op: Softmax
    attrs: {axis: 5}
    inputs: [{dtype: float32, shape: [3]}]
    invalid: axis_in_range
"""
LOOSE = """
import refkit

class Loose(refkit.Backend):
    def numerics(self, layer):
        return refkit.Numerics(operands="bfloat16")
"""
PICKY = """
import refkit

class Picky(refkit.Backend):
    def supports(self, layer):
        return {"FullyConnected": True, "Pad": False}[layer.op]
"""


@pytest.fixture
def export(refkit):
    Path("cases.yaml").write_text(CASES)
    return lambda *options: refkit("export", "cases.yaml", *options)


def manifest(folder):
    return json.loads(Path(folder, "case.json").read_text())


def raw(folder, tensor, role="file"):
    dtype = bool if role == "nan" else tensor["dtype"]
    return np.fromfile(Path(folder, tensor[role]), dtype).reshape(tensor["shape"])


def inside(y, low, high):
    return bool(np.all((low <= y) & (y <= high)))


def test_onnx_has_the_layout_of_its_test_data(export, onnx, run_onnx):
    assert export("--format=onnx", "-k", "dense or ties", "--out=out").status == 0
    folders = sorted(Path("out").iterdir())
    assert [folder.name for folder in folders] == ["dense_n=3", "dense_n=4", "ties"]
    for folder in folders:
        model = onnx.load(folder / "model.onnx")
        onnx.checker.check_model(model, full_check=True)
        roles = ("input", "output", "low", "high")
        protos = [onnx.load_tensor(folder / f"test_data_set_0/{role}_0.pb") for role in roles]
        x, expected, low, high = map(onnx.numpy_helper.to_array, protos)
        y = run_onnx(model, [x])[protos[1].name]
        assert inside(y, low, high) and inside(expected, low, high)
        assert not inside(y * 1.001, low, high)
    assert expected.tolist() == [0, 2, 2]


def test_tflite_runs_within_its_bounds_and_says_what_it_cannot_hold(export, run_tflite):
    done = export("--format=tflite", "--out=out")
    assert done.status == 0
    assert "left out edge: TFLite has no" in done.output and "Wrote 4 of 5" in done.output
    folder = Path("out/dense_n=4")
    (x,), (y,) = manifest(folder)["inputs"], manifest(folder)["outputs"]
    (result,), _ = run_tflite((folder / "model.tflite").read_bytes(), [raw(folder, x)])
    assert inside(result, raw(folder, y, "low"), raw(folder, y, "high"))
    assert export("--format=tflite", "--case=edge", "--out=other").status == 2


def test_raw_files_are_enough_to_compute_and_judge_a_case(export):
    assert export("--format=raw", "--out=out").status == 0
    folder = "out/dense_n=3"
    case = manifest(folder)
    assert [node["op"] for node in case["graph"]][2] == "FullyConnected"
    x, weights = (raw(folder, case[part][0]) for part in ("inputs", "constants"))
    low, high = (raw(folder, case["outputs"][0], role) for role in ("low", "high"))
    assert inside(x @ weights.T, low, high)
    assert not inside(x[:, 1:] @ weights[:, 1:].T, low, high)
    assert raw("out/root", manifest("out/root")["outputs"][0], "nan").tolist() == [False, True]


def test_bounds_follow_a_backends_declarations(export):
    Path("loose.py").write_text(LOOSE)
    widths = []
    for out, options in {"plain": [], "loose": ["--backend=loose.py:Loose"]}.items():
        export("--format=raw", "--case=dense[n=3]", "--out", out, *options)
        folder = f"{out}/dense_n=3"
        low, high = (raw(folder, manifest(folder)["outputs"][0], role) for role in ("low", "high"))
        widths.append(high - low)
    assert np.all(widths[1] > 100 * widths[0])


def test_an_invalid_case_or_a_broken_backend_gives_status_1(export):
    Path("picky.py").write_text(PICKY)
    picky = "--format=raw", "--backend=picky.py:Picky"
    assert export(*picky, "--out=a", "-k", "dense or edge").status == 0
    done = export(*picky, "--out=b")
    assert done.status == 1 and "left out ties: supports raised" in done.output
    Path("cases.yaml").write_text(CASES.replace("scale: 1}", "scale: 1, data: [9, 9, 9]}"))
    done = export("--format=raw", "--out=c")
    assert done.status == 1 and "Wrote 4 of 5" in done.output


def test_nothing_is_overwritten_unasked(export):
    mine = Path("out/ties/case.json")
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    done = export("--format=raw", "--out=out")
    assert (done.status, mine.read_text()) == (2, "mine")
    assert list(Path("out").iterdir()) == [mine.parent]
    assert export("--format=raw", "--out=out", "--force").status == 0
    assert manifest(mine.parent)["case"] == "ties"


def test_a_forced_export_leaves_nothing_of_the_earlier_one(export, onnx):
    assert export("--format=raw", "--out=fresh").status == 0
    assert export("--format=onnx", "--out=out").status == 0
    Path("out/ties/output_7.bin").write_text("mine")
    assert export("--format=raw", "--out=out", "--force").status == 0
    fresh, out = ({path.name for path in Path(f, "ties").rglob("*")} for f in ("fresh", "out"))
    assert out == fresh | {"output_7.bin"}
