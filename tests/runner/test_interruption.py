"""However a run ends, its finished results are kept, and --resume does the rest."""

import os
import resource
import signal
from pathlib import Path

import pytest

from refkit.cli import main
from tests.running import eventually, finish, outcome, run_module, start_module

BACKEND = "--backend=it=misbehaving.py:Stalls"
FRONTS = {
    "command": ["refkit", "run", "many.yaml", "--jobs=1", BACKEND],
    "command-workers": ["refkit", "run", "many.yaml", "--jobs=2", BACKEND],
    "pytest": ["pytest", "conformance", "--cases=many.yaml", BACKEND],
    "pytest-workers": ["pytest", "conformance", "--cases=many.yaml", "-n2", BACKEND],
}


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


def stalled(folder, front):
    """A run that waits part-way, and the processes that work for it."""
    (folder / "stall").touch()
    runner = start_module(*FRONTS[front], cwd=folder)
    eventually(lambda: len(list(folder.glob("waiting *"))) == 1 + front.endswith("workers"))
    eventually(lambda: len(outcome(0, "", "reports").results) >= 40)
    return runner, [pid for path in folder.glob("waiting *") for pid in path.name.split()[1:]]


def check_resumes(folder, front):
    kept = len(outcome(0, "", "reports").results)
    assert 0 < kept < 480
    assert main(["report", "reports/results.jsonl"]) == 1
    assert "incomplete" in (folder / "reports/index.html").read_text().lower()
    (folder / "prepared").unlink()
    run = run_module(*FRONTS[front], "--resume", cwd=folder)
    assert (run.status, run.header["complete"]) == (0, True), run.output
    assert len(run.verdicts) == len(run.results) == 480
    assert len((folder / "prepared").read_text()) == 480 - kept


@pytest.mark.parametrize("front", FRONTS)
@pytest.mark.parametrize("ending", ["ctrl-c", "kill"])
def test_an_ended_run_leaves_no_worker_and_resumes(folder, many_cases, front, ending):
    runner, pids = stalled(folder, front)
    if ending == "ctrl-c":
        os.killpg(runner.pid, signal.SIGINT)
    else:
        runner.kill()
    ended = finish(runner, "reports")
    assert ended.status != 0 and "Traceback" not in ended.output
    eventually(lambda: not any(map(running, pids)))
    assert "incomplete" in (folder / "reports/index.html").read_text().lower()
    (folder / "stall").unlink()
    check_resumes(folder, front)


@pytest.mark.parametrize("front", ["command", "pytest-workers"])
def test_a_full_disk_loses_nothing(folder, many_cases, front):
    run = run_module(*FRONTS[front], cwd=folder, limits={resource.RLIMIT_FSIZE: 100_000})
    assert (run.status, "--resume" in run.output) == (2, True), run.output
    assert "Traceback" not in run.output
    assert {path.name for path in (folder / "reports").glob(".*")} <= {".lock"}
    check_resumes(folder, front)


def test_a_lost_worker_ends_the_run_with_a_message(folder, many_cases):
    runner, pids = stalled(folder, "command-workers")
    os.kill(int(pids[1]), signal.SIGKILL)
    run = finish(runner, "reports")
    assert (run.status, "a worker died" in run.output) == (2, True), run.output
    eventually(lambda: not any(map(running, pids)))


def test_two_runs_do_not_share_a_folder(folder, many_cases, command, under_pytest):
    runner, _ = stalled(folder, "command")
    for second in (command("reference"), under_pytest("reference")):
        assert (second.status, "another run" in second.output) == (2, True), second.output
    (folder / "stall").unlink()
    assert {result["backend"] for result in finish(runner, "reports").results} == {"it"}


def test_a_finished_run_resumes_to_its_own_verdicts(front):
    first = front("wrong_value", "--resume")
    again = front("wrong_value", "--resume")
    assert (again.status, again.results, again.header["complete"]) == (1, first.results, True)


@pytest.mark.parametrize("change", ["--seed=1", "--case=relu", "--shard=1/2", "--backend=vector"])
def test_another_run_is_not_resumed(command, change):
    before = command("reference")
    run = command("reference", "--resume", change)
    assert (run.status, "cannot resume" in run.output) == (2, True), run.output
    assert run.results == before.results


def test_changed_case_files_are_not_resumed(front, folder):
    before = front("reference", "--case=relu")
    (folder / "cases.yaml").write_text((folder / "cases.yaml").read_text().replace("-1", "-5"))
    run = front("reference", "--case=relu", "--resume")
    assert (run.status, "cannot resume" in run.output) == (2, True), run.output
    assert run.results == before.results
