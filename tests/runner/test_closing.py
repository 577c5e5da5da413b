"""What a backend does outside its cases counts too."""

import sys
import time

import pytest

from refkit.cli import main

DETACHES = """
import json, os, subprocess, sys
while line := sys.stdin.buffer.readline():
    kind = json.loads(line)["type"]
    if kind == "hello":
        # It ends when the test's folder does, or soon after.
        wait = "for i in $(seq 600); do [ -e done ] && break; sleep 0.1; done; touch gone"
        subprocess.Popen(["sh", "-c", wait], start_new_session=True)
    if kind == "run":
        %s
    print(json.dumps({"type": "ok", "protocol": 1}), flush=True)
"""


@pytest.mark.parametrize("workers", ["1", "2"])
def test_an_abort_after_the_last_case_fails_the_run(front, command, many_cases, folder, workers):
    option = "--jobs" if front is command else "-n"
    run = front("broken.py:AbortsAfterWork", option, workers, cases=many_cases)
    assert (run.status, run["(closing)"]["verdict"], len(run.results)) == (1, "crash", 481)
    assert "SIGABRT" in (folder / "reports/junit.xml").read_text()


def test_an_exception_or_a_hang_in_close(front, command):
    run = front("broken.py:RaisesWhenClosed", "--in-process")
    assert (run.status, run["(closing)"]["verdict"]) == (1, "error")
    option = "--timeout" if front is command else "--backend-timeout"
    assert front("broken.py:HangsWhenClosed", f"{option}=2")["(closing)"]["verdict"] == "timeout"


def test_a_baseline_can_know_of_it_and_forget_it(command):
    known = "--baseline=known.json"
    command("broken.py:AbortsAfterWork", known, "--update-baseline")
    assert command("broken.py:AbortsAfterWork", known).status == 0
    command("broken.py:Good", known, "--update-baseline")
    assert command("broken.py:AbortsAfterWork", known).status == 1


def test_a_search_fails_on_it_too(folder):
    assert main(["fuzz", "--backend=broken.py:AbortsAfterWork", "--count=5"]) == 1


@pytest.mark.parametrize(
    ("step", "verdict"), [("os.system('sleep 1000')", "timeout"), ("os.abort()", "crash")]
)
def test_a_detached_child_that_holds_the_output_delays_nothing(
    front, command, folder, step, verdict
):
    (folder / "detaches.py").write_text(DETACHES % step)
    option = "--timeout" if front is command else "--backend-timeout"
    try:
        run = front(f"exec:{sys.executable} detaches.py", f"{option}=1", "--case=relu")
        assert (run["relu"]["verdict"], (folder / "gone").exists()) == (verdict, False)
    finally:
        (folder / "done").touch()
        time.sleep(0.2)


def test_a_broken_pipe_in_close_is_not_the_end_of_the_requests(front):
    run = front("broken.py:LosesItsLinkWhenClosed")
    assert (run.status, "BrokenPipeError" in run["(closing)"]["log"]) == (1, True)
