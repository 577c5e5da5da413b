import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from refkit.cli import main
from tests.running import outcome


def stable(run):
    return [{k: v for k, v in result.items() if k != "seconds"} for result in run.results]


def test_both_fronts_give_the_same_results(command, under_pytest):
    results = stable(command("wrong_value"))
    assert (
        results == stable(under_pytest("wrong_value")) == stable(under_pytest("wrong_value", "-n2"))
    )
    assert results[0].items() >= {"case": "binary[add]", "kind": "op", "variant": "add"}.items()
    assert {result["op"] for result in results} == {"ElementwiseBinary", "Activation", "Graph"}


def test_workers_give_the_same_results_as_one_process(command, many_cases):
    alone = command("reference", "--jobs=1", cases=many_cases)
    assert len(alone.results) == 480
    assert stable(alone) == stable(command("reference", "--jobs=2", cases=many_cases))


@pytest.mark.parametrize(
    ("options", "cases"),
    [
        (["-k", "binary and not (sub or mul or clash)"], {"binary[add]"}),
        (["-k", "Activation"], {"relu"}),
        (["--case=binary[mul]", "--case=chain"], {"binary[mul]", "chain"}),
        (["--tags=arithmetic"], {"binary[add]", "binary[sub]", "binary[mul]"}),
    ],
)
def test_selection(front, options, cases):
    assert set(front("reference", *options).verdicts) == cases


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["-k", "nothing"], "matches none"),
        (["-k", "add and"], "join words"),
        (["--case=rellu"], "did you mean 'relu'"),
        (["--backend=vectr"], "did you mean 'vector'"),
        (["--backend=reference=vector"], "is taken"),
        (["--backend=exec:./absent"], "No such file"),
        (["--backend=reference?speed=9"], "speed"),
        (["--rules=gpu"], "gpu_fsa"),
        (["--out=cases.yaml"], "cases.yaml"),
    ],
)
def test_bad_usage(command, options, said):
    run = command("reference", *options)
    assert (run.status, said in run.output) == (2, True), run.output


@pytest.mark.parametrize("options", [(), ("-n2",)])
def test_a_bad_file_under_pytest(under_pytest, folder, options):
    (folder / "cases.yaml").write_text("cases:\n- {id: a, op: Sofmax, inputs: []}")
    run = under_pytest("reference", *options)
    assert run.status == 2
    assert "cases.yaml:2: unknown op 'Sofmax'; did you mean 'Softmax'?" in run.output
    assert "Traceback" not in run.output


def test_last_failed_reruns_only_the_failing_entry(under_pytest):
    under_pytest("wrong_value", "-n2")
    assert set(under_pytest("wrong_value", "--lf").verdicts) == {
        f"binary[{operation}]" for operation in ("add", "sub", "mul")
    }


def test_stopping_early_marks_the_results_incomplete(under_pytest, folder):
    assert not under_pytest("wrong_value", "-x").header["complete"]
    assert "Incomplete" in (folder / "reports/index.html").read_text()


def test_a_single_device_has_one_instance_at_a_time(command, under_pytest, many_cases, folder):
    for run in (
        command("SingleDevice", "--jobs=2", cases=many_cases),
        under_pytest("SingleDevice", "-n2", cases=many_cases),
    ):
        assert (run.status, len(run.results)) == (0, 480), run.output
    assert not (folder / "device").exists()


def test_text_from_cases_and_backends_stays_text(command, folder):
    run = command("raises")
    page = (folder / "reports/index.html").read_text()
    assert "&lt;script&gt;" in page and "<script>" not in page
    assert "&lt;b&gt;Plain" in page
    assert "\\x1b[2J" in run.output and "\x1b" not in run.output


def test_stored_results_render_again(command, folder):
    command("wrong_value")
    assert main(["report", "reports/results.jsonl", "--out=again"]) == 1
    assert (folder / "again/index.html").read_text() == (folder / "reports/index.html").read_text()
    assert main(["report", "cases.yaml"]) == 2


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except OSError:
        return False


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_ended_run_keeps_its_results_and_leaves_no_worker(folder, ending):
    arguments = ["run", "cases.yaml", "--backend=misbehaving.py:hangs"]
    # A shell's background jobs, such as CI, start with Ctrl-C ignored.
    with subprocess.Popen(
        [sys.executable, "-m", "refkit", *arguments],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as runner:
        eventually((folder / "pids").exists)
        pids = (folder / "pids").read_text().split()
        assert all(map(running, pids))
        runner.send_signal(ending)
    eventually(lambda: not any(map(running, pids)))
    assert outcome(0, "", "reports").verdicts == {"binary[add]": "pass"}
    assert main(["report", "reports/results.jsonl"]) == 1
    assert "Incomplete" in (folder / "reports/index.html").read_text()
