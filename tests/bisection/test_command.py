"""`refkit bisect`, and what it leaves in its folder."""

import json
import runpy
import shlex
import signal
import sys

import onnx
import pytest

from benchmarks.bisection import onnx_compiler, tflite_compiler
from refkit.cli import main
from tests.bisection.models import onnx_model, quantized_chain, transformer
from tests.running import ROOT, eventually, start_module

ONNX = "benchmarks.bisection.onnx_compiler:Compiler?bugs="
TFLITE = "benchmarks.bisection.tflite_compiler:Compiler?bugs="


@pytest.fixture(autouse=True)
def _keep_sigterm():
    handler = signal.getsignal(signal.SIGTERM)
    yield
    signal.signal(signal.SIGTERM, handler)


def bisect(model, backend, out, *options):
    return main(["bisect", str(model), "--backend", backend, "--out", str(out), *options])


def kinds(folder):
    model = onnx.load(folder / "model.onnx")
    onnx.checker.check_model(model, full_check=True)
    return [node.op_type for node in model.graph.node]


def checked(folder, monkeypatch, compiler=None):
    """The status of the piece's own script, on the plain runtime or behind a compiler."""
    script = runpy.run_path(str(folder / "check.py"))["main"]
    if compiler:
        script.__globals__["run"] = lambda _, path, x: compiler.load((folder / path).read_bytes())(
            x
        )
    monkeypatch.setattr(sys, "argv", ["check.py"])
    return script()


def small(folder):
    body = "a = Abs(x) b = Sqrt(a) c = Div(x, b) y = Tanh(c)"
    return onnx_model(folder / "small.onnx", "(float[40] x) => (float[40] y)", body)


def test_two_bugs_give_two_pieces_until_they_are_mended(tmp_path, monkeypatch, capsys):
    model, out = transformer(tmp_path), tmp_path / "out"
    assert bisect(model, f"{ONNX}mask,variance", out) == 1
    printed = capsys.readouterr()
    assert "gets the model wrong: 2 faults" in printed.out
    assert "The oracle is refkit's reference." in printed.out
    assert "cutting fault 2 down" in printed.err
    assert sorted([kinds(out)[-1], kinds(out / "2")[-1]]) == ["ReduceMean", "Softmax"]
    for folder in (out, out / "2"):
        assert len(kinds(folder)) == 4
        assert checked(folder, monkeypatch) == 0
        assert checked(folder, monkeypatch, onnx_compiler.Compiler("mask,variance")) == 1
    page = (out / "index.html").read_text()
    assert page.count('<rect class="piece"') == page.count('<rect class="site"') == 8
    assert 'href="2/model.onnx"' in page

    cases = ["run", str(out), "--in-process", "--jobs=1", f"--out={tmp_path / 'reports'}"]
    assert main([*cases, "--backend=onnxruntime"]) == 0
    assert main([*cases, f"--backend={ONNX}variance"]) == 1

    (out / "2/notes.txt").write_text("mine")
    (out / "2/check.py").write_text("edited")
    assert bisect(model, "reference", out) == 2
    assert "check.py exists already" in capsys.readouterr().err
    assert (out / "2/model.onnx").exists()
    assert bisect(model, "reference", out, "--force") == 0
    left = {str(x.relative_to(out)) for x in out.rglob("[!.]*")}
    assert left == {"index.html", "2", "2/notes.txt", "2/check.py"}


def test_a_tflite_piece(tmp_path, monkeypatch):
    assert bisect(quantized_chain(tmp_path), f"{TFLITE}lost_bias", out := tmp_path / "out") == 1
    assert json.loads((out / "case.json").read_text())["nodes"] == ["x5", "y"]
    assert checked(out, monkeypatch) == 0
    assert checked(out, monkeypatch, tflite_compiler.Compiler("lost_bias")) == 1


def test_a_program_gets_the_imported_graph(tmp_path, monkeypatch, capsys):
    (tmp_path / "mine.py").write_text(
        "from refkit.backends.reference import ReferenceBackend\n"
        "class Mine(ReferenceBackend):\n"
        "    def run_layer(self, layer, inputs):\n"
        "        (y,) = super().run_layer(layer, inputs)\n"
        "        return [y * 2 if layer.variant == 'sqrt' else y]\n"
    )
    command = shlex.join([sys.executable, "-m", "refkit", "serve", f"{tmp_path}/mine.py:Mine"])
    assert bisect(small(tmp_path), f"exec:{command}", out := tmp_path / "out") == 1
    printed = capsys.readouterr().out
    assert "The backend gets the imported graph." in printed
    assert "It goes wrong alone" in printed and "Diagnosis:" in printed
    assert kinds(out) == ["Sqrt"]
    assert checked(out, monkeypatch) == 0


def test_a_crash_is_cut_down(tmp_path, capsys):
    body = "a = MatMul(x, x) b = Transpose(a) c = Reshape(b, flat) y = Abs(c)"
    model = onnx_model(tmp_path / "m.onnx", "(float[4, 4] x) => (float[16] y)", body, flat=[16])
    assert bisect(model, f"{ONNX}crash", out := tmp_path / "out") == 1
    assert "A crash in 3 nodes, from a to c" in capsys.readouterr().out
    assert kinds(out) == ["MatMul", "Transpose", "Reshape"]


def test_a_declined_layer_is_not_blamed(tmp_path, capsys):
    body = "a = MatMul(x, x) b = Transpose(a) c = Reshape(b, flat) y = Abs(c)"
    model = onnx_model(tmp_path / "m.onnx", "(float[4, 4] x) => (float[16] y)", body, flat=[16])
    bisect(model, f"{ONNX}crash", tmp_path / "out", "--declare={decline: no moves, ops: Transpose}")
    printed = capsys.readouterr().out
    assert "no moves" in printed and "FAULT" not in printed


def test_an_interrupted_search_leaves_its_smallest_piece(tmp_path):
    options = ["--backend", f"{ONNX}hang", "--timeout=2", "--out", out := tmp_path / "out"]
    process = start_module("refkit", "bisect", transformer(tmp_path), *options, cwd=ROOT)
    try:
        manifest = out / "case.json"
        eventually(
            lambda: manifest.exists() and len(json.loads(manifest.read_text())["nodes"]) < 40
        )
        process.send_signal(signal.SIGTERM)
        printed, _ = process.communicate(timeout=60)
    finally:
        process.kill()
    assert process.returncode == 130
    assert "A hang in" in printed and "smallest failing piece so far" in printed
    assert {"Sqrt", "Div"} <= {*kinds(out)}
    assert "1 fault so far" in (out / "index.html").read_text()


def test_the_users_files_are_never_lost(tmp_path, capsys):
    model = small(tmp_path).rename(tmp_path / "model.onnx")
    content = model.read_bytes()
    assert bisect(model, "reference", tmp_path, "--force") == 2
    assert "is one of the inputs" in capsys.readouterr().err
    assert bisect(small(tmp_path), "reference", tmp_path) == 2
    assert "model.onnx exists already" in capsys.readouterr().err

    (out := tmp_path / "out").mkdir()
    (out / "2").symlink_to(tmp_path)
    assert bisect(model, "reference", out, "--force") == 2
    assert "is no plain folder" in capsys.readouterr().err
    assert model.read_bytes() == content


def test_the_other_oracle_must_load_the_file(tmp_path, capsys):
    assert bisect(small(tmp_path), "reference", tmp_path / "out", "--against=reference") == 2
    assert "--against reference: it loads no onnx files" in capsys.readouterr().err
