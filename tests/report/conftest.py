from dataclasses import dataclass
from pathlib import Path

import pytest

from refkit.cli import main
from refkit.runner.runs import read_run
from tests.running import run_module

HERE = Path(__file__).parent


@dataclass
class Stored:
    folder: Path

    @property
    def run(self):
        return read_run(self.folder / "results.jsonl")

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def run_cases(tmp_path_factory):
    """Runs cases.yaml on a backend of buggy.py, labelled `it`."""

    def run(backend, *options, cases=HERE / "cases.yaml"):
        folder = tmp_path_factory.mktemp("report")
        spec = f"--backend=it={HERE / 'buggy.py'}:{backend}"
        assert main(["run", str(cases), spec, "--in-process", f"--out={folder}", *options]) < 2
        return Stored(folder)

    return run


@pytest.fixture(scope="session")
def first(run_cases):
    return run_cases("FourBugs", "--backend=reference")


@pytest.fixture(scope="session")
def second(run_cases):
    return run_cases("NextVersion", "--backend=reference")


@pytest.fixture(scope="session")
def vendors(tmp_path_factory):
    """A run with a vendor's op, rendered again by this process, which does not have that op."""
    folder = tmp_path_factory.mktemp("vendor")
    arguments = ("run", "vendor.yaml", "--backend=odd=vendor.py:Odd", "--in-process")
    run = run_module(
        "refkit", *arguments, "--ops=vendor.py", f"--out={folder}", cwd=HERE, out=folder
    )
    assert (run.status, run.header["complete"]) == (1, True), run.output
    (folder / "index.html").unlink()
    assert main(["report", str(folder), f"--out={folder}"]) == 1
    return Stored(folder)
