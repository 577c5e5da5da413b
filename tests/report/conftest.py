from dataclasses import dataclass
from pathlib import Path

import pytest

from refkit.cli import main
from refkit.runner.runs import read_run
from tests.needs import missing
from tests.report.browser import chromium_path, launch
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


@pytest.fixture(scope="module")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        missing("playwright is not installed")
    if not chromium_path():
        missing("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(browser, first):
    context, complaints = browser.new_context(), []

    context.set_default_timeout(15_000)

    def open_page(fragment="", folder=first.folder):
        page, address = context.new_page(), (folder / "index.html").as_uri()
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", complaints.append)
        page.on("dialog", complaints.append)
        page.on("request", lambda one: one.url.startswith(address) or complaints.append(one.url))
        page.goto(address + fragment)
        page.wait_for_selector("body[data-ready]")
        return page

    yield open_page
    context.close()
    assert not complaints
