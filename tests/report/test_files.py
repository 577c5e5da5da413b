"""JUnit XML, Markdown, comparing and merging, and `refkit show`."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

from refkit.cli import main
from refkit.report import write_report
from refkit.runner.runs import Run, read_run
from refkit.runner.scores import summary

CASES = str(Path(__file__).with_name("cases.yaml"))
ODD = "odd|`name` <b>&amp; #?=% @you"


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(list(map(str, words))), "".join(capsys.readouterr()))


def outcomes(suite):
    return {case.get("name"): [child.tag for child in case] for case in suite}


def test_junit_has_each_case_with_its_outcome(first):
    root = ElementTree.parse(first.folder / "junit.xml").getroot()
    suite = root.find("testsuite[@name='it']")
    counts = {name: int(suite.get(name)) for name in ("tests", "failures", "errors", "skipped")}
    assert counts == {"tests": 102, "failures": 27, "errors": 1, "skipped": 3}
    assert int(root.get("tests")) == len(first.run.results) == len(root.findall("*/testcase"))
    assert outcomes(suite)[ODD] == ["error"]
    error = suite.find("testcase/error")
    assert "</script> ]]> \\x1b[2J\\x00" in error.get("message")
    assert "repeat: refkit run" in error.text


def test_junit_fails_when_the_run_does(run_cases, first, command, tmp_path):
    def counts(folder):
        root = ElementTree.parse(folder / "junit.xml").getroot()
        return int(root.get("failures")), int(root.get("errors"))

    known = run_cases("FourBugs", f"--baseline={tmp_path / 'known.json'}", "--update-baseline")
    assert counts(known.folder) == (0, 0)
    assert counts(run_cases("NextVersion", "--case=softmax").folder) == (0, 1)
    killed = known.text("results.jsonl").replace('"complete":true', '"complete":false')
    (tmp_path / "killed.jsonl").write_text(killed, encoding="utf-8")
    assert command("report", "killed.jsonl")[0] == 1
    assert counts(tmp_path / "reports") == (0, 1)


def test_text_stays_text_in_markdown(first):
    tokens = MarkdownIt("commonmark").enable("table").parse(first.text("summary.md"))
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "code_inline"}
    code = [child.content for child in inline if child.type == "code_inline"]
    assert ODD in code and "it 1.0<i>" in code
    assert any("`|` [x](http://a.example)" in text for text in code)
    assert "✗ Fails 28 cases" in [child.content for child in inline]


def test_two_runs_are_compared(first, second, command, tmp_path):
    status, output = command("report", second.folder, "--against", first.folder)
    assert status == 1
    assert "3 broke, 1 fixed, 12 newly declined, 3 newly taken" in output
    assert "broke: mean[f32,length=4] on it (pass, now fail)" in output
    assert f"fixed: {ODD} on it (error, now pass)" in output
    assert "it 1.0<i> is now it 2.0" in output
    assert "3 broke, 1 fixed" in (tmp_path / "reports/summary.md").read_text(encoding="utf-8")


def test_files_that_hold_the_same_cases_are_compared_by_age(first, second, command, tmp_path):
    older = re.sub(r'"started":"\d+', '"started":"2001', first.text("results.jsonl"), count=1)
    (tmp_path / "older.jsonl").write_text(older, encoding="utf-8")
    assert "3 broke, 1 fixed" in command("report", second.folder, "older.jsonl")[1]
    assert "3 broke, 1 fixed" in command("report", first.folder, second.folder, "older.jsonl")[1]


def test_other_files_are_merged_and_cannot_be_compared(run_cases, command):
    means, resizes = (run_cases("FourBugs", f"--case={name}").folder for name in ("mean", "resize"))
    status, output = command("report", means, resizes)
    assert (status, "it: 39 pass, 12 fail, 3 unsupported" in output) == (1, True)
    status, output = command("report", means, "--against", resizes)
    assert (status, "no case on the same backend" in output) == (2, True)


def test_the_report_comes_from_the_results_alone(first, command, tmp_path):
    shutil.copy(first.folder / "results.jsonl", tmp_path)
    command("report", "results.jsonl")
    for name in ("index.html", "junit.xml", "summary.md"):
        assert (tmp_path / "reports" / name).read_text(encoding="utf-8") == first.text(name)


def test_someone_elses_files_are_left_alone(first, command, tmp_path):
    for name in ("index.html", "summary.md"):
        (tmp_path / name).write_text("mine")
    for _ in range(2):
        assert "refkit-index.html" in command("report", first.folder, "--out=.")[1]
    assert {(tmp_path / name).read_text() for name in ("index.html", "summary.md")} == {"mine"}
    assert len(list(tmp_path.glob("[!.]*"))) == 5


def test_a_failures_yaml_repeats_it(first, run_cases, tmp_path):
    (failure,) = (r for r in first.run.results if r.yaml and "f32,add,length=19" in r.case)
    (tmp_path / "one.yaml").write_text(failure.yaml, encoding="utf-8")
    (again,) = run_cases("FourBugs", cases=tmp_path).run.results
    assert again.mismatch == failure.mismatch


@pytest.mark.parametrize(
    ("case", "parts"),
    [
        ("mean[i8,length=4]", ["op: Mean", "zero_point: -20", "acceptable", "[2]"]),
        ("fold-pad:after", ["before the passes:\n  pad(x)", "after the passes:\n  conv(x, w)"]),
        ("query", ["answer: supported\n\nThis check needs no backend. It holds."]),
        ("mean", ["mean has 6 cases", "mean[f32,length=17]"]),
    ],
)
def test_show(command, case, parts):
    status, output = command("show", case, CASES)
    assert status == 0
    assert all(part in output for part in parts), output


def test_show_names_the_nearest_case(command):
    status, output = command("show", "mean[i8,length=5]", CASES)
    assert (status, "did you mean 'mean[i8,length=" in output) == (2, True)


def test_only_the_whole_shipped_suite_earns_the_word_conforms(tmp_path):
    one = ["--backend=reference", "--case=add-requantizes", f"--out={tmp_path}"]
    assert main(["run", *one]) == 0
    run = read_run(tmp_path / "results.jsonl")
    whole = Run(replace(run.header, selection=""), run.results)
    pages = [write_report(each, tmp_path).read_text() for each in (run, whole)]
    assert ["✓ Conforms" in page for page in pages] == [False, True]


def test_merged_results_are_stored_and_replace_only_an_earlier_merge(command, run_cases, first):
    one, two = (run_cases("FourBugs", "--backend=reference", f"--shard={i}/2") for i in (1, 2))
    for _ in range(2):
        assert "merged results: " in command("report", one.folder, two.folder, "--out=all")[1]
    merged = read_run(Path("all/results.jsonl"))
    assert merged.header.complete
    assert [(r.case, r.backend, r.verdict) for r in merged.results] == [
        (r.case, r.backend, r.verdict) for r in first.run.results
    ]
    shutil.copytree(first.folder, "whole")
    Path("mine").mkdir()
    Path("mine/results.jsonl").write_text("mine")
    for out in (one.folder, Path("whole"), Path("mine")):
        before = (out / "results.jsonl").read_bytes()
        assert "left as it is" in command("report", one.folder, two.folder, "--out", out)[1]
        assert (out / "results.jsonl").read_bytes() == before


def test_a_run_that_updates_a_baseline_says_so(command, run_cases):
    run = run_cases("FourBugs", "--baseline=known.json", "--update-baseline").run
    known = sum(result.is_problem for result in run.results)
    assert f"  wrote known.json ({known} known failures)" in summary(run)
    assert "  known.json was left as it is" in summary(
        Run(replace(run.header, complete=False), run.results)
    )
