import shutil
import sys
from pathlib import Path

import pytest

from refkit.cli import main
from tests.running import ROOT, outcome, run_module


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A user's working directory, with a few cases and some backends."""
    for name in ("cases.yaml", "misbehaving.py", "broken.py"):
        shutil.copy(Path(__file__).with_name(name), tmp_path)
    shutil.copytree(ROOT / "conformance", tmp_path / "conformance")
    monkeypatch.chdir(tmp_path)
    # Loading a backend in this process adds its folder, in which later workers would look first.
    monkeypatch.setattr(sys, "path", [p for p in sys.path if str(tmp_path.parent) not in p])
    return tmp_path


def _backend_options(names):
    specs = (
        name if ":" in name or name == "reference" else f"misbehaving.py:{name}" for name in names
    )
    return [f"--backend={'it=' * (spec != 'reference')}{spec}" for spec in specs]


@pytest.fixture
def command(folder, capsys):
    def run(backend, *options, cases="cases.yaml"):
        status = main(["run", cases, *_backend_options([backend]), *options])
        return outcome(status, "".join(capsys.readouterr()), "reports")

    return run


@pytest.fixture
def under_pytest(folder):
    def run(backend, *options, cases="cases.yaml"):
        arguments = [f"--cases={cases}", *_backend_options([backend]), *options]
        return run_module("pytest", "conformance", *arguments, cwd=folder)

    return run


@pytest.fixture(params=["command", "under_pytest"])
def front(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def many_cases(folder):
    """Enough cases, in enough entries, to be spread over workers."""
    entries = (
        f"- {{id: e{entry}, op: Activation, attrs: {{function: abs}},"
        f" matrix: {{n: {list(range(2, 42))}}},"
        " inputs: [{dtype: float32, shape: [$n]}]}"
        for entry in range(12)
    )
    (folder / "many.yaml").write_text("cases:\n" + "\n".join(entries))
    return "many.yaml"
