"""xdist's socket workers on loopback, each in a folder of its own, stand in for other hosts."""

import os
import shutil
import signal
import socket
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.running import eventually, finish, run_module, start_module


@pytest.fixture
def hosts(folder, many_cases, tmp_path_factory):
    started = []
    with ExitStack() as stack:
        for _ in range(2):
            home = tmp_path_factory.mktemp("host")
            for name in ("misbehaving.py", many_cases):
                shutil.copy(folder / name, home)
            with socket.create_server(("127.0.0.1", 0)) as probe:
                address = f"127.0.0.1:{probe.getsockname()[1]}"
            server = stack.enter_context(
                start_module("execnet.script.socketserver", address, cwd=home)
            )
            stack.callback(server.kill)
            assert "Entering Accept loop" in server.stdout.readline()
            option = f"--tx=socket={address}//chdir={home}"
            started.append(SimpleNamespace(home=home, server=server, option=option))
        # The controller has neither the backend nor the cases.
        for name in ("misbehaving.py", many_cases):
            (folder / name).unlink()
        yield started


def spread_over(hosts, *options):
    return [
        *("pytest", "conformance", "--dist=load", "--rsyncdir=conformance", "--cases=many.yaml"),
        *("--backend=it=misbehaving.py:Stalls", *(host.option for host in hosts), *options),
    ]


def test_results_come_back_though_a_host_is_lost(folder, hosts):
    for host in hosts:
        (host.home / "stall").touch()
    runner = start_module(*spread_over(hosts), cwd=folder)
    eventually(lambda: all(any(host.home.glob("waiting *")) for host in hosts))
    os.kill(hosts[0].server.pid, signal.SIGKILL)
    hosts[0].server.wait()
    (hosts[1].home / "stall").unlink()
    run = finish(runner, "reports")
    assert (run.status, run.header["complete"]) == (0, True), run.output
    assert len(run.verdicts) == len(run.results) == 480
    assert [backend["label"] for backend in run.header["backends"]] == ["it"]
    assert (folder / "reports/index.html").exists()
    assert not any((host.home / "reports").exists() for host in hosts)


def test_losing_the_last_host_leaves_an_incomplete_report(folder, hosts):
    (hosts[0].home / "stall").touch()
    runner = start_module(*spread_over(hosts[:1]), cwd=folder)
    eventually(lambda: any(hosts[0].home.glob("waiting *")))
    hosts[0].server.kill()
    run = finish(runner, "reports")
    assert (run.status, run.header["complete"], len(run.results)) == (2, False, 80), run.output
    assert "INTERNALERROR" not in run.output
    run = run_module(*spread_over(hosts[1:], "--resume"), cwd=folder)
    assert (run.status, len(run.results)) == (0, 480), run.output


def test_the_baseline_stays_with_the_controller(folder, hosts):
    (folder / "known.json").write_text('{"format": 1, "backends": {"it": {"e3[n=7]": "fail"}}}')
    run = run_module(*spread_over(hosts, "--baseline=known.json"), cwd=folder)
    assert (run.status, run["e3[n=7]"]["expected"]) == (1, "fail"), run.output


def test_hosts_with_different_cases_are_refused(folder, hosts):
    edited = hosts[0].home / "many.yaml"
    edited.write_text(edited.read_text().replace("abs", "relu"))
    run = run_module(*spread_over(hosts), cwd=folder)
    assert (run.status, "the hosts differ" in run.output) == (2, True), run.output
    assert not run.header["complete"]


def test_only_other_hosts_need_the_private_names_of_xdist(folder, under_pytest):
    with (folder / "conformance/conftest.py").open("a") as file:
        file.write("import xdist.workermanage\ndel xdist.workermanage.make_reltoroot\n")
    assert under_pytest("reference", "-n1").status == 0
    run = under_pytest("reference", "--dist=load", "--tx=popen//chdir=elsewhere")
    assert (run.status, "which lacks make_reltoroot" in run.output) == (2, True), run.output
