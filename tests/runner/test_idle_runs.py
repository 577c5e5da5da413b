"""A run that could not have failed is never green, and replaces nothing."""

import shlex

import pytest

from refkit.cli import main
from tests.running import run_module


def files(folder):
    return {path.name: path.read_bytes() for path in (folder / "reports").iterdir()}


def test_part_of_a_label_does_not_deselect_a_backend(front):
    run = front("reference", "--backend=int8_npu=broken.py:Zeros", "-k", "not int8")
    assert run.status == 1
    assert {r["verdict"] for r in run.results if r["backend"] == "int8_npu"} == {"fail"}


@pytest.mark.parametrize("expression", ["not it", "clash"])
def test_refkits_own_checks_do_not_stand_in_for_a_named_backend(front, folder, expression):
    front("Correct")
    before = files(folder)
    run = front("Correct", "-k", expression)
    assert (run.status, "no case to run on it" in run.output) == (2, True)
    assert files(folder) == before


def test_a_misspelled_backend_is_noticed_whatever_is_selected(front):
    run = front("reference", "--backend=vectr", "-k", "clash")
    assert (run.status, "did you mean 'vector'" in run.output) == (2, True)


def test_checks_and_default_backends_may_be_selected_alone(folder):
    assert [main(["run", "cases.yaml", "-k", word]) for word in ("clash", "reference")] == [0, 0]


def test_errors_alone_are_not_green_even_if_they_are_known(front):
    assert front("broken.py:Raises", "--baseline=known.json", "--update-baseline").status == 1


@pytest.mark.parametrize("expression", ["not suite and not conformance", "binary[sub] or relu"])
def test_both_fronts_select_alike(command, under_pytest, expression):
    verdicts = command("reference", "-k", expression).verdicts
    assert len(verdicts) > 1
    assert under_pytest("reference", "-k", expression).verdicts == verdicts


def test_tags_are_marks(under_pytest):
    run = under_pytest("reference", "-m", "arithmetic", "--strict-markers")
    assert (run.status, len(run.results), run.header["selection"]) == (0, 3, "-m arithmetic")
    assert len(under_pytest("reference", "-m", "not arithmetic", "-n2").results) == 3


@pytest.mark.parametrize("options", [["-m", "arith"], ["--deselect=conformance", "-n2"]])
def test_a_run_of_nothing_replaces_nothing(under_pytest, folder, options):
    under_pytest("wrong_value")
    before = files(folder)
    assert under_pytest("wrong_value", *options).status == 2
    assert files(folder) == before


def test_deselecting_a_backends_items_fails_the_run(under_pytest):
    items = [f"--deselect=conformance/test_suite.py::test_suite::{x}" for x in ("b", "r", "ch")]
    run = under_pytest("wrong_value", *items)
    assert (run.status, "it ran no case" in run.output) == (1, True)


def test_cases_that_a_mark_skips_leave_the_run_incomplete(under_pytest, folder):
    with (folder / "conformance/test_suite.py").open("a") as module:
        module.write("import pytest\npytestmark = pytest.mark.skip\n")
    run = under_pytest("wrong_value")
    assert (run.status, run.header["complete"]) == (1, False)


def test_a_projects_own_tests_are_still_selected_by_pytest(folder):
    (folder / "conformance/test_own.py").write_text("def test_relu(): pass\ndef test_no(): 1 / 0")
    arguments = ["conformance", "--cases=cases.yaml", "--backend=reference", "-k"]
    run = run_module("pytest", *arguments, "relu", cwd=folder)
    assert (run.status, "2 passed" in run.output, list(run.verdicts)) == (0, True, ["relu"])
    run = run_module("pytest", *arguments, "test_relu", cwd=folder)
    assert (run.status, "No conformance case was run" in run.output) == (0, True)


def test_a_backend_that_cannot_start_leaves_no_green_report(front, folder):
    front("Correct")
    before = files(folder)
    assert front("CannotStart").status == 2
    for name in ("index.html", "junit.xml", "summary.md"):
        assert b"no device found" in files(folder)[name]
    assert files(folder)["results.jsonl"] == before["results.jsonl"]


def test_the_repeat_command_of_an_id_that_starts_with_a_dash(front, folder):
    entry = "{id: -x, op: Softmax, inputs: [{dtype: float32, shape: [9]}]}"
    (folder / "-own.yaml").write_text(f"cases: [{entry}]")
    repeat = front("broken.py:Zeros", cases="./-own.yaml")["-x"]["command"]
    assert main(shlex.split(repeat)[1:]) == 1


def test_a_backends_text_is_capped(front, folder):
    assert "characters left out" in front("broken.py:Raises", "--in-process")["relu"]["message"]
    assert max(map(len, files(folder).values())) < 200_000


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ([], "Sofmax"),
        (["--baseline=absent.json"], "no such baseline"),
        (["--ops=script.py"], "exits"),
        (["--rules=script.py:RULES"], "exits"),
        (["--resume", "--seed=1"], "cannot resume"),
    ],
)
def test_a_run_that_cannot_begin_leaves_no_green_report(command, front, folder, options, said):
    command("reference")
    before = files(folder)
    (folder / "script.py").write_text("import sys; sys.exit(0)")
    if not options:
        (folder / "cases.yaml").write_text("cases: [{id: a, op: Sofmax, inputs: []}]")
    assert front("reference", *options).status == 2
    for name in ("index.html", "junit.xml", "summary.md"):
        assert said.encode() in files(folder)[name]
    assert files(folder)["results.jsonl"] == before["results.jsonl"]


@pytest.mark.parametrize("option", ["--exact-against=", "--rules="])
def test_an_unset_variable_drops_no_demand(command, option):
    with pytest.raises(SystemExit, match="2"):
        command("reference", option)
