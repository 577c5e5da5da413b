"""Writing a run's report, in each of its forms."""

from pathlib import Path

from refkit.report.backends import standings
from refkit.report.changes import RunComparison
from refkit.report.junit import junit_xml
from refkit.report.markdown import markdown_summary
from refkit.report.page import html_page
from refkit.runner.files import replacing
from refkit.runner.runs import Run
from refkit.runner.scores import scores

# Near the top of each file. A file without it is someone else's.
_MARK = "<!-- Written by refkit, which will overwrite it. -->"


def write_report(run: Run, folder: Path, comparison: RunComparison | None = None) -> Path:
    """Write index.html, junit.xml and summary.md, and return the path of the first."""
    totals, causes = scores(run), run.causes()
    backends = standings(run, totals, causes)
    _write(folder / "junit.xml", junit_xml(run, totals, _MARK))
    _write(folder / "summary.md", markdown_summary(run.header, backends, causes, comparison, _MARK))
    return _write(folder / "index.html", html_page(run, backends, causes, comparison, _MARK))


def _write(path: Path, text: str) -> Path:
    while path.exists() and not _is_ours(path):
        path = path.with_name(f"refkit-{path.name}")
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")
    return path


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return _MARK.encode() in file.read(200)
