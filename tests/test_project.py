"""The docs and the layout keep their promises."""

import ast
import re
import runpy
from collections import Counter
from importlib.util import find_spec

import pytest

import refkit
from refkit.cli import main
from refkit.judging.lint import case_problem
from refkit.ops import OPS
from refkit.suite import load_suite
from tests.needs import missing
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
    pages = "".join(
        (ROOT / "docs" / n).read_text() for n in ("cases.md", "reference/case-format.md")
    )
    for index, example in enumerate(re.findall(r"```yaml\n(.*?)```", pages, re.DOTALL)):
        (tmp_path / f"{index}.yaml").write_text(example)
    cases = load_suite([tmp_path]).cases
    assert "pool[f32,max,stride=1x1]" in [case.id for case in cases]
    assert [case_problem(case, 0) for case in cases] == [None] * 24


def test_the_readmes_backend_passes_and_its_gate_notices_a_bug(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "README.md").read_text()
    (example,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (tmp_path / "mine.py").write_text(example)
    plain, record, gate = (
        [*command.split(), "-k", "activation and relu", "--jobs=1"]
        for command in re.findall(r"^refkit (run [^#\n]*)", page, re.MULTILINE)
    )
    assert [main(plain), main(record), main(gate)] == [0, 0, 0]
    (tmp_path / "mine.py").write_text(example.replace("np.maximum", "np.fmax"))
    assert main(gate) == 1


def test_the_example_of_bisecting(tmp_path, monkeypatch, capsys):
    if not find_spec("onnxruntime"):
        missing("needs onnxruntime")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    page = (ROOT / "docs/bisect.md").read_text()
    commands = re.findall(r"^refkit (.*exported.*)", page, re.MULTILINE)
    assert [main(command.split()) for command in commands] == [0, 1]
    assert re.search(r"FAULT 1: .*\n(.*#\d .*\n)+", page)[0] in capsys.readouterr().out


def test_the_example_of_shards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/ci.md").read_text()
    commands = re.findall(r"^refkit (.*part\d.*)", page, re.MULTILINE)
    quickly = {"run": ["-k", "add-requantizes"], "report": []}
    assert [main([*c.split(), *quickly[c.split()[0]]]) for c in commands] == [0, 0, 0]


def test_the_pages_to_read_through_stay_short():
    read = (page for page in PAGES if not page.is_relative_to(ROOT / "docs/reference"))
    assert sum(len(page.read_text().split()) for page in read) <= 23_000


def test_each_page_is_listed_in_the_readme_beside_it():
    for folder, index in (("docs", "README.md"), ("docs/reference", "docs/reference/README.md")):
        targets = re.findall(r"\]\(([^)#]+)", (ROOT / index).read_text())
        listed = {(ROOT / index).parent / target for target in targets}
        assert set((ROOT / folder).glob("*.md")) - listed <= {ROOT / index}


def test_the_walk_through_the_code_names_what_exists():
    walk = (ROOT / "docs/architecture.md").read_text().split("## One case")[1].split("## ")[0]
    files = [ROOT / "refkit" / name for name in re.findall(r"`(\w+/\w+\.py)`", walk)]
    source = "".join(file.read_text() for file in files)
    names = re.findall(r"`([\w.]+)` in\s+`\w+/\w+\.py`", walk)
    assert len(names) > 5
    for name in ".".join(names).split("."):
        assert re.search(rf"(def|class) {name}\b", source), name


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
