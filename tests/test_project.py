"""The docs and the layout keep their promises."""

import ast
import re
import runpy
from collections import Counter

import pytest

import refkit
from refkit.cli import main
from refkit.judging.lint import case_problem
from refkit.ops import OPS
from refkit.suite import load_suite
from tests.running import ROOT

LAYERS = (
    "core bounds ops graph passes support formats suite backends judging diagnosis runner search "
    "coverage report cli pytest_plugin __main__"
)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_imports_point_one_way():
    order = LAYERS.split()
    for path in (ROOT / "refkit").rglob("*.py"):
        home = path.relative_to(ROOT / "refkit").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())) if home != "__init__" else ():
            if isinstance(node, ast.ImportFrom) and node.module.startswith("refkit."):
                assert order.index(node.module.split(".")[1]) <= order.index(home), path


def test_only_what_must_know_ops_names_any():
    """Names in code, messages and comments alike. A template is a user's code."""
    names = re.compile(rf"\b({'|'.join(OPS)})\b")
    allowed = ("ops", "formats", "passes", "support", "backends")
    patterns = ROOT / "refkit/search/drawing/patterns"
    found = [
        f"{path.relative_to(ROOT)}: {line.strip()}"
        for path in (ROOT / "refkit").rglob("*")
        if path.suffix in (".py", ".js") and path.relative_to(ROOT).parts[1] not in allowed
        if not path.is_relative_to(patterns)
        for line in path.read_text().splitlines()
        if names.search(line)
    ]
    assert not found


def test_no_two_classes_share_a_name():
    sources = (path.read_text() for path in (ROOT / "refkit").rglob("*.py"))
    names = Counter(name for text in sources for name in re.findall(r"(?m)^class (\w+)", text))
    assert not [name for name in names if names[name] > 1]


def test_every_public_name_exists():
    assert all(getattr(refkit, name).__name__ == name for name in refkit.__all__)


def test_generated_pages_are_current():
    for name, page in runpy.run_path(str(ROOT / "docs/generate.py"))["PAGES"].items():
        assert (ROOT / "docs" / name).read_text() == page(), "run: make docs"


def test_the_examples_of_case_files_are_sound(tmp_path):
    page = (ROOT / "docs/cases.md").read_text()
    for index, example in enumerate(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)):
        (tmp_path / f"{index}.yaml").write_text(example)
    cases = load_suite([tmp_path]).cases
    assert "pool[f32,max,stride=1x1]" in [case.id for case in cases]
    assert [case_problem(case, 0) for case in cases] == [None] * 22


def test_the_readmes_backend_passes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    (tmp_path / "mine.py").write_text(example)
    assert main(["run", "--backend=mine.py:Mine", "-k", "activation and relu"]) == 0


def test_the_example_of_shards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/running.md").read_text()
    commands = re.findall(r"^refkit (.*part\d.*)", page, re.MULTILINE)
    quickly = {"run": ["-k", "add-requantizes"], "report": []}
    assert [main([*c.split(), *quickly[c.split()[0]]]) for c in commands] == [0, 0, 0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
