from dataclasses import dataclass
from pathlib import Path

import pytest

from refkit.cli import main
from refkit.runner.runs import read_run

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
