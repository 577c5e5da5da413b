"""What docs/adapters.md tells an adapter's author to do."""

import re
import shutil
import subprocess
import tomllib
from importlib.util import find_spec

import pytest

from refkit.cli import main
from tests.needs import missing
from tests.running import ROOT, run_module

PAGE = (ROOT / "docs/adapters.md").read_text()
API = (ROOT / "docs/reference/backend-api.md").read_text()
C_ADAPTER, ONNX_ADAPTER, DIRECT_CALL = re.findall(r"```python\n(.*?)```", PAGE + API, re.DOTALL)


def verdicts(run):
    return [r["verdict"] for r in run.results if r["backend"] != "refkit"]


def test_a_c_kernel_takes_under_thirty_lines(tmp_path):
    if not shutil.which("cc"):
        missing("needs a C compiler")
    shutil.copytree(ROOT / "examples/c_kernel", tmp_path, dirs_exist_ok=True)
    assert (tmp_path / "adapter.py").read_text() == C_ADAPTER
    assert len(C_ADAPTER.splitlines()) < 30
    subprocess.run(re.search(r"^cc .*", PAGE, re.MULTILINE)[0].split(), cwd=tmp_path, check=True)
    cases = ROOT / "cases/ops/softmax.yaml"
    run = run_module("refkit", "run", cases, "--backend=adapter.py:Softmax", cwd=tmp_path)
    assert run.status == 0, run.output
    assert verdicts(run).count("pass") > 20


def test_calling_a_backend_directly():
    exec(DIRECT_CALL, {})


def test_an_onnx_runtime_takes_one_method(tmp_path):
    if not find_spec("onnx"):
        missing("needs onnx")
    (tmp_path / "mine.py").write_text(ONNX_ADAPTER)
    options = ["--backend=mine.py:Evaluator", "--tags=smoke", "-k", "float32"]
    run = run_module("refkit", "run", ROOT / "cases/ops/elementwise.yaml", *options, cwd=tmp_path)
    assert run.status == 0, run.output
    assert "pass" in verdicts(run)


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["new-backend", "my-npu"]) == 0
    return tmp_path / "my-npu"


def test_a_new_backend_passes_its_own_test(package):
    run = run_module("pytest", "-q", "-k", "ElementwiseBinary and float32", cwd=package)
    assert run.status == 0, run.output
    assert verdicts(run).count("pass") > 50
    assert {result["backend"] for result in run.results} <= {"my-npu", "refkit"}


def test_a_new_backend_registers_its_name(package):
    """What `pip install` would record, in a folder that `python -m` searches."""
    project = tomllib.loads((package / "pyproject.toml").read_text())["project"]
    ((group, points),) = project["entry-points"].items()
    record = package / "my_npu-0.1.0.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: my-npu\n")
    (record / "entry_points.txt").write_text(f"[{group}]\nmy-npu = {points['my-npu']}\n")
    assert "my-npu" in run_module("refkit", "backends", cwd=package).output
    run = run_module("refkit", "run", "--backend=my-npu", "--tags=smoke", cwd=package)
    assert run.status == 0, run.output


@pytest.mark.parametrize("name", ["my-npu", "vector", "2fast", "a b"])
def test_new_backend_overwrites_nothing_and_refuses_bad_names(package, name):
    (package / "README.md").write_text("mine")
    assert main(["new-backend", name]) == 2
    assert (package / "README.md").read_text() == "mine"
    assert [path.name for path in package.parent.iterdir()] == ["my-npu"]
