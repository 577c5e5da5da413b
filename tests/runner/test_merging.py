"""`refkit report` is green only if the stored results show all that they claim."""

from contextlib import closing

import pytest

from refkit.cli import main
from refkit.runner.files import Folder
from tests.running import outcome


@pytest.fixture
def report(folder, capsys):
    def run(*arguments):
        status = main(["report", *arguments, "--out=merged"])
        return outcome(status, "".join(capsys.readouterr()), "merged")

    return run


def test_one_shard_is_not_the_run(front, report, folder):
    assert front("reference", "--shard=1/3").status == 0
    assert "No failure in this shard" in (folder / "reports/summary.md").read_text()
    run = report("reports")
    assert (run.status, "shard 2, 3 of 3 is missing" in run.output) == (1, True)
    assert "Passes" not in (folder / "merged/summary.md").read_text()


def test_a_result_stays_unless_a_later_one_replaces_it(front, report):
    front("broken.py:BadSigmoid", "--out=first")
    front("broken.py:BadSigmoid", "--out=second", "--case=relu")
    run = report("second", "first")
    assert (run.status, run["chain"]["verdict"], len(run.results)) == (1, "fail", 6)
    front("broken.py:Good", "--out=third", "--case=chain")
    run = report("first", "second", "third")
    assert (run.status, "1 fixed" in run.output, len(run.results)) == (0, True, 6)


def test_a_shard_can_be_run_again(command, report):
    for name, index in ("a1", "b2", "c1"):
        command("reference", f"--shard={index}/2", f"--out={name}")
    run = report("a", "b", "c")
    assert (run.status, len(run.results)) == (0, 6)


def test_passes_of_another_seed_or_version_do_not_complete_a_run(command, report):
    command("reference", "--out=old", "--seed=1")
    command("reference", "--out=new", "--case=relu")
    run = report("old", "new")
    assert (run.status, "differ in seed" in run.output) == (1, True)


@pytest.mark.parametrize(("lines", "status"), [(1, 1), (2, 1), (7, 0)])
def test_a_file_that_has_lost_results(command, report, folder, lines, status):
    command("reference")
    path = folder / "reports/results.jsonl"
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:lines]))
    assert report("reports").status == status


def test_a_file_with_no_results(command, report, folder):
    command("reference")
    path = folder / "reports/results.jsonl"
    path.write_bytes(path.read_bytes().splitlines()[0].replace(b'"count":6', b'"count":0'))
    run = report("reports")
    assert (run.status, "no results" in run.output) == (2, True)


def test_a_folder_that_a_run_holds_is_left_alone(command, report, folder):
    command("reference")
    with closing(Folder(folder / "merged")):
        assert report("reports").status == 2
    assert not (folder / "merged/index.html").exists()


def test_a_pass_under_another_seed_does_not_mend_a_failure(command, report):
    command("broken.py:BadSigmoid", "--in-process", "--out=a", "--seed=1")
    command("broken.py:Good", "--in-process", "--out=b")
    command("broken.py:Good", "--in-process", "--out=c", "--seed=2")
    run = report("a", "b")
    assert (run.status, "differ in seed" in run.output) == (1, True)
    assert report("b", "c").status == 0


def test_a_failed_check_stays_until_it_is_repeated(command, report, folder):
    cases = folder / "cases.yaml"
    right = cases.read_text()
    cases.write_text(right.replace("shape: [3]}", "shape: [2]}"))
    assert command("reference", "--out=a").status == 1
    command("reference", "--out=b", "-k", "not clash")
    assert report("a", "b").status == 1
    cases.write_text(right)
    command("reference", "--out=c", "--case=relu", "--case=clash")
    assert report("a", "b", "c").status == 0
