"""An op of a vendor's own works wherever a shipped one does."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest
import yaml

from tests.running import ROOT, run_module
from tests.runtimes.smoke import require

EXAMPLE = ROOT / "examples/vendor_op"
OPS, KERNEL = ("--ops", "snake_op.py"), "--backend=kernel.py:SnakeKernel"


@pytest.fixture
def folder(tmp_path):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    kernel = (tmp_path / "kernel.py").read_text()
    (tmp_path / "wrong.py").write_text(kernel.replace("gain * wave", "wave"))
    return tmp_path


def refkit(folder, *arguments):
    return run_module("refkit", *arguments, cwd=folder)


def pytest_front(folder, *arguments):
    shutil.copytree(ROOT / "conformance", folder / "conformance", dirs_exist_ok=True)
    return run_module("pytest", "conformance", "--cases=snake.yaml", *arguments, cwd=folder)


def test_the_reference_and_a_kernel_pass_it_and_the_vector_backend_declines(folder):
    others = ("--backend=reference", "--backend=vector", "--backend=k=kernel.py:SnakeKernel")
    (folder / "other.yaml").write_text(
        "cases: [{id: r, op: Softmax, inputs: [{dtype: float32, shape: [9]}]}]"
    )
    run = refkit(folder, "run", "snake.yaml", "other.yaml", *OPS, *others)
    assert run.status == 0, run.output
    snakes = {(r["backend"], r["verdict"]) for r in run.results if r["case"] != "r"}
    assert snakes == {("reference", "pass"), ("vector", "unsupported"), ("k", "pass")}


def test_its_missing_pairs_get_cases_that_tell_a_right_kernel_from_a_wrong_one(folder):
    few_draws = "\nfrom refkit.coverage import gaps\ngaps.DRAWS_PER_WEIGHT = 4\n"
    (folder / "quick_op.py").write_text((folder / "snake_op.py").read_text() + few_draws)
    added = refkit(folder, "check", "snake.yaml", "--ops=quick_op.py", "--coverage", "--add=more")
    assert added.status == 0, added.output
    run = refkit(
        folder, "run", "more", *OPS, KERNEL, "--backend=w=wrong.py:SnakeKernel", "-k", "float32"
    )
    assert {r["backend"] for r in run.results if r["verdict"] == "fail"} == {"w"}, run.output


def test_a_runtime_gets_the_custom_operator_unless_it_is_a_stock_one(folder):
    require("onnxruntime")
    require("litert")
    backends = ("--backend=r=runtime.py:SnakeRuntime", "--backend=onnxruntime", "--backend=litert")
    run = refkit(folder, "run", "snake.yaml", *OPS, *backends, "--jobs=1")
    found = {(r["backend"], r["verdict"]) for r in run.results}
    assert found == {("r", "pass"), ("onnxruntime", "unsupported"), ("litert", "unsupported")}


def test_it_runs_in_pytests_workers(folder):
    run = pytest_front(folder, "--ops=snake_op.py", KERNEL, "-n2")
    assert (run.status, list(run.verdicts.values())) == (0, ["pass"] * 13), run.output


def test_a_failure_can_be_repeated_rendered_and_shrunk(folder):
    wrong = "--backend=wrong.py:SnakeKernel"
    run = refkit(folder, "run", "snake.yaml", *OPS, wrong)
    failed = [result for result in run.results if result["verdict"] == "fail"]
    assert (run.status, len(failed)) == (1, 7)
    assert refkit(folder, *shlex.split(failed[0]["command"])[1:]).status == 1
    assert "Snake" in refkit(folder, "report", "reports", "--out=again").output
    case = "--case=snake-channels[axis=1,given,given]"
    assert refkit(folder, "shrink", "snake.yaml", *OPS, wrong, case).status == 0
    [finding] = (folder / "findings").glob("*.yaml")
    [entry] = yaml.safe_load(finding.read_text())["cases"]
    assert [tensor and tensor["shape"] for tensor in entry["inputs"]] == [[1], None, [1]]


def test_it_is_fuzzed_in_workers(folder):
    run = refkit(folder, "fuzz", *OPS, KERNEL, "--op=Snake", "--count=400", "--jobs=2")
    assert (run.status, " pass" in run.output) == (0, True), run.output


def test_it_is_found_in_an_installed_package(tmp_path, monkeypatch):
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-build-isolation"]
    subprocess.run([*install, "--target", tmp_path / "site", EXAMPLE], check=True)
    paths = [str(tmp_path / "site"), *os.environ.get("PYTHONPATH", "").split(os.pathsep)]
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join(filter(None, paths)))
    for name in ("snake.yaml", "kernel.py"):
        shutil.copy(EXAMPLE / name, tmp_path)
    for run in refkit(tmp_path, "run", "snake.yaml", KERNEL), pytest_front(tmp_path, KERNEL):
        assert (run.status, set(run.verdicts.values())) == (0, {"pass"}), run.output


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (("class Snake(", "class softmax("), "the op name Softmax is taken"),
        (("import numpy", "import nothing_like_it"), "ModuleNotFoundError"),
    ],
)
def test_a_file_that_cannot_be_loaded_stops_either_front(folder, change, message):
    (folder / "bad.py").write_text((folder / "snake_op.py").read_text().replace(*change))
    for run in refkit(folder, "run", "--ops=bad.py"), pytest_front(folder, "--ops=bad.py"):
        assert (run.status, message in run.output) == (2, True), run.output
        assert "Traceback" not in run.output


def test_a_backend_may_import_the_file_too(folder):
    (folder / "both.py").write_text("import snake_op\nfrom kernel import SnakeKernel\n")
    assert refkit(folder, "run", "snake.yaml", *OPS, "--backend=both.py:SnakeKernel").status == 0


def test_the_manual_shows_the_example_as_it_is():
    assert (EXAMPLE / "snake_op.py").read_text() in (ROOT / "docs/custom-ops.md").read_text()
